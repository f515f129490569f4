//! The panels over the picture: the keys, the state of a paused turtle, and brief notes.

use super::scene::Scene;
use crate::output::pixels::Brush;
use crate::picture::Rect;
use crate::{Color, Font, Turtle};
use std::time::{Duration, Instant};
use tiny_skia::Pixmap;

const KEYS: [(&str, &str); 11] = [
    ("Space", "pause, or carry on"),
    ("←  →", "one step back or forward"),
    ("Home", "play again from the start"),
    ("End", "skip to the finished picture"),
    ("+  −", "faster or slower"),
    ("Wheel", "zoom"),
    ("Drag", "move the picture"),
    ("0", "fit the picture to the window"),
    ("S", "save a PNG"),
    ("Escape", "close the window"),
    ("?", "show or hide these keys"),
];

#[derive(Default)]
pub(super) struct Overlay {
    pub shows_keys: bool,
    /// A message, and when it goes away.
    pub note: Option<(String, Instant)>,
}

impl Overlay {
    pub fn say(&mut self, message: String) {
        self.note = Some((message, Instant::now() + Duration::from_secs(2)));
    }

    /// `density` is the number of the screen's pixels for each of ours.
    pub fn draw(&self, image: &mut Pixmap, scene: &Scene, density: f64) {
        let [width, height] = [image.width(), image.height()]
            .map(|side| (f64::from(side) / density).clamp(1.0, 9999.0));
        let mut turtle = Turtle::new();
        turtle.set_size(width, height);
        turtle.set_world_coordinates(0, 0, width, height);
        turtle.pen_up();
        turtle.hide();
        turtle.set_pen_color("white");
        if scene.player.is_paused {
            label(&mut turtle, &status(scene), 8.0, width);
        }
        if let Some((message, _)) = &self.note {
            label(&mut turtle, message, height - 38.0, width);
        }
        if self.shows_keys {
            keys(&mut turtle, width / 2.0, height / 2.0, scene.is_interactive);
        }
        let picture = turtle.picture();
        Brush::paint(image, |draw| {
            picture.finished_figures(&picture.paper.view(density), draw)
        });
    }
}

fn status(scene: &Scene) -> String {
    let pose = scene.pose();
    let short = |number: f64| match number.abs() {
        ..1e9 => format!("{}", (number * 100.0).round() / 100.0 + 0.0),
        _ => format!("{number:.2e}"),
    };
    let (x, y, heading) = (
        short(pose.position.x),
        short(pose.position.y),
        short(pose.heading.rem_euclid(360.0)),
    );
    let step = scene.picture.entries[..scene.player.moment.begun()].last();
    let source = step.and_then(|step| scene.picture.source_of(step));
    let source = source.map_or(String::new(), |source| format!("  ·  {source}"));
    format!("Paused  ·  position ({x}, {y})  ·  heading {heading}°{source}  ·  ? for keys")
}

fn label(turtle: &mut Turtle, text: &str, y: f64, window_width: f64) {
    let font = Font::new(16).shrunk_to_fit(text, window_width - 40.0);
    panel(turtle, Rect::new(8.0, y, 32.0 + font.width(text), y + 30.0));
    turtle.go_to(20, y + 6.0);
    turtle.write(text, font);
}

fn keys(turtle: &mut Turtle, x: f64, y: f64, need_ctrl: bool) {
    panel(
        turtle,
        Rect::new(x - 190.0, y - 175.0, x + 190.0, y + 175.0),
    );
    turtle.go_to(x, y + 136.0);
    turtle.write(
        if need_ctrl { "Keys: hold Ctrl" } else { "Keys" },
        Font::new(20).bold().align_center(),
    );
    for ((key, effect), row) in KEYS.into_iter().zip(0..) {
        turtle.go_to(x - 90.0, y + 102.0 - 26.0 * f64::from(row));
        turtle.write(key, Font::new(16).bold().align_right());
        turtle.forward(20);
        turtle.write(effect, Font::new(16));
    }
}

fn panel(turtle: &mut Turtle, Rect { min, max }: Rect) {
    turtle.go_to(min.x, min.y);
    turtle.set_fill_color(Color::rgb(24, 30, 40).with_alpha(0.88));
    turtle.begin_fill();
    turtle.set_x(max.x);
    turtle.set_y(max.y);
    turtle.set_x(min.x);
    turtle.end_fill();
}
