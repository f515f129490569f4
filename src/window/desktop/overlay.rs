//! Draws the viewer's panels over the picture.

use crate::output::pixels::Brush;
use crate::picture::{Color, Font, Rect};
use crate::turtle::Turtle;
use crate::window::viewer::panels::{KEYS, Panels};
use tiny_skia::Pixmap;

const DARK: Color = Color::rgb(24, 30, 40);
const RED: Color = Color::rgb(165, 20, 30);

/// `density` is the number of the screen's pixels for each of ours.
pub fn draw(image: &mut Pixmap, panels: &Panels, density: f64) {
    let [width, height] =
        [image.width(), image.height()].map(|side| (f64::from(side) / density).clamp(1.0, 9999.0));
    let mut turtle = Turtle::new();
    turtle.set_size(width, height);
    turtle.set_world_coordinates(0, 0, width, height);
    turtle.pen_up();
    turtle.hide();
    turtle.set_fill_color(DARK.with_alpha(0.88));
    turtle.set_pen_color("white");

    if let Some(status) = &panels.status {
        label(&mut turtle, status, 8.0, width);
    }
    if let Some(note) = &panels.note {
        label(&mut turtle, note, height - 38.0, width);
    }
    if let Some(panic) = &panels.panic {
        let edge = Edge::Top(height - 8.0);
        notice(&mut turtle, panic, None, (width, edge), RED);
    }
    if let Some(question) = &panels.question {
        let typed = Some(question.answer.as_str());
        let above_status = if panels.status.is_some() { 46.0 } else { 8.0 };
        let place = (width, Edge::Bottom(above_status));
        notice(&mut turtle, &question.text, typed, place, DARK);
    }
    if let Some(heading) = panels.keys {
        keys(&mut turtle, width / 2.0, height / 2.0, heading);
    }
    let picture = turtle.picture();
    Brush::paint(image, |draw| {
        picture.finished_figures(&picture.paper.view(density), draw)
    });
}

fn label(turtle: &mut Turtle, text: &str, y: f64, window_width: f64) {
    let font = Font::new(16).shrunk_to_fit(text, window_width - 40.0);
    panel(turtle, Rect::new(8.0, y, 32.0 + font.width(text), y + 30.0));
    turtle.go_to(20, y + 6.0);
    turtle.write(text, font);
}

/// How high up a notice lies.
enum Edge {
    Top(f64),
    Bottom(f64),
}

/// A panel with some lines of text, and perhaps a field with what is being typed.
fn notice(
    turtle: &mut Turtle,
    text: &str,
    typed: Option<&str>,
    (window_width, edge): (f64, Edge),
    color: Color,
) {
    const LINE: f64 = 24.0;
    let (font, old_color) = (Font::new(17), turtle.fill_color());
    let width = (window_width - 16.0).min(if typed.is_some() { 480.0 } else { 900.0 });
    let (left, right) = ((window_width - width) / 2.0, (window_width + width) / 2.0);
    let lines = wrapped(text, font, width - 32.0);
    let height = 24.0 + LINE * lines.len() as f64 + if typed.is_some() { 68.0 } else { 0.0 };
    let (bottom, top) = match edge {
        Edge::Top(top) => (top - height, top),
        Edge::Bottom(bottom) => (bottom, bottom + height),
    };
    turtle.set_fill_color(color.with_alpha(0.94));
    panel(turtle, Rect::new(left, bottom, right, top));
    for (line, row) in lines.iter().zip(1..) {
        turtle.go_to(left + 16.0, top - 10.0 - LINE * f64::from(row));
        turtle.write(line, font);
    }
    if let Some(typed) = typed {
        turtle.go_to(right - 16.0, bottom + 10.0);
        let hint = "Type, and press Enter. Escape cancels";
        turtle.write(hint, Font::new(13).align_right());
        turtle.set_fill_color("white");
        let field = Rect::new(left + 16.0, bottom + 34.0, right - 16.0, bottom + 70.0);
        panel(turtle, field);
        let typed = format!("{typed}|");
        turtle.go_to(left + 24.0, bottom + 40.0);
        turtle.set_pen_color(DARK);
        turtle.write(&typed, Font::new(20).shrunk_to_fit(&typed, width - 48.0));
        turtle.set_pen_color("white");
    }
    turtle.set_fill_color(old_color);
}

/// Breaks a text into lines that fit a width. A very long one loses its end.
fn wrapped(text: &str, font: Font, width: f64) -> Vec<String> {
    const MAX_LINES: usize = 12;
    let text: String = text.chars().take(2000).collect();
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let mut line = String::new();
        for word in paragraph.split_inclusive([' ', '/', '\\']) {
            if !line.is_empty() && font.width(&line) + font.width(word.trim_end()) > width {
                lines.push(std::mem::take(&mut line));
            }
            line += word;
        }
        lines.push(line);
    }
    lines.truncate(MAX_LINES);
    lines
}

fn keys(turtle: &mut Turtle, x: f64, y: f64, heading: &str) {
    let area = Rect::new(x - 190.0, y - 175.0, x + 190.0, y + 175.0);
    panel(turtle, area);
    turtle.go_to(x, y + 136.0);
    turtle.write(heading, Font::new(20).bold().align_center());
    for ((key, effect), row) in KEYS.into_iter().zip(0..) {
        turtle.go_to(x - 90.0, y + 102.0 - 26.0 * f64::from(row));
        turtle.write(key, Font::new(16).bold().align_right());
        turtle.forward(20);
        turtle.write(effect, Font::new(16));
    }
}

fn panel(turtle: &mut Turtle, Rect { min, max }: Rect) {
    turtle.go_to(min.x, min.y);
    turtle.begin_fill();
    turtle.set_x(max.x);
    turtle.set_y(max.y);
    turtle.set_x(min.x);
    turtle.end_fill();
}
