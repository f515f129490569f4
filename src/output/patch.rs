//! The part of a frame that differs from the frame before.

use tiny_skia::Pixmap;

pub(super) struct Patch {
    pub left: u32,
    pub top: u32,
    /// The changed rectangle. Pixels in it that did not change are see-through.
    pub image: Pixmap,
}

impl Patch {
    /// `None` if the frames are the same.
    pub fn between(old: &Pixmap, new: &Pixmap) -> Option<Patch> {
        // Comparing runs of pixels is much quicker than comparing them one by one.
        const RUN: usize = 16;
        let width = new.width() as usize;
        let (mut left, mut right, mut top, mut bottom) = (width, 0, usize::MAX, 0);
        let rows = old
            .data()
            .chunks(width * 4)
            .zip(new.data().chunks(width * 4));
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
        Some(Patch {
            left: left as u32,
            top: top as u32,
            image,
        })
    }
}
