//! Cuts shapes down to a rectangle. Rasterisers and PDF readers fail on very
//! large coordinates, so none may reach them.

use super::{Point, Rect};

/// Replaces whatever part of an outline is outside `limit` with a walk along its
/// edge (the Sutherland-Hodgman method). Inside `limit`, nothing changes.
/// Returns `false` if nothing is left to see.
pub(super) fn clip(points: &mut Vec<Point>, closed: bool, limit: Rect) -> bool {
    let bounds = Rect::around(points);
    if !limit.overlaps(bounds) {
        return false;
    }
    if limit.contains_rect(bounds) {
        return true;
    }
    if closed {
        points.push(points[0]);
    }
    // Cut at the east edge, give everything a quarter turn, and so on round.
    for edge in [limit.max.x, limit.max.y, -limit.min.x, -limit.min.y] {
        *points = west_of(edge, points);
        if closed && points.first() != points.last() {
            points.push(points[0]);
        }
        for point in points.iter_mut() {
            *point = Point::new(point.y, -point.x);
        }
    }
    points.len() >= 2
}

fn west_of(edge: f64, points: &[Point]) -> Vec<Point> {
    let mut kept = Vec::new();
    for (i, &point) in points.iter().enumerate() {
        if i > 0 && (points[i - 1].x <= edge) != (point.x <= edge) {
            kept.push(crossing(edge, points[i - 1], point));
        }
        if point.x <= edge {
            kept.push(point);
        }
    }
    kept
}

fn crossing(edge: f64, a: Point, b: Point) -> Point {
    // Measuring from the nearer end keeps the digits that matter.
    let (near, far) = if (a.x - edge).abs() <= (b.x - edge).abs() {
        (a, b)
    } else {
        (b, a)
    };
    let fraction = (edge - near.x) / (far.x - near.x);
    Point::new(edge, near.y + (far.y - near.y) * fraction)
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIMIT: Rect = Rect::new(0.0, 0.0, 100.0, 50.0);

    #[test]
    fn a_line_to_far_away_keeps_its_slope() {
        let mut line = vec![Point::new(10.0, 10.0), Point::new(4e200, 1e200)];
        assert!(clip(&mut line, false, LIMIT));
        assert!(line[1].distance(Point::new(100.0, 32.5)) < 1e-9, "{line:?}");
    }

    #[test]
    fn a_huge_triangle_becomes_the_whole_rectangle() {
        let mut shape = vec![
            Point::new(-1e12, -1e12),
            Point::new(1e12, -1e12),
            Point::new(0.0, 1e12),
        ];
        assert!(clip(&mut shape, true, LIMIT));
        let twice_the_area: f64 = shape
            .windows(2)
            .map(|p| p[0].x * p[1].y - p[1].x * p[0].y)
            .sum();
        assert_eq!(twice_the_area.abs(), 2.0 * 100.0 * 50.0);
    }
}
