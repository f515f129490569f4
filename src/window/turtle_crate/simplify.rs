//! Leaves out the corners of a line that nobody would miss.

use crate::picture::Point;

/// In pixels.
const MAX_ERROR: f64 = 0.3;

/// The corners that keep the line within `MAX_ERROR` of where it was, with both its ends.
pub fn simplified(corners: &[Point]) -> Vec<Point> {
    const MAX_SKIPPED: usize = 50;
    let (mut kept, mut start) = (Vec::from_iter(corners.first().copied()), 0);
    for end in 1..corners.len() {
        let is_needed = corners.get(end + 1).is_none_or(|&next| {
            let strays = |corner: &Point| corner.distance_to_line(corners[start], next) > MAX_ERROR;
            end - start > MAX_SKIPPED || corners[start + 1..=end].iter().any(strays)
        });
        if is_needed {
            kept.push(corners[end]);
            start = end;
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_straight_line_keeps_its_ends_and_where_it_turns_back() {
        let line = |xs: &[f64]| Vec::from_iter(xs.iter().map(|&x| Point::new(x, 2.0 * x)));
        assert_eq!(
            simplified(&line(&[0.0, 1.0, 2.0, 9.0, 5.0, 4.0])),
            line(&[0.0, 9.0, 4.0])
        );
    }

    #[test]
    fn a_circle_keeps_as_many_corners_as_its_size_needs() {
        // A chord over 12 degrees strays 50 * (1 - cos 6°) = 0.27 pixels, and one over 13 too far.
        let circle = Vec::from_iter((0..=360).map(|angle| Point::towards(angle.into()) * 50.0));
        assert_eq!(simplified(&circle).len(), 360 / 12 + 1);
    }
}
