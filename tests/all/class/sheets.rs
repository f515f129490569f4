//! `grades.csv` and the platforms' own sheets.

use super::*;

/// Student 11 gets 2.5 of 3 and student 12 gets 1.5. Student 13 has no code, and 99 is in no sheet.
fn course() -> Course {
    let course = Course::new();
    let file = |who: &str, name: &str| format!("class/{who}_assignsubmission_file/{name}");
    course.add(&file("Zoë Li_11", "main.rs"), FUNCTIONS);
    course.add(
        &file("=1+1_12", "main.rs"),
        changed(FUNCTIONS, "n * 2", "assert!(n < 1, \"<b>\"); 0"),
    );
    course.add(&file("Cy Orr_13", "shot.png"), "");
    course.add(&file("Al \"Guest\", Jr_99", "main.rs"), FUNCTIONS);
    course
}

const MARK: &str = "class --tests tests.rs --marks doubles_zero=0.5 --gradebook sheet.csv";

#[test]
#[ignore = "needs bubblewrap"]
fn moodles_worksheet_keeps_all_else_in_any_language() {
    let course = course();
    course.add("sheet.csv", fixture("class/moodle.csv"));
    let printed = course.mark(MARK);
    for words in [
        "Not found in the gradebook: Al \"Guest\", Jr (99).",
        "Left for you to fill in: Cy Orr (13).",
        "(12) had 1.00",
        "no submission: 14.",
        "out of 3.00, and these marks are out of 2.5",
    ] {
        assert!(printed.contains(words), "{printed}");
    }
    let (mut expected, filled) = (course.table("sheet.csv"), course.table("out/gradebook.csv"));
    let comment = &filled[2][9];
    assert!(
        comment.starts_with("1.5 of 2.5. doubles:") && !comment.contains("<b>"),
        "{comment}"
    );
    (expected[1][4], expected[1][9]) = ("2.5".into(), "2.5 of 2.5.".into());
    (expected[2][4], expected[2][9]) = ("1.5".into(), comment.clone());
    assert_eq!(filled, expected);

    let german = "ID;Vollständiger Name;ID-Nummer;Status;Bewertung;Bestwertung;Bewertung kann geändert werden;\
        Zuletzt geändert (Abgabe);Zuletzt geändert (Bewertung);Feedback als Kommentar\r\n\
        Teilnehmer/in11;Zoë Li;12;Abgegeben;;3,00;Ja;Montag, 2. März 2026, 09:15;-;\r\n";
    course.add("sheet.csv", german);
    course.mark(MARK);
    let expected = changed(
        german,
        ";;3,00;Ja;Montag, 2. März 2026, 09:15;-;",
        ";2,5;3,00;Ja;Montag, 2. März 2026, 09:15;-;2.5 of 2.5.",
    );
    assert_eq!(course.0.read("out/gradebook.csv"), expected);
}

#[test]
#[ignore = "needs bubblewrap"]
fn canvas_needs_to_be_told_the_column() {
    let course = course();
    course.add("sheet.csv", fixture("class/canvas.csv"));
    let unsure = course.run(&format!("turtle-trails mark {MARK}"));
    unsure.assert_fails(2, "--column and one of `Quiz 1 (801)`, `Functions (812)`");

    course.mark(&format!("{MARK} --column functions"));
    let mut expected = course.table("sheet.csv");
    (expected[3][6], expected[4][6]) = ("2.5".into(), "1.5".into());
    assert_eq!(course.table("out/gradebook.csv"), expected);
}

#[test]
#[ignore = "needs bubblewrap"]
fn names_stay_text_and_a_teachers_edits_are_kept() {
    let course = course();
    course.mark("class --tests tests.rs");
    assert_eq!(course.row("12")["name"], "'=1+1");
    assert_eq!(course.row("99")["name"], "Al \"Guest\", Jr");

    let edited = changed(
        &course.0.read("out/grades.csv"),
        "0,3,no code",
        "1,3,by hand",
    );
    course.add("out/grades.csv", &edited);
    assert!(
        course
            .mark("class --tests tests.rs")
            .contains("grades-edited-1.csv")
    );
    assert_eq!(course.0.read("out/grades-edited-1.csv"), edited);
    assert!(
        !course
            .mark("class --tests tests.rs --marks doubles=2")
            .contains("edited")
    );
}
