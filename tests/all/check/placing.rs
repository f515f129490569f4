//! The marks for placing are those of a tutor who tries random paths.

use super::habits::{NAMES, TITLE, token as gem};
use super::{Mistake, check_with, disagreement};
use crate::support::Image;
use std::ops::Range;
use turtle_trails::Font;
use turtle_trails::check::Requirement::Squares;
use turtle_trails::check::{Report, check};
use turtle_trails::treasure::{Path, Place, Step, random_path};

/// How far from its square a program draws the token of a step.
type Miss = fn(&[Step], usize) -> (f64, f64);

/// All tokens have the same disc, which only its colour and what is on it tell apart.
fn check_missing(miss: Miss) -> Report {
    check(move |t, steps| {
        let path = Path::new(steps).unwrap();
        t.set_title(TITLE);
        for (step, (square, token)) in path.shown_tokens().into_iter().enumerate() {
            let ((x, y), (right, up)) =
                (turtle_trails::canvas::center_of(square), miss(steps, step));
            t.go_to(f64::from(x) + right, f64::from(y) + up);
            gem(t, token, 100.0);
        }
        for (token, count) in path.counts().into_iter().enumerate() {
            t.go_to(900, 570 - 115 * token as i32);
            gem(t, token, 100.0);
            t.forward(55);
            t.write(format!("{} {count}", NAMES[token]), Font::new(16));
        }
        t.go_to(860, 640);
        t.write(format!("{} gems", steps.len()), Font::new(24));
    })
}

fn wrong_start<const NTH: usize>(steps: &[Step], _: usize) -> (f64, f64) {
    let is_wrong = matches!(steps[0], Step::Start(place, _) if place == Place::ALL[NTH]);
    (0.0, if is_wrong { 100.0 } else { 0.0 })
}

#[test]
fn each_start_is_worth_a_fifth() {
    let misses: [Miss; 5] = [
        wrong_start::<0>,
        wrong_start::<1>,
        wrong_start::<2>,
        wrong_start::<3>,
        wrong_start::<4>,
    ];
    for miss in misses {
        // 14 for the other parts, and 2 + 5 x 0.8.
        let report = check_missing(miss);
        assert_eq!(report.mark(), 20.0, "{report}");
    }
}

#[test]
fn tokens_that_are_mostly_in_the_wrong_squares_lose_half_the_placing() {
    for mistake in [
        Mistake::DistanceIgnored,
        Mistake::NorthIsDown,
        Mistake::PlaceIgnored,
    ] {
        let report = check_with(mistake);
        assert!(
            (15.0..=17.5).contains(&report.mark()),
            "{mistake:?}: {report}"
        );
    }
}

#[test]
fn the_mark_is_near_that_of_a_thousand_random_paths() {
    const RIGHT_AT_FIRST: usize = 5;
    let share = |seed| (RIGHT_AT_FIRST as f64 / random_path(seed).steps().len() as f64).min(1.0);
    let tutors = 14.0 + 2.0 + 5.0 * (0..1000).map(share).sum::<f64>() / 1000.0;
    let report = check_missing(|_, step| (if step < RIGHT_AT_FIRST { 0.0 } else { -100.0 }, 0.0));
    assert!((report.mark() - tutors).abs() < 0.75, "{tutors}: {report}");
}

#[test]
fn a_small_or_rare_fault_costs_little_but_something() {
    let creeps: Miss = |_, step| (0.25 * step as f64, 0.0);
    let on_long_paths: Miss = |_, step| (0.0, if step == 30 { 10.0 } else { 0.0 });
    for miss in [creeps, on_long_paths] {
        let report = check_missing(miss);
        assert!((20.1..21.0).contains(&report.mark()), "{report}");
    }
}

#[test]
fn a_start_that_is_ignored_breaks_only_the_squares() {
    let report = check_missing(|steps, _| {
        let start = Path::new(steps).unwrap().squares()[0];
        (f64::from(-100 * start.column), f64::from(-100 * start.row))
    });
    assert_eq!(
        disagreement(
            "",
            &report,
            &[Squares],
            "it starts in one square, whatever the path"
        ),
        ""
    );
}

#[test]
fn the_right_square_is_ringed_as_well_as_the_wrong_one() {
    let report = check_with(Mistake::NorthIsDown);
    let image = Image::of(&report.findings().next().unwrap().1.picture(), 1.0);
    // Token 3 belongs around (350, 550) and is around (350, 150), which are these pixels.
    for (color, (x, y)) in [([0, 120, 50], (400, 200)), ([215, 0, 30], (400, 600))] {
        let is_ringed = |row: Range<usize>| row.into_iter().any(|x| image.at(x, y) == color);
        assert!(is_ringed(x - 100..x - 50) && is_ringed(x + 50..x + 100));
    }
}
