//! A faulty file is refused, with the case and the fix.

use super::kinds::{Kind, file};
use crate::support::Folder;
use serde_json::{Value, json};
use turtle_trails::check::check_file;

fn refusal(text: &str) -> String {
    let folder = Folder::new();
    folder.write("file.json", text);
    check_file(folder.path("file.json"), |_, _| {})
        .expect_err(text)
        .to_string()
}

#[test]
fn each_fault_is_named() {
    let place = json!({ "picture": 0, "at": [0, 0, 100, 100] });
    let only = json!({ "data": "", "places": [place] });
    #[rustfmt::skip]
    let faults = [
        ("/version", json!(3), "reads only 1 and 2"),
        ("/version", Value::Null, "version: invalid type: null"),
        ("/pictures", json!(21), "from 1 to 20"),
        ("/pictures", json!(5), "cases[0].counts: give a number for each token"),
        ("/tokens", json!(4), "duplicate field `tokens`"),
        ("/page", json!([0, 0, 8, 6]), "one unit is one pixel"),
        ("/board", json!([0, 0, 2000, 600]), "board: put it on the page"),
        ("/legend", json!([700, 0, 1000, 600]), "off the board"),
        ("/legend", json!([[-150, 0, -10, 600], [700, 0, 1000, 600]]), "off the board"),
        ("/legnd", json!([]), "unknown field `legnd`, expected one of"),
        ("/names", json!(["red"]), "names: give one for each token"),
        ("/slack", json!(-1), "slack: use 0.5 to 20"),
        ("/canvas", json!("none.png"), "canvas: cannot read"),
        ("/canvas", json!("file.json"), "file.json is not a PNG"),
        ("/canvas", json!("../a.png"), "name a file beside this one"),
        ("/marks", json!({ "style": 4 }), "use only tokens, legend, placing, part-b"),
        ("/marks", json!({ "tokens": 0, "legend": 0, "placing": 0, "part-b": 0 }), "nothing to mark"),
        ("/skip", json!(["titel"]), "`titel` is not a requirement"),
        ("/cases", json!([]), "no case shows token 0"),
        ("/cases", json!(vec![&only; 501]), "the limit is 500"),
        ("/cases/5/data", json!(7), "cases[5].data: invalid type: integer `7`, expected a string"),
        ("/cases/5/says", json!("Draw"), "cases[5].says: invalid type"),
        ("/cases/5/says", json!([[]]), "cases[5].says: give each phrase a word"),
        ("/cases/5/places", json!(vec![&place; 501]), "cases[5].places: the limit is 500"),
        ("/cases/5/places/2/picture", json!(4), "cases[5].places[2].token: make 4 a whole number from 0 to 3"),
        ("/cases/5/places/2/at", json!([1200, 0, 1300, 100]), "cases[5].places[2].at: put it on the page"),
        ("/cases/5/places/2/at", json!([900, 0, 1000, 100]), "put it on the board"),
        ("/cases/5/places/2/at", json!([300, 200, 100, 100]), "left below right"),
        ("/cases/5/places/2/at", json!([0, 0, 200, 100]), "has another shape in case"),
        ("/cases/5/places/2/turned", json!(45), "90, 180 or 270"),
        ("/cases/5/places/2/part", json!("c"), "\"b\" or \"not-b\""),
        ("/cases/5/places/2/rotated", json!(90), "cases[5].places[2].rotated: unknown field"),
    ];
    for (pointer, value, words) in faults {
        let mut file = file(Kind::FourInARow, 3, 8);
        let (parent, name) = pointer.rsplit_once('/').unwrap();
        file.pointer_mut(parent).unwrap()[name] = value;
        let message = refusal(&file.to_string());
        assert!(
            message.contains(words) && message.contains("file.json"),
            "{pointer}: {message}"
        );
    }
}

#[test]
fn cases_that_cannot_be_told_apart_are_refused() {
    let mut file = file(Kind::Billboard, 1, 4);
    file["cases"][4]["data"] = file["cases"][2]["data"].clone();
    assert!(refusal(&file.to_string()).contains("cases[4]: it has the `data` of case 2"));
}

#[test]
fn other_text_is_refused() {
    assert!(refusal("{\n\"version\": 1,\n}").contains("line 3"));
    assert!(refusal("[]").contains("an object"));
    assert!(refusal(&" ".repeat(9 << 20)).contains("8 megabytes"));
}
