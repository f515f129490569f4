//! Puts differences into words.

use super::differences::DifferenceKind;
use super::lines::Pairing;
use super::overlay::Overlay;
use crate::marking::image::{Image, gap, is_alike, rgb};
use crate::output::pixels::Rgb;
use crate::picture::{Color, Mark, MarkKind, Point, Rect, View};
use std::collections::BTreeMap;

const COLORS: &str = "beige,black,blue,brown,crimson,cyan,dark green,dark orange,gold,green,grey,\
    ivory,lime,magenta,maroon,navy,orange,pink,purple,red,silver,teal,violet,white,yellow";

/// How the pages differ, in size and in colour.
pub(super) fn about_page(overlay: &Overlay, pairing: &Pairing) -> impl Iterator<Item = String> {
    let scale = overlay.view.scale;
    let own = pairing.drawing.paper.size();
    let models = overlay.view.size * (1.0 / scale);
    let has_other_size = own.distance(models) > 2.0 / scale.min(1.0) && !pairing.ignores_position;
    let [own, models] = [own, models].map(|size| format!("{:.0} x {:.0}", size.x, size.y));
    let size = has_other_size.then(|| format!("the page is {own}, but the model's is {models}"));
    let color = overlay.other_paper.map(|own| {
        let [own, models] = [own, overlay.paper].map(color_name);
        format!("the background is {own}, but the model's is {models}")
    });
    size.into_iter().chain(color)
}

pub(super) fn about_patch(
    overlay: &Overlay,
    kind: DifferenceKind,
    patch: &[usize],
    marks: &[Mark],
    ignores_color: bool,
) -> String {
    let place = place(&overlay.view, overlay.drawing.box_around(patch));
    let models = color_name(main_color(&overlay.model, patch, overlay.paper).1);
    if kind == DifferenceKind::Missing && ignores_color {
        return format!("missing: something {place}");
    } else if kind == DifferenceKind::Missing {
        return format!("missing: something {models} {place}");
    }
    let (index, color) = main_color(&overlay.drawing, patch, overlay.paper);
    let mark = mark_at(overlay, marks, index, color);
    let source = (mark.and_then(Mark::drawn_at)).map_or(String::new(), |it| format!(" ({it})"));
    let color = color_name(mark.map_or(color, |mark| rgb(mark.color.on_white())));
    let noun = match mark.map(Mark::kind) {
        Some(MarkKind::Line) => "line",
        Some(MarkKind::Dot) => "dot",
        Some(MarkKind::Stamp) => "stamp",
        Some(MarkKind::Text) => "text",
        _ => "shape",
    };
    let what = match kind {
        DifferenceKind::TooWide => "another width: a line is wider than in the model,".into(),
        DifferenceKind::TooThin => "another width: a line is thinner than in the model,".into(),
        DifferenceKind::OtherColor if color == models => {
            format!("another shade or width of {color} than in the model,")
        }
        DifferenceKind::OtherColor => {
            format!("another colour: {color} where the model has {models},")
        }
        _ if color.starts_with(['a', 'i', 'o']) => format!("extra: an {color} {noun}"),
        _ => format!("extra: a {color} {noun}"),
    };
    format!("{what} {place}{source}")
}

/// A pixel of the colour that most of a patch has, and that colour. The pale pixels along
/// an edge count for little.
fn main_color(image: &Image, patch: &[usize], paper: Rgb) -> (usize, Rgb) {
    let mut weights: BTreeMap<Rgb, (usize, u64)> = BTreeMap::new();
    for &index in patch {
        let color = unmixed(image, index);
        weights.entry(color).or_insert((index, 0)).1 += 1 + u64::from(gap(color, paper)).pow(3);
    }
    let heaviest = weights.into_iter().max_by_key(|&(_, (_, weight))| weight);
    let (color, (index, _)) = heaviest.expect("a patch has pixels");
    (index, color)
}

/// A thin line that falls between two pixels is pale in both. Its colour is their ink together.
fn unmixed(image: &Image, index: usize) -> Rgb {
    let pair = |first: usize, step: usize| {
        let at = |place: usize| image.pixels.get((first + place * step).checked_sub(step)?);
        let (beside, one, other) = (at(0)?, at(1)?, at(2)?);
        let sum = |i: usize| i32::from(one[i]) + i32::from(other[i]) - i32::from(beside[i]);
        let is_line = at(3)? == beside && one != other && image.pixels[index] != *beside;
        is_line.then(|| [0, 1, 2].map(|i| sum(i).clamp(0, 255) as u8))
    };
    let across = |step: usize| pair(index, step).or_else(|| pair(index.checked_sub(step)?, step));
    (across(1).or_else(|| across(image.width))).unwrap_or(image.pixels[index])
}

/// The topmost mark that has ink at a pixel, in the pixel's colour if there is one.
fn mark_at<'a>(overlay: &Overlay, marks: &'a [Mark], index: usize, color: Rgb) -> Option<&'a Mark> {
    let pixel = overlay.on_page(overlay.drawing.box_around(&[index]).center());
    let spot = Rect::around(&[Point::new(pixel.x, -pixel.y)]).inflate(1.0);
    let shows_on = |mark: &Mark, paper| {
        !Image::of_marks([mark], spot, 2.0, paper)
            .ink(rgb(paper))
            .is_empty()
    };
    let has_ink = |mark: &&Mark| {
        mark.area.overlaps(spot) && (shows_on(mark, Color::WHITE) || shows_on(mark, Color::BLACK))
    };
    let mut there = marks.iter().rev().filter(has_ink);
    let in_color = there.clone().find(|mark| is_alike(rgb(mark.color), color));
    in_color.or_else(|| there.next())
}

/// "around (10, 20)" or "between (0, 0) and (100, 50)", in the drawing's coordinates.
fn place(view: &View, pixels: Rect) -> String {
    // There are as many decimals as it takes to tell one pixel from the next.
    let decimals = (view.pixels_a_unit() / view.scale)
        .log10()
        .ceil()
        .clamp(0.0, 12.0);
    let steps = 10_f64.powf(decimals);
    let number = |value: f64| (value * steps).round() / steps + 0.0;
    let spot = |point: Point| format!("({}, {})", number(point.x), number(point.y));
    let area = Rect::around(&[view.point(pixels.min), view.point(pixels.max)]);
    if pixels.longer_side() < 30.0 * view.scale {
        format!("around {}", spot(area.center()))
    } else {
        format!("between {} and {}", spot(area.min), spot(area.max))
    }
}

/// A common name for a colour, if it is very near to one, or else its own name or its code.
fn color_name(color: Rgb) -> String {
    let exact = Color::rgb(color[0], color[1], color[2]);
    let distance = |name: &&str| gap(rgb(Color::from(*name)), color);
    match COLORS.split(',').min_by_key(distance) {
        Some(name) if distance(&name) <= 12 => name.to_owned(),
        _ => exact.name().map_or(exact.to_string(), String::from),
    }
}
