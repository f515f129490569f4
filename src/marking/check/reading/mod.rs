//! Finds the tokens and the legend in the pictures. Nothing is judged here.
//!
//! All places are in the turtle's coordinates, in which one unit is one pixel.

mod canvas;
mod copies;
mod expected;
mod form;
mod labels;
mod landings;
mod learning;
mod legend;
mod names;
mod numbers;
mod portrait;
mod search;
mod sighting;
mod tokens;
mod trial;
mod trials;
mod visibility;

pub(super) use form::{area_of, fingerprint};
pub(super) use labels::Label;
pub(super) use landings::Landing;
pub(super) use legend::LegendPicture;
pub(super) use numbers::{Series, Wanted, WrittenNumber, WrittenNumbers};
#[cfg(feature = "teacher")]
pub(crate) use portrait::thumbnail;
pub(super) use portrait::{Portrait, without_outlines};
pub(super) use sighting::{Fit, Sighting};
pub(super) use tokens::LearntToken;
pub(super) use trial::Trial;
pub(super) use trials::Trials;

use super::assignment::{Assignment, Purpose};
use super::words;
use legend::ShownLegend;
use names::Names;
use std::sync::Arc;
use tokens::LearntTokens;
use visibility::Visibility;

/// All that is read from the pictures.
pub(super) struct Reading {
    pub assignment: Arc<Assignment>,
    pub trials: Trials,
    pub tokens: LearntTokens,
    pub legend: ShownLegend,
    /// The labels of the typical case, whether or not they can be read.
    pub labels: Vec<Label>,
    pub names: Names,
    pub visibility: Visibility,
}

impl Reading {
    pub fn new(mut trials: Trials) -> Reading {
        let tokens = learning::learn(&trials);
        search::find_tokens(&mut trials, &tokens);
        let (typical, visibility) = (trials.typical(), Visibility::default());
        let legend = ShownLegend::find(typical, &tokens);
        let [labels, other_labels] = [typical, trials.get(Purpose::Long)]
            .map(|trial| labels::of(trial, typical, &legend, &visibility));
        Reading {
            assignment: trials.assignment.clone(),
            names: Names::find(typical, &labels, &other_labels, &legend.rooms()),
            trials,
            tokens,
            legend,
            labels,
            visibility,
        }
    }

    pub fn typical(&self) -> &Trial {
        self.trials.typical()
    }

    pub fn labels_of(&self, trial: &Trial) -> Vec<Label> {
        labels::of(trial, self.typical(), &self.legend, &self.visibility)
    }

    pub fn legible_labels(&self) -> impl Iterator<Item = &Label> {
        self.labels.iter().filter(|label| label.is_legible)
    }

    /// Words are enough only in the hunt. Elsewhere they may be the starter's.
    pub fn has_legend(&self) -> bool {
        self.legend.found().next().is_some()
            || self.assignment.is_hunt && self.legible_labels().next().is_some()
    }

    /// "token 3", or "pictures 0, 2 and 3".
    pub fn name(&self, tokens: &[usize]) -> String {
        words::listed(self.assignment.terms().token, tokens)
    }
}
