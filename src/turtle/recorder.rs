//! Adds steps to a picture, with the line of the program that made each,
//! and stops a program that draws without end.

use super::navigator::Navigator;
use crate::picture::{Action, Decal, Entry, Picture, Source, View};
use std::collections::HashMap;
use std::panic::Location;

pub(super) struct Recorder {
    pub picture: Picture,
    /// The picture's page at its own size.
    pub view: View,
    pub animated: bool,
    /// Whether the last step was drawn without animation, and animation has stayed off.
    pub in_still_part: bool,
    most_points: usize,
    /// For a turtle that is being marked: where the stack stood, and how far it may grow.
    stack_limit: Option<(usize, usize)>,
    points: usize,
    turns_in_a_row: usize,
    /// Places in `Picture::sources`, by the address of the call's location.
    sources: HashMap<usize, u16>,
    last_source: (usize, u16),
}

impl Default for Recorder {
    fn default() -> Self {
        let picture = Picture::default();
        Self {
            view: picture.paper.view(1.0),
            picture,
            animated: true,
            in_still_part: false,
            most_points: Picture::MOST_POINTS,
            stack_limit: None,
            points: 0,
            turns_in_a_row: 0,
            sources: HashMap::new(),
            last_source: (0, Source::UNKNOWN),
        }
    }
}

impl Recorder {
    pub fn start_marking(&mut self, most_points: usize, stack_bytes: usize) {
        (self.most_points, self.stack_limit) = (most_points, Some((stack_position(), stack_bytes)));
    }

    /// Records a step after which the turtle is at `navigator`.
    #[track_caller]
    pub fn record(&mut self, action: Action, navigator: Navigator, seconds: f64, continues: bool) {
        self.spend(1);
        self.turns_in_a_row = 0;
        self.picture.heading = navigator.heading as f32;
        let step = Entry {
            action,
            position: navigator.position,
            heading: self.picture.heading,
            hidden: self.picture.hidden,
            seconds: seconds as f32,
            continues: continues || self.in_still_part,
            source: self.source(Location::caller()),
        };
        self.picture.push(step);
        // The check needs to see each call by itself.
        self.in_still_part =
            !self.animated && !matches!(action, Action::Wait) && self.stack_limit.is_none();
    }

    /// Notes a turn that is too quick to need a step of its own.
    #[track_caller]
    pub fn face(&mut self, heading: f64) {
        self.picture.heading = heading as f32;
        self.turns_in_a_row += 1;
        self.check_room_for(0);
        assert!(
            self.turns_in_a_row <= self.most_points,
            "the turtle keeps turning and never moves: is this line in a loop that never ends?"
        );
    }

    /// Stores a decal, and returns the action that puts it down.
    #[track_caller]
    pub fn store(&mut self, decal: Decal) -> Action {
        // A decal counts as about the points that it takes to draw it.
        self.spend(match &decal {
            Decal::Dot { .. } => 1,
            Decal::Text { text, .. } => 25 * (text.len() + 1),
            Decal::Stamp { .. } => 120,
        });
        self.picture.decals.push(decal);
        Action::Decal(self.picture.decals.len() as u32 - 1)
    }

    #[track_caller]
    pub fn check_room_for(&self, points: usize) {
        if let Some((start, bytes)) = self.stack_limit {
            assert!(
                stack_position().abs_diff(start) < bytes,
                "the calls go too deep: is this line in a recursion that never ends?"
            );
        }
        assert!(
            points <= self.most_points - self.points,
            "the drawing has passed the limit of {} points: is this line in a loop or a recursion that never ends?",
            self.most_points
        );
    }

    #[track_caller]
    fn spend(&mut self, points: usize) {
        self.check_room_for(points);
        self.points += points;
    }

    fn source(&mut self, location: &'static Location) -> u16 {
        let address = std::ptr::from_ref(location).addr();
        if address != self.last_source.0 {
            let table = &mut self.picture.sources;
            let place = self.sources.entry(address).or_insert_with(|| {
                if table.len() == usize::from(Source::UNKNOWN) {
                    return Source::UNKNOWN;
                }
                table.push(Source {
                    file: location.file().to_owned(),
                    line: location.line(),
                });
                table.len() as u16 - 1
            });
            self.last_source = (address, *place);
        }
        self.last_source.1
    }
}

fn stack_position() -> usize {
    let local = 0_u8;
    std::ptr::from_ref(std::hint::black_box(&local)).addr()
}
