//! Tokens and themes: the pictures that a treasure hunt finds.
//!
//! To bring your own, write five functions and name them:
//!
//! ```
//! use turtle_trails::Turtle;
//! use turtle_trails::tokens::{Theme, Token};
//!
//! fn sun(turtle: &mut Turtle) {
//!     turtle.dot(100, "orange");
//!     turtle.dot(70, "yellow");
//! }
//! # use {sun as moon, sun as comet, sun as planet, sun as galaxy};
//!
//! const SPACE: Theme = Theme::new("Space", [
//!     Token::new("sun", "suns", sun),
//!     Token::new("moon", "moons", moon),
//!     Token::new("comet", "comets", comet),
//!     Token::new("planet", "planets", planet),
//!     Token::new("galaxy", "galaxies", galaxy),
//! ]);
//! assert_eq!(SPACE.title(), "Space (sun, moon, comet, planet, galaxy)");
//! ```

mod chest;
mod crown;
mod easel;
mod gem;
mod goblet;
mod key;

use turtle_trails::Turtle;
use turtle_trails::treasure::TOKENS;

/// The model answer's theme.
pub const TREASURE: Theme = Theme::new(
    "Pirate Treasure",
    [
        Token::new("chest", "chests", chest::draw),
        Token::new("crown", "crowns", crown::draw),
        Token::new("diamond", "diamonds", gem::draw),
        Token::new("goblet", "goblets", goblet::draw),
        Token::new("key", "keys", key::draw),
    ],
);

/// Five tokens that belong together, and a name for them.
#[derive(Clone, Copy, Debug)]
pub struct Theme {
    name: &'static str,
    tokens: [Token; TOKENS],
}

impl Theme {
    /// A theme with tokens 0 to 4.
    pub const fn new(name: &'static str, tokens: [Token; TOKENS]) -> Self {
        Self { name, tokens }
    }

    /// What the theme is called.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Tokens 0 to 4.
    pub fn tokens(&self) -> &[Token; TOKENS] {
        &self.tokens
    }

    /// The window title: `Theme (name 0, …, name 4)`.
    pub fn title(&self) -> String {
        format!(
            "{} ({})",
            self.name,
            self.tokens.map(|token| token.name).join(", ")
        )
    }
}

/// A picture of up to 100 × 100 pixels, and its name.
#[derive(Clone, Copy, Debug)]
pub struct Token {
    name: &'static str,
    plural: &'static str,
    draw: fn(&mut Turtle),
}

impl Token {
    /// `draw` gets a turtle that stands in the middle of the square and faces east, with
    /// its pen up, black and 1 pixel wide. It may leave the turtle in any state.
    pub const fn new(name: &'static str, plural: &'static str, draw: fn(&mut Turtle)) -> Self {
        Self { name, plural, draw }
    }

    /// Draws the token with its middle at (x, y), and leaves the pen up.
    pub fn draw_at(&self, turtle: &mut Turtle, x: impl Into<f64>, y: impl Into<f64>) {
        turtle.pen_up();
        turtle.go_to(x, y);
        turtle.set_heading(0);
        turtle.set_pen_size(1);
        turtle.set_pen_color("black");
        turtle.set_fill_color("black");
        (self.draw)(turtle);
        turtle.pen_up();
    }

    /// The token's name with a count: "1 key" or "3 keys".
    pub fn counted(&self, count: usize) -> String {
        format!(
            "{count} {}",
            if count == 1 { self.name } else { self.plural }
        )
    }
}
