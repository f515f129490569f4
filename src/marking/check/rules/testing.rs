//! A small assignment and a right answer to it, for the rules' tests to spoil.

use crate::marking::check::{Requirement, Verdict, assignment::file, check_in_test};
use crate::{Font, Turtle};
use serde_json::json;
use std::sync::Arc;

pub(super) struct Answer {
    /// Draws a token around the turtle.
    pub token: fn(&mut Turtle, usize),
    /// The middle of a column.
    pub x: fn(f64) -> f64,
    /// What the legend says of a token, given its count.
    pub label: fn(usize, usize) -> String,
    /// Draws what comes last, given the data.
    pub last: fn(&mut Turtle, &str),
}

pub(super) fn disc(turtle: &mut Turtle, token: usize) {
    turtle.dot(100, ["red", "blue"][token]);
    turtle.dot([20, 60][token], "gold");
}

pub(super) fn write_at(turtle: &mut Turtle, x: i32, y: i32, text: &str) {
    turtle.go_to(x, y);
    turtle.write(text, Font::new(16));
}

/// The first finding on a requirement, or else its verdict, once the answer is changed.
pub(super) fn outcome(requirement: Requirement, change: fn(&mut Answer)) -> String {
    let mut answer = Answer {
        token: disc,
        x: |column| 50.0 + 100.0 * column,
        label: |token, count| format!("{} {count}", ["Mars", "Neptune"][token]),
        last: |turtle, data| write_at(turtle, 0, 150, &format!("{} planets", data.len())),
    };
    change(&mut answer);
    let file = json!({
        "version": 2, "name": "Planets", "tokens": 2, "cases": (["0", "1", "101"].map(case)),
        "page": [0, 0, 700, 220], "board": [0, 0, 300, 100], "legend": [450, 0, 700, 220],
    });
    let assignment = Arc::new(file::parse(&file.to_string(), "".as_ref()).unwrap());
    let solution = move |turtle: &mut Turtle, data: &str| draw(turtle, data, &answer);
    let report = check_in_test(&assignment, Box::new(solution));
    match &report.rulings[requirement as usize] {
        ruling if ruling.verdict == Verdict::NotMet => ruling.findings[0].message.clone(),
        ruling => ruling.verdict.to_string(),
    }
}

/// The data has a digit for each column: the token that goes there.
fn case(data: &str) -> serde_json::Value {
    let place = |(digit, n): (u8, i32)| json!({"token": digit - b'0', "at": [n, 0, n + 100, 100]});
    let places = Vec::from_iter(data.bytes().zip((0..).step_by(100)).map(place));
    let counts = ['0', '1'].map(|digit| data.matches(digit).count());
    let says = [[format!("{} planets", data.len()), "one planet".into()]];
    json!({"data": data, "places": places, "counts": counts, "says": says})
}

fn draw(turtle: &mut Turtle, data: &str, answer: &Answer) {
    let draw_token = |turtle: &mut Turtle, token: usize, x: f64, y: i32| {
        turtle.go_to(x, y);
        turtle.begin_token(token);
        (answer.token)(turtle, token);
        turtle.end_token();
    };
    for (token, y) in [(0, 165), (1, 55)] {
        draw_token(turtle, token, 510.0, y);
        let count = data.matches(&token.to_string()).count();
        write_at(turtle, 570, y, &(answer.label)(token, count));
    }
    for (digit, column) in data.bytes().zip(0..) {
        draw_token(turtle, (digit - b'0').into(), (answer.x)(column.into()), 50);
    }
    (answer.last)(turtle, data);
}
