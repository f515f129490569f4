//! The three kinds of marking.

use super::*;
use crate::support::ROOT;

#[test]
#[ignore = "needs bubblewrap"]
fn the_hunt_gets_part_marks() {
    let course = Course::new();
    let starter = fs::read_to_string(format!("{ROOT}/examples/assignment.rs")).unwrap();
    let with_crash = |code| {
        changed(
            &hunt(3),
            "let mut counts",
            &format!("{code} let mut counts"),
        )
    };
    course.add("class/right.rs", hunt(1));
    course.add("class/swapped.rs", with_north_and_south_swapped(&hunt(2)));
    course.add("class/starter.rs", starter);
    course.add("class/panics.rs", with_crash("steps[99];"));
    course.add("class/loops.rs", with_crash("loop {}"));
    course.add("class/model.rs", on_the_model());
    // A module of the student's own is not the library's, whatever its name.
    course.add(
        "class/modules/src/main.rs",
        "mod follow_path; fn main() { follow_path::main(); }",
    );
    course.add(
        "class/modules/src/follow_path.rs",
        changed(&hunt(4), "fn main", "pub fn main"),
    );
    course.mark("class --seconds 3");

    let headings = "id,name,late,mark,out_of,status,tokens,legend,placing,part-b,reason,feedback";
    assert!(
        course
            .0
            .read("out/grades.csv")
            .starts_with(&format!("\u{feff}{headings}\r\n"))
    );
    let parts = |id| {
        ["out_of", "tokens", "legend", "placing", "part-b"].map(|part| course.row(id)[part].clone())
    };
    assert_eq!(parts("right"), ["21", "5", "4", "7", "5"]);
    course.assert_row("right", "21", "marked", "");
    course.assert_row("modules", "21", "marked", "");
    course.assert_row("starter", "0", "marked", "");
    course.assert_row("panics", "1", "crashed", "index out of bounds"); // the title was set
    course.assert_row("loops", "0", "over a limit", "ran out of time");
    assert!(course.row("model")["reason"].contains("library's"));

    let [_, tokens, legend, placing, part_b] = parts("swapped");
    assert_eq!([tokens, legend, part_b], ["5", "4", "5"]);
    assert!(placing.parse::<f64>().unwrap() < 7.0);
    let pictures = |id| course.feedback(id).matches("data:image/png").count();
    assert!(pictures("right") == 1 && pictures("swapped") > 1);

    course.mark("class/right.rs --skip part-b --marks placing=10.5");
    assert_eq!(
        course.table("out/grades.csv")[1][3..9],
        ["19.5", "19.5", "marked", "5", "4", "10.5"]
    );
    assert!(!course.row("right").contains_key("part-b"));
}

#[test]
#[ignore = "needs bubblewrap"]
fn any_drawing_is_marked_by_its_look() {
    let course = Course::new();
    let backwards = "t.left(90); for _ in 0..4 { t.forward(60); t.forward(40); t.right(90); }";
    let with_flags = "use clap::Parser;
        #[derive(Parser)] #[command(version, about)]
        struct Args { #[arg(long)] side: i32, #[command(flatten)] output: turtle_trails::cli::Output }
        fn main() {
            let args = Args::parse();
            let gen = rand::random_range(4..5); // a keyword since the edition of 2024
            let mut t = turtle_trails::Turtle::open(&args.output);
            for _ in 0..gen { t.forward(args.side); t.left(90); }
        }";
    course.add("class/backwards.rs", drawing(backwards));
    course.add("class/larger.rs", drawing(&changed(SQUARE, "100", "110")));
    course.add(
        "class/dotted.rs",
        drawing(&format!("{SQUARE}\nt.dot(30, \"red\");")),
    );
    course.add(
        "class/game.rs",
        drawing(&format!("{SQUARE} loop {{ t.next_frame(); }}")),
    );
    course.add(
        "class/two/week_1.rs",
        drawing("t.circle(50); /* the longer of the two */ t.circle(60);"),
    );
    course.add("class/two/week_2.rs", drawing(SQUARE));
    course.add("flags.rs", with_flags);

    course.mark("class --like target.png --marks picture=10 --file week_2.rs");
    for id in ["backwards", "game", "two"] {
        course.assert_row(id, "10", "marked", "");
    }
    course.assert_row("larger", "0", "marked", "missing");
    course.assert_row("dotted", "0", "marked", "dotted.rs:3");
    assert_eq!(
        course.feedback("dotted").matches("data:image/png").count(),
        2
    );

    // The larger square shares two sides with the target: 200 of all 640 steps of line.
    course.mark("class --like target.png --marks picture=10 --file week_2.rs --part-marks");
    course.assert_row("backwards", "10", "marked", "");
    let larger: f64 = course.row("larger")["mark"].parse().unwrap();
    assert!((larger - 10.0 * 200.0 / 640.0).abs() < 0.5, "{larger}");

    course.mark("flags.rs --like target.png -- --side 100");
    course.assert_row("flags", "1", "marked", "");
}

#[test]
#[ignore = "needs bubblewrap"]
fn each_unit_test_earns_its_own_mark() {
    let course = Course::new();
    let with_double = |body| changed(FUNCTIONS, "n * 2", body);
    let own_tests =
        "\n#[cfg(test)] mod tests { #[test] fn doubles() {} #[test] fn mine() { panic!() } }";
    let cases = [
        (
            "right",
            format!("{FUNCTIONS}{own_tests}"),
            ["1", "1", "1"],
            "",
        ),
        (
            "wrong",
            with_double("n * n") + own_tests,
            ["0", "1", "1"],
            "assertion",
        ),
        (
            "loops",
            with_double("while n > 0 {} 0"),
            ["0", "1", "1"],
            "ran out of time",
        ),
        (
            "exits",
            with_double("std::process::exit(0)"),
            ["0", "0", "1"],
            "ended early",
        ),
        (
            "unfinished",
            changed(FUNCTIONS, "fn square", "fn squre"),
            ["1", "1", "0"],
            "does not compile",
        ),
    ];
    for (id, code, ..) in &cases {
        course.add(&format!("class/{id}.rs"), code);
    }
    course.add("class/broken.rs", with_double("\"2\""));
    course.mark("class --tests tests.rs --seconds 1");
    for (id, _, marks, reason) in cases {
        let row = course.row(id);
        let tests = [
            "doubles",
            "doubles_zero",
            "drawing::square_ends_at_its_start",
        ];
        assert_eq!(tests.map(|test| &row[test]), marks, "{row:#?}");
        assert!(
            row["out_of"] == "3" && row["reason"].contains(reason),
            "{row:#?}"
        );
    }
    course.assert_row("broken", "0", "does not compile", "mismatched types");
    assert!(course.feedback("wrong").contains("441"));

    course.mark("class/wrong.rs --tests tests.rs --skip doubles");
    assert_eq!(course.table("out/grades.csv")[1][3..5], ["2", "2"]);
}

#[test]
#[ignore = "needs bubblewrap"]
fn a_submission_keeps_its_images_and_a_pasted_target_is_in_doubt() {
    let course = Course::new();
    let target = fs::read(course.0.path("target.png")).unwrap();
    let pastes = |file| drawing(&format!("t.set_background_image({file:?}); t.hide();"));
    course.add("class/in_crate/src/main.rs", pastes("art/all.png"));
    course.add("class/in_crate/art/all.png", &target);
    course.add("class/uploaded_twice/main.rs", pastes("all.png"));
    course.add("class/uploaded_twice/all-1.png", &target);
    course.add("class/forgot/main.rs", pastes("all.png"));
    course.add("class/drew/main.rs", drawing(SQUARE));
    course.add("class/drew/screenshot.png", &target);
    for (flag, status, reason) in [
        ("", "needs a person", "uses an image file"),
        ("--allow-images", "marked", ""),
    ] {
        course.mark(&format!("class --like target.png {flag}"));
        course.assert_row("in_crate", "1", status, reason);
        course.assert_row("uploaded_twice", "1", status, reason);
        course.assert_row("forgot", "0", "crashed", "there is no image all.png");
        course.assert_row("drew", "1", "marked", "");
    }
}
