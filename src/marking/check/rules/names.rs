//! Whether the legend names each token, and the hunt's theme.

use super::faults;
use super::hunt::theme;
use crate::marking::check::Requirement::LegendNames;
use crate::marking::check::reading::Reading;
use crate::marking::check::{Finding, Report};
use crate::support::text::quoted;

pub(super) fn judge(reading: &Reading, report: &mut Report) {
    if !reading.has_legend() {
        return report.fail(LegendNames, 1.0, faults::no_legend_yet(reading));
    }
    let (mut unnamed, has_theme) = (
        reading.assignment.main_tokens.clone(),
        reading.assignment.is_hunt,
    );
    let one_name = 1.0 / (unnamed.len() + usize::from(has_theme)) as f64;
    unnamed.retain(|&token| !has_own_name(reading, token));
    if !unnamed.is_empty() {
        report.fail(
            LegendNames,
            one_name * unnamed.len() as f64,
            no_name(reading, &unnamed),
        );
    }
    if has_theme && !theme::headings(reading).any(|label| label.is_legible) {
        report.fail(LegendNames, one_name, theme::no_theme(reading));
    }
}

fn has_own_name(reading: &Reading, token: usize) -> bool {
    let (name, mut others) = (reading.names.text(token), 0..reading.assignment.token_count);
    name.is_some() && others.all(|other| other == token || reading.names.text(other) != name)
}

fn no_name(reading: &Reading, unnamed: &[usize]) -> Finding {
    let (trial, first) = (reading.typical(), unnamed[0]);
    let verb = if unnamed.len() == 1 { "has" } else { "have" };
    let start = format!("{} {verb} no name", reading.name(unnamed));
    let message = match (reading.names.text(first), reading.names.0[first].first()) {
        (Some(name), _) => format!("{start} of their own: {} is used twice", quoted(&name)),
        (None, None) => format!("{start} in the legend"),
        (None, Some(hidden)) => {
            let message = format!("{start} that can be seen: {}", hidden.label.why_unseen());
            return trial.finding(message).at(&trial.marks[hidden.label.mark]);
        }
    };
    Finding {
        area: reading.legend.rooms()[first],
        ..trial.finding(message)
    }
}
