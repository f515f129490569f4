//! How a student's program gives its drawings to `turtle-trails mark`, which judges them.
//!
//! That command sets one of three variables to the name of a file. For each drawing, the file
//! then gets two pieces, each after its length: the picture, and the crash as JSON.

use crate::marking::check::runner::Drawing;
use crate::picture::Picture;
use crate::support::error::Error;
use std::path::{Path, PathBuf};

/// Asks `run_assignment` for a drawing of each of the check's paths.
pub(crate) const ALL_PATHS: &str = "TURTLE_TRAILS_HAND_BACK_PATHS";
/// Asks `run_assignment_file` for a drawing of each of the teacher's cases. Their data lies
/// beside the file, with the extension `DATA`.
pub(crate) const ALL_CASES: &str = "TURTLE_TRAILS_HAND_BACK_CASES";
pub(crate) const DATA: &str = "data";
/// Asks for the picture that would go to a window.
pub(crate) const PICTURE: &str = "TURTLE_TRAILS_HAND_BACK_PICTURE";

/// The file that a variable names, if it is set.
pub(crate) fn asked_by(variable: &str) -> Option<PathBuf> {
    std::env::var_os(variable).map(PathBuf::from)
}

pub(crate) fn write_picture(file: &Path, picture: &Picture) -> Result<(), Error> {
    let picture = picture.clone();
    write(
        file,
        &[Drawing {
            picture,
            crash: None,
        }],
    )
}

pub(crate) fn write(file: &Path, drawings: &[Drawing]) -> Result<(), Error> {
    let mut bytes = Vec::new();
    for Drawing { picture, crash } in drawings {
        let crash = crash.as_ref().map(|crash| {
            let source = crash.source.as_ref();
            (
                &crash.message,
                source.map(|source| (&source.file, source.line)),
            )
        });
        for piece in [
            picture.to_bytes(),
            serde_json::json!(crash).to_string().into(),
        ] {
            bytes.extend((piece.len() as u64).to_le_bytes());
            bytes.extend(piece);
        }
    }
    // The file must be written in place, since the sandbox shows it without its folder.
    std::fs::write(file, bytes)
        .map_err(|error| Error::failure(format!("cannot hand back the drawing: {error}")))
}

/// At least one drawing, or `None` if the bytes are damaged. They are not trusted.
#[cfg(feature = "teacher")]
pub(crate) fn from_bytes(bytes: Vec<u8>) -> Option<crate::marking::check::runner::Drawings> {
    use crate::marking::check::runner::{Crash, Drawings};
    use crate::picture::Source;

    fn piece<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
        let length = u64::from_le_bytes(rest.split_off(..8)?.try_into().ok()?);
        rest.split_off(..usize::try_from(length).ok()?)
    }

    let (mut rest, mut drawings) = (&bytes[..], Vec::new());
    while drawings.is_empty() || !rest.is_empty() {
        let picture = Picture::from_bytes(piece(&mut rest)?)?;
        let crash: Option<(String, Option<(String, u32)>)> =
            serde_json::from_slice(piece(&mut rest)?).ok()?;
        let crash = crash.map(|(message, source)| Crash {
            message,
            source: source.map(|(file, line)| Source { file, line }),
        });
        drawings.push(Drawing { picture, crash });
    }
    Some(Drawings(drawings))
}
