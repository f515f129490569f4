//! Whether two drawings look the same.
//!
//! A `pairing` holds the two. `overlay` lays one on the other, and `differences` finds where they
//! differ, with `slack` for edges and `lines` for widths. `words` and `picture` show the result.

mod color;
mod differences;
#[cfg(feature = "teacher")]
mod fraction;
mod lines;
mod marks;
mod overlay;
mod patches;
mod picture;
mod slack;
mod target;
mod words;

pub(crate) use marks::{Patch, Region};
pub(crate) use target::Target;

use crate::picture::Picture;
use crate::support::number::hundredths;
use differences::{Difference, MAX_LISTED};
use lines::{Model, Pairing};
use std::fmt;
use std::sync::{Arc, OnceLock};

/// How a drawing differs from a model, as far as can be seen. It prints as a list for a student.
///
/// Get it from [`Picture::compare`].
#[derive(Clone)]
#[must_use]
pub struct Comparison {
    pairing: Pairing,
    differences: OnceLock<Vec<Difference>>,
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

impl Target {
    pub fn compare(&self, drawing: &Picture) -> Comparison {
        Comparison::new(drawing, Model::Saved(self.clone()))
    }
}

impl Comparison {
    /// Whether the two look the same.
    pub fn is_same(&self) -> bool {
        self.differences().is_empty()
    }

    /// The same comparison, of only where there is ink and where there is none.
    pub fn ignoring_color(mut self) -> Self {
        self.pairing.ignores_color = true;
        self.differences.take();
        self
    }

    /// The same comparison, with the drawing moved onto the model. It is not turned.
    pub fn ignoring_position(mut self) -> Self {
        self.pairing.ignores_position = true;
        self.differences.take();
        self
    }

    /// The same comparison, in which an edge may be so many pixels out: from 1 to 10.
    #[track_caller]
    pub fn within(mut self, pixels: impl Into<f64>) -> Self {
        let tolerance = pixels.into();
        assert!(
            (1.0..=10.0).contains(&tolerance),
            "the tolerance is {tolerance}: use 1 to 10 pixels"
        );
        self.pairing.tolerance = tolerance;
        self.differences.take();
        self
    }

    /// The drawing in pale colours, with what is missing in blue, what is extra in red, and what
    /// has another colour or width in orange.
    pub fn picture(&self) -> Picture {
        picture::of(&self.pairing.drawing, self.differences())
    }

    /// The first few differences in words, and what was assumed.
    pub(crate) fn listed(&self) -> Vec<String> {
        let (differences, drawing) = (self.differences(), &self.pairing.drawing);
        let (mut lines, mut kinds) = (Vec::new(), Vec::new());
        for difference in differences.iter().take(MAX_LISTED) {
            // The same words for another place tell a student nothing new.
            let kind = difference
                .words
                .split(" between (")
                .flat_map(|it| it.split(" around ("))
                .next();
            if !kinds.contains(&kind) {
                kinds.push(kind);
                lines.push(difference.words.clone());
            }
        }
        if differences.len() > lines.len() {
            lines.push(format!("and {} more", differences.len() - lines.len()));
        }
        if let Model::Saved(target) = &self.pairing.model
            && let Some(scale) = target.assumed_scale(drawing)
        {
            let ((width, height), scale) = (drawing.size(), hundredths(scale));
            lines.push(format!(
                "the page is {width} x {height}, and the model's file does not say its own: \
                 it is taken to be the same, saved with --scale {scale}"
            ));
        }
        lines
    }

    fn new(drawing: &Picture, model: Model) -> Comparison {
        let pairing = Pairing {
            drawing: drawing.clone(),
            model,
            tolerance: 1.0,
            ignores_color: false,
            ignores_position: false,
        };
        Comparison {
            pairing,
            differences: OnceLock::new(),
        }
    }

    fn differences(&self) -> &[Difference] {
        self.differences
            .get_or_init(|| differences::find(&self.pairing))
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self.differences() {
            [] => "The drawing looks like the model.",
            _ => "The drawing does not look like the model:",
        })?;
        (self.listed().iter()).try_for_each(|line| write!(f, "\n  {line}"))
    }
}

impl fmt::Debug for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
