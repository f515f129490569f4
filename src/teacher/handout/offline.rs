//! `new --offline`: puts the crates that the project needs inside it.

use crate::support::error::Error;
use std::path::Path;
use std::process::{Command, Stdio};

/// The files that make Cargo use those crates, and keep git from changing their line ends.
pub const SETTINGS: [(&str, &str); 2] = [
    (
        ".cargo/config.toml",
        "[source.crates-io]\nreplace-with = \"inside\"\n\n[source.inside]\ndirectory = \"vendor\"\n",
    ),
    (".gitattributes", "/vendor/** -text\n"),
];

/// Call it before the `SETTINGS` are written.
pub fn fetch_crates(project: &Path) -> Result<(), Error> {
    let mut cargo = Command::new("cargo");
    cargo.args(["vendor", "--quiet", "--respect-source-config"]);
    match cargo.current_dir(project).stdout(Stdio::null()).status() {
        Ok(status) if status.success() => Ok(()),
        _ => Err(Error::failure(
            "cargo cannot fetch the crates: --offline needs Rust and a network while it writes the project",
        )),
    }
}
