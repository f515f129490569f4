//! A picture as it is at some moment of its playback.

use super::figures::stroke_figure;
use super::{Action, Figure, Pen, Picture, Point, Sprite, View};

/// A moment in a picture's playback.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Moment {
    /// How many steps are done.
    pub done: usize,
    /// The share of the next step that is done.
    pub part: f64,
}

impl Moment {
    pub fn after(done: usize) -> Self {
        Self { done, part: 0.0 }
    }
}

/// The turtle at a moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pose {
    pub position: Point,
    pub heading: f64,
    pub hidden: bool,
    /// The start and the pen of a line that it is part of the way along.
    pub line: Option<(Point, Pen)>,
}

impl Pose {
    /// The turtle, and the line that it is drawing.
    pub fn figures(self, view: &View, draw: &mut dyn FnMut(Figure)) {
        if let Some((start, pen)) = self.line {
            stroke_figure(
                &mut vec![view.pixel(start), view.pixel(self.position)],
                pen,
                view,
                draw,
            );
        }
        if !self.hidden {
            Sprite::new(self.position, self.heading).figures(view, draw);
        }
    }
}

impl Picture {
    pub(crate) fn end(&self) -> Moment {
        Moment::after(self.entries.len())
    }

    /// How long the playback takes at normal speed.
    pub(crate) fn seconds(&self) -> f64 {
        self.entries
            .iter()
            .map(|step| f64::from(step.seconds))
            .sum()
    }

    /// The moment `seconds` later, and the time left over if the picture ends first.
    pub(crate) fn later(&self, mut moment: Moment, mut seconds: f64) -> (Moment, f64) {
        while let Some(step) = self.entries.get(moment.done) {
            let needed = f64::from(step.seconds) * (1.0 - moment.part);
            if seconds < needed {
                moment.part += seconds / f64::from(step.seconds);
                return (moment, 0.0);
            }
            seconds -= needed;
            moment = Moment::after(moment.done + 1);
        }
        (moment, seconds)
    }

    pub(crate) fn pose_at(&self, moment: Moment) -> Pose {
        let start = self.position_after(moment.done);
        let mut pose = Pose {
            position: start,
            heading: self.heading.into(),
            hidden: self.hidden,
            line: None,
        };
        let Some(next) = self.entries.get(moment.done) else {
            return pose;
        };
        if moment.part == 0.0 {
            let last = self.entries[..moment.done].last();
            pose.heading = last.map_or(0.0, |step| step.heading.into());
            pose.hidden = last.unwrap_or(next).hidden;
            return pose;
        }
        pose.position = start.part_way(next.position, moment.part);
        pose.heading = next.heading.into();
        pose.hidden = next.hidden;
        match next.action {
            Action::Line(pen) => pose.line = Some((start, pen)),
            Action::Turn(degrees) => pose.heading -= f64::from(degrees) * (1.0 - moment.part),
            _ => {}
        }
        pose
    }
}
