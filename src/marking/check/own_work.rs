//! Spots marks that the model answer drew.

use super::trial::Trials;
use super::{Report, Requirement};
use crate::picture::Source;

/// A source file's name within this library's `src` folder, if it is one of ours.
pub(super) fn library_file(source: &Source) -> Option<String> {
    let own = file!().replace('\\', "/");
    let folder = own.strip_suffix("marking/check/own_work.rs")?;
    source
        .file
        .replace('\\', "/")
        .strip_prefix(folder)
        .map(String::from)
}

pub(super) fn judge(trials: &Trials, report: &mut Report) {
    for trial in trials.tests() {
        let files: Vec<Option<String>> = trial.picture.sources.iter().map(library_file).collect();
        let drawn_by = |module: &str| {
            let is_in_module: Vec<bool> = files
                .iter()
                .map(|file| file.as_ref().is_some_and(|file| file.starts_with(module)))
                .collect();
            trial
                .shapes
                .iter()
                .find(|shape| is_in_module.get(usize::from(shape.source)) == Some(&true))
        };
        let (shape, what) = match (
            drawn_by("exercises/treasure_hunt/tokens"),
            drawn_by("follow_path"),
        ) {
            (Some(shape), Some(_)) => (shape, "model tokens and its `follow_path`"),
            (Some(shape), None) => (shape, "model tokens"),
            (None, Some(shape)) => (shape, "`follow_path`"),
            (None, None) => continue,
        };
        let message = format!("some marks are drawn by the library's {what}: write your own");
        return report.fail(Requirement::OwnWork, trial.finding_at(shape, message));
    }
}
