//! Keeps an image of the show up to date, without ever working on it for long.

use super::scene::Show;
use crate::output::pixels::{FEWEST_STEPS_FOR_INK, Film};
use crate::picture::{Page, Picture, View};
use std::time::{Duration, Instant};
use tiny_skia::{Pixmap, PixmapPaint, Transform};

const LONGEST_WORK: Duration = Duration::from_millis(30);
const STEPS_AT_A_TIME: usize = 4000;

pub(super) struct Screen {
    film: Film,
    /// A fresh film that takes over once it has caught up.
    next: Option<Film>,
    /// What the newest film was made for.
    made_for: (View, Page, u64),
    /// How many steps the film showed when it was fresh.
    exact_at: Option<usize>,
    pub is_behind: bool,
}

impl Screen {
    pub fn new(show: &Show, view: View) -> Self {
        let made_for = (view, show.picture.page.clone(), show.edition);
        Self {
            film: Film::new(&show.picture, view),
            next: None,
            made_for,
            exact_at: None,
            is_behind: false,
        }
    }

    /// Whether the image is just what a saved PNG would be.
    pub fn is_exact(&self, show: &Show) -> bool {
        self.exact_at == Some(show.player.moment.done)
    }

    pub fn image(&mut self, show: &Show, view: View, wants_exact: bool) -> Pixmap {
        let (picture, count) = (&show.picture, show.player.moment.done);
        let wanted = (view, picture.page.clone(), show.edition);
        let has_gone_back = count < self.next.as_ref().unwrap_or(&self.film).shown;
        let needs_redoing = wants_exact && !self.is_exact(show) && self.next.is_none();
        if wanted != self.made_for || has_gone_back || needs_redoing {
            (self.next, self.made_for) = (Some(Film::new(picture, view)), wanted);
        }

        self.is_behind = !catch_up(self.next.as_mut().unwrap_or(&mut self.film), picture, count);
        if !self.is_behind
            && let Some(next) = self.next.take()
        {
            (self.film, self.exact_at) = (next, Some(count));
        }

        let mut image = self.stretched_to(view, picture);
        show.draw_unfinished(&mut image, &view);
        image
    }

    /// The film's image. After a zoom, it stands in until the next film is ready.
    fn stretched_to(&self, view: View, picture: &Picture) -> Pixmap {
        let old = self.film.view;
        if old == view {
            return self.film.image().clone();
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
        let mut image = Film::new(picture, view).into_image();
        image.draw_pixmap(
            0,
            0,
            self.film.image().as_ref(),
            &PixmapPaint::default(),
            transform,
            None,
        );
        image
    }
}

/// Paints for a short while. Returns whether the film now shows `count` steps.
fn catch_up(film: &mut Film, picture: &Picture, count: usize) -> bool {
    let started = Instant::now();
    while picture.steps.len() >= FEWEST_STEPS_FOR_INK && film.shown + STEPS_AT_A_TIME < count {
        if started.elapsed() > LONGEST_WORK {
            return false;
        }
        let start = film.shown.max(picture.first_shown(count));
        film.paint_up_to(picture, count.min(start + STEPS_AT_A_TIME));
    }
    film.show(picture, count);
    true
}
