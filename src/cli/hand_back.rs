//! How a student's program gives its drawings to `turtle-trails mark`, which judges them.
//!
//! That command sets one of three variables to the name of a file. For each drawing, the file
//! then gets two pieces, each after its length: the picture, and the rest as JSON.

use crate::marking::check::assignment::{Assignment, Case};
use crate::marking::check::runner::{Draw, Drawing, draw_all};
use crate::picture::{Picture, Rect};
use crate::support::{error::Error, files};
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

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

/// All that a student's process is told of the teacher's file: the page, and each case's data.
#[cfg(feature = "teacher")]
pub(crate) fn without_answers(assignment: &Assignment) -> String {
    let Rect { min, max } = assignment.page;
    let data: Vec<&str> = assignment.cases.iter().map(|case| &*case.data).collect();
    serde_json::json!(([min.x, min.y, max.x, max.y], data)).to_string()
}

/// Reads that back, from beside `file`.
pub(super) fn read_cases(file: &Path) -> Result<Arc<Assignment>, Error> {
    let (page, data): (Rect, Vec<String>) = files::read(file.with_extension(DATA), |text| {
        serde_json::from_str(text).map_err(|_| Error::failure("the teacher's cases are damaged"))
    })?;
    let cases = data.into_iter().map(|data| Case {
        data,
        ..Case::default()
    });
    let cases = cases.map(Arc::new).collect();
    Ok(Arc::new(Assignment {
        page,
        cases,
        ..Assignment::default()
    }))
}

pub(super) fn write_picture(file: &Path, picture: &Picture) -> Result<(), Error> {
    let mut drawing = Drawing::default();
    drawing.picture.clone_from(picture);
    write(file, [drawing])
}

pub(super) fn write_all(
    file: &Path,
    assignment: &Arc<Assignment>,
    draw: Draw,
) -> Result<ExitCode, Error> {
    // The sandbox keeps the time.
    write(file, draw_all(assignment, draw, usize::MAX, Duration::MAX))?;
    Ok(ExitCode::SUCCESS)
}

fn write(file: &Path, drawings: impl IntoIterator<Item = Drawing>) -> Result<(), Error> {
    // The file must be written in place, since the sandbox shows it without its folder.
    let written: io::Result<()> = File::create(file).and_then(|mut file| {
        for drawing in drawings {
            for piece in [drawing.picture.to_bytes(), serde_json::to_vec(&drawing)?] {
                file.write_all(&(piece.len() as u64).to_le_bytes())?;
                file.write_all(&piece)?;
            }
        }
        Ok(())
    });
    written.map_err(|error| Error::failure(format!("cannot hand back the drawing: {error}")))
}

/// The drawings one by one, up to any that is damaged or cut short. The bytes are not trusted.
#[cfg(feature = "teacher")]
pub(crate) fn read(mut file: impl io::Read) -> impl Iterator<Item = Drawing> {
    let mut piece = move || {
        let (mut length, mut bytes) = ([0; 8], Vec::new());
        file.read_exact(&mut length).ok()?;
        let mut rest = io::Read::take(&mut file, u64::from_le_bytes(length));
        io::copy(&mut rest, &mut bytes).ok().map(|_| bytes)
    };
    std::iter::from_fn(move || {
        let picture = Picture::from_bytes(&piece()?)?;
        let rest = serde_json::from_slice(&piece()?).ok()?;
        Some(Drawing { picture, ..rest })
    })
}
