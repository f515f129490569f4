//! Assignments that a teacher writes.

mod files;
mod games;
mod kinds;
mod ours;
mod student;
mod trains;

use crate::support::{Folder, ROOT};
use serde_json::Value;
use turtle_trails::Turtle;
use turtle_trails::check::{Report, check_file};

/// Puts the canvases of our two assignments beside a file of cases.
pub fn copy_canvases(folder: &Folder) {
    for (assignment, image) in [("harbour", "water.png"), ("ice_creams", "cones.png")] {
        let from = format!("{ROOT}/fixtures/assignments/{assignment}/{image}");
        std::fs::copy(from, folder.path(image)).unwrap();
    }
}

fn check_json(file: &Value, draw: impl Fn(&mut Turtle, &str) + Send + 'static) -> Report {
    let folder = Folder::new();
    folder.write("file.json", file.to_string());
    copy_canvases(&folder);
    check_file(folder.path("file.json"), draw).unwrap()
}

/// Nothing if just the `broken` requirements are not met, nothing is in doubt, and the report
/// has the `words`. Otherwise the name of the case, and its report.
fn disagreement(name: &str, report: &Report, broken: &str, words: &str) -> String {
    let json: Value = serde_json::from_str(&report.to_json()).unwrap();
    let all = json["requirements"].as_array().unwrap().iter();
    let open = all.filter(|one| one["verdict"] != "met" && one["verdict"] != "skipped");
    let names: Vec<String> = open
        .map(|one| {
            one["name"].as_str().unwrap().to_owned()
                + if one["verdict"] == "not met" { "" } else { "?" }
        })
        .collect();
    let agrees = names.join(" ") == broken
        && report.to_string().contains(words)
        && (report.mark() < report.out_of()) != broken.is_empty();
    if agrees {
        String::new()
    } else {
        format!("{name} should break [{broken}] with {words:?}:\n{report}\n\n")
    }
}
