//! Whether two drawings look the same.

mod differences;
mod picture;
#[allow(dead_code)]
mod target;

#[allow(unused_imports)]
pub(crate) use target::Target;

use super::image::Image;
use crate::picture::Point;
use crate::{Color, Picture};
use differences::Outcome;
use std::fmt;
use std::sync::{Arc, OnceLock};

/// The most pixels of an image that is made for a comparison.
const MOST_PIXELS: f64 = 16e6;
/// How many differences are spelt out.
const MOST_LISTED: usize = 8;

/// How a drawing differs from a model, as far as can be seen. It prints as a list for a student.
///
/// Get it from [`Picture::compare`].
#[derive(Clone)]
#[must_use]
pub struct Comparison {
    drawing: Picture,
    model: Model,
    /// How many pixels an edge may be out.
    tolerance: f64,
    ignores_color: bool,
    ignores_position: bool,
    outcome: OnceLock<Outcome>,
}

#[derive(Clone)]
enum Model {
    Drawn(Arc<Picture>),
    Saved(Arc<Image>),
}

impl Picture {
    /// Compares what this drawing looks like with a model. The order, direction and number of
    /// strokes do not matter, nor do the title and the turtles themselves.
    ///
    /// An edge may be 1 pixel out, and red, green and blue may each be 28 of 255 out.
    ///
    /// ```
    /// use turtle_trails::Turtle;
    ///
    /// let (mut model, mut student) = (Turtle::new(), Turtle::new());
    /// model.forward(100);
    /// student.forward(60);
    /// student.forward(40);
    /// let comparison = student.picture().compare(model.picture());
    /// assert!(comparison.is_same(), "{comparison}");
    ///
    /// student.dot(20, "red");
    /// let comparison = student.picture().compare(model.picture());
    /// assert!(comparison.to_string().contains("extra: a red dot around (100, 0)"));
    /// ```
    pub fn compare(&self, model: &Picture) -> Comparison {
        Comparison::new(self, Model::Drawn(Arc::new(model.clone())))
    }
}

impl Comparison {
    /// Whether the two look the same.
    pub fn is_same(&self) -> bool {
        self.outcome().differences.is_empty()
    }

    /// The same comparison, of only where there is ink and where there is none.
    pub fn ignoring_color(self) -> Self {
        Self {
            ignores_color: true,
            outcome: OnceLock::new(),
            ..self
        }
    }

    /// The same comparison, with the drawing moved onto the model. It is not turned.
    pub fn ignoring_position(self) -> Self {
        Self {
            ignores_position: true,
            outcome: OnceLock::new(),
            ..self
        }
    }

    /// The same comparison, in which an edge may be so many pixels out: from 1 to 10.
    #[track_caller]
    pub fn within(self, pixels: impl Into<f64>) -> Self {
        let tolerance = pixels.into();
        assert!(
            (1.0..=10.0).contains(&tolerance),
            "the tolerance is {tolerance}: use 1 to 10 pixels"
        );
        Self {
            tolerance,
            outcome: OnceLock::new(),
            ..self
        }
    }

    /// The drawing in pale colours, with what is missing in blue, what is extra in red, and what
    /// has another colour in orange.
    pub fn picture(&self) -> Picture {
        picture::of(&self.drawing, self.outcome())
    }

    fn new(drawing: &Picture, model: Model) -> Comparison {
        Comparison {
            drawing: drawing.clone(),
            model,
            tolerance: 1.0,
            ignores_color: false,
            ignores_position: false,
            outcome: OnceLock::new(),
        }
    }

    fn outcome(&self) -> &Outcome {
        self.outcome.get_or_init(|| differences::find(self))
    }

    /// The model as pixels, and how many of them go to one pixel of the page.
    fn model_image(&self) -> (Arc<Image>, f64) {
        match &self.model {
            Model::Saved(image) => (image.clone(), target::scale_of(image, &self.drawing)),
            Model::Drawn(model) => {
                let size = model.paper.size();
                // At twice its size, a thin line has pixels of its own true colour.
                let finest: f64 = if self.tolerance <= 3.0 { 2.0 } else { 1.0 };
                let scale = finest.min((MOST_PIXELS / (size.x * size.y)).sqrt());
                let view = model.paper.view(scale);
                (
                    Arc::new(image_of(model, &view, model.final_background())),
                    scale,
                )
            }
        }
    }
}

/// A picture without its turtles.
fn image_of(picture: &Picture, view: &crate::picture::View, background: Color) -> Image {
    Image::painted(view.size - Point::new(1e-6, 1e-6), background, |brush| {
        picture.drawn_figures(view, &mut |figure| brush.draw(figure))
    })
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let differences = &self.outcome().differences;
        if differences.is_empty() {
            return f.write_str("The drawing looks like the model.");
        }
        f.write_str("The drawing does not look like the model:")?;
        for difference in differences.iter().take(MOST_LISTED) {
            write!(f, "\n  {}", difference.words)?;
        }
        match differences.len().saturating_sub(MOST_LISTED) {
            0 => Ok(()),
            more => write!(f, "\n  and {more} more"),
        }
    }
}

impl fmt::Debug for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
