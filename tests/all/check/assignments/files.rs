//! A faulty file is refused, with the case and the mend.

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
        ("/version", json!(2), "the only version"),
        ("/version", Value::Null, "`version` is missing"),
        ("/pictures", json!(21), "from 1 to 20"),
        ("/pictures", json!(5), "case 0: `counts` has"),
        ("/page", json!([0, 0, 8, 6]), "one unit is one pixel"),
        ("/board", json!([0, 0, 2000, 600]), "a rectangle on the page"),
        ("/legend", json!([700, 0, 1000, 600]), "off the board"),
        ("/legnd", json!([]), "did you mean `legend`?"),
        ("/marks", json!({ "style": 4 }), "use only tokens, legend, placing, part-b"),
        ("/marks", json!({ "tokens": 0, "legend": 0, "placing": 0, "part-b": 0 }), "nothing to mark"),
        ("/skip", json!(["titel"]), "`titel` is not a requirement"),
        ("/cases", json!([]), "no case shows picture 0"),
        ("/cases", json!(vec![&only; 501]), "the limit is 500"),
        ("/cases/1/places", json!([]), "no case shows picture 1 whole and by itself"),
        ("/cases/5/data", json!(7), "case 5: `data` has `7`: make it a text"),
        ("/cases/5/says", json!("Draw"), "case 5: `says` has"),
        ("/cases/5/places", json!(vec![&place; 501]), "case 5: `places` has 501 items"),
        ("/cases/5/places/2/picture", json!(4), "case 5: place 2: `picture` has `4`: make it a whole number from 0 to 3"),
        ("/cases/5/places/2/at", json!([1200, 0, 1300, 100]), "case 5: place 2: `at` has `[1200,0,1300,100]`: make it a rectangle on the page"),
        ("/cases/5/places/2/at", json!([900, 0, 1000, 100]), "a rectangle on the board"),
        ("/cases/5/places/2/at", json!([300, 200, 100, 100]), "left below right"),
        ("/cases/5/places/2/at", json!([0, 0, 200, 100]), "case 5: upright, picture"),
        ("/cases/5/places/2/turned", json!(45), "90, 180 or 270"),
        ("/cases/5/places/2/rotated", json!(90), "case 5: place 2: `rotated` is not a field"),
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
    assert!(refusal(&file.to_string()).contains("case 4: it has the `data` of case 2"));
    (file["pictures"], file["cases"]) = (1.into(), json!([file["cases"][0]]));
    assert!(refusal(&file.to_string()).contains("such as an empty one"));
}

#[test]
fn other_text_is_refused() {
    assert!(refusal("{\n\"version\": 1,\n}").contains("line 3"));
    assert!(refusal("[]").contains("an object"));
    assert!(refusal(&" ".repeat(9 << 20)).contains("8 megabytes"));
}
