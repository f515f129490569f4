//! What games need besides drawing.

use crate::support::{Folder, ROOT};
use turtle_trails::{Color, Font, Shape, Turtle};

#[test]
fn a_tilt_is_an_angle_on_the_screen_whatever_the_worlds_scales() {
    let mut turtle = Turtle::new();
    turtle.set_size(600, 600);
    turtle.set_world_coordinates(-30, -3000, 30, 3000); // a unit is 10 pixels wide and 0.1 high
    turtle.set_shape(Shape::polygon(&[(0, -2), (100, -2), (100, 2), (0, 2)]));
    turtle.left(90);
    turtle.set_tilt(30);
    assert!(turtle.covers(-4.5, 779.0)); // 90 pixels at 120 degrees
}

#[test]
fn the_turtle_that_was_brought_to_the_front_last_stays_there() {
    let mut red = Turtle::new();
    red.set_shape("square");
    red.set_color("red");
    let mut blue = red.clone();
    blue.set_color("blue");
    let top = |turtle: &Turtle| turtle.picture().color_at(0, 0);
    assert_eq!(top(&red), "blue".into());
    red.bring_to_front();
    blue.clone().set_color("green");
    (0..2000).for_each(|_| red.next_frame()); // the picture forgets its start
    assert_eq!(top(&red), "red".into());
    blue.bring_to_front();
    red.set_shape("circle");
    assert_eq!(top(&red), "blue".into());
}

#[test]
fn what_is_drawn_after_a_turtle_last_moved_lies_over_it() {
    let mut board = Turtle::new();
    board.hide();
    let mut car = board.new_turtle();
    car.set_shape("square");
    car.set_color("red");
    board.dot(10, "blue");
    let colors = |turtle: &Turtle| [0, 8].map(|x| turtle.picture().color_at(x, 0));
    for _ in 0..3 {
        assert_eq!(colors(&board), ["blue".into(), "red".into()]);
        (0..1000).for_each(|_| car.next_frame()); // the picture is compacted
    }
    car.left(90);
    assert_eq!(colors(&board), ["red".into(); 2]);
}

#[test]
fn every_order_of_a_shuffle_is_as_likely() {
    let (mut turtle, mut counts) = (Turtle::new(), std::collections::BTreeMap::new());
    turtle.set_seed(1);
    for _ in 0..6000 {
        let mut cards = ['a', 'b', 'c'];
        turtle.shuffle(&mut cards);
        *counts.entry(cards).or_insert(0) += 1;
    }
    assert!(counts.len() == 6 && counts.values().all(|count| (900..1100).contains(count)));
    turtle.shuffle(&mut [0; 0]);
}

/// The limit of points comes after about 400 of these frames, as a text counts by its letters.
fn write_scores(frames: u32, cover: impl Fn(&mut Turtle)) -> Turtle {
    let mut turtle = Turtle::new();
    turtle.hide();
    turtle.write("Aside", Font::new(20).align_right());
    turtle.teleport(200, 0);
    let padding = " ".repeat(790);
    for frame in 0..frames {
        cover(&mut turtle);
        turtle.write(format!("{frame}{padding}"), Font::new(0.2));
        turtle.next_frame();
    }
    turtle
}

#[test]
fn a_score_that_is_painted_over_lasts() {
    let dot = |turtle: &mut Turtle| turtle.dot(200, "white");
    let line = |turtle: &mut Turtle| {
        turtle.set_pen_size(30);
        turtle.forward(80);
        turtle.backward(80);
    };
    let outlined_fill = |turtle: &mut Turtle| {
        turtle.begin_fill();
        for _ in 0..4 {
            turtle.forward(80);
            turtle.left(90);
        }
        turtle.end_fill();
    };
    for cover in [dot, line, outlined_fill] {
        let mut turtle = write_scores(1500, cover);
        let texts = turtle.picture().texts();
        assert!(texts[0] == "Aside" && texts[texts.len() - 1].starts_with("1499 "));
        assert_eq!(
            turtle.picture().marks().last().unwrap().bounds().0.round(),
            200.0
        );
        turtle.clear();
        assert!(turtle.picture().marks().is_empty());
    }
}

#[test]
fn a_score_that_still_shows_is_kept_and_the_panic_names_clear() {
    let too_small = |turtle: &mut Turtle| turtle.dot(20, "white");
    let see_through = |turtle: &mut Turtle| turtle.dot(200, Color::from("white").with_alpha(0.5));
    for cover in [too_small, see_through] {
        let panic = std::panic::catch_unwind(|| write_scores(1500, cover)).unwrap_err();
        assert!(panic.downcast_ref::<String>().unwrap().contains("`clear`"));
    }
}

#[test]
fn a_sound_that_is_missing_or_broken_stops_the_program() {
    let (folder, sound) = (
        Folder::new(),
        std::fs::read(format!("{ROOT}/examples/found.wav")).unwrap(),
    );
    folder.write("whole.wav", &sound);
    folder.write("cut.wav", &sound[..999]);
    folder.write("song.wav", "ID3 and so on");
    let play =
        |name: &str| std::panic::catch_unwind(|| Turtle::new().play_sound(folder.path(name)));
    assert!(play("whole.wav").is_ok());
    for (name, words) in [
        ("gone.wav", "there is no sound"),
        ("cut.wav", "cut short"),
        ("song.wav", "not a WAV"),
    ] {
        assert!(
            play(name)
                .unwrap_err()
                .downcast_ref::<String>()
                .unwrap()
                .contains(words)
        );
    }
}
