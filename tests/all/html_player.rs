//! The HTML player, in headless Chromium.

use crate::formats::{TRICKY, sampler, spiral};
use crate::support::{Folder, Image};
use serde_json::{Value, json};
use turtle_trails::Turtle;

/// Opens the turtle's page with `extra` added at its end, and gives Chromium one more flag.
fn chromium(folder: &Folder, turtle: &Turtle, extra: &str, flag: &str) -> String {
    turtle.picture().save(folder.path("page.html")).unwrap();
    folder.write(
        "page.html",
        folder
            .read("page.html")
            .replace("</body>", &format!("{extra}</body>")),
    );
    let is_root = folder.run("id -u").success().trim() == "0";
    let sandbox = if is_root { "--no-sandbox" } else { "" };
    let quiet = "--disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync";
    folder.run(&format!("chromium --headless {quiet} {sandbox} --user-data-dir=profile --window-size=800,700 {flag} page.html")).success()
}

/// Runs a script in the page, and returns the values that it gives to `note`.
fn notes(turtle: &Turtle, script: &str) -> Value {
    let helpers = "const notes = [], note = (value) => notes.push(value), $ = (id) => document.getElementById(id);
        const press = (key) => document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
        const shown = () => document.querySelectorAll('[data-from]:not([display=none])').length;";
    let end = "document.documentElement.textContent = [...new TextEncoder().encode(JSON.stringify(notes))].join(' ');";
    let dom = chromium(
        &Folder::new(),
        turtle,
        &format!("<script type=module>{helpers}{script}{end}</script>"),
        "--dump-dom",
    );
    let bytes: Vec<u8> = dom
        .split([' ', '>', '<'])
        .filter_map(|word| word.parse::<u8>().ok())
        .collect();
    serde_json::from_slice(&bytes).unwrap_or_else(|_| panic!("the script failed: {dom}"))
}

#[test]
#[ignore = "needs Chromium"]
fn keys_buttons_and_slider_step_through_the_program() {
    let mut turtle = Turtle::new();
    let line = line!();
    turtle.forward(100);
    turtle.left(90);
    turtle.arc(50, 180);
    turtle.dot(20, "red");
    let status = |step: u32, pose| {
        format!(
            "Step {step} of 4 · html_player.rs:{} · at {pose}°",
            line + step
        )
    };
    let script = "note($('play').textContent); press(' '); note($('play').textContent); note(shown());
        press('ArrowRight'); note($('status').textContent); note(document.querySelector('polyline').getAttribute('points'));
        $('forward').click(); press('ArrowRight'); note($('status').textContent);
        press('ArrowLeft'); note($('status').textContent);
        $('slider').value = 1; $('slider').dispatchEvent(new Event('input')); note($('status').textContent);
        press('End'); note($('status').textContent); note(shown());
        press('+'); note($('speed').value); press('Home'); note(shown()); note($('play').textContent);";
    let expected = json!([
        "Pause",
        "Play",
        0,
        status(1, "(100, 0), heading 0"),
        "400,300 500,300 500,300",
        status(3, "(0, 0), heading 270"),
        status(2, "(100, 0), heading 90"),
        status(1, "(100, 0), heading 0"),
        status(4, "(0, 0), heading 270"),
        2,
        "2",
        0,
        "Pause"
    ]);
    assert_eq!(notes(&turtle, script), expected);
}

#[test]
#[ignore = "needs Chromium"]
fn playing_follows_the_clock_and_the_speed() {
    let mut turtle = Turtle::new();
    turtle.forward(300); // one second
    let script = "let now = 0, frame; performance.now = () => now; window.requestAnimationFrame = (f) => (frame = f, 0);
        press('Home'); frame(now += 100); note($('status').textContent.split(' · ')[2]);
        press('+'); frame(now += 100); note($('status').textContent.split(' · ')[2]);
        frame(now += 200); frame(now += 200); note($('play').textContent);";
    assert_eq!(
        notes(&turtle, script),
        json!(["at (30, 0), heading 0°", "at (90, 0), heading 0°", "Play"])
    );
}

#[test]
#[ignore = "needs Chromium"]
fn text_stays_text_and_nothing_is_fetched() {
    let script = "note(document.title); note(document.querySelector('text').textContent);
        note(document.querySelectorAll('b, [src], link').length); note(performance.getEntriesByType('resource').length);";
    assert_eq!(notes(&sampler(), script), json!([TRICKY, TRICKY, 0, 0]));
}

#[test]
#[ignore = "needs Chromium"]
fn the_last_frame_is_like_the_png() {
    let extra = "<style>svg { position: fixed; left: 0; top: 0 }</style>
        <script type=module>document.dispatchEvent(new KeyboardEvent('keydown', { key: 'End' }))</script>";
    for turtle in [sampler(), spiral(150_000)] {
        let folder = Folder::new();
        chromium(&folder, &turtle, extra, "--screenshot=shot.png");
        let (shot, png) = (folder.image("shot.png"), Image::of(turtle.picture(), 1.0));
        let pixels = (0..png.pixels.len())
            .map(|i| shot.at(i % png.width, i / png.width))
            .collect();
        let difference = Image { pixels, ..png }.difference(&Image::of(turtle.picture(), 1.0));
        assert!(difference < 20.0, "{difference}");
    }
}
