//! Ways of drawing tokens that real students have, and the verdicts that a tutor gives them.

use super::{disagreement, with_verdict};
use crate::images::image;
use crate::support::Numbers;
use std::cell::RefCell;
use std::sync::Once;
use turtle_trails::check::Requirement::{self, *};
use turtle_trails::check::{Report, Verdict, check};
use turtle_trails::treasure::{Path, Step};
use turtle_trails::{Color, Font, Shape, Turtle, canvas};

pub const NAMES: [&str; 5] = ["Ruby", "Jade", "Opal", "Amber", "Lapis lazuli"];
pub const TITLE: &str = "Gems (ruby, jade, opal, amber, lapis lazuli)";
const COLORS: [&str; 5] = ["crimson", "sea green", "azure", "orange", "royal blue"];

/// A disc with a star of 3 to 7 rays, around the turtle.
pub fn gem(t: &mut Turtle, token: usize, size: f64) {
    t.dot(size, COLORS[token]);
    t.set_pen_color("black");
    t.set_pen_size(size / 20.0);
    for ray in 0..token + 3 {
        t.set_heading(360.0 * ray as f64 / (token + 3) as f64);
        t.pen_down();
        t.forward(size * 0.4);
        t.pen_up();
        t.backward(size * 0.4);
    }
    t.set_heading(0);
}

/// The same, as a token that the check is told of.
pub fn token(t: &mut Turtle, token: usize, size: f64) {
    t.begin_token(token);
    gem(t, token, size);
    t.end_token();
}

/// Draws a token around the turtle, which comes with its pen up.
type Token = fn(&mut Turtle);

/// A solution that moves on from wherever a token leaves the turtle, and is right but for token 1.
fn solution(t: &mut Turtle, steps: &[Step], own: impl Fn(&mut Turtle, usize)) {
    let own = |t: &mut Turtle, token| {
        t.begin_token(token);
        own(t, token);
        t.end_token();
    };
    t.set_title(TITLE);
    for &step in steps {
        match step {
            Step::Start(place, _) => {
                let (x, y) = canvas::center_of(place.square());
                t.go_to(x, y);
            }
            Step::Move(direction, squares, _) => {
                t.set_heading(direction.heading());
                t.forward(100 * squares);
            }
        }
        own(t, step.token());
        t.pen_up();
    }
    for (token, count) in Path::new(steps).unwrap().counts().into_iter().enumerate() {
        let y = 570 - 115 * token as i32;
        t.go_to(800, y);
        own(t, token);
        t.pen_up();
        t.go_to(880, y - 10);
        t.set_pen_color("black");
        t.write(format!("{}: {count}", NAMES[token]), Font::new(18));
    }
    t.go_to(760, 640);
    t.write(format!("{} gems", steps.len()), Font::new(24));
}

fn check_with(one: Token) -> Report {
    let own = move |t: &mut Turtle, token| {
        if token == 1 {
            one(t)
        } else {
            gem(t, token, 100.0)
        }
    };
    check(move |t, steps| solution(t, steps, own))
}

thread_local! {
    /// Each check draws on a thread of its own, so it gets the same numbers in every run.
    static NUMBERS: RefCell<Numbers> = const { RefCell::new(Numbers(1)) };
}

fn random(below: usize) -> f64 {
    NUMBERS.with_borrow_mut(|numbers| numbers.below(below)) as f64
}

/// Draws something at a distance, and comes back.
fn aside(t: &mut Turtle, right: f64, up: f64, draw: impl FnOnce(&mut Turtle)) {
    let (x, y) = t.position();
    t.pen_up();
    t.go_to(x + right, y + up);
    t.set_heading(0);
    draw(t);
    t.pen_up();
    t.go_to(x, y);
}

fn square(t: &mut Turtle, side: f64, color: impl Into<Color>) {
    t.set_fill_color(color);
    t.begin_fill();
    for _ in 0..4 {
        t.forward(side);
        t.left(90);
    }
    t.end_fill();
}

fn outlined(t: &mut Turtle, pen: i32, color: &str, side: f64) {
    t.set_pen_size(pen);
    t.set_pen_color(color);
    aside(t, -side / 2.0, -side / 2.0, |t| {
        t.pen_down();
        square(t, side, "green");
    });
}

fn is_first(t: &Turtle) -> bool {
    t.pen_size() == 1.0
}

/// A name, token 1, the requirements that it breaks, and words that the report must have.
#[rustfmt::skip]
const HABITS: &[(&str, Token, &[Requirement], &str)] = &[
    ("94 px", |t| gem(t, 1, 94.0), &[], ""),
    ("102 px", |t| gem(t, 1, 102.0), &[], ""),
    ("93 px", |t| gem(t, 1, 93.0), &[TokenSize], "token 1 is too small, 93 px wide and 93 px high"),
    ("106 px", |t| gem(t, 1, 106.0), &[TokenSize], "token 1 sticks out 3 px"),
    ("twice the size", |t| gem(t, 1, 200.0), &[TokenSize], "sticks out 50 px"),
    ("a tile with a pen of 3", |t| { outlined(t, 3, "black", 100.0); t.dot(30, "red") }, &[], ""),
    ("off centre", |t| aside(t, 0.0, 7.0, |t| gem(t, 1, 100.0)), &[TokenSize], "7 px at the top"),
    ("drawn from a corner", |t| aside(t, -50.0, 0.0, |t| gem(t, 1, 100.0)), &[Squares], "half a square too far left"),
    ("a rim that cannot be seen", |t| { t.dot(100, "light grey"); gem(t, 1, 70.0) }, &[TokenSize], "70 px high: make it 100 wide or 100 high"),
    ("rubs out around itself", |t| { t.dot(104, "light grey"); gem(t, 1, 98.0) }, &[], ""),
    ("rubs out its neighbour", |t| { gem(t, 1, 100.0); aside(t, 50.0, 0.0, |t| t.dot(60, "light grey")) }, &[TokenSize], "rubs out what lies beyond its square on the right"),
    ("an outline of 1 or 2 px", |t| { let pen = if is_first(t) { 1 } else { 2 }; outlined(t, pen, "black", 96.0); t.dot(30, "white") }, &[SameEverywhere], "another pen size"),
    ("no outline in the legend", |t| {
        t.set_pen_size(3); t.set_pen_color("black");
        aside(t, -48.0, -48.0, |t| { if t.position().0 < 700.0 { t.pen_down() } square(t, 96.0, "green") });
        t.dot(30, "white");
    }, &[SameEverywhere], "token 1 in the legend lacks a line"),
    ("begins like another token", |t| { gem(t, 0, 100.0); for _ in 0..3 { aside(t, random(9), random(9), |t| t.dot(4, "white")) } aside(t, -20.0, 0.0, |t| t.dot(40, "navy")) }, &[], ""),
    ("two shapes", |t| { t.dot(100, "green"); t.dot(20, "white") }, &[], ""),
    ("two shapes of one colour", |t| { aside(t, -20.0, 0.0, |t| t.dot(60, "green")); aside(t, 20.0, 0.0, |t| t.dot(60, "green")) }, &[], ""),
    ("a shape and its outline", |t| outlined(t, 2, "black", 98.0), &[TokenShapes], "single shape"),
    ("a shape under another", |t| { t.dot(40, "red"); t.dot(100, "green") }, &[TokenShapes], "single shape"),
    ("one shape drawn twice", |t| { t.dot(100, "green"); t.dot(100, "green") }, &[TokenShapes], "single shape"),
    ("the canvas's colour", |t| { t.dot(100, "light grey"); t.dot(50, "light grey") }, &[TokenSize, TokenShapes, TokensDiffer, Squares, LegendOrder], "cannot be seen"),
    ("strokes before end_fill", |t| {
        t.set_pen_size(1); t.set_pen_color("black"); t.set_fill_color("green");
        aside(t, 0.0, -49.0, |t| {
            t.begin_fill(); t.pen_down(); t.circle(49);
            aside(t, -20.0, 49.0, |t| { t.pen_down(); t.forward(40) });
            t.end_fill();
        });
    }, &[], ""),
    ("no end_fill", |t| { gem(t, 1, 100.0); t.begin_fill() }, &[], "remark: this `begin_fill` has no `end_fill`, so nothing is filled (habits.rs:"),
    ("ends its fill after it has moved on", |t| {
        t.set_fill_color("green"); t.begin_fill();
        aside(t, 0.0, -50.0, |t| t.circle(50));
        t.end_fill();
        t.dot(30, "white");
    }, &[], ""),
    ("a covered line in any pen", |t| { t.pen_down(); t.forward(30); t.backward(30); t.pen_up(); gem(t, 1, 100.0) }, &[], ""),
    ("an outline in the fill's colour, at times", |t| {
        let has_outline = !is_first(t);
        t.set_pen_color("green"); t.set_pen_size(3);
        aside(t, -48.0, -48.0, |t| { if has_outline { t.pen_down() } square(t, 96.0, "green") });
        t.dot(30, "white");
    }, &[], ""),
    ("an outline when first", |t| {
        if is_first(t) { aside(t, 0.0, -49.0, |t| { t.pen_down(); t.circle(49) }) }
        gem(t, 1, 97.0);
    }, &[SameEverywhere], "token 1 in column 3, row 3 has a line more"),
    ("an outline unless first", |t| {
        if !is_first(t) { t.set_pen_size(2); aside(t, 0.0, -49.0, |t| { t.pen_down(); t.circle(49) }) }
        gem(t, 1, 96.0);
    }, &[SameEverywhere], "token 1 in column 3, row 3 lacks a line"),
    ("a part that faces the way it came", |t| {
        t.dot(100, "green"); t.forward(30); t.dot(30, "white"); t.backward(30);
        aside(t, 0.0, 0.0, |t| square(t, 12.0, "black"));
    }, &[SameEverywhere], "token 1"),
    ("turned, but the same all round", |t| {
        t.dot(100, "green");
        for _ in 0..4 { t.forward(30); t.dot(20, "white"); t.backward(30); t.left(90) }
        t.set_heading(0);
    }, &[], ""),
    ("a random glint", |t| {
        gem(t, 1, 100.0);
        for _ in 0..6 { aside(t, random(30), random(30), |t| t.dot(6, "white")) }
    }, &[], "remark: token 1 has a small detail that is random"),
    ("a glint that depends on the place", |t| {
        gem(t, 1, 100.0);
        let (x, y) = t.position();
        for seed in 1..6 { aside(t, (x * 0.37 + y * 0.11) * f64::from(seed) % 31.0, (x * 0.23 + y * 0.7) * f64::from(seed) % 29.0, |t| t.dot(6, "white")) }
    }, &[], "remark: token 1 has a small detail that is random"),
    ("a random colour", |t| { t.dot(100, (random(256), random(256), 0)); t.dot(20, "white") }, &[], "remark: token 1 has a small detail that is random, or a colour"),
    ("an image", |t| { t.set_shape(Shape::image(image("plain.png"))); t.set_shape_size(2, 2); t.stamp() }, &[TokenSize, TokenShapes, TokensDiffer], "token 1 has an image file in it"),
    ("an image on a disc", |t| { t.dot(100, "green"); t.set_shape(Shape::image(image("plain.jpg"))); t.stamp() }, &[TokenSize, TokenShapes, TokensDiffer], "token 1 has an image file in it"),
    ("random all over", |t| {
        aside(t, -45.0, 0.0, |t| t.dot(10, "green")); aside(t, 45.0, 0.0, |t| t.dot(10, "green"));
        for _ in 0..20 { aside(t, random(70) - 35.0, random(70) - 35.0, |t| t.dot(10.0 + random(15), "green")) }
    }, &[SameEverywhere], "token 1 is mostly random"),
    ("creeps a little", |t| { gem(t, 1, 100.0); t.set_x(t.position().0 + 0.1) }, &[], ""),
    ("creeps too far", |t| { gem(t, 1, 100.0); t.set_y(t.position().1 - 0.6) }, &[Squares], "token 1 leaves the turtle 0.6 px too low"),
    ("ends at its edge", |t| { gem(t, 1, 100.0); t.set_x(t.position().0 - 40.0) }, &[Squares], "token 1 leaves the turtle 40 px too far left"),
    ("240 circles", |t| {
        t.set_pen_size(1); t.set_pen_color("green");
        for turn in 0..240 { t.set_heading(1.5 * f64::from(turn)); t.pen_down(); t.circle(24.5) }
        t.dot(30, "white");
    }, &[], ""),
];

#[test]
fn each_habit_gets_a_tutors_verdict() {
    let mut failures = String::new();
    for &(name, token, broken, words) in HABITS {
        failures += &disagreement(name, &check_with(token), broken, words);
    }
    assert!(failures.is_empty(), "{failures}");
}

#[test]
fn a_token_with_a_part_in_a_fixed_spot_is_left_to_a_person() {
    let report = check_with(|t| {
        gem(t, 1, 100.0);
        let (x, y) = t.position();
        aside(t, 150.0 - x, 250.0 - y, |t| t.dot(20, "red"));
    });
    assert_eq!(with_verdict(&report, Verdict::NotMet), [], "{report}");
    assert_eq!(report.verdict(Squares), Verdict::CannotTell);
    assert!(
        report
            .to_string()
            .contains("draw every part from the token's own position")
    );
}

#[test]
fn a_token_that_is_random_all_over_is_found_in_the_legend_with_any_seed() {
    let (name, token, broken, words) = *HABITS
        .iter()
        .find(|habit| habit.0 == "random all over")
        .unwrap();
    let mut failures = String::new();
    for seed in 0..3 {
        let is_seeded = Once::new();
        let own = move |t: &mut Turtle, number| {
            is_seeded.call_once(|| NUMBERS.set(Numbers(seed)));
            if number == 1 {
                token(t)
            } else {
                gem(t, number, 100.0)
            }
        };
        let report = check(move |t, steps| solution(t, steps, &own));
        failures += &disagreement(&format!("{name}, seed {seed}"), &report, broken, words);
    }
    assert!(failures.is_empty(), "{failures}");
}

#[test]
fn tokens_that_differ_only_in_an_outline_are_left_to_a_person() {
    for other_pen in [None, Some(4)] {
        let report = check(move |t, steps| {
            solution(t, steps, |t, token| {
                let Some(&pen) = [Some(1), other_pen].get(token) else {
                    return gem(t, token, 100.0);
                };
                t.set_pen_color("black");
                t.set_pen_size(pen.unwrap_or(1));
                aside(t, -48.0, -48.0, |t| {
                    pen.inspect(|_| t.pen_down());
                    square(t, 96.0, "yellow");
                });
                t.dot(30, "white");
            })
        });
        assert_eq!(
            with_verdict(&report, Verdict::CannotTell),
            [TokensDiffer],
            "{report}"
        );
        assert_eq!(with_verdict(&report, Verdict::NotMet), [], "{report}");
    }
}

#[test]
fn five_tokens_of_pixel_art_pass() {
    let art = |t: &mut Turtle, token: usize| {
        for cell in 0..48 * 48 {
            let (column, row) = (cell % 48, cell / 48);
            let color = COLORS[(column * (token + 1) / 12 + row / (4 + token)) % 5];
            aside(
                t,
                2.0 * column as f64 - 48.0,
                2.0 * row as f64 - 48.0,
                |t| {
                    t.set_pen_color(color);
                    t.pen_down();
                    square(t, 2.0, color);
                },
            );
        }
    };
    let report = check(move |t, steps| solution(t, steps, art));
    assert!(report.is_met(), "{report}");
}

#[test]
fn a_line_from_home_to_the_first_token_is_only_a_stray_line() {
    let report = check(|t, steps| {
        t.pen_down();
        solution(t, steps, |t, token| {
            t.pen_up();
            gem(t, token, 95.0);
        });
    });
    assert_eq!(
        with_verdict(&report, Verdict::NotMet),
        [CleanGrid],
        "{report}"
    );
}

#[test]
fn a_fill_that_begins_in_the_square_before_is_fine_if_that_cannot_be_seen() {
    let report = check(|t, steps| {
        let before = std::cell::Cell::new((0.0, 0.0));
        solution(t, steps, |t, token| {
            let (x, y) = t.position();
            let (from_x, from_y) = before.replace((x, y));
            t.go_to(from_x, from_y);
            t.set_fill_color("white");
            t.begin_fill();
            t.go_to(x, y - 50.0);
            t.set_heading(0);
            t.circle(50);
            t.end_fill();
            t.go_to(x, y);
            gem(t, token, 50.0);
        });
    });
    assert!(report.is_met(), "{report}");
}

#[test]
fn a_background_of_random_stars_is_no_part_of_a_token() {
    let report = check(|t, steps| {
        for _ in 0..60 {
            aside(t, random(700), random(700), |t| {
                t.dot(3.0 + random(4), "white")
            });
        }
        solution(t, steps, |t, token| gem(t, token, 96.0));
    });
    assert!(report.is_met(), "{report}");
}

#[test]
fn tokens_that_follow_no_path_yet_earn_their_own_marks() {
    let report = check(|t, _| {
        for number in 0..5 {
            t.go_to(50 + 100 * number as i32, 350);
            token(t, number, 100.0);
        }
    });
    // A token is in the right square now and then, by chance.
    assert!((5.0..5.5).contains(&report.mark()), "{report}");
    assert_eq!(report.verdict(Squares), Verdict::NotMet);
}
