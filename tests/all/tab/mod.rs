//! The window in a browser tab.

mod page;
mod server;

use crate::desktop::{Running, wait_for};
use crate::support::Folder;
use std::process::Command;

/// A program that serves its window.
struct Served<'a> {
    program: Running<'a>,
    address: String,
}

impl<'a> Served<'a> {
    fn start(folder: &'a Folder, line: &str) -> Self {
        Self::by(folder, folder.command(line).env_remove("BROWSER"))
    }

    fn by(folder: &'a Folder, command: &mut Command) -> Self {
        let program = Running::start(folder, command.env("TURTLE_TRAILS_BROWSER", "1"));
        wait_for("the address", || {
            program
                .stderr()
                .contains("waits until a browser")
                .then_some(())
        });
        let stderr = program.stderr();
        let address = stderr
            .split_whitespace()
            .find(|word| word.starts_with("http://"));
        Self {
            address: address.unwrap().to_owned(),
            program,
        }
    }

    /// The host with the port, and the path.
    fn parts(&self) -> (&str, &str) {
        let rest = &self.address["http://".len()..];
        rest.split_at(rest.find('/').unwrap())
    }

    #[track_caller]
    fn wait_to_read(&self, words: &str) {
        wait_for(words, || {
            self.program.stdout().contains(words).then_some(())
        });
    }
}
