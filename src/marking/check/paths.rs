//! The paths that the check tries.

use crate::treasure::{Path, Place, Step, TOKENS, fixed_path, random_path, snake};

/// Very detailed tokens are tried on fewer paths, so as to keep to about this many steps.
const STEP_BUDGET: usize = 2_000_000;
/// Round this ring, every token follows every token once.
const EVERY_PAIR: &[u8; 25] = b"0010203041121314223243344";

/// Why a path is tried.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Purpose {
    /// This token alone, in the centre.
    Alone(usize),
    /// This token alone, in a corner.
    InCorner(usize),
    /// One of each token, well away from the legend.
    Typical,
    /// One of each token too, but in other squares.
    LikeTypical,
    /// Several of each token.
    Long,
    /// The long path a second time, which shows what is random.
    LongAgain,
    /// A path like those that a tutor tries. These give the marks for placing.
    Random,
    /// One more test, which only looks for faults.
    Extra,
}

#[derive(Clone, Debug)]
pub(super) struct TestPath {
    pub purpose: Purpose,
    pub path: Path,
    /// The flags that make a program follow the path, if there are any.
    pub flags: Option<String>,
}

impl TestPath {
    /// Whether to try this path, after others whose pictures hold so many steps each.
    pub fn is_affordable(&self, step_counts: &[usize]) -> bool {
        if !matches!(self.purpose, Purpose::Random | Purpose::Extra) {
            return true;
        }
        // The first pictures have one token on the grid, and five in the legend.
        let most = step_counts.iter().take(TOKENS).max().unwrap_or(&0);
        let cost = most / (1 + TOKENS) * (self.path.steps().len() + TOKENS);
        cost <= STEP_BUDGET / 4 && step_counts.iter().sum::<usize>() + cost <= STEP_BUDGET
    }
}

/// All the paths, those that matter most first.
pub(super) fn test_paths() -> Vec<TestPath> {
    use Purpose::*;
    let mut paths = Vec::new();
    for token in 0..TOKENS {
        paths.push(match token {
            2 => fixed(Alone(2), 2),
            _ => single(Alone(token), Place::Centre, token),
        });
    }
    for token in 0..TOKENS {
        paths.push(match token {
            2 => single(InCorner(2), Place::TopLeft, 2),
            _ => fixed(InCorner(token), token as u32),
        });
    }
    paths.extend([
        fixed(LikeTypical, 5),
        fixed(LikeTypical, 6),
        fixed(Typical, 7),
    ]);
    paths.extend([fixed(Long, 12), fixed(LongAgain, 12)]);
    for nth in 0..2 {
        paths.extend(Place::ALL.map(|start| random_from(start, nth)));
    }
    paths.extend([8, 9, 10, 11, 13, 99].map(|number| fixed(Extra, number)));
    paths.extend((0..TOKENS).map(snake_from));
    paths
}

fn single(purpose: Purpose, place: Place, token: usize) -> TestPath {
    let path = Path::new(&[Step::Start(place, token)]).expect("a start is a path");
    TestPath {
        purpose,
        path,
        flags: None,
    }
}

fn fixed(purpose: Purpose, number: u32) -> TestPath {
    let path = fixed_path(number, 0).expect("the fixed path exists");
    let seed = if number == 99 { " --seed 0" } else { "" };
    TestPath {
        purpose,
        path,
        flags: Some(format!("--fixed {number}{seed}")),
    }
}

/// The nth seed's path that has this start, and about the usual length.
fn random_from(start: Place, nth: usize) -> TestPath {
    let is_usual = |(_, path): &(u64, Path)| {
        path.squares()[0] == start.square() && (8..=13).contains(&path.steps().len())
    };
    let paths = (0..).map(|seed| (seed, random_path(seed)));
    let (seed, path) = paths.filter(is_usual).nth(nth).expect("seeds never end");
    TestPath {
        purpose: Purpose::Random,
        path,
        flags: Some(format!("--seed {seed}")),
    }
}

/// Between them, the five snakes put every token in every square.
fn snake_from(first: usize) -> TestPath {
    let digit = |step: usize| usize::from(EVERY_PAIR[step % EVERY_PAIR.len()] - b'0');
    let path = snake(|step| (first + digit(step)) % TOKENS);
    TestPath {
        purpose: Purpose::Extra,
        path,
        flags: None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;

    #[test]
    fn every_token_is_tried_in_every_square_and_after_every_token() {
        let (mut placings, mut pairs) = (HashSet::new(), HashSet::new());
        for TestPath { path, .. } in test_paths() {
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
