//! What was drawn for each path.

use super::form::{Keys, key};
use super::{ORIGIN, Sighting, area_of};
use crate::check::Finding;
use crate::check::paths::{Purpose, TestPath, test_paths};
use crate::check::runner::{Crash, Drawing, Drawings, on_canvas};
use crate::picture::{Rect, TextSizes};
use crate::treasure::Path;
use crate::{Mark, Picture, canvas};
use std::sync::Arc;

/// Whose a mark is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Role {
    /// The grid, its numbers, "Put your legend here", and a background that is random.
    Canvas,
    /// The student's, and in the same place whichever squares the path lands on: a background,
    /// or the legend.
    Steady,
    /// The student's, and there because of the path.
    Moving,
}

/// One run of the student's function.
pub(crate) struct Trial {
    pub purpose: Purpose,
    pub path: Path,
    flags: Option<String>,
    pub picture: Arc<Picture>,
    pub crash: Option<Crash>,
    pub marks: Vec<Mark>,
    /// For each mark: its form, its form and place, and whose it is.
    pub(super) forms: Vec<u64>,
    pub(super) keys: Vec<u64>,
    pub(super) roles: Vec<Role>,
    /// The tokens that were found in it, in the order in which they were drawn.
    pub sightings: Vec<Sighting>,
}

impl Trial {
    fn new(test: TestPath, drawing: Drawing, text_sizes: &mut TextSizes) -> Trial {
        let mut marks = drawing.picture.marks_from(ORIGIN, text_sizes);
        marks.iter_mut().for_each(Mark::trim_spikes);
        let forms: Vec<u64> = marks.iter().map(Mark::form).collect();
        let keys = marks
            .iter()
            .zip(&forms)
            .map(|(mark, &form)| key(form, mark.start()));
        Trial {
            purpose: test.purpose,
            path: test.path,
            flags: test.flags,
            picture: Arc::new(drawing.picture),
            crash: drawing.crash,
            keys: keys.collect(),
            roles: vec![Role::Moving; marks.len()],
            forms,
            marks,
            sightings: Vec::new(),
        }
    }

    /// A finding that this run shows.
    pub fn finding(&self, message: impl Into<String>) -> Finding {
        Finding {
            message: message.into(),
            source: None,
            cause: None,
            path: self.path.clone(),
            flags: self.flags.clone(),
            picture: self.picture.clone(),
            is_unfinished: self.crash.is_some(),
            area: None,
            right_area: None,
        }
    }

    pub fn is_canvas(&self, index: usize) -> bool {
        self.roles[index] == Role::Canvas
    }

    pub fn is_steady(&self, index: usize) -> bool {
        self.roles[index] == Role::Steady
    }

    /// Whether it has a steady mark like this one, in the same place.
    pub fn has_steady(&self, mark: &Mark) -> bool {
        let key = key(mark.form(), mark.start());
        (0..self.marks.len()).any(|index| self.keys[index] == key && self.is_steady(index))
    }

    /// Some marks, and those drawn in just the same places. What is drawn twice is seen once.
    pub fn with_twins(&self, indices: &[usize]) -> Vec<usize> {
        let mut keys: Vec<u64> = indices.iter().map(|&index| self.keys[index]).collect();
        keys.sort();
        (0..self.marks.len())
            .filter(|&index| keys.binary_search(&self.keys[index]).is_ok())
            .collect()
    }

    /// The marks that are not the canvas's. Here and below, a mark is its place in `marks`.
    pub fn own(&self) -> impl Iterator<Item = usize> {
        (0..self.marks.len()).filter(|&index| !self.is_canvas(index))
    }

    /// The student's marks that are no part of a token.
    pub fn loose(&self) -> Vec<usize> {
        let mut is_loose = vec![true; self.marks.len()];
        for &index in self.sightings.iter().flat_map(|sighting| &sighting.marks) {
            is_loose[index] = false;
        }
        self.own().filter(|&index| is_loose[index]).collect()
    }

    pub fn get(&self, indices: &[usize]) -> impl Iterator<Item = &Mark> + Clone {
        indices.iter().map(|&index| &self.marks[index])
    }

    pub fn area_of(&self, indices: &[usize]) -> Rect {
        area_of(self.get(indices))
    }

    pub(super) fn key_set(&self) -> Keys {
        self.keys.iter().copied().collect()
    }
}

/// All the runs, the simplest first.
pub(crate) struct Trials {
    pub all: Vec<Trial>,
    /// The first path that has no drawing, although it should.
    pub missing: Option<Trial>,
}

impl Trials {
    pub fn new(drawings: Drawings) -> Trials {
        let mut drawings = drawings.0.into_iter();
        let mut trials = Trials {
            all: Vec::new(),
            missing: None,
        };
        let (mut text_sizes, mut step_counts) = (TextSizes::default(), Vec::new());
        for test in test_paths() {
            if !test.is_affordable(&step_counts) {
                continue;
            }
            let Some(drawing) = drawings.next() else {
                let drawing = Drawing {
                    picture: on_canvas(|_| {}),
                    crash: None,
                };
                trials.missing = Some(Trial::new(test, drawing, &mut text_sizes));
                break;
            };
            step_counts.push(drawing.picture.step_count());
            trials.all.push(Trial::new(test, drawing, &mut text_sizes));
        }
        trials.give_roles(&mut text_sizes);
        if trials.are_enough() {
            trials.set_aside_random_background();
        }
        trials
    }

    /// Whether the paths that the tokens and the legend are learnt from were all tried.
    pub fn are_enough(&self) -> bool {
        self.all
            .iter()
            .any(|trial| trial.purpose == Purpose::LongAgain)
    }

    /// The first trial with this purpose.
    pub fn get(&self, purpose: Purpose) -> &Trial {
        let trial = self.all.iter().find(|trial| trial.purpose == purpose);
        trial.expect("there are enough trials")
    }

    /// The run with one of each token, which the legend is read from.
    pub fn typical(&self) -> &Trial {
        self.get(Purpose::Typical)
    }

    /// The runs that did not crash, or all if each of them did. The clearest come first.
    pub fn finished(&self) -> impl Iterator<Item = &Trial> {
        let all_crashed = self.all.iter().all(|trial| trial.crash.is_some());
        let trials = self.clearest_first().into_iter();
        trials.filter(move |trial| all_crashed || trial.crash.is_none())
    }

    /// All the runs, those that show a student a fault best first: finished, short, and with flags.
    pub fn clearest_first(&self) -> Vec<&Trial> {
        let mut trials: Vec<&Trial> = self.all.iter().collect();
        trials.sort_by_key(|trial| {
            (
                trial.crash.is_some(),
                trial.flags.is_none(),
                trial.path.steps().len(),
            )
        });
        trials
    }

    /// A background of stars in random places would otherwise be taken for part of each token.
    fn set_aside_random_background(&mut self) {
        let (long, again) = (
            self.get(Purpose::Long),
            self.get(Purpose::LongAgain).key_set(),
        );
        let is_random = |index: usize| !again.contains(&long.keys[index]);
        let early: Vec<usize> = long
            .own()
            .take_while(|&index| long.is_steady(index) || is_random(index))
            .collect();
        let random: Vec<usize> = early
            .iter()
            .copied()
            .filter(|&index| is_random(index))
            .collect();
        let is_spread = random.len() >= 5 && long.area_of(&random).longer_side() > 400.0;
        let is_steady: Vec<bool> = early.iter().map(|&index| long.is_steady(index)).collect();
        // If the tokens were all random too, no mark would be left.
        if !is_spread || early.len() == long.own().count() {
            return;
        }
        for trial in &mut self.all {
            let own: Vec<usize> = trial.own().collect();
            for (index, _) in own
                .into_iter()
                .zip(&is_steady)
                .filter(|(_, is_steady)| !**is_steady)
            {
                trial.roles[index] = Role::Canvas;
            }
        }
    }

    fn give_roles(&mut self, text_sizes: &mut TextSizes) {
        let canvas = on_canvas(canvas::mark_legend_space).marks_from(ORIGIN, text_sizes);
        let canvas: Keys = canvas
            .iter()
            .map(|mark| key(mark.form(), mark.start()))
            .collect();
        // These paths have the same counts, and so the same legend, but no square in common.
        let is_typical =
            |trial: &&Trial| matches!(trial.purpose, Purpose::Typical | Purpose::LikeTypical);
        let key_sets = self.all.iter().filter(is_typical).map(Trial::key_set);
        let steady = key_sets.reduce(|a, b| &a & &b).unwrap_or_default();
        for trial in &mut self.all {
            for (role, key) in trial.roles.iter_mut().zip(&trial.keys) {
                if canvas.contains(key) {
                    *role = Role::Canvas;
                } else if steady.contains(key) {
                    *role = Role::Steady;
                }
            }
        }
    }
}
