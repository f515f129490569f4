//! A game on the treasure hunt's grid: steer the turtle to the treasure before time is up.
//!
//! Until an arrow key is pressed, the turtle plays by itself.

use std::process::ExitCode;
use turtle_trails::tokens::TREASURE;
use turtle_trails::treasure::{SQUARES_A_SIDE, Square};
use turtle_trails::{Color, Event, Font, Key, Shape, Turtle, canvas};

const SECONDS: u32 = 30;
const INK: &str = "#3a2a1a";

fn main() -> ExitCode {
    turtle_trails::start();
    let mut board = Turtle::from_args();
    board.set_animated(false);
    canvas::create_drawing_canvas(&mut board);
    board.set_title("The treasure game");
    board.hide();
    draw_help(&mut board);
    let mut scorer = board.clone();
    let mut treasure = board.new_turtle();
    let mut player = new_player(&board);
    hide_treasure(&mut treasure, &player);

    let (mut score, mut frames_left, mut is_demo) = (0, 60 * SECONDS, true);
    while frames_left > 0 {
        while let Some(event) = player.poll_event() {
            if is_demo && matches!(event, Event::KeyDown(Key::Left | Key::Right | Key::Up)) {
                (score, frames_left, is_demo) = (0, 60 * SECONDS, false);
                player.clear();
            }
        }
        let is_left_down = player.is_key_down(Key::Left);
        let (is_right_down, is_up_down) =
            (player.is_key_down(Key::Right), player.is_key_down(Key::Up));
        if is_demo {
            play_by_itself(&mut player, &treasure);
        } else {
            steer(&mut player, is_left_down, is_right_down, is_up_down);
        }

        if player.distance(treasure.x(), treasure.y()) < 55.0 {
            score += 1;
            player.play_sound("found.wav");
            hide_treasure(&mut treasure, &player);
        }
        frames_left -= 1;
        show_score(&mut scorer, score, frames_left.div_ceil(60));
        board.next_frame();
    }
    println!("You found {score}.");
    board.done()
}

fn new_player(board: &Turtle) -> Turtle {
    let mut player = board.new_turtle();
    player.teleport(350, 350);
    player.set_shape_size(2.6, 2.6);
    player.set_pen_size(5);
    player.set_pen_color(Color::from("sea green").mix("light grey", 0.55));
    player
}

/// Turns, and walks ahead unless that leads off the grid.
fn steer(player: &mut Turtle, turns_left: bool, turns_right: bool, walks: bool) {
    if turns_left {
        player.left(5);
    }
    if turns_right {
        player.right(5);
    }
    if walks {
        player.forward(6);
        let grid = 20.0..680.0;
        if !grid.contains(&player.x()) || !grid.contains(&player.y()) {
            player.undo();
        }
    }
}

fn play_by_itself(player: &mut Turtle, treasure: &Turtle) {
    let heading = player.towards(treasure.x(), treasure.y());
    let turn = (heading - player.heading() + 540.0) % 360.0 - 180.0;
    steer(player, turn > 4.0, turn < -4.0, turn.abs() < 100.0);
}

/// Puts a random token in a random square, away from the player.
fn hide_treasure(treasure: &mut Turtle, player: &Turtle) {
    let token = treasure.random_choice(TREASURE.tokens());
    treasure.set_shape(Shape::drawn(|turtle| token.draw_at(turtle, 0, 0)));
    loop {
        let column = treasure.random_number(0..SQUARES_A_SIDE);
        let row = treasure.random_number(0..SQUARES_A_SIDE);
        let (x, y) = canvas::center_of(Square { column, row });
        if player.distance(x, y) > 200.0 {
            return treasure.teleport(x, y);
        }
    }
}

fn show_score(scorer: &mut Turtle, score: u32, seconds: u32) {
    scorer.clear();
    scorer.set_pen_color(INK);
    scorer.teleport(900, 420);
    scorer.write(score, Font::new(130).bold().align_center());
    scorer.teleport(900, 320);
    let time = match seconds {
        0 => "Time is up!".to_string(),
        _ => format!("{seconds} s left"),
    };
    scorer.write(time, Font::new(34).align_center());
}

fn draw_help(turtle: &mut Turtle) {
    for (size, color) in [(310, INK), (302, "#fff9e8")] {
        turtle.teleport(900, 180);
        turtle.set_pen_size(size);
        turtle.set_pen_color(color);
        turtle.pen_down();
        turtle.set_y(520);
    }
    turtle.set_pen_color(INK);
    turtle.teleport(900, 565);
    turtle.write("Treasure found", Font::new(28).bold().align_center());
    turtle.teleport(900, 140);
    turtle.write("← →  turn\n↑  walk", Font::new(30).align_center());
}
