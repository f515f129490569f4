//! Records a program that uses the `turtle` crate directly.

use super::wire::{self, DrawingState, Path, TurtleState};
use crate::Error;
use crate::output::{Format, Options};
use crate::picture::{Action, Color, Entry, Paper, Pen, Picture, Point, Pose, Rect, Source};
use crate::window::scene::Scene;

/// A program that keeps clearing may run for ever, so it keeps only about this much history.
const MOST_STEPS_KEPT_AT_A_CLEAR: usize = 500_000;

pub(super) fn set_drawing(drawing: &DrawingState, scene: &mut Scene) {
    let [width, height] =
        [drawing.width, drawing.height].map(|side| side.clamp(1, Paper::LONGEST_SIDE));
    let half = Point::new(width.into(), height.into()) * 0.5;
    let middle = Point::new(
        -drawing.center.x.clamp(-1e12, 1e12),
        -drawing.center.y.clamp(-1e12, 1e12),
    );
    let world = Some(Rect {
        min: middle - half,
        max: middle + half,
    });
    let background = color(drawing.background).on_white();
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
    let (heading, hidden) = (turtle.heading.to_degrees(), !turtle.visible);
    (scene.picture.heading, scene.picture.hidden) = (heading as f32, hidden);
    let line = scene.moving.and_then(|pose| pose.line);
    scene.moving = Some(Pose {
        position: point(turtle.position),
        heading,
        hidden,
        line,
    });
}

pub(super) fn move_under_way(path: &Path, turtle: &TurtleState, scene: &mut Scene) {
    jump_to(point(path.start), scene);
    turtle_changed(turtle, scene);
    if let Some(pose) = &mut scene.moving {
        pose.line = pen(path).map(|pen| (point(path.start), pen));
    }
}

pub(super) fn store(path: &Path, turtle: &TurtleState, scene: &mut Scene) -> Result<(), Error> {
    if scene.picture.entries.len() >= Picture::MOST_POINTS {
        return Err(Error::failure(format!(
            "the drawing has passed the limit of {} points: is the program in a loop that never ends?",
            Picture::MOST_POINTS
        )));
    }
    jump_to(point(path.start), scene);
    let length = (path.end - path.start).len();
    let seconds =
        wire::level(turtle.speed).map_or(0.0, |level| (length / (50.0 * level)).min(20.0));
    add_step(
        pen(path).map_or(Action::Jump, Action::Line),
        point(path.end),
        seconds,
        scene,
    );
    scene.moving = None;
    Ok(())
}

/// The crate reads the colour now, ignores a second call, and shows a fill while it grows.
pub(super) fn begin_fill(fill: turtle::Color, turtle: &TurtleState, scene: &mut Scene) {
    if scene.open_fill.is_none() {
        jump_to(point(turtle.position), scene);
        scene.open_fill = Some((scene.picture.entries.len(), color(fill)));
    }
}

pub(super) fn end_fill(scene: &mut Scene) {
    if let Some((begin, color)) = scene.open_fill.take() {
        scene.picture.push_fill(begin, color);
        add_step(Action::EndFill, last_position(scene), 0.0, scene);
    }
}

pub(super) fn clear(scene: &mut Scene) {
    let position = last_position(scene);
    scene.open_fill = None;
    if scene.picture.entries.len() > MOST_STEPS_KEPT_AT_A_CLEAR {
        let picture = &mut scene.picture;
        (picture.entries, picture.fills, picture.clears) = Default::default();
        scene.player.moment = picture.end();
        scene.edition += 1;
    }
    add_step(Action::Clear, position, 0.0, scene);
}

/// The picture for a file. As in the crate, it leaves the turtle out.
pub(super) fn finished_picture(scene: &Scene) -> Picture {
    let mut copy = Scene::new(scene.picture.clone(), 1.0);
    copy.open_fill = scene.open_fill;
    end_fill(&mut copy);
    Picture {
        hidden: true,
        ..copy.picture
    }
}

pub(super) fn save_svg(file: &str, scene: &Scene) -> Result<(), Error> {
    Format::Svg.save(&finished_picture(scene), file.as_ref(), Options::default())
}

fn last_position(scene: &Scene) -> Point {
    scene.picture.position_after(scene.picture.entries.len())
}

/// The crate's `home` and `reset` move the turtle without a path.
fn jump_to(position: Point, scene: &mut Scene) {
    if position != last_position(scene) {
        add_step(Action::Jump, position, 0.0, scene);
    }
}

fn add_step(action: Action, position: Point, seconds: f64, scene: &mut Scene) {
    let picture = &mut scene.picture;
    let (heading, hidden, seconds) = (picture.heading, picture.hidden, seconds as f32);
    picture.push(Entry {
        action,
        position,
        heading,
        hidden,
        seconds,
        continues: false,
        source: Source::UNKNOWN,
    });
    scene.player.pass_over(picture, picture.entries.len() - 1);
}

fn point(point: turtle::Point) -> Point {
    Point::new(point.x, point.y)
}

fn color(color: turtle::Color) -> Color {
    Color::from((color.red, color.green, color.blue)).with_alpha(color.alpha)
}

fn pen(path: &Path) -> Option<Pen> {
    let width = (2.0 * path.pen.thickness).min(10_000.0) as f32;
    path.pen.enabled.then(|| Pen {
        color: color(path.pen.color),
        width,
        is_flat: true,
    })
}
