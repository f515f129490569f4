//! An image that follows a picture's playback, painting only what is new.

use super::brush::Brush;
use super::fine_lines::FineLines;
use super::sprites::Sprites;
use crate::picture::{Color, Figure, Moment, Picture, Stage, View, Which};
use tiny_skia::Pixmap;

/// Pictures with fewer lines are quick anyway, and get true outlines for all of them.
const MIN_FINE_LINES: usize = 30_000;
/// With more turtles than this, a frame is painted with `Sprites`.
const MAX_EXACT_TURTLES: usize = 24;

/// An image of the entries before `stage`.
#[derive(Clone)]
struct Layer {
    image: Pixmap,
    stage: Stage,
}

pub(crate) struct Painter {
    pub view: View,
    /// The point of the playback that the image is to show.
    pub goal: Stage,
    layer: Layer,
    /// A game redraws its last few marks in every frame. This is all that lies under them.
    scenery: Option<Layer>,
    /// Where in the entries to keep the next `scenery`.
    scenery_end: Option<usize>,
    fine_lines: Option<FineLines>,
    /// How many entries the picture had when its lines were last counted.
    counted: usize,
    sprites: Sprites,
}

impl Painter {
    pub fn new(picture: &Picture, view: View) -> Self {
        let goal = Stage::new(picture);
        Self {
            view,
            layer: Layer::blank(picture, &view, goal.background),
            goal,
            scenery: None,
            scenery_end: None,
            fine_lines: None,
            counted: 0,
            sprites: Sprites::default(),
        }
    }

    /// Makes the image show the first `count` entries.
    ///
    /// The edges of lines come out a little darker when they are painted in
    /// several goes. For an exact image, start a new painter.
    pub fn show(&mut self, picture: &Picture, count: usize) {
        self.aim_at(picture, count);
        self.paint(picture, usize::MAX);
    }

    /// The first half of `show`: goes back as far as the image has to be painted again.
    pub fn aim_at(&mut self, picture: &Picture, count: usize) {
        let (painted, background) = (self.layer.stage.done, self.goal.background);
        let mut first_changed = match count < self.goal.done {
            true => Some(0),
            false if painted == 0 => None,
            false => picture.first_changed_by(self.goal.done..count),
        };
        self.goal.go_to(picture, count);
        if self.goal.background != background {
            first_changed = Some(0);
        }

        if let Some(first) = first_changed.filter(|&first| first < painted || first == 0) {
            self.finish_fine_lines();
            let scenery = self.scenery.take().filter(|it| it.stage.done <= first);
            self.layer =
                scenery.unwrap_or_else(|| Layer::blank(picture, &self.view, self.goal.background));
            self.scenery_end = (first > 0).then_some(first);
        }
        if self.fine_lines.is_none()
            && picture.entries.len() >= MIN_FINE_LINES.max(2 * self.counted)
        {
            self.counted = picture.entries.len();
            self.fine_lines = has_many_lines(picture).then(FineLines::default);
        }
    }

    /// The second half of `show`, or a part of it: paints at most so many entries.
    /// Returns whether the image is complete.
    pub fn paint(&mut self, picture: &Picture, max_entries: usize) -> bool {
        let end = (self.goal.done).min(self.layer.stage.done.saturating_add(max_entries));
        if let Some(scenery_end) = self.scenery_end.take_if(|scenery_end| *scenery_end <= end) {
            self.paint_up_to(picture, scenery_end);
            self.finish_fine_lines();
            self.scenery = Some(self.layer.clone());
        }
        self.paint_up_to(picture, end);
        let is_complete = end == self.goal.done;
        if is_complete {
            self.finish_fine_lines();
        }
        is_complete
    }

    fn paint_up_to(&mut self, picture: &Picture, end: usize) {
        let (Layer { image, stage }, which) = (&mut self.layer, Which::SeenAt(self.goal.done));
        let mut draw = |figure: Figure, _| match (figure, &mut self.fine_lines) {
            (Figure::Stroke(points, pen), Some(fine)) if FineLines::suits(points, pen, image) => {
                fine.add(points, pen, image)
            }
            (_, fine) => {
                fine.iter_mut().for_each(|fine| fine.paint_on(image));
                Brush(image).draw(figure);
            }
        };
        picture.figures_from(stage, end, which, &self.view, &mut draw);
    }

    fn finish_fine_lines(&mut self) {
        if let Some(fine) = &mut self.fine_lines {
            fine.paint_on(&mut self.layer.image);
        }
    }

    /// The picture at a moment, with the turtles.
    pub fn frame(&mut self, picture: &Picture, moment: Moment) -> Pixmap {
        self.show(picture, moment.done);
        let (mut frame, view) = (self.layer.image.clone(), self.view);
        self.draw_turtles(&mut frame, picture, moment.part, &view, false);
        frame
    }

    /// Draws the turtles, and the line that one is drawing, when `part` of the next entry is done.
    pub fn draw_turtles(
        &mut self,
        image: &mut Pixmap,
        picture: &Picture,
        part: f64,
        view: &View,
        is_exact: bool,
    ) {
        Brush::paint(image, |draw| {
            self.goal.line_figure(picture, part, view, draw)
        });
        let poses = self.goal.shown_poses_at(picture, part);
        let is_exact = is_exact || poses.len() <= MAX_EXACT_TURTLES;
        for pose in poses {
            if is_exact || !(self.sprites).draw(image, picture.look_of(&pose), &pose, view) {
                Brush::paint(image, |draw| picture.turtle_figures(&pose, view, draw));
            }
        }
    }

    pub fn image(&self) -> &Pixmap {
        &self.layer.image
    }

    /// The exact picture at a moment, with the turtles.
    pub fn exact(picture: &Picture, view: View, moment: Moment) -> Pixmap {
        let mut painter = Painter::new(picture, view);
        painter.show(picture, moment.done);
        let nothing = Pixmap::new(1, 1).expect("it has a pixel");
        let mut image = std::mem::replace(&mut painter.layer.image, nothing);
        painter.draw_turtles(&mut image, picture, moment.part, &view, true);
        image
    }
}

impl Layer {
    fn blank(picture: &Picture, view: &View, background: Color) -> Self {
        Self {
            image: blank_image(view, background),
            stage: Stage::new(picture),
        }
    }
}

pub(crate) fn blank_image(view: &View, background: Color) -> Pixmap {
    let mut image =
        Pixmap::new(view.size.x as u32, view.size.y as u32).expect("a view is never empty");
    let [red, green, blue, _] = background.channels();
    image.fill(tiny_skia::Color::from_rgba8(red, green, blue, 255));
    image
}

/// Counts only the lines that can be seen in the end, and each straight one once.
fn has_many_lines(picture: &Picture) -> bool {
    let (view, mut lines) = (picture.paper.view(1.0), 0);
    picture.any_figure(&view, MIN_FINE_LINES / 2, &mut |figure| {
        if let Figure::Stroke(points, _) = figure {
            lines += points.len() - 1;
        }
        lines >= MIN_FINE_LINES
    })
}
