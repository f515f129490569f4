//! Files as people write them, through the programs: the right result, and a note on stderr.

use crate::support::{Folder, Numbers, fixture};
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
        (
            "boards/clues_only.csv",
            "76",
            "note: boards_clues_only.csv: empty cells were read as free",
        ),
        (
            "boards/drawn_3x20.txt --pieces pentominoes",
            "8",
            "60 in 3 rows of 20",
        ),
        (
            "boards/drawn_frame.csv --pieces boards/drawn_pentominoes.txt",
            "520",
            "makes 12 pieces",
        ),
        (
            "--pieces boards/dominoes.txt --equal-pieces",
            "12988816",
            "makes 32 pieces",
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
    assert_prints(
        "sleepwalker_curve --cases cases/labelled.txt",
        answers,
        "passed over as a title",
    );
    assert_prints(
        "sleepwalker_curve --cases cases/hole_first.csv",
        answers,
        "gx, gy, sx, sy, k",
    );
    assert_prints(
        "treasure_hunt --path paths/token_first.csv --save a.svg",
        &fixture("paths/printed.txt"),
        "token, direction, squares",
    );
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
    for sample in samples.iter().cycle().take(9000) {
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
