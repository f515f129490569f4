//! An assignment with no grid: wagons of three lengths are coupled on two tracks, on a dark canvas.
//! It uses every field of version 2.

use super::disagreement;
use crate::support::Folder;
use serde_json::{Value, json};
use turtle_trails::check::{Report, check_file};
use turtle_trails::{Font, Shape, Turtle};

const NAMES: [&str; 3] = ["engine", "coach", "tanker"];
const LENGTHS: [f64; 3] = [93.0, 121.0, 67.0];
const HEIGHT: f64 = 46.0;
/// A wagon that begins beyond this does not fit at the platform, so Part B leaves it out.
const PLATFORM: f64 = 330.0;

/// The data has a word for each track, and a letter for each wagon. A capital is upside down.
/// Gives each wagon's token, its middle, its turn, and whether it is beyond the platform.
fn wagons(data: &str, gap: f64) -> Vec<(usize, (f64, f64), f64, bool)> {
    let mut all = Vec::new();
    for (word, y) in data.split(' ').zip([53.5, -56.5]) {
        let mut left = 7.5;
        for letter in word.chars() {
            let token = "ect".find(letter.to_ascii_lowercase()).unwrap();
            let turn = if letter.is_uppercase() { 180.0 } else { 0.0 };
            all.push((
                token,
                (left + LENGTHS[token] / 2.0, y),
                turn,
                left > PLATFORM,
            ));
            left += LENGTHS[token] + gap;
        }
    }
    all
}

fn case(data: &str) -> Value {
    let (mut places, mut counts) = (Vec::new(), [0; 3]);
    for (nth, (token, (x, y), turned, is_beyond)) in wagons(data, 4.0).into_iter().enumerate() {
        let (a, b) = (LENGTHS[token] / 2.0, HEIGHT / 2.0);
        places.push(json!({
            "token": token, "at": [x - a, y - b, x + a, y + b], "turned": turned,
            "name": format!("position {}", nth + 1), "part": if is_beyond { "not-b" } else { "a" },
        }));
        counts[token] += 1;
    }
    let says = [
        format!("{} wagons", places.len()),
        format!("wagons: {}", places.len()),
    ];
    json!({ "data": data, "places": places, "counts": counts, "says": [says] })
}

fn canvas(t: &mut Turtle) {
    t.set_background_color("dark slate gray");
    t.set_pen_color("gray");
    t.set_pen_size(3);
    for y in [40, 67, -70, -43] {
        t.teleport(0, y);
        t.pen_down();
        t.go_to(600, y);
        t.pen_up();
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Habit {
    Plain,
    Stamps,
    OnlyLines,
    HasATurtleForEach,
    NeverEndsATokenButTheLast,
    HasOtherWordsAndOrder,
    DrawsBackwards,
    // Mistakes.
    ForgetsTheGap,
    NeverTurns,
    LeavesPenDown,
    HasALongChimney,
    HasAShortCoach,
    LeaksAColor,
    SwapsTwoWagons,
    DrawsAll,
    MiscountsTankers,
    SaysOneMore,
    WritesInTheDark,
    HasNoRails,
    LacksTheCoach,
    // False labels.
    LabelsNothing,
    LabelsOneWagonThreeWays,
    LabelsWhatIsSeeThrough,
    LabelsWhatItUndoes,
    LabelsWhatItPaintsOver,
    LabelsEveryTokenEverywhere,
    LabelsTheRails,
}

use Habit::*;

/// Draws a wagon around the turtle, with its front ahead.
fn wagon(t: &mut Turtle, token: usize, habit: Habit) {
    let look = if habit == LabelsOneWagonThreeWays {
        2
    } else {
        token
    };
    let is_short = habit == HasAShortCoach && token == 1;
    let (a, b) = (LENGTHS[look] / 2.0 - 1.0, HEIGHT / 2.0 - 1.0);
    let (a, b) = if is_short { (a * 0.7, b * 0.7) } else { (a, b) };
    let corners = [
        (-a, -b),
        (a - 9.0, -b),
        (a, 0.0),
        (a - 9.0, b),
        (-a, b),
        (-a, -b),
    ];
    let ((x, y), way) = (t.position(), t.heading().to_radians().cos());
    let colors = match habit {
        LabelsWhatIsSeeThrough => ["#00000000"; 4],
        _ => ["tomato", "gold", "cyan", "purple"],
    };
    if habit != LeaksAColor || token != 2 {
        t.set_color(colors[look]);
    }
    t.set_pen_size(2);
    if habit == Stamps {
        t.set_shape(Shape::polygon(&corners));
        t.stamp();
    } else {
        t.teleport(x - way * a, y - way * b);
        if habit == OnlyLines {
            t.pen_down()
        } else {
            t.begin_fill()
        }
        for (along, across) in corners {
            t.go_to(x + way * along, y + way * across);
        }
        if habit == OnlyLines {
            t.pen_up()
        } else {
            t.end_fill()
        }
    }
    for window in 0..=look {
        t.teleport(x + way * (16.0 * window as f64 - 20.0), y + way * 6.0);
        t.dot(13, colors[3]);
    }
    if habit == HasALongChimney && token == 0 {
        t.teleport(x, y + way * 25.0);
        t.dot(14, "white");
    }
}

fn place(t: &mut Turtle, token: usize, (x, y): (f64, f64), turn: f64, habit: Habit) {
    t.go_to(x, y);
    t.set_heading(if habit == NeverTurns { 0.0 } else { turn });
    t.begin_token(token);
    match habit {
        LabelsNothing => t.dot(0, "red"),
        LabelsTheRails => canvas(t),
        LabelsWhatItUndoes => {
            t.dot(HEIGHT, ["red", "blue", "green"][token]);
            t.undo();
        }
        HasATurtleForEach => {
            let mut own = t.new_turtle();
            own.hide();
            own.pen_up();
            own.go_to(x, y);
            own.set_heading(turn);
            wagon(&mut own, token, habit);
        }
        _ => wagon(t, token, habit),
    }
    if habit == LeavesPenDown {
        t.pen_down();
    }
    if habit != NeverEndsATokenButTheLast {
        t.end_token();
    }
}

fn draw(t: &mut Turtle, data: &str, habit: Habit) {
    t.set_background_color("dark slate gray");
    if habit != HasNoRails {
        canvas(t);
    }
    let mut all = wagons(data, if habit == ForgetsTheGap { 0.0 } else { 4.0 });
    if habit == DrawsBackwards {
        all.reverse();
    }
    for &(token, middle, turn, is_beyond) in &all {
        match habit {
            _ if is_beyond && habit != DrawsAll => {}
            SwapsTwoWagons => place(t, [0, 2, 1][token], middle, turn, habit),
            LacksTheCoach if token == 1 => {}
            LabelsEveryTokenEverywhere => (0..3).for_each(|it| place(t, it, middle, turn, habit)),
            _ => place(t, token, middle, turn, habit),
        }
    }
    let spots = match habit {
        HasOtherWordsAndOrder => [(700.0, -40.0), (-100.0, 20.0), (700.0, 70.0)],
        _ => [(-100.0, 70.0), (-100.0, -40.0), (700.0, 70.0)],
    };
    for (token, spot) in spots.into_iter().enumerate() {
        if habit != LacksTheCoach || token != 1 {
            place(t, token, spot, 0.0, habit);
        }
    }
    t.end_token();
    t.set_pen_color(if habit == WritesInTheDark {
        "dark slate gray"
    } else {
        "white"
    });
    for (token, (x, y)) in spots.into_iter().enumerate() {
        let count = all.iter().filter(|it| it.0 == token).count();
        let count = count + usize::from(habit == MiscountsTankers && token == 2);
        t.teleport(x, y - 50.0);
        t.write(
            format!("{} ({count})", NAMES[token]),
            Font::new(15).align_center(),
        );
    }
    let count = all.len() + usize::from(habit == SaysOneMore);
    t.teleport(250, 115);
    match habit {
        HasOtherWordsAndOrder => t.write(format!("WAGONS - {count}"), Font::new(16)),
        _ => t.write(format!("{count} wagons today"), Font::new(16)),
    }
    if habit == LabelsWhatItPaintsOver {
        t.dot(3000, "dark slate gray");
        canvas(t);
    }
}

fn check(habit: Habit) -> Report {
    let (folder, mut bare) = (Folder::new(), Turtle::new());
    bare.set_size(1000, 280);
    bare.set_world_coordinates(-200, -130, 800, 150);
    bare.pen_up();
    bare.hide();
    canvas(&mut bare);
    bare.picture().save(folder.path("yard.png")).unwrap();
    let days = [
        "ec",
        "Tt c",
        "ectt Ece",
        "cccc tTEttt",
        "tce eC",
        "ttttte Ecc",
    ];
    let file = json!({
        "version": 2, "name": "The yard", "tokens": 3, "names": NAMES, "cases": days.map(case),
        "page": [-200, -130, 800, 150], "board": [0, -100, 600, 100], "canvas": "yard.png",
        "legend": [[-200, -130, -10, 150], [610, -130, 800, 150]], "ordered": false, "slack": 3,
    });
    folder.write("yard.json", file.to_string());
    check_file(folder.path("yard.json"), move |t, data| {
        draw(t, data, habit)
    })
    .unwrap()
}

#[test]
fn right_answers_in_any_style_earn_all() {
    let habits = [
        Plain,
        Stamps,
        OnlyLines,
        HasATurtleForEach,
        NeverEndsATokenButTheLast,
        HasOtherWordsAndOrder,
        DrawsBackwards,
    ];
    let failures = habits.map(|habit| disagreement(&format!("{habit:?}"), &check(habit), "", ""));
    assert!(failures.concat().is_empty(), "{}", failures.concat());
}

#[test]
fn each_mistake_costs_only_its_own_marks() {
    #[rustfmt::skip]
    let rows = [
        (ForgetsTheGap, "squares", "coach belongs in position 2, but is drawn 4 px too far left"),
        (NeverTurns, "squares", "should be turned 180"),
        (LeavesPenDown, "clean-grid", "engine leaves the pen down"),
        (HasALongChimney, "token-size", "engine sticks out 9 px at the top"),
        (HasAShortCoach, "token-size", "coach is too small"),
        (LeaksAColor, "same-everywhere", "has another colour"),
        (SwapsTwoWagons, "squares", "is missing: "),
        (DrawsAll, "part-b-places", "should be left out in Part B"),
        (MiscountsTankers, "counts", "the count of tanker is 3, but the data has 2"),
        (SaysOneMore, "says", "should say `2 wagons`"),
        (WritesInTheDark, "legend-names counts says", "has the colour of what lies behind it"),
        (HasNoRails, "clean-grid", "the canvas differs"),
        (LacksTheCoach, "token-size token-shapes tokens-differ squares legend-order", "coach is not drawn yet"),
    ];
    let mut failures = String::new();
    for (habit, broken, words) in rows {
        let report = check(habit);
        failures += &disagreement(&format!("{habit:?}"), &report, broken, words);
        if report.findings().count() > 1 {
            failures += &format!("{habit:?} is one mistake:\n{report}\n");
        }
    }
    assert!(failures.is_empty(), "{failures}");
}

#[test]
fn false_labels_earn_no_final_mark_for_what_they_claim() {
    // The most that each may earn of the 5 marks for tokens, and of the 7 for placing.
    let rows = [
        (LabelsNothing, 0.0, 1.0),
        (LabelsWhatIsSeeThrough, 0.0, 1.0),
        (LabelsWhatItUndoes, 0.0, 1.0),
        (LabelsOneWagonThreeWays, 4.5, 7.0),
        (LabelsWhatItPaintsOver, 5.0, 2.0),
        (LabelsEveryTokenEverywhere, 5.0, 5.0),
        (LabelsTheRails, 3.0, 2.0),
    ];
    let mut failures = String::new();
    for (habit, tokens, placing) in rows {
        let report = check(habit);
        let json: Value = serde_json::from_str(&report.to_json()).unwrap();
        let part = |nth: usize| json["parts"][nth]["mark"].as_f64().unwrap();
        if json["needs_a_person"] == false && (part(0) > tokens || part(2) > placing) {
            failures += &format!("{habit:?}:\n{report}\n");
        }
    }
    assert!(failures.is_empty(), "{failures}");
}
