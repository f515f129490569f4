//! The check passes right solutions, and names the one mistake in each wrong one.

use crate::solutions::space::Mistake::{self, *};
use crate::solutions::{road_signs, sea, space};
use crate::support::{Folder, Image};
use turtle_trails::check::Requirement::{self, *};
use turtle_trails::check::{Report, Verdict, check};
use turtle_trails::treasure::Path;
use turtle_trails::{follow_path, tokens};

fn check_with(mistake: Mistake) -> Report {
    check(move |turtle, steps| space::draw(turtle, steps, mistake))
}

/// " (space.rs:N)" for the line with this comment.
fn line_of(comment: &str) -> String {
    let line = include_str!("solutions/space.rs")
        .lines()
        .position(|line| line.ends_with(comment))
        .unwrap();
    format!(" (space.rs:{})", line + 1)
}

#[test]
fn right_solutions_pass() {
    for report in [
        check_with(Nothing),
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

#[test]
fn each_mistake_gives_one_finding_that_names_it() {
    let cases: &[(Mistake, Requirement, &str, &str)] = &[
        (
            PenLeftDown,
            CleanGrid,
            "a stray line from (50, 650) to (150, 650): was the pen down?",
            "the move to the square",
        ),
        (PenDownToLegend, CleanGrid, "was the pen down?", ""),
        (
            BackgroundLast,
            CleanGrid,
            "a background must be drawn first",
            "",
        ),
        (
            PassedSquaresToo,
            CleanGrid,
            "is drawn in column 3, row 4, but the path does not land there",
            "",
        ),
        (
            HeadingNotReset,
            SameEverywhere,
            "was the heading reset?",
            "",
        ),
        (
            PenSizeNotSet,
            SameEverywhere,
            "token 3 in column 3, row 6 has another pen size",
            "",
        ),
        (
            ColorNotSet,
            SameEverywhere,
            "token 3 in column 3, row 6 has another colour",
            "",
        ),
        (
            XAndYSwapped,
            Squares,
            "belongs in column 0, row 6, but is drawn in column 6, row 0: are x and y swapped?",
            "",
        ),
        (
            OffByOneSquare,
            Squares,
            "every token is drawn one square too far right",
            "",
        ),
        (
            AroundTheCorner,
            Squares,
            "half a square too far left and half a square too low",
            "",
        ),
        (
            NorthIsDown,
            Squares,
            "finds token 3 there; token 3 is drawn in column 3, row 1",
            "",
        ),
        (
            DistanceIgnored,
            Squares,
            "belongs in column 3, row 5, but is drawn in column 3, row 4",
            "",
        ),
        (PlaceIgnored, Squares, "wherever the path starts", ""),
        (FirstLeftOut, Squares, "the first token is left out", ""),
        (LastLeftOut, Squares, "the last token is left out", ""),
        (
            PreviousToken,
            Squares,
            "column 1, row 6 has token 0, but the path finds token 1 there",
            "",
        ),
        (
            AbsoluteToken,
            Squares,
            "token 4 is always drawn in the same spot",
            "",
        ),
        (
            TooLarge,
            TokenSize,
            "token 3 sticks out 6 px on the right",
            "the right wing",
        ),
        (
            TooSmall,
            TokenSize,
            "token 4 is 80 px wide and 80 px high",
            "",
        ),
        (
            AllTooLarge,
            TokenSize,
            "sticks out 10 px on the right; the same goes for 4 other tokens",
            "",
        ),
        (
            FillBegunEarly,
            TokenSize,
            "does `begin_fill` come before the move",
            "",
        ),
        (OneShape, TokenShapes, "token 4 has only 1 shape", ""),
        (EmptyToken, TokenShapes, "token 3 draws nothing", ""),
        (TwoAlike, TokensDiffer, "tokens 0 and 4 look the same", ""),
        (
            OnlyFoundInLegend,
            LegendOrder,
            "no picture of token 1: always show all five",
            "",
        ),
        (
            TitleOutOfOrder,
            Title,
            "lists `rocket` as token 0, but in the legend it is token 1",
            "",
        ),
        (
            WestIsEast,
            Squares,
            "belongs in column 5, row 0, but is drawn in column 7, row 0",
            "",
        ),
        (
            CentreIsWrong,
            Squares,
            "a start in the Centre is drawn one square too far right",
            "",
        ),
        (NoThemeName, LegendNames, "the theme's name", ""),
        (NoLegend, LegendOrder, "there is no legend", ""),
        (
            LegendOutOfOrder,
            LegendOrder,
            "token 3 comes before token 2",
            "",
        ),
        (LegendLacksToken, LegendOrder, "no picture of token 4", ""),
        (LegendOnGrid, LegendSpace, "by 60 px on the left", ""),
        (LegendOffPage, LegendSpace, "px on the right", ""),
        (NoName, LegendNames, "token 0 has no name", ""),
        (
            WrongCounts,
            Counts,
            "counts 1 of token 0, but the path finds 2",
            "",
        ),
        (NoCounts, Counts, "no counts", ""),
        (WrongTotal, Total, "total is 0, but the path finds 1", ""),
        (NoTitle, Title, "the title is not set", ""),
        (ShortTitle, Title, "the title is `Space`", ""),
        (ModelToken, OwnWork, "the library's model tokens:", ""),
        (Panics, Runs, "the len is 5 but the index is 5", "the index"),
        (BadColor, Runs, "did you mean \"orange\"?", "the colour"),
        (
            EndlessLoop,
            Runs,
            "a loop or a recursion that never ends?",
            "the loop",
        ),
        (
            EndlessRecursion,
            Runs,
            "a recursion that never ends?",
            "the recursion",
        ),
    ];
    let mut failures = String::new();
    for &(mistake, requirement, words, comment) in cases {
        let report = check_with(mistake);
        let words = if comment.is_empty() {
            words.to_owned()
        } else {
            words.to_owned() + &line_of(comment)
        };
        let findings: Vec<_> = report.findings().collect();
        if report.is_met()
            || !matches!(findings[..], [(broken, finding)] if broken == requirement && finding.to_string().contains(&words))
        {
            failures += &format!(
                "{mistake:?}: {:?}\n",
                findings
                    .iter()
                    .map(|(r, finding)| format!("{r}: {finding}"))
                    .collect::<Vec<_>>()
            );
        }
    }
    assert!(failures.is_empty(), "{failures}");
}

#[test]
fn what_the_drawing_does_not_settle_is_not_guessed() {
    for (mistake, requirement) in [(OnlyColorDiffers, TokensDiffer), (CountsInWords, Counts)] {
        let report = check_with(mistake);
        assert_eq!(
            (
                report.verdict(requirement),
                report.findings().count(),
                report.is_met()
            ),
            (Verdict::CannotTell, 0, false),
            "{report}"
        );
    }
}

#[test]
fn a_function_that_never_returns_is_a_finding() {
    let report = check(|_, _| {
        loop {
            std::thread::park()
        }
    });
    assert!(
        report
            .findings()
            .next()
            .unwrap()
            .1
            .to_string()
            .contains("still busy")
    );
}

#[test]
fn part_b_can_be_switched_off() {
    let report = check_with(NoCounts).without(Requirement::PART_B);
    assert!(
        report.is_met() && report.verdict(Total) == Verdict::Skipped,
        "{report}"
    );
}

#[test]
fn the_picture_of_a_finding_rings_the_fault() {
    let report = check_with(TooLarge);
    let image = Image::of(&report.findings().next().unwrap().1.picture(), 1.0);
    // The wing is 20 wide and at (396, 350), which is pixel (446, 400).
    assert_eq!(image.at(450, 400), [0, 0, 128]);
    assert_eq!(
        [image.at(446, 374), image.at(446, 426), image.at(472, 400)],
        [[215, 0, 30]; 3]
    );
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
            && outcome.stdout.contains("no token is drawn")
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
    assert_eq!(with("not met"), ["squares", "legend-order"]);
    assert_eq!(with("skipped"), ["counts", "total", "title"]);
    assert_eq!(
        (
            &report["met"],
            &report["requirements"][4]["findings"][0]["path"]
        ),
        (&false.into(), &"['Start', 'Centre', 2]".into())
    );
    folder
        .run("assignment --check --skip legs")
        .assert_fails(2, "token-size");
}
