//! The page, in Chromium and in Firefox.

use super::Served;
use crate::browser::{Browser, browsers};
use crate::desktop::{Running, wait_for};
use crate::images::image;
use crate::support::{Folder, Image, ROOT};
use serde_json::json;
use std::net::{TcpListener, TcpStream};

impl Browser {
    /// The tab is as wide as a page, which so keeps its own size.
    fn visit(&mut self, address: &str) {
        self.resize(800, 760);
        self.order(json!(["visit", address]));
    }

    #[track_caller]
    pub fn wait_to_read(&mut self, id: &str, words: &str) {
        let element = format!("document.getElementById('{id}')");
        self.wait_until(&format!(
            "{element}.checkVisibility() && {element}.textContent.includes({})",
            json!(words)
        ));
    }

    #[track_caller]
    fn wait_to_see(&mut self, expected: &Image) {
        wait_for("the picture", || {
            (self.image_of("picture").pixels == expected.pixels).then_some(())
        });
    }
}

fn saved(folder: &Folder, line: &str) -> Image {
    folder.run(&format!("{line} --save expected.png")).success();
    folder.image("expected.png")
}

#[test]
#[ignore = "needs Chromium and Firefox"]
fn the_tab_ends_like_the_png_and_keeps_it_through_reloads_and_the_end() {
    let folder = Folder::new();
    std::fs::copy(image("plain.png"), folder.path("plain.png")).unwrap();
    for (mut browser, line) in browsers().zip(["@flags", "@flags --speed instant"]) {
        let expected = saved(&folder, line);
        let mut served = Served::start(&folder, line);
        for _ in 0..2 {
            browser.visit(&served.address);
            browser.wait_to_read("status", "has stopped drawing");
            browser.wait_to_see(&expected);
        }
        browser.run("canvas.getContext('2d').fillRect(0, 0, 99, 99); socket.close()");
        browser.wait_to_see(&expected);
        browser.press("Escape");
        browser.wait_to_read("status", "has ended.");
        served.program.outcome().success();
        browser.wait_to_see(&expected);
        browser.run("download = (name, file) => (window.saved = file.type); 0");
        browser.click("save");
        browser.wait_until("window.saved == 'image/png'");
    }
}

#[test]
#[ignore = "needs Chromium and Firefox"]
fn the_keys_and_the_buttons_pause_step_zoom_and_save() {
    for mut browser in browsers() {
        let folder = Folder::new();
        let (expected, served) = (saved(&folder, "@square"), Served::start(&folder, "@square"));
        browser.visit(&served.address);
        browser.wait_to_read("status", "has stopped drawing");
        browser.press("ArrowLeft");
        browser.wait_to_read("status", "Paused");
        browser.click("back");
        browser.wait_to_read("status", "ours.rs:");
        browser.click("faster");
        browser.wait_to_read("note", "Speed ×2");
        browser.click("skip");
        browser.wait_to_see(&expected);
        browser.click("in");
        wait_for("the zoom", || {
            (browser.image_of("picture").pixels != expected.pixels).then_some(())
        });
        browser.press("s");
        browser.wait_to_read("note", "saved ");
        let file = browser.text("note").replace("saved ", "");
        assert!(folder.image(&file).pixels == expected.pixels);
        browser.click("fit");
        browser.wait_to_see(&expected);
        browser.click("help");
        browser.wait_to_read("keys", "zoom");
        browser.press("Escape");
        browser.wait_until("!state.keys && !state.hasEnded");
        browser.wait_to_see(&expected);

        drop(served);
        browser.wait_to_read("status", "has ended");
    }
}

#[test]
#[ignore = "needs Chromium and Firefox"]
fn a_program_gets_keys_clicks_drags_and_touches() {
    for mut browser in browsers() {
        let folder = Folder::new();
        let served = Served::start(&folder, "@prints_events");
        browser.visit(&served.address);
        served.wait_to_read("ready");
        browser.wait_until("canvas.width == 800 && state.isInteractive");
        let [left, top, ..] = browser.place("picture");
        browser.order(json!(["down", "Control"]));
        browser.press("c");
        browser.order(json!(["up", "Control"]));
        browser.press("W");
        browser.hold(left + 500.0, top + 100.0);
        browser.order(json!(["move", left + 600.0, top + 100.0]));
        browser.release();
        browser.order(json!(["touch", left + 100.0, top + 400.0]));
        browser.order(json!(["down", "ArrowUp"]));
        browser.run("dispatchEvent(new Event('blur'))");
        served.wait_to_read("KeyUp(Up)");
        browser.order(json!(["up", "ArrowUp"]));
        browser.run("document.getElementById('game').style.display = 'flex'; document.querySelector('[data-hold=Enter]').id = 'enter'");
        browser.click("enter");
        served.wait_to_read("KeyUp(Enter)");
        let expected = [
            "ready",
            "KeyDown(Char('w'))",
            "KeyUp(Char('w'))",
            "Click { x: 1.0, y: 2.0, button: Left }",
            "Drag { x: 2.0, y: 2.0, button: Left }",
            "Release { x: 2.0, y: 2.0, button: Left }",
            "Click { x: -3.0, y: -1.0, button: Left }",
            "Release { x: -3.0, y: -1.0, button: Left }",
            "KeyDown(Up)",
            "KeyUp(Up)",
            "KeyDown(Enter)",
            "KeyUp(Enter)",
        ];
        assert_eq!(Vec::from_iter(served.program.stdout().lines()), expected);
    }
}

#[test]
#[ignore = "needs Chromium and Firefox"]
fn questions_titles_and_panics_stay_text() {
    for mut browser in browsers() {
        let folder = Folder::new();
        let served = Served::start(&folder, "@asks");
        browser.visit(&served.address);
        browser.wait_to_read("asked", "Who? <img src=x>");
        assert_eq!(browser.run("document.title"), "Turtle <b>asks</b>");
        for (answer, next) in [("Zoë 海", "How much?"), ("ten", "Please give a number")] {
            browser.order(json!(["type", answer]));
            browser.press("Enter");
            browser.wait_to_read("asked", next);
        }
        std::thread::sleep(std::time::Duration::from_millis(600));
        browser.click("cancel");
        served.wait_to_read("Some(\"Zoë 海\")\nNone\n");

        let served = Served::start(&folder, "@panics");
        browser.visit(&served.address);
        browser.wait_to_read("panic", "\"no such colour\" is not a colour");
    }
}

#[test]
#[ignore = "needs Chromium and Firefox"]
fn escape_cancels_a_question_and_stop_ends_the_program() {
    for mut browser in browsers() {
        let folder = Folder::new();
        let mut served = Served::start(&folder, "@asks");
        browser.visit(&served.address);
        browser.wait_to_read("asked", "Who?");
        browser.press("Escape");
        browser.wait_to_read("asked", "How much?");
        browser.click("stop");
        assert_eq!(served.program.outcome().success(), "None\n");
    }
}

#[test]
#[ignore = "needs Chromium and Firefox"]
fn the_tab_keeps_what_was_drawn_just_before_an_exit() {
    let (folder, mut browser) = (Folder::new(), browsers().next().unwrap());
    let mut served = Served::start(&folder, "@exits");
    browser.visit(&served.address);
    assert_eq!(served.program.outcome().code, Some(3));
    browser.wait_to_read("status", "has ended");
    assert!(browser.image_of("picture").pixels.contains(&[255, 0, 0]));
}

#[test]
#[ignore = "needs Chromium and Firefox"]
fn the_picture_fits_a_phone_and_has_its_pixels() {
    for mut browser in browsers() {
        let folder = Folder::new();
        let served = Served::start(&folder, "@square --speed instant");
        browser.visit(&served.address);
        browser.order(json!(["size", 360, 640, 3]));
        browser.wait_until("canvas.width == 1080 && canvas.height == 810");
        assert_eq!(browser.place("picture")[2..], [360.0, 270.0]);
        let [left, top, width, height] = browser.place("stop");
        assert!(left + width <= 360.0 && top + height <= 640.0);
        browser.order(json!(["size", 1200, 1100, 1]));
        browser.wait_until("canvas.width == 1200");
    }
}

#[test]
#[ignore = "needs Chromium, Firefox and jupyter-server-proxy"]
fn the_printed_address_works_behind_jupyters_proxy() {
    let folder = Folder::new();
    let port = TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap()
        .port();
    let mut jupyter =
        std::process::Command::new(format!("{ROOT}/target/tools/python/bin/jupyter-server"));
    jupyter.args([
        "--allow-root",
        "--no-browser",
        "--IdentityProvider.token=own",
        "--ServerApp.base_url=/user/ann/",
    ]);
    jupyter
        .arg(format!("--port={port}"))
        .env("HOME", &folder.0)
        .current_dir(&folder.0);
    let _jupyter = Running::start(&folder, &mut jupyter);
    wait_for("Jupyter", || TcpStream::connect(("127.0.0.1", port)).ok());

    let expected = saved(&folder, "@square");
    for mut browser in browsers() {
        let mut command = folder.command("@square");
        command
            .env("JUPYTERHUB_SERVICE_PREFIX", "/user/ann/")
            .env_remove("BROWSER");
        let mut served = Served::by(&folder, &mut command);
        let stderr = served.program.stderr();
        let path = stderr
            .split_whitespace()
            .find(|word| word.starts_with("/user/ann/"))
            .unwrap();
        browser.visit(&format!("http://127.0.0.1:{port}/user/ann/?token=own")); // to log in
        browser.visit(&format!("http://127.0.0.1:{port}{path}"));
        browser.wait_to_read("status", "has stopped drawing");
        browser.wait_to_see(&expected);
        browser.press("Escape");
        browser.wait_to_read("status", "has ended.");
        served.program.outcome().success();
    }
}

#[test]
#[ignore = "needs Chromium"]
fn a_tab_plays_sounds_and_takes_a_pinch_and_a_composed_letter() {
    let (folder, mut browser) = (Folder::new(), browsers().next().unwrap());
    std::fs::copy(
        format!("{ROOT}/examples/found.wav"),
        folder.path("beep.wav"),
    )
    .unwrap();
    let served = Served::start(&folder, "@beeps");
    browser.visit(&served.address);
    browser.wait_until("state?.isInteractive");
    browser.run("window.heard = []; AudioBufferSourceNode.prototype.start = function () { heard.push(this.buffer.duration.toFixed(2)) }; 0");
    browser.click("picture");
    browser.wait_until("heard.join() == '0.30,0.30' && audio.state == 'running'");

    let green = |browser: &mut Browser| {
        browser
            .image_of("picture")
            .pixels
            .iter()
            .filter(|it| **it == [105, 190, 100])
            .count()
    };
    let before = green(&mut browser);
    browser.order(json!(["pinch", 400, 350, 20, 80]));
    wait_for("the zoom", || {
        (green(&mut browser) > 8 * before).then_some(())
    });

    let served = Served::start(&folder, "@prints_events");
    browser.visit(&served.address);
    served.wait_to_read("ready");
    browser.run("for (const [value, isComposing] of [['a', true], ['ab', true], ['ab', false], ['z', false]]) \
        Object.assign(letters, { value }).dispatchEvent(new InputEvent('input', { isComposing }))");
    served.wait_to_read("KeyUp(Char('z'))");
    assert_eq!(served.program.stdout().matches("KeyDown").count(), 3);
}
