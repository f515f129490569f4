//! A dark page of its own. Tokens are short or thin, stand on the bottom of their squares, and
//! leave their pens as they fall. The legend has two columns, with each name under its token,
//! each count at a corner, a frame round each picture, and the theme above the grid.

use super::Mistake::{self, *};
use super::legend_order;
use turtle_trails::treasure::Step;
use turtle_trails::{Direction, Font, Turtle};

const NAMES: [&str; 5] = [
    "hammer",
    "hand saw",
    "spanner",
    "spirit level",
    "tape measure",
];

pub fn draw(t: &mut Turtle, steps: &[Step], mistakes: &[Mistake]) {
    let has = |has| mistakes.contains(&has);
    t.set_background_color("dark slate grey");
    if has(WipesGrid) {
        t.clear();
    }
    t.set_title(match has(TitleIsTheme) {
        true => "In Dad's shed".to_owned(),
        false => format!("In Dad's shed {NAMES:?}"),
    });
    let (mut column, mut row, mut creep) = (0, 0, 0.0);
    for &step in steps {
        match step {
            Step::Start(place, _) => (column, row) = (place.square().column, place.square().row),
            Step::Move(direction, squares, _) => {
                let (right, up) = direction.offset();
                let is_upright = matches!(direction, Direction::North | Direction::South);
                let sign = if is_upright && has(NorthIsSouth) {
                    -1
                } else {
                    1
                };
                (column, row) = (column + right * squares, row + sign * up * squares);
                if has(PenLeftDown) {
                    t.pen_down();
                }
            }
        }
        t.go_to(f64::from(column * 100 + 50) + creep, row * 100 + 2);
        tool(t, step.token(), mistakes);
        if has(Creeps) && step.token() == 0 {
            creep += 3.0;
        }
    }

    let left = if has(LegendCutOff) { 930 } else { 810 };
    t.set_pen_color("white");
    t.go_to(350, 708);
    let heading = if has(HeadingIsLegend) {
        "Legend:"
    } else {
        "Dad's shed"
    };
    t.write(heading, Font::new(30).align_center());
    for (token, place) in legend_order(mistakes).into_iter().zip(0..) {
        let (x, y) = (left + 170 * (place / 3), 520 - 190 * (place % 3));
        t.set_pen_color("silver");
        t.set_pen_size(1);
        path(
            t,
            (x.into(), y.into()),
            &[(-58, -8), (58, -8), (58, 108), (-58, 108), (-58, -8)],
        );
        t.go_to(x, y);
        tool(t, token, mistakes);
        t.set_pen_color("white");
        t.go_to(x - 5 * NAMES[token].len() as i32, y - 38);
        t.write(NAMES[token], Font::new(19));
        let count = steps.iter().filter(|step| step.token() == token).count();
        t.go_to(x + 62, y + 90);
        t.write(
            format!("x{}", count + usize::from(has(CountsFromOne))),
            Font::new(14),
        );
    }
    t.go_to(740, 20);
    let total = steps.len() - usize::from(has(TotalOneShort));
    t.write(format!("You picked up {total} out of 49"), Font::new(16));
}

fn path(t: &mut Turtle, (x, y): (f64, f64), corners: &[(i32, i32)]) {
    for &(right, up) in corners {
        t.go_to(x + f64::from(right), y + f64::from(up));
        t.pen_down();
    }
    t.pen_up();
}

/// The outline has the fill's colour, and whatever width the pen happens to have.
fn solid(t: &mut Turtle, (x, y): (f64, f64), corners: &[(i32, i32)], color: &str) {
    t.go_to(x + f64::from(corners[0].0), y + f64::from(corners[0].1));
    t.set_pen_color(color);
    t.set_fill_color(color);
    t.begin_fill();
    path(t, (x, y), corners);
    t.end_fill();
}

fn tool(t: &mut Turtle, token: usize, mistakes: &[Mistake]) {
    t.begin_token(token);
    t.pen_up();
    let at = t.position();
    match token {
        0 => {
            solid(t, at, &[(-6, 0), (6, 0), (6, 80), (-6, 80)], "peru");
            solid(t, at, &[(-28, 76), (28, 76), (22, 96), (-28, 96)], "silver");
            t.set_pen_size(3);
        }
        1 => {
            let tip = if mistakes.contains(&SticksOut) {
                58
            } else {
                48
            };
            solid(
                t,
                at,
                &[(-25, 6), (tip, 6), (tip, 18), (-25, 36)],
                "light steel blue",
            );
            solid(
                t,
                at,
                &[(-48, 4), (-25, 4), (-25, 40), (-48, 34)],
                "firebrick",
            );
            t.set_pen_size(1);
            t.set_pen_color("white");
            let teeth: Vec<(i32, i32)> = (0..18).map(|i| (-24 + 4 * i, 5 - i % 2 * 4)).collect();
            path(t, at, &teeth);
        }
        2 if mistakes.contains(&Unwritten) => {}
        2 => {
            t.set_pen_size(10);
            t.set_pen_color("gainsboro");
            path(t, at, &[(0, 4), (0, 70)]);
            t.dot(38, "gainsboro");
            path(t, at, &[(-13, 92), (-13, 75)]);
            path(t, at, &[(13, 92), (13, 75)]);
            t.set_pen_size(2);
        }
        3 => {
            if !mistakes.contains(&ColorLeaks) {
                t.set_pen_color("gold");
            }
            t.set_pen_size(20);
            path(t, at, &[(-39, 10), (39, 10)]);
            t.set_pen_size(2);
            solid(
                t,
                at,
                &[(-12, 6), (12, 6), (12, 15), (-12, 15)],
                "lime green",
            );
        }
        _ => {
            t.set_pen_size(2);
            solid(t, at, &[(-20, 0), (48, 0), (48, 8), (-20, 8)], "yellow");
            t.go_to(at.0 - 22.0, at.1 + 26.0);
            t.dot(54, "orange red");
            t.set_pen_color("black");
            t.set_y(at.1 + 16.0);
            t.write("5 m", Font::new(16).align_center());
        }
    }
    t.end_token();
}
