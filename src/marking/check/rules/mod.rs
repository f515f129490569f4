//! The requirements, one or two to a file. Each is judged by itself, by what can be seen.

mod clean;
mod counts;
mod legend;
mod names;
mod own_work;
mod sameness;
mod shapes;
mod slips;
mod space;
mod squares;
mod title;
mod tokens;

use super::paths::Purpose;
use super::reading::{
    Label, LearntToken, LearntTokens, Legend, Names, Trial, Trials, Visibility, labels,
};
use super::{Finding, Report, Requirement, words};
use crate::treasure::TOKENS;

/// What one token in five is worth.
const ONE_TOKEN: f64 = 1.0 / TOKENS as f64;

/// All that was read from the pictures.
struct Reading {
    trials: Trials,
    tokens: LearntTokens,
    legend: Legend,
    /// The labels of the typical path, whether or not they can be read.
    labels: Vec<Label>,
    names: Names,
    visibility: Visibility,
}

impl Reading {
    fn read(mut trials: Trials) -> Reading {
        let tokens = LearntTokens::learn(&trials);
        trials.find_tokens(&tokens);
        let (typical, visibility) = (trials.typical(), Visibility::default());
        let legend = Legend::find(typical, &tokens);
        let [labels, other_labels] = [typical, trials.get(Purpose::Long)]
            .map(|trial| labels(trial, typical, &legend, &visibility));
        let names = Names::find(&labels, &other_labels, &legend.rooms());
        Reading {
            trials,
            tokens,
            legend,
            labels,
            names,
            visibility,
        }
    }

    fn typical(&self) -> &Trial {
        self.trials.typical()
    }

    fn labels_of(&self, trial: &Trial) -> Vec<Label> {
        labels(trial, self.typical(), &self.legend, &self.visibility)
    }

    fn legible_labels(&self) -> impl Iterator<Item = &Label> {
        self.labels.iter().filter(|label| label.is_legible)
    }

    fn has_legend(&self) -> bool {
        self.legend.found().next().is_some() || self.legible_labels().next().is_some()
    }

    /// The share of the tokens that never follow a path.
    fn share_unplaced(&self) -> f64 {
        let long = self.trials.get(Purpose::Long);
        let moves = |token: &&LearntToken| {
            let mut copies = squares::on_path(long).filter(|copy| copy.token == token.number);
            !token.stays_put || copies.any(|copy| copy.origin.distance(token.origin) > 50.0)
        };
        1.0 - ONE_TOKEN * self.tokens.visible().filter(moves).count() as f64
    }

    fn no_token_yet(&self) -> Finding {
        let message =
            "no token is drawn yet: begin with the one in the square where the path starts";
        let trial = self.trials.get(Purpose::Alone(2));
        trial
            .finding(message)
            .around(squares::area(trial.path.squares()[0]))
    }

    fn no_legend_yet(&self) -> Finding {
        self.typical()
            .finding("there is no legend yet")
            .around(space::SPACE.grown(-80.0))
    }
}

pub(super) fn judge(trials: Trials) -> Report {
    let clearness = |trial: &&Trial| {
        let is_long = trial.purpose == Purpose::Long;
        (
            trial.crash.is_none(),
            is_long,
            trial.purpose == Purpose::Typical,
        )
    };
    let shown = trials
        .all
        .iter()
        .max_by_key(clearness)
        .or(trials.missing.as_ref());
    let mut report = Report::new(shown.expect("a path is drawn or missing").picture.clone());
    judge_runs(&trials, &mut report);
    if !trials.are_enough() {
        for &requirement in Requirement::ALL {
            report.cannot_tell(requirement, "the program must run first");
            report.deduct(requirement, 1.0);
        }
        return report;
    }

    let reading = Reading::read(trials);
    tokens::judge(&reading, &mut report);
    squares::judge(&reading, &mut report);
    sameness::judge(&reading, &mut report);
    clean::judge(&reading, &mut report);
    space::judge(&reading, &mut report);
    legend::judge(&reading, &mut report);
    names::judge(&reading, &mut report);
    counts::judge(&reading, &mut report);
    title::judge(&reading, &mut report);
    own_work::judge(&reading, &mut report);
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
            trial.finding("the program ended before it drew this path"),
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

/// What is wrong with one token.
struct TokenFault {
    token: usize,
    /// Faults of the same kind are one mistake, and are reported together.
    kind: String,
    finding: Finding,
}

/// Each fault costs a token's share of the marks. A finding names every token that it means.
fn report_token_faults(requirement: Requirement, mut faults: Vec<TokenFault>, report: &mut Report) {
    while !faults.is_empty() {
        let TokenFault {
            kind, mut finding, ..
        } = faults.remove(0);
        let alike = faults.extract_if(.., |other| other.kind == kind);
        let others: Vec<usize> = alike.map(|other| other.token).collect();
        if !others.is_empty() {
            let joint = if finding.message.ends_with('?') {
                " The"
            } else {
                "; the"
            };
            finding.message += &format!("{joint} same goes for {}", words::tokens(&others));
        }
        report.fail(requirement, ONE_TOKEN * (1 + others.len()) as f64, finding);
    }
}
