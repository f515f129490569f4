//! What `turtle-trails new` writes.

use crate::project::{assert_links_lead_somewhere, files_in};
use crate::support::{Folder, Outcome, ROOT};
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

fn new_command(folder: &Folder, name: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_turtle-trails"));
    command.args(["new", name]).current_dir(&folder.0);
    command
}

fn new(folder: &Folder, name: &str) -> Outcome {
    new_command(folder, name).output().unwrap().into()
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

    assert!(!folder.path("turtle-trails/src/teacher").exists());
    assert!(folder.path("turtle-trails/docs/font-licence.txt").exists());
    let ours = |path: &str| fs::read_to_string(format!("{ROOT}/{path}")).unwrap();
    let code = |program: String| program.split_once("\nuse ").unwrap().1.to_owned();
    assert_eq!(
        code(folder.read("src/main.rs")),
        code(ours("examples/assignment.rs"))
    );
    let manifest = ours("Cargo.toml");
    let profile = &manifest[manifest.find("\n[profile.dev").unwrap()..];
    assert!(folder.read("Cargo.toml").ends_with(profile));
    assert!(!folder.read("Cargo.toml").contains("profile.test"));
}

#[test]
fn the_links_and_commands_in_the_project_lead_somewhere() {
    let folder = Folder::new();
    new(&folder, "term 1/café").success();
    let top = folder.path("term 1/café");
    let mut pages = files_in(&top.join("docs"), "md");
    pages.push(top.join("README.md"));
    assert!(pages.len() > 13 && pages.contains(&top.join("docs/games.md")));
    pages
        .iter()
        .for_each(|page| assert_links_lead_somewhere(page));
    for page in pages.into_iter().chain([top.join("src/main.rs")]) {
        let text = fs::read_to_string(&page).unwrap();
        let folders = [
            "docs/",
            "examples/",
            "exercises/",
            "fixtures/",
            "src/",
            "tests/",
            "benches/",
        ];
        for name in text
            .split('`')
            .filter(|it| folders.iter().any(|start| it.starts_with(start)))
        {
            assert!(top.join(name).exists(), "{}: {name}", page.display());
        }
        for rest in text.split("--example ").skip(1) {
            let name = rest.split([' ', '`', '\n']).next().unwrap();
            let is_in = |place: &str| top.join(format!("{place}/{name}.rs")).exists();
            let is_there = is_in("examples") || is_in("exercises") || name == "assignment";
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

#[test]
fn a_project_whose_crates_cannot_be_fetched_is_not_left_half_written() {
    let folder = Folder::new();
    let mut command = new_command(&folder, ".");
    let outcome = Outcome::from(command.arg("--offline").env("PATH", "").output().unwrap());
    outcome.assert_fails(1, "needs Rust and a network");
    assert!(folder.is_empty());
}

/// Runs a line of the shell in the project, with no network and nothing in Cargo's home.
fn cut_off(folder: &Folder, line: &str) -> Outcome {
    let mut shell = folder.command("bwrap --dev-bind / / --unshare-net --chdir");
    shell.arg(folder.path("course")).args(["sh", "-c", line]);
    shell
        .env("CARGO_HOME", folder.path("empty"))
        .env("CARGO_TARGET_DIR", folder.path("target"));
    shell.output().unwrap().into()
}

/// Each `cargo` command that a page or a program's comment shows, without the words after it.
fn commands_in(text: &str) -> Vec<&str> {
    let lines = text
        .lines()
        .map(|line| line.trim_start_matches("//!").trim());
    let is_command = |piece: &&str| piece.starts_with("cargo ");
    let pieces = lines.flat_map(|line| line.split('`')).filter(is_command);
    pieces
        .map(|piece| piece.split("  ").next().unwrap())
        .collect()
}

#[test]
#[ignore = "needs bubblewrap and a network, and builds the library twice"]
fn an_offline_project_builds_with_nothing_at_hand_and_all_its_commands_work() {
    let folder = Folder::new();
    let top = folder.path("course");
    let write = |flags: &[&str]| {
        let _ = fs::remove_dir_all(&top);
        Outcome::from(new_command(&folder, "course").args(flags).output().unwrap()).success();
    };
    write(&["--offline"]);
    let built = cut_off(&folder, "cargo build && cargo tree");
    assert!(!built.stderr.contains("warning"), "{}", built.stderr);
    let crates = built.success();
    assert!(
        crates.contains(" winit ")
            && crates.contains(" tungstenite ")
            && !crates.contains(" turtle ")
    );

    let programs = ["src", "examples", "exercises"].map(|place| files_in(&top.join(place), "rs"));
    let pages = [
        files_in(&top.join("docs"), "md"),
        vec![top.join("README.md")],
        programs.concat(),
    ];
    let texts = Vec::from_iter(
        pages
            .concat()
            .into_iter()
            .map(|page| fs::read_to_string(page).unwrap()),
    );
    // A student does what the pages say: solves the exercises, and writes a program and a file.
    let copy = |from: &Path, to: &str| _ = fs::copy(from, top.join(to)).unwrap();
    for answer in files_in(&Path::new(ROOT).join("fixtures/answers"), "rs") {
        copy(
            &answer,
            &format!("exercises/{}", answer.file_name().unwrap().display()),
        );
    }
    copy(
        &Path::new(ROOT).join("fixtures/class/hunt.rs"),
        "src/main.rs",
    );

    fs::write(top.join("colours.txt"), "red, white, sky blue\n").unwrap();
    let mut commands = BTreeSet::from_iter(texts.iter().flat_map(|text| commands_in(text)));
    assert!(commands.remove("cargo clean --package course") && commands.len() > 40);
    let fails = |line: &&str| cut_off(&folder, &line.replace(" --open", "")).code != Some(0);
    assert_eq!(Vec::from_iter(commands.into_iter().filter(fails)), [""; 0]);
    cut_off(&folder, "cargo clean --package course").success();

    write(&["--offline", "--browser"]);
    let container: serde_json::Value =
        serde_json::from_str(&folder.read("course/.devcontainer/devcontainer.json")).unwrap();
    cut_off(&folder, container["onCreateCommand"].as_str().unwrap()).success();
    assert!(!top.join("vendor/winit").exists());
    // Unasked, it serves its window. The "browser" notes the address, and ends the program.
    folder.write("course/browser", "#!/bin/sh\ncat $1 > opened; kill $PPID");
    cut_off(&folder, "chmod +x browser; BROWSER=./browser cargo run");
    assert!(folder.read("course/opened").contains("http://127.0.0.1:"));
}
