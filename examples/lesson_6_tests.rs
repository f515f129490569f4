//! Lesson 6: testing path logic. Run the tests with `cargo test --example lesson_6_tests`.

use turtle_trails::treasure::{Step, fixed_path};
use turtle_trails::{Font, Turtle, canvas};

/// The (column, row) that each step lands on. It only works things out, and draws nothing.
fn landings(steps: &[Step]) -> Vec<(i32, i32)> {
    let mut landings = Vec::new();
    let (mut column, mut row) = (0, 0);
    for &step in steps {
        match step {
            Step::Start(place, _) => (column, row) = (place.square().column, place.square().row),
            Step::Move(direction, squares, _) => {
                let (right, up) = direction.offset();
                column += right * squares;
                row += up * squares;
            }
        }
        landings.push((column, row));
    }
    landings
}

fn main() {
    turtle_trails::start();
    let path = fixed_path(7, 0).expect("there is a fixed path 7");
    let mut turtle = Turtle::from_args();
    canvas::create_drawing_canvas(&mut turtle);
    for (column, row) in landings(path.steps()) {
        turtle.go_to(column * 100 + 50, row * 100 + 50);
        turtle.dot(90, "gold");
        turtle.set_y(row * 100 + 36);
        turtle.write(format!("{column}, {row}"), Font::new(24).align_center());
    }
    canvas::release_drawing_canvas(turtle);
}

#[cfg(test)]
mod tests {
    use super::landings;
    use turtle_trails::Direction::{North, West};
    use turtle_trails::treasure::{Place, Step, random_path};

    #[test]
    fn north_is_up_and_west_is_left() {
        let steps = [
            Step::Start(Place::Centre, 0),
            Step::Move(North, 2, 0),
            Step::Move(West, 3, 0),
        ];
        assert_eq!(landings(&steps), [(3, 3), (3, 5), (0, 5)]);
    }

    #[test]
    fn random_paths_stay_on_the_grid() {
        for seed in 0..100 {
            for (column, row) in landings(random_path(seed).steps()) {
                assert!(
                    (0..7).contains(&column) && (0..7).contains(&row),
                    "seed {seed}"
                );
            }
        }
    }
}
