//! Colours, and the ways to name them.

use crate::support::text::closest;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fmt;
use std::sync::LazyLock;

/// The colour names of Tk 8.6, which Python's turtle uses.
static NAMES: LazyLock<BTreeMap<&str, &str>> = LazyLock::new(|| {
    let lines = include_str!("tk_colors.tsv").lines();
    lines.filter_map(|line| line.split_once('\t')).collect()
});

/// A colour.
///
/// Wherever a turtle takes a colour, you can give a name, a hex code or three
/// numbers from 0 to 255. The names are those of Python's turtle, in any letter
/// case and with or without spaces.
///
/// ```
/// use turtle_trails::{Color, Turtle};
///
/// let mut turtle = Turtle::new();
/// turtle.set_pen_color("Sky Blue");
/// turtle.set_pen_color("#87ceeb");
/// turtle.set_pen_color((135, 206, 235));
/// assert_eq!(turtle.pen_color(), Color::from("skyblue"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Color([u8; 4]);

/// How a colour travels to the window. This keeps serde out of the public API.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Color")]
pub(super) struct SentColor([u8; 4]);

impl Color {
    pub(crate) const BLACK: Color = Color::rgb(0, 0, 0);
    pub(crate) const WHITE: Color = Color::rgb(255, 255, 255);

    /// The colour with these amounts of red, green and blue.
    pub const fn rgb(red: u8, green: u8, blue: u8) -> Self {
        Self([red, green, blue, 255])
    }

    /// The same colour, from see-through (0) to solid (1).
    #[must_use]
    #[track_caller]
    pub fn with_alpha(self, alpha: impl Into<f64>) -> Self {
        let [red, green, blue, _] = self.0;
        Self([
            red,
            green,
            blue,
            (share("alpha", alpha.into()) * 255.0).round() as u8,
        ])
    }

    /// A blend of this colour (at 0) and another (at 1).
    ///
    /// ```
    /// # use turtle_trails::Color;
    /// let shadow = Color::from("red").mix("black", 0.2);
    /// assert_eq!(shadow, Color::rgb(204, 0, 0));
    /// ```
    #[must_use]
    #[track_caller]
    pub fn mix(self, other: impl Into<Color>, amount: impl Into<f64>) -> Self {
        let other = other.into();
        let amount = share("the amount to mix", amount.into());
        let blend = |a: u8, b: u8| f64::from(a) * (1.0 - amount) + f64::from(b) * amount;
        Self([0, 1, 2, 3].map(|i| blend(self.0[i], other.0[i]).round() as u8))
    }

    /// Red, green, blue and alpha, each from 0 to 255.
    pub fn channels(self) -> [u8; 4] {
        self.0
    }

    pub(crate) fn opacity(self) -> f64 {
        f64::from(self.0[3]) / 255.0
    }

    /// How this colour looks on white paper.
    pub(crate) fn on_white(self) -> Self {
        Color::WHITE.mix(self.with_alpha(1), self.opacity())
    }

    fn from_hex(code: &str) -> Option<Self> {
        let digits = code.strip_prefix('#')?.chars();
        let digits: Vec<u8> = digits
            .map(|c| Some(c.to_digit(16)? as u8))
            .collect::<Option<_>>()?;
        match digits[..] {
            [r, g, b] => Some(Self::rgb(r * 17, g * 17, b * 17)),
            [r, rr, g, gg, b, bb] => Some(Self::rgb(r * 16 + rr, g * 16 + gg, b * 16 + bb)),
            _ => None,
        }
    }
}

#[track_caller]
fn share(what: &str, value: f64) -> f64 {
    assert!(
        (0.0..=1.0).contains(&value),
        "{what} is {value}: use a number from 0 to 1"
    );
    value
}

/// Writes `#rrggbb`, which leaves the alpha out.
impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [red, green, blue, _] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

impl From<&str> for Color {
    #[track_caller]
    fn from(text: &str) -> Self {
        let name = text.to_lowercase().replace([' ', '_', '-'], "");
        if let Some(color) = Self::from_hex(NAMES.get(name.as_str()).unwrap_or(&name.as_str())) {
            return color;
        }
        match closest(&name, NAMES.keys().copied()) {
            Some(known) => panic!("{text:?} is not a colour: did you mean {known:?}?"),
            None => panic!(
                "{text:?} is not a colour: use a name like \"sky blue\", \
                 a code like \"#87ceeb\" or three numbers like (135, 206, 235)"
            ),
        }
    }
}

impl From<String> for Color {
    #[track_caller]
    fn from(text: String) -> Self {
        Self::from(text.as_str())
    }
}

impl<R: Into<f64>, G: Into<f64>, B: Into<f64>> From<(R, G, B)> for Color {
    #[track_caller]
    fn from((red, green, blue): (R, G, B)) -> Self {
        let (red, green, blue): (f64, f64, f64) = (red.into(), green.into(), blue.into());
        assert!(
            [red, green, blue]
                .iter()
                .all(|amount| (0.0..=255.0).contains(amount)),
            "({red}, {green}, {blue}) is not a colour: use three numbers from 0 to 255"
        );
        Self::rgb(red.round() as u8, green.round() as u8, blue.round() as u8)
    }
}

impl<T: Into<f64>> From<[T; 3]> for Color {
    #[track_caller]
    fn from([red, green, blue]: [T; 3]) -> Self {
        Self::from((red, green, blue))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_to_name_a_colour() {
        let slate = Color::rgb(112, 128, 144);
        assert_eq!(Color::from("Slate Grey"), slate);
        assert_eq!(Color::from("SLATEGRAY"), slate);
        assert_eq!(Color::from("#708090"), slate);
        assert_eq!(Color::from((112, 128.0, 144)), slate);
        assert_eq!(Color::from([112, 128, 144]), slate);
        assert_eq!(Color::from("#F80"), Color::rgb(255, 136, 0));
    }

    #[test]
    fn all_tk_names_are_known() {
        assert_eq!(NAMES.len(), 665);
        for (name, code) in NAMES.iter() {
            assert_eq!(Color::from(*name).to_string(), *code);
        }
    }
}
