//! The library's own sources, which the command carries so that it needs no checkout.

use include_dir::{Dir, DirEntry, include_dir};
use std::fs;
use std::io;
use std::path::Path;
use toml_edit::DocumentMut;

static SRC: Dir = include_dir!("$CARGO_MANIFEST_DIR/src");
static DOCS: Dir = include_dir!("$CARGO_MANIFEST_DIR/docs");
static EXAMPLES: Dir = include_dir!("$CARGO_MANIFEST_DIR/examples");

/// Every file of a package that builds the library, with its path.
pub fn files() -> Vec<(String, Vec<u8>)> {
    let mut files = vec![
        ("Cargo.toml".to_owned(), manifest().to_string().into()),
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

/// Our manifest, without the programs whose files the package lacks.
pub fn manifest() -> DocumentMut {
    let ours = include_str!("../../Cargo.toml");
    let mut manifest: DocumentMut = ours.parse().expect("Cargo has read it");
    manifest.retain(|table, _| !["example", "test", "bench"].contains(&table));
    manifest
}
