//! Untidy solutions pass, and each mistake in them breaks only its own requirements, alone or not.

use super::disagreement;
use crate::solutions::Mistake::{self, *};
use crate::solutions::{faces, games, garden, tools};
use turtle_trails::Turtle;
use turtle_trails::check::Requirement::{self, *};
use turtle_trails::check::{Report, check};
use turtle_trails::treasure::Step;

type Solution = fn(&mut Turtle, &[Step], &[Mistake]);

const SOLUTIONS: &[(&str, Solution)] = &[
    ("faces", faces::draw),
    ("games", games::draw),
    ("garden", garden::draw),
    ("tools", tools::draw),
];

/// Each mistake, and the requirements that it breaks.
const MISTAKES: [(Mistake, &[Requirement]); 13] = [
    (NorthIsSouth, &[Squares]),
    (Creeps, &[Squares]),
    (PenLeftDown, &[CleanGrid]),
    (WipesGrid, &[CleanGrid]),
    (ColorLeaks, &[SameEverywhere]),
    (SticksOut, &[TokenSize]),
    (
        Unwritten,
        &[TokenSize, TokenShapes, TokensDiffer, Squares, LegendOrder],
    ),
    (OutOfOrder, &[LegendOrder]),
    (LegendCutOff, &[LegendSpace]),
    (HeadingIsLegend, &[LegendNames]),
    (TitleIsTheme, &[Title]),
    (CountsFromOne, &[Counts]),
    (TotalOneShort, &[Total]),
];

fn check_with(solution: Solution, mistakes: &[Mistake]) -> Report {
    let mistakes = mistakes.to_vec();
    check(move |turtle, steps| solution(turtle, steps, &mistakes))
}

/// `cases` gives, for the nth solution, the places in `MISTAKES` of the mistakes to make together.
fn assert_verdicts(cases: impl Fn(usize) -> Vec<Vec<usize>>) {
    let mut failures = String::new();
    for (nth, &(name, solution)) in SOLUTIONS.iter().enumerate() {
        for case in cases(nth) {
            let mistakes: Vec<Mistake> = case.iter().map(|&place| MISTAKES[place].0).collect();
            let mut broken = Requirement::ALL.to_vec();
            // This legend has two columns, and the counts of the second are then wholly off the page.
            let hides_counts = name == "tools" && mistakes.contains(&LegendCutOff);
            broken.retain(|one| {
                case.iter().any(|&place| MISTAKES[place].1.contains(one))
                    || hides_counts && *one == Counts
            });
            let name = format!("{name} with {mistakes:?}");
            failures += &disagreement(&name, &check_with(solution, &mistakes), &broken, "");
        }
    }
    assert!(failures.is_empty(), "{failures}");
}

#[test]
fn untidy_solutions_get_full_marks() {
    for &(name, solution) in SOLUTIONS {
        let report = check_with(solution, &[]);
        assert!(report.is_met() && report.mark() == 21.0, "{name}: {report}");
    }
}

#[test]
fn one_mistake_breaks_only_its_own_requirements() {
    assert_verdicts(|_| (0..MISTAKES.len()).map(|place| vec![place]).collect());
}

#[test]
fn two_mistakes_do_not_hide_each_other() {
    let pairs = |nth: usize| {
        (0..MISTAKES.len()).map(move |place| vec![place, (place + nth + 2) % MISTAKES.len()])
    };
    assert_verdicts(|nth| pairs(nth).collect());
}

#[test]
#[ignore = "needs a few minutes"]
fn no_two_mistakes_hide_each_other() {
    let pairs =
        (0..MISTAKES.len()).flat_map(|later| (0..later).map(move |place| vec![place, later]));
    assert_verdicts(|_| pairs.clone().collect());
}

#[test]
fn marks_follow_the_share_that_is_right() {
    for &(name, solution) in SOLUTIONS {
        let [leak, four_tokens, swapped] = [ColorLeaks, Unwritten, NorthIsSouth]
            .map(|mistake| check_with(solution, &[mistake]).mark());
        assert!((18.0..21.0).contains(&leak), "{name}: {leak}");
        assert!((15.0..leak).contains(&four_tokens), "{name}: {four_tokens}");
        assert!(swapped < leak, "{name}: {swapped}");
    }
}
