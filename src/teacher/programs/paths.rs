//! What the paths of a student's files say.

use crate::teacher::download::{Files, words};

pub fn name_of(path: &str) -> &str {
    &path[folder_of(path).len()..]
}

/// The start of a path, up to and with its last slash.
pub fn folder_of(path: &str) -> &str {
    &path[..path.rfind('/').map_or(0, |slash| slash + 1)]
}

pub fn stem_of(path: &str) -> &str {
    name_of(path).trim_end_matches(".rs")
}

/// The folder of the crate that a program is in.
pub fn top_of(main: &str) -> &str {
    let folder = folder_of(main);
    let mut tops = ["src/bin/", "src/", "examples/"]
        .into_iter()
        .filter_map(|inner| folder.strip_suffix(inner));
    tops.find(|top| top.is_empty() || top.ends_with('/'))
        .unwrap_or(folder)
}

/// Canvas names later uploads of `art.rs` as `art-1.rs` to `art-7.rs`, and then `art-UUID.rs`.
/// For the stem `art-2`, this gives `art` and 2.
pub fn upload(stem: &str) -> (&str, u32) {
    let parts: Vec<&str> = stem.rsplitn(6, '-').collect();
    let lengths = parts.iter().take(5).map(|part| part.len());
    match (&parts[..], parts[0].parse()) {
        ([.., first], _) if parts.len() == 6 && lengths.eq([12, 4, 4, 4, 8]) => (first, 8),
        ([number, _, ..], Ok(nth)) => (&stem[..stem.len() - number.len() - 1], nth),
        _ => (stem, 0),
    }
}

/// The latest upload among the steps of a path.
pub fn upload_number(path: &str) -> u32 {
    let number = |step: &str| {
        let stem = step.trim_end_matches(".rs").trim_end_matches(".zip");
        // A browser names a second download of `art.rs` as `art (1).rs`.
        let copy = stem
            .strip_suffix(')')
            .and_then(|stem| stem.rsplit_once('(')?.1.parse().ok());
        copy.unwrap_or(upload(stem).1)
    };
    path.split('/').map(number).max().unwrap_or(0)
}

/// Whether a file is named as people and programs name versions of `original`: `Art`, `art-2`,
/// `art (1)`, `art_v2`, `Copy of art`.
pub fn is_version_of(path: &str, original: &str) -> bool {
    let (own, original) = (stem_of(path).to_lowercase(), original.to_lowercase());
    let (own, original) = (words(&own), words(&original));
    !original.is_empty() && own.windows(original.len()).any(|run| run == original)
}

/// The rest of a path that leads into a copy of this library.
fn path_in_clone<'a>(path: &'a str, files: &Files) -> Option<&'a str> {
    let mut starts = [0]
        .into_iter()
        .chain(path.match_indices('/').map(|(at, _)| at + 1));
    let is_clone = |top: &str| {
        let has = |file, words| {
            files
                .texts
                .get(&format!("{top}{file}"))
                .is_some_and(|text| text.contains(words))
        };
        has("src/lib.rs", "pub fn start(") && has("src/canvas.rs", "pub fn create_drawing_canvas(")
    };
    starts
        .find(|&start| is_clone(&path[..start]))
        .map(|start| &path[start..])
}

/// Whether a file is the student's. In a copy of this library, only the examples are.
pub fn is_theirs(path: &str, files: &Files) -> bool {
    path_in_clone(path, files).is_none_or(|path| path.starts_with("examples/"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn uploads_are_counted() {
        assert_eq!(upload("my-art-7"), ("my-art", 7));
        assert_eq!(
            upload("my-art-5f0c2a9e-7b1d-4c3e-9a46-123456789012"),
            ("my-art", 8)
        );
        assert_eq!(upload("my-art"), ("my-art", 0));
        assert_eq!(upload_number("hunt-2.zip/src/main.rs"), 2);
        assert_eq!(upload_number("src/art (3).rs"), 3);
    }

    #[test]
    fn a_version_has_the_whole_name_in_it() {
        for path in [
            "a/week_1.rs",
            "Week 1 - Copy.rs",
            "old_week1.rs",
            "week_1 (2).rs",
            "week_1-3.rs",
        ] {
            assert!(is_version_of(path, "week_1"), "{path}");
        }
        for path in [
            "week_10.rs",
            "week_2 (1).rs",
            "weekly_1.rs",
            "week_1/main.rs",
        ] {
            assert!(!is_version_of(path, "week_1"), "{path}");
        }
    }
}
