//! A report as text, and as JSON.

use super::assignment::Data;
use super::report::Ruling;
use super::{Finding, Report, Requirement, Verdict};
use serde_json::{Value, json};
use std::fmt;

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // A finding may break several requirements, and is spelt out only once.
        let mut said: Vec<&str> = Vec::new();
        if let Some((_, first)) = self.findings().next() {
            writeln!(f, "Next: {first}\n      {}\n", first.how_to_see())?;
        } else if self.is_met() {
            writeln!(f, "All is met. Well done!\n")?;
        } else {
            writeln!(
                f,
                "No fault was found, but a person must judge what the check cannot tell.\n"
            )?;
        }

        for ruling in self.rulings.iter().filter(|ruling| self.asks_for(ruling)) {
            write!(
                f,
                "{:<13}{}",
                ruling.verdict,
                ruling.requirement.description(self.assignment.is_hunt)
            )?;
            (ruling.reason.iter()).try_for_each(|reason| write!(f, ": {reason}"))?;
            writeln!(f)?;
            for finding in &ruling.findings {
                if !said.contains(&finding.message.as_str()) {
                    writeln!(f, "{0:13}-> {finding}\n{0:16}{1}", "", finding.how_to_see())?;
                    said.push(&finding.message);
                }
            }
            for remark in &ruling.remarks {
                writeln!(f, "{:13}remark: {remark}", "")?;
            }
        }

        for matter in self.left_to_a_person() {
            writeln!(f, "{:<13}{matter}", "for a person")?;
        }

        writeln!(f)?;
        for part in self.parts().iter().filter(|part| part.out_of > 0.0) {
            writeln!(f, "{:<17}{:>4} of {}", part.name, part.mark, part.out_of)?;
        }
        let doubt = if self.needs_a_person() {
            ", until a person has looked"
        } else {
            ""
        };
        writeln!(
            f,
            "{:<17}{:>4} of {}{doubt}",
            "Mark",
            self.mark(),
            self.out_of()
        )?;

        let count = |verdict| {
            self.rulings
                .iter()
                .filter(|one| one.verdict == verdict)
                .count()
        };
        let judged = self.rulings.len() - count(Verdict::Skipped);
        write!(
            f,
            "\n{} of {judged} requirements are met.",
            count(Verdict::Met)
        )
    }
}

impl Report {
    /// The report as one line of JSON. `docs/check.md` describes its fields.
    pub fn to_json(&self) -> String {
        let parts = (self.parts())
            .map(|part| json!({ "name": part.name, "mark": part.mark, "out_of": part.out_of }));
        let is_listed = |ruling: &&Ruling| {
            self.asks_for(ruling) || Requirement::ALL.contains(&ruling.requirement)
        };
        let rulings = self.rulings.iter().filter(is_listed);
        let mut report = json!({
            "met": self.is_met(),
            "mark": self.mark(),
            "out_of": self.out_of(),
            "needs_a_person": self.needs_a_person(),
            "parts": parts,
            "requirements": Value::from_iter(rulings.map(|ruling| ruling_json(ruling, self.assignment.is_hunt))),
        });
        if !self.assignment.is_hunt {
            report["left_to_a_person"] = self.left_to_a_person().into();
        }
        report.to_string()
    }

    /// What an assignment file does not express.
    pub(crate) fn left_to_a_person(&self) -> Vec<&str> {
        let own = self.assignment.for_a_person.iter().map(String::as_str);
        let rest = "Whether the pictures are good, and all else that the sheet asks for";
        own.chain((!self.assignment.is_hunt).then_some(rest))
            .collect()
    }

    fn asks_for(&self, ruling: &Ruling) -> bool {
        self.assignment.requirements.contains(&ruling.requirement)
    }
}

fn ruling_json(ruling: &Ruling, is_hunt: bool) -> Value {
    json!({
        "name": ruling.requirement.to_string(),
        "description": ruling.requirement.description(is_hunt),
        "verdict": ruling.verdict.to_string(),
        "reason": ruling.reason,
        "findings": Value::from_iter(ruling.findings.iter().map(finding_json)),
        "remarks": Value::from_iter(ruling.remarks.iter().map(finding_json)),
    })
}

fn finding_json(finding: &Finding) -> Value {
    let source = finding.source.as_ref();
    let mut json = json!({
        "message": finding.message,
        "file": source.map(|source| &source.file),
        "line": source.map(|source| source.line),
        "path": finding.case.text(),
        "flags": finding.case.flags,
    });
    if let Data::Text(number, _) = finding.case.data {
        json["case"] = number.into();
    }
    json
}
