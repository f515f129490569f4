//! Programs with our own turtle.

use std::time::Duration;
use turtle_trails::{Event, Font, Key, Shape, Turtle};

pub fn run(name: &str) {
    match name {
        "square" => square(),
        "endless" => endless(),
        "only_records" => only_records(),
        "two_pages" => two_pages(),

        "hunts_by_chance" => {
            turtle_trails::cli::run_assignment(|turtle, _| {
                println!("{}", turtle.random_number(0..=1_000_000_000));
            });
        }
        _ => on_one_page(name, Turtle::from_args()),
    }
}

fn on_one_page(name: &str, mut turtle: Turtle) {
    match name {
        "panics" => {
            turtle.new_turtle().forward(100);
            turtle.set_pen_color("no such colour");
        }
        "mistakes" => (0..3).for_each(|_| turtle.dot(20, (0.9, 0.5, 0.1))),
        "exits" | "outlives_main" | "panics_beside_a_thread" => ends_abruptly(turtle, name),
        "shoots" => loop {
            turtle.clone().teleport(900, 0);
            turtle.next_frame();
        },
        "runs_in_threads" => runs_in_threads(turtle),
        "prints_arguments" => println!("{:?}", turtle_trails::cli::arguments()),
        "blinks" => loop {
            turtle.clear();
            turtle.dot(50, "red");
            turtle.wait(0.1);
        },
        "waits_two_days" => (0..48_000).for_each(|_| {
            turtle.forward(0.002);
            turtle.wait(3.6);
        }),
        "stars_for_ever" => loop {
            turtle.forward(200);
            turtle.left(170);
        },
        "counts_frames" => counts_frames(turtle),
        "waits_for_ever" => while turtle.wait_for_click().is_none() {},
        "polls_for_ever" => while turtle.poll_event().is_none() {},
        "draws_then_sleeps" | "draws_then_reads" => draws_then_blocks(turtle, name),
        "counts_at_speed_0" => counts_at_speed_0(turtle),
        "prints_events" => prints_events(turtle),
        "asks" => {
            turtle.set_title("Turtle <b>asks</b>");
            println!("{:?}", turtle.ask_text("Who? <img src=x>"));
            println!("{:?}", turtle.ask_number("How much?"));
        }
        "exits_from_a_thread" => {
            turtle.forward(100);
            _ = std::thread::spawn(|| std::process::exit(3)).join();
        }
        "second_turtle" => Turtle::new().dot(40, "red"),
        "forgets_frames" => while !turtle.is_key_down(Key::Space) {},
        "loads" => turtle.set_background_image("programs.png"),
        "fails" => {
            turtle.dot(60, "red");
            drop(turtle); // as `?` does
            eprintln!("Error: no such level");
        }
        "beeps" => {
            while turtle.wait_for_click().is_some() {
                turtle.play_sound("beep.wav");
                turtle.play_sound("beep.wav");
            }
        }
        "flags" => flags(turtle),
        "undoes" => undoes(turtle),
        "crowd" => crowd(turtle),
        _ => panic!("set PROGRAM to the name of a program"),
    }
}

fn square() {
    let mut turtle = Turtle::from_args();
    turtle.set_title("Square");
    turtle.set_world_coordinates(-4, -3, 4, 3);
    turtle.set_pen_size(10);
    turtle.set_fill_color("gold");
    turtle.begin_fill();
    for side in 1..=4 {
        turtle.forward(2);
        turtle.left(90);
        println!("side {side}");
    }
    turtle.end_fill();
    turtle.write("\"quotes\", \\ and \u{7f}", Font::new(20).align_right());
}

fn endless() {
    let mut turtle = Turtle::from_args();
    loop {
        turtle.forward(1);
    }
}

fn only_records() {
    let mut kept = Turtle::new();
    kept.forward(10);
    kept.picture().save("kept.png").unwrap();
    kept.done();
    for _ in 0..2 {
        let mut lost = Turtle::new();
        lost.circle(60);
        lost.done();
    }
}

fn two_pages() {
    let mut hare = Turtle::from_args();
    let mut snail = Turtle::from_args();
    hare.forward(200);
    snail.left(90);
    snail.forward(60);
}

fn ends_abruptly(mut turtle: Turtle, name: &str) {
    turtle.forward(100);
    turtle.set_speed(0);
    turtle.dot(turtle.random_number(30..40), "red");
    if name == "exits" {
        std::process::exit(3);
    }
    let other = turtle.new_turtle();
    std::thread::spawn(move || {
        std::thread::sleep(Duration::from_secs(600));
        drop(other);
    });
    assert!(name == "outlives_main");
}

/// One thread waits for a click, while four others have their frames.
fn runs_in_threads(mut turtle: Turtle) {
    let mut listener = turtle.new_turtle();
    let click = std::thread::spawn(move || listener.wait_for_click());
    std::thread::scope(|scope| {
        for quarter in 0..4 {
            let mut runner = turtle.new_turtle();
            scope.spawn(move || {
                runner.set_speed(0);
                runner.left(90 * quarter);
                for _ in 0..120 {
                    runner.forward(1);
                    runner.next_frame();
                }
            });
        }
    });
    turtle.dot(20, "red");
    turtle.picture().save("walks.gif").unwrap();
    println!("walked");
    println!("clicked: {}", click.join().unwrap().is_some());
}

fn counts_frames(mut turtle: Turtle) {
    turtle.set_animated(false);
    for frame in 1.. {
        println!("frame {frame} at {:.2} s", turtle.elapsed_seconds());
        turtle.backward(-1);
        turtle.next_frame();
    }
}

fn draws_then_blocks(mut turtle: Turtle, name: &str) {
    turtle.set_speed(0);
    for radius in 0..200 {
        turtle.circle(radius);
    }
    turtle.dot(60, "red");
    turtle.hide();
    if name == "draws_then_reads" {
        std::io::stdin().lines().count();
    }
    std::thread::sleep(Duration::from_secs(600));
}

fn counts_at_speed_0(mut turtle: Turtle) {
    turtle.set_speed(0);
    for call in 1.. {
        turtle.arc(50, 5);
        println!("call {call}");
        std::thread::sleep(Duration::from_millis(2));
    }
}

fn prints_events(mut turtle: Turtle) {
    turtle.set_title("Events");
    turtle.set_world_coordinates(-4, -3, 4, 3);
    turtle.poll_event();
    turtle.wait(0.1);
    println!("ready");
    let rounded = |number: f64| (number * 100.0).round() / 100.0;
    while let Some(mut event) = turtle.wait_for_event() {
        match &mut event {
            Event::PointerMove { .. } => continue,
            Event::Click { x, y, .. } | Event::Release { x, y, .. } => {
                (*x, *y) = (rounded(*x), rounded(*y))
            }
            _ => {}
        }
        println!("{event:?}");
    }
}

/// Enough moving images for the window to paint them as sprites.
fn flags(mut turtle: Turtle) {
    turtle.set_animated(false);
    turtle.set_background_image("plain.png");
    turtle.set_shape(Shape::image("plain.png"));
    for _ in 0..30 {
        turtle.left(12);
        turtle.clone().forward(250);
        turtle.next_frame();
    }
    turtle.set_tilt(45);
}

fn undoes(mut tess: Turtle) {
    let mut alex = tess.new_turtle();
    alex.set_shape("square");
    alex.set_color("blue");
    tess.dot(100, "red");
    alex.forward(200);
    tess.undo();
}

/// So many frames that the picture forgets most of them.
fn crowd(mut turtle: Turtle) {
    turtle.set_animated(false);
    let mut crowd: Vec<Turtle> = (0..40).map(|_| turtle.new_turtle()).collect();
    for (member, number) in crowd.iter_mut().zip(0..) {
        member.set_shape("triangle");
        member.set_color("red");
        member.left(9 * number);
    }
    for frame in 0..2000 {
        for member in &mut crowd {
            if frame % 100 == 50 {
                member.clear();
            }
            member.arc(120, 1);
        }
        turtle.next_frame();
    }
}
