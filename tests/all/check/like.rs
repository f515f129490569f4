//! `--like` compares a program's drawing with a picture that a teacher saved.

use super::scenes;
use crate::support::Folder;
use turtle_trails::Turtle;

/// A teacher's model and students' attempts in one. It drops the exit code, as beginners do.
const PROGRAM: &str = r#"fn main() {
    turtle_trails::start();
    let mut turtle = turtle_trails::Turtle::from_args();
    let way = std::fs::read_to_string("way.txt").unwrap();
    if way.contains("shaped") { turtle.set_shape("square"); }
    let (sides, side) = (if way.contains("hexagon") { 6 } else { 5 }, if way.contains("longer") { 105 } else { 100 });
    turtle.set_pen_color(if way.contains("red") { "red" } else { "black" });
    turtle.begin_fill();
    for _ in 0..sides * if way.contains("twice") { 2 } else { 1 } {
        turtle.forward(side / 2); turtle.forward(side - side / 2);
        turtle.left(360 / sides);
    }
    if way.contains("dot") { turtle.go_to(50, 70); turtle.dot(10, "blue"); }
    if way.contains("away") { turtle.pen_up(); turtle.go_to(-200, 100); }
    assert!(!way.contains("panic"));
    turtle.done();
}"#;

fn with_target(flags: &str, way: &str) -> Folder {
    let folder = Folder::new();
    folder.write("shape.rs", PROGRAM);
    folder.compile("shape.rs").success();
    folder.write("way.txt", way);
    folder
        .run(&format!("./shape --save target.png {flags}"))
        .success();
    folder
}

#[test]
fn it_exits_with_0_or_1_and_says_why() {
    let folder = with_target("", "");
    for (way, code, words) in [
        ("", 0, "looks like the model"),
        ("twice away", 0, "looks like the model"),
        ("hexagon", 1, "extra: a black line"),
        ("longer", 1, "missing: something black"),
        ("red", 1, "another colour: red where the model has black"),
        ("dot", 1, "(shape.rs:13)"),
    ] {
        folder.write("way.txt", way);
        let outcome = folder.run("./shape --like target.png");
        assert!(
            outcome.code == Some(code) && outcome.stdout.contains(words),
            "{way}: {outcome:?}"
        );
        assert!(
            outcome
                .stderr
                .starts_with("note: shape.rs:8: this fill is never ended")
                && outcome.stderr.lines().count() == 1 + code as usize
                && outcome.stderr.contains("--save difference.png") == (code == 1)
                && !folder.path("shape.png").exists(),
            "{outcome:?}"
        );
    }

    folder.write("way.txt", "panic");
    let outcome = folder.run("./shape --like target.png");
    outcome.assert_fails(101, "the program did not finish");
    assert_eq!(outcome.stdout, "");

    folder.write("way.txt", "dot");
    folder.run("./shape --like target.png --save difference.png");
    let image = folder.image("difference.png");
    assert_eq!(
        (image.at(450, 230), image.at(100, 500)),
        ([215, 0, 30], [255; 3])
    );
}

#[test]
fn the_target_may_be_scaled_and_show_a_turtle() {
    let folder = with_target("", "");
    for (flags, model, student) in [
        ("--scale 2", "away", ""),
        ("--scale 1.5", "", "away"),
        ("", "shaped", "shaped twice"),
    ] {
        folder.write("way.txt", model);
        let save = format!("./shape --save target.png {flags}");
        folder.run(&save).success();
        folder.write("way.txt", student);
        folder.run("./shape --like target.png").success();
        folder.write("way.txt", "longer");
        assert_eq!(folder.run("./shape --like target.png").code, Some(1));
    }
}

#[test]
fn a_file_that_is_no_such_picture_is_refused() {
    let folder = with_target("--save target.gif", "");
    let png = std::fs::read(folder.path("target.png")).unwrap();
    folder.write("cut.png", &png[..png.len() / 2]);
    folder.write("empty.png", "");
    folder.run("./shape --save small.png --scale 0.5").success();
    let blank = |side: u32, color| {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, side, side);
        encoder.set_color(color);
        let pixels = vec![0; (side * side) as usize * color.samples()];
        encoder
            .write_header()
            .unwrap()
            .write_image_data(&pixels)
            .unwrap();
        bytes
    };

    folder.write("huge.png", blank(4001, png::ColorType::Grayscale));
    for (flags, words) in [
        ("nowhere.png", "cannot read nowhere.png"),
        ("target.gif", "target.gif is not a PNG file"),
        ("empty.png", "empty.png is not a PNG file"),
        ("cut.png", "cut.png is damaged or cut short"),
        ("small.png", "small.png is smaller than its page"),
        (
            "huge.png",
            "has 4001 x 4001 pixels, and the limit is 16 million",
        ),
        (
            "target.png --save ./target.png",
            "target.png: --save would replace it",
        ),
    ] {
        folder
            .run(&format!("./shape --like {flags}"))
            .assert_fails(2, words);
    }
    assert_eq!(std::fs::read(folder.path("target.png")).unwrap(), png);
}

/// A folder with a program that draws any of the `scenes`.
fn with_scenes() -> Folder {
    let folder = Folder::new();
    folder.write("scenes.rs", include_str!("scenes.rs"));
    folder.write(
        "scene.rs",
        r#"mod scenes;
        fn main() {
            let mut turtle = turtle_trails::Turtle::from_args();
            scenes::draw(&mut turtle, &std::fs::read_to_string("scene.txt").unwrap());
        }"#,
    );
    folder.compile("scene.rs").success();
    folder
}

fn said_of(folder: &Folder, model: &str, change: &str, scale: i32) -> String {
    let mut turtle = Turtle::new();
    scenes::draw(&mut turtle, model);
    let target = folder.path("target.png");
    turtle.picture().save_scaled(target, scale).unwrap();
    folder.write("scene.txt", format!("{model} {change}"));
    folder.run("./scene --like target.png").stdout
}

/// Tries every `nth` of the cases that `compare` is tested on.
fn assert_saved_targets_agree(nth: usize) {
    let folder = with_scenes();
    let cases = [
        scenes::widths(),
        scenes::colors(),
        scenes::other_ways_to_draw(),
    ];
    for (model, change, words) in cases.concat().into_iter().step_by(nth) {
        for scale in [1, 2] {
            let said = said_of(&folder, &model, &change, scale);
            assert!(
                said.contains(words),
                "{model}, with {change}, at {scale}: {said}"
            );
        }
    }
}

#[test]
fn a_saved_target_is_judged_as_a_drawn_model_is() {
    assert_saved_targets_agree(11);
}

#[test]
#[ignore = "needs half a minute"]
fn every_saved_target_is_judged_as_a_drawn_model_is() {
    assert_saved_targets_agree(1);
}

#[test]
fn a_thin_line_is_called_by_its_own_colour() {
    let folder = with_scenes();
    for color in ["black", "red", "grey"] {
        for scene in [
            "circle",
            "star turn=10",
            "square x=0.3 y=0.4",
            "square turn=45",
        ] {
            let said = said_of(&folder, &format!("{scene} ink={color}"), "pen=0", 1);
            let is_named = |line: &str| line.contains(&format!("missing: something {color}"));
            assert!(
                said.lines().count() > 1 && said.lines().skip(1).all(is_named),
                "{scene}: {said}"
            );
        }
    }
}

#[test]
fn another_page_is_named_and_an_unknown_one_is_said_to_be_assumed() {
    let folder = with_scenes();
    let said = said_of(&folder, "dot size=160", "size=70", 2);
    assert!(
        said.contains("the page is 200 x 200, but the model's is 400 x 400"),
        "{said}"
    );

    // An older file, which does not record its page.
    let mut bytes = Vec::new();
    let image = folder.image("target.png");
    let mut encoder = png::Encoder::new(&mut bytes, 800, 800);
    encoder.set_color(png::ColorType::Rgb);
    (encoder
        .write_header()
        .unwrap()
        .write_image_data(image.pixels.as_flattened()))
    .unwrap();
    folder.write("old.png", bytes);
    for (size, code, page, scale) in [(160, 0, 400, 2), (70, 1, 200, 4)] {
        folder.write("scene.txt", format!("dot size={size}"));
        let outcome = folder.run("./scene --like old.png");
        assert!(
            outcome.code == Some(code)
                && outcome
                    .stdout
                    .contains(&format!("the page is {page} x {page}"))
                && outcome
                    .stdout
                    .ends_with(&format!("saved with --scale {scale}\n")),
            "{outcome:?}"
        );
    }
}
