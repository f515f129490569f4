//! Shrinks a picture, so that an animation can run for ever.

use super::{Action, Detail, Entry, Picture, Pose, Stage};

/// Where entries stand after a picture has dropped some.
pub(crate) struct NewIndices {
    /// For each entry before the cut: its index, or that of the next one that was kept.
    before_cut: Vec<u32>,
    /// The index of the entry at the cut.
    cut: u32,
}

impl NewIndices {
    pub fn of(&self, old: u32) -> u32 {
        match self.before_cut.get(old as usize) {
            Some(&new) => new,
            None if old == Entry::NEVER => old,
            None => old - self.before_cut.len() as u32 + self.cut,
        }
    }
}

impl Picture {
    /// Of the entries before `cut`, keeps only those that could still be seen then.
    /// From `cut` on, the picture plays as it did.
    pub(crate) fn compact(&mut self, cut: usize) -> NewIndices {
        let old = self.clone();
        (self.entries, self.details) = Default::default();
        self.is_compacted = true;

        let mut stage = Stage::new(&old);
        let mut kept_stage = Stage::new(&Picture::default());
        let mut before_cut = Vec::with_capacity(cut);
        let mut at_cut = stage.clone();
        at_cut.go_to(&old, cut);
        let mut turtles: Vec<(Pose, u32)> = at_cut.poses.into_iter().zip(0..).collect();
        turtles.sort_by_key(|(pose, _)| pose.under);
        let mut turtles = turtles.into_iter().peekable();
        for (entry, index) in old.entries.range(0..cut).zip(0..) {
            let mut is_kept = old.is_mark(entry) && entry.lasts_until(cut);
            // The first mark over a turtle stays even if it is erased, to keep the turtles in order.
            while let Some((pose, turtle)) = turtles.next_if(|(pose, _)| pose.under == index) {
                self.keep_turtle(&old, pose, turtle);
                is_kept |= old.is_mark(entry);
            }
            if is_kept {
                kept_stage.go_to(self, self.entries.len());
                let start = stage.pose(entry.turtle).position;
                if kept_stage.pose(entry.turtle).position != start {
                    self.entries
                        .push(stage.pose(entry.turtle).entry(entry.turtle));
                }
            }
            before_cut.push(self.entries.len() as u32);
            if is_kept {
                self.keep(&old, entry, cut);
            }
            stage.step(&old, entry);
        }
        turtles.for_each(|(pose, turtle)| self.keep_turtle(&old, pose, turtle));
        self.first_background = Some(stage.background);

        let indices = NewIndices {
            before_cut,
            cut: self.entries.len() as u32,
        };
        for entry in old.entries.range(cut..old.entries.len()) {
            self.keep(&old, entry, cut);
        }
        self.renumber(&|index| indices.of(index));
        indices
    }

    /// The picture as it was when its turtles had gone `pixels` far, if they went further.
    /// Each entry counts for at least ten.
    pub(crate) fn start(&self, mut pixels: f64) -> Option<Picture> {
        let (view, mut stage) = (self.paper.view(1.0), Stage::new(self));
        let end = self.entries.iter().position(|entry| {
            let from = view.pixel(stage.pose(entry.turtle).position);
            stage.step(self, entry);
            let length = from.distance(view.pixel(entry.position));
            pixels -= length.clamp(10.0, 1000.0);
            pixels < 0.0
        });
        let end = end.filter(|_| !self.is_compacted)?;
        let mut start = Picture {
            entries: Default::default(),
            details: Default::default(),
            last_pose: None,
            ..self.clone()
        };
        start.paper.background = stage.background;
        for entry in self.entries.range(0..end) {
            start.keep(self, entry, 0);
        }
        let kept = |index: u32| Some(index).filter(|&it| (it as usize) < end);
        start.renumber(&|index| kept(index).unwrap_or(Entry::NEVER));
        Some(start)
    }

    /// Whether an entry leaves something on the page.
    pub(crate) fn is_mark(&self, entry: &Entry) -> bool {
        match entry.action {
            Action::Line(_) | Action::BeginFill { .. } => true,
            Action::Detail(_) => !matches!(self.detail_of(entry), Some(Detail::Look(_))),
            _ => false,
        }
    }

    fn keep(&mut self, old: &Picture, entry: &Entry, cut: usize) {
        let is_dropped =
            |end: u32| (old.entries.get(end as usize)).is_some_and(|it| !it.lasts_until(cut));
        let action = match (entry.action, old.detail_of(entry)) {
            (_, Some(detail)) => {
                self.details.push(detail.clone());
                Action::Detail(self.details.len() as u32 - 1)
            }
            // The end of a fill that was undone is dropped. Its beginning must not point at another.
            (Action::BeginFill { end }, _) if is_dropped(end) => Action::BeginFill { end: 0 },
            (action, _) => action,
        };
        self.entries.push(Entry { action, ..*entry });
    }

    /// Puts a turtle where it was at the cut.
    fn keep_turtle(&mut self, old: &Picture, pose: Pose, turtle: u32) {
        let mut entry = pose.entry(turtle);
        if let Some(look) = pose.look.and_then(|index| old.details.get(index as usize)) {
            entry.action = Action::Detail(self.details.len() as u32);
            self.details.push(look.clone());
        }
        self.entries.push(entry);
    }

    fn renumber(&mut self, new_index: &dyn Fn(u32) -> u32) {
        for index in 0..self.entries.len() {
            let entry = &mut self.entries[index];
            entry.erased_by = new_index(entry.erased_by);
            match &mut entry.action {
                Action::BeginFill { end: other } | Action::Erase { first: other } => {
                    *other = new_index(*other);
                }
                Action::Detail(index) => {
                    if let Detail::Fill(begin, ..) = &mut self.details[*index as usize] {
                        *begin = new_index(*begin);
                    }
                }
                _ => {}
            }
        }
    }
}
