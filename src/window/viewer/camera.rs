//! Which part of the page the window shows.

use crate::picture::{Paper, Point, View};

#[derive(Clone, Copy)]
pub struct Camera {
    /// At 1, the page just fits the window.
    zoom: f64,
    /// How far the page's middle is from the window's, in pixels of the page.
    pan: Point,
}

impl Default for Camera {
    fn default() -> Self {
        Self {
            zoom: 1.0,
            pan: Point::default(),
        }
    }
}

impl Camera {
    fn scale(self, page: &Paper, window: Point) -> f64 {
        let size = page.size();
        (window.x / size.x).min(window.y / size.y) * self.zoom
    }

    pub fn view(self, page: &Paper, window: Point) -> View {
        let scale = self.scale(page, window);
        let corner = window * 0.5 + (self.pan - page.size() * 0.5) * scale;
        let corner = Point::new(corner.x.round(), corner.y.round());
        page.view_in(window, corner, scale)
    }

    /// Zooms so that what is under the pointer stays there.
    pub fn zoom(&mut self, factor: f64, pointer: Point, page: &Paper, window: Point) {
        let before = self.scale(page, window);
        self.zoom = (self.zoom * factor).clamp(0.25, 64.0);
        self.pan =
            self.pan + (pointer - window * 0.5) * (1.0 / self.scale(page, window) - 1.0 / before);
    }

    pub fn drag(&mut self, pixels: Point, page: &Paper, window: Point) {
        self.pan = self.pan + pixels * (1.0 / self.scale(page, window));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_page_fits_a_window_of_another_shape() {
        let view = Camera::default().view(&Paper::default(), Point::new(1000.0, 300.0));
        let pixel = |x, y| view.pixel(Point::new(x, y));
        assert_eq!(pixel(-400.0, 300.0), Point::new(300.0, 0.0));
        assert_eq!(pixel(400.0, -300.0), Point::new(700.0, 300.0));
    }

    #[test]
    fn zooming_keeps_the_point_under_the_pointer() {
        let (page, mut camera) = (Paper::default(), Camera::default());
        camera.zoom(4.0, Point::new(500.0, 100.0), &page, page.size());
        let pixel = |x, y| camera.view(&page, page.size()).pixel(Point::new(x, y));
        assert_eq!(pixel(100.0, 200.0), Point::new(500.0, 100.0));
        assert_eq!(pixel(110.0, 200.0), Point::new(540.0, 100.0));
    }
}
