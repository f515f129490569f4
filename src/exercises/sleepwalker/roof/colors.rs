//! The colours of the walk.

use crate::picture::Color;

/// A colour for the start of each sub-roof, and one for the end of the last.
const STOPS: [Color; 10] = [
    Color::rgb(215, 25, 45),
    Color::rgb(240, 105, 0),
    Color::rgb(215, 165, 0),
    Color::rgb(95, 170, 10),
    Color::rgb(0, 155, 105),
    Color::rgb(0, 150, 200),
    Color::rgb(25, 85, 225),
    Color::rgb(115, 50, 215),
    Color::rgb(195, 30, 170),
    Color::rgb(225, 40, 120),
];

/// The hue runs along the whole walk. Inside each sub-roof the colour also darkens, and
/// again inside each of its own sub-roofs. So the recursion shows even where the
/// steps are too small to see.
pub(super) fn walk_color(place: u32, tiles: u32) -> Color {
    let ninths = (f64::from(place) + 0.5) / f64::from(tiles) * 9.0;
    let part = ninths as usize;
    let hue = STOPS[part].mix(STOPS[part + 1], ninths.fract() * 0.6);
    let finer = if tiles > 729 {
        (ninths * 9.0).fract()
    } else {
        0.0
    };
    hue.mix(Color::rgb(10, 5, 30), 0.3 * ninths.fract() + 0.28 * finer)
}

pub(super) fn faded(color: Color) -> Color {
    color.mix(Color::rgb(240, 240, 240), 0.8)
}
