//! Squares, starting places and steps.

use crate::support::direction::Direction;
use std::fmt;

/// The number of squares along each side of the grid.
pub const SQUARES_A_SIDE: i32 = 7;

/// The number of different tokens.
pub const TOKENS: usize = 5;

/// A square of the grid, counted from 0 at the bottom left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Square {
    /// 0 on the left, 6 on the right.
    pub column: i32,
    /// 0 at the bottom, 6 at the top.
    pub row: i32,
}

impl Square {
    /// The square `distance` squares away, or `None` if that is off the grid.
    pub fn moved(self, direction: Direction, distance: i32) -> Option<Square> {
        let (right, up) = direction.offset();
        let column = self.column.saturating_add(distance.saturating_mul(right));
        let row = self.row.saturating_add(distance.saturating_mul(up));
        let grid = 0..SQUARES_A_SIDE;
        (grid.contains(&column) && grid.contains(&row)).then_some(Square { column, row })
    }
}

/// A place where a path can start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    /// Column 0, row 6.
    TopLeft,
    /// Column 6, row 6.
    TopRight,
    /// Column 3, row 3.
    Centre,
    /// Column 0, row 0.
    BottomLeft,
    /// Column 6, row 0.
    BottomRight,
}

impl Place {
    /// All five places.
    pub const ALL: [Place; 5] = [
        Self::TopLeft,
        Self::TopRight,
        Self::Centre,
        Self::BottomLeft,
        Self::BottomRight,
    ];

    /// The square at this place.
    pub fn square(self) -> Square {
        let (column, row) = match self {
            Self::TopLeft => (0, 6),
            Self::TopRight => (6, 6),
            Self::Centre => (3, 3),
            Self::BottomLeft => (0, 0),
            Self::BottomRight => (6, 0),
        };
        Square { column, row }
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::TopLeft => "Top left",
            Self::TopRight => "Top right",
            Self::Centre => "Centre",
            Self::BottomLeft => "Bottom left",
            Self::BottomRight => "Bottom right",
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// One instruction of a path. It prints as the template's list of three values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// `Start(place, token)` is the first step: `['Start', 'Centre', 4]`.
    Start(Place, usize),
    /// `Move(direction, squares, token)` is any other: `['North', 2, 3]`.
    Move(Direction, i32, usize),
}

impl Step {
    /// The token that this step finds.
    pub fn token(self) -> usize {
        match self {
            Step::Start(_, token) | Step::Move(_, _, token) => token,
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Step::Start(place, token) => write!(f, "['Start', '{place}', {token}]"),
            Step::Move(direction, squares, token) => {
                write!(f, "['{direction}', {squares}, {token}]")
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn north_is_up() {
        let square = Place::Centre.square().moved(Direction::North, 2);
        assert_eq!(square, Some(Square { column: 3, row: 5 }));
    }

    #[test]
    fn the_edge_is_three_squares_from_the_centre() {
        for direction in Direction::ALL {
            assert!(Place::Centre.square().moved(direction, 3).is_some());
            assert_eq!(Place::Centre.square().moved(direction, 4), None);
        }
    }

    #[test]
    fn a_step_prints_as_a_python_list() {
        assert_eq!(
            Step::Start(Place::TopLeft, 4).to_string(),
            "['Start', 'Top left', 4]"
        );
        assert_eq!(
            Step::Move(Direction::West, 2, 0).to_string(),
            "['West', 2, 0]"
        );
    }
}
