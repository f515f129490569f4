//! Opens a secret address in the user's browser.

use super::program;
use std::env;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// How long a browser may take to start and read its file.
const TIMEOUT: Duration = Duration::from_secs(60);

/// Other users can read a command line. So the browser gets a file in `folder`, which only this
/// user can read, and which leads on to the address. A failure is not reported, as the caller
/// prints the address too.
pub(crate) fn open_privately(address: String, folder: PathBuf) {
    // With no display, the system might start a text browser in the terminal. In a remote
    // VS Code, the browser is on another machine, and the editor makes the address a link.
    let has_browser = env::var_os("BROWSER").is_some() || program::has_display();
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

fn open(file: &Path) {
    match env::var_os("BROWSER") {
        Some(list) => {
            _ = env::split_paths(&list).any(|it| open::with(file, it.to_string_lossy()).is_ok())
        }
        None => _ = open::that(file),
    }
}
