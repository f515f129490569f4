//! HTML files: the picture as SVG, with a player (`player.html` and `player.js`).
//!
//! Each element says from which move to which it is drawn, and the player shows
//! those whose time has come. A very long drawing becomes frames of pixels instead.

use super::html_letters::SharedLetters;
use super::svg::{Element, Escaped, Opening, definitions};
use super::{Options, html_frames};
use crate::picture::{
    Action, Entry, Figure, Look, Paper, Picture, Point, Pose, Stage, View, Which,
};
use crate::support::number::hundredths;
use serde_json::{Value, json};
use std::fmt::Write as _;
use std::io::{self, Write};
use std::ops::Range;

const MAX_ENTRIES_AS_SHAPES: usize = 100_000;
const MAX_DETAILS_AS_SHAPES: usize = 10_000;

pub(super) fn write(picture: &Picture, options: Options, out: &mut dyn Write) -> io::Result<()> {
    let mut stage = Stage::new(picture);
    let mut svg = Opening(picture, stage.background.on_white()).to_string();
    let count = picture.entries.len();
    let has_shapes =
        count <= MAX_ENTRIES_AS_SHAPES && picture.details.len() <= MAX_DETAILS_AS_SHAPES;
    let mut rows = Rows {
        picture,
        view: picture.paper.view(1.0),
        has_shapes,
        moves: Vec::new(),
        steps: Vec::new(),
        labels: Vec::new(),
        looks: Vec::new(),
    };
    let moves: Vec<Range<usize>> = if has_shapes {
        svg += &definitions(picture.bitmaps())?;
        add_shapes(picture, &rows.view, &mut svg);
        (0..count).map(|place| place..place + 1).collect()
    } else {
        let frames = html_frames::frames(picture);
        html_frames::add_images(picture, &frames, &mut svg)?;
        frames
    };

    let start = rows.pose(stage.pose(0));
    for step in moves.chunk_by(|_, next| has_shapes && !picture.begins_step(next.start)) {
        rows.add_step(&mut stage, step);
    }
    let poses = stage.poses_at(picture, 0.0).into_iter();
    let end: Vec<Value> = poses.map(|pose| rows.pose(pose)).collect();
    add_looks(&rows.looks, &mut svg);
    let data = json!({
        "start": start,
        "end": end,
        "moves": rows.moves,
        "steps": rows.steps,
        "labels": rows.labels,
        "turns": Vec::from_iter(rows.looks.iter().map(|look| look.turns)),
        "rate": options.rate.is_finite().then_some(options.rate),
    });
    // The template has the names of its gaps between pairs of `@@`.
    for part in include_str!("player.html").split("@@") {
        match part {
            "title" => write!(out, "{}", Escaped(picture.title()))?,
            "shape" => write!(out, "{} / {}", picture.paper.width, picture.paper.height)?,
            "svg" => write!(out, "{svg}</svg>")?,
            "data" => write!(out, "{}", data.to_string().replace('<', "\\u003c"))?,
            "script" => write!(out, "{}", include_str!("player.js"))?,
            text => write!(out, "{text}")?,
        }
    }
    Ok(())
}

/// Makes the rows of numbers that `player.js` describes.
struct Rows<'a> {
    picture: &'a Picture,
    view: View,
    /// With shapes, a move is one entry. Without, it is a frame, with the turtles in it, and a step.
    has_shapes: bool,
    moves: Vec<Value>,
    steps: Vec<Value>,
    /// The different things that the status says of where a step comes from.
    labels: Vec<String>,
    /// The different looks so far, with no tilt and no layer.
    looks: Vec<Look>,
}

impl Rows<'_> {
    fn pose(&mut self, pose: Pose) -> Value {
        let (Point { x, y }, heading) = (pose.position, f64::from(pose.heading));
        let look = self.picture.look_of(&pose);
        let angle = look.direction(heading, &self.view).degrees();
        let pixel = self.view.pixel(pose.position);
        let [left, top] = [pixel.x, pixel.y].map(|it| it.clamp(-1e6, 1e6));
        let numbers = [left, top, angle, x, y, heading];
        let short = |number: f64| match number.abs() {
            ..1e15 => hundredths(number),
            _ => number,
        };
        let number = (self.has_shapes && !pose.hidden).then(|| self.number_of(look));
        let (numbers, number) = (numbers.map(short), number.unwrap_or(0));
        match (look.layer, pose.under) {
            (0, Entry::NEVER) => json!([numbers, number]),
            (layer, Entry::NEVER) => json!([numbers, number, layer]),
            (layer, under) => json!([numbers, number, layer, under]),
        }
    }

    /// Looks are numbered from 1.
    fn number_of(&mut self, look: &Look) -> usize {
        let look = Look {
            tilt: 0.0,
            layer: 0,
            ..look.clone()
        };
        let is_same =
            |other: &Look| other.fill == look.fill && other.along == look.along && *other == look;
        1 + self.looks.iter().rposition(is_same).unwrap_or_else(|| {
            self.looks.push(look.clone());
            self.looks.len() - 1
        })
    }

    fn add_step(&mut self, stage: &mut Stage, moves: &[Range<usize>]) {
        let entries = moves[0].start..moves[moves.len() - 1].end;
        let (described, line) = self.picture.maker_of(entries);
        let label = line.map(ToString::to_string).unwrap_or_default();
        for entries in moves {
            let last = self.picture.entries[entries.end - 1];
            let (turtle, turn) = match last.action {
                _ if !self.has_shapes => (described, 0.0),
                Action::Turn(degrees) => (last.turtle, hundredths(degrees.into())),
                _ => (last.turtle, 0.0),
            };
            stage.go_to(self.picture, entries.end);
            let pose = self.pose(stage.pose(turtle));
            let entries = self.picture.entries.range(entries.clone());
            let seconds: f64 = entries.map(|entry| f64::from(entry.seconds)).sum();
            let microseconds = (seconds * 1e6).round() as u64;
            self.moves.push(json!([pose, microseconds, turn, turtle]));
        }
        let known = self.labels.iter().rposition(|known| *known == label);
        let label = known.unwrap_or_else(|| {
            self.labels.push(label);
            self.labels.len() - 1
        });
        self.steps.push(json!([self.moves.len(), label, described]));
    }
}

fn add_shapes(picture: &Picture, view: &View, svg: &mut String) {
    let change = |(entry, done): (&Entry, usize)| match entry.action {
        Action::Background(color) => Some((done, color)),
        _ => None,
    };
    let mut changes = picture
        .entries
        .iter()
        .zip(1..)
        .filter_map(change)
        .peekable();
    while let Some((done, color)) = changes.next() {
        let until = (changes.peek()).map_or(String::new(), |it| lasting_until(it.0));
        let _ = writeln!(
            svg,
            r#"<rect data-from="{done}" data-to="{done}"{until} width="100%" height="100%" fill="{color}"/>"#
        );
    }

    let mut letters = SharedLetters::new(view.bounds());
    let has_others = picture.entries.iter().any(|entry| entry.turtle > 0);
    let mut draw = |figure: Figure, entries: Range<usize>| {
        // Only a turtle's own line can be seen before its last move is done.
        let first = picture.entries[entries.start];
        let is_line = matches!(
            (figure, first.action),
            (Figure::Stroke(..), Action::Line(_))
        );
        let from = if is_line { entries.start } else { entries.end };
        let mut attributes = format!(r#" data-from="{from}" data-to="{}""#, entries.end);
        if has_others {
            attributes += &format!(r#" data-index="{}""#, picture.begin_of(entries.start));
        }
        if first.erased_by != Entry::NEVER {
            attributes += &lasting_until(first.erased_by as usize + 1);
        }
        let _ = if let Figure::Text(at, text, font, color) = figure {
            let letters = letters.elements(text, at, font, color);
            writeln!(svg, "<g{attributes}>{letters}</g>")
        } else {
            writeln!(svg, "{}", Element(figure, view, &attributes))
        };
    };
    // A stroke ends where a turtle lies between its lines.
    let (mut stage, count) = (Stage::new(picture), picture.entries.len());
    let ends = picture
        .last_poses()
        .into_iter()
        .map(|pose| count.min(pose.under as usize));
    for end in ends.chain([count]) {
        picture.figures_from(&mut stage, end, Which::Ever, view, &mut draw);
    }
    let _ = writeln!(svg, "<defs>{}</defs>", letters.paths);
}

fn lasting_until(done: usize) -> String {
    format!(r#" data-until="{done}" display="none""#)
}

fn add_looks(looks: &[Look], svg: &mut String) {
    const REACH: f64 = 1e4;
    let view = Paper::default().view_around(REACH, 1.0);
    svg.push_str("<defs>");
    for (look, number) in looks.iter().zip(1..) {
        *svg += &format!(r#"<g id="look{number}" transform="translate(-{REACH} -{REACH})">"#);
        look.figures(Point::default(), 0.0, &view, &mut |figure| {
            *svg += &Element(figure, &view, "").to_string();
        });
        svg.push_str("</g>");
    }
    svg.push_str(r#"</defs><g id="turtles"></g>"#);
}
