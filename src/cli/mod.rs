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

mod input;
mod output;
mod report;
mod route;

pub use input::read;
pub use output::Output;
pub use report::run;

pub(crate) use report::{note, report};
pub(crate) use route::{Route, program_name};

use crate::{Error, files};
use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::Path;

/// Prints a result and a line end. Unlike `println!`, it does not panic when the
/// reader has gone (as `head` does): it just stops printing.
pub fn print(result: impl Display) -> Result<(), Error> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    match writeln!(out, "{result}").and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Error::failure(format!("cannot write the output: {}", files::reason(&error))))
        }
        _ => Ok(()),
    }
}

/// Writes a result and a line end to a file. If that fails, an older file of the name stays whole.
pub fn write(file: impl AsRef<Path>, result: impl Display) -> Result<(), Error> {
    files::replace(file.as_ref(), |out| writeln!(out, "{result}"))
}

/// The seed that the user gave, or else a new one, which is noted on stderr.
pub fn seed_or_random(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| {
        let seed = rand::random_range(0..1_000_000_000);
        note(format_args!("to get this again, use --seed {seed}"));
        seed
    })
}
