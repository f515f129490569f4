//! Finds out whether `start()` really is the first thing that `main` does.
//!
//! The window's process runs `main` from the top, with no arguments, and talks over
//! standard input and output. Code before `start()` that prints, reads or needs
//! arguments would break it. So we first run a copy that only has to echo a line.

use crate::support::program;
use std::io::{self, Read, Write};
use std::process::{self, Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;
use std::{env, thread};

const VARIABLE: &str = "TURTLE_TRAILS_START_TEST";
const LINE: &[u8; 14] = b"turtle-trails\n";

/// Called by `start()`. In the copy, it echoes the line and exits.
pub fn take_part() {
    if env::var_os(VARIABLE).is_some() {
        let _ = io::copy(&mut io::stdin(), &mut io::stdout());
        process::exit(0);
    }
}

pub fn passes() -> bool {
    if env::var_os(VARIABLE).is_some() {
        process::exit(1); // this is the copy, and it has passed `start()` by
    }
    program::has_started() && copy_echoes().unwrap_or(false)
}

fn copy_echoes() -> Option<bool> {
    let mut command = Command::new(env::current_exe().ok()?);
    command
        .env(VARIABLE, "1")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let mut copy = command.spawn().ok()?;
    let _ = copy.stdin.take()?.write_all(LINE);

    let mut output = copy.stdout.take()?;
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut echo = [0; LINE.len()];
        sender.send(output.read_exact(&mut echo).is_ok() && &echo == LINE)
    });
    let echoed = receiver.recv_timeout(Duration::from_secs(5)).ok();
    let _ = copy.kill();
    let _ = copy.wait();
    echoed
}
