//! Finds the tokens and the texts in a legend. Its tokens may be drawn at another size.

use crate::check::shape::{Kind, Shape, bounds_of, find};
use crate::check::tokens::{Token, Tokens};
use crate::check::trial::{GRID, Trial, Trials};
use crate::picture::{Point, Rect};
use crate::treasure::TOKENS;

pub(super) struct Layout<'a> {
    /// Where each token's picture is, if it was found.
    pub spots: [Option<Rect>; TOKENS],
    /// The shapes of those pictures.
    pub pictures: Vec<&'a Shape>,
    /// The texts that are no part of a picture.
    pub texts: Vec<&'a Shape>,
    /// Whether other small shapes are left, which could be a token drawn in another way.
    pub has_unknown_pictures: bool,
}

impl<'a> Layout<'a> {
    /// `may_have_strays` says that tokens meant for the grid may have landed in the legend.
    pub fn find(trial: &'a Trial, trials: &Trials, tokens: &Tokens, may_have_strays: bool) -> Self {
        // A legend that strays onto the grid shows as the same shapes for every path.
        let has_scenery_on_grid = trials
            .scenery
            .iter()
            .any(|shape| shape.bounds.center().x <= GRID.max.x);
        let is_scenery =
            |shape: &Shape| find(&trials.scenery, shape, Point::default(), 0).is_some();
        let is_legend = |shape: &&Shape| match shape.bounds.center().x > GRID.max.x {
            true => !may_have_strays || shape.kind == Kind::Text || is_scenery(shape),
            false => has_scenery_on_grid && is_scenery(shape),
        };
        let shapes: Vec<&Shape> = trial.shapes.iter().filter(is_legend).collect();

        let mut matches = Vec::new();
        for (number, token) in tokens
            .all
            .iter()
            .enumerate()
            .filter(|(_, token)| token.is_compact())
        {
            for (start, run) in shapes.windows(token.shapes.len()).enumerate() {
                matches.extend(
                    unlikeness(run, token).map(|score| (score, start..start + run.len(), number)),
                );
            }
        }
        // The best first. Of equals, the longest: one token may start like another.
        matches.sort_by_key(|(score, places, number)| {
            (*score, usize::MAX - places.len(), places.start, *number)
        });

        let mut spots = [None; TOKENS];
        let mut is_picture = vec![false; shapes.len()];
        for is_repeat in [false, true] {
            for (score, places, number) in &matches {
                let is_wanted = if is_repeat {
                    *score == 0
                } else {
                    spots[*number].is_none()
                };
                if is_wanted && !is_picture[places.clone()].contains(&true) {
                    is_picture[places.clone()].fill(true);
                    spots[*number].get_or_insert(bounds_of(shapes[places.clone()].iter().copied()));
                }
            }
        }

        let pick = |wanted: bool| {
            shapes
                .iter()
                .zip(&is_picture)
                .filter(move |&(_, &is)| is == wanted)
                .map(|(&shape, _)| shape)
        };
        let is_small =
            |shape: &Shape| (8.0..150.0).contains(&shape.bounds.longer_side()) && !shape.is_outline;
        Self {
            spots,
            pictures: pick(true).collect(),
            texts: without_shadows(pick(false).filter(|shape| shape.kind == Kind::Text)),
            has_unknown_pictures: pick(false).any(|shape| {
                shape.kind != Kind::Text && is_small(shape) && shape.bounds.center().x > GRID.max.x
            }),
        }
    }

    pub fn found(&self) -> impl Iterator<Item = Rect> {
        self.spots.iter().flatten().copied()
    }

    pub fn missing(&self) -> Option<usize> {
        self.spots.iter().position(Option::is_none)
    }

    pub fn all_spots(&self) -> Option<[Rect; TOKENS]> {
        self.found().collect::<Vec<_>>().try_into().ok()
    }

    pub fn has(&self, shape: &Shape) -> bool {
        self.pictures
            .iter()
            .chain(&self.texts)
            .any(|&own| std::ptr::eq(own, shape))
    }
}

/// A text that is written twice in nearly the same spot counts once.
fn without_shadows<'a>(texts: impl Iterator<Item = &'a Shape>) -> Vec<&'a Shape> {
    let mut kept: Vec<&Shape> = Vec::new();
    for text in texts {
        kept.retain(|earlier| {
            earlier.text != text.text || earlier.start.distance(text.start) > 6.0
        });
        kept.push(text);
    }
    kept
}

/// How unlike a token some shapes are, from 0 (the same, at some size) to 50.
/// `None` if they cannot be that token.
fn unlikeness(run: &[&Shape], token: &Token) -> Option<usize> {
    if !run.iter().zip(&token.shapes).all(|(a, b)| a.kind == b.kind) {
        return None;
    }
    let bounds = bounds_of(run.iter().copied());
    let scale = bounds.min.distance(bounds.max) / token.bounds.min.distance(token.bounds.max);
    if !(0.15..2.0).contains(&scale) {
        return None;
    }
    let mut faults = 0;
    for (drawn, usual) in run.iter().zip(&token.shapes) {
        let expected = bounds.center() + (usual.bounds.center() - token.bounds.center()) * scale;
        let has_size = (drawn.length - usual.length * scale).abs() < 4.0 + 0.15 * drawn.length;
        faults += usize::from(!has_size || drawn.bounds.center().distance(expected) > 5.0);
        faults += usize::from(drawn.color != usual.color || drawn.text != usual.text);
    }
    // A token that is turned or recoloured is still that token, but not one that is both.
    Some((100 * faults).div_ceil(2 * run.len()))
        .filter(|&score| score <= 25 || score <= 50 && has_same_sources(run, token))
}

/// Whether shapes that share a line of the program in the token also do in the run.
fn has_same_sources(run: &[&Shape], token: &Token) -> bool {
    run.len() > 2
        && run
            .windows(2)
            .zip(token.shapes.windows(2))
            .all(|(a, b)| (a[0].source == a[1].source) == (b[0].source == b[1].source))
}
