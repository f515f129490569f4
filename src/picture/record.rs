//! The record of what the turtles of a page did.

use super::shared_list::SharedList;
use super::{Action, Bitmap, Change, Color, Detail, Entry, Paper, Source};
use std::fmt;
use std::ops::Range;
use std::sync::Arc;

/// What the turtles of a page did, in order: a drawing that can be saved, shown
/// or played back. Get it from [`Turtle::picture`](crate::Turtle::picture).
///
/// ```
/// use turtle_trails::Turtle;
///
/// let mut turtle = Turtle::new();
/// turtle.dot(100, "red");
/// turtle.hide();
/// let picture = turtle.picture();
/// assert_eq!(picture.color_at(30, 0), "red".into());
/// assert_eq!(picture.color_at(60, 0), "white".into());
/// ```
#[derive(Clone, Default)]
pub struct Picture {
    /// The paper as it is now.
    pub(crate) paper: Paper,
    /// The background before the first `Action::Background`, if there is one.
    pub(crate) first_background: Option<Color>,
    pub(crate) entries: SharedList<Entry>,
    pub(crate) details: SharedList<Detail>,
    /// The lines of the program that entries refer to.
    pub(crate) sources: Arc<Vec<Source>>,
    /// The last `Change::Pose`, until that turtle's next entry says the same.
    pub(crate) last_pose: Option<Entry>,
    /// Whether the start of the playback has been dropped.
    pub(crate) is_compacted: bool,
}

impl Picture {
    /// The most points that a picture keeps.
    pub(crate) const MAX_POINTS: usize = 8_000_000;
    pub(crate) const MAX_TURTLES: usize = 100_000;

    /// The title of the window.
    pub fn title(&self) -> &str {
        &self.paper.title
    }

    /// The width and height in pixels.
    pub fn size(&self) -> (u32, u32) {
        (self.paper.width, self.paper.height)
    }

    /// Every text that the finished picture shows, in the order it was written.
    pub fn texts(&self) -> Vec<&str> {
        let text_of = |entry| match self.detail_of(entry)? {
            Detail::Text(text, ..) => Some(text.as_str()),
            _ => None,
        };
        self.lasting().filter_map(text_of).collect()
    }

    /// The lines that began a fill which was never ended.
    pub(crate) fn unended_fills(&self) -> impl Iterator<Item = &Source> {
        let is_unended = |entry: &&Entry| entry.action == Action::BeginFill { end: Entry::NEVER };
        self.lasting()
            .filter(is_unended)
            .filter_map(|entry| self.source_of(entry))
    }

    /// The entries that nothing has erased.
    pub(crate) fn lasting(&self) -> impl Iterator<Item = &Entry> {
        (self.entries.iter()).filter(|entry| entry.erased_by == Entry::NEVER)
    }

    /// Each image that it has ever shown, once.
    pub(crate) fn bitmaps(&self) -> Vec<&Bitmap> {
        let mut bitmaps = Vec::new();
        for detail in self.details.iter() {
            if let Detail::Stamp(look) | Detail::Look(look) | Detail::Backdrop(look) = detail {
                for bitmap in look.bitmaps() {
                    if !bitmaps.contains(&bitmap) {
                        bitmaps.push(bitmap);
                    }
                }
            }
        }
        bitmaps
    }

    /// The last entry, or a turn after it.
    pub(crate) fn last_entry(&self) -> Option<Entry> {
        self.last_pose.or(self.entries.iter().next_back().copied())
    }

    pub(crate) fn detail_of(&self, entry: &Entry) -> Option<&Detail> {
        match entry.action {
            Action::Detail(index) => self.details.get(index as usize),
            _ => None,
        }
    }

    pub(crate) fn source_of(&self, entry: &Entry) -> Option<&Source> {
        self.sources.get(usize::from(entry.source))
    }

    pub(crate) fn points(&self) -> usize {
        self.entries.iter().map(|entry| self.points_of(entry)).sum()
    }

    /// What an entry counts as, towards `MAX_POINTS`.
    pub(crate) fn points_of(&self, entry: &Entry) -> usize {
        1 + self.detail_of(entry).map_or(0, Detail::points)
    }

    /// The first entry that looks different because of those in `range`.
    pub(crate) fn first_changed_by(&self, range: Range<usize>) -> Option<usize> {
        let changed = |entry: &Entry| match entry.action {
            Action::Erase { first } => Some(self.begin_of(first as usize)),
            Action::Background(_) => Some(0),
            Action::Detail(_) => self.drawn_earlier_at(entry),
            _ => None,
        };
        self.entries.range(range).filter_map(changed).min()
    }

    /// Where the entry at `index` is drawn: a fill lies where it was begun, and a backdrop first.
    pub(crate) fn begin_of(&self, index: usize) -> usize {
        let entry = self.entries.get(index);
        (entry.and_then(|it| self.drawn_earlier_at(it))).unwrap_or(index)
    }

    fn drawn_earlier_at(&self, entry: &Entry) -> Option<usize> {
        match self.detail_of(entry)? {
            Detail::Fill(begin, ..) => Some(*begin as usize),
            Detail::Backdrop(_) => Some(0),
            _ => None,
        }
    }

    #[inline]
    pub(crate) fn apply(&mut self, change: &Change) {
        match change {
            Change::Add(entry) => self.add(*entry),
            Change::Pose(entry) => {
                self.settle_other_turtles(entry);
                self.last_pose = Some(*entry);
            }
            Change::AddDetail(entry, detail) => self.add_detail(*entry, detail.clone()),
            Change::Erase(entry, ranges) => self.erase(*entry, ranges),
            Change::Paper(paper) => self.paper = paper.clone(),
            Change::Source(source) => Arc::make_mut(&mut self.sources).push(source.clone()),
            Change::Compact(cut) => _ = self.compact(*cut as usize),
        }
    }

    #[inline]
    pub(super) fn add(&mut self, entry: Entry) {
        self.settle_other_turtles(&entry);
        if let Action::Background(color) = entry.action {
            self.first_background.get_or_insert(self.paper.background);
            self.paper.background = color;
        }
        self.entries.push(entry);
    }

    /// Gives the last pose an entry after all, unless `next` is of the same turtle.
    #[inline]
    fn settle_other_turtles(&mut self, next: &Entry) {
        if let Some(pose) = self.last_pose.take()
            && pose.turtle != next.turtle
        {
            self.entries.push(pose);
        }
    }

    fn add_detail(&mut self, entry: Entry, detail: Detail) {
        let action = Action::Detail(self.details.len() as u32);
        self.add(Entry { action, ..entry });
        if let Detail::Fill(begin, ..) = detail {
            let end = self.entries.len() as u32 - 1;
            self.entries[begin as usize].action = Action::BeginFill { end };
        }
        self.details.push(detail);
    }

    fn erase(&mut self, entry: Entry, ranges: &[Range<u32>]) {
        let first = ranges
            .iter()
            .fold(Entry::NEVER, |first, it| first.min(it.start));
        let action = Action::Erase { first };
        self.add(Entry { action, ..entry });
        let eraser = self.entries.len() as u32 - 1;
        for index in ranges.iter().cloned().flatten() {
            let erased = &mut self.entries[index as usize];
            erased.erased_by = erased.erased_by.min(eraser);
        }
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "Picture({:?}, {} steps)",
            self.title(),
            self.entries.len()
        )
    }
}
