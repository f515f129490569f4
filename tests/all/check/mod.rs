//! The check passes right solutions, and names the one mistake in each wrong one.

pub mod assignments;
mod comparing;
mod habits;
mod legends;
mod like;
mod mistakes;
mod placing;
mod scenes;

use crate::solutions::space::Mistake::{self, *};
use crate::solutions::{road_signs, sea, space};
use crate::support::{Folder, Image, ROOT};
use turtle_trails::check::Requirement::{self, *};
use turtle_trails::check::{Report, Verdict, check};
use turtle_trails::treasure::Path;
use turtle_trails::{Font, follow_path, tokens};

fn check_with(mistake: Mistake) -> Report {
    check(move |turtle, steps| space::draw(turtle, steps, mistake))
}

fn with_verdict(report: &Report, verdict: Verdict) -> Vec<Requirement> {
    let all = Requirement::ALL.iter().copied();
    all.filter(|&one| report.verdict(one) == verdict).collect()
}

/// Nothing if just the `broken` requirements are not met, nothing is in doubt, and the report
/// has the `words`. Otherwise the name of the case, and its report.
fn disagreement(name: &str, report: &Report, broken: &[Requirement], words: &str) -> String {
    disagreement_with_doubts(name, report, [broken, &[]], words)
}

/// The same, where the check cannot tell the requirements that are `unsure`.
fn disagreement_with_doubts(
    name: &str,
    report: &Report,
    [broken, unsure]: [&[Requirement]; 2],
    words: &str,
) -> String {
    let agrees = with_verdict(report, Verdict::NotMet) == broken
        && with_verdict(report, Verdict::CannotTell) == unsure
        && report.to_string().contains(words);
    if agrees {
        String::new()
    } else {
        format!("{name}:\n{report}\n\n")
    }
}

/// " (space.rs:N)" for the line with this comment.
fn line_of(comment: &str) -> String {
    let line = include_str!("../solutions/space.rs")
        .lines()
        .position(|line| line.ends_with(comment))
        .unwrap();
    format!(" (space.rs:{})", line + 1)
}

#[test]
fn right_solutions_pass() {
    for report in [
        check_with(Nothing),
        check_with(TitleOutOfOrder),
        check(road_signs::draw),
        check(sea::draw),
    ] {
        assert!(report.is_met(), "{report}");
    }
}

#[test]
fn the_model_answer_passes_but_is_not_the_students_own() {
    let report =
        check(|turtle, steps| follow_path(turtle, &Path::new(steps).unwrap(), &tokens::TREASURE));
    let findings: Vec<String> = report
        .findings()
        .map(|(_, finding)| finding.to_string())
        .collect();
    assert!(
        findings.len() == 1 && findings[0].contains("model tokens and its `follow_path`"),
        "{report}"
    );
    assert!(report.without(&[OwnWork]).is_met());
}

/// A mistake, the requirements that it breaks, words of the first finding, and the comment on
/// the line that the finding names.
#[rustfmt::skip]
const MISTAKES: &[(Mistake, &[Requirement], &str, &str)] = &[
    (PenLeftDown, &[CleanGrid], "token 0 leaves the pen down", "the move to the words"),
    (PenDownToLegend, &[CleanGrid], "was the pen down?", ""),
    (BackgroundLast, &[Squares, CleanGrid], "is hidden by a shape that is drawn later", ""),
    (PassedSquaresToo, &[CleanGrid], "a token too many: the path does not put token 0 in column 4, row 1", ""),
    (HeadingNotReset, &[SameEverywhere], "was the heading reset?", ""),
    (PenSizeNotSet, &[SameEverywhere], "has another pen size", ""),
    (ColorNotSet, &[SameEverywhere], "has another colour", ""),
    (XAndYSwapped, &[Squares], "x and y are swapped: token 0 belongs in column 0, row 6, but is drawn in column 6, row 0", ""),
    (OffByOneSquare, &[Squares], "every token is drawn one square too far right", ""),
    (AroundTheCorner, &[Squares], "half a square too far left and half a square too low", ""),
    (NorthIsDown, &[Squares], "North and South are swapped: token 3 belongs in column 3, row 5, but is drawn in column 3, row 1", ""),
    (DistanceIgnored, &[Squares], "every move goes one square", ""),
    (PlaceIgnored, &[Squares], "it starts in one square, whatever the path", ""),
    (FirstLeftOut, &[Squares], "the first token is left out", ""),
    (LastLeftOut, &[Squares], "the last token is left out", ""),
    (PreviousToken, &[Squares], "each step draws the token of the step before: token 1 in column 1, row 6 is missing: token 0 is drawn there", ""),
    (AbsoluteToken, &[Squares], "token 4 belongs in column 3, row 3, but is drawn in column 1, row 1", ""),
    (WestIsEast, &[Squares], "a move West goes East", ""),
    (CentreIsWrong, &[Squares], "one of the five starts is wrong: token 0 belongs in column 3, row 3, but is drawn in column 4, row 3", ""),
    (TooLarge, &[TokenSize], "token 3 sticks out 6 px on the right", "the right wing"),
    (TooSmall, &[TokenSize], "token 4 is too small, 80 px wide and 80 px high", ""),
    (AllTooLarge, &[TokenSize], "token 0 sticks out 10 px on the right (also tokens 1, 2, 3 and 4)", ""),
    (FillBegunEarly, &[TokenSize, SameEverywhere, CleanGrid], "does `begin_fill` come before the move", ""),
    (OneShape, &[TokenShapes], "token 4 is a single shape", ""),
    (EmptyToken, &[TokenSize, TokenShapes, TokensDiffer, Squares, LegendOrder], "token 3 is not drawn", ""),
    (TwoAlike, &[TokensDiffer], "tokens 0 and 4 look the same", ""),
    (OnlyFoundInLegend, &[LegendOrder], "no picture of tokens 1, 2, 3 and 4: always show them all", ""),
    (NoThemeName, &[LegendNames], "the theme's name", ""),
    (NoLegend, &[LegendSpace, LegendOrder, LegendNames, Counts, Total], "there is no legend", ""),
    (LegendOutOfOrder, &[LegendOrder], "token 3 comes before token 2", ""),
    (LegendLacksToken, &[LegendOrder], "no picture of token 4", ""),
    (LegendOnGrid, &[LegendSpace], "by 60 px on the left", ""),
    (LegendOffPage, &[LegendSpace], "px on the right", ""),
    (NoName, &[LegendNames], "no name for token 0", ""),
    (WrongCounts, &[Counts, Total], "the count of token 0 is 1, but the path has 4", ""),
    (NoCounts, &[Counts, Total], "the count of token 0 is not shown", ""),
    (WrongTotal, &[Total], "total is 0, but the path has 1", ""),
    (NoTitle, &[Title], "is not set", ""),
    (ShortTitle, &[Title], "the title `Space` lacks names", ""),
    (ModelToken, &[OwnWork], "the library's model tokens:", ""),
    (Panics, &[Runs], "the len is 5 but the index is 5", "the index"),
    (BadColor, &[Runs], "did you mean \"orange\"?", "the colour"),
    (EndlessLoop, &[Runs], "a loop or a recursion that never ends?", "the loop"),
    (EndlessRecursion, &[Runs], "a recursion that never ends?", "the recursion"),
];

#[test]
fn each_mistake_is_named_and_breaks_only_what_it_should() {
    let mut failures = String::new();
    for &(mistake, broken, words, comment) in MISTAKES {
        let report = check_with(mistake);
        let line = if comment.is_empty() {
            String::new()
        } else {
            line_of(comment)
        };
        let first = report
            .findings()
            .next()
            .map(|(_, finding)| finding.to_string());
        let is_named = first.is_some_and(|first| first.contains(words) && first.ends_with(&line));
        // With no legend, there are no names to look for in the title.
        let unsure = Vec::from_iter((mistake == NoLegend).then_some(Title));
        let is_sure = broken == [Runs] || with_verdict(&report, Verdict::CannotTell) == unsure;
        let is_one = report.findings().count() == 1;
        if !is_named || !is_one || !is_sure || with_verdict(&report, Verdict::NotMet) != broken {
            failures += &format!("{mistake:?}:\n{report}\n");
        }
    }
    assert!(failures.is_empty(), "{failures}");
}

#[test]
fn what_the_drawing_does_not_settle_is_not_guessed() {
    for (mistake, requirement) in [(OnlyColorDiffers, TokensDiffer), (CountsInWords, Counts)] {
        let report = check_with(mistake);
        assert_eq!(
            (with_verdict(&report, Verdict::CannotTell), report.is_met()),
            (vec![requirement], false),
            "{report}"
        );
    }
}

#[test]
fn a_recursion_that_would_overflow_the_stack_of_windows_is_a_finding() {
    fn dive(turtle: &mut turtle_trails::Turtle, levels: usize) {
        let room = std::hint::black_box([0_u8; 10_000]);
        turtle.forward(0.1);
        if levels > 0 {
            dive(turtle, levels - 1);
        }
        std::hint::black_box(&room);
    }
    // A level takes 10 kB, or twice that where the compiler copies it.
    let runs = |levels| check(move |turtle, _| dive(turtle, levels)).verdict(Runs);
    assert_eq!([runs(40), runs(110)], [Verdict::Met, Verdict::NotMet]);
}

#[test]
fn part_b_can_be_switched_off() {
    let report = check_with(NoCounts).without(Requirement::PART_B);
    assert!(
        report.is_met() && report.verdict(Total) == Verdict::Skipped,
        "{report}"
    );
}

/// The middle of the red ring on the picture of the first finding, in pixels.
fn ring_of(report: &Report) -> (usize, usize) {
    let image = Image::of(&report.findings().next().unwrap().1.picture(), 1.0);
    let below_the_message = 60 * image.width..image.pixels.len();
    let ring = Vec::from_iter(below_the_message.filter(|&at| image.pixels[at] == [215, 0, 30]));
    let mean = |of: &dyn Fn(&usize) -> usize| ring.iter().map(of).sum::<usize>() / ring.len();
    (mean(&|at| at % image.width), mean(&|at| at / image.width))
}

#[test]
fn the_picture_of_a_finding_rings_the_fault() {
    // The wing is at (396, 350), which is pixel (446, 400).
    let (x, y) = ring_of(&check_with(TooLarge));
    assert!(x.abs_diff(446) < 5 && y.abs_diff(400) < 5, "{x}, {y}");
}

#[test]
fn a_total_that_is_wrong_on_some_paths_is_ringed_on_one_of_them() {
    let report = check(|turtle, steps| {
        space::draw(turtle, steps, NoTotal);
        turtle.teleport(800, -40);
        turtle.write(format!("Total: {}", steps.len().min(9)), Font::new(16));
    });
    let json: serde_json::Value = serde_json::from_str(&report.to_json()).unwrap();
    let path = Path::parse(json["start_here"]["path"].as_str().unwrap()).unwrap();
    let right = format!("the total is 9, but the path has {}", path.steps().len());
    assert_eq!(json["start_here"]["message"], right);
    let (x, y) = ring_of(&report);
    assert!((850..950).contains(&x) && y > 750, "{x}, {y}");
}

#[test]
fn a_title_alone_earns_nothing() {
    let report = check(|turtle, _| turtle.set_title("oh, no, I, did, not, do, it"));
    assert_eq!(
        (report.verdict(Title), report.mark()),
        (Verdict::NotMet, 0.0)
    );
}

#[test]
fn a_program_without_the_two_calls_is_shown_them_and_goes_to_a_person() {
    let report = check(|turtle, _| turtle.dot(100, "gold")).to_string();
    assert!(
        report
            .lines()
            .nth(1)
            .unwrap()
            .contains("turtle.begin_token(token);")
    );
    assert!(report.ends_with("until a person has looked"), "{report}");
}

#[test]
fn the_starter_runs_and_says_what_is_left() {
    let folder = Folder::new();
    assert!(
        folder
            .run("assignment --fixed 2 --save a.svg")
            .success()
            .ends_with("['Start', 'Centre', 2]\n")
    );
    assert!(folder.read("a.svg").contains("Put your legend here"));

    let outcome = folder.run("assignment --check --save fault.png");
    assert!(
        outcome.code == Some(1)
            && outcome
                .stdout
                .starts_with("Start here: token 0 is not drawn yet")
            && folder.path("fault.png").exists()
    );

    let outcome = folder.run("assignment --check --json --skip part-b,title");
    let report: serde_json::Value = serde_json::from_str(&outcome.stdout).unwrap();
    let with = |verdict| {
        report["requirements"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|r| r["verdict"] == verdict)
            .map(|r| r["name"].clone())
            .collect::<Vec<_>>()
    };
    assert_eq!(
        with("met"),
        ["runs", "same-everywhere", "clean-grid", "own-work"]
    );
    assert!(with("cannot tell").is_empty());
    assert_eq!(
        (&report["mark"], &report["out_of"]),
        (&0.0.into(), &15.0.into())
    );
    assert_eq!(with("skipped"), ["counts", "total", "title"]);
    assert_eq!(report["met"], false);
    let shown_on = &report["requirements"][4]["findings"][0]["path"];
    assert!(Path::parse(shown_on.as_str().unwrap()).is_ok());
    folder
        .run("assignment --check --skip legs")
        .assert_fails(2, "token-size");
}

#[test]
fn the_seed_of_a_path_also_fixes_a_solutions_own_chance() {
    let folder = Folder::new();
    let throw = |seed: u32| {
        let printed = folder
            .run(&format!("@hunts_by_chance --seed {seed} --save a.svg"))
            .success();
        printed.lines().last().unwrap().parse::<u32>().unwrap()
    };
    assert_eq!(throw(4), throw(4));
    assert_ne!(throw(4), throw(5));
}

#[test]
fn a_student_can_copy_the_model_answer() {
    let model = |name: &str, file: &str| {
        format!("#[path = {:?}] mod {name};", format!("{ROOT}/src/{file}"))
    };
    let own_tokens = model("tokens", "exercises/treasure_hunt/tokens/mod.rs");
    let folder = Folder::new();
    folder
        .run("treasure_hunt --fixed 12 --trail --save model.png")
        .success();
    for tokens in [&own_tokens, "use turtle_trails::tokens;"] {
        let main = "fn main() {
            let mut turtle = turtle_trails::Turtle::new();
            let path = turtle_trails::treasure::fixed_path(12, 0).unwrap();
            turtle_trails::canvas::create_drawing_canvas(&mut turtle);
            follow_path::follow_path(&mut turtle, &path, &tokens::TREASURE);
            follow_path::draw_trail(&mut turtle, &path);
            turtle.hide();
            turtle.picture().save(\"copy.png\").unwrap();
        }";
        let (sketch, follow_path) = (
            model("sketch", "exercises/sketch.rs"),
            model("follow_path", "follow_path/mod.rs"),
        );
        folder.write("copy.rs", [&sketch, &follow_path, tokens, main].join("\n"));
        folder.compile("copy.rs").success();
        folder.run("./copy").success();
        assert!(folder.image("copy.png") == folder.image("model.png"));
    }
}
