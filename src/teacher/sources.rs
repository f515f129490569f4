//! The library's own sources, which the command carries so that it needs no checkout.

use include_dir::{Dir, DirEntry, include_dir};
use std::fs;
use std::io;
use std::path::Path;

static SRC: Dir = include_dir!("$CARGO_MANIFEST_DIR/src");
static DOCS: Dir = include_dir!("$CARGO_MANIFEST_DIR/docs");
static EXAMPLES: Dir = include_dir!("$CARGO_MANIFEST_DIR/examples");

/// Every file of a package that builds the library, with its path.
pub fn files() -> Vec<(String, Vec<u8>)> {
    let manifest = without_examples_and_tests(include_str!("../../Cargo.toml"));
    let mut files = vec![
        ("Cargo.toml".to_owned(), manifest.into_bytes()),
        (
            "Cargo.lock".to_owned(),
            include_bytes!("../../Cargo.lock").into(),
        ),
        ("LICENSE".to_owned(), include_bytes!("../../LICENSE").into()),
    ];
    files.extend(files_in("src", &SRC));
    files.sort();
    files
}

/// The docs and the examples. The library builds without them, and this command does not.
pub fn course() -> Vec<(String, Vec<u8>)> {
    [files_in("docs", &DOCS), files_in("examples", &EXAMPLES)].concat()
}

fn files_in(name: &str, folder: &Dir) -> Vec<(String, Vec<u8>)> {
    let mut files = Vec::new();
    let mut entries: Vec<&DirEntry> = folder.entries().iter().collect();
    while let Some(entry) = entries.pop() {
        entries.extend(entry.children());
        if let Some(file) = entry.as_file() {
            let path = file.path().to_string_lossy().replace('\\', "/");
            files.push((format!("{name}/{path}"), file.contents().into()));
        }
    }
    files
}

/// Writes that package into a folder.
pub fn write_to(folder: &Path) -> io::Result<()> {
    files().iter().try_for_each(|(path, content)| {
        let file = folder.join(path);
        fs::create_dir_all(file.parent().unwrap_or(folder))?;
        fs::write(file, content)
    })
}

/// Cargo refuses a manifest that lists programs whose files are missing.
fn without_examples_and_tests(manifest: &str) -> String {
    let mut is_kept = true;
    let mut kept = String::new();
    for line in manifest.lines() {
        if line.starts_with('[') {
            is_kept = !["[[example]]", "[[test]]", "[[bench]]"].contains(&line.trim());
        }
        if is_kept {
            kept.extend([line, "\n"]);
        }
    }
    kept
}
