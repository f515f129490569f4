//! A report as text, and as JSON.

use super::Requirement::{self, PartBPlaces, Says};
use super::{Finding, Report, Verdict};
use serde_json::{Value, json};
use std::fmt;

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(["met", "not met", "cannot tell", "skipped"][*self as usize])
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, (_, finding)) in self.findings().enumerate() {
            let start = if index == 0 { "Start here" } else { "Then" };
            let code = finding.code.iter().map(|code| format!("\n{code}"));
            let details = format!("{}\n{}", String::from_iter(code), self.how_to_see(index));
            writeln!(f, "{start}: {finding}{}\n", details.replace('\n', "\n    "))?;
        }
        if self.is_met() {
            writeln!(f, "All is met. Well done!\n")?;
        } else if self.findings().next().is_none() {
            writeln!(f, "No fault was found, but a person must judge the rest.\n")?;
        }
        for &requirement in &self.assignment.requirements {
            let ruling = &self.rulings[requirement as usize];
            let description = requirement.description(&self.assignment);
            let reason = String::from_iter(ruling.reason.iter().map(|why| format!(": {why}")));
            writeln!(f, "{:<13}{description}{reason}", ruling.verdict)?;
            for remark in &ruling.remarks {
                writeln!(f, "{:13}remark: {remark}", "")?;
            }
        }
        for matter in &self.assignment.for_a_person {
            writeln!(f, "for a person {matter}")?;
        }
        for part in self.parts().iter().filter(|part| part.out_of > 0.0) {
            write!(f, "\n{:<17}{:>4} of {}", part.name, part.mark, part.out_of)?;
        }
        write!(f, "\n{:<17}{:>4} of {}", "Mark", self.mark(), self.out_of())?;
        if self.needs_a_person() {
            write!(f, ", until a person has looked")?;
        }
        Ok(())
    }
}

impl fmt::Debug for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Report {
    /// The report as one line of JSON. `docs/check.md` describes its fields.
    pub fn to_json(&self) -> String {
        let mut requirements = Vec::new();
        for (&one, ruling) in Requirement::ALL.iter().zip(&self.rulings) {
            if self.assignment.asks_for(one) || ![PartBPlaces, Says].contains(&one) {
                requirements.push(json!({
                    "name": one.to_string(),
                    "description": one.description(&self.assignment),
                    "verdict": ruling.verdict.to_string(),
                    "reason": ruling.reason,
                    "findings": Value::from_iter(ruling.findings.iter().map(finding_json)),
                    "remarks": Value::from_iter(ruling.remarks.iter().map(finding_json)),
                }));
            }
        }
        let report = json!({
            "met": self.is_met(),
            "mark": self.mark(),
            "out_of": self.out_of(),
            "needs_a_person": self.needs_a_person(),
            "start_here": self.findings().next().map(|(_, finding)| finding_json(finding)),
            "parts": self.parts(),
            "requirements": requirements,
            "left_to_a_person": self.assignment.for_a_person,
        });
        report.to_string()
    }

    /// How a student can see the finding at `index`. The data of a case is given only once.
    pub(crate) fn how_to_see(&self, index: usize) -> String {
        let cases = Vec::from_iter(self.findings().map(|(_, finding)| &finding.case));
        let (data, flag) = (&cases[index].data, self.assignment.in_own_words("--{data}"));
        let first = cases.iter().position(|case| case.data == *data);
        match (&cases[index].flags, first.unwrap_or(index)) {
            (Some(flags), _) => format!("run with {flags} to see it"),
            (_, first) if first < index => format!("the data of finding {} shows it", first + 1),
            _ => format!("to see it, put this in a file and run with {flag} FILE:\n{data}"),
        }
    }
}

fn finding_json(finding: &Finding) -> Value {
    json!({
        "message": finding.message,
        "file": finding.source.as_ref().map(|source| &source.file),
        "line": finding.source.as_ref().map(|source| source.line),
        "path": finding.case.data,
        "flags": finding.case.flags,
        "case": finding.case.number,
    })
}
