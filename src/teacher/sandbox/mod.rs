//! Compiles and runs code that nobody has read yet.

mod bubblewrap;
mod compiler;
#[cfg(target_os = "linux")]
pub mod confine;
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
use std::path::Path;
use std::process::{Command, Stdio};

const MAX_FILE_MIB: u64 = 1024;

/// What stands between a student's code and the teacher's machine. Limits hold in each case.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sandbox {
    Bubblewrap,
    /// One that cannot give the scratch folder a size: before 0.7, as on Ubuntu 22.04, or setuid.
    /// The folder is watched instead.
    OldBubblewrap,
    /// The lesser sandbox, in `confine.rs`.
    OtherUser,
    None,
}

/// How a task ended, and what it printed.
pub struct Run {
    pub end: End,
    pub output: String,
}

impl Sandbox {
    /// Bubblewrap, or else the lesser sandbox if it `may_be_lesser` and keeps a program out of
    /// these `secrets`. An error says why neither will do.
    pub fn find(may_be_lesser: bool, secrets: &[&Path]) -> Result<Self, String> {
        if !cfg!(target_os = "linux") {
            return Err("bubblewrap needs Linux: use WSL 2, or docs/Dockerfile".to_owned());
        }
        let trial = Self::Bubblewrap.tried(":", "".as_ref());
        let why = match trial.or_else(|_| Self::OldBubblewrap.tried(":", "".as_ref())) {
            Err(why) if may_be_lesser => why,
            result => return result,
        };
        let is_open = |path: &&&Path| Self::OtherUser.tried(r#": < "$0""#, path).is_ok();
        match secrets.iter().find(is_open).map(|path| path.display()) {
            Some(path) => Err(format!(
                "{why}\nAnother user could read {path}: put it within a folder that only root can enter, such as /root"
            )),
            None => Self::OtherUser.tried(":", "".as_ref()).map_err(|_| why),
        }
    }

    /// Runs a script of the shell, which has `path` as its `$0`.
    fn tried(self, script: &str, path: &Path) -> Result<Self, String> {
        let trial = tempfile::tempdir().and_then(|folder| {
            let program = Path::new("/bin/sh").canonicalize()?;
            self.run(&Task {
                reads: vec![program.clone()],
                program,
                args: vec!["-c".into(), script.into(), path.into()],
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
            #[cfg(target_os = "linux")]
            Self::OtherUser => confine::wrap(&mut command, task)?,
            _ => {}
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

/// Docker and Podman leave a file at the top. The variable `container` has the last word.
pub fn is_root_in_a_container() -> bool {
    let has_file = ["/.dockerenv", "/run/.containerenv"]
        .iter()
        .any(|it| Path::new(it).exists());
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    status.contains("\nUid:\t0\t")
        && std::env::var_os("container").map_or(has_file, |it| !it.is_empty())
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
