//! The model answer to the treasure hunt.
//!
//! It uses only what any program can. To change it, copy this folder, `exercises/sketch.rs`
//! and `exercises/treasure_hunt/tokens` into your `src`, and write `mod follow_path;`,
//! `mod sketch;` and `mod tokens;` in `main.rs`.

mod legend;
mod trail;

pub use trail::draw_trail;

use crate::tokens::Theme;
use turtle_trails::Turtle;
use turtle_trails::canvas::center_of;
use turtle_trails::treasure::Path;

/// Draws the token of each square that `path` lands on, then the legend, and sets the title.
///
/// ```
/// use turtle_trails::{Turtle, canvas, follow_path, tokens::TREASURE, treasure};
///
/// let mut turtle = Turtle::new();
/// canvas::create_drawing_canvas(&mut turtle);
/// follow_path(&mut turtle, &treasure::fixed_path(7, 0)?, &TREASURE);
/// assert!(turtle.picture().texts().contains(&"Total: 5 tokens"));
/// # Ok::<(), turtle_trails::Error>(())
/// ```
pub fn follow_path(turtle: &mut Turtle, path: &Path, theme: &Theme) {
    turtle.set_title(theme.title());
    for (square, token) in path.shown_tokens() {
        let (x, y) = center_of(square);
        theme.tokens()[token].draw_at(turtle, x, y);
    }
    legend::draw_legend(turtle, theme, path.counts());
}
