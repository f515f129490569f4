//! Files as people write them, through the programs: the right result, or a refusal that says why.

use crate::support::{Folder, Numbers, Outcome, fixture};
use turtle_trails::sleepwalker::Case;
use turtle_trails::tiling::{Pieces, Puzzle};
use turtle_trails::treasure::Path;

/// Runs a command line, in which a word with a `/` names a fixture.
#[track_caller]
fn assert_prints(line: &str, result: &str, note: &str) {
    let folder = Folder::new();
    for name in line.split(' ').filter(|word| word.contains('/')) {
        folder.write(&name.replace('/', "_"), fixture(name));
    }
    let outcome = folder.run(&line.replace('/', "_"));
    assert!(
        outcome.stderr.contains(note) && outcome.stderr.is_empty() == note.is_empty(),
        "{outcome:?}"
    );
    assert_eq!(outcome.success(), result);
}

#[test]
fn boards_and_pieces() {
    for (arguments, count, note) in [
        ("boards/rings.txt", "76", ""),
        ("boards/clues_only.csv", "76", ""),
        ("boards/drawn_3x20.txt --pieces pentominoes", "8", ""),
        (
            "boards/drawn_frame.csv --pieces boards/drawn_pentominoes.txt",
            "520",
            "",
        ),
        (
            "--pieces boards/dominoes.txt --equal-pieces",
            "12988816",
            "",
        ),
        (
            "boards/drawn_3x20.txt",
            "0",
            "the pieces cover 32 squares and the board has 60",
        ),
        ("boards/unsolvable.txt", "0", "the puzzle has no solution: "),
    ] {
        assert_prints(
            &format!("tile_board --count {arguments}"),
            &format!("{count}\n"),
            note,
        );
    }
}

#[test]
fn cases_and_paths() {
    let answers = "20\n43\n728\n";
    assert_prints("sleepwalker_curve --cases cases/labelled.txt", answers, "");
    assert_prints(
        "sleepwalker_curve --cases cases/hole_first.csv",
        answers,
        "",
    );
    assert_prints(
        "treasure_hunt --path paths/token_first.csv --save a.svg",
        &fixture("paths/printed.txt"),
        "",
    );
}

const PIECES: &str = "AAA BBB CC\nA   B   CC";
const BOARD: &str = "xxxx\nxxxx\nxxxx";
const AS_BOARD: &str = "tile_board --count file --pieces pieces";
const AS_PIECES: &str = "tile_board --count board --pieces file";
const AS_CASES: &str = "sleepwalker_curve --cases file";
const AS_PATH: &str = "treasure_hunt --path file --save a.svg";

/// Runs a command line beside `file`, and beside plain `pieces` and a `board` that they fill.
fn run_on(line: &str, file: impl AsRef<[u8]>) -> Outcome {
    let folder = Folder::new();
    folder.write("file", file);
    folder.write("pieces", PIECES);
    folder.write("board", BOARD);
    folder.run(line)
}

#[test]
fn titles_other_columns_and_stray_bytes_change_nothing() {
    let count = |line, file: &[u8]| run_on(line, file).success();
    // Two Ls and a square fill 3 x 4 in 12 ways.
    assert_eq!(
        count(AS_PIECES, format!("== An easy set ==\n{PIECES}").as_bytes()),
        "12\n"
    );
    assert_eq!(
        count(AS_PIECES, format!("-- A set --\n{PIECES}").as_bytes()),
        "12\n"
    );

    let holes = "xxxx\nx  x\nxxxx\n xx";
    let stray = [b"Zo\xeb's board\n", holes.replace(' ', "\u{a0}").as_bytes()].concat();
    assert_eq!(count(AS_BOARD, &stray), count(AS_BOARD, holes.as_bytes()));

    let table = fixture("boards/rings.txt").replace(' ', ",");
    let with_remark = table
        .replace('\n', ",\n")
        .replacen("*,\n", "*,ask Ann\n", 1);
    let with_empty_columns = table.replace('*', "").replace('\n', ",,,,\n");
    for file in [with_remark, with_empty_columns] {
        assert_eq!(count("tile_board --count file", file.as_bytes()), "76\n");
    }

    let cases = "team,k,sx,sy,gx,gy,answer\nRow 7,2,3,2,7,2,\n\"Lee, Ann\",2,9,6,3,7,1";
    assert_eq!(run_on(AS_CASES, cases).success(), "20\n43\n");
    for path in [
        &b"direction;squares;token;why\nStart;Top left;1;by a rock\nEast;2;0;South 1 1"[..],
        b"[[\xe2\x80\x98Start\xe2\x80\x99, 'Top left', 1], ['East', 2, 0]] # Zo\xeb",
    ] {
        let printed = run_on(AS_PATH, path).success();
        assert!(printed.ends_with("...\n['Start', 'Top left', 1]\n['East', 2, 0]\n"));
    }
}

#[test]
fn a_refusal_names_the_cause_or_shows_our_form() {
    let both = "##\n#\n\n###\n\n###\n###";
    let both_twice = "tile_board --count file --pieces file";
    for (line, file, words) in [
        (AS_PIECES, "0,0 0,1\n0,0 1,0 1,1", "like `1 1` above `1 2`"),
        (
            AS_PIECES,
            "L: (0, 0), (0, 1), (1, 0)",
            "like `1 1` above `1 2`",
        ),
        (
            AS_PIECES,
            "I 0,0 0,1\nV 0,0 1,0 1,1",
            "like `1 1` above `1 2`",
        ),
        (AS_PIECES, "[[[0,0],[0,1],[0,2]]]", "like [[1, 1], [1, 0]]"),
        (
            AS_PIECES,
            "set:\n  - id: a\n    shape: |\n      ##",
            "like `1 1` above `1 2`",
        ),
        (
            AS_PIECES,
            "+----+\n| AA |\n+----+",
            "like `1 1` above `1 2`",
        ),
        (
            AS_BOARD,
            "x,y\n0,0\n0,1\n0,2\n1,2",
            "like `* * *` above `* # *`",
        ),
        (AS_BOARD, "3 4", "like `* * *` above `* # *`"),
        (
            AS_BOARD,
            "Rows: 2\nColumns: 6",
            "like `* * *` above `* # *`",
        ),
        (AS_BOARD, "3x4", "like `* * *` above `* # *`"),
        (AS_BOARD, "12\n5", "like `* * *` above `* # *`"),
        (
            AS_BOARD,
            "oooooo\noooooo\n\nooo\nooo\nooo\nooo",
            "two boards",
        ),
        (
            AS_BOARD,
            "rgb\n******\n******\n\nrrb\n******\n******",
            "two boards",
        ),
        (
            AS_BOARD,
            &format!("{PIECES}\n\n{BOARD}"),
            "both pieces and a board",
        ),
        (
            AS_BOARD,
            "rgb\n******\n******\nrgb\n******\n******",
            "two boards",
        ),
        (both_twice, both, "both pieces and a board"),
        (AS_CASES, "print(steps(2, 3, 2, 7, 2))", "like `2 3 2 7 2`"),
        (AS_CASES, "20,1,1,2.5E+08,5", "may have rounded it"),
        (
            AS_CASES,
            "k,sx,sy,gx,gy,n\n2,3,,7,2,1",
            "the cell for sy is empty",
        ),
        (
            AS_PATH,
            "dir,squares,token,n\nStart,Centre,0,1\nEast,,1,1",
            "squares is empty",
        ),
        (
            AS_PATH,
            "a = [['Start', 'Centre', 0]]\nb = [['Start', 'Centre', 1]]",
            "two paths",
        ),
    ] {
        let outcome = run_on(line, file);
        assert!(
            outcome.code == Some(2) && outcome.stderr.contains(words),
            "{file}\n{outcome:?}"
        );
    }
}

#[test]
fn a_count_of_0_says_what_was_read() {
    for (line, file, words) in [
        (
            AS_BOARD,
            "Week 3\nrgb\n*****\n*****",
            "r g b\n* * * * *\n* * * * *",
        ),
        (
            AS_PIECES,
            "Week 3\n1 1 2\n1 2 2",
            "the pieces as 1 2, of 6 squares",
        ),
    ] {
        let outcome = run_on(line, file);
        assert!(outcome.stderr.contains(words), "{outcome:?}");
        assert_eq!(outcome.success(), "0\n");
    }
}

#[test]
fn spare_rows_of_a_spreadsheet_are_not_part_of_the_board() {
    let table = fixture("boards/clues_only.csv") + ",,,,,,,\n,,,,,,,\n";
    assert_eq!(run_on("tile_board --count file", table).success(), "76\n");
}

#[test]
fn damaged_files_are_refused_or_read_as_something_valid() {
    let (mut numbers, pentominoes) = (Numbers(15), Pieces::pentominoes());
    let mut samples = [
        "boards/clues_only.csv",
        "boards/drawn_3x20.txt",
        "boards/drawn_frame.csv",
        "boards/drawn_pentominoes.txt",
        "cases/labelled.txt",
        "cases/hole_first.csv",
        "paths/token_first.csv",
    ]
    .map(fixture)
    .to_vec();
    samples
        .extend(["[[[1,1],[0,1]],[[1]]]", "Zed\nAA  B\n AA B\n\n10 10\n   10"].map(String::from));
    for sample in samples.iter().cycle().take(600) {
        let text = numbers.damage(sample);
        for pieces in [&Pieces::default(), &pentominoes] {
            // Without a star, colours and clues can look just like a drawn board.
            if let Ok(puzzle) = Puzzle::parse(&text, pieces)
                && puzzle.to_string().contains('*')
            {
                assert_eq!(
                    Puzzle::parse(&puzzle.to_string(), pieces),
                    Ok(puzzle),
                    "{text}"
                );
            }
        }
        if let Ok(pieces) = Pieces::parse(&text) {
            assert!((1..=128).contains(&pieces.area()), "{text}");
        }
        for case in Case::parse_all(&text).unwrap_or_default() {
            assert_eq!(Case::new(case.roof(), case.walker(), case.hole()), Ok(case));
        }
        if let Ok(path) = Path::parse(&text) {
            assert_eq!(Path::new(path.steps()), Ok(path));
        }
    }
}
