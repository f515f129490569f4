//! Whether anything can be seen on the board but the canvas and the tokens.

use super::{Measured, legend, placing::HIDDEN};
use crate::marking::check::assignment::{Canvas, Part};
use crate::marking::check::scene::{Drawn, Scene};
use crate::marking::check::{Finding, Report, Requirement::*, runner};
use crate::picture::{Mark, Point, TextSizes, area_of, fingerprint};
use crate::support::text::quoted;

/// A difference of fewer square pixels than this is not noticed.
const NOTICED: f64 = 8.0;
pub(super) const PEN_DOWN: &str = "the pen is left down";
const TOO_MANY: &str = "there is a token too many";
const STRAY: &str = "something else is on the board";
const OTHER_CANVAS: &str = "the canvas differs";
pub(super) const TOO_EARLY: &str = "a fill begins too early";
const WIPED: &str = "the {board} has been wiped: `clear` and `reset` take it away with the rest";
const EARLY_FILL: &str =
    "a fill reaches across the {board}: does `begin_fill` come before the move?";

#[derive(Default)]
pub(super) struct Clean {
    /// The marks that the check itself draws on the board, before the student's function runs.
    given: Option<Vec<Mark>>,
    /// The fingerprint of the marks that were last compared with the canvas's image.
    compared: Option<u64>,
}

impl Clean {
    /// Spare tokens count only if `is_all_there`, as they may otherwise be meant for empty places.
    pub fn add(&mut self, case: &Measured, is_all_there: bool, report: &mut Report) {
        let (scene, assignment, board) = (case.scene, case.assignment, case.assignment.board);
        self.judge_canvas(case, report);
        if let (Some(fill), None) = (&scene.early_fill, report.find(CleanGrid, TOO_EARLY)) {
            let finding = scene.blame(fill, EARLY_FILL).of_kind(TOO_EARLY).first();
            report.fail_token(TokenSize, 0, 1.0, finding.clone());
            report.fail_token(SameEverywhere, 0, 1.0, finding.clone());
            report.fail(CleanGrid, 1.0, finding);
        }
        let mut suspects = Vec::new();
        let spare = case.pairing.spare.iter();
        for &drawn in spare.filter(|it| is_all_there && !scene.is_free(it.bounds)) {
            let center = drawn.bounds.center();
            let mut of_part_b = assignment.places().filter(|place| place.part == Part::B);
            let is_beside = !board.contains(center) && of_part_b.any(|it| it.area.contains(center));
            if is_beside || !assignment.main_tokens.contains(&drawn.token) {
                report.fail(PartBPlaces, 0.5, one_too_many(case, drawn));
            } else if board.contains(center) {
                suspects.push((TOO_MANY, drawn.marks.clone(), Some(drawn)));
            }
        }
        for index in self.strays(case) {
            let is_line = scene.marks[index].is_straight_line();
            suspects.push((if is_line { PEN_DOWN } else { STRAY }, vec![index], None));
        }
        if (suspects.iter()).all(|(kind, ..)| report.find(CleanGrid, kind).is_some()) {
            return;
        }

        // The board is compared with what it would be without them all, as one may rub out another.
        let mut removed = Vec::from_iter(suspects.iter().flat_map(|it| it.1.clone()));
        removed.sort();
        let area = area_of(scene.get(&removed)).clamp(board.inflate(2.0));
        let mut marks = scene.near(area, &scene.tokens);
        let all = scene.get(&marks);
        marks.retain(|index| removed.binary_search(index).is_err());
        let region = scene.region(area, 1.0).ignoring(&scene.case.free);
        let patches = region.compare(&all, &scene.get(&marks));
        for patch in patches.iter().filter(|patch| patch.size >= NOTICED) {
            let is_there = |marks: &[usize]| area_of(scene.get(marks)).overlaps(patch.bounds);
            let (kind, finding) = match suspects.iter().find(|it| is_there(&it.1)) {
                Some((kind, _, Some(drawn))) => (kind, one_too_many(case, drawn)),
                Some((kind, marks, None)) => (kind, stray(scene, &scene.marks[marks[0]])),
                None => continue,
            };
            // A shape that hides tokens is one mistake, with one finding.
            let hiding = report.find(Squares, HIDDEN).cloned();
            let finding = (hiding.filter(|it| it.source == finding.source)).unwrap_or(finding);
            report.fail(CleanGrid, 1.0, finding.of_kind(*kind));
            // A pen that is left down also draws lines that are the same in every case.
            let findings = &mut report.ruling(CleanGrid).findings;
            findings.retain(|it| *kind != PEN_DOWN || it.kind.as_deref() != Some(OTHER_CANVAS));
        }
    }

    fn judge_canvas(&mut self, case: &Measured, report: &mut Report) {
        let (scene, board, page) = (case.scene, case.assignment.board, case.assignment.page);
        let given = self.given.get_or_insert_with(|| {
            let bare = runner::stopped(case.assignment, "");
            let origin = Point::new(-page.min.x, page.max.y);
            let mut marks = bare.picture.marks_from(origin, &mut TextSizes::default());
            marks.retain(|mark| mark.area.overlaps(board));
            marks
        });
        let mut marks = scene.get(&scene.near(board, []));
        if !(given.iter()).all(|it| marks.iter().any(|mark| lies_on(mark, it))) {
            let finding = scene.finding(WIPED).of_kind("the canvas is wiped");
            report.fail(CleanGrid, 1.0, finding);
        }
        // What differs from case to case is judged as any stray mark is.
        if let Canvas::Image(_, image) = &case.assignment.canvas {
            marks.retain(|mark| case.sample.is_steady(mark));
            let print = Some(fingerprint(marks.clone(), Point::default()));
            let region = scene.region(board.inflate(-1.0), 1.0);
            if std::mem::replace(&mut self.compared, print) != print
                && let [patch, ..] = region.compare(&marks, &[image])[..]
                && patch.size >= NOTICED
            {
                let (spot, fix) = (patch.bounds.center(), "draw it as the starter does");
                let finding = scene.finding(&format!("{OTHER_CANVAS} around {spot}: {fix}"));
                let finding = finding.around(patch.bounds).of_kind(OTHER_CANVAS);
                report.fail(CleanGrid, 1.0, finding);
            }
        }
    }

    /// The unmarked marks on the board that are neither the canvas nor allowed there.
    fn strays(&self, case: &Measured) -> Vec<usize> {
        let (scene, assignment) = (case.scene, case.assignment);
        let given = self.given.as_deref().unwrap_or_default();
        let mut of_legend = legend::parts(case);
        of_legend.retain(|part| part.overlaps(assignment.board.inflate(-4.0)));
        let may_write =
            given.is_empty() && [Says, Counts].iter().any(|&it| assignment.asks_for(it));
        let mut strays = scene.near(assignment.board.inflate(-0.1), []);
        strays.retain(|&index| {
            let mark = &scene.marks[index];
            let is_steady = case.sample.is_steady(mark);
            let area = mark.area.clamp(assignment.page);
            let is_canvas =
                given.is_empty() && is_steady || given.iter().any(|it| lies_on(mark, it));
            let is_legend = (assignment.legend.iter())
                .any(|it| it.inflate(4.0).contains_rect(area))
                || (of_legend.iter()).any(|&part| part == area || is_steady && part.overlaps(area));
            !(is_canvas || is_legend || scene.is_free(area) || may_write && mark.text().is_some())
        });
        // On a given canvas, what comes before the first token is a background, but for a line or two.
        let first = (case.pairing.on_board.first()).map_or(usize::MAX, |drawn| drawn.marks[0]);
        let before = scene.get(&strays[..strays.partition_point(|&index| index < first)]);
        if !given.is_empty() && (before.len() > 2 || !before.iter().all(|it| it.is_straight_line()))
        {
            strays.drain(..before.len());
        }
        strays
    }
}

/// Whether a mark has the shape of one of the canvas, whatever its pen.
fn lies_on(mark: &Mark, given: &Mark) -> bool {
    mark.path_bounds().apart(given.path_bounds()) < 1.5
}

fn one_too_many(case: &Measured, drawn: &Drawn) -> Finding {
    let (assignment, frame) = (case.assignment, case.sample.usual_of(drawn).frame_of(drawn));
    let (token, place) = (assignment.name_of(&[drawn.token]), assignment.locate(frame));
    let message = format!("{TOO_MANY}: the {{data}} does not put {token} in {place}");
    case.scene.finding(&message).around(frame).of_kind(TOO_MANY)
}

fn stray(scene: &Scene, mark: &Mark) -> Finding {
    if !mark.is_straight_line() {
        let what = mark.text().map_or("a shape".into(), quoted);
        let message = format!("{what} around {} belongs to no token", mark.area.center());
        return scene.blame(mark, &message);
    }
    // Of the tokens before the line that all end with the pen down, the first one lowered it.
    let before = (scene.run.spans.iter().rev()).skip_while(|span| span.entries.end > mark.entry);
    let lowering = (before.take_while(|span| span.is_pen_down_after == Some(true))).last();
    let lowering =
        lowering.filter(|it| !it.is_pen_down_before && it.token < scene.assignment.token_count);
    let line = format!("a stray line runs from {} to {}", mark.start(), mark.end());
    let message = match lowering.map(|span| scene.assignment.name_of(&[span.token])) {
        Some(token) => format!("{token} leaves the pen down, so {line}: end it with `pen_up`"),
        None => format!("{line}: was the pen down?"),
    };
    scene.blame(mark, &message).first()
}

#[cfg(test)]
mod tests {
    use super::{super::testing::*, *};

    #[test]
    fn only_what_can_be_seen_and_changes_is_a_stray() {
        let clean = |change| outcome(CleanGrid, change);
        assert_eq!(clean(|it| it.last = |t, _| t.dot(10, "gold")), "met");
        let dot = clean(|it| it.last = |t, _| t.dot(10, "black"));
        assert_eq!(dot, "a shape around (50, 50) belongs to no token");
        let pen = clean(|it| {
            it.token = |t, n| {
                disc(t, n);
                t.pen_down();
            }
        });
        assert!(pen.starts_with("token 0 leaves the pen down"), "{pen}");
    }
}
