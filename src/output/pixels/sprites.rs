//! A quick way to paint a crowd of turtles: each look is painted once, and then copied.
//!
//! A copy stands on a whole pixel and is turned in steps, which nobody sees while it moves.

use super::brush::Brush;
use super::sprite::Sprite;
use crate::picture::{Color, Look, Paper, Part, Parts, Point, Pose, View};
use std::collections::HashMap;
use std::sync::Arc;
use tiny_skia::Pixmap;

const DEGREES_A_STEP: f64 = 3.0;
/// A turtle that reaches further from its middle, in pixels, is painted by itself.
const MAX_REACH: f64 = 160.0;
const MAX_BYTES: usize = 32 << 20;

/// The shape's address, its two sizes and its outline's, its two colours, and the steps that it is turned by.
type SpriteKey = (usize, [u32; 3], [Color; 2], i32);

#[derive(Default)]
pub(super) struct Sprites {
    images: HashMap<SpriteKey, Sprite>,
    bytes: usize,
    /// Each shape is kept, so that no other gets its address.
    shapes: HashMap<usize, Measures>,
    scale: f64,
}

struct Measures {
    _parts: Parts,
    reach: f64,
    /// Whether it looks the same however it is turned.
    is_round: bool,
}

impl Sprites {
    /// Returns `false` if the turtle is too large for this.
    pub fn draw(&mut self, image: &mut Pixmap, look: &Look, pose: &Pose, view: &View) -> bool {
        if self.scale != view.scale || self.bytes > MAX_BYTES {
            *self = Self {
                scale: view.scale,
                ..Self::default()
            };
        }
        let address = Arc::as_ptr(&look.parts).addr();
        let measures = (self.shapes.entry(address)).or_insert_with(|| Measures::of(&look.parts));
        let stretch = f64::from(look.along.abs().max(look.across.abs()));
        let reach =
            ((measures.reach * stretch + f64::from(look.outline_width)) * view.scale).ceil() + 1.0;
        if reach > MAX_REACH {
            return false;
        }
        let turn = match measures.is_round && look.along == look.across {
            true => 0.0,
            false => -look.direction(pose.heading.into(), view).degrees(),
        };
        let steps = (turn / DEGREES_A_STEP).round();

        let sizes = [look.along, look.across, look.outline_width].map(f32::to_bits);
        let key = (address, sizes, [look.outline, look.fill], steps as i32);
        let sprite = self.images.entry(key).or_insert_with(|| {
            let sprite = Sprite::new(sprite(look, steps * DEGREES_A_STEP, reach, view.scale));
            self.bytes += sprite.bytes();
            sprite
        });
        let center = view.pixel(pose.position);
        if view.bounds().inflate(reach).contains(center) {
            let (left, top) = ((center.x - reach).round(), (center.y - reach).round());
            sprite.stick(left as i32, top as i32, image);
        }
        true
    }
}

impl Measures {
    fn of(parts: &Parts) -> Self {
        let radius = |corner: &Point| corner.distance(Point::default());
        let reach_of = |part: &Part| {
            let width = match part {
                Part::Line(_, pen) => f64::from(pen.width),
                _ => 0.0,
            };
            part.corners().iter().map(radius).fold(0.0, f64::max) + width / 2.0
        };
        let is_circle = |part: &Part| {
            let corners = part.corners();
            let first = radius(&corners[0]);
            let is_even = corners.iter().all(|it| (radius(it) - first).abs() < 0.01);
            let is_smooth = (corners.windows(2)).all(|it| it[0].distance(it[1]) < first / 4.0);
            corners.first() == corners.last() && is_even && is_smooth
        };
        Self {
            _parts: parts.clone(),
            reach: parts.iter().map(reach_of).fold(0.0, f64::max),
            is_round: parts.iter().all(is_circle),
        }
    }
}

fn sprite(look: &Look, heading: f64, reach: f64, scale: f64) -> Pixmap {
    let view = Paper::default().view_around(reach, scale);
    let mut sprite = Pixmap::new(2 * reach as u32, 2 * reach as u32).expect("the reach is over 0");
    let mut look = look.clone();
    (look.tilt, look.turns) = (0.0, true);
    Brush::paint(&mut sprite, |draw| {
        look.figures(Point::default(), heading, &view, draw)
    });
    sprite
}
