//! Which files of `src` import from which, whatever re-exports lie between.

use crate::project::files_in;
use crate::support::ROOT;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// The names on the way to a module or an item, from the top of the crate.
type Names = Vec<String>;

/// The code of each module, without comments, texts and unit tests.
pub struct Modules(BTreeMap<Names, String>);

impl Modules {
    pub fn read() -> Self {
        let top = Path::new(ROOT).join("src");
        let files = files_in(&top, "rs").into_iter();
        let files = files.filter(|file| !file.ends_with("tests.rs"));
        Self::of(files.map(|file| {
            let name = file.strip_prefix(&top).unwrap().with_extension("");
            let name = name.to_string_lossy().replace('\\', "/");
            (name, fs::read_to_string(file).unwrap())
        }))
    }

    pub fn of(files: impl Iterator<Item = (String, String)>) -> Self {
        let module = |(name, text): (String, String)| {
            let names = name
                .split('/')
                .filter(|name| !["mod", "lib"].contains(name));
            let lines = text
                .split("#[cfg(test)]\nmod tests {")
                .next()
                .unwrap()
                .lines();
            let lines = lines.filter(|line| !line.trim().starts_with("//"));
            (
                names.map(String::from).collect(),
                // The model answer calls the crate by its name.
                Vec::from_iter(lines)
                    .join("\n")
                    .replace("use turtle_trails::", "use crate::"),
            )
        };
        Self(files.map(module).collect())
    }

    /// Each module of `folder`, with each folder that defines something it uses or passes on.
    pub fn folders_used_by(&self, folder: &str) -> BTreeSet<(String, String)> {
        let mut used = BTreeSet::new();
        for (module, code) in &self.0 {
            if module.first().is_none_or(|top| top != folder) {
                continue;
            }
            // The way into the teacher's command keeps the name that it was released under.
            let code = code.replace("pub use crate::teacher::run_teacher_command;", "");
            for home in paths(&code)
                .iter()
                .filter_map(|path| self.home(module, path))
            {
                let top = home.first().map_or("lib", String::as_str);
                used.insert((module.join("/"), top.to_owned()));
            }
        }
        used
    }

    /// Each cycle that is found, as the modules on it.
    pub fn cycles(&self) -> Vec<String> {
        let imports =
            BTreeMap::from_iter(self.0.keys().map(|module| (module, self.imports(module))));
        let (mut cycles, mut done) = (Vec::new(), BTreeSet::new());
        let mut ways = Vec::from_iter(self.0.keys().map(|module| vec![module]));
        while let Some(way) = ways.pop() {
            let (last, before) = way.split_last().unwrap();
            if let Some(start) = before.iter().position(|module| module == last) {
                let names = way[start..].iter().map(|module| module.join("/"));
                cycles.push(Vec::from_iter(names).join(" → "));
            } else if done.insert(*last) {
                ways.extend(
                    imports[last]
                        .iter()
                        .map(|next| [&way[..], &[next]].concat()),
                );
            }
        }
        cycles
    }

    /// The modules that define what `module` uses. What it only passes on does not count.
    fn imports(&self, module: &Names) -> BTreeSet<Names> {
        let is_re_export = |statement: &&str| {
            let before = statement
                .split_once("use ")
                .map(|(before, _)| before.trim_end());
            before.is_some_and(|before| {
                ["pub", "(crate)", "(super)"]
                    .iter()
                    .any(|end| before.ends_with(end))
            })
        };
        let statements = self.0[module].split_inclusive(';');
        let (re_exports, code): (Vec<&str>, Vec<&str>) = statements.partition(is_re_export);
        let code = code.concat();
        let mut used = paths(&re_exports.concat());
        used.retain(|path| has_own_use(&code, path.last().unwrap()));
        used.extend(paths(&code));
        let homes = used.iter().filter_map(|path| self.home(module, path));
        homes.filter(|home| home != module).collect()
    }

    /// The module in which the item at `path` is defined, as seen from `module`.
    fn home(&self, module: &Names, path: &[String]) -> Option<Names> {
        let mut at = module.clone();
        for (place, name) in path.iter().enumerate() {
            let child = [&at[..], std::slice::from_ref(name)].concat();
            match name.as_str() {
                "crate" => at.clear(),
                "super" => _ = at.pop(),
                "self" => {}
                _ if self.0.contains_key(&child) => at = child,
                _ if place == 0 => return None,
                _ => {
                    let uses = self.0[&at].split("use ").skip(1);
                    let mut used = uses.flat_map(|rest| paths(rest.split(';').next().unwrap()));
                    if let Some(origin) = used.find(|origin| origin.last() == Some(name)) {
                        return self.home(&at, &[&origin, &path[place + 1..]].concat());
                    }
                    break;
                }
            }
        }
        Some(at)
    }
}

/// Whether `name` stands in the code by itself, and not as a module, a field or a path's end.
fn has_own_use(code: &str, name: &str) -> bool {
    code.match_indices(name).any(|(place, _)| {
        let (before, after) = (&code[..place], &code[place + name.len()..]);
        !before.ends_with(is_in_word)
            && !after.starts_with(is_in_word)
            && !["mod ", ".", "::"].iter().any(|end| before.ends_with(end))
    })
}

fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// All that is written like `a::b`. `a::{b, c}` is two paths.
fn paths(code: &str) -> Vec<Names> {
    let spaced = code.replace("::{", " <open> ").replace("::", " <of> ");
    let (mut found, mut groups, mut path) = (Vec::new(), Vec::<Names>::new(), Names::new());
    for piece in spaced.split_whitespace() {
        match piece {
            "<of>" => path = found.pop().unwrap_or_default(),
            "<open>" => groups.push(found.pop().unwrap_or_default()),
            _ => {
                for word in piece.split_inclusive(|letter| !is_in_word(letter)) {
                    let name = word.trim_end_matches(|letter| !is_in_word(letter));
                    let start = match std::mem::take(&mut path) {
                        path if path.is_empty() => groups.last().cloned().unwrap_or_default(),
                        path => path,
                    };
                    found.push([start, vec![name.to_owned()]].concat());
                    groups.pop_if(|_| word.ends_with('}'));
                }
            }
        }
    }
    found.retain(|path| path.len() > 1 && !path.contains(&String::new()));
    found
}
