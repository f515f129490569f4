//! Finds every program that a student may have meant.

pub mod code;
mod paths;
mod program;

pub use program::{Candidate, Program};

use super::download::Files;
use super::scheme::Scheme;
use paths::{folder_of, is_theirs, name_of, original};
use program::Versions;
use std::cmp::Reverse;
use std::collections::BTreeSet;

/// Among more files than this, only the likeliest are tried as the main one.
const MAX_MAIN_FILES: usize = 300;
/// How many of one student's programs are run.
pub const MAX_RUNS: usize = 8;

pub fn versions(files: &Files) -> Versions<'_> {
    let mut versions = Versions::new();
    for path in likeliest_first(files) {
        let first_name = original(path).0.to_lowercase();
        versions.entry(first_name).or_default().push(path);
    }
    versions
}

/// The student's Rust files: later copies first, and then those with the usual names.
fn likeliest_first(files: &Files) -> Vec<&str> {
    let mut paths: Vec<&str> = files.code().collect();
    paths.retain(|path| is_theirs(path, files) && name_of(path) != "build.rs");
    paths.sort_by_cached_key(|path| {
        let copy = path.split('/').map(|step| original(step).1).max();
        (
            Reverse(copy),
            !["main.rs", "assignment.rs"].contains(&name_of(path)),
        )
    });
    paths
}

/// The programs that could be the one, the likeliest first, and the code that none of them uses.
pub fn find<'a>(
    files: &'a Files,
    versions: &'a Versions,
    scheme: &Scheme,
) -> (Vec<Candidate<'a>>, Vec<&'a str>) {
    let is_asked_for = |path: &str| (scheme.options.file.iter()).any(|name| is_named(path, name));
    let is_test = |path: &str| path.split('/').any(|it| it == "tests" || it == "benches");
    let mut paths = likeliest_first(files);
    keep_if_any(&mut paths, |path| !is_test(path) || is_asked_for(path));

    let new = |main, older| Candidate::new(main, older, files, versions);
    let mut mains = Vec::from_iter(paths.iter().take(MAX_MAIN_FILES).map(|main| new(main, "")));
    let modules = BTreeSet::from_iter(mains.iter().flat_map(Candidate::module_files));
    keep_if_any(&mut mains, |it| is_asked_for(it.main));
    keep_if_any(&mut mains, |it| !modules.contains(it.main));
    keep_if_any(&mut mains, |it| it.has("fn main") || !scheme.needs_main());
    keep_if_any(&mut mains, |it| {
        scheme.calls.iter().any(|call| it.has(call))
    });
    keep_if_any(&mut mains, |it| !it.is_untouched());

    // Beside a file that the teacher has named, other work is expected.
    let is_expected = |it: &Candidate| is_asked_for(it.main) && !it.is_untouched();
    paths.retain(|path| {
        // `#[path = "art.rs"]` and `include!("art.rs")` use a file too.
        let uses = |it: &Candidate| it.main == *path || it.has(&format!("{}\"", name_of(path)));
        let is_used = modules.contains(path) || mains.iter().any(|it| uses(it) || is_expected(it));
        !is_used && !code::is_named_in_course(name_of(path))
    });

    let mut candidates = Vec::new();
    for latest in mains {
        let older = latest
            .module_files()
            .filter(|it| !latest.sources().any(|own| own == *it));
        let others = Vec::from_iter(older.take(MAX_RUNS).map(|file| new(latest.main, file)));
        candidates.extend([latest].into_iter().chain(others));
    }
    let mut contents = BTreeSet::new();
    candidates.retain(|it| contents.insert(it.content()));
    (candidates, paths)
}

/// Keeps what passes a test, unless nothing does.
fn keep_if_any<T>(all: &mut Vec<T>, test: impl Fn(&T) -> bool) {
    if all.iter().any(&test) {
        all.retain(test);
    }
}

/// Whether a file has the wanted name in its own, as `old_week_1.rs` has and `week_10.rs` has not.
fn is_named(path: &str, wanted: &str) -> bool {
    let [path, wanted] = [path, wanted].map(|it| format!("/{}", it.to_lowercase()));
    let stem = name_of(&wanted).trim_end_matches(".rs");
    let mut rests = name_of(&path).split(stem).skip(1);
    folder_of(&path).ends_with(folder_of(&wanted))
        && rests.any(|it| !it.starts_with(char::is_numeric))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::teacher::scheme::MarkingOptions;

    const HUNT: &str = "fn main() { run_assignment(draw) }";
    const LONGER: &str = "fn main() { run_assignment(draw_more) }";
    const WITH_ART: &str = "mod art;\nfn main() { run_assignment(art::draw) }";

    /// The candidates' names, and then the unused files in brackets.
    fn found(texts: &[(&str, &str)], file: Option<&str>) -> String {
        let (mut files, mut options) = (Files::default(), MarkingOptions::default());
        (files.texts).extend(texts.iter().map(|&(path, text)| (path.into(), text.into())));
        options.file = file.map(String::from);
        let versions = versions(&files);
        let (candidates, unused) = find(&files, &versions, &Scheme::new(options).unwrap());
        let names = candidates.iter().map(Candidate::name);
        Vec::from_iter(names.chain(unused.iter().map(|path| format!("({path})")))).join(", ")
    }

    #[test]
    fn in_a_clone_only_the_changed_examples_count() {
        let signed = format!(
            "// by Ann\n{}",
            include_str!("../../../examples/assignment.rs")
        );
        let mut texts = vec![
            ("tt/examples/assignment.rs", HUNT),
            ("tt/src/lib.rs", "pub fn start() {}"),
            ("tt/src/canvas.rs", "pub fn create_drawing_canvas() {}"),
            ("tt/fixtures/assignment.rs", LONGER),
            ("tt/examples/clock.rs", "fn main() {}"),
        ];
        assert_eq!(found(&texts, None), "tt/examples/assignment.rs");
        assert_eq!(found(&texts, Some("Clock.rs")), "tt/examples/clock.rs");
        texts.push(("src/main.rs", LONGER));
        assert_eq!(
            found(&texts, None),
            "src/main.rs, tt/examples/assignment.rs"
        );
        texts[0].1 = &signed;
        assert_eq!(found(&texts, None), "src/main.rs");
    }

    #[test]
    fn modules_tests_build_scripts_and_exact_copies_are_no_rivals() {
        let texts = [
            ("a/build.rs", LONGER),
            ("a/tests/all.rs", LONGER),
            ("a/src/art.rs", HUNT),
            ("a/src/main.rs", WITH_ART),
            ("a/src/main - Copy.rs", WITH_ART),
        ];
        assert_eq!(found(&texts, None), "a/src/main.rs");
        assert_eq!(found(&texts[..1], None), "");
    }

    #[test]
    fn the_name_says_which_is_likeliest_and_the_length_does_not() {
        for (a, b) in [(HUNT, LONGER), (LONGER, HUNT)] {
            assert_eq!(found(&[("main.rs", a), ("b.rs", b)], None), "main.rs, b.rs");
            assert_eq!(
                found(&[("a-7.rs", a), ("a-2.rs", b)], None),
                "a-7.rs, a-2.rs"
            );
        }
    }

    #[test]
    fn another_version_of_a_module_makes_a_rival() {
        let copies = [("a.rs", WITH_ART), ("art.rs", "1"), ("art-2.rs", "2")];
        assert_eq!(found(&copies, None), "a.rs + art-2.rs, a.rs + art.rs");
        let crates = [
            ("a/src/main.rs", WITH_ART),
            ("a/src/art/mod.rs", "1"),
            ("b/src/main.rs", WITH_ART),
            ("b/src/art/mod.rs", "2"),
        ];
        assert_eq!(found(&crates, None), "a/src/main.rs, b/src/main.rs");
    }

    #[test]
    fn the_teachers_name_for_the_file_hides_no_copy() {
        let texts = [("a1.rs", HUNT), ("old_a1.rs", LONGER), ("a10.rs", WITH_ART)];
        assert_eq!(found(&texts, Some("a1.rs")), "a1.rs, old_a1.rs");
    }

    #[test]
    fn code_that_nothing_uses_is_listed() {
        let texts = [("main.rs", WITH_ART), ("art.rs", "1"), ("art_v2.rs", "2")];
        assert_eq!(found(&texts, None), "main.rs, (art_v2.rs)");
    }
}
