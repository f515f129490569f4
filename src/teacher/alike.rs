//! Finds students whose tokens are alike. That is a reason to look, and no more.

use crate::marking::image::Image;
use crate::picture::{Color, Mark, Rect, area_of};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

/// A token's picture has so many blocks a side, of so many pixels a side.
const BLOCKS: usize = 16;
const BLOCK: usize = 9;
/// One shared token may well come from a lesson.
const MIN_SHARED: usize = 2;
/// Tokens with fewer marks or colours than this have the same ones by chance.
const MIN_TELLING: usize = 3;
/// How far a block's red, green or blue may be off, and how many of those in 100 may be further.
const SLACK: u8 = 24;
const MAX_IN_100: usize = 2;

/// A token, as it is compared.
#[derive(Clone, Serialize, Deserialize)]
pub struct Design {
    /// The mean red, green and blue of each block.
    blocks: Vec<u8>,
    /// The same for tokens that differ only in their colours.
    shapes: Option<u64>,
    /// The same for tokens that differ only in their sizes.
    colors: Option<u64>,
}

impl Design {
    /// Also gives its picture.
    pub fn of(marks: &[Mark]) -> (Self, Image) {
        let (middle, size) = (
            area_of(marks).center(),
            area_of(marks).longer_side().max(1.0),
        );
        let square = Rect::around(&[middle]).inflate(size / 2.0);
        let image = Image::of_marks(marks, square, (BLOCKS * BLOCK) as f64 / size, Color::WHITE);
        let parts: Vec<&Mark> = marks
            .iter()
            .flat_map(|mark| [mark].into_iter().chain(mark.parts()))
            .collect();
        let shape = |mark: &&Mark| {
            let (min, max) = (mark.area.min - middle, mark.area.max - middle);
            // The odd fraction keeps round numbers away from the border between two pixels.
            hash((
                mark.kind,
                [min.x, min.y, max.x, max.y].map(|place| (place + 0.37).floor() as i64),
            ))
        };
        let sum = |all: u64, one: u64| all.wrapping_add(one);
        let colors: BTreeSet<[u8; 4]> = parts.iter().map(|mark| mark.color.channels()).collect();
        let design = Self {
            blocks: blocks(&image),
            shapes: (parts.len() >= MIN_TELLING).then(|| parts.iter().map(shape).fold(0, sum)),
            colors: (colors.len() >= MIN_TELLING).then(|| {
                parts
                    .iter()
                    .map(|mark| hash((mark.kind, mark.color)))
                    .fold(0, sum)
            }),
        };
        (design, image)
    }

    pub fn is_like(&self, other: &Design) -> bool {
        self.looks_like(other) || self.is_made_like(other)
    }

    fn looks_like(&self, other: &Design) -> bool {
        let mut differences = self
            .blocks
            .iter()
            .zip(&other.blocks)
            .filter(|(a, b)| a.abs_diff(**b) > SLACK);
        differences
            .nth(self.blocks.len() * MAX_IN_100 / 100)
            .is_none()
    }

    fn is_made_like(&self, other: &Design) -> bool {
        self.shapes.is_some() && self.shapes == other.shapes
            || self.colors.is_some() && self.colors == other.colors
    }
}

fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

fn blocks(image: &Image) -> Vec<u8> {
    let mut sums = vec![0; 3 * BLOCKS * BLOCKS];
    for (index, pixel) in image.pixels.iter().enumerate() {
        let (x, y) = image.place(index);
        let block = y / BLOCK * BLOCKS + x / BLOCK;
        (0..3).for_each(|channel| sums[3 * block + channel] += usize::from(pixel[channel]));
    }
    sums.iter()
        .map(|sum| (sum / (BLOCK * BLOCK)) as u8)
        .collect()
}

/// Some students by their places in the class, each with the places of their tokens that match.
pub type Group = BTreeMap<usize, BTreeSet<usize>>;

/// Each in a group shares tokens with another of it, under whatever numbers.
pub fn groups(students: &[&[Design]]) -> Vec<Group> {
    let looks = looks(students);
    let mut matched: Group = BTreeMap::new();
    let mut group_of: Vec<usize> = (0..students.len()).collect();
    for a in 0..students.len() {
        for b in 0..a {
            let is_like = |&(i, j): &(usize, usize)| {
                looks[a][i] == looks[b][j] || students[a][i].is_made_like(&students[b][j])
            };
            let pairs =
                (0..students[a].len()).flat_map(|i| (0..students[b].len()).map(move |j| (i, j)));
            let pairs: Vec<(usize, usize)> = pairs.filter(is_like).collect();
            let (own, others): (BTreeSet<_>, BTreeSet<_>) = pairs.into_iter().unzip();
            if count_designs(students[a], &own).min(count_designs(students[b], &others))
                >= MIN_SHARED
            {
                matched.entry(a).or_default().extend(own);
                matched.entry(b).or_default().extend(others);
                let (joining, joined) = (group_of[a], group_of[b]);
                group_of
                    .iter_mut()
                    .filter(|group| **group == joining)
                    .for_each(|group| *group = joined);
            }
        }
    }
    let mut groups: BTreeMap<usize, Group> = BTreeMap::new();
    for (student, tokens) in matched {
        groups
            .entry(group_of[student])
            .or_default()
            .insert(student, tokens);
    }
    groups.into_values().collect()
}

/// A number for each student's each token, which is the same for those that look the same.
fn looks(students: &[&[Design]]) -> Vec<Vec<usize>> {
    let mut firsts: Vec<&Design> = Vec::new();
    let mut number = |design| {
        firsts
            .iter()
            .position(|first| first.looks_like(design))
            .unwrap_or_else(|| {
                firsts.push(design);
                firsts.len() - 1
            })
    };
    students
        .iter()
        .map(|designs| designs.iter().map(&mut number).collect())
        .collect()
}

/// Tokens of one student that look the same count once.
fn count_designs(designs: &[Design], places: &BTreeSet<usize>) -> usize {
    let is_new = |&&place: &&usize| {
        places
            .range(..place)
            .all(|&earlier| !designs[earlier].looks_like(&designs[place]))
    };
    places.iter().filter(is_new).count()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Turtle;

    /// A disc with a smaller one on it, and a row of pips.
    fn design(colors: [&str; 2], size: i32, pips: i32) -> Design {
        let mut turtle = Turtle::new();
        turtle.pen_up();
        turtle.dot(100, colors[0]);
        turtle.dot(size, colors[1]);
        for pip in 0..pips {
            turtle.go_to(15 * pip - 30, 0);
            turtle.dot(12, "black");
        }
        Design::of(&turtle.picture().marks()).0
    }

    #[test]
    fn two_shared_tokens_make_a_group_in_other_colours_or_sizes() {
        let students = [
            vec![
                design(["red", "gold"], 80, 1),
                design(["blue", "pink"], 60, 2),
                design(["teal", "snow"], 40, 3),
            ],
            vec![
                design(["red", "gold"], 80, 1),
                design(["red", "gold"], 80, 1),
                design(["tan", "navy"], 30, 5),
            ],
            vec![
                design(["grey", "lime"], 20, 4),
                design(["cyan", "plum"], 40, 3),
                design(["navy", "tan"], 60, 2),
            ],
            Vec::new(),
            Vec::new(),
            vec![
                design(["red", "gold"], 50, 1),
                design(["blue", "pink"], 90, 2),
            ],
        ];
        let students: Vec<&[Design]> = students.iter().map(Vec::as_slice).collect();
        let group = [
            (0, [0, 1, 2].into()),
            (2, [1, 2].into()),
            (5, [0, 1].into()),
        ];
        assert_eq!(groups(&students), [Group::from(group)]);
    }
}
