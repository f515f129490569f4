//! The order of the folders in `src/`, and the purity of the exercises' logic.

use crate::project::files_in;
use crate::support::ROOT;
use std::fs;
use std::path::Path;

/// From the top down. A folder imports only from itself and from those after it.
const FOLDERS: [&str; 11] = [
    "teacher",
    "cli",
    "marking",
    "follow_path",
    "canvas",
    "exercises",
    "window",
    "turtle",
    "output",
    "picture",
    "support",
];

/// Each line of code in a folder of `src`, but for comments and unit tests, with its file.
fn lines_in(name: &str) -> Vec<(String, String)> {
    let folder = Path::new(ROOT).join("src").join(name);
    let files = if folder.is_dir() {
        files_in(&folder, "rs")
    } else {
        vec![folder.with_extension("rs")]
    };
    let mut lines = Vec::new();
    for file in files {
        let text = fs::read_to_string(&file).unwrap();
        let code = text.lines().take_while(|line| *line != "#[cfg(test)]");
        for line in code.filter(|line| !line.trim().starts_with("//")) {
            lines.push((file.display().to_string(), line.to_owned()));
        }
    }
    lines
}

#[test]
fn imports_go_only_downwards() {
    for (index, folder) in FOLDERS.iter().enumerate() {
        for (file, line) in lines_in(folder) {
            for above in &FOLDERS[..index] {
                let is_named = line.contains(&format!("crate::{above}"))
                    || line.starts_with("use crate::{") && line.contains(above);
                assert!(!is_named, "{file} imports from {above}");
            }
        }
    }
}

#[test]
fn pure_modules_neither_draw_nor_do_input_or_output() {
    let impure = "Turtle Picture picture:: output:: sketch:: files:: notes:: io:: fs:: env:: \
        time:: print! println! rand::random";
    for module in [
        "exercises/treasure_hunt/treasure",
        "exercises/sleepwalker/walk",
        "exercises/tile_board/tiling",
    ] {
        for (file, line) in lines_in(module) {
            for word in impure.split_whitespace() {
                assert!(!line.contains(word), "{file} has {word}");
            }
        }
    }
}
