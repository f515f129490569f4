//! What the check found, and the marks.

use super::Requirement::{self, *};
use super::assignment::Assignment;
use super::{Finding, requirement::PARTS};
use crate::picture::{Mark, Picture, Source};
use crate::support::number::hundredths;
use serde::Serialize;
use std::collections::HashSet;
use std::sync::Arc;

/// Whether a requirement is met.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// It is met in every case that was tried.
    #[default]
    Met,
    /// It is not met. A [`Finding`] says why.
    NotMet,
    /// The drawing does not settle it, or the program stops before it gets there.
    CannotTell,
    /// It was switched off.
    Skipped,
}

/// All that was found about one requirement.
#[derive(Clone, Default)]
pub(crate) struct Ruling {
    pub verdict: Verdict,
    pub findings: Vec<Finding>,
    /// What is worth a word, but costs no marks.
    pub remarks: Vec<Finding>,
    /// Why the verdict is "cannot tell".
    pub reason: Option<String>,
    /// The fraction of its marks that is lost, and the fraction that the model answer drew.
    pub lost: f64,
    pub borrowed: f64,
}

/// The marks for one of the four parts. Requirements that are switched off drop out.
#[derive(Serialize)]
pub(crate) struct Subtotal {
    pub name: &'static str,
    pub mark: f64,
    pub out_of: f64,
}

/// A verdict for each requirement, and a mark. It prints as a list for a student to work through.
///
/// In a test: `assert!(report.is_met(), "{report}")`.
#[derive(Clone, Default)]
#[must_use]
pub struct Report {
    pub(crate) assignment: Arc<Assignment>,
    /// In the order of `Requirement::ALL`.
    pub(crate) rulings: [Ruling; Requirement::ALL.len()],
    /// The fraction of the tokens that are in their places, if not precisely.
    pub(super) fraction_placed: f64,
    /// The drawing of a long case, and the usual drawing of each token that has one.
    #[cfg_attr(not(feature = "teacher"), allow(dead_code))]
    pub(crate) picture: Arc<Picture>,
    pub(crate) tokens: Vec<Vec<Mark>>,
}

impl Report {
    /// Every requirement starts as met.
    pub(crate) fn new(assignment: &Arc<Assignment>) -> Self {
        Report {
            assignment: assignment.clone(),
            ..Report::default()
        }
    }

    /// Whether every requirement that is switched on is met.
    pub fn is_met(&self) -> bool {
        !self.has(Verdict::NotMet) && !self.has(Verdict::CannotTell)
    }

    /// The verdict on one requirement.
    pub fn verdict(&self, requirement: Requirement) -> Verdict {
        self.rulings[requirement as usize].verdict
    }

    /// Each mistake once, with the first requirement that it breaks. The one to fix first comes first.
    pub fn findings(&self) -> impl Iterator<Item = (Requirement, &Finding)> {
        let (mut all, mut said) = (Vec::new(), HashSet::new());
        for (&requirement, ruling) in Requirement::ALL.iter().zip(&self.rulings) {
            all.extend(ruling.findings.iter().map(|finding| (requirement, finding)));
        }
        all.retain(|(_, finding)| said.insert(finding.mistake()));
        all.sort_by_key(|(_, finding)| !finding.comes_first);
        all.into_iter()
    }

    /// The same report with some requirements switched off, such as [`Requirement::PART_B`].
    pub fn without(mut self, requirements: &[Requirement]) -> Self {
        for &requirement in requirements {
            *self.ruling(requirement) = Ruling::default();
            self.ruling(requirement).verdict = Verdict::Skipped;
        }
        self
    }

    /// The marks that the drawing earns, to a tenth. Work that is partly right earns a fraction.
    pub fn mark(&self) -> f64 {
        hundredths(self.parts().iter().map(|part| part.mark).sum())
    }

    /// The most marks to be had: 21 for the hunt, less those of the requirements that are switched off.
    pub fn out_of(&self) -> f64 {
        hundredths(self.parts().iter().map(|part| part.out_of).sum())
    }

    pub(crate) fn parts(&self) -> [Subtotal; 4] {
        let asks_for = |requirement| self.assignment.asks_for(requirement);
        let is_judged = |one| asks_for(one) && self.verdict(one) != Verdict::Skipped;
        std::array::from_fn(|part| {
            let (mut earned, mut judged, mut asked) = (0.0, 0.0, 0.0);
            for &(requirement, weight) in PARTS[part] {
                let ruling = &self.rulings[requirement as usize];
                let own = 1.0 - ruling.borrowed * f64::from(is_judged(OwnWork));
                asked += weight * f64::from(asks_for(requirement));
                if is_judged(requirement) {
                    earned += weight * own * (1.0 - ruling.lost).max(0.0);
                    judged += weight;
                }
            }
            // Tidy tokens in the wrong places earn at most 2 of every 7 marks for placing.
            if Squares.part() == Some(part) && is_judged(Squares) {
                earned = f64::min(earned, judged * (2.0 + 5.0 * self.fraction_placed) / 7.0);
            }
            let worth = self.assignment.marks[part] / f64::max(asked, 1.0);
            let (name, out_of) = (self.assignment.parts[part], hundredths(judged * worth));
            // Rounding down keeps full marks for work with no fault.
            let down = (earned * worth * 10.0 + 1e-9).floor() / 10.0;
            let mark = if judged - earned < 1e-9 { out_of } else { down };
            Subtotal { name, mark, out_of }
        })
    }

    /// Whether the mark cannot stand until a person has looked at the work.
    pub(crate) fn needs_a_person(&self) -> bool {
        let is_suspect = [self.verdict(Runs), self.verdict(OwnWork)].contains(&Verdict::NotMet);
        is_suspect || self.has(Verdict::CannotTell)
    }

    fn has(&self, verdict: Verdict) -> bool {
        self.rulings.iter().any(|ruling| ruling.verdict == verdict)
    }

    /// Gives each finding the text of its line, if the program's own files can be found.
    pub(crate) fn quoting_own_files(mut self) -> Self {
        for finding in self.rulings.iter_mut().flat_map(|it| &mut it.findings) {
            finding.code = finding.source.as_ref().and_then(Source::read_line);
        }
        self
    }

    pub(super) fn ruling(&mut self, requirement: Requirement) -> &mut Ruling {
        &mut self.rulings[requirement as usize]
    }

    /// The finding of this kind, if there is one.
    pub(super) fn find(&mut self, requirement: Requirement, kind: &str) -> Option<&mut Finding> {
        let mut findings = self.ruling(requirement).findings.iter_mut();
        findings.find(|finding| finding.kind.as_deref() == Some(kind))
    }

    /// Notes a mistake that costs this fraction of the requirement's marks, unless one of its kind
    /// is known.
    pub(super) fn fail(&mut self, requirement: Requirement, cost: f64, finding: Finding) {
        let kind = finding.kind.as_ref();
        if kind.is_none_or(|kind| self.find(requirement, kind).is_none()) {
            let ruling = self.ruling(requirement);
            (ruling.verdict, ruling.reason) = (Verdict::NotMet, None);
            ruling.lost += cost;
            ruling.findings.push(finding);
        }
    }

    pub(super) fn remark(&mut self, requirement: Requirement, remark: Finding) {
        self.ruling(requirement).remarks.push(remark);
    }

    /// Notes a mistake that costs this fraction of one token's marks. Those of one kind share a finding.
    pub(super) fn fail_token(&mut self, which: Requirement, token: usize, cost: f64, it: Finding) {
        self.ruling(which).lost += cost / self.assignment.main_tokens.len() as f64;
        match self.find(which, it.kind.as_deref().unwrap_or_default()) {
            Some(first) => first.others.push(token),
            None => self.fail(which, 0.0, it),
        }
    }

    /// Leaves a requirement to a person, unless it has failed already.
    pub(super) fn cannot_tell(&mut self, requirement: Requirement, reason: &str) {
        let ruling = self.ruling(requirement);
        if ruling.verdict == Verdict::Met {
            (ruling.verdict, ruling.reason) = (Verdict::CannotTell, Some(reason.to_owned()));
        }
    }
}
