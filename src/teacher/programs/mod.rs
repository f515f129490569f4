//! Finds every program that a student may have meant.

pub mod code;
mod paths;
mod program;

pub use program::{Candidate, Program};

use super::download::Files;
use paths::{folder_of, is_theirs, is_version_of, name_of, stem_of, upload_number};
use std::cmp::Reverse;
use std::collections::BTreeSet;

/// Among more files than this, only the likeliest are tried as the main one.
const MAX_MAIN_FILES: usize = 300;

/// What the teacher is looking for.
pub struct Sought<'a> {
    /// The name of the main file.
    pub file: Option<&'a str>,
    pub needs_main: bool,
    /// The code must have one of these, or it can earn nothing.
    pub calls: &'a [String],
}

pub struct Found<'a> {
    /// All differ, and the likeliest comes first.
    pub candidates: Vec<Candidate<'a>>,
    /// Code that no program uses, such as a module under another name.
    pub spare_modules: Vec<&'a str>,
    /// Programs that do not seem to be the one that is wanted.
    pub spare_programs: Vec<&'a str>,
}

pub fn find<'a>(files: &'a Files, wanted: &Sought) -> Found<'a> {
    let mut paths: Vec<&str> = files.code().collect();
    paths.retain(|path| is_theirs(path, files) && name_of(path) != "build.rs");
    keep_if_any(&mut paths, |path| {
        !is_a_test(path) || is_named(path, wanted.file)
    });
    let is_usual =
        |path| is_named(path, wanted.file) || ["main", "assignment"].contains(&stem_of(path));
    paths.sort_by_key(|path| (Reverse(upload_number(path)), !is_usual(path)));

    let declared = paths
        .iter()
        .flat_map(|path| code::modules(&files.texts[*path]))
        .collect();
    let mains = paths.iter().take(MAX_MAIN_FILES);
    let mut candidates: Vec<Candidate> = mains
        .flat_map(|main| Candidate::all(main, files, &declared))
        .collect();
    let modules: BTreeSet<&str> = candidates
        .iter()
        .flat_map(|one| one.sources().skip(1))
        .collect();
    let has_main = |path: &str| code::has(&files.texts[path], "fn main");

    let is_asked_for = |one: &Candidate| {
        is_named(one.main, wanted.file)
            || is_named_like(one.main, wanted.file) && !one.is_untouched()
    };
    let has_named_file = candidates.iter().any(is_asked_for);
    keep_if_any(&mut candidates, is_asked_for);
    keep_if_any(&mut candidates, |one| !modules.contains(one.main));
    keep_if_any(&mut candidates, |one| {
        has_main(one.main) || !wanted.needs_main
    });
    keep_if_any(&mut candidates, |one| {
        wanted.calls.iter().any(|call| one.has(call))
    });
    keep_if_any(&mut candidates, |one| !one.is_untouched());
    candidates.sort_by_key(|one| one.is_replaced().then_some(Reverse(one.main)));

    let is_used =
        |path: &str| modules.contains(path) || candidates.iter().any(|one| one.main == path);
    // `#[path = "art.rs"]` and `include!("art.rs")` use a file too.
    let is_quoted = |path: &str| {
        candidates
            .iter()
            .any(|one| one.has(&format!("{}\"", name_of(path))))
    };
    paths.retain(|path| {
        !is_used(path) && !code::is_named_in_course(name_of(path)) && !is_quoted(path)
    });
    let (mut spare_programs, mut spare_modules): (Vec<_>, Vec<_>) =
        paths.iter().partition(|path| has_main(path));
    // The teacher has named the file, so other work is expected beside it.
    if has_named_file && !candidates[0].is_untouched() {
        spare_programs.clear();
        spare_modules
            .retain(|_| candidates[0].lacks_a_module || candidates[0].sources().count() > 1);
    }
    let mut contents = BTreeSet::new();
    candidates.retain(|one| contents.insert(one.content()));
    Found {
        candidates,
        spare_modules,
        spare_programs,
    }
}

/// Keeps what passes a test, unless nothing does.
fn keep_if_any<T>(all: &mut Vec<T>, test: impl Fn(&T) -> bool) {
    if all.iter().any(&test) {
        all.retain(test);
    }
}

fn is_a_test(path: &str) -> bool {
    path.split('/')
        .any(|step| ["tests", "benches"].contains(&step))
}

fn is_named(path: &str, wanted: Option<&str>) -> bool {
    is_named_like(path, wanted)
        && wanted.is_some_and(|name| stem_of(name).eq_ignore_ascii_case(stem_of(path)))
}

/// Whether a path ends in the wanted one, or in a version of it.
fn is_named_like(path: &str, wanted: Option<&str>) -> bool {
    wanted.is_some_and(|wanted| {
        let [own, folder] =
            [path, wanted].map(|path| format!("/{}", folder_of(path)).to_lowercase());
        own.ends_with(&folder) && is_version_of(path, stem_of(wanted))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const HUNT: &str = "fn main() { run_assignment(draw) }";
    const LONGER: &str = "fn main() { run_assignment(draw_more) }";
    const WITH_ART: &str = "mod art;\nfn main() { run_assignment(art::draw) }";
    const STARTER: &str = include_str!("../../../examples/assignment.rs");
    const CLONE: [(&str, &str); 5] = [
        ("tt/src/lib.rs", "pub fn start() {}"),
        ("tt/src/canvas.rs", "pub fn create_drawing_canvas() {}"),
        ("tt/fixtures/released/assignment.rs", LONGER),
        ("tt/examples/lesson_1_square.rs", "fn main() {}"),
        ("tt/examples/assignment.rs", HUNT),
    ];

    fn with_found<T>(texts: &[(&str, &str)], file: Option<&str>, read: impl Fn(Found) -> T) -> T {
        let mut files = Files::default();
        files
            .texts
            .extend(texts.iter().map(|&(path, text)| (path.into(), text.into())));
        let calls = &["run_assignment".to_owned()];
        read(find(
            &files,
            &Sought {
                file,
                needs_main: true,
                calls,
            },
        ))
    }

    /// The candidates' names, and then the spare files in brackets.
    fn found(texts: &[(&str, &str)], file: Option<&str>) -> Vec<String> {
        with_found(texts, file, |found| {
            let spare = found.spare_modules.iter().chain(&found.spare_programs);
            let names = found.candidates.iter().map(Candidate::name);
            names.chain(spare.map(|path| format!("({path})"))).collect()
        })
    }

    #[test]
    fn in_a_clone_only_the_examples_count() {
        assert_eq!(found(&CLONE, None), ["tt/examples/assignment.rs"]);
        assert_eq!(
            found(&CLONE, Some("Lesson_1_Square.rs")),
            ["tt/examples/lesson_1_square.rs"]
        );
        assert_eq!(
            with_found(&CLONE, None, |found| found.candidates[0]
                .program()
                .texts
                .len()),
            2
        );

        let mut beside = [&CLONE[..], &[("hunt/src/main.rs", LONGER)]].concat();
        assert_eq!(
            found(&beside, None),
            ["hunt/src/main.rs", "tt/examples/assignment.rs"]
        );
        let signed = format!("// by Ann\n{STARTER}");
        beside[4].1 = &signed;
        assert_eq!(found(&beside, None), ["hunt/src/main.rs"]);
    }

    #[test]
    fn modules_tests_build_scripts_and_exact_copies_are_no_rivals() {
        let texts = [
            ("a/build.rs", LONGER),
            ("a/tests/all.rs", LONGER),
            ("a/src/art.rs", "fn main() { run_assignment(draw) }"),
            ("a/src/main.rs", WITH_ART),
            ("a/src/main - Copy.rs", WITH_ART),
        ];
        assert_eq!(found(&texts, None), ["a/src/main.rs"]);
        assert!(found(&texts[..1], None).is_empty());
    }

    #[test]
    fn length_decides_nothing() {
        for (main, draft) in [(HUNT, LONGER), (LONGER, HUNT)] {
            assert_eq!(
                found(&[("main.rs", main), ("draft.rs", draft)], None),
                ["main.rs", "draft.rs"]
            );
            assert_eq!(
                found(&[("a-7.rs", main), ("a-2.rs", draft)], None),
                ["a-7.rs", "a-2.rs"]
            );
        }
    }

    #[test]
    fn each_version_of_a_module_makes_a_candidate() {
        let texts = [
            ("main-2.rs", WITH_ART),
            ("art.rs", "mod inner;"),
            ("art-2.rs", "second"),
            ("art/inner.rs", "old"),
            ("art/inner_v2.rs", "new"),
        ];
        let names = [
            "art-2.rs",
            "art.rs + art/inner.rs",
            "art.rs + art/inner_v2.rs",
        ];
        assert_eq!(
            found(&texts, None),
            names.map(|name| format!("main-2.rs + {name}"))
        );
        let programs = with_found(&texts, None, |found| {
            [0, 2].map(|nth| found.candidates[nth].program())
        });
        assert_eq!(programs[0].texts["art.rs"], "second");
        assert_eq!(programs[1].texts["art/inner.rs"], "new");
    }

    #[test]
    fn crates_that_differ_only_in_a_module_are_two() {
        let texts = [
            ("a/src/main.rs", WITH_ART),
            ("a/src/art/mod.rs", "1"),
            ("b/src/main.rs", WITH_ART),
            ("b/src/art/mod.rs", "2"),
        ];
        assert_eq!(found(&texts, None), ["a/src/main.rs", "b/src/main.rs"]);
    }

    #[test]
    fn a_module_with_a_longer_name_is_no_version() {
        let main = "mod token; mod token_1; fn main() { run_assignment(draw) }";
        assert_eq!(
            found(
                &[("main.rs", main), ("token.rs", "0"), ("token_1.rs", "1")],
                None
            ),
            ["main.rs"]
        );
    }

    #[test]
    fn the_teachers_name_for_the_file_hides_no_copy() {
        let texts = [
            ("hunt.rs", HUNT),
            ("hunt (1).rs", LONGER),
            ("week_1.rs", WITH_ART),
            ("art.rs", ""),
            ("notes.rs", ""),
        ];
        assert_eq!(found(&texts, Some("hunt.rs")), ["hunt (1).rs", "hunt.rs"]);
    }

    #[test]
    fn code_that_nothing_uses_is_spare() {
        let texts = [
            ("main.rs", WITH_ART),
            ("art.rs", "1"),
            ("final.rs", "2"),
            ("try.rs", "fn main() {}"),
        ];
        assert_eq!(found(&texts, None), ["main.rs", "(final.rs)", "(try.rs)"]);
        assert_eq!(found(&texts, Some("main")), ["main.rs", "(final.rs)"]);
    }
}
