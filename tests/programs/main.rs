//! Small programs for the tests to start. The variable PROGRAM picks one, because
//! the window's process inherits variables but not arguments.

use turtle_trails::{Font, Turtle};

fn main() {
    let program = std::env::var("PROGRAM").unwrap_or_default();
    match program.as_str() {
        "prints_first" | "plain_prints_first" => println!("hello"),
        "reads_first" => _ = std::io::stdin().read_line(&mut String::new()),
        _ => {}
    }
    if program != "forgets_start" {
        turtle_trails::start();
    }
    match program.as_str() {
        "square" | "prints_first" | "reads_first" | "forgets_start" => square(),
        "endless" => endless(),
        #[cfg(all(
            feature = "window",
            not(all(target_os = "macos", target_arch = "aarch64"))
        ))]
        name if name.starts_with("plain") => plain::run(name),
        _ => eprintln!("set PROGRAM to the name of a program"),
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

#[cfg(all(
    feature = "window",
    not(all(target_os = "macos", target_arch = "aarch64"))
))]
mod plain {
    use turtle::event::Key;
    use turtle::{Event, Turtle};

    pub fn run(name: &str) {
        let mut turtle = Turtle::new();
        match name {
            "plain_everything" => everything(turtle),
            "plain_events" => events(&mut turtle),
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
}
