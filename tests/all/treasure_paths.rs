//! Paths in bulk: the tables in `fixtures`, and thousands of random ones.

use crate::support::{Numbers, fixture, table};
use std::collections::HashSet;
use turtle_trails::treasure::{Path, Place, Step, fixed_path, random_path};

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
