//! What is run in the sandbox.

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;

pub const SCRATCH_MIB: u64 = 64;
/// The user that a task runs as.
pub const NOBODY: u32 = 65534;

/// A program to run, and what it may do.
#[derive(Default)]
pub struct Task {
    pub program: PathBuf,
    pub args: Vec<OsString>,
    pub variables: Vec<(&'static str, OsString)>,
    /// Where it runs. What it writes there is thrown away.
    pub folder: PathBuf,
    /// What it sees, beside that folder and the system's libraries.
    pub reads: Vec<PathBuf>,
    pub writes: Vec<PathBuf>,
    pub may_start_programs: bool,
    /// How long it may compute, and also how long it may wait.
    pub seconds: u32,
    pub memory_mib: u64,
}

impl Task {
    /// Whether it may write in the folder where it runs.
    pub(super) fn has_scratch(&self) -> bool {
        !self.reads.iter().any(|path| self.folder.starts_with(path))
    }
}

pub fn on_path(program: &str) -> io::Result<PathBuf> {
    std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default())
        .map(|folder| folder.join(program))
        .find(|file| file.is_absolute() && file.is_file())
        .ok_or_else(|| io::Error::other(format!("`{program}` is not installed")))
}
