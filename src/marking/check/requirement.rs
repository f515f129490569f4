//! What a solution must do.

use self::Requirement::*;
use super::assignment::{Assignment, Canvas};
use crate::support::error::Error;
use crate::support::text::quoted;
use std::fmt;
use std::str::FromStr;

/// One thing that the check tests. It prints as its name, such as `token-size`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Requirement {
    /// The program draws every path without a panic or an endless loop.
    Runs,
    /// Each token stays in its square, within 2 pixels, and is at least 94 pixels wide or high.
    TokenSize,
    /// Each token has more than one shape.
    TokenShapes,
    /// The five tokens differ.
    TokensDiffer,
    /// Every square that is landed on has the right token.
    Squares,
    /// A token is the same wherever it is drawn, and whatever came before it.
    SameEverywhere,
    /// Nothing else is drawn on the grid, except a background, and the grid is still there.
    CleanGrid,
    /// The legend is in its space.
    LegendSpace,
    /// The legend shows the five tokens in order.
    LegendOrder,
    /// The legend names the theme and each token.
    LegendNames,
    /// Part B: the picture shows how many of each token were found.
    Counts,
    /// Part B: the picture shows the total.
    Total,
    /// Part B of an assignment file: the places of `"b"` are drawn, and those of `"not-b"` are not.
    PartBPlaces,
    /// Part B of an assignment file: the drawing has the words that a case `says`.
    Says,
    /// The title names the theme and the five tokens.
    Title,
    /// Nothing is drawn by this library's model answer.
    OwnWork,
}

/// What the four parts are called in flags and files.
pub(crate) const PART_NAMES: [&str; 4] = ["tokens", "legend", "placing", "part-b"];

/// The requirements of each part, each with its weight there.
#[rustfmt::skip]
pub(crate) const PARTS: [&[(Requirement, f64)]; 4] = [
    &[(TokenSize, 2.0), (TokenShapes, 2.0), (TokensDiffer, 1.0)],
    &[(LegendSpace, 1.0), (LegendOrder, 1.0), (LegendNames, 1.0), (Title, 1.0)],
    &[(Squares, 4.0), (SameEverywhere, 2.0), (CleanGrid, 1.0)],
    &[(Counts, 3.0), (Total, 2.0), (PartBPlaces, 3.0), (Says, 3.0)],
];

/// In the order of `Requirement`: each name, and what it asks for.
#[rustfmt::skip]
const WORDS: [(&str, &str); 16] = [
    ("runs", "The program draws every {case}"),
    ("token-size", "Each token fits its {place}, and fills it in one direction"),
    ("token-shapes", "Each token has several shapes"),
    ("tokens-differ", "The tokens differ"),
    ("squares", "Every {place} has the right token"),
    ("same-everywhere", "A token is the same wherever it is drawn"),
    ("clean-grid", "Nothing else is drawn on the {board}"),
    ("legend-space", "The legend is in its space"),
    ("legend-order", "The legend shows every token, in an order that is allowed"),
    ("legend-names", "The legend has its names"),
    ("counts", "The counts are right (Part B)"),
    ("total", "The total is right (Part B)"),
    ("part-b-places", "The places that Part B adds or leaves out are right"),
    ("says", "The words are right (Part B)"),
    ("title", "The title names the theme and the tokens"),
    ("own-work", "The drawing is your own"),
];

impl Requirement {
    /// The requirements of Part B.
    pub const PART_B: &[Requirement] = &[Counts, Total, PartBPlaces, Says];

    /// Every requirement, in the order of a report. No assignment asks for them all.
    #[rustfmt::skip]
    pub const ALL: &[Requirement] = &[
        Runs, TokenSize, TokenShapes, TokensDiffer, Squares, SameEverywhere, CleanGrid,
        LegendSpace, LegendOrder, LegendNames, Counts, Total, PartBPlaces, Says, Title, OwnWork,
    ];

    pub(crate) fn description(self, assignment: &Assignment) -> String {
        if self == CleanGrid && matches!(assignment.canvas, Canvas::Unknown) {
            return "Only the tokens on the board change from case to case".to_owned();
        }
        assignment.in_own_words(WORDS[self as usize].1)
    }

    /// Which of the four parts it gives marks in, if any.
    pub(crate) fn part(self) -> Option<usize> {
        (PARTS.iter()).position(|part| part.iter().any(|&(own, _)| own == self))
    }
}

/// The requirement with this name, or those of `part-b`.
pub(crate) fn named(name: &str) -> Result<Vec<Requirement>, Error> {
    if name.eq_ignore_ascii_case("part-b") {
        Ok(Requirement::PART_B.to_vec())
    } else {
        Ok(vec![name.parse()?])
    }
}

impl fmt::Display for Requirement {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(WORDS[*self as usize].0)
    }
}

impl FromStr for Requirement {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let found = (WORDS.iter()).position(|words| name.eq_ignore_ascii_case(words.0));
        found.map(|index| Requirement::ALL[index]).ok_or_else(|| {
            let (name, names) = (quoted(name), WORDS.map(|words| words.0).join(", "));
            Error::bad_input(format!("{name} is not a requirement: use one of {names}"))
        })
    }
}
