//! Finds the tokens' pictures in the legend. They may be smaller, or drawn by other code.

use super::portrait::thumbnail;
use super::sighting::Fit;
use super::tokens::{LearntToken, LearntTokens};
use super::trial::Trial;
use crate::marking::image::{Image, rgb};
use crate::picture::{Mark, MarkKind, Rect};

/// The sizes that a legend's pictures are looked for at, for a token of 100 pixels.
const SIZES: [f64; 9] = [112.0, 104.0, 92.0, 80.0, 66.0, 54.0, 44.0, 32.0, 160.0];
const THUMBNAIL: f64 = 20.0;

/// A token's picture in the legend.
#[derive(Clone)]
pub(crate) struct LegendPicture {
    pub marks: Vec<usize>,
    /// The box around the picture.
    pub area: Rect,
    /// The room that it takes: its place, which a short token does not fill.
    pub room: Rect,
}

/// The legend of the typical case.
pub(crate) struct ShownLegend {
    pub entries: Vec<Option<LegendPicture>>,
}

impl ShownLegend {
    pub fn find(trial: &Trial, tokens: &LearntTokens) -> ShownLegend {
        let mut legend = ShownLegend {
            entries: vec![None; trial.assignment.token_count],
        };
        for token in tokens.drawn() {
            legend.entries[token.number] = legend.copy_of(trial, token, tokens);
        }
        if tokens
            .drawn()
            .any(|token| token.is_main && legend.entries[token.number].is_none())
        {
            legend.add_likenesses(trial, tokens);
            legend.add_random(trial, tokens);
        }
        legend
    }

    pub fn found(&self) -> impl Iterator<Item = (usize, &LegendPicture)> + Clone {
        (self.entries.iter().enumerate())
            .filter_map(|(number, entry)| Some((number, entry.as_ref()?)))
    }

    /// Whether a mark is part of one of the pictures.
    pub fn has(&self, index: usize) -> bool {
        self.found()
            .any(|(_, entry)| entry.marks.binary_search(&index).is_ok())
    }

    /// The room of each picture. That of a missing one is guessed, if the others are in a line.
    pub fn rooms(&self) -> Vec<Option<Rect>> {
        let mut rooms: Vec<_> = self
            .entries
            .iter()
            .map(|entry| Some(entry.as_ref()?.room))
            .collect();
        let found: Vec<(usize, Rect)> = self
            .found()
            .map(|(number, entry)| (number, entry.room))
            .collect();
        if let [(first, start), .., (last, end)] = found[..] {
            let stride = (end.center() - start.center()) * (1.0 / (last - first) as f64);
            let guess = |number: usize| start.translate(stride * (number as f64 - first as f64));
            if found
                .iter()
                .all(|&(number, room)| guess(number).center().distance(room.center()) < 25.0)
            {
                for (number, room) in rooms.iter_mut().enumerate() {
                    room.get_or_insert(guess(number));
                }
            }
        }
        rooms
    }

    /// The first copy of a token, on the legend's side if there is one there.
    fn copy_of(
        &self,
        trial: &Trial,
        token: &LearntToken,
        tokens: &LearntTokens,
    ) -> Option<LegendPicture> {
        // Tokens that are drawn alike cannot be told apart, and are taken in their order.
        let is_twin = |other: &LearntToken| {
            other.forms == token.forms
                && other
                    .marks
                    .iter()
                    .zip(&token.marks)
                    .all(|(a, b)| a.has_colors_of(b))
        };
        let copies = trial.sightings.iter().filter(|copy| {
            copy.is_in_legend
                && !self.has(copy.marks[0])
                && tokens.get(copy.token).is_some_and(is_twin)
        });
        let copy = copies.min_by_key(|copy| !trial.assignment.is_on_legend_side(copy.origin))?;
        let room = copy.room();
        let area = if copy.fit == Fit::Askew || !token.is_posed_as(copy.size, copy.turn) {
            trial.area_of(&copy.marks)
        } else if token.could_hold(token.area(), 1.5) {
            token.area().translate(copy.origin - token.origin)
        } else {
            room
        };
        // A copy that is only partly there may have random details, or other lines.
        let mut marks = copy.marks.clone();
        if copy.fit == Fit::Partial {
            let is_detail = |&index: &usize| {
                trial.marks[index].kind != MarkKind::Text
                    && room.inflate(3.0).contains_rect(trial.marks[index].area)
            };
            marks.extend(trial.loose().into_iter().filter(is_detail));
            marks.sort();
        }
        Some(LegendPicture { marks, area, room })
    }

    /// A token that is mostly random is like no other picture of it, but is where one is missing.
    fn add_random(&mut self, trial: &Trial, tokens: &LearntTokens) {
        for (number, room) in self.rooms().into_iter().enumerate() {
            let Some(room) =
                room.filter(|_| self.entries[number].is_none() && tokens.get(number).is_some())
            else {
                continue;
            };
            let mut marks = trial.loose();
            marks.retain(|&index| room.inflate(10.0).contains_rect(trial.marks[index].area));
            if marks.iter().any(|&index| !trial.is_steady(index)) {
                let area = trial.area_of(&marks);
                self.entries[number] = Some(LegendPicture { marks, area, room });
            }
        }
    }

    /// Looks for the missing tokens among the other pictures on the legend's side.
    fn add_likenesses(&mut self, trial: &Trial, tokens: &LearntTokens) {
        let is_in_a_token = |text: &str| {
            tokens
                .drawn()
                .any(|token| token.marks.iter().any(|mark| mark.text() == Some(text)))
        };
        let is_candidate = |&index: &usize| {
            let mark: &Mark = &trial.marks[index];
            trial
                .assignment
                .legend_side()
                .inflate(20.0)
                .contains(mark.area.center())
                && !self.has(index)
                && mark.text().is_none_or(is_in_a_token)
        };
        let marks: Vec<usize> = trial.own().filter(is_candidate).collect();
        let missing = tokens
            .drawn()
            .filter(|token| self.entries[token.number].is_none());
        let wanted: Vec<(usize, Image)> = missing
            .map(|token| {
                (
                    token.number,
                    thumbnail(
                        token.marks_in(token.room(), 0).iter(),
                        THUMBNAIL,
                        tokens.background,
                    ),
                )
            })
            .collect();

        let scales = tokens
            .drawn()
            .map(|token| token.room().longer_side() / 100.0)
            .chain([1.0]);
        let mut sizes: Vec<u32> = scales
            .flat_map(|scale| SIZES.map(|size| (size * scale) as u32))
            .collect();
        sizes.sort();
        sizes.dedup();
        let mut pictures: Vec<Vec<usize>> = sizes
            .iter()
            .flat_map(|&size| groups(trial, &marks, size.into()))
            .collect();
        pictures.sort();
        pictures.dedup();
        pictures.retain(|picture| trial.area_of(picture).longer_side() >= 15.0);
        let mut matches: Vec<(f64, usize, &Vec<usize>)> = Vec::new();
        for picture in &pictures {
            let image = thumbnail(trial.get(picture), THUMBNAIL, tokens.background);
            for (number, usual) in &wanted {
                let blank = Image {
                    pixels: vec![rgb(tokens.background); usual.pixels.len()],
                    ..*usual
                };
                // 0 for the same picture, and about 1 for one that is no more like it than none.
                let unlikeness = image.distance(usual) / blank.distance(usual).max(1.0);
                matches.push((unlikeness, *number, picture));
            }
        }
        matches.sort_by(|a, b| a.0.total_cmp(&b.0));
        for (unlikeness, number, picture) in matches {
            let area = trial.area_of(picture);
            let is_free = self
                .found()
                .all(|(_, entry)| !entry.area.contains(area.center()));
            if unlikeness < 0.6 && is_free && self.entries[number].is_none() {
                let room = Rect::around(&[area.center()]).inflate(area.longer_side() / 2.0);
                self.entries[number] = Some(LegendPicture {
                    marks: picture.clone(),
                    area,
                    room,
                });
            }
        }
    }
}

/// Splits marks, in their order, into pictures of up to `size` pixels. Larger marks are left out.
pub(super) fn groups(trial: &Trial, marks: &[usize], size: f64) -> Vec<Vec<usize>> {
    let mut groups: Vec<(Rect, Vec<usize>)> = Vec::new();
    for &index in marks {
        let area = trial.marks[index].area;
        match groups.last_mut() {
            _ if area.longer_side() > size => {}
            Some((bounds, group)) if bounds.union(area).longer_side() <= size => {
                *bounds = bounds.union(area);
                group.push(index);
            }
            _ => groups.push((area, vec![index])),
        }
    }
    groups.into_iter().map(|(_, group)| group).collect()
}
