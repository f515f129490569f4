//! `grades.csv` and the platforms' own sheets.

use super::*;

/// Student 11 gets 2.5 of 3 and student 12 gets 1.5. Student 13 has no code, and 99 is in no sheet.
fn course() -> Course {
    let course = Course::new();
    course.hand_in("Zoë Li_11", "main.rs", FUNCTIONS);
    course.hand_in(
        "Bo Ek_12",
        "main.rs",
        changed(FUNCTIONS, "n * 2", "assert!(n < 1, \"<b>\"); 0"),
    );
    course.hand_in("Cy Orr_13", "shot.png", "");
    course.hand_in("Al \"Guest\", Jr_99", "main.rs", FUNCTIONS);
    course
}

/// The mark that each row of the filled-in copy has in a column.
fn column(course: &Course, column: usize) -> Vec<String> {
    let rows = course.table("out/gradebook.csv");
    rows[1..].iter().map(|row| row[column].clone()).collect()
}

const MARK: &str =
    "class --tests tests.rs --marks doubles_zero=0.5 --gradebook sheet.csv --unscaled";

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
    // The quiz may have been graded again since the export.
    let expected = "Student,ID,SIS User ID,SIS Login ID,Section,Functions (812)\r\n\
        \"Li, Zoë\",11,0042,zoe,Lab A,2.5\r\n\"Ek, Bo\",12,0043,bo,Lab A,1.5\r\n";
    assert_eq!(course.0.read("out/gradebook.csv"), expected);

    // Bo is excused from the quiz.
    course.mark(&format!("{MARK} --column quiz"));
    assert_eq!(column(&course, 1), ["11"]);
}

#[test]
#[ignore = "needs bubblewrap"]
fn a_grade_goes_only_where_it_belongs() {
    let course = course();
    let canvas = changed(&fixture("class/canvas.csv"), "10.00", "2.00");
    let scale = "Identifier,Full name,Status,Grade,Scale\nParticipant 11,Zoë Li,,,\"Fail\nPass\"";
    for (sheet, flags, words) in [
        (&*canvas, "--column Quiz", "no room for marks out of 2.5"),
        (&canvas, "--column ID", "`ID`"),
        (&canvas, "--column Current", "`Current`"),
        (scale, "", "scale"),
    ] {
        course.add("sheet.csv", sheet);
        course
            .run(&format!("turtle-trails mark {MARK} {flags}"))
            .assert_fails(2, words);
    }

    let other_class = changed(&fixture("class/moodle.csv"), "Zoë Li", "Zed Low");
    course.add("sheet.csv", other_class.replace(",3.00,", ",100.00,"));
    assert_says(
        &course.mark(MARK),
        &["the names disagree", "`Zed Low`", "entered as they are"],
    );
    assert_eq!(column(&course, 4), ["", "1.5", "", ""]);
    assert_eq!(course.row("11")["status"], "needs a person");
    course.mark(&changed(MARK, "--unscaled", "--scale-marks"));
    assert_eq!(column(&course, 4), ["", "60", "", ""]);
}

#[test]
#[ignore = "needs bubblewrap"]
fn a_tutors_comments_and_stray_bytes_stay() {
    let course = course();
    let sheet = |grade: &str, comment: &str| {
        let top = "\u{feff}Identifier,Full name,Status,Grade,Maximum Grade,Feedback comments";
        let rows = format!(
            "{top}\r\nParticipant 11,Zoë Li,,{grade},3.00,{comment}\r\nParticipant 14,Dí Fox,,,3.00,It"
        );
        [rows.as_bytes(), b"\x92s late\r\n"].concat()
    };
    let copy = || fs::read(course.0.path("out/gradebook.csv")).unwrap();
    course.add("sheet.csv", sheet("", "See me."));
    course.mark(MARK);
    assert_eq!(copy(), sheet("2.5", "See me.<br>2.5 of 2.5."));

    // The worksheet is downloaded again after that upload.
    course.add("sheet.csv", copy());
    course.mark("class --tests tests.rs --gradebook sheet.csv");
    assert_eq!(copy(), sheet("3", "See me.<br>3 of 3."));
}

#[test]
#[ignore = "needs bubblewrap"]
fn a_groups_mark_goes_to_its_members() {
    let course = Course::new();
    course.hand_in("Owls_12", "main.rs", FUNCTIONS);
    course.hand_in("Bats_13", "main.rs", DRAFT);
    let rows = "Participant 11,Al Ek,,Owls,,3\nParticipant 12,Bo Li,,Bats,,3\nParticipant 13,Cy Wu,,Owls,,3";
    course.add(
        "sheet.csv",
        format!("Identifier,Full name,Status,Group,Grade,Maximum Grade\n{rows}"),
    );
    course.mark("class --tests tests.rs --gradebook sheet.csv");
    assert_eq!(column(&course, 4), ["3", "2", "3"]);

    // User 14 has nothing to do with team 14.
    course.add("canvas/team_14_11_900_main.rs", FUNCTIONS);
    course.add("sheet.csv", fixture("class/canvas.csv"));
    let line = "canvas --tests tests.rs --gradebook sheet.csv --column Functions";
    assert_says(&course.mark(line), &["other members need the mark"]);
    assert_eq!(column(&course, 1), [""; 0]);
}

#[test]
#[ignore = "needs bubblewrap"]
fn names_stay_text_and_a_teachers_edits_are_kept() {
    let course = course();
    course.hand_in("=1+1_15", "main.rs", FUNCTIONS);
    course.mark("class --tests tests.rs");
    assert_eq!(course.row("15")["name"], "'=1+1");
    assert_eq!(course.row("99")["name"], "Al \"Guest\", Jr");

    let edited = changed(
        &course.0.read("out/grades.csv"),
        "0,3,no code",
        "1,3,by hand",
    );
    course.add("out/grades.csv", &edited);
    assert_says(&course.mark("class --tests tests.rs"), &["earlier/1"]);
    assert_eq!(course.0.read("out/earlier/1/grades.csv"), edited);
}
