//! The lessons, their examples and their exercises agree with each other.

use crate::support::{Folder, Outcome, ROOT};
use std::collections::BTreeSet;
use std::fs::{self, File};

/// A piece of Rust, and the week that teaches it.
const TAUGHT_IN: [(&str, usize); 27] = [
    ("+=", 2),
    ("format!", 2),
    ("&mut ", 3),
    ("as f64", 3),
    ("if ", 4),
    ("&&", 4),
    ("%", 4),
    ("enum ", 5),
    ("match ", 5),
    ("Vec", 6),
    ("struct ", 6),
    ("#[test]", 6),
    ("return", 7),
    ("String", 7),
    ("const ", 8),
    ("Some(", 8),
    ("usize", 8),
    ("println!", 8),
    ("while ", 9),
    ("..=", 9),
    ("break", 9),
    ("loop {", 9),
    ("Result", 9),
    ("read_to_string", 9),
    ("while let", 11),
    ("if let", 11),
    ("impl ", 12),
];
/// Closures begin with the first two.
const NEVER_TAUGHT: [&str; 5] = ["(|", "= |", "dyn ", "Fn", "?;"];

struct Lesson {
    week: usize,
    page: String,
    example: String,
    exercises: Vec<String>,
}

fn read(path: &str) -> String {
    fs::read_to_string(format!("{ROOT}/{path}")).unwrap_or_else(|error| panic!("{path}: {error}"))
}

/// Each part of the text that stands between `start` and `end`.
fn between<'a>(text: &'a str, start: &str, end: &str) -> Vec<&'a str> {
    let rests = text.split(start).skip(1);
    rests.filter_map(|rest| rest.split(end).next()).collect()
}

/// The lessons, in the order of the table of weeks.
fn lessons() -> Vec<Lesson> {
    let contents = read("docs/lessons/README.md");
    let names = between(&contents, "](", ".md)").into_iter();
    let lesson = |(name, week): (&str, usize)| {
        assert!(name.starts_with(&format!("{week}-")), "{name}");
        let page = read(&format!("docs/lessons/{name}.md"));
        let exercises = between(&page, "| `exercises/", ".rs`").into_iter();
        Lesson {
            week,
            example: format!("lesson_{}", name.replace('-', "_")),
            exercises: exercises.map(String::from).collect(),
            page,
        }
    };
    let names = names.filter(|name| !name.starts_with("../"));
    let lessons: Vec<Lesson> = names.zip(1..).map(lesson).collect();
    assert_eq!(lessons.len(), 12);
    lessons
}

fn exercises() -> Vec<String> {
    let lessons = lessons().into_iter();
    lessons.flat_map(|lesson| lesson.exercises).collect()
}

impl Lesson {
    /// The paths of the example, the exercises and their answers.
    fn programs(&self) -> Vec<String> {
        let mut paths = vec![format!("examples/{}.rs", self.example)];
        for name in &self.exercises {
            paths.push(format!("docs/lessons/exercises/{name}.rs"));
            paths.push(format!("fixtures/answers/{name}.rs"));
        }
        paths
    }
}

fn without_comments(code: &str) -> String {
    let lines = code.lines().filter_map(|line| line.split("//").next());
    lines.collect::<Vec<_>>().join("\n")
}

fn unindented(code: &str) -> String {
    code.lines().map(str::trim).collect::<Vec<_>>().join("\n")
}

/// The `name` of each `.name(` in the code.
fn methods(code: &str) -> impl Iterator<Item = &str> {
    let is_name = |name: &&str| name.chars().all(|c| c.is_ascii_lowercase() || c == '_');
    let calls = code.split('.').skip(1).filter_map(|s| s.split_once('('));
    calls.map(|(name, _)| name).filter(is_name)
}

#[test]
fn the_code_in_a_lesson_is_from_its_example() {
    for lesson in lessons() {
        let example = unindented(&read(&lesson.programs()[0]));
        let blocks = between(&lesson.page, "```rust", "```");
        assert!(!blocks.is_empty(), "{}", lesson.example);
        for block in blocks {
            let is_there = example.contains(&unindented(block));
            assert!(is_there, "{} lacks:{block}", lesson.example);
        }
    }
}

#[test]
fn nothing_is_used_before_it_is_taught() {
    let mut read_so_far = String::new();
    for lesson in lessons() {
        read_so_far += &lesson.page;
        for path in lesson.programs() {
            let code = without_comments(&read(&path));
            for (words, week) in TAUGHT_IN {
                assert!(
                    week != lesson.week || lesson.page.contains(words),
                    "{words}"
                );
                assert!(
                    week <= lesson.week || !code.contains(words),
                    "{path}: {words}"
                );
            }
            for words in NEVER_TAUGHT {
                assert!(!code.contains(words), "{path}: {words}");
            }
            for method in methods(&code) {
                let is_known = read_so_far.contains(&format!("{method}("))
                    || read_so_far.contains(&format!("`{method}`"))
                    || code.contains(&format!("fn {method}("));
                assert!(is_known, "{path}: {method}");
            }
        }
    }
}

#[test]
fn every_exercise_is_in_a_lesson_and_has_a_target_and_an_answer() {
    let files_in = |folder: &str| -> BTreeSet<String> {
        let entries = fs::read_dir(format!("{ROOT}/{folder}")).unwrap();
        let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
        names.collect()
    };
    let ending_in = |end: &str| -> BTreeSet<String> {
        exercises().into_iter().map(|name| name + end).collect()
    };
    assert_eq!(files_in("fixtures/answers"), ending_in(".rs"));
    assert_eq!(
        files_in("docs/lessons/exercises"),
        &ending_in(".rs") | &ending_in(".png")
    );
}

#[test]
fn each_example_draws_the_picture_in_its_lesson() {
    for lesson in lessons() {
        let (name, folder) = (&lesson.example, Folder::new());
        if lesson.page.contains(&format!("{name}.gif")) {
            continue;
        }
        let picture = format!("{ROOT}/docs/pictures/{name}.png");
        folder.write("shown.png", fs::read(picture).unwrap());
        let outcome = folder.run(&format!("{name} --seed 3 --frames 400 --like shown.png"));
        assert_eq!(outcome.stderr, "", "{name}");
        outcome.success();
    }
}

#[test]
fn the_game_finds_its_apple_without_cargo_too() {
    let folder = Folder::new();
    let mut command = folder.command("lesson_12_game --save a.png");
    command.env_remove("CARGO_MANIFEST_DIR");
    Outcome::from(command.output().unwrap()).success();
}

#[test]
fn the_firework_reads_its_colours_from_a_file() {
    let folder = Folder::new();
    folder.write("colours.txt", "red,\r\n lime\r\n");
    folder
        .run("lesson_9_chance colours.txt --seed 3 --save a.png")
        .success();
    let pixels = folder.image("a.png").pixels;
    assert!(pixels.contains(&[255, 0, 0]) && pixels.contains(&[0, 255, 0]));
    let outcome = folder.run("lesson_9_chance lost.txt");
    assert!(outcome.code == Some(1) && outcome.stdout.contains("cannot be read"));
}

#[test]
fn the_borrow_that_lesson_10_warns_of_fails_in_its_words_and_its_fixes_compile() {
    let (folder, page) = (Folder::new(), read("docs/lessons/10-turtles.md"));
    let compile = |lines: &[&str]| {
        assert!(lines.iter().all(|line| page.contains(line)), "{lines:?}");
        let start = "let mut runner = turtle_trails::Turtle::new(); let mut runners = vec![runner.clone()];";
        folder.write(
            "mistake.rs",
            format!("fn main() {{ {start} {} }}", lines.concat()),
        );
        folder.compile("mistake.rs")
    };
    let words = between(&page, "does not compile: \"", "\"")[0];
    compile(&["runners[0].set_x(runners[0].x() + 5.0)"]).assert_fails(1, words);
    compile(&[
        "let x = runners[0].x();",
        "runners[0].set_x(x + 5.0);",
        "runner.set_x(runner.x() + 5.0)",
    ])
    .success();
}

/// The 14 comes from a search in Python with the same order of squares and shapes.
#[test]
fn the_search_is_seen_to_take_pieces_back() {
    let folder = Folder::new();
    let printed = folder.run("lesson_8_backtracking --save search.gif");
    assert_eq!(printed.success(), "Solved.\n");

    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let film = options.read_info(File::open(folder.path("search.gif")).unwrap());
    let has_black_piece = |frame: &gif::Frame| {
        let is_black = |pixel: &&[u8]| pixel[..3].iter().all(|&c| c < 30) && pixel[3] == 255;
        frame.buffer.chunks(4).filter(is_black).count() > 5000
    };
    let frames = film.unwrap().into_iter().map(Result::unwrap);
    assert_eq!(frames.filter(has_black_piece).count(), 14);
}

/// Compiles each exercise in this folder under Clippy's eye, and gives its `--like` this exit code.
fn check_exercises(sources: &str, code: i32, verdict: &str) {
    for name in exercises() {
        let (source, folder) = (format!("{sources}/{name}.rs"), Folder::new());
        let target = format!("{ROOT}/docs/lessons/exercises/{name}.png");
        folder.write("target.png", fs::read(target).unwrap());
        let path = format!("{ROOT}/{source}");
        folder
            .compile_with("clippy-driver -D warnings", &path)
            .success();
        let outcome = folder.run(&format!("./{name} --like target.png"));
        assert!(
            outcome.code == Some(code) && outcome.stdout.contains(verdict),
            "{source}: {outcome:?}"
        );

        if read(&source).contains("#[test]") {
            folder
                .compile_with("clippy-driver -D warnings --test", &path)
                .success();
            let tests = folder.run(&format!("./{name}"));
            assert_eq!(tests.code == Some(0), code == 0, "{source}: {tests:?}");
        }
    }
}

#[test]
#[ignore = "needs clippy"]
fn every_answer_passes() {
    check_exercises("fixtures/answers", 0, "looks like");
}

#[test]
#[ignore = "needs clippy"]
fn every_untouched_exercise_fails() {
    check_exercises("docs/lessons/exercises", 1, "does not look like");
}
