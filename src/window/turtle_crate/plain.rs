//! Records a program that uses the `turtle` crate directly.

use super::wire::{self, DrawingState, TurtleState, WirePath};
use crate::output::{Format, Options};
use crate::picture::{Action, Change, Color, Detail, Entry, Grouping, Paper, Pen, Picture, Point};
use crate::support::error::Error;
use crate::window::viewer::scene::{OpenFill, Scene};
use std::sync::Arc;

/// A program that keeps clearing may run for ever, so it keeps only about this much history.
const MAX_ENTRIES_KEPT_AT_A_CLEAR: usize = 500_000;

pub(super) fn set_drawing(drawing: &DrawingState, scene: &mut Scene) {
    let [width, height] =
        [drawing.width, drawing.height].map(|side| side.clamp(1, Paper::MAX_SIDE));
    let half = Point::new(width.into(), height.into()) * 0.5;
    let [x, y] = [drawing.center.x, drawing.center.y].map(|it| -it.clamp(-1e12, 1e12));
    let middle = Point::new(x, y);
    let (min, max) = (middle - half, middle + half);
    let world = Some([min.x, min.y, max.x, max.y]);
    let background = color(drawing.background).on_white();
    if background != scene.picture.paper.background && !scene.picture.entries.is_empty() {
        let change = Change::Add(entry(Action::Background(background), scene));
        add(change, scene);
    }
    scene.picture.paper = Paper {
        title: drawing.title.clone(),
        background,
        width,
        height,
        world,
    };
    (scene.is_fullscreen, scene.is_maximized) = (drawing.fullscreen, drawing.maximized);
}

pub(super) fn turtle_changed(turtle: &TurtleState, scene: &mut Scene) {
    scene.apply(&Change::Pose(Entry {
        position: point(turtle.position),
        heading: turtle.heading.to_degrees() as f32,
        hidden: !turtle.visible,
        ..Entry::START
    }));
}

pub(super) fn move_under_way(path: &WirePath, scene: &mut Scene) {
    scene.open_line = pen(path, scene).map(|pen| (point(path.start), point(path.end), pen));
    scene.has_begun = true;
}

pub(super) fn store(path: &WirePath, turtle: &TurtleState, scene: &mut Scene) -> Result<(), Error> {
    if scene.picture.entries.len() >= Picture::MAX_POINTS {
        return Err(Error::failure(format!(
            "the drawing has passed the limit of {} points: is the program in a loop that never ends?",
            Picture::MAX_POINTS
        )));
    }
    jump_to(point(path.start), scene);
    let length = (path.end - path.start).len();
    let seconds = match wire::level(turtle.speed) {
        Some(level) if scene.sets_pace => length / wire::pace(level as i32),
        level => level.map_or(0.0, |level| (length / (50.0 * level)).min(20.0)),
    };
    let action = pen(path, scene).map_or(Action::Jump, Action::Line);
    move_to(point(path.end), action, seconds, scene);
    scene.open_line = None;
    Ok(())
}

/// The crate reads the colour now, ignores a second call, and shows a fill while it grows.
pub(super) fn begin_fill(fill: turtle::Color, turtle: &TurtleState, scene: &mut Scene) {
    if scene.open_fill.is_none() {
        jump_to(point(turtle.position), scene);
        let begin = scene.picture.entries.len();
        let action = Action::BeginFill { end: Entry::NEVER };
        add(Change::Add(entry(action, scene).without_step()), scene);
        scene.open_fill = Some(OpenFill {
            begin,
            corners: vec![point(turtle.position)],
            color: color(fill),
        });
    }
}

pub(super) fn end_fill(scene: &mut Scene) {
    if let Some(open) = scene.open_fill.take() {
        let fill = Detail::Fill(open.begin as u32, Arc::new(open.corners), open.color);
        add(Change::AddDetail(entry(Action::Jump, scene), fill), scene);
    }
}

pub(super) fn write(text: Detail, scene: &mut Scene) {
    add(Change::AddDetail(entry(Action::Jump, scene), text), scene);
}

pub(super) fn clear(scene: &mut Scene) {
    let (entries, count) = (&scene.picture.entries, scene.picture.entries.len());
    let is_clear = |&index: &usize| matches!(entries[index].action, Action::Erase { .. });
    let last_clear = (0..count).rfind(is_clear).unwrap_or(0);
    let erased = std::iter::once(last_clear as u32..count as u32).collect();
    scene.open_fill = None;
    add(Change::Erase(entry(Action::Jump, scene), erased), scene);
    if count > MAX_ENTRIES_KEPT_AT_A_CLEAR {
        scene.apply(&Change::Compact(count as u32 + 1));
    }
}

/// The picture for a file. As in the crate, it leaves the turtle out.
pub(super) fn finished_picture(scene: &Scene) -> Picture {
    let mut copy = Scene::new(scene.picture.clone(), 1.0);
    copy.open_fill = scene.open_fill.clone();
    end_fill(&mut copy);
    copy.apply(&Change::Pose(Entry {
        hidden: true,
        ..entry(Action::Jump, &copy)
    }));
    copy.picture
}

pub(super) fn save_svg(file: &str, scene: &Scene) -> Result<(), Error> {
    Format::Svg.save(
        &finished_picture(scene),
        file.as_ref(),
        Options::at_scale(1.0),
    )
}

/// An entry for the turtle as it is now, at the end of the last one.
fn entry(action: Action, scene: &Scene) -> Entry {
    let picture = &scene.picture;
    let (mut entry, last) = (Entry::START, picture.entries.iter().next_back());
    let pose = picture.last_entry().unwrap_or(Entry::START);
    (entry.action, entry.heading, entry.hidden) = (action, pose.heading, pose.hidden);
    entry.position = last.unwrap_or(&Entry::START).position;
    entry.source = (picture.sources.len() as u16).wrapping_sub(1);
    if !scene.sets_pace {
        entry.grouping = Grouping::NewStep;
    }
    entry
}

/// The crate's `home` and `reset` move the turtle without a path.
fn jump_to(position: Point, scene: &mut Scene) {
    if position != entry(Action::Jump, scene).position {
        move_to(position, Action::Jump, 0.0, scene);
    }
}

fn move_to(position: Point, action: Action, seconds: f64, scene: &mut Scene) {
    let mut entry = entry(action, scene);
    // The short lines of a curve are no steps of their own.
    if seconds > 0.0 && entry.position.distance(position) > 4.0 {
        entry.grouping = Grouping::NewStep;
    }
    (entry.position, entry.seconds) = (position, seconds as f32);
    add(Change::Add(entry), scene);
    if let Some(fill) = &mut scene.open_fill {
        fill.corners.push(position);
    }
}

/// Adds an entry. Unless the window sets the pace, the viewer has seen it being made.
fn add(change: Change, scene: &mut Scene) {
    let pose = scene.picture.last_pose;
    scene.apply(&change);
    scene.picture.last_pose = pose;
    if !scene.sets_pace {
        (scene.player).pass_over(&scene.picture, scene.picture.entries.len() - 1);
    }
}

fn point(point: turtle::Point) -> Point {
    Point::new(point.x, point.y)
}

fn color(color: turtle::Color) -> Color {
    Color::from((color.red, color.green, color.blue)).with_alpha(color.alpha)
}

fn pen(path: &WirePath, scene: &Scene) -> Option<Pen> {
    let width = (2.0 * path.pen.thickness).min(10_000.0) as f32;
    path.pen.enabled.then(|| Pen {
        color: color(path.pen.color),
        width,
        is_flat: !scene.sets_pace,
    })
}
