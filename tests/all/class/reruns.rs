//! Later runs into a folder of marks.

use super::*;
use crate::support::ROOT;

/// A course with the download, the worksheet and the marks of a release, these in `out`.
fn released(version: &str) -> Course {
    let course = Course::new();
    let mut copy = course.command("cp -rT");
    copy.args([&format!("{ROOT}/fixtures/released/{version}/class"), "."]);
    assert!(copy.status().unwrap().success());
    fs::rename(course.0.path("marks"), course.0.path("out")).unwrap();
    course
}

#[test]
#[ignore = "needs bubblewrap"]
fn a_folder_of_0_2_0_opens_whole() {
    let course = released("0.2.0");
    let grades = course.table("out/grades.csv");
    let printed = course.mark("download.zip --gradebook worksheet.csv");
    assert_says(&printed, &["earlier/1"]);
    assert_eq!(course.table("out/earlier/1/grades.csv"), grades);
    assert_eq!(course.table("out/grades.csv")[..3], grades[..3]);
    // Her program is from before `begin_token`.
    assert_eq!(course.row("11")["status"], "needs a person");
    assert_says(&course.feedback("11"), &["turtle.begin_token(token);"]);
}

#[test]
#[ignore = "needs bubblewrap"]
fn a_folder_of_0_3_0_keeps_its_answers_and_comments() {
    let course = released("0.3.0");
    let old = course.table("out/answers.csv");
    let printed = course.mark("download.zip --tests tests.rs --gradebook worksheet.csv");
    assert!(!printed.contains("To settle"), "{printed}");
    course.assert_row("11", "7", "marked", "Hand in one file, Zoë");
    course.assert_row("12", "5.5", "marked", "");
    course.assert_row("13", "0.5", "marked", "Late, but \"seen\"");
    let new = course.table("out/answers.csv");
    for (old, new) in old.iter().zip(&new) {
        assert_eq!(old[..], new[..old.len()]);
    }
}

#[test]
#[ignore = "needs bubblewrap"]
fn nothing_is_lost_and_nothing_stale_is_left() {
    let course = Course::new();
    course.hand_in("Zoë Li_11", "main.rs", FUNCTIONS);
    course.hand_in("Bo Ek_12", "main.rs", DRAFT);
    course.add("sheet.csv", fixture("class/moodle.csv"));
    let line = "class --tests tests.rs --gradebook sheet.csv";
    course.mark(line);
    let first = [
        "grades.csv",
        "gradebook.csv",
        "index.html",
        "feedback/Bo-Ek-12.html",
    ];
    let first = first.map(|name| (name, course.0.read(&format!("out/{name}"))));
    assert!(!course.mark(line).contains("earlier"));

    let edited = course.feedback("11") + "<p>Well done!";
    course.add("out/feedback/Zoë-Li-11.html", &edited);
    // This is another assignment, which Bo has not handed in.
    course.add(
        "next/Zoë Li_11_assignsubmission_file/main.rs",
        drawing(SQUARE),
    );
    assert_says(&course.mark("next --like target.png"), &["earlier/1"]);
    assert_eq!(
        course.0.read("out/earlier/1/feedback/Zoë-Li-11.html"),
        edited
    );
    for (name, content) in first {
        assert_eq!(course.0.read(&format!("out/earlier/1/{name}")), content);
    }
    for stale in ["out/gradebook.csv", "out/feedback/Bo-Ek-12.html"] {
        assert!(!course.0.path(stale).exists(), "{stale}");
    }
    assert_eq!(course.unzipped("out/feedback.zip").len(), 1);
}

#[test]
#[ignore = "needs bubblewrap"]
fn a_forgotten_flag_changes_no_mark() {
    let course = Course::new();
    course.add("download/ann.rs", FUNCTIONS);
    course.add(
        "tests.rs",
        "use super::*; #[test] fn doubles() { assert_eq!(double(2), 4); }",
    );
    course.mark("download --tests tests.rs");
    course.add("out/answers.csv", "id,comment\nann,Good\n");
    course
        .run("turtle-trails mark download --out out")
        .assert_fails(2, "was marked with --tests");
    assert_eq!(course.row("ann")["mark"], "1");
}
