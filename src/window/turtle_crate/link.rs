//! Lets our turtle drive a real `turtle::Turtle`.
//!
//! The crate's turtle walks every straight move that is slow enough for it. Arcs
//! and faster moves are played by the viewer, and the crate's turtle jumps after
//! them. Either way the program waits for the window, so that what it prints keeps
//! pace with what it draws.

use super::parcel::{Parcel, Sent};
use super::wire;
use crate::picture::{Action, Picture, Point};
use crate::support::notes::note;
use crate::window::start_test;
use std::time::{Duration, Instant};
use turtle::Speed;

/// How many seconds of animation the program may be ahead of the window.
const LEAD: f64 = 0.03;
/// A drawing with more steps than this sends them in batches, not call by call.
const LARGE_DRAWING: usize = 20_000;
const BATCH_TIME: Duration = Duration::from_millis(15);
const MOST_STEPS_IN_A_PARCEL: usize = 5_000;

pub(crate) struct Link {
    turtle: turtle::Turtle,
    rate: f64,
    sent: Sent,
    last_sent: Instant,
    /// How many steps `lead` has counted.
    counted: usize,
    lead: f64,
}

impl Link {
    /// Starts the window's process, unless the program's `main` is not fit to be it.
    pub fn open(rate: f64) -> Option<Link> {
        if !start_test::succeeds() {
            note(
                "make `turtle_trails::start();` the first line of `main`, to watch the turtle while \
                 the program runs. Until then, the window opens when the drawing is complete",
            );
            return None;
        }
        let mut turtle = turtle::Turtle::new();
        Parcel::Open(rate).send(&turtle);
        turtle.set_speed(Speed::instant());
        Some(Link {
            turtle,
            rate,
            sent: Sent::default(),
            last_sent: Instant::now(),
            counted: 0,
            lead: 0.0,
        })
    }

    /// Shows what is new in the picture. `speed` is that of our turtle.
    pub fn publish(&mut self, picture: &Picture, speed: f64) {
        let new_steps = &picture.entries[self.counted..];
        self.counted = picture.entries.len();
        if let [step] = new_steps
            && matches!(step.action, Action::Line(_) | Action::Jump)
            && f64::from(step.seconds) / self.rate >= LEAD
            && (1.0..=wire::TOP_SPEED.into()).contains(&speed)
            && speed * self.rate <= wire::TOP_SPEED.into()
            && self.walk_last_step(picture, speed)
        {
            return;
        }

        self.lead += new_steps
            .iter()
            .map(|step| f64::from(step.seconds))
            .sum::<f64>()
            / self.rate;
        if self.lead >= LEAD {
            self.catch_up(picture, picture.entries.len());
        } else if picture.entries.len() < LARGE_DRAWING || self.last_sent.elapsed() >= BATCH_TIME {
            self.send(picture, picture.entries.len());
        }
    }

    /// Waits until the window is closed.
    pub fn finish(mut self, picture: &Picture) {
        self.send(picture, picture.entries.len());
        // Dropping the crate's turtle does the waiting.
    }

    /// Has the crate animate the last step. Returns `false` if that goes too far off the page.
    fn walk_last_step(&mut self, picture: &Picture, speed: f64) -> bool {
        let last = picture.entries.len() - 1;
        let [start, end] = [last, last + 1].map(|count| on_page(picture, count));
        if start.distance(end) > 2000.0 {
            return false;
        }
        self.catch_up(picture, last);
        self.turtle.set_speed(wire::speed(speed));
        Parcel::Walk(picture.entries[last], start.distance(end)).send(&self.turtle);
        self.turtle.go_to([end.x, end.y]);
        self.send(picture, last + 1);
        self.turtle.set_speed(Speed::instant());
        true
    }

    /// Sends the first `count` steps and moves the crate's turtle to their end.
    /// The renderer answers that move only when it has shown them.
    fn catch_up(&mut self, picture: &Picture, count: usize) {
        if count > self.sent.steps {
            self.send(picture, count);
        }
        let end = on_page(picture, count);
        self.turtle.go_to([end.x, end.y]);
        self.lead = 0.0;
    }

    fn send(&mut self, picture: &Picture, count: usize) {
        loop {
            let end = count.min(self.sent.steps + MOST_STEPS_IN_A_PARCEL);
            Parcel::Growth(Box::new(self.sent.growth(picture, end))).send(&self.turtle);
            if end == count {
                break;
            }
        }
        self.last_sent = Instant::now();
    }
}

/// Where the crate's turtle stands after `count` steps. It knows only pixels, not world coordinates.
fn on_page(picture: &Picture, count: usize) -> Point {
    let pixel =
        picture.paper.view(1.0).pixel(picture.position_after(count)) - picture.paper.size() * 0.5;
    Point::new(pixel.x.clamp(-1e9, 1e9), -pixel.y.clamp(-1e9, 1e9))
}
