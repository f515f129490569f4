//! The solver, the plain search, the checker and the generator, held against each other.

use crate::support::{Numbers, fixture, table};
use std::collections::{BTreeMap, BTreeSet, HashSet};
use turtle_trails::Count;
use turtle_trails::tiling::{Pieces, Puzzle, Solution, backtrack};

pub fn puzzle(file: &str) -> Puzzle {
    let pieces = if file.starts_with("pentominoes") {
        Pieces::pentominoes()
    } else {
        Pieces::default()
    };
    Puzzle::parse(&fixture(&format!("boards/{file}")), &pieces).unwrap()
}

fn parse(text: &str) -> Result<Puzzle, turtle_trails::Error> {
    Puzzle::parse(text, &Pieces::default())
}

/// Asserts that the fast solver, its count, the plain search and the checker all agree.
#[track_caller]
fn assert_all_agree(puzzle: &Puzzle) -> Vec<Solution> {
    let (fast, plain): (Vec<_>, Vec<_>) = (puzzle.solutions().collect(), backtrack(puzzle));
    assert_eq!(
        (fast.len(), puzzle.count()),
        (plain.len(), (plain.len() as u128).into()),
        "{puzzle}"
    );
    assert_eq!(
        fast.iter().collect::<HashSet<_>>(),
        plain.iter().collect(),
        "{puzzle}"
    );
    for solution in fast.iter().take(200) {
        assert_eq!(
            puzzle.check(&solution.to_string()),
            Ok(()),
            "{puzzle}\n{solution}"
        );
    }
    fast
}

#[test]
fn the_sample_boards_have_their_known_counts() {
    for row in table("boards/counts.tsv") {
        let puzzle = puzzle(&row[0]);
        assert_eq!(puzzle.count().to_string(), row[1], "{row:?}");
        if row[2] != "-" {
            assert_all_agree(&puzzle);
            assert_eq!(
                assert_all_agree(&puzzle.with_ring_rule()).len().to_string(),
                row[2],
                "{row:?}"
            );
        }
    }
    assert_eq!(puzzle("empty.txt").count_distinct(), 1498);
    assert_eq!(Puzzle::default(), puzzle("rings.txt"));
    assert_eq!(Puzzle::blank(&Pieces::default()), puzzle("empty.txt"));
}

#[test]
fn pentomino_boards_have_their_published_counts() {
    let rectangle = |rows, columns| format!("{}\n", "*".repeat(columns)).repeat(rows);
    let without_middle = format!("{0}***##***\n***##***\n{0}", rectangle(3, 8));
    let without_corners = format!("#******#\n{}#******#", rectangle(6, 8));
    for (board, count, distinct) in [
        (rectangle(6, 10), 9356, 2339),
        (rectangle(12, 5), 4040, 1010),
        (rectangle(4, 15), 1472, 368),
        (rectangle(3, 20), 8, 2),
        (without_middle, 520, 65),
        (without_corners, 17_360, 2170),
    ] {
        let puzzle =
            Puzzle::parse(&format!("rrrrrrrrrrrr\n{board}"), &Pieces::pentominoes()).unwrap();
        assert_eq!(
            (puzzle.count(), puzzle.count_distinct()),
            (count.into(), distinct.into())
        );
    }
}

/// Random labels on a small grid make odd pieces: loose, alike, ringed and around gaps.
#[test]
fn all_methods_agree_on_random_puzzles() {
    let mut numbers = Numbers(5);
    for _ in 0..300 {
        let (rows, columns, labels) = (
            1 + numbers.below(3),
            2 + numbers.below(3),
            1 + numbers.below(6),
        );
        let cell = |numbers: &mut Numbers| {
            format!(
                "{}{}",
                1 + numbers.below(labels),
                ["", "o"][numbers.below(2)]
            )
        };
        let mut grid: Vec<Vec<String>> = (0..rows)
            .map(|_| (0..columns).map(|_| cell(&mut numbers)).collect())
            .collect();
        if numbers.below(4) == 0 {
            grid[0][0] = ".".to_owned();
        }
        let lines = |show: &mut dyn FnMut(&String) -> String| {
            grid.iter()
                .map(|row| row.iter().map(&mut *show).collect::<Vec<_>>().join(" ") + "\n")
                .collect::<String>()
        };
        let pieces = Pieces::parse(&lines(&mut String::clone)).unwrap();
        let colors = &"r b r r b b"[..2 * pieces.labels().len() - 1];
        let board = lines(&mut |cell| {
            if cell == "." {
                "#"
            } else if numbers.below(8) == 0 {
                "r"
            } else {
                "*"
            }
            .to_owned()
        });
        let puzzle = Puzzle::parse(&format!("{colors}\n{board}"), &pieces).unwrap();
        assert_all_agree(&puzzle);
        assert_all_agree(&puzzle.with_ring_rule());
    }
}

/// What a solution looks like from each of eight sides: every piece's name and cells.
fn views(solution: &Solution, size: (usize, usize), name: impl Fn(&str) -> String) -> Vec<View> {
    let view = |side: usize| {
        let mut pieces: BTreeMap<&str, BTreeSet<(usize, usize)>> = BTreeMap::new();
        for (row, column) in
            (0..size.0).flat_map(|row| (0..size.1).map(move |column| (row, column)))
        {
            let y = [row, size.0 - 1 - row][side % 2];
            let x = [column, size.1 - 1 - column][side / 2 % 2];
            let label = solution.label_at(row, column).unwrap();
            pieces
                .entry(label)
                .or_default()
                .insert([(y, x), (x, y)][side / 4]);
        }
        pieces
            .into_iter()
            .map(|(label, cells)| (name(label), cells))
            .collect()
    };
    (0..if size.0 == size.1 { 8 } else { 4 })
        .map(view)
        .collect()
}

type View = BTreeSet<(String, BTreeSet<(usize, usize)>)>;

#[test]
fn every_kind_of_count_matches_a_count_of_the_pictures() {
    for (grid, colors) in [
        ("1 1 2 2\n3 3 4 4", "r r r r"),
        ("1 1 2 2\n3 3 4 4\n5 5 6 6", "r b r b r r"),
        ("1 1 2\n3 5 2\n3 4 4", "r r r r r"),
        ("1 1 2\n3 5 2\n3 4 4", "r b r b r"),
        ("1 1 2 2\n1 5 5 2\n3 5 5 4\n3 3 4 4", "r r r r b"),
        ("1 1 1 2\n3 3 4 2\n3 4 4 2", "r r g b"),
        ("1 2 2 3 4 4 5", "r r r r b"),
        ("1 2\n3 4", "r r b b"),
    ] {
        let board = grid.replace(char::is_numeric, "*");
        let puzzle =
            Puzzle::parse(&format!("{colors}\n{board}"), &Pieces::parse(grid).unwrap()).unwrap();
        let solutions = backtrack(&puzzle);
        let count_pictures = |name: &dyn Fn(&str) -> String| {
            let views = solutions
                .iter()
                .map(|solution| views(solution, puzzle.size(), name));
            let (all, distinct): (BTreeSet<_>, BTreeSet<_>) = views
                .map(|views| (views[0].clone(), views.into_iter().min()))
                .unzip();
            [all.len(), distinct.len()].map(|count| Count::from(count as u128))
        };
        let counts = |puzzle: &Puzzle| [puzzle.count(), puzzle.count_distinct()];
        assert_eq!(counts(&puzzle), count_pictures(&str::to_owned), "{grid}");

        let color = |label: &str| {
            colors
                .split(' ')
                .nth(label.parse::<usize>().unwrap() - 1)
                .unwrap()
                .to_owned()
        };
        assert_eq!(
            counts(&puzzle.clone().with_equal_pieces()),
            count_pictures(&color),
            "{grid}"
        );
    }
}

#[test]
fn the_checker_accepts_just_the_solutions_among_all_tilings() {
    for puzzle in [puzzle("rings.txt"), puzzle("rings.txt").with_ring_rule()] {
        let tilings = Puzzle::blank(&Pieces::default()).solutions();
        let accepted: HashSet<_> = tilings
            .filter(|tiling| puzzle.check(&tiling.to_string()).is_ok())
            .collect();
        assert_eq!(accepted, puzzle.solutions().collect());
    }
}

#[test]
fn a_generated_puzzle_has_one_solution_and_no_clue_to_spare() {
    for seed in 0..8 {
        let rule = |puzzle: Puzzle| {
            if seed % 2 == 1 {
                puzzle.with_ring_rule()
            } else {
                puzzle
            }
        };
        let text = rule(Puzzle::default()).generate(seed).unwrap().to_string();
        assert_eq!(backtrack(&rule(parse(&text).unwrap())).len(), 1);
        for (place, _) in text.match_indices(char::is_alphabetic).skip(8) {
            let without = format!("{}*{}", &text[..place], &text[place + 1..]);
            assert!(
                rule(parse(&without).unwrap()).count() > 1.into(),
                "{without}"
            );
        }
    }
    let all_red = parse(&fixture("boards/empty.txt").replace(['b', 'g', 'y'], "r")).unwrap();
    assert!(
        all_red
            .generate(1)
            .unwrap_err()
            .to_string()
            .contains("more different colours")
    );
}

/// People keep seeds: never change this table.
#[test]
fn seeds_keep_their_puzzles() {
    for row in table("boards/seeds.tsv") {
        let puzzle = if row[1] == "rings" {
            puzzle(&row[0]).with_ring_rule()
        } else {
            puzzle(&row[0])
        };
        let text = puzzle
            .generate(row[2].parse().unwrap())
            .unwrap()
            .to_string();
        assert_eq!(text.replace(' ', "").replace('\n', " "), row[3]);
    }
}

#[test]
fn no_text_makes_a_parser_or_the_checker_panic() {
    let (mut numbers, pieces, puzzle) = (
        Numbers(6),
        Pieces::default(),
        parse(&fixture("be.txt")).unwrap(),
    );
    let [board, shapes, answer] = ["be.txt", "boards/pieces.txt", "ki.txt"].map(fixture);
    for round in 0..1500 {
        let mut damaged =
            |text: &str| numbers.damage(&text.replace(' ', [" ", ",", ""][round % 3]));
        if let Ok(puzzle) = Puzzle::parse(&damaged(&board), &pieces) {
            assert_eq!(Puzzle::parse(&puzzle.to_string(), &pieces), Ok(puzzle));
        }
        assert!(Pieces::parse(&damaged(&shapes)).map_or(true, |pieces| pieces.area() <= 128));
        let answer = damaged(&answer);
        assert!(puzzle.check(&answer).is_err() || answer.contains('8'));
    }
}
