//! The tiles that are in the picture: the whole roof, or a close-up.

use crate::exercises::sketch::{INK, fill, line, rectangle, text};
use crate::exercises::sleepwalker::walk::{Roof, Tile};
use crate::picture::{Color, Font};
use crate::turtle::Turtle;

/// 3 to the power 6, so that up to k = 6 every tile is a whole number of pixels.
pub(super) const ROOF_PIXELS: f64 = 729.0;
const MAX_K_DRAWN_WHOLE: u32 = 7;

pub(super) struct Area {
    /// The tile at the bottom left.
    pub corner: Tile,
    /// The number of tiles along a side.
    pub side: u32,
    pub is_close_up: bool,
}

impl Area {
    pub fn new(roof: Roof, around: Tile) -> Self {
        if roof.k() <= MAX_K_DRAWN_WHOLE {
            return Self {
                corner: Tile { x: 1, y: 1 },
                side: roof.side() as u32,
                is_close_up: false,
            };
        }
        // The tile's own 9 x 9 sub-roof, and those next to it.
        let start = |at: u128| ((at - 1) / 9 * 9).saturating_sub(9).min(roof.side() - 27) + 1;
        Self {
            corner: Tile {
                x: start(around.x),
                y: start(around.y),
            },
            side: 27,
            is_close_up: true,
        }
    }

    pub fn tile_pixels(&self) -> f64 {
        ROOF_PIXELS / f64::from(self.side)
    }

    /// Fine lines are wider for their tiles, or they would look pale.
    pub fn line_width(&self) -> f64 {
        let fraction = match self.side {
            ..=9 => 7.0 / 27.0,
            10..=27 => 11.0 / 27.0,
            28..=81 => 5.0 / 9.0,
            _ => 2.0 / 3.0,
        };
        self.tile_pixels() * fraction
    }

    pub fn tiles(&self) -> impl Iterator<Item = Tile> {
        let (Tile { x, y }, side) = (self.corner, u128::from(self.side));
        (y..y + side).flat_map(move |y| (x..x + side).map(move |x| Tile { x, y }))
    }

    pub fn has(&self, tile: Tile) -> bool {
        let is_inside =
            |at: u128, start: u128| (start..start + u128::from(self.side)).contains(&at);
        is_inside(tile.x, self.corner.x) && is_inside(tile.y, self.corner.y)
    }

    /// The middle of a tile that is in the area or next to it.
    pub fn center(&self, tile: Tile) -> (f64, f64) {
        let middle = |at: u128, start: u128| {
            (at.wrapping_sub(start) as i32 as f64 + 0.5) * self.tile_pixels()
        };
        (middle(tile.x, self.corner.x), middle(tile.y, self.corner.y))
    }

    /// Whether the coordinates are too long for the edges, which then count from the corner.
    pub fn counts_from_corner(&self) -> bool {
        self.corner.x.max(self.corner.y) > 9000
    }

    /// What lies under the walk: the tiles, and their coordinates.
    pub fn draw_tiles(&self, turtle: &mut Turtle) {
        let whole = rectangle((0.0, 0.0), (ROOF_PIXELS, ROOF_PIXELS));
        fill(turtle, &whole, "white");
        if self.side <= 27 {
            draw_grid(turtle, self.side, 1.0, Color::rgb(205, 205, 205));
        }
        let every = if self.side <= 27 && !self.is_close_up {
            1
        } else {
            self.side / 9
        };
        let font = Font::new(14);
        for index in (0..self.side).filter(|index| *index == 0 || (index + 1) % every == 0) {
            let label = |start: u128| match self.counts_from_corner() {
                true => format!("+{index}"),
                false => (start + u128::from(index)).to_string(),
            };
            let at = (f64::from(index) + 0.5) * self.tile_pixels();
            let (x, y) = (label(self.corner.x), label(self.corner.y));
            text(turtle, (at, -24.0), x, font.align_center(), INK);
            text(turtle, (-8.0, at - 8.0), y, font.align_right(), INK);
        }
    }

    /// What lies over the walk: the borders of the nine sub-roofs.
    pub fn draw_borders(&self, turtle: &mut Turtle) {
        if self.side > 1 {
            draw_grid(turtle, 3, 2.0, INK.with_alpha(0.55));
        }
        let edge = rectangle((-1.0, -1.0), (ROOF_PIXELS + 1.0, ROOF_PIXELS + 1.0));
        line(turtle, &edge, 2, INK);
    }
}

fn draw_grid(turtle: &mut Turtle, cells: u32, width: f64, color: Color) {
    for index in 1..cells {
        let at = f64::from(index) * ROOF_PIXELS / f64::from(cells);
        line(turtle, &[(at, 0.0), (at, ROOF_PIXELS)], width, color);
        line(turtle, &[(0.0, at), (ROOF_PIXELS, at)], width, color);
    }
}
