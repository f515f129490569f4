//! Finds the program among a student's files.

use crate::support::text::quoted;
use crate::teacher::download::Files;
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io;
use std::path::Path;

/// The files that belong to one program, by their paths within its crate.
#[derive(Serialize)]
pub struct Program {
    pub main: String,
    /// The crate's name, if it has a `src/lib.rs` too.
    pub library: Option<String>,
    pub texts: BTreeMap<String, String>,
    /// Why another file may be the one that was meant.
    #[serde(skip)]
    pub doubt: Option<String>,
}

impl Program {
    /// `wanted` is the name that the teacher expects, and `call` is one that the program must make.
    pub fn find(files: &Files, wanted: Option<&str>, call: &str) -> Option<Self> {
        let texts = &files.texts;
        let modules = modules(texts);
        let is_wanted = |path: &str| wanted.is_some_and(|wanted| is_named(path, wanted));
        let may_be_theirs = |path: &str| match path_in_clone(path, texts) {
            Some(path) => path.starts_with("examples/"),
            None => name_of(path) != "build.rs",
        };
        let mut paths: Vec<&str> = texts.keys().map(String::as_str).collect();
        paths.retain(|path| path.ends_with(".rs") && may_be_theirs(path));

        let signs: [&dyn Fn(&str) -> bool; 6] = [
            &is_wanted,
            &|path| {
                !path
                    .split('/')
                    .any(|step| ["tests", "benches"].contains(&step))
            },
            &|path| !is_module(path, &modules),
            &|path| texts[path].contains("fn main"),
            &|path| texts[path].contains(call),
            &|path| path_in_clone(path, texts).is_none(),
        ];
        for sign in signs {
            if paths.iter().any(|path| sign(path)) {
                paths.retain(|path| sign(path));
            }
        }

        // Of several, the latest upload or else the longest is likeliest to be the finished work.
        let main = *paths
            .iter()
            .max_by_key(|&&path| (upload(path).1, texts[path].len()))?;
        paths.retain(|&path| texts[path].trim() != texts[main].trim());
        let doubt = paths.first().map(|other| {
            let more = match paths.len() - 1 {
                0 => String::new(),
                count => format!(" or {count} more"),
            };
            let (main, other) = (quoted(main), quoted(other));
            format!("several files could be the program: {main} is taken, not {other}{more}")
        });
        Some(Self {
            doubt,
            ..Self::around(main, texts)
        })
    }

    /// A program of one file.
    pub fn of(code: &str) -> Self {
        Self::around("main.rs", &[("main.rs".to_owned(), code.to_owned())].into())
    }

    fn around(main: &str, all: &BTreeMap<String, String>) -> Self {
        let folder = folder_of(main);
        let top = ["src/bin/", "src/", "examples/"]
            .iter()
            .filter_map(|inner| folder.strip_suffix(inner))
            .find(|top| top.is_empty() || top.ends_with('/'))
            .unwrap_or(folder);
        let mut texts = BTreeMap::new();
        for (path, text) in all {
            let is_ours =
                path_in_clone(path, all).is_some_and(|path| !path.starts_with("examples/"));
            if let Some(path) = path.strip_prefix(top).filter(|_| !is_ours) {
                texts.insert(path.to_owned(), text.clone());
            }
        }
        let modules = modules(all);
        // `mod tokens;` must find the latest `tokens-1.rs`.
        let mut uploads: Vec<String> = texts.keys().cloned().collect();
        uploads.sort_by_key(|path| upload(path).1);
        for path in uploads
            .iter()
            .filter(|path| is_module(path, &modules) && upload(path).1 > 0)
        {
            texts.insert(format!("{}.rs", upload(path).0), texts[path].clone());
        }
        let main = main[top.len()..].to_owned();
        let has_library =
            main != "src/lib.rs" && texts.contains_key("src/lib.rs") && !modules.contains("lib");
        Self {
            library: texts
                .get("Cargo.toml")
                .filter(|_| has_library)
                .and_then(|manifest| crate_name(manifest)),
            main,
            texts,
            doubt: None,
        }
    }

    pub fn write_to(&self, folder: &Path) -> io::Result<()> {
        self.texts.iter().try_for_each(|(path, text)| {
            fs::create_dir_all(folder.join(folder_of(path)))?;
            fs::write(folder.join(path), text)
        })
    }
}

fn name_of(path: &str) -> &str {
    &path[folder_of(path).len()..]
}

/// The start of a path, up to and with its last slash.
fn folder_of(path: &str) -> &str {
    &path[..path.rfind('/').map_or(0, |slash| slash + 1)]
}

/// Canvas names a second upload of `hunt.rs` as `hunt-1.rs`. This gives `hunt` and 1.
fn upload(path: &str) -> (&str, u32) {
    let stem = path.trim_end_matches(".rs");
    stem.rsplit_once('-')
        .and_then(|(first, number)| Some((first, number.parse().ok()?)))
        .unwrap_or((stem, 0))
}

fn is_named(path: &str, wanted: &str) -> bool {
    let end = format!("/{}", wanted.trim_end_matches(".rs")).to_lowercase();
    [path.trim_end_matches(".rs"), upload(path).0]
        .iter()
        .any(|stem| format!("/{stem}").to_lowercase().ends_with(&end))
}

/// The names in all lines such as `mod tokens;`, but for those of this library.
fn modules(texts: &BTreeMap<String, String>) -> BTreeSet<&str> {
    let is_theirs =
        |path| path_in_clone(path, texts).is_none_or(|path| path.starts_with("examples/"));
    let code = texts
        .iter()
        .filter(|(path, _)| path.ends_with(".rs") && is_theirs(path));
    code.flat_map(|(_, text)| text.split("mod ").skip(1))
        .filter_map(|rest| Some(rest.lines().next()?.split_once(';')?.0.trim()))
        .collect()
}

fn is_module(path: &str, modules: &BTreeSet<&str>) -> bool {
    let (name, _) = upload(name_of(path));
    ["mod", "lib"].contains(&name) || modules.contains(name)
}

/// The rest of a path that leads into a copy of this library.
fn path_in_clone<'a>(path: &'a str, texts: &BTreeMap<String, String>) -> Option<&'a str> {
    let mut starts = [0]
        .into_iter()
        .chain(path.match_indices('/').map(|(at, _)| at + 1));
    let is_clone = |top: &str| {
        let has = |file, words| {
            texts
                .get(&format!("{top}{file}"))
                .is_some_and(|text| text.contains(words))
        };
        has("src/lib.rs", "pub fn start(") && has("src/canvas.rs", "pub fn create_drawing_canvas(")
    };
    starts
        .find(|&start| is_clone(&path[..start]))
        .map(|start| &path[start..])
}

/// All that is taken from a student's `Cargo.toml`.
fn crate_name(manifest: &str) -> Option<String> {
    let line = manifest
        .lines()
        .find(|line| line.trim_start().starts_with("name"))?;
    let name = line.split(['"', '\'']).nth(1)?.replace('-', "_");
    let is_plain = name
        .chars()
        .all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
    is_plain.then_some(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    const HUNT: &str = "fn main() { run_assignment(draw) }";
    const LONGER: &str = "fn main() { run_assignment(draw) } // more";
    const CLONE: [(&str, &str); 5] = [
        ("tt/src/lib.rs", "pub fn start() {}"),
        ("tt/src/canvas.rs", "pub fn create_drawing_canvas() {}"),
        ("tt/fixtures/released/assignment.rs", LONGER),
        ("tt/examples/lesson_1.rs", "fn main() {}"),
        ("tt/examples/assignment.rs", HUNT),
    ];

    fn find(texts: &[(&str, &str)], wanted: Option<&str>) -> Option<Program> {
        let mut files = Files::default();
        files
            .texts
            .extend(texts.iter().map(|&(path, text)| (path.into(), text.into())));
        Program::find(&files, wanted, "run_assignment")
    }

    #[track_caller]
    fn surely(texts: &[(&str, &str)], wanted: Option<&str>) -> String {
        let program = find(texts, wanted).unwrap();
        assert_eq!(program.doubt, None);
        program.main
    }

    #[test]
    fn in_a_clone_only_the_examples_count() {
        assert_eq!(surely(&CLONE, None), "examples/assignment.rs");
        assert_eq!(surely(&CLONE, Some("Lesson_1.rs")), "examples/lesson_1.rs");
        assert_eq!(find(&CLONE, None).unwrap().texts.len(), 2);
        let beside = [&CLONE[..], &[("hunt/src/main.rs", LONGER)]].concat();
        assert_eq!(surely(&beside, None), "src/main.rs");
    }

    #[test]
    fn modules_tests_build_scripts_and_copies_are_no_rivals() {
        let main = "mod tokens; fn main() {}";
        let texts = [
            ("a/build.rs", LONGER),
            ("a/tests/all.rs", LONGER),
            ("a/src/tokens.rs", "// fn main"),
            ("a/src/main.rs", main),
            ("a/src/main - Copy.rs", main),
        ];
        assert!(surely(&texts, None).starts_with("src/main"));
        assert!(find(&texts[..1], None).is_none());
    }

    #[test]
    fn of_two_programs_the_later_or_longer_is_taken_with_a_doubt() {
        for (texts, main) in [
            ([("new.rs", LONGER), ("old.rs", HUNT)], "new.rs"),
            ([("hunt-10.rs", HUNT), ("hunt-9.rs", LONGER)], "hunt-10.rs"),
        ] {
            let program = find(&texts, None).unwrap();
            let doubt = program.doubt.unwrap();
            assert_eq!(program.main, main);
            assert!(
                texts.iter().all(|(name, _)| doubt.contains(name)),
                "{doubt}"
            );
        }
    }

    #[test]
    fn a_module_that_canvas_renamed_is_found() {
        let texts = [
            ("main-2.rs", "mod art; fn main() {}"),
            ("art.rs", "0"),
            ("art-2.rs", "2"),
        ];
        assert_eq!(find(&texts, None).unwrap().texts["art.rs"], "2");
    }
}
