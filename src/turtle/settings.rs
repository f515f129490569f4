//! The page: its title, colour, size and coordinates.

use super::Turtle;
use super::shape::Shape;
use crate::picture::{Action, Change, IntoColor, Look, Paper};
use crate::support::number::Number;
use std::path::Path;

/// The page. Its turtles share these settings. The title, the size and the coordinates
/// hold for the whole drawing, whenever they are set.
impl Turtle {
    /// Sets the title of the window.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// turtle.set_title("My house");
    /// assert_eq!(turtle.picture().title(), "My house");
    /// ```
    pub fn set_title(&mut self, title: impl Into<String>) {
        let title = title.into();
        self.change_paper(|paper| paper.title = title);
    }

    /// Sets the [`Color`](crate::Color) of the page. It starts white. With `""`, a saved PNG
    /// or SVG file is see-through.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// turtle.set_background_color("navy");
    /// assert_eq!(turtle.picture().color_at(200, 0), "navy".into());
    /// ```
    #[track_caller]
    pub fn set_background_color(&mut self, color: impl IntoColor) {
        let given = self.given(color);
        let color = given.on_white().with_alpha(given.opacity().ceil());
        let entry = self.entry(Action::Background(color)).without_step();
        let mut page = self.page_to_draw_on();
        let picture = &page.recorder.picture;
        if picture.entries.is_empty() {
            drop(page);
            self.change_paper(|paper| paper.background = color);
        } else if picture.paper.background != color {
            page.recorder.add(entry);
            page.publish();
        }
    }

    /// Shows a PNG, GIF or JPEG file in the middle of the page, at one pixel a pixel, under all
    /// that is drawn. One of over twice the page's size is shrunk until it just covers the page.
    /// It is found as by [`Shape::image`]. `""` and `clear_page` take it away.
    ///
    /// ```no_run
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// turtle.set_background_image("sky.jpg");
    /// ```
    #[track_caller]
    pub fn set_background_image(&mut self, file: impl AsRef<Path>) {
        let mut look = None;
        if file.as_ref() != Path::new("") {
            let Shape { parts, turns } = Shape::image(file);
            look = Some(Look {
                parts,
                turns,
                ..Look::green().clone()
            });
        }
        let entry = self.entry(Action::Jump).without_step();
        let mut page = self.page_to_draw_on();
        page.recorder.set_backdrop(entry, look);
        page.publish();
    }

    /// Sets the size of the page in pixels. It starts at 800 × 600.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// turtle.set_size(400, 300);
    /// assert_eq!(turtle.picture().size(), (400, 300));
    /// ```
    #[track_caller]
    pub fn set_size(&mut self, width: impl Number, height: impl Number) {
        let (width, height): (f64, f64) = (width.into(), height.into());
        let allowed = 1.0..=f64::from(Paper::MAX_SIDE);
        assert!(
            allowed.contains(&width) && allowed.contains(&height),
            "the size is {width} x {height}: use 1 to {} pixels a side",
            Paper::MAX_SIDE
        );
        self.change_paper(|paper| {
            (paper.width, paper.height) = (width.round() as u32, height.round() as u32)
        });
    }

    /// Sets the coordinates at the page's edges. Pen, dot and text sizes stay in pixels.
    ///
    /// ```
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// // (0, 0) is now the bottom left corner, and (8, 6) the top right.
    /// turtle.set_world_coordinates(0, 0, 8, 6);
    /// ```
    #[track_caller]
    pub fn set_world_coordinates(
        &mut self,
        left: impl Number,
        bottom: impl Number,
        right: impl Number,
        top: impl Number,
    ) {
        let (left, bottom, right, top) = (left.into(), bottom.into(), right.into(), top.into());
        let allowed = Paper::WORLD_SIDES;
        assert!(
            allowed.contains(&(right - left).abs()) && allowed.contains(&(top - bottom).abs()),
            "the world runs from ({left:?}, {bottom:?}) to ({right:?}, {top:?}): \
             give left, bottom, right and top, with opposite edges 1e-200 to 1e200 apart"
        );
        self.change_paper(|paper| paper.world = Some([left, bottom, right, top]));
    }

    fn change_paper(&mut self, change: impl FnOnce(&mut Paper)) {
        let mut page = self.page_to_draw_on();
        let mut paper = page.recorder.picture.paper.clone();
        change(&mut paper);
        page.view = paper.view(1.0);
        page.recorder.change(&Change::Paper(paper));
        page.publish();
    }
}
