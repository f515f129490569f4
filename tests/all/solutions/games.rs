//! The legend comes first, with smaller tokens whose sizes are rounded. Its table of counts is
//! painted over and written again after each step. Tokens go `home` between their parts, rub
//! out with the canvas's grey, and one has a glint that is random.

use super::Mistake::{self, *};
use super::legend_order;
use turtle_trails::treasure::Step;
use turtle_trails::{Direction, Font, Turtle, canvas};

const NAMES: [&str; 5] = ["Pac-Man", "Ghost", "1-Up", "Tetris block", "Pokéball"];

pub fn draw(t: &mut Turtle, steps: &[Step], mistakes: &[Mistake]) {
    let has = |has| mistakes.contains(&has);
    if has(WipesGrid) {
        t.reset();
        t.pen_up();
    }
    t.set_speed(0);
    t.set_title(match has(TitleIsTheme) {
        true => "Retro video games",
        false => "Pokeball | Pacman | Ghosts | 1-Up | Tetris ~ Retro video games",
    });
    let left = if has(LegendCutOff) { 960 } else { 730 };
    block(t, left, -20, 350, 740, "wheat");
    let heading = if has(HeadingIsLegend) {
        "KEY"
    } else {
        "RETRO GAMES"
    };
    say(t, left + 60, 670, heading, 28);
    for (token, row) in legend_order(mistakes).into_iter().zip(0..) {
        sprite(t, token, left + 60, 610 - 85 * row, 7, mistakes);
        say(t, left + 120, 600 - 85 * row, NAMES[token], 22);
    }

    let mut counts = [usize::from(has(CountsFromOne)); 5];
    let (mut x, mut y) = (0, 0);
    for (done, &step) in steps.iter().enumerate() {
        let (from_x, from_y) = (x, y);
        let up = if has(NorthIsSouth) { -100 } else { 100 };
        match step {
            Step::Start(place, _) => (x, y) = canvas::center_of(place.square()),
            Step::Move(Direction::North, squares, _) => y += up * squares,
            Step::Move(Direction::South, squares, _) => y -= up * squares,
            Step::Move(Direction::East, squares, _) => x += 100 * squares,
            Step::Move(Direction::West, squares, _) => x -= 100 * squares,
        }
        if has(PenLeftDown) && done > 0 {
            t.go_to(from_x, from_y);
            t.pen_down();
            t.go_to(x, y);
        }
        sprite(t, step.token(), x, y, 10, mistakes);
        if has(Creeps) && step.token() == 0 {
            x += 3;
        }
        counts[step.token()] += 1;

        block(t, left + 10, 0, 330, 210, "white");
        for (token, row) in (0..5).zip(0..) {
            say(t, left + 20, 175 - 30 * row, NAMES[token], 16);
            say(
                t,
                left + 130,
                175 - 30 * row,
                &counts[token].to_string(),
                16,
            );
        }
        let total = done + usize::from(!has(TotalOneShort));
        say(t, left + 20, 10, &format!("Score {total}"), 18);
    }
}

fn say(t: &mut Turtle, x: i32, y: i32, words: &str, size: i32) {
    t.go_to(x, y);
    t.set_pen_color("dark red");
    t.write(words, Font::new(size));
}

fn block(t: &mut Turtle, x: i32, y: i32, width: i32, height: i32, color: &str) {
    if !color.is_empty() {
        t.set_fill_color(color);
    }
    t.go_to(x, y);
    t.begin_fill();
    t.set_x(x + width);
    t.set_y(y + height);
    t.set_x(x);
    t.end_fill();
    t.home();
}

fn disc(t: &mut Turtle, x: i32, y: i32, radius: i32, extent: i32, color: &str) {
    t.home();
    t.go_to(x + radius, y);
    t.left(90);
    t.set_fill_color(color);
    t.begin_fill();
    t.arc(radius, extent);
    t.end_fill();
}

/// `tenths` is 10 for the full size.
fn sprite(t: &mut Turtle, token: usize, x: i32, y: i32, tenths: i32, mistakes: &[Mistake]) {
    let s = |length: i32| length * tenths / 10;
    t.begin_token(token);
    t.pen_up();
    match token {
        0 => {
            disc(t, x, y, s(48), 360, "yellow");
            t.go_to(x, y);
            t.set_fill_color("light grey");
            t.begin_fill();
            t.go_to(x + s(49), y + s(28));
            t.go_to(x + s(49), y - s(28));
            t.end_fill();
            t.go_to(x, y + s(25));
            t.dot(9, "black");
        }
        1 => {
            let extra = if mistakes.contains(&SticksOut) { 9 } else { 0 };
            disc(t, x, y + s(12), s(38), 180, "cyan");
            block(
                t,
                x - s(38),
                y - s(50 + extra),
                s(76),
                s(63 + extra),
                "cyan",
            );
            for side in [-1, 1] {
                disc(t, x + side * s(16), y + s(12), s(11), 360, "white");
                t.dot(8, "blue");
            }
        }
        2 if mistakes.contains(&Unwritten) => {}
        2 => {
            block(t, x - s(22), y - s(42), s(44), s(42), "bisque");
            disc(t, x, y - s(5), s(50), 180, "green");
            disc(t, x, y + s(22), s(14), 360, "white");
        }
        3 => {
            let first = if mistakes.contains(&ColorLeaks) {
                ""
            } else {
                "purple"
            };
            block(t, x - s(16), y, s(32), s(32), first);
            for column in 0..3 {
                block(
                    t,
                    x - s(49) + s(33) * column,
                    y - s(33),
                    s(32),
                    s(32),
                    "purple",
                );
            }
        }
        _ => {
            disc(t, x, y, s(50), 360, "white");
            disc(t, x, y, s(50), 180, "red");
            block(t, x - s(49), y - s(4), s(98), s(8), "black");
            disc(t, x, y, s(13), 360, "black");
            for _ in 0..3 + t.random_number(0..3) {
                let roll = t.random_number(0..144);
                t.go_to(x - s(25) + roll % 12, y + s(18) + roll / 12);
                t.dot(5, "white");
            }
        }
    }
    t.end_token();
}
