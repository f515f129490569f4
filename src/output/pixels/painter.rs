//! An image that follows a picture's playback, painting only what is new.

use super::brush::Brush;
use super::fine_lines::FineLines;
use crate::picture::{Figure, Moment, Picture, View};
use tiny_skia::Pixmap;

/// Pictures with fewer steps are quick anyway, and get true outlines for all their lines.
pub(crate) const FEWEST_STEPS_FOR_INK: usize = 50_000;

pub(crate) struct Painter {
    pub view: View,
    image: Pixmap,
    ink: FineLines,
    /// How many steps the image shows.
    pub shown: usize,
}

impl Painter {
    pub fn new(picture: &Picture, view: View) -> Self {
        let image =
            Pixmap::new(view.size.x as u32, view.size.y as u32).expect("a view is never empty");
        let mut painter = Self {
            view,
            image,
            ink: FineLines::default(),
            shown: 0,
        };
        painter.wipe(picture);
        painter
    }

    fn wipe(&mut self, picture: &Picture) {
        self.ink.paint_on(&mut self.image);
        let [red, green, blue, _] = picture.paper.background.channels();
        self.image
            .fill(tiny_skia::Color::from_rgba8(red, green, blue, 255));
    }

    /// Makes the image show the first `count` steps.
    ///
    /// The edges of lines come out a little darker when they are painted in
    /// several goes. For an exact image, start a new painter.
    pub fn show(&mut self, picture: &Picture, count: usize) {
        self.paint_up_to(picture, count);
        self.ink.paint_on(&mut self.image);
    }

    /// Does a part of the work of a later `show`, so that a window can react in between.
    pub fn paint_up_to(&mut self, picture: &Picture, count: usize) {
        let first = picture.first_shown(count);
        let mut start = self.shown;
        if count < start || (start <= first && !picture.clears.is_empty()) {
            self.wipe(picture);
            start = first;
        }
        // A fill lies under its outline, so a fill that ends now needs that painted again.
        let unfinished = picture.fills.partition_point(|fill| fill.end < start);
        if let Some(fill) = picture
            .fills
            .get(unfinished)
            .filter(|fill| fill.end < count)
        {
            start = start.min(fill.begin);
        }

        let has_many_steps = picture.entries.len() >= FEWEST_STEPS_FOR_INK;
        let Self {
            view, image, ink, ..
        } = self;
        picture.figures(start..count, view, &mut |mark, _| match mark {
            Figure::Stroke { points, pen }
                if has_many_steps && FineLines::suits(points, pen, image) =>
            {
                ink.add(points, pen, image);
            }
            _ => {
                ink.paint_on(image);
                Brush(image).draw(mark);
            }
        });
        self.shown = count;
    }

    /// The picture at a moment, with the turtle.
    pub fn frame(&mut self, picture: &Picture, moment: Moment) -> Pixmap {
        self.show(picture, moment.done);
        let mut frame = self.image.clone();
        Brush::paint(&mut frame, |draw| {
            picture.pose_at(moment).figures(&self.view, draw)
        });
        frame
    }

    pub fn image(&self) -> &Pixmap {
        &self.image
    }

    pub fn into_image(self) -> Pixmap {
        self.image
    }
}
