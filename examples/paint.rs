//! A paint program. Drag to draw, and click a pot to pick its colour.

use std::process::ExitCode;
use turtle_trails::{Color, Event, Font, Key, Turtle};

const HELP: &str = "Drag to draw   ·   1 to 9: width";
/// The shelf with the pots is above this line.
const SHELF: f64 = 210.0;

fn main() -> ExitCode {
    turtle_trails::start();
    let mut turtle = Turtle::from_args();
    turtle.set_title("Paint");
    turtle.set_background_color("#fffdf6");
    turtle.set_animated(false);
    let pots = set_up_shelf(&mut turtle);
    let undo = new_button(&mut turtle, -320.0, "Undo (U)");
    let clear = new_button(&mut turtle, 320.0, "Clear (C)");
    let mut brush = turtle.new_turtle();
    brush.set_shape("circle");
    set_width(&mut brush, 3);
    brush.set_color(pots[0].fill_color());

    // Each stroke is drawn by a turtle of its own, which can clear it again.
    let mut strokes: Vec<Turtle> = Vec::new();
    while let Some(event) = brush.wait_for_event() {
        match event {
            Event::PointerMove { x, y } => brush.teleport(x, y),
            Event::Click { x, y, .. } if undo.covers(x, y) => take_back(&mut strokes),
            Event::Click { x, y, .. } if clear.covers(x, y) => take_back_all(&mut strokes),
            Event::Click { x, y, .. } if y > SHELF => {
                if let Some(pot) = pots.iter().find(|pot| pot.covers(x, y)) {
                    brush.set_color(pot.fill_color());
                }
            }
            Event::Click { x, y, .. } => strokes.push(draw_stroke(&mut brush, x, y)),
            Event::KeyDown(Key::Char('u')) => take_back(&mut strokes),
            Event::KeyDown(Key::Char('c')) => take_back_all(&mut strokes),
            Event::KeyDown(Key::Char(digit @ '1'..='9')) => {
                set_width(&mut brush, digit.to_digit(10).unwrap_or(1));
            }
            _ => {}
        }
    }
    brush.done()
}

/// Follows the pointer until the button comes up. Returns the turtle that drew the stroke.
fn draw_stroke(brush: &mut Turtle, x: f64, y: f64) -> Turtle {
    brush.teleport(x, y);
    let mut stroke = brush.clone();
    stroke.hide();
    stroke.dot(brush.pen_size(), brush.pen_color());
    while let Some(event) = brush.wait_for_event() {
        match event {
            Event::Drag { x, y, .. } => {
                brush.teleport(x, y);
                stroke.go_to(x, y.min(SHELF - brush.pen_size() / 2.0));
            }
            Event::Release { .. } => break,
            _ => {}
        }
    }
    stroke
}

fn take_back(strokes: &mut Vec<Turtle>) {
    if let Some(mut stroke) = strokes.pop() {
        stroke.clear();
    }
}

fn take_back_all(strokes: &mut Vec<Turtle>) {
    while !strokes.is_empty() {
        take_back(strokes);
    }
}

/// A button is a turtle, with words written over it.
fn new_button(turtle: &mut Turtle, x: f64, words: &str) -> Turtle {
    let mut button = turtle.new_turtle();
    button.set_shape("square");
    button.set_shape_size(5, 1.3);
    button.set_color("#4a556e");
    button.teleport(x, SHELF + 16.0);
    turtle.teleport(x, SHELF + 7.0);
    turtle.write(words, Font::new(15).align_center());
    button
}

fn set_width(brush: &mut Turtle, number: u32) {
    let width = 3.0 * f64::from(number);
    brush.set_pen_size(width);
    brush.set_shape_size(width / 20.0, width / 20.0);
}

/// Draws the shelf, and returns the pots on it. Each pot is a turtle.
fn set_up_shelf(turtle: &mut Turtle) -> Vec<Turtle> {
    turtle.hide();
    turtle.set_pen_size(100);
    turtle.set_pen_color("#2b3242");
    turtle.teleport(-400, SHELF + 50.0);
    turtle.forward(800);
    turtle.set_pen_color("#c9cfdb");
    turtle.teleport(0, SHELF + 6.0);
    turtle.write(HELP, Font::new(15).align_center());

    let mut colors: Vec<Color> = (0..10)
        .map(|step| Color::from_hue(33 * step).mix("grey", 0.2))
        .collect();
    colors.extend(["saddle brown", "black", "white"].map(Color::from));
    let mut pots = Vec::new();
    for (number, color) in colors.iter().enumerate() {
        let mut pot = turtle.new_turtle();
        pot.teleport(-348.0 + 58.0 * number as f64, 265);
        pot.set_shape("circle");
        pot.set_shape_size(2.2, 2.2);
        pot.set_pen_color("white");
        pot.set_fill_color(color);
        pots.push(pot);
    }
    pots
}
