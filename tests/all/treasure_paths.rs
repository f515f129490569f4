//! The pure path logic.

use crate::support::{Numbers, assert_error, fixture, table};
use std::collections::HashSet;
use turtle_trails::treasure::{Path, Place, Square, Step, fixed_path, random_path};

fn joined<T>(
    items: impl IntoIterator<Item = T>,
    separator: &str,
    show: impl Fn(T) -> String,
) -> String {
    items
        .into_iter()
        .map(show)
        .collect::<Vec<_>>()
        .join(separator)
}

fn as_list(path: &Path) -> String {
    format!("[{}]", joined(path.steps(), ", ", Step::to_string))
}

#[test]
fn fixed_paths_are_the_templates() {
    for row in table("paths/fixed_paths.tsv") {
        let path = fixed_path(row[0].parse().unwrap(), 0).unwrap();
        assert_eq!(as_list(&path), row[1]);
        assert_eq!(
            joined(path.squares(), " ", |square| format!(
                "{},{}",
                square.column, square.row
            )),
            row[2]
        );
        assert_eq!(
            joined(path.counts(), " ", |count| count.to_string()),
            row[3]
        );
    }
    assert!(
        fixed_path(14, 0)
            .unwrap_err()
            .to_string()
            .contains("0 to 13, or 99")
    );
}

#[test]
fn path_99_snakes_through_every_square() {
    let row = |row: i32| {
        (0..7).map(move |i| Square {
            column: if row % 2 == 0 { i } else { 6 - i },
            row,
        })
    };
    assert_eq!(
        fixed_path(99, 1).unwrap().squares(),
        (0..7).rev().flat_map(row).collect::<Vec<_>>()
    );
}

/// The table was worked out apart from this crate, from the definition of ChaCha8. Never change it.
#[test]
fn seeds_keep_their_paths() {
    for row in table("paths/seeds.tsv") {
        let seed = row[0].parse().unwrap();
        assert_eq!(
            joined(fixed_path(99, seed).unwrap().steps(), "", |step| step
                .token()
                .to_string()),
            row[1]
        );
        assert_eq!(as_list(&random_path(seed)), row[2]);
    }
}

#[test]
fn random_paths_stay_on_the_grid_never_return_and_read_back() {
    for path in (0..2000).map(random_path) {
        let squares = path.squares();
        assert!(
            squares
                .iter()
                .all(|s| (0..7).contains(&s.column) && (0..7).contains(&s.row))
        );
        assert_eq!(squares.iter().collect::<HashSet<_>>().len(), squares.len());
        assert_eq!(Path::parse(&path.to_string()).unwrap(), path);
    }
}

#[test]
fn random_paths_have_the_templates_distribution() {
    let (mut moves, mut tokens, mut places, mut lengths) =
        ([0.0; 6], [0.0; 5], [0.0; 5], [0.0; 20]);
    for path in (0..30_000).map(random_path) {
        lengths[path.steps().len() - 1] += 1.0;
        for &step in path.steps() {
            tokens[step.token()] += 1.0;
            match step {
                Step::Start(place, _) => {
                    places[Place::ALL.iter().position(|&p| p == place).unwrap()] += 1.0
                }
                Step::Move(_, squares, _) => moves[squares as usize - 1] += 1.0,
            }
        }
    }
    let assert_shares = |counts: &[f64], expected: &[f64], tolerance: f64| {
        let shares: Vec<f64> = counts
            .iter()
            .map(|count| 100.0 * count / counts.iter().sum::<f64>())
            .collect();
        assert!(
            shares
                .iter()
                .zip(expected)
                .all(|(a, b)| (a - b).abs() < tolerance),
            "{shares:?}"
        );
    };
    assert_shares(&moves, &[27.8, 23.5, 19.1, 14.2, 9.9, 5.6], 0.35);
    assert_shares(&tokens, &[20.0; 5], 0.3);
    assert_shares(&places, &[20.0; 5], 0.8);
    assert_shares(&lengths, &[5.0; 20], 0.5);
}

#[test]
fn landing_twice_counts_both_tokens_and_shows_the_later() {
    let path = Path::parse("start centre 0\neast 1 1\nwest 1 2").unwrap();
    assert_eq!(path.counts(), [1, 1, 1, 0, 0]);
    assert_eq!(
        path.shown_tokens(),
        [
            (Square { column: 4, row: 3 }, 1),
            (Square { column: 3, row: 3 }, 2)
        ]
    );
}

#[test]
fn every_form_gives_the_same_path() {
    let expected = Path::new(&[
        Step::Start(Place::TopLeft, 0),
        Step::Move(turtle_trails::Direction::South, 2, 3),
    ]);
    for form in [
        "[['Start', 'Top left', 0], ['South', 2, 3]]",
        "path_1 = [['Start', 'Top left', 0],  # it's [here]\n   ['South', 2, 3],\n]\nfollow_path(path_1)",
        "follow_path([(\"Start\", \"Top left\", 0), (\"South\", 2, 3)])",
        "north = \\\n  [[‘Start’, ‘Top left’, 0], \\\n [“South”, 2, 3]].",
        "{\"path\": [\n [\n  \"Start\",\n  \"Top left\",\n  0\n ],\n [\n  \"South\",\n  2,\n  3\n ]\n]}",
        "Welcome to the Treasure Hunt!\nHere are the steps you must follow...\n['Start', 'Top left', 0]\n['South', 2, 3]\n",
        "Start, Top left, 0\r\n\r\nsouth 2 3.\r\n",
        "START;TOP-LEFT;0.0;;\r;;;;\rSOUTH;2.0;3;;",
        "Start here (week 3)\nStart or direction\tPlace or squares\tToken\n\"Start\"\t\"Top\u{a0}left\"\t0\nS\t2\t3",
        "1. Start topleft 0\n2. South 2 3",
        "Start, Top left, 0, South, 2, 3",
    ] {
        assert_eq!(Path::parse(form), expected, "{form}");
    }
    assert_eq!(Path::parse("start center 1"), Path::parse("Start Centre 1"));
    for name in ["python_list.txt", "rows.csv", "path.json", "printed.txt"] {
        assert_eq!(
            Path::parse(&fixture(&format!("paths/{name}"))),
            fixed_path(7, 0)
        );
    }
}

#[test]
fn errors_name_the_place_and_the_mend() {
    let off_grid = "start centre 0\nnorth 1 0\neast 2 0\n  east 4 0";
    for (text, place, words) in [
        (
            off_grid,
            (4, 3),
            "step 3 goes 4 squares East from column 5, off the grid: there is room for 1",
        ),
        (
            "[[‘Start’, ‘Centre’, 0],\r [‘Nroth’, 2, 3]]",
            (2, 4),
            "`Nroth`: did you mean `North`?",
        ),
        (
            "Strat, Top left, 0\nSouth 1 1",
            (1, 1),
            "did you mean `Start`?",
        ),
        ("Start, Top lfet, 0", (1, 8), "did you mean `Top left`?"),
        ("Start, Middle, 0", (1, 8), "`Middle` is not a place"),
        (
            "token,place,step\n4,Centre,Start",
            (2, 1),
            "the order is `Start`, the place, the token",
        ),
        ("North 2 3", (1, 1), "must be a start"),
        (
            "start centre 5",
            (1, 1),
            "finds token 5, but the tokens are 0 to 4",
        ),
        ("start centre 0\nwest 0 1", (2, 1), "goes 0 squares"),
        (
            "start centre 0\nwest -1 1",
            (2, 6),
            "`-1` cannot be the number of squares",
        ),
        ("start centre 0\nwest 1.5 1", (2, 6), "`1.5` cannot be"),
        ("start centre 0\nwest 2147483647 1", (2, 1), "off the grid"),
        ("start centre 0\nwest 1", (2, 7), "the token is missing"),
        ("start centre 0\nwest 1 1 1", (2, 10), "one value too many"),
        ("start centre 0\nstart centre 0", (2, 1), "second start"),
        (
            "[['Start', 'Centre', 0], ['West', 1, 1]",
            (1, 1),
            "never closed",
        ),
        ("[['Start', 'Centre', 0)]", (1, 23), "does not match"),
        (&"[".repeat(1_000_000), (1, 17), "nested over 16 deep"),
        (
            &format!("start centre 0\n{}", "e 1 0\nw 1 0\n".repeat(5001)),
            (10_002, 1),
            "limit of 10000 steps",
        ),
    ] {
        assert_error(Path::parse(text), place, words);
    }
    assert!(
        Path::parse("# nothing")
            .unwrap_err()
            .to_string()
            .contains("no steps")
    );
}

#[test]
fn no_text_makes_the_parser_panic() {
    let mut numbers = Numbers(1);
    for sample in
        ["python_list.txt", "rows.csv", "printed.txt"].map(|name| fixture(&format!("paths/{name}")))
    {
        for _ in 0..3000 {
            match Path::parse(&numbers.damage(&sample)) {
                Ok(path) => assert_eq!(Path::new(path.steps()), Ok(path)),
                Err(error) => assert!(!error.to_string().is_empty()),
            }
        }
    }
}
