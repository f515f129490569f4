//! What a program drew for one case, split into its tokens and the rest.

use super::assignment::{Assignment, Case};
use super::{Finding, runner::Drawing};
use crate::marking::compare::Region;
use crate::picture::{Mark, MarkKind, Picture, Point, Rect, TextSizes};
use crate::picture::{fingerprint, path_bounds_of};
use std::sync::Arc;

/// A line only leads into a token if it makes that larger than its place by this fraction.
const MIN_LEAD_IN: f64 = 0.15;

#[derive(Default)]
pub(super) struct Scene {
    pub assignment: Arc<Assignment>,
    pub case: Arc<Case>,
    pub picture: Arc<Picture>,
    /// All of the drawing but its picture.
    pub run: Drawing,
    /// From the bottom up, in the assignment's coordinates. Other fields hold indices of these.
    pub marks: Vec<Mark>,
    /// The marks that belong to no token.
    pub unmarked: Vec<usize>,
    /// In the order of drawing. None is empty.
    pub tokens: Vec<Drawn>,
    /// A token's fill, as it was with the corner where the turtle stood before.
    pub early_fill: Option<Mark>,
}

/// One drawing of a token.
#[derive(Default)]
pub(super) struct Drawn {
    pub token: usize,
    /// The index of its span.
    pub span: usize,
    pub marks: Vec<usize>,
    /// The box around it without the width of its pens, so that another pen does not move it.
    pub bounds: Rect,
    /// The same for drawings that look the same, wherever they are.
    pub fingerprint: u64,
}

impl Scene {
    /// Fills a scene that has only its assignment and its case.
    pub fn with(mut self, mut run: Drawing, sizes: &mut TextSizes) -> Scene {
        let page = self.assignment.page;
        self.picture = Arc::new(std::mem::take(&mut run.picture));
        self.marks = (self.picture).marks_from(Point::new(-page.min.x, page.max.y), sizes);
        (self.marks).retain(|mark| mark.color.opacity() > 0.0 && mark.area.longer_side() > 0.0);
        self.marks.iter_mut().for_each(Mark::trim_spikes);

        // Spans from a sandbox may be out of range or of order, so each that is found is tested.
        let mut tokens = Vec::from_iter(run.spans.iter().map(|_| Drawn::default()));
        for (index, mark) in self.marks.iter().enumerate() {
            let at = (run.spans).partition_point(|span| span.entries.end <= mark.entry);
            let span = (run.spans.get(at)).filter(|span| span.entries.contains(&mark.entry));
            match span.filter(|span| span.token < self.assignment.token_count) {
                Some(span) => {
                    (tokens[at].token, tokens[at].span) = (span.token, at);
                    tokens[at].marks.push(index);
                }
                None => self.unmarked.push(index),
            }
        }
        tokens.retain(|drawn| !drawn.marks.is_empty());
        self.run = run;
        for drawn in &mut tokens {
            self.take_off_lead_in(drawn);
            drawn.bounds = path_bounds_of(self.get(&drawn.marks));
            drawn.fingerprint = fingerprint(self.get(&drawn.marks), drawn.bounds.min);
        }
        self.unmarked.sort();
        self.tokens = tokens;
        self
    }

    /// A token's first line, or its first fill, may begin far away, where the turtle stood before.
    fn take_off_lead_in(&mut self, drawn: &mut Drawn) {
        let place = (self.assignment.places()).find(|place| place.token == drawn.token);
        let side = place.map_or(0.0, |place| place.area.longer_side());
        let (marks, spans) = (self.get(&drawn.marks), &self.run.spans[..=drawn.span]);
        // If the turtle comes straight from the last token with its pen down, any distance will do.
        let is_straight_on = matches!(spans, [.., last, own]
            if last.entries.end == own.entries.start && own.is_pen_down_before);
        let is_large = path_bounds_of(marks.clone()).longer_side() > side * (1.0 + MIN_LEAD_IN);
        let margin = side * MIN_LEAD_IN * f64::from(!is_straight_on);
        if marks.len() < 3 || !is_large && !is_straight_on {
            return;
        }
        let mut body = path_bounds_of(marks[2..].to_vec());
        for mark in &marks[..2] {
            let may_lead_in = mark.is_straight_line() || mark.kind == MarkKind::Fill;
            body = body.union(Rect::around(&mark.points[usize::from(may_lead_in)..]));
        }
        for index in [drawn.marks[0], drawn.marks[1]] {
            let mark = &mut self.marks[index];
            let leads_in = !body.inflate(margin).contains(mark.start());
            if leads_in && mark.kind == MarkKind::Fill && is_large {
                self.early_fill.get_or_insert(mark.clone());
                mark.points.remove(0);
                mark.area = Rect::around(&mark.points);
            } else if leads_in && mark.kind == MarkKind::Line {
                drawn.marks.retain(|&other| other != index);
                self.unmarked.push(index);
            }
        }
    }

    pub fn get(&self, indices: &[usize]) -> Vec<&Mark> {
        indices.iter().map(|&index| &self.marks[index]).collect()
    }

    /// The unmarked marks that reach into `area`, with those of `tokens`, from the bottom up.
    pub fn near<'a>(&self, area: Rect, tokens: impl IntoIterator<Item = &'a Drawn>) -> Vec<usize> {
        let mut near = self.unmarked.clone();
        let tokens = (tokens.into_iter()).filter(|it| it.bounds.inflate(10.0).overlaps(area));
        near.extend(tokens.flat_map(|drawn| &drawn.marks));
        near.retain(|&index| self.marks[index].area.overlaps(area));
        near.sort();
        near
    }

    pub fn region(&self, area: Rect, scale: f64) -> Region<'static> {
        Region::new(area, scale, self.picture.paper.background)
    }

    /// How much of the marks `own` shows among some `others`, from 0 to 1.
    pub fn seen(&self, own: &[usize], others: &[usize], region: Region, faint: u8) -> f64 {
        let (under, over) = others.split_at(others.partition_point(|&index| index < own[0]));
        region.fraction_seen([&self.get(under), &self.get(own), &self.get(over)], faint)
    }

    pub fn is_free(&self, area: Rect) -> bool {
        (self.case.free.iter()).any(|free| free.inflate(3.0).contains_rect(area))
    }

    pub fn finding(&self, message: &str) -> Finding {
        Finding {
            message: self.assignment.in_own_words(message),
            case: self.case.clone(),
            picture: self.picture.clone(),
            ..Finding::default()
        }
    }

    /// A finding with a ring around a mark, and the line that drew it.
    pub fn blame(&self, mark: &Mark, message: &str) -> Finding {
        let mut finding = self.finding(message).around(mark.area);
        finding.source = mark.drawn_at().cloned();
        finding
    }
}
