//! What a solution must do.

use crate::Error;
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
}

impl Requirement {
    /// The requirements of Part B.
    pub const PART_B: &[Requirement] = &[Self::Counts, Self::Total];

    /// Every requirement, in the order of a report.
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

    /// The name, and what it asks for.
    pub(crate) fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Runs => ("runs", "The program draws every path"),
            Self::TokenSize => (
                "token-size",
                "Each token fits its square, and fills it in one direction",
            ),
            Self::TokenShapes => ("token-shapes", "Each token has several shapes"),
            Self::TokensDiffer => ("tokens-differ", "The five tokens differ"),
            Self::Squares => (
                "squares",
                "Every square that is landed on has the right token",
            ),
            Self::SameEverywhere => (
                "same-everywhere",
                "A token is the same wherever it is drawn",
            ),
            Self::CleanGrid => ("clean-grid", "Nothing else is drawn on the grid"),
            Self::LegendSpace => ("legend-space", "The legend is in its space"),
            Self::LegendOrder => ("legend-order", "The legend shows the five tokens in order"),
            Self::LegendNames => ("legend-names", "The legend names the theme and each token"),
            Self::Counts => ("counts", "The counts are right (Part B)"),
            Self::Total => ("total", "The total is right (Part B)"),
            Self::Title => ("title", "The title names the theme and the tokens"),
            Self::OwnWork => ("own-work", "The drawing is your own"),
        }
    }
}

impl fmt::Display for Requirement {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.words().0)
    }
}

impl FromStr for Requirement {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::ALL
            .iter()
            .copied()
            .find(|requirement| name.eq_ignore_ascii_case(requirement.words().0))
            .ok_or_else(|| {
                let names: Vec<&str> = Self::ALL
                    .iter()
                    .map(|requirement| requirement.words().0)
                    .collect();
                Error::bad_input(format!(
                    "{} is not a requirement: use one of {}",
                    quoted(name),
                    names.join(", ")
                ))
            })
    }
}
