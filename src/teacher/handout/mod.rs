//! `turtle-trails new`: the project that a teacher hands out for the term.

use super::sources;
use super::writing::{cannot_write, write_in};
use crate::cli::print;
use crate::support::error::Error;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// The pages that students need, besides the lessons. They must be true in the project as they are.
const PAGES: &str = "browser calls check errors from-python games hunt-assignment limits output sharing treasure-hunt";

#[derive(clap::Args)]
pub struct NewArgs {
    /// Where to write it. The folder must be new or empty
    folder: PathBuf,

    /// Build only the window in a browser tab, for Codespaces, JupyterHub or a lab server
    #[arg(long)]
    browser: bool,

    /// Put the crates that it needs inside, so that it builds with no network
    #[arg(long)]
    offline: bool,
}

pub fn write(args: &NewArgs) -> Result<(), Error> {
    let (folder, name) = (&args.folder, args.folder.display());
    // Only now does a path like `new/..` lead anywhere. A failure is reported below.
    let _ = fs::create_dir_all(folder);
    let entries = || fs::read_dir(folder).into_iter().flatten().flatten();
    if entries().next().is_some() || folder.is_file() {
        let message = format!("{name} is there already: name a new or an empty folder");
        return Err(Error::bad_input(message));
    }
    // Half a project is of no use, and would stand in the way of the next try.
    write_project(args).inspect_err(|_| {
        for path in entries().map(|entry| entry.path()) {
            let _ = fs::remove_dir_all(&path).or_else(|_| fs::remove_file(&path));
        }
    })?;
    print(format!(
        "Wrote the project to {name}. Its README.md says how to start."
    ))
}

fn write_project(args: &NewArgs) -> Result<(), Error> {
    let folder = &args.folder;
    let put =
        |path: &str, bytes: &[u8]| write_in(folder, path, bytes).map_err(cannot_write(folder));
    let features = if args.browser {
        r#""browser""#
    } else {
        r#""browser", "viewer""#
    };
    let mut manifest = include_str!("template/manifest.toml").replace("FEATURES", features);
    for (path, content) in [sources::files(), sources::course()].concat() {
        // The project leaves out the `turtle` crate, which some examples need.
        if path.starts_with("examples/") && String::from_utf8_lossy(&content).contains("turtle::") {
            continue;
        }
        for copy in copies_of(&path) {
            put(&copy, &content)?;
            if let Some(name) = copy
                .strip_prefix("exercises/")
                .and_then(|it| it.strip_suffix(".rs"))
            {
                manifest += &format!("\n[[example]]\nname = {name:?}\npath = {copy:?}\n");
            }
        }
    }
    // Profiles count only at the top of a workspace.
    let mut profiles = sources::manifest();
    profiles.retain(|table, _| table == "profile");
    profiles["profile"]["test"] = toml_edit::Item::None; // only our own tests need it
    put("Cargo.toml", format!("{manifest}{profiles}").as_bytes())?;
    put("README.md", include_bytes!("template/README.md"))?;
    put(".gitignore", b"/target\n")?;
    if args.browser {
        let container = include_bytes!("template/devcontainer.json");
        put(".devcontainer/devcontainer.json", container)?;
    }
    if args.offline {
        fetch_crates(folder)?;
        put(
            ".cargo/config.toml",
            include_bytes!("template/offline.toml"),
        )?;
        put(".gitattributes", b"/vendor/** -text\n")?; // or git would change their line ends
    }
    Ok(())
}

/// Where a file of ours goes in the project.
fn copies_of(path: &str) -> Vec<String> {
    let is_page = |name| path == format!("docs/{name}.md");
    let (own, exercise) = (path.to_owned(), path.replace("docs/lessons/", ""));
    match path.split('/').collect::<Vec<_>>()[..] {
        ["examples", "assignment.rs"] => vec!["src/main.rs".to_owned()],
        ["docs", "lessons", "exercises", name] if name.ends_with(".png") => vec![own, exercise],
        ["docs", "lessons", "exercises", _] => vec![exercise],
        // A published page holds the notice, so the library needs it too.
        ["docs", "font-licence.txt"] => vec![own, format!("turtle-trails/{path}")],
        ["docs", "lessons" | "pictures", ..] | ["examples", ..] => vec![own],
        ["docs", ..] => Vec::from_iter(PAGES.split(' ').any(is_page).then_some(own)),
        ["src", "teacher", ..] => Vec::new(),
        ["Cargo.lock"] => vec![own],
        _ => vec![format!("turtle-trails/{path}")],
    }
}

fn fetch_crates(project: &Path) -> Result<(), Error> {
    let mut cargo = Command::new("cargo");
    cargo.args(["vendor", "--quiet", "--respect-source-config"]);
    match cargo.current_dir(project).stdout(Stdio::null()).status() {
        Ok(status) if status.success() => Ok(()),
        _ => Err(Error::failure(
            "cargo cannot fetch the crates: --offline needs Rust and a network while it writes the project",
        )),
    }
}
