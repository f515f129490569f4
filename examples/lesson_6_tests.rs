//! Lesson 6: structs and tests. Run the tests with `cargo test --example lesson_6_tests`.

use std::process::ExitCode;
use turtle_trails::treasure::{Step, random_path};
use turtle_trails::{Font, Turtle, canvas};

#[derive(Clone, Copy, Debug, PartialEq)]
struct Square {
    column: i32,
    row: i32,
}

fn main() -> ExitCode {
    turtle_trails::start();
    let mut turtle = Turtle::from_args();
    canvas::create_drawing_canvas(&mut turtle);
    let path = random_path(7);
    for square in landings(path.steps()) {
        turtle.go_to(square.column * 100 + 50, square.row * 100 + 50);
        turtle.dot(90, "gold");
        turtle.go_to(square.column * 100 + 25, square.row * 100 + 36);
        turtle.write(format!("{}, {}", square.column, square.row), Font::new(24));
    }
    canvas::release_drawing_canvas(turtle)
}

/// The square that each step lands on. It only works things out, and draws nothing.
fn landings(steps: &[Step]) -> Vec<Square> {
    let mut landings = Vec::new();
    let mut here = Square { column: 0, row: 0 };
    for &step in steps {
        match step {
            Step::Start(place, _) => {
                here.column = place.square().column;
                here.row = place.square().row;
            }
            Step::Move(direction, squares, _) => {
                let (right, up) = direction.offset();
                here.column += right * squares;
                here.row += up * squares;
            }
        }
        landings.push(here);
    }
    landings
}

#[test]
fn north_is_up_and_west_is_left() {
    use turtle_trails::{Direction, treasure::Place};

    let squares = landings(&[
        Step::Start(Place::Centre, 0),
        Step::Move(Direction::North, 2, 0),
        Step::Move(Direction::West, 3, 0),
    ]);
    assert_eq!(squares[1], Square { column: 3, row: 5 });
    assert_eq!(squares[2], Square { column: 0, row: 5 });
}

#[test]
fn random_paths_stay_on_the_grid() {
    for seed in 0..100 {
        for square in landings(random_path(seed).steps()) {
            assert!((0..7).contains(&square.column), "seed {seed}");
            assert!((0..7).contains(&square.row), "seed {seed}");
        }
    }
}
