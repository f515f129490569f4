//! Works out which of the legend's labels is whose name.

use super::labels::Label;
use super::trial::Trial;
use crate::marking::check::words;
use crate::picture::{Point, Rect};
use crate::support::text::offset;
use std::collections::HashSet;

/// A name may be this far from the room of its picture.
const FURTHEST: f64 = 220.0;
/// How far a name may be from where the other names stand beside their pictures. Names that
/// are centred by eye vary more across than upright.
const LEEWAY: Point = Point::new(70.0, 36.0);
/// Words that stand beside a token without naming it.
const PLAIN: &str = "amount collected count found legend name no number of time times token \
    tokens total x";

/// A label that says more than a count or "Token 3".
#[derive(Clone)]
pub(crate) struct Name {
    /// Its text without the count.
    pub text: String,
    pub label: Label,
}

/// For each token, the lines of its name. Some may be hidden.
pub(crate) struct Names(pub Vec<Vec<Name>>);

impl Names {
    /// `labels` are the typical trial's, `other_labels` are those of one with other counts,
    /// and `rooms` are where the legend's pictures are.
    pub fn find(
        typical: &Trial,
        labels: &[Label],
        other_labels: &[Label],
        rooms: &[Option<Rect>],
    ) -> Names {
        let (assignment, count) = (&typical.assignment, typical.assignment.main_tokens.len());
        let all: Vec<Name> = labels
            .iter()
            .filter_map(|label| name_in(typical, label, other_labels))
            .collect();
        // What is said of every token, such as "seen 1 time", names none.
        let is_common = |name: &Name| {
            all.iter().filter(|other| other.text == name.text).count() >= count.max(2)
        };
        let all: Vec<Name> = all
            .iter()
            .filter(|name| !is_common(name))
            .cloned()
            .collect();
        if rooms.iter().flatten().count() < count.min(2) {
            let is_beside = |name: &Name| assignment.legend_side().overlaps(name.label.area);
            return Names::in_a_list(all.into_iter().filter(is_beside).collect(), rooms.len());
        }
        let mut names = Names::in_one_place(&all, rooms);
        for (token, room) in rooms.iter().enumerate() {
            if let Some(room) = room.filter(|_| names.0[token].is_empty()) {
                let name = names.level_with(room, &all);
                // Pictures of mixed sizes do not have their names in one place.
                let name =
                    name.or_else(|| names.next_to(room, &all).filter(|_| !assignment.is_hunt));
                names.0[token].extend(name);
            }
        }
        for token in (0..rooms.len()).filter(|&token| rooms[token].is_none()) {
            let name = names.like_the_others(&all);
            names.0[token].extend(name);
        }
        names
    }

    fn none(count: usize) -> Names {
        Names(vec![Vec::new(); count])
    }

    /// What can be read of a token's name.
    pub fn text(&self, token: usize) -> Option<String> {
        let lines: Vec<&str> = self.legible(token).map(|name| name.text.as_str()).collect();
        (!lines.is_empty()).then(|| lines.join(" "))
    }

    pub fn texts(&self) -> Vec<String> {
        (0..self.0.len())
            .filter_map(|token| self.text(token))
            .collect()
    }

    pub fn area(&self, token: usize) -> Option<Rect> {
        self.legible(token)
            .map(|name| name.label.area)
            .reduce(Rect::union)
    }

    /// Whether a label of the typical case is part of a name.
    pub fn has(&self, label: &Label) -> bool {
        self.0.iter().flatten().any(|name| name.label == *label)
    }

    /// The token whose name a text has, if it has just one.
    pub fn token_in(&self, text: &str) -> Option<usize> {
        let said = words::split(text);
        let is_said = |token: &usize| {
            let name = words::telling(&self.text(*token).unwrap_or_default());
            !name.is_empty() && name.iter().all(|word| words::is_among(word, &said))
        };
        let mut named = (0..self.0.len()).filter(is_said);
        named.next().filter(|_| named.next().is_none())
    }

    fn legible(&self, token: usize) -> impl Iterator<Item = &Name> {
        self.0[token].iter().filter(|name| name.label.is_legible)
    }

    /// Names usually all stand in the same place beside their pictures. This tries each place
    /// that a label has, and takes the one where most pictures have one. A line about each token
    /// may stand there too, so next come names that differ, larger letters, and nearness.
    fn in_one_place(all: &[Name], rooms: &[Option<Rect>]) -> Names {
        let mut best = ((1, usize::MAX, f64::MAX, 0.0), Names::none(rooms.len()));
        for room in rooms.iter().flatten() {
            for name in all
                .iter()
                .filter(|name| name.label.area.gap(*room) < FURTHEST)
                .take(100)
            {
                let (names, distance) = Names::at(name.label.anchor - room.center(), all, rooms);
                let firsts = names.0.iter().filter_map(|lines| lines.first());
                let texts: HashSet<&str> = firsts.clone().map(|name| &*name.text).collect();
                let heights = firsts.clone().map(|name| name.label.area.height().round());
                let rank = (
                    firsts.count(),
                    texts.len(),
                    heights.fold(f64::MAX, f64::min),
                    -distance,
                );
                if rank > best.0 {
                    best = (rank, names);
                }
            }
        }
        best.1
    }

    /// The names that stand at about `offset` from their pictures, and how far they are in all,
    /// from there and from the pictures.
    fn at(offset: Point, all: &[Name], rooms: &[Option<Rect>]) -> (Names, f64) {
        let spots: Vec<_> = rooms
            .iter()
            .map(|room| room.map(|room| room.center() + offset))
            .collect();
        let (mut names, mut distance) = (Names::none(rooms.len()), 0.0);
        for (token, (spot, room)) in spots.iter().copied().zip(rooms).enumerate() {
            let (Some(spot), Some(room)) = (spot, room) else {
                continue;
            };
            let near = all
                .iter()
                .filter(|name| is_nearest(name.label.anchor, spot, &spots));
            let miss = |name: &Name| name.label.anchor.distance(spot);
            let Some(main) = near.clone().min_by(|a, b| miss(a).total_cmp(&miss(b))) else {
                continue;
            };
            distance += miss(main) + main.label.area.gap(*room);
            // A name may take two lines. A heading near it is in other letters, or higher up.
            let is_line = |label: &Label| {
                label.has_letters_of(&main.label) && label.area.center().y < room.max.y
            };
            let lines = near.filter(|name| name.label == main.label || is_line(&name.label));
            names.0[token] = lines.cloned().collect();
        }
        (names, distance)
    }

    /// Some legends put their names now on the left and now on the right.
    fn level_with(&self, room: Rect, all: &[Name]) -> Option<Name> {
        let gap = |name: &Name| name.label.area.gap(room);
        let free = all.iter().filter(|name| !self.has(&name.label));
        let level = free.filter(|name| name.label.area.is_level_with(room) && gap(name) < FURTHEST);
        level.min_by(|a, b| gap(a).total_cmp(&gap(b))).cloned()
    }

    /// The nearest free label that is close to a picture, and is written like the other names.
    fn next_to(&self, room: Rect, all: &[Name]) -> Option<Name> {
        let gap = |name: &Name| name.label.area.gap(room);
        let is_like_others = |name: &Name| {
            self.0
                .iter()
                .flatten()
                .take(1)
                .all(|other| name.label.has_letters_of(&other.label))
        };
        let free = all
            .iter()
            .filter(|name| !self.has(&name.label) && is_like_others(name));
        free.filter(|name| gap(name) < LEEWAY.x)
            .min_by(|a, b| gap(a).total_cmp(&gap(b)))
            .cloned()
    }

    /// A name whose picture is missing is written like the others, in line with one of them.
    fn like_the_others(&self, all: &[Name]) -> Option<Name> {
        let is_like = |label: &Label, other: &Label| {
            let offset = label.anchor - other.anchor;
            label.has_letters_of(other) && (offset.x.abs() < 45.0 || offset.y.abs() < 5.0)
        };
        let mut free = all.iter().filter(|name| !self.has(&name.label));
        free.find(|name| {
            self.0
                .iter()
                .flatten()
                .any(|other| is_like(&name.label, &other.label))
        })
        .cloned()
    }

    /// Without pictures, the names are the lowest lines that are evenly spaced.
    fn in_a_list(mut lines: Vec<Name>, count: usize) -> Names {
        lines.sort_by(|a, b| b.label.anchor.y.total_cmp(&a.label.anchor.y));
        let spacing = |pair: &[Name]| pair[0].label.anchor.y - pair[1].label.anchor.y;
        let is_even = |run: &&[Name]| {
            run.windows(2)
                .all(|pair| (spacing(pair) - spacing(run)).abs() < 15.0)
        };
        match lines.windows(count).rfind(is_even) {
            Some(run) => Names(run.iter().map(|name| vec![name.clone()]).collect()),
            None => Names::none(count),
        }
    }
}

/// Whether `point` is near `spot`, and no nearer to another of the spots.
fn is_nearest(point: Point, spot: Point, spots: &[Option<Point>]) -> bool {
    let miss = point - spot;
    miss.x.abs() < LEEWAY.x
        && miss.y.abs() < LEEWAY.y
        && spots
            .iter()
            .flatten()
            .all(|other| point.distance(*other) >= point.distance(spot))
}

fn name_in(typical: &Trial, label: &Label, other_labels: &[Label]) -> Option<Name> {
    // A numeral that never changes is part of the name.
    let is_constant = other_labels.iter().any(|other| other.text == label.text);
    let text = if is_constant {
        label.text.clone()
    } else {
        without_count(&label.text, &typical.case.counts)
    };
    let is_plain = |word: &String| {
        words::is_numeral(word)
            || word == typical.assignment.terms().token
            || PLAIN.split_whitespace().any(|plain| plain == word)
    };
    let is_name = match &words::split(&text)[..] {
        [] => text
            .chars()
            .any(|letter| !letter.is_ascii() && !"×–—·•".contains(letter)),
        [word] if words::is_numeral(word) => word.len() > 1,
        [word] if word == "x" => {
            text.starts_with('X') && (is_constant || !label.text.starts_with("X1"))
        }
        words => !words.iter().all(is_plain),
    };
    is_name.then(|| Name {
        text,
        label: label.clone(),
    })
}

/// Takes out the last number that is one of the counts.
fn without_count(text: &str, counts: &[usize]) -> String {
    let numerals = text.rsplit(|letter: char| !letter.is_numeric());
    let mut numerals =
        numerals.filter(|numeral| counts.iter().any(|count| count.to_string() == *numeral));
    match numerals
        .next()
        .map(|count| (offset(text, count), count.len()))
    {
        Some((at, length)) => format!("{} {}", &text[..at], &text[at + length..])
            .trim()
            .to_owned(),
        None => text.to_owned(),
    }
}
