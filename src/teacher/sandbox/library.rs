//! Builds the library once, into a cache, for all submissions to be compiled against.

use crate::cli::note;
use crate::support::error::Error;
use crate::teacher::sources;
use crate::teacher::writing::{cannot_write, fingerprint, lock, write_in};
use serde_json::Value;
use std::env;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// The crates that a submission may use.
pub const CRATES: [&str; 3] = ["turtle_trails", "rand", "clap"];

const LIBRARIES_KEPT: usize = 3;

pub struct Library {
    /// Holds `libNAME.rlib` for each of [`CRATES`], and all that they need.
    pub folder: PathBuf,
    /// Where the Rust that built it is installed.
    pub sysroot: PathBuf,
}

pub fn cache_folder() -> Result<PathBuf, Error> {
    let variable = |name| {
        env::var_os(name)
            .filter(|it| !it.is_empty())
            .map(PathBuf::from)
    };
    // The lesser sandbox's users cannot enter root's home.
    let usual = (super::is_root_in_a_container().then(|| "/var/cache".into()))
        .or(variable("XDG_CACHE_HOME"))
        .or(variable("LOCALAPPDATA"))
        .or(variable("HOME").map(|home| home.join(".cache")));
    let folder = variable("TURTLE_TRAILS_CACHE").or(usual.map(|it| it.join("turtle-trails")));
    let advice = "set TURTLE_TRAILS_CACHE to a folder for the built library";
    let folder = folder.ok_or(Error::failure(advice))?;
    fs::create_dir_all(&folder)
        .and_then(|()| std::path::absolute(&folder))
        .map_err(cannot_write(&folder))
}

impl Library {
    /// The library from the cache. It is built first if these sources or this Rust are new.
    pub fn get() -> Result<Self, Error> {
        let cache = cache_folder()?;
        let sysroot = PathBuf::from(ask_rustc(&["--print", "sysroot"])?);
        let mut sources = sources::files();
        sources
            .retain(|(path, _)| !path.starts_with("src/teacher/") || path.ends_with("/library.rs"));
        let key = fingerprint(&(ask_rustc(&["-vV"])?, sources));
        let library = Self {
            folder: cache.join(format!("library-{key}")),
            sysroot,
        };
        let _lock = lock(&cache, "another run is building the library")?;
        if !library.folder.exists() {
            let name = cache.display();
            note(format!(
                "building the library in {name}, which takes a few minutes, once"
            ));
            library.build(&cache)?;
            remove_old_libraries(&cache);
        }
        Ok(library)
    }

    pub fn rustc(&self) -> PathBuf {
        let file = format!("rustc{}", env::consts::EXE_SUFFIX);
        self.sysroot.join("bin").join(file)
    }

    fn build(&self, cache: &Path) -> Result<(), Error> {
        let source = cache.join("source");
        let _ = fs::remove_dir_all(&source);
        for (path, mut content) in sources::files() {
            if path == "Cargo.toml" {
                content.extend(b"\n[workspace]\n"); // the cache may lie within somebody's workspace
            }
            write_in(&source, &path, content).map_err(cannot_write(&source))?;
        }
        let cargo = Command::new("cargo")
            .args("build --lib --locked --no-default-features --quiet".split(' '))
            // A student's build is quick to make. This one runs for a whole class.
            .arg("--config=profile.dev.package.turtle-trails.opt-level=1")
            .arg("--message-format=json-render-diagnostics")
            .arg("--target-dir")
            .arg(cache.join("target"))
            .env("RUSTC", self.rustc())
            .env("CARGO_INCREMENTAL", "0")
            .env("CARGO_PROFILE_DEV_DEBUG", "false")
            .current_dir(&source)
            .stderr(Stdio::inherit())
            .output()
            .map_err(|error| needs_rust("cargo", &error))?;
        if !cargo.status.success() {
            return Err(Error::failure(
                "cargo cannot build the library: its message is above",
            ));
        }
        self.collect(&cargo.stdout, &cache.join("draft"))
            .map_err(cannot_write(&self.folder))
    }

    /// Gathers the files that Cargo's messages name. The folder appears only when it is whole.
    fn collect(&self, messages: &[u8], draft: &Path) -> io::Result<()> {
        let _ = fs::remove_dir_all(draft);
        fs::create_dir(draft)?;
        for message in serde_json::Deserializer::from_slice(messages).into_iter::<Value>() {
            let message = message?;
            let name = message["target"]["name"].as_str().unwrap_or_default();
            let files = message["filenames"].as_array().into_iter().flatten();
            for file in files.filter_map(Value::as_str).map(Path::new) {
                let extension = file.extension().unwrap_or_default();
                let own_name = match file.file_name() {
                    _ if extension == "rlib" && CRATES.contains(&name) => {
                        format!("lib{name}.rlib").into()
                    }
                    Some(own) if extension == "rlib" || extension == env::consts::DLL_EXTENSION => {
                        own.to_owned()
                    }
                    _ => continue,
                };
                fs::copy(file, draft.join(own_name))?;
            }
        }
        fs::rename(draft, &self.folder)
    }
}

/// Each new Rust or release leaves one. The few newest may be in use by other runs.
fn remove_old_libraries(cache: &Path) {
    let entries = fs::read_dir(cache).into_iter().flatten().flatten();
    let mut libraries = Vec::from_iter(entries);
    libraries.retain(|it| it.file_name().to_string_lossy().starts_with("library-"));
    libraries.retain(|it| it.path().join("libturtle_trails.rlib").exists());
    libraries.sort_by_key(|entry| entry.metadata().and_then(|facts| facts.modified()).ok());
    for old in libraries.iter().rev().skip(LIBRARIES_KEPT) {
        let _ = fs::remove_dir_all(old.path());
    }
}

fn ask_rustc(args: &[&str]) -> Result<String, Error> {
    let mut rustc = Command::new("rustc");
    let answer = rustc.args(args).stderr(Stdio::inherit()).output();
    let answer = answer.map_err(|error| needs_rust("rustc", &error))?;
    let text = String::from_utf8_lossy(&answer.stdout).trim().to_owned();
    let failure = Error::failure("rustc does not work: its message is above");
    answer.status.success().then_some(text).ok_or(failure)
}

fn needs_rust(program: &str, error: &io::Error) -> Error {
    let reason = crate::support::files::reason(error);
    Error::failure(format!(
        "cannot start {program} ({reason}): marking needs Rust on the PATH"
    ))
}
