//! The messages of `turtle` 1.0.0-rc.3: one JSON value a line, over standard input
//! and output. The crate keeps these types private, so the names here mirror its own.

use crate::picture::{Detail, Source};
use serde::{Deserialize, Serialize};
use std::io::Write;
use turtle::{Color, Event, Point, Speed};

#[derive(Deserialize)]
pub(super) enum Query {
    Request(StateRequest),
    Update(StateUpdate),
    Drawing(DrawingCommand),
}

/// The program waits for a `Response` to each of these.
#[derive(Clone, Copy, Deserialize)]
pub(super) enum StateRequest {
    TurtleState,
    DrawingState,
    Event,
}

#[derive(Serialize)]
pub(super) enum Response<'a> {
    TurtleState(TurtleState),
    DrawingState(&'a DrawingState),
    Event(Option<Event>),
}

impl Response<'_> {
    pub fn send(&self) {
        let line = match self {
            Response::TurtleState(state) => serde_json::to_string(&state.as_list())
                .map(|list| format!(r#"{{"TurtleState":{list}}}"#)),
            _ => serde_json::to_string(self),
        };
        let line = line.expect("a response is plain data") + "\n";
        // If the program has gone, its end of our input closes too, and that ends us.
        let _ = std::io::stdout().write_all(line.as_bytes());
    }
}

#[derive(Deserialize)]
pub(super) enum StateUpdate {
    TurtleState(TurtleState),
    DrawingState(DrawingState),
    /// How far the move that is being animated has got.
    TemporaryPath(Option<WirePath>),
}

#[derive(Deserialize)]
pub(super) enum DrawingCommand {
    StorePath(WirePath),
    BeginFill(Color),
    EndFill,
    Clear,
    #[serde(rename = "SaveSVG")]
    SaveSvg(String),
}

/// What the crate has no call for. It goes to our window as the name of an SVG file.
#[derive(Serialize, Deserialize)]
pub(super) enum Extra {
    /// Saves the picture in this file, as the program has finished.
    Finish(String),
    /// Writes the picture so far to this file, as bytes. As the first message, it keeps the window shut.
    HandBack(std::path::PathBuf),
    /// The window sets the pace from now on, at this rate, and gives lines round ends.
    Pace(f64),
    /// This file has the whole picture as bytes, for a user who skips to the end.
    Recording(std::path::PathBuf),
    /// This line of the program makes what follows.
    Call(Source),
    /// Text, where the turtle stands.
    Write(Detail),
    Done,
}

impl Extra {
    pub fn send(&self, turtle: &turtle::Turtle) {
        (turtle.drawing()).save_svg(serde_json::to_string(self).expect("it is plain data"));
    }
}

#[derive(Clone, Copy, Deserialize)]
pub(super) struct WirePath {
    pub start: Point,
    pub end: Point,
    pub pen: WirePen,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct WirePen {
    pub enabled: bool,
    /// Half the width of the line.
    pub thickness: f64,
    pub color: Color,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct TurtleState {
    pub pen: WirePen,
    pub fill_color: Color,
    pub is_filling: bool,
    pub position: Point,
    /// Radians, anticlockwise from east.
    pub heading: f64,
    pub speed: Speed,
    pub visible: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct DrawingState {
    pub title: String,
    pub background: Color,
    /// How far (0, 0) is from the middle of the window.
    pub center: Point,
    pub width: u32,
    pub height: u32,
    pub maximized: bool,
    pub fullscreen: bool,
}

impl TurtleState {
    /// The fields in the crate's order, without their names. The crate reads this form too,
    /// and it is a third as long. That counts, as it asks for the state twice in each call.
    fn as_list(&self) -> impl Serialize {
        let list = |color: Color| (color.red, color.green, color.blue, color.alpha);
        let pen = (self.pen.enabled, self.pen.thickness, list(self.pen.color));
        let position = (self.position.x, self.position.y);
        let (fill, is_filling, heading) = (list(self.fill_color), self.is_filling, self.heading);
        let (speed, visible) = (self.speed, self.visible);
        (pen, fill, is_filling, position, heading, speed, visible)
    }
}

impl Default for TurtleState {
    fn default() -> Self {
        Self {
            pen: WirePen {
                enabled: true,
                thickness: 1.0,
                color: turtle::color::BLACK,
            },
            fill_color: turtle::color::BLACK,
            is_filling: false,
            position: Point::origin(),
            heading: std::f64::consts::FRAC_PI_2,
            speed: Speed::from("normal"),
            visible: true,
        }
    }
}

impl Default for DrawingState {
    fn default() -> Self {
        Self {
            title: "Turtle".to_owned(),
            background: turtle::color::WHITE,
            center: Point::origin(),
            width: 800,
            height: 600,
            maximized: false,
            fullscreen: false,
        }
    }
}

/// The crate's speeds go from 1 to this. Each is worth 50 pixels a second.
pub(super) const TOP_SPEED: i32 = 25;

/// A speed's number, or `None` for "instant".
pub(super) fn level(speed: Speed) -> Option<f64> {
    (1..=TOP_SPEED).find(|&level| speed == level).map(f64::from)
}

/// The crate's speed that is nearest to `level`.
pub(super) fn speed(level: f64) -> Speed {
    Speed::from(level.clamp(1.0, TOP_SPEED.into()))
}

/// The pixels a second of a speed, where the window sets the pace. The crate's own top speed would
/// be too slow, so each is a third quicker than the one before, and the last takes no time.
pub(super) fn pace(level: i32) -> f64 {
    if level == TOP_SPEED {
        f64::INFINITY
    } else {
        40.0 * 1.33_f64.powi(level)
    }
}
