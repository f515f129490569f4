//! A turtle race. Bet on a colour, and watch them run.

use std::process::ExitCode;
use turtle_trails::{Color, Font, Turtle};

const COLORS: [&str; 6] = ["red", "orange", "gold", "green", "blue", "purple"];
const START: f64 = -300.0;
const FINISH: f64 = 310.0;
const TOP: f64 = 170.0;
const LANE: f64 = 68.0;

fn main() -> ExitCode {
    turtle_trails::start();
    let mut judge = Turtle::from_args();
    judge.set_title("The turtle race");
    judge.set_background_color("#2e6b45");
    judge.set_animated(false);
    judge.hide();
    draw_track(&mut judge.clone());
    let mut racers = line_up(&judge);

    announce(&mut judge, "Place your bet!");
    let bet = ask_for_bet(&mut judge);
    announce(&mut judge, &format!("Come on, {}!", COLORS[bet]));
    let winner = race(&mut judge, &mut racers);
    let verdict = if winner == bet {
        "So do you!"
    } else {
        "Better luck next time."
    };
    announce(
        &mut judge,
        &format!("The {} turtle wins. {verdict}", COLORS[winner]),
    );

    // The winner dances.
    for _ in 0..60 {
        racers[winner].left(12);
        judge.next_frame();
    }
    judge.done()
}

fn middle_of(lane: usize) -> f64 {
    TOP - LANE * (lane as f64 + 0.5)
}

fn line_up(judge: &Turtle) -> Vec<Turtle> {
    let mut racers = Vec::new();
    for (lane, color) in COLORS.iter().enumerate() {
        let mut racer = judge.new_turtle();
        racer.set_shape("turtle");
        racer.set_shape_size(2.2, 2.2);
        racer.set_fill_color(color);
        racer.set_pen_color(Color::from(color).mix("black", 0.4));
        racer.set_pen_size(3);
        racer.teleport(START - 38.0, middle_of(lane));
        racers.push(racer);
    }
    racers
}

/// Returns the lane of the turtle that the player picks. With no answer, it is any.
fn ask_for_bet(judge: &mut Turtle) -> usize {
    let question = format!("Which turtle will win?\n{}", COLORS.join(", "));
    while let Some(answer) = judge.ask_text(&question) {
        if let Some(lane) = COLORS
            .iter()
            .position(|&color| color == answer.to_lowercase())
        {
            return lane;
        }
    }
    judge.random_number(0..COLORS.len())
}

/// Returns the winner's lane.
fn race(judge: &mut Turtle, racers: &mut [Turtle]) -> usize {
    loop {
        let mut leader = 0;
        for lane in 0..racers.len() {
            racers[lane].forward(judge.random_number(0.0..5.0));
            if racers[lane].x() > racers[leader].x() {
                leader = lane;
            }
        }
        judge.next_frame();
        if racers[leader].covers(FINISH, middle_of(leader)) {
            return leader;
        }
    }
}

fn announce(judge: &mut Turtle, news: &str) {
    judge.clear();
    judge.teleport(0, 212);
    judge.set_pen_color("white");
    judge.write(news, Font::new(32).bold().align_center());
}

fn draw_track(turtle: &mut Turtle) {
    for lane in 0..COLORS.len() {
        let sand = if lane % 2 == 0 { "#f3e3bf" } else { "#ead6a8" };
        block(
            turtle,
            (-385.0, middle_of(lane) - LANE / 2.0),
            (770.0, LANE),
            sand,
        );
    }
    let bottom = TOP - LANE * COLORS.len() as f64;
    block(turtle, (START, bottom), (5.0, TOP - bottom), "white");

    let side = LANE / 4.0;
    for row in 0..4 * COLORS.len() {
        for column in 0..3 {
            let corner = (FINISH + side * column as f64, bottom + side * row as f64);
            let color = if (row + column) % 2 == 0 {
                "#333333"
            } else {
                "white"
            };
            block(turtle, corner, (side, side), color);
        }
    }
}

fn block(turtle: &mut Turtle, (x, y): (f64, f64), (width, height): (f64, f64), color: &str) {
    turtle.pen_up();
    turtle.go_to(x, y);
    turtle.set_fill_color(color);
    turtle.begin_fill();
    turtle.set_x(x + width);
    turtle.set_y(y + height);
    turtle.set_x(x);
    turtle.end_fill();
}
