//! The requirements, one or two to a file. Each is judged by itself, by what can be seen.

mod changes;
mod clean;
mod counts;
mod faults;
mod hunt;
mod legend;
mod names;
mod own_work;
mod owners;
mod sameness;
mod says;
mod shapes;
mod space;
mod squares;
mod tokens;

use super::assignment::Purpose;
use super::reading::{Reading, Trial, Trials};
use super::{Finding, Report, Requirement};

pub(super) fn judge(trials: Trials) -> Report {
    let clearness = |trial: &&Trial| {
        let is = |purpose| trial.case.purpose == purpose;
        (
            trial.crash.is_none(),
            is(Purpose::Long),
            is(Purpose::Typical),
        )
    };
    let shown = trials
        .all
        .iter()
        .max_by_key(clearness)
        .or(trials.missing.as_ref());
    let picture = shown.expect("a case is drawn or missing").picture.clone();
    let mut report = Report::new(trials.assignment.clone(), picture);
    judge_runs(&trials, &mut report);
    if !trials.are_enough() {
        for requirement in Requirement::every() {
            report.cannot_tell(requirement, "the program must run first");
            report.deduct(requirement, 1.0);
        }
        return report;
    }

    let reading = Reading::new(trials);
    tokens::judge(&reading, &mut report);
    squares::judge(&reading, &mut report);
    sameness::judge(&reading, &mut report);
    clean::judge(&reading, &mut report);
    space::judge(&reading, &mut report);
    legend::judge(&reading, &mut report);
    names::judge(&reading, &mut report);
    counts::judge(&reading, &mut report);
    says::judge(&reading, &mut report);
    own_work::judge(&reading, &mut report);
    if reading.assignment.is_hunt {
        hunt::title::judge(&reading, &mut report);
    }
    remark_on_unended_fills(&reading, &mut report);
    report.tokens = reading
        .tokens
        .visible()
        .map(|token| token.marks.clone())
        .collect();
    report
}

fn judge_runs(trials: &Trials, report: &mut Report) {
    let crashed = trials
        .clearest_first()
        .into_iter()
        .find_map(|trial| Some((trial, trial.crash.clone()?)));
    if let Some((trial, crash)) = crashed {
        let finding = trial.finding(format!("the program stopped: {}", crash.message));
        report.fail(
            Requirement::Runs,
            1.0,
            Finding {
                source: crash.source,
                ..finding
            },
        );
    } else if let Some(trial) = &trials.missing {
        report.fail(
            Requirement::Runs,
            1.0,
            trial.finding(format!(
                "the program ended before it drew this {}",
                trials.assignment.terms().path
            )),
        );
    }
}

fn remark_on_unended_fills(reading: &Reading, report: &mut Report) {
    let trial = reading.typical();
    let mut lines = Vec::new();
    for source in trial.picture.unended_fills() {
        if trial.crash.is_none() && lines.len() < 5 && !lines.contains(&source) {
            lines.push(source);
            let remark = trial.finding("this `begin_fill` has no `end_fill`, so nothing is filled");
            report.remark(
                Requirement::TokenShapes,
                Finding {
                    source: Some(source.clone()),
                    ..remark
                },
            );
        }
    }
}
