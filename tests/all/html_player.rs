//! The HTML player, in Chromium and in Firefox.

use crate::browser::{Browser, browsers};
use crate::formats::{TRICKY, sampler, spiral};
use crate::support::{Folder, Image};
use serde_json::{Value, json};
use turtle_trails::sleepwalker::Roof;
use turtle_trails::{Font, Turtle, roof};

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

/// Makes the window just large enough to show the picture at this size.
fn fit(browser: &mut Browser, width: usize, height: usize) {
    browser.resize(width, 1000);
    browser.wait_until(&format!("innerWidth == {width} && innerHeight == 1000"));
    let footer = browser.run("document.querySelector('footer').offsetHeight");
    let height = height + footer.as_u64().unwrap() as usize;
    browser.resize(width, height);
    browser.wait_until(&format!("innerHeight == {height}"));
}

fn stairs() -> Turtle {
    let mut turtle = Turtle::new();
    for step in 1..=10 {
        turtle.go_to(step * 20, step % 2 * 33);
    }
    turtle
}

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
        format!("Step {step} of 4 · html_player.rs:{line} · at {pose}°")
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

#[test]
#[ignore = "needs Chromium and Firefox"]
fn a_step_of_many_calls_names_a_line_that_drew() {
    let mut turtle = Turtle::new();
    let mut other = turtle.new_turtle();
    turtle.set_animated(false);
    turtle.teleport(10, 0);
    turtle.begin_fill();
    let first = line!() + 1;
    turtle.forward(50);
    turtle.wait(1);
    turtle.set_animated(true);
    let second = line!() + 1;
    turtle.forward(10);
    other.set_shape("square");
    play(&turtle, |browser| {
        for (key, line, x) in [("End", second, 70), ("ArrowLeft", first, 60)] {
            browser.press(key);
            let status = browser.text("status");
            let end = format!("html_player.rs:{line} · at ({x}, 0), heading 0°");
            assert!(status.ends_with(&end), "{status}");
        }
    });
}

#[test]
#[ignore = "needs Chromium and Firefox"]
fn the_first_step_is_the_first_call_that_can_be_watched() {
    let mut turtle = Turtle::new();
    turtle.hide();
    let mut other = turtle.new_turtle();
    other.set_background_color("gold");
    other.forward(10);
    let expected = format!("Step 1 of 1 · html_player.rs:{} · at (10, 0)", line!() - 1);
    play(&turtle, |browser| {
        browser.press("ArrowRight");
        assert_eq!(browser.text("status"), format!("{expected}, heading 0°"));
    });
}

#[test]
#[ignore = "needs Chromium and Firefox"]
fn a_frame_describes_the_turtle_in_sight_as_it_is_in_that_frame() {
    // With so many dots, the file has frames of pixels.
    for dots in [0, 1000] {
        let mut helper = Turtle::new();
        let mut hand = helper.new_turtle();
        helper.hide();
        helper.set_animated(false);
        let line = line!() + 2;
        for frame in 0..12 {
            hand.left(10);
            helper.write(frame, Font::new(20));
            (0..dots).for_each(|_| helper.dot(1, "red"));
            helper.next_frame();
        }
        let status = |step| {
            let pose = format!("at (0, 0), heading {step}0°");
            format!("Step {step} of 12 · html_player.rs:{line} · {pose}")
        };
        play(&helper, |browser| {
            browser.run("pass(25)");
            assert_eq!(browser.text("status"), status(2));
            for step in [2, 3] {
                browser.press("ArrowRight");
                assert_eq!(browser.text("status"), status(step));
            }
        });
    }
}

#[test]
#[ignore = "needs Chromium and Firefox"]
fn our_own_drawings_name_no_files_and_no_pixels() {
    let mut turtle = Turtle::new();
    roof::draw_roof(&mut turtle, Roof::new(1).unwrap());
    play(&turtle, |browser| {
        assert!(!browser.text("status").contains('·'));
        for key in ["ArrowRight", "ArrowRight", "End"] {
            browser.press(key);
            let status = browser.text("status");
            assert_eq!(
                status.split_once(" · ").unwrap().1,
                "drawn by turtle-trails"
            );
        }
    });
}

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
