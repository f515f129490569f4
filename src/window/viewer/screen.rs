//! Keeps an image of the scene up to date, without ever working on it for long.

use super::scene::Scene;
use crate::output::pixels::{Brush, Painter, blank_image};
use crate::picture::{Moment, Paper, Picture, Stage, View, Which, fill_figure, stroke_figure};
use std::time::{Duration, Instant};
use tiny_skia::{Pixmap, PixmapPaint, Transform};

const MAX_WORK: Duration = Duration::from_millis(30);
/// A longer picture is painted in parts, with a look at the clock between them.
const MAX_ENTRIES_AT_ONCE: usize = 50_000;
const ENTRIES_IN_A_PART: usize = 4000;

pub struct Screen {
    painter: Painter,
    /// The last complete image and its view. It stands in while the painter catches up.
    stand_in: Option<(Pixmap, View)>,
    /// What the painter was made for.
    made_for: (View, Paper, u64),
    /// The only number of entries that the painter has been asked to show, if there is just one.
    exact_at: Option<usize>,
    pub is_complete: bool,
}

impl Screen {
    pub fn new(scene: &Scene, view: View) -> Self {
        Self {
            painter: Painter::new(&scene.picture, view),
            stand_in: None,
            made_for: purpose(scene, view),
            exact_at: Some(scene.player.moment.done),
            is_complete: false,
        }
    }

    /// With `wants_exact`, the image is just what a saved PNG would be, once it is complete.
    pub fn image(&mut self, scene: &Scene, view: View, wants_exact: bool) -> Pixmap {
        let (picture, moment) = (&scene.picture, scene.player.moment);
        let goes_back = moment.done < self.painter.goal.done;
        self.exact_at.take_if(|count| *count != moment.done);
        if purpose(scene, view) != self.made_for
            || goes_back
            || wants_exact && self.exact_at.is_none()
        {
            let old = std::mem::replace(self, Self::new(scene, view));
            self.stand_in = old
                .stand_in
                .or_else(|| Some((old.painter.image().clone(), old.painter.view)));
        }

        self.is_complete = catch_up(&mut self.painter, picture, moment);
        self.stand_in.take_if(|_| self.is_complete);
        let mut image = match &self.stand_in {
            Some((image, old_view)) => stretched(image, old_view, &view, &self.painter.goal),
            None => self.painter.image().clone(),
        };
        draw_open_marks(&mut image, scene, &view);
        self.painter
            .draw_turtles(&mut image, picture, moment.part, wants_exact);
        image
    }

    /// The exact image, however long that takes.
    pub fn whole_image(mut self, scene: &Scene) -> Pixmap {
        self.painter.show(&scene.picture, scene.player.moment);
        self.image(scene, self.painter.view, true)
    }
}

/// All that calls for a new painter when it changes. A painter follows the background by itself.
fn purpose(scene: &Scene, view: View) -> (View, Paper, u64) {
    let mut paper = scene.picture.paper.clone();
    (paper.background, paper.title) = (Stage::new(&scene.picture).background, String::new());
    (view, paper, scene.revision)
}

/// Paints for a short while. Returns whether the painter now shows the moment.
fn catch_up(painter: &mut Painter, picture: &Picture, moment: Moment) -> bool {
    let started = Instant::now();
    let part = if moment.done > MAX_ENTRIES_AT_ONCE {
        ENTRIES_IN_A_PART
    } else {
        usize::MAX
    };
    painter.aim_at(picture, moment);
    while !painter.paint(picture, part) {
        if started.elapsed() > MAX_WORK {
            return false;
        }
    }
    true
}

/// An image that was painted for another view, as it would be in `view`.
fn stretched(image: &Pixmap, old: &View, view: &View, stage: &Stage) -> Pixmap {
    if old == view {
        return image.clone();
    }
    let factor = view.scale / old.scale;
    let shift = view.corner - old.corner * factor;
    let [factor, x, y] = [factor, shift.x, shift.y].map(|it| it as f32);
    let transform = Transform::from_row(factor, 0.0, 0.0, factor, x, y);
    let (mut stretched, paint) = (blank_image(view, stage.background), PixmapPaint::default());
    stretched.draw_pixmap(0, 0, image.as_ref(), &paint, transform, None);
    stretched
}

/// Draws the fill and the line that a program for the `turtle` crate is in the middle of.
fn draw_open_marks(image: &mut Pixmap, scene: &Scene, view: &View) {
    let (picture, count) = (&scene.picture, scene.picture.entries.len());
    Brush::paint(image, |draw| {
        if let Some(fill) = scene.open_fill.as_ref().filter(|_| scene.is_at_end()) {
            let tip = picture.last_pose.map(|pose| pose.position);
            let corners = fill.corners.iter().copied().chain(tip);
            fill_figure(corners, fill.color, view, draw);
            let mut stage = Stage::new(picture);
            stage.done = fill.begin; // that entry says where the only turtle is
            let which = Which::SeenAt(count);
            picture.figures_from(&mut stage, count, which, view, &mut |it, _| draw(it));
        }
        if let Some((start, end, pen)) = scene.open_line.filter(|_| scene.is_at_end()) {
            let mut pixels = vec![view.pixel(start), view.pixel(end)];
            stroke_figure(&mut pixels, pen, view, draw);
        }
    });
}
