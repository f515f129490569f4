//! Which line and which turtle the player's status describes.

use super::play;
use turtle_trails::sleepwalker::Roof;
use turtle_trails::{Font, Turtle, roof};

#[test]
#[ignore = "needs Chromium and Firefox"]
fn a_step_of_many_calls_names_a_line_that_drew() {
    let mut turtle = Turtle::new();
    let mut other = turtle.new_turtle();
    turtle.set_animated(false);
    turtle.teleport(10, 0);
    turtle.begin_fill();
    let first = line!() + 1;
    turtle.forward(50);
    turtle.wait(1);
    turtle.set_animated(true);
    let second = line!() + 1;
    turtle.forward(10);
    other.set_shape("square");
    play(&turtle, |browser| {
        for (key, line, x) in [("End", second, 70), ("ArrowLeft", first, 60)] {
            browser.press(key);
            let status = browser.text("status");
            let end = format!("status.rs:{line} · at ({x}, 0), heading 0°");
            assert!(status.ends_with(&end), "{status}");
        }
    });
}

#[test]
#[ignore = "needs Chromium and Firefox"]
fn the_first_step_is_the_first_call_that_can_be_watched() {
    let mut turtle = Turtle::new();
    turtle.hide();
    let mut other = turtle.new_turtle();
    other.set_background_color("gold");
    other.forward(10);
    let expected = format!("Step 1 of 1 · status.rs:{} · at (10, 0)", line!() - 1);
    play(&turtle, |browser| {
        browser.press("ArrowRight");
        assert_eq!(browser.text("status"), format!("{expected}, heading 0°"));
    });
}

#[test]
#[ignore = "needs Chromium and Firefox"]
fn a_frame_describes_the_turtle_in_sight_as_it_is_in_that_frame() {
    // With so many dots, the file has frames of pixels.
    for dots in [0, 1000] {
        let mut helper = Turtle::new();
        let mut hand = helper.new_turtle();
        helper.hide();
        helper.set_animated(false);
        let line = line!() + 2;
        for frame in 0..12 {
            hand.left(10);
            helper.write(frame, Font::new(20));
            (0..dots).for_each(|_| helper.dot(1, "red"));
            helper.next_frame();
        }
        let status = |step| {
            let pose = format!("at (0, 0), heading {step}0°");
            format!("Step {step} of 12 · status.rs:{line} · {pose}")
        };
        play(&helper, |browser| {
            browser.run("pass(25)");
            assert_eq!(browser.text("status"), status(2));
            for step in [2, 3] {
                browser.press("ArrowRight");
                assert_eq!(browser.text("status"), status(step));
            }
        });
    }
}

#[test]
#[ignore = "needs Chromium and Firefox"]
fn our_own_drawings_name_the_programs_call() {
    let mut turtle = Turtle::new();
    let call = format!("status.rs:{} · at (", line!() + 1);
    roof::draw_roof(&mut turtle, Roof::new(1).unwrap());
    play(&turtle, |browser| {
        for key in ["ArrowRight", "ArrowRight", "End"] {
            browser.press(key);
            let status = browser.text("status");
            assert!(status.contains(&call), "{status}");
        }
    });
}
