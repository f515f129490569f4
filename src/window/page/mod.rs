//! The window as a web page, which a tab and a published program share.

pub mod messages;

use crate::output::Escaped;

/// The page and its script. A second script must follow, which links it to the program.
pub const HTML: &str = include_str!("page.html");
pub const SCRIPT: &str = include_str!("page.js");

/// The whole page of a published program. `packed` is described in `published.js`.
pub fn published(packed: &serde_json::Value) -> String {
    let notices = [
        include_str!("../../../LICENSE"),
        include_str!("../../../docs/font-licence.txt"),
    ];
    // The template has the names of its gaps between pairs of `@@`.
    let parts = include_str!("../web/published.html").split("@@");
    let filled = parts.map(|part| match part {
        "notices" => notices
            .join("\n")
            .lines()
            .map(|line| format!("{}\n", Escaped(line)))
            .collect(),
        "packed" => packed.to_string().replace('<', "\\u003c"),
        "worker" => include_str!("../web/worker.js").to_owned(),
        "script" => [SCRIPT, include_str!("../web/published.js")].concat(),
        text => text.to_owned(),
    });
    // A policy counts only in the head, which is over when the page's first element comes.
    let filled: String = filled.collect();
    let (policy, rest) = filled.split_once('\n').unwrap_or_default();
    HTML.replacen("<title>", &format!("{policy}\n<title>"), 1) + rest
}
