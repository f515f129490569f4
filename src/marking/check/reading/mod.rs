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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::canvas::center_of;
    use crate::marking::check::assignment::{TestCase, hunt::HUNT};
    use crate::marking::check::runner::draw_all;
    use crate::picture::{Font, Point};
    use crate::turtle::Turtle;

    const NAMES: [&str; 5] = ["red", "green", "blue", "yellow", "purple"];

    fn token(turtle: &mut Turtle, number: usize, (x, y): (i32, i32)) {
        turtle.go_to(x, y);
        turtle.dot(100, NAMES[number]);
        turtle.dot(30, "white");
    }

    /// Each token lies 20 pixels too far right, and the legend has one name that is not seen.
    fn draw(turtle: &mut Turtle, case: &TestCase) {
        for (square, number) in case.path().shown_tokens() {
            let (x, y) = center_of(square);
            token(turtle, number, (x + 20, y));
        }
        for (number, y) in [600, 480, 360, 240, 120].into_iter().enumerate() {
            token(turtle, number, (850, y));
            turtle.go_to(920, y - 10);
            turtle.set_pen_color(if number == 4 { "light grey" } else { "black" });
            turtle.write(NAMES[number], Font::new(20));
        }
    }

    #[test]
    fn tokens_the_legend_and_its_names_are_read_as_they_were_drawn() {
        let reading = Reading::new(Trials::new(&HUNT, draw_all(&HUNT, draw, None)));
        let legend = reading.legend.found();
        let heights: Vec<_> = legend
            .map(|(token, one)| (token, one.area.center().y.round()))
            .collect();
        assert_eq!(
            heights,
            [(0, 600.0), (1, 480.0), (2, 360.0), (3, 240.0), (4, 120.0)]
        );
        let legible: Vec<&str> = reading.legible_labels().map(|label| &*label.text).collect();
        assert_eq!(legible, NAMES[..4]);
        assert_eq!(reading.names.text(2).as_deref(), Some("blue"));

        let landings = reading.typical().landings(&reading.tokens, false);
        assert!(landings.len() >= 5);
        for landing in landings {
            let offset = landing.sighting.unwrap().origin - landing.placement.area.center();
            assert!(offset.distance(Point::new(20.0, 0.0)) < 0.5, "{offset:?}");
        }
    }
}
