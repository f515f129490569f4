//! Whether the legend names each token, and the theme.

use super::{Work, words};
use crate::check::Report;
use crate::check::Requirement::LegendNames;
use crate::check::paths::Purpose;
use crate::check::reading::{GRID, Label};
use crate::picture::{Point, Rect};
use crate::support::text::quoted;
use crate::treasure::TOKENS;

/// A name may be this far from the room of its picture.
const FURTHEST: f64 = 220.0;
/// What the theme is worth, and what each of the five names is.
const ONE_NAME: f64 = 1.0 / 6.0;

/// What the legend calls things.
#[derive(Default)]
pub(super) struct Names {
    /// For each token: its name without its count, and where that is written.
    pub tokens: [Option<(String, Rect)>; TOKENS],
    /// The other texts, as far as they say something.
    pub heading: Vec<String>,
}

impl Names {
    /// The token whose name a text has, if it has just one.
    pub fn token_in(&self, text: &str) -> Option<usize> {
        let said = words::split(text);
        let is_said = |name: &str| {
            let name = words::telling(name);
            !name.is_empty()
                && name
                    .iter()
                    .all(|word| said.iter().any(|other| words::is_same(word, other)))
        };
        let mut named = (0..TOKENS).filter(|&token| {
            self.tokens[token]
                .as_ref()
                .is_some_and(|(name, _)| is_said(name))
        });
        named.next().filter(|_| named.next().is_none())
    }
}

/// A label that may be a name, and its text without the count.
struct Candidate<'a> {
    label: &'a Label,
    name: String,
}

pub(super) fn judge(work: &Work, report: &mut Report) -> Names {
    if !work.has_legend() {
        report.fail(LegendNames, 1.0, work.no_legend_yet());
        return Names::default();
    }
    let (trial, rooms) = (work.typical(), work.legend.rooms());
    let all_labels = work.all_labels(trial);
    let candidates = candidates(work, &all_labels);
    let owned = match rooms.iter().flatten().count() {
        0 | 1 => in_a_list(&candidates),
        _ => beside_pictures(&candidates, &rooms),
    };

    let mut names = Names::default();
    let mut hidden = None;
    for (token, owned) in owned.iter().enumerate() {
        let (legible, illegible): (Vec<&Candidate>, Vec<&Candidate>) =
            owned.iter().partition(|one| one.label.is_legible);
        let name = legible
            .iter()
            .map(|one| one.name.as_str())
            .collect::<Vec<_>>()
            .join(" ");
        names.tokens[token] = legible
            .iter()
            .map(|one| one.label.area)
            .reduce(Rect::union)
            .map(|area| (name, area));
        hidden = hidden.or(illegible
            .first()
            .filter(|_| legible.is_empty())
            .map(|one| one.label));
    }
    let name = |token: usize| names.tokens[token].as_ref().map(|(name, _)| name);
    let is_unnamed = |&token: &usize| {
        name(token).is_none()
            || (0..TOKENS).any(|other| other != token && name(other) == name(token))
    };
    let unnamed: Vec<usize> = (0..TOKENS).filter(is_unnamed).collect();
    if let Some(&first) = unnamed.first() {
        let (tokens, verb) = (
            words::tokens(&unnamed),
            if unnamed.len() == 1 { "has" } else { "have" },
        );
        let finding = match (hidden, name(first)) {
            (Some(label), _) => trial
                .finding(format!(
                    "{tokens} {verb} no name that can be seen: {}",
                    unseen(label)
                ))
                .at(&trial.marks[label.mark]),
            (None, Some(name)) => trial.finding(format!(
                "{tokens} {verb} no name of their own in the legend: {} is used twice",
                quoted(name)
            )),
            (None, None) => trial.finding(format!("{tokens} {verb} no name in the legend")),
        };
        let area = finding.area.or(rooms[first]);
        report.fail(
            LegendNames,
            ONE_NAME * unnamed.len() as f64,
            crate::check::Finding { area, ..finding },
        );
    }

    let is_owned = |label: &Label| {
        owned
            .iter()
            .flatten()
            .any(|one| std::ptr::eq(one.label, label))
    };
    let others: Vec<&Label> = all_labels.iter().filter(|label| !is_owned(label)).collect();
    let (legible, illegible): (Vec<&Label>, Vec<&Label>) = others
        .iter()
        .filter(|label| is_theme(work, label, &names))
        .partition(|label| label.is_legible);
    names.heading = legible
        .iter()
        .flat_map(|label| words::split(&label.text))
        .collect();
    if legible.is_empty() {
        let top = others
            .iter()
            .filter(|label| {
                words::split(&label.text)
                    .iter()
                    .all(|word| !words::is_numeral(word))
            })
            .max_by(|a, b| a.anchor.y.total_cmp(&b.anchor.y));
        let finding = match (illegible.first(), top) {
            (Some(label), _) => trial
                .finding(format!(
                    "the theme's name cannot be seen: {}",
                    unseen(label)
                ))
                .at(&trial.marks[label.mark]),
            (_, Some(label)) => trial
                .finding(format!(
                    "the legend needs the theme's name, and {} is not that",
                    quoted(&label.text)
                ))
                .at(&trial.marks[label.mark]),
            _ => trial.finding("the legend needs the theme's name as its heading"),
        };
        report.fail(LegendNames, ONE_NAME, finding);
    }
    names
}

pub(super) fn unseen(label: &Label) -> String {
    format!(
        "{} is covered, or has the colour of what lies behind it",
        quoted(&label.text)
    )
}

/// The labels that say more than a count or "Token 3".
fn candidates<'a>(work: &Work, labels: &'a [Label]) -> Vec<Candidate<'a>> {
    let on_long_path = work.all_labels(work.trials.get(Purpose::Long));
    let candidate = |label: &'a Label| {
        // On the typical path every count is 1. A numeral that never changes is part of the name.
        let is_constant = on_long_path.iter().any(|other| other.text == label.text);
        let name = if is_constant {
            label.text.clone()
        } else {
            without_count(&label.text)
        };
        let said = words::split(&name);
        let is_plain = |word: &String| words::is_numeral(word) || PLAIN.contains(&word.as_str());
        let is_symbol = is_constant
            && name
                .chars()
                .any(|letter| !letter.is_ascii() && !"×–—·•".contains(letter));
        let is_figure =
            is_constant && said.len() == 1 && words::is_numeral(&said[0]) && said[0].len() > 1;
        (!said.iter().all(is_plain) || is_symbol || is_figure || name == "X")
            .then_some(Candidate { label, name })
    };
    labels.iter().filter_map(candidate).collect()
}

/// Words that stand beside a token without naming it.
const PLAIN: [&str; 15] = [
    "x",
    "found",
    "count",
    "total",
    "token",
    "tokens",
    "name",
    "time",
    "times",
    "number",
    "of",
    "no",
    "legend",
    "collected",
    "amount",
];

fn without_count(text: &str) -> String {
    let is_apart = |letter: Option<char>| letter.is_none_or(|letter| !letter.is_ascii_digit());
    let ones = text.match_indices('1').map(|(at, _)| at);
    let mut ones = ones.filter(|&at| {
        is_apart(text[..at].chars().next_back()) && is_apart(text[at + 1..].chars().next())
    });
    match ones.next_back() {
        Some(at) => format!("{} {}", &text[..at], &text[at + 1..])
            .trim()
            .to_owned(),
        None => text.to_owned(),
    }
}

type Owned<'a, 'b> = [Vec<&'a Candidate<'b>>; TOKENS];

/// Names all stand in about the same place beside their pictures. This tries each place that
/// a label has beside a picture, and takes the one where most pictures have a label.
fn beside_pictures<'a, 'b>(
    candidates: &'a [Candidate<'b>],
    rooms: &[Option<Rect>; TOKENS],
) -> Owned<'a, 'b> {
    let places = rooms.iter().flatten().flat_map(|room| {
        let near = candidates
            .iter()
            .filter(|one| one.label.area.gap(*room) < FURTHEST);
        near.map(|one| one.label.anchor - room.center())
    });
    let mut choices: Vec<(usize, f64, Owned)> = places
        .take(500)
        .map(|place| at_place(candidates, rooms, place))
        .collect();
    choices.sort_by(|a, b| b.0.cmp(&a.0).then(a.1.total_cmp(&b.1)));
    let mut owned = choices
        .into_iter()
        .next()
        .map(|choice| choice.2)
        .unwrap_or_default();

    // Some legends put their names now on the left and now on the right.
    for (token, room) in rooms.iter().enumerate() {
        let Some(room) = room.filter(|_| owned[token].is_empty()) else {
            continue;
        };
        let is_free = |one: &&Candidate| {
            !owned
                .iter()
                .flatten()
                .any(|other| std::ptr::eq(*other, *one))
        };
        let level = candidates.iter().filter(is_free).filter(|one| {
            one.label.area.is_level_with(room) && one.label.area.gap(room) < FURTHEST
        });
        let nearest =
            level.min_by(|a, b| a.label.area.gap(room).total_cmp(&b.label.area.gap(room)));
        owned[token].extend(nearest);
    }
    owned
}

/// How many pictures have a label at `place`, how far those are from it and from their
/// pictures, and the labels.
fn at_place<'a, 'b>(
    candidates: &'a [Candidate<'b>],
    rooms: &[Option<Rect>; TOKENS],
    place: Point,
) -> (usize, f64, Owned<'a, 'b>) {
    let mut owned = Owned::default();
    for one in candidates {
        let miss = |token: usize| rooms[token].map(|room| one.label.anchor - room.center() - place);
        let near = (0..TOKENS).filter_map(|token| {
            Some((
                token,
                miss(token).filter(|miss| miss.x.abs() < 70.0 && miss.y.abs() < 36.0)?,
            ))
        });
        if let Some((token, _)) = near.min_by(|a, b| {
            a.1.distance(Point::default())
                .total_cmp(&b.1.distance(Point::default()))
        }) {
            owned[token].push(one);
        }
    }
    let mut distance = 0.0;
    for (owned, room) in owned.iter_mut().zip(rooms) {
        let Some(room) = room else { continue };
        let miss = |one: &Candidate| one.label.anchor.distance(room.center() + place);
        let Some(best) = owned
            .iter()
            .copied()
            .min_by(|a, b| miss(a).total_cmp(&miss(b)))
        else {
            continue;
        };
        distance += miss(best) + best.label.area.gap(*room);
        // A name may take two lines. A heading that is near it is in other letters, or higher up.
        owned.retain(|one| {
            std::ptr::eq(*one, best)
                || one.label.area.height().round() == best.label.area.height().round()
                    && one.label.area.center().y < room.max.y
        });
    }
    (
        owned.iter().filter(|owned| !owned.is_empty()).count(),
        distance,
        owned,
    )
}

/// Without pictures, the names are five lines in the same letters, evenly spaced.
fn in_a_list<'a, 'b>(candidates: &'a [Candidate<'b>]) -> Owned<'a, 'b> {
    let mut lines: Vec<&Candidate> = candidates
        .iter()
        .filter(|one| one.label.area.max.x > GRID.max.x)
        .collect();
    lines.sort_by(|a, b| b.label.anchor.y.total_cmp(&a.label.anchor.y));
    let is_even = |five: &&[&Candidate]| {
        let step = five[0].label.anchor.y - five[1].label.anchor.y;
        five.windows(2)
            .all(|pair| (pair[0].label.anchor.y - pair[1].label.anchor.y - step).abs() < 15.0)
    };
    match lines.windows(TOKENS).rfind(is_even) {
        Some(five) => std::array::from_fn(|token| vec![five[token]]),
        None => Owned::default(),
    }
}

/// Whether a label that is no token's name may be the theme's.
fn is_theme(work: &Work, label: &Label, names: &Names) -> bool {
    let title = words::split(work.typical().picture.title());
    let is_in_title = |word: &String| title.iter().any(|other| words::is_same(word, other));
    let named: Vec<String> = names
        .tokens
        .iter()
        .flatten()
        .flat_map(|(name, _)| words::split(name))
        .collect();
    let is_named = |word: &String| named.iter().any(|other| words::is_same(word, other));
    let said = words::split(&label.text);
    let mut telling = words::telling(&label.text);
    let has_count = said.iter().any(|word| word == "1");
    let is_on_top = names
        .tokens
        .iter()
        .flatten()
        .all(|(_, area)| label.area.center().y > area.center().y + 5.0);
    if !is_on_top || has_count {
        // Lower down, "5 fruits found" names the theme, but "5 in the bag" does not.
        telling.retain(|word| !is_named(word));
        return telling.iter().any(is_in_title)
            || !telling.is_empty()
                && !said.iter().any(|word| words::number(word).is_some())
                && label.area.height() >= 14.0
                && !is_among(label, names);
    }
    // A theme may be called "Treasure", if the title agrees.
    let is_titled = said
        .iter()
        .any(|word| word.starts_with("treasure") && is_in_title(word))
        && title
            .iter()
            .filter(|word| !words::is_filler(word) && !words::is_numeral(word))
            .all(is_named);
    !telling.is_empty() || is_titled
}

/// Whether a label stands between the first name and the last.
fn is_among(label: &Label, names: &Names) -> bool {
    let all = names
        .tokens
        .iter()
        .flatten()
        .map(|(_, area)| *area)
        .reduce(Rect::union);
    all.is_some_and(|all| label.area.is_level_with(all.grown(25.0)))
}
