//! Reads one student's files into memory, within limits.

use super::item::{Item, MAX_LEVELS};
use crate::support::files::decode;
use crate::support::files::reason;
use crate::support::text::{self, quoted};
use std::collections::BTreeMap;
use std::io;

const MAX_TEXT_MIB: u64 = 4;
const ALL_TEXTS_MIB: u64 = 32;
const ALL_ASSETS_MIB: u64 = 32;
const ALL_ZIPS_MIB: u64 = 1024;
const MAX_ITEMS: usize = 10_000;
const MAX_ZIPS_WITHIN_ZIPS: usize = 3;

/// What a program may include or read, beside its code.
const DATA: [&str; 6] = ["txt", "csv", "tsv", "json", "md", "toml"];
const IMAGES: [&str; 6] = ["png", "gif", "jpg", "jpeg", "jfif", "webp"];
const OTHER_ARCHIVES: [&str; 7] = ["7z", "rar", "tar", "gz", "tgz", "xz", "bz2"];

#[derive(Default)]
pub struct Files {
    /// Code and data, by their paths. These are safe to write below a folder.
    pub texts: BTreeMap<String, String>,
    /// The other files that the code names, and the images or sounds if it may load one. Most are screenshots.
    pub assets: BTreeMap<String, Vec<u8>>,
    /// The names of all files but the texts.
    pub others: Vec<String>,
    /// What could not be read, and why.
    pub problems: Vec<String>,
    /// All files but the texts, with their paths.
    unread: Vec<(String, Item)>,
    items: usize,
    text_bytes: u64,
    zip_bytes: u64,
}

impl Files {
    /// Reads the attempts, from the first to the latest. A file replaces an earlier one of its name.
    pub(super) fn read(attempts: impl Iterator<Item = Vec<Item>>) -> Self {
        let mut files = Self::default();
        for items in attempts {
            let mut earlier = std::mem::take(&mut files.texts);
            files.add_all(&items, "", 0);
            earlier.append(&mut files.texts);
            files.texts = earlier;
        }
        files.read_assets();
        if let Some(limit) = files.limit_passed() {
            files.texts.clear();
            files.problems = vec![format!("it is over the limit of {limit}")];
        }
        files
    }

    /// The paths of the Rust files.
    pub fn code(&self) -> impl Iterator<Item = &str> {
        let paths = self.texts.keys().map(String::as_str);
        paths.filter(|path| path.ends_with(".rs"))
    }

    /// The first few names of all that was handed in, as a list for a message.
    pub fn names(&self, count: usize) -> String {
        let mut names = self.others.iter().chain(self.texts.keys());
        let mut shown = Vec::from_iter(names.by_ref().take(count).map(|name| quoted(name)));
        shown.extend(names.next().map(|_| "and more".to_owned()));
        shown.join(", ")
    }

    fn limit_passed(&self) -> Option<String> {
        if self.items > MAX_ITEMS {
            Some(format!("{MAX_ITEMS} files"))
        } else if self.text_bytes > ALL_TEXTS_MIB << 20 {
            Some(format!("{ALL_TEXTS_MIB} MiB of code and text"))
        } else {
            (self.zip_bytes > ALL_ZIPS_MIB << 20).then(|| format!("{ALL_ZIPS_MIB} MiB of zips"))
        }
    }

    /// `folder` is empty or ends in a slash. It lies within this many `zips`.
    fn add_all(&mut self, items: &[Item], folder: &str, zips: usize) {
        for item in items {
            self.items += 1;
            if self.limit_passed().is_some() {
                return;
            }
            if let Err(error) = self.add(item, folder, zips) {
                let (name, why) = (quoted(&item.name), reason(&error));
                self.problems.push(format!("cannot read {name}: {why}"));
            }
        }
    }

    fn add(&mut self, item: &Item, folder: &str, zips: usize) -> io::Result<()> {
        let path = format!("{folder}{}", safe_name(&item.name));
        let extension = item.extension();
        if item.is_folder() {
            let is_built = item.name == "target" && !folder.ends_with("src/");
            if !is_built && folder.matches('/').count() < MAX_LEVELS {
                let inner = format!("{path}/");
                let inner = if item.name.is_empty() { folder } else { &inner };
                self.add_all(&item.children()?, inner, zips);
            }
        } else if item.is_link() {
            self.others.push(format!("{} (a link)", item.name));
        } else if extension == "zip" {
            let children = self.unzip(item, zips)?;
            self.add_all(&children, &format!("{path}/"), zips + 1);
        } else if OTHER_ARCHIVES.contains(&&*extension) {
            return Err(io::Error::other("only .zip archives are opened"));
        } else if extension == "rs" {
            let code = self.text_of(item)?;
            self.keep(as_code(&path), code);
        } else if DATA.contains(&&*extension)
            && let Ok(text) = self.text_of(item)
        {
            // Notepad adds `.txt` to a name.
            let is_code =
                extension == "txt" && (path.contains(".rs.") || text.contains("fn main("));
            self.keep(if is_code { as_code(&path) } else { path }, text);
        } else {
            self.others.push(item.name.clone());
            self.unread.push((path, item.clone()));
        }
        Ok(())
    }

    /// Those that the code names come first, so that screenshots do not take their room.
    fn read_assets(&mut self) {
        let code = text::join(self.code().map(|path| &self.texts[path]), "\n").to_lowercase();
        let is_named = |item: &Item| code.contains(&format!("{}\"", item.name.to_lowercase()));
        let mut wanted = self.unread.clone();
        let may_load = |item: &Item| {
            is_image(item) && code.contains("image")
                || item.extension() == "wav" && code.contains("play_sound")
        };
        wanted.retain(|(_, item)| is_named(item) || may_load(item));
        wanted.sort_by_key(|(_, item)| !is_named(item));
        let (assets, problem) = read_within_limit(wanted);
        self.assets = assets;
        self.problems.extend(problem);
    }

    /// The images that were handed in, whether or not the code loads them.
    pub fn images(&self) -> BTreeMap<String, Vec<u8>> {
        let images = self.unread.iter().filter(|(_, item)| is_image(item));
        read_within_limit(images.cloned().collect()).0
    }

    /// Of two files with one name, the second is named as a copy.
    fn keep(&mut self, mut path: String, text: String) {
        if self.texts.get(&path).is_some_and(|first| *first != text) {
            let (stem, extension) = path.rsplit_once('.').unwrap_or_default();
            path = format!("{stem} ({}).{extension}", self.items);
        }
        self.texts.insert(path, text);
    }

    fn unzip(&mut self, item: &Item, zips: usize) -> io::Result<Vec<Item>> {
        if zips == MAX_ZIPS_WITHIN_ZIPS {
            return Err(io::Error::other(format!(
                "it lies within {zips} other zips"
            )));
        }
        let mut copy = tempfile::tempfile()?;
        let copied = item.copy_to(&mut copy, (ALL_ZIPS_MIB << 20) - self.zip_bytes + 1);
        self.zip_bytes += copy.metadata()?.len();
        copied?;
        Item::unzipped(&item.name, copy)?.children()
    }

    fn text_of(&mut self, item: &Item) -> io::Result<String> {
        let mut bytes = Vec::new();
        let copied = item.copy_to(&mut bytes, (MAX_TEXT_MIB << 20) + 1);
        self.text_bytes += bytes.len() as u64;
        if copied? > MAX_TEXT_MIB << 20 {
            let message = format!("it is over the limit of {MAX_TEXT_MIB} megabytes");
            return Err(io::Error::other(message));
        }
        let text = decode(&bytes);
        if text.contains('\0') {
            return Err(io::Error::other("it is not plain text"));
        }
        Ok(text::join(text::lines(&text), "\n"))
    }
}

fn is_image(item: &Item) -> bool {
    IMAGES.contains(&&*item.extension())
}

/// The files up to the first that cannot be read, and why that is.
fn read_within_limit(items: Vec<(String, Item)>) -> (BTreeMap<String, Vec<u8>>, Option<String>) {
    let (mut files, mut room) = (BTreeMap::new(), ALL_ASSETS_MIB << 20);
    for (path, item) in items {
        let mut bytes = Vec::new();
        let why = match item.copy_to(&mut bytes, room + 1) {
            Ok(length) if length <= room => {
                room -= length;
                files.insert(path, bytes);
                continue;
            }
            Ok(_) => format!("the images are over the limit of {ALL_ASSETS_MIB} MiB"),
            Err(error) => reason(&error),
        };
        return (
            files,
            Some(format!("cannot read {}: {why}", quoted(&item.name))),
        );
    }
    (files, None)
}

/// A name that every system can give a file, and that cannot lead out of its folder.
fn safe_name(name: &str) -> String {
    let is_unsafe = |letter: char| letter.is_control() || "/\\:*?\"<>|".contains(letter);
    let name = name.trim().replace(is_unsafe, "_");
    let start = (name.len().saturating_sub(120)..).find(|&at| name.is_char_boundary(at));
    let end = &name[start.unwrap_or(0)..];
    match end.trim_start_matches('.') {
        "" => "_".to_owned(),
        visible => visible.to_owned(),
    }
}

/// The path with `.rs` in place of `.RS`, `.txt` or `.rs.txt`.
fn as_code(path: &str) -> String {
    let (stem, _) = path.rsplit_once('.').unwrap_or((path, ""));
    format!("{}.rs", stem.trim_end_matches(".rs"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_name_leads_out_of_its_folder() {
        for (name, safe) in [
            ("..", "_"),
            (" .. ", "_"),
            ("..\\up.rs", "_up.rs"),
            ("C:evil.rs", "C_evil.rs"),
            ("my hunt (1).rs", "my hunt (1).rs"),
        ] {
            assert_eq!(safe_name(name), safe);
        }
        assert_eq!(safe_name(&format!("{}.rs", "é".repeat(200))).len(), 119);
    }
}
