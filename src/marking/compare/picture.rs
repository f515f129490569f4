//! Draws the differences over the drawing.

use super::differences::{Difference, DifferenceKind, MAX_LISTED};
use crate::exercises::sketch::{fill, line, rectangle, text};
use crate::marking::ring::{RED, ring};
use crate::picture::{Color, Font, Picture, Point, Rect};
use crate::turtle::Turtle;

const ORANGE: Color = Color::rgb(235, 125, 0);
const KEY: [(DifferenceKind, &str, Color); 5] = [
    (DifferenceKind::Missing, "missing", Color::rgb(0, 80, 230)),
    (DifferenceKind::Extra, "extra", RED),
    (DifferenceKind::OtherColor, "another colour", ORANGE),
    (DifferenceKind::TooWide, "too wide", ORANGE),
    (DifferenceKind::TooThin, "too thin", ORANGE),
];
/// Past this many rows of pixels, the smaller differences are left out.
const MAX_ROWS: usize = 500_000;

pub(super) fn of(drawing: &Picture, differences: &[Difference]) -> Picture {
    let view = drawing.paper.view(1.0);
    let at = |x: f64, y: f64| {
        let point = view.point(Point::new(x, y));
        (point.x, point.y)
    };
    let mut turtle = Turtle::continuing(drawing.clone());
    turtle.set_animated(false);
    turtle.hide();
    let page = rectangle(at(0.0, 0.0), at(view.size.x, view.size.y));
    fill(&mut turtle, &page, Color::WHITE.with_alpha(0.75));

    // A small difference is easy to overlook.
    for difference in differences.iter().take(MAX_LISTED) {
        let area = difference.rows.iter().copied().reduce(Rect::union);
        if let Some(area) = area.filter(|area| area.longer_side() < 12.0) {
            ring(&mut turtle, area, &view, 2.0, color_of(difference));
        }
    }
    let rows = differences
        .iter()
        .flat_map(|one| one.rows.iter().map(|row| (row, color_of(one))));
    for (row, color) in rows.take(MAX_ROWS) {
        let y = row.center().y;
        let ends = [at(row.min.x, y), at(row.max.x, y)];
        line(&mut turtle, &ends, 1.5, color);
    }

    let (font, mut x) = (Font::new(15).bold(), 8.0);
    for (kind, word, color) in KEY {
        if (differences.iter()).any(|one| one.kind == kind && !one.rows.is_empty()) {
            text(&mut turtle, at(x, 24.0), word, font, color);
            x += font.width(word) + 16.0;
        }
    }
    let about_page = differences.iter().filter(|one| one.rows.is_empty());
    for (row, difference) in about_page.enumerate() {
        let font = font.shrunk_to_fit(&difference.words, view.size.x - 16.0);
        let start = at(8.0, 46.0 + 22.0 * row as f64);
        text(&mut turtle, start, &difference.words, font, RED);
    }
    turtle.into_picture()
}

fn color_of(difference: &Difference) -> Color {
    KEY[difference.kind as usize].2
}
