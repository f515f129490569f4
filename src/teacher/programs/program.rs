//! One way to put a student's files together into a program.

use super::code;
use super::paths::{folder_of, is_theirs, is_version_of, stem_of, top_of, upload, upload_number};
use crate::teacher::download::Files;
use serde::Serialize;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io;
use std::path::Path;

/// With copies of many modules, there are far more ways than anybody would look at.
const MAX_WAYS: usize = 32;

/// The files that the compiler gets, by their paths within the crate.
#[derive(Clone, Serialize)]
pub struct Program {
    pub main: String,
    /// The crate's name, if it has a `src/lib.rs` too.
    pub library: Option<String>,
    pub texts: BTreeMap<String, String>,
    pub images: BTreeMap<String, Vec<u8>>,
    /// The file of each module, and its path in Rust, such as `crate::shapes`.
    pub modules: Vec<(String, String)>,
}

impl Program {
    /// A program of one file.
    pub fn of(code: &str) -> Self {
        Self {
            main: "main.rs".to_owned(),
            library: None,
            texts: [("main.rs".to_owned(), code.to_owned())].into(),
            images: BTreeMap::new(),
            modules: Vec::new(),
        }
    }

    /// The code of the main file and of its modules.
    pub fn code(&self) -> impl Iterator<Item = &str> {
        let paths = [&self.main]
            .into_iter()
            .chain(self.modules.iter().map(|(file, _)| file));
        paths
            .filter_map(|path| self.texts.get(path))
            .map(String::as_str)
    }

    pub fn write_to(&self, folder: &Path) -> io::Result<()> {
        let texts = self
            .texts
            .iter()
            .map(|(path, text)| (path, text.as_bytes()));
        let images = self.images.iter().map(|(path, image)| (path, &image[..]));
        texts.chain(images).try_for_each(|(path, bytes)| {
            fs::create_dir_all(folder.join(folder_of(path)))?;
            fs::write(folder.join(path), bytes)
        })
    }
}

/// A main file, and the version that is taken of each of its modules.
#[derive(Clone)]
pub struct Candidate<'a> {
    files: &'a Files,
    pub main: &'a str,
    library: Option<String>,
    modules: Vec<Module<'a>>,
    pub lacks_a_module: bool,
}

#[derive(Clone)]
struct Module<'a> {
    /// Where the compiler looks for it, without `.rs` or `/mod.rs`.
    place: String,
    rust_path: String,
    /// The file that is taken for it.
    source: &'a str,
    has_other_versions: bool,
}

impl<'a> Candidate<'a> {
    /// Each way to give a main file its modules, the likeliest first. `declared` has the names of
    /// all modules in the submission.
    pub fn all(main: &'a str, files: &'a Files, declared: &BTreeSet<&str>) -> Vec<Self> {
        let first = Self {
            files,
            main,
            library: library_name(main, files),
            modules: Vec::new(),
            lacks_a_module: false,
        };
        let mut wanted = first.declared_in(main, folder_of(main), "crate");
        wanted.extend(
            first
                .library
                .clone()
                .map(|name| (format!("{}src/lib", top_of(main)), name)),
        );
        let (mut finished, mut begun) = (Vec::new(), vec![(first, wanted)]);
        while let Some((mut candidate, mut wanted)) = begun.pop()
            && finished.len() < MAX_WAYS
        {
            let Some((place, rust_path)) = wanted.pop() else {
                finished.push(candidate);
                continue;
            };
            let versions = versions(&place, main, files, declared);
            // The modules of a library lie beside it, and those of a module in its folder.
            let folder = match rust_path.contains("::") {
                true => format!("{place}/"),
                false => folder_of(&place).to_owned(),
            };
            let is_known = candidate.modules.iter().any(|module| module.place == place);
            if versions.is_empty() || is_known {
                candidate.lacks_a_module |= !is_known;
                begun.push((candidate, wanted));
                continue;
            }
            for &source in versions.iter().take(MAX_WAYS).rev() {
                let mut next = candidate.clone();
                let wanted = [
                    wanted.clone(),
                    next.declared_in(source, &folder, &rust_path),
                ]
                .concat();
                next.modules.push(Module {
                    place: place.clone(),
                    rust_path: rust_path.clone(),
                    source,
                    has_other_versions: versions.len() > 1,
                });
                begun.push((next, wanted));
            }
        }
        finished
    }

    /// The place and the path in Rust of each module that a file declares.
    fn declared_in(&self, file: &str, folder: &str, rust_path: &str) -> Vec<(String, String)> {
        let names = code::modules(&self.files.texts[file]).into_iter();
        names
            .map(|name| (format!("{folder}{name}"), format!("{rust_path}::{name}")))
            .collect()
    }

    /// The paths of its code, as it was handed in.
    pub fn sources(&self) -> impl Iterator<Item = &'a str> {
        [self.main]
            .into_iter()
            .chain(self.modules.iter().map(|module| module.source))
    }

    /// The main file, and each module of which there are several versions.
    pub fn name(&self) -> String {
        let chosen = self
            .modules
            .iter()
            .filter(|module| module.has_other_versions);
        chosen.fold(self.main.to_owned(), |name, module| {
            name + " + " + module.source
        })
    }

    pub fn has(&self, words: &str) -> bool {
        self.sources()
            .any(|path| code::has(&self.files.texts[path], words))
    }

    pub fn is_untouched(&self) -> bool {
        code::is_untouched(&self.files.texts[self.main])
    }

    /// Whether a later attempt replaces it.
    pub fn is_replaced(&self) -> bool {
        self.main.starts_with(Files::EARLIER_ATTEMPT)
    }

    /// Its code, and the data that lies beside it. Two that have the same are one program.
    pub fn content(&self) -> Vec<&'a str> {
        let data = self.texts().filter(|(path, _)| !path.ends_with(".rs"));
        let code = self.sources().map(|path| self.files.texts[path].trim());
        code.chain(data.flat_map(|(path, text)| [path, text]))
            .collect()
    }

    /// All the student's files in the crate, by their paths within it.
    fn texts(&self) -> impl Iterator<Item = (&'a str, &'a str)> {
        let theirs = (self.files.texts.iter()).filter(|(path, _)| is_theirs(path, self.files));
        theirs.filter_map(|(path, text)| Some((path.strip_prefix(top_of(self.main))?, &**text)))
    }

    /// The images in the crate. Canvas renames a second upload of `ship.png` to `ship-1.png`,
    /// so the latest upload also gets the plain name, if no image has that.
    fn images(&self) -> BTreeMap<String, Vec<u8>> {
        let mut own = Vec::from_iter(self.files.images.iter().filter_map(|(path, bytes)| {
            Some((
                path.strip_prefix(top_of(self.main))?.rsplit_once('.')?,
                bytes,
            ))
        }));
        own.sort_by_key(|((stem, _), _)| upload(stem).1);
        let plain = own
            .iter()
            .map(|&((stem, extension), bytes)| ((upload(stem).0, extension), bytes));
        let all = plain.chain(own.iter().copied());
        all.map(|((stem, extension), bytes)| (format!("{stem}.{extension}"), bytes.clone()))
            .collect()
    }

    pub fn program(&self) -> Program {
        let top = top_of(self.main).len();
        let texts = self
            .texts()
            .map(|(path, text)| (path.to_owned(), text.to_owned()));
        let mut program = Program {
            main: self.main[top..].to_owned(),
            library: self.library.clone(),
            texts: texts.collect(),
            images: self.images(),
            modules: Vec::new(),
        };
        for Module {
            place,
            rust_path,
            source,
            ..
        } in &self.modules
        {
            let mut files = [".rs", "/mod.rs"].map(|end| format!("{}{end}", &place[top..]));
            if folder_of(source) != folder_of(place) {
                files.reverse();
            }
            let [file, other] = files;
            program.texts.remove(&other);
            program
                .texts
                .insert(file.clone(), self.files.texts[*source].clone());
            program.modules.push((file, rust_path.clone()));
        }
        program
    }
}

fn library_name(main: &str, files: &Files) -> Option<String> {
    let top = top_of(main);
    let library = format!("{top}src/lib.rs");
    let code = &files.texts[main];
    let is_apart = code::has(code, "fn main")
        && !is_version_of(main, "lib")
        && !code::modules(code).contains("lib");
    let has_library = is_apart && files.texts.contains_key(&library) && is_theirs(&library, files);
    code::crate_name(
        files
            .texts
            .get(&format!("{top}Cargo.toml"))
            .filter(|_| has_library)?,
    )
}

/// The files that may be the module at `place`: the latest upload first, and then its own name.
fn versions<'a>(
    place: &str,
    main: &str,
    files: &'a Files,
    declared: &BTreeSet<&str>,
) -> Vec<&'a str> {
    let name = stem_of(place);
    let is_exact = |path: &str| [name, "mod"].contains(&upload(stem_of(path)).0);
    // `token_1.rs` is no version of `token.rs` if it is a module itself, or a program.
    let is_something_else = |path: &str| {
        let is_its_name = |other: &&str| other.len() > name.len() && is_version_of(path, other);
        declared.iter().any(is_its_name) || code::has(&files.texts[path], "fn main(")
    };
    let is_version = |path: &&str| {
        let is_beside = folder_of(path) == folder_of(place) && is_version_of(path, name);
        let is_within =
            folder_of(path).strip_suffix('/') == Some(place) && is_version_of(path, "mod");
        (is_beside || is_within) && *path != main && (is_exact(path) || !is_something_else(path))
    };
    let mut versions: Vec<&str> = files.code().filter(is_version).collect();
    versions.sort_by_key(|path| (Reverse(upload_number(stem_of(path))), !is_exact(path)));
    versions
}
