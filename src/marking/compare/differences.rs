//! Finds the places in which a drawing differs from its model.

use super::color::looks_alike;
use super::lines::Pairing;
use super::overlay::Overlay;
use super::patches::patches;
use super::slack::Slacks;
use super::{lines, words};
use crate::marking::image::{Image, Likeness, Slack, is_alike};
use crate::picture::Rect;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// How many differences are spelt out.
pub(super) const MAX_LISTED: usize = 8;
/// A difference of fewer square pixels than this is not noticed.
const NOTICED: f64 = 2.5;
/// Differences that lie within about so many pixels of each other are one.
const JOINED: f64 = 6.0;

#[derive(Clone)]
pub(super) struct Difference {
    pub kind: DifferenceKind,
    /// Only the first few differences are put into words.
    pub words: String,
    /// Its pixels on the drawing's page, in rows. It has none if it is about the page itself.
    pub rows: Vec<Rect>,
}

/// What is about the page comes first, and then the largest.
pub(super) fn find(pairing: &Pairing) -> Vec<Difference> {
    let overlay = Overlay::new(pairing);
    let about_page = |words| Difference {
        kind: DifferenceKind::OtherColor,
        words,
        rows: Vec::new(),
    };
    let mut differences: Vec<Difference> = words::about_page(&overlay, pairing)
        .map(about_page)
        .collect();

    let patches = differing_patches(&overlay);
    let marks = if patches.is_empty() {
        Vec::new()
    } else {
        pairing.drawing.marks()
    };
    for (kind, patch) in patches {
        let words = match differences.len() {
            ..MAX_LISTED => {
                words::about_patch(&overlay, kind, &patch, &marks, pairing.ignores_color)
            }
            _ => String::new(),
        };
        differences.push(Difference {
            kind,
            words,
            rows: rows(&overlay, &patch),
        });
    }
    differences
}

/// The pixels of each difference, the largest first.
pub(super) fn differing_patches(overlay: &Overlay) -> Vec<(DifferenceKind, Vec<usize>)> {
    let (drawing, model, scale) = (&overlay.drawing, &overlay.model, overlay.view.scale);
    let mut changes = drawing.changes(model, 0).peekable();
    if changes.peek().is_none() {
        return Vec::new();
    }
    let slacks = Slacks::new(overlay);
    let mut kinds = vec![None; drawing.pixels.len()];
    let is_near_edge = slacks.near_edges(drawing, model);
    for index in changes {
        let slack = slacks.at(index);
        if !is_near_edge[index] {
            kinds[index] = kinds[index - 1];
        } else if lacks(model, drawing, index, slack) || lacks(drawing, model, index, slack) {
            kinds[index] = Some(kind_at(overlay, index, slack));
        }
    }
    // Where a line can be measured, that has the last word.
    for (pixels, fault) in lines::cuts(overlay, &slacks) {
        pixels.iter().for_each(|&index| kinds[index] = fault);
        // A corner cannot be measured, but has the fault of the line that leads to it.
        if let (Some(&index), Some(DifferenceKind::TooWide | DifferenceKind::TooThin)) =
            (pixels.first(), fault)
        {
            for near in drawing.indices_around(index, (2.0 * JOINED * scale) as usize) {
                kinds[near] = kinds[near].and(fault);
            }
        }
    }
    let mut by_kind: BTreeMap<DifferenceKind, Vec<usize>> = BTreeMap::new();
    for (index, kind) in kinds.into_iter().enumerate() {
        if let Some(kind) = kind.filter(|_| !overlay.is_hidden[index]) {
            by_kind.entry(kind).or_default().push(index);
        }
    }
    let mut found = Vec::new();
    for (kind, pixels) in by_kind {
        for patch in patches(drawing, &pixels, (JOINED * scale) as usize) {
            if patch.len() as f64 >= NOTICED * scale * scale {
                found.push((kind, patch));
            }
        }
    }
    found.sort_by_key(|(_, patch)| Reverse(patch.len()));
    found
}

/// Whether an image lacks the colour that the other has at a pixel, there and nearby.
fn lacks(image: &Image, other: &Image, index: usize, slack: Slack) -> bool {
    let color = other.pixels[index];
    // Along an edge colours mix, and can be compared only roughly.
    let likeness: Likeness = match other.around(index, 1).filter(|&near| near == color).count() {
        ..6 => |a, b| is_alike(a, b) || looks_alike(a, b),
        _ => looks_alike,
    };
    !likeness(image.pixels[index], color) && !image.has_near(index, color, slack, likeness)
}

fn kind_at(overlay: &Overlay, index: usize, slack: Slack) -> DifferenceKind {
    let (drawing, model) = (&overlay.drawing, &overlay.model);
    let near = |image| Image::around(image, index, slack.pixels);
    let is_bare = |image| near(image).all(|pixel| looks_alike(pixel, overlay.paper));
    let has = |image, color| near(image).any(|pixel| looks_alike(pixel, color));
    // A shape ends here in one image, and goes on in the other.
    let ends_early = |image, other| {
        let [own, others] = [image, other].map(|image: &Image| image.pixels[index]);
        let is_at_rim = has(image, overlay.paper) && has(image, others);
        near(other).all(|pixel| pixel == others) && (is_at_rim || looks_alike(own, overlay.paper))
    };
    if is_bare(model) {
        DifferenceKind::Extra
    } else if is_bare(drawing) {
        DifferenceKind::Missing
    } else if ends_early(model, drawing) {
        DifferenceKind::Extra
    } else if ends_early(drawing, model) {
        DifferenceKind::Missing
    } else {
        DifferenceKind::OtherColor
    }
}

/// The unbroken rows of a patch, in the pixels of the drawing's page.
fn rows(overlay: &Overlay, patch: &[usize]) -> Vec<Rect> {
    let image = &overlay.drawing;
    let on_page = |row: &[usize]| {
        let Rect { min, max } = image.box_around(&[row[0], row[row.len() - 1]]);
        Rect::around(&[overlay.on_page(min), overlay.on_page(max)])
    };
    patch
        .chunk_by(|a, b| a + 1 == *b && b % image.width != 0)
        .map(on_page)
        .collect()
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum DifferenceKind {
    Missing,
    Extra,
    OtherColor,
    TooWide,
    TooThin,
}
