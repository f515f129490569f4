//! The colour in which each code is drawn.

use crate::exercises::tile_board::tiling::{Puzzle, color_names};
use crate::picture::Color;

/// For codes that name no colour. The first seven are Okabe and Ito's and the rest are
/// Paul Tol's; both sets were chosen so that colour-blind readers can tell them apart.
const PALETTE: [&str; 12] = [
    "#e69f00", "#56b4e9", "#009e73", "#f0e442", "#0072b2", "#d55e00", "#cc79a7", "#555555",
    "#332288", "#dddddd", "#882255", "#999933",
];

pub(super) struct Colors(Vec<(char, Option<&'static str>, Color)>);

impl Colors {
    pub fn new(puzzle: &Puzzle) -> Self {
        let names = color_names(&puzzle.colors);
        let taken = Vec::from_iter(names.iter().filter_map(|&(_, name)| name.map(named)));
        // Those that look like a named colour come last.
        let mut spare = PALETTE.map(Color::from);
        spare.sort_by_key(|&color| taken.iter().any(|&other| are_alike(color, other)));
        let mut spare = spare.into_iter().cycle();
        let mut next = || spare.next().expect("a cycle never ends");
        let entry =
            |(code, name): (char, Option<_>)| (code, name, name.map_or_else(&mut next, named));
        Self(names.into_iter().map(entry).collect())
    }

    pub fn of(&self, code: char) -> Color {
        let entry = self.0.iter().find(|entry| entry.0 == code);
        entry.map_or(Color::from("grey"), |entry| entry.2)
    }

    /// "red (r)", or just "colour x".
    pub fn name(&self, code: char) -> String {
        let name = self.0.iter().find(|it| it.0 == code).and_then(|it| it.1);
        name.map_or(format!("colour {code}"), |name| format!("{name} ({code})"))
    }
}

/// Softer than Tk's colours of these names, with red and green of different lightness.
fn named(name: &str) -> Color {
    Color::from(match name {
        "red" => "#d42f2f",
        "blue" => "#2a6fd6",
        "green" => "#55bd62",
        "yellow" => "#f7d038",
        "orange" => "#f58b22",
        "purple" => "#8345b5",
        "cyan" => "#45cbdd",
        "magenta" => "#dd3fae",
        "brown" => "#8b5a33",
        "black" => "#333333",
        other => other,
    })
}

fn are_alike(a: Color, b: Color) -> bool {
    (a.channels().iter().zip(b.channels())).all(|(a, b)| a.abs_diff(b) < 90)
}

/// Black or white, whichever is easier to read on `color`.
pub(super) fn text_color(color: Color) -> Color {
    let [red, green, blue, _] = color.channels().map(f64::from);
    let is_light = 0.3 * red + 0.59 * green + 0.11 * blue > 135.0;
    if is_light { Color::BLACK } else { Color::WHITE }
}
