//! Many turtles. A walker finds the squares, a fresh clone stamps each token from stretched
//! shapes, and a scribe clears and rewrites the counts after each step. A false start is undone.

use super::Mistake::{self, *};
use super::legend_order;
use turtle_trails::treasure::Step;
use turtle_trails::{Direction, Font, Shape, Turtle, canvas};

const NAMES: [&str; 5] = ["Daisy", "Fir tree", "Bee", "Snail", "Ladybird"];

pub fn draw(walker: &mut Turtle, steps: &[Step], mistakes: &[Mistake]) {
    let has = |has| mistakes.contains(&has);
    if has(WipesGrid) {
        walker.clear_page();
    }
    walker.set_title(match has(TitleIsTheme) {
        true => "My garden",
        false => "Daisies, fir trees, bees, snails & ladybirds in my garden",
    });
    let left = if has(LegendCutOff) { 950 } else { 780 };
    let mut painter = walker.new_turtle();
    painter.pen_up();
    painter.go_to(left + 120, 350);
    painter.set_shape("square");
    painter.set_shape_size(19, 36);
    painter.set_color("honeydew");
    painter.stamp();
    painter.hide();
    painter.set_color("dark green");
    painter.go_to(left, 660);
    let heading = if has(HeadingIsLegend) {
        "Legend"
    } else {
        "In the garden"
    };
    painter.write(heading, Font::new(24));
    for (token, row) in legend_order(mistakes).into_iter().zip(0..) {
        painter.go_to(left, 590 - 112 * row);
        plant(painter.clone(), token, mistakes);
        painter.go_to(left + 70, 590 - 112 * row);
        painter.write(NAMES[token], Font::new(22));
    }

    let mut scribe = walker.new_turtle();
    scribe.pen_up();
    let mut counts = [usize::from(has(CountsFromOne)); 5];
    walker.dot(40, "red");
    walker.undo();
    for (done, &step) in steps.iter().enumerate() {
        match step {
            Step::Start(place, _) => {
                let (x, y) = canvas::center_of(place.square());
                walker.teleport(x, y);
            }
            Step::Move(direction, squares, _) => {
                if has(PenLeftDown) {
                    walker.pen_down();
                }
                let is_upright = matches!(direction, Direction::North | Direction::South);
                walker.set_heading(direction.heading());
                walker.forward(
                    squares
                        * if is_upright && has(NorthIsSouth) {
                            -100
                        } else {
                            100
                        },
                );
                walker.pen_up();
            }
        }
        walker.set_color(["red", "blue", "green", "black", "purple"][done % 5]);
        plant(walker.clone(), step.token(), mistakes);
        if has(Creeps) && step.token() == 0 {
            walker.set_x(walker.x() + 3.0);
        }
        counts[step.token()] += 1;

        scribe.clear();
        for (token, row) in legend_order(mistakes).into_iter().zip(0..) {
            scribe.go_to(left + 70, 562 - 112 * row);
            scribe.write(format!("seen {} time(s)", counts[token]), Font::new(16));
        }
        scribe.go_to(left, 30);
        let total = done + usize::from(!has(TotalOneShort));
        scribe.write(format!("{total} altogether"), Font::new(18));
    }
}

/// Python's circle and square are 20 pixels across.
fn blob(t: &mut Turtle, shape: &str, (along, across): (f64, f64), color: &str) {
    t.set_shape(shape);
    t.set_shape_size(along / 20.0, across / 20.0);
    t.set_color(color);
    t.stamp();
}

fn plant(mut t: Turtle, token: usize, mistakes: &[Mistake]) {
    t.begin_token(token);
    t.hide();
    t.pen_up();
    t.set_heading(0);
    match token {
        0 => {
            for _ in 0..8 {
                t.forward(28);
                blob(&mut t, "circle", (42.0, 16.0), "white");
                t.backward(28);
                t.left(45);
            }
            t.dot(26, "gold");
        }
        1 => {
            t.left(90);
            t.backward(if mistakes.contains(&SticksOut) {
                44
            } else {
                34
            });
            blob(&mut t, "square", (30.0, 14.0), "saddle brown");
            t.forward(if mistakes.contains(&SticksOut) {
                44
            } else {
                34
            });
            for (size, step) in [(60.0, 24), (44.0, 0)] {
                blob(&mut t, "triangle", (size, size), "forest green");
                t.forward(step);
            }
        }
        2 if mistakes.contains(&Unwritten) => {}
        2 => {
            // The whole bee is one stamp.
            t.set_shape(Shape::drawn(|t| {
                t.pen_up();
                t.dot(60, "gold");
                t.backward(30);
                t.dot(38, "black");
                t.go_to(30, 20);
                t.dot(38, "light cyan");
            }));
            t.set_shape_size(1, 1);
            t.stamp();
        }
        3 => {
            let inherited = t.pen_color();
            t.set_y(t.y() - 25.0);
            blob(&mut t, "circle", (97.0, 22.0), "tan");
            t.set_y(t.y() + 28.0);
            t.dot(
                58,
                if mistakes.contains(&ColorLeaks) {
                    inherited
                } else {
                    "sienna".into()
                },
            );
        }
        _ => {
            blob(&mut t, "circle", (80.0, 97.0), "red");
            let (x, y) = t.position();
            for _ in 0..4 {
                t.go_to(
                    x + t.random_number(-22.0..22.0),
                    y + t.random_number(-28.0..28.0),
                );
                t.dot(12, "black");
            }
        }
    }
    t.end_token();
}
