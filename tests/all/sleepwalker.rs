//! The sleepwalker: its logic, its picture and its program.

use crate::support::{Folder, Image, Numbers, fixture};
use std::io::Read;
use turtle_trails::sleepwalker::{
    Case, Permutation, Roof, Tile, dutch, path, permutation, sleepwalker,
};
use turtle_trails::{Count, Turtle, roof};

fn roof(k: u32) -> Roof {
    Roof::new(k).unwrap()
}

#[test]
fn on_large_roofs_places_read_back_and_the_next_tile_is_a_neighbour() {
    let mut numbers = Numbers(3);
    for k in 6..=80 {
        let roof = roof(k);
        assert_eq!(
            roof.place_of(Tile {
                x: 1,
                y: roof.side()
            })
            .unwrap(),
            roof.step_count()
        );
        for _ in 0..20 {
            let mut coordinate = || (0..k).fold(0, |sum, _| sum * 3 + numbers.below(3) as u128) + 1;
            let tile = Tile {
                x: coordinate(),
                y: coordinate(),
            };
            assert_eq!(roof.tile_at(&roof.place_of(tile).unwrap()).unwrap(), tile);
            let Tile { x, y } = tile;
            let neighbours = [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)];
            let one_step_on = neighbours
                .iter()
                .filter(|(gx, gy)| sleepwalker(k, x, y, *gx, *gy) == Ok(Some(1.into())));
            assert_eq!(one_step_on.count(), 1);
        }
        let mut at = (1, 1);
        for step in roof.steps().take(800) {
            at = (at.0 + step.offset().0, at.1 + step.offset().1);
        }
        assert_eq!(
            roof.tile_at(&800.into()).unwrap(),
            Tile {
                x: at.0 as u128,
                y: at.1 as u128
            }
        );
    }
}

#[test]
fn values_out_of_range_are_named_with_the_range() {
    let message = |error: turtle_trails::Error| error.to_string();
    assert!(
        message(sleepwalker(2, 1, 1, 10, 1).unwrap_err())
            .contains("(10, 1) is off the roof: for k = 2, x and y go from 1 to 9")
    );
    assert!(
        message(sleepwalker(81, 1, 1, 1, 1).unwrap_err())
            .contains("`81`: use a whole number from 0 to 80")
    );
    assert!(message(roof(1).tile_at(&Count::from(9)).unwrap_err()).contains("0 to 8"));
    assert!(message(path(9).unwrap_err()).contains("0 to 8"));
    assert!(
        message(permutation("NOS", Permutation::A).unwrap_err())
            .contains("letter 2, `O`, is no direction: use N, S, E or W")
    );
    assert!(
        message(dutch::permutation("NE", Permutation::A).unwrap_err()).contains("use N, Z, O or W")
    );
    assert_eq!(sleepwalker(2, 5, 5, 5, 5), Ok(Some(0.into())));
}

#[test]
fn no_text_makes_the_parser_panic() {
    let mut numbers = Numbers(4);
    for sample in ["olympiad.in", "spoj.in"].map(|name| fixture(&format!("cases/{name}"))) {
        for _ in 0..2000 {
            for case in Case::parse_all(&numbers.damage(&sample)).unwrap_or_default() {
                assert_eq!(Case::new(case.roof(), case.walker(), case.hole()), Ok(case));
            }
        }
    }
}

#[test]
fn the_picture_joins_just_the_tiles_that_follow_each_other() {
    // The close-up of an odd roof's corner is d(3) too.
    for k in [3, 9] {
        let mut turtle = Turtle::new();
        roof::draw_roof(&mut turtle, roof(k));
        let image = Image::of(turtle.picture(), 1.0);
        for (x, y) in (2..27).flat_map(|x| (1..=27).map(move |y| (x, y))) {
            let [here, east] =
                [x, x + 1].map(|x| roof(3).place_of(Tile { x, y }).unwrap().to_u128().unwrap());
            let pixel = image.at(56 + 27 * x as usize + 3, 760 - 27 * y as usize + 13);
            assert_eq!(pixel != [255; 3], here.abs_diff(east) == 1, "({x}, {y})");
        }
    }
}

#[test]
fn a_fine_walk_shows_no_moire() {
    let mut turtle = Turtle::new();
    turtle.set_size(243, 243);
    turtle.set_world_coordinates(-0.5, -0.5, 242.5, 242.5);
    turtle.set_pen_size(2.0 / 3.0);
    turtle.hide();
    for step in roof(5).steps() {
        turtle.set_heading(step.heading());
        turtle.forward(1);
    }
    // With larger tiles, the curve's own pattern shows, and the strips rightly differ.
    for scale in [0.31, 0.52, 0.7, 0.93, 1.0, 1.1] {
        // Two thirds of the roof are black, so every strip three pixels wide should be equally grey.
        let image = Image::of(turtle.picture(), scale);
        for x in 2..image.width - 5 {
            let rows = 2..image.height - 5;
            let grey =
                rows.clone().map(|y| image.mean(x, y, 3)[0]).sum::<f64>() / rows.len() as f64;
            assert!(
                (grey - 255.0 / 3.0).abs() < 10.0,
                "scale {scale}, column {x}: {grey}"
            );
        }
    }
}

#[test]
fn the_program_answers() {
    let folder = Folder::new();
    let run = |args: &str| folder.run(&format!("sleepwalker_curve {args}")).success();
    assert_eq!(run("2 --from 3,2 --hole 7,2 --no-draw"), "20\n");
    assert_eq!(run("2 --from 7,2 --hole 3,2 --no-draw"), "never\n");
    assert_eq!(run("--hole 1,27 --no-draw"), "728\n");
    assert_eq!(run("1 --word"), "EENNWSWN\n");
    assert_eq!(run("1 --word --dutch"), "OONNWZWN\n");
    let answers = folder.run_with_input("sleepwalker_curve --cases -", &fixture("cases/spoj.in"));
    assert_eq!(answers.success(), fixture("cases/spoj.out"));

    folder
        .run("sleepwalker_curve -1")
        .assert_fails(2, "from 0 to 80");
    folder
        .run("sleepwalker_curve 2 --hole -3,4")
        .assert_fails(2, "`-3` is off the roof");
    folder
        .run("sleepwalker_curve 11 --word")
        .assert_fails(2, "fill a disk");
    assert!(folder.is_empty());

    for k in [0, 1, 8, 80] {
        assert_eq!(run(&format!("{k} --hole 1,1 --save a.svg")), "0\n");
        assert_eq!(folder.read("a.svg").contains("Close-up"), k > 7);
    }
}

#[test]
fn the_word_streams_and_ends_quietly_when_its_pipe_closes() {
    let folder = Folder::new();
    let mut child = folder
        .command("sleepwalker_curve 10 --word")
        .spawn()
        .unwrap();
    let mut start = [0; 80];
    child.stdout.take().unwrap().read_exact(&mut start).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(start, path(2).unwrap().as_bytes());
    assert!(output.status.success() && output.stderr.is_empty());
}
