//! What keeps the check from measuring: a crash, or tokens that are not clearly marked out.
//! Then a person must look, and no other fault is held against the program.

use super::Measured;
use crate::marking::check::Requirement::{self, *};
use crate::marking::check::{Finding, Report, Verdict, sample::Sample};
use crate::picture::{Mark, Rect};

const TWO_LINES: &str = "a person must look, until the function that draws a token has two lines:
    turtle.begin_token(token); // before the token is drawn, with its number
    turtle.end_token();        // after it";
const KEEP_TO_IT: &str = "draw every part from the token's own position, and then call `end_token`";
const MARK_IT: &str = "draw every token between `begin_token` and `end_token`, in the legend too";

/// A drawing this many times as large as both its place and its usual one holds something else.
const MAX_GROWTH: f64 = 1.5;

#[derive(Default)]
pub(super) struct Unclear {
    crash: Option<Finding>,
    advice: Option<Finding>,
    has_spans: bool,
}

impl Unclear {
    pub fn add(&mut self, case: &Measured) {
        self.has_spans |= !case.scene.run.spans.is_empty();
        if let (None, Some((message, source))) = (&self.crash, &case.scene.run.crash) {
            let finding = (case.scene).finding(&format!("the program stopped: {message}"));
            self.crash.insert(finding.first()).source = source.clone();
        }
        if self.advice.is_none() {
            self.advice =
                (unknown_number(case).or_else(|| sprawl(case))).or_else(|| unmarked(case));
        }
    }

    pub fn finish(self, sample: &Sample, report: &mut Report) {
        let two_lines = Some(sample.typical().finding(TWO_LINES));
        let (reason, advice) = match (&self.crash, self.advice) {
            (Some(_), _) => ("the program stops first", None),
            _ if !self.has_spans => ("the program never calls `begin_token`", two_lines),
            (None, None) => return,
            (None, advice) => ("it is not clear which lines draw which token", advice),
        };
        for &one in Requirement::ALL {
            let ruling = report.ruling(one);
            let is_sure = matches!(one, Runs | OwnWork) || one == Title && advice.is_some();
            let is_unmeasured = !self.has_spans || one == Squares;
            if !is_sure && (is_unmeasured || ruling.verdict != Verdict::Met) {
                (ruling.verdict, ruling.reason) = (Verdict::CannotTell, Some(reason.to_owned()));
                // What a crash left undrawn earns nothing.
                ruling.lost += f64::from(self.crash.is_some() && !self.has_spans && one != Title);
                ruling.findings =
                    Vec::from_iter(advice.clone().map(|it| it.of_kind(reason).first()));
            }
        }
        (self.crash.into_iter()).for_each(|crash| report.fail(Runs, 1.0, crash));
    }
}

fn unknown_number(case: &Measured) -> Option<Finding> {
    let last = case.assignment.token_count - 1;
    let span = case.scene.run.spans.iter().find(|span| span.token > last)?;
    let message = format!("`begin_token` gets {}: use 0 to {last}", span.token);
    let mut finding = case.scene.finding(&message);
    finding.source = Some(span.source.clone());
    Some(finding)
}

fn sprawl(case: &Measured) -> Option<Finding> {
    let pairs = case.pairing.places.iter().zip(&case.scene.case.places);
    let placed = pairs.filter_map(|(pair, place)| Some((pair.as_ref()?.0, place)));
    let placed = placed.filter(|(drawn, place)| drawn.token == place.token);
    let is_open = |span: usize| case.scene.run.spans[span].is_pen_down_after.is_none();
    let open = case.scene.tokens.iter().filter(|drawn| is_open(drawn.span));
    let mut all = placed.chain(open.map(|drawn| (drawn, &case.sample.usual_of(drawn).frame)));
    let (drawn, _) = all.find(|&(drawn, place)| {
        let usual = case.sample.usual_of(drawn).bounds_in(place).longer_side();
        let own = drawn.bounds.longer_side();
        own.max(usual) > MAX_GROWTH * own.min(usual).max(place.area.longer_side())
    })?;
    let (name, Rect { min, max }) = (case.assignment.name_of(&[drawn.token]), drawn.bounds);
    let message = format!("{name} reaches from {min} to {max}, but only here: {KEEP_TO_IT}");
    Some(case.scene.finding(&message).around(drawn.bounds))
}

/// Something that may be a token, drawn outside any `begin_token` where one is missing.
fn unmarked(case: &Measured) -> Option<Finding> {
    let (scene, sample) = (case.scene, case.sample);
    let find = |token: usize, area: Rect, may_be_it: &dyn Fn(&Mark) -> bool| {
        let mut marks = scene.get(&scene.unmarked);
        marks.retain(|it| area.inflate(4.0).contains_rect(it.area) && may_be_it(it));
        let mark = (marks.iter()).find(|mark| marks.len() > 4 || !mark.is_straight_line())?;
        let name = case.assignment.name_of(&[token]);
        let message = format!("something else is drawn where {name} belongs: {MARK_IT}");
        Some(scene.blame(mark, &message))
    };
    let is_new = |mark: &Mark| !sample.is_steady(mark) && !scene.is_free(mark.area);
    let places = scene.case.places.iter().zip(&case.pairing.places);
    let mut empty = places.filter(|(_, pair)| pair.is_none());
    let on_board = empty.find_map(|(place, _)| find(place.token, place.area, &is_new));
    let mut unshown =
        (case.assignment.main_tokens.iter()).filter(|&&it| case.pairing.legend[it].is_none());
    on_board.or(unshown.find_map(|&token| {
        // A legend has its own frames and bars, so there a mark must be like one of the token's.
        let usual = sample.usual(token)?;
        let is_like = |mark: &Mark| {
            let is_small = mark.area.longer_side() <= MAX_GROWTH * usual.bounds.longer_side();
            let mut own = usual.marks.iter().map(|own| (own.kind, own.color));
            is_small && mark.text().is_none() && own.any(|own| own == (mark.kind, mark.color))
        };
        (case.assignment.legend.iter()).find_map(|&space| find(token, space, &is_like))
    }))
}

#[cfg(test)]
mod tests {
    use super::{super::testing::*, *};

    #[test]
    fn a_crash_or_an_unknown_number_is_for_a_person() {
        let crash = |it: &mut Answer| it.last = |_, data| assert!(data.len() < 3, "too long");
        assert_eq!(outcome(Runs, crash), "the program stopped: too long");
        assert_eq!(outcome(Squares, crash), "cannot tell");
        let unknown = |it: &mut Answer| it.last = |t, _| t.begin_token(2);
        assert_eq!(outcome(Squares, unknown), "cannot tell");
    }
}
