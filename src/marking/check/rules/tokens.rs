//! The tokens by themselves: that each is there, its size, its shapes, and that they differ.

use super::shapes;
use crate::marking::check::Requirement::*;
use crate::marking::check::sample::{Sample, Usual};
use crate::marking::check::words::pixels;
use crate::marking::check::{Finding, Report};
use crate::marking::compare::Region;
use crate::picture::{Mark, Point, Rect, area_of, path_bounds_of};

/// A token that is drawn inside the grid's lines falls short of its place by this fraction.
const SHORTFALL: f64 = 0.06;
/// Tokens of 100 pixels that differ in fewer square pixels than the first look the same. From the
/// second on, they are clearly different.
const SLIGHT: f64 = 12.0;
const CLEAR: f64 = 60.0;

pub(super) fn judge(sample: &Sample, report: &mut Report) {
    let assignment = report.assignment.clone();
    for &token in &assignment.main_tokens {
        let (name, usual) = (assignment.name_of(&[token]), sample.usual[token].as_ref());
        let Some(usual) = usual.filter(|usual| usual.ink.size > 0.0) else {
            let finding = not_there(sample, token, &name);
            for requirement in [TokenSize, TokenShapes, TokensDiffer, LegendOrder] {
                report.fail_token(requirement, token, 1.0, finding.clone());
            }
            report.fail_token(Squares, token, 0.0, finding); // each of its places costs already
            continue;
        };
        let mut fail = |requirement, cost, mark: &Mark, kind: &str, rest: &str| {
            let finding = sample.scenes[usual.scene].blame(mark, &format!("{name} {kind}{rest}"));
            let finding = finding.of_kind(format!("a token {kind}"));
            report.fail_token(requirement, token, cost, finding);
        };
        if let Some(image) = usual.marks.iter().find(|mark| mark.has_image()) {
            for one in [TokenSize, TokenShapes, TokensDiffer] {
                fail(one, 1.0, image, "has an image file in it", ": draw it");
            }
            continue;
        }
        if let Some((miss, mark, kind, rest)) = size_fault(usual, assignment.slack + 1e-6) {
            let cost = if miss <= assignment.slack { 0.5 } else { 1.0 };
            fail(TokenSize, cost, mark, kind, &rest);
        }
        if !shapes::are_several(usual) {
            let fix = ": add another that can be seen";
            fail(TokenShapes, 1.0, &usual.marks[0], "is a single shape", fix);
        }
    }
    (0..assignment.token_count).for_each(|token| judge_difference(sample, token, report));

    let scene = sample.typical();
    if let (Some(source), None) = (scene.picture.unended_fills().next(), &scene.run.crash) {
        let mut remark = scene.finding("this `begin_fill` has no `end_fill`, so nothing is filled");
        remark.source = Some(source.clone());
        report.remark(TokenShapes, remark);
    }
}

fn not_there(sample: &Sample, token: usize, name: &str) -> Finding {
    if let Some(usual) = &sample.usual[token] {
        let message = format!("{name} cannot be seen: it has the colour of what lies behind it");
        let finding = sample.scenes[usual.scene].blame(&usual.marks[0], &message);
        return finding.of_kind("a token cannot be seen");
    }
    let finding = (sample.typical()).finding(&format!("{name} is not drawn yet"));
    let place = finding.case.places.iter().find(|it| it.token == token);
    let area = place.map(|place| place.area);
    finding.around(area).of_kind("a token is not drawn")
}

/// By how many pixels a token's size misses its limit, the mark to blame, and what is wrong.
fn size_fault(usual: &Usual, slack: f64) -> Option<(f64, &Mark, &str, String)> {
    let (frame, marks) = (usual.frame.area, usual.marks.iter());
    let (shown, unseen): (Vec<_>, Vec<_>) = marks.partition(|it| it.shows_on(usual.backdrop));
    // The marks give the size precisely, and the pixels leave out what the token itself covers up.
    let ink = area_of(shown.clone()).clamp(usual.ink.bounds.inflate(2.0));
    let (over, way) = ink.overhang(frame);
    if over > slack {
        let mark = (shown.iter()).rfind(|mark| mark.area.overhang(frame).0 > over - 0.5)?;
        let rest = format!(" {} {}", pixels(over), way.side());
        return Some((over - slack, mark, "sticks out", rest));
    }
    if let Some(mark) = (unseen.iter()).rfind(|mark| mark.area.overhang(frame).0 > 2.0 * slack) {
        let rest = format!(" its {{place}} {}", mark.area.overhang(frame).1.side());
        return Some((f64::MAX, mark, "rubs out what lies beyond", rest));
    }
    let (own, right) = (ink.size() + Point::new(1e-6, 1e-6), frame.size());
    let miss = |own: f64, side: f64| side - (side * SHORTFALL).max(2.0 * slack) - own;
    let miss = miss(own.x, right.x).min(miss(own.y, right.y));
    let [width, height, wide, high] = [own.x, own.y, right.x + 0.5, right.y + 0.5].map(f64::floor);
    let rest =
        format!(", {width} px wide and {height} px high: make it {wide} wide or {high} high");
    (miss > 0.0).then_some((miss, shown.first()?, "is too small", rest))
}

/// Compares a token with each one before it.
fn judge_difference(sample: &Sample, token: usize, report: &mut Report) {
    let assignment = report.assignment.clone();
    for earlier in 0..token {
        let (Some(a), Some(b)) = (sample.usual(earlier), sample.usual(token)) else {
            continue;
        };
        let [size, other_size] = [a, b].map(|it| it.frame.area.size().turned_size(it.frame.turn));
        let [area, other_area] = [size, other_size].map(|it| Rect::centered(Point::default(), it));
        let area = area.union(other_area).inflate(4.0);
        let differ = |own: &[&Mark], other: &[&Mark], least: f64| {
            let ([own, other], fineness) = ([own, other].map(centered), size.x * size.y / 1e4);
            let [own, other] = [&own, &other].map(Vec::from_iter);
            Region::new(area, 1.0, a.backdrop).differs(&own, &other, least * fineness.min(1.0))
        };
        let whole = [a, b].map(|usual| Vec::from_iter(&usual.marks));
        let [own, other] = [0, 1].map(|nth| shapes::without_outlines(&whole[nth], f64::MAX));
        if !shapes::is_recolored(a, b) && differ(&own, &other, CLEAR) {
            continue;
        }
        let pair = assignment.name_of(&[earlier, token]);
        let is_main = [earlier, token].map(|it| assignment.main_tokens.contains(&it)) == [true; 2];
        if !differ(&whole[0], &whole[1], SLIGHT) {
            let finding = sample.scenes[b.scene].finding(&format!("{pair} look the same"));
            let finding = finding.around(b.frame.area);
            return match is_main {
                true => report.fail_token(TokensDiffer, token, 1.0, finding),
                false => report.fail(PartBPlaces, 1.0, finding), // it only has another number
            };
        } else if is_main {
            let what = "colour, in an outline or in a small detail";
            report.cannot_tell(TokensDiffer, &format!("{pair} differ only in {what}"));
        }
    }
}

/// Tokens are laid on each other by their middles, as a shift makes no difference.
fn centered(marks: &[&Mark]) -> Vec<Mark> {
    let offset = Point::default() - path_bounds_of(marks.to_vec()).center();
    marks.iter().map(|mark| mark.translate(offset)).collect()
}

#[cfg(test)]
mod tests {
    use super::{super::testing::*, *};

    #[test]
    fn a_token_fills_its_place_and_differs_from_the_others() {
        let size = |change| outcome(TokenSize, change);
        assert_eq!(size(|it| it.token = |t, _| t.dot(94, "red")), "met");
        assert!(size(|it| it.token = |t, _| t.dot(93, "red")).contains("too small, 93 px"));
        assert!(size(|it| it.token = |t, _| t.dot(106, "red")).contains("sticks out 3 px"));
        let alike = outcome(TokensDiffer, |it| it.token = |t, _| disc(t, 0));
        assert_eq!(alike, "tokens 0 and 1 look the same");
        let recolor = |it: &mut Answer| it.token = |t, n| t.dot(100, ["red", "blue"][n]);
        assert_eq!(outcome(TokensDiffer, recolor), "cannot tell");
    }
}
