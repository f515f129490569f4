//! The window, under Xvfb and headless Weston.

use crate::desktop::{Desktop, Running, wait_for};
use crate::support::{Folder, Image};

const SCREEN: &str = "1400x1000";
const GOLD: [u8; 3] = [255, 215, 0];

fn saved(desktop: &Desktop, program: &str) -> Image {
    desktop.run(&format!("{program} --save expected.png"));
    desktop.folder.image("expected.png")
}

/// Whether fewer than 0.3% of the pixels differ, as they may where the `turtle` crate has drawn.
pub fn is_nearly(shot: &Image, expected: &Image) -> bool {
    let pairs = shot.pixels.iter().zip(&expected.pixels);
    let differing = pairs.filter(|(a, b)| a != b).count();
    shot.width == expected.width && differing * 1000 < expected.pixels.len() * 3
}

#[test]
#[ignore = "needs Xvfb"]
fn both_routes_survive_the_pointer_end_like_the_png_and_then_rest() {
    let desktop = Desktop::new(SCREEN);
    let expected = saved(&desktop, "treasure_hunt --fixed 7");
    for (speed, processes) in [("fast", 2), ("instant", 1)] {
        let mut program = desktop.start(&format!("treasure_hunt --fixed 7 --speed {speed}"));
        let window = desktop.window("Pirate Treasure (chest, crown, diamond, goblet, key)");
        desktop.run(&format!(
            "xdotool mousemove 0 0 mousemove --window {window} 300 300 click 1 click 3"
        ));
        let is_finished =
            |shot: &Image| *shot == expected || speed == "fast" && is_nearly(shot, &expected);
        desktop.wait_to_see(&window, "the finished picture", is_finished);
        program.wait_until_idle();
        assert_eq!(program.cpu_ticks().len(), processes);
        desktop.close(&window);
        let outcome = program.outcome();
        assert_eq!((outcome.code, outcome.stderr.as_str()), (Some(0), ""));
    }
}

#[test]
#[cfg(feature = "window")]
#[ignore = "needs Xvfb"]
fn the_turtle_crate_draws_the_exercises_unasked_and_they_end_like_their_pngs() {
    let desktop = Desktop::new(SCREEN);
    for (line, title) in [
        ("treasure_hunt --fixed 7", "Pirate"),
        ("sleepwalker_curve 4", "leepwalker"),
        ("tile_board", "ile"),
    ] {
        let expected = saved(&desktop, line);
        let mut program = desktop.start(&format!("{line} --speed fast"));
        let window = desktop.window(title);
        desktop.wait_to_see(&window, line, |shot| is_nearly(shot, &expected));
        // The crate talks to a second process, which is our window.
        assert_eq!(program.cpu_ticks().len(), 2, "{line}");
        desktop.close(&window);
        assert_eq!(program.outcome().stderr, "", "{line}");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn end_shows_the_whole_recording_without_waiting_for_the_crate() {
    let desktop = Desktop::new(SCREEN);
    let expected = saved(&desktop, "treasure_hunt --seed 5");
    let mut program = desktop.start("treasure_hunt --seed 5 --speed slow");
    let window = desktop.window("Pirate");
    desktop.run("xdotool key End");
    // What the crate draws is never exactly this.
    desktop.wait_to_see(&window, "the finished picture", |shot| *shot == expected);
    program.wait_until_idle();
    desktop.close(&window);
    program.outcome().success();
}

#[test]
#[ignore = "needs Xvfb"]
fn closing_halfway_ends_the_program_cleanly() {
    let desktop = Desktop::new(SCREEN);
    for (line, title, keys) in [
        ("treasure_hunt --fixed 13 --speed slow", "Pirate", ""),
        (
            "treasure_hunt --fixed 13 --speed slow",
            "Pirate",
            "space Escape",
        ),
        ("@endless", "Turtle", "Escape"),
        ("@square --speed slow", "Square", ""),
    ] {
        let mut program = desktop.start(line);
        let window = desktop.window(title);
        if keys.is_empty() {
            desktop.close(&window)
        } else {
            _ = desktop.run(&format!("xdotool key {keys}"))
        }
        let outcome = program.outcome();
        assert_eq!(
            (outcome.code, outcome.stderr.as_str()),
            (Some(0), ""),
            "{line}"
        );
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn pausing_holds_the_program_and_the_keys_move_through_the_drawing() {
    let desktop = Desktop::new(SCREEN);
    let expected = saved(&desktop, "@square");
    let program = desktop.start("@square --speed slow");
    let window = desktop.window("Square");
    let press = |keys: &str, what, is_seen: &dyn Fn(&Image) -> bool| {
        desktop.run(&format!("xdotool key {keys}"));
        desktop.wait_to_see(&window, what, is_seen);
    };
    let is_dark = |shot: &Image, x, y| shot.at(x, y)[0] < 80;

    press("space", "the paused turtle's state", &|shot| {
        is_dark(shot, 12, 580)
    });
    program.wait_until_idle();
    assert!(!program.stdout().contains("side 4"));
    press("End", "the finished picture", &|shot| *shot == expected);
    assert!(program.stdout().contains("side 4"));
    press("Left Left", "the fill to go", &|shot| {
        shot.at(500, 200) == [255; 3] && is_dark(shot, 400, 200)
    });
    press("Left Left", "the last side to go", &|shot| {
        !is_dark(shot, 400, 200) && is_dark(shot, 500, 100)
    });
    press("Right Right Right", "the fill to come back", &|shot| {
        shot.at(500, 200) == GOLD
    });
    press("question", "the keys", &|shot| is_dark(shot, 215, 460));
    press("question Home space", "the start", &|shot| {
        !is_dark(shot, 215, 460) && !is_dark(shot, 500, 100)
    });
    press(
        "minus plus plus plus plus space",
        "the replay to end",
        &|shot| *shot == expected,
    );

    desktop.run("xdotool key s");
    let file = wait_for("the saved file", || {
        Some(
            program
                .stderr()
                .strip_prefix("note: saved ")?
                .strip_suffix('\n')?
                .to_owned(),
        )
    });
    assert!(desktop.folder.image(&file) == expected);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_wheel_zooms_and_dragging_pans() {
    let desktop = Desktop::new(SCREEN);
    let _program = desktop.start("@square --speed instant");
    let window = desktop.window("Square");
    desktop.run(&format!(
        "xdotool mousemove --window {window} 500 200 click --repeat 8 4"
    ));
    desktop.wait_to_see(&window, "the fill all over", |shot| {
        shot.pixels.iter().all(|&pixel| pixel == GOLD)
    });
    desktop.run("xdotool key 0 mousedown 1 mousemove_relative -- -300 200 mouseup 1");
    desktop.wait_to_see(&window, "the square to move", |shot| {
        shot.at(200, 400) == GOLD && shot.at(500, 200) != GOLD
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn the_picture_fits_small_screens_resized_windows_and_dense_screens() {
    let desktop = Desktop::new("1024x600");
    let mut program = desktop.start("treasure_hunt --fixed 7 --speed instant");
    let window = desktop.window("Pirate");
    let shot = desktop.screenshot(&window);
    assert!(
        shot.height < 600 && (shot.width as f64 / shot.height as f64 - 1150.0 / 800.0).abs() < 0.01
    );
    desktop.run(&format!("xdotool windowsize {window} 575 400"));
    let half = saved(&desktop, "treasure_hunt --fixed 7 --scale 0.5");
    desktop.wait_to_see(&window, "the picture at half size", |shot| *shot == half);
    desktop.close(&window);
    program.outcome().success();

    let desktop = Desktop::new("1800x1400");
    let double = saved(&desktop, "@square --scale 2");
    let _program = Running::start(
        &desktop.folder,
        desktop
            .command("@square --speed fast")
            .env("WINIT_X11_SCALE_FACTOR", "2"),
    );
    desktop.wait_to_see(
        &desktop.window("Square"),
        "the picture at double density",
        |shot| *shot == double,
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn a_missing_or_late_start_gets_a_drawing_and_the_fix() {
    let desktop = Desktop::new(SCREEN);
    let expected = saved(&desktop, "@square");
    for name in ["forgets_start", "prints_first", "reads_first"] {
        let mut program = desktop.start(&format!("@{name} --speed fast"));
        let window = desktop.window("Square");
        desktop.wait_to_see(&window, name, |shot| *shot == expected);
        desktop.close(&window);
        let outcome = program.outcome();
        assert!(
            outcome
                .stderr
                .contains("make `turtle_trails::start();` the first line of `main`")
        );
        assert_eq!(outcome.success().matches("side 1").count(), 1);
    }
}

#[test]
#[ignore = "needs Weston"]
fn the_live_window_runs_on_wayland() {
    let folder = Folder::new();
    let sockets =
        Folder(std::env::temp_dir().join(format!("turtle-trails-{}", std::process::id()))); // a short path
    std::fs::create_dir_all(&sockets.0).unwrap();
    let command = |line: &str| {
        let mut command = folder.command(line);
        command
            .env("XDG_RUNTIME_DIR", &sockets.0)
            .env("WAYLAND_DISPLAY", "test");
        command
    };
    let flags = "--backend=headless-backend.so --use-pixman --debug --no-config --socket=test --width=1000 --height=800";
    let _weston = Running::start(
        &folder,
        command(&format!("weston {flags}")).env_remove("WAYLAND_DISPLAY"),
    );
    wait_for("Weston", || sockets.path("test").exists().then_some(()));

    let program = Running::start(&folder, &mut command("@square --speed fast"));
    wait_for("the gold square", || {
        command("weston-screenshooter")
            .env("XDG_PICTURES_DIR", &folder.0)
            .output()
            .unwrap();
        let mut files = std::fs::read_dir(&folder.0)
            .unwrap()
            .flatten()
            .map(|entry| entry.path());
        let file =
            files.find(|file| file.extension().is_some_and(|extension| extension == "png"))?;
        let shot = Image::decode(&std::fs::read(&file).unwrap());
        std::fs::remove_file(file).unwrap();
        (35_000..=190 * 190)
            .contains(&shot.pixels.iter().filter(|&&pixel| pixel == GOLD).count())
            .then_some(())
    });
    program.wait_until_idle();
    assert_eq!(
        (program.cpu_ticks().len(), program.stderr().as_str()),
        (2, "")
    );
}
