//! The panel beside the roof.

use super::area::Area;
use super::colors::walk_color;
use super::markers::Marker;
use crate::exercises::sketch::{INK, fill, panel, rectangle, text};
use crate::exercises::sleepwalker::walk::{Case, Roof};
use crate::picture::Font;
use crate::support::count::Count;
use crate::turtle::Turtle;

const LEFT: f64 = 782.0;
const WIDTH: f64 = 268.0;
const DIGITS_A_LINE: usize = 40;

/// Writes lines of text, each below the one before.
struct Column<'a> {
    turtle: &'a mut Turtle,
    y: f64,
}

impl Column<'_> {
    fn write(&mut self, indent: f64, words: &str, font: Font, height: f64) {
        self.y -= height;
        let font = font.shrunk_to_fit(words, WIDTH - indent);
        text(self.turtle, (LEFT + indent, self.y), words, font, INK);
    }

    /// A number and its unit. A number too long for one line goes below, in small print.
    fn count(&mut self, count: &Count, unit: &str, font: Font) {
        let digits = count.to_string();
        if digits.len() <= 12 {
            let unit = unit.replacen("steps", if *count == 1 { "step" } else { "steps" }, 1);
            return self.write(0.0, &format!("{} {unit}", with_commas(&digits)), font, 28.0);
        }
        self.write(0.0, &format!("Number of {unit}:"), font, 28.0);
        for start in (0..digits.len()).step_by(DIGITS_A_LINE) {
            let line = &digits[start..digits.len().min(start + DIGITS_A_LINE)];
            self.write(0.0, line, Font::new(11.5), 15.0);
        }
    }

    /// A name and a pair of coordinates, on three lines if they are long.
    fn tile(&mut self, indent: f64, name: &str, (x, y): (u128, u128)) {
        if x.max(y) < 1_000_000 {
            return self.write(indent, &format!("{name} ({x}, {y})"), Font::new(18), 32.0);
        }
        self.write(indent, name, Font::new(18), 32.0);
        self.y -= 4.0;
        self.write(0.0, &format!("x = {x}"), Font::new(12), 15.0);
        self.write(0.0, &format!("y = {y}"), Font::new(12), 15.0);
    }
}

pub(super) fn draw_legend(
    turtle: &mut Turtle,
    roof: Roof,
    area: &Area,
    case: Option<&Case>,
    markers: &[Marker],
) {
    panel(turtle, (762, 0), (1070, 729));
    let mut column = Column { turtle, y: 729.0 };
    column.write(0.0, "The sleepwalker", Font::new(26).bold(), 46.0);
    column.write(0.0, &format!("k = {}", roof.k()), Font::new(20), 32.0);
    let side = if area.is_close_up {
        format!("3{}", raised(roof.k()))
    } else {
        roof.side().to_string()
    };
    let tiles = if roof.k() == 0 { "tile" } else { "tiles" };
    let size = format!("{side} × {side} {tiles}");
    column.write(0.0, &size, Font::new(20), 28.0);
    column.count(&roof.step_count(), "steps", Font::new(20));

    column.y -= 10.0;
    for marker in markers {
        marker.draw(column.turtle, (LEFT + 13.0, column.y - 22.0));
        let mut name = marker.name.to_owned();
        if !area.has(marker.tile) {
            name += ", out of view";
        }
        column.tile(36.0, &name, (marker.tile.x, marker.tile.y));
    }
    column.y -= 10.0;
    match case.map(Case::steps) {
        Some(Some(steps)) => column.count(&steps, "steps to the hole", Font::new(18).bold()),
        Some(None) => column.write(0.0, "Never: the hole is behind", Font::new(18).bold(), 28.0),
        None => {}
    }

    if area.is_close_up {
        column.write(0.0, "Close-up of 27 × 27 tiles", Font::new(18).bold(), 40.0);
        let part = case.map_or("at the south-west corner", |_| "around the hole");
        column.write(0.0, part, Font::new(18), 22.0);
        if area.counts_from_corner() {
            column.tile(0.0, "The edges count from", (area.corner.x, area.corner.y));
        }
    } else if roof.k() > 0 {
        draw_order_of_parts(turtle);
    }
}

/// A small roof that shows the colour of each sub-roof, and when it is walked.
fn draw_order_of_parts(turtle: &mut Turtle) {
    const SIDE: f64 = 72.0;
    let (left, bottom) = (LEFT + (WIDTH - 3.0 * SIDE) / 2.0, 30.0);
    let (middle, top) = (LEFT + WIDTH / 2.0, bottom + 3.0 * SIDE + 10.0);
    let (heading, font) = ("The order of the nine sub-roofs", Font::new(18));
    text(turtle, (middle, top), heading, font.align_center(), INK);
    let roof = Roof::new(1).expect("1 is a valid k");
    for part in 0..9_u32 {
        let tile = (roof.tile_at(&u128::from(part).into())).expect("the roof has nine tiles");
        let x = left + (tile.x - 1) as f64 * SIDE;
        let y = bottom + (tile.y - 1) as f64 * SIDE;
        let square = rectangle((x + 1.0, y + 1.0), (x + SIDE - 1.0, y + SIDE - 1.0));
        fill(turtle, &square, walk_color(part, 9));
        let font = Font::new(28).bold().align_center();
        text(turtle, (x + SIDE / 2.0, y + 20.0), part + 1, font, "white");
    }
}

fn with_commas(digits: &str) -> String {
    match digits.split_at(digits.len().saturating_sub(3)) {
        ("", _) => digits.to_owned(),
        (thousands, rest) => format!("{},{rest}", with_commas(thousands)),
    }
}

/// A number in raised digits.
fn raised(number: u32) -> String {
    let raise = |digit: u8| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth((digit - b'0').into());
    number.to_string().bytes().filter_map(raise).collect()
}
