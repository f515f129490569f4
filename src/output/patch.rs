//! The part of a frame that differs from the frame before.

use tiny_skia::Pixmap;

pub(super) struct Patch {
    pub left: u32,
    pub top: u32,
    /// The changed rectangle. Pixels in it that did not change are see-through.
    pub image: Pixmap,
}

impl Patch {
    pub fn whole(image: Pixmap) -> Patch {
        let (left, top) = (0, 0);
        Patch { left, top, image }
    }

    /// `None` if the frames are the same.
    pub fn between(old: &Pixmap, new: &Pixmap) -> Option<Patch> {
        // Comparing runs of pixels is much quicker than comparing them one by one.
        const RUN: usize = 16;
        let width = new.width() as usize;
        let (mut left, mut right, mut top, mut bottom) = (width, 0, usize::MAX, 0);
        let rows = (old.data().chunks(width * 4)).zip(new.data().chunks(width * 4));
        for (y, (old_row, new_row)) in rows.enumerate().filter(|(_, (old, new))| old != new) {
            (top, bottom) = (top.min(y), y + 1);
            let runs = old_row.chunks(RUN * 4).zip(new_row.chunks(RUN * 4));
            for (run, _) in runs.enumerate().filter(|(_, (old, new))| old != new) {
                (left, right) = (left.min(run * RUN), right.max((run + 1) * RUN).min(width));
            }
        }

        let mut image = Pixmap::new(right.checked_sub(left)? as u32, (bottom - top) as u32)?;
        for (row, y) in image.pixels_mut().chunks_mut(right - left).zip(top..) {
            let [old, new] =
                [old, new].map(|frame| &frame.pixels()[y * width + left..][..right - left]);
            for x in 0..row.len() {
                if old[x] != new[x] {
                    row[x] = new[x];
                }
            }
        }
        let (left, top) = (left as u32, top as u32);
        Some(Patch { left, top, image })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use tiny_skia::Color;

    #[test]
    fn a_patch_has_the_changed_rows_and_only_the_changed_pixels() {
        let mut old = Pixmap::new(40, 9).unwrap();
        old.fill(Color::WHITE);
        assert!(Patch::between(&old, &old).is_none());

        let (mut new, changed) = (old.clone(), [(20, 3), (39, 5)]);
        for (x, y) in changed {
            new.pixels_mut()[y * 40 + x] = Color::BLACK.premultiply().to_color_u8();
        }
        let Patch { left, top, image } = Patch::between(&old, &new).unwrap();
        assert_eq!((top, image.height()), (3, 3));
        let solid = (0..)
            .zip(image.pixels())
            .filter(|(_, pixel)| pixel.is_opaque());
        let place = |index: u32| (left + index % image.width(), top + index / image.width());
        let places: Vec<_> = solid.map(|(index, _)| place(index)).collect();
        assert_eq!(places, [(20, 3), (39, 5)]);
    }
}
