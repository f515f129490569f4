//! Spots marks that the model answer drew, by the files of the library that it draws from.

use super::Measured;
use crate::marking::check::Report;
use crate::marking::check::Requirement::{self, *};
use crate::picture::Mark;

pub(super) fn judge(Measured { scene, sample, .. }: &Measured, report: &mut Report) {
    let is_from = |mark: &Mark, folder: &str| {
        let (file, _) = mark.source().unwrap_or_default();
        let file = file.strip_prefix(&scene.run.library);
        file.is_some_and(|file| file.replace('\\', "/").starts_with(folder))
    };
    let is_token = |mark: &Mark| is_from(mark, "exercises/treasure_hunt/tokens/");
    let token = scene.marks.iter().find(|mark| is_token(mark));
    let other = scene.marks.iter().find(|it| is_from(it, "follow_path/"));
    let (mark, what) = match (token, other) {
        (Some(mark), Some(_)) => (mark, "model tokens and its `follow_path`"),
        (Some(mark), None) => (mark, "model tokens"),
        (None, Some(mark)) => (mark, "`follow_path`"),
        (None, None) => return,
    };
    let message = format!("some marks are drawn by the library's {what}: write your own");
    report.fail(OwnWork, 1.0, scene.blame(mark, &message));
    let usual = sample.usual.iter().flatten();
    let borrowed = usual.filter(|it| it.marks.iter().any(is_token)).count() as f64;
    for &requirement in Requirement::ALL {
        report.ruling(requirement).borrowed = match requirement {
            TokenSize | TokenShapes | TokensDiffer => borrowed / sample.usual.len() as f64,
            _ => f64::from(other.is_some()),
        };
    }
}

#[cfg(test)]
mod tests {
    use super::{super::testing::*, *};

    #[test]
    fn a_model_token_is_not_the_students_own() {
        assert_eq!(outcome(OwnWork, |_| {}), "met");
        let model = outcome(OwnWork, |it| {
            it.token = |t, n| crate::tokens::TREASURE.tokens()[n].draw_at(t, t.x(), t.y())
        });
        assert!(model.contains("the library's model tokens"), "{model}");
    }
}
