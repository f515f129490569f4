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
#[track_caller] // so a paused window names the line that called it
pub fn follow_path(turtle: &mut Turtle, path: &Path, theme: &Theme) {
    turtle.set_title(theme.title());
    for (square, token) in path.shown_tokens() {
        let (x, y) = center_of(square);
        turtle.begin_token(token); // tells the check which token the next line draws
        theme.tokens()[token].draw_at(turtle, x, y);
        turtle.end_token();
    }
    legend::draw_legend(turtle, theme, path.counts());
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tokens::Token;
    use turtle_trails::Picture;
    use turtle_trails::treasure::fixed_path;

    const COLORS: [&str; 5] = ["red", "green", "blue", "yellow", "purple"];
    const FRUIT: Theme = Theme::new(
        "Fruit",
        [
            Token::new("cherry", "cherries", |turtle| turtle.dot(100, COLORS[0])),
            Token::new("lime", "limes", |turtle| turtle.dot(100, COLORS[1])),
            Token::new("sloe", "sloes", |turtle| turtle.dot(100, COLORS[2])),
            Token::new("lemon", "lemons", |turtle| turtle.dot(100, COLORS[3])),
            Token::new("plum", "plums", |turtle| turtle.dot(100, COLORS[4])),
        ],
    );

    fn followed(path: &Path) -> Picture {
        let mut turtle = Turtle::new();
        turtle_trails::canvas::create_drawing_canvas(&mut turtle);
        follow_path(&mut turtle, path, &FRUIT);
        turtle.hide();
        turtle.picture().clone()
    }

    /// The number of the token in each square, from the top row down.
    fn grid(picture: &Picture) -> Vec<String> {
        let square = |column: i32, row: i32| {
            let color = picture.color_at(100 * column + 50, 100 * row + 50);
            let token = COLORS.iter().position(|&name| color == name.into());
            token.map_or(".".to_owned(), |token| token.to_string())
        };
        let line = |row| (0..7).map(|column| square(column, row)).collect();
        (0..7).rev().map(line).collect()
    }

    #[test]
    fn only_the_squares_that_are_landed_on_get_tokens() {
        #[rustfmt::skip]
        assert_eq!(grid(&followed(&fixed_path(8, 0).unwrap())), [
            ".....0.",
            ".......",
            ".......",
            "40.1.2.",
            ".....3.",
            ".......",
            "1..432.",
        ]);
    }

    #[test]
    fn a_square_that_is_landed_on_twice_shows_the_later_token_and_counts_both() {
        let path = Path::parse("Start, Top left, 0\nEast, 2, 1\nWest, 2, 4").unwrap();
        let picture = followed(&path);
        assert_eq!(grid(&picture)[0], "4.1....");
        let legend = "Fruit|1 cherry|1 lime|0 sloes|0 lemons|1 plum|Total: 3 tokens";
        assert!(picture.texts().join("|").ends_with(legend));
        assert_eq!(picture.title(), "Fruit (cherry, lime, sloe, lemon, plum)");
    }
}
