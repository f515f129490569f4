//! The words and numbers that a picture shows, other than those within its tokens.

use super::legend::ShownLegend;
use super::trial::Trial;
use super::visibility::Visibility;
use crate::picture::{Point, Rect};
use crate::support::text::quoted;

const MAX_TEXTS: usize = 300;

/// One line of text.
#[derive(Clone, PartialEq)]
pub(crate) struct Label {
    pub text: String,
    /// The place of its mark in the trial.
    pub mark: usize,
    /// Where the turtle stood, moved up to this line.
    pub anchor: Point,
    pub area: Rect,
    /// Whether it can be read. Text that is only cut off counts: that is another fault.
    pub is_legible: bool,
    pub is_off_page: bool,
}

impl Label {
    pub fn has_letters_of(&self, other: &Label) -> bool {
        (self.area.height() - other.area.height()).abs() < 0.1
    }

    pub fn why_unseen(&self) -> String {
        let why = match self.is_off_page {
            true => "is off the page",
            false => "is covered, or has the colour of what lies behind it",
        };
        format!("{} {why}", quoted(&self.text))
    }
}

/// The labels of a trial, in the order in which they were written.
pub(super) fn of(
    trial: &Trial,
    typical: &Trial,
    legend: &ShownLegend,
    visibility: &Visibility,
) -> Vec<Label> {
    let in_pictures: Vec<u64> = legend
        .found()
        .flat_map(|(_, entry)| &entry.marks)
        .filter(|&&index| typical.marks[index].text().is_some())
        .map(|&index| typical.keys[index])
        .collect();
    let (mut labels, page) = (Vec::<Label>::new(), trial.assignment.page);
    let mut texts = trial.loose();
    texts.retain(|&index| trial.marks[index].text().is_some());
    // Where there are very many, the last are the ones on top.
    for &index in &texts[texts.len().saturating_sub(MAX_TEXTS)..] {
        let mark = &trial.marks[index];
        let Some((text, font)) = mark
            .writing()
            .filter(|_| !in_pictures.contains(&trial.keys[index]))
        else {
            continue;
        };
        let is_legible = !page.contains(mark.area.center()) || visibility.can_read(trial, index);
        let count = text.lines().count();
        for (line, words) in text
            .lines()
            .enumerate()
            .filter(|(_, words)| !words.trim().is_empty())
        {
            let anchor =
                mark.start() + Point::new(0.0, (count - 1 - line) as f64 * font.line_height());
            let row = Rect::new(mark.area.min.x, 0.2 * font.size, mark.area.max.x, font.size);
            let area = row.translate(Point::new(0.0, anchor.y));
            let is_legible = is_legible && page.overlaps(area);
            let label = Label {
                text: words.trim().to_owned(),
                mark: index,
                anchor,
                area,
                is_legible,
                is_off_page: !page.overlaps(area),
            };
            // A text with a shadow is one label.
            match labels
                .iter_mut()
                .find(|other| other.text == label.text && other.anchor.distance(anchor) < 6.0)
            {
                Some(shadow) => shadow.is_legible |= is_legible,
                None => labels.push(label),
            }
        }
    }
    labels
}
