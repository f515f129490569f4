//! Whether part of a picture looks right, however it was drawn.
//!
//! A student may draw only what shows of a covered token, or draw a turned one by other code.
//! The marks then seem wrong, and the pixels must decide. The hunt has neither.

use super::tokens::LearntTokens;
use super::trial::{Role, Trial};
use crate::marking::check::assignment::{ExpectedPlace, TOLERANCE};
use crate::marking::image::{Image, Slack};
use crate::picture::{Mark, MarkKind, Point, Rect};

/// A difference of fewer pixels than this is not noticed.
const NOTICED: usize = 8;

impl Trial {
    /// Whether `area` looks as it would with each token in its place, as it was learnt. What lies
    /// in the areas `except` is not looked at.
    pub fn looks_right(&self, tokens: &LearntTokens, area: Rect, except: &[Rect]) -> bool {
        if self.assignment.is_hunt || !self.assignment.page.contains_rect(area.inflate(-TOLERANCE))
        {
            return false;
        }
        let here = self
            .case
            .placements
            .iter()
            .filter(|placement| placement.area.inflate(TOLERANCE).overlaps(area));
        let here: Vec<(&ExpectedPlace, _)> = here
            .filter_map(|one| Some((one, tokens.get(one.token)?)))
            .collect();
        let placed: Vec<Mark> = here
            .iter()
            .flat_map(|(one, token)| token.marks_in(one.area, one.turn))
            .collect();
        // A turtle cannot turn a text.
        let has_poses = here
            .iter()
            .any(|(one, token)| !token.is_posed_as(one.area.size(), one.turn));
        let image = |marks: &mut dyn Iterator<Item = &Mark>| {
            let marks = marks.filter(|mark| !has_poses || mark.kind != MarkKind::Text);
            Image::of_marks(marks, area, 1.0, self.picture.final_background())
        };

        let near = (0..self.marks.len()).filter(|&index| self.marks[index].area.overlaps(area));
        let near: Vec<usize> = near.filter(|&index| !self.is_saying(index)).collect();
        let first_moving = self
            .roles
            .iter()
            .position(|&role| role == Role::Moving)
            .unwrap_or(usize::MAX);
        let (under, over): (Vec<usize>, Vec<usize>) = (near.iter())
            .filter(|&&index| self.roles[index] != Role::Moving)
            .partition(|&&index| index < first_moving);
        let expected = image(&mut self.get(&under).chain(&placed).chain(self.get(&over)));
        let drawn = image(&mut self.get(&near));

        let is_looked_at = |&pixel: &usize| {
            let (x, y) = drawn.place(pixel);
            let point = Point::new(area.min.x + x as f64 + 0.5, area.max.y - y as f64 - 0.5);
            !except
                .iter()
                .chain(&self.case.free)
                .any(|other| other.inflate(TOLERANCE).contains(point))
        };
        let differences = drawn.differences(&expected, Slack::at_scale(1.0, 1));
        differences.filter(is_looked_at).nth(NOTICED - 1).is_none()
    }

    /// The areas that Part A is not to blame for.
    pub fn part_b_areas(&self) -> Vec<Rect> {
        let of_part_b = self
            .case
            .placements
            .iter()
            .filter(|placement| placement.is_part_b);
        of_part_b.map(|placement| placement.area).collect()
    }
}
