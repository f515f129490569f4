//! Files in the shapes of six real assignments, and one at the limit of twenty pictures.

use super::student::Habit::{self, *};
use super::student::{self, Sheet, WINNERS};
use super::{check_json, disagreement};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use turtle_trails::check::Report;
use turtle_trails::{Font, Turtle};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// Counters fall into holes of their own size. Part B: counts and the winner's name.
    FourInARow,
    /// Cards overlap in stacks. Part B: the last card is a joker.
    Patience,
    /// Tiles of four sizes, which are turned.
    Tessellation,
    /// Tall sheets, some upside down, and no legend.
    Billboard,
    /// Every case starts in one square. Part B: the last variant stands beside the grid.
    Tracer,
    /// Cells are taken again and again.
    LandGrab,
    Twenty,
}

use Kind::*;

const KINDS: [Kind; 7] = [
    FourInARow,
    Patience,
    Tessellation,
    Billboard,
    Tracer,
    LandGrab,
    Twenty,
];

/// The picture, its rectangle, its turn, and whether it is for Part B.
type Place = (usize, [f64; 4], f64, bool);

fn sheet(kind: Kind) -> Sheet {
    let holes = |t: &mut Turtle| {
        t.set_fill_color("light steel blue");
        for cell in 0..48 {
            let (x, y) = (100 * (cell % 8), 100 * (cell / 8));
            t.go_to(x, y);
            t.begin_fill();
            [(x + 100, y), (x + 100, y + 100), (x, y + 100)]
                .into_iter()
                .for_each(|(x, y)| t.go_to(x, y));
            t.end_fill();
            t.go_to(x + 50, -30);
            t.write(cell % 8, Font::new(16));
        }
        t.set_fill_color("tan");
    };
    let sizes = match kind {
        FourInARow | Tracer => vec![(100.0, 100.0); 4],
        Patience => vec![(110.0, 160.0); 4],
        Tessellation => vec![
            (100.0, 100.0),
            (200.0, 100.0),
            (100.0, 200.0),
            (200.0, 200.0),
        ],
        Billboard => vec![(200.0, 500.0); 4],
        LandGrab => vec![(120.0, 90.0); 4],
        Twenty => vec![(40.0, 40.0); 20],
    };
    Sheet {
        sizes,
        has_legend: kind != Billboard,
        has_counts: [FourInARow, Twenty].contains(&kind),
        canvas: holes,
    }
}

/// `count` is 1 for a picture by itself.
fn places(kind: Kind, first: usize, count: usize, rng: &mut ChaCha8Rng) -> Vec<Place> {
    let sizes = sheet(kind).sizes;
    let (mut places, mut heights): (Vec<Place>, _) = (Vec::new(), [0.0; 8]);
    for nth in 0..count {
        let picture = if nth == 0 {
            first
        } else {
            rng.random_range(0..sizes.len())
        };
        let (column, row) = (rng.random_range(0..6), f64::from(rng.random_range(0..5)));
        let (x, height) = (column as f64, heights[column]);
        let turn = if nth == 0 {
            0.0
        } else {
            90.0 * f64::from(rng.random_range(0..4))
        };
        let (x, y, turn) = match kind {
            FourInARow => (100.0 * x, 100.0 * height, 0.0),
            Patience => (10.0 + 130.0 * x, 430.0 - 30.0 * height, 0.0),
            Tessellation => (100.0 * x, 100.0 * row, turn),
            Billboard => (200.0 * ((first + nth) % 4) as f64, 50.0, 2.0 * turn % 360.0),
            Tracer if nth == 0 => (0.0, 0.0, 0.0),
            Tracer => (100.0 * x, 100.0 * row, 0.0),
            LandGrab => (120.0 * x, 90.0 * row, 0.0),
            Twenty => (
                45.0 * f64::from(rng.random_range(0..16)),
                50.0 * f64::from(rng.random_range(0..11)),
                0.0,
            ),
        };
        let (a, b) = sizes[picture];
        let at = if turn % 180.0 == 0.0 {
            [x, y, x + a, y + b]
        } else {
            [x, y, x + b, y + a]
        };
        let overlaps = |other: &Place| {
            at[0] < other.1[2] && other.1[0] < at[2] && at[1] < other.1[3] && other.1[1] < at[3]
        };
        if y >= 0.0
            && at[3] <= 600.0
            && ([Patience, LandGrab].contains(&kind) || !places.iter().any(overlaps))
        {
            places.push((picture, at, turn, false));
            heights[column] += 1.0;
        }
    }
    match (kind, places.last().copied()) {
        (Patience, Some((_, [left, bottom, right, top], ..))) if count > 1 => {
            places.push((4, [left, bottom - 30.0, right, top - 30.0], 0.0, true))
        }
        (Tracer, Some((picture, ..))) => {
            places.push((picture, [-130.0, 250.0, -30.0, 350.0], 0.0, true))
        }
        _ => {}
    }
    places
}

pub fn file(kind: Kind, cases: usize, most_places: usize) -> Value {
    let (sheet, mut rng) = (sheet(kind), ChaCha8Rng::seed_from_u64(kind as u64));
    let count = sheet.sizes.len();
    let case = |nth: usize| {
        let places = places(
            kind,
            nth % count,
            if nth < count { 1 } else { most_places },
            &mut rng,
        );
        let says = if kind == FourInARow {
            WINNERS[nth % 3]
        } else {
            ""
        };
        let place = |&(picture, at, turn, is_part_b): &Place| json!({ "picture": picture, "at": at, "turned": turn, "part": is_part_b.then_some("b") });
        let counts = (0..count).map(|own| places.iter().filter(|place| place.0 == own).count());
        json!({
            "data": json!((&places, says)).to_string(),
            "places": Value::from_iter(places.iter().map(place)),
            "counts": sheet.has_counts.then(|| Value::from_iter(counts)),
            "says": (!says.is_empty()).then_some([says]),
        })
    };
    json!({
        "version": 1, "name": format!("{kind:?}"), "pictures": count + usize::from(kind == Patience),
        "page": [-150, -50, 1220, 700], "board": [0, 0, 800, 600], "legend": sheet.has_legend.then_some([810, 0, 1220, 650]),
        "cases": Value::from_iter((0..count + cases).map(case)),
    })
}

fn check_with(kind: Kind, habits: &[Habit]) -> Report {
    let (sheet, habits) = (sheet(kind), habits.to_vec());
    check_json(&file(kind, 5, 16), move |t, data| {
        student::draw(t, data, &sheet, &habits)
    })
}

#[test]
fn untidy_right_answers_get_full_marks() {
    let habits: [&[Habit]; 9] = [
        &[],
        &[Walks, DrawsLegendFirst],
        &[Stamps],
        &[HasOtherCodeForTurns],
        &[SkipsWhatIsCovered],
        &[AddsRandomSpeck],
        &[WritesOnPictures],
        &[DrawsTwice],
        &[
            Walks,
            WritesOnPictures,
            HasOtherCodeForTurns,
            SkipsWhatIsCovered,
        ],
    ];
    let mut failures = String::new();
    for (kind, habits) in KINDS
        .iter()
        .flat_map(|&kind| habits.map(|habits| (kind, habits)))
    {
        failures += &disagreement(
            &format!("{kind:?} {habits:?}"),
            &check_with(kind, habits),
            "",
            "All is met",
        );
    }
    assert!(failures.is_empty(), "{failures}");
}

/// A mistake, the kinds that can show it, the requirements that it breaks, and words of a finding.
#[rustfmt::skip]
const MISTAKES: &[(Habit, &[Kind], &str, &str)] = &[
    (IgnoresTurns, &[Billboard, Tessellation], "squares", "but should be turned"),
    (TurnsRight, &[Tessellation], "squares", "degrees to the left, but should be turned"),
    (DrawsTopFirst, &[Patience], "squares", "but lies under it"),
    (DrawsTopFirst, &[FourInARow, Tessellation], "", ""),
    (LeavesOutLast, &KINDS, "squares", "should have token"),
    (AddsOneAbove, &[FourInARow, Twenty, Billboard], "clean-grid", "a token too many: the data does not put"),
    (ShiftsRight, &KINDS, "squares", "40 px too far right"),
    (MixesUpPictures, &[FourInARow, Patience, Billboard, Tracer, LandGrab, Twenty], "squares", "is drawn there"),
    (LeavesPenDown, &[FourInARow, Patience, Tessellation, Tracer, LandGrab, Twenty], "clean-grid", "was the pen down?"),
    (LeaksColor, &KINDS, "same-everywhere", "has another colour"),
    (DrawsTooLarge, &[FourInARow, Patience, Tessellation, Billboard, LandGrab], "token-size", "token 1 sticks out"),
    (DrawsTooSmall, &KINDS, "token-size", "token 1 is "),
    (DrawsOneShape, &[Patience, Tessellation, Billboard, LandGrab], "token-shapes", "token 1 is a single shape"),
    (DrawsTwoAlike, &[FourInARow, Patience, Billboard, Tracer, LandGrab, Twenty], "tokens-differ", "tokens 0 and 1 look the same"),
    (LeavesOutPicture1, &[Patience, Tessellation, LandGrab], "token-size token-shapes tokens-differ squares legend-order", "token 1 is not drawn"),
    (LeavesOutPartB, &[Patience, Tracer], "part-b-places", "should have token"),
    (LeavesOutPartB, &[FourInARow], "counts says", "should say `Red wins`"),
    (CountsOneMore, &[FourInARow, Twenty], "counts", "but the data has"),
    (SaysEverything, &[FourInARow], "says", "the same whatever the data"),
    (HasNoLegend, &[Patience, Tessellation], "legend-space legend-order legend-names", "there is no legend"),
    (HasNoNames, &[FourInARow, Patience, Tessellation, Twenty], "legend-names", "no name"),
    (HasLegendReversed, &[FourInARow, Patience, Tessellation], "legend-order", "comes before"),
    (HasLegendOnBoard, &[Patience, Tessellation, LandGrab], "legend-space", "and lies on the board"),
    (DrawsCanvasLast, &[FourInARow, LandGrab], "squares", "is hidden by a shape that is drawn later"),
];

#[test]
fn each_mistake_is_named_and_breaks_only_what_it_should() {
    let mut failures = String::new();
    for &(mistake, kinds, broken, words) in MISTAKES {
        for &kind in kinds {
            failures += &disagreement(
                &format!("{kind:?} {mistake:?}"),
                &check_with(kind, &[mistake]),
                broken,
                words,
            );
        }
    }
    assert!(failures.is_empty(), "{failures}");
}

#[test]
fn a_part_that_the_file_does_not_ask_for_drops_out() {
    let out_of = [FourInARow, Tessellation, Billboard].map(|kind| check_with(kind, &[]).out_of());
    assert_eq!(out_of, [21.0, 16.0, 12.0]);
    let part_a = check_with(FourInARow, &[LeavesOutPartB])
        .without(turtle_trails::check::Requirement::PART_B);
    assert!(part_a.is_met() && part_a.mark() == 16.0, "{part_a}");
}

#[test]
fn a_finding_has_the_case_the_place_and_the_line() {
    let report = check_with(Billboard, &[ShiftsRight]);
    let json: Value = serde_json::from_str(&report.to_json()).unwrap();
    let finding = &json["requirements"][4]["findings"][0];
    let message = "every token is drawn 40 px too far right: token 0 belongs in the place from \
        (0, 50) to (200, 550), but is drawn 40 px too far right";
    assert_eq!(
        [&finding["message"], &finding["flags"]],
        [message, "--case 0"]
    );
    assert_eq!(finding["case"], 0);
    let report = check_with(Billboard, &[DrawsTooLarge]).to_string();
    assert!(
        report.contains("(student.rs:") && report.contains(" | t.end_fill();"),
        "{report}"
    );
}

#[test]
fn one_picture_that_is_scaled_will_do() {
    let case = |at: &[[f64; 4]]| {
        let places = Vec::from_iter(at.iter().map(|&at| (0, at, 0.0, false)));
        json!({ "data": json!((places, "")).to_string(), "places": Value::from_iter(at.iter().map(|at| json!({ "picture": 0, "at": at }))) })
    };
    let cases = [
        case(&[]),
        case(&[[100.0, 100.0, 300.0, 200.0]]),
        case(&[[0.0, 0.0, 100.0, 50.0], [300.0, 300.0, 700.0, 500.0]]),
    ];
    let mut file = file(Tessellation, 0, 0);
    (file["pictures"], file["cases"], file["marks"]) = (
        1.into(),
        json!(cases),
        json!({ "tokens": 2.5, "legend": 1 }),
    );
    let sheet = Sheet {
        sizes: vec![(200.0, 100.0)],
        ..sheet(Tessellation)
    };
    let report = check_json(&file, move |t, data| {
        student::draw(t, data, &sheet, &[Walks])
    });
    assert!(report.is_met() && report.mark() == 10.5, "{report}");
}

#[test]
fn a_free_area_is_left_to_a_person() {
    let mut file = file(Billboard, 3, 4);
    let with_graffiti = |t: &mut Turtle, data: &str| {
        student::draw(t, data, &sheet(Billboard), &[]);
        for _ in 0..data.len() / 100 {
            t.go_to(t.random_number(100..700), t.random_number(250..350));
            t.dot(90, "hot pink");
        }
    };
    assert!(!check_json(&file, with_graffiti).is_met());
    (4..7).for_each(|case| file["cases"][case]["free"] = json!([[50, 200, 750, 400]]));
    file["by_hand"] = json!(["The graffiti"]);
    let report = check_json(&file, with_graffiti);
    assert!(
        report.is_met() && report.to_string().contains("for a person The graffiti"),
        "{report}"
    );
}
