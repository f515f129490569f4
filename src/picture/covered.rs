//! Finds the marks that have been painted over, such as a game's old scores.

use super::paper::REACH;
use super::{Color, Detail, Figure, Picture, Point, Rect, Which};
use std::ops::Range;

/// Only the largest footprints are tried as covers.
const MAX_COVERS: usize = 32;
/// In pixels.
const SLACK: f64 = 0.01;

/// The room that a figure takes: all within `reach` of the shape through its points.
struct Footprint {
    points: Vec<Point>,
    reach: f64,
    area: Rect,
    covering: Covering,
    entries: Range<usize>,
}

/// How a footprint hides what is under it.
#[derive(PartialEq)]
enum Covering {
    Line,
    Fill,
    SeeThrough,
}

impl Picture {
    /// The indices before `end` of marks that lie wholly under one later mark. Stamps are not among them.
    pub(crate) fn covered(&self, end: usize) -> Vec<u32> {
        let corner = Point::new(REACH, REACH);
        let view = (self.paper).view_in(self.paper.size() + corner * 2.0, corner, 1.0);
        let mut footprints = Vec::new();
        self.figures(Which::CallByCall, &view, &mut |figure, entries| {
            footprints.push(Footprint::new(figure, entries));
        });
        let (mut covers, mut indices): (Vec<&Footprint>, _) = (Vec::new(), Vec::new());
        for call in footprints.chunk_by(|a, b| a.entries == b.entries).rev() {
            let is_covered = |footprint| covers.iter().any(|cover| cover.hides(footprint));
            if !call.iter().all(is_covered) {
                covers.extend(call.iter().filter(|it| it.covering != Covering::SeeThrough));
                covers.sort_by(|a, b| b.size().total_cmp(&a.size()));
                covers.truncate(MAX_COVERS);
            } else if call[0].entries.end <= end {
                let entries = call[0].entries.start as u32..call[0].entries.end as u32;
                match self.detail_of(&self.entries[entries.start as usize]) {
                    Some(Detail::Stamp(_)) => {}
                    Some(Detail::Fill(begin, ..)) => indices.extend([*begin, entries.start]),
                    _ => indices.extend(entries),
                }
            }
        }
        indices
    }
}

impl Footprint {
    fn new(figure: Figure, entries: Range<usize>) -> Self {
        let solid = |covering, color: Color| match color.opacity() {
            1.0 => covering,
            _ => Covering::SeeThrough,
        };
        let (points, reach, covering) = match figure {
            Figure::Stroke(points, pen) => {
                let covering = Some(solid(Covering::Line, pen.color)).filter(|_| !pen.is_flat);
                let reach = f64::from(pen.width) / 2.0;
                (
                    points.to_vec(),
                    reach,
                    covering.unwrap_or(Covering::SeeThrough),
                )
            }
            Figure::Dot(center, diameter, color) => (
                vec![center; 2],
                diameter / 2.0,
                solid(Covering::Line, color),
            ),
            Figure::Fill(points, color) => (points.to_vec(), 0.0, solid(Covering::Fill, color)),
            Figure::Image(corners, ..) => (corners.to_vec(), 0.0, Covering::SeeThrough),
            Figure::Text(at, text, font, _) => {
                let top = at.y - font.line_height() * text.lines().count() as f64;
                let sides = font
                    .lines(text, at)
                    .flat_map(|(line, start)| [start.x, start.x + font.width(line)]);
                let corners = sides.flat_map(|x| [Point::new(x, top), Point::new(x, at.y)]);
                (corners.collect(), 0.0, Covering::SeeThrough)
            }
        };
        let area = Rect::around(&points).inflate(reach);
        Self {
            points,
            reach,
            area,
            covering,
            entries,
        }
    }

    fn size(&self) -> f64 {
        self.area.width() * self.area.height()
    }

    fn hides(&self, other: &Footprint) -> bool {
        let room = self.reach - other.reach + SLACK;
        match (&self.covering, &self.points[..]) {
            _ if !self.area.inflate(SLACK).contains_rect(other.area) => false,
            (_, points) if self.covering == other.covering && points == other.points => room >= 0.0,
            (Covering::Line, &[from, to]) => {
                (other.points.iter()).all(|point| point.distance_to_line(from, to) <= room)
            }
            (Covering::Fill, corners) => [1.0, -1.0].into_iter().any(|side| {
                (other.points.iter()).all(|&point| depth(point, corners, side) >= -room)
            }),
            _ => false,
        }
    }
}

/// How far a point is to one side of all the edges of a shape. Where that is positive, it is inside.
fn depth(point: Point, corners: &[Point], side: f64) -> f64 {
    let edges = corners.iter().zip(corners.iter().cycle().skip(1));
    let depths = edges
        .filter(|(from, to)| from.distance(**to) > SLACK)
        .map(|(&from, &to)| {
            let (edge, own) = (to - from, point - from);
            side * (edge.x * own.y - edge.y * own.x) / from.distance(to)
        });
    depths.reduce(f64::min).unwrap_or(f64::NEG_INFINITY)
}
