//! The link between a program and its window, and games played with real keys and clicks.
//! CI runs these over both pipes.

use crate::desktop::{Desktop, Running, wait_for};
use crate::support::Image;

const SCREEN: &str = "1400x1000";
const RED: [u8; 3] = [255, 0, 0];

fn wait_to_read(program: &Running, words: &str) {
    wait_for(words, || program.stdout().contains(words).then_some(()));
}

#[test]
#[ignore = "needs Xvfb"]
fn all_that_is_drawn_shows_while_the_program_blocks_and_closing_ends_it() {
    let desktop = Desktop::new(SCREEN);
    for name in ["@draws_then_sleeps", "@draws_then_reads"] {
        let mut command = desktop.command(name);
        let mut program =
            Running::start(&desktop.folder, command.stdin(std::process::Stdio::piped()));
        let window = desktop.window("Turtle");
        desktop.wait_to_see(&window, "the last dot", |shot| shot.at(400, 300) == RED);
        desktop.close(&window);
        let outcome = program.outcome();
        assert_eq!((outcome.code, outcome.stderr.as_str()), (Some(0), ""));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn pausing_holds_a_program_at_speed_0() {
    let desktop = Desktop::new(SCREEN);
    let program = desktop.start("@counts_at_speed_0");
    let window = desktop.window("Turtle");
    wait_to_read(&program, "call 5\n");
    desktop.run("xdotool key space");
    program.wait_until_idle();
    let calls = program.stdout().lines().count();
    std::thread::sleep(std::time::Duration::from_millis(500));
    assert_eq!(program.stdout().lines().count(), calls);
    desktop.run("xdotool key space");
    wait_to_read(&program, &format!("call {}\n", calls + 20));
    desktop.close(&window);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_panic_stays_on_show_with_its_message() {
    let desktop = Desktop::new(SCREEN);
    for line in ["@panics", "@panics --speed instant"] {
        let mut program = desktop.start(line);
        let window = desktop.window("Turtle");
        let has_banner = |shot: &Image| matches!(shot.at(14, 14), [150..200, 0..60, 0..60]);
        desktop.wait_to_see(&window, "the line and the message", |shot| {
            shot.at(450, 300) == [0; 3] && has_banner(shot)
        });
        desktop.run("xdotool key Escape");
        program.outcome().assert_fails(101, "is not a colour");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn events_come_in_the_pages_coordinates_at_any_zoom_and_on_any_layout() {
    let desktop = Desktop::new(SCREEN);
    let mut program = desktop.start("@prints_events");
    let window = desktop.window("Events");
    wait_to_read(&program, "ready");
    let click = format!("mousemove --window {window} 500 100 click 1");
    desktop.run(&format!("xdotool {click} key space shift+a"));
    wait_to_read(&program, "KeyUp(Char('a'))");
    // Around the middle, by 1.25 for the press and again for the release.
    let zoom = "keydown ctrl click 4 keyup ctrl";
    desktop.run(&format!(
        "xdotool mousemove --window {window} 400 300 {zoom} {click}"
    ));
    wait_to_read(&program, "Release { x: 0.64, y: 1.28");
    desktop.run("setxkbmap ru");
    desktop.run("xdotool key 25"); // the key in the place of W
    wait_to_read(&program, "KeyDown(Char('w'))");
    program.wait_until_idle();
    desktop.run("xdotool key Escape");

    let printed = program.outcome().success();
    let events: Vec<&str> = printed.lines().skip(1).take(5).collect();
    let place = "{ x: 1.0, y: 2.0, button: Left }";
    let expected = [
        &format!("Click {place}"),
        &format!("Release {place}"),
        "KeyDown(Space)",
        "KeyUp(Space)",
        "KeyDown(Shift)",
    ];
    assert_eq!(events, expected);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_question_is_answered_in_the_window() {
    let desktop = Desktop::new(SCREEN);
    let program = desktop.start("@asks");
    let window = desktop.window("Turtle");
    desktop.wait_to_see(&window, "the question", |shot| {
        (20..80).contains(&shot.at(170, 580)[0]) && shot.at(400, 350) == [255; 3]
    });
    desktop.run("xdotool key A d x BackSpace a space L Return");
    wait_to_read(&program, "Some(\"Ada L\")");
    desktop.wait_to_see(&window, "the next question", |shot| {
        (20..80).contains(&shot.at(170, 580)[0]) && shot.at(400, 350) == [255; 3]
    });
    desktop.run("xdotool key 2 period 5 Return");
    wait_to_read(&program, "Some(2.5)");
}

#[test]
#[ignore = "needs Xvfb"]
fn escape_cancels_a_question_however_long_it_is_held() {
    let desktop = Desktop::new(SCREEN);
    let program = desktop.start("@asks");
    let window = desktop.window("Turtle");
    desktop.wait_to_see(&window, "the question", |shot| shot.at(170, 580)[0] < 80);
    desktop.run("xdotool key A d a keydown Escape sleep 1.5 keyup Escape key 7 Return");
    wait_to_read(&program, "None\nSome(7.0)");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_held_key_goes_down_once_and_then_repeats() {
    let desktop = Desktop::new(SCREEN);
    let program = desktop.start("@prints_events");
    desktop.window("Events");
    wait_to_read(&program, "ready");
    desktop.run("xdotool keydown Up");
    wait_to_read(&program, "KeyDown(Up)\nKeyRepeat(Up)\nKeyRepeat(Up)");
    desktop.run("xdotool keyup Up");
    wait_to_read(&program, "KeyUp(Up)");
    assert_eq!(program.stdout().matches("KeyDown").count(), 1);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_paint_program_paints_and_undoes() {
    const SHELF: [u8; 3] = [0x2b, 0x32, 0x42];
    let desktop = Desktop::new(SCREEN);
    let program = desktop.start("paint");
    let window = desktop.window("Paint");
    desktop.wait_to_see(&window, "the shelf", |shot| shot.at(5, 5) == SHELF);
    let to = |x, y| format!("mousemove --window {window} {x} {y}");
    let is_black = |shot: &Image, x, y| shot.at(x, y) == [0; 3];
    // A window manager holds the pointer at each click, so a hand must not be faster than that.
    let act = |actions: String, what, (x, y)| {
        desktop.run(&format!("xdotool {actions}"));
        desktop.wait_to_see(&window, what, |shot| is_black(shot, x, y));
    };
    act(
        format!("{} click 1 key 5", to(690, 35)),
        "the black pot",
        (690, 35),
    );
    for y in [200, 400] {
        act(to(100, y), "a wide black brush", (100, y + 5));
        desktop.run("xdotool mousedown 1");
        act(to(200, y), "half a stroke", (150, y + 5));
        act(
            format!("{} mouseup 1", to(300, y)),
            "a stroke",
            (250, y + 5),
        );
    }
    desktop.run("xdotool key ctrl+c alt+c ctrl+Left ctrl+Left ctrl+Left ctrl+Left");
    desktop.wait_to_see(&window, "a few steps back", |shot| {
        is_black(shot, 150, 205) && !is_black(shot, 250, 405)
    });
    desktop.run("xdotool key ctrl+End");
    desktop.wait_to_see(&window, "both strokes", |shot| is_black(shot, 250, 405));
    desktop.run(&format!("xdotool {} click 1", to(80, 74)));
    desktop.wait_to_see(&window, "one stroke", |shot| {
        is_black(shot, 150, 205) && !is_black(shot, 150, 400)
    });
    desktop.run("xdotool key c");
    desktop.wait_to_see(&window, "no stroke", |shot| {
        !is_black(shot, 150, 205) && shot.at(5, 5) == SHELF
    });
    program.wait_until_idle();
}

/// The middle of the green turtle, in pixels.
fn turtle_in(shot: &Image) -> Option<(usize, usize)> {
    let green: Vec<usize> = (0..shot.pixels.len())
        .filter(|&i| shot.pixels[i] == [105, 190, 100])
        .collect();
    let mean = |part: &dyn Fn(&usize) -> usize| {
        green
            .iter()
            .map(part)
            .sum::<usize>()
            .checked_div(green.len())
    };
    Some((mean(&|i| i % shot.width)?, mean(&|i| i / shot.width)?))
}

#[test]
#[ignore = "needs Xvfb"]
fn the_game_is_steered_with_held_keys() {
    let desktop = Desktop::new(SCREEN);
    let mut program = desktop.start("treasure_game --seed 1");
    let window = desktop.window("The treasure game");
    let where_is_it = || wait_for("the turtle", || turtle_in(&desktop.screenshot(&window)));
    let first = where_is_it();
    wait_for("it to play by itself", || {
        (where_is_it() != first).then_some(())
    });

    desktop.run("xdotool key Left");
    let standing = wait_for("it to stand", || {
        Some(where_is_it()).filter(|&place| place == where_is_it())
    });
    desktop.run("xdotool keydown Up keydown Right");
    wait_for("it to walk", || {
        let (x, y) = where_is_it();
        (x.abs_diff(standing.0) + y.abs_diff(standing.1) > 50).then_some(())
    });
    desktop.run("xdotool keyup Up keyup Right");
    wait_for("it to stand again", || {
        (where_is_it() == where_is_it()).then_some(())
    });
    desktop.run("xdotool key Escape");
    program.outcome().success();
}

#[test]
#[ignore = "needs Xvfb"]
fn stepping_back_shows_other_turtles_their_shapes_and_what_was_undone() {
    let desktop = Desktop::new(SCREEN);
    let _program = desktop.start("@undoes --speed fast");
    let window = desktop.window("Turtle");
    let see = |what, dot: bool, square_at: usize| {
        desktop.wait_to_see(&window, what, |shot| {
            (shot.at(400, 260) == RED) == dot && shot.at(square_at, 300) == [0, 0, 255]
        });
    };
    see("the end", false, 605);
    desktop.run("xdotool key Left");
    see("the dot before its undo", true, 605);
    desktop.run("xdotool key Left");
    desktop.wait_to_see(&window, "the square under the dot", |shot| {
        shot.at(400, 260) == RED && !shot.pixels.contains(&[0, 0, 255])
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn a_crowd_that_has_forgotten_much_ends_like_its_png() {
    let desktop = Desktop::new(SCREEN);
    desktop.run("@crowd --frames 9999 --save expected.png");
    let expected = desktop.folder.image("expected.png");
    let _program = desktop.start("@crowd");
    let window = desktop.window("Turtle");
    desktop.wait_to_see(&window, "the crowd", |shot| shot.pixels.contains(&RED));
    desktop.run("xdotool key End");
    desktop.wait_to_see(&window, "the last frame", |shot| *shot == expected);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_variable_or_a_dead_display_gives_a_png() {
    let desktop = Desktop::new(SCREEN);
    for (name, value, words) in [
        ("TURTLE_TRAILS_NO_WINDOW", "1", "is set"),
        ("DISPLAY", "unix:9876", "no display"),
    ] {
        let _ = std::fs::remove_file(desktop.folder.path("clock.png"));
        let mut program = Running::start(
            &desktop.folder,
            desktop.command("clock --frames 5").env(name, value),
        );
        program.outcome().assert_fails(0, words);
        assert_eq!(desktop.folder.image("clock.png").width, 600);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn images_end_like_their_png() {
    let desktop = Desktop::new(SCREEN);
    std::fs::copy(
        crate::images::image("plain.png"),
        desktop.folder.path("plain.png"),
    )
    .unwrap();
    desktop.run("@flags --save flags.png");
    let (_program, expected) = (desktop.start("@flags"), desktop.folder.image("flags.png"));
    let window = desktop.window("Turtle");
    desktop.wait_to_see(&window, "the flags", |shot| shot.pixels == expected.pixels);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_window_that_is_killed_is_reported() {
    let desktop = Desktop::new(SCREEN);
    let mut program = desktop.start("@endless");
    let window = desktop.window("Turtle");
    let process = desktop.run(&format!("xdotool getwindowpid {window}"));
    desktop.run(&format!("kill -9 {}", process.trim()));
    let outcome = program.outcome();
    outcome.assert_fails(1, "the window's process has stopped");
    assert_eq!(outcome.stderr.lines().count(), 1, "{}", outcome.stderr);
}

#[test]
#[ignore = "needs Xvfb"]
fn exit_closes_a_live_window_and_saves_what_a_recorded_one_never_showed() {
    let desktop = Desktop::new(SCREEN);
    let outcome = desktop.start("@exits").outcome_of_exit();
    assert_eq!((outcome.code, outcome.stderr.as_str()), (Some(3), ""));
    let outcome = desktop.start("@exits --speed instant").outcome();
    outcome.assert_fails(3, "before its window could open");
}

#[test]
#[ignore = "needs Xvfb"]
fn threads_share_their_frames_while_another_waits_for_a_click() {
    let desktop = Desktop::new(SCREEN);
    let program = desktop.start("@runs_in_threads");
    let window = desktop.window("Turtle");
    wait_to_read(&program, "walked");
    // The GIF lasts as long as the frames that were shown: 2 s if all are shared, and 8 s if none is.
    let file = std::fs::File::open(desktop.folder.path("walks.gif")).unwrap();
    let frames = gif::Decoder::new(file).unwrap().into_iter();
    let mut delays: Vec<u16> = frames.map(|frame| frame.unwrap().delay).collect();
    delays.pop(); // the finished picture stays for a while
    assert!(
        (180..500).contains(&delays.iter().sum::<u16>()),
        "{delays:?}"
    );
    desktop.run(&format!(
        "xdotool mousemove --window {window} 99 99 click 1"
    ));
    wait_to_read(&program, "clicked: true");
}

#[test]
#[ignore = "needs Xvfb"]
fn an_error_of_main_is_printed_while_the_window_is_open() {
    let desktop = Desktop::new(SCREEN);
    let mut program = desktop.start("@fails");
    wait_for("the error", || {
        program.stderr().contains("no such level").then_some(())
    });
    let window = desktop.window("Turtle Trails");
    desktop.wait_to_see(&window, "the dot", |shot| shot.at(420, 315) == [255, 0, 0]);
    desktop.close(&window);
    program.outcome().success();
}
