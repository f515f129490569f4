//! Draws the sleepwalker's roof.
//!
//! ```
//! use turtle_trails::{Turtle, roof, sleepwalker::Roof};
//!
//! let mut turtle = Turtle::new();
//! roof::draw_roof(&mut turtle, Roof::new(2)?);
//! assert!(turtle.picture().texts().contains(&"80 steps"));
//! # Ok::<(), turtle_trails::Error>(())
//! ```

mod area;
mod colors;
mod legend;
mod markers;

use super::walk::{Case, Roof, Tile};
use crate::picture::{Color, Point};
use crate::support::count::Count;
use crate::turtle::Turtle;
use area::{Area, ROOF_PIXELS};
use colors::{faded, walk_color};
use std::ops::Range;

/// Draws the roof and walks it, in about ten seconds. Above k = 7 it shows a
/// close-up of the south-west corner.
#[track_caller]
pub fn draw_roof(turtle: &mut Turtle, roof: Roof) {
    turtle.name_caller();
    draw(turtle, roof, None);
}

/// Like [`draw_roof`], and marks the walker, the hole and the stretch between them.
/// A close-up shows the tiles around the hole.
#[track_caller]
pub fn draw_case(turtle: &mut Turtle, case: &Case) {
    turtle.name_caller();
    draw(turtle, case.roof(), Some(case));
}

fn draw(turtle: &mut Turtle, roof: Roof, case: Option<&Case>) {
    let area = Area::new(roof, case.map_or(Tile { x: 1, y: 1 }, Case::hole));
    let markers = markers::for_walk(roof, case);
    let was_animated = turtle.is_animated();

    turtle.set_animated(false);
    turtle.set_title(format!("The sleepwalker, k = {}", roof.k()));
    turtle.set_size(1150, 800);
    turtle.set_world_coordinates(-56, -40, 1094, 760);
    turtle.set_background_color("#e9e6df");
    area.draw_tiles(turtle);
    legend::draw_legend(turtle, roof, &area, case, &markers);
    turtle.pen_up();
    turtle.go_to(area.tile_pixels() / 2.0, area.tile_pixels() / 2.0);
    turtle.set_animated(was_animated);

    // The walk is one tile long for each tile, and speed 1 is 50 pixels a second.
    let length = ROOF_PIXELS * f64::from(area.side);
    turtle.set_speed((length / 50.0 / 10.0).max(8.0));
    turtle.set_pen_size(area.line_width());
    let stretch = case.and_then(stretch_to_hole);
    if area.is_close_up {
        walk_close_up(turtle, roof, &area, stretch);
    } else {
        walk_whole(turtle, roof, &area, stretch);
    }

    turtle.set_animated(false);
    area.draw_borders(turtle);
    markers::draw_on_roof(turtle, &area, &markers);
    turtle.hide();
    turtle.set_animated(was_animated);
}

/// The places from the walker's up to the hole's, unless the hole is behind the walker.
fn stretch_to_hole(case: &Case) -> Option<Range<Count>> {
    let [walker, hole] = case.places();
    (walker <= hole).then_some(walker..hole)
}

/// Takes every step of the walk. Outside `stretch`, the colours are faded.
fn walk_whole(turtle: &mut Turtle, roof: Roof, area: &Area, stretch: Option<Range<Count>>) {
    let number = |place: Count| place.to_u128().expect("the roof is small") as u32;
    let stretch = stretch.map_or(0..u32::MAX, |it| number(it.start)..number(it.end));
    let tiles = area.side * area.side;
    let steps_a_color = (tiles / 6561).max(1);

    turtle.pen_down();
    for (direction, place) in roof.steps().zip(0..) {
        if place % steps_a_color == 0 || place == stretch.start || place == stretch.end {
            turtle.set_pen_color(step_color(place, tiles, stretch.contains(&place)));
        }
        turtle.set_heading(direction.heading());
        turtle.forward(area.tile_pixels());
    }
}

/// Takes the steps that touch the area. The walk may leave it and come back much later.
fn walk_close_up(turtle: &mut Turtle, roof: Roof, area: &Area, stretch: Option<Range<Count>>) {
    let mut places = Vec::from_iter(area.tiles().filter_map(|tile| roof.place_of(tile).ok()));
    places.sort();
    let center = |place: &Count| {
        let (x, y) = area.center(roof.tile_at(place).expect("the place is on the roof"));
        Point { x, y }
    };
    let last_place = roof.step_count();

    for (place, rank) in places.iter().zip(0..) {
        let color_of_step_from = |start: &Count| {
            let is_marked = stretch.as_ref().is_none_or(|it| it.contains(start));
            step_color(rank, area.side * area.side, is_marked)
        };
        // Half a step onto the tile, and half a step off it.
        let here = center(place);
        if *place != 0 {
            let before = place.previous();
            let edge = here.part_way(center(&before), 0.5);
            half_step(turtle, edge, here, color_of_step_from(&before));
        }
        if *place != last_place {
            let edge = here.part_way(center(&place.next()), 0.5);
            half_step(turtle, here, edge, color_of_step_from(place));
        }
    }
}

fn half_step(turtle: &mut Turtle, from: Point, to: Point, color: Color) {
    if turtle.position() != (from.x, from.y) {
        turtle.pen_up();
        turtle.go_to(from.x, from.y);
    }
    turtle.set_pen_color(color);
    turtle.pen_down();
    turtle.turn_towards(to.x, to.y);
    turtle.go_to(to.x, to.y);
}

fn step_color(place: u32, tiles: u32, is_marked: bool) -> Color {
    let color = walk_color(place, tiles);
    if is_marked { color } else { faded(color) }
}
