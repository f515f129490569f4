//! The treasure hunt, as an assignment.

use super::{Assignment, Data, ExpectedPlace, Purpose, TestCase};
use crate::canvas;
use crate::exercises::treasure_hunt::treasure::{
    Path, Place, Square, Step, TOKENS, fixed_path, random_path, snake,
};
use crate::marking::check::Requirement;
use crate::picture::{Point, Rect};
use std::sync::{Arc, LazyLock};

/// Very detailed tokens are tried on fewer paths, so as to keep to about this many steps.
const STEP_BUDGET: usize = 2_000_000;
/// Round this ring, every token follows every token once.
const EVERY_PAIR: &[u8; 25] = b"0010203041121314223243344";

pub(crate) static HUNT: LazyLock<Arc<Assignment>> = LazyLock::new(|| {
    Arc::new(Assignment {
        name: "The treasure hunt".to_owned(),
        page: Rect::new(-50.0, -50.0, 1100.0, 750.0),
        board: Rect::new(0.0, 0.0, 700.0, 700.0),
        legend: Rect::new(700.0, -50.0, 1100.0, 750.0),
        token_count: TOKENS,
        main_tokens: (0..TOKENS).collect(),
        has_turns: false,
        requirements: Requirement::ALL.to_vec(),
        marks: [5.0, 4.0, 7.0, 5.0],
        for_a_person: Vec::new(),
        cases: cases().into_iter().map(Arc::new).collect(),
        is_hunt: true,
    })
});

/// The middle of a square.
pub(crate) fn center(square: Square) -> Point {
    let (x, y) = canvas::center_of(square);
    Point::new(x.into(), y.into())
}

/// Whether to try a case, after others whose pictures hold so many steps each. Only the hunt has
/// cases to spare.
pub(crate) fn is_affordable(case: &TestCase, step_counts: &[usize]) -> bool {
    let (Data::Path(path), Purpose::Usual | Purpose::Extra) = (&case.data, case.purpose) else {
        return true;
    };
    // The first pictures have one token on the grid, and five in the legend.
    let most = step_counts.iter().take(TOKENS).max().unwrap_or(&0);
    let cost = most / (1 + TOKENS) * (path.steps().len() + TOKENS);
    cost <= STEP_BUDGET / 4 && step_counts.iter().sum::<usize>() + cost <= STEP_BUDGET
}

/// How much a case weighs in the marks for placing, among those that were `tried`. The five starts
/// weigh alike. Where the tokens were too detailed for the random paths, the others stand in.
pub(crate) fn weight(case: &TestCase, tried: &[&TestCase]) -> f64 {
    let mut peers = tried.to_vec();
    peers.retain(|other| other.placements[0].area == case.placements[0].area);
    match peers
        .iter()
        .filter(|other| other.purpose == Purpose::Usual)
        .count()
    {
        0 => 1.0 / peers.len() as f64,
        usual => f64::from(case.purpose == Purpose::Usual) / usual as f64,
    }
}

/// Those that matter most come first.
fn cases() -> Vec<TestCase> {
    use Purpose::*;
    let mut cases = Vec::new();
    for token in 0..TOKENS {
        cases.push(match token {
            2 => fixed(Alone(2), 2),
            _ => single(Alone(token), Place::Centre, token),
        });
    }
    for token in 0..TOKENS {
        cases.push(match token {
            2 => single(Elsewhere(2), Place::TopLeft, 2),
            _ => fixed(Elsewhere(token), token as u32),
        });
    }
    cases.extend([
        fixed(LikeTypical, 5),
        fixed(LikeTypical, 6),
        fixed(Typical, 7),
    ]);
    cases.extend([fixed(Long, 12), fixed(LongAgain, 12)]);
    for nth in 0..2 {
        cases.extend(Place::ALL.map(|start| random_from(start, nth)));
    }
    cases.extend([8, 9, 10, 11, 13, 99].map(|number| fixed(Extra, number)));
    cases.extend((0..TOKENS).map(snake_from));
    cases
}

fn case(purpose: Purpose, path: Path, flags: Option<String>) -> TestCase {
    let placement = |(square, token)| ExpectedPlace {
        token,
        area: Rect::centered(center(square), Point::new(100.0, 100.0)),
        turn: 0,
        is_part_b: false,
    };
    TestCase {
        placements: path.shown_tokens().into_iter().map(placement).collect(),
        counts: path.counts().to_vec(),
        data: Data::Path(path),
        flags,
        purpose,
        ..TestCase::default()
    }
}

fn single(purpose: Purpose, place: Place, token: usize) -> TestCase {
    let path = Path::new(&[Step::Start(place, token)]).expect("a start is a path");
    case(purpose, path, None)
}

fn fixed(purpose: Purpose, number: u32) -> TestCase {
    let path = fixed_path(number, 0).expect("the fixed path exists");
    let seed = if number == 99 { " --seed 0" } else { "" };
    case(purpose, path, Some(format!("--fixed {number}{seed}")))
}

/// The nth seed's path that has this start, and about the usual length.
fn random_from(start: Place, nth: usize) -> TestCase {
    let is_usual = |(_, path): &(u64, Path)| {
        path.squares()[0] == start.square() && (8..=13).contains(&path.steps().len())
    };
    let paths = (0..).map(|seed| (seed, random_path(seed)));
    let (seed, path) = paths.filter(is_usual).nth(nth).expect("seeds never end");
    case(Purpose::Usual, path, Some(format!("--seed {seed}")))
}

/// Between them, the five snakes put every token in every square.
fn snake_from(first: usize) -> TestCase {
    let digit = |step: usize| usize::from(EVERY_PAIR[step % EVERY_PAIR.len()] - b'0');
    let path = snake(|step| (first + digit(step)) % TOKENS);
    case(Purpose::Extra, path, None)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;

    #[test]
    fn every_token_is_tried_in_every_square_and_after_every_token() {
        let (mut placings, mut pairs) = (HashSet::new(), HashSet::new());
        for path in cases().iter().map(TestCase::path) {
            placings.extend(path.shown_tokens());
            pairs.extend(
                path.steps()
                    .windows(2)
                    .map(|two| (two[0].token(), two[1].token())),
            );
            assert_eq!(path.shown_tokens().len(), path.steps().len(), "{path}");
        }
        assert_eq!((placings.len(), pairs.len()), (49 * 5, 5 * 5));
    }
}
