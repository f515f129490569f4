//! The direction of imports, and the purity of the logic.

use crate::imports::Modules;
use crate::project::files_in;
use crate::support::ROOT;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// From the top down. A folder imports only from itself and from the rows below its own.
const LAYERS: [&[&str]; 10] = [
    &["teacher"],
    &["cli"],
    &["marking"],
    &["follow_path"],
    &["canvas"],
    &["exercises"],
    &["window"],
    &["turtle", "output"],
    &["picture"],
    &["support"],
];

/// The code of each file in a folder of `src`, or in one file, without comments and unit tests.
fn code_in(name: &str) -> Vec<(PathBuf, String)> {
    let folder = Path::new(ROOT).join("src").join(name);
    let files = files_in(
        &if folder.is_dir() {
            folder.clone()
        } else {
            folder.with_extension("rs")
        },
        "rs",
    );
    assert!(
        !files.is_empty() && files[0].exists(),
        "src/{name} is missing"
    );
    let code = |file: PathBuf| {
        let text = fs::read_to_string(&file).unwrap();
        let lines = text
            .split("#[cfg(test)]\nmod tests {")
            .next()
            .unwrap()
            .lines();
        let lines: Vec<&str> = lines
            .filter(|line| !line.trim().starts_with("//"))
            .collect();
        (file, lines.join("\n"))
    };
    files
        .into_iter()
        .filter(|file| !file.ends_with("tests.rs"))
        .map(code)
        .collect()
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
        .filter(|word| !word.is_empty())
}

/// The names that stand right after `crate::`, alone or in braces.
fn imports(code: &str) -> Vec<&str> {
    let mut names = Vec::new();
    for rest in code.split("crate::").skip(1) {
        let Some(list) = rest.strip_prefix('{') else {
            names.extend(words(rest).next());
            continue;
        };
        let mut depth = 0;
        for item in list.split(';').next().unwrap().split(',') {
            names.extend(words(item).next().filter(|_| depth == 0));
            depth += item.matches('{').count() as i32 - item.matches('}').count() as i32;
        }
    }
    names
}

#[test]
fn imports_go_only_downwards() {
    let modules = Modules::read();
    for (row, layer) in LAYERS.iter().enumerate() {
        let below = LAYERS[row + 1..].concat();
        for own in *layer {
            let used = modules.folders_used_by(own);
            assert!(!used.is_empty(), "{own}");
            for (module, folder) in used {
                let is_allowed = folder == *own || below.contains(&folder.as_str());
                assert!(is_allowed, "{module} imports from {folder}");
            }
        }
    }
}

#[test]
fn things_are_named_by_their_own_modules() {
    // Students copy these, so they name things as a student's program would.
    let model_answer = ["follow_path", "exercises/treasure_hunt/tokens"];
    assert_eq!(
        imports("use crate::{A, b::{C, D}, e::F}; crate::G::H"),
        ["A", "b", "e", "G"]
    );
    let (src, folders) = (Path::new(ROOT).join("src"), LAYERS.concat());
    for (file, code) in folders.iter().copied().flat_map(code_in) {
        if model_answer
            .iter()
            .any(|name| file.starts_with(src.join(name)))
        {
            continue;
        }
        // `turtle_crate::` only looks like an import.
        for name in imports(&code.replace("_crate::", "")) {
            assert!(
                folders.contains(&name),
                "{} has crate::{name}",
                file.display()
            );
        }
    }
}

#[test]
fn no_files_import_each_other() {
    let sample = [
        ("f/mod", "mod a; mod b; pub use b::{B, C};"),
        ("f/a", "use super::{C, c::D};"),
        ("f/b", "fn g() { crate::f::a::h() }"),
        ("f/c", ""),
        ("lib", ""),
    ];
    let cycles = |files: &[(&str, &str)]| {
        Modules::of(
            files
                .iter()
                .map(|&(name, code)| (name.to_owned(), code.to_owned())),
        )
        .cycles()
    };
    assert_eq!(cycles(&sample), ["f/b → f/a → f/b"]);
    let uses_what_it_passes_on = [
        ("f/mod", "mod a; pub use a::A; struct B(A);"),
        ("f/a", "use super::B;"),
    ];
    assert_eq!(cycles(&uses_what_it_passes_on), ["f/a → f → f/a"]);
    assert_eq!(Modules::read().cycles().join("\n"), "");
}

#[test]
fn only_the_desktop_names_a_windowing_system() {
    for (file, code) in LAYERS.concat().into_iter().flat_map(code_in) {
        let is_desktop = file.parent().unwrap().ends_with("window/desktop");
        let names_one = code.contains("winit::") || code.contains("softbuffer::");
        assert!(is_desktop || !names_one, "{}", file.display());
    }
}

#[test]
fn no_two_types_share_a_name() {
    let mut homes = BTreeMap::new();
    for (file, code) in LAYERS.concat().into_iter().flat_map(code_in) {
        for line in code.lines().filter(|line| !line.starts_with(' ')) {
            let mut rest = words(line).skip_while(|word| ["pub", "crate", "super"].contains(word));
            if let (Some("struct" | "enum" | "trait" | "type"), Some(name)) =
                (rest.next(), rest.next())
            {
                assert_eq!(homes.insert(name.to_owned(), file.clone()), None, "{name}");
            }
        }
    }
    assert!(homes.contains_key("Turtle"));
}

#[test]
fn every_folder_is_in_a_layer() {
    for entry in fs::read_dir(Path::new(ROOT).join("src")).unwrap() {
        let name = entry
            .unwrap()
            .path()
            .file_stem()
            .unwrap()
            .to_string_lossy()
            .into_owned();
        assert!(
            [&LAYERS.concat()[..], &["lib", "bin"]]
                .concat()
                .contains(&name.as_str()),
            "{name}"
        );
    }
}

#[test]
fn only_one_folder_names_the_turtle_crate() {
    for (file, code) in LAYERS.concat().into_iter().flat_map(code_in) {
        let is_crate = |(place, _)| !code[..place].ends_with([':', '_', '"']);
        let is_allowed = file.parent().unwrap().ends_with("window/turtle_crate");
        assert!(
            is_allowed || !code.match_indices("turtle::").any(is_crate),
            "{}",
            file.display()
        );
    }
}

#[test]
fn pure_modules_neither_draw_nor_do_input_or_output() {
    let drawing = [
        "Turtle",
        "Picture",
        "picture::",
        "cli::",
        "output::",
        "sketch::",
    ];
    let outside = [
        "files::",
        "notes::",
        "io::",
        "fs::",
        "env::",
        "time::",
        "print!",
        "println!",
        "rand::random",
    ];
    for module in [
        "exercises/treasure_hunt/treasure",
        "exercises/sleepwalker/walk",
        "exercises/tile_board/tiling",
        "support/count",
        "support/dice",
        "support/direction",
        "support/error",
        "support/text",
    ] {
        for (file, code) in code_in(module) {
            for word in drawing.iter().chain(&outside) {
                assert!(!code.contains(word), "{} has {word}", file.display());
            }
        }
    }
}
