//! Lays a drawing on its model, as two images of the same size.

use super::color::looks_alike;
use super::lines::{Model, Pairing};
use super::patches::patches;
use crate::marking::image::{Image, is_alike, rgb};
use crate::output::pixels::{Painter, Rgb};
use crate::picture::{Color, Entry, Figure, Look, Picture, Point, View};

/// The most pixels of an image that is made for a comparison.
const MAX_PIXELS: f64 = 16e6;
/// How far the green turtle reaches from the middle of its shell, with a pixel or two to spare.
const TURTLE_REACH: f64 = 18.0;
const WHITE: Rgb = [255; 3];

/// Gives the figures of a drawing in a view to its second argument.
type Figures<'a> = dyn Fn(&View, &mut dyn FnMut(Figure)) + 'a;

pub(super) struct Overlay<'a> {
    pub figures: Box<Figures<'a>>,
    /// How many pixels an edge may be out.
    pub tolerance: f64,
    pub ignores_color: bool,
    pub drawing: Image,
    pub model: Image,
    /// The colour of the model's page. The drawing is painted on it too.
    pub paper: Rgb,
    /// The colour of the drawing's own page, if that is another.
    pub other_paper: Option<Rgb>,
    /// Maps the drawing's coordinates to the images.
    pub view: View,
    /// The pixels that are not compared, such as those in which a turtle hides the model.
    pub is_hidden: Vec<bool>,
}

impl Overlay<'_> {
    pub fn new(pairing: &Pairing) -> Overlay<'_> {
        let picture = &pairing.drawing;
        let (model, scale) = model_image(pairing);
        let size = Point::new(model.width as f64, model.height as f64);
        let margin = (size - picture.paper.size() * scale) * 0.5;
        let view =
            (picture.paper).view_in(size, Point::new(margin.x.round(), margin.y.round()), scale);
        let paper = rgb(picture.paper.background);
        let mut overlay = Overlay {
            figures: Box::new(|view, draw| picture.drawn_figures(view, draw)),
            tolerance: pairing.tolerance,
            ignores_color: pairing.ignores_color,
            drawing: image_of(picture, &view, paper),
            is_hidden: vec![false; model.pixels.len()],
            model,
            paper,
            other_paper: None,
            view,
        };
        if let Model::Saved(_) = pairing.model {
            overlay.is_hidden = under_turtles(&overlay, picture);
        }
        overlay.match_paper(pairing);
        if pairing.ignores_position {
            overlay.match_position(picture);
        }
        if pairing.ignores_color {
            overlay.take_color_away();
        }
        overlay
    }

    /// Another background is one difference, and must not hide the rest.
    fn match_paper(&mut self, pairing: &Pairing) {
        let (own, models) = (edge_color(&self.drawing), edge_color(&self.model));
        if looks_alike(own, models) {
            // A fill may cover the whole page, and is then its background.
            if !self.model.pixels.contains(&self.paper) {
                self.paper = models;
            }
            return;
        }
        let models = match &pairing.model {
            Model::Drawn(model) => rgb(model.paper.background),
            Model::Saved(_) => models,
        };
        if !looks_alike(self.paper, models) {
            (self.other_paper, self.paper) = (Some(self.paper), models);
            // Ink in the colour of the model's page would vanish on it.
            if !pairing.ignores_color {
                self.drawing = image_of(&pairing.drawing, &self.view, self.paper);
            }
        }
    }

    /// Moves the middle of the drawing's ink onto that of the model's.
    fn match_position(&mut self, picture: &Picture) {
        let paper = edge_color(&self.drawing);
        let (ink, model_ink) = (self.drawing.ink(paper), self.model.ink(self.paper));
        if !ink.is_empty() && !model_ink.is_empty() {
            let offset =
                self.model.box_around(&model_ink).center() - self.drawing.box_around(&ink).center();
            self.view.corner = self.view.corner + offset;
            self.drawing = image_of(picture, &self.view, paper);
        }
    }

    /// Leaves black where there is ink, and white where there is none.
    fn take_color_away(&mut self) {
        let own_paper = self.other_paper.take().unwrap_or(self.paper);
        let (drawing, model) = (&mut self.drawing, &mut self.model);
        for (image, paper) in [(drawing, own_paper), (model, self.paper)] {
            for pixel in &mut image.pixels {
                *pixel = [255 * u8::from(is_alike(*pixel, paper)); 3];
            }
        }
        self.paper = WHITE;
    }

    /// Where a pixel of the images is on the drawing's page.
    pub fn on_page(&self, pixel: Point) -> Point {
        (pixel - self.view.corner) * (1.0 / self.view.scale)
    }
}

/// The model as pixels, and how many of them go to one pixel of its page.
fn model_image(pairing: &Pairing) -> (Image, f64) {
    match &pairing.model {
        Model::Saved(target) => (Image::clone(&target.image), target.scale(&pairing.drawing)),
        Model::Drawn(model) => {
            // At twice its size, a thin line has pixels of its own true colour.
            let finest: f64 = if pairing.tolerance <= 3.0 { 2.0 } else { 1.0 };
            let size = model.paper.size();
            let scale = finest.min((MAX_PIXELS / (size.x * size.y)).sqrt());
            let (view, paper) = (model.paper.view(scale), rgb(model.paper.background));
            (image_of(model, &view, paper), scale)
        }
    }
}

/// A picture without its turtles.
fn image_of(picture: &Picture, view: &View, [red, green, blue]: Rgb) -> Image {
    if rgb(picture.paper.background) == [red, green, blue] {
        // A saved picture is painted so, and very many short lines come out differently.
        let mut painter = Painter::new(picture, *view);
        painter.buries_turtles = false;
        painter.show(picture, picture.end());
        return Image::from_pixmap(painter.image());
    }
    Image::painted(view.size, Color::rgb(red, green, blue), |brush| {
        picture.drawn_figures(view, &mut |figure| brush.draw(figure))
    })
}

/// The commonest colour along the edges of an image.
pub(super) fn edge_color(image: &Image) -> Rgb {
    let (width, count) = (image.width, image.pixels.len());
    let rows = (0..width).chain(count - width..count);
    let columns = (0..count)
        .step_by(width)
        .flat_map(|start| [start, start + width - 1]);
    image.commonest_color(rows.chain(columns))
}

/// The pixels in which a saved picture shows a turtle: the usual green one wherever it stands,
/// and one of any shape if the drawing has the same there.
fn under_turtles(overlay: &Overlay, drawing: &Picture) -> Vec<bool> {
    let (target, scale) = (&overlay.model, overlay.view.scale);
    let mut is_hidden = vec![false; target.pixels.len()];
    let mut images = vec![drawing.render(overlay.view)];
    let poses = drawing.last_poses();
    if poses.iter().any(|pose| pose.under != Entry::NEVER) {
        // A target from 0.3.0 or earlier has all its turtles on top.
        let mut painter = Painter::new(drawing, overlay.view);
        painter.buries_turtles = false;
        images.push(painter.finish(drawing));
    }
    for with_turtles in images.iter().map(Image::from_pixmap) {
        for index in with_turtles.changes(&overlay.drawing, 0) {
            is_hidden[index] |= is_alike(with_turtles.pixels[index], target.pixels[index]);
        }
    }

    let green = rgb(Look::green().fill);
    let greens: Vec<usize> = (0..is_hidden.len())
        .filter(|&index| target.pixels[index] == green)
        .collect();
    for patch in patches(target, &greens, (4.0 * scale) as usize) {
        let area = target.box_around(&patch);
        // Anything larger was drawn in the same green.
        if area.longer_side() <= 2.0 * TURTLE_REACH * scale {
            let middle = area.center().y as usize * target.width + area.center().x as usize;
            for index in target.indices_around(middle, (TURTLE_REACH * scale) as usize) {
                is_hidden[index] = true;
            }
        }
    }
    is_hidden
}
