//! Shows that long work is under way.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

/// A line that wraps cannot be written over, so it must fit the usual 80 columns.
const MAX_LINE: usize = 79;

/// Does `work`. If that takes over a second and stderr is a terminal, it keeps
/// showing `status` there until the work is done.
pub fn with_progress<T>(status: impl Display + Send, work: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() {
        return work();
    }
    thread::scope(|scope| {
        let (_working, end) = mpsc::channel::<()>(); // dropping the sender tells the other thread
        scope.spawn(move || {
            let started = Instant::now();
            let mut pause = Duration::from_secs(1);
            let mut line = StatusLine::default();
            while end.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
                let text = format!("{status}, {} s", started.elapsed().as_secs());
                let _ = line.show(&text, io::stderr());
                pause = Duration::from_millis(100);
            }
            let _ = line.show("", io::stderr());
        });
        work()
    })
}

/// A line of the terminal that is written over again and again.
#[derive(Default)]
struct StatusLine {
    width: usize,
}

impl StatusLine {
    /// Spaces cover what is left of the last text, and `\r` goes back to the line's start.
    fn show(&mut self, text: &str, mut terminal: impl Write) -> io::Result<()> {
        let text: String = text.replace('\n', " ").chars().take(MAX_LINE).collect();
        self.width = self.width.max(text.chars().count());
        if self.width == 0 {
            return Ok(());
        }
        terminal.write_all(format!("\r{text:0$}\r", self.width).as_bytes())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_text_covers_the_one_before() {
        let (mut line, mut terminal) = (StatusLine::default(), Vec::new());
        for text in ["", "long", "ab", ""] {
            line.show(text, &mut terminal).unwrap();
        }
        assert_eq!(terminal, b"\rlong\r\rab  \r\r    \r");
    }
}
