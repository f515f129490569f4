//! Shows that long work is under way.

use indicatif::{HumanDuration, ProgressBar};
use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

/// Does `work`. If that takes over a second and stderr is a terminal, it keeps
/// showing `status` there until the work is done.
pub fn with_progress<T>(status: impl Display + Send, work: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() {
        return work();
    }
    thread::scope(|scope| {
        let (_working, end) = mpsc::channel::<()>(); // dropping the sender tells the other thread
        scope.spawn(move || {
            let spinner = ProgressBar::new_spinner();
            let mut pause = Duration::from_secs(1);
            while end.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
                spinner.set_message(format!("{status}, {}", HumanDuration(spinner.elapsed())));
                spinner.tick();
                pause = Duration::from_millis(100);
            }
            spinner.finish_and_clear();
        });
        work()
    })
}
