//! Has cargo build the running program again, for the web.

use crate::support::{error::Error, files, notes::note, program};
use serde_json::Value;
use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const TARGET: &str = "wasm32-wasip1";
/// A profile of our own, so that the student's manifest needs none. Their code keeps the overflow
/// checks that it has under `cargo run`.
const PROFILE: [&str; 5] = [
    "profile.web.inherits='release'",
    "profile.web.strip=true",
    "profile.web.overflow-checks=true",
    "profile.web.package.'*'.overflow-checks=false",
    "profile.web.package.'*'.codegen-units=1",
];
/// The stack is as large as the main thread's on Linux.
const FLAGS: [&str; 3] = [
    "-Ctarget-feature=+simd128",
    "-Clink-arg=--export=turtle_trails_turn",
    "-Clink-arg=-zstack-size=8388608",
];

pub(super) struct Build {
    pub module: Vec<u8>,
    /// The program's own source files, without this library's.
    pub sources: Vec<PathBuf>,
}

pub(super) fn for_the_web() -> Result<Build, Error> {
    let no_crate = "--publish needs the program's source: start it with `cargo run`";
    let folder = files::crate_folders().find(|it| it.join("Cargo.toml").exists());
    let folder = folder.ok_or(Error::failure(no_crate))?;
    if !has_target(&folder) {
        return Err(Error::failure(format!(
            "Rust's part for the web is missing. Run this once, and try again:\n\n    rustup target add {TARGET}"
        )));
    }
    note("building the program for the web. The first time, this takes a few minutes");
    let built = cargo(&folder).stderr(Stdio::inherit()).output();
    let built = built.map_err(|error| {
        Error::failure(format!("cannot start cargo: {}", files::reason(&error)))
    })?;
    let mut messages = serde_json::Deserializer::from_slice(&built.stdout).into_iter::<Value>();
    let file =
        messages.find_map(|message| Some(PathBuf::from(message.ok()?["executable"].as_str()?)));
    let file = file.ok_or(Error::failure(
        "the program cannot be built for the web: cargo says why above",
    ))?;

    let library = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut sources = files::read(file.with_extension("d"), |rule| Ok(dependencies(rule)))?;
    sources.retain(|source| !source.starts_with(&library));
    Ok(Build {
        module: files::read_bytes(&file)?,
        sources,
    })
}

fn has_target(folder: &Path) -> bool {
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args(["--print", "target-libdir", "--target", TARGET]);
    let printed = rustc.current_dir(folder).output();
    printed.is_ok_and(|it| Path::new(String::from_utf8_lossy(&it.stdout).trim()).exists())
}

fn cargo(folder: &Path) -> Command {
    let own_file = env::current_exe().unwrap_or_default();
    let is_example = own_file.parent().is_some_and(|it| it.ends_with("examples"));
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(folder);
    cargo.args(["build", "--profile", "web", "--target", TARGET]);
    cargo.args(PROFILE.iter().flat_map(|line| ["--config", line]));
    cargo.arg("--message-format=json-render-diagnostics");
    cargo.arg(if is_example { "--example" } else { "--bin" });
    cargo.arg(program::name());

    // Each panic's message names a file, and these folders may have the user's name in them.
    let private = [
        (env::home_dir(), "~"),
        (env::var_os("CARGO_HOME").map(PathBuf::from), "cargo"),
        (env::var_os("RUSTUP_HOME").map(PathBuf::from), "rustup"),
        (Some(env!("CARGO_MANIFEST_DIR").into()), "turtle-trails"),
    ];
    let mut flags = FLAGS.map(String::from).to_vec();
    for (folder, name) in private {
        flags.extend(folder.map(|it| format!("--remap-path-prefix={}={name}", it.display())));
    }
    cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
    cargo
}

/// The files after the colon of a rule for `make`, in which a space has a backslash before it.
fn dependencies(rule: &str) -> Vec<PathBuf> {
    let files = rule.split_once(": ").unwrap_or_default().1;
    let files = files.trim().replace("\\ ", "\0");
    files
        .split(' ')
        .map(|it| it.replace('\0', " ").into())
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rule_names_files_with_spaces_and_drives() {
        let files = dependencies("C:\\My\\ game\\a.wasm: C:\\My\\ game\\main.rs /b.rs\n");
        assert_eq!(files, ["C:\\My game\\main.rs", "/b.rs"].map(PathBuf::from));
    }
}
