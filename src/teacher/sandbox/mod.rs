//! Compiles and runs code that nobody has read yet.

mod bubblewrap;
mod compiler;
mod library;
#[cfg(target_os = "linux")]
mod system_calls;
mod task;
mod watch;

pub use compiler::Compiler;
pub use library::{Library, cache_folder};
pub use task::Task;
pub use watch::End;

use std::io::{self, Read, Seek};
use std::process::{Command, Stdio};
use task::on_path;

const MAX_FILE_MIB: u64 = 1024;

/// What stands between a student's code and the teacher's machine. Limits hold in each case.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sandbox {
    Bubblewrap,
    /// One that cannot give the scratch folder a size: before 0.7, as on Ubuntu 22.04, or setuid.
    /// The folder is watched instead.
    OldBubblewrap,
    /// The code runs as `nobody`. This is for root, in a container that holds one submission.
    OtherUser,
    None,
}

/// How a task ended, and what it printed.
pub struct Run {
    pub end: End,
    pub output: String,
}

impl Sandbox {
    /// Bubblewrap, or the reason why it does not work here.
    pub fn find() -> Result<Self, String> {
        if !cfg!(target_os = "linux") {
            return Err("bubblewrap runs only on Linux, and in WSL 2".to_owned());
        }
        let trial = Self::Bubblewrap.tried();
        trial.or_else(|_| Self::OldBubblewrap.tried())
    }

    fn tried(self) -> Result<Self, String> {
        let trial = tempfile::tempdir().and_then(|folder| {
            let program = on_path("true")?;
            self.run(&Task {
                reads: vec![program.clone()],
                program,
                folder: folder.path().to_owned(),
                seconds: 10,
                memory_mib: 1024,
                ..Task::default()
            })
        });
        match trial {
            Ok(run) if run.end == End::Exit(0) => Ok(self),
            Ok(run) => Err(bubblewrap::why_it_fails(run.output.trim())),
            Err(error) => Err(format!("{error}. Install the package bubblewrap")),
        }
    }

    pub fn run(self, task: &Task) -> io::Result<Run> {
        let mut command = limited(task);
        if self != Self::None {
            command
                .env_clear()
                .env("PATH", std::env::var_os("PATH").unwrap_or_default());
        }
        match self {
            Self::Bubblewrap | Self::OldBubblewrap => {
                bubblewrap::wrap(&mut command, task, self == Self::Bubblewrap)?
            }
            Self::OtherUser => run_as_nobody(&mut command, task)?,
            Self::None => {}
        }
        if cfg!(unix) {
            command.arg(&task.program);
        }
        let mut log = tempfile::tempfile()?;
        let child = command
            .args(&task.args)
            .envs(task.variables.iter().cloned())
            .env("RUST_BACKTRACE", "0")
            .env("MALLOC_ARENA_MAX", "1") // or each thread reserves 64 MiB of the limit
            .current_dir(&task.folder)
            .stdout(log.try_clone()?)
            .stderr(log.try_clone()?)
            .spawn()?;
        let scratch = (self == Self::OldBubblewrap && task.has_scratch()).then_some(&*task.folder);
        let end = watch::until_it_ends(child, &log, task.seconds, scratch)?;

        let mut output = Vec::new();
        log.rewind()?;
        log.take(watch::MAX_OUTPUT_MIB << 20)
            .read_to_end(&mut output)?;
        let output = String::from_utf8_lossy(&output).into_owned();
        Ok(Run { end, output })
    }
}

/// On Unix, a shell that sets the limits and then becomes the program that its arguments name.
/// Its own input goes on as file 3, for bubblewrap. The program's input is empty.
fn limited(task: &Task) -> Command {
    let mut command = Command::new(&task.program);
    if cfg!(unix) {
        let (seconds, kib, blocks) = (task.seconds, task.memory_mib << 10, MAX_FILE_MIB << 11);
        let hard = seconds + 5;
        let limits =
            format!("-S -t {seconds},-H -t {hard},-v {kib},-f {blocks},-s 8192,-n 1024,-c 0");
        let limit = |flags| format!("ulimit {flags} 2>/dev/null; ");
        let script = String::from_iter(limits.split(',').map(limit));
        command = Command::new("/bin/sh");
        command.args(["-c", &(script + "exec \"$@\" 3<&0 </dev/null"), "sh"]);
    }
    command.stdin(Stdio::null());
    command
}

#[cfg(unix)]
fn run_as_nobody(command: &mut Command, task: &Task) -> io::Result<()> {
    use std::os::unix::{fs::lchown, process::CommandExt};
    use task::NOBODY;
    command.uid(NOBODY).gid(NOBODY);
    let mut paths = task.writes.iter().chain([&task.folder]);
    paths.try_for_each(|path| lchown(path, Some(NOBODY), Some(NOBODY)))
}

#[cfg(not(unix))]
fn run_as_nobody(_: &mut Command, _: &Task) -> io::Result<()> {
    Err(io::Error::other("only Unix has the user `nobody`"))
}

impl Run {
    /// The start and the end of the output, short enough to read.
    pub fn excerpt(&self) -> String {
        const HALF: usize = 40;
        let cut = |line: &str| line.chars().take(300).collect::<String>() + "\n";
        let lines = self.output.trim_end().lines();
        let count = lines.clone().count();
        let mut excerpt: String = lines.clone().take(HALF).map(cut).collect();
        if count > 2 * HALF {
            excerpt += &format!("… {} more lines …\n", count - 2 * HALF);
        }
        excerpt.extend(lines.skip(HALF.max(count.saturating_sub(HALF))).map(cut));
        excerpt
    }
}
