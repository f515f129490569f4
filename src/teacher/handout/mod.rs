//! `turtle-trails new`: the project that a teacher hands out for the term.

mod links;
mod manifest;
mod offline;

use super::{sources, writing::cannot_write};
use crate::cli::print;
use crate::support::error::Error;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// The pages that students need, besides the lessons.
const PAGES: [&str; 8] = [
    "docs/check.md",
    "docs/from-python.md",
    "docs/games.md",
    "docs/limits.md",
    "docs/output.md",
    "docs/browser.md",
    "docs/sharing.md",
    "docs/treasure-hunt.md",
];

#[derive(clap::Args)]
pub struct NewArgs {
    /// Where to write it. The folder must be new or empty
    folder: PathBuf,

    /// Build only the window in a browser tab, for Codespaces, JupyterHub or a lab server
    #[arg(long)]
    browser: bool,

    /// Put the crates that it needs inside, so that it builds with no network
    #[arg(long)]
    offline: bool,
}

pub fn write(args: &NewArgs) -> Result<(), Error> {
    let folder = &args.folder;
    // Only now does a path like `new/..` lead anywhere. A failure is reported below.
    let _ = fs::create_dir_all(folder);
    if is_taken(folder) {
        return Err(Error::bad_input(format!(
            "{} is there already: name a new or an empty folder",
            folder.display()
        )));
    }
    let mut written = files(args)
        .iter()
        .try_for_each(|(path, content)| write_file(folder, path, content));
    if args.offline {
        written = written.and_then(|()| offline::fetch_crates(folder));
        for (path, content) in offline::SETTINGS {
            written = written.and_then(|()| write_file(folder, path, content.as_bytes()));
        }
    }
    // Half a project is of no use, and would stand in the way of the next try.
    written.inspect_err(|_| empty(folder))?;
    print(format_args!(
        "Wrote the project to {}. Its README.md says how to start.",
        folder.display()
    ))
}

fn write_file(folder: &Path, path: &str, content: &[u8]) -> Result<(), Error> {
    let file = folder.join(path);
    fs::create_dir_all(file.parent().unwrap_or(folder))
        .and_then(|()| fs::write(&file, content))
        .map_err(cannot_write(&file))
}

fn empty(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let _ = fs::remove_dir_all(entry.path()).or_else(|_| fs::remove_file(entry.path()));
    }
}

fn is_taken(folder: &Path) -> bool {
    match fs::read_dir(folder) {
        Ok(mut entries) => entries.next().is_some(),
        Err(_) => folder.symlink_metadata().is_ok(),
    }
}

/// Every file of the project, by its path there.
fn files(args: &NewArgs) -> BTreeMap<String, Vec<u8>> {
    let mut ours = BTreeMap::from_iter(sources::files().into_iter().chain(sources::course()));
    // These examples need the `turtle` crate itself, which the project leaves out.
    ours.retain(|path, code| !(path.starts_with("examples/") && text(code).contains("turtle::")));
    let place = |path: &str| place_of(path).filter(|_| ours.contains_key(path));

    let windows: &[&str] = if args.browser {
        &["browser"]
    } else {
        &["browser", "viewer"]
    };
    let mut library = manifest::of_library(&sources::manifest(), windows);
    if args.offline {
        manifest::keep_only(&mut library, windows);
    }

    let mut files = BTreeMap::new();
    for (path, content) in &ours {
        let content = match path.as_str() {
            "Cargo.toml" => library.to_string().into(),
            "Cargo.lock" => manifest::lock_file(&text(content)).into(),
            _ if path.ends_with(".md") => {
                reworded(&links::fixed(path, &text(content), place)).into()
            }
            "examples/assignment.rs" => reworded(&text(content)).into(),
            _ => content.clone(),
        };
        files.extend(place(path).map(|place| (place, content)));
    }

    let exercises = files.keys().filter_map(|path| {
        let name = path.strip_prefix("exercises/")?;
        name.strip_suffix(".rs")
    });
    let manifest = manifest::of_project(&sources::manifest(), exercises);
    let window = match args.browser {
        true => "The turtle draws in a browser tab, at the address that the program prints",
        false => {
            "With no display, a program saves its picture in this folder as a PNG file. It can also draw in a browser tab"
        }
    };
    let readme = include_str!("readme.md").replace("WINDOW", window);
    if args.browser {
        files.insert(
            ".devcontainer/devcontainer.json".to_owned(),
            include_str!("devcontainer.json").into(),
        );
    }
    for (path, content) in [
        ("Cargo.toml", manifest.as_str()),
        ("README.md", &readme),
        (".gitignore", "/target\n/*.png\n"),
    ] {
        files.insert(path.to_owned(), content.into());
    }
    files
}

/// Where a file of ours goes in the project, if students get it.
fn place_of(path: &str) -> Option<String> {
    let is_in = |folder| path.starts_with(folder);
    match path {
        "examples/assignment.rs" => Some("src/main.rs".to_owned()),
        "Cargo.lock" => Some(path.to_owned()),
        _ if is_in("docs/lessons/exercises/") => Some(path.replace("docs/lessons/", "")),
        _ if is_in("docs/lessons/") || is_in("docs/pictures/") || is_in("examples/") => {
            Some(path.to_owned())
        }
        _ if is_in("docs/") => PAGES.contains(&path).then(|| path.to_owned()),
        _ => Some(format!("turtle-trails/{path}")),
    }
}

/// In the project the assignment is the main program, and there are no fixtures to run.
fn reworded(page: &str) -> String {
    let is_for_a_clone = |line: &str| {
        line.starts_with("cargo ") && (line.contains(" fixtures/") || line.contains("--features"))
            || line.contains("leave out `--example assignment`")
    };
    let lines = page
        .split_inclusive('\n')
        .filter(|line| !is_for_a_clone(line));
    lines
        .collect::<String>()
        .replace("cargo run --example assignment", "cargo run")
        .replace("`examples/assignment.rs`", "`src/main.rs`")
}

fn text(content: &[u8]) -> String {
    String::from_utf8_lossy(content).into_owned()
}
