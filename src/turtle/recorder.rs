//! Adds entries to a picture, with the line of the program that made each,
//! and stops a program that draws without end.

use super::listener::Listener;
use super::memory::Memory;
use super::own_marks::{Erase, OwnMarks};
use super::token::TokenSpan;
use crate::picture::{Action, Change, Detail, Entry, Look, Picture, Source};
use std::collections::HashMap;
use std::ops::Range;
use std::panic::Location;

#[derive(Default)]
pub(super) struct Recorder {
    pub picture: Picture,
    /// Goes up with every change to the picture.
    pub revision: u64,
    pub listener: Option<Box<dyn Listener>>,
    pub memory: Memory,
    /// What each turtle has drawn, by its number.
    pub marks: Vec<OwnMarks>,
    /// The entries between each `begin_token` and its `end_token`. Only the check asks for them.
    pub token_spans: Vec<TokenSpan>,
    /// The index of the background image.
    backdrop: Option<u32>,
    /// How long all entries so far take to watch.
    pub seconds: f64,
    /// Whether the picture has come to its limit.
    pub is_full: bool,
    /// For the turtle of a check: where the stack stood, and how far it may grow.
    stack_limit: Option<(usize, usize)>,
    turns_in_a_row: usize,
    /// Indices into `Picture::sources`, by the address of the call's location.
    sources: HashMap<usize, u16>,
    last_source: (usize, u16),
    /// Where the program last called one of our drawing functions, such as `follow_path`.
    /// What that function draws is credited to this line of code.
    library_call: Option<&'static Location<'static>>,
}

impl Recorder {
    pub fn start_marking(&mut self, max_points: usize, stack_bytes: usize) {
        self.memory.max_points = max_points;
        self.stack_limit = Some((stack_position(), stack_bytes));
    }

    /// In a check, our functions keep their own lines of code, since those show that the model
    /// answer has drawn.
    pub fn set_library_call(&mut self, call: &'static Location) {
        if !self.is_marking() && !Source::is_in_library(call.file()) {
            (self.library_call, self.last_source) = (Some(call), (0, 0));
        }
    }

    pub fn is_marking(&self) -> bool {
        self.stack_limit.is_some()
    }

    #[inline]
    pub fn change(&mut self, change: &Change) {
        self.revision += 1;
        self.picture.apply(change);
        if let Some(listener) = &mut self.listener {
            listener.changed(change);
        }
    }

    #[inline]
    #[track_caller]
    pub fn add(&mut self, entry: Entry) {
        let entry = self.prepare(entry, 1);
        self.change(&Change::Add(entry));
        match entry.action {
            Action::Line(_) => self.own(entry.turtle, 1),
            Action::BeginFill { .. } => {
                self.own(entry.turtle, 1);
                self.marks[entry.turtle as usize].fill_begin = Some(self.last_index());
            }
            Action::Wait => self.rest(),
            _ => {}
        }
    }

    #[track_caller]
    pub fn add_detail(&mut self, entry: Entry, mut detail: Detail) {
        let (turtle, points) = (entry.turtle as usize, 1 + detail.points());
        let entry = self.prepare(entry, points);
        if let Detail::Fill(begin, ..) = &mut detail {
            let open = self.marks[turtle].fill_begin.take();
            *begin = open.expect("a fill is under way");
        }
        let change = Change::AddDetail(entry, detail);
        self.change(&change);
        match change {
            Change::AddDetail(_, Detail::Look(_)) => {}
            Change::AddDetail(_, Detail::Backdrop(_)) => self.backdrop = Some(self.last_index()),
            Change::AddDetail(_, Detail::Stamp(_)) => {
                let index = self.last_index();
                self.marks[turtle].add_stamp(index);
                self.memory.seen_points += points;
            }
            _ => self.own(entry.turtle, points),
        }
    }

    /// Puts another background image in the place of the last, or none.
    #[track_caller]
    pub fn set_backdrop(&mut self, entry: Entry, look: Option<Look>) {
        let backdrop = look.map(Detail::Backdrop);
        let old = (self.backdrop).map(|index| &self.picture.entries[index as usize]);
        if old.and_then(|old| self.picture.detail_of(old)) == backdrop.as_ref() {
            return;
        }
        let eraser = self.prepare(entry, 1);
        if let Some(index) = self.backdrop.take() {
            let range = index..index + 1;
            self.change(&Change::Erase(eraser, vec![range]));
        }
        if let Some(backdrop) = backdrop {
            self.add_detail(entry, backdrop);
        }
    }

    /// Notes a turn, or the like, that is too quick to need an entry of its own.
    #[inline]
    #[track_caller]
    pub fn pose(&mut self, entry: Entry) {
        let is_other = |last: Entry| last.turtle != entry.turtle;
        self.turns_in_a_row += 1;
        self.count_points(usize::from(self.picture.last_pose.is_some_and(is_other)));
        assert!(
            self.turns_in_a_row <= self.memory.max_points,
            "the turtle keeps turning and never moves: is this line in a loop that never ends?"
        );
        // A pose becomes an entry only when another turtle acts next, and a paused window may
        // then show its line of code. With one turtle, the line is not worth looking up.
        let source = match self.marks.len() {
            1 => Source::UNKNOWN,
            _ => self.source(Location::caller()),
        };
        self.change(&Change::Pose(Entry { source, ..entry }.without_step()));
    }

    /// Erases marks of the entry's turtle or, with `None`, all marks of all turtles.
    #[track_caller]
    pub fn erase(&mut self, entry: Entry, which: Option<Erase>) {
        let entry = self.prepare(entry, 1);
        let ranges = match which {
            Some(which) => self.marks[entry.turtle as usize].remove(which),
            None => {
                self.marks.fill_with(OwnMarks::default);
                self.backdrop = None;
                self.all_marks()
            }
        };
        self.erase_indices(entry, ranges);
        self.rest();
    }

    fn erase_indices(&mut self, entry: Entry, ranges: Vec<Range<u32>>) {
        for index in ranges.iter().cloned().flatten() {
            let points = (self.picture).points_of(&self.picture.entries[index as usize]);
            self.memory.seen_points = self.memory.seen_points.saturating_sub(points);
        }
        self.change(&Change::Erase(entry, ranges));
    }

    /// Gives up the indices of all marks that can be seen, also those of turtles that are gone.
    fn all_marks(&mut self) -> Vec<Range<u32>> {
        let mut all = OwnMarks::default();
        let entries = &self.picture.entries;
        for index in std::mem::replace(&mut self.memory.last_wipe, entries.len())..entries.len() {
            if entries[index].erased_by == Entry::NEVER && self.picture.is_mark(&entries[index]) {
                all.add(index as u32);
            }
        }
        all.remove(Erase::All)
    }

    /// Notes that the last entry ended a frame.
    pub fn end_frame(&mut self) {
        let cut = self.memory.frame(self.picture.entries.len());
        self.compact(cut.unwrap_or(0));
    }

    /// Makes room for so many points, or panics.
    #[inline]
    #[track_caller]
    pub fn make_room_for(&mut self, points: usize) {
        if let Some((start, bytes)) = self.stack_limit {
            assert!(
                stack_position().abs_diff(start) < bytes,
                "the calls go too deep: is this line in a recursion that never ends?"
            );
        }
        if !self.memory.has_room_for(points) {
            self.compact_or_panic(points);
        }
    }

    #[track_caller]
    fn compact_or_panic(&mut self, points: usize) {
        let is_animation = self.memory.last_rest > 0 && !self.is_marking();
        let plenty = points.saturating_add(self.memory.max_points / 8);
        self.compact(self.memory.last_rest.min(self.all_but_a_quarter()));
        if !self.memory.has_room_for(plenty) {
            self.compact(self.memory.last_rest);
        }
        if !self.memory.has_room_for(plenty) && is_animation {
            self.erase_what_is_covered();
        }
        self.is_full = !self.memory.has_room_for(points);
        let advice = " In an animation, `clear` what is old before you draw the new";
        assert!(
            !self.is_full,
            "the drawing has passed the limit of {} points: is this line in a loop or a recursion that never ends?{}",
            self.memory.max_points,
            if is_animation { advice } else { "" }
        );
    }

    fn all_but_a_quarter(&self) -> usize {
        self.picture.entries.len() / 4 * 3
    }

    /// Erases marks that others hide. This is the last resort, since they would have come into
    /// view again if the program later erased what lies over them.
    fn erase_what_is_covered(&mut self) {
        const MAX_ENTRIES_SEARCHED: usize = 1_000_000;
        let is_short = self.picture.entries.len() <= MAX_ENTRIES_SEARCHED;
        let Some(mut eraser) = self.picture.last_entry().filter(|_| is_short) else {
            return;
        };
        (eraser.seconds, eraser.erased_by) = (0.0, Entry::NEVER);
        let indices = self.picture.covered(self.all_but_a_quarter());
        self.erase_indices(eraser, indices.iter().map(|&it| it..it + 1).collect());
        for marks in &mut self.marks {
            marks.retain(|&index| self.picture.entries[index as usize].erased_by == Entry::NEVER);
        }
        self.compact(self.picture.entries.len());
    }

    #[inline]
    #[track_caller]
    pub fn count_points(&mut self, points: usize) {
        self.make_room_for(points);
        self.memory.points += points;
    }

    /// Counts an entry towards the limit, and notes in it which line of the program has made it.
    #[inline]
    #[track_caller]
    fn prepare(&mut self, entry: Entry, points: usize) -> Entry {
        self.count_points(points);
        self.turns_in_a_row = 0;
        self.seconds += f64::from(entry.seconds);
        Entry {
            source: self.source(Location::caller()),
            ..entry
        }
    }

    fn last_index(&self) -> u32 {
        self.picture.entries.len() as u32 - 1
    }

    /// Notes that the last entry is a mark of this turtle.
    #[inline]
    fn own(&mut self, turtle: u32, points: usize) {
        let index = self.last_index();
        self.marks[turtle as usize].add(index);
        self.memory.seen_points += points;
    }

    /// The program waits, as between two frames. Old entries may be compacted at such a moment.
    fn rest(&mut self) {
        let cut = self.memory.rest(self.picture.entries.len());
        self.compact(cut.unwrap_or(0));
    }

    fn compact(&mut self, cut: usize) {
        // A check keeps all entries, so that an endless animation comes to the limit too.
        if cut == 0 || self.is_marking() {
            return;
        }
        let indices = self.picture.compact(cut);
        self.revision += 1;
        if let Some(listener) = &mut self.listener {
            listener.changed(&Change::Compact(cut as u32));
        }
        for marks in &mut self.marks {
            marks.renumber(|index| indices.of(index));
        }
        self.backdrop = self.backdrop.map(|index| indices.of(index));
        let points = self.picture.points();
        self.memory
            .compacted(cut, points, |index| indices.of(index as u32) as usize);
    }

    #[inline]
    fn source(&mut self, location: &'static Location) -> u16 {
        let address = std::ptr::from_ref(location).addr();
        if address != self.last_source.0 {
            self.set_library_call(location);
            let call = self
                .library_call
                .filter(|_| Source::is_in_library(location.file()));
            self.last_source = (address, self.look_up(call.unwrap_or(location)));
        }
        self.last_source.1
    }

    fn look_up(&mut self, location: &Location) -> u16 {
        let address = std::ptr::from_ref(location).addr();
        if let Some(&index) = self.sources.get(&address) {
            return index;
        }
        let index = self.picture.sources.len() as u16;
        if index != Source::UNKNOWN {
            self.change(&Change::Source(location.into()));
        }
        self.sources.insert(address, index);
        index
    }
}

fn stack_position() -> usize {
    let local = 0_u8;
    std::ptr::from_ref(std::hint::black_box(&local)).addr()
}
