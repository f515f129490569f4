//! Waits for a process, and stops one that would never end.
//!
//! A busy machine must not change a verdict, so the clock is only a last resort. The system
//! counts the time that a process computes, and this file counts the time that it sleeps.

use super::task::SCRATCH_MIB;
use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::process::{Child, ExitStatus};
use std::thread;
use std::time::Duration;

pub const MAX_OUTPUT_MIB: u64 = 4;
const MAX_THREADS: usize = 256;
const MAX_PAUSE: Duration = Duration::from_millis(50);

/// How many times its seconds a task may take by the clock. Only Linux shows who sleeps.
const TIMEOUT: u32 = if cfg!(target_os = "linux") { 100 } else { 5 };

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    Exit(i32),
    /// By this signal.
    Crash(i32),
    /// With what it did, as the rest of a sentence.
    OverLimit(&'static str),
    /// By the clock, by Ctrl-C or by the system. That says nothing of the program.
    Interrupted,
}

const COMPUTES: End = End::OverLimit("ran out of time: is there a loop that never ends?");
const PRINTS: End = End::OverLimit("printed or wrote too much: is there a loop that never ends?");

/// `scratch` is a folder in the sandbox whose size nothing else limits.
pub fn until_it_ends(
    mut child: Child,
    log: &File,
    seconds: u32,
    scratch: Option<&Path>,
) -> io::Result<End> {
    let limit = Duration::from_secs(seconds.into());
    let (mut watched, mut asleep) = (Duration::ZERO, Duration::ZERO);
    let end = loop {
        let status = child.try_wait()?;
        if log.metadata()?.len() > MAX_OUTPUT_MIB << 20 {
            break PRINTS;
        } else if let Some(status) = status {
            return Ok(end_of(status));
        }
        let pause = (watched / 30).clamp(Duration::from_millis(1), MAX_PAUSE);
        thread::sleep(pause);
        watched += pause;
        if pause == MAX_PAUSE {
            let states = thread_states(child.id());
            if !states.is_empty() && !states.contains(['R', 'D']) {
                asleep += pause;
            }
            if states.len() > MAX_THREADS {
                break End::OverLimit("started too many threads");
            }
        }
        if scratch.is_some_and(|folder| is_overfull(folder, child.id())) {
            break PRINTS;
        } else if asleep > limit {
            break End::OverLimit("waited or slept until its time ran out");
        } else if watched > limit * TIMEOUT {
            break End::Interrupted;
        }
    };
    child.kill()?;
    child.wait()?;
    Ok(end)
}

fn end_of(status: ExitStatus) -> End {
    #[cfg(unix)]
    let signal = std::os::unix::process::ExitStatusExt::signal(&status);
    #[cfg(not(unix))]
    let signal = None;
    // Bubblewrap passes on a signal as 128 more than its number.
    let passed_on = status.code().filter(|code| (129..160).contains(code));
    match signal.or(passed_on.map(|code| code - 128)) {
        Some(1 | 2 | 9 | 15) => End::Interrupted, // SIGHUP, SIGINT, SIGKILL, SIGTERM
        Some(24) => COMPUTES,                     // SIGXCPU
        Some(25) => PRINTS,                       // SIGXFSZ
        Some(signal) => End::Crash(signal),
        None => End::Exit(status.code().unwrap_or(1)),
    }
}

/// Whether a folder that only the sandbox of this process has holds more than it may.
fn is_overfull(folder: &Path, process: u32) -> bool {
    let used = |member: &String| {
        let root = format!("/proc/{member}/root");
        // A process that still has a shell is not in the sandbox, and sees our disk there.
        if Path::new(&format!("{root}/bin/sh")).exists() {
            return None;
        }
        let disk = fs4::statvfs(format!("{root}{}", folder.display())).ok()?;
        Some(disk.total_space() - disk.free_space())
    };
    family(process)
        .iter()
        .any(|member| used(member) > Some(SCRATCH_MIB << 20))
}

/// A letter for each thread of a process and of those that it started: `R` for one that runs
/// or could run, and `D` for one that waits for the disk. It is empty without Linux's `/proc`.
fn thread_states(process: u32) -> String {
    let threads = |member: String| statuses(&format!("/proc/{member}/task"));
    let threads = family(process).into_iter().flat_map(threads);
    threads.map(|(_, state, _)| state).collect()
}

/// The ids of a process and of those that it started.
fn family(process: u32) -> Vec<String> {
    let all: Vec<_> = statuses("/proc").collect();
    let mut family = vec![process.to_string()];
    let mut next = 0;
    while let Some(member) = family.get(next).cloned() {
        let children = all.iter().filter(|(_, _, parent)| *parent == member);
        family.extend(children.map(|(id, ..)| id.clone()));
        next += 1;
    }
    family
}

/// The id, state and parent of each process or thread in a folder of `/proc`.
fn statuses(folder: &str) -> impl Iterator<Item = (String, String, String)> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten();
    entries.filter_map(|entry| {
        let stat = fs::read(entry.ok()?.path().join("stat")).ok()?;
        let stat = String::from_utf8_lossy(&stat); // "ID (NAME) STATE PARENT ..."
        let (id, _) = stat.split_once(' ')?;
        let mut fields = stat.rsplit_once(") ")?.1.split(' ').map(String::from);
        Some((id.to_owned(), fields.next()?, fields.next()?))
    })
}
