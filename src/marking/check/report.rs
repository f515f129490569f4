//! What the check found.

use super::assignment::Assignment;
use super::{Finding, Requirement};
use crate::picture::{Mark, Picture};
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
pub(crate) struct Ruling {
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

impl Ruling {
    fn new(requirement: Requirement, verdict: Verdict) -> Ruling {
        Ruling {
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
    pub(crate) assignment: Arc<Assignment>,
    pub(crate) rulings: Vec<Ruling>,
    /// How many of the tokens are in their squares in the usual cases, from 0 to 1.
    pub(super) share_in_squares: f64,
    /// The drawing of a case with several of each token, if the program finishes one.
    #[cfg_attr(not(feature = "teacher"), allow(dead_code))]
    pub(crate) picture: Arc<Picture>,
    /// The marks of each token that can be seen.
    pub(crate) tokens: Vec<Vec<Mark>>,
}

impl Report {
    /// Whether every requirement that is switched on is met.
    pub fn is_met(&self) -> bool {
        let is_fine = |ruling: &Ruling| matches!(ruling.verdict, Verdict::Met | Verdict::Skipped);
        self.rulings.iter().all(is_fine)
    }

    /// The verdict on one requirement.
    pub fn verdict(&self, requirement: Requirement) -> Verdict {
        self.ruling(requirement).verdict
    }

    /// Every mistake, with the requirement that it breaks.
    pub fn findings(&self) -> impl Iterator<Item = (Requirement, &Finding)> {
        self.rulings.iter().flat_map(|ruling| {
            (ruling.findings.iter()).map(|finding| (ruling.requirement, finding))
        })
    }

    /// The same report with some requirements switched off, such as [`Requirement::PART_B`].
    pub fn without(mut self, requirements: &[Requirement]) -> Self {
        let is_part_b = Requirement::PART_B
            .iter()
            .all(|one| requirements.contains(one));
        self.skip(|one| {
            requirements.contains(&one) || is_part_b && one.part() == Requirement::Counts.part()
        });
        self
    }

    pub(super) fn skip(&mut self, is_skipped: impl Fn(Requirement) -> bool) {
        for requirement in Requirement::every().filter(|&one| is_skipped(one)) {
            *self.ruling_mut(requirement) = Ruling::new(requirement, Verdict::Skipped);
        }
    }

    /// Whether the mark cannot stand until a person has looked at the work.
    pub(crate) fn needs_a_person(&self) -> bool {
        let is_open = |ruling: &Ruling| ruling.verdict == Verdict::CannotTell;
        let has_failed = |requirement| self.verdict(requirement) == Verdict::NotMet;
        self.rulings.iter().any(is_open)
            || has_failed(Requirement::Runs)
            || has_failed(Requirement::OwnWork)
    }

    pub(crate) fn ruling(&self, requirement: Requirement) -> &Ruling {
        &self.rulings[requirement.place()]
    }

    pub(super) fn ruling_mut(&mut self, requirement: Requirement) -> &mut Ruling {
        &mut self.rulings[requirement.place()]
    }

    /// Every requirement starts as met.
    pub(super) fn new(assignment: Arc<Assignment>, picture: Arc<Picture>) -> Self {
        let met = |requirement| Ruling::new(requirement, Verdict::Met);
        Report {
            assignment,
            rulings: Requirement::every().map(met).collect(),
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
        let ruling = self.ruling_mut(requirement);
        (ruling.verdict, ruling.reason) = (Verdict::NotMet, None);
        ruling.findings.push(finding);
    }

    pub(super) fn deduct(&mut self, requirement: Requirement, cost: f64) {
        let ruling = self.ruling_mut(requirement);
        ruling.share = (ruling.share - cost).max(0.0);
    }

    /// Leaves a requirement to a person, unless it has failed already.
    pub(super) fn cannot_tell(&mut self, requirement: Requirement, reason: &str) {
        let ruling = self.ruling_mut(requirement);
        if ruling.verdict == Verdict::Met {
            (ruling.verdict, ruling.reason) = (Verdict::CannotTell, Some(reason.to_owned()));
        }
    }

    pub(super) fn remark(&mut self, requirement: Requirement, remark: Finding) {
        self.ruling_mut(requirement).remarks.push(remark);
    }
}

impl fmt::Debug for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Report").field(&self.rulings).finish()
    }
}
