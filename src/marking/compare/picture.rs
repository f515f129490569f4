//! Draws the differences over the drawing.

use super::MOST_LISTED;
use super::differences::{Kind, Outcome};
use crate::exercises::sketch::{fill, line, rectangle, text};
use crate::marking::ring::{RED, ring};
use crate::picture::{Point, Rect};
use crate::{Color, Font, Picture, Turtle};

const KEY: [(Kind, &str, Color); 3] = [
    (Kind::Missing, "missing", Color::rgb(0, 80, 230)),
    (Kind::Extra, "extra", RED),
    (Kind::OtherColor, "another colour", Color::rgb(235, 125, 0)),
];
/// Past this many rows of pixels, the smaller differences are left out.
const MOST_ROWS: usize = 500_000;

pub(super) fn of(drawing: &Picture, outcome: &Outcome) -> Picture {
    let view = drawing.paper.view(1.0);
    let at = |x: f64, y: f64| {
        let point = view.point(Point::new(x, y));
        (point.x, point.y)
    };
    let mut turtle = Turtle::continuing(drawing.clone());
    turtle.set_animated(false);
    turtle.hide();
    let veil = Color::WHITE.with_alpha(0.75);
    fill(
        &mut turtle,
        &rectangle(at(0.0, 0.0), at(view.size.x, view.size.y)),
        veil,
    );

    let mut rows_left = MOST_ROWS;
    for (place, difference) in outcome.differences.iter().enumerate() {
        let (_, _, color) = KEY[difference.kind as usize];
        for row in difference.rows.iter().take(rows_left) {
            let y = row.center().y;
            line(
                &mut turtle,
                &[at(row.min.x, y), at(row.max.x, y)],
                1.5,
                color,
            );
        }
        rows_left = rows_left.saturating_sub(difference.rows.len());
        // A small difference is easy to overlook. Rings are measured in pixels.
        let area = difference.rows.iter().copied().reduce(Rect::union);
        if let Some(area) = area.filter(|area| area.longer_side() < 30.0 && place < MOST_LISTED) {
            ring(&mut turtle, area, &view, 2.0, color);
        }
    }

    let (font, mut x) = (Font::new(15).bold(), 8.0);
    for (kind, word, color) in KEY {
        if outcome
            .differences
            .iter()
            .any(|one| one.kind == kind && !one.rows.is_empty())
        {
            text(&mut turtle, at(x, 24.0), word, font, color);
            x += font.width(word) + 16.0;
        }
    }
    let about_page = outcome.differences.iter().filter(|one| one.rows.is_empty());
    for (row, difference) in about_page.enumerate() {
        let font = font.shrunk_to_fit(&difference.words, view.size.x - 16.0);
        text(
            &mut turtle,
            at(8.0, 46.0 + 22.0 * row as f64),
            &difference.words,
            font,
            RED,
        );
    }
    turtle.into_picture()
}
