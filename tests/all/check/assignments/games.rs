//! Two games, counters and cards, with the work that students really hand in for them.

use super::{check_json, disagreement};
use serde_json::{Value, json};
use turtle_trails::check::Report;
use turtle_trails::{Font, Turtle};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Work {
    Plain,
    PlaysOnAfterTheWin,
    ShowsABanner,
    HasThickBorders,
    OutlinesOneInTheLegend,
    HasARandomColor,
    HasLegendOnBothSides,
    HasTwoThatDifferByAFrame,
    HasALattice,
    HasRoundCornersAndPetals,
    HasNoJoker,
    DealsTooLow,
}

use Work::*;

fn rectangle(t: &mut Turtle, [left, bottom, right, top]: [f64; 4], color: &str) {
    t.teleport(left, bottom);
    t.set_fill_color(color);
    t.begin_fill();
    for (x, y) in [(right, bottom), (right, top), (left, top), (left, bottom)] {
        t.go_to(x, y);
    }
    t.end_fill();
}

/// The data has two digits for each move: the column and the player. Gives the players and cells.
fn moves(data: &str) -> Vec<(usize, [f64; 4])> {
    let mut heights = [0.0; 6];
    let cell = |word: &str| {
        let [column, player] = [0, 1].map(|at| usize::from(word.as_bytes()[at] - b'0'));
        heights[column] += 80.0;
        let (left, top) = (80.0 * column as f64, heights[column]);
        (player, [left, top - 80.0, left + 80.0, top])
    };
    data.split(' ').map(cell).collect()
}

/// In the last game, the third move wins.
const GAMES: [&str; 4] = ["00 11 22", "52 50 31 51", "21 20 42 40 01", "00 10 20 01"];
const MOVES_TO_WIN: usize = 3;

/// The move after the win is for `late_part`, or has no place at all.
fn counters_file(late_part: Option<&str>) -> Value {
    let cases = GAMES.map(|data| {
        let places = moves(data).into_iter().enumerate();
        let places = places.filter_map(|(nth, (token, at))| {
            let is_late = data == GAMES[3] && nth >= MOVES_TO_WIN;
            let part = if is_late { late_part? } else { "a" };
            Some(json!({ "token": token, "at": at, "part": part }))
        });
        json!({ "data": data, "places": Vec::from_iter(places) })
    });
    json!({
        "version": 2, "name": "Counters", "tokens": 3, "cases": cases,
        "page": [-240, -20, 720, 420], "board": [0, 0, 480, 400], "legend": [500, 0, 720, 400],
    })
}

fn counter(t: &mut Turtle, player: usize, cell: [f64; 4], work: Work) {
    let (x, y) = (cell[0] + 40.0, cell[1] + 40.0);
    let is_twin = work == HasTwoThatDifferByAFrame && player == 2;
    let look = if is_twin { 1 } else { player };
    t.begin_token(player);
    t.set_pen_size(if work == HasThickBorders { 5 } else { 1 });
    let is_outlined = work == OutlinesOneInTheLegend && player == 1 && x > 500.0;
    if work == HasThickBorders || is_outlined || is_twin {
        t.pen_down();
    }
    rectangle(t, cell, ["wheat", "light blue", "thistle"][look]);
    t.pen_up();
    t.go_to(x, y);
    if work == HasARandomColor && player == 0 {
        t.dot(76, t.random_color());
    }
    for pip in 0..=look {
        t.go_to(x - 22.0 + 22.0 * pip as f64, y);
        t.dot(20, "black");
    }
    t.end_token();
}

fn check_counters(file: &Value, work: Work) -> Report {
    check_json(file, move |t, data| {
        let stops = data == GAMES[3] && work != PlaysOnAfterTheWin;
        let count = if stops { MOVES_TO_WIN } else { usize::MAX };
        if work == ShowsABanner {
            rectangle(t, [120.0, 300.0, 360.0, 380.0], "yellow");
            t.go_to(150, 330);
            t.write(if stops { "Ann wins" } else { "A draw" }, Font::new(24));
        }
        for (player, cell) in moves(data).into_iter().take(count) {
            counter(t, player, cell, work);
        }
        for (player, name) in ["Ann", "Bo", "Cy"].into_iter().enumerate() {
            let is_left = work == HasLegendOnBothSides && player < 2;
            let (x, y) = (
                if is_left { -220.0 } else { 520.0 },
                120.0 * (2 - player) as f64,
            );
            counter(t, player, [x, y + 40.0, x + 80.0, y + 120.0], work);
            t.go_to(x + 90.0, y + 70.0);
            t.write(name, Font::new(20));
        }
    })
}

#[test]
fn counters_get_fair_marks() {
    let with = |field: &str, value: Value| {
        let mut file = counters_file(None);
        file[field] = value;
        file
    };
    let (plain, stop_at_win) = (counters_file(None), counters_file(Some("not-b")));
    let both_sides = with("legend", json!([[-240, 0, -20, 400], [500, 0, 720, 400]]));
    let mut free_legend = plain.clone();
    for case in free_legend["cases"].as_array_mut().unwrap() {
        case["free"] = json!([[500, 0, 720, 400]]);
    }
    #[rustfmt::skip]
    let rows = [
        (&plain, PlaysOnAfterTheWin, "clean-grid", "a token too many", 15.0),
        (&stop_at_win, Plain, "", "", 21.0),
        (&stop_at_win, PlaysOnAfterTheWin, "part-b-places", "should be left out in Part B", 16.0),
        (&plain, ShowsABanner, "clean-grid", "belongs to no token", 15.0),
        (&plain, HasThickBorders, "token-size", "sticks out 2.5 px", 15.0),
        (&with("slack", json!(4)), HasThickBorders, "", "", 16.0),
        (&free_legend, Plain, "", "", 16.0),
        (&plain, OutlinesOneInTheLegend, "", "", 16.0),
        (&plain, HasARandomColor, "", "remark: token 0", 16.0),
        (&both_sides, HasLegendOnBothSides, "", "", 16.0),
    ];
    let mut failures = String::new();
    for (file, work, broken, words, mark) in rows {
        let report = check_counters(file, work);
        failures += &disagreement(&format!("{work:?}"), &report, broken, words);
        let findings = usize::from(!broken.is_empty());
        if (report.mark(), report.findings().count()) != (mark, findings) {
            failures += &format!("{work:?} should get {mark}:\n{report}\n");
        }
    }
    assert!(failures.is_empty(), "{failures}");
}

#[test]
fn tokens_that_differ_only_by_a_frame_are_for_a_person() {
    let report = check_counters(&counters_file(None), HasTwoThatDifferByAFrame).to_string();
    assert!(
        report.contains("cannot tell  The tokens differ"),
        "{report}"
    );
}

const JOKER: usize = 2;

/// The data has three digits for each stack: the suit, the number of cards, and which of them is
/// the joker. Gives each card's suit, token and rectangle.
fn deal(data: &str) -> Vec<(usize, usize, [f64; 4])> {
    let mut cards = Vec::new();
    for (word, stack) in data.split(' ').zip(0..) {
        let [suit, count, joker] = [0, 1, 2].map(|at| usize::from(word.as_bytes()[at] - b'0'));
        for nth in 1..=count {
            let (left, top) = (10.0 + 140.0 * f64::from(stack), 480.0 - 40.0 * nth as f64);
            let token = if nth == joker { JOKER } else { suit };
            cards.push((suit, token, [left, top - 160.0, left + 120.0, top]));
        }
    }
    cards
}

/// The corner of each card is free, for its rank.
fn cards_file(deals: &[&str]) -> Value {
    let cases = deals.iter().map(|data| {
        let (mut places, mut free) = (Vec::new(), Vec::new());
        for (_, token, at) in deal(data) {
            let part = if token == JOKER { "b" } else { "a" };
            places.push(json!({ "token": token, "at": at, "part": part }));
            free.push([at[0], at[3] - 38.0, at[0] + 40.0, at[3]]);
        }
        json!({ "data": data, "places": places, "free": free })
    });
    json!({
        "version": 2, "name": "Cards", "tokens": 3, "cases": Vec::from_iter(cases),
        "page": [0, 0, 440, 460], "board": [0, 0, 440, 460],
    })
}

fn card(
    t: &mut Turtle,
    token: usize,
    rank: usize,
    [left, bottom, right, top]: [f64; 4],
    work: Work,
) {
    t.begin_token(token);
    t.set_color(["khaki", "pink", "silver"][token]);
    if work == HasRoundCornersAndPetals {
        t.go_to(left + 10.0, bottom);
        t.set_heading(0);
        t.begin_fill();
        for side in [100, 140, 100, 140] {
            t.forward(side);
            t.arc(10, 90);
        }
        t.end_fill();
    } else {
        rectangle(
            t,
            [left, bottom, right, top],
            ["khaki", "pink", "silver"][token],
        );
    }
    t.set_color("maroon");
    for nth in 0..12 * (token + 1) {
        t.go_to(left + 60.0, bottom + 70.0);
        t.set_heading(29.0 * nth as f64);
        if work == HasALattice {
            t.go_to(
                left + 18.0 * (1 + nth % 6) as f64,
                bottom + 20.0 * (1 + nth / 6) as f64,
            );
        }
        t.pen_down();
        t.arc(if work == HasALattice { 5 } else { 40 }, 70);
        t.pen_up();
    }
    t.go_to(left + 10.0, top - 28.0);
    t.write(rank, Font::new(16));
    t.end_token();
}

#[test]
fn cards_get_fair_marks() {
    let joker_covered = cards_file(&["010", "110", "042 152", "130 063 020"]);
    let joker_on_top = cards_file(&["010", "110", "044", "122 033 050"]);
    #[rustfmt::skip]
    let rows = [
        (&joker_covered, Plain, "", "Mark               17 of 17"),
        (&joker_on_top, HasALattice, "", "17 of 17"),
        (&joker_covered, HasRoundCornersAndPetals, "", "17 of 17"),
        (&joker_on_top, HasNoJoker, "part-b-places", "Placing             7 of 7\nPart B              0 of 5"),
        (&joker_covered, DealsTooLow, "squares part-b-places", "every token is drawn 25 px too low"),
    ];
    let mut failures = String::new();
    for (file, work, broken, words) in rows {
        let report = check_json(file, move |t, data| {
            for (rank, (suit, token, mut at)) in deal(data).into_iter().enumerate() {
                if work == DealsTooLow {
                    at = [at[0], at[1] - 25.0, at[2], at[3] - 25.0];
                }
                card(
                    t,
                    if work == HasNoJoker { suit } else { token },
                    rank,
                    at,
                    work,
                );
            }
        });
        failures += &disagreement(&format!("{work:?}"), &report, broken, words);
        if report.findings().count() > 1 {
            failures += &format!("{work:?} is one mistake:\n{report}\n");
        }
    }
    assert!(failures.is_empty(), "{failures}");
}
