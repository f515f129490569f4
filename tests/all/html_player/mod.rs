//! The HTML player, in Chromium and in Firefox.

mod controls;
mod layout;
mod picture;
mod status;

use crate::browser::{Browser, browsers};
use crate::support::Folder;
use turtle_trails::Turtle;

/// Time stands still in the page, except in calls of `pass(milliseconds)`.
const HELPERS: &str = "<script>
    let now = 0, frame;
    performance.now = () => now;
    requestAnimationFrame = (next) => (frame = next, 0);
    cancelAnimationFrame = () => frame = undefined;
    const pass = (milliseconds) => frame?.(now += milliseconds);
    const $ = (id) => document.getElementById(id);
    const shown = () => document.querySelectorAll('[data-from]:not([display=none])').length;
</script>";
const HAS_STARTED: &str = "document.getElementById('status').textContent != ''";

/// Tries the turtle's page in each browser, after a change to its text.
fn open_changed(turtle: &Turtle, change: fn(&str) -> String, test: impl Fn(&mut Browser)) {
    let folder = Folder::new();
    turtle.picture().save(folder.path("page.html")).unwrap();
    folder.write("page.html", change(&folder.read("page.html")));
    for mut browser in browsers() {
        browser.open(&folder.path("page.html"));
        test(&mut browser);
    }
}

/// Tries the turtle's page in each browser, once it has started.
fn play(turtle: &Turtle, test: impl Fn(&mut Browser)) {
    let with_helpers = |page: &str| page.replace("</head>", &format!("{HELPERS}</head>"));
    open_changed(turtle, with_helpers, |browser| {
        browser.wait_until(HAS_STARTED);
        test(browser);
    });
}

fn stairs() -> Turtle {
    let mut turtle = Turtle::new();
    for step in 1..=10 {
        turtle.go_to(step * 20, step % 2 * 33);
    }
    turtle
}
