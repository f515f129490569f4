//! The first few cases, which give each token's usual drawing, and what is the same in every case.

use super::assignment::{Assignment, Place};
use super::scene::{Drawn, Scene};
use crate::marking::compare::{Patch, Region};
use crate::marking::image::UNSEEN;
use crate::picture::{Color, Mark, Point, Rect, area_of};
use std::collections::HashSet;

/// A token that is always out by up to this fraction of its place is in it, and sticks out.
const NEARLY_IN_PLACE: f64 = 0.1;
/// A legend that misses its space by up to so many pixels is still the legend.
const NEAR_LEGEND: f64 = 48.0;
/// A program may draw a token very often, and this many in a case are enough to find the usual one.
const MAX_CANDIDATES: usize = 100;

pub(super) struct Sample {
    pub scenes: Vec<Scene>,
    /// By the tokens' numbers. It is `None` for a token that draws nothing.
    pub usual: Vec<Option<Usual>>,
    steady: HashSet<u64>,
}

/// The drawing of a token that comes most often.
pub(super) struct Usual {
    pub marks: Vec<Mark>,
    pub bounds: Rect,
    pub fingerprint: u64,
    /// The place that it was drawn for, moved onto it if it is not there.
    pub frame: Place,
    /// The index of the scene that it is from.
    pub scene: usize,
    /// The colour that lies behind it, and what can be seen of it on that.
    pub backdrop: Color,
    pub ink: Patch,
}

/// A drawing in a scene, with the place that it is likely to be for, and how far it is from that.
type Candidate<'a> = (usize, &'a Drawn, &'a Place, Point);

impl Sample {
    pub fn new(assignment: &Assignment, scenes: Vec<Scene>) -> Sample {
        let finished = scenes.iter().filter(|scene| scene.run.crash.is_none());
        let keys = |it: &Scene| HashSet::from_iter(it.get(&it.unmarked).into_iter().map(Mark::key));
        let steady = finished.map(keys).reduce(|all, own| &all & &own);

        let alike = Vec::from_iter((0..assignment.token_count).map(|it| commonest(&scenes, it)));
        let fits = |one: &Candidate| one.3.max_norm() <= assignment.slack;
        let is_any_in_place = alike.iter().flatten().any(fits);
        let usual = alike.iter().map(|all| {
            let best = all.iter().min_by_key(|one| one.3.max_norm() as u64)?;
            let is_near = best.3.max_norm() <= NEARLY_IN_PLACE * best.2.area.shorter_side();
            let is_always_so = all.iter().all(|one| one.3.apart(best.3) < 0.1);
            let is_in_place = fits(best) || is_near && is_always_so && is_any_in_place;
            Some(Usual::new(&scenes[best.0], best, is_in_place))
        });
        let mut sample = Sample {
            usual: usual.collect(),
            scenes: Vec::new(),
            steady: steady.unwrap_or_default(),
        };
        sample.scenes = scenes.into_iter().map(|it| sample.corrected(it)).collect();
        sample
    }

    /// A drawing that cannot be seen is not there, and one that is exactly another token is that one.
    pub fn corrected(&self, mut scene: Scene) -> Scene {
        scene.tokens.retain_mut(|drawn| {
            let mut tokens = [drawn.token].into_iter().chain(0..self.usual.len());
            let is_it = |usual: &Usual| usual.fingerprint == drawn.fingerprint;
            let token = tokens.find(|&token| self.usual(token).is_some_and(is_it));
            drawn.token = token.unwrap_or(drawn.token);
            let mut marks = drawn.marks.iter().map(|&index| &scene.marks[index]);
            (self.usual(drawn.token)).is_some_and(|it| marks.any(|mark| mark.shows_on(it.backdrop)))
        });
        scene
    }

    /// The usual drawing of a token, if it can be seen.
    pub fn usual(&self, token: usize) -> Option<&Usual> {
        self.usual[token].as_ref().filter(|it| it.ink.size > 0.0)
    }

    /// The usual drawing of the token that a corrected scene has.
    pub fn usual_of(&self, drawn: &Drawn) -> &Usual {
        self.usual(drawn.token).expect("it can be seen")
    }

    /// The scene whose legend and title are judged.
    pub fn typical(&self) -> &Scene {
        &self.scenes[self.scenes[0].assignment.typical.min(self.scenes.len() - 1)]
    }

    /// Whether an unmarked mark is the same in every case of the sample.
    pub fn is_steady(&self, mark: &Mark) -> bool {
        self.steady.contains(&mark.key())
    }
}

/// Whether a drawing is in or near the legend's space, and about there in most of the scenes.
pub(super) fn stays_by_legend(drawn: &Drawn, scenes: &[Scene]) -> bool {
    let here = Rect::around(&[drawn.bounds.center()]).inflate(10.0);
    let is_it = |it: &Drawn| it.token == drawn.token && here.contains(it.bounds.center());
    let with_it = scenes.iter().filter(|it| it.tokens.iter().any(is_it));
    let is_near = (scenes[0].assignment).reaches_legend(drawn.bounds.inflate(NEAR_LEGEND));
    is_near && 2 * with_it.count() > scenes.len()
}

/// A token's drawings of the commonest look. Those that are in the legend, may be covered or are
/// turned count only if there are no better ones.
fn commonest(scenes: &[Scene], token: usize) -> Vec<Candidate<'_>> {
    let mut all: Vec<([bool; 3], Candidate)> = Vec::new();
    for (index, scene) in scenes.iter().enumerate() {
        let (assignment, places, mut nth) = (&scene.assignment, &scene.case.places, 0);
        let own = || places.iter().filter(|place| place.token == token);
        let elsewhere = assignment.places().find(|place| place.token == token);
        let drawings = scene.tokens.iter().filter(|drawn| drawn.token == token);
        for drawn in drawings.take(MAX_CANDIDATES) {
            let area = area_of(scene.get(&drawn.marks));
            let fitting =
                own().rfind(|it| area.offset_from(it.area).max_norm() <= assignment.slack);
            let is_in_legend = fitting.is_none()
                && (assignment.is_in_legend(area) || stays_by_legend(drawn, scenes));
            let place = fitting.or(own().nth(nth)).or(elsewhere);
            let place = place.expect("every token has a place");
            let mut later = places.iter().skip_while(|&other| other != place).skip(1);
            let is_covered = later.any(|later| later.overlaps(place.area));
            let candidate = (index, drawn, place, area.offset_from(place.area));
            all.push(([is_in_legend, is_covered, place.turn != 0], candidate));
            nth += usize::from(!is_in_legend);
        }
    }
    let least = all.iter().map(|(drawbacks, _)| *drawbacks).min();
    all.retain(|(drawbacks, _)| Some(*drawbacks) == least);
    let prints = Vec::from_iter(all.iter().map(|(_, one)| one.1.fingerprint));
    let rarity = |print: &&u64| prints.iter().filter(|other| other != print).count();
    all.retain(|(_, one)| Some(&one.1.fingerprint) == prints.iter().min_by_key(rarity));
    all.into_iter().map(|(_, candidate)| candidate).collect()
}

impl Usual {
    fn new(scene: &Scene, &(index, drawn, place, offset): &Candidate, is_in_place: bool) -> Usual {
        let (marks, mut frame) = (scene.get(&drawn.marks), place.clone());
        let area = area_of(marks.clone());
        if !is_in_place {
            let Point { x, y } = area.center() - frame.area.center();
            let [across, upright] = [offset.x != 0.0, offset.y != 0.0].map(f64::from);
            frame.area = frame.area.translate(Point::new(x * across, y * upright));
        }
        let mut behind = scene.near(area, []);
        behind.retain(|&index| index < drawn.marks[0]);
        let backdrop = scene.region(area, 0.25).main_color(&scene.get(&behind));
        Usual {
            ink: Region::new(area, 1.0, backdrop).ink(&[], &marks, &[], UNSEEN),
            marks: marks.into_iter().cloned().collect(),
            bounds: drawn.bounds,
            fingerprint: drawn.fingerprint,
            frame,
            scene: index,
            backdrop,
        }
    }

    /// How it is turned in a place, as the direction that east becomes, and how it is scaled.
    pub fn pose_in(&self, place: &Place) -> (Point, f64) {
        let scale = place.area.longer_side() / self.frame.area.longer_side();
        let turn = f64::from(place.turn - self.frame.turn);
        (Point::towards(turn), scale)
    }

    pub fn bounds_in(&self, place: &Place) -> Rect {
        let ((east, scale), from) = (self.pose_in(place), self.frame.area.center());
        let posed = |corner: Point| place.area.center() + (corner - from).turned(east) * scale;
        Rect::around(&[posed(self.bounds.min), posed(self.bounds.max)])
    }

    /// The place that another drawing of the token would be right in, at the size that it has.
    pub fn frame_of(&self, drawn: &Drawn) -> Rect {
        let scale = drawn.bounds.longer_side() / self.bounds.longer_side().max(1.0);
        let offset = (self.frame.area.center() - self.bounds.center()) * scale;
        let size = self.frame.area.size() * scale;
        Rect::centered(drawn.bounds.center() + offset, size)
    }
}
