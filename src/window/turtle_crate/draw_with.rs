//! Lets a real `turtle::Turtle` draw one of our pictures, by its own calls.

use super::simplify::simplified;
use crate::picture::{Color, Figure, Picture, Point, Which, flattened};

impl Picture {
    /// Has a turtle of the `turtle` crate draw the finished picture, with its own pen, turns
    /// and fills and at its own speed. Its window gets the picture's title, size and background.
    ///
    /// The crate has no text and no dots, so letters are filled outlines and dots are polygons.
    /// It has no round ends either, so wide lines get a dot at each end and sharp corner.
    /// Images, and our turtles themselves, are left out.
    ///
    /// This method is missing on Apple Silicon, where that crate does not compile,
    /// and without the `window` feature.
    ///
    /// ```no_run
    /// turtle_trails::start();
    /// let mut ours = turtle_trails::Turtle::new();
    /// ours.circle(80);
    /// let mut plain = turtle::Turtle::new();
    /// ours.picture().draw_with(&mut plain);
    /// turtle_trails::finish(plain, "circle.png");
    /// ```
    pub fn draw_with(&self, turtle: &mut turtle::Turtle) {
        let drawing = turtle.drawing_mut();
        drawing.set_title(self.title());
        drawing.set_size(self.size());
        drawing.set_center([0.0, 0.0]);
        drawing.set_background_color(its_color(self.paper.background));

        let view = self.paper.view(1.0);
        let mut hand = Hand::new(turtle, view.size * 0.5);
        self.figures(
            Which::SeenAt(self.entries.len()),
            &view,
            &mut |figure, _| match figure {
                Figure::Stroke { points, pen } => {
                    let shift = crate::output::pixels::sharpening_shift(points, pen.width);
                    let points: Vec<Point> = simplified(points)
                        .iter()
                        .map(|&point| point + Point::new(shift, shift))
                        .collect();
                    hand.stroke(&points, pen.width.into(), pen.color, !pen.is_flat);
                }
                Figure::Fill { points, color } => hand.fill(&simplified(points), color),
                Figure::Image { .. } => {}
                Figure::Dot {
                    center,
                    diameter,
                    color,
                } => hand.dot(center, diameter, color),
                Figure::Text {
                    at,
                    text,
                    font,
                    color,
                } => {
                    // All letters are one fill: going to each loop and back again adds nothing to it.
                    let loops = flattened(&font.outline(text, at, view.bounds()));
                    let loops: Vec<_> = loops.iter().map(|corners| simplified(corners)).collect();
                    if let Some(&start) = loops.first().and_then(|corners| corners.first()) {
                        hand.fill(&loops.join(&start), color);
                    }
                }
            },
        );
    }
}

/// Guides the crate's turtle over a picture's pixels. Each call to it takes about a
/// millisecond, so this remembers what it has set.
struct Hand<'a> {
    turtle: &'a mut turtle::Turtle,
    /// The pixel at the crate's (0, 0).
    middle: Point,
    /// Whether anyone could see the turtle turn.
    turns: bool,
    at: Option<Point>,
    pen_is_down: Option<bool>,
    pen_width: Option<f64>,
    pen_color: Option<Color>,
    fill_color: Option<Color>,
}

/// Notes a setting, and returns whether it is another than before.
fn is_new<T: PartialEq + Copy>(known: &mut Option<T>, value: T) -> bool {
    known.replace(value) != Some(value)
}

impl<'a> Hand<'a> {
    fn new(turtle: &'a mut turtle::Turtle, middle: Point) -> Self {
        Self {
            turns: turtle.is_visible() && !turtle.speed().is_instant(),
            turtle,
            middle,
            at: None,
            pen_is_down: None,
            pen_width: None,
            pen_color: None,
            fill_color: None,
        }
    }

    fn place(&self, pixel: Point) -> [f64; 2] {
        [pixel.x - self.middle.x, self.middle.y - pixel.y]
    }

    fn go_to(&mut self, pixel: Point, pen_is_down: bool) {
        if !is_new(&mut self.at, pixel) {
            return;
        }
        match is_new(&mut self.pen_is_down, pen_is_down) {
            true if pen_is_down => self.turtle.pen_down(),
            true => self.turtle.pen_up(),
            false => {}
        }
        self.turtle.go_to(self.place(pixel));
    }

    fn stroke(&mut self, points: &[Point], width: f64, color: Color, has_round_ends: bool) {
        self.go_to(points[0], false);
        if is_new(&mut self.pen_width, width) {
            self.turtle.set_pen_size(width / 2.0); // the crate's pen size is half the width
        }
        if is_new(&mut self.pen_color, color) {
            self.turtle.set_pen_color(its_color(color));
        }
        for line in points.windows(2) {
            // Turning for each tiny line of a curve would take longer than it is worth.
            if self.turns && line[0].distance(line[1]) > 4.0 {
                self.turtle.turn_towards(self.place(line[1]));
            }
            self.go_to(line[1], true);
        }
        // A see-through dot would darken the line under it.
        if has_round_ends && width >= 3.0 && color.opacity() == 1.0 {
            let sharp = points
                .windows(3)
                .filter(|three| is_sharp(three))
                .map(|three| three[1]);
            for corner in sharp.chain([points[0], points[points.len() - 1]]) {
                self.dot(corner, width, color);
            }
        }
    }

    fn fill(&mut self, corners: &[Point], color: Color) {
        self.go_to(corners[0], false);
        if is_new(&mut self.fill_color, color) {
            self.turtle.set_fill_color(its_color(color));
        }
        self.turtle.begin_fill();
        for &corner in &corners[1..] {
            self.go_to(corner, false);
        }
        self.turtle.end_fill();
    }

    fn dot(&mut self, center: Point, diameter: f64, color: Color) {
        let sides = (3.5 * diameter.sqrt()).clamp(6.0, 360.0).ceil();
        let corner =
            |side: u32| center + Point::towards(360.0 * f64::from(side) / sides) * (diameter / 2.0);
        self.fill(&(0..sides as u32).map(corner).collect::<Vec<_>>(), color);
    }
}

fn is_sharp(three: &[Point]) -> bool {
    let turn = (three[2] - three[1]).degrees() - (three[1] - three[0]).degrees();
    (40.0..=320.0).contains(&turn.abs())
}

fn its_color(color: Color) -> turtle::Color {
    let [red, green, blue, _] = color.channels().map(f64::from);
    turtle::Color {
        red,
        green,
        blue,
        alpha: color.opacity(),
    }
}
