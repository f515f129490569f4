//! Plays sounds through the system's own player, so that the build needs no audio library.

use crate::window::link::MAX_SOUNDS;
use std::path::Path;
use std::process::{Child, Command, Stdio};

/// The players that are running. They end with the window.
#[derive(Default)]
pub struct Speaker(Vec<Child>);

impl Speaker {
    /// With no player or no sound device, nothing happens.
    pub fn play(&mut self, file: &Path) {
        self.0
            .retain_mut(|player| matches!(player.try_wait(), Ok(None)));
        if self.0.len() < MAX_SOUNDS {
            let names = ["paplay", "pw-play", "aplay", "afplay", "powershell"];
            self.0
                .extend(names.iter().find_map(|name| start(name, file).ok()));
        }
    }
}

fn start(player: &str, file: &Path) -> std::io::Result<Child> {
    let mut command = Command::new(player);
    if player == "powershell" {
        // In a variable, the file's name cannot be taken for code.
        command
            .args([
                "-NoProfile",
                "-Command",
                "(New-Object Media.SoundPlayer $env:SOUND).PlaySync()",
            ])
            .env("SOUND", file);
    } else {
        command.arg(file);
    }
    command
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
}

impl Drop for Speaker {
    fn drop(&mut self) {
        for player in &mut self.0 {
            let _ = player.kill().and_then(|()| player.wait());
        }
    }
}
