//! Finds, in a download, the files and folders whose names say who handed them in.

use super::item::Item;
use super::names::{NameParts, Platform, readings, words};
use std::collections::BTreeSet;
use std::fs::File;
use std::io;
use std::path::Path;

/// How many folders of courses and sections may lie around a platform's names.
const MAX_SECTION_LEVELS: usize = 3;
const SECTION_WORDS: &str =
    "class cohort lab labs practical section seminar session tutorial workshop";

/// The folder `out`, which may lie among the students' files, is left out.
pub fn handed_in(download: &Path, out: &Path) -> io::Result<Vec<Item>> {
    let items = top_items(download, &out.canonicalize().unwrap_or_default())?;
    // A student may well call a file `week_1_2_hunt.rs`. Canvas never repeats a name.
    let opened = without_sections(items.clone(), is_labelled, MAX_SECTION_LEVELS);
    let names: BTreeSet<&str> = opened.iter().map(|item| &*item.name).collect();
    if most(&opened, is_labelled) && names.len() == opened.len() {
        return Ok(opened);
    }
    let items = without_sections(items, is_surely_labelled, MAX_SECTION_LEVELS);
    if !items.iter().all(is_named_like_a_section) {
        return Ok(items);
    }
    let sections: io::Result<Vec<_>> = items.iter().map(Item::children).collect();
    let inside = sections?.concat();
    // No student is in two sections, so a name that repeats is that of a student's file.
    let names: BTreeSet<&str> = inside.iter().map(|item| &*item.name).collect();
    Ok(if names.len() == inside.len() {
        inside
    } else {
        items
    })
}

/// Whether at least half of some items pass a test.
pub fn most(items: &[Item], test: fn(&Item) -> bool) -> bool {
    !items.is_empty() && 2 * items.iter().filter(|item| test(item)).count() >= items.len()
}

pub fn is_labelled(item: &Item) -> bool {
    !readings(&item.name).is_empty()
}

fn is_surely_labelled(item: &Item) -> bool {
    (readings(&item.name).iter()).any(|label| label.platform != Some(Platform::Canvas))
}

fn top_items(download: &Path, out: &Path) -> io::Result<Vec<Item>> {
    let mut top = Item::at(download)?;
    if top.extension() == "rs" && !top.is_folder() {
        return Ok(vec![top]);
    } else if !top.is_folder() {
        let name = NameParts::plain(&top.name, false).student.name;
        top = Item::unzipped(&name, File::open(download)?)?;
    }
    loop {
        let mut items = top.children()?;
        items.retain(|item| !item.is_at(out));
        match &items[..] {
            _ if is_a_crate(&items) => return Ok(vec![top]),
            [only] if is_a_wrapper(only)? => top = items.remove(0),
            _ => return Ok(items),
        }
    }
}

/// Puts the submissions of each section in the place of its folder.
fn without_sections(
    items: Vec<Item>,
    is_submission: fn(&Item) -> bool,
    levels: usize,
) -> Vec<Item> {
    let mut opened = Vec::new();
    for item in items {
        // A student's folder that cannot be read is that student's problem.
        let mut inside = Vec::new();
        if levels > 0 && !is_submission(&item) {
            inside = without_sections(
                item.children().unwrap_or_default(),
                is_submission,
                levels - 1,
            );
        }
        let is_section = most(&inside, is_submission);
        opened.extend(if is_section { inside } else { vec![item] });
    }
    opened
}

/// Such as `Lab 2` or `section-b`, if it holds no program of its own. `lab-2-ann` is a student's.
fn is_named_like_a_section(item: &Item) -> bool {
    let name = item.name.to_lowercase();
    let [word, label] = words(&name)[..] else {
        return false;
    };
    let is_label = label.len() == 1 || label.len() <= 3 && label.starts_with(char::is_numeric);
    let is_named = is_label && SECTION_WORDS.split(' ').any(|it| it == word);
    let has_work = (item.children()).map_or(true, |children| children.iter().any(is_own_work));
    is_named && item.is_folder() && !has_work
}

fn is_a_crate(items: &[Item]) -> bool {
    let has = |name| items.iter().any(|item| item.name == name);
    has("Cargo.toml") && has("src")
}

fn is_own_work(item: &Item) -> bool {
    ["src", "main.rs", "assignment.rs"].contains(&&*item.name)
}

/// Whether a folder that stands alone holds the class, and not the work of its only student.
fn is_a_wrapper(item: &Item) -> io::Result<bool> {
    let children = item.children()?;
    let holds_more = |child: &Item| child.is_folder() || is_labelled(child);
    Ok(!is_surely_labelled(item)
        && !children.iter().any(is_own_work)
        && (children.len() > 1 || children.iter().any(holds_more)))
}
