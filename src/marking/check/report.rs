//! What the check found.

use super::{Finding, Requirement};
use crate::{Mark, Picture};
use std::fmt;
use std::sync::Arc;

/// Whether a requirement is met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// It is met on every path that was tried.
    Met,
    /// It is not met. A [`Finding`] says why.
    NotMet,
    /// The drawing does not settle it, or the program stops before it gets there.
    CannotTell,
    /// It was switched off.
    Skipped,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Verdict::Met => "met",
            Verdict::NotMet => "not met",
            Verdict::CannotTell => "cannot tell",
            Verdict::Skipped => "skipped",
        })
    }
}

/// All that was found about one requirement.
#[derive(Clone, Debug)]
pub(crate) struct Outcome {
    pub requirement: Requirement,
    pub verdict: Verdict,
    pub findings: Vec<Finding>,
    /// What is worth a word, but costs no marks.
    pub remarks: Vec<Finding>,
    /// Why the verdict is "cannot tell".
    pub reason: Option<String>,
    /// How much of it is right, from 0 to 1.
    pub share: f64,
    /// How much of it the model answer drew, from 0 to 1.
    pub borrowed: f64,
}

impl Outcome {
    fn new(requirement: Requirement, verdict: Verdict) -> Outcome {
        Outcome {
            requirement,
            verdict,
            findings: Vec::new(),
            remarks: Vec::new(),
            reason: None,
            share: 1.0,
            borrowed: 0.0,
        }
    }
}

/// A verdict for each requirement, and a mark. It prints as a list for a student to work through.
///
/// In a test: `assert!(report.is_met(), "{report}")`.
#[derive(Clone)]
#[must_use]
pub struct Report {
    pub(crate) outcomes: Vec<Outcome>,
    /// How many of the tokens are in their squares on random paths, from 0 to 1.
    pub(super) share_in_squares: f64,
    /// The drawing of a path with several of each token, if the program finishes one.
    #[cfg_attr(not(feature = "teacher"), allow(dead_code))]
    pub(crate) picture: Arc<Picture>,
    /// The marks of each token that can be seen.
    pub(crate) tokens: Vec<Vec<Mark>>,
}

impl Report {
    /// Whether every requirement that is switched on is met.
    pub fn is_met(&self) -> bool {
        let is_fine =
            |outcome: &Outcome| matches!(outcome.verdict, Verdict::Met | Verdict::Skipped);
        self.outcomes.iter().all(is_fine)
    }

    /// The verdict on one requirement.
    pub fn verdict(&self, requirement: Requirement) -> Verdict {
        self.outcome(requirement).verdict
    }

    /// Every mistake, with the requirement that it breaks.
    pub fn findings(&self) -> impl Iterator<Item = (Requirement, &Finding)> {
        self.outcomes.iter().flat_map(|outcome| {
            (outcome.findings.iter()).map(|finding| (outcome.requirement, finding))
        })
    }

    /// The same report with some requirements switched off, such as [`Requirement::PART_B`].
    pub fn without(mut self, requirements: &[Requirement]) -> Self {
        for &requirement in requirements {
            *self.outcome_mut(requirement) = Outcome::new(requirement, Verdict::Skipped);
        }
        self
    }

    /// Whether the mark cannot stand until a person has looked at the work.
    pub(crate) fn needs_a_person(&self) -> bool {
        let is_open = |outcome: &Outcome| outcome.verdict == Verdict::CannotTell;
        let has_failed = |requirement| self.verdict(requirement) == Verdict::NotMet;
        self.outcomes.iter().any(is_open)
            || has_failed(Requirement::Runs)
            || has_failed(Requirement::OwnWork)
    }

    pub(crate) fn outcome(&self, requirement: Requirement) -> &Outcome {
        &self.outcomes[requirement as usize]
    }

    pub(super) fn outcome_mut(&mut self, requirement: Requirement) -> &mut Outcome {
        &mut self.outcomes[requirement as usize]
    }

    /// Every requirement starts as met.
    pub(super) fn new(picture: Arc<Picture>) -> Self {
        let met = |&requirement| Outcome::new(requirement, Verdict::Met);
        let outcomes = Requirement::ALL.iter().map(met).collect();
        Report {
            outcomes,
            share_in_squares: 0.0,
            picture,
            tokens: Vec::new(),
        }
    }

    /// Notes a mistake that costs this share of the requirement's marks. A picture that is
    /// unfinished proves no mistake but the crash.
    pub(super) fn fail(&mut self, requirement: Requirement, cost: f64, finding: Finding) {
        self.deduct(requirement, cost);
        if finding.is_unfinished && requirement != Requirement::Runs {
            return self.cannot_tell(requirement, "the program stops first");
        }
        let outcome = self.outcome_mut(requirement);
        (outcome.verdict, outcome.reason) = (Verdict::NotMet, None);
        outcome.findings.push(finding);
    }

    pub(super) fn deduct(&mut self, requirement: Requirement, cost: f64) {
        let outcome = self.outcome_mut(requirement);
        outcome.share = (outcome.share - cost).max(0.0);
    }

    /// Leaves a requirement to a person, unless it has failed already.
    pub(super) fn cannot_tell(&mut self, requirement: Requirement, reason: &str) {
        let outcome = self.outcome_mut(requirement);
        if outcome.verdict == Verdict::Met {
            (outcome.verdict, outcome.reason) = (Verdict::CannotTell, Some(reason.to_owned()));
        }
    }

    pub(super) fn remark(&mut self, requirement: Requirement, remark: Finding) {
        self.outcome_mut(requirement).remarks.push(remark);
    }
}

impl fmt::Debug for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Report").field(&self.outcomes).finish()
    }
}
