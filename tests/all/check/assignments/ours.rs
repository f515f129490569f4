//! The two assignments in `fixtures/assignments`, as a teacher and a student use them.

use super::{check_json, copy_canvases, disagreement};
use crate::support::{Folder, ROOT, fixture};
use serde_json::Value;
use turtle_trails::Turtle;

#[allow(dead_code)]
#[path = "../../../../fixtures/assignments/harbour/answer.rs"]
mod harbour;
#[allow(dead_code)]
#[path = "../../../../fixtures/assignments/ice_creams/answer.rs"]
mod ice_creams;

type Draw = fn(&mut Turtle, &str);
const ANSWERS: [(&str, Draw); 2] = [("harbour", harbour::draw), ("ice_creams", ice_creams::draw)];

fn teachers_file(name: &str, seed_and_cases: &str) -> Value {
    serde_json::from_str(
        &Folder::new()
            .run(&format!("{name}_cases {seed_and_cases}"))
            .success(),
    )
    .unwrap()
}

#[test]
fn the_answers_earn_all_and_the_public_cases_alone_do_not() {
    for (name, draw) in ANSWERS {
        let public = fixture(&format!("assignments/{name}/{name}.json"));
        let public: Value = serde_json::from_str(&public).unwrap();
        assert_eq!(public, teachers_file(name, "1 4"));
        let all = teachers_file(name, "77 30");
        let report = check_json(&all, draw);
        assert!(report.is_met() && report.mark() == 21.0, "{name}: {report}");

        let is_public = move |data: &str| {
            public["cases"]
                .as_array()
                .unwrap()
                .iter()
                .any(|case| case["data"] == data)
        };
        let report = check_json(&all, move |t, data| {
            draw(t, if is_public(data) { data } else { "" })
        });
        assert!(report.mark() < 13.0, "{name}: {report}");
    }
}

#[test]
fn a_canvas_that_is_changed_in_every_case_is_seen_only_with_its_image() {
    let no_water: Draw = |t, data| harbour::draw_boats(t, data);
    let pink_dot: Draw = |t, data| {
        harbour::draw_water(t);
        t.go_to(300, 240);
        t.dot(560, "pink");
        harbour::draw_boats(t, data);
    };
    let mut file = teachers_file("harbour", "1 4");
    for draw in [no_water, pink_dot] {
        let report = check_json(&file, draw);
        assert_eq!(
            disagreement("", &report, "clean-grid", "the canvas differs"),
            ""
        );
    }
    file["canvas"] = Value::Null;
    let report = check_json(&file, pink_dot).to_string();
    assert!(
        report.contains("for a person The canvas") && !report.contains("Nothing else is drawn")
    );
}

#[test]
fn an_exit_in_draw_is_reported() {
    let folder = Folder::new();
    copy_canvases(&folder);
    folder.write("harbour.json", fixture("assignments/harbour/harbour.json"));
    let exit = "if free < 60 { std::process::exit(0) } turtle.go_to(300, 495);";
    let answer = fixture("assignments/harbour/answer.rs");
    folder.write("work.rs", answer.replace("turtle.go_to(300, 495);", exit));
    folder.compile("work.rs").success();
    let checked = folder.run("./work --check");
    assert_eq!(checked.code, Some(1));
    assert!(
        checked.stdout.contains("`process::exit`"),
        "{}",
        checked.stdout
    );
    assert!(checked.stdout.ends_with("until a person has looked\n"));
}

/// An edit to the answer, the requirements that it breaks, and words of a finding.
#[rustfmt::skip]
const EDITS: &[(&str, &str, &str, &str, &str)] = &[
    ("harbour", "\"north\" => (90", "\"north\" => (270", "squares", "is turned 270 degrees to the left, but should be turned 90"),
    ("harbour", "30 * across, 60 * row + 30 * up", "30 * length, 60 * row + 30 * width", "squares", "but is drawn"),
    ("harbour", "free -= length * width", "free -= length", "says", "should say `74 cells free`"),
    ("harbour", "(30 * length, 30", "(32 * length, 30", "token-size", "the yacht sticks out 4 px"),
    ("harbour", "turtle.set_fill_color(hull);", "turtle.set_color(hull); turtle.set_pen_size(2); turtle.pen_down();", "clean-grid", "leaves the pen down"),
    ("harbour", "turtle.end_fill();\n    for cabin", "turtle.end_fill(); turtle.left(17); turtle.set_pen_size(9);\n    for cabin", "", ""),
    ("ice_creams", "(100..).step_by(60).zip(flavours)", "(0..flavours.len()).map(|n| 100 + 60 * n as i32).zip(flavours).rev()", "squares", "but lies under it"),
    ("ice_creams", "step_by(60)", "step_by(50)", "squares", "10 px too low"),
    ("ice_creams", "drop(cones[cone].pop())", "drop(cones[cone].remove(0))", "squares counts", "but the data has"),
    ("ice_creams", ".rev()", "", "part-b-places", "the cherry"),
    ("ice_creams", "if height >= 3", "if false", "part-b-places", "should have the cherry"),
    ("ice_creams", "(60..).step_by(120).zip(&cones)", "cones.iter().enumerate().map(|(n, cone)| (60 + 120 * n as i32, cone)).rev()", "", ""),
];

#[test]
#[ignore = "compiles a dozen programs"]
fn edited_answers_get_the_right_verdicts() {
    let (folder, mut failures) = (Folder::new(), String::new());
    copy_canvases(&folder);
    for (name, _) in ANSWERS {
        folder.write(
            &format!("{name}.json"),
            teachers_file(name, "5 12").to_string(),
        );
    }
    for &(name, old, new, broken, words) in EDITS {
        let answer = fixture(&format!("assignments/{name}/answer.rs"));
        assert!(answer.contains(old), "{old}");
        folder.write("work.rs", answer.replace(old, new));
        folder.compile("work.rs").success();
        let [text, json] =
            ["", "--json"].map(|flag| folder.run(&format!("./work --check {flag}")).stdout);
        let json: Value = serde_json::from_str(&json).unwrap();
        let failed = json["requirements"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|one| one["verdict"] == "not met");
        let failed: Vec<&str> = failed.map(|one| one["name"].as_str().unwrap()).collect();
        if failed.join(" ") != broken || !text.contains(words) || json["needs_a_person"] == true {
            failures += &format!("{new} should break [{broken}] with {words:?}:\n{text}\n");
        }
    }
    assert!(failures.is_empty(), "{failures}");
}

#[test]
fn the_starters_run_and_earn_nothing() {
    for (name, _) in ANSWERS {
        let folder = Folder::new();
        let run = |flags: &str| {
            folder
                .command(&format!("{name} {flags}"))
                .env("CARGO_MANIFEST_DIR", ROOT)
                .output()
                .unwrap()
                .into()
        };
        let drawn: crate::support::Outcome = run("--case 2 --save a.png");
        assert_eq!(drawn.success().lines().count(), 1);
        run("--case 9").assert_fails(2, "there is no case 9: use 0 to 8");
        folder.write("mine.txt", "eat 1\r\n");
        assert_eq!(run("--data mine.txt --save b.png").success(), "eat 1\n");
        assert!(folder.image("a.png") == folder.image("b.png"));

        let checked = run("--check --save fault.png");
        assert!(
            checked.code == Some(1)
                && checked
                    .stdout
                    .lines()
                    .next()
                    .unwrap()
                    .contains(" is not drawn yet (also "),
            "{}",
            checked.stdout
        );
        assert!(folder.path("fault.png").exists());
        let json: Value =
            serde_json::from_str(&run("--check --json --skip part-b").stdout).unwrap();
        assert!(json["mark"] == 0.0 && json["out_of"] == 16.0, "{json}");
    }
}
