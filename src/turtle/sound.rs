//! Sounds.

use super::Turtle;
use crate::support::files;
use std::path::Path;

/// Sounds.
impl Turtle {
    /// Starts the sound in a WAV file, and returns at once. Sounds may overlap. The file is found
    /// as by [`Shape::image`](super::Shape::image). With no window, nothing is heard.
    ///
    /// ```no_run
    /// # let mut turtle = turtle_trails::Turtle::new();
    /// turtle.play_sound("hit.wav");
    /// ```
    #[track_caller]
    pub fn play_sound(&mut self, file: impl AsRef<Path>) {
        let (found, bytes) = files::read_asset("sound", file.as_ref());
        if let Err(fault) = check(&bytes) {
            panic!("{} {fault}", file.as_ref().display());
        }
        if let Some(listener) = &mut self.page().recorder.listener {
            listener.play(std::path::absolute(&found).unwrap_or(found));
        }
    }
}

/// The error continues a sentence that begins with the file's name.
fn check(file: &[u8]) -> Result<(), &'static str> {
    let reader = hound::WavReader::new(file)
        .map_err(|_| "is not a WAV file that can be played: save it as WAV, with 16-bit PCM")?;
    let length = u64::from(reader.len()) * u64::from(reader.spec().bits_per_sample / 8);
    if (reader.into_inner().len() as u64) < length {
        return Err("is cut short");
    }
    Ok(())
}
