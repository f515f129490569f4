//! Programs that are published as web pages, played in Chromium and Firefox.

use crate::browser::{Browser, browsers};
use crate::desktop::wait_for;
use crate::images::image;
use crate::support::{Folder, Outcome, ROOT};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;
use std::fs;

/// A page that is as wide as `width`, once its program is running.
fn play(browser: &mut Browser, folder: &Folder, name: &str, width: usize) {
    browser.resize(width, 1000);
    browser.open(&folder.path(&format!("{name}.html")));
    browser.wait_until("Boolean(state)");
}

fn published(examples: &[&str]) -> Folder {
    let folder = Folder::new();
    for name in examples {
        folder
            .run(&format!("{name} --seed 1 --publish {name}.html"))
            .success();
    }
    folder
}

fn wait_to_see(browser: &mut Browser, (x, y): (usize, usize), color: [u8; 3]) {
    wait_for("the colour", || {
        (browser.image_of("picture").at(x, y) == color).then_some(())
    });
}

fn answer(browser: &mut Browser, text: &str) {
    browser.wait_until("Boolean(state?.question)");
    browser.order(json!(["type", text]));
    browser.press("Enter");
}

#[test]
#[ignore = "needs Chromium, Firefox and the target wasm32-wasip1"]
fn a_lesson_ends_like_its_png_and_can_be_stepped_saved_and_played_again() {
    let folder = published(&["lesson_1_square"]);
    folder.run("lesson_1_square --save expected.png").success();
    let expected = folder.image("expected.png");
    for mut browser in browsers() {
        play(&mut browser, &folder, "lesson_1_square", expected.width);
        for _ in 0..2 {
            browser.wait_to_read("status", "has stopped drawing");
            wait_for("the picture", || {
                (browser.image_of("picture").difference(&expected) < 2.0).then_some(())
            });
            browser.run("download = async (name, file) => (window.saved = new Uint8Array(await file.arrayBuffer()).toBase64()); window.saved = 0");
            browser.click("save");
            browser.wait_until("Boolean(window.saved)");
            folder.write(
                "saved.png",
                BASE64_STANDARD
                    .decode(browser.run("saved").as_str().unwrap())
                    .unwrap(),
            );
            assert!(folder.image("saved.png").difference(&expected) < 2.0);
            browser.click("back");
            browser.wait_to_read("status", "lesson_1_square.rs:");
            browser.click("again");
        }
        assert_eq!(browser.run("performance.getEntriesByType('resource').filter((it) => !it.name.startsWith('blob:')).length"), 0);
    }
}

#[test]
#[ignore = "needs Chromium, Firefox and the target wasm32-wasip1"]
fn the_four_games_can_be_played() {
    let folder = published(&["race", "clock", "paint", "treasure_game"]);
    assert!(
        fs::metadata(folder.path("treasure_game.html"))
            .unwrap()
            .len()
            <= 2_000_000
    );
    for mut browser in browsers() {
        play(&mut browser, &folder, "race", 800);
        answer(&mut browser, "red");
        browser.wait_until("state.isFinished");

        play(&mut browser, &folder, "clock", 600);
        let before = browser.image_of("picture");
        wait_for("a tick", || {
            (browser.image_of("picture") != before).then_some(())
        });

        play(&mut browser, &folder, "paint", 800);
        browser.wait_until("state.isInteractive");
        let [left, top, ..] = browser.place("picture");
        browser.order(json!(["touch", left + 690.0, top + 35.0])); // the black pot
        browser.hold(left + 100.0, top + 300.0);
        browser.order(json!(["move", left + 300.0, top + 300.0]));
        browser.release();
        wait_to_see(&mut browser, (200, 300), [0; 3]);
        browser.press("u");
        wait_to_see(&mut browser, (200, 300), [0xff, 0xfd, 0xf6]);

        play(&mut browser, &folder, "treasure_game", 1150);

        browser.click("picture");
        browser.wait_until("sounds.size == 1");
        browser.order(json!(["down", "ArrowLeft"]));
        let mut headings = std::collections::HashSet::new();
        wait_for("the turtle to turn on the spot", || {
            browser.click("pause");
            browser.wait_to_read("status", "Paused");
            let status = browser.text("status");
            headings.insert(status.clone());
            browser.click("pause");
            browser.wait_to_read("status", "Running");
            let place = status.split("heading").next()?;
            (headings.iter().filter(|it| it.starts_with(place)).count() > 2).then_some(())
        });
        browser.order(json!(["up", "ArrowLeft"]));
    }
}

/// Publishes `fixtures/published/main.rs` as a crate of its own, with the default features.
fn publish_own_crate(folder: &Folder) -> Outcome {
    for name in ["src", "art", "levels"] {
        fs::create_dir(folder.path(name)).unwrap();
    }
    let package = "name = 'game'\nedition = '2024'\n[workspace]";
    folder.write(
        "Cargo.toml",
        format!("[package]\n{package}\n[dependencies]\nturtle-trails.path = {ROOT:?}"),
    );
    for (from, to) in [
        ("Cargo.lock", "Cargo.lock"),
        ("fixtures/published/main.rs", "src/game.rs"),
        ("fixtures/published/main.rs", "src/main.rs"),
        ("examples/found.wav", "beep.wav"),
    ] {
        fs::copy(format!("{ROOT}/{from}"), folder.path(to)).unwrap();
    }
    for name in ["art/ship.png", "ship.png", "secret.png"] {
        fs::copy(image("plain.png"), folder.path(name)).unwrap();
    }
    folder.write("levels/1.txt", "level <b>one");
    folder.write("levels/.hidden", "private");
    folder.compile("src/game.rs").success();
    let mut command = folder.command("./game hard --publish game.html --with levels");
    command
        .env("CARGO_MANIFEST_DIR", &folder.0)
        .env("CARGO_TARGET_DIR", format!("{ROOT}/target"));
    command.output().unwrap().into()
}

#[test]
#[ignore = "needs Chromium, Firefox and the target wasm32-wasip1"]
fn an_own_crate_gets_its_files_and_says_what_a_page_cannot_do() {
    let folder = Folder::new();
    let listed = publish_own_crate(&folder).success();
    let listed = Vec::from_iter(listed.lines().skip(1).map(str::trim));
    assert_eq!(
        listed,
        [
            "the program game hard",
            "art/ship.png",
            "beep.wav",
            "levels/1.txt"
        ]
    );
    assert!(
        folder
            .read("game.html")
            .contains("Copyright (c) 2003 by Bitstream")
    );
    let home = std::env::home_dir().unwrap().join("");
    for mut browser in browsers() {
        play(&mut browser, &folder, "game", 800);
        let module = "new Response(new Blob([fromBase64(packed.module)]).stream().pipeThrough(new DecompressionStream('deflate'))).text()";
        let found = browser.run(&format!(
            "{module}.then((text) => {}.map((it) => text.includes(it)))",
            json!([home, ROOT, "What now?"])
        ));
        assert_eq!(found, json!([false, false, true]));

        answer(&mut browser, "files");
        browser.wait_to_read("output", "level <b>one\n17 true [\"hard\"]");
        wait_to_see(&mut browser, (410, 290), [0, 255, 0]);
        for (choice, words) in [
            ("panic", "main.rs:14"),
            ("thread", "cannot start a thread"),
            ("stdin", "ask_text"),
        ] {
            browser.click("again");
            answer(&mut browser, choice);
            browser.wait_to_read("failure", words);
            if choice != "stdin" {
                wait_to_see(&mut browser, (450, 300), [255, 0, 0]);
            }
        }
        browser.click("again");
        answer(&mut browser, "spin");
        browser.click("stop");
        browser.wait_to_read("status", "has ended");

        folder.write("frame.html", "<iframe id=frame sandbox=allow-scripts src=game.html width=800 height=900 style=border:0></iframe>");
        browser.open(&folder.path("frame.html"));
        wait_for("the page in its frame", || {
            (browser.image_of("frame").at(400, 200) == [255; 3]).then_some(())
        });

        folder.write(
            "old.html",
            folder
                .read("game.html")
                .replace("\"Suspending\" in", "\"Missing\" in"),
        );
        browser.open(&folder.path("old.html"));
        browser.wait_to_read("failure", "Firefox 153");
    }
}

#[test]
fn publishing_names_what_is_missing() {
    let folder = Folder::new();
    folder
        .run("paint --publish game.png")
        .assert_fails(2, "end its name in .html");
    folder
        .run("paint --publish a.html --with gone.txt")
        .assert_fails(2, "cannot read gone.txt");
    let mut command = folder.command("paint --publish a.html");
    Outcome::from(command.env("RUSTC", "false").output().unwrap())
        .assert_fails(1, "rustup target add wasm32-wasip1");
    assert!(folder.is_empty());
    folder
        .run("paint --save a.html")
        .assert_fails(0, "write --publish");
    assert_eq!(folder.run("lesson_1_square --save a.html").stderr, "");
}
