//! The treasure hunt, as an assignment.

use super::{Assignment, Canvas, Case, Place};
use crate::canvas;
use crate::exercises::treasure_hunt::treasure::{self, Path, Square, Step, TOKENS};
use crate::marking::check::Requirement::{self, PartBPlaces, Says};
use crate::marking::check::runner::Draw;
use crate::picture::{Point, Rect};
use crate::turtle::Turtle;
use std::sync::{Arc, LazyLock};

/// Round this ring, every token follows every token once.
const EVERY_PAIR: &[u8; 25] = b"0010203041121314223243344";

pub(crate) static HUNT: LazyLock<Arc<Assignment>> = LazyLock::new(|| {
    let mut requirements = Requirement::ALL.to_vec();
    requirements.retain(|one| ![PartBPlaces, Says].contains(one));
    Arc::new(Assignment {
        page: Rect::new(-50.0, -50.0, 1100.0, 750.0),
        board: Rect::new(0.0, 0.0, 700.0, 700.0),
        canvas: Canvas::Given(canvas::create_drawing_canvas),
        legend: vec![Rect::new(700.0, -50.0, 1100.0, 750.0)],
        is_ordered: true,
        slack: 2.0,
        token_count: TOKENS,
        main_tokens: (0..TOKENS).collect(),
        requirements,
        parts: ["Five tokens", "Legend and title", "Placing", "Part B"],
        marks: [5.0, 4.0, 7.0, 5.0],
        words: ["square", "grid", "path", "path"],
        square: Some(100.0),
        cases: cases().into_iter().map(Arc::new).collect(),
        sample_size: 12,
        typical: 10,
        ..Assignment::default()
    })
});

/// Makes a function that takes a path's steps into one that takes a case's data.
pub(crate) fn on_path(draw: impl Fn(&mut Turtle, &[Step]) + Send + 'static) -> Draw {
    Box::new(move |turtle, data| draw(turtle, Path::parse(data).expect("a path").steps()))
}

/// The simplest come first, so that they are the ones that a finding shows.
fn cases() -> Vec<Case> {
    let mut cases = Vec::from_iter((0..TOKENS).map(alone));
    // Path 7 has each token once. Path 12 is drawn twice, which shows what is random.
    cases.extend([0, 1, 3, 4, 5, 7, 12, 12, 6].map(fixed));
    cases.extend(treasure::Place::ALL.map(|start| random_from(start, 0)));
    let required = cases.len();
    cases.extend(treasure::Place::ALL.map(|start| random_from(start, 1)));
    cases.extend([8, 9, 10, 11, 13, 12, 99].map(fixed));
    cases.extend((0..TOKENS).map(snake_from));
    (cases[required..].iter_mut()).for_each(|case| case.is_optional = true);
    cases
}

fn case(path: &Path, flags: Option<String>) -> Case {
    let place = |(square, token): (Square, usize)| {
        let (x, y) = canvas::center_of(square);
        let center = Point::new(x.into(), y.into());
        Place::new(token, Rect::around(&[center]).inflate(50.0))
    };
    Case {
        data: path.to_string(),
        flags,
        places: path.shown_tokens().into_iter().map(place).collect(),
        counts: path.counts().to_vec(),
        ..Case::default()
    }
}

fn alone(token: usize) -> Case {
    let path = Path::new(&[Step::Start(treasure::Place::Centre, token)]);
    let flags = (token == 2).then(|| "--fixed 2".to_owned());
    case(&path.expect("a start is a path"), flags)
}

fn fixed(number: u32) -> Case {
    let path = treasure::fixed_path(number, 0).expect("the fixed path exists");
    let seed = if number == 99 { " --seed 0" } else { "" };
    case(&path, Some(format!("--fixed {number}{seed}")))
}

/// The nth seed's path that has this start, and about the usual length. Such paths weigh alike.
fn random_from(start: treasure::Place, nth: usize) -> Case {
    let paths = (0..).map(|seed| (seed, treasure::random_path(seed)));
    let mut usual = paths.filter(|(_, path)| {
        path.squares()[0] == start.square() && (8..=13).contains(&path.steps().len())
    });
    let (seed, path) = usual.nth(nth).expect("seeds never end");
    Case {
        weight: 1.0 / path.steps().len() as f64,
        ..case(&path, Some(format!("--seed {seed}")))
    }
}

/// Between them, the five snakes put every token in every square.
fn snake_from(first: usize) -> Case {
    let digit = |step: usize| usize::from(EVERY_PAIR[step % EVERY_PAIR.len()] - b'0');
    let path = treasure::snake(|step| (first + digit(step)) % TOKENS);
    case(&path, None)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;

    #[test]
    fn every_token_is_tried_in_every_square_and_after_every_token() {
        let (mut placings, mut pairs) = (HashSet::new(), HashSet::new());
        for case in cases() {
            let shown = Path::parse(&case.data).unwrap().shown_tokens();
            pairs.extend(shown.windows(2).map(|two| (two[0].1, two[1].1)));
            placings.extend(shown);
        }
        assert_eq!((placings.len(), pairs.len()), (49 * 5, 5 * 5));
    }
}
