//! The tile board's pure logic.

use crate::support::{Numbers, assert_error, fixture, table};
use std::collections::HashSet;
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

#[test]
fn solutions_that_are_their_own_mirror_images_are_counted_right() {
    // Three bars fill a square in 2 x 3! ways. Only the middle bar tells them apart.
    let bars = Puzzle::blank(&Pieces::parse("111\n222\n333").unwrap());
    assert_eq!((bars.count(), bars.count_distinct()), (12.into(), 3.into()));
    let row = Puzzle::blank(&Pieces::parse("1 2 2 3 3 3 3").unwrap());
    assert_eq!((row.count(), row.count_distinct()), (6.into(), 3.into()));
}

#[test]
fn the_largest_board_and_many_equal_pieces_are_no_trouble() {
    let numbered = |count: usize, each: usize| {
        (0..count * each)
            .map(|i| format!("{} ", i / each + 1))
            .collect::<String>()
    };
    let dominoes = Puzzle::blank(&Pieces::parse(&numbered(16, 2)).unwrap());
    assert_eq!(dominoes.count(), 2245 * (1..=16).product::<u128>()); // 2,245 domino tilings of 4 x 8

    for (count, each) in [(128, 1), (32, 4)] {
        let puzzle = Puzzle::blank(&Pieces::parse(&numbered(count, each)).unwrap());
        assert_eq!(puzzle.size(), (8, 16));
        assert_eq!(
            puzzle
                .solutions()
                .take(50)
                .filter(|s| puzzle.check(&s.to_string()).is_ok())
                .count(),
            50
        );
    }
}

#[test]
fn simple_reasons_are_given() {
    let reason = |text: &str, pieces: &Pieces| {
        Puzzle::parse(text, pieces)
            .unwrap()
            .solve()
            .unwrap_err()
            .to_string()
    };
    let (default, empty) = (Pieces::default(), "\n********".repeat(2));
    assert!(
        reason(&format!("rrbbggyy{empty}"), &default)
            .contains("the pieces cover 32 squares and the board has 16")
    );
    assert!(
        reason(&format!("ppkkzzss\npppppppp\np*******{empty}"), &default)
            .contains("9 red squares, and the red pieces have only 8")
    );
    assert!(
        reason("r b\n* *\n* *", &Pieces::parse("1 1 1 2").unwrap())
            .contains("piece 1 fits nowhere")
    );
    assert!(
        reason("r b\n* * * # *", &Pieces::parse("1 1 2 2").unwrap())
            .contains("the square in row 1, column 5")
    );
}

#[test]
fn the_checker_names_the_fault() {
    let (puzzle, right) = (parse(&fixture("be.txt")).unwrap(), fixture("ki.txt"));
    assert_eq!(puzzle.check(&right), Ok(()));
    assert_eq!(
        puzzle.check(&format!("My answer\r\n{}", right.replace(' ', ""))),
        Ok(())
    );
    assert_error(
        puzzle.check(&right.replacen('2', "3", 1)),
        (1, 1),
        "row 1, column 1 must be red, but piece 3 is blue",
    );
    assert_error(
        puzzle.check(&right.replacen('6', "9", 1)),
        (1, 3),
        "`9`, but there is no such piece",
    );
    assert_error(
        puzzle.check(&right.replacen('6', ".", 1)),
        (1, 3),
        "is not covered",
    );
    assert_error(
        puzzle.check(&right.replacen('6', "2", 1)),
        (1, 1),
        "piece 2 covers 5 squares, but it has 4",
    );
    assert_error(
        puzzle.check(&right.replacen("6 4", "4 6", 1)),
        (1, 7),
        "piece 4 has the wrong shape",
    );
    assert!(
        puzzle
            .check(&right[..48])
            .unwrap_err()
            .to_string()
            .contains("3 rows of 8")
    );
    assert_error(
        puzzle.with_ring_rule().check(&right),
        (1, 1),
        "piece 2 has no ring on the square in row 1, column 1",
    );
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
fn input_files_as_people_save_them() {
    for clean in ["be.txt", "boards/full.txt", "boards/eight_colours.txt"].map(fixture) {
        let (colors, board) = clean.split_once('\n').unwrap();
        let packed = clean.replace(' ', "");
        for form in [
            clean.replace(' ', "\t"),
            clean.replace(' ', ", "),
            clean.replace(' ', ";").replace('\n', ";;\r\n;;;\r\n"),
            format!(
                "\"{}\"",
                clean.trim().replace(' ', "\",\"").replace('\n', "\"\r\"")
            ),
            format!("{colors}\n{}", board.to_uppercase()),
            format!("Grey board by Gyuri, week 3\n\n{clean}"),
            format!("*** Puzzle 12 ***\nExercise\n{packed}"),
            format!("# I. 286\n-------\n{clean}"),
            packed,
        ] {
            assert_eq!(parse(&form), parse(&clean), "{form}");
        }
    }
    let hashes = Puzzle::parse("# r\n# * *", &Pieces::parse("1 1 2").unwrap()).unwrap();
    assert_eq!(hashes.solve().unwrap().to_string(), "1 1 2");
}

#[test]
fn piece_files_as_people_save_them() {
    let clean = fixture("boards/pieces.txt");
    let single_spaced = clean.replace("  ", " ");
    for form in [
        clean.replace(' ', ""),
        single_spaced.replace(' ', ";").to_uppercase(),
        format!("IQ Twist pieces\n{clean}"),
    ] {
        assert_eq!(Pieces::parse(&form), Pieces::parse(&clean), "{form}");
    }
    assert_eq!(
        Pieces::parse(",1,,\n,1,1,\n,,2,"),
        Pieces::parse("1 .\n1 1\n. 2")
    );
    assert_eq!(Pieces::parse("AAB\nCCB").unwrap().labels(), ["A", "B", "C"]);
    assert_eq!(Pieces::parse("10 9 2").unwrap().labels(), ["2", "9", "10"]);

    // The file has the default pieces in other positions, and a solution has them without rings.
    let rings = Puzzle::parse(
        &fixture("boards/rings.txt"),
        &Pieces::parse(&clean).unwrap(),
    )
    .unwrap();
    assert_eq!(
        rings.with_ring_rule().solve(),
        Puzzle::default().with_ring_rule().solve()
    );
    assert_eq!(
        Puzzle::blank(&Pieces::parse(&fixture("ki.txt")).unwrap()).count(),
        5992
    );
}

#[test]
fn errors_name_the_line_and_column() {
    let clean = fixture("be.txt");
    assert_error(
        parse(&clean.replace("y * * * *", "y * * *")),
        (3, 14),
        "row 2 has 7 squares, but the others have 8",
    );
    assert_error(
        parse(&clean.replace("y y", "y")),
        (1, 14),
        "7 colours for 8 pieces",
    );
    assert_error(
        parse(&clean.replace("* b", "* x")),
        (4, 15),
        "no piece has the colour `x`: use r, b, g, y",
    );
    assert_error(
        parse(&clean[16..]),
        (1, 3),
        "the first line lists the pieces' colours",
    );
    assert_error(
        parse(&format!("rrbbggyy{}", "\n**********".repeat(13))),
        (14, 9),
        "limit of 128 squares",
    );
    assert_error(
        Pieces::parse("1 1 2\n1 ? 2"),
        (2, 3),
        "`?` is not a piece's label",
    );
    assert_error(
        Pieces::parse("one,1,2,2\n1,1,2,2"),
        (1, 1),
        "`one` is not a piece's label",
    );
    assert_error(
        Pieces::parse("1 1 2\n1 2\n3 3 3"),
        (2, 4),
        "row 2 has 2 squares",
    );
}

#[test]
fn no_text_makes_a_parser_or_the_checker_panic() {
    let (mut numbers, pieces, puzzle) = (
        Numbers(6),
        Pieces::default(),
        parse(&fixture("be.txt")).unwrap(),
    );
    let [board, shapes, answer] = ["be.txt", "boards/pieces.txt", "ki.txt"].map(fixture);
    for round in 0..4000 {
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
