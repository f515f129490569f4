//! The texts of a picture, and which of them go with each token of the legend.
//!
//! The names stand on one side of their tokens: the side that names most of them. A number goes
//! with the name in its own text, or else with the nearest name or token in its row, or else with
//! one that is close by.

use super::pairing::{Pairing, is_near};
use super::{sample::Sample, scene::Scene, words};
use crate::marking::image::ALIKE;
use crate::picture::{Mark, Point, Rect, fingerprint};
use crate::support::direction::Direction::{self, *};
use std::collections::HashMap;

/// Where there are very many texts, the last are the ones on top.
const MAX_TEXTS: usize = 1000;
/// How many pixels a text may be from its token along a row, and in any other direction.
const REACH_IN_ROW: f64 = 300.0;
const REACH: f64 = 50.0;
pub(super) const HIDDEN_TEXT: &str = "is covered, or has the colour of what lies behind it";

/// One line of a text that belongs to no token.
pub(super) struct Text<'a> {
    pub line: &'a str,
    pub words: Vec<String>,
    pub area: Rect,
    pub mark: &'a Mark,
    /// Why it cannot be read, if it cannot.
    pub fault: Option<&'static str>,
}

/// Remembers which texts can be read, as pictures repeat themselves.
pub(super) type Legible = HashMap<u64, bool>;

#[derive(Default)]
pub(super) struct Legend<'a> {
    pub texts: Vec<Text<'a>>,
    /// By the tokens' numbers: the room of its drawing, its texts, and the words of its name.
    pub frames: Vec<Option<Rect>>,
    pub labels: Vec<Vec<usize>>,
    pub names: Vec<Vec<String>>,
}

impl<'a> Legend<'a> {
    pub fn read(scene: &'a Scene, pairing: &Pairing, sample: &Sample, known: &mut Legible) -> Self {
        let mut legend = Legend::default();
        legend.read_texts(scene, pairing, sample, known);
        let frame = |drawn| sample.usual_of(drawn).frame_of(drawn);
        legend.frames = pairing.legend.iter().map(|it| it.map(frame)).collect();
        // The last layout has names on either hand, as in a zigzag.
        let sides: [&[_]; 5] = [&[East], &[West], &[South], &[North], &[East, West]];
        let layouts = sides.into_iter().map(|side| {
            let (labels, gaps) = legend.labels_on(side);
            let names = legend.names_in(&labels);
            let unnamed = names.iter().filter(|name| name.is_empty()).count();
            let bare = labels.iter().filter(|label| label.is_empty()).count();
            ((unnamed + bare, gaps), (labels, names))
        });
        (legend.labels, legend.names) = layouts.min_by_key(|it| it.0).unwrap_or_default().1;
        legend
    }

    /// The token whose label has the text at `index`.
    pub fn owner(&self, index: usize) -> Option<usize> {
        self.labels.iter().position(|label| label.contains(&index))
    }

    /// Each number that is written, with its token if it has one, and its text.
    pub fn numbers(&self) -> Vec<(usize, Option<usize>, &Text<'a>)> {
        let by_name = |at: usize| self.named_by(&self.texts[at].words);
        let owners = Vec::from_iter((0..self.texts.len()).map(|at| self.owner(at).or(by_name(at))));
        let named =
            (owners.iter().zip(&self.texts)).map(|(&token, text)| token.zip(Some(text.area)));
        let drawn = (self.frames.iter().enumerate()).map(|(token, &frame)| Some(token).zip(frame));
        let anchors: Vec<(usize, Rect)> = named.chain(drawn).flatten().collect();
        let mut numbers = Vec::new();
        for (text, owner) in self.texts.iter().zip(&owners) {
            for piece in text.line.split([',', ';']).map(words::split) {
                let owner = owner.or_else(|| self.named_by(&piece).or(nearest(text, &anchors)));
                let values = piece.iter().filter_map(|word| words::number(word));
                numbers.extend(values.map(|value| (value, owner, text)));
            }
        }
        numbers
    }

    /// The token that has one of these words in its name, if there is just one.
    pub fn named_by(&self, said: &[String]) -> Option<usize> {
        let is_said = |name: &[String]| name.iter().any(|word| words::is_among(word, said));
        let mut named = (0..self.names.len()).filter(|&token| is_said(&self.names[token]));
        named.next().filter(|_| named.next().is_none())
    }

    /// Each token's nearest name on one side, with the texts that are stacked on that name.
    /// Also gives the sum of their gaps.
    fn labels_on(&self, side: &[Direction]) -> (Vec<Vec<usize>>, u64) {
        let mut beside = vec![Vec::new(); self.frames.len()];
        for (index, text) in self.texts.iter().enumerate() {
            let gap = |token: usize| Some((gap_on(side, text.area, self.frames[token]?)?, token));
            if let Some((gap, token)) = (0..self.frames.len()).filter_map(gap).min() {
                let is_plain = !text.words.iter().any(|word| words::is_telling(word));
                beside[token].push((is_plain, gap, index));
            }
        }
        let (mut labels, mut gaps) = (Vec::new(), 0);
        for mut own in beside {
            own.sort();
            gaps += own.first().map_or(0, |name| name.1);
            // What stands over a name above a token is the heading.
            own.truncate(if side == [North] { 1 } else { usize::MAX });
            let column = |at: usize| self.texts[own[at].2].area;
            let stacked = (0..own.len()).filter(|&at| column(at).shares_column(column(0)));
            labels.push(stacked.map(|at| own[at].2).collect());
        }
        (labels, gaps)
    }

    /// The words of each label, but for small numbers, and for plain words that all labels have.
    fn names_in(&self, labels: &[Vec<usize>]) -> Vec<Vec<String>> {
        let words = |label: &Vec<usize>| {
            Vec::from_iter(label.iter().flat_map(|&at| self.texts[at].words.clone()))
        };
        let all: Vec<Vec<String>> = labels.iter().map(words).collect();
        let is_rare = |word: &String| all.iter().any(|own| !own.is_empty() && !own.contains(word));
        let is_name =
            |it: &&String| words::is_telling(it) || words::number(it).is_none() && is_rare(it);
        Vec::from_iter((all.iter()).map(|own| own.iter().filter(is_name).cloned().collect()))
    }

    fn read_texts(
        &mut self,
        scene: &'a Scene,
        pairing: &Pairing,
        sample: &Sample,
        known: &mut Legible,
    ) {
        // A token that has strayed over the legend is a mistake in placing, and hides nothing here.
        let mut tokens = Vec::from_iter(pairing.legend.iter().flatten().copied());
        for (pair, place) in pairing.places.iter().zip(&scene.case.places) {
            tokens.extend(pair.filter(|pair| is_near(place, pair.1)).map(|it| it.0));
        }
        let unmarked = scene.get(&scene.unmarked);
        let written =
            Vec::from_iter((0..unmarked.len()).filter(|&at| unmarked[at].text().is_some()));
        for &at in &written[written.len().saturating_sub(MAX_TEXTS)..] {
            let mark = unmarked[at];
            let (text, font) = mark.writing().expect("it is a text");
            let is_ruler = words::number(text).is_some() && sample.is_steady(mark);
            let is_twin =
                |it: &Mark| it.text() == Some(text) && it.start().apart(mark.start()) < 6.0;
            let mut later = unmarked[at + 1..].iter();
            if is_ruler || later.any(|it| it.paints_over(mark.area) || is_twin(it)) {
                continue;
            }
            let near = scene.near(mark.area, tokens.iter().copied());
            let fault = why_unreadable(scene, scene.unmarked[at], near, known);
            for (line, row) in text.lines().zip((0..text.lines().count()).rev()) {
                let base = mark.start().y + row as f64 * font.line_height() + 0.2 * font.size;
                let Rect { min, max } = mark.area;
                self.texts.push(Text {
                    line: line.trim(),
                    words: words::split(line),
                    area: Rect::new(min.x, base, max.x, base + 0.8 * font.size),
                    mark,
                    fault,
                });
            }
        }
    }
}

fn nearest(text: &Text, anchors: &[(usize, Rect)]) -> Option<usize> {
    let ranked = anchors.iter().filter_map(|&(token, area)| {
        let (is_level, gap) = (text.area.is_level_with(area), text.area.gap(area));
        let reach = if is_level { REACH_IN_ROW } else { REACH };
        (gap <= reach).then_some((!is_level, gap as u64, token))
    });
    let is_total = text.words.iter().any(|word| word == "total");
    ranked.min().filter(|_| !is_total).map(|(.., token)| token)
}

fn gap_on(side: &[Direction], text: Rect, frame: Rect) -> Option<u64> {
    let (way, gap) = (text.center() - frame.center(), text.gap(frame));
    let is_level = way.y.abs() < 0.6 * frame.height() && gap <= REACH_IN_ROW;
    let is_close = way.y.abs() > 0.5 * frame.height() && gap <= REACH && text.shares_column(frame);
    let is_there = is_level && side.contains(if way.x > 0.0 { &East } else { &West })
        || is_close && side.contains(if way.y > 0.0 { &North } else { &South });
    // Of two rows that a text is level with, it is in the one whose middle is nearer.
    is_there.then_some((4.0 * gap + way.y.abs()) as u64)
}

fn why_unreadable(
    scene: &Scene,
    index: usize,
    mut near: Vec<usize>,
    known: &mut Legible,
) -> Option<&'static str> {
    let (mark, page) = (&scene.marks[index], scene.assignment.page);
    let bottom =
        (near.iter()).rposition(|&at| at < index && scene.marks[at].paints_over(mark.area));
    near.drain(..bottom.unwrap_or(0));
    let key = fingerprint(scene.get(&near), Point::default()) ^ mark.key().rotate_left(1);
    near.retain(|&other| scene.marks[other].text() != mark.text());
    let is_on_it = |it: &Mark| it.text().is_some() && it.start().apart(mark.start()) < 3.0;
    if !page.overlaps(mark.area) {
        return Some("is off the page");
    } else if scene.get(&near).into_iter().any(is_on_it) {
        return Some("and another text are written on top of each other");
    } else if known.len() > MAX_TEXTS {
        known.clear();
    }
    let region = scene.region(mark.area.clamp(page), 1.0);
    let is_legible =
        || mark.area.height() >= 3.0 && scene.seen(&[index], &near, region, ALIKE) > 0.3;
    (!*known.entry(key).or_insert_with(is_legible)).then_some(HIDDEN_TEXT)
}
