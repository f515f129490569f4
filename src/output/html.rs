//! HTML files: the picture as SVG, with a player (`player.html` and `player.js`).
//!
//! Each element says from which step to which it is drawn, and the player shows
//! those whose time has come. A very long drawing is cut into a fixed number of
//! frames instead, each a small PNG of what changed.

use super::patch::Patch;
use super::svg::{Element, Escaped, Opening, rounded};
use super::{Options, png};
use crate::output::pixels::Painter;
use crate::picture::{Action, Figure, Paper, Picture, Point, Sprite, View};
use serde_json::{Value, json};
use std::fmt::Write as _;
use std::io::{self, Write};
use std::ops::Range;

const MOST_STEPS_AS_SHAPES: usize = 100_000;
const MOST_DECALS_AS_SHAPES: usize = 5_000;
const FRAMES: usize = 300;
const MOST_PIXELS_IN_A_FRAME: f64 = 4e6;

pub(super) fn write(picture: &Picture, options: Options, out: &mut dyn Write) -> io::Result<()> {
    let view = picture.paper.view(1.0);
    let mut svg = Opening(picture).to_string();
    let count = picture.entries.len();
    let steps: Vec<Value> =
        if count <= MOST_STEPS_AS_SHAPES && picture.decals.len() <= MOST_DECALS_AS_SHAPES {
            add_shapes(picture, &view, &mut svg);
            (0..count)
                .map(|i| step_row(picture, &view, i..i + 1))
                .collect()
        } else {
            let frames: Vec<_> = (0..FRAMES)
                .map(|i| i * count / FRAMES..(i + 1) * count / FRAMES)
                .collect();
            add_frames(picture, &frames, &mut svg)?;
            frames
                .into_iter()
                .map(|frame| step_row(picture, &view, frame))
                .collect()
        };
    add_turtle(&mut svg);

    let end = picture.pose_at(picture.end());
    let data = json!({
        "start": pose_row(&view, Point::default(), 0.0, picture.pose_at(Default::default()).hidden),
        "end": pose_row(&view, end.position, end.heading, end.hidden),
        "steps": steps,
        "sources": picture.sources.iter().map(ToString::to_string).collect::<Vec<_>>(),
        "rate": options.rate.is_finite().then_some(options.rate),
    });
    // The template has the names of its gaps between pairs of `@@`.
    for part in include_str!("player.html").split("@@") {
        match part {
            "title" => write!(out, "{}", Escaped(picture.title()))?,
            "svg" => write!(out, "{svg}</svg>")?,
            "data" => write!(out, "{}", data.to_string().replace('<', "\\u003c"))?,
            "script" => write!(out, "{}", include_str!("player.js"))?,
            text => write!(out, "{text}")?,
        }
    }
    Ok(())
}

/// The pixel and the angle on the page, then the turtle's own x, y and heading, and if it is hidden.
fn pose_row(view: &View, position: Point, heading: f64, hidden: bool) -> Value {
    let pixel = view.pixel(position);
    let near = |number: f64| number.clamp(-1e6, 1e6);
    let numbers = [
        near(pixel.x),
        near(pixel.y),
        view.direction(heading).degrees(),
        position.x,
        position.y,
        heading,
    ];
    let short = |number: f64| {
        if number.abs() < 1e15 {
            rounded(number)
        } else {
            number
        }
    };
    json!([numbers.map(short), u8::from(hidden)])
}

/// One of the player's steps, which stands for one or more of the picture's.
fn step_row(picture: &Picture, view: &View, steps: Range<usize>) -> Value {
    let steps = &picture.entries[steps];
    let last = steps[steps.len() - 1];
    let seconds: f64 = steps.iter().map(|step| f64::from(step.seconds)).sum();
    let turn = match (steps.len(), last.action) {
        (1, Action::Turn(degrees)) => rounded(degrees.into()),
        _ => 0.0,
    };
    let pose = pose_row(view, last.position, last.heading.into(), last.hidden);
    let continues = steps.len() == 1 && last.continues;
    json!([
        pose,
        (seconds * 1e6).round() as u64,
        last.source,
        u8::from(continues),
        turn
    ])
}

fn add_shapes(picture: &Picture, view: &View, svg: &mut String) {
    picture.figures(0..picture.entries.len(), view, &mut |mark, steps| {
        // Only a stroke can be seen before its last step is done.
        let from = if matches!(mark, Figure::Stroke { .. }) {
            steps.start
        } else {
            steps.end
        };
        let mut attributes = format!(r#" data-from="{from}" data-to="{}""#, steps.end);
        if let Some(clear) = picture
            .clears
            .get(picture.clears.partition_point(|&clear| clear < steps.end))
        {
            let _ = write!(attributes, r#" data-until="{}" display="none""#, clear + 1);
        }
        let _ = writeln!(
            svg,
            "{}",
            Element {
                mark,
                view,
                attributes: &attributes
            }
        );
    });
}

fn add_frames(picture: &Picture, frames: &[Range<usize>], svg: &mut String) -> io::Result<()> {
    let size = picture.paper.size();
    let view = picture
        .paper
        .view((MOST_PIXELS_IN_A_FRAME / (size.x * size.y)).sqrt().min(1.0));
    let mut painter = Painter::new(picture, view);
    let mut previous = painter.image().clone();
    for (frame, number) in frames.iter().zip(1..) {
        if number == frames.len() {
            painter = Painter::new(picture, view); // so that the last frame is exact
        }
        painter.show(picture, frame.end);
        if let Some(Patch { left, top, image }) = Patch::between(&previous, painter.image()) {
            let mut bytes = Vec::new();
            png::write(&image, &mut bytes)?;
            let [x, y, width, height] =
                [left, top, image.width(), image.height()].map(|n| f64::from(n) / view.scale);
            let _ = writeln!(
                svg,
                "<image data-from=\"{number}\" data-to=\"{number}\" x=\"{x}\" y=\"{y}\" width=\"{width}\" \
                 height=\"{height}\" href=\"data:image/png;base64,{}\"/>",
                base64(&bytes)
            );
            previous = painter.image().clone();
        }
    }
    Ok(())
}

fn add_turtle(svg: &mut String) {
    let page = Paper::default();
    let view = page.view_in(page.size(), page.size() * -0.5, 1.0); // the origin is at pixel (0, 0)
    svg.push_str(r#"<g id="turtle" display="none">"#);
    Sprite::new(Point::default(), 0.0).figures(&view, &mut |mark| {
        let _ = write!(
            svg,
            "{}",
            Element {
                mark,
                view: &view,
                attributes: ""
            }
        );
    });
    svg.push_str("</g>");
}

fn base64(bytes: &[u8]) -> String {
    const DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let mut text = String::new();
    for three in bytes.chunks(3) {
        let bits = (0..3).fold(0, |bits, i| {
            bits << 8 | usize::from(*three.get(i).unwrap_or(&0))
        });
        for i in 0..4 {
            text.push(if i <= three.len() {
                DIGITS[bits >> (18 - 6 * i) & 63].into()
            } else {
                '='
            });
        }
    }
    text
}

#[cfg(test)]
mod tests {
    #[test]
    fn base64_gives_the_examples_of_rfc_4648() {
        for (plain, coded) in [("f", "Zg=="), ("fo", "Zm8="), ("foobar", "Zm9vYmFy")] {
            assert_eq!(super::base64(plain.as_bytes()), coded);
        }
    }
}
