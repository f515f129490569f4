//! Which colours a person can tell apart.

use crate::output::pixels::Rgb;
use std::cell::Cell;

/// The largest difference that is passed over. From black to white is about 90.
const UNNOTICED: f64 = 4.0;
/// The room's light on a screen, which hides the differences among the darkest colours.
const GLARE: f64 = 0.01;

/// Whether two colours look the same, by the formula CIE94.
pub(super) fn looks_alike(one: Rgb, other: Rgb) -> bool {
    if one == other {
        return true;
    }
    let ([light, a, b], [other_light, other_a, other_b]) = (cached_lab(one), cached_lab(other));
    let (chroma, other_chroma) = (a.hypot(b), other_a.hypot(other_b));
    let in_chroma = (chroma - other_chroma).powi(2);
    let in_hue = (a - other_a).powi(2) + (b - other_b).powi(2) - in_chroma;
    // The more vivid two colours are, the less the eye makes of these two differences.
    let vivid = (chroma + other_chroma) / 2.0;
    let in_color =
        in_chroma / (1.0 + 0.045 * vivid).powi(2) + in_hue / (1.0 + 0.015 * vivid).powi(2);
    (light - other_light).powi(2) + in_color <= UNNOTICED.powi(2)
}

/// Powers and cube roots are slow, and a comparison asks about the same few colours very often.
fn cached_lab(color: Rgb) -> [f64; 3] {
    type Slot = Cell<Option<(u32, [f64; 3])>>;
    thread_local!(static CACHE: [Slot; 1021] = const { [const { Cell::new(None) }; 1021] });
    let key = u32::from_le_bytes([color[0], color[1], color[2], 0]);
    CACHE.with(|cache| match cache[key as usize % cache.len()].get() {
        Some((known, lab)) if known == key => lab,
        _ => {
            let lab = lab(color);
            cache[key as usize % cache.len()].set(Some((key, lab)));
            lab
        }
    })
}

/// A colour in CIELAB: how light it is, how red rather than green, and how yellow rather than blue.
fn lab(color: Rgb) -> [f64; 3] {
    let [red, green, blue] = color.map(|part| (f64::from(part) / 255.0).powf(2.2) + GLARE);
    let x = (0.434 * red + 0.376 * green + 0.190 * blue).cbrt();
    let y = (0.213 * red + 0.715 * green + 0.072 * blue).cbrt();
    let z = (0.018 * red + 0.109 * green + 0.873 * blue).cbrt();
    [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
}
