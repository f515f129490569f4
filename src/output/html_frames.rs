//! A very long drawing in an HTML file: a fixed number of frames, each a small PNG of what changed.

use super::patch::Patch;
use super::pixels::Painter;
use super::png;
use crate::picture::{Moment, Picture};
use std::fmt::Write as _;
use std::io;
use std::ops::Range;

const FRAMES: usize = 300;
const MAX_PIXELS_IN_A_FRAME: f64 = 4e6;

/// The entries of each frame. No frame ends in the middle of a part that is drawn at once,
/// if there are enough parts.
pub(super) fn frames(picture: &Picture) -> Vec<Range<usize>> {
    let count = picture.entries.len();
    let mut stops: Vec<usize> = (1..count)
        .filter(|&place| picture.begins_step(place))
        .collect();
    if stops.len() < 10 {
        stops = (1..count).collect();
    }
    stops.push(count);
    let frames = FRAMES.min(stops.len());
    let mut ends = vec![0];
    ends.extend((1..=frames).map(|frame| stops[frame * stops.len() / frames - 1]));
    ends.windows(2).map(|pair| pair[0]..pair[1]).collect()
}

/// Adds an image for each frame, with the turtles in it. The last is whole, and the only one
/// that shows without the player: patches that a browser scales one by one leave cracks.
pub(super) fn add_images(
    picture: &Picture,
    frames: &[Range<usize>],
    svg: &mut String,
) -> io::Result<()> {
    let size = picture.paper.size();
    let view = picture
        .paper
        .view((MAX_PIXELS_IN_A_FRAME / (size.x * size.y)).sqrt().min(1.0));
    let mut painter = Painter::new(picture, view);
    let mut previous = painter.image().clone();
    let (width, height, zoom) = (previous.width(), previous.height(), 1.0 / view.scale);
    let _ = writeln!(
        svg,
        r#"<g id="frames" data-width="{width}" data-height="{height}" transform="scale({zoom})">"#
    );
    for (frame, number) in frames.iter().zip(1..) {
        let (patch, display) = if number == frames.len() {
            (Some(Patch::whole(picture.render(view))), "inline")
        } else {
            let next = painter.frame(picture, Moment::after(frame.end));
            let patch = Patch::between(&previous, &next);
            previous = next;
            (patch, "none")
        };
        if let Some(Patch { left, top, image }) = patch {
            let png = png::to_base64(&image)?;
            let (width, height) = (image.width(), image.height());
            let _ = writeln!(
                svg,
                "<image data-frame=\"{number}\" x=\"{left}\" y=\"{top}\" width=\"{width}\" \
                 height=\"{height}\" display=\"{display}\" href=\"data:image/png;base64,{png}\"/>",
            );
        }
    }
    svg.push_str("</g>");
    Ok(())
}
