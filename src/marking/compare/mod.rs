//! Whether two drawings look the same.

mod color;
mod differences;
mod lines;
mod overlay;
mod picture;
#[cfg(feature = "teacher")]
#[cfg(feature = "teacher")]
mod share;
mod slack;
mod target;
mod words;

pub(crate) use target::Target;

use crate::Picture;
use differences::Difference;
use std::fmt;
use std::sync::{Arc, OnceLock};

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
    differences: OnceLock<Vec<Difference>>,
}

#[derive(Clone)]
enum Model {
    Drawn(Arc<Picture>),
    Saved(Target),
}

impl Picture {
    /// Compares what this drawing looks like with a model. The order, direction and number of
    /// strokes do not matter, nor do the title and the turtles themselves.
    ///
    /// An edge may be 1 pixel out, and a large curve 2.5. A line may be 0.7 pixels or 15% wider
    /// or thinner. Colours may differ by as much as is hard to see.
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
        self.differences().is_empty()
    }

    /// The same comparison, of only where there is ink and where there is none.
    pub fn ignoring_color(self) -> Self {
        Self {
            ignores_color: true,
            differences: OnceLock::new(),
            ..self
        }
    }

    /// The same comparison, with the drawing moved onto the model. It is not turned.
    pub fn ignoring_position(self) -> Self {
        Self {
            ignores_position: true,
            differences: OnceLock::new(),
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
            differences: OnceLock::new(),
            ..self
        }
    }

    /// The drawing in pale colours, with what is missing in blue, what is extra in red, and what
    /// has another colour or width in orange.
    pub fn picture(&self) -> Picture {
        picture::of(&self.drawing, self.differences())
    }

    fn new(drawing: &Picture, model: Model) -> Comparison {
        Comparison {
            drawing: drawing.clone(),
            model,
            tolerance: 1.0,
            ignores_color: false,
            ignores_position: false,
            differences: OnceLock::new(),
        }
    }

    fn differences(&self) -> &[Difference] {
        self.differences.get_or_init(|| differences::find(self))
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let differences = self.differences();
        f.write_str(match differences {
            [] => "The drawing looks like the model.",
            _ => "The drawing does not look like the model:",
        })?;
        for difference in differences.iter().take(MOST_LISTED) {
            write!(f, "\n  {}", difference.words)?;
        }
        if differences.len() > MOST_LISTED {
            write!(f, "\n  and {} more", differences.len() - MOST_LISTED)?;
        }
        if let Model::Saved(target) = &self.model
            && let Some(scale) = target.assumed_scale(&self.drawing)
        {
            let ((width, height), scale) = (self.drawing.size(), (scale * 100.0).round() / 100.0);
            write!(
                f,
                "\n  the page is {width} x {height}, and the model's file does not say its own: \
                 it is taken to be the same, saved with --scale {scale}"
            )?;
        }
        Ok(())
    }
}

impl fmt::Debug for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
