//! Lets a real `turtle::Turtle` draw one of our pictures, by its own calls.

use super::simplify::simplified;
use super::wire::{self, Extra, TOP_SPEED};
use crate::picture::{Action, Color, Detail, Entry, Figure, Picture, Point, Source, flattened};

impl Picture {
    /// Has a turtle of the `turtle` crate draw the finished picture, with its own pen, turns
    /// and fills and at its own speed. Its window gets the picture's title, size and background.
    ///
    /// The crate has no text and no dots, so letters are filled outlines and dots are polygons.
    /// It has no round ends either, so wide lines get a dot at each end and sharp corner.
    /// Images, and our turtles themselves, are left out.
    ///
    /// This method is missing on Macs, where that crate does not compile,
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
        let view = self.paper.view(1.0);
        let mut hand = Hand::new(turtle, self, view.size * 0.5);
        self.drawn_figures(&view, &mut |figure| match figure {
            Figure::Stroke(points, pen) => {
                let shift = crate::output::pixels::sharpening_shift(points, pen.width);
                let shifted = |point: Point| point + Point::new(shift, shift);
                let points = Vec::from_iter(simplified(points).into_iter().map(shifted));
                hand.stroke(&points, pen.width.into(), pen.color, !pen.is_flat);
            }
            Figure::Fill(points, color) => hand.fill(&simplified(points), color),
            Figure::Image(..) => {}
            Figure::Dot(center, diameter, color) => hand.dot(center, diameter, color),
            Figure::Text(at, text, font, color) => {
                // All letters are one fill: going to each loop and back again adds nothing to it.
                let loops = flattened(&font.outline(text, at, view.bounds()));
                let loops: Vec<_> = loops.iter().map(|corners| simplified(corners)).collect();
                if let Some(&start) = loops.first().and_then(|corners| corners.first()) {
                    hand.fill(&loops.join(&start), color);
                }
            }
        });
    }

    /// Whether one turtle drew it, with no stamps, and erased nothing.
    pub(super) fn can_be_retraced(&self) -> bool {
        let is_plain = |entry: &Entry| entry.turtle == 0 && entry.erased_by == Entry::NEVER;
        let has_look =
            |it: &Detail| matches!(it, Detail::Stamp(_) | Detail::Look(_) | Detail::Backdrop(_));
        self.entries.iter().all(is_plain) && !self.details.iter().any(has_look)
    }

    /// Has the crate's turtle make each move of ours, at the same speed and in the same coordinates.
    pub(super) fn retrace(&self, turtle: &mut turtle::Turtle) {
        let view = self.paper.view(1.0);
        let mut hand = Hand::new(turtle, self, view.pixel(Point::default()));
        let (mut source, mut speed, mut hidden) = (None, None, None);
        for entry in self.entries.iter() {
            let (from, to) = (hand.at.unwrap_or(hand.origin), view.pixel(entry.position));
            if is_new(&mut source, entry.source) && entry.source != Source::UNKNOWN {
                Extra::Call(self.sources[usize::from(entry.source)].clone()).send(hand.turtle);
            }
            match is_new(&mut hidden, entry.hidden) {
                true if entry.hidden => hand.turtle.hide(),
                true => hand.turtle.show(),
                false => {}
            }
            let pace = from.distance(to) / f64::from(entry.seconds);
            let level = (1..=TOP_SPEED).find(|&level| wire::pace(level) * 1.15 >= pace);
            if from != to && is_new(&mut speed, level) {
                hand.turtle.set_speed(level.unwrap_or(TOP_SPEED));
            }
            // A turn that is too quick to be seen would only cost time.
            if entry.seconds > MIN_SEEN_SECONDS && is_new(&mut hand.heading, entry.heading) {
                hand.turtle.set_heading(entry.heading.into());
            }
            if let Action::Line(pen) = entry.action {
                hand.set_pen(pen.width.into(), pen.color);
            }
            hand.go_to(to, matches!(entry.action, Action::Line(_)));
            match (entry.action, self.detail_of(entry)) {
                (Action::BeginFill { end }, _) => {
                    let end = (self.entries.get(end as usize)).and_then(|it| self.detail_of(it));
                    if let Some(&Detail::Fill(_, _, color)) = end {
                        hand.begin_fill(color);
                    }
                }
                (_, Some(Detail::Fill(..))) => hand.turtle.end_fill(),
                // A line of no length has round ends too.
                (_, Some(&Detail::Dot(diameter, color))) => {
                    hand.set_pen(diameter, color);
                    hand.go_to(to + Point::new(1e-6, 0.0), true);
                }
                (_, Some(text)) => Extra::Write(text.clone()).send(hand.turtle),
                _ => {}
            }
        }
        if self.last_entry().is_some_and(|it| it.hidden) {
            hand.turtle.hide();
        }
    }
}

const MIN_SEEN_SECONDS: f32 = 0.004;

/// Guides the crate's turtle over a picture's pixels. Each call to it takes about a
/// millisecond, so this remembers what it has set.
struct Hand<'a> {
    turtle: &'a mut turtle::Turtle,
    /// The pixel at the crate's (0, 0).
    origin: Point,
    /// Whether anyone could see the turtle turn.
    turns: bool,
    at: Option<Point>,
    heading: Option<f32>,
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
    fn new(turtle: &'a mut turtle::Turtle, picture: &Picture, origin: Point) -> Self {
        let (drawing, center) = (turtle.drawing_mut(), origin - picture.paper.size() * 0.5);
        drawing.set_title(picture.title());
        drawing.set_size(picture.size());
        drawing.set_center([center.x, -center.y]);
        drawing.set_background_color(its_color(picture.paper.background));
        Self {
            turns: turtle.is_visible() && !turtle.speed().is_instant(),
            turtle,
            origin,
            heading: None,
            at: None,
            pen_is_down: None,
            pen_width: None,
            pen_color: None,
            fill_color: None,
        }
    }

    fn coordinates(&self, pixel: Point) -> [f64; 2] {
        [pixel.x - self.origin.x, self.origin.y - pixel.y]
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
        self.turtle.go_to(self.coordinates(pixel));
    }

    fn set_pen(&mut self, width: f64, color: Color) {
        if is_new(&mut self.pen_width, width) {
            self.turtle.set_pen_size(width / 2.0); // the crate's pen size is half the width
        }
        if is_new(&mut self.pen_color, color) {
            self.turtle.set_pen_color(its_color(color));
        }
    }

    fn stroke(&mut self, points: &[Point], width: f64, color: Color, has_round_ends: bool) {
        self.go_to(points[0], false);
        self.set_pen(width, color);
        for line in points.windows(2) {
            // Turning for each tiny line of a curve would take longer than it is worth.
            if self.turns && line[0].distance(line[1]) > 4.0 {
                self.turtle.turn_towards(self.coordinates(line[1]));
            }
            self.go_to(line[1], true);
        }
        // A see-through dot would darken the line under it.
        if has_round_ends && width >= 3.0 && color.opacity() == 1.0 {
            let sharp = points.windows(3).filter(|it| is_sharp(it)).map(|it| it[1]);
            for corner in sharp.chain([points[0], points[points.len() - 1]]) {
                self.dot(corner, width, color);
            }
        }
    }

    fn begin_fill(&mut self, color: Color) {
        if is_new(&mut self.fill_color, color) {
            self.turtle.set_fill_color(its_color(color));
        }
        self.turtle.begin_fill();
    }

    fn fill(&mut self, corners: &[Point], color: Color) {
        self.go_to(corners[0], false);
        self.begin_fill(color);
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
    turtle::Color::rgba(red, green, blue, color.opacity())
}
