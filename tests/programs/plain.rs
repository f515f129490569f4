//! Programs written for the `turtle` crate.

use turtle::event::Key;
use turtle::{Event, Turtle};

pub fn run(name: &str) {
    let mut turtle = Turtle::new();
    match name {
        "plain_everything" => everything(turtle),
        "plain_events" => events(&mut turtle),
        "plain_click" => {
            turtle.wait_for_click();
            turtle.forward(80.0);
            turtle.wait_for_click();
            turtle_trails::finish(turtle, "clicked.png");
        }
        "plain_folds" => folds(turtle),
        _ => turtle.forward(100.0),
    }
}

/// Sends every kind of message that the crate has, and reads every kind of state back.
fn everything(mut turtle: Turtle) {
    turtle.set_pen_size(50.0);
    turtle.right(90.0);
    turtle.backward(80.0);
    turtle.reset();
    assert_eq!((turtle.heading(), turtle.pen_size()), (90.0, 1.0));

    let drawing = turtle.drawing_mut();
    drawing.set_title("Plain & <simple>");
    drawing.set_size((400, 300));
    drawing.set_center([-100.0, -50.0]);
    drawing.set_background_color("#102030");
    assert_eq!(
        (drawing.title().as_str(), drawing.size().width),
        ("Plain & <simple>", 400)
    );

    turtle.set_pen_color("#ff0000");
    turtle.set_pen_size(5.0);
    turtle.set_fill_color("#00ff00");
    turtle.begin_fill();
    turtle.set_fill_color("#0000ff"); // too late: the crate reads it at `begin_fill`
    assert!(turtle.is_filling());
    for _ in 0..3 {
        turtle.forward(100.0);
        turtle.right(90.0);
    }
    turtle.end_fill();
    turtle.go_to([200.0, 0.0]);
    turtle.home(); // draws no line
    turtle.hide();
    assert_eq!(
        (turtle.position(), turtle.is_filling()),
        ([0.0, 0.0].into(), false)
    );
    turtle.drawing().save_svg("plain.svg");
    turtle_trails::finish(turtle, std::env::var("FILE").unwrap_or("plain.png".into()));
}

fn events(turtle: &mut Turtle) {
    turtle.drawing_mut().set_title("Events");
    loop {
        match turtle.drawing_mut().poll_event() {
            Some(Event::KeyPressed(Key::LCtrl)) => {}
            Some(
                event @ (Event::KeyPressed(_)
                | Event::MouseButtonPressed(_)
                | Event::MouseMove { .. }),
            ) => {
                println!("{event:?}");
            }
            _ => turtle.wait(0.005),
        }
    }
}

/// 10,000 moves, for the benchmark.
fn folds(mut turtle: Turtle) {
    turtle.set_speed("instant");
    for step in 0..10_000_u32 {
        turtle.forward(2.0);
        turtle.left(if step.count_ones() % 2 == 0 {
            90.0
        } else {
            -90.0
        });
    }
    turtle_trails::finish(turtle, "folds.png");
}
