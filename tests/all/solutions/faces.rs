//! Only relative moves, from the bottom left corner of a square. Each token is a framed tile,
//! curves are loops of small steps, and pens are inherited wherever that happens to do no harm.
//! The legend's tiles touch each other, and one that is not found is crossed out.

use super::Mistake::{self, *};
use super::legend_order;
use turtle_trails::treasure::{Place, Step};
use turtle_trails::{Direction, Font, Turtle};

const NAMES: [&str; 5] = ["Happy", "Sad", "Angry", "Cool guy", "Sleepy"];

pub fn draw(t: &mut Turtle, steps: &[Step], mistakes: &[Mistake]) {
    let has = |has| mistakes.contains(&has);
    if has(WipesGrid) {
        t.clear();
    }
    t.set_title(match has(TitleIsTheme) {
        true => "Emojis!",
        false => "Treasure Map - Emojis: happy, sad, angry, cool and sleepy",
    });
    let mut found = [i32::from(has(CountsFromOne)); 5];
    for &step in steps {
        match step {
            Step::Start(Place::TopLeft, _) => t.go_to(0, 600),
            Step::Start(Place::TopRight, _) => t.go_to(600, 600),
            Step::Start(Place::Centre, _) => t.go_to(300, 300),
            Step::Start(Place::BottomLeft, _) => t.go_to(0, 0),
            Step::Start(Place::BottomRight, _) => t.go_to(600, 0),
            Step::Move(direction, squares, _) => {
                t.set_heading(match direction {
                    Direction::North if has(NorthIsSouth) => 270.0,
                    Direction::South if has(NorthIsSouth) => 90.0,
                    _ => direction.heading(),
                });
                if has(PenLeftDown) {
                    t.pen_down();
                }
                t.forward(squares * 100);
            }
        }
        face(t, step.token(), mistakes);
        if has(Creeps) && step.token() == 0 {
            t.forward(3);
        }
        found[step.token()] += 1;
    }

    let left = if has(LegendCutOff) { 930 } else { 740 };
    t.go_to(left, 40);
    t.set_heading(0);
    t.set_pen_size(5);
    t.set_pen_color("black");
    t.set_fill_color("white");
    t.pen_down();
    t.begin_fill();
    for side in [330, 620, 330, 620] {
        t.forward(side);
        t.left(90);
    }
    t.end_fill();
    t.pen_up();
    t.go_to(left + 20, 600);
    let theme = if has(HeadingIsLegend) {
        "Legend"
    } else {
        "Emojis"
    };
    let total = steps.len() - usize::from(has(TotalOneShort));
    t.write(format!("{theme} ({total} found)"), Font::new(26).bold());
    t.go_to(left + 20, 480);
    for token in legend_order(mistakes) {
        face(t, token, mistakes);
        hop(t, 120, 35);
        t.set_pen_color("black");
        t.write(
            format!("{} ({})", NAMES[token], found[token]),
            Font::new(20),
        );
        hop(t, -120, -35);
        if found[token] == 0 {
            t.set_pen_color("red");
            t.set_pen_size(6);
            t.pen_down();
            t.left(45);
            t.forward(141.4);
            t.pen_up();
            t.backward(141.4);
        }
        hop(t, 0, -100);
    }
}

fn hop(t: &mut Turtle, right: i32, up: i32) {
    t.pen_up();
    t.set_heading(90);
    t.forward(up);
    t.right(90);
    t.forward(right);
}

fn curve(t: &mut Turtle, count: i32, step: f64, turn: f64) {
    t.pen_down();
    for _ in 0..count {
        t.forward(step);
        t.left(turn);
    }
    t.pen_up();
}

fn face(t: &mut Turtle, token: usize, mistakes: &[Mistake]) {
    t.begin_token(token);
    draw_face(t, token, mistakes);
    t.end_token();
}

fn draw_face(t: &mut Turtle, token: usize, mistakes: &[Mistake]) {
    t.pen_up();
    t.set_heading(0);
    if token == 2 && mistakes.contains(&Unwritten) {
        return;
    }
    let (x, y) = t.position();
    t.set_pen_size(2);
    t.set_pen_color("black");
    if token != 3 || !mistakes.contains(&ColorLeaks) {
        t.set_fill_color(["sky blue", "grey", "black", "orange", "navy"][token]);
    }
    t.begin_fill();
    curve(t, 4, 100.0, 90.0);
    t.end_fill();
    hop(t, 48, 10);
    t.set_fill_color(if token == 2 { "red" } else { "yellow" });
    t.begin_fill();
    curve(t, 60, 4.2, 6.0);
    t.end_fill();
    hop(t, -13, 50);
    match token {
        0 | 1 => {
            t.dot(10, "black");
            hop(t, 30, 0);
            t.dot(10, "black");
            hop(t, -35, if token == 0 { -22 } else { -32 });
            t.right(if token == 0 { 60 } else { -60 });
            curve(t, 12, 4.0, if token == 0 { 11.0 } else { -11.0 });
            if token == 1 {
                t.set_heading(0);
                t.forward(if mistakes.contains(&SticksOut) { 33 } else { 5 });
                t.dot(14, "blue");
            }
        }
        2 => {
            t.set_pen_size(5);
            t.right(30);
            curve(t, 2, 18.0, 60.0);
            hop(t, -30, -30);
            curve(t, 1, 30.0, 0.0);
        }
        3 => {
            t.set_pen_size(14);
            curve(t, 1, 30.0, 0.0);
            hop(t, -25, -30);
            t.set_pen_size(3);
            curve(t, 5, 5.0, 8.0);
        }
        _ => {
            curve(t, 1, 10.0, 0.0);
            hop(t, 10, 0);
            curve(t, 1, 10.0, 0.0);
            t.set_pen_color("white");
            hop(t, 8, 18);
            t.write("zZ", Font::new(16));
            t.set_fill_color("pink");
            hop(t, -23, -55);
            t.begin_fill();
            t.circle(7);
            t.end_fill();
        }
    }
    t.go_to(x, y);
    t.set_heading(0);
}
