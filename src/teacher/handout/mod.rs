//! `turtle-trails new`: the project that a teacher hands out for the term.

mod links;
mod manifest;

use super::{cannot_write, sources};
use crate::Error;
use crate::cli::print;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// The pages that students need, besides the lessons.
const PAGES: [&str; 5] = [
    "docs/check.md",
    "docs/from-python.md",
    "docs/limits.md",
    "docs/output.md",
    "docs/treasure-hunt.md",
];

#[derive(clap::Args)]
pub struct NewArgs {
    /// Where to write it. The folder must be new or empty
    folder: PathBuf,
}

pub fn write(NewArgs { folder }: &NewArgs) -> Result<(), Error> {
    // Only now does a path like `new/..` lead anywhere. A failure is reported below.
    let _ = fs::create_dir_all(folder);
    if is_taken(folder) {
        return Err(Error::bad_input(format!(
            "{} is there already: name a new or an empty folder",
            folder.display()
        )));
    }
    for (path, content) in files() {
        let file = folder.join(path);
        fs::create_dir_all(file.parent().unwrap_or(folder))
            .and_then(|()| fs::write(&file, content))
            .map_err(cannot_write(&file))?;
    }
    print(format_args!(
        "Wrote the project to {}. Its README.md says how to start.",
        folder.display()
    ))
}

fn is_taken(folder: &Path) -> bool {
    match fs::read_dir(folder) {
        Ok(mut entries) => entries.next().is_some(),
        Err(_) => folder.symlink_metadata().is_ok(),
    }
}

/// Every file of the project, by its path there.
fn files() -> BTreeMap<String, Vec<u8>> {
    let mut ours = BTreeMap::from_iter(sources::files().into_iter().chain(sources::course()));
    // These examples need the `turtle` crate itself, which Apple Silicon cannot have.
    ours.retain(|path, code| !(path.starts_with("examples/") && text(code).contains("turtle::")));
    let place = |path: &str| place_of(path).filter(|_| ours.contains_key(path));

    let mut files = BTreeMap::new();
    for (path, content) in &ours {
        let content = match path.as_str() {
            "Cargo.toml" => manifest::of_library(&text(content)).into(),
            "Cargo.lock" => manifest::lock_file(&text(content)).into(),
            _ if path.ends_with(".md") => {
                reworded(&links::mended(path, &text(content), place)).into()
            }
            _ => content.clone(),
        };
        files.extend(place(path).map(|place| (place, content)));
    }

    let exercises = files.keys().filter_map(|path| {
        let name = path.strip_prefix("exercises/")?;
        name.strip_suffix(".rs")
    });
    let manifest = manifest::of_project(&text(&ours["Cargo.toml"]), exercises);
    for (path, content) in [
        ("Cargo.toml", manifest.as_str()),
        ("README.md", include_str!("readme.md")),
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
    let needs_fixture = |line: &str| line.starts_with("cargo ") && line.contains(" fixtures/");
    let lines = page
        .split_inclusive('\n')
        .filter(|line| !needs_fixture(line));
    lines
        .collect::<String>()
        .replace("cargo run --example assignment", "cargo run")
        .replace("`examples/assignment.rs`", "`src/main.rs`")
}

fn text(content: &[u8]) -> String {
    String::from_utf8_lossy(content).into_owned()
}
