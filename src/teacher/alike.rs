//! Finds students whose tokens are alike. That is a reason to look, and no more.

use crate::marking::image::Image;
use crate::output::png;
use crate::picture::{Color, Mark, Rect, area_of};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use tiny_skia::{IntSize, Pixmap};

/// A token's picture has so many blocks a side, of so many pixels a side.
const BLOCKS: usize = 16;
const BLOCK: usize = 9;
const SIDE: usize = BLOCKS * BLOCK;
/// One shared token may well come from a lesson.
const MIN_SHARED: usize = 2;
/// Tokens with fewer marks or colours than this have the same ones by chance.
const MIN_TELLING: usize = 3;
/// How far a block's red, green or blue may be off, and how many of those in 100 may be further.
const SLACK: u8 = 24;
const MAX_IN_100: usize = 2;

/// A token, as it is compared.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Design {
    /// The mean red, green and blue of each block.
    blocks: Vec<u8>,
    /// The same for tokens that differ only in their colours.
    shapes: Option<u64>,
    /// The same for tokens that differ only in their sizes.
    colors: Option<u64>,
}

impl Design {
    /// The design of each token, and a picture with each under the last.
    pub fn of_all(tokens: &[Vec<Mark>]) -> (Vec<Self>, Option<String>) {
        let (mut designs, mut pixels) = (Vec::new(), Vec::new());
        for marks in tokens {
            let (area, side) = (area_of(marks), area_of(marks).longer_side().max(1.0));
            let square = Rect::around(&[area.center()]).inflate(side / 2.0);
            let image = Image::of_marks(marks, square, SIDE as f64 / side, Color::WHITE);
            pixels.extend(image.pixels.iter().flat_map(|&[r, g, b]| [r, g, b, 255]));
            designs.push(Self::new(marks, &image));
        }
        let size = IntSize::from_wh(SIDE as u32, (SIDE * tokens.len()) as u32);
        let picture = size.and_then(|size| Pixmap::from_vec(pixels, size));
        (designs, picture.and_then(|it| png::to_base64(&it).ok()))
    }

    fn new(marks: &[Mark], image: &Image) -> Self {
        let middle = area_of(marks).center();
        let parts = Vec::from_iter(marks.iter().flat_map(Mark::parts_or_self));
        let (mut shapes, mut colors, mut palette) = (0_u64, 0_u64, BTreeSet::new());
        for mark in &parts {
            let Rect { min, max } = mark.area.translate(middle * -1.0);
            // The odd fraction keeps round numbers away from the border between two pixels.
            let edges = [min.x, min.y, max.x, max.y].map(|edge| (edge + 0.37).floor() as i64);
            shapes = shapes.wrapping_add(hash((mark.kind, edges)));
            colors = colors.wrapping_add(hash((mark.kind, mark.color)));
            palette.insert(mark.color.channels());
        }
        Self {
            blocks: blocks(image),
            shapes: (parts.len() >= MIN_TELLING).then_some(shapes),
            colors: (palette.len() >= MIN_TELLING).then_some(colors),
        }
    }

    pub fn is_like(&self, other: &Design) -> bool {
        self.looks_like(other) || self.is_made_like(other)
    }

    fn looks_like(&self, other: &Design) -> bool {
        let pairs = self.blocks.iter().zip(&other.blocks);
        let mut differences = pairs.filter(|(a, b)| a.abs_diff(**b) > SLACK);
        (differences.nth(self.blocks.len() * MAX_IN_100 / 100)).is_none()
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
        let (x, y) = image.column_and_row(index);
        let block = y / BLOCK * BLOCKS + x / BLOCK;
        (0..3).for_each(|channel| sums[3 * block + channel] += usize::from(pixel[channel]));
    }
    Vec::from_iter(sums.iter().map(|sum| (sum / (BLOCK * BLOCK)) as u8))
}

/// Some students by their indices in the class, each with the indices of their tokens that match.
pub type Group = BTreeMap<usize, BTreeSet<usize>>;

/// Each in a group shares tokens with another of it, under whatever numbers.
pub fn groups(students: &[&[Design]]) -> Vec<Group> {
    let looks = looks(students);
    let mut groups: Vec<Group> = Vec::new();
    for (a, b) in (0..students.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
        let mut matches = Vec::new();
        for (i, own) in students[a].iter().enumerate() {
            let is_like =
                |&j: &usize| looks[a][i] == looks[b][j] || own.is_made_like(&students[b][j]);
            matches.extend((0..students[b].len()).filter(is_like).map(|j| (i, j)));
        }
        // Tokens of one student that look the same count once.
        let distinct = matches.iter().map(|&(i, j)| (looks[a][i], looks[b][j]));
        let (own, others): (BTreeSet<_>, BTreeSet<_>) = distinct.unzip();
        if own.len().min(others.len()) >= MIN_SHARED {
            let joining = groups.extract_if(.., |it| it.contains_key(&a) || it.contains_key(&b));
            let mut group = Group::from_iter(joining.flatten());
            for (i, j) in matches {
                group.entry(a).or_default().insert(i);
                group.entry(b).or_default().insert(j);
            }
            groups.push(group);
        }
    }
    groups.sort();
    groups
}

/// A number for each student's each token, which is the same for those that look the same.
fn looks(students: &[&[Design]]) -> Vec<Vec<usize>> {
    let (mut firsts, mut looks) = (Vec::<&Design>::new(), vec![Vec::new(); students.len()]);
    for (designs, numbers) in students.iter().zip(&mut looks) {
        for design in *designs {
            let known = firsts.iter().position(|first| first.looks_like(design));
            numbers.push(known.unwrap_or(firsts.len()));
            firsts.extend(known.is_none().then_some(design));
        }
    }
    looks
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Turtle;

    /// A disc with a smaller one on it, and a row of pips.
    fn design(&(outer, inner, size, pips): &(&str, &str, i32, i32)) -> Design {
        let mut turtle = Turtle::new();
        turtle.pen_up();
        turtle.dot(100, outer);
        turtle.dot(size, inner);
        for pip in 0..pips {
            turtle.go_to(15 * pip - 30, 0);
            turtle.dot(12, "black");
        }
        Design::of_all(&[turtle.picture().marks()]).0.remove(0)
    }

    #[test]
    fn two_shared_tokens_make_a_group_in_other_colours_or_sizes() {
        let (sun, sky) = (("red", "gold", 80, 1), ("blue", "pink", 60, 2));
        let students: [&[_]; 5] = [
            &[sun, sky, ("teal", "snow", 40, 3)],
            &[sun, sun, ("tan", "navy", 30, 5)],
            &[
                ("grey", "lime", 20, 4),
                ("cyan", "plum", 40, 3),
                ("navy", "tan", 60, 2),
            ],
            &[],
            &[("red", "gold", 50, 1), ("blue", "pink", 90, 2)],
        ];
        let students = students.map(|tokens| Vec::from_iter(tokens.iter().map(design)));
        let group = [
            (0, [0, 1, 2].into()),
            (2, [1, 2].into()),
            (4, [0, 1].into()),
        ];
        assert_eq!(
            groups(&students.each_ref().map(Vec::as_slice)),
            [Group::from(group)]
        );
    }
}
