//! Finds the pixels in which a drawing differs from its model, and puts them into words.

use super::{Comparison, MOST_LISTED, Model, image_of, target};
use crate::marking::image::{Image, Rgb, Slack, gap, is_alike, rgb};
use crate::picture::{Point, Rect, View};
use crate::{Color, Mark, MarkKind};
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

/// A difference of fewer square pixels than this is not noticed.
const NOTICED: f64 = 2.5;
/// Differences that lie within about so many pixels of each other are one.
const JOINED: f64 = 6.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Missing,
    Extra,
    OtherColor,
}

#[derive(Clone)]
pub(super) struct Difference {
    pub kind: Kind,
    pub words: String,
    /// Its pixels on the drawing's page, in rows. It has none if it is about the page itself.
    pub rows: Vec<Rect>,
}

#[derive(Clone)]
pub(super) struct Outcome {
    /// The largest first.
    pub differences: Vec<Difference>,
}

/// The drawing and the model, laid on each other.
struct Pair {
    drawing: Image,
    model: Image,
    background: Rgb,
    /// Maps the drawing's coordinates to the images.
    view: View,
    slack: Slack,
}

pub(super) fn find(comparison: &Comparison) -> Outcome {
    let (model, scale) = comparison.model_image();
    let (picture, size) = (
        &comparison.drawing,
        Point::new(model.width as f64, model.height as f64),
    );
    let is_covered = match comparison.model {
        Model::Saved(_) => target::under_turtles(&model, scale),
        Model::Drawn(_) => vec![false; model.pixels.len()],
    };
    let mut differences = Vec::new();
    let mut about_page = |words| {
        differences.push(Difference {
            kind: Kind::OtherColor,
            words,
            rows: Vec::new(),
        })
    };

    let (page, model_page) = (picture.paper.size(), size * (1.0 / scale));
    if page.distance(model_page) > 2.0 / scale.min(1.0) && !comparison.ignores_position {
        about_page(format!(
            "the page is {} x {}, but the model's is {:.0} x {:.0}",
            page.x, page.y, model_page.x, model_page.y
        ));
    }
    let corner = (size - page * scale) * 0.5;
    let view_at = |offset: Point| {
        picture.paper.view_in(
            size,
            Point::new(corner.x.round(), corner.y.round()) + offset,
            scale,
        )
    };
    let mut paper = picture.final_background();
    let mut drawing = image_of(picture, &view_at(Point::default()), paper);
    let background = match &comparison.model {
        Model::Drawn(model) => rgb(model.final_background()),
        Model::Saved(_) if is_alike(edge_color(&drawing), edge_color(&model)) => rgb(paper),
        Model::Saved(_) => edge_color(&model),
    };
    if !is_alike(edge_color(&drawing), edge_color(&model))
        && !is_alike(rgb(paper), background)
        && !comparison.ignores_color
    {
        about_page(format!(
            "the background is {}, but the model's is {}",
            color_name(rgb(paper)),
            color_name(background)
        ));
        paper = Color::rgb(background[0], background[1], background[2]);
        drawing = image_of(picture, &view_at(Point::default()), paper);
    }
    let (own_background, background) = (edge_or(&drawing, rgb(paper)), edge_or(&model, background));

    let mut offset = Point::default();
    if comparison.ignores_position {
        let (ink, model_ink) = (drawing.ink(own_background), model.ink(background));
        if !ink.is_empty() && !model_ink.is_empty() {
            offset = model.box_around(&model_ink).center() - drawing.box_around(&ink).center();
            drawing = image_of(picture, &view_at(offset), paper);
        }
    }
    let slack = Slack::at_scale(
        scale,
        (comparison.tolerance * scale).round().max(1.0) as usize,
    );
    let (view, model) = (view_at(offset), Image::clone(&model));
    let pair = match comparison.ignores_color {
        true => Pair {
            drawing: silhouette(drawing, own_background),
            model: silhouette(model, background),
            background: [255; 3],
            view,
            slack,
        },
        false => Pair {
            drawing,
            model,
            background,
            view,
            slack,
        },
    };
    differences.extend(pair.differences(comparison, &is_covered));
    Outcome { differences }
}

impl Pair {
    fn differences(&self, comparison: &Comparison, is_covered: &[bool]) -> Vec<Difference> {
        let scale = self.view.scale;
        let mut pixels = self.drawing.differences(&self.model, self.slack);
        pixels.retain(|&index| !is_covered[index]);
        let kinds: Vec<Kind> = pixels.iter().map(|&index| self.kind_at(index)).collect();
        let mut found = Vec::new();
        for kind in [Kind::Missing, Kind::Extra, Kind::OtherColor] {
            let of_kind = pixels.iter().zip(&kinds).filter(|(_, own)| **own == kind);
            let of_kind: Vec<usize> = of_kind.map(|(&index, _)| index).collect();
            let patches = patches(&self.drawing, &of_kind, (JOINED * scale) as usize).into_iter();
            found.extend(
                patches
                    .filter(|patch| patch.len() as f64 >= NOTICED * scale * scale)
                    .map(|patch| (kind, patch)),
            );
        }
        found.sort_by_key(|(_, patch)| Reverse(patch.len()));

        let marks = if found.is_empty() {
            Vec::new()
        } else {
            comparison.drawing.marks()
        };
        let difference = |(place, (kind, patch)): (usize, &(Kind, Vec<usize>))| Difference {
            kind: *kind,
            words: if place < MOST_LISTED {
                self.words(*kind, patch, &marks, comparison.ignores_color)
            } else {
                String::new()
            },
            rows: self.rows(patch),
        };
        found.iter().enumerate().map(difference).collect()
    }

    fn kind_at(&self, index: usize) -> Kind {
        let is_ink = |pixel| !is_alike(pixel, self.background);
        let has_ink = |image: &Image| image.around(index, self.slack.pixels).any(is_ink);
        match (
            is_ink(self.drawing.pixels[index]),
            is_ink(self.model.pixels[index]),
        ) {
            (true, false) if !has_ink(&self.model) => Kind::Extra,
            (false, true) if !has_ink(&self.drawing) => Kind::Missing,
            _ => Kind::OtherColor,
        }
    }

    fn words(&self, kind: Kind, patch: &[usize], marks: &[Mark], ignores_color: bool) -> String {
        let place = self.place(self.drawing.box_around(patch));
        let (index, color) = self.main_color(&self.drawing, patch);
        let (_, model_color) = self.main_color(&self.model, patch);
        let mark = self.mark_at(marks, index).filter(|_| kind != Kind::Missing);
        let source = mark
            .and_then(Mark::drawn_at)
            .map_or(String::new(), |source| format!(" ({source})"));
        let color = color_name(mark.map_or(color, |mark| rgb(mark.color.on_white())));
        let noun = match mark.map(Mark::kind) {
            Some(MarkKind::Line) => "line",
            Some(MarkKind::Dot) => "dot",
            Some(MarkKind::Stamp) => "stamp",
            Some(MarkKind::Text) => "text",
            _ => "shape",
        };
        let article = if color.starts_with(['a', 'e', 'i', 'o']) {
            "an"
        } else {
            "a"
        };
        match kind {
            Kind::Missing if ignores_color => format!("missing: something {place}"),
            Kind::Missing => format!("missing: something {} {place}", color_name(model_color)),
            Kind::Extra => format!("extra: {article} {color} {noun} {place}{source}"),
            Kind::OtherColor => format!(
                "another colour: {color} where the model has {}, {place}{source}",
                color_name(model_color)
            ),
        }
    }

    /// The colour that most of a patch has, with strong colours counting most, and a pixel of it.
    fn main_color(&self, image: &Image, patch: &[usize]) -> (usize, Rgb) {
        let mut weights: BTreeMap<Rgb, (usize, u64)> = BTreeMap::new();
        for &index in patch {
            let strength = u64::from(gap(image.pixels[index], self.background));
            weights.entry(image.pixels[index]).or_insert((index, 0)).1 += 1 + strength.pow(3);
        }
        let (&color, &(index, _)) = weights
            .iter()
            .max_by_key(|(_, (_, weight))| *weight)
            .expect("a patch has pixels");
        (index, color)
    }

    /// The topmost mark that has ink on a pixel.
    fn mark_at<'a>(&self, marks: &'a [Mark], index: usize) -> Option<&'a Mark> {
        let (x, y) = self.drawing.place(index);
        let pixel = self.on_page(Point::new(x as f64 + 0.5, y as f64 + 0.5));
        let spot = Rect::around(&[Point::new(pixel.x, -pixel.y)]).grown(1.0);
        marks
            .iter()
            .rev()
            .filter(|mark| mark.area.touches(spot))
            .find(|&mark| {
                let has_ink = |paper| {
                    !Image::of_marks([mark], spot, 2.0, paper)
                        .ink(rgb(paper))
                        .is_empty()
                };
                has_ink(Color::WHITE) || has_ink(Color::BLACK)
            })
    }

    /// "around (10, 20)" or "between (0, 0) and (100, 50)", in the drawing's coordinates.
    fn place(&self, area: Rect) -> String {
        let decimals = self.view.scale.recip() * self.view.pixels_a_unit();
        let decimals = decimals.log10().ceil().clamp(0.0, 12.0) as i32;
        let number =
            |value: f64| (value * 10_f64.powi(decimals)).round() / 10_f64.powi(decimals) + 0.0;
        let spot = |point: Point| format!("({}, {})", number(point.x), number(point.y));
        let world = Rect::around(&[self.view.point(area.min), self.view.point(area.max)]);
        match area.longer_side() < 30.0 * self.view.scale {
            true => format!("around {}", spot(world.center())),
            false => format!("between {} and {}", spot(world.min), spot(world.max)),
        }
    }

    fn on_page(&self, pixel: Point) -> Point {
        (pixel - self.view.corner) * (1.0 / self.view.scale)
    }

    /// The unbroken rows of a patch, in the pixels of the drawing's page.
    fn rows(&self, patch: &[usize]) -> Vec<Rect> {
        let rows = patch.chunk_by(|a, b| a + 1 == *b && b % self.drawing.width != 0);
        let boxes = rows.map(|row| self.drawing.box_around(&[row[0], row[row.len() - 1]]));
        boxes
            .map(|row| Rect {
                min: self.on_page(row.min),
                max: self.on_page(row.max),
            })
            .collect()
    }
}

/// Gathers pixels into patches. Pixels in neighbouring cells of this size belong together.
pub(super) fn patches(image: &Image, pixels: &[usize], cell: usize) -> Vec<Vec<usize>> {
    let mut cells: BTreeMap<(usize, usize), Vec<usize>> = BTreeMap::new();
    for &index in pixels {
        let (x, y) = image.place(index);
        cells
            .entry((x / cell.max(1), y / cell.max(1)))
            .or_default()
            .push(index);
    }
    let mut patches = Vec::new();
    while let Some((first, mut patch)) = cells.pop_first() {
        let mut edge = vec![first];
        while let Some((x, y)) = edge.pop() {
            for near_x in x.saturating_sub(1)..=x + 1 {
                for near_y in y.saturating_sub(1)..=y + 1 {
                    if let Some(more) = cells.remove(&(near_x, near_y)) {
                        patch.extend(more);
                        edge.push((near_x, near_y));
                    }
                }
            }
        }
        patch.sort();
        patches.push(patch);
    }
    patches
}

/// The commonest colour along the edges of an image.
fn edge_color(image: &Image) -> Rgb {
    let (width, count) = (image.width, image.pixels.len());
    let edges = (0..width)
        .chain(count - width..count)
        .chain((0..count).step_by(width))
        .chain((width - 1..count).step_by(width));
    let mut counts: HashMap<Rgb, usize> = HashMap::new();
    for index in edges {
        *counts.entry(image.pixels[index]).or_default() += 1;
    }
    let commonest = counts
        .into_iter()
        .max_by_key(|&(color, count)| (count, color));
    commonest.expect("an image has pixels").0
}

/// The colour of the paper, unless a drawing covers it to the edges.
fn edge_or(image: &Image, paper: Rgb) -> Rgb {
    if image.pixels.contains(&paper) {
        paper
    } else {
        edge_color(image)
    }
}

/// Black where there is ink, and white where there is none.
fn silhouette(mut image: Image, background: Rgb) -> Image {
    for pixel in &mut image.pixels {
        *pixel = if is_alike(*pixel, background) {
            [255; 3]
        } else {
            [0; 3]
        };
    }
    image
}

/// A common name for a colour, if it is very near to one, or else its code.
fn color_name(color: Rgb) -> String {
    const NAMES: &str = "black white red green blue yellow orange purple pink brown grey gold navy cyan magenta violet maroon silver lime teal";
    let distance = |name: &&str| gap(rgb(Color::from(*name)), color);
    match NAMES
        .split(' ')
        .min_by_key(distance)
        .filter(|name| distance(name) <= 12)
    {
        Some(name) => name.to_owned(),
        None => Color::rgb(color[0], color[1], color[2]).to_string(),
    }
}
