//! The player on a phone, on a projector and in a frame.

use super::{play, stairs};
use crate::formats::sampler;

#[test]
#[ignore = "needs Chromium and Firefox"]
fn on_a_phone_the_controls_are_large_and_stay_in_place() {
    let mut turtle = stairs();
    turtle.go_to(-123456789012.7, 765432109876.1);
    turtle.right(0.5);
    play(&turtle, |browser| {
        for (width, height) in [(390, 720), (360, 640), (320, 480), (600, 300), (720, 300)] {
            browser.resize(width, height);
            browser.wait_until(&format!("innerWidth == {width}"));
            let [at_start, at_end] = ["Home", "End"].map(|key| {
                browser.press(key);
                ["play", "back", "forward", "slider", "speed"].map(|id| browser.place(id))
            });
            assert_eq!(at_start, at_end);
            for [left, top, wide, high] in at_end {
                assert!(wide >= 44.0 && high >= 44.0, "{at_end:?}");
                assert!(left + wide <= width as f64 && top + high <= height as f64);
            }
            let status_fits = "$('status').scrollHeight <= $('status').clientHeight
                && $('status').scrollWidth <= $('status').clientWidth";
            assert_eq!(browser.run(status_fits), true);
            let [left, top, wide, high] = browser.place("status");
            assert!(left + wide <= width as f64 && top + high <= height as f64);
        }
    });
}

#[test]
#[ignore = "needs Chromium and Firefox"]
fn the_picture_fills_a_projector_and_shows_in_a_frame_of_no_set_size() {
    play(&sampler(), |browser| {
        // The second size is the one that browsers give an `<iframe>`.
        for (width, height, least) in [(1920, 1080, 980.0), (300, 150, 100.0)] {
            browser.resize(width, height);
            browser.wait_until(&format!("innerWidth == {width}"));
            let [_, top, wide, high] = browser.place("picture");
            assert!(high >= least && (wide / high - 1.5).abs() < 0.01, "{high}");
            assert!(top >= 0.0 && top + high <= browser.place("play")[1]);
        }
    });
}
