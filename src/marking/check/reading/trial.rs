//! What was drawn for one case.

use super::form::{Keys, area_of, key};
use super::sighting::Sighting;
use crate::marking::check::assignment::{Assignment, Data, TestCase};
use crate::marking::check::runner::{Crash, Drawing};
use crate::marking::check::{Finding, words};
use crate::picture::{Mark, Picture, Point, Rect, TextSizes};
use std::sync::Arc;

/// Whose a mark is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Role {
    /// The hunt's grid, a background that is random, and what lies in a case's free areas.
    Ignored,
    /// In an assignment file: it is there in every case, and not in the legend.
    Canvas,
    /// The student's, and in the same place whatever the data: a background, or the legend.
    Steady,
    /// The student's, and there because of the data.
    Moving,
}

/// One run of the student's function.
pub(crate) struct Trial {
    pub assignment: Arc<Assignment>,
    pub case: Arc<TestCase>,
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
    pub(super) fn new(
        assignment: &Arc<Assignment>,
        case: &Arc<TestCase>,
        drawing: Drawing,
        text_sizes: &mut TextSizes,
    ) -> Trial {
        let origin = Point::new(-assignment.page.min.x, assignment.page.max.y);
        let mut marks = drawing.picture.marks_from(origin, text_sizes);
        marks.iter_mut().for_each(Mark::trim_spikes);
        let forms: Vec<u64> = marks.iter().map(Mark::form).collect();
        let keys = marks
            .iter()
            .zip(&forms)
            .map(|(mark, &form)| key(form, mark.start()));
        Trial {
            assignment: assignment.clone(),
            case: case.clone(),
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
            message: match self.case.data {
                Data::Path(_) => message.into(),
                Data::Text(number, _) => format!("in case {number}, {}", message.into()),
            },
            source: None,
            cause: None,
            case: self.case.clone(),
            page: self.assignment.page,
            picture: self.picture.clone(),
            is_unfinished: self.crash.is_some(),
            area: None,
            right_area: None,
        }
    }

    pub fn is_canvas(&self, index: usize) -> bool {
        matches!(self.roles[index], Role::Ignored | Role::Canvas)
    }

    /// Whether a mark is a text with some of the words that the case asks for.
    pub fn is_saying(&self, index: usize) -> bool {
        let is_part = |text: &str| {
            let is_in = |phrase: &String| {
                text.contains(phrase) || words::find(phrase, &words::split(text)).is_some()
            };
            self.case.says.iter().any(is_in)
        };
        !self.case.says.is_empty() && self.marks[index].text().is_some_and(is_part)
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

    /// The marks just before and after the first of some, for as long as each `fits`. That gets a
    /// mark, and the box around it and all so far.
    pub(super) fn drawn_with(
        &self,
        marks: &[usize],
        fits: impl Fn(usize, Rect) -> bool,
    ) -> Vec<usize> {
        let mut area = self.area_of(marks);
        let mut is_taken = |&index: &usize| {
            let larger = area.union(self.marks[index].area);
            fits(index, larger).then(|| area = larger).is_some()
        };
        let mut taken: Vec<usize> = (0..marks[0]).rev().take_while(&mut is_taken).collect();
        taken.extend((marks[0] + 1..self.marks.len()).take_while(&mut is_taken));
        taken
    }

    /// The tokens that were drawn for the data, and not for the legend.
    pub fn placed(&self) -> impl Iterator<Item = &Sighting> + Clone {
        self.sightings.iter().filter(|copy| !copy.is_in_legend)
    }

    pub(super) fn own_keys(&self) -> Keys {
        self.own().map(|index| self.keys[index]).collect()
    }
}
