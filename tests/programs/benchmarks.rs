//! The programs that `benches/live.py` measures.

use turtle_trails::{Color, Event, Key, Shape, Turtle};

pub fn run(name: &str) {
    let mut turtle = Turtle::from_args();
    match name {
        "bench_moves" => moves(&mut turtle),
        "bench_crowd" => crowd(&mut turtle, "circle".into(), 1000),
        "bench_images" => {
            turtle.set_background_image("sky.jpg");
            crowd(&mut turtle, Shape::image("sprite.png"), 100);
        }
        "bench_balls" => balls(&mut turtle),
        _ => keys(&mut turtle),
    }
}

/// 100,000 moves at speed 0. A dot in the corner comes last.
fn moves(turtle: &mut Turtle) {
    turtle.set_speed(0);
    turtle.hide();
    for step in 0..100_000_u32 {
        turtle.forward(2);
        let is_left = (step + 1) >> (step + 1).trailing_zeros() & 2 == 0;
        turtle.left(if is_left { 90 } else { -90 });
    }
    turtle.teleport(-380, 280);
    turtle.dot(30, "red");
}

/// Moving shapes in many colours. It prints the frames a second after every 300.
fn crowd(turtle: &mut Turtle, shape: Shape, count: u32) {
    turtle.set_animated(false);
    let mut balls = Vec::new();
    for number in 0..count {
        let mut ball = turtle.new_turtle();
        ball.set_shape(&shape);
        ball.set_color(Color::from_hue(f64::from(number) * 0.36));
        ball.pen_up();
        ball.go_to(
            turtle.random_number(-380..380),
            turtle.random_number(-280..280),
        );
        ball.left(turtle.random_number(0..360));
        balls.push(ball);
    }
    loop {
        let started = turtle.elapsed_seconds();
        for _ in 0..300 {
            for ball in &mut balls {
                ball.forward(2);
                if ball.x().abs() > 390.0 || ball.y().abs() > 290.0 {
                    ball.left(180);
                }
            }
            turtle.next_frame();
        }
        println!("{:.1}", 300.0 / (turtle.elapsed_seconds() - started));
    }
}

/// Clears and draws 50 balls again in every frame.
fn balls(turtle: &mut Turtle) {
    turtle.set_animated(false);
    for frame in 0_u32.. {
        turtle.clear();
        for ball in 0..50 {
            turtle.teleport(
                15 * ball - 375,
                (f64::from(frame) / 20.0 + f64::from(ball)).sin() * 250.0,
            );
            turtle.circle(7);
        }
        turtle.next_frame();
    }
}

/// A game whose background is red while the space bar is down.
fn keys(turtle: &mut Turtle) {
    loop {
        while let Some(event) = turtle.poll_event() {
            match event {
                Event::KeyDown(Key::Space) => turtle.set_background_color("red"),
                Event::KeyUp(Key::Space) => turtle.set_background_color("white"),
                _ => {}
            }
        }
        turtle.left(2);
        turtle.next_frame();
    }
}
