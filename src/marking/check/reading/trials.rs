//! All the runs, and whose each mark is.

use super::form::Keys;
use super::trial::{Role, Trial};
use crate::canvas;
use crate::marking::check::assignment::{Assignment, Purpose, hunt};
use crate::marking::check::runner::{Drawing, Drawings, on_canvas};
use crate::picture::TextSizes;
use std::sync::Arc;

/// All the runs, the simplest first.
pub(crate) struct Trials {
    pub assignment: Arc<Assignment>,
    pub all: Vec<Trial>,
    /// The first case that has no drawing, although it should.
    pub missing: Option<Trial>,
}

impl Trials {
    pub fn new(assignment: &Arc<Assignment>, drawings: Drawings) -> Trials {
        let mut drawings = drawings.0.into_iter();
        let (mut text_sizes, mut step_counts) = (TextSizes::default(), Vec::new());
        let mut trial = |case, drawing| Trial::new(assignment, case, drawing, &mut text_sizes);
        let drawn_by = |draw: fn(&mut crate::turtle::Turtle)| Drawing {
            picture: on_canvas(assignment, draw),
            crash: None,
        };
        let mut trials = Trials {
            assignment: assignment.clone(),
            all: Vec::new(),
            missing: None,
        };
        for case in &assignment.cases {
            if !hunt::is_affordable(case, &step_counts) {
                continue;
            }
            let Some(drawing) = drawings.next() else {
                trials.missing = Some(trial(case, drawn_by(|_| {})));
                break;
            };
            step_counts.push(drawing.picture.step_count());
            trials.all.push(trial(case, drawing));
        }
        if trials.are_enough() {
            match assignment.is_hunt {
                true => trials.find_grid(&trial(
                    &assignment.cases[0],
                    drawn_by(canvas::mark_legend_space),
                )),
                false => super::canvas::find(&mut trials.all),
            }
            trials.set_aside_random_background();
        }
        trials
    }

    /// Whether the cases that the tokens and the legend are learnt from were all tried.
    pub fn are_enough(&self) -> bool {
        self.find(Purpose::LongAgain).is_some()
    }

    /// The first trial with this purpose.
    pub fn find(&self, purpose: Purpose) -> Option<&Trial> {
        self.all.iter().find(|trial| trial.case.purpose == purpose)
    }

    /// Like `find`, for a purpose that every assignment has.
    pub fn get(&self, purpose: Purpose) -> &Trial {
        self.find(purpose).expect("there are enough trials")
    }

    /// The run that the legend is read from.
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
                trial.case.flags.is_none(),
                trial.case.placements.len(),
            )
        });
        trials
    }

    /// A background of stars in random places would otherwise be taken for part of each token.
    fn set_aside_random_background(&mut self) {
        let (long, again) = (
            self.get(Purpose::Long),
            self.get(Purpose::LongAgain).own_keys(),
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
        let is_spread = random.len() >= 5
            && long.area_of(&random).longer_side()
                > self.assignment.board.longer_side() * 4.0 / 7.0;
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
                trial.roles[index] = Role::Ignored;
            }
        }
    }

    /// The hunt's canvas is the library's. Its typical paths have the same counts, and so the
    /// same legend, but no square in common.
    fn find_grid(&mut self, grid: &Trial) {
        let is_typical =
            |trial: &&Trial| matches!(trial.case.purpose, Purpose::Typical | Purpose::LikeTypical);
        let key_sets = self.all.iter().filter(is_typical).map(Trial::own_keys);
        let (grid, steady): (Keys, Keys) = (
            grid.own_keys(),
            key_sets.reduce(|a, b| &a & &b).unwrap_or_default(),
        );
        for trial in &mut self.all {
            for (role, key) in trial.roles.iter_mut().zip(&trial.keys) {
                if grid.contains(key) {
                    *role = Role::Ignored;
                } else if steady.contains(key) {
                    *role = Role::Steady;
                }
            }
        }
    }
}
