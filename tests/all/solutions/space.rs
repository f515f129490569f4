//! A beginner's solution, relative to the turtle, that can make one typical mistake.

use Mistake::*;
use turtle_trails::treasure::{Place, Step};
use turtle_trails::{Direction, Font, Turtle, tokens};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mistake {
    Nothing,
    PenLeftDown,
    PenDownToLegend,
    HeadingNotReset,
    PenSizeNotSet,
    ColorNotSet,
    XAndYSwapped,
    OffByOneSquare,
    AroundTheCorner,
    NorthIsDown,
    DistanceIgnored,
    PlaceIgnored,
    FirstLeftOut,
    LastLeftOut,
    PreviousToken,
    PassedSquaresToo,
    TooLarge,
    TooSmall,
    AllTooLarge,
    FillBegunEarly,
    OneShape,
    EmptyToken,
    AbsoluteToken,
    TwoAlike,
    OnlyColorDiffers,
    NoLegend,
    OnlyFoundInLegend,
    TitleOutOfOrder,
    WestIsEast,
    CentreIsWrong,
    LegendOutOfOrder,
    LegendOnGrid,
    LegendOffPage,
    LegendLacksToken,
    NoName,
    NoThemeName,
    WrongCounts,
    NoCounts,
    CountsInWords,
    WrongTotal,
    NoTotal,
    NoTitle,
    ShortTitle,
    ModelToken,
    BackgroundLast,
    Panics,
    BadColor,
    EndlessLoop,
    EndlessRecursion,
}

pub fn draw(turtle: &mut Turtle, steps: &[Step], mistake: Mistake) {
    match mistake {
        NoTitle => {}
        TitleOutOfOrder => turtle.set_title("Space (rocket, sun, planet, probe, moon)"),
        ShortTitle => turtle.set_title("Space"),
        _ => turtle.set_title("Space (sun, rocket, planet, probe, moon)"),
    }
    let counts = follow_path(turtle, steps, mistake);
    if mistake == BackgroundLast {
        turtle.go_to(350, 350);
        turtle.dot(600, "navy");
    }
    if mistake != NoLegend {
        legend(turtle, counts, mistake);
    }
}

fn follow_path(turtle: &mut Turtle, steps: &[Step], mistake: Mistake) -> [usize; 5] {
    let (mut column, mut row, mut counts) = (0, 0, [0; 5]);
    for (i, &step) in steps.iter().enumerate() {
        match step {
            Step::Start(place, _) => {
                let square = if mistake == PlaceIgnored {
                    Place::BottomLeft
                } else {
                    place
                }
                .square();
                (column, row) = (square.column, square.row);
                column += i32::from(mistake == CentreIsWrong && place == Place::Centre);
            }
            Step::Move(direction, squares, token) => {
                for passed in 0..if mistake == DistanceIgnored {
                    1
                } else {
                    squares
                } {
                    if mistake == PassedSquaresToo && passed > 0 {
                        draw_token(turtle, token, column * 100 + 50, row * 100 + 50, mistake);
                    }
                    let up = if mistake == NorthIsDown { -1 } else { 1 };
                    match direction {
                        Direction::North => row += up,
                        Direction::South => row -= up,
                        Direction::East => column += 1,
                        Direction::West if mistake == WestIsEast => column += 1,
                        Direction::West => column -= 1,
                    }
                }
            }
        }
        let slot = step.token() + usize::from(mistake == Panics);
        let before = counts[slot]; // the index
        counts[slot] = if mistake == WrongCounts {
            1
        } else {
            before + 1
        };
        let (x, y) = match mistake {
            FirstLeftOut if i == 0 => continue,
            LastLeftOut if i + 1 == steps.len() => continue,
            XAndYSwapped => (row * 100 + 50, column * 100 + 50),
            OffByOneSquare => (column * 100 + 150, row * 100 + 50),
            AroundTheCorner => (column * 100, row * 100),
            _ => (column * 100 + 50, row * 100 + 50),
        };
        let token = steps[if mistake == PreviousToken {
            i.saturating_sub(1)
        } else {
            i
        }]
        .token();
        draw_token(turtle, token, x, y, mistake);
    }
    counts
}

fn legend(turtle: &mut Turtle, counts: [usize; 5], mistake: Mistake) {
    let x = match mistake {
        LegendOnGrid => 690,
        LegendOffPage => 1000,
        _ => 820,
    };
    if mistake == PenDownToLegend {
        turtle.pen_down();
    }
    write(
        turtle,
        x - 30,
        640,
        if mistake == NoThemeName { "" } else { "Space" },
    );
    let order = if mistake == LegendOutOfOrder {
        [0, 1, 3, 2, 4]
    } else {
        [0, 1, 2, 3, 4]
    };
    for (token, row) in order.into_iter().zip(0..) {
        let y = 570 - 110 * row;
        if mistake == OnlyFoundInLegend && counts[token] == 0 {
            continue;
        }
        if mistake != LegendLacksToken || token != 4 {
            draw_token(turtle, token, x, y, mistake);
        }
        let name = if mistake == NoName && token == 0 {
            ""
        } else {
            ["Sun", "Rocket", "Planet", "Probe", "Moon"][token]
        };
        let count = match mistake {
            NoCounts => String::new(),
            CountsInWords => ["none", "one", "some"][counts[token].min(2)].to_owned(),
            _ => counts[token].to_string(),
        };
        write(turtle, x + 70, y - 10, &format!("{name} {count}"));
    }
    if !matches!(mistake, NoCounts | CountsInWords | NoTotal) {
        let counted = if mistake == WrongTotal {
            &counts[..4]
        } else {
            &counts
        };
        write(
            turtle,
            x - 30,
            40,
            &format!("Total: {}", counted.iter().sum::<usize>()),
        );
    }
}

fn write(turtle: &mut Turtle, x: i32, y: i32, words: &str) {
    turtle.go_to(x, y); // the move to the words
    turtle.pen_up();
    turtle.set_pen_color("black");
    turtle.write(words, Font::new(20));
}

fn draw_token(turtle: &mut Turtle, token: usize, x: i32, y: i32, mistake: Mistake) {
    turtle.begin_token(token);
    if mistake == FillBegunEarly && token == 1 {
        turtle.begin_fill();
    }
    turtle.go_to(x, y);
    turtle.pen_up();
    if mistake != HeadingNotReset {
        turtle.set_heading(0);
    }
    let size = if mistake == AllTooLarge { 120 } else { 100 };
    match (token, mistake) {
        (0, ModelToken) => tokens::TREASURE.tokens()[0].draw_at(turtle, x, y),
        (0, _) => ball(turtle, size, ["orange", "gold", "yellow"]),
        (1, _) => rocket(turtle, size),
        (2, BadColor) => turtle.dot(size, "oragne"), // the colour
        (2, EndlessLoop) => loop {
            turtle.forward(1); // the loop
        },
        (2, EndlessRecursion) => spiral(turtle, 1.0),
        (2, _) => planet(turtle, size),
        (3, EmptyToken) => {}
        (3, _) => probe(turtle, size, mistake),
        (_, TwoAlike) => ball(turtle, size, ["orange", "gold", "yellow"]),
        (_, OnlyColorDiffers) => ball(turtle, size, ["grey", "silver", "white"]),
        (_, OneShape) => turtle.dot(size, "silver"),
        (_, _) => {
            if mistake == AbsoluteToken && x < 700 {
                turtle.go_to(150, 150);
            }
            moon(turtle, if mistake == TooSmall { 80 } else { size });
        }
    }
    if mistake == PenLeftDown {
        turtle.pen_down();
    }
    turtle.end_token();
}

fn spiral(turtle: &mut Turtle, length: f64) {
    let room = std::hint::black_box([0_u8; 1000]);
    turtle.forward(length); // the recursion
    if length > 0.0 {
        spiral(turtle, length + 1.0);
    }
    std::hint::black_box(room);
}

fn ball(turtle: &mut Turtle, size: i32, colors: [&str; 3]) {
    for (color, ring) in colors.into_iter().zip(0..) {
        turtle.dot(size - 25 * ring, color);
    }
}

fn rocket(turtle: &mut Turtle, size: i32) {
    turtle.left(90);
    turtle.forward(size / 2);
    turtle.left(160);
    turtle.set_fill_color("white");
    if !turtle.is_filling() {
        turtle.begin_fill();
    }
    for (length, turn) in [(80.0, 110), (54.7, 110), (80.0, 160)] {
        turtle.forward(length);
        turtle.left(turn);
    }
    turtle.end_fill();
    turtle.forward(45);
    turtle.dot(16, "blue");
    turtle.forward(size - 57);
    turtle.dot(24, "red");
}

fn planet(turtle: &mut Turtle, size: i32) {
    turtle.dot(56, "tan");
    turtle.dot(30, "peru");
    turtle.right(90);
    turtle.forward(14);
    turtle.left(90);
    turtle.set_pen_size(4);
    turtle.set_pen_color("brown");
    turtle.pen_down();
    turtle.ellipse(size / 2 - 2, 14);
    turtle.pen_up();
}

fn probe(turtle: &mut Turtle, size: i32, mistake: Mistake) {
    if mistake != PenSizeNotSet {
        turtle.set_pen_size(2);
    }
    if mistake != ColorNotSet {
        turtle.set_pen_color("blue");
    }
    turtle.dot(34, "grey");
    turtle.backward(size / 2 - 10);
    turtle.dot(20, "navy");
    turtle.pen_down();
    turtle.forward(size - 20 + if mistake == TooLarge { 6 } else { 0 });
    turtle.pen_up();
    turtle.dot(20, "navy"); // the right wing
}

fn moon(turtle: &mut Turtle, size: i32) {
    turtle.dot(size, "silver");
    for (turn, crater) in [(40, 22), (130, 14)] {
        turtle.left(turn);
        turtle.forward(20);
        turtle.dot(crater, "grey");
    }
}
