//! Cuts across each line of a drawing, and measures the ink there and in the model.
//! An edge may be a pixel out, so edges alone would take a pen of 3 for a pen of 1.

use super::color::looks_alike;
use super::differences::DifferenceKind;
use super::overlay::Overlay;
use super::slack::Slacks;
use super::target::Target;
use crate::marking::image::{Image, gap, is_alike, rgb};
use crate::output::pixels::Rgb;
use crate::picture::{Color, Figure, Pen, Picture, Point};
use std::sync::Arc;

/// A fault must go on for so many pixels. A shorter one may be a corner or a crossing.
const MIN_FAULT: f64 = 6.0;
/// A pixel that many lines cross is cut only so many times, to save time.
const MAX_TRIES: u8 = 3;

/// The pixels that differ in a cut, and what is wrong with them, if anything.
type Cut = (Vec<usize>, Option<DifferenceKind>);

/// A cut at each pixel along the drawing's lines, where they can be measured.
pub(super) fn cuts(overlay: &Overlay, slacks: &Slacks) -> Vec<Cut> {
    let (mut cuts, mut ahead, view) = (Vec::new(), 0.0, &overlay.view);
    let mut tries = vec![0; overlay.drawing.pixels.len()];
    (overlay.figures)(view, &mut |figure| {
        let Figure::Stroke(points, mut pen) = figure else {
            return;
        };
        if overlay.ignores_color {
            pen.color = Color::BLACK;
        }
        for line in points.windows(2) {
            let length = line[0].distance(line[1]);
            let along = (line[1] - line[0]) * (1.0 / length);
            while ahead < length {
                let at = line[0] + along * ahead;
                if let Some(index) = overlay.drawing.index_at(at)
                    && tries[index] < MAX_TRIES
                {
                    tries[index] += 1;
                    cuts.extend(cut(overlay, slacks, at, along, pen));
                }
                ahead += 1.0;
            }
            ahead -= length;
        }
    });
    let is_sure = |run: &&[Cut]| run[0].1.is_none() || run.len() as f64 >= MIN_FAULT * view.scale;
    let runs = cuts.chunk_by(|a, b| a.1 == b.1);
    runs.filter(is_sure).flatten().cloned().collect()
}

/// Nothing, unless the line stands clear of other marks there, in both images.
fn cut(overlay: &Overlay, slacks: &Slacks, at: Point, along: Point, pen: Pen) -> Option<Cut> {
    let (own, models, width) = (&overlay.drawing, &overlay.model, f64::from(pen.width));
    let slack = slacks.at(own.index_at(at)?).pixels;
    // The cut follows a column or a row, whichever is more nearly square to the line.
    let (across, slant) = match along.x.abs() > along.y.abs() {
        true => (Point::new(0.0, 1.0), along.x.abs()),
        false => (Point::new(1.0, 0.0), along.y.abs()),
    };
    let index = |step: i32| own.index_at(at + across * step.into());
    // The cut ends on each side at two pixels of one colour, which both images have.
    let is_end = |step: i32| {
        let (one, next) = (index(step)?, index(step - step.signum())?);
        let is_plain = |image: &Image| image.pixels[one] == image.pixels[next];
        Some(is_plain(own) && is_plain(models) && looks_alike(own.pixels[one], models.pixels[one]))
    };
    let steps = ((width / 2.0 / slant) as i32 + 2..).take(4 * slack + 4);
    let end = |way: i32| steps.clone().find(|step| is_end(way * step) == Some(true));
    let mut cut: Vec<usize> = (-end(-1)?..=end(1)?).filter_map(index).collect();
    let ink = Ink::of(own, &cut, pen, slant)?;
    if !ink.has_pens_color || ink.width > width + 1.5 {
        return None;
    }
    let models_ink = Ink::of(models, &cut, pen, slant)?;
    // Another mark may hide a part of the line. Going over it again adds ink, but to no new pixel.
    let (seen, wanted) = (width.min(ink.width), models_ink.width);
    let spreads_more = models_ink.pixels > ink.pixels && wanted > ink.width + 0.3;
    let fault = if !models_ink.has_pens_color || width < 2.0 && wanted < 0.6 * seen {
        Some(DifferenceKind::OtherColor)
    } else if seen > wanted + slacks.in_width(seen) {
        Some(DifferenceKind::TooWide)
    } else if wanted > width + slacks.in_width(wanted) && spreads_more {
        Some(DifferenceKind::TooThin)
    } else if (ink.middle - models_ink.middle).abs() * slant > slack as f64 + 0.5 {
        return None;
    } else {
        None
    };
    cut.retain(|&index| own.pixels[index] != models.pixels[index]);
    Some((cut, fault))
}

/// What lies between the two ends of a cut.
struct Ink {
    /// How wide a line the pen would draw with so much ink.
    width: f64,
    /// How many pixels have some of it.
    pixels: usize,
    /// How far along the cut its middle is.
    middle: f64,
    has_pens_color: bool,
}

impl Ink {
    /// `slant` is 1 for a cut that is square to the line. Nothing, if no line shows.
    fn of(image: &Image, cut: &[usize], pen: Pen, slant: f64) -> Option<Ink> {
        let cut: Vec<Rgb> = cut.iter().map(|&index| image.pixels[index]).collect();
        let (left, right) = (cut[0], cut[cut.len() - 1]);
        let ink_on = |side| mixed(side, rgb(pen.color), pen.color.opacity());
        // How much of a pixel the ink covers, from 0 to 1.
        let cover_on =
            |side, pixel| f64::from(gap(pixel, side)) / f64::from(gap(ink_on(side), side));
        let cover = |&pixel: &Rgb| cover_on(left, pixel).min(cover_on(right, pixel));
        let core = *cut.iter().max_by(|a, b| cover(a).total_cmp(&cover(b)))?;
        let is_lost_on = |side| is_alike(side, ink_on(side)) || looks_alike(side, core);
        if is_lost_on(left) || is_lost_on(right) {
            return None;
        }
        let width = cut.iter().map(cover).sum::<f64>() * slant;
        // A line under 2 pixels wide may fill no pixel, and then mixes with what is beside it.
        let is_thin = f64::from(pen.width).min(width / cover(&core)) < 1.9;
        let is_pen_on = |side| {
            let cover = if is_thin {
                cover_on(side, core).min(1.0)
            } else {
                1.0
            };
            looks_alike(core, mixed(side, ink_on(side), cover))
        };
        let moments = (0..cut.len()).map(|at| cover(&cut[at]) * at as f64);
        Some(Ink {
            width,
            middle: moments.sum::<f64>() * slant / width,
            pixels: cut.iter().filter(|pixel| cover(pixel) > 0.0).count(),
            has_pens_color: (0..=16)
                .any(|part| is_pen_on(mixed(left, right, f64::from(part) / 16.0))),
        })
    }
}

/// The colour that is such a fraction of the way from one to another.
fn mixed(from: Rgb, to: Rgb, fraction: f64) -> Rgb {
    let [from, to] = [from, to].map(|[red, green, blue]| Color::rgb(red, green, blue));
    rgb(from.mix(to, fraction))
}

#[derive(Clone)]
pub(super) struct Pairing {
    pub drawing: Picture,
    pub model: Model,
    /// How many pixels an edge may be out.
    pub tolerance: f64,
    pub ignores_color: bool,
    pub ignores_position: bool,
}

#[derive(Clone)]
pub(super) enum Model {
    Drawn(Arc<Picture>),
    Saved(Target),
}
