//! `Picture::compare` sees what a person sees.

use super::scenes::{self, Case};
use crate::support::{Image, Numbers};
use turtle_trails::{Comparison, Font, Picture, Turtle};

fn drawn(draw: impl FnOnce(&mut Turtle)) -> Picture {
    let mut turtle = Turtle::new();
    draw(&mut turtle);
    turtle.picture().clone()
}

fn polygon(t: &mut Turtle, sides: i32, length: impl Into<f64> + Copy) {
    for _ in 0..sides {
        t.forward(length.into());
        t.left(360.0 / f64::from(sides));
    }
}

fn jump(t: &mut Turtle, x: impl Into<f64>, y: impl Into<f64>) {
    t.pen_up();
    t.go_to(x.into(), y.into());
    t.pen_down();
}

#[track_caller]
fn assert_says(comparison: &Comparison, words: &str) {
    assert!(
        !comparison.is_same() && comparison.to_string().contains(words),
        "{comparison}"
    );
}

#[test]
fn the_order_direction_and_number_of_strokes_do_not_matter() {
    let mut numbers = Numbers(5);
    for round in 0..12 {
        let mut place = || numbers.below(40) as f64 * 7.5 - 150.0;
        let lines: Vec<[f64; 4]> = (0..12)
            .map(|_| [place(), place(), place(), place()])
            .collect();
        let pen = |t: &mut Turtle| {
            t.set_pen_size([1.0, 2.0, 3.0, 8.0][round % 4]);
            t.set_pen_color(["black", "red", "gold"][round % 3]);
        };
        let model = drawn(|t| {
            pen(t);
            for &[x, y, to_x, to_y] in &lines {
                jump(t, x, y);
                t.go_to(to_x, to_y);
            }
        });
        let backwards_and_twice = drawn(|t| {
            pen(t);
            for &[x, y, to_x, to_y] in lines.iter().rev().chain(&lines) {
                jump(t, to_x, to_y);
                t.go_to(x * 0.3 + to_x * 0.7, y * 0.3 + to_y * 0.7);
                t.go_to(x, y);
            }
            jump(t, 300, 200);
        });
        let comparison = backwards_and_twice.compare(&model);
        assert!(comparison.is_same(), "{round}: {comparison}");
    }
}

#[test]
fn a_dot_is_a_filled_circle_and_a_circle_is_many_short_lines() {
    let model = drawn(|t| {
        t.circle(100);
        t.dot(60, "red");
    });
    let student = drawn(|t| {
        t.left(0.5);
        polygon(t, 360, 1.745);
        t.set_heading(0);
        jump(t, 0, -30);
        t.pen_up();
        t.set_fill_color("red");
        t.begin_fill();
        t.circle(30);
        t.end_fill();
    });
    let comparison = student.compare(&model);
    assert!(comparison.is_same(), "{comparison}");
}

#[test]
fn small_mistakes_are_seen_whatever_is_ignored() {
    let shape = |sides, length: i32| drawn(|t| polygon(t, sides, length));
    for (student, model) in [
        (shape(5, 100), shape(6, 100)),
        (shape(4, 105), shape(4, 100)),
        (shape(3, 100), shape(3, 105)),
    ] {
        assert_says(&student.compare(&model), "missing: something black");
        assert_says(&student.compare(&model), "extra: a black line");
        assert!(
            !student
                .compare(&model)
                .ignoring_color()
                .ignoring_position()
                .is_same()
        );
    }
    assert!(shape(4, 105).compare(&shape(4, 100)).within(8).is_same());
}

#[test]
fn a_shape_of_another_size_has_no_other_colour_along_its_rim() {
    let square = |t: &mut Turtle, side: f64| {
        t.pen_up();
        t.left(20);
        t.set_fill_color("navy");
        t.begin_fill();
        polygon(t, 4, side);
        t.end_fill();
    };
    let dot = |t: &mut Turtle, size: f64| t.dot(size, "red");
    for shape in [square, dot] {
        for (size, word) in [(60.0, "missing"), (88.0, "missing"), (113.0, "extra")] {
            let comparison = drawn(|t| shape(t, size)).compare(&drawn(|t| shape(t, 100.0)));
            assert_says(&comparison, word);
            assert_eq!(comparison.to_string().lines().count(), 2, "{comparison}");
        }
    }
}

fn dots(t: &mut Turtle, left_out: i32) {
    t.pen_up();
    for dot in (0..2000).filter(|&dot| dot != left_out) {
        t.go_to(dot % 50 * 12 - 300, dot / 50 * 12 - 240);
        t.dot(4, "blue");
    }
}

#[test]
fn one_dot_in_two_thousand_is_noticed_and_shown() {
    let (all, one_less) = (drawn(|t| dots(t, -1)), drawn(|t| dots(t, 1030)));
    let comparison = one_less.compare(&all);
    assert_eq!(
        comparison.to_string(),
        "The drawing does not look like the model:\n  missing: something blue around (60, 0)"
    );
    let image = Image::of(&comparison.picture(), 1.0);
    assert_eq!(image.at(460, 300), [0, 80, 230]);
    assert!(image.at(100, 300)[0] > 180, "the rest is pale");

    let line = include_str!("comparing.rs")
        .lines()
        .position(|line| line.contains("t.dot(4, "))
        .unwrap()
        + 1;
    assert_says(
        &all.compare(&one_less),
        &format!("extra: a blue dot around (60, 0) (comparing.rs:{line})"),
    );
}

fn house(t: &mut Turtle, color: &str) {
    t.set_fill_color(color);
    t.begin_fill();
    polygon(t, 4, 100);
    t.end_fill();
    t.write("Home", Font::new(20).align_right());
}

#[test]
fn colour_and_position_count_unless_they_are_ignored() {
    let (model, green) = (drawn(|t| house(t, "red")), drawn(|t| house(t, "green")));
    assert_says(
        &green.compare(&model),
        "another colour: green where the model has red",
    );
    assert!(green.compare(&model).ignoring_color().is_same());
    assert!(!green.compare(&model).ignoring_position().is_same());

    let moved = drawn(|t| {
        jump(t, -133.3, 71.7);
        house(t, "red");
    });
    assert!(!moved.compare(&model).ignoring_color().is_same());
    let comparison = moved.compare(&model).ignoring_position();
    assert!(comparison.is_same(), "{comparison}");

    let line = |color: &'static str| {
        drawn(|t| {
            t.set_pen_color(color);
            polygon(t, 3, 100);
        })
    };
    assert_says(
        &line("grey").compare(&line("black")),
        "another colour: grey where the model has black",
    );
}

#[test]
fn the_page_is_compared_too() {
    let model = drawn(|t| house(t, "red"));
    let on_blue = drawn(|t| {
        t.set_background_color("blue");
        house(t, "red");
    });
    let comparison = on_blue.compare(&model);
    assert!(
        comparison
            .to_string()
            .ends_with("model:\n  the background is blue, but the model's is white"),
        "{comparison}"
    );
    assert!(comparison.ignoring_color().is_same());

    let small = drawn(|t| {
        t.set_size(400, 400);
        house(t, "red");
    });
    let comparison = small.compare(&model);
    assert!(
        comparison
            .to_string()
            .ends_with("model:\n  the page is 400 x 400, but the model's is 800 x 600"),
        "{comparison}"
    );
}

fn assert_cases(cases: Vec<Case>) {
    for (model, change, words) in cases {
        let student = drawn(|t| scenes::draw(t, &format!("{model} {change}")));
        let said = student
            .compare(&drawn(|t| scenes::draw(t, &model)))
            .to_string();
        assert!(said.contains(words), "{model}, with {change}: {said}");
    }
}

#[test]
fn a_pen_of_another_width_is_named() {
    assert_cases(scenes::widths());
    let [thin, wide] = ["star", "star pen=3"].map(|scene| drawn(|t| scenes::draw(t, scene)));
    assert_says(&wide.compare(&thin).ignoring_color(), "another width");
    assert_says(&thin.compare(&wide).ignoring_color(), "another width");
    assert!(wide.compare(&thin).within(2).is_same());
    let said = wide.compare(&thin).to_string();
    assert_eq!(said.lines().count(), 2, "corners are no fault: {said}");
}

#[test]
fn colours_differ_if_a_person_can_tell_them_apart() {
    assert_cases(scenes::colors());
}

#[test]
fn a_circle_may_be_walked_and_a_line_drawn_many_times() {
    assert_cases(scenes::other_ways_to_draw());
}
