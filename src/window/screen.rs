//! Keeps an image of the scene up to date, without ever working on it for long.

use super::scene::Scene;
use crate::output::pixels::{FEWEST_STEPS_FOR_INK, Painter};
use crate::picture::{Paper, Picture, View};
use std::time::{Duration, Instant};
use tiny_skia::{Pixmap, PixmapPaint, Transform};

const LONGEST_WORK: Duration = Duration::from_millis(30);
const STEPS_AT_A_TIME: usize = 4000;

pub(super) struct Screen {
    painter: Painter,
    /// A fresh painter that takes over once it has caught up.
    next: Option<Painter>,
    /// What the newest painter was made for.
    made_for: (View, Paper, u64),
    /// How many steps the painter showed when it was fresh.
    exact_at: Option<usize>,
    pub is_behind: bool,
}

impl Screen {
    pub fn new(scene: &Scene, view: View) -> Self {
        let made_for = (view, scene.picture.paper.clone(), scene.edition);
        Self {
            painter: Painter::new(&scene.picture, view),
            next: None,
            made_for,
            exact_at: None,
            is_behind: false,
        }
    }

    /// Whether the image is just what a saved PNG would be.
    pub fn is_exact(&self, scene: &Scene) -> bool {
        self.exact_at == Some(scene.player.moment.done)
    }

    pub fn image(&mut self, scene: &Scene, view: View, wants_exact: bool) -> Pixmap {
        let (picture, count) = (&scene.picture, scene.player.moment.done);
        let wanted = (view, picture.paper.clone(), scene.edition);
        let has_gone_back = count < self.next.as_ref().unwrap_or(&self.painter).shown;
        let needs_redoing = wants_exact && !self.is_exact(scene) && self.next.is_none();
        if wanted != self.made_for || has_gone_back || needs_redoing {
            (self.next, self.made_for) = (Some(Painter::new(picture, view)), wanted);
        }

        self.is_behind = !catch_up(
            self.next.as_mut().unwrap_or(&mut self.painter),
            picture,
            count,
        );
        if !self.is_behind
            && let Some(next) = self.next.take()
        {
            (self.painter, self.exact_at) = (next, Some(count));
        }

        let mut image = self.stretched_to(view, picture);
        scene.draw_unfinished(&mut image, &view);
        image
    }

    /// The painter's image. After a zoom, it stands in until the next painter is ready.
    fn stretched_to(&self, view: View, picture: &Picture) -> Pixmap {
        let old = self.painter.view;
        if old == view {
            return self.painter.image().clone();
        }
        let factor = view.scale / old.scale;
        let shift = view.corner - old.corner * factor;
        let transform = Transform::from_row(
            factor as f32,
            0.0,
            0.0,
            factor as f32,
            shift.x as f32,
            shift.y as f32,
        );
        let mut image = Painter::new(picture, view).into_image();
        image.draw_pixmap(
            0,
            0,
            self.painter.image().as_ref(),
            &PixmapPaint::default(),
            transform,
            None,
        );
        image
    }
}

/// Paints for a short while. Returns whether the painter now shows `count` steps.
fn catch_up(painter: &mut Painter, picture: &Picture, count: usize) -> bool {
    let started = Instant::now();
    while picture.entries.len() >= FEWEST_STEPS_FOR_INK && painter.shown + STEPS_AT_A_TIME < count {
        if started.elapsed() > LONGEST_WORK {
            return false;
        }
        let start = painter.shown.max(picture.first_shown(count));
        painter.paint_up_to(picture, count.min(start + STEPS_AT_A_TIME));
    }
    painter.show(picture, count);
    true
}
