//! Turns a picture's entries into figures.

use super::figures::{dot_figure, fill_figure};
use super::strokes::Strokes;
use super::{Action, Bitmap, Color, Detail, Entry, Figure, Picture, Point, Pose, Stage, View};
use std::ops::Range;

/// Takes a figure, with the entries that make it.
pub(super) type Draw<'a> = dyn FnMut(Figure, Range<usize>) + 'a;

impl Picture {
    /// Gives `draw` the finished picture with its turtles, from the bottom up.
    pub(crate) fn finished_figures(&self, view: &View, draw: &mut dyn FnMut(Figure)) {
        let (mut stage, end) = (Stage::new(self), self.entries.len());
        let which = Which::SeenAt(end);
        for pose in self.last_poses() {
            let under = end.min(pose.under as usize);
            self.figures_from(&mut stage, under, which, view, &mut |it, _| draw(it));
            self.turtle_figures(&pose, view, draw);
        }
        self.figures_from(&mut stage, end, which, view, &mut |it, _| draw(it));
    }

    /// The turtles that the finished picture shows, from the bottom up.
    pub(crate) fn last_poses(&self) -> Vec<Pose> {
        let mut stage = Stage::new(self);
        stage.go_to(self, self.entries.len());
        stage.shown_poses_at(self, 0.0)
    }

    /// Gives `draw` figures from the bottom up, each with the entries that make it.
    pub(crate) fn figures(&self, which: Which, view: &View, draw: &mut Draw) {
        self.figures_from(&mut Stage::new(self), self.entries.len(), which, view, draw);
    }

    /// Whether `is_found` accepts a figure of the finished picture. It looks at `batch` entries
    /// at a time, so an early find spares it the rest of a large picture.
    pub(crate) fn any_figure(
        &self,
        view: &View,
        batch: usize,
        is_found: &mut dyn FnMut(Figure) -> bool,
    ) -> bool {
        let (mut stage, count) = (Stage::new(self), self.entries.len());
        let (which, mut has_found) = (Which::SeenAt(count), false);
        while !has_found && stage.done < count {
            let end = count.min(stage.done + batch);
            self.figures_from(&mut stage, end, which, view, &mut |figure, _| {
                has_found |= is_found(figure);
            });
        }
        has_found
    }

    /// Like `figures`, for the entries from where `stage` is up to `end`. The stage goes along.
    pub(crate) fn figures_from(
        &self,
        stage: &mut Stage,
        end: usize,
        which: Which,
        view: &View,
        draw: &mut Draw,
    ) {
        if stage.done == 0 {
            self.backdrop_figures(which, view, draw);
        }
        let mut strokes = Strokes::new(which, view);
        for index in stage.done..end {
            let entry = &self.entries[index];
            let start = stage.pose(entry.turtle).position;
            stage.step(self, entry);
            match entry.action {
                _ if !which.wants(entry) => {}
                Action::Line(pen) => strokes.add(index, entry, start, pen, draw),
                // A player follows the turtle along a stroke, so there it must not be left.
                Action::Jump if which == Which::Ever && entry.position != start => {
                    strokes.end_own(entry.turtle, draw)
                }
                Action::BeginFill { end } => {
                    if let Some((corners, color)) = self.fill_ended_by(end as usize, which) {
                        let entries = end as usize..end as usize + 1;
                        strokes.end_all(draw);
                        let corners = corners.iter().copied();
                        fill_figure(corners, color, view, &mut |it| draw(it, entries.clone()));
                    }
                }
                Action::Detail(_) if self.is_mark(entry) => {
                    strokes.end_all(draw);
                    self.detail_figures(entry, view, &mut |figure| draw(figure, index..index + 1));
                }
                _ => {}
            }
        }
        strokes.end_all(draw);
    }

    fn backdrop_figures(&self, which: Which, view: &View, draw: &mut Draw) {
        let is_backdrop = |detail: &Detail| matches!(detail, Detail::Backdrop(_));
        let count = match which {
            _ if !self.details.iter().any(is_backdrop) => return,
            Which::SeenAt(count) => count,
            Which::Ever => self.entries.len(),
            Which::CallByCall => return, // it belongs to the page, as the background colour does
        };
        let page = self.paper.size();
        let middle = view.point(view.corner + page * (view.scale / 2.0));
        for (index, entry) in self.entries.range(0..count).enumerate() {
            if let Some(Detail::Backdrop(look)) = self.detail_of(entry)
                && which.wants(entry)
            {
                let mut look = look.clone();
                // A photo is shrunk until it just covers the page.
                let size = look.bitmaps().next().map_or(page, Bitmap::size);
                let cover = (page.x / size.x).max(page.y / size.y) as f32;
                if cover < 0.5 {
                    (look.along, look.across) = (cover, cover);
                }
                look.figures(middle, 0.0, view, &mut |it| draw(it, index..index + 1));
            }
        }
    }

    fn fill_ended_by(&self, end: usize, which: Which) -> Option<(&[Point], Color)> {
        let has_ended = !matches!(which, Which::SeenAt(count) if count <= end);
        let entry = self.entries.get(end).filter(|_| has_ended)?;
        match self.detail_of(entry).filter(|_| which.wants(entry))? {
            Detail::Fill(_, corners, color) => Some((corners, *color)),
            _ => None,
        }
    }

    fn detail_figures(&self, entry: &Entry, view: &View, draw: &mut dyn FnMut(Figure)) {
        let at = view.pixel(entry.position);
        match self.detail_of(entry) {
            Some(&Detail::Dot(diameter, color)) => {
                dot_figure(at, diameter * view.scale, color, view, draw);
            }
            Some(&Detail::Text(ref text, font, color)) => {
                let font = font.scaled(view.scale);
                let reach = 2.0 * font.size * text.len() as f64;
                if font.size > 0.0 && view.bounds().inflate(reach).contains(at) {
                    draw(Figure::Text(at, text, font, color));
                }
            }
            Some(Detail::Stamp(look)) => {
                look.figures(entry.position, entry.heading.into(), view, draw)
            }
            _ => {}
        }
    }
}

/// Which figures are wanted.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Which {
    /// Those that are there once so many entries are done.
    SeenAt(usize),
    /// Those of the finished picture, with a stroke of its own for each call of the program.
    CallByCall,
    /// All that were ever there.
    Ever,
}

impl Which {
    #[inline]
    pub(super) fn wants(self, entry: &Entry) -> bool {
        match self {
            Which::SeenAt(count) => entry.lasts_until(count),
            Which::CallByCall => entry.erased_by == Entry::NEVER,
            Which::Ever => true,
        }
    }
}
