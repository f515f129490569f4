//! The lessons, their examples and their exercises agree with each other.

use crate::support::{Folder, Outcome, ROOT};
use std::collections::BTreeSet;
use std::fs::{self, File};

/// A piece of Rust, and the week that teaches it.
const TAUGHT_IN: [(&str, usize); 32] = [
    ("+=", 2),
    ("format!", 2),
    ("println!", 2),
    ("turtle_trails::{", 2),
    ("&mut ", 3),
    ("as f64", 3),
    ("if ", 4),
    ("&&", 4),
    ("%", 4),
    ("usize", 4),
    ("[i32; ", 4),
    ("] += ", 4),
    ("enum ", 5),
    ("match ", 5),
    ("=> {", 5),
    ("for &", 5),
    ("Vec", 6),
    ("struct ", 6),
    ("#[test]", 6),
    ("return", 7),
    ("const ", 8),
    ("Some(", 8),
    ("String", 9),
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
fn the_code_in_a_lesson_is_from_its_example_or_compiles() {
    for lesson in lessons() {
        let example = unindented(&read(&lesson.programs()[0]));
        // Each short example sees the example's own types, and those before it.
        let (mut code, blocks) = (String::new(), between(&lesson.page, "```rust", "```"));
        assert!(!blocks.is_empty(), "{}", lesson.example);
        let short = Vec::from_iter(
            blocks
                .iter()
                .filter(|it| !example.contains(&unindented(it))),
        );
        for block in &short {
            code += &format!("{{ {block}");
        }
        let (folder, ends) = (Folder::new(), "}".repeat(short.len()));
        folder.write(
            "tried.rs",
            format!("{example}\nfn tried(mut turtle: Turtle) {{ {code} {ends} }}"),
        );
        let outcome = folder.compile_with("rustc --emit metadata", "tried.rs");
        assert_eq!(
            outcome.code,
            Some(0),
            "{}: {}",
            lesson.example,
            outcome.stderr
        );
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

/// What the compiler says of a program with the mistake that a diff shows.
fn message_for(program: &str, diff: &str) -> String {
    let lines = |sign| {
        String::from_iter(
            diff.lines()
                .filter_map(|it| Some(format!("{}\n", it.strip_prefix(sign)?))),
        )
    };
    let (folder, code) = (Folder::new(), read(program));
    assert!(code.contains(&lines('-')), "{program} lacks:{diff}");
    fs::create_dir(folder.path("examples")).unwrap();
    folder.write(program, code.replacen(&lines('-'), &lines('+'), 1));
    let message = folder.compile_with("rustc --emit metadata", program).stderr;
    // Cargo puts its own last line in the place of this one.
    let (message, _) = message
        .split_once("\nerror: aborting")
        .expect("it does not compile");
    message.to_owned()
}

/// With RENEW=1, it writes the messages into the pages.
#[test]
#[ignore = "needs the version of Rust that the docs were written with"]
fn each_mistake_is_shown_with_the_compilers_own_message() {
    let page = |lesson: Lesson| {
        let name = lesson.example["lesson_".len()..].replace('_', "-");
        (format!("docs/lessons/{name}.md"), lesson.example)
    };
    let errors = ("docs/errors.md".to_owned(), "mine".to_owned());
    for (file, example) in lessons().into_iter().map(page).chain([errors]) {
        let text = read(&file);
        let (start, mistakes) = text.split_once("```diff").expect(&file);
        let mut renewed = start.to_owned();
        for mistake in mistakes.split("```diff") {
            let (diff, rest) = mistake.split_once("```text\n").unwrap();
            let message = message_for(&format!("examples/{example}.rs"), diff);
            renewed += &format!(
                "```diff{diff}```text\n{message}{}",
                &rest[rest.find("```").unwrap()..]
            );
        }
        match std::env::var_os("RENEW") {
            Some(_) => fs::write(format!("{ROOT}/{file}"), renewed).unwrap(),
            None => assert_eq!(text, renewed, "{file}"),
        }
    }
}

#[test]
fn each_lesson_defines_its_words_has_hints_and_links_to_the_book() {
    let lessons = lessons();
    for (word, week) in [
        ("call", 1),
        ("compile", 1),
        ("argument", 1),
        ("range", 1),
        ("panic", 2),
        ("arm", 5),
    ] {
        assert!(
            lessons[week - 1].page.contains(&format!("*{word}*")),
            "{word}"
        );
    }
    for Lesson {
        page, exercises, ..
    } in lessons
    {
        assert!(page.contains("https://doc.rust-lang.org/book/ch"));
        assert!(
            exercises
                .iter()
                .all(|name| page.contains(&format!("<summary>A hint for {name}<")))
        );
    }
}

#[test]
fn the_page_of_calls_has_all_that_a_turtle_can_do() {
    let page = read("docs/calls.md");
    let files = "chance input looks moves pen place settings sound speed token undo";
    for file in files.split(' ') {
        let code = read(&format!("src/turtle/{file}.rs"));
        let methods = between(&code, "impl Turtle {", "\n}\n").concat();
        for name in between(&methods, "pub fn ", "(") {
            let name = name.split('<').next().unwrap();
            assert!(page.contains(&format!("`{name}(")), "{name}");
        }
    }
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
