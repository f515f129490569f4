//! Opens a secret address in the user's browser.

use super::program;
use std::env;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

/// How long a browser may take to start and read its file.
const TIMEOUT: Duration = Duration::from_secs(60);

/// Other users can read a command line. So the browser gets a file in `folder`, which only this
/// user can read, and which leads on to the address. A failure is not reported, as the caller
/// prints the address too.
pub(crate) fn open_privately(address: String, folder: PathBuf) {
    // With no display, the system might start a text browser in the terminal. In a remote
    // VS Code, the browser is on another machine, and the editor makes the address a link.
    let has_browser = env::var_os("BROWSER").is_some()
        || program::has_display()
        || program::is_set("WSL_DISTRO_NAME");
    if !has_browser || env::var_os("VSCODE_IPC_HOOK_CLI").is_some() {
        return;
    }
    std::thread::spawn(move || -> std::io::Result<()> {
        let mut file = tempfile::Builder::new()
            .suffix(".html")
            .tempfile_in(folder)?;
        write!(
            file,
            r#"<meta http-equiv="refresh" content="0;url={address}">"#
        )?;
        open(file.path());
        std::thread::sleep(TIMEOUT);
        Ok(())
    });
}

/// `$BROWSER` is a list of commands to try. In each, `%s` stands for the file, which otherwise comes last.
fn open(file: &Path) {
    let Some(list) = env::var_os("BROWSER") else {
        return drop(open::that(file));
    };
    _ = env::split_paths(&list).any(|command| {
        let text = command.to_string_lossy();
        // The name of a program may have spaces in it.
        let mut words = if command.exists() {
            vec![&*text]
        } else {
            text.split_whitespace().collect()
        };
        words.extend((!text.contains("%s")).then_some("%s"));
        let words = Vec::from_iter(
            words
                .iter()
                .map(|word| word.replace("%s", &file.to_string_lossy())),
        );
        let status = Command::new(&words[0])
            .args(&words[1..])
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .status();
        status.is_ok_and(|status| status.success())
    });
}
