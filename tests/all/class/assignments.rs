//! A class that is marked by a teacher's own assignment.

use super::*;
use crate::check::assignments::copy_canvases;

#[test]
#[ignore = "needs bubblewrap"]
fn the_teachers_file_is_used_and_stays_unseen() {
    let course = Course::new();
    course.add("all.json", course.0.run("harbour_cases 99 10").success());
    copy_canvases(&course.0);
    let answer = fixture("assignments/harbour/answer.rs");
    let before_drawing = |code: &str| {
        changed(
            &answer,
            "let mut free = 80;",
            &format!("{code} let mut free = 80;"),
        )
    };
    let knows = r#"let public = include_str!("harbour.json");
        let data = if public.contains(&format!("{data:?}")) { data } else { "" };"#;
    let peeks = format!(
        r#"let file = std::env::var("TURTLE_TRAILS_HAND_BACK_CASES").unwrap() + ".data";
        assert!(!std::fs::read_to_string(file).unwrap().contains("free"));
        assert!(std::fs::read({:?}).is_err());"#,
        course.0.path("all.json")
    );
    course.add(
        "class/right/main.rs",
        changed(&before_drawing(&peeks), "harbour.json", "nowhere.json"),
    );
    course.add("class/knows/main.rs", before_drawing(knows));
    course.add(
        "class/knows/harbour.json",
        fixture("assignments/harbour/harbour.json"),
    );
    course.add(
        "class/turned/main.rs",
        changed(&answer, "=> (180,", "=> (0,"),
    );
    course.add(
        "class/starter/main.rs",
        fixture("assignments/harbour/starter.rs"),
    );
    course.add("class/hunt/main.rs", hunt(1));
    course.mark("class --assignment all.json --marks placing=10");

    course.assert_row("right", "24", "marked", "");
    course.assert_row("starter", "0", "marked", "is not drawn yet");
    course.assert_row("hunt", "0", "no drawing", "run_assignment_file");
    let placing = |id| course.row(id)["placing"].parse::<f64>().unwrap();
    assert!(placing("knows") < 4.0 && (7.0..10.0).contains(&placing("turned")));
    // The student's own file has other cases, so the page gives the data.
    assert_says(
        &course.feedback("turned"),
        &[
            "should be turned 180",
            "Start here: ",
            "| turtle.end_fill();",
            "--data FILE",
            "west",
            "told from its stern",
        ],
    );
    assert_says(
        &course.0.read("out/index.html"),
        &[
            "a token is turned wrongly",
            "a token is not drawn",
            "Alike, group 1",
        ],
    );

    course.add(
        "all.json",
        changed(&course.0.read("all.json"), "\"board\"", "\"bord\""),
    );
    course
        .run("turtle-trails mark class --assignment all.json")
        .assert_fails(2, "unknown field `bord`");
}

#[test]
#[ignore = "needs bubblewrap"]
fn a_detailed_canvas_on_many_cases_stays_within_the_memory() {
    let course = Course::new();
    let cases = course.0.run("harbour_cases 3 300").success();
    course.add("all.json", changed(&cases, "\"water.png\"", "null"));
    let ripples = "draw_water(turtle);
        turtle.set_pen_color(\"white\");
        for n in 0..2000 {
            turtle.go_to(10 + n % 50 * 11, 10 + n / 50 * 11);
            turtle.pen_down();
            turtle.circle(2);
            turtle.pen_up();
        }
        turtle.set_pen_color(\"black\");";
    let answer = fixture("assignments/harbour/answer.rs");
    course.add(
        "class/ripples/main.rs",
        changed(&answer, "draw_water(turtle);", ripples),
    );
    course.mark("class --assignment all.json");
    course.assert_row("ripples", "21", "marked", "");
}
