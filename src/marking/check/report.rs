//! What the check found.

use super::Requirement;
use crate::Picture;
use crate::picture::{Rect, Source};
use crate::treasure::Path;
use serde_json::{Value, json};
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
    /// The drawing does not settle it, or another fault hides it.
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

/// One mistake. It prints as a message, with the line of the program if that is known.
#[derive(Clone, Debug)]
pub struct Finding {
    pub(super) message: String,
    pub(super) source: Option<Source>,
    pub(super) path: Path,
    /// The flags that make a program follow the path, if there are any.
    pub(super) flags: Option<String>,
    pub(super) picture: Arc<Picture>,
    /// Where the fault is, on the canvas.
    pub(super) area: Option<Rect>,
}

impl Finding {
    /// A path that shows the mistake.
    pub fn path(&self) -> &Path {
        &self.path
    }

    fn path_in_brief(&self) -> String {
        let steps: Vec<String> = self.path.steps().iter().map(ToString::to_string).collect();
        match &self.flags {
            Some(flags) => format!("run with {flags} to see it"),
            None => format!(
                "to see it, put this in a file and run with --path FILE: [{}]",
                steps.join(", ")
            ),
        }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)?;
        self.source
            .iter()
            .try_for_each(|source| write!(f, " ({source})"))
    }
}

#[derive(Clone, Debug)]
struct Outcome {
    requirement: Requirement,
    verdict: Verdict,
    findings: Vec<Finding>,
    /// Why the verdict is "cannot tell".
    reason: Option<String>,
}

/// A verdict for each requirement. It prints as a list for a student to work through.
///
/// In a test: `assert!(report.is_met(), "{report}")`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Report(Vec<Outcome>);

impl Report {
    /// Whether every requirement that is switched on is met.
    pub fn is_met(&self) -> bool {
        self.0
            .iter()
            .all(|outcome| matches!(outcome.verdict, Verdict::Met | Verdict::Skipped))
    }

    /// The verdict on one requirement.
    pub fn verdict(&self, requirement: Requirement) -> Verdict {
        self.0[requirement as usize].verdict
    }

    /// Every mistake, with the requirement that it breaks.
    pub fn findings(&self) -> impl Iterator<Item = (Requirement, &Finding)> {
        self.0.iter().flat_map(|outcome| {
            outcome
                .findings
                .iter()
                .map(|finding| (outcome.requirement, finding))
        })
    }

    /// The same report with some requirements switched off, such as [`Requirement::PART_B`].
    pub fn without(mut self, requirements: &[Requirement]) -> Self {
        for &requirement in requirements {
            self.0[requirement as usize] = Outcome {
                requirement,
                verdict: Verdict::Skipped,
                findings: Vec::new(),
                reason: None,
            };
        }
        self
    }

    /// The report as one line of JSON. `docs/check.md` describes its fields.
    pub fn to_json(&self) -> String {
        let finding = |finding: &Finding| {
            let (file, line) = finding
                .source
                .as_ref()
                .map(|source| (&source.file, source.line))
                .unzip();
            json!({ "message": finding.message, "file": file, "line": line, "path": finding.path.to_string(), "flags": finding.flags })
        };
        let outcome = |outcome: &Outcome| {
            let (name, description) = outcome.requirement.words();
            let findings: Vec<Value> = outcome.findings.iter().map(finding).collect();
            let verdict = outcome.verdict.to_string();
            json!({ "name": name, "description": description, "verdict": verdict, "reason": outcome.reason, "findings": findings })
        };
        json!({ "met": self.is_met(), "requirements": self.0.iter().map(outcome).collect::<Vec<_>>() })
            .to_string()
    }

    /// Every requirement starts as met.
    pub(super) fn new() -> Self {
        let met = |&requirement| Outcome {
            requirement,
            verdict: Verdict::Met,
            findings: Vec::new(),
            reason: None,
        };
        Self(Requirement::ALL.iter().map(met).collect())
    }

    pub(super) fn has_failed(&self, requirement: Requirement) -> bool {
        self.verdict(requirement) == Verdict::NotMet
    }

    pub(super) fn fail(&mut self, requirement: Requirement, finding: Finding) {
        let outcome = &mut self.0[requirement as usize];
        (outcome.verdict, outcome.reason) = (Verdict::NotMet, None);
        outcome.findings.push(finding);
    }

    /// Changes only the requirements that still count as met.
    pub(super) fn cannot_tell(&mut self, requirements: &[Requirement], reason: &str) {
        for &requirement in requirements {
            let outcome = &mut self.0[requirement as usize];
            if outcome.verdict == Verdict::Met {
                (outcome.verdict, outcome.reason) = (Verdict::CannotTell, Some(reason.to_owned()));
            }
        }
    }

    /// Takes back a requirement's findings, because another fault may be their cause.
    pub(super) fn doubt(&mut self, requirement: Requirement, reason: &str) {
        if self.has_failed(requirement) {
            let reason = Some(reason.to_owned());
            self.0[requirement as usize] = Outcome {
                requirement,
                verdict: Verdict::CannotTell,
                findings: Vec::new(),
                reason,
            };
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for outcome in &self.0 {
            write!(
                f,
                "{:<13}{}",
                outcome.verdict,
                outcome.requirement.words().1
            )?;
            outcome
                .reason
                .iter()
                .try_for_each(|reason| write!(f, ": {reason}"))?;
            for finding in &outcome.findings {
                write!(
                    f,
                    "\n{0:13}-> {finding}\n{0:16}{1}",
                    "",
                    finding.path_in_brief()
                )?;
            }
            writeln!(f)?;
        }
        let count = |verdict| {
            self.0
                .iter()
                .filter(|outcome| outcome.verdict == verdict)
                .count()
        };
        write!(
            f,
            "\n{} of {} requirements are met.",
            count(Verdict::Met),
            self.0.len() - count(Verdict::Skipped)
        )
    }
}
