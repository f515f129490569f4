//! The panel beside the grid: each token, its name, and how many were found.

use crate::sketch::{INK, panel, text};
use crate::tokens::Theme;
use turtle_trails::treasure::TOKENS;
use turtle_trails::{Font, Turtle};

const LEFT: i32 = 750;
const RIGHT: i32 = 1060;
const BOTTOM: i32 = 44;
const TOP: i32 = 656;
const MIDDLE: i32 = (LEFT + RIGHT) / 2;
const ROW_HEIGHT: i32 = 104;

pub(super) fn draw_legend(turtle: &mut Turtle, theme: &Theme, counts: [usize; TOKENS]) {
    panel(turtle, (LEFT, BOTTOM), (RIGHT, TOP));
    let heading = Font::new(26)
        .bold()
        .align_center()
        .shrunk_to_fit(theme.name(), RIGHT - LEFT - 30);
    text(turtle, (MIDDLE, TOP - 42), theme.name(), heading, INK);

    let mut y = TOP - 98;
    for (number, token) in theme.tokens().iter().enumerate() {
        turtle.begin_token(number);
        token.draw_at(turtle, LEFT + 72, y);
        turtle.end_token();
        let label = token.counted(counts[number]);
        let font = Font::new(24).shrunk_to_fit(&label, RIGHT - LEFT - 156);
        text(turtle, (LEFT + 144, y - 14), &label, font, INK);
        y -= ROW_HEIGHT;
    }

    let total = match counts.iter().sum::<usize>() {
        1 => "Total: 1 token".to_owned(),
        sum => format!("Total: {sum} tokens"),
    };
    let font = Font::new(22).bold().align_center();
    text(turtle, (MIDDLE, BOTTOM + 10), total, font, INK);
}
