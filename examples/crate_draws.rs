//! A real `turtle::Turtle` draws one of the three exercises, by its own calls.
//!
//!     cargo run --example crate_draws -- hunt     (or walk, or board)

#[cfg(not(target_os = "macos"))]
fn main() -> std::process::ExitCode {
    use turtle_trails::sleepwalker::Roof;
    use turtle_trails::tiling::Puzzle;
    use turtle_trails::{Error, Turtle, board, canvas, cli, follow_path, roof, tokens, treasure};

    turtle_trails::start();
    cli::run(|| {
        // Our turtle only records the picture.
        let mut ours = Turtle::new();
        match std::env::args().nth(1).as_deref().unwrap_or("hunt") {
            "hunt" => {
                canvas::create_drawing_canvas(&mut ours);
                follow_path(&mut ours, &treasure::fixed_path(7, 0)?, &tokens::TREASURE);
            }
            "walk" => roof::draw_roof(&mut ours, Roof::new(2)?),
            "board" => {
                board::draw_solution(&mut ours, &Puzzle::default(), &Puzzle::default().solve()?)
            }
            other => {
                return Err(Error::bad_input(format!(
                    "{other:?} is no exercise: use hunt, walk or board"
                )));
            }
        }

        // The crate's turtle draws it.
        let mut plain = turtle::Turtle::new();
        plain.set_speed("instant");
        ours.picture().draw_with(&mut plain);
        plain.hide();
        turtle_trails::finish(plain, "crate_draws.png");
        Ok(std::process::ExitCode::SUCCESS)
    })
}

#[cfg(target_os = "macos")]
fn main() {
    eprintln!("The `turtle` crate does not compile for Macs.");
}
