//! A path that is known to stay on the grid.

use super::step::{Square, Step, TOKENS};
use crate::support::direction::Direction;
use crate::support::error::Error;
use crate::support::text::counted;
use std::fmt;

/// What the template prints before a path.
pub const BANNER: &str = "Welcome to the Treasure Hunt!\nHere are the steps you must follow...";

const MAX_STEPS: usize = 10_000;

/// Steps that begin with a start, stay on the grid, and find only tokens 0 to 4.
///
/// It prints one step a line, which [`Path::parse`] reads back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    steps: Vec<Step>,
    squares: Vec<Square>,
}

impl Path {
    /// Checks the steps. An error names the step at fault; the first move is step 1.
    ///
    /// ```
    /// use turtle_trails::Direction::East;
    /// use turtle_trails::treasure::{Path, Place, Step};
    ///
    /// let start = Step::Start(Place::Centre, 0);
    /// assert!(Path::new(&[start, Step::Move(East, 3, 1)]).is_ok());
    /// assert!(Path::new(&[start, Step::Move(East, 4, 1)]).is_err());
    /// ```
    pub fn new(steps: &[Step]) -> Result<Path, Error> {
        let mut path = Path::empty();
        for &step in steps {
            path.push(step)?;
        }
        path.finished()
    }

    /// The steps, with the start first.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The square that each step lands on.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// How many of each token the path finds.
    pub fn counts(&self) -> [usize; TOKENS] {
        let mut counts = [0; TOKENS];
        for step in &self.steps {
            counts[step.token()] += 1;
        }
        counts
    }

    /// The squares to draw in, each with its token. Where a path lands more than once,
    /// only the last token is shown.
    pub fn shown_tokens(&self) -> Vec<(Square, usize)> {
        let mut shown = Vec::new();
        for (&square, step) in self.squares.iter().zip(&self.steps) {
            shown.retain(|&(earlier, _)| earlier != square);
            shown.push((square, step.token()));
        }
        shown
    }

    pub(super) fn empty() -> Path {
        Path {
            steps: Vec::new(),
            squares: Vec::new(),
        }
    }

    pub(super) fn push(&mut self, step: Step) -> Result<(), Error> {
        let square = self.landing(step).map_err(|fault| match self.steps.len() {
            0 => Error::bad_input(format!("the first step {fault}")),
            number => Error::bad_input(format!("step {number} {fault}")),
        })?;
        self.steps.push(step);
        self.squares.push(square);
        Ok(())
    }

    pub(super) fn finished(self) -> Result<Path, Error> {
        if self.steps.is_empty() {
            return Err(Error::bad_input(
                "there are no steps: a path begins like ['Start', 'Centre', 0]",
            ));
        }
        Ok(self)
    }

    /// Where `step` would land if it came next, or what is wrong with it.
    fn landing(&self, step: Step) -> Result<Square, String> {
        if self.steps.len() > MAX_STEPS {
            return Err(format!("is over the limit of {MAX_STEPS} steps"));
        }
        if step.token() >= TOKENS {
            return Err(format!(
                "finds token {}, but the tokens are 0 to 4",
                step.token()
            ));
        }
        match (self.squares.last(), step) {
            (None, Step::Start(place, _)) => Ok(place.square()),
            (None, Step::Move(..)) => {
                Err("must be a start, like ['Start', 'Centre', 0]".to_owned())
            }
            (Some(_), Step::Start(..)) => Err("is a second start: a path has only one".to_owned()),
            (Some(_), Step::Move(_, squares @ ..=0, _)) => {
                Err(format!("goes {squares} squares: use 1 or more"))
            }
            (Some(&from), Step::Move(direction, squares, _)) => from
                .moved(direction, squares)
                .ok_or_else(|| off_the_grid(from, direction, squares)),
        }
    }
}

fn off_the_grid(from: Square, direction: Direction, squares: i32) -> String {
    let line = match direction {
        Direction::East | Direction::West => format!("column {}", from.column),
        Direction::North | Direction::South => format!("row {}", from.row),
    };
    let fix = match (1..)
        .take_while(|&room| from.moved(direction, room).is_some())
        .count()
    {
        0 => "it is at the edge, and must go another way".to_owned(),
        room => format!("there is room for {room}"),
    };
    format!(
        "goes {} {direction} from {line}, off the grid: {fix}",
        counted(squares as usize, "square")
    )
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let lines: Vec<String> = self.steps.iter().map(Step::to_string).collect();
        f.write_str(&lines.join("\n"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::treasure::Place;

    #[test]
    fn landing_twice_counts_both_tokens_and_shows_the_later() {
        let path = Path::parse("start centre 0\neast 1 1\nwest 1 2").unwrap();
        assert_eq!(path.counts(), [1, 1, 1, 0, 0]);
        assert_eq!(
            path.shown_tokens(),
            [
                (Square { column: 4, row: 3 }, 1),
                (Square { column: 3, row: 3 }, 2)
            ]
        );
    }

    #[test]
    fn each_move_starts_where_the_last_one_landed() {
        let steps = [
            Step::Start(Place::BottomLeft, 0),
            Step::Move(Direction::North, 2, 1),
            Step::Move(Direction::East, 5, 1),
        ];
        let path = Path::new(&steps).unwrap();
        assert_eq!(path.squares()[2], Square { column: 5, row: 2 });
    }

    #[test]
    fn a_path_begins_with_a_start() {
        assert!(Path::new(&[]).is_err());
        assert!(Path::new(&[Step::Move(Direction::North, 1, 0)]).is_err());
    }
}
