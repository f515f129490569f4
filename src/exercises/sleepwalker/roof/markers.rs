//! The badges for the start, the end, the walker and the hole.

use super::area::{Area, ROOF_PIXELS};
use crate::exercises::sketch::{badge, line};
use crate::exercises::sleepwalker::walk::{Case, Roof, Tile};
use crate::picture::Color;
use crate::turtle::Turtle;

pub(super) struct Marker {
    pub name: &'static str,
    pub tile: Tile,
    color: Color,
}

impl Marker {
    pub fn draw(&self, turtle: &mut Turtle, at: (f64, f64)) {
        badge(turtle, at, &self.name[..1], self.color);
    }
}

pub(super) fn for_walk(roof: Roof, case: Option<&Case>) -> Vec<Marker> {
    let marker = |name, tile, color| Marker { name, tile, color };
    let (x, y) = (1, roof.side());
    let mut markers = vec![
        marker("Start", Tile { x, y: 1 }, Color::rgb(15, 115, 60)),
        marker("End", Tile { x, y }, Color::rgb(150, 20, 40)),
    ];
    if let Some(case) = case {
        markers.push(marker("Walker", case.walker(), Color::rgb(20, 60, 150)));
        markers.push(marker("Hole", case.hole(), Color::BLACK));
    }
    markers
}

/// A badge stands on its tile if there is room. If not, it stands aside and points at it.
pub(super) fn draw_on_roof(turtle: &mut Turtle, area: &Area, markers: &[Marker]) {
    let mut badges: Vec<(&Marker, (f64, f64))> = Vec::new();
    for marker in markers.iter().filter(|marker| area.has(marker.tile)) {
        let (x, y) = area.center(marker.tile);
        let inwards = |at: f64| if at < ROOF_PIXELS / 2.0 { 1.0 } else { -1.0 };
        let offsets = [
            (0.0, 0.0),
            (26.0, 26.0),
            (56.0, 14.0),
            (14.0, 56.0),
            (56.0, 56.0),
            (90.0, 40.0),
            (40.0, 90.0),
        ];
        let spots = offsets.map(|(right, up)| (x + right * inwards(x), y + up * inwards(y)));
        let is_free = |&(x, y): &(f64, f64)| {
            badges
                .iter()
                .all(|(_, it)| (x - it.0).hypot(y - it.1) >= 27.0)
        };
        let mut allowed = spots.into_iter().skip(usize::from(area.side > 27));
        let spot = allowed.find(is_free).unwrap_or(spots[1]);
        for (width, color) in [(5, Color::from("white")), (2, marker.color)] {
            line(turtle, &[spot, (x, y)], width, color);
            turtle.dot(width + 5, color);
        }
        badges.push((marker, spot));
    }
    for (marker, spot) in badges {
        marker.draw(turtle, spot);
    }
}
