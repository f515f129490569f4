//! The turtle's behaviour, against Python's.

use crate::support::{Folder, Image, table};
use std::panic::catch_unwind;
use turtle_trails::{Color, Font, Turtle};

fn hidden_turtle() -> Turtle {
    let mut turtle = Turtle::new();
    turtle.hide();
    turtle
}

#[track_caller]
fn assert_color(turtle: &Turtle, (x, y): (i32, i32), color: impl Into<Color>) {
    assert_eq!(turtle.picture().color_at(x, y), color.into());
}

#[test]
fn moves_end_where_pythons_do() {
    let mut turtle = Turtle::new();
    for row in table("turtle/moves.tsv") {
        let [a, b, x, y, heading] = [1, 2, 3, 4, 5].map(|i| row[i].parse::<f64>().unwrap());
        match row[0].as_str() {
            "forward" => turtle.forward(a),
            "back" => turtle.backward(a),
            "left" => turtle.left(a),
            "right" => turtle.right(a),
            "setheading" => turtle.set_heading(a),
            "goto" => turtle.go_to(a, b),
            "setx" => turtle.set_x(a),
            "sety" => turtle.set_y(a),
            "circle" => turtle.arc(a, b),
            "towards" => turtle.turn_towards(a, b),
            _ => turtle.home(),
        }
        let turn = (turtle.heading() - heading).abs();
        assert!(
            turtle.distance(x, y) < 1e-5 && turn.min(360.0 - turn) < 1e-6,
            "{row:?}: {turtle:?}"
        );
    }
}

#[test]
fn quarter_arcs_and_small_turns_are_exact() {
    let arcs = [
        (50, 90, (50.0, 50.0), 90.0),
        (-50, 90, (50.0, -50.0), 270.0),
        (50, -90, (-50.0, 50.0), 270.0),
    ];
    for (radius, extent, position, heading) in arcs {
        let mut turtle = Turtle::new();
        turtle.arc(radius, extent);
        assert_eq!((turtle.position(), turtle.heading()), (position, heading));
    }
    let mut turtle = Turtle::new();
    turtle.right(1);
    assert_eq!(turtle.heading(), 359.0);
}

#[test]
fn a_fill_lies_under_its_outline_and_over_what_came_before() {
    let mut turtle = hidden_turtle();
    turtle.dot(300, "grey");
    turtle.set_pen_size(10);
    turtle.set_fill_color("pink");
    turtle.begin_fill();
    turtle.set_pen_color("red");
    turtle.go_to(100, 0);
    turtle.set_pen_color("blue");
    turtle.go_to(100, 100);
    turtle.dot(40, "green");
    turtle.pen_up();
    turtle.go_to(0, 100);
    turtle.pen_down();
    turtle.set_fill_color("gold");
    turtle.end_fill();

    assert_color(&turtle, (50, 50), "gold");
    assert_color(&turtle, (50, 3), "red");
    assert_color(&turtle, (97, 50), "blue");
    assert_color(&turtle, (90, 90), "green");
    assert_color(&turtle, (40, 97), "gold"); // the edge walked with the pen up
    assert_color(&turtle, (2, 50), "gold"); // the closing edge
    assert_color(&turtle, (-3, 50), "grey");
}

#[test]
fn a_star_is_solid() {
    let mut turtle = hidden_turtle();
    turtle.begin_fill();
    for _ in 0..5 {
        turtle.forward(200);
        turtle.right(144);
    }
    turtle.end_fill();
    assert_color(&turtle, (100, -32), "black");
    assert_color(&turtle, (100, -100), "white");
}

#[test]
fn lines_have_round_ends_and_sizes_stay_in_pixels() {
    let mut turtle = hidden_turtle();
    turtle.set_world_coordinates(-4, -30, 4, 30);
    turtle.set_pen_size(40);
    turtle.forward(1);
    let image = Image::of(turtle.picture(), 1.0);
    let is_black = |x, y| image.at(x, y) == [0; 3];
    assert!(is_black(450, 280) && is_black(450, 319) && is_black(518, 300));
    assert!(!is_black(450, 279) && !is_black(450, 320) && !is_black(517, 317));
}

#[test]
fn a_thin_level_line_is_sharp() {
    let mut turtle = hidden_turtle();
    turtle.forward(100);
    let image = Image::of(turtle.picture(), 1.0);
    assert_eq!([299, 300, 301].map(|y| image.at(450, y)[0]), [255, 0, 255]);
}

#[test]
fn text_stands_on_the_bottom_of_its_line_box() {
    for (font, left) in [
        (Font::new(100), 400.0),
        (Font::new(100).align_center(), 366.0),
        (Font::new(100).align_right(), 332.0),
    ] {
        let mut turtle = hidden_turtle();
        turtle.write("H", font); // 68 wide and 73 high, 9 in from the left and 24 up
        let image = Image::of(turtle.picture(), 1.0);
        let ink: Vec<usize> = (0..image.pixels.len())
            .filter(|&i| image.pixels[i][0] < 128)
            .collect();
        assert!(
            (ink[0] / 800).abs_diff(300 - 24 - 73) <= 1
                && (ink[ink.len() - 1] / 800).abs_diff(300 - 24) <= 1
        );
        assert!(((ink[0] % 800) as f64 - (left + 9.0)).abs() <= 1.0);
    }
}

#[test]
fn alpha_stamp_clear_and_reset() {
    let mut turtle = hidden_turtle();
    turtle.dot(200, Color::from("black").with_alpha(0.2));
    assert_color(&turtle, (50, 0), (204, 204, 204));
    turtle.set_fill_color("red");
    turtle.stamp();
    assert_color(&turtle, (0, 0), "red");
    turtle.forward(30);
    turtle.clear();
    assert_color(&turtle, (0, 0), "white");
    assert_eq!(turtle.position(), (30.0, 0.0));
    turtle.reset();
    assert_eq!(
        (turtle.position(), turtle.fill_color(), turtle.is_visible()),
        ((0.0, 0.0), "black".into(), true)
    );
}

#[test]
fn mistakes_quote_the_value_and_suggest_a_fix() {
    type Mistake = fn(&mut Turtle);
    let mistakes: [(Mistake, &str); 8] = [
        (
            |t| t.forward(f64::NAN),
            "the distance is NaN: use an ordinary number",
        ),
        (
            |t| t.set_pen_color("ligth blue"),
            "\"ligth blue\" is not a colour: did you mean \"lightblue\"?",
        ),
        (
            |t| t.set_fill_color((300, 0, 0)),
            "(300, 0, 0) is not a colour",
        ),
        (|t| t.set_pen_size(-2), "the pen size is -2: use"),
        (|t| t.set_size(0, 100), "the size is 0 x 100"),
        (
            |t| t.set_world_coordinates(1, 0, 1, 5),
            "give left, bottom, right and top",
        ),
        (|t| t.arc(10, 1e15), "limit of 8000000 points"),
        (|t| (0..2).for_each(|_| t.forward(f64::MAX)), "x is inf"),
    ];
    for (mistake, words) in mistakes {
        let panic = catch_unwind(|| mistake(&mut Turtle::new())).unwrap_err();
        let message = panic.downcast_ref::<String>().unwrap();
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn no_finite_coordinate_upsets_any_format() {
    let folder = Folder::new();
    for world in [400.0, 1e-150, 1e150] {
        let mut turtle = Turtle::new();
        turtle.set_size(80, 60);
        turtle.set_world_coordinates(-world, -world, world, world);
        turtle.set_speed(0);
        for far in [5e-324, 1e-30, 1e9, 3e38, 1e200, f64::MAX] {
            turtle.begin_fill();
            for (x, y) in [(far, far), (-far, 0.0), (far, -far), (1.0, 2.0)] {
                turtle.set_pen_size(far.min(10_000.0));
                turtle.go_to(x, y);
                turtle.write("far", Font::new(far.min(10_000.0)));
                turtle.dot(far.min(10_000.0), "red");
                turtle.stamp();
            }
            turtle.circle(far / 4.0);
            turtle.end_fill();
        }
        turtle.set_speed(1);
        turtle.go_to(-f64::MAX, f64::MAX);
        for format in ["png", "gif", "pdf", "html", "svg"] {
            turtle
                .picture()
                .save(folder.path(&format!("far.{format}")))
                .unwrap();
        }
        let svg = folder.read("far.svg");
        assert!(!svg.contains("NaN") && !svg.contains("inf") && !svg.contains("0000000"));
    }
}

#[test]
fn a_line_from_far_away_crosses_the_page_in_the_right_place() {
    let mut turtle = hidden_turtle();
    turtle.set_pen_size(6);
    turtle.go_to(2e100, 1e100);
    assert_color(&turtle, (300, 150), "black");
    assert_color(&turtle, (300, 160), "white");
}
