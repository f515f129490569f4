//! `mark --review`, in headless Chromium and Firefox.

use super::settling::{answer, gradebook};
use super::*;
use crate::browser::{Browser, browsers};
use crate::desktop::{Running, wait_for};
use crate::support::ROOT;
use serde_json::json;
use std::io::Read;
use std::net::TcpStream;

const TRICKY: &str = "</textarea></pre><img src=x onerror=alert(1)>";

/// Starts a review, and gives its address.
fn review<'a>(course: &'a Course, args: &str) -> (Running<'a>, String) {
    course.add(
        "browser",
        "#!/bin/sh\necho \"$@\" > opened; cp -p \"$1\" opened.html",
    );
    course.run("chmod +x browser").success();
    course.mark(args); // which may have to build the library
    let mut command = course.command(&format!("turtle-trails mark --out out --review {args}"));
    let running = Running::start(&course.0, command.env("BROWSER", course.0.path("browser")));
    let address = wait_for("the address", || {
        let stderr = running.stderr();
        Some(
            stderr[stderr.find("http://")?..]
                .split_once('\n')?
                .0
                .to_owned(),
        )
    });
    (running, address)
}

/// Does something that leads to another page, and waits for that.
#[track_caller]
fn go(browser: &mut Browser, action: impl FnOnce(&mut Browser)) -> String {
    browser.run("window.isOld = true");
    action(browser);
    browser.wait_until("!window.isOld && document.readyState == 'complete'");
    browser
        .run("document.body.innerText")
        .as_str()
        .unwrap()
        .to_owned()
}

#[track_caller]
fn click(browser: &mut Browser, css: &str) -> String {
    go(browser, |it| {
        _ = it.run(&format!("{{ const one = document.querySelector({css:?}); setTimeout(() => one.click()); one.tagName }}"))
    })
}

fn type_in(browser: &mut Browser, name: &str, text: &str) {
    browser.run(&format!("{{ const field = document.getElementsByName({name:?})[0]; field.focus(); field.value = '' }}"));
    browser.order(json!(["type", text]));
}

/// Ann has a mistake, Bo a draft beside his program, and Cy and Di no code. Eve's is the model's.
fn class() -> Course {
    let course = Course::new();
    let swapped = with_north_and_south_swapped;
    course.hand_in(
        "Ann_11",
        "main.rs",
        format!("{}// {TRICKY}", swapped(&hunt(1))),
    );
    course.hand_in("Bo_12", "main.rs", swapped(&hunt(2)) + "// a draft");
    course.hand_in("Bo_12", "final.rs", hunt(2));
    course.hand_in(
        "Cy_13",
        "shot.png",
        fs::read(format!("{ROOT}/examples/apple.png")).unwrap(),
    );
    course.hand_in("Di_14", "notes.docx", "");
    course.hand_in("Eve_15", "main.rs", on_the_model());
    course.hand_in("Fay_16", "main.rs", on_the_model());
    course.hand_in("Gus_17", "main.rs", "fn main() { oops }");
    let rows = ["Ann", "Bo", "Cy"]
        .iter()
        .zip(11..)
        .map(|(name, id)| format!("Participant {id},{name},,,,21\n"));
    course.add(
        "sheet.csv",
        "Identifier,Full name,Email,Status,Grade,Maximum Grade\n".to_owned()
            + &String::from_iter(rows),
    );
    course
}

#[test]
#[ignore = "needs bubblewrap, Chromium and Firefox"]
fn a_teacher_settles_a_class_in_the_browser() {
    let course = class();
    for mut browser in browsers() {
        let _ = fs::remove_file(course.0.path("out/answers.csv"));
        let (_running, address) = review(&course, "class --gradebook sheet.csv");
        browser.order(json!(["visit", address]));
        the_doubts_are_settled(&course, &mut browser);
        a_mark_is_corrected(&course, &mut browser, &address);
        the_gallery_keeps_what_happened_and_the_place(&course, &mut browser, &address);
    }
}

fn the_doubts_are_settled(course: &Course, browser: &mut Browser) {
    assert_says(
        &click(browser, ".settle"),
        &["Which program counts?", "// a draft", "   1  "],
    );
    type_in(browser, "mark", "20");
    go(browser, |it| it.press("Enter"));
    let page = course.feedback("12");
    assert!(page.contains("20 of 21") && !page.contains("<img") && !page.contains("of 7"));
    type_in(browser, "mark", "");
    browser.run("document.querySelector('[value=\"final.rs\"]').click()");
    assert_says(&click(browser, "form button"), &["Saved."]);
    assert_eq!(gradebook(course)[1], "21");
    assert!(!course.feedback("12").contains("a draft"));

    assert_says(&go(browser, |it| it.press("n")), &["Cy", "shot.png"]);
    assert_eq!(
        browser.run("document.querySelector('.zoom img').naturalWidth > 0"),
        true
    );
    click(browser, "nav a");
    assert_says(
        &click(browser, "button[value='no code']"),
        &["Settle 2 provisional marks"],
    );
    course.assert_row("14", "0", "marked", "");
    assert_says(
        &click(browser, ".settle"),
        &["Eve", "The model answer", "This student"],
    );
    go(browser, |it| it.press("a"));
    assert_eq!(course.row("15")["status"], "marked");
    assert_says(&go(browser, |it| it.press("Enter")), &["Fay", "1 open"]);
}

fn a_mark_is_corrected(course: &Course, browser: &mut Browser, address: &str) {
    browser.order(json!(["visit", format!("{address}review?student=0")]));
    assert_says(&course.feedback("11"), &["North and South are swapped"]);
    browser.run("document.querySelector('[name=strike]').click()");
    assert_says(
        &click(browser, "form button"),
        &["tell the student why", TRICKY],
    );
    course.assert_row("11", "21", "marked", "");
    assert!(
        !course
            .feedback("11")
            .contains("North and South are swapped")
    );

    let comment = format!("=1+1; {TRICKY}");
    browser.order(json!(["type", comment]));
    type_in(browser, "part legend", "2.5");
    go(browser, |it| it.press("Enter"));
    assert_eq!(
        browser.run(
            "[document.forms[0].comment.value, document.querySelectorAll('[onerror]').length]"
        ),
        json!([comment, 0])
    );
    assert_says(&course.0.read("out/answers.csv"), &["'=1+1", "legend=2.5"]);
    assert_says(
        &course.feedback("11"),
        &["<b>19.5</b> of 21", "2.5 of 4", "7 of 7", "Your code"],
    );
    assert_eq!(gradebook(course), ["19.5", "21", "0"]);
    let pages = course.unzipped("out/feedback.zip");
    for (name, id) in [("Ann", "11"), ("Bo", "12")] {
        let page = &pages[&format!("{name}_{id}_assignsubmission_file/feedback.html")];
        assert_eq!(page, course.feedback(id).as_bytes());
    }

    // The sheet is edited while the form is open.
    answer(course, "11", &[("mark", "18")]);
    assert_says(&click(browser, "form button"), &["Not saved"]);
    course.assert_row("11", "18", "marked", "");
    assert!(!course.feedback("11").contains("7 of 7"));
}

fn the_gallery_keeps_what_happened_and_the_place(
    course: &Course,
    browser: &mut Browser,
    address: &str,
) {
    browser.order(json!(["visit", format!("{address}#sort=-1")]));
    browser.run("scrollTo(0, 500)");
    click(browser, ".card[data-who^=Gus]");
    type_in(browser, "mark", "3");
    go(browser, |it| it.press("Enter"));
    course.assert_row("17", "3", "marked", "");
    let view = "[scrollY, document.getElementById('sort').value, document.querySelector('.card[data-who^=Gus] small').innerText]";
    let expected = json!([500, "-1", "17 does not compile your mark"]);
    click(browser, "nav a");
    assert_eq!(browser.run(view), expected);
    click(browser, ".card");
    go(browser, |it| _ = it.run("setTimeout(() => history.back())"));
    assert_eq!(browser.run(view), expected);
    assert_says(
        &click(browser, "[href^=alike]"),
        &["Eve", "Fay", "files are identical", "follow_path"],
    );
}

#[test]
#[ignore = "needs bubblewrap"]
fn it_serves_only_its_folder_on_loopback_behind_the_secret() {
    let course = Course::new();
    course.add("class/ann.rs", FUNCTIONS);
    let (_running, address) = review(&course, "class --tests tests.rs");
    let (host, secret) = address["http://".len()..].split_once('/').unwrap();
    assert!(host.starts_with("127.0.0.1:") && secret.len() > 32);
    let status = |request: String| {
        let (mut stream, mut reply) = (TcpStream::connect(host).unwrap(), String::new());
        write!(stream, "{request} HTTP/1.0\r\n\r\n").unwrap();
        stream.read_to_string(&mut reply).unwrap();
        reply[9..12].to_owned()
    };
    assert_eq!(status(format!("GET /{secret}grades.csv")), "200");
    for path in ["", "grades.csv", "review?student=0", &secret[..31]] {
        assert_eq!(status(format!("GET /{path}")), "404", "{path}");
    }
    assert_eq!(status("POST /zeros".into()), "404");
    for path in [
        "../tests.rs",
        "%2e%2e/tests.rs",
        "..%2ftests.rs",
        &format!("/{ROOT}/LICENSE"),
    ] {
        assert_eq!(status(format!("GET /{secret}{path}")), "404", "{path}");
    }
    course.add("out/answers.csv", "id,comment\nann,\"Nice");
    assert_eq!(status(format!("GET /{secret}")), "409");

    let page = wait_for("the browser", || {
        fs::read_to_string(course.0.path("opened.html"))
            .ok()
            .filter(|it| !it.is_empty())
    });
    assert!(page.contains(&address) && !course.0.read("opened").contains(&secret[..32]));
    wait_for("a private file", || {
        (course.run("stat -c %a opened.html").success() == "600\n").then_some(())
    });
}
