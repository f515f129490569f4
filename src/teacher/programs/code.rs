//! What can be told of code without compiling it. It may be full of mistakes.

use crate::teacher::sources;
use std::collections::BTreeSet;
use std::sync::LazyLock;

const MAX_MODULES: usize = 200;

/// The programs that students are given, each with its file's name.
static HANDED_OUT: LazyLock<Vec<(String, String)>> = LazyLock::new(|| {
    let programs = sources::course()
        .into_iter()
        .filter(|(path, _)| path.ends_with(".rs"));
    let named = |(path, code): (String, Vec<u8>)| {
        let name = super::paths::name_of(&path).to_owned();
        (name, bare_lines(&String::from_utf8_lossy(&code)).collect())
    };
    programs.map(named).collect()
});

/// The lines without comments and spaces.
pub fn bare_lines(code: &str) -> impl Iterator<Item = String> {
    lines(code).map(|line| line.split_whitespace().collect())
}

fn lines(code: &str) -> impl Iterator<Item = &str> {
    code.lines().filter_map(|line| line.split("//").next())
}

/// Whether the code has these words, other than in a comment.
pub fn has(code: &str, words: &str) -> bool {
    code.contains(words) && lines(code).any(|line| line.contains(words))
}

/// The names in all lines such as `mod tokens;`.
pub fn modules(code: &str) -> BTreeSet<&str> {
    let rests = lines(code).flat_map(|line| line.split("mod ").skip(1));
    let names = rests.filter_map(|rest| Some(rest.split_once(';')?.0.trim()));
    let is_name = |name: &&str| {
        name.chars()
            .all(|letter| letter.is_alphanumeric() || letter == '_')
    };
    names.filter(is_name).take(MAX_MODULES).collect()
}

/// Whether it is a program that students are given, with at most its comments changed.
pub fn is_untouched(code: &str) -> bool {
    let own: String = bare_lines(code).collect();
    HANDED_OUT.iter().any(|(_, given)| *given == own)
}

/// Whether a file has the name of one of the course's examples or exercises.
pub fn is_named_in_course(name: &str) -> bool {
    HANDED_OUT.iter().any(|(given, _)| given == name)
}

/// All that is taken from a student's `Cargo.toml`.
pub fn crate_name(manifest: &str) -> Option<String> {
    let line = manifest
        .lines()
        .find(|line| line.trim_start().starts_with("name"))?;
    let name = line.split(['"', '\'']).nth(1)?.replace('-', "_");
    let is_plain = name
        .chars()
        .all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
    is_plain.then_some(name)
}
