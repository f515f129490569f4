//! The paths that the check tries, and what was drawn for each.

use super::Finding;
use super::shape::{Shape, TextBounds, missing_from, shapes_of};
use crate::picture::{Point, Rect, Source};
use crate::treasure::{Path, Place, Square, Step, TOKENS, fixed_path, random_path, snake};
use crate::{Direction, Picture, canvas};
use std::sync::Arc;

const SEEDS: std::ops::Range<u64> = 1..9;

pub(super) const GRID: Rect = Rect::new(0.0, 0.0, 700.0, 700.0);

/// The middle of a square.
pub(super) fn center(square: Square) -> Point {
    let (x, y) = canvas::center_of(square);
    Point::new(x.into(), y.into())
}

pub(super) fn area_of(square: Square) -> Rect {
    square_around(center(square))
}

pub(super) fn square_around(center: Point) -> Rect {
    Rect::around(&[center]).grown(50.0)
}

/// The paths to try, each with the flags that give it, if any do. First come three probes for
/// each token: alone in the middle, alone in a corner, and twice. The rest go from simple to hard.
pub(super) fn paths() -> Vec<(Path, Option<String>)> {
    let mut paths = Vec::new();
    for token in 0..TOKENS {
        let middle = Step::Start(Place::Centre, token);
        for steps in [
            &[middle][..],
            &[Step::Start(Place::TopLeft, token)],
            &[middle, Step::Move(Direction::East, 1, token)],
        ] {
            paths.push((Path::new(steps).expect("a probe is a valid path"), None));
        }
    }
    for number in (0..=13).chain([99]) {
        let flags = if number == 99 {
            "--fixed 99 --seed 0".to_owned()
        } else {
            format!("--fixed {number}")
        };
        paths.push((
            fixed_path(number, 0).expect("the fixed path exists"),
            Some(flags),
        ));
    }
    paths.extend(SEEDS.map(|seed| (random_path(seed), Some(format!("--seed {seed}")))));
    paths.extend((0..TOKENS).map(|first| (snake(|step| (first + step) % TOKENS), None)));
    paths
}

/// One run of the student's function.
pub(super) struct Trial {
    pub path: Path,
    flags: Option<String>,
    pub picture: Arc<Picture>,
    pub shapes: Vec<Shape>,
}

impl Trial {
    pub fn new(
        path: Path,
        flags: Option<String>,
        picture: Picture,
        text_bounds: &mut TextBounds,
    ) -> Self {
        Self {
            shapes: shapes_of(&picture, text_bounds),
            ..Self::without_shapes(path, flags, picture)
        }
    }

    pub fn without_shapes(path: Path, flags: Option<String>, picture: Picture) -> Self {
        Self {
            path,
            flags,
            picture: Arc::new(picture),
            shapes: Vec::new(),
        }
    }

    /// The line of the program that drew one of this run's shapes.
    pub fn source_of(&self, shape: &Shape) -> Option<&Source> {
        self.picture.sources.get(usize::from(shape.source))
    }

    /// A finding that this run shows.
    pub fn finding(&self, message: String) -> Finding {
        Finding {
            message,
            source: None,
            path: self.path.clone(),
            flags: self.flags.clone(),
            picture: self.picture.clone(),
            area: None,
        }
    }

    pub fn finding_in(&self, area: Rect, message: String) -> Finding {
        Finding {
            area: Some(area),
            ..self.finding(message)
        }
    }

    /// A finding about one of this run's shapes.
    pub fn finding_at(&self, shape: &Shape, message: String) -> Finding {
        Finding {
            source: self.source_of(shape).cloned(),
            ..self.finding_in(shape.bounds, message)
        }
    }
}

pub(super) struct Trials {
    all: Vec<Trial>,
    /// The shapes of `alone(0)` that are drawn whatever the path: a background, and most of the legend.
    pub scenery: Vec<Shape>,
}

impl Trials {
    pub fn new(all: Vec<Trial>) -> Self {
        let mut trials = Self {
            all,
            scenery: Vec::new(),
        };
        let mut scenery = trials.alone(0).shapes.clone();
        for other in [trials.in_corner(1), trials.fixed(4)] {
            let varying: Vec<usize> = missing_from(&other.shapes, &scenery)
                .map(|shape| shape.steps.start)
                .collect();
            scenery.retain(|shape| !varying.contains(&shape.steps.start));
        }
        trials.scenery = scenery;
        trials
    }

    pub fn alone(&self, token: usize) -> &Trial {
        &self.all[3 * token]
    }

    pub fn in_corner(&self, token: usize) -> &Trial {
        &self.all[3 * token + 1]
    }

    pub fn twice(&self, token: usize) -> &Trial {
        &self.all[3 * token + 2]
    }

    pub fn fixed(&self, number: usize) -> &Trial {
        &self.all[3 * TOKENS + number]
    }

    /// A run with one of each token, well away from the legend.
    pub fn typical(&self) -> &Trial {
        self.fixed(7)
    }

    /// All runs but the probes, simplest first.
    pub fn tests(&self) -> &[Trial] {
        &self.all[3 * TOKENS..]
    }
}
