//! Legends in many layouts, and the verdicts that a tutor gives them.

use super::disagreement_with_doubts;
use super::habits::{NAMES, TITLE, token as gem};
use std::fmt::Display;
use turtle_trails::check::Requirement::{self, *};
use turtle_trails::check::check;
use turtle_trails::treasure::Path;
use turtle_trails::{Font, Turtle, canvas};

/// A legend while it is drawn.
struct Sheet<'a> {
    t: &'a mut Turtle,
    counts: [usize; 5],
    total: usize,
}

impl Sheet<'_> {
    fn ink(&mut self, x: i32, y: i32, text: impl Display, font: Font, color: &str) {
        self.t.go_to(x, y);
        self.t.set_pen_color(color);
        self.t.write(text, font);
    }

    fn say(&mut self, x: i32, y: i32, text: impl Display) {
        self.ink(x, y, text, Font::new(18), "black");
    }

    fn gem(&mut self, x: i32, y: i32, token: usize, size: f64) {
        self.t.go_to(x, y);
        gem(self.t, token, size);
    }

    fn block(&mut self, (left, bottom): (i32, i32), (right, top): (i32, i32), color: &str) {
        self.t.go_to(left, bottom);
        self.t.set_fill_color(color);
        self.t.begin_fill();
        for (x, y) in [(right, bottom), (right, top), (left, top)] {
            self.t.go_to(x, y);
        }
        self.t.end_fill();
    }

    /// The theme on top, and the total below.
    fn frame(&mut self) {
        self.ink(760, 680, "Gems", Font::new(26), "black");
        self.say(760, -20, format!("Total: {}", self.total));
    }

    /// Calls `row` with each token, its count and its y, in a column.
    fn rows(&mut self, row: impl Fn(&mut Self, usize, usize, i32)) {
        for token in 0..5 {
            row(self, token, self.counts[token], 600 - 130 * token as i32);
        }
    }

    /// The pictures in a column, each with a label on its right.
    fn column(&mut self, label: impl Fn(usize, usize) -> String) {
        self.rows(|s, token, count, y| {
            s.gem(800, y, token, 100.0);
            s.say(870, y - 10, label(token, count));
        });
    }

    fn usual(&mut self) {
        self.column(|token, count| format!("{} ({count})", NAMES[token]));
    }

    fn names_only(&mut self) {
        self.frame();
        self.column(|token, _| NAMES[token].to_owned());
    }
}

type Legend = fn(&mut Sheet);

#[rustfmt::skip]
const RIGHT: &[(&str, Legend)] = &[
    ("count first, with plurals", |s| { s.frame(); s.column(|i, n| format!("{n} {}{}", NAMES[i], if n == 1 { "" } else { "s" })) }),
    ("a sentence", |s| { s.frame(); s.column(|i, n| format!("{} found {n} times", NAMES[i])) }),
    ("numbered from 0", |s| { s.frame(); s.column(|i, n| format!("Token {i}: {} x{n}", NAMES[i])) }),
    ("numbered from 1", |s| { s.frame(); s.column(|i, n| format!("{}. {} - {n}", i + 1, NAMES[i])) }),
    ("two lines", |s| { s.frame(); s.column(|i, n| format!("{}\nFound: {n}", NAMES[i])) }),
    ("each has its total", |s| { s.frame(); s.column(|i, n| format!("{}\nTotal: {n}", NAMES[i])) }),
    ("out of the total", |s| { s.frame(); let all = s.total; s.column(|i, n| format!("{} {n}/{all}", NAMES[i])) }),
    ("no count at 0", |s| { s.frame(); s.column(|i, n| if n == 0 { NAMES[i].into() } else { format!("{} x {n}", NAMES[i]) }) }),
    ("not found", |s| { s.frame(); s.column(|i, n| if n == 0 { format!("{} (not found)", NAMES[i]) } else { format!("{} ({n})", NAMES[i]) }) }),
    ("names of symbols", |s| {
        s.t.set_title("Gems by grade: A+, A, A-, B+, B");
        s.frame(); s.column(|i, n| format!("{} ({n})", ["A+", "A", "A-", "B+", "B"][i]));
    }),
    ("names with numerals", |s| {
        s.t.set_title("Gems (Mark 1, Mark 2, Mark 3, R2-D2, 007)");
        s.frame(); s.column(|i, n| format!("{}: {n}", ["Mark 1", "Mark 2", "Mark 3", "R2-D2", "007"][i]));
    }),
    ("names that a legend may use anyway", |s| {
        s.t.set_title("Treasure (Key, Map, X, Gold, Gold bar)");
        s.say(760, 680, "Treasure"); s.say(760, -20, s.total);
        s.column(|i, n| format!("{} ({n})", ["Key", "Map", "X", "Gold", "Gold bar"][i]));
    }),
    ("names in another alphabet", |s| {
        s.t.set_title("Камни: рубин, нефрит, опал, янтарь, лазурит");
        s.say(760, 680, "Камни"); s.say(760, -20, format!("Всего {}", s.total));
        s.column(|i, n| format!("{} {n}", ["Рубин", "Нефрит", "Опал", "Янтарь", "Лазурит"][i]));
    }),
    ("the total in the heading", |s| { s.say(760, 680, format!("{} precious stones found", s.total)); s.usual() }),
    ("the theme under Legend", |s| { s.say(760, 700, "Legend"); s.say(760, 665, "Gems"); s.say(760, -20, s.total); s.usual() }),
    ("the theme at the foot", |s| { s.say(760, -20, format!("{} gems in all", s.total)); s.usual() }),
    ("the total under the grid", |s| { s.say(760, 680, "Gems"); s.say(300, -50, format!("Found {}", s.total)); s.usual() }),
    ("a heading with a shadow", |s| { s.ink(762, 678, "Gems", Font::new(26), "grey"); s.frame(); s.usual() }),
    ("names above", |s| { s.frame(); s.rows(|s, i, n, y| { s.gem(900, y - 10, i, 100.0); s.say(860, y + 42, format!("{} {n}", NAMES[i])) }) }),
    ("names below", |s| { s.frame(); s.rows(|s, i, n, y| { s.gem(900, y, i, 100.0); s.say(860, y - 75, NAMES[i]); s.say(1000, y, n) }) }),
    ("names and counts below", |s| { s.frame(); s.rows(|s, i, n, y| { s.gem(800, y + 15, i, 100.0); s.say(760, y - 60, NAMES[i]); s.say(880, y - 60, n) }) }),
    ("names on the left", |s| { s.frame(); s.rows(|s, i, n, y| { s.gem(1020, y, i, 100.0); s.say(730, y - 10, n); s.ink(950, y - 10, NAMES[i], Font::new(18).align_right(), "black") }) }),
    ("names at a corner", |s| { s.frame(); s.rows(|s, i, n, y| { s.gem(800, y, i, 100.0); s.say(855, y + 45, format!("{} {n}", NAMES[i])) }) }),
    ("a zigzag", |s| { s.frame(); s.rows(|s, i, n, y| { s.gem([780, 1020][i % 2], y, i, 100.0); s.say([850, 800][i % 2], y - 10, format!("{} {n}", NAMES[i])) }) }),
    ("counts on the tokens", |s| { s.names_only(); s.rows(|s, _, n, y| { s.t.go_to(835, y + 35); s.t.dot(30, "white"); s.say(828, y + 24, n) }) }),
    ("a name in two calls", |s| { s.frame(); s.rows(|s, i, n, y| {
        s.gem(800, y, i, 100.0);
        NAMES[i].split(' ').zip(0..).for_each(|(word, line)| s.say(870, y - 22 * line, word));
        s.say(1000, y, n);
    }) }),
    ("one small row", |s| { s.frame(); s.rows(|s, i, n, _| {
        let x = 750 + 75 * i as i32;
        s.gem(x, 400, i, 60.0);
        s.ink(x, 345, NAMES[i], Font::new(12).align_center(), "black");
        s.say(x - 5, 315, n);
    }) }),
    ("small and touching", |s| { s.frame(); s.rows(|s, i, n, _| { s.gem(800, 500 - 50 * i as i32, i, 50.0); s.say(840, 490 - 50 * i as i32, format!("{} {n}", NAMES[i])) }) }),
    ("two by two", |s| { s.frame(); s.rows(|s, i, n, _| {
        let (x, y) = (810 + 180 * (i as i32 % 2), 580 - 200 * (i as i32 / 2));
        s.gem(x, y, i, 100.0); s.say(x - 45, y - 80, NAMES[i]); s.say(x - 45, y - 105, format!("Count: {n}"));
    }) }),
    ("a table of counts", |s| { s.frame(); s.rows(|s, i, n, _| {
        s.gem(770, 620 - 102 * i as i32, i, 100.0); s.say(830, 610 - 102 * i as i32, NAMES[i]);
        s.say(760, 125 - 24 * i as i32, format!("{} = {n}", NAMES[i]));
    }) }),
    ("a table beside the rows", |s| { s.names_only(); s.rows(|s, i, n, _| s.ink(985, 420 - 20 * i as i32, format!("{} {n}", NAMES[i]), Font::new(13), "black")) }),
    ("a table across", |s| { s.names_only(); s.rows(|s, i, n, _| {
        s.ink(20 + 130 * i as i32, 722, NAMES[i], Font::new(14), "black"); s.ink(20 + 130 * i as i32, 704, n, Font::new(14), "black");
    }) }),
    ("counts in one line", |s| { s.names_only(); let all: Vec<String> = (0..5).map(|i| format!("{} {}", NAMES[i], s.counts[i])).collect(); s.say(10, 715, all.join(", ")) }),
    ("bars", |s| { s.names_only(); s.rows(|s, _, n, y| { s.block((870, y - 40), (872 + 12 * n as i32, y - 20), "navy"); s.say(880 + 12 * n as i32, y - 42, n) }) }),
    ("greyed when not found", |s| { s.frame(); s.usual(); s.rows(|s, _, n, y| if n == 0 { s.t.go_to(800, y); s.t.dot(100, turtle_trails::Color::from("grey").with_alpha(0.7)) }) }),
    ("struck through, name and all", |s| { s.frame(); s.usual(); s.rows(|s, _, n, y| if n == 0 { s.block((740, y - 2), (1050, y + 3), "red") }) }),
    ("a panel over the reminder", |s| { canvas::mark_legend_space(s.t); s.block((702, -50), (1200, 750), "white"); s.frame(); s.usual() }),
    ("a count that is padded from the name's spot", |s| { s.names_only(); s.rows(|s, _, n, y| s.say(870, y - 10, format!("{:24}{n}", ""))) }),
    ("a line under each name", |s| { s.frame(); s.usual(); s.rows(|s, i, _, y| s.ink(862, y - 30, ["cheap", "cheap", "dear", "dear", "priceless"][i], Font::new(12), "black")) }),
    ("a line of its own over each name", |s| { s.frame(); s.usual(); s.rows(|s, i, _, y| s.ink(855, y + 14, ["from Burma", "from China", "from Peru", "from Riga", "from Kabul"][i], Font::new(12), "black")) }),
    ("legends for a theme", |s| { s.t.set_title("Legends: ruby, jade, opal, amber, lapis lazuli"); s.say(760, 680, "Legends"); s.say(760, -20, s.total); s.usual() }),
    ("drawn twice", |s| for _ in 0..2 { s.frame(); s.usual() }),
    ("drawn afresh on a new panel", |s| { s.frame(); s.column(|i, _| format!("{} (0)", NAMES[i])); s.block((720, -40), (1090, 740), "white"); s.frame(); s.usual() }),
    ("white on black", |s| { s.block((720, -40), (1090, 740), "black"); s.ink(760, 680, format!("Gems: {}", s.total), Font::new(26), "white"); s.rows(|s, i, n, y| { s.gem(800, y, i, 100.0); s.ink(870, y, format!("{} {n}", NAMES[i]), Font::new(18), "white") }) }),
];

#[rustfmt::skip]
const WRONG: &[(&str, Legend, &[Requirement], &str)] = &[
    ("only Legend", |s| { s.say(760, 680, "Legend"); s.say(760, -20, format!("You collected {} things", s.total)); s.usual() }, &[LegendNames], "`Legend` is not that"),
    ("only Legends", |s| { s.say(760, 680, "Legends"); s.say(760, -20, s.total); s.usual() }, &[LegendNames], "`Legends` is not that"),
    ("only Legend, misspelt", |s| { s.say(760, 680, "Ledgend:"); s.say(760, -20, s.total); s.usual() }, &[LegendNames], "theme's name"),
    ("counts above the page", |s| { s.names_only(); s.rows(|s, i, n, _| s.say(130 * i as i32, 800, format!("{} {n}", NAMES[i]))) }, &[Counts], "is off the page"),
    ("a total below the page", |s| { s.say(760, 680, "Gems"); s.say(300, -90, format!("Total {}", s.total)); s.usual() }, &[Total], "the total cannot be seen: `Total 1` is off the page"),
    ("the last count for a total", |s| { s.say(760, 680, "Gems"); s.say(760, -20, format!("Total {}", s.counts[4])); s.usual() }, &[Total], "the total is 0, but the path has 1"),
    ("a total that is always 5", |s| { s.say(760, 680, "Gems"); s.say(760, -20, "5 found"); s.usual() }, &[Total], "the total is"),
    ("a wrong total that moves", |s| { s.say(760, 680, "Gems"); s.say(760 + s.total as i32, -20, s.total + 1); s.usual() }, &[Total], "the total is"),
    ("no total", |s| { s.say(760, 680, "Gems"); s.usual() }, &[Total], "the total is not shown"),
    ("only Key", |s| { s.say(760, 680, format!("Map key - {} tokens found", s.total)); s.usual() }, &[LegendNames], "theme's name"),
    ("only the assignment's name", |s| { s.say(760, 680, "Treasure Hunt Legend"); s.say(760, -20, s.total); s.usual() }, &[LegendNames], "theme's name"),
    ("one name for two", |s| { s.frame(); s.column(|i, n| format!("{} {n}", NAMES[i.min(3)])) }, &[LegendNames], "tokens 3 and 4"),
    ("no first name, under the heading", |s| { s.frame(); s.column(|i, n| format!("{} {n}", if i == 0 { "" } else { NAMES[i] })) }, &[LegendNames], "no name for token 0"),
    ("names in the panel's colour", |s| { s.block((720, -40), (1090, 740), "white"); s.frame(); s.rows(|s, i, n, y| { s.gem(800, y, i, 100.0); s.ink(870, y, NAMES[i], Font::new(18), "white"); s.say(1040, y, n) }) }, &[LegendNames], "colour of what lies behind"),
    ("counts in the canvas's colour", |s| { s.names_only(); s.rows(|s, _, n, y| s.ink(1040, y, n, Font::new(18), "light grey")) }, &[Counts], "colour of what lies behind"),
    ("a panel on the grid", |s| { s.block((670, -40), (1090, 740), "white"); s.frame(); s.usual() }, &[LegendSpace], "by 30 px on the left"),
    ("a name that runs off the page", |s| { s.frame(); s.column(|i, n| format!("{n} {}{}", NAMES[i], if i == 4 { ", the blue stone of kings" } else { "" })) }, &[LegendSpace], "cut off"),
    ("one picture twice", |s| { s.frame(); s.rows(|s, i, n, y| { s.gem(800, y, i.min(3), 100.0); s.say(870, y, format!("{} {n}", NAMES[i])) }) }, &[LegendOrder], "no picture of token 4"),
    ("from the bottom up", |s| { s.frame(); s.rows(|s, i, n, y| { s.gem(800, 680 - y, i, 100.0); s.say(870, 680 - y, format!("{} {n}", NAMES[i])) }) }, &[LegendOrder], "token 1 comes before token 0"),
    ("rows only for what is found", |s| { s.frame(); let mut y = 600; for (i, n) in s.counts.into_iter().enumerate() { if n > 0 { s.gem(800, y, i, 100.0); s.say(870, y, format!("{} {n}", NAMES[i])); y -= 130 } } }, &[LegendOrder], "always show them all"),
    ("counts in the wrong rows", |s| { s.frame(); let counts = s.counts; s.column(|i, _| format!("{} {}", NAMES[i], counts[4 - i])) }, &[Counts], "the count of token 0"),
    ("counts that are always 0", |s| { s.frame(); s.column(|i, _| format!("{} (0)", NAMES[i])) }, &[Counts], "is 0, but the path has 1"),
    ("counts written over each other", |s| { s.names_only(); s.rows(|s, _, n, y| (0..=n).for_each(|n| s.say(1040, y, n))) }, &[Counts], "on top of each other"),
    ("Part A alone", |s| { s.say(760, 680, "Gems"); s.column(|i, _| NAMES[i].into()) }, &[Counts, Total], "the count of token 0 is not shown"),
    ("struck through, without counts", |s| { s.names_only(); s.rows(|s, _, n, y| if n == 0 { s.block((740, y - 2), (860, y + 3), "red") }) }, &[Counts], "the count of token 0 is not shown"),
    ("kinds for a total", |s| { s.say(760, 680, "Gems"); s.say(760, -20, format!("Total {}", s.counts.iter().filter(|&&n| n > 0).count())); s.usual() }, &[Total], "the total is"),
];

/// The requirements that a legend breaks, and those that the check then cannot tell.
#[rustfmt::skip]
const UNSURE: &[(&str, Legend, [&[Requirement]; 2], &str)] = &[
    ("a panel drawn last", |s| { s.frame(); s.usual(); s.block((720, -40), (1090, 740), "white") }, [&[LegendOrder, LegendNames, Counts, Total], &[Title]], "tokens 0, 1, 2, 3 and 4 that can be seen"),
    ("no pictures", |s| { s.frame(); s.rows(|s, i, n, y| s.say(800, y, format!("{} {n}", NAMES[i]))) }, [&[LegendOrder], &[LegendNames, Title]], "no picture of tokens 0, 1, 2, 3 and 4"),
    ("one small picture twice", |s| { s.frame(); s.rows(|s, i, n, y| { s.gem(800, y, i.max(1), 70.0); s.say(870, y, format!("{} {n}", NAMES[i])) }) }, [&[LegendOrder], &[Counts]], "no picture of token 0"),
    ("numbers for names", |s| { s.frame(); s.column(|i, n| format!("Token {i}: {n}")) }, [&[LegendNames], &[Title]], "no name for tokens 0, 1, 2, 3 and 4"),
    ("bare counts in the wrong rows", |s| { s.names_only(); s.rows(|s, i, _, y| s.say(1040, y, s.counts[(i + 1) % 5])) }, [&[], &[Counts]], "write each count as a number"),
];

#[test]
fn each_legend_gets_a_tutors_verdict() {
    let right = RIGHT
        .iter()
        .map(|&(name, legend)| (name, legend, [&[][..]; 2], ""));
    let wrong = WRONG
        .iter()
        .map(|&(name, legend, broken, words)| (name, legend, [broken, &[]], words));
    let mut failures = String::new();
    for (name, legend, broken, words) in right.chain(wrong).chain(UNSURE.iter().copied()) {
        let report = check(move |t, steps| {
            let path = Path::new(steps).unwrap();
            t.set_title(TITLE);
            for (square, token) in path.shown_tokens() {
                let (x, y) = canvas::center_of(square);
                t.go_to(x, y);
                gem(t, token, 100.0);
            }
            legend(&mut Sheet {
                t,
                counts: path.counts(),
                total: steps.len(),
            });
        });
        failures += &disagreement_with_doubts(name, &report, broken, words);
    }
    assert!(failures.is_empty(), "{failures}");
}
