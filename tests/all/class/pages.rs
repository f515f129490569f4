//! The pages, in headless Chromium.

use super::*;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

const TRICKY: &str = "<img src=x onerror=alert(1)>\"'&amp;";

/// Runs a script in a page, once that has loaded, and returns the values that it gives to `note`.
fn notes(course: &Course, page: &str, script: &str) -> Value {
    let script = format!(
        "<script>addEventListener('load', () => {{
            const notes = [], note = (value) => notes.push(value);
            const $ = (css) => document.querySelector(css), $$ = (css) => [...document.querySelectorAll(css)];
            try {{ {script} }} catch (error) {{ note(error.stack); }}
            document.documentElement.textContent = '@' + btoa(unescape(encodeURIComponent(JSON.stringify(notes)))) + '@';
        }})</script>"
    );
    course.add(page, course.0.read(page) + &script);
    let is_root = course.run("id -u").success().trim() == "0";
    let sandbox = if is_root { "--no-sandbox" } else { "" };
    let quiet = "--disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync";
    let line = format!(
        "chromium --headless {quiet} {sandbox} --user-data-dir=profile --window-size=1280,2000 --dump-dom {page}"
    );
    let dom = course.run(&line).success();
    let json = BASE64_STANDARD.decode(dom.split('@').nth(1).unwrap());
    serde_json::from_slice(&json.expect("the script runs")).unwrap()
}

#[test]
#[ignore = "needs bubblewrap and Chromium"]
fn the_gallery_of_500_sorts_and_filters() {
    let course = Course::new();
    let add = |id: usize, name: &str, code: &str| {
        course.add(
            &format!("class/{name}_{id}_assignsubmission_file/main.rs"),
            code,
        );
    };
    // The same tokens in other code, and in another order.
    let copy = changed(
        &hunt(2),
        "    turtle.dot(100,",
        "    let token = 4 - token;\n    turtle.dot(100,",
    );
    add(1, "Zoë", &hunt(1));
    add(2, "Ann", &hunt(2));
    add(3, "Bob", &with_north_and_south_swapped(&copy));
    add(4, "Cy", &on_the_model());
    add(
        5,
        TRICKY,
        &changed(
            &hunt(3),
            "let mut counts",
            "panic!(\"</pre></script><i>\"); let mut counts",
        ),
    );
    let same = with_north_and_south_swapped(&hunt(4));
    for id in 6..=500 {
        add(
            id,
            "Participant",
            if id <= 400 { &same } else { "fn main() {" },
        );
    }
    course.mark("class");

    let script = "
        const shown = () => $$('.card').filter((card) => card.offsetParent).map((card) => card.querySelector('bdi').textContent);
        const set = (css, value) => { $(css).value = value; $(css).dispatchEvent(new Event('input')); };
        const marks = () => $$('.card .who b').map((mark) => Number(mark.textContent));
        note(shown().length); note(shown().slice(0, 3));
        set('#search', 'ZOE'); note(shown()); note($('#count').value);
        set('#search', ''); set('#show', 'Full marks'); note(shown().filter((name) => name != 'Cy'));
        set('#sort', '-1'); note(marks()[0]); note(marks().every((mark, i, all) => i == 0 || mark <= all[i - 1]));
        set('#sort', '1'); note(marks()[0]); set('#sort', '0');
        $$('#mistakes button').slice(0, 2).forEach((button) => { button.click(); note(shown().length); });
        note($$('#alike button').map((button) => (button.click(), shown().length < 9 ? shown() : shown().length)));
        note($$('#eye li').filter((item) => !item.textContent.startsWith('Cy')).length);
        note($$('img[onerror], i').length); note(document.documentElement.scrollWidth <= innerWidth);";
    let expected = json!([
        500,
        [TRICKY, "Ann", "Bob"],
        ["Zoë"],
        "1 of 500",
        ["Ann", "Zoë"],
        21,
        true,
        0,
        396,
        100,
        [["Cy"], ["Ann", "Bob"], 395],
        101,
        0,
        true
    ]);
    assert_eq!(notes(&course, "out/index.html", script), expected);
    let index = course.0.read("out/index.html");
    for link in index
        .split(['"'])
        .filter(|text| text.starts_with("feedback/") || text.starts_with("pictures/"))
    {
        assert!(course.0.path("out").join(link).is_file(), "{link}");
    }

    // A student's page works by itself, in another folder.
    let script =
        "note($('h1 bdi').textContent); note($$('img').every((image) => image.naturalWidth > 100));
        note(document.body.textContent.includes('</pre></' + 'script><i>'));
        note($$('img[onerror], i').length + performance.getEntriesByType('resource').length);";
    course.add("alone.html", course.feedback("5"));
    assert_eq!(
        notes(&course, "alone.html", script),
        json!([TRICKY, true, true, 0])
    );
    let bobs = course.feedback("3");
    let mut words = bobs.split('"').filter(|text| !text.starts_with("data:"));
    assert!(words.all(|text| !text.contains("Ann")));
}
