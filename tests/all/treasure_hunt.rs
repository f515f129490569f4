//! The canvas, the tokens and the `treasure_hunt` program.

use crate::support::{Folder, Image};
use turtle_trails::tokens::{TREASURE, Theme, Token};
use turtle_trails::treasure::fixed_path;
use turtle_trails::{Turtle, canvas, follow_path};

#[test]
fn the_canvas_is_the_templates() {
    let mut turtle = Turtle::new();
    canvas::create_drawing_canvas(&mut turtle);
    canvas::mark_legend_space(&mut turtle);
    assert_eq!(
        (turtle.position(), turtle.heading(), turtle.is_pen_down()),
        ((0.0, 0.0), 0.0, false)
    );
    assert_eq!(
        (turtle.pen_color(), turtle.pen_size()),
        ("black".into(), 1.0)
    );
    let texts = turtle.picture().texts();
    assert_eq!(
        (texts.len(), texts[15], texts[16]),
        (17, "700", "    Put your legend here")
    );

    let image = Image::of(turtle.picture(), 1.0);
    assert_eq!((image.width, image.height), (1150, 800));
    let expected = |at: usize| {
        if at < 752 && matches!(at % 100, 49 | 50) {
            [112, 128, 144]
        } else {
            [211; 3]
        }
    };
    (0..1150).for_each(|x| assert_eq!(image.at(x, 100), expected(x)));
    (0..800).for_each(|y| assert_eq!(image.at(100, y), expected(y)));
}

/// Which quarter-pixels of a 120 x 120 page a token covers.
fn silhouette(token: &Token) -> Vec<bool> {
    let mut turtle = Turtle::new();
    turtle.set_size(120, 120);
    turtle.set_background_color("magenta");
    turtle.hide();
    token.draw_at(&mut turtle, 0, 0);
    Image::of(turtle.picture(), 4.0)
        .pixels
        .iter()
        .map(|&pixel| pixel != [255, 0, 255])
        .collect()
}

#[test]
fn tokens_fill_their_squares_and_differ_in_outline() {
    let silhouettes = TREASURE.tokens().each_ref().map(silhouette);
    for (number, covered) in silhouettes.iter().enumerate() {
        let range = |part: fn(usize) -> usize| {
            let places = || (0..covered.len()).filter(|&i| covered[i]).map(part);
            (places().min().unwrap(), places().max().unwrap() + 1)
        };
        let (across, down) = (range(|i| i % 480), range(|i| i / 480));
        assert!(
            across.0.min(down.0) >= 40 && across.1.max(down.1) <= 440,
            "{number}: {across:?} {down:?}"
        );
        assert!(
            across == (40, 440) || down == (40, 440),
            "{number}: {across:?} {down:?}"
        );
        for other in &silhouettes[..number] {
            let differing = covered.iter().zip(other).filter(|(a, b)| a != b).count();
            assert!(differing > 400 * 400 / 5, "{number}: {differing}");
        }
    }
}

#[test]
fn a_students_theme_gets_its_squares_legend_and_title() {
    let theme = Theme::new(
        "Dots",
        [
            Token::new("cherry", "cherries", |t| t.dot(100, "red")),
            Token::new("pea", "peas", |t| t.dot(100, "green")),
            Token::new("plum", "plums", |t| t.dot(100, "purple")),
            Token::new("peach", "peaches", |t| {
                t.dot(100, "orange");
                t.pen_down();
            }),
            Token::new("egg", "eggs", |t| t.dot(100, "white")),
        ],
    );
    let mut turtle = Turtle::new();
    canvas::create_drawing_canvas(&mut turtle);
    follow_path(&mut turtle, &fixed_path(9, 0).unwrap(), &theme);
    let picture = turtle.picture();
    assert_eq!(picture.title(), "Dots (cherry, pea, plum, peach, egg)");
    assert_eq!(
        picture.texts()[16..],
        [
            "Dots",
            "1 cherry",
            "2 peas",
            "1 plum",
            "1 peach",
            "1 egg",
            "Total: 6 tokens"
        ]
    );
    for (x, y, color) in [
        (350, 350, "red"),
        (650, 350, "purple"),
        (450, 550, "orange"),
        (450, 450, "light grey"),
    ] {
        assert_eq!(picture.color_at(x, y), color.into());
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_saves_a_picture_and_says_so() {
    use crate::support::{Outcome, ROOT, fixture};
    for display in ["", ":4321"] {
        let folder = Folder::new();
        let outcome = Outcome::from(
            folder
                .command("treasure_hunt --fixed 7")
                .env("DISPLAY", display)
                .output()
                .unwrap(),
        );
        assert!(
            outcome.stderr.contains("saved as treasure_hunt.png"),
            "{outcome:?}"
        );
        assert_eq!(outcome.success(), fixture("paths/printed.txt"));
        let expected = Image::decode(
            &std::fs::read(format!("{ROOT}/fixtures/pictures/treasure_hunt.png")).unwrap(),
        );
        assert!(folder.image("treasure_hunt.png").difference(&expected) < 3.0);
    }
}

#[test]
fn the_noted_seed_gives_the_path_again_and_so_does_the_output() {
    let folder = Folder::new();
    let first = folder.run("treasure_hunt --save a.svg");
    let seed = first.stderr.split_whitespace().last().unwrap();
    assert_eq!(
        folder
            .run(&format!("treasure_hunt --seed {seed} --save b.svg"))
            .success(),
        first.stdout
    );
    assert_eq!(
        folder
            .run_with_input("treasure_hunt --path - --save c.svg", &first.stdout)
            .success(),
        first.stdout
    );
    assert_eq!(folder.read("a.svg"), folder.read("c.svg"));
}

#[test]
fn save_scale_and_trail() {
    let folder = Folder::new();
    folder
        .run("treasure_hunt --fixed 7 --trail --scale 0.5 --save a.PNG --save a.svg")
        .success();
    assert_eq!(
        (folder.image("a.PNG").width, folder.image("a.PNG").height),
        (575, 400)
    );
    assert!(
        folder.read("a.svg").contains(">S</text>") && folder.read("a.svg").contains(">4</text>")
    );
}

#[test]
fn bad_input_is_explained_and_makes_no_picture() {
    let folder = Folder::new();
    let outcome = folder.run_with_input("treasure_hunt --path -", "start centre 0\nNroth 2 3");
    outcome.assert_fails(2, "standard input:2:1");
    outcome.assert_fails(2, "2 | Nroth 2 3\n  | ^^^^^");
    folder
        .run("treasure_hunt --path missing.txt")
        .assert_fails(2, "cannot read missing.txt");
    folder
        .run("treasure_hunt --fixed 14")
        .assert_fails(2, "0 to 13, or 99");
    folder
        .run("treasure_hunt --save a.jpg")
        .assert_fails(2, ".png, .svg, .pdf, .gif or .html");
    folder
        .run("treasure_hunt --scale -1")
        .assert_fails(2, "use 0.01 to 100");
    folder
        .run("treasure_hunt --save a.svg --save a.png --scale 90")
        .assert_fails(2, "100 million pixels");
    folder
        .run("treasure_hunt --save no/a.png")
        .assert_fails(1, "its folder does not exist");
    assert!(folder.is_empty());
}

#[test]
#[cfg(target_os = "linux")]
fn trouble_with_output_ends_in_one_line_or_quietly() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = Folder::new();
    folder.write("old.png", "old");
    std::fs::set_permissions(folder.path("old.png"), PermissionsExt::from_mode(0o444)).unwrap();
    folder
        .run("treasure_hunt --fixed 1 --save old.png")
        .assert_fails(1, "cannot write old.png: it is read-only");
    assert_eq!(folder.read("old.png"), "old");

    for format in ["png", "svg", "pdf", "gif", "html"] {
        symlink("/dev/full", folder.path(&format!("full.{format}"))).unwrap();
        let outcome = folder.run(&format!("treasure_hunt --fixed 1 --save full.{format}"));
        assert_eq!(
            outcome.stderr,
            format!("error: cannot write full.{format}: no space left on device\n")
        );
    }

    let closed_pipe = std::io::pipe().unwrap().1;
    let output = folder
        .command("treasure_hunt --fixed 1 --save new.png")
        .stdout(closed_pipe)
        .output()
        .unwrap();
    assert!(output.status.success() && output.stderr.is_empty() && folder.path("new.png").exists());
}
