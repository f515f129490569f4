//! Pairs each place with the token that was drawn for it.

use super::sighting::Sighting;
use super::tokens::LearntTokens;
use super::trial::Trial;
use crate::marking::check::assignment::ExpectedPlace;

/// One placement, and what was drawn for it.
pub(crate) struct Landing<'a> {
    /// Its number among the case's placements.
    pub step: usize,
    pub placement: &'a ExpectedPlace,
    /// The right token, if it is near the place.
    pub sighting: Option<&'a Sighting>,
}

impl Landing<'_> {
    pub fn is_precise(&self) -> bool {
        self.sighting
            .is_some_and(|copy| copy.is_at(self.placement.area.center()))
    }
}

impl Trial {
    /// The placements of Part A or of Part B whose tokens can be seen at all.
    pub fn landings(&self, tokens: &LearntTokens, is_part_b: bool) -> Vec<Landing<'_>> {
        let is_visible = |token| tokens.get(token).is_some_and(|token| token.ink.is_some());
        let shown = self
            .case
            .shown(is_part_b)
            .filter(|(_, placement)| is_visible(placement.token));
        shown
            .map(|(step, placement)| Landing {
                step,
                placement,
                sighting: self.sighting_in(placement),
            })
            .collect()
    }

    /// The nearest copy of a placement's token that is in its place. Of equals, it is the top one.
    pub fn sighting_in(&self, placement: &ExpectedPlace) -> Option<&Sighting> {
        let distance = |copy: &Sighting| copy.origin.apart(placement.area.center());
        let reach = self.case.reach(placement);
        let near = self
            .placed()
            .filter(|copy| copy.token == placement.token && distance(copy) <= reach);
        near.max_by(|a, b| distance(b).total_cmp(&distance(a)))
    }
}
