//! Several turtles on a page, their shapes, and a record that shrinks.

use crate::formats::play_gif;
use crate::support::{Folder, Image, table};
use turtle_trails::{Color, Font, MarkKind, Picture, Shape, Turtle};

fn image(turtle: &Turtle) -> Image {
    Image::of(turtle.picture(), 1.0)
}

fn small_page() -> Turtle {
    let mut turtle = Turtle::new();
    turtle.set_size(240, 200);
    turtle.hide();
    turtle
}

/// The length of all lines, which must be straight and 1 wide, and the numbers of other marks.
fn count_marks(picture: &Picture) -> [f64; 5] {
    let mut counts = [0.0; 5];
    for mark in picture.marks() {
        let (left, bottom, right, top) = mark.bounds();
        match mark.kind() {
            MarkKind::Line => counts[0] += (right - left - 1.0).hypot(top - bottom - 1.0),
            MarkKind::Dot => counts[1] += f64::from(right - left > 2.0),
            MarkKind::Text => counts[2] += 1.0,
            MarkKind::Stamp => counts[3] += 1.0,
            _ => counts[4] += 1.0,
        }
    }
    counts
}

#[test]
fn three_turtles_draw_undo_and_clear_as_pythons_do() {
    let first = Turtle::new();
    let mut turtles = [first.new_turtle(), first.new_turtle(), first];
    for row in table("turtle/pages.tsv") {
        let numbers: Vec<f64> = row[2..].iter().map(|cell| cell.parse().unwrap()).collect();
        let (turtle, number) = (&mut turtles[row[0].parse::<usize>().unwrap()], numbers[0]);
        match row[1].as_str() {
            "forward" => turtle.forward(number),
            "left" => turtle.left(number),
            "goto" => turtle.go_to(number, -number),
            "undo" => turtle.undo(),
            "stamp" => turtle.stamp(),
            "penup" => turtle.pen_up(),
            "pendown" => turtle.pen_down(),
            "dot" => turtle.dot(33, "black"),
            "write" => turtle.write(number, Font::new(10)),
            "hide" => turtle.hide(),
            "clearstamps" => turtle.clear_stamps(),
            "clearoldest" => turtle.clear_oldest_stamps(1),
            "clear" => turtle.clear(),
            "reset" => turtle.reset(),
            "clone" => *turtle = turtle.clone(),
            _ => {
                turtle.begin_fill();
                for _ in 0..3 {
                    turtle.forward(number);
                    turtle.left(90);
                }
                turtle.end_fill();
            }
        }
        let pose = [turtle.x(), turtle.y(), turtle.heading()];
        let flags = [turtle.is_pen_down(), turtle.is_visible()].map(f64::from);
        let ours = [&pose[..], &flags, &count_marks(turtle.picture())].concat();
        let is_close = |(a, b): (&f64, &f64)| (a - b).abs() < 0.02;
        assert!(
            ours.iter().zip(&numbers[1..]).all(is_close),
            "{row:?}: {ours:?}"
        );
    }
}

#[test]
fn a_thousand_calls_can_be_undone() {
    let mut turtle = small_page();
    turtle.circle(40);
    let before = image(&turtle);
    for step in 0..250 {
        turtle.set_pen_color(Color::from_hue(step));
        turtle.arc(step % 30, 70);
        turtle.stamp();
        turtle.right(33);
    }
    (0..1000).for_each(|_| turtle.undo());
    assert!(image(&turtle) == before && !turtle.can_undo());
}

#[test]
fn each_turtle_has_its_own_fill() {
    let mut tess = small_page();
    let mut alex = tess.clone();
    alex.left(180);
    for (turtle, color) in [(&mut tess, "red"), (&mut alex, "blue")] {
        turtle.set_fill_color(color);
        turtle.begin_fill();
    }
    for _ in 0..3 {
        for turtle in [&mut tess, &mut alex] {
            turtle.forward(60);
            turtle.left(90);
        }
    }
    tess.end_fill();
    alex.end_fill();
    let colors = [(30, 30), (-30, -30), (30, -30)].map(|(x, y)| tess.picture().color_at(x, y));
    assert_eq!(colors, ["red", "blue", "white"].map(Color::from));
}

#[test]
fn a_borrowed_picture_stays_as_it_was_and_a_new_one_is_up_to_date() {
    let tess = small_page();
    let mut alex = tess.new_turtle();
    let before = tess.picture();
    alex.write("Hi", Font::new(20));
    drop(alex);
    assert_eq!(
        (before.texts(), tess.picture().texts()),
        (vec![], vec!["Hi"])
    );
}

#[test]
fn turtles_can_draw_from_threads() {
    let tess = small_page();
    std::thread::scope(|scope| {
        for word in ["a", "b", "c"] {
            let mut turtle = tess.new_turtle();
            scope.spawn(move || (0..500).for_each(|_| turtle.write(word, Font::new(9))));
        }
    });
    assert_eq!(tess.picture().texts().len(), 1500);
}

/// The boxes are those of Python's `get_shapepoly`, for a turtle that faces east.
#[test]
fn shapes_have_pythons_sizes_and_can_be_stretched_and_tilted() {
    let stamp_box = |dress: &dyn Fn(&mut Turtle)| {
        let mut turtle = Turtle::new();
        dress(&mut turtle);
        turtle.stamp();
        let (left, bottom, right, top) = turtle.picture().marks()[0].bounds();
        [left + 0.5, bottom + 0.5, right - 0.5, top - 0.5]
            .map(|side| (side * 100.0).round() / 100.0)
    };
    for (name, expected) in [
        ("arrow", [0.0, -10.0, 10.0, 10.0]),
        ("turtle", [-8.0, -9.0, 16.0, 9.0]),
        ("circle", [-10.0, -10.0, 10.0, 10.0]),
        ("square", [-10.0, -10.0, 10.0, 10.0]),
        ("triangle", [-5.77, -10.0, 11.55, 10.0]),
        ("classic", [-9.0, -5.0, 0.0, 5.0]),
    ] {
        assert_eq!(
            stamp_box(&|turtle| turtle.set_shape(name)),
            expected,
            "{name}"
        );
    }
    let flag = |turtle: &mut Turtle| {
        turtle.set_shape(Shape::polygon(&[(0, 0), (10, 0), (10, 5)]));
        turtle.set_shape_size(3, 2);
        turtle.set_tilt(90);
    };
    assert_eq!(stamp_box(&flag), [-10.0, 0.0, 0.0, 30.0]);
}

#[test]
fn a_drawn_shape_looks_like_its_drawing() {
    let draw = |turtle: &mut Turtle| {
        turtle_trails::tokens::TREASURE.tokens()[1].draw_at(turtle, 0, 0);
        turtle.write("Bob", Font::new(40));
    };
    let (mut drawn, mut sprite) = (small_page(), small_page());
    draw(&mut drawn);
    sprite.set_shape(Shape::drawn(draw));
    sprite.show();
    assert!(image(&drawn).difference(&image(&sprite)) < 4.0);
    assert!(sprite.covers(0, -33) && !sprite.covers(0, -60));
}

#[test]
fn how_a_line_is_cut_never_changes_its_pixels() {
    for (width, alpha, heading) in [
        (1.0, 1.0, 0),
        (1.0, 1.0, 31),
        (0.6, 1.0, 90),
        (7.0, 0.4, 200),
    ] {
        let draw = |steps: i32, is_cleared_first: bool| {
            let mut turtle = small_page();
            let mut other = turtle.clone();
            other.teleport(-110, 95);
            if is_cleared_first {
                (0..200).for_each(|radius| turtle.circle(radius * 3));
                turtle.clear();
            }
            turtle.set_pen_size(width);
            turtle.set_pen_color(Color::from("navy").with_alpha(alpha));
            turtle.set_heading(heading);
            for _ in 0..steps {
                turtle.forward(80.0 / f64::from(steps));
                other.forward(50.0 / f64::from(steps));
                turtle.pen_up();
                turtle.pen_down();
            }
            turtle.arc(4, 200);
            image(&turtle)
        };
        let whole = draw(1, false);
        for (steps, is_cleared_first) in [(7, false), (80, false), (40_000, false), (1, true)] {
            assert!(
                draw(steps, is_cleared_first) == whole,
                "{width} {heading} {steps}"
            );
        }
    }
}

#[test]
fn a_later_line_lies_over_another_turtles_earlier_one() {
    let mut tess = small_page();
    tess.set_pen_size(10);
    let mut alex = tess.clone();
    alex.set_pen_color("red");
    alex.teleport(50, -50);
    tess.forward(20);
    alex.go_to(50, 50);
    tess.forward(60);
    assert_eq!(tess.picture().color_at(50, 0), "black".into());
}

#[test]
fn the_limit_counts_only_what_is_kept() {
    let mut turtle = small_page();
    let page_of_text = "x".repeat(100_000); // 2.5 million points
    for _ in 0..20 {
        turtle.clear();
        turtle.write(&page_of_text, Font::new(0));
    }
    assert_eq!(turtle.picture().texts().len(), 1);
}

#[test]
fn a_gif_plays_turtles_undo_and_backgrounds_as_they_were() {
    let (folder, mut tess) = (Folder::new(), small_page());
    let mut alex = tess.new_turtle();
    let mut scenes = Vec::new();
    let mut rest = |tess: &mut Turtle| {
        tess.wait(1);
        scenes.push(image(tess));
    };
    tess.set_animated(false);
    tess.dot(90, "gold");
    rest(&mut tess);
    alex.set_shape("square");
    alex.forward(80);
    tess.set_background_color("sky blue");
    rest(&mut tess);
    tess.undo();
    rest(&mut tess);
    tess.picture().save(folder.path("a.gif")).unwrap();
    let mut frames = Vec::new();
    play_gif(&folder, "a.gif", |frame, _| frames.push(frame.clone()));
    assert_eq!(frames.len(), 3);
    for (frame, scene) in frames.iter().zip(&scenes) {
        assert!(frame.difference(scene) < 3.0);
    }
}

#[test]
fn the_first_error_of_a_common_mistake_gives_its_fix() {
    let folder = Folder::new();
    for (mistake, fix) in [
        ("turtle.go_to((100.0, 50.0))", "go_to(corner.0, corner.1)"),
        ("turtle.distance(&Turtle::new())", "distance_to(&other)"),
        (
            "turtle.set_fill_color(255, 128, 0)",
            "set_fill_color((255, 128, 0))",
        ),
    ] {
        let program = format!(
            "use turtle_trails::Turtle; fn main() {{ let mut turtle = Turtle::new(); {mistake}; }}"
        );
        folder.write("mistake.rs", program);
        let errors = folder.compile("mistake.rs").stderr;
        let first = errors.split("\nerror").next().unwrap();
        assert!(first.contains(fix), "{errors}");
    }
}

#[test]
fn a_number_that_needs_as_f64_says_so() {
    let folder = Folder::new();
    let program = "fn main() {
        let mut turtle = turtle_trails::Turtle::new();
        let (colors, names) = (vec![\"red\"], vec![String::from(\"red\")]);
        for color in &colors { turtle.set_color(color); }
        for name in &names { turtle.dot(5, name); }
        for color in &[(255, 0, 0)] { turtle.set_pen_color(color); }
        for i in 0..colors.len() { turtle.forward(i * 5); }
    }";
    folder.write("mistake.rs", program);
    let outcome = folder.compile("mistake.rs");
    outcome.assert_fails(1, "a turtle cannot take a `usize` as a number");
    outcome.assert_fails(1, "write `as f64` after it");
    outcome.assert_fails(1, "due to 1 previous error");
    assert!(
        !outcome.stderr.contains("LogicalUnit"),
        "{}",
        outcome.stderr
    );
}
