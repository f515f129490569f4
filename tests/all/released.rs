//! What users wrote and stored with earlier releases still compiles, prints the same and draws the same.

use crate::project::files_in;
use crate::support::{Folder, Image, ROOT, fixture, table};
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::PathBuf;

fn released(path: &str) -> PathBuf {
    format!("{ROOT}/fixtures/released/{path}").into()
}

#[test]
fn programs_for_0_1_0_still_work() {
    run_programs("0.1.0", 13);
}

#[test]
fn programs_for_0_2_0_still_work() {
    run_programs("0.2.0", 21);
}

#[test]
fn files_and_seeds_of_0_2_0_give_the_same() {
    let folder = Folder::new();
    for entry in fs::read_dir(released("0.2.0/files")).unwrap() {
        let entry = entry.unwrap();
        fs::copy(entry.path(), folder.0.join(entry.file_name())).unwrap();
    }
    let transcript = fixture("released/0.2.0/files.txt");
    let runs: Vec<&str> = transcript.split("$ ").skip(1).collect();
    assert_eq!(runs.len(), 43);
    for run in runs {
        let (line, printed) = run.split_once('\n').unwrap();
        assert_eq!(folder.run(line).success(), printed, "{line}");
    }
}

#[test]
fn answers_of_0_2_0_look_like_their_targets() {
    let answers = files_in(&released("0.2.0/like"), "rs");
    assert_eq!(answers.len(), 24);
    let folder = compile_together(&answers);
    for answer in answers {
        let name = answer.file_stem().unwrap().display();
        fs::copy(answer.with_extension("png"), folder.path("target.png")).unwrap();
        let printed = folder.run(&format!("./{name} --like target.png")).success();
        assert!(printed.contains("looks like"), "{name}: {printed}");
    }
}

fn run_programs(version: &str, count: usize) {
    let runs = table(&format!("released/{version}/runs.tsv"));
    assert_eq!(runs.len(), count);
    let mut sources = files_in(&released(version), "rs");
    sources.retain(|source| source.parent() == Some(&released(version)));
    let folder = compile_together(&sources);
    for run in runs {
        let (name, arguments) = (&run[0], &run[1]);
        let printed = folder.run(&format!("./{name} {arguments}")).success();
        let expected = format!("{version}/expected/{name}");
        assert_eq!(
            printed,
            fixture(&format!("released/{expected}.txt")),
            "{name}"
        );

        let drawn = folder.image(&format!("{name}.png"));
        let then = Image::decode(&fs::read(released(&format!("{expected}.png"))).unwrap());
        assert_eq!(
            (drawn.width / 4, drawn.height / 4),
            (then.width, then.height),
            "{name}"
        );
        for (i, pixel) in then.pixels.iter().enumerate() {
            let (x, y) = (i % then.width * 4, i / then.width * 4);
            let is_alike = |(now, then): (f64, &u8)| (now - f64::from(*then)).abs() < 24.0;
            assert!(
                drawn.mean(x, y, 4).into_iter().zip(pixel).all(is_alike),
                "{name} at {x}, {y}"
            );
        }
    }
}

/// Compiles programs as the modules of one, since linking takes most of the time. Each gets a
/// link in the folder, by whose name the right `main` is run.
fn compile_together(sources: &[PathBuf]) -> Folder {
    let (folder, mut modules, mut arms) = (Folder::new(), String::new(), String::new());
    let names = Vec::from_iter(sources.iter().map(|it| it.file_stem().unwrap().display()));
    for (source, name) in sources.iter().zip(&names) {
        let run =
            "pub fn run() -> std::process::ExitCode { std::process::Termination::report(main()) }";
        folder.write(
            &format!("{name}.rs"),
            fs::read_to_string(source).unwrap() + run,
        );
        modules += &format!("mod {name};");
        arms += &format!("\"{name}\" => {name}::run(),");
    }
    let name = "std::env::current_exe().unwrap().file_stem().unwrap().to_str().unwrap()";
    let main = format!(
        "fn main() -> std::process::ExitCode {{ match {name} {{ {arms} _ => panic!() }} }}"
    );
    folder.write("all.rs", modules + &main);
    folder.compile("all.rs").success();
    for name in names {
        let [all, own] =
            ["all".to_owned(), name.to_string()].map(|it| folder.path(&(it + EXE_SUFFIX)));
        fs::hard_link(all, own).unwrap();
    }
    folder
}
