//! What users wrote and stored with earlier releases still compiles, prints the same and draws the same.

use crate::project::files_in;
use crate::support::{Folder, Image, ROOT, fixture, table};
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
    Folder::new().compile(released("0.2.0/clock.rs")).success();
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
    for answer in answers {
        let (name, folder) = (answer.file_stem().unwrap().display(), Folder::new());
        fs::copy(answer.with_extension("png"), folder.path("target.png")).unwrap();
        folder.compile(&answer).success();
        let printed = folder.run(&format!("./{name} --like target.png")).success();
        assert!(printed.contains("looks like"), "{name}: {printed}");
    }
}

fn run_programs(version: &str, count: usize) {
    let runs = table(&format!("released/{version}/runs.tsv"));
    assert_eq!(runs.len(), count);
    for run in runs {
        let (name, arguments, folder) = (&run[0], &run[1], Folder::new());
        let source = released(&format!("{version}/{name}.rs"));
        folder.compile(source).success();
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
