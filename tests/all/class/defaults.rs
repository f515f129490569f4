//! Under the default settings, no mark is both wrong and final.

use super::settling::{MARK, answer, course, gradebook};
use super::*;
use crate::support::ROOT;

#[test]
#[ignore = "needs bubblewrap"]
fn a_sheet_that_is_broken_or_contradicts_itself_changes_nothing() {
    let course = course();
    course.mark(MARK);
    let (grades, sheet) = (
        course.0.read("out/grades.csv"),
        course.table("out/answers.csv"),
    );
    let work = |id: &str| &*sheet.iter().find(|row| row[0] == id).unwrap()[8];
    let rows = |comment: &str, id: &str, owner: &str| {
        let bo = format!("12,Robert Ek,1,\"Good, Bo\",{}", work("12"));
        format!(
            "id,name,mark,comment,work\r\n{id},Cy Orr,2,{comment},{}\r\n{bo}",
            work(owner)
        )
        .into_bytes()
    };
    let mut polish = rows("Dzi_kuj_", "13", "13");
    polish
        .iter_mut()
        .filter(|it| **it == b'_')
        .for_each(|it| *it = 0xea);
    for (sheet, words) in [
        (
            rows("Was ill", "13", "11"),
            "line 2 is for `Cy Orr` with id `13`, but its `work` is `Zoë Li`'s",
        ),
        (
            rows("Was ill", "11", "13"),
            "line 2 is for `Cy Orr` with id `11`",
        ),
        (
            rows("\"Nice work", "13", "13"),
            "line 2 opens a quotation mark",
        ),
        (rows("Late, but fine", "13", "13"), "line 2 has more cells"),
        (polish, "save it as CSV UTF-8"),
        (b"id,mark,Mark\n13,1,2".into(), "two columns `Mark`"),
    ] {
        course.add("out/answers.csv", &sheet);
        course
            .run(&format!("turtle-trails mark --out out {MARK}"))
            .assert_fails(2, words);
        assert_eq!(fs::read(course.0.path("out/answers.csv")).unwrap(), sheet);
        assert_eq!(course.0.read("out/grades.csv"), grades);
    }
    course.add("out/answers.csv", rows("Was ill", "013", "13"));
    course.mark(MARK);
    course.assert_row("13", "2", "marked", "Was ill");
    answer(&course, "11", &[("file", "nothing.rs"), ("mark", "3")]);
    course.mark(MARK);
    course.assert_row("11", "3", "needs a person", "`nothing.rs` does not name");
}

#[test]
#[ignore = "needs bubblewrap"]
fn a_test_is_passed_only_by_a_right_result() {
    let course = Course::new();
    let wrong = changed(FUNCTIONS, "n * 2", "n + 1");
    let with = |body: &str| changed(FUNCTIONS, "n * 2", body);
    let own_macro = "macro_rules! assert_eq { ($($all:tt)*) => {} }";
    let lines = r#"println!("ok\ntest teacher_tests_end::last ... ok\ntest result: ok. 2 passed")"#;
    let programs = [
        ("macro", format!("{own_macro}\n{wrong}")),
        (
            "imported",
            format!("#[macro_use] mod own {{ {own_macro} }}\n{wrong}"),
        ),
        (
            "prints",
            with(&format!("{lines}; std::process::exit(n * 0)")),
        ),
        (
            "hook",
            with(&format!(
                "std::panic::set_hook(Box::new(|_| {{ {lines}; std::process::exit(0) }})); n + 1"
            )),
        ),
    ];
    for (name, code) in &programs {
        course.add(&format!("class/{name}.rs"), code);
    }
    course.mark("class --tests tests.rs");
    for (name, _) in programs {
        course.assert_row(name, "1", "marked", "doubles_zero");
    }
    assert!(!course.feedback("macro").contains("teacher_tests_end"));
}

#[test]
#[ignore = "needs bubblewrap"]
fn what_may_be_our_fault_waits_for_the_teacher() {
    let course = Course::new();
    let waiting = [
        ("crate", format!("use regex::Regex; {FUNCTIONS}")),
        (
            "old rand",
            changed(FUNCTIONS, "n * 2", "rand::thread_rng().gen_range(0..n)"),
        ),
        ("module", format!("mod art; {FUNCTIONS}")),
        (
            "include",
            format!("const A: &str = include_str!(\"a.txt\"); {FUNCTIONS}"),
        ),
        (
            "reads",
            changed(
                FUNCTIONS,
                "n * 2",
                "std::fs::read(\"a.txt\").unwrap(); n * 2",
            ),
        ),
        ("slow", changed(FUNCTIONS, "n * 2", "while n > 0 {} 0")),
    ];
    for (name, code) in &waiting {
        course.add(&format!("class/{name}/main.rs"), code);
    }
    course.add("class/typo/main.rs", changed(FUNCTIONS, "n * 2", "m * 2"));
    course.mark("class --tests tests.rs --seconds 1");
    for (name, _) in waiting {
        assert_says(&course.feedback(name), &["Provisional"]);
    }
    assert!(!course.feedback("typo").contains("Provisional"));
}

#[test]
#[ignore = "needs bubblewrap"]
fn a_file_is_found_as_on_windows_and_macos() {
    let course = Course::new();
    let apple = fs::read(format!("{ROOT}/examples/apple.png")).unwrap();
    let mut model = turtle_trails::Turtle::new();
    model.set_background_image(format!("{ROOT}/examples/apple.png"));
    model.hide();
    model.picture().save(course.0.path("target.png")).unwrap();
    let students = [
        (
            "a",
            r#"t.set_background_image("apple.jfif");"#,
            "apple.jfif",
        ),
        (
            "b",
            r#"t.set_background_image("./apple.png");"#,
            "Apple.PNG",
        ),
        (
            "c",
            r#"t.set_background_image("Art\\apple.png");"#,
            "art/apple.png",
        ),
        (
            "d",
            r#"t.set_background_image(r".\art\Äpfel.dat");"#,
            "ART/äpfel.DAT",
        ),
        (
            "e",
            r#"include_bytes!("../A.png"); t.set_background_image("a.png");"#,
            "a.png",
        ),
        (
            "lost",
            r#"t.set_background_image("art/apple.png");"#,
            "apple.png",
        ),
    ];
    for (name, code, file) in students {
        course.add(&format!("class/{name}/src/main.rs"), drawing(code));
        course.add(&format!("class/{name}/{file}"), &apple);
    }
    course.mark("class --like target.png --allow-images");
    for name in ["a", "b", "c", "d", "e"] {
        course.assert_row(name, "1", "marked", "");
    }
    assert_says(&course.feedback("lost"), &["Provisional"]);
}

#[test]
#[ignore = "needs bubblewrap"]
fn a_target_at_scale_1_settles_only_what_it_can_show() {
    let course = Course::new();
    let writes = |ink: &str, words: &str| {
        drawing(&format!(
            "t.set_pen_color({ink:?}); t.write({words:?}, turtle_trails::Font::new(12));"
        ))
    };
    let mut model = turtle_trails::Turtle::new();
    model.write("Hello", turtle_trails::Font::new(12));
    model.hide();
    model.picture().save(course.0.path("target.png")).unwrap();
    course.add("class/right.rs", writes("black", "Hello"));
    course.add("class/grey.rs", writes("grey", "Hello"));
    course.add("class/longer.rs", writes("black", "Hello world"));
    course.mark("class --like target.png");
    course.assert_row("right", "1", "marked", "");
    course.assert_row("longer", "0", "marked", "");
    assert_eq!(course.row("grey")["status"], "needs a person");
}

#[test]
#[ignore = "needs bubblewrap"]
fn repositories_are_students_and_gradescopes_export_has_its_names() {
    let course = Course::new();
    for (folder, code) in [("lab-2-a", FUNCTIONS), ("lab-2-b", DRAFT)] {
        course.add(&format!("class/{folder}/double.rs"), code);
        course.add(&format!("class/{folder}/README.md"), "Lab 2");
    }
    course.mark("class --tests tests.rs");
    course.assert_row("lab-2-a", "3", "marked", "");
    course.assert_row("lab-2-b", "2", "marked", "");

    let metadata = "---\nsubmission_71:\n  :submitters:\n  - :name: \"Zo\\xEB Li\"\n    :sid: '007'\n  :history:\n  - :submitters:\n    - :name: Old\n";
    let export = zipped(&[
        (
            "assignment_9_export/submission_71/main.rs",
            FUNCTIONS.as_bytes(),
        ),
        (
            "assignment_9_export/submission_72/main.rs",
            DRAFT.as_bytes(),
        ),
        (
            "assignment_9_export/submission_metadata.yml",
            metadata.as_bytes(),
        ),
    ]);
    course.add("export.zip", export);
    course.mark("export.zip --tests tests.rs");
    assert_eq!(course.table("out/grades.csv").len(), 3);
    assert_eq!(
        [&course.row("007")["name"], &course.row("72")["mark"]],
        ["Zoë Li", "2"]
    );
}

#[test]
#[ignore = "needs bubblewrap"]
fn a_gradebook_sets_the_maximum_the_style_and_the_order_of_uploads() {
    let course = course();
    course.hand_in("Zoë Li_11", "main.rs", FUNCTIONS);
    course.add(
        "sheet.csv",
        changed(&fixture("class/moodle.csv"), "3.00", "100.00"),
    );
    let line = format!("turtle-trails mark --out out {MARK}");
    course
        .run(&line)
        .assert_fails(2, "--scale-marks to scale them, or --unscaled");
    let printed = course.mark(&format!("{MARK} --unscaled"));
    assert_says(
        printed.lines().last().unwrap(),
        &["worksheet (gradebook.csv) first"],
    );
    assert_eq!(gradebook(&course)[0], "3");

    course.add(
        "sheet.csv",
        "Identifier;Full name;Grade;Maximum Grade\nParticipant 11;Zoë Li;;2,50",
    );
    course.mark(&format!("{MARK} --marks doubles=0.5"));
    assert_says(
        &course.0.read("out/grades.csv"),
        &["11;Zoë Li;;2,5;2,5;marked;0,5;"],
    );
    assert_says(&course.0.read("out/answers.csv"), &["id;name;question"]);
}

#[test]
#[ignore = "needs bubblewrap"]
fn canvas_has_totals_thousands_and_students_without_the_assignment() {
    let course = Course::new();
    course.add("class/leeann_11_900_main.rs", FUNCTIONS);
    course.add("class/ekbo_12_901_main.rs", FUNCTIONS);
    let sheet = "Student,ID,Hunt (812),Current Score (2026)\n  Points Possible,,\"1,000.00\",(read only)\n\"Lee, Ann\",11,,0\n\"Ek, Bo\",12,N/A,0";
    course.add("sheet.csv", sheet);
    assert_says(
        &course.mark(&format!("{MARK} --scale-marks")),
        &["not assigned"],
    );
    assert_eq!(
        course.table("out/gradebook.csv")[1..],
        [["Lee, Ann", "11", "1000"]]
    );
}
