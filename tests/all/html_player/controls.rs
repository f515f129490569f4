//! The player's keys, buttons, slider and clock.

use super::{HAS_STARTED, play, stairs};
use crate::browser::Browser;
use crate::support::Folder;
use serde_json::json;
use turtle_trails::Turtle;

#[track_caller]
fn assert_at_step(browser: &mut Browser, step: usize, button: &str) {
    let status = browser.text("status");
    assert!(status.starts_with(&format!("Step {step} of")), "{status}");
    assert_eq!(browser.text("play"), button);
}

#[test]
#[ignore = "needs Chromium and Firefox"]
fn keys_buttons_and_slider_step_through_the_program() {
    let mut turtle = Turtle::new();
    let line = line!();
    turtle.forward(100);
    turtle.left(90);
    turtle.arc(50, 180);
    turtle.dot(20, "red");
    let status = |step: u32, pose| {
        let line = line + step;
        format!("Step {step} of 4 · controls.rs:{line} · at {pose}°")
    };
    play(&turtle, |browser| {
        assert_at_step(browser, 0, "Pause");
        browser.press(" ");
        assert_at_step(browser, 0, "Play");
        assert_eq!(browser.run("shown()"), 0);

        browser.press("ArrowRight");
        assert_eq!(browser.text("status"), status(1, "(100, 0), heading 0"));
        let points = browser.run("document.querySelector('polyline').getAttribute('points')");
        assert_eq!(points, "400,300 500,300 500,300");
        browser.click("forward");
        browser.press("ArrowDown");
        assert_eq!(browser.text("status"), status(3, "(0, 0), heading 270"));
        browser.press("ArrowLeft");
        assert_eq!(browser.text("status"), status(2, "(100, 0), heading 90"));
        browser.press("ArrowUp");
        assert_at_step(browser, 1, "Play");
        browser.click("back");
        assert_at_step(browser, 0, "Play");
        browser.click("slider");
        assert_at_step(browser, 2, "Play");

        browser.press("End");
        assert_eq!(browser.text("status"), status(4, "(0, 0), heading 270"));
        assert_eq!(browser.run("shown()"), 2);
        browser.press("+");
        assert_eq!(browser.run("$('speed').value"), "2");
        browser.press("Home");
        assert_at_step(browser, 0, "Pause");
        assert_eq!(browser.run("shown()"), 0);
    });
}

#[test]
#[ignore = "needs Chromium and Firefox"]
fn playing_follows_the_clock_and_the_speed() {
    let mut turtle = Turtle::new();
    turtle.forward(300); // one second
    play(&turtle, |browser| {
        browser.run("pass(100)");
        assert!(browser.text("status").ends_with("at (30, 0), heading 0°"));
        browser.press("+");
        browser.run("pass(100)");
        assert!(browser.text("status").ends_with("at (90, 0), heading 0°"));
        browser.run("pass(200); pass(200)");
        assert_at_step(browser, 1, "Play");
    });
}

#[test]
#[ignore = "needs Chromium and Firefox"]
fn space_plays_and_pauses_whatever_has_the_focus() {
    play(&stairs(), |browser| {
        browser.click("forward");
        for id in ["forward", "back", "play", "slider", "speed"] {
            browser.run(&format!("$('{id}').focus()"));
            for button in ["Pause", "Play"] {
                browser.press(" ");
                assert_at_step(browser, 1, button);
            }
        }
        browser.run("$('forward').focus()");
        browser.press("Enter");
        assert_at_step(browser, 2, "Play");
    });
}

#[test]
#[ignore = "needs Chromium and Firefox"]
fn page_down_and_page_up_step_whatever_has_the_focus() {
    play(&stairs(), |browser| {
        browser.click("slider");
        for id in ["play", "slider", "speed"] {
            browser.run(&format!("$('{id}').focus()"));
            for (key, step) in [("PageDown", 6), ("PageUp", 5)] {
                browser.press(key);
                assert_at_step(browser, step, "Play");
                assert_eq!(browser.run("$('speed').value"), "1");
            }
        }
    });
}

#[test]
#[ignore = "needs Chromium and Firefox"]
fn a_held_key_pauses_once_and_steps_many_times() {
    play(&stairs(), |browser| {
        browser.run("$('play').focus()");
        for (key, button) in [("Enter", "Play"), (" ", "Pause")] {
            browser.hold_key(key, 4);
            assert_at_step(browser, 0, button);
        }
        browser.run("$('forward').focus()");
        browser.hold_key("Enter", 4);
        assert_at_step(browser, 4, "Play");
    });
}

#[test]
#[ignore = "needs Chromium and Firefox"]
fn holding_the_slider_still_pauses() {
    play(&stairs(), |browser| {
        let [left, top, _, height] = browser.place("slider");
        browser.hold(left + 8.0, top + height / 2.0);
        browser.run("pass(200)");
        let seen = (browser.run("shown()"), browser.text("play"));
        browser.release();
        assert_eq!(seen, (json!(0), "Play".to_owned()));
    });
}

#[test]
#[ignore = "needs Chromium and Firefox"]
fn after_the_back_button_the_slider_agrees_with_the_picture() {
    play(&stairs(), |browser| {
        browser.click("slider");
        assert_at_step(browser, 5, "Play");
        // A page that listens for `unload` is not kept in memory, but loaded again.
        browser.run("addEventListener('unload', () => {})");
        let folder = Folder::new();
        folder.write("other.html", "<title>Another page</title>");
        browser.open(&folder.path("other.html"));
        browser.run("setTimeout(() => history.back())");
        browser.wait_until(&format!(
            "document.readyState == 'complete' && {HAS_STARTED}"
        ));
        let slider =
            browser.run("new Promise((done) => setTimeout(() => done($('slider').value)))");
        let start = format!("Step {} of", slider.as_str().unwrap());
        assert!(browser.text("status").starts_with(&start), "{start}");
    });
}
