//! Doubts, the teacher's answers, and the pages that go back to the students.

use super::*;

pub const MARK: &str = "class --tests tests.rs --gradebook sheet.csv";

/// Zoë has two programs, Bo's name is not the worksheet's, and Cy has no code.
pub fn course() -> Course {
    let course = Course::new();
    course.hand_in("Zoë Li_11", "main.rs", DRAFT);
    course.hand_in("Zoë Li_11", "final.rs", FUNCTIONS);
    course.hand_in("Robert Ek_12", "main.rs", FUNCTIONS);
    course.hand_in("Cy Orr_13", "shot.png", "");
    course.add("sheet.csv", fixture("class/moodle.csv"));
    course
}

/// Fills in cells of a student's first row, and saves the sheet as a German spreadsheet would.
pub fn answer(course: &Course, id: &str, cells: &[(&str, &str)]) {
    let text = course.0.read("out/answers.csv").replace('\u{feff}', "");
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).delimiter(text.as_bytes()[2]);
    let rows = reader.from_reader(text.as_bytes()).into_deserialize();
    let mut rows: Vec<Vec<String>> = rows.map(Result::unwrap).collect();
    let row = rows.iter().position(|row| row[0] == id).unwrap();
    for (heading, text) in cells {
        let column = rows[0].iter().position(|own| own == heading).unwrap();
        rows[row][column] = text.to_string();
    }
    let mut sheet = csv::WriterBuilder::new()
        .delimiter(b';')
        .from_path(course.0.path("out/answers.csv"))
        .unwrap();
    rows.iter().for_each(|row| sheet.write_record(row).unwrap());
}

pub fn gradebook(course: &Course) -> Vec<String> {
    let rows = course.table("out/gradebook.csv");
    rows[1..4].iter().map(|row| row[4].clone()).collect()
}

#[test]
#[ignore = "needs bubblewrap"]
fn answers_reach_the_grades_the_gradebook_and_the_pages() {
    let course = course();
    assert_says(&course.mark(MARK), &["To settle 3 provisional marks"]);
    assert_eq!(gradebook(&course), ["", "1.00", ""]);
    assert!(course.unzipped("out/feedback.zip").is_empty());
    assert_says(&course.feedback("11"), &["Provisional"]);
    assert_says(
        &course.0.read("out/questions.html"),
        &[
            "Which program counts?",
            "Earns <b>2</b>",
            "Earns <b>3</b>",
            "n * 3",
            "Whose mark is it?",
            "shot.png",
            "Next",
            &course
                .0
                .path("out/answers.csv")
                .display()
                .to_string()
                .replace('/', "&#x2f;"),
        ],
    );

    answer(
        &course,
        "11",
        &[("file", "final"), ("comment", "Hand in <one> file; thanks")],
    );
    answer(&course, "12", &[("gradebook_ids", "12")]);
    answer(&course, "13", &[("mark", "0,5")]);
    for _ in 0..2 {
        assert!(!course.mark(MARK).contains("To settle"));
        course.assert_row("11", "3", "marked", "Hand in <one> file; thanks");
        course.assert_row("13", "0.5", "marked", "");
        assert_eq!(gradebook(&course), ["3", "3", "0.5"]);
    }
    assert_says(
        &course.table("out/gradebook.csv")[1][9],
        &["Hand in &lt;one&gt; file"],
    );
    assert_says(
        &course.feedback("11"),
        &["<b>3</b> of 3", "Hand in &lt;one&gt; file", "final.rs"],
    );
    let pages = course.unzipped("out/feedback.zip");
    assert_eq!(pages.len(), 3);
    assert_eq!(
        pages["Zoë Li_11_assignsubmission_file/feedback.html"],
        course.feedback("11").as_bytes()
    );

    course.hand_in("Cy Orr_13", "main.rs", DRAFT);
    course.mark(MARK);
    course.assert_row(
        "13",
        "2",
        "needs a person",
        "has changed since you answered",
    );
    assert_eq!(gradebook(&course), ["3", "3", ""]);
    assert_says(&course.0.read("out/answers.csv"), &["0,5"]);
    answer(&course, "13", &[("mark", "1.5")]);
    course.mark(MARK);
    assert_eq!(gradebook(&course), ["3", "3", "1.5"]);
}

#[test]
#[ignore = "needs bubblewrap"]
fn an_answer_that_cannot_be_used_is_asked_again() {
    let course = course();
    course.mark(MARK);
    answer(&course, "11", &[("file", ".rs")]);
    answer(&course, "12", &[("gradebook_ids", "77")]);
    answer(&course, "13", &[("mark", "4")]);
    course.mark(MARK);
    course.assert_row("11", "2", "needs a person", "does not name just one");
    course.assert_row("12", "3", "needs a person", "no id `77`");
    course.assert_row("13", "0", "no code", "not a number from 0 to 3");
    assert_eq!(gradebook(&course), ["", "1.00", ""]);
}

#[test]
#[ignore = "needs bubblewrap"]
fn a_part_by_hand_is_awaited_and_then_counts() {
    let course = Course::new();
    course.add("class/ann.rs", FUNCTIONS);
    course.mark("class --tests tests.rs --by-hand quality=4");
    course.assert_row("ann", "3", "needs a person", "quality has no mark yet");
    answer(&course, "ann", &[("quality of 4", "2.5")]);
    course.mark("class --tests tests.rs");
    course.assert_row("ann", "5.5", "marked", "");
    assert_eq!(course.row("ann")["out_of"], "7");
    assert_says(&course.feedback("ann"), &["quality", "2.5 of 4"]);
}

#[test]
#[ignore = "needs bubblewrap"]
fn canvas_gets_feedback_that_can_be_read_under_the_students_own_name() {
    let course = Course::new();
    course.add("class/leeann_LATE_11_900_main.rs", DRAFT);
    course.add(
        "class/ekbo_12_901_work.zip",
        zipped(&[("main.rs", FUNCTIONS.as_bytes())]),
    );
    course.mark("class --tests tests.rs");
    let files = course.unzipped("out/feedback.zip");
    assert!(
        files
            .keys()
            .eq(["ekbo_12_901_feedback.zip", "leeann_11_900_feedback.html"])
    );
    let as_code = String::from_utf8_lossy(&files["leeann_11_900_feedback.html"]);
    assert_says(
        as_code.split("-->").next().unwrap(),
        &["rename it", "2 of 3"],
    );
    course.add("inner.zip", &files["ekbo_12_901_feedback.zip"]);
    assert_eq!(
        course.unzipped("inner.zip")["feedback.html"],
        course.feedback("12").as_bytes()
    );
}

#[test]
#[ignore = "needs bubblewrap"]
fn every_status_has_its_page() {
    let course = Course::new();
    let asks = "let mut line = String::new(); std::io::stdin().read_line(&mut line).unwrap(); t.forward(line.parse::<i32>().unwrap());";
    let stops = "turtle_trails::Turtle::new(); std::process::exit(0);";
    let cases = [
        ("marked", "main.rs", drawing(SQUARE), "<b>1</b> of 1"),
        (
            "needs a person",
            "main.rs",
            drawing(SQUARE),
            "several programs could be the one",
        ),
        ("no code", "shot.png", String::new(), "shot.png"),
        ("unreadable", "work.zip", "PK".to_owned(), "damaged"),
        (
            "does not compile",
            "main.rs",
            drawing("let _: Vec<u8> = 1;"),
            "Vec&lt;u8&gt;",
        ),
        (
            "crashed",
            "main.rs",
            drawing(asks),
            "asks for input from the keyboard",
        ),
        (
            "over a limit",
            "main.rs",
            drawing("loop {}"),
            "ran out of time",
        ),
        (
            "no drawing",
            "main.rs",
            format!("fn main() {{ {stops} }}"),
            "without finishing a drawing",
        ),
    ];
    for (status, name, content, _) in &cases {
        course.add(&format!("class/{status}/{name}"), content);
    }
    course.add("class/needs a person/old.rs", drawing("t.circle(9);"));
    course.mark("class --like target.png --seconds 1");
    let gallery = course.0.read("out/index.html");
    for (status, _, _, words) in cases {
        assert_eq!(course.row(status)["status"], status);
        assert_says(&course.feedback(status), &[words]);
        assert_says(&gallery, &[&format!(">{status} (1)</option>")]);
        let is_final = ["marked", "does not compile"].contains(&status);
        assert_eq!(
            course.feedback(status).contains("Provisional"),
            !is_final,
            "{status}"
        );
    }
}
