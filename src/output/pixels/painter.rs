//! An image that follows a picture's playback, painting only what is new.

use super::brush::Brush;
use super::fine_lines::FineLines;
use super::sprites::Sprites;
use crate::picture::{Color, Figure, Moment, Picture, Pose, Stage, View, Which};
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
    /// Whether marks may lie over turtles. If not, the layer has no turtles in it.
    pub buries_turtles: bool,
    /// The turtles at the goal, from the bottom up. Those under a mark are painted into the layer.
    buried: Vec<Pose>,
    above: Vec<Pose>,
    /// Whether those in the layer are sprites, which are quick but not exact.
    buries_sprites: bool,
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
            buries_turtles: true,
            buried: Vec::new(),
            above: Vec::new(),
            buries_sprites: false,
            scenery: None,
            scenery_end: None,
            fine_lines: None,
            counted: 0,
            sprites: Sprites::default(),
        }
    }

    /// Makes the image show the entries that are done at a moment.
    ///
    /// The edges of lines come out a little darker when they are painted in
    /// several goes. For an exact image, start a new painter.
    pub fn show(&mut self, picture: &Picture, moment: Moment) {
        self.aim_at(picture, moment);
        self.paint(picture, usize::MAX);
    }

    /// The first half of `show`: goes back as far as the image has to be painted again.
    pub fn aim_at(&mut self, picture: &Picture, moment: Moment) {
        let count = moment.done;
        let (painted, background) = (self.layer.stage.done, self.goal.background);
        let mut first_changed = match count < self.goal.done {
            true => Some(0),
            false if painted == 0 => None,
            false => picture.first_changed_by(self.goal.done..count),
        };
        let has_moved_on = painted > 0 && count != self.goal.done;
        self.goal.go_to(picture, count);
        let first_moved = self.stack_turtles(picture, moment);
        first_changed = first_changed.into_iter().chain(first_moved).min();
        self.buries_sprites = has_moved_on && self.buried.len() > MAX_EXACT_TURTLES;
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

    /// Sorts the turtles into `buried` and `above`. Returns the first entry under which they differ from before.
    fn stack_turtles(&mut self, picture: &Picture, moment: Moment) -> Option<usize> {
        let mut buried = self.goal.shown_poses_at(picture, moment.part);
        let count =
            buried.partition_point(|it| self.buries_turtles && (it.under as usize) < moment.done);
        self.above = buried.split_off(count);
        let old = std::mem::replace(&mut self.buried, buried);
        let same = old
            .iter()
            .zip(&self.buried)
            .take_while(|(a, b)| a == b)
            .count();
        let first_others = old.get(same).into_iter().chain(self.buried.get(same));
        first_others.map(|pose| pose.under as usize).min()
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
        let entries = self.layer.stage.done..end;
        for index in 0..self.buried.len() {
            let pose = self.buried[index];
            if entries.contains(&(pose.under as usize)) {
                self.paint_marks(picture, pose.under as usize);
                self.finish_fine_lines();
                let sprites = self.buries_sprites.then_some(&mut self.sprites);
                draw_turtle(&mut self.layer.image, picture, &pose, &self.view, sprites);
            }
        }
        self.paint_marks(picture, end);
    }

    fn paint_marks(&mut self, picture: &Picture, end: usize) {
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
        self.show(picture, moment);
        let mut frame = self.layer.image.clone();
        self.draw_turtles(&mut frame, picture, moment.part, false);
        frame
    }

    /// Draws the turtles on top, and the line that one is drawing, when `part` of the next entry is done.
    pub fn draw_turtles(
        &mut self,
        image: &mut Pixmap,
        picture: &Picture,
        part: f64,
        is_exact: bool,
    ) {
        let view = &self.view;
        let is_crowd = !is_exact && self.above.len() > MAX_EXACT_TURTLES;
        let under_line = (self.above).partition_point(|it| it.under as usize <= self.goal.done);
        let mut draw_all = |image: &mut Pixmap, poses: &[Pose]| {
            for pose in poses {
                let sprites = is_crowd.then_some(&mut self.sprites);
                draw_turtle(image, picture, pose, view, sprites);
            }
        };
        draw_all(image, &self.above[..under_line]);
        Brush::paint(image, |it| self.goal.line_figure(picture, part, view, it));
        draw_all(image, &self.above[under_line..]);
    }

    pub fn image(&self) -> &Pixmap {
        &self.layer.image
    }

    /// The finished picture, exactly, with the turtles.
    pub fn finish(mut self, picture: &Picture) -> Pixmap {
        self.show(picture, picture.end());
        let nothing = Pixmap::new(1, 1).expect("it has a pixel");
        let mut image = std::mem::replace(&mut self.layer.image, nothing);
        self.draw_turtles(&mut image, picture, 0.0, true);
        image
    }
}

fn draw_turtle(
    image: &mut Pixmap,
    picture: &Picture,
    pose: &Pose,
    view: &View,
    sprites: Option<&mut Sprites>,
) {
    if !sprites.is_some_and(|sprites| sprites.draw(image, picture.look_of(pose), pose, view)) {
        Brush::paint(image, |draw| picture.turtle_figures(pose, view, draw));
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
    let [red, green, blue, alpha] = background.channels();
    let alpha = if view.has_alpha { alpha } else { 255 };
    image.fill(tiny_skia::Color::from_rgba8(red, green, blue, alpha));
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
