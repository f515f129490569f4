//! The square tiles of an image that differ from the image before, as a message for `socket.js`.
//!
//! It is the image's width and height, the number of tiles, and the left and top of each, all as
//! 16-bit numbers. A PNG follows, in which the tiles stand side by side.

use crate::output::png;
use std::ops::Range;
use tiny_skia::Pixmap;

const SIDE: usize = 32;
const TILES_IN_A_ROW: usize = 32;

/// `None` if nothing has changed.
pub fn changed(old: Option<&Pixmap>, new: &Pixmap) -> Option<Vec<u8>> {
    let (width, height) = (new.width() as usize, new.height() as usize);
    let old = old.filter(|old| (old.width(), old.height()) == (new.width(), new.height()));
    let (old, new) = (old.map(Pixmap::data), new.data());
    let differs = |bytes: Range<usize>| old.is_none_or(|old| old[bytes.clone()] != new[bytes]);
    // Where the part of a tile in the image's row `y` starts and ends.
    let span =
        |left: usize, y: usize| 4 * (y * width + left)..4 * (y * width + width.min(left + SIDE));

    let mut tiles = Vec::new();
    for top in (0..height).step_by(SIDE) {
        let bottom = height.min(top + SIDE);
        if differs(4 * top * width..4 * bottom * width) {
            let has_changed = |&left: &usize| (top..bottom).any(|y| differs(span(left, y)));
            let lefts = (0..width).step_by(SIDE).filter(has_changed);
            tiles.extend(lefts.map(|left| [left, top]));
        }
    }

    let sheet_width = SIDE * tiles.len().min(TILES_IN_A_ROW);
    let sheet_height = SIDE * tiles.len().div_ceil(TILES_IN_A_ROW);
    let mut sheet = Pixmap::new(sheet_width as u32, sheet_height as u32)?;
    let bytes = sheet.data_mut();
    for (index, &[left, top]) in tiles.iter().enumerate() {
        let mut at = 4 * SIDE * (index / TILES_IN_A_ROW * sheet_width + index % TILES_IN_A_ROW);
        for row in (top..height.min(top + SIDE)).map(|y| &new[span(left, y)]) {
            bytes[at..at + row.len()].copy_from_slice(row);
            at += 4 * sheet_width;
        }
    }
    let numbers = [&[width, height, tiles.len()], tiles.as_flattened()].concat();
    let mut message = Vec::from_iter(numbers.iter().flat_map(|&it| (it as u16).to_le_bytes()));
    png::write(&sheet, None, &mut message).ok()?;
    Some(message)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn numbers(message: &[u8], count: usize) -> Vec<u16> {
        let pairs = message.as_chunks().0.iter().take(count);
        pairs.map(|&pair| u16::from_le_bytes(pair)).collect()
    }

    #[test]
    fn only_the_tiles_that_changed_are_sent() {
        let old = Pixmap::new(70, 40).unwrap();
        assert_eq!(changed(Some(&old), &old), None);
        assert_eq!(numbers(&changed(None, &old).unwrap(), 3), [70, 40, 6]);

        let mut new = old.clone();
        new.data_mut()[4 * (31 * 70 + 32)] = 1;
        new.data_mut()[4 * 70 * 40 - 1] = 1;
        let message = changed(Some(&old), &new).unwrap();
        assert_eq!(numbers(&message, 7), [70, 40, 2, 32, 0, 64, 32]);
        assert!(message[14..].starts_with(b"\x89PNG"));
    }
}
