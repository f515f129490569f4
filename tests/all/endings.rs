//! How a program ends with no window: nothing that it drew is lost in silence.

use crate::support::Folder;

const BLACK: [u8; 3] = [0; 3];

fn line_of(words: &str) -> String {
    let lines = include_str!("../programs/ours.rs").lines();
    format!(
        "ours.rs:{}:",
        lines.take_while(|line| !line.contains(words)).count() + 1
    )
}

#[test]
fn a_panic_saves_what_was_drawn_and_leaves_the_older_file_whole() {
    let folder = Folder::new();
    folder.write("a.png", "older");
    let outcome = folder.run("@panics --save a.png --save b.svg");
    outcome.assert_fails(101, "saved as a-unfinished.png and b-unfinished.svg");
    assert_eq!(folder.read("a.png"), "older");
    assert_eq!(folder.image("a-unfinished.png").at(450, 300), BLACK);
    folder.run("@panics").assert_fails(101, "-unfinished.png");
}

#[test]
fn a_second_page_for_the_same_file_is_saved_too() {
    let folder = Folder::new();
    let outcome = folder.run("@two_pages --save race.png");
    outcome.assert_fails(0, "turtle.new_turtle()");
    outcome.assert_fails(0, &line_of("let mut snail"));
    assert_eq!(outcome.stderr.lines().count(), 1);
    assert_eq!(folder.image("race.png").at(500, 300), BLACK);
    assert_eq!(folder.image("race-2.png").at(400, 270), BLACK);
}

#[test]
fn done_on_a_turtle_that_only_records_names_the_fix() {
    let outcome = Folder::new().run("@only_records");
    outcome.assert_fails(0, &format!("{} nothing is shown", line_of("lost.done()")));
    assert_eq!(outcome.stderr.lines().count(), 1);
}

#[test]
fn a_mistake_gets_one_note_with_its_line() {
    let outcome = Folder::new().run("@mistakes --save a.png");
    outcome.assert_fails(
        0,
        &format!(
            "note: {} the numbers of a colour",
            line_of("(0.9, 0.5, 0.1)")
        ),
    );
    assert_eq!(outcome.stderr.lines().count(), 1);
}

#[test]
fn the_examples_get_no_note_and_a_failed_save_fails_them() {
    let folder = Folder::new();
    for example in [
        "lesson_1_square",
        "race",
        "clock --frames 600",
        "paint",
        "treasure_game --frames 600",
        "tile_board",
    ] {
        let outcome = folder.run(&format!("{example} --save a.png"));
        assert_eq!(
            (outcome.code, outcome.stderr.as_str()),
            (Some(0), ""),
            "{example}"
        );
        folder
            .run(&format!("{example} --save no/a.png"))
            .assert_fails(1, "cannot write");
    }
}

#[test]
fn a_game_ends_after_its_frames_in_simulated_time() {
    let folder = Folder::new();
    let last_line = |flags: &str| {
        let printed = folder
            .run(&format!("@counts_frames --save a.png {flags}"))
            .success();
        printed.lines().last().unwrap().to_owned()
    };
    assert_eq!(last_line(""), "frame 600 at 9.98 s");
    assert_eq!(last_line("--frames 61"), "frame 61 at 1.00 s");
    assert_eq!(folder.image("a.png").at(440, 300), BLACK);
    folder
        .run("@counts_frames --frames 0")
        .assert_fails(2, "--frames");
    for program in ["@waits_for_ever", "@polls_for_ever"] {
        folder
            .run(&format!("{program} --frames 20 --save b.png"))
            .success();
    }
}

#[test]
fn an_animation_that_is_cut_says_so_unless_the_user_has_asked_for_that() {
    let folder = Folder::new();
    let outcome = folder.run("@counts_frames --save a.png");
    outcome.assert_fails(0, "stopped after 600 frames");
    outcome.assert_fails(0, "--frames");
    assert_eq!(outcome.stderr.lines().count(), 1);
    assert_eq!(
        folder
            .run("@counts_frames --save a.png --frames 700")
            .stderr,
        ""
    );
}

#[test]
fn a_page_that_is_open_when_the_process_ends_is_saved() {
    for (program, code) in [("@exits", 3), ("@outlives_main", 0)] {
        let folder = Folder::new();
        let saves = ["png", "svg", "pdf", "gif", "html"].map(|format| format!("--save a.{format}"));
        let outcome = folder.run(&format!("{program} --seed 1 {}", saves.join(" ")));
        assert_eq!((outcome.code, outcome.stderr.as_str()), (Some(code), ""));
        assert_eq!(folder.image("a.png").at(450, 300), BLACK);
        assert!(folder.read("a.html").contains("</script>"));
        folder.run(program).assert_fails(code, "is saved as");
        let compared = folder.run(&format!("{program} --seed 1 --like a.png"));
        assert!(compared.stdout.contains("looks like"));
    }
}

#[test]
fn a_panic_is_no_finish_though_a_thread_still_has_a_turtle() {
    let folder = Folder::new();
    let outcome = folder.run("@panics_beside_a_thread --save a.png");
    outcome.assert_fails(101, "saved as a-unfinished.png");
    assert!(!folder.path("a.png").exists());
}

#[test]
fn a_loop_that_waits_for_ever_is_stopped_but_a_long_one_is_not() {
    let folder = Folder::new();
    let outcome = folder.run("@blinks --save a.png");
    outcome.assert_fails(0, "a loop that never ends");
    assert_eq!(folder.image("a.png").at(400, 280), [255, 0, 0]);
    assert_eq!(folder.run("@waits_two_days --save a.png").stderr, "");
    assert_eq!(folder.image("a.png").at(480, 300), BLACK);
}

#[test]
fn a_loop_that_draws_for_ever_has_its_start_saved() {
    let folder = Folder::new();
    let outcome = folder.run("@stars_for_ever --save a.png --save a.svg");
    outcome.assert_fails(101, "only the start");
    assert_eq!(folder.image("a-unfinished.png").at(550, 300), BLACK);
    assert!(folder.read("a-unfinished.svg").len() < 2_000_000);
}

#[test]
fn a_game_that_drops_many_turtles_off_the_page_is_told_to_hide_them() {
    let run = |frames| Folder::new().run(&format!("@shoots --save a.png --frames {frames}"));
    assert_eq!(run(900).stderr, "");
    let outcome = run(3000);
    outcome.assert_fails(0, "`hide()`");
    assert_eq!(outcome.stderr.lines().count(), 1);
}

#[test]
fn words_beside_the_flags_are_the_programs_own() {
    let run = |words| Folder::new().run(&format!("@prints_arguments {words}"));
    let printed = run("moves.txt --save a.png -2.5 --seed 1").success();
    assert_eq!(printed.trim(), r#"["moves.txt", "-2.5"]"#);
    run("star.png").assert_fails(0, "write --save before it");
    run("--svae a.png").assert_fails(2, "--save");
}

#[test]
fn a_seed_repeats_a_race() {
    let folder = Folder::new();
    let race = |seed: u32| {
        folder
            .run(&format!("race --seed {seed} --save a.png"))
            .success();
        folder.image("a.png")
    };
    assert!(race(1) == race(1) && race(1) != race(2));
}

#[test]
fn an_exit_from_another_thread_saves_the_picture() {
    let folder = Folder::new();
    assert_eq!(
        folder.run("@exits_from_a_thread --save a.png").code,
        Some(3)
    );
    assert_eq!(folder.image("a.png").at(450, 300), BLACK);
}

#[test]
fn a_beginners_mistakes_are_named() {
    for (line, code, words) in [
        (
            "@second_turtle --save a.png",
            0,
            "write `turtle.new_turtle()`",
        ),
        ("@forgets_frames --frames 2", 0, "`turtle.next_frame()`"),
        ("@square like a.png", 2, "write --like"),
        ("@square –like a.png", 2, "write --like"),
        ("@square -- --like=a.png", 2, "write --like"),
    ] {
        Folder::new().run(line).assert_fails(code, words);
    }
}

#[test]
fn an_image_that_the_program_has_loaded_is_kept() {
    let (folder, flag) = (
        Folder::new(),
        std::fs::read(crate::images::image("plain.png")).unwrap(),
    );
    folder.write("programs.png", &flag);
    folder
        .run("@loads --save ./programs.png")
        .assert_fails(0, "goes to ./programs-2.png");
    assert_eq!(folder.image("programs-2.png").width, 800);
    let mut turtle = turtle_trails::Turtle::new();
    turtle.set_background_image(folder.path("programs.png"));
    assert!(turtle.picture().save(folder.path("programs.png")).is_err());
    assert_eq!(std::fs::read(folder.path("programs.png")).unwrap(), flag);
}
