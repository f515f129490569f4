//! GIF files: the animation, with one palette and only the changed part of each frame.

use super::Options;
use super::palette::{ColorCounts, Palette};
use super::patch::Patch;
use crate::output::pixels::Painter;
use crate::picture::{Moment, Picture};
use std::io::{self, Write};

// GIF counts time in hundredths of a second.
const FRAME_TIME: u16 = 6;
const LAST_FRAME_TIME: u16 = 400;
/// A drawing that would need more frames makes bigger steps in each.
const MAX_FRAMES: f64 = 400.0;
const FRAMES_SAMPLED_FOR_COLORS: usize = 6;

pub(super) fn write(picture: &Picture, options: Options, out: &mut dyn Write) -> io::Result<()> {
    encode(picture, options, out).map_err(|error| match error {
        gif::EncodingError::Io(error) => error,
        other => io::Error::other(other),
    })
}

fn encode(
    picture: &Picture,
    options: Options,
    out: &mut dyn Write,
) -> Result<(), gif::EncodingError> {
    let view = picture.paper.view(options.scale);
    let moments = frame_moments(picture, options.rate);
    let finished = picture.render(view);

    let mut painter = Painter::new(picture, view);
    let mut counts = ColorCounts::default();
    counts.count(&finished);
    let gap = moments.len() / FRAMES_SAMPLED_FOR_COLORS + 1;
    for &moment in moments.iter().step_by(gap) {
        counts.count(&painter.frame(picture, moment));
    }
    let mut palette = counts.palette();

    let (width, height) = (view.size.x as u16, view.size.y as u16);
    let mut encoder = gif::Encoder::new(out, width, height, &palette.bytes())?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let frames = moments.iter().map(|&moment| painter.frame(picture, moment));
    // A frame is held back until the next change shows how long it lasts.
    let mut held: Option<gif::Frame> = None;
    let mut previous = None;
    for image in frames.chain([finished]) {
        let patch = match &previous {
            Some(previous) => Patch::between(previous, &image),
            None => Some(Patch::whole(image.clone())),
        };
        if let Some(patch) = patch
            && let Some(frame) = held.replace(gif_frame(&patch, &mut palette))
        {
            encoder.write_frame(&frame)?;
        }
        if let Some(frame) = &mut held {
            frame.delay += FRAME_TIME;
        }
        previous = Some(image);
    }
    if let Some(mut frame) = held {
        frame.delay = frame.delay.max(LAST_FRAME_TIME);
        encoder.write_frame(&frame)?;
    }
    encoder.into_inner().map(|_| ())
}

/// The moments of all frames but the last.
fn frame_moments(picture: &Picture, rate: f64) -> Vec<Moment> {
    let seconds = picture.seconds();
    let frames = (seconds / rate * 100.0 / f64::from(FRAME_TIME))
        .ceil()
        .min(MAX_FRAMES);
    let first = picture.later(Moment::default(), 0.0).0;
    let next = |&moment: &Moment| Some(picture.later(moment, seconds / frames).0);
    std::iter::successors(Some(first), next)
        .take(frames as usize)
        .collect()
}

fn gif_frame(patch: &Patch, palette: &mut Palette) -> gif::Frame<'static> {
    gif::Frame {
        left: patch.left as u16,
        top: patch.top as u16,
        width: patch.image.width() as u16,
        height: patch.image.height() as u16,
        buffer: palette.indices(&patch.image).into(),
        transparent: Some(Palette::SEE_THROUGH),
        dispose: gif::DisposalMethod::Keep,
        ..gif::Frame::default()
    }
}
