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

/// `cases` gives, for the nth solution, the indices in `MISTAKES` of the mistakes to make together.
fn assert_verdicts(cases: impl Fn(usize) -> Vec<Vec<usize>>) {
    let mut failures = String::new();
    for (nth, &(name, solution)) in SOLUTIONS.iter().enumerate() {
        for case in cases(nth) {
            let mistakes: Vec<Mistake> = case.iter().map(|&index| MISTAKES[index].0).collect();
            let mut broken = Requirement::ALL.to_vec();
            // This legend has two columns, and the counts of the second are then wholly off the page.
            let hides_counts = name == "tools" && mistakes.contains(&LegendCutOff);
            broken.retain(|one| {
                case.iter().any(|&index| MISTAKES[index].1.contains(one))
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

/// The mistakes that the nth solution makes in the quick tests, so that each is made once.
fn dealt_to(nth: usize) -> impl Iterator<Item = usize> {
    (nth % SOLUTIONS.len()..MISTAKES.len()).step_by(SOLUTIONS.len())
}

#[test]
fn one_mistake_breaks_only_its_own_requirements() {
    assert_verdicts(|nth| dealt_to(nth).map(|index| vec![index]).collect());
}

#[test]
fn two_mistakes_do_not_hide_each_other() {
    let pair = |index| vec![index, (index + 3) % MISTAKES.len()];
    assert_verdicts(|nth| dealt_to(nth + 1).map(pair).collect());
}

#[test]
#[ignore = "needs a minute"]
fn in_no_solution_do_any_two_mistakes_hide_each_other() {
    // A pair of the same is one mistake alone.
    let pairs = (0..MISTAKES.len()).flat_map(|later| (0..=later).map(move |it| vec![it, later]));
    assert_verdicts(|_| pairs.clone().collect());
}

#[test]
fn marks_follow_the_fraction_that_is_right() {
    for &(name, solution) in SOLUTIONS {
        let [leak, four_tokens, swapped] = [ColorLeaks, Unwritten, NorthIsSouth]
            .map(|mistake| check_with(solution, &[mistake]).mark());
        assert!((18.0..21.0).contains(&leak), "{name}: {leak}");
        assert!((15.0..leak).contains(&four_tokens), "{name}: {four_tokens}");
        assert!(swapped < leak, "{name}: {swapped}");
    }
}
