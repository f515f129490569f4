//! Programs written for the `turtle` crate. They also test our wire types against the real crate.

use crate::desktop::{Desktop, Running, wait_for};
use crate::support::{Folder, Outcome};
use crate::window::is_nearly;

#[test]
fn with_no_display_finish_saves_the_picture_and_exits() {
    let folder = Folder::new();
    let outcome = folder.run("@plain_everything");
    assert_eq!((outcome.code, outcome.stderr.as_str()), (Some(0), ""));
    let image = folder.image("plain.png");
    let at = |x: i32, y: i32| image.at((100 + x) as usize, (200 - y) as usize);
    let [background, red, green] = [[16, 32, 48], [255, 0, 0], [0, 255, 0]];
    assert_eq!((image.width, image.height), (400, 300));
    assert_eq!(
        [at(50, 50), at(-5, 50), at(-6, 50), at(150, 0)],
        [green, red, background, red]
    );
    assert_eq!([at(-60, 0), at(50, -2), at(201, 0)], [background; 3]); // cleared, not stroked, a flat end
    assert!(
        folder
            .read("plain.svg")
            .contains("<title>Plain &amp; &lt;simple&gt;</title>")
    );

    folder.run("plain_turtle").success();
    assert_eq!(
        folder.image("plain_turtle.png").at(410, 300),
        [252, 163, 17]
    ); // the middle of the star
}

#[test]
fn a_picture_that_cannot_be_saved_fails_the_program() {
    let folder = Folder::new();
    let run = |file| {
        Outcome::from(
            folder
                .command("@plain_everything")
                .env("FILE", file)
                .output()
                .unwrap(),
        )
    };
    run("no/a.png").assert_fails(1, "its folder does not exist");
    run("a.bmp").assert_fails(2, "no known format");
}

#[test]
fn with_no_display_a_waiting_program_says_what_for() {
    let cases = [
        ("@plain_line", "turtle_trails::finish(turtle"),
        ("@plain_events", "waiting for keys or the mouse"),
    ];
    let folders = [Folder::new(), Folder::new()];
    let programs =
        [0, 1].map(|it| Running::start(&folders[it], &mut folders[it].command(cases[it].0)));
    for ((folder, program), (_, words)) in folders.iter().zip(programs).zip(cases) {
        wait_for(words, || program.stderr().contains(words).then_some(()));
        let message = program.stderr();
        let file = message
            .split(' ')
            .find(|word| word.contains(".png"))
            .unwrap();
        assert_eq!(folder.image(file.trim_end_matches('.')).width, 800);
    }
}

#[test]
fn with_no_display_a_program_gets_past_its_clicks() {
    let folder = Folder::new();
    let outcome = folder.run("@plain_click");
    assert_eq!((outcome.code, outcome.stderr.as_str()), (Some(0), ""));
    assert_eq!(folder.image("clicked.png").at(400, 260), [0; 3]);
}

fn assert_crate_draws(exercise: &str, ours: &str) {
    let folder = Folder::new();
    folder.run(&format!("{ours} --save ours.png")).success();
    folder.run(&format!("crate_draws {exercise}")).success();
    let its = folder.image("crate_draws.png");
    let difference = its.difference(&folder.image("ours.png"));
    assert!(difference < 20.0, "{exercise}: {difference}");
}

#[test]
fn the_crates_turtle_draws_a_walk_like_our_png() {
    assert_crate_draws("walk", "sleepwalker_curve 2");
}

#[test]
#[ignore = "needs ten seconds"]
fn the_crates_turtle_draws_a_hunt_and_a_board_like_our_pngs() {
    assert_crate_draws("hunt", "treasure_hunt --fixed 7");
    assert_crate_draws("board", "tile_board");
}

#[test]
fn the_flag_has_the_crate_draw_any_input_for_files() {
    let folder = Folder::new();
    for program in [
        "treasure_hunt --fixed 2 --trail",
        "sleepwalker_curve 1 --hole 3,2",
        "tile_board --generate --seed 2",
    ] {
        let printed = folder.run(&format!("{program} --save ours.png")).success();
        let flags = "--turtle-crate --save its.png --save its.svg";
        assert_eq!(folder.run(&format!("{program} {flags}")).success(), printed);
        let (ours, its) = (folder.image("ours.png"), folder.image("its.png"));
        assert!(
            ours.pixels != its.pixels && ours.difference(&its) < 20.0,
            "{program}: {}",
            ours.difference(&its)
        );
        assert!(
            !folder.read("its.svg").contains("<text"),
            "the crate has no text"
        );
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_flag_has_the_crate_draw_in_the_window_unless_a_file_is_asked_for() {
    let desktop = Desktop::new("1400x1000");
    desktop.run("sleepwalker_curve 1 --turtle-crate --save its.png");
    assert!(desktop.folder.path("its.png").exists());
    // In a window the crate retraces each move, so its labels are ours and not polygons.
    desktop.run("sleepwalker_curve 1 --save ours.png");
    let ours = desktop.folder.image("ours.png");
    let mut program = desktop.start("sleepwalker_curve 1 --turtle-crate");
    let window = desktop.window("leepwalker");
    desktop.wait_to_see(&window, "the walk", |shot| is_nearly(shot, &ours));
    desktop.close(&window);
    program.outcome().success();
}

#[test]
fn printing_before_start_names_the_fix() {
    Folder::new()
        .run("@plain_prints_first")
        .assert_fails(1, "make that the first line of `main`");
}

#[test]
fn an_endless_loop_ends_in_a_message_that_names_its_line() {
    let line = include_str!("../programs/ours.rs")
        .lines()
        .position(|line| line.contains("turtle.forward(1);"))
        .unwrap()
        + 1;
    let outcome = Folder::new().run("@endless --save a.png");
    outcome.assert_fails(101, &format!("ours.rs:{line}:"));
    outcome.assert_fails(101, "a loop or a recursion that never ends");
}

#[test]
#[ignore = "needs Xvfb"]
fn the_window_shows_what_is_saved() {
    let desktop = Desktop::new("1400x1000");
    let mut program = desktop.start("@plain_everything");
    let window = desktop.window("Plain & <simple>");
    wait_for("the file", || {
        desktop.folder.path("plain.png").exists().then_some(())
    });
    let expected = desktop.folder.image("plain.png");
    assert_eq!((expected.width, expected.height), (400, 300));
    desktop.wait_to_see(&window, "the saved picture", |shot| *shot == expected);
    program.wait_until_idle();
    desktop.close(&window);
    program.outcome().success();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_polling_program_gets_the_keys_and_ours_need_ctrl() {
    let desktop = Desktop::new("1400x1000");
    let mut program = desktop.start("@plain_events");
    let window = desktop.window("Events");
    desktop.run(&format!(
        "xdotool mousemove --window {window} 500 100 click 1 key space Left s 7"
    ));
    wait_for("the last key", || {
        program.stdout().contains("D7").then_some(())
    });
    desktop.run("xdotool key ctrl+s");
    wait_for("our own key", || {
        program.stderr().contains("saved").then_some(())
    });
    desktop.run("xdotool key Escape");
    let output = program.outcome().success();
    let mut events: Vec<&str> = output
        .lines()
        .skip_while(|event| !event.contains("x: 100.0"))
        .collect();
    events.dedup();
    let keys = ["Space", "Left", "S", "D7"].map(|key| format!("KeyPressed({key})"));
    assert_eq!(
        events[..2],
        [
            "MouseMove { x: 100.0, y: 200.0 }",
            "MouseButtonPressed(Left)"
        ]
    );
    assert_eq!(events[2..], keys);
}
