//! A picture as it is at some moment of its playback.

use super::figures::stroke_figure;
use super::{Action, Color, Detail, Entry, Figure, Look, Picture, Point, View};

/// A moment in a picture's playback.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Moment {
    /// How many entries are done.
    pub done: usize,
    /// The fraction of the next entry that is done.
    pub part: f64,
}

impl Moment {
    pub fn after(done: usize) -> Self {
        Self { done, part: 0.0 }
    }

    /// How many entries are done or under way.
    pub fn begun(self) -> usize {
        self.done + usize::from(self.part > 0.0)
    }
}

/// One turtle at a moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pose {
    pub position: Point,
    pub heading: f32,
    pub hidden: bool,
    /// An index into `Picture::details`. Without one, it is the green turtle.
    pub look: Option<u32>,
    /// The index of the first mark that lies over it, or `Entry::NEVER` while it is on top.
    pub under: u32,
}

impl Pose {
    /// A turtle that has not been made yet.
    const ABSENT: Pose = Pose {
        position: Point::new(0.0, 0.0),
        heading: 0.0,
        hidden: true,
        look: None,
        under: 0,
    };

    /// An entry that puts a turtle in this pose, at once.
    pub fn entry(self, turtle: u32) -> Entry {
        let mut entry = Entry::START;
        (entry.turtle, entry.hidden) = (turtle, self.hidden);
        (entry.position, entry.heading) = (self.position, self.heading);
        entry
    }

    #[inline]
    fn follow(&mut self, entry: &Entry) {
        (self.position, self.heading, self.hidden) = (entry.position, entry.heading, entry.hidden);
    }
}

/// The turtles and the background, once some entries are done.
#[derive(Clone)]
pub(crate) struct Stage {
    pub done: usize,
    /// By the turtles' numbers.
    pub poses: Vec<Pose>,
    pub background: Color,
    /// The turtles that no mark lies over.
    on_top: Vec<u32>,
}

impl Stage {
    /// The stage before the first entry.
    pub fn new(picture: &Picture) -> Self {
        let mut first = Pose::ABSENT;
        first.under = Entry::NEVER;
        first.hidden = (picture.entries.get(0)).is_some_and(|it| it.turtle == 0 && it.hidden);
        Self {
            done: 0,
            poses: vec![first],
            on_top: vec![0],
            background: picture.first_background.unwrap_or(picture.paper.background),
        }
    }

    #[inline]
    pub fn pose(&self, turtle: u32) -> Pose {
        *self.poses.get(turtle as usize).unwrap_or(&Pose::ABSENT)
    }

    /// Does the next entry.
    #[inline]
    pub fn step(&mut self, picture: &Picture, entry: &Entry) {
        if entry.turtle > 0 || self.poses.len() > 1 {
            self.restack(picture, entry);
        }
        self.done += 1;
        let pose = pose_mut(&mut self.poses, entry.turtle);
        pose.follow(entry);
        match entry.action {
            Action::Detail(index) if matches!(picture.detail_of(entry), Some(Detail::Look(_))) => {
                pose.look = Some(index);
            }
            Action::Background(color) => self.background = color,
            _ => {}
        }
    }

    /// What is drawn after a turtle last moved or changed lies over it, as in Python.
    fn restack(&mut self, picture: &Picture, entry: &Entry) {
        if picture.is_mark(entry) {
            for turtle in self.on_top.drain(..) {
                self.poses[turtle as usize].under = self.done as u32;
            }
        }
        let pose = pose_mut(&mut self.poses, entry.turtle);
        let is_about_page = matches!(
            entry.action,
            Action::Wait | Action::Background(_) | Action::Erase { .. }
        );
        let before = *pose;
        pose.follow(entry);
        if (*pose != before || !is_about_page) && pose.under != Entry::NEVER {
            pose.under = Entry::NEVER;
            self.on_top.push(entry.turtle);
        }
    }

    pub fn go_to(&mut self, picture: &Picture, count: usize) {
        if count < self.done {
            *self = Stage::new(picture);
        }
        while self.done < count {
            self.step(picture, &picture.entries[self.done]);
        }
    }

    /// The turtles when `part` of the next entry is done.
    pub fn poses_at(&self, picture: &Picture, part: f64) -> Vec<Pose> {
        let mut after = self.clone();
        match (picture.entries.get(self.done), picture.last_pose) {
            (None, Some(last)) => after.step(picture, &last),
            (Some(next), _) if part > 0.0 => {
                after.step(picture, next);
                let start = self.pose(next.turtle).position;
                let pose = &mut after.poses[next.turtle as usize];
                if start != next.position {
                    pose.position = start.part_way(next.position, part);
                }
                if let Action::Turn(degrees) = next.action {
                    pose.heading -= degrees * (1.0 - part as f32);
                }
            }
            _ => {}
        }
        after.poses
    }

    /// Those of them that can be seen, from the bottom up.
    pub fn shown_poses_at(&self, picture: &Picture, part: f64) -> Vec<Pose> {
        let mut poses = self.poses_at(picture, part);
        poses.retain(|pose| !pose.hidden);
        poses.sort_by_cached_key(|pose| picture.look_of(pose).layer);
        // A turtle that was brought to the front rises with those that it must stay over.
        let mut highest = 0;
        for layer in poses.chunk_by_mut(|a, b| picture.look_of(a).layer == picture.look_of(b).layer)
        {
            let floor = highest;
            for pose in layer {
                pose.under = pose.under.max(floor);
                highest = highest.max(pose.under);
            }
        }
        poses.sort_by_key(|pose| pose.under);
        poses
    }

    /// The line that is being drawn when `part` of the next entry is done.
    pub fn line_figure(
        &self,
        picture: &Picture,
        part: f64,
        view: &View,
        draw: &mut dyn FnMut(Figure),
    ) {
        if let Some(next) = picture.entries.get(self.done).filter(|_| part > 0.0)
            && let Action::Line(pen) = next.action
        {
            let start = self.pose(next.turtle).position;
            let ends = [start, start.part_way(next.position, part)].map(|end| view.pixel(end));
            stroke_figure(&mut ends.to_vec(), pen, view, draw);
        }
    }
}

#[inline]
fn pose_mut(poses: &mut Vec<Pose>, turtle: u32) -> &mut Pose {
    if turtle as usize >= poses.len() {
        poses.resize(turtle as usize + 1, Pose::ABSENT);
    }
    &mut poses[turtle as usize]
}

impl Picture {
    pub(crate) fn end(&self) -> Moment {
        Moment::after(self.entries.len())
    }

    /// How long the playback takes at normal speed.
    pub(crate) fn seconds(&self) -> f64 {
        self.entries.iter().map(|it| f64::from(it.seconds)).sum()
    }

    /// The moment `seconds` later, and the time left over if the picture ends first.
    pub(crate) fn later(&self, mut moment: Moment, mut seconds: f64) -> (Moment, f64) {
        while let Some(entry) = self.entries.get(moment.done) {
            let needed = f64::from(entry.seconds) * (1.0 - moment.part);
            if seconds < needed {
                moment.part += seconds / f64::from(entry.seconds);
                return (moment, 0.0);
            }
            seconds -= needed;
            moment = Moment::after(moment.done + 1);
        }
        (moment, seconds)
    }

    /// Whether anything can be seen to change from one moment to a later one.
    pub(crate) fn moves_between(&self, from: Moment, to: Moment) -> bool {
        let mut entries = self.entries.range(from.done..to.begun());
        from != to && entries.any(|entry| entry.action != Action::Wait)
    }

    pub(crate) fn look_of(&self, pose: &Pose) -> &Look {
        match pose.look.and_then(|index| self.details.get(index as usize)) {
            Some(Detail::Look(look)) => look,
            _ => Look::green(),
        }
    }

    /// Gives `draw` the turtle itself, unless it is hidden.
    pub(crate) fn turtle_figures(&self, pose: &Pose, view: &View, draw: &mut dyn FnMut(Figure)) {
        if !pose.hidden {
            self.look_of(pose)
                .figures(pose.position, pose.heading.into(), view, draw);
        }
    }
}
