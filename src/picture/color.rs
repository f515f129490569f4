//! Colours, and the ways to name them.

use crate::support::number::Number;
use crate::support::text::closest;
use serde::{Deserialize, Serialize};
use std::collections::HashMap;
use std::fmt;
use std::sync::LazyLock;

/// The colour names of Tk 8.6, which Python's turtle uses.
static NAMES: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
    let lines = include_str!("tk_colors.tsv").lines();
    lines.filter_map(|line| line.split_once('\t')).collect()
});

/// A colour.
///
/// Wherever a turtle takes a colour, you can give a name, a hex code or three
/// numbers from 0 to 255. The names are those of Python's turtle, in any letter
/// case and with or without spaces. As there, `""` is no colour at all: it is see-through.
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Color([u8; 4]);

impl Color {
    pub(crate) const BLACK: Color = Color::rgb(0, 0, 0);
    pub(crate) const WHITE: Color = Color::rgb(255, 255, 255);

    /// The colour with these amounts of red, green and blue.
    pub const fn rgb(red: u8, green: u8, blue: u8) -> Self {
        Self([red, green, blue, 255])
    }

    /// The colour with amounts of red, green and blue from 0 to 1, as Python's turtle takes them.
    ///
    /// ```
    /// # use turtle_trails::Color;
    /// assert_eq!(Color::from_fractions(1.0, 0.5, 0.0), Color::rgb(255, 128, 0));
    /// ```
    #[track_caller]
    pub fn from_fractions(red: impl Number, green: impl Number, blue: impl Number) -> Self {
        let (red, green) = (fraction("red", red.into()), fraction("green", green.into()));
        let amounts = [red, green, fraction("blue", blue.into())];
        let [red, green, blue] = amounts.map(|amount| (amount * 255.0).round() as u8);
        Self::rgb(red, green, blue)
    }

    /// The bright colour at this angle on the colour wheel: 0 is red, 120 green, 240 blue
    /// and 360 red again. [`mix`](Self::mix) it with white or black for a paler or darker one.
    ///
    /// ```
    /// # use turtle_trails::Color;
    /// assert_eq!(Color::from_hue(60), "yellow".into());
    /// ```
    #[track_caller]
    pub fn from_hue(degrees: impl Number) -> Self {
        let degrees: f64 = degrees.into();
        assert!(
            degrees.is_finite(),
            "the hue is {degrees}: use a number of degrees"
        );
        // Each amount is full within 60 degrees of its own hue, and gone at 120.
        let amount = |own: f64| {
            let distance = ((degrees - own + 180.0).rem_euclid(360.0) - 180.0).abs();
            (2.0 - distance / 60.0).clamp(0.0, 1.0)
        };
        Self::from_fractions(amount(0.0), amount(120.0), amount(240.0))
    }

    /// The same colour, from see-through (0) to solid (1).
    #[must_use]
    #[track_caller]
    pub fn with_alpha(mut self, alpha: impl Number) -> Self {
        self.0[3] = (fraction("alpha", alpha.into()) * 255.0).round() as u8;
        self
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
    pub fn mix(self, other: impl IntoColor, amount: impl Number) -> Self {
        let other = other.into();
        let amount = fraction("the amount to mix", amount.into());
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

    /// The shortest name of exactly this colour, if it has one.
    pub(crate) fn name(self) -> Option<&'static str> {
        let names = NAMES
            .iter()
            .filter(|(_, code)| Self::from_code(code) == Some(self));
        let name = names
            .map(|(&name, _)| name)
            .filter(|name| !name.contains(char::is_numeric));
        name.min_by_key(|name| (name.len(), *name))
    }

    /// How this colour looks on white paper.
    pub(crate) fn on_white(self) -> Self {
        Color::WHITE.mix(self.with_alpha(1), self.opacity())
    }

    /// Reads `#rgb` with one to four digits for each amount, or X11's `rgb:r/g/b`.
    fn from_code(code: &str) -> Option<Self> {
        let amounts: Vec<&str> = match code.strip_prefix('#') {
            Some(digits) => {
                let third = digits.len() / 3;
                let (red, rest) = digits.split_at_checked(third)?;
                let (green, blue) = rest.split_at_checked(third)?;
                (blue.len() == third).then(|| vec![red, green, blue])?
            }
            None => code.strip_prefix("rgb:")?.split('/').collect(),
        };
        let byte = |digits: &str| {
            let is_hex = digits.len() <= 4 && digits.chars().all(|digit| digit.is_ascii_hexdigit());
            u8::from_str_radix(digits.repeat(2).get(..2).filter(|_| is_hex)?, 16).ok()
        };
        match amounts[..] {
            [red, green, blue] => Some(Self::rgb(byte(red)?, byte(green)?, byte(blue)?)),
            _ => None,
        }
    }
}

/// Whatever a turtle can take as a [`Color`]: a name, a code, or three numbers in brackets.
#[diagnostic::on_unimplemented(
    message = "a turtle cannot take a `{Self}` as a colour",
    label = "a colour is needed here",
    note = "red, green and blue need brackets of their own: `set_fill_color((255, 128, 0))`",
    note = "a name or a code needs quotes: `\"orange\"`, `\"#ff8000\"`"
)]
pub trait IntoColor: Into<Color> {}

#[diagnostic::do_not_recommend]
impl<T: Into<Color>> IntoColor for T {}

#[track_caller]
fn fraction(what: &str, value: f64) -> f64 {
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
        if text.is_empty() {
            return Self([0; 4]);
        }
        let name = text.to_lowercase().replace([' ', '_', '-'], "");
        if let Some(color) = Self::from_code(NAMES.get(name.as_str()).unwrap_or(&name.as_str())) {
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

impl<R: Number, G: Number, B: Number> From<(R, G, B)> for Color {
    #[track_caller]
    fn from((red, green, blue): (R, G, B)) -> Self {
        let (red, green, blue): (f64, f64, f64) = (red.into(), green.into(), blue.into());
        let is_amount = |amount: f64| (0.0..=255.0).contains(&amount);
        assert!(
            is_amount(red) && is_amount(green) && is_amount(blue),
            "({red}, {green}, {blue}) is not a colour: use three numbers from 0 to 255"
        );
        // Python's numbers from 0 to 1 stay a shade off black, so that a turtle can notice them.
        let round = match red.max(green).max(blue) < 0.5 {
            true => f64::ceil,
            false => f64::round,
        };
        Self::rgb(round(red) as u8, round(green) as u8, round(blue) as u8)
    }
}

impl<T: Number> From<[T; 3]> for Color {
    #[track_caller]
    fn from([red, green, blue]: [T; 3]) -> Self {
        Self::from((red, green, blue))
    }
}

/// Lets `for color in &colors` give its colours to a turtle.
macro_rules! from_reference {
    ($([$($generics:tt)*] $color:ty),*) => {
        $(impl<$($generics)*> From<&$color> for Color {
            #[track_caller]
            fn from(color: &$color) -> Self {
                Self::from(<$color>::clone(color))
            }
        })*
    };
}

from_reference!(
    [] Color,
    [] &str,
    [] String,
    [T: Number + Copy] [T; 3],
    [R: Number + Copy, G: Number + Copy, B: Number + Copy] (R, G, B)
);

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

    /// The expected values are those that Tk 8.6 gives.
    #[test]
    fn the_rarer_strings_that_tk_takes() {
        for (text, code) in [
            ("Rebecca Purple", "#663399"),
            ("webgreen", "#008000"),
            ("X11 Gray", "#bebebe"),
            ("#123456789", "#124578"),
            ("#1234abcdff80", "#12abff"),
            ("rgb:f/80/000", "#ff8000"),
        ] {
            assert_eq!(Color::from(text).to_string(), code);
        }
        assert_eq!(Color::from("").opacity(), 0.0);
        for text in "# #1234 #ééé #+1+1+1 #123456789012345 rgb:1/2".split(' ') {
            assert_eq!(Color::from_code(text), None, "{text}");
        }
    }

    /// The expected values are those of Python's `colorsys.hsv_to_rgb`.
    #[test]
    fn hues_go_round_the_wheel() {
        let codes = [0, 30, 120, 200, 315, 360, -120].map(|hue| Color::from_hue(hue).to_string());
        let expected = "#ff0000 #ff8000 #00ff00 #00aaff #ff00bf #ff0000 #0000ff";
        assert_eq!(codes.join(" "), expected);
    }

    #[test]
    fn all_tk_names_are_known() {
        assert_eq!(NAMES.len(), 676);
        for (name, code) in NAMES.iter() {
            assert_eq!(Color::from(*name).to_string(), *code);
        }
    }
}
