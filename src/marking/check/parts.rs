//! The marks, in four parts.

use super::Requirement::{self, *};
use super::requirement::PARTS;
use super::{Report, Verdict};
use crate::support::rounding::hundredths;

/// The marks for one part of the assignment. Requirements that are switched off drop out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Subtotal {
    pub name: &'static str,
    pub mark: f64,
    /// 0 if the whole part is switched off.
    pub out_of: f64,
}

impl Report {
    /// The marks that the drawing earns, to a tenth. Work that is partly right earns a share.
    pub fn mark(&self) -> f64 {
        hundredths(self.parts().iter().map(|part| part.mark).sum())
    }

    /// The most marks to be had: 21 for the hunt, less those of the requirements that are switched off.
    pub fn out_of(&self) -> f64 {
        hundredths(self.parts().iter().map(|part| part.out_of).sum())
    }

    pub(crate) fn parts(&self) -> [Subtotal; 4] {
        let names = match self.assignment.is_hunt {
            true => ["Five tokens", "Legend and title", "Placing", "Part B"],
            false => ["Pictures", "Legend", "Placing", "Part B"],
        };
        std::array::from_fn(|part| {
            let (mut earned, mut judged, mut asked) = (0.0, 0.0, 0.0);
            for &(requirement, weight) in PARTS[part] {
                asked += weight * f64::from(self.assignment.requirements.contains(&requirement));
                if self.verdict(requirement) != Verdict::Skipped {
                    earned += weight * self.share_earned(requirement);
                    judged += weight;
                }
            }
            // Tidy tokens in the wrong squares earn at most 2 of every 7 marks for placing.
            if Squares.part() == Some(part) && self.verdict(Squares) != Verdict::Skipped {
                earned = f64::min(earned, judged * (2.0 + 5.0 * self.share_in_squares) / 7.0);
            }
            let worth = self.assignment.marks[part] / f64::max(asked, 1.0);
            let out_of = hundredths(judged * worth);
            // Rounding down keeps full marks for work with no fault.
            let mark = match judged - earned < 1e-9 {
                true => out_of,
                false => (earned * worth * 10.0 + 1e-9).floor() / 10.0,
            };
            Subtotal {
                name: names[part],
                mark,
                out_of,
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
