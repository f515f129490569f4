//! Whether marks can be seen where they are.

use super::form::fingerprint;
use super::portrait::on_canvas;
use super::sighting::Sighting;
use super::trial::Trial;
use crate::marking::image::{ALIKE, Image, UNSEEN};
use crate::picture::{Mark, MarkKind, Point, Rect};
use std::cell::RefCell;
use std::collections::HashMap;

/// Whether a mark is a solid rectangle that covers all of `area`.
fn paints_over(mark: &Mark, area: Rect) -> bool {
    let Rect { min, max } = mark.area;
    let corners = [min, Point::new(min.x, max.y), max, Point::new(max.x, min.y)];
    let is_at = |a: &Point, b: &Point| a.distance(*b) < 1e-6;
    let is_square_on = |side: &[Point]| {
        (side[0].x - side[1].x)
            .abs()
            .min((side[0].y - side[1].y).abs())
            < 1e-6
    };
    mark.kind == MarkKind::Fill
        && mark.color.opacity() == 1.0
        && mark.area.contains_rect(area)
        && mark.points.len() <= 5
        && mark.points.windows(2).all(is_square_on)
        && corners
            .iter()
            .all(|corner| mark.points.iter().any(|point| is_at(point, corner)))
}

/// The marks near `area`, but for tokens that have strayed off the grid: that is a fault of
/// their own, and not of a legend that they cover.
fn without_runaways(trial: &Trial, area: Rect) -> impl Iterator<Item = usize> {
    let is_runaway =
        |copy: &&Sighting| !copy.is_in_legend && !trial.assignment.board.contains(copy.origin);
    let runaways: Vec<&Sighting> = trial.sightings.iter().filter(is_runaway).collect();
    (0..trial.marks.len()).filter(move |index| {
        trial.marks[*index].area.overlaps(area.inflate(1.0))
            && runaways
                .iter()
                .all(|copy| copy.marks.binary_search(index).is_err())
    })
}

/// What some marks add to a picture.
#[derive(Clone, Copy)]
pub(crate) struct Seen {
    /// How many pixels would change without them.
    pub pixels: usize,
    /// The box around those pixels.
    pub area: Rect,
}

/// Tells what can be seen of marks where they are. It remembers, as pictures repeat themselves.
#[derive(Default)]
pub(crate) struct Visibility(RefCell<HashMap<(u64, u64, u8), Seen>>);

impl Visibility {
    /// What `marks`, which are in order, add to the finished picture inside `area`.
    pub fn seen(&self, trial: &Trial, marks: &[usize], area: Rect) -> Seen {
        self.seen_among(
            trial,
            marks,
            without_runaways(trial, area),
            area.clamp(trial.assignment.page),
        )
    }

    /// Like `seen`, in a picture that has only the marks `among`, and no edge.
    pub fn seen_among(
        &self,
        trial: &Trial,
        marks: &[usize],
        among: impl Iterator<Item = usize>,
        area: Rect,
    ) -> Seen {
        let area =
            area.clamp(Rect::around(&[area.center()]).inflate(trial.assignment.page.longer_side()));
        let area = Rect::new(
            area.min.x.floor(),
            area.min.y.floor(),
            area.max.x.ceil(),
            area.max.y.ceil(),
        );
        let with: Vec<usize> = among
            .filter(|&index| trial.marks[index].area.overlaps(area))
            .collect();
        let bottom = with
            .iter()
            .rposition(|&index| paints_over(&trial.marks[index], area));
        let bottom = bottom.filter(|&place| marks.binary_search(&with[place]).is_err());
        let with = with[bottom.unwrap_or(0)..].to_vec();
        let mut without = with.clone();
        without.retain(|index| marks.binary_search(index).is_err());
        // Letters need more contrast than a shape does.
        let is_text = trial.get(marks).all(|mark| mark.kind == MarkKind::Text);
        let faint = if is_text { ALIKE } else { UNSEEN };
        let key = (
            fingerprint(trial.get(&with), area.min),
            fingerprint(trial.get(&without), area.max),
            faint,
        );
        *self.0.borrow_mut().entry(key).or_insert_with(|| {
            let background = trial.picture.final_background();
            let [with, without] = [with, without]
                .map(|marks| Image::of_marks(trial.get(&marks), area, 1.0, background));
            let pixels: Vec<usize> = with.changes(&without, faint).collect();
            Seen {
                pixels: pixels.len(),
                area: on_canvas(with.box_around(&pixels), area, 1.0),
            }
        })
    }

    /// Whether enough of a text shows for it to be read.
    pub fn can_read(&self, trial: &Trial, text: usize) -> bool {
        let mark = &trial.marks[text];
        let area = mark.area.clamp(trial.assignment.page);
        if trial.marks[text + 1..]
            .iter()
            .take(200)
            .any(|later| paints_over(later, area))
        {
            return false;
        }
        let twins = trial.with_twins(&[text]);
        // Letters cover a quarter of their box or more, and lines of text less.
        let letters = mark
            .text()
            .unwrap_or_default()
            .chars()
            .filter(|letter| !letter.is_whitespace());
        let size = mark.writing().map_or(0.0, |(_, font)| font.size);
        let ink =
            (letters.count() as f64 * size * size * 0.15).min(area.width() * area.height() * 0.3);
        size >= 4.0 && self.seen(trial, &twins, area).pixels as f64 > (ink * 0.3).max(2.0)
    }
}
