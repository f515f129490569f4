//! Rules about the project's own files.

use crate::support::ROOT;
use std::fs;
use std::path::{Path, PathBuf};

pub fn files_in(path: &Path, extension: &str) -> Vec<PathBuf> {
    if path.is_dir() {
        return fs::read_dir(path)
            .unwrap()
            .flat_map(|entry| files_in(&entry.unwrap().path(), extension))
            .collect();
    }
    Vec::from_iter(
        path.extension()
            .is_some_and(|own| own == extension)
            .then(|| path.to_owned()),
    )
}

#[test]
fn students_get_our_profile_lines() {
    let [manifest, page] = ["Cargo.toml", "docs/teachers.md"]
        .map(|name| fs::read_to_string(Path::new(ROOT).join(name)).unwrap());
    assert!(page.contains(&manifest[manifest.find("[profile.dev.package]").unwrap()..]));
}

#[test]
fn links_in_the_docs_lead_somewhere() {
    for file in ["README.md", "docs"]
        .iter()
        .flat_map(|name| files_in(&Path::new(ROOT).join(name), "md"))
    {
        assert_links_lead_somewhere(&file);
    }
}

/// The anchor that GitHub gives each heading of a page.
fn anchors(file: &Path) -> Vec<String> {
    let text = fs::read_to_string(file).unwrap().to_lowercase();
    let headings = text
        .lines()
        .filter_map(|line| line.strip_prefix('#')?.split_once(' '));
    let is_dropped = |letter: char| !letter.is_alphanumeric() && !" -_".contains(letter);
    headings
        .map(|(_, words)| words.replace(is_dropped, "").replace(' ', "-"))
        .collect()
}

pub fn assert_links_lead_somewhere(file: &Path) {
    let text = fs::read_to_string(file).unwrap();
    let links = text.split("](").skip(1).chain(text.split("src=\"").skip(1));
    for link in links
        .filter_map(|rest| rest.split([')', '"']).next())
        .filter(|link| !link.starts_with("http"))
    {
        let (name, anchor) = link.split_once('#').unwrap_or((link, ""));
        let target = if name.is_empty() {
            file.to_owned()
        } else {
            file.with_file_name(name)
        };
        let is_there = target.exists()
            && (anchor.is_empty() || anchors(&target).iter().any(|it| it == anchor));
        assert!(is_there, "{}: {link}", file.display());
    }
}
