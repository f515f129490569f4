//! Finds what is legal in a drawing but surely not meant, and words a note on each.

use crate::picture::{Action, Detail, Entry, Figure, Picture, Point, Rect};
use crate::picture::{Color, Font, Source};
use crate::support::lock;
use std::panic::Location;
use std::sync::Mutex;

const FRACTIONS: &str = "the numbers of a colour run from 0 to 255, so this one is all but black. \
    For Python's numbers from 0 to 1, write `Color::from_fractions(red, green, blue)`";

const STRAYS: &str = "over 1,000 turtles were dropped off the page. They stay there, and slow every frame down. \
    Call `hide()` on a turtle before you drop it";

const NO_FRAMES: &str = "the program looks for input thousands of times a second. \
    End each round of its loop with `turtle.next_frame()`";
const UNSEEN_TURTLE: &str = "this turtle is never shown, because `Turtle::new()` makes a page of its own. \
    For another turtle on your page, write `turtle.new_turtle()`";

/// The program's calls of `Turtle::new()` whose picture it has not asked for.
static UNSEEN_TURTLES: Mutex<Vec<&Location>> = Mutex::new(Vec::new());

type Finder = fn(&Picture) -> Option<String>;

/// The kinds of mistake that have had no note yet.
pub(super) struct Mistakes {
    /// Those that show while a drawing goes on.
    early: Vec<Finder>,
    /// Those that only its end shows.
    late: Vec<Finder>,
    /// The first line that gave a colour as numbers up to 1.
    fractions: Option<Source>,
    /// Whether the program means colours that are all but black, or has been told of them.
    means_darkness: bool,
    /// How many turtles were dropped off the page, unhidden. `None` once that has had its note.
    strays: Option<u32>,
    /// The note for a loop with no frames, until it is given.
    pub no_frames: Option<&'static str>,
}

impl Default for Mistakes {
    fn default() -> Self {
        Self {
            early: vec![missing_letters, backward_letters, unseen_turtle],
            late: vec![unended_fill, off_the_page],
            fractions: None,
            means_darkness: false,
            strays: Some(0),
            no_frames: Some(NO_FRAMES),
        }
    }
}

impl Mistakes {
    /// Notes a colour that the caller has given.
    #[track_caller]
    pub fn see_color(&mut self, color: Color) {
        let [red, green, blue, _] = color.channels();
        match red.max(green).max(blue) {
            1 if self.fractions.is_none() => self.fractions = Some(Location::caller().into()),
            2..=20 => self.means_darkness = true, // as a fade to black does
            _ => {}
        }
    }

    /// Notes a turtle that is dropped off the page, and is not hidden.
    pub fn see_stray(&mut self) {
        self.strays = self.strays.map(|strays| strays + 1);
    }

    /// This mistake matters only while a game goes on.
    pub fn many_strays(&mut self) -> Option<&'static str> {
        self.strays.take_if(|strays| *strays > 1000).map(|_| STRAYS)
    }

    pub fn so_far(&mut self, picture: &Picture) -> Vec<String> {
        let mut notes = Vec::new();
        if self.fractions.is_some() && !std::mem::replace(&mut self.means_darkness, true) {
            notes.push(at(self.fractions.as_ref(), FRACTIONS));
        }
        self.early
            .retain(|find| find(picture).map(|note| notes.push(note)).is_none());
        notes
    }

    pub fn at_the_end(&mut self, picture: &Picture) -> Vec<String> {
        self.early.append(&mut self.late);
        self.so_far(picture)
    }
}

fn at(source: Option<&Source>, mistake: &str) -> String {
    source.map_or(mistake.to_owned(), |source| format!("{source}: {mistake}"))
}

/// Notes whether the page that `Turtle::new()` made at `call` is still unseen.
pub(super) fn set_unseen(call: &'static Location, is_unseen: bool) {
    let mut calls = lock(&UNSEEN_TURTLES);
    calls.retain(|&other| other != call);
    calls.extend((is_unseen && !Source::is_in_library(call.file())).then_some(call));
}

fn unseen_turtle(_: &Picture) -> Option<String> {
    let calls = lock(&UNSEEN_TURTLES);
    Some(at(Some(&Source::from(*calls.first()?)), UNSEEN_TURTLE))
}

fn unended_fill(picture: &Picture) -> Option<String> {
    let mistake =
        "this fill is never ended, so nothing is filled. Call `end_fill()` after the shape";
    Some(at(Some(picture.unended_fills().next()?), mistake))
}

fn off_the_page(picture: &Picture) -> Option<String> {
    const ENTRIES_AT_A_TIME: usize = 1000;
    let is_ink = |entry: &&Entry| {
        picture.is_mark(entry) && !matches!(entry.action, Action::BeginFill { .. })
    };
    let first = picture.lasting().find(is_ink)?;
    let view = picture.paper.view(1.0);
    let is_seen = picture.any_figure(&view, ENTRIES_AT_A_TIME, &mut |figure| {
        is_in(figure, view.bounds())
    });
    // A pen of no width draws nothing either, but that is not the page's fault.
    let is_off = |entry: &Entry| !view.bounds().contains(view.pixel(entry.position));
    let mut ink = picture.lasting().filter(is_ink);
    let far = ink.find(|entry| !is_seen && is_off(entry))?;
    let ((width, height), Point { x, y }) = (picture.size(), far.position);
    let mistake = format!(
        "the whole drawing lies off the {width} x {height} page, near ({x:.0}, {y:.0}). \
         Move it, or make room with `set_size` or `set_world_coordinates`"
    );
    Some(at(picture.source_of(first), &mistake))
}

fn is_in(figure: Figure, page: Rect) -> bool {
    match figure {
        // Strokes and fills come cut down to a little more than the page.
        Figure::Stroke(points, pen) => {
            let page = page.inflate(f64::from(pen.width) / 2.0);
            (points.windows(2)).any(|line| Rect::around(line).overlaps(page))
        }
        Figure::Fill(points, _) | Figure::Image(points, ..) => Rect::around(points).overlaps(page),
        Figure::Dot(center, diameter, _) => page.inflate(diameter / 2.0).contains(center),
        Figure::Text(at, text, font, _) => font.lines(text, at).any(|(line, start)| {
            let end = start + Point::new(font.width(line), -font.size);
            Rect::around(&[start, end]).overlaps(page)
        }),
    }
}

/// The first line that writes such a letter, and up to ten of the letters.
fn letters(picture: &Picture, is_wanted: impl Fn(Font, char) -> bool) -> Option<(&Entry, String)> {
    // A large picture has few texts among very many entries, so look at the texts first.
    let has_one = |detail: &Detail| {
        matches!(detail, Detail::Text(text, font, _)
        if text.chars().any(|letter| !letter.is_ascii() && is_wanted(*font, letter)))
    };
    picture.details.iter().find(|detail| has_one(detail))?;

    let (mut first, mut letters) = (None, Vec::new());
    for entry in picture.lasting() {
        let Some(Detail::Text(text, font, _)) = picture.detail_of(entry) else {
            continue;
        };
        for letter in text.chars().filter(|letter| !letter.is_ascii()) {
            if letters.len() < 10 && !letters.contains(&letter) && is_wanted(*font, letter) {
                first.get_or_insert(entry);
                letters.push(letter);
            }
        }
    }
    let letters: Vec<String> = letters.into_iter().map(String::from).collect();
    Some((first?, letters.join(" ")))
}

fn missing_letters(picture: &Picture) -> Option<String> {
    let (entry, letters) = letters(picture, |font, letter| !font.has(letter))?;
    let mistake = format!(
        "the built-in font lacks {letters}, so boxes stand in. \
         Use Latin, Greek or Cyrillic letters, or draw the sign"
    );
    Some(at(picture.source_of(entry), &mistake))
}

fn backward_letters(picture: &Picture) -> Option<String> {
    // Hebrew, Arabic and their neighbours in Unicode.
    let runs_right_to_left = |letter| matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}');
    let (entry, letters) = letters(picture, |font, letter| {
        runs_right_to_left(letter) && font.has(letter)
    })?;
    let mistake = format!(
        "{letters} are read from right to left, but text is set from left to right and not joined. \
         Turn the word round with `word.chars().rev().collect::<String>()`"
    );
    Some(at(picture.source_of(entry), &mistake))
}

#[cfg(test)]
mod tests {
    use crate::{Color, Font, Turtle};

    fn mistakes_of(draw: impl FnOnce(&mut Turtle)) -> Vec<String> {
        let mut turtle = Turtle::new();
        draw(&mut turtle);
        let mut mistakes = std::mem::take(&mut turtle.page().mistakes);
        mistakes.at_the_end(turtle.picture())
    }

    #[track_caller]
    fn assert_mistake(words: &str, draw: impl FnOnce(&mut Turtle)) {
        let mistakes = mistakes_of(draw);
        assert!(
            mistakes.len() == 1 && mistakes[0].contains(words),
            "{mistakes:?}"
        );
        assert!(mistakes[0].starts_with("mistakes.rs:"), "{mistakes:?}");
    }

    #[test]
    fn each_mistake_gets_one_note_with_its_line() {
        assert_mistake("from_fractions", |turtle| {
            turtle.set_pen_color((0.4, 0.2, 0.1));
            turtle.set_fill_color([1, 0, 0]);
        });
        assert_mistake("end_fill", |turtle| {
            for _ in 0..3 {
                turtle.begin_fill();
                turtle.circle(30);
            }
            turtle.end_fill();
        });
        assert_mistake("lacks 海 🌻,", |turtle| {
            turtle.write("海海 é 🌻", Font::new(20))
        });
        assert_mistake("right to left", |turtle| turtle.write("צב", Font::new(20)));
    }

    #[test]
    fn a_drawing_beside_or_around_the_page_is_off_it() {
        assert_mistake("off the 800 x 600 page", |turtle| {
            turtle.teleport(0, -900);
            turtle.circle(900);
        });
        assert_mistake("set_size", |turtle| {
            turtle.dot(50, "red");
            turtle.clear();
            turtle.teleport(420, 0);
            turtle.write("Just too far", Font::new(20));
        });
    }

    #[test]
    fn a_correct_program_gets_no_note() {
        let mistakes = mistakes_of(|turtle| {
            (0..=255).for_each(|red| turtle.set_pen_color((red, 0, 0)));
            turtle.set_fill_color(Color::from_fractions(0.5, 0.5, 0));
            turtle.begin_fill();
            turtle.clear();
            turtle.teleport(-900, 0);
            turtle.forward(1800);
            turtle.write("Árvíztűrő, Ω, Ж\n→", Font::new(20));
        });
        assert_eq!(mistakes, [""; 0]);
        assert_eq!(
            mistakes_of(|turtle| turtle.set_pen_color((0, 0, 0))),
            [""; 0]
        );
    }
}
