//! Gathers pixels into patches.

use crate::marking::image::Image;
use std::collections::BTreeMap;

/// Pixels in neighbouring cells of this size belong together.
pub(super) fn patches(image: &Image, pixels: &[usize], cell: usize) -> Vec<Vec<usize>> {
    let mut cells: BTreeMap<(usize, usize), Vec<usize>> = BTreeMap::new();
    for &index in pixels {
        let (x, y) = image.column_and_row(index);
        let key = (x / cell.max(1), y / cell.max(1));
        cells.entry(key).or_default().push(index);
    }
    let mut patches = Vec::new();
    while let Some((first, mut patch)) = cells.pop_first() {
        let mut edge = vec![first];
        while let Some((x, y)) = edge.pop() {
            for near_x in x.saturating_sub(1)..=x + 1 {
                for near_y in y.saturating_sub(1)..=y + 1 {
                    if let Some(more) = cells.remove(&(near_x, near_y)) {
                        patch.extend(more);
                        edge.push((near_x, near_y));
                    }
                }
            }
        }
        patch.sort();
        patches.push(patch);
    }
    patches
}
