//! One mistake, in words and as a picture.

use super::assignment::{Data, TestCase};
use crate::exercises::sketch::{fill, rectangle, text};
use crate::exercises::treasure_hunt::treasure::{Path, Step};
use crate::marking::ring::{RED, ring};
use crate::picture::{Color, Font, Mark, Picture, Point, Rect, Source};
use crate::turtle::Turtle;
use std::fmt;
use std::sync::Arc;

const GREEN: Color = Color::rgb(0, 120, 50);

/// One mistake. It prints as a message, with the line of the program if that is known.
#[derive(Clone, Debug)]
pub struct Finding {
    pub(crate) message: String,
    pub(crate) source: Option<Source>,
    /// Its cause, in the same words for all who make this mistake, if that is known.
    #[cfg_attr(not(feature = "teacher"), allow(dead_code))]
    pub(crate) cause: Option<String>,
    pub(super) case: Arc<TestCase>,
    pub(super) page: Rect,
    pub(super) picture: Arc<Picture>,
    /// Whether the program stopped before the picture was finished.
    pub(super) is_unfinished: bool,
    /// Where the fault is, on the canvas.
    pub(super) area: Option<Rect>,
    /// Where what is there belongs, if that is elsewhere.
    pub(super) right_area: Option<Rect>,
}

impl Finding {
    /// A path of the treasure hunt that shows the mistake. It means nothing for an assignment
    /// file, whose findings name their case.
    pub fn path(&self) -> &Path {
        self.case.path()
    }

    /// What the program drew for the path, with the fault ringed and the message above it.
    /// The square that a misplaced token belongs in has a green ring.
    pub fn picture(&self) -> Picture {
        let mut turtle = Turtle::continuing(Picture::clone(&self.picture));
        turtle.set_animated(false);
        turtle.hide();
        let view = self.picture.paper.view(1.0);
        for (area, color) in [(self.right_area, GREEN), (self.area, RED)] {
            if let Some(area) = area.map(|area| area.clamp(self.page)) {
                let pixels = Rect::around(&[view.pixel(area.min), view.pixel(area.max)]);
                ring(&mut turtle, pixels, &view, 5.0, color);
            }
        }
        if let Some(area) = self.right_area {
            let Point { x, y } = area.center() - Point::new(0.0, area.height() * 0.62 + 14.0);
            fill(
                &mut turtle,
                &rectangle((x - 52.0, y - 11.0), (x + 52.0, y + 11.0)),
                GREEN,
            );
            text(
                &mut turtle,
                (x, y - 9.0),
                "belongs here",
                Font::new(16).align_center(),
                "white",
            );
        }
        let message = self.to_string().replace('\n', " ");
        let Rect { min, max } = self.page;
        let font = Font::new(18).shrunk_to_fit(&message, self.page.width() - 20.0);
        fill(
            &mut turtle,
            &rectangle((min.x, max.y - 30.0), (max.x, max.y)),
            RED,
        );
        text(
            &mut turtle,
            (min.x + 10.0, max.y - 26.0),
            &message,
            font,
            "white",
        );
        turtle.into_picture()
    }

    /// How a student can see the mistake.
    pub(crate) fn how_to_see(&self) -> String {
        match (&self.case.flags, &self.case.data) {
            (Some(flags), _) => format!("run with {flags} to see it"),
            (None, Data::Text(_, text)) => {
                format!("to see it, put this in a file and run with --data FILE:\n{text}")
            }
            (None, Data::Path(path)) => {
                let steps: Vec<String> = path.steps().iter().map(Step::to_string).collect();
                format!(
                    "to see it, put this in a file and run with --path FILE: [{}]",
                    steps.join(", ")
                )
            }
        }
    }

    /// The same, with its cause.
    pub(super) fn caused_by(self, cause: impl Into<String>) -> Finding {
        Finding {
            cause: Some(cause.into()),
            ..self
        }
    }

    /// The same, with a ring around `area`.
    pub(super) fn around(self, area: Rect) -> Finding {
        Finding {
            area: Some(area),
            ..self
        }
    }

    /// The same, naming the line that drew `mark`.
    pub(super) fn drawn_by(self, mark: Option<&Mark>) -> Finding {
        Finding {
            source: mark.and_then(Mark::drawn_at).cloned(),
            ..self
        }
    }

    /// The same, about one mark.
    pub(super) fn at(self, mark: &Mark) -> Finding {
        self.around(mark.area).drawn_by(Some(mark))
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)?;
        (self.source.iter()).try_for_each(|source| write!(f, " ({source})"))
    }
}
