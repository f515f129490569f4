//! Numbers that tell quickly whether two marks were drawn alike.

use crate::picture::{Mark, MarkKind, Point, Rect};
use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasherDefault, Hasher};

impl Mark {
    pub(crate) fn start(&self) -> Point {
        self.points[0]
    }

    pub(crate) fn end(&self) -> Point {
        self.points[self.points.len() - 1]
    }

    pub(crate) fn is_straight_line(&self) -> bool {
        self.kind == MarkKind::Line && self.points.len() == 2
    }

    /// How far the turtle went for it, or a dot's diameter. Turning a mark keeps its length.
    pub(crate) fn length(&self) -> f64 {
        match self.kind {
            MarkKind::Dot => self.width,
            MarkKind::Stamp => self.parts().iter().map(Mark::length).sum(),
            _ => self
                .points
                .windows(2)
                .map(|line| line[0].distance(line[1]))
                .sum(),
        }
    }

    pub(crate) fn has_colors_of(&self, other: &Mark) -> bool {
        let mut parts = self.parts().iter().zip(other.parts());
        self.color == other.color && parts.all(|(own, others)| own.color == others.color)
    }

    /// A fill that begins before the turtle moves to a closed shape, or ends after it has moved
    /// on, has a spike of no width. Nobody sees that, so it is taken off.
    pub(super) fn trim_spikes(&mut self) {
        if self.kind != MarkKind::Fill {
            return;
        }
        let meet = |a: &Point, b: &Point| a.distance(*b) < 0.25;
        let mut corners = &self.points[..];
        while let [first, second, _, .., next_to_last, last] = corners {
            corners = if meet(first, last) && meet(second, next_to_last) && !meet(first, second) {
                &corners[1..corners.len() - 1]
            } else if meet(second, last) && !meet(first, second) {
                &corners[1..]
            } else if meet(first, next_to_last) && !meet(first, last) {
                &corners[..corners.len() - 1]
            } else {
                break;
            };
        }
        if corners.len() < self.points.len() {
            (self.area, self.points) = (Rect::around(corners), corners.to_vec());
        }
    }

    /// The same for marks of the same shape, wherever they are and whatever their pen.
    pub(super) fn form(&self) -> u64 {
        let (start, Rect { min, max }) = (self.start(), Rect::around(&self.points));
        let corners = [min, max, self.end()].map(|corner| corner - start);
        let form = corners.into_iter().fold(self.kind as u64, with_point);
        let letters = self.text().unwrap_or_default().bytes().map(u64::from);
        letters.fold(with_number(form, self.length()), mix)
    }

    /// The same for marks that would cover each other exactly, in the same colour, if both
    /// were measured from their `origin`.
    pub(super) fn fingerprint(&self, origin: Point) -> u64 {
        let placed = with_point(self.form(), self.start() - origin);
        let own = with_number(
            with_number(with_color(placed, self), self.width),
            self.area.width(),
        );
        (self.parts().iter()).fold(own, |all, part| mix(all, part.fingerprint(origin)))
    }
}

/// The box around some marks.
pub(crate) fn area_of<'a>(marks: impl IntoIterator<Item = &'a Mark>) -> Rect {
    (marks.into_iter()).fold(Rect::EMPTY, |all, mark| all.union(mark.area))
}

/// The same for marks of the same form that start at the same point.
pub(super) fn key(form: u64, start: Point) -> u64 {
    with_point(form, start)
}

pub(super) fn with_color(key: u64, mark: &Mark) -> u64 {
    mix(key, u32::from_le_bytes(mark.color.channels()).into())
}

/// The same for marks that are sure to look the same, measured from their origins.
pub(crate) fn fingerprint<'a>(marks: impl IntoIterator<Item = &'a Mark>, origin: Point) -> u64 {
    (marks.into_iter()).fold(0, |all, mark| mix(all, mark.fingerprint(origin)))
}

/// A set of keys. They are well mixed already, and detailed tokens have a million of them.
pub(super) type Keys = HashSet<u64, BuildHasherDefault<KeyHasher>>;
pub(super) type KeyCounts = HashMap<u64, usize, BuildHasherDefault<KeyHasher>>;

#[derive(Default)]
pub(super) struct KeyHasher(u64);

impl Hasher for KeyHasher {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().copied().map(u64::from).fold(self.0, mix);
    }

    fn write_u64(&mut self, key: u64) {
        self.0 = key;
    }

    fn finish(&self) -> u64 {
        self.0 ^ (self.0 >> 32)
    }
}

fn with_point(hash: u64, point: Point) -> u64 {
    with_number(with_number(hash, point.x), point.y)
}

/// Counts in eighths of a pixel. They begin at an odd place, so that no round number is near
/// the border between two, where a rounding error would decide.
fn with_number(hash: u64, number: f64) -> u64 {
    mix(hash, (number * 8.0 + 0.371_937).floor() as i64 as u64)
}

fn mix(hash: u64, value: u64) -> u64 {
    (hash.rotate_left(23) ^ value)
        .wrapping_add(1)
        .wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::turtle::Turtle;

    fn fill(corners: &[(i32, i32)], color: &str) -> Mark {
        let mut turtle = Turtle::new();
        turtle.pen_up();
        turtle.set_fill_color(color);
        turtle.go_to(corners[0].0, corners[0].1);
        turtle.begin_fill();
        corners.iter().for_each(|&(x, y)| turtle.go_to(x, y));
        turtle.end_fill();
        turtle.picture().marks().remove(0)
    }

    #[test]
    fn a_form_is_only_the_shape_and_a_fingerprint_is_the_colour_and_place_too() {
        let red = fill(&[(0, 0), (40, 0), (0, 30)], "red");
        let moved = fill(&[(100, 0), (140, 0), (100, 30)], "red");
        let blue = fill(&[(0, 0), (40, 0), (0, 30)], "blue");
        let taller = fill(&[(0, 0), (40, 0), (0, 31)], "red");
        let forms = [&moved, &blue, &taller].map(|mark| mark.form() == red.form());
        assert_eq!(forms, [true, true, false]);

        let print = |mark: &Mark, x| mark.fingerprint(Point::new(x, 0.0));
        assert_eq!(print(&moved, 100.0), print(&red, 0.0));
        assert_ne!(print(&moved, 0.0), print(&red, 0.0));
        assert_ne!(print(&blue, 0.0), print(&red, 0.0));
    }

    #[test]
    fn the_way_to_a_closed_shape_is_no_part_of_its_fill() {
        let mut mark = fill(&[(-90, -90), (0, 0), (40, 0), (0, 30), (0, 0)], "red");
        mark.trim_spikes();
        assert_eq!(mark.bounds(), (0.0, 0.0, 40.0, 30.0));
    }
}
