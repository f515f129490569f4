//! The `tile_board` program and its pictures.

use crate::support::{Folder, Image, fixture};
use crate::tiling::puzzle;
use turtle_trails::{Turtle, board};

fn folder() -> Folder {
    let folder = Folder::new();
    folder.write("be.txt", fixture("be.txt"));
    for name in ["empty", "full", "rings", "unsolvable"] {
        folder.write(
            &format!("{name}.txt"),
            fixture(&format!("boards/{name}.txt")),
        );
    }
    folder
}

#[test]
fn two_file_names_give_the_problems_format_and_nothing_else() {
    let folder = folder();
    let utf16: Vec<u8> = fixture("boards/full.txt")
        .replace('\n', "\r\n")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    folder.write("utf16.txt", utf16);
    for input in ["full.txt", "utf16.txt"] {
        let outcome = folder.run(&format!("tile_board {input} ki.txt"));
        assert_eq!(
            (outcome.stderr.clone(), outcome.success()),
            (String::new(), String::new())
        );
        assert_eq!(
            folder.read("ki.txt"),
            "3 7 8 8 8 6 5 5\n3 7 7 7 6 6 6 5\n3 1 7 2 2 4 4 4\n3 1 1 1 2 2 4 4\n"
        );
    }
    assert!(!folder.path("tile_board.png").exists());
}

#[test]
fn failures_leave_the_files_as_they_were() {
    let folder = folder();
    folder.write("ki.txt", fixture("ki.txt"));
    folder
        .run("tile_board unsolvable.txt ki.txt")
        .assert_fails(1, "has no solution");
    folder
        .run("tile_board be.txt ./be.txt")
        .assert_fails(2, "is an input file");
    folder
        .run_with_input("tile_board - ki.txt", "r r\n* *")
        .assert_fails(2, "2 colours for 8 pieces");
    assert_eq!(
        (folder.read("ki.txt"), folder.read("be.txt")),
        (fixture("ki.txt"), fixture("be.txt"))
    );
}

#[cfg(unix)]
#[test]
fn saving_to_a_stream_keeps_the_earlier_lines_of_its_log() {
    let folder = folder();
    let solution = folder.run("tile_board be.txt -").success();
    for stream in ["/dev/stdout", "/dev/fd/1", "/dev/stderr"] {
        folder.write("log.txt", "earlier\n");
        let log = std::fs::File::options()
            .append(true)
            .open(folder.path("log.txt"))
            .unwrap();
        let mut command = folder.command(&format!("tile_board be.txt {stream}"));
        command.stdout(log.try_clone().unwrap()).stderr(log);
        assert!(command.status().unwrap().success());
        assert_eq!(folder.read("log.txt"), format!("earlier\n{solution}"));
    }
}

#[test]
fn counting_checking_and_generating() {
    let folder = folder();
    let run = |args: &str| folder.run(&format!("tile_board {args}")).success();
    assert_eq!(run("empty.txt --count --distinct"), "1498\n");
    assert_eq!(run("unsolvable.txt --count"), "0\n");
    assert_eq!(run("rings.txt --rings --count"), "1\n");
    assert_eq!(run("--pieces pentominoes --count"), "9356\n");

    folder.write("answer.txt", fixture("ki.txt"));
    run("be.txt --check answer.txt");
    assert_eq!(run("empty.txt --pieces answer.txt --count"), "5992\n");
    folder
        .run("tile_board full.txt --check answer.txt")
        .assert_fails(1, "row 1, column 1 must be blue");
    folder
        .run("tile_board be.txt --check missing.txt")
        .assert_fails(2, "cannot read");

    folder.write("new.txt", run("--generate --seed 3 --save sheet.svg"));
    assert_eq!(run("new.txt --count"), "1\n");
    assert!(
        folder.read("new.txt").starts_with("r r b b g g y y\n")
            && folder.read("sheet.svg").contains(">8: yellow (y)<")
    );
}

#[test]
fn the_picture_shows_each_piece_as_one_shape_in_its_colour() {
    let puzzle = puzzle("sparse.txt"); // in Hungarian letters
    let solution = puzzle.solve().unwrap();
    let mut turtle = Turtle::new();
    board::draw_solution(&mut turtle, &puzzle, &solution);
    let image = Image::of(turtle.picture(), 1.0);
    for (row, column) in (0..4).flat_map(|row| (0..7).map(move |column| (row, column))) {
        let (x, y) = (143 + 108 * column, 94 + 108 * row + 20);
        let (label, color) = (solution.label_at(row, column).unwrap(), image.at(x + 16, y));
        let [red, green, blue] = color.map(|amount| amount > 150);
        let expected = [
            (true, false, false),
            (false, false, true),
            (false, true, false),
            (true, true, false),
        ];
        assert_eq!(
            (red, green, blue),
            expected[(label.parse::<usize>().unwrap() - 1) / 2]
        );
        assert_eq!(
            image.at(x + 108, y) == color,
            solution.label_at(row, column + 1) == Some(label)
        );
    }
}

#[test]
fn only_a_solution_is_ever_replaced() {
    let (folder, second) = (Folder::new(), crate::support::fixture("boards/sparse.txt"));
    folder.write("a.txt", crate::support::fixture("boards/unique.txt"));
    folder.write("b.txt", &second);
    folder
        .run("tile_board a.txt b.txt")
        .assert_fails(2, "no solution file");
    assert_eq!(folder.read("b.txt"), second);
    folder.run("tile_board a.txt out.txt").success();
    folder.run("tile_board b.txt out.txt").success();
    folder.run("tile_board b.txt --check out.txt").success();
}
