//! Records a program that uses the `turtle` crate directly.

use super::wire::{self, DrawingState, Path, TurtleState};
use crate::Error;
use crate::output::{Format, Options};
use crate::picture::{Action, Color, Page, Pen, Picture, Point, Pose, Rect, Source, Step};
use crate::window::scene::Show;

/// A program that keeps clearing may run for ever, so it keeps only about this much history.
const MOST_STEPS_KEPT_AT_A_CLEAR: usize = 500_000;

pub(super) fn set_drawing(drawing: &DrawingState, show: &mut Show) {
    let [width, height] =
        [drawing.width, drawing.height].map(|side| side.clamp(1, Page::LONGEST_SIDE));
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
    show.picture.page = Page {
        title: drawing.title.clone(),
        background,
        width,
        height,
        world,
    };
    (show.is_fullscreen, show.is_maximized) = (drawing.fullscreen, drawing.maximized);
}

pub(super) fn turtle_changed(turtle: &TurtleState, show: &mut Show) {
    let (heading, hidden) = (turtle.heading.to_degrees(), !turtle.visible);
    (show.picture.heading, show.picture.hidden) = (heading as f32, hidden);
    let line = show.moving.and_then(|pose| pose.line);
    show.moving = Some(Pose {
        position: point(turtle.position),
        heading,
        hidden,
        line,
    });
}

pub(super) fn move_under_way(path: &Path, turtle: &TurtleState, show: &mut Show) {
    jump_to(point(path.start), show);
    turtle_changed(turtle, show);
    if let Some(pose) = &mut show.moving {
        pose.line = pen(path).map(|pen| (point(path.start), pen));
    }
}

pub(super) fn store(path: &Path, turtle: &TurtleState, show: &mut Show) -> Result<(), Error> {
    if show.picture.steps.len() >= Picture::MOST_POINTS {
        return Err(Error::failure(format!(
            "the drawing has passed the limit of {} points: is the program in a loop that never ends?",
            Picture::MOST_POINTS
        )));
    }
    jump_to(point(path.start), show);
    let length = (path.end - path.start).len();
    let seconds =
        wire::level(turtle.speed).map_or(0.0, |level| (length / (50.0 * level)).min(20.0));
    add_step(
        pen(path).map_or(Action::Jump, Action::Line),
        point(path.end),
        seconds,
        show,
    );
    show.moving = None;
    Ok(())
}

/// The crate reads the colour now, ignores a second call, and shows a fill while it grows.
pub(super) fn begin_fill(fill: turtle::Color, turtle: &TurtleState, show: &mut Show) {
    if show.open_fill.is_none() {
        jump_to(point(turtle.position), show);
        show.open_fill = Some((show.picture.steps.len(), color(fill)));
    }
}

pub(super) fn end_fill(show: &mut Show) {
    if let Some((begin, color)) = show.open_fill.take() {
        show.picture.push_fill(begin, color);
        add_step(Action::EndFill, last_position(show), 0.0, show);
    }
}

pub(super) fn clear(show: &mut Show) {
    let position = last_position(show);
    show.open_fill = None;
    if show.picture.steps.len() > MOST_STEPS_KEPT_AT_A_CLEAR {
        let picture = &mut show.picture;
        (picture.steps, picture.fills, picture.clears) = Default::default();
        show.player.moment = picture.end();
        show.edition += 1;
    }
    add_step(Action::Clear, position, 0.0, show);
}

/// The picture for a file. As in the crate, it leaves the turtle out.
pub(super) fn finished_picture(show: &Show) -> Picture {
    let mut copy = Show::new(show.picture.clone(), 1.0);
    copy.open_fill = show.open_fill;
    end_fill(&mut copy);
    Picture {
        hidden: true,
        ..copy.picture
    }
}

pub(super) fn save_svg(file: &str, show: &Show) -> Result<(), Error> {
    Format::Svg.save(&finished_picture(show), file.as_ref(), Options::default())
}

fn last_position(show: &Show) -> Point {
    show.picture.position_after(show.picture.steps.len())
}

/// The crate's `home` and `reset` move the turtle without a path.
fn jump_to(position: Point, show: &mut Show) {
    if position != last_position(show) {
        add_step(Action::Jump, position, 0.0, show);
    }
}

fn add_step(action: Action, position: Point, seconds: f64, show: &mut Show) {
    let picture = &mut show.picture;
    let (heading, hidden, seconds) = (picture.heading, picture.hidden, seconds as f32);
    picture.push(Step {
        action,
        position,
        heading,
        hidden,
        seconds,
        continues: false,
        source: Source::UNKNOWN,
    });
    show.player.pass_over(picture, picture.steps.len() - 1);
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
