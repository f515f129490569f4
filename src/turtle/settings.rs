//! The page: its title, colour, size and coordinates.

use super::Turtle;
use crate::picture::{Color, Paper, Rect};

/// The page. These settings hold for the whole drawing, whenever they are made.
impl Turtle {
    /// Sets the title of the window.
    pub fn set_title(&mut self, title: impl Into<String>) {
        self.change_page(|page| page.title = title.into());
    }

    /// Sets the [`Color`] of the page. It starts white.
    #[track_caller]
    pub fn set_background_color(&mut self, color: impl Into<Color>) {
        let color = color.into().on_white();
        self.change_page(|page| page.background = color);
    }

    /// Sets the size of the page in pixels. It starts at 800 × 600.
    #[track_caller]
    pub fn set_size(&mut self, width: impl Into<f64>, height: impl Into<f64>) {
        let (width, height): (f64, f64) = (width.into(), height.into());
        let allowed = 1.0..=f64::from(Paper::LONGEST_SIDE);
        assert!(
            allowed.contains(&width) && allowed.contains(&height),
            "the size is {width} x {height}: use 1 to {} pixels a side",
            Paper::LONGEST_SIDE
        );
        self.change_page(|page| {
            (page.width, page.height) = (width.round() as u32, height.round() as u32)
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
        left: impl Into<f64>,
        bottom: impl Into<f64>,
        right: impl Into<f64>,
        top: impl Into<f64>,
    ) {
        let (left, bottom, right, top) = (left.into(), bottom.into(), right.into(), top.into());
        let world = Rect::new(left, bottom, right, top);
        let allowed = 1e-200..=1e200;
        assert!(
            allowed.contains(&world.width().abs()) && allowed.contains(&world.height().abs()),
            "the world runs from ({left:?}, {bottom:?}) to ({right:?}, {top:?}): \
             give left, bottom, right and top, with opposite edges 1e-200 to 1e200 apart"
        );
        self.change_page(|page| page.world = Some(world));
    }

    fn change_page(&mut self, change: impl FnOnce(&mut Paper)) {
        change(&mut self.recorder.picture.paper);
        self.recorder.view = self.recorder.picture.paper.view(1.0);
        self.publish();
    }
}
