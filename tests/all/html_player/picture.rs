//! What the player shows of the drawing.

use super::{open_changed, play, stairs};
use crate::browser::Browser;
use crate::formats::{TRICKY, sampler, spiral};
use crate::support::{Folder, Image};
use serde_json::{Value, json};
use turtle_trails::{Font, Turtle};

/// Makes the window just large enough to show the picture at this size.
fn fit(browser: &mut Browser, width: usize, height: usize) {
    browser.resize(width, 1000);
    browser.wait_until(&format!("innerWidth == {width} && innerHeight == 1000"));
    let footer = browser.run("document.querySelector('footer').offsetHeight");
    let height = height + footer.as_u64().unwrap() as usize;
    browser.resize(width, height);
    browser.wait_until(&format!("innerHeight == {height}"));
}

#[test]
#[ignore = "needs Chromium and Firefox"]
fn text_stays_text_and_nothing_is_fetched() {
    let script = "[document.title, document.querySelector('text').textContent,
        document.querySelectorAll('b, [src], link').length, performance.getEntriesByType('resource').length]";
    let expected: Value = json!([TRICKY, TRICKY, 0, 0]);
    play(&sampler(), |browser| {
        assert_eq!(browser.run(script), expected)
    });
}

#[test]
#[ignore = "needs Chromium and Firefox"]
fn the_last_frame_is_like_the_png() {
    for turtle in [sampler(), spiral(150_000)] {
        let png = Image::of(turtle.picture(), 1.0);
        play(&turtle, |browser| {
            fit(browser, png.width, png.height);
            for key in ["End", "ArrowLeft", "End"] {
                browser.press(key);
            }
            let difference = browser.image_of("picture").difference(&png);
            assert!(difference < 20.0, "{difference}");
        });
    }
}

/// A page that is painted black in so many lines that it becomes frames of pixels.
fn blackout() -> Turtle {
    let mut turtle = Turtle::new();
    turtle.set_size(600, 600);
    turtle.hide();
    turtle.set_pen_size(5);
    for column in -160..160 {
        turtle.teleport(column * 2, -320);
        for row in -160..160 {
            turtle.go_to(column * 2, row * 2);
        }
    }
    turtle
}

#[track_caller]
fn assert_is_black(browser: &mut Browser) {
    let image = browser.image_of("picture");
    let palest = image.pixels.iter().map(|pixel| pixel[0]).max().unwrap();
    assert!(palest < 8, "{palest}");
}

#[test]
#[ignore = "needs Chromium and Firefox"]
fn frames_that_are_scaled_down_have_no_cracks() {
    play(&blackout(), |browser| {
        browser.press("End");
        fit(browser, 370, 370);
        assert_is_black(browser);
        assert_eq!(browser.place("no-scripts"), [0.0; 4]);
    });
}

#[test]
#[ignore = "needs Chromium and Firefox"]
fn a_page_that_is_still_loading_says_so_and_hides_its_ending() {
    let up_to_the_controls = |page: &str| page.split_once("<footer>").unwrap().0.to_owned();
    for turtle in [stairs(), blackout()] {
        open_changed(&turtle, up_to_the_controls, |browser| {
            assert_eq!(browser.place("picture"), [0.0; 4]);
            let words = "getComputedStyle(document.querySelector('main'), '::before').content";
            assert_eq!(browser.run(words), "\"Loading…\"");
        });
    }
}

#[test]
#[ignore = "needs Chromium and Firefox"]
fn without_scripts_a_page_says_why_it_stands_still_and_has_no_cracks() {
    let without_scripts = |page: &str| page.replace("<script", "<script type=\"text/plain\"");
    open_changed(&blackout(), without_scripts, |browser| {
        browser.resize(370, 600);
        browser.wait_until("innerWidth == 370");
        let words = browser.run("document.body.innerText");
        let words = words.as_str().unwrap();
        assert!(
            words.contains("JavaScript") && !words.contains("Step"),
            "{words}"
        );
        assert_is_black(browser);
    });
}

#[test]
#[ignore = "needs Chromium and Firefox"]
fn each_step_of_two_turtles_is_like_the_png_of_the_drawing_so_far() {
    let mut tess = Turtle::new();
    tess.set_size(480, 320);
    let mut alex = tess.new_turtle();
    let calls: [fn(&mut Turtle, &mut Turtle); 11] = [
        |tess, alex| {
            tess.set_pen_size(8);
            alex.set_pen_size(4);
            alex.set_color("red");
            alex.set_shape("square");
            tess.forward(120);
        },
        |_, alex| alex.go_to(-100, 80),
        |tess, _| {
            tess.go_to(120, -90);
            tess.set_background_color("light blue");
        },
        |_, alex| {
            alex.go_to(-180, -60);
            alex.set_shape("triangle");
            alex.set_shape_size(3, 2);
        },
        |_, alex| alex.stamp(),
        |_, alex| alex.go_to(170, -40),
        |tess, _| tess.dot(70, "green"),
        |tess, _| tess.undo(),
        |tess, _| {
            tess.go_to(0, 120);
            tess.set_background_color("gold");
        },
        |_, alex| alex.clear(),
        |tess, _| tess.circle(-40),
    ];
    let pngs = calls.map(|call| {
        call(&mut tess, &mut alex);
        Image::of(tess.picture(), 1.0)
    });
    play(&tess, |browser| {
        fit(browser, 480, 320);
        browser.press("End");
        for (call, png) in pngs.iter().enumerate().rev() {
            let difference = browser.image_of("picture").difference(png);
            assert!(difference < 20.0, "call {call}: {difference}");
            browser.press("ArrowLeft");
        }
    });
}

#[test]
#[ignore = "needs Chromium and Firefox"]
fn letters_that_texts_share_keep_their_own_weight_size_and_place() {
    let mut turtle = Turtle::new();
    turtle.set_size(480, 320);
    let font = Font::new(50);
    for (x, y, font) in [
        (-300, 30, font),
        (230, -90, font.bold().align_right()),
        (0, -150, Font::new(17.5)),
    ] {
        turtle.teleport(x, y);
        turtle.write("Жé\tW 語 off\nthe W page", font);
    }
    let png = Image::of(turtle.picture(), 1.0);
    play(&turtle, |browser| {
        fit(browser, 480, 320);
        browser.press("End");
        let difference = browser.image_of("picture").difference(&png);
        assert!(difference < 20.0, "{difference}");
    });
}

#[test]
#[ignore = "needs Chromium and Firefox"]
fn a_hundred_seconds_of_a_score_make_a_small_file_that_steps_frame_by_frame() {
    let mut turtle = Turtle::new();
    turtle.set_size(480, 200);
    turtle.hide();
    turtle.set_animated(false);
    let mut pngs = Vec::new();
    for frame in 0..6000 {
        turtle.clear();
        turtle.write(format!("Score: {frame}"), Font::new(64).align_center());
        turtle.wait(1.0 / 60.0); // with `next_frame`, this page would forget its start
        if frame >= 5997 {
            pngs.push(Image::of(turtle.picture(), 1.0));
        }
    }
    let folder = Folder::new();
    turtle.picture().save(folder.path("a.html")).unwrap();
    assert!(folder.read("a.html").len() < 4_500_000);
    play(&turtle, |browser| {
        browser.run("pass(210)");
        let score = "document.querySelector('[data-from]:not([display=none])').textContent";
        assert_eq!(browser.run(score), "Score: 12");
        fit(browser, 480, 200);
        browser.press("End");
        for png in pngs.iter().rev() {
            let difference = browser.image_of("picture").difference(png);
            assert!(difference < 20.0, "{difference}");
            browser.press("ArrowLeft");
        }
    });
}
