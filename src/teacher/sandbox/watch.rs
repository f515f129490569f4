//! Waits for a process, and stops one that would never end.
//!
//! A busy machine must not change a verdict, so the clock is only a last resort. The system
//! counts the time that a process computes, and this file counts the time that it sleeps.

use std::fs::{self, File};
use std::io;
use std::process::{Child, ExitStatus};
use std::thread;
use std::time::Duration;

pub const MOST_OUTPUT_MIB: u64 = 4;
const MOST_THREADS: usize = 256;
const LONGEST_PAUSE: Duration = Duration::from_millis(50);

/// How many times its seconds a task may take by the clock. Only Linux shows who sleeps.
const PATIENCE: u32 = if cfg!(target_os = "linux") { 100 } else { 5 };

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    Exit(i32),
    /// By this signal.
    Crash(i32),
    Computes,
    Sleeps,
    Prints,
    TooManyThreads,
    /// By the clock, by Ctrl-C or by the system. That says nothing of the program.
    Interrupted,
}

pub fn until_it_ends(mut child: Child, log: &File, seconds: u32) -> io::Result<End> {
    let limit = Duration::from_secs(seconds.into());
    let (mut watched, mut asleep) = (Duration::ZERO, Duration::ZERO);
    let end = loop {
        let status = child.try_wait()?;
        if log.metadata()?.len() > MOST_OUTPUT_MIB << 20 {
            break End::Prints;
        } else if let Some(status) = status {
            return Ok(end_of(status));
        }
        let pause = (watched / 30).clamp(Duration::from_millis(1), LONGEST_PAUSE);
        thread::sleep(pause);
        watched += pause;
        if pause == LONGEST_PAUSE {
            let states = thread_states(child.id());
            if !states.is_empty() && !states.contains(['R', 'D']) {
                asleep += pause;
            }
            if states.len() > MOST_THREADS {
                break End::TooManyThreads;
            }
        }
        if asleep > limit {
            break End::Sleeps;
        } else if watched > limit * PATIENCE {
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
        Some(24) => End::Computes,                // SIGXCPU
        Some(25) => End::Prints,                  // SIGXFSZ
        Some(signal) => End::Crash(signal),
        None => End::Exit(status.code().unwrap_or(1)),
    }
}

/// A letter for each thread of a process and of those that it started: `R` for one that runs
/// or could run, and `D` for one that waits for the disk. It is empty without Linux's `/proc`.
fn thread_states(process: u32) -> String {
    let parents: Vec<(String, String)> = statuses("/proc")
        .map(|(id, _, parent)| (id, parent))
        .collect();
    let mut family = vec![process.to_string()];
    let mut states = String::new();
    while let Some(member) = family.pop() {
        states.extend(statuses(&format!("/proc/{member}/task")).map(|(_, state, _)| state));
        let children = parents.iter().filter(|(_, parent)| *parent == member);
        family.extend(children.map(|(id, _)| id.clone()));
    }
    states
}

/// The id, state and parent of each process or thread in a folder of `/proc`.
fn statuses(folder: &str) -> impl Iterator<Item = (String, String, String)> + use<> {
    fs::read_dir(folder)
        .into_iter()
        .flatten()
        .filter_map(|entry| {
            let stat = fs::read(entry.ok()?.path().join("stat")).ok()?;
            let stat = String::from_utf8_lossy(&stat); // "ID (NAME) STATE PARENT ..."
            let (id, _) = stat.split_once(' ')?;
            let mut fields = stat.rsplit_once(") ")?.1.split(' ').map(String::from);
            Some((id.to_owned(), fields.next()?, fields.next()?))
        })
}
