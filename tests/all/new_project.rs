//! What `turtle-trails new` writes. `.ci/installs` also builds it.

use crate::project::{assert_links_lead_somewhere, files_in};
use crate::support::{Folder, Outcome, ROOT};
use std::fs;
use std::path::Path;
use std::process::Command;

fn new(folder: &Folder, name: &str) -> Outcome {
    let mut command = Command::new(env!("CARGO_BIN_EXE_turtle-trails"));
    command.args(["new", name]).current_dir(&folder.0);
    command.output().unwrap().into()
}

#[test]
fn the_project_has_the_exercises_and_not_their_answers() {
    let folder = Folder::new();
    new(&folder, ".").success();
    let programs = files_in(&folder.0, "rs").into_iter();
    let programs: Vec<_> = programs.map(|file| fs::read(file).unwrap()).collect();
    let answers = files_in(&Path::new(ROOT).join("fixtures/answers"), "rs");
    assert!(!answers.is_empty());
    for answer in answers {
        assert!(!programs.contains(&fs::read(&answer).unwrap()));
        let name = answer.file_stem().unwrap().to_str().unwrap();
        for file in [
            format!("exercises/{name}.rs"),
            format!("exercises/{name}.png"),
        ] {
            let ours = fs::read(format!("{ROOT}/docs/lessons/{file}")).unwrap();
            assert!(fs::read(folder.path(&file)).unwrap() == ours, "{file}");
        }
        assert!(
            folder
                .read("Cargo.toml")
                .contains(&format!("exercises/{name}.rs"))
        );
    }

    let ours = |path: &str| fs::read_to_string(format!("{ROOT}/{path}")).unwrap();
    assert_eq!(folder.read("src/main.rs"), ours("examples/assignment.rs"));
    let manifest = ours("Cargo.toml");
    let profile = &manifest[manifest.find("\n[profile").unwrap()..];
    assert!(folder.read("Cargo.toml").ends_with(profile));
}

#[test]
fn the_links_and_commands_in_the_project_lead_somewhere() {
    let folder = Folder::new();
    new(&folder, "term 1/café").success();
    let top = folder.path("term 1/café");
    let mut pages = files_in(&top.join("docs"), "md");
    pages.push(top.join("README.md"));
    assert!(pages.len() > 13);
    for page in pages {
        assert_links_lead_somewhere(&page);
        for rest in fs::read_to_string(&page)
            .unwrap()
            .split("--example ")
            .skip(1)
        {
            let name = rest.split([' ', '`', '\n']).next().unwrap();
            let is_in = |place: &str| top.join(format!("{place}/{name}.rs")).exists();
            let is_there = is_in("examples") || is_in("exercises") || name == "mine";
            assert!(is_there, "{}: {name}", page.display());
        }
    }
}

#[test]
fn nothing_is_overwritten() {
    let folder = Folder::new();
    folder.write("README.md", "mine");
    for name in [".", "README.md", "missing/.."] {
        new(&folder, name).assert_fails(2, "is there already");
    }
    new(&folder, "README.md/course").assert_fails(1, "cannot write");
    assert_eq!(folder.read("README.md"), "mine");
    assert!(!folder.path("Cargo.toml").exists());
}
