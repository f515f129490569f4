//! Random and fixed paths.

use super::path::Path;
use super::step::{Place, SQUARES_A_SIDE, Square, Step, TOKENS};
use crate::support::direction::Direction;
use crate::support::error::Error;
use crate::support::rng::SeededRng;

const MAX_RANDOM_MOVES: usize = 19;

/// A random path of up to 20 tokens that never lands twice on a square.
/// A seed gives the same path on every machine and in every release.
///
/// ```
/// use turtle_trails::treasure::random_path;
///
/// assert_eq!(random_path(7), random_path(7));
/// assert_ne!(random_path(7), random_path(8));
/// ```
pub fn random_path(seed: u64) -> Path {
    // People keep seeds, so the order of these random numbers must never change.
    let mut rng = SeededRng::new(seed);
    let place = rng.pick(&Place::ALL);
    let mut steps = vec![Step::Start(place, rng.below(TOKENS))];
    let mut visited = vec![place.square()];
    for _ in 0..rng.below(MAX_RANDOM_MOVES + 1) {
        let moves = open_moves(&visited);
        if moves.is_empty() {
            break;
        }
        let (direction, squares, landing) = rng.pick(&moves);
        steps.push(Step::Move(direction, squares, rng.below(TOKENS)));
        visited.push(landing);
    }
    Path::new(&steps).expect("every open move stays on the grid")
}

/// The moves from the last of these squares to one that is not among them.
fn open_moves(visited: &[Square]) -> Vec<(Direction, i32, Square)> {
    let here = visited[visited.len() - 1];
    let mut moves = Vec::new();
    for direction in Direction::ALL {
        for squares in 1..SQUARES_A_SIDE {
            if let Some(landing) = here.moved(direction, squares)
                && !visited.contains(&landing)
            {
                moves.push((direction, squares, landing));
            }
        }
    }
    moves
}

/// One of the template's fixed paths: 0 to 13, or 99.
///
/// Path 99 snakes through all 49 squares. `seed` picks its tokens, and does not
/// matter for the others.
///
/// ```
/// let path = turtle_trails::treasure::fixed_path(2, 0)?;
/// assert_eq!(path.to_string(), "['Start', 'Centre', 2]");
/// # Ok::<(), turtle_trails::Error>(())
/// ```
pub fn fixed_path(number: u32, seed: u64) -> Result<Path, Error> {
    if number == 99 {
        let mut rng = SeededRng::new(seed);
        return Ok(snake(|_| rng.below(TOKENS)));
    }
    match include_str!("fixed_paths.txt").lines().nth(number as usize) {
        Some(line) => Path::parse(line),
        None => Err(Error::bad_input(format!(
            "there is no fixed path {number}: use 0 to 13, or 99"
        ))),
    }
}

/// The path from the top left through every square, with `token(n)` at step `n`.
pub(crate) fn snake(mut token: impl FnMut(usize) -> usize) -> Path {
    let side = SQUARES_A_SIDE as usize;
    let mut steps = vec![Step::Start(Place::TopLeft, token(0))];
    for n in 1..side * side {
        let direction = match (n % side, n / side % 2) {
            (0, _) => Direction::South,
            (_, 0) => Direction::East,
            _ => Direction::West,
        };
        steps.push(Step::Move(direction, 1, token(n)));
    }
    Path::new(&steps).expect("the snake stays on the grid")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn path_99_snakes_through_every_square() {
        let row = |row: i32| {
            (0..7).map(move |i| Square {
                column: if row % 2 == 0 { i } else { 6 - i },
                row,
            })
        };
        assert_eq!(
            fixed_path(99, 1).unwrap().squares(),
            (0..7).rev().flat_map(row).collect::<Vec<_>>()
        );
    }

    #[test]
    fn from_a_corner_twelve_moves_are_open() {
        assert_eq!(open_moves(&[Place::TopLeft.square()]).len(), 12);
    }

    #[test]
    fn a_move_may_pass_over_a_visited_square_but_not_land_on_it() {
        let visited = [Square { column: 1, row: 0 }, Square { column: 0, row: 0 }];
        let moves = open_moves(&visited);
        assert!(!moves.contains(&(Direction::East, 1, visited[0])));
        assert!(moves.contains(&(Direction::East, 2, Square { column: 2, row: 0 })));
    }
}
