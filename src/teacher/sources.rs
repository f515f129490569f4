//! The library's own sources, which the command carries so that it needs no checkout.

use include_dir::{Dir, DirEntry, include_dir};
use toml_edit::DocumentMut;

static SRC: Dir = include_dir!("$CARGO_MANIFEST_DIR/src");
static DOCS: Dir = include_dir!("$CARGO_MANIFEST_DIR/docs");
static EXAMPLES: Dir = include_dir!("$CARGO_MANIFEST_DIR/examples");

/// The one page of the docs that the library needs, for `--publish`.
const FONT_NOTICE: &str = "docs/font-licence.txt";

/// Every file of a package that builds the library, with its path.
pub fn files() -> Vec<(String, Vec<u8>)> {
    let mut files = files_in("src", &SRC);
    let mut add = |path: &str, text: &str| files.push((path.to_owned(), text.into()));
    add("Cargo.toml", &manifest().to_string());
    add("Cargo.lock", include_str!("../../Cargo.lock"));
    add(FONT_NOTICE, include_str!("../../docs/font-licence.txt"));
    add("LICENSE", include_str!("../../LICENSE"));
    files
}

/// The other docs, and the examples. The library builds without them, and this command does not.
pub fn course() -> Vec<(String, Vec<u8>)> {
    let mut files = [files_in("docs", &DOCS), files_in("examples", &EXAMPLES)].concat();
    files.retain(|(path, _)| path != FONT_NOTICE);
    files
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
    files.sort();
    files
}

/// Our manifest, without the programs whose files the package lacks.
pub fn manifest() -> DocumentMut {
    let ours = include_str!("../../Cargo.toml");
    let mut manifest: DocumentMut = ours.parse().expect("Cargo has read it");
    manifest.retain(|table, _| !["example", "test", "bench"].contains(&table));
    manifest
}
