//! The marks: 21, in four parts.

use super::Requirement::{self, *};
use super::{Report, Verdict};

/// Each part's name, and the marks for each of its requirements.
const SCHEME: [(&str, &[(Requirement, f64)]); 4] = [
    (
        "Five tokens",
        &[(TokenSize, 2.0), (TokenShapes, 2.0), (TokensDiffer, 1.0)],
    ),
    (
        "Legend and title",
        &[
            (LegendSpace, 1.0),
            (LegendOrder, 1.0),
            (LegendNames, 1.0),
            (Title, 1.0),
        ],
    ),
    (
        "Placing",
        &[(Squares, 4.0), (SameEverywhere, 2.0), (CleanGrid, 1.0)],
    ),
    ("Part B", &[(Counts, 3.0), (Total, 2.0)]),
];

/// The marks for one part of the assignment. Requirements that are switched off drop out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Subtotal {
    pub name: &'static str,
    /// How much of it is right, from 0 to 1.
    pub share: f64,
    /// `share` of `out_of`, rounded down to a tenth.
    pub mark: f64,
    /// 0 if the whole part is switched off.
    pub out_of: f64,
    /// What `out_of` is with nothing switched off.
    pub full: f64,
}

#[cfg(feature = "teacher")]
impl Requirement {
    /// Which of a report's parts it gives marks in, if any.
    pub(crate) fn part(self) -> Option<usize> {
        (SCHEME.iter()).position(|(_, marks)| marks.iter().any(|&(own, _)| own == self))
    }
}

impl Report {
    /// The marks that the drawing earns, to a tenth. Work that is partly right earns a share.
    pub fn mark(&self) -> f64 {
        let sum: f64 = self.parts().iter().map(|part| part.mark).sum();
        (sum * 10.0).round() / 10.0
    }

    /// The most marks to be had: 21, less those of the requirements that are switched off.
    pub fn out_of(&self) -> f64 {
        self.parts().iter().map(|part| part.out_of).sum()
    }

    pub(crate) fn parts(&self) -> [Subtotal; 4] {
        SCHEME.map(|(name, requirements)| {
            let (mut earned, mut out_of, mut full) = (0.0, 0.0, 0.0);
            for &(requirement, marks) in requirements {
                full += marks;
                if self.verdict(requirement) != Verdict::Skipped {
                    earned += marks * self.share_earned(requirement);
                    out_of += marks;
                }
            }
            // Tidy tokens in the wrong squares earn at most 2 of the 7 marks for placing.
            if requirements[0].0 == Squares && self.verdict(Squares) != Verdict::Skipped {
                earned = f64::min(earned, out_of * (2.0 + 5.0 * self.share_in_squares) / 7.0);
            }
            let share = if out_of > 0.0 { earned / out_of } else { 0.0 };
            // Rounding down keeps full marks for work with no fault.
            let mark = (earned * 10.0 + 1e-9).floor() / 10.0;
            Subtotal {
                name,
                share,
                mark,
                out_of,
                full,
            }
        })
    }

    fn share_earned(&self, requirement: Requirement) -> f64 {
        let ruling = self.ruling(requirement);
        match self.verdict(OwnWork) {
            Verdict::Skipped => ruling.share,
            _ => ruling.share * (1.0 - ruling.borrowed),
        }
    }
}
