//! A student who is told each place by the data, and has habits and makes mistakes on request.

use turtle_trails::{Font, Shape, Turtle};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Habit {
    /// Walks with `forward` and `left`, with outlines and circles, and leaves the heading as it ends.
    Walks,
    Stamps,
    /// Draws a turned picture's shapes in another order, from other corners.
    HasOtherCodeForTurns,
    /// Leaves out the shapes that the next picture covers.
    SkipsWhatIsCovered,
    AddsRandomSpeck,
    WritesOnPictures,
    DrawsLegendFirst,
    DrawsTwice,
    // The rest are mistakes.
    IgnoresTurns,
    TurnsRight,
    DrawsTopFirst,
    LeavesOutLast,
    AddsOneAbove,
    ShiftsRight,
    MixesUpPictures,
    LeavesPenDown,
    LeaksColor,
    DrawsTooLarge,
    DrawsTooSmall,
    DrawsOneShape,
    DrawsTwoAlike,
    LeavesOutPicture1,
    LeavesOutPartB,
    CountsOneMore,
    SaysEverything,
    HasNoLegend,
    HasNoNames,
    HasLegendReversed,
    HasLegendOnBoard,
    DrawsCanvasLast,
}

use Habit::*;

#[derive(Clone, Copy)]
pub struct Place {
    pub picture: usize,
    pub at: [f64; 4],
    pub turn: f64,
    pub is_part_b: bool,
}

/// What the sheet tells a student.
#[derive(Clone)]
pub struct Sheet {
    /// The width and the height of each picture that the legend shows.
    pub sizes: Vec<(f64, f64)>,
    pub has_legend: bool,
    pub has_counts: bool,
    pub canvas: fn(&mut Turtle),
}

pub const WINNERS: [&str; 3] = ["Red wins", "Blue wins", "Draw"];
const COLORS: [&str; 7] = [
    "crimson",
    "navy",
    "gold",
    "forest green",
    "orchid",
    "sienna",
    "teal",
];

/// The data is JSON: the places, each as `[picture, at, turn, is_part_b]`, and the words to write.
pub fn draw(t: &mut Turtle, data: &str, sheet: &Sheet, habits: &[Habit]) {
    let has = |habit| habits.contains(&habit);
    type Row = (usize, [f64; 4], f64, bool);
    let (places, says): (Vec<Row>, String) = serde_json::from_str(data).unwrap();
    let places = places
        .into_iter()
        .map(|(picture, at, turn, is_part_b)| Place {
            picture,
            at,
            turn,
            is_part_b,
        });
    let mut places: Vec<Place> = places
        .filter(|place| !(place.is_part_b && has(LeavesOutPartB)))
        .collect();
    let counts: Vec<usize> = (0..sheet.sizes.len())
        .map(|own| {
            places
                .iter()
                .filter(|one| one.picture == own && !one.is_part_b)
                .count()
        })
        .collect();
    spoil(&mut places, habits);

    if !has(DrawsCanvasLast) {
        (sheet.canvas)(t);
    }
    if has(DrawsLegendFirst) {
        legend(t, sheet, &counts, habits);
    }
    for (nth, place) in places.iter().enumerate() {
        if has(LeavesPenDown) && nth > 0 {
            t.set_pen_color("black");
            t.pen_down();
            t.go_to(
                (place.at[0] + place.at[2]) / 2.0,
                (place.at[1] + place.at[3]) / 2.0,
            );
            t.pen_up();
        }
        let cover = places.get(nth + 1).filter(|_| has(SkipsWhatIsCovered));
        for _ in 0..1 + usize::from(has(DrawsTwice)) {
            picture(t, place, cover.map(|cover| cover.at), habits);
        }
    }
    if has(DrawsCanvasLast) {
        (sheet.canvas)(t);
    }
    if !has(DrawsLegendFirst) {
        legend(t, sheet, &counts, habits);
    }
    let lines = if has(SaysEverything) {
        WINNERS.to_vec()
    } else {
        vec![&*says]
    };
    for (words, x) in lines
        .into_iter()
        .zip([0, 200, 400])
        .filter(|_| !has(LeavesOutPartB))
    {
        t.go_to(x, 660);
        t.set_pen_color("black");
        t.write(words.to_uppercase() + "!", Font::new(20));
    }
}

fn spoil(places: &mut Vec<Place>, habits: &[Habit]) {
    let last = places
        .iter()
        .rposition(|place| !place.is_part_b)
        .filter(|&last| last > 1);
    for habit in habits {
        match (habit, last) {
            (IgnoresTurns, _) => places.iter_mut().for_each(|place| place.turn %= 180.0),
            (TurnsRight, _) => places
                .iter_mut()
                .for_each(|place| place.turn = (360.0 - place.turn) % 360.0),
            (DrawsTopFirst, Some(last)) => places[..=last].reverse(),
            (LeavesOutLast, Some(last)) => drop(places.remove(last)),
            (AddsOneAbove, Some(last)) => {
                let (mut extra, [left, bottom, right, top]) = (places[last], places[last].at);
                extra.at = [left, bottom + 30.0, right, top + 30.0];
                places.push(extra);
            }
            (ShiftsRight, _) => places
                .iter_mut()
                .filter(|place| !place.is_part_b)
                .for_each(|place| [0, 2].into_iter().for_each(|x| place.at[x] += 40.0)),
            (MixesUpPictures, Some(last)) => places[last].picture ^= 1,
            _ => {}
        }
    }
}

fn legend(t: &mut Turtle, sheet: &Sheet, counts: &[usize], habits: &[Habit]) {
    let has = |habit| habits.contains(&habit);
    let count = if sheet.has_legend && !has(HasNoLegend) {
        sheet.sizes.len()
    } else {
        0
    };
    let (side, rows) = if count > 5 { (50.0, 10) } else { (100.0, 5) };
    for (number, &(width, height)) in sheet.sizes.iter().enumerate().take(count) {
        let nth = if has(HasLegendReversed) {
            count - 1 - number
        } else {
            number
        };
        let left = if has(HasLegendOnBoard) { 730.0 } else { 830.0 } + 190.0 * (nth / rows) as f64;
        let top = 630.0 - 1.2 * side * (nth % rows) as f64;
        let scale = f64::min(1.0, side / width.max(height));
        let at = [left, top - height * scale, left + width * scale, top];
        picture(
            t,
            &Place {
                picture: number,
                at,
                turn: 0.0,
                is_part_b: false,
            },
            None,
            habits,
        );
        t.go_to(at[2] + 8.0, (at[1] + top) / 2.0 - 8.0);
        t.set_pen_color("black");
        let name = format!(
            "{}{} ",
            ["Ba", "Ke", "Lo", "Mu", "Ti"][number % 5],
            ["ron", "lly", "x", "sha"][number / 5]
        );
        let count = format!("x{}", counts[number] + usize::from(has(CountsOneMore)));
        let words = [
            (name, !has(HasNoNames)),
            (count, sheet.has_counts && !has(LeavesOutPartB)),
        ];
        t.write(
            String::from_iter(words.into_iter().filter(|word| word.1).map(|word| word.0)),
            Font::new(15),
        );
    }
}

fn picture(t: &mut Turtle, place: &Place, cover: Option<[f64; 4]>, habits: &[Habit]) {
    t.begin_token(place.picture);
    shapes(t, place, cover, habits);
    t.end_token();
}

/// A plain rectangle, with a wedge that points right and a row of pips that tells its number.
fn shapes(t: &mut Turtle, place: &Place, cover: Option<[f64; 4]>, habits: &[Habit]) {
    let has = |habit| habits.contains(&habit);
    let number = if has(DrawsTwoAlike) && place.picture == 1 {
        0
    } else {
        place.picture
    };
    let is_1 = |habit| has(habit) && number == 1;
    if is_1(LeavesOutPicture1) {
        return;
    }
    let [left, bottom, right, top] = place.at;
    let zoom = if is_1(DrawsTooLarge) {
        1.12
    } else if is_1(DrawsTooSmall) {
        0.7
    } else {
        1.0
    };
    let (mut a, mut b) = ((right - left) / 2.0 * zoom, (top - bottom) / 2.0 * zoom);
    if place.turn % 180.0 != 0.0 {
        (a, b) = (b, a);
    }
    let (sin, cos) = place.turn.to_radians().sin_cos();
    let point = |x: f64, y: f64| {
        (
            (left + right) / 2.0 + x * a * cos - y * b * sin,
            (bottom + top) / 2.0 + x * a * sin + y * b * cos,
        )
    };
    let go = |t: &mut Turtle, x, y| t.go_to(point(x, y).0, point(x, y).1);
    let is_other = has(HasOtherCodeForTurns) && place.turn != 0.0;
    let fill = |t: &mut Turtle, corners: &[(f64, f64)]| {
        let mut corners = corners.to_vec();
        corners.rotate_left(usize::from(is_other));
        go(t, corners[0].0, corners[0].1);
        t.begin_fill();
        corners[1..].iter().for_each(|&(x, y)| go(t, x, y));
        t.end_fill();
    };

    if !is_1(LeaksColor) {
        t.set_fill_color(COLORS[number % 7]);
    }
    t.set_pen_color("black");
    t.set_pen_size(1);
    t.set_heading(place.turn);
    if has(Stamps) {
        t.set_shape(Shape::polygon(&[(-a, -b), (a, -b), (a, b), (-a, b)]));
        go(t, 0.0, 0.0);
        t.stamp();
    } else if has(Walks) {
        go(t, -1.0, -1.0);
        t.pen_down();
        t.begin_fill();
        for side in [a, b, a, b] {
            t.forward(2.0 * side);
            t.left(90);
        }
        t.end_fill();
        t.pen_up();
        go(t, -0.5, -0.7);
        t.pen_down();
        t.circle(a.min(b) / 4.0);
        t.pen_up();
        t.left(33);
    } else {
        fill(t, &[(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]);
    }
    if is_1(DrawsOneShape) {
        return;
    }
    let is_covered = |(x, y): (f64, f64)| {
        cover.is_some_and(|at| at[0] < x && x < at[2] && at[1] + 12.0 < y && y < at[3] - 12.0)
    };
    if !is_covered(point(0.0, 0.0)) || !is_covered(point(0.0, -0.4)) || !is_covered(point(0.0, 0.4))
    {
        t.set_fill_color(COLORS[(number + 1 + number / 7) % 7]);
        fill(t, &[(0.0, -0.4), (0.8, 0.0), (0.0, 0.4)]);
    }
    for pip in 0..=number % 5 {
        go(t, 0.35 * pip as f64 - 0.7, 0.8 - 0.1 * (number / 5) as f64);
        t.dot(a.min(b) * 0.3, ["white", "black"][number / 5 % 2]);
    }
    if has(AddsRandomSpeck) {
        go(t, t.random_number(-0.7..-0.3), t.random_number(-0.3..0.3));
        t.dot(a.min(b) * 0.2, "white");
    }
    if has(WritesOnPictures) {
        let (x, y) = point(-0.5, 0.0);
        t.go_to(x, y - a.min(b) / 6.0);
        t.write(
            ["A", "B", "C", "D"][number % 4],
            Font::new(a.min(b) / 3.0).align_center(),
        );
    }
}
