//! The four points of the compass.

use std::fmt;

/// A direction on a grid. North is up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Up.
    North,
    /// Down.
    South,
    /// To the right.
    East,
    /// To the left.
    West,
}

impl Direction {
    /// North, south, east and west.
    pub const ALL: [Direction; 4] = [Self::North, Self::South, Self::East, Self::West];

    /// How x and y change with one step in this direction.
    ///
    /// ```
    /// assert_eq!(turtle_trails::Direction::South.offset(), (0, -1));
    /// ```
    pub fn offset(self) -> (i32, i32) {
        match self {
            Self::North => (0, 1),
            Self::South => (0, -1),
            Self::East => (1, 0),
            Self::West => (-1, 0),
        }
    }

    /// The heading of a turtle that faces this way.
    pub fn heading(self) -> f64 {
        match self {
            Self::East => 0.0,
            Self::North => 90.0,
            Self::West => 180.0,
            Self::South => 270.0,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::North => "North",
            Self::South => "South",
            Self::East => "East",
            Self::West => "West",
        }
    }

    /// That side of a picture, in words.
    pub(crate) fn side(self) -> &'static str {
        match self {
            Self::North => "at the top",
            Self::South => "at the bottom",
            Self::East => "on the right",
            Self::West => "on the left",
        }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}
