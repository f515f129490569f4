//! A main file with its modules: as it was handed in, and as the compiler gets it.

use super::code;
use super::paths::{crate_folder, folder_of, is_theirs, normalized, original};
use crate::teacher::download::Files;
use crate::teacher::writing::write_in;
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::Path;

/// A longer name cannot be written on Linux.
const MAX_PATH: usize = 250;
/// Each is a copy of the file, in memory.
const MAX_SPELLINGS: usize = 4;

/// The files that the compiler gets, by their paths within the crate.
#[derive(Clone, Default, Serialize)]
pub struct Program {
    pub main: String,
    /// The crate's name, if it has a `src/lib.rs` too.
    pub library: Option<String>,
    pub texts: BTreeMap<String, String>,
    pub assets: BTreeMap<String, Vec<u8>>,
    /// The file of each module, and its path in Rust, such as `crate::shapes`.
    pub modules: Vec<(String, String)>,
}

impl Program {
    /// A program of one file.
    pub fn of(code: &str) -> Self {
        Self {
            main: "main.rs".to_owned(),
            texts: [("main.rs".to_owned(), code.to_owned())].into(),
            ..Self::default()
        }
    }

    /// The code of the main file and of its modules.
    pub fn code(&self) -> impl Iterator<Item = &str> {
        let modules = self.modules.iter().map(|(file, _)| file);
        modules.chain([&self.main]).map(|path| &*self.texts[path])
    }

    /// Windows and macOS find `Art/Ship.PNG` by the name `art/ship.png`, and Windows also with
    /// backslashes. So a file gets a copy under each name that a string in the code has for it.
    fn add_other_spellings(&mut self) {
        let mut paths = BTreeSet::new();
        for string in self.code().flat_map(|code| code.split('"')) {
            let string = string.replace(r"\\", r"\");
            paths.extend(["", folder_of(&self.main)].map(|folder| folder.to_owned() + &string));
        }
        add_copies(&mut self.texts, &paths);
        add_copies(&mut self.assets, &paths);
    }

    pub fn write_to(&self, folder: &Path) -> io::Result<()> {
        for (path, text) in &self.texts {
            write_in(folder, path, text)?;
        }
        (self.assets.iter()).try_for_each(|(path, bytes)| write_in(folder, path, bytes))
    }
}

fn add_copies<T: Clone>(files: &mut BTreeMap<String, T>, paths: &BTreeSet<String>) {
    let mut spellings: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for path in paths.iter().filter(|path| path.len() <= MAX_PATH) {
        let on_windows = normalized(&path.replace('\\', "/").to_lowercase());
        if let Some((on_windows, on_linux)) = on_windows.zip(normalized(path)) {
            spellings.entry(on_windows).or_default().insert(on_linux);
        }
    }
    for (own, content) in files.clone() {
        let others = spellings.remove(&own.to_lowercase()).unwrap_or_default();
        for path in others.into_iter().take(MAX_SPELLINGS) {
            files.entry(path).or_insert_with(|| content.clone());
        }
    }
}

/// The copies of each Rust file, the latest first, by its first name in lower case.
pub type Versions<'a> = BTreeMap<String, Vec<&'a str>>;

/// A main file, and the version that is taken of each of its modules.
pub struct Candidate<'a> {
    files: &'a Files,
    versions: &'a Versions<'a>,
    pub main: &'a str,
    library: Option<String>,
    modules: Vec<Module<'a>>,
    pub lacks_a_module: bool,
}

struct Module<'a> {
    /// Where the compiler looks for it.
    path: String,
    rust_path: String,
    /// The file that is taken for it, and all that could be.
    source: &'a str,
    versions: &'a [&'a str],
}

impl<'a> Candidate<'a> {
    /// It has the latest version of each module, except for the one file that is `older`.
    pub fn new(main: &'a str, older: &str, files: &'a Files, versions: &'a Versions) -> Self {
        let mut candidate = Self {
            files,
            versions,
            main,
            library: library_name(main, files),
            modules: Vec::new(),
            lacks_a_module: false,
        };
        candidate.add_modules_of(main, folder_of(main), "crate", older);
        if let Some(name) = candidate.library.clone() {
            let folder = format!("{}src/", crate_folder(main));
            candidate.add_module(&[format!("{folder}lib.rs")], &folder, name, older);
        }
        candidate
    }

    fn add_modules_of(&mut self, file: &str, folder: &str, rust_path: &str, older: &str) {
        for name in code::modules(&self.files.texts[file]) {
            let inner = format!("{folder}{name}/");
            let paths = [format!("{folder}{name}.rs"), format!("{inner}mod.rs")];
            self.add_module(&paths, &inner, format!("{rust_path}::{name}"), older);
        }
    }

    /// Adds the first of these paths that was handed in. Its own modules lie in `folder`.
    fn add_module(&mut self, paths: &[String], folder: &str, rust_path: String, older: &str) {
        let all = self.versions;
        let found = (paths.iter()).find_map(|path| Some((path, all.get(&path.to_lowercase())?)));
        let Some((path, versions)) = found else {
            self.lacks_a_module = true;
            return;
        };
        let source = *versions
            .iter()
            .find(|it| **it == older)
            .unwrap_or(&versions[0]);
        self.add_modules_of(source, folder, &rust_path, older);
        self.modules.push(Module {
            path: path.clone(),
            rust_path,
            source,
            versions,
        });
    }

    /// The paths of its code, as it was handed in.
    pub fn sources(&self) -> impl Iterator<Item = &'a str> {
        let modules = self.modules.iter().map(|module| module.source);
        [self.main].into_iter().chain(modules)
    }

    /// Every version of its modules.
    pub fn module_files(&self) -> impl Iterator<Item = &'a str> {
        self.modules.iter().flat_map(|it| it.versions).copied()
    }

    /// The main file, and each module of which there are several versions.
    pub fn name(&self) -> String {
        let chosen = self.modules.iter().filter(|it| it.versions.len() > 1);
        chosen.fold(self.main.to_owned(), |name, it| name + " + " + it.source)
    }

    pub fn has(&self, words: &str) -> bool {
        (self.sources()).any(|path| code::has(&self.files.texts[path], words))
    }

    pub fn is_untouched(&self) -> bool {
        code::is_untouched(&self.files.texts[self.main])
    }

    /// Its code, and the data that lies beside it. Two that have the same are one program.
    pub fn content(&self) -> Vec<&'a str> {
        let code = self.sources().map(|path| self.files.texts[path].trim());
        let data = self
            .own(&self.files.texts)
            .filter(|it| !it.0.ends_with(".rs"));
        code.chain(data.flat_map(|(path, text)| [path, text]))
            .collect()
    }

    /// Those of the student's files that are in its crate, by their paths within it.
    fn own<T>(&self, all: &'a BTreeMap<String, T>) -> impl Iterator<Item = (&'a str, &'a T)> {
        let theirs = all.iter().filter(|(path, _)| is_theirs(path, self.files));
        theirs.filter_map(|(path, it)| Some((path.strip_prefix(crate_folder(self.main))?, it)))
    }

    /// The latest copy of a file also gets its first name, if no file has that.
    fn copies<T: Clone>(&self, all: &'a BTreeMap<String, T>) -> BTreeMap<String, T> {
        let mut own = Vec::from_iter(self.own(all).map(|(path, it)| (path.to_owned(), it)));
        own.sort_by_key(|(path, _)| original(path).1);
        let renamed = own.iter().filter(|(path, _)| !path.ends_with(".rs"));
        let renamed = renamed.map(|(path, it)| (original(path).0, *it));
        (renamed.chain(own.clone()))
            .map(|(path, it)| (path, it.clone()))
            .collect()
    }

    pub fn program(&self) -> Program {
        let start = crate_folder(self.main).len();
        let mut program = Program {
            main: self.main[start..].to_owned(),
            library: self.library.clone(),
            texts: self.copies(&self.files.texts),
            assets: self.copies(&self.files.assets),
            modules: Vec::new(),
        };
        for module in &self.modules {
            let (path, code) = (&module.path[start..], &self.files.texts[module.source]);
            program.texts.insert(path.to_owned(), code.clone());
            (program.modules).push((path.to_owned(), module.rust_path.clone()));
        }
        program.add_other_spellings();
        program
    }
}

/// The name of the crate, if the program has a `src/lib.rs` beside it that is no module.
fn library_name(main: &str, files: &Files) -> Option<String> {
    let (top, code) = (crate_folder(main), &files.texts[main]);
    let library = format!("{top}src/lib.rs");
    let is_apart = code::has(code, "fn main") && !code::modules(code).contains("lib");
    let has_library = files.texts.contains_key(&library) && is_theirs(&library, files);
    let manifest = files.texts.get(&format!("{top}Cargo.toml"))?;
    code::crate_name(manifest).filter(|_| is_apart && has_library && main != library)
}
