//! The pages, in headless Chromium and Firefox.

use super::*;
use crate::browser::{Browser, browsers};
use serde_json::{Value, json};

const TRICKY: &str = "<img src=x onerror=alert(1)>\"'&amp;";

/// The value of an expression, which may use a few short names.
#[track_caller]
fn ask(browser: &mut Browser, expression: &str) -> Value {
    browser.run(&format!("{{
        const $ = (css) => document.querySelector(css), all = (css) => [...document.querySelectorAll(css)];
        const shown = () => all('.card').filter((card) => card.offsetParent).map((card) => card.querySelector('bdi').textContent);
        const set = (css, value) => {{ $(css).value = value; $(css).dispatchEvent(new Event('input')); }};
        const marks = () => all('.card .who b').map((mark) => Number(mark.textContent));
        {expression}
    }}"))
}

/// Ann, Bob, Zoë and Zygmunt have the same tokens. So have 395 participants, and 96 do not compile.
fn class_of_500() -> Course {
    let course = Course::new();
    let before_counting = |code: &str| {
        changed(
            &hunt(3),
            "let mut counts",
            &format!("{code} let mut counts"),
        )
    };
    let other_order = changed(
        &hunt(2),
        "    turtle.dot(100,",
        "    let token = 4 - token;\n    turtle.dot(100,",
    );
    let other_colours = changed(&hunt(2), "[red, green, blue] =", "[blue, red, green] =");
    let programs = [
        ("Søren Ek", hunt(1)),
        ("Ann", hunt(2)),
        ("Bob", with_north_and_south_swapped(&other_order)),
        ("Cy", on_the_model()),
        (TRICKY, before_counting("panic!(\"</pre></script><i>\");")),
        ("Zoë Müller", other_colours),
        ("Zygmunt", changed(&hunt(2), "dot(84,", "dot(70,")),
        (
            "Łucja O'Neill",
            include_str!("../../../examples/assignment.rs").to_owned(),
        ),
        (
            "Dee",
            changed(
                &hunt(7),
                "let mut counts",
                "assert!(steps.len() < 40); let mut counts",
            ),
        ),
    ];
    let same = with_north_and_south_swapped(&hunt(4));
    for id in 1..=500 {
        let (name, code) = match programs.get(id - 1) {
            Some((name, code)) => (*name, &**code),
            None => ("Participant", if id <= 404 { &same } else { "fn main() {" }),
        };
        course.hand_in(&format!("{name}_{id}"), "main.rs", code);
    }
    course.mark("class");
    course
}

#[test]
#[ignore = "needs bubblewrap, Chromium and Firefox"]
fn the_pages_of_500_work() {
    let course = class_of_500();
    let index = course.0.read("out/index.html");
    let is_link = |text: &&str| text.starts_with("feedback/") || text.starts_with("pictures/");
    let index = index.replace("&#x2f;", "/");
    for link in index.split('"').filter(is_link) {
        assert!(course.0.path("out").join(link).is_file(), "{link}");
    }
    let bobs = course.feedback("3");
    let mut words = bobs.split('"').filter(|text| !text.starts_with("data:"));
    assert!(words.all(|text| !text.contains("Ann")));
    course.add("alone.html", course.feedback("5"));

    for mut browser in browsers() {
        browser.open(&course.0.path("out/index.html"));
        the_gallery_searches(&mut browser);
        the_gallery_sorts_and_filters(&mut browser);
        browser.resize(360, 700);
        for page in ["out/index.html", "out/questions.html", "alone.html"] {
            browser.open(&course.0.path(page));
            let faults = "[all('img[onerror], i').length, document.documentElement.scrollWidth > innerWidth]";
            assert_eq!(ask(&mut browser, faults), json!([0, false]), "{page}");
        }
        a_students_page_works_alone(&mut browser);
    }
}

fn the_gallery_searches(browser: &mut Browser) {
    browser.press("Tab");
    assert_eq!(browser.run("document.activeElement.id"), "search");
    for (words, name) in [
        ("soren", "Søren Ek"),
        ("LUCJA", "Łucja O'Neill"),
        ("o’neill", "Łucja O'Neill"),
        ("Müller, Zoë", "Zoë Müller"),
    ] {
        assert_eq!(
            ask(browser, &format!("set('#search', '{words}'); shown()")),
            json!([name])
        );
    }
    assert_eq!(browser.text("count"), "1 of 500");
    ask(
        browser,
        "set('#show', 'Provisional'); window.isOld = true; setTimeout(() => location.reload()); 0",
    );
    browser.wait_until("!window.isOld && document.readyState == 'complete'");
    let view = "[shown(), $('#hidden').hidden, $('#hidden span').textContent]";
    assert_eq!(
        ask(browser, view),
        json!([[], false, "The filter hides 1 match."])
    );
    ask(browser, "set('#search', ''); set('#show', 'Everyone')");
}

fn the_gallery_sorts_and_filters(browser: &mut Browser) {
    for (expression, expected) in [
        (
            "shown().slice(0, 6)",
            json!(["Ann", "Bob", "Cy", "Dee", TRICKY, "Łucja O'Neill"]),
        ),
        ("all('#eye li').length", json!(3 + 96)),
        ("all('.card.provisional').length", json!(3)),
        ("all('option[value=Late]').length", json!(0)),
        ("all('#alike .match').length > 0", json!(true)),
        (
            "set('#show', 'Full marks'); shown()",
            json!(["Ann", "Søren Ek", "Zoë Müller", "Zygmunt"]),
        ),
        (
            "set('#show', 'Untouched starter'); shown()",
            json!(["Łucja O'Neill"]),
        ),
        (
            "set('#show', 'does not compile'); shown().length",
            json!(96),
        ),
        ("$('#mistakes button').click(); shown().length", json!(396)),
        (
            "/North.*South/.test($('#mistakes button').value)",
            json!(true),
        ),
        (
            "all('#alike button').map((button) => (button.click(), shown().length < 9 ? shown() : shown().length))",
            json!([["Cy"], ["Ann", "Bob", "Zoë Müller", "Zygmunt"], 395]),
        ),
        (
            "set('#sort', '-1'); marks().every((mark, i, all) => mark <= (all[i - 1] ?? 21))",
            json!(true),
        ),
        ("set('#sort', '1'); marks()[0]", json!(0)),
    ] {
        assert_eq!(ask(browser, expression), expected, "{expression}");
    }
}

fn a_students_page_works_alone(browser: &mut Browser) {
    for (expression, expected) in [
        ("$('h1 bdi').textContent", json!(TRICKY)),
        (
            "all('img').every((image) => image.naturalWidth > 100)",
            json!(true),
        ),
        (
            "document.body.textContent.includes('</pre></script><i>')",
            json!(true),
        ),
        ("performance.getEntriesByType('resource').length", json!(0)),
        (
            "[$('img').width < 360, ($('img').click(), $('img').width > 720)]",
            json!([true, true]),
        ),
    ] {
        assert_eq!(ask(browser, expression), expected, "{expression}");
    }
}
