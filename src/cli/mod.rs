//! What the example programs share: flags, reading and writing files, and exit codes.
//!
//! ```no_run
//! use std::process::ExitCode;
//! use turtle_trails::{cli, treasure::Path};
//!
//! fn main() -> ExitCode {
//!     cli::run(|| {
//!         let path = cli::read("my_path.txt", Path::parse)?;
//!         cli::print(path)?;
//!         Ok(ExitCode::SUCCESS)
//!     })
//! }
//! ```

mod assignment;
pub(crate) mod hand_back;
mod like;
mod open;
mod output;
mod path_choice;
mod progress;
#[cfg(not(target_os = "wasi"))]
mod publish;
mod route;
mod supervise;

pub use crate::support::files::read;
pub use crate::support::notes::run;
pub use assignment::{run_assignment, run_assignment_file};
pub use open::arguments;
pub use output::Output;
pub use path_choice::PathChoice;
pub use progress::with_progress;

pub(crate) use crate::support::notes::note;

use crate::support::error::Error;
use crate::support::files;
use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::Path;

/// Prints a result and a line end. Unlike `println!`, it does not panic when the
/// reader has gone (as `head` does): it just stops printing.
pub fn print(result: impl Display) -> Result<(), Error> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    match writeln!(out, "{result}").and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(Error::failure(format!(
            "cannot write the output: {}",
            files::reason(&error)
        ))),
        _ => Ok(()),
    }
}

/// Writes a result and a line end to a file, or to standard output for `-`.
/// If that fails, an older file of the name stays whole.
pub fn write(file: impl AsRef<Path>, result: impl Display) -> Result<(), Error> {
    if file.as_ref() == Path::new("-") {
        return print(result);
    }
    files::replace(file.as_ref(), |out| writeln!(out, "{result}"))
}

/// Whether writing to `output` would replace the file `input`, which may be `-` for standard input.
pub fn would_overwrite(output: impl AsRef<Path>, input: impl AsRef<Path>) -> bool {
    let input = if input.as_ref() == Path::new("-") {
        Path::new("/dev/stdin")
    } else {
        input.as_ref()
    };
    let [a, b] =
        [output.as_ref(), input].map(|file| file.canonicalize().ok().filter(|file| file.is_file()));
    a.is_some() && a == b
}

/// The seed that the user gave, or else a new one, which is noted on stderr.
pub fn seed_or_random(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| {
        let seed = rand::random_range(0..1_000_000_000);
        note(format_args!("to get this again, use --seed {seed}"));
        seed
    })
}
