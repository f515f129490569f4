//! What a solution must do.

use self::Requirement::*;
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
    /// The title names the theme and the five tokens.
    Title,
    /// Nothing is drawn by this library's model answer.
    OwnWork,
    /// Part B of an assignment file: the places with `"part": "b"` have their pictures.
    PartBPlaces,
    /// Part B of an assignment file: the drawing has the words that a case `says`.
    Says,
}

/// What the four parts are called in flags and files.
pub(crate) const PART_NAMES: [&str; 4] = ["tokens", "legend", "placing", "part-b"];

/// The requirements of each part, each with its weight there.
pub(super) const PARTS: [&[(Requirement, f64)]; 4] = [
    &[(TokenSize, 2.0), (TokenShapes, 2.0), (TokensDiffer, 1.0)],
    &[
        (LegendSpace, 1.0),
        (LegendOrder, 1.0),
        (LegendNames, 1.0),
        (Title, 1.0),
    ],
    &[(Squares, 4.0), (SameEverywhere, 2.0), (CleanGrid, 1.0)],
    &[(Counts, 3.0), (Total, 2.0), (PartBPlaces, 3.0), (Says, 3.0)],
];

/// In the order of a report: each name, and what it asks for in the hunt and in a file.
#[rustfmt::skip]
const WORDS: [(Requirement, &str, &str, &str); 16] = [
    (Runs, "runs", "The program draws every path", "The program draws every case"),
    (TokenSize, "token-size", "Each token fits its square, and fills it in one direction", "Each picture fits its place, and fills it in one direction"),
    (TokenShapes, "token-shapes", "Each token has several shapes", "Each picture has several shapes"),
    (TokensDiffer, "tokens-differ", "The five tokens differ", "The pictures differ"),
    (Squares, "squares", "Every square that is landed on has the right token", "Every place has the right picture"),
    (SameEverywhere, "same-everywhere", "A token is the same wherever it is drawn", "A picture is the same wherever it is drawn"),
    (CleanGrid, "clean-grid", "Nothing else is drawn on the grid", "Nothing else is drawn on the board"),
    (LegendSpace, "legend-space", "The legend is in its space", "The legend is in its space"),
    (LegendOrder, "legend-order", "The legend shows the five tokens in order", "The legend shows the pictures in order"),
    (LegendNames, "legend-names", "The legend names the theme and each token", "The legend names each picture"),
    (Counts, "counts", "The counts are right (Part B)", "The counts are right (Part B)"),
    (Total, "total", "The total is right (Part B)", "The total is right (Part B)"),
    (PartBPlaces, "part-b-places", "", "The further pictures are in their places (Part B)"),
    (Says, "says", "", "The words are right (Part B)"),
    (Title, "title", "The title names the theme and the tokens", "The title is right"),
    (OwnWork, "own-work", "The drawing is your own", "The drawing is your own"),
];

impl Requirement {
    /// The requirements of the hunt's Part B. To switch both off is to switch off any Part B.
    pub const PART_B: &[Requirement] = &[Self::Counts, Self::Total];

    /// Every requirement of the treasure hunt, in the order of a report.
    pub const ALL: &[Requirement] = &[
        Self::Runs,
        Self::TokenSize,
        Self::TokenShapes,
        Self::TokensDiffer,
        Self::Squares,
        Self::SameEverywhere,
        Self::CleanGrid,
        Self::LegendSpace,
        Self::LegendOrder,
        Self::LegendNames,
        Self::Counts,
        Self::Total,
        Self::Title,
        Self::OwnWork,
    ];

    /// Those of the hunt and of files, in the order of a report.
    pub(crate) fn every() -> impl Iterator<Item = Requirement> {
        WORDS.iter().map(|words| words.0)
    }

    /// Its place in a report.
    pub(super) fn place(self) -> usize {
        Self::every()
            .position(|own| own == self)
            .expect("each has its words")
    }

    pub(super) fn description(self, is_hunt: bool) -> &'static str {
        let (_, _, in_hunt, in_file) = WORDS[self.place()];
        if is_hunt { in_hunt } else { in_file }
    }

    /// Which of the four parts it gives marks in, if any.
    pub(crate) fn part(self) -> Option<usize> {
        PARTS
            .iter()
            .position(|part| part.iter().any(|&(own, _)| own == self))
    }
}

/// The requirement with this name, or those of `part-b`.
pub(crate) fn named(name: &str) -> Result<Vec<Requirement>, Error> {
    if name.eq_ignore_ascii_case("part-b") {
        Ok(vec![Counts, Total, PartBPlaces, Says])
    } else {
        Ok(vec![name.parse()?])
    }
}

impl fmt::Display for Requirement {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(WORDS[self.place()].1)
    }
}

impl FromStr for Requirement {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let found = WORDS
            .iter()
            .find(|words| name.eq_ignore_ascii_case(words.1));
        found.map(|words| words.0).ok_or_else(|| {
            let (name, names) = (quoted(name), WORDS.map(|words| words.1).join(", "));
            Error::bad_input(format!("{name} is not a requirement: use one of {names}"))
        })
    }
}
