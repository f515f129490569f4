//! Pairs each place of a case with a drawn token, by number and position.
//!
//! A case is one input to the student's function, and a place is where it should draw a token.
//! A token's usual drawing is the one that the student's function makes of it most often.

use super::assignment::{Part, Place};
use super::sample::{Sample, stays_by_legend};
use super::scene::{Drawn, Scene};
use crate::picture::{Point, Rect};

#[derive(Default)]
pub(super) struct Pairing<'a> {
    /// What is drawn for each place, and how far out. It may be another token.
    pub places: Vec<Option<(&'a Drawn, Point)>>,
    /// The legend's drawing of each token, by their numbers.
    pub legend: Vec<Option<&'a Drawn>>,
    /// All that are not in the legend, in the order of drawing.
    pub on_board: Vec<&'a Drawn>,
    /// Those on the board that have no place.
    pub spare: Vec<&'a Drawn>,
}

/// Whether a token that is so far out is in its place, if not precisely.
pub(super) fn is_near(place: &Place, offset: Point) -> bool {
    offset.max_norm() <= place.area.shorter_side() / 4.0
}

impl<'a> Pairing<'a> {
    pub fn new(scene: &'a Scene, sample: &Sample) -> Self {
        let (assignment, places) = (&scene.assignment, &scene.case.places);
        let bounds = |it: &Place| (sample.usual(it.token)).map_or(it.area, |own| own.bounds_in(it));
        let expected: Vec<Rect> = places.iter().map(bounds).collect();
        let offset = |drawn: &Drawn, at: usize| {
            // A drawing that differs from the usual one is in its place if it lies within it.
            let is_usual = sample.usual_of(drawn).fingerprint == drawn.fingerprint;
            if !is_usual && places[at].area.contains_rect(drawn.bounds) {
                return Point::default();
            }
            drawn.bounds.offset_from(expected[at])
        };
        let mut pairs = vec![None; places.len()];

        // First, each drawing goes to the place that it is in. A later one replaces an earlier.
        let (mut steady, mut rest): (Vec<&Drawn>, _) = (Vec::new(), Vec::new());
        for drawn in &scene.tokens {
            let own = (0..places.len()).filter(|&at| places[at].token == drawn.token);
            let precise = own.filter(|&at| offset(drawn, at).max_norm() <= assignment.slack + 1e-6);
            // A covered card's strip lies in several places, but shares its edges with only one.
            match (precise.rev()).min_by_key(|&at| drawn.bounds.edge_gap(expected[at]) as u64) {
                Some(at) => pairs[at] = Some((drawn, offset(drawn, at))),
                None if stays_by_legend(drawn, &sample.scenes) => steady.push(drawn),
                None => rest.push(drawn),
            }
        }

        // Then each empty place takes its own token nearby, another token there, or its own anywhere.
        // If the drawings that are left have the numbers of the empty places, in their order, they
        // are only misplaced. The second round then pairs no place with another token.
        let empty = (0..places.len()).filter(|&at| pairs[at].is_none());
        let is_in_order = (empty.map(|at| places[at].token)).eq(rest.iter().map(|it| it.token));
        for (is_own, must_be_near) in [(true, true), (is_in_order, true), (true, false)] {
            for (at, place) in places.iter().enumerate() {
                // Part B leaves such a place empty, so a token far away was not meant for it.
                let may_be_empty = place.part == Part::NotB;
                if pairs[at].is_none() && (must_be_near || !may_be_empty) {
                    let found = rest.iter().position(|drawn| {
                        (drawn.token == place.token) == is_own
                            && (!must_be_near || is_near(place, offset(drawn, at)))
                    });
                    let drawn = found.map(|index| rest.remove(index));
                    pairs[at] = drawn.map(|drawn| (drawn, offset(drawn, at)));
                }
            }
        }

        // A legend may also move from case to case.
        let is_shown = |token| steady.iter().any(|it| it.token == token);
        let is_moving = |it: &&Drawn| !is_shown(it.token) && assignment.is_in_legend(it.bounds);
        let (moving, spare): (Vec<_>, _) = rest.into_iter().partition(is_moving);
        let in_legend = [moving, steady].concat();
        let mut legend: Vec<Option<&Drawn>> = vec![None; assignment.token_count];
        for &drawn in &in_legend {
            // The first counts, unless it is drawn over.
            let first = legend[drawn.token].filter(|it| !it.bounds.overlaps(drawn.bounds));
            legend[drawn.token] = first.or(Some(drawn));
        }
        let is_on_board = |drawn: &&Drawn| in_legend.iter().all(|other| other.span != drawn.span);
        Pairing {
            places: pairs,
            legend,
            on_board: scene.tokens.iter().filter(is_on_board).collect(),
            spare,
        }
    }

    /// The parts of a place's token that need not show: later places that are drawn, and free
    /// areas. They are as far out of place as the token is.
    pub fn covers_of(&self, at: usize, scene: &Scene) -> Vec<Rect> {
        let (places, mut covers) = (&scene.case.places, scene.case.free.clone());
        let later = (at + 1..places.len()).filter(|&later| self.places[later].is_some());
        covers.extend(later.map(|later| places[later].area));
        covers.retain(|&area| places[at].overlaps(area));
        let offset = self.places[at].map_or(Point::default(), |(_, offset)| offset);
        covers.iter().map(|area| area.translate(offset)).collect()
    }
}
