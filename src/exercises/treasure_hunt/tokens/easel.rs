//! Draws shapes relative to where the turtle stood, so that a token is the same anywhere.

use crate::sketch;
use turtle_trails::{Color, Turtle};

pub const OUTLINE: Color = Color::rgb(52, 30, 14);
pub const GOLD: Color = Color::rgb(247, 190, 40);
pub const DARK_GOLD: Color = Color::rgb(204, 133, 20);
pub const LIGHT_GOLD: Color = Color::rgb(255, 235, 150);
pub const RUBY: Color = Color::rgb(215, 28, 60);
pub const EMERALD: Color = Color::rgb(18, 165, 100);
pub const SAPPHIRE: Color = Color::rgb(40, 100, 225);

/// Measured from the middle of the token: x ahead of the turtle, and y to its left.
pub type Spot = (i32, i32);

pub struct Easel<'a> {
    pub turtle: &'a mut Turtle,
    origin: (f64, f64),
    heading: f64,
}

impl<'a> Easel<'a> {
    pub fn new(turtle: &'a mut Turtle) -> Self {
        Self {
            origin: turtle.position(),
            heading: turtle.heading(),
            turtle,
        }
    }

    fn place(&self, (x, y): Spot) -> (f64, f64) {
        let (x, y) = (f64::from(x), f64::from(y));
        let (sin, cos) = self.heading.to_radians().sin_cos();
        (
            self.origin.0 + x * cos - y * sin,
            self.origin.1 + x * sin + y * cos,
        )
    }

    fn places(&self, spots: &[Spot]) -> Vec<(f64, f64)> {
        spots.iter().map(|&spot| self.place(spot)).collect()
    }

    /// Goes to a spot with the pen up, and faces `heading`.
    #[track_caller]
    pub fn go_to(&mut self, spot: Spot, heading: i32) {
        let (x, y) = self.place(spot);
        self.turtle.pen_up();
        self.turtle.go_to(x, y);
        self.turtle.set_heading(self.heading + f64::from(heading));
    }

    #[track_caller]
    pub fn line(&mut self, spots: &[Spot], width: f64, color: Color) {
        let points = self.places(spots);
        sketch::line(self.turtle, &points, width, color);
    }

    /// Fills a shape with no outline, for shade and light.
    #[track_caller]
    pub fn patch(&mut self, corners: &[Spot], color: Color) {
        let corners = self.places(corners);
        sketch::fill(self.turtle, &corners, color);
    }

    /// Fills and outlines whatever `walk` makes the turtle go round.
    #[track_caller]
    pub fn shape(
        &mut self,
        start: Spot,
        heading: i32,
        color: Color,
        walk: impl FnOnce(&mut Turtle),
    ) {
        self.begin_shape(start, heading, color);
        walk(self.turtle);
        self.end_shape(start);
    }

    /// Fills and outlines a shape with straight sides.
    #[track_caller]
    pub fn polygon(&mut self, corners: &[Spot], color: Color) {
        self.begin_shape(corners[0], 0, color);
        for (x, y) in self.places(&corners[1..]) {
            self.turtle.go_to(x, y);
        }
        self.end_shape(corners[0]);
    }

    /// Fills and outlines a rectangle.
    #[track_caller]
    pub fn block(&mut self, bottom_left: Spot, top_right: Spot, color: Color) {
        self.polygon(&sketch::rectangle(bottom_left, top_right)[..4], color);
    }

    /// Draws an arc to the left, as a highlight or a shadow.
    #[track_caller]
    pub fn curve(
        &mut self,
        start: Spot,
        heading: i32,
        (radius, extent): (i32, i32),
        width: f64,
        color: Color,
    ) {
        self.go_to(start, heading);
        self.turtle.set_pen_size(width);
        self.turtle.set_pen_color(color);
        self.turtle.pen_down();
        self.turtle.arc(radius, extent);
        self.turtle.pen_up();
    }

    /// A round stone or pearl, lit from the top left.
    #[track_caller]
    pub fn jewel(&mut self, center: Spot, size: f64, color: Color) {
        let (x, y) = self.place(center);
        self.go_to(center, 0);
        self.turtle.dot(size + 3.0, OUTLINE);
        self.turtle.dot(size, color.mix("black", 0.25));
        self.turtle.go_to(x - size * 0.07, y + size * 0.07);
        self.turtle.dot(size * 0.78, color);
        self.turtle.go_to(x - size * 0.18, y + size * 0.18);
        self.turtle.dot(size * 0.28, color.mix("white", 0.85));
    }

    /// A four-pointed glint of light.
    #[track_caller]
    pub fn sparkle(&mut self, (x, y): Spot, size: i32) {
        let waist = (size / 5).max(1);
        let offsets = [
            (size, 0),
            (waist, waist),
            (0, size),
            (-waist, waist),
            (-size, 0),
            (-waist, -waist),
            (0, -size),
            (waist, -waist),
        ];
        self.patch(
            &offsets.map(|(right, up)| (x + right, y + up)),
            Color::from("white"),
        );
    }

    #[track_caller]
    fn begin_shape(&mut self, start: Spot, heading: i32, color: Color) {
        self.go_to(start, heading);
        self.turtle.set_pen_size(2);
        self.turtle.set_pen_color(OUTLINE);
        self.turtle.set_fill_color(color);
        self.turtle.pen_down();
        self.turtle.begin_fill();
    }

    #[track_caller]
    fn end_shape(&mut self, start: Spot) {
        let (x, y) = self.place(start);
        self.turtle.go_to(x, y);
        self.turtle.end_fill();
        self.turtle.pen_up();
    }
}
