//! Spots copies of the model answer, whose source every student has.

use super::alike::Design;
use super::judge;
use super::outcome::Outcome;
use super::programs::{Program, code};
use super::sources;
use crate::exercises::treasure_hunt::tokens::TREASURE;
use crate::exercises::treasure_hunt::treasure::Path;
use crate::follow_path::follow_path;
use crate::marking::check::check;
use crate::support::text::join;
use std::collections::BTreeSet;
use std::sync::LazyLock;

const FOLDERS: [&str; 2] = ["src/exercises/treasure_hunt/tokens/", "src/follow_path/"];
/// Anybody may write a shorter line, or a few of the longer ones.
const MIN_LINE: usize = 36;
const MIN_LINES: usize = 8;

/// What the check makes of the model answer.
pub static OUTCOME: LazyLock<Outcome> = LazyLock::new(|| {
    judge::of_report(&check(|turtle, steps| {
        follow_path(turtle, &Path::new(steps).expect("a path"), &TREASURE)
    }))
});

/// The lines that the model answer has, and no lesson does.
static LINES: LazyLock<BTreeSet<String>> = LazyLock::new(|| {
    let lines_of = |files: Vec<(String, Vec<u8>)>| {
        let texts = join(
            files.iter().map(|(_, text)| String::from_utf8_lossy(text)),
            "\n",
        );
        BTreeSet::from_iter(code::bare_lines(&texts).filter(|line| line.len() >= MIN_LINE))
    };
    let mut model = sources::files();
    model.retain(|(path, _)| FOLDERS.iter().any(|folder| path.starts_with(folder)));
    &lines_of(model) - &lines_of(sources::course())
});

/// The indices of the tokens that are like one of the model's.
pub fn matches(designs: &[Design]) -> BTreeSet<usize> {
    let is_like = |&index: &usize| OUTCOME.designs.iter().any(|it| it.is_like(&designs[index]));
    (0..designs.len()).filter(is_like).collect()
}

/// Why a program may be a copy.
pub fn doubt(program: &Program, outcome: &Outcome) -> Option<String> {
    let lines: BTreeSet<String> = program.code().flat_map(code::bare_lines).collect();
    let tokens = matches(&outcome.designs).len();
    match (tokens, LINES.intersection(&lines).count()) {
        (0, ..MIN_LINES) => None,
        (0, lines) => Some(format!("{lines} lines of its code are the model answer's")),
        _ => Some(format!(
            "it has {tokens} of the model answer's tokens, perhaps in other colours or sizes"
        )),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// This also fails if the model answer moves out of `FOLDERS`.
    #[test]
    fn a_part_of_the_source_is_a_copy() {
        let doubt = |code| doubt(&Program::of(code), &Outcome::default());
        assert!(doubt(include_str!("../follow_path/legend.rs")).is_some());
        assert!(doubt(include_str!("../exercises/treasure_hunt/tokens/gem.rs")).is_some());
        assert_eq!(doubt(include_str!("../../examples/assignment.rs")), None);
    }
}
