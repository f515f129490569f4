//! One mistake, in words and as a picture.

use super::reading::PAGE;
use crate::exercises::sketch::{fill, rectangle, text};
use crate::marking::ring::{RED, ring};
use crate::picture::{Point, Rect, Source};
use crate::treasure::{Path, Step};
use crate::{Color, Font, Mark, Picture, Turtle};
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
    pub(super) path: Path,
    /// The flags that make a program follow the path, if there are any.
    pub(super) flags: Option<String>,
    pub(super) picture: Arc<Picture>,
    /// Whether the program stopped before the picture was finished.
    pub(super) is_unfinished: bool,
    /// Where the fault is, on the canvas.
    pub(super) area: Option<Rect>,
    /// Where what is there belongs, if that is elsewhere.
    pub(super) right_area: Option<Rect>,
}

impl Finding {
    /// A path that shows the mistake.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What the program drew for the path, with the fault ringed and the message above it.
    /// The square that a misplaced token belongs in has a green ring.
    pub fn picture(&self) -> Picture {
        let mut turtle = Turtle::continuing(Picture::clone(&self.picture));
        turtle.set_animated(false);
        turtle.hide();
        let view = self.picture.paper.view(1.0);
        for (area, color) in [(self.right_area, GREEN), (self.area, RED)] {
            if let Some(area) = area.map(|area| area.within(PAGE)) {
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
        let font = Font::new(18).shrunk_to_fit(&message, 1130);
        fill(&mut turtle, &rectangle((-50, 720), (1100, 750)), RED);
        text(&mut turtle, (-40, 724), &message, font, "white");
        turtle.into_picture()
    }

    /// How a student can see the mistake.
    pub(crate) fn how_to_see(&self) -> String {
        if let Some(flags) = &self.flags {
            return format!("run with {flags} to see it");
        }
        let steps: Vec<String> = self.path.steps().iter().map(Step::to_string).collect();
        let steps = steps.join(", ");
        format!("to see it, put this in a file and run with --path FILE: [{steps}]")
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
