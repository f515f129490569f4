//! What platforms hand over, and what students put in it.

use super::*;

const CODE: &[u8] = FUNCTIONS.as_bytes();

#[test]
#[ignore = "needs bubblewrap and zip"]
fn a_canvas_download_gives_the_same_zipped_or_not() {
    let course = Course::new();
    let utf16: Vec<u8> = format!("\u{feff}{FUNCTIONS}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let a_crate = zipped(&[
        ("my hunt/Cargo.toml", b"[dependencies]\nmissing = \"1\""),
        ("my hunt/build.rs", b"fn main() { panic!() }"),
        ("my hunt\\src\\main.rs", CODE),
        (
            "my hunt/target/debug/build/x/out/main.rs",
            b"fn main() { /* built */ }",
        ),
        ("__MACOSX/my hunt/src/._main.rs", b"\0\x05"),
        ("shot.png", b"\x89PNG"),
    ]);
    let with_module = "mod parts; use parts::*; fn main() {}";
    for (name, content) in [
        ("abe_1_901_main.rs", CODE),
        ("bea_LATE_2_902_main-1.rs", &utf16),
        ("cai_3_903_hunt.zip", &a_crate),
        ("cai_3_904_shot.png", b"\x89PNG"),
        ("dee_4_905_Screenshot 2.png", b"\x89PNG"),
        ("eli_5_906_hunt.zip", &a_crate[..200]),
        ("fay_6_link.html", b"<a href=x>"),
        ("gus_7_907_final.rs", CODE),
        ("gus_7_908_old.rs", b"fn main() {}"),
        ("hal_8_909_main-1.rs", with_module.as_bytes()),
        (
            "hal_8_910_parts-1.rs",
            FUNCTIONS.replace("fn ", "pub fn ").as_bytes(),
        ),
        (
            "ida_9_911_main.rs.txt",
            format!("// old Mac\r{}", FUNCTIONS.replace('\n', "\r")).as_bytes(),
        ),
        ("jon_10_912_hunt.rar", b"Rar!"),
        ("anon_Xy3Qz_913_main.rs", b""),
    ] {
        course.add(&format!("submissions/{name}"), content);
    }
    course.mark("submissions --tests tests.rs");

    for id in ["1", "2", "3", "8", "9"] {
        course.assert_row(id, "3", "marked", "");
    }
    course.assert_row("4", "0", "no code", "Screenshot 2.png");
    course.assert_row("5", "0", "unreadable", "damaged");
    course.assert_row("6", "0", "no code", "link.html");
    course.assert_row("7", "3", "marked", ""); // `old.rs` has none of the functions
    course.assert_row("10", "0", "unreadable", "only .zip");
    course.assert_row("Xy3Qz", "0", "does not compile", "double");
    assert_eq!(
        [&course.row("1")["late"], &course.row("2")["late"]],
        ["no", "yes"]
    );
    assert_eq!(course.row("2")["name"], "bea");

    let grades = course.table("out/grades.csv");
    assert_eq!(grades.len(), 1 + 11);
    for zip in [
        "zip -qrj flat.zip submissions",
        "zip -qr wrapped.zip submissions",
    ] {
        course.run(zip).success();
        course.mark(&format!(
            "{} --tests tests.rs",
            zip.split(' ').nth(2).unwrap()
        ));
        assert_eq!(course.table("out/grades.csv"), grades);
    }
}

#[test]
#[ignore = "needs bubblewrap"]
fn moodle_has_three_layouts() {
    let course = Course::new();
    let with_library = zipped(&[
        ("Cargo.toml", b"[package]\nname = \"my-work\""),
        ("src/lib.rs", FUNCTIONS.replace("fn ", "pub fn ").as_bytes()),
        ("src/main.rs", b"fn main() { my_work::double(1); }"),
    ]);
    let download = zipped(&[
        ("Zoë Li_11_assignsubmission_file/main.rs", CODE),
        (
            "Zoë Li_11_assignsubmission_onlinetext/onlinetext.html",
            b"Hello",
        ),
        (
            "Participant_12_assignsubmission_file_/work.zip",
            &with_library,
        ),
        ("Participant_13_assignsubmission_file_my_work.RS", CODE),
    ]);
    course.add("download.zip", download);
    course.mark("download.zip --tests tests.rs");
    for (id, name) in [
        ("11", "Zoë Li"),
        ("12", "Participant"),
        ("13", "Participant"),
    ] {
        course.assert_row(id, "3", "marked", "");
        assert_eq!(course.row(id)["name"], name);
    }
    assert_eq!(course.table("out/grades.csv").len(), 1 + 3);
}

#[test]
#[ignore = "needs bubblewrap"]
fn other_layouts_give_a_row_for_each_student() {
    let course = Course::new();
    let (main, sums) = (
        b"mod sums; use sums::*; fn main() {}",
        FUNCTIONS.replace("fn ", "pub fn "),
    );
    let mark = |files: &[(&str, &[u8])], expected: &[[&str; 3]]| {
        course.add("download.zip", zipped(files));
        let printed = course.mark("download.zip --tests tests.rs");
        let rows = course.table("out/grades.csv");
        let rows = rows[1..].iter().map(|row| [&*row[1], &row[3], &row[5]]);
        assert_eq!(Vec::from_iter(rows), expected);
        printed
    };
    let both = [["Ann Lee", "3", "marked"], ["Bo Ek", "2", "marked"]];
    mark(
        &[
            ("Lab 1/Ann Lee_11_assignsubmission_file/main.rs", CODE),
            (
                "Lab 2/Bo Ek_12_assignsubmission_file/main.rs",
                DRAFT.as_bytes(),
            ),
        ],
        &both,
    );
    mark(
        &[
            ("Al/", b""),
            ("Ann Lee/main.rs", CODE),
            ("Bo Ek/main.rs", DRAFT.as_bytes()),
        ],
        &[["Al", "0", "no code"], both[0], both[1]],
    );

    let printed = mark(
        &[
            ("71-9 - Ann Lee - Oct 1, 2026 115 PM - main.rs", main),
            (
                "71-9 - Ann Lee - Oct 1, 2026 115 PM - sums.rs",
                sums.as_bytes(),
            ),
            (
                "72-9 - Bo Ek - Oct 2, 2026 1105 AM/main.rs",
                DRAFT.as_bytes(),
            ),
            ("72-9 - Bo Ek - Sep 30, 2026 955 PM/main.rs", CODE),
            ("index.html", b"<html>"),
        ],
        &both,
    );
    assert_says(&printed, &["Brightspace's, whose names are unconfirmed"]);

    let printed = mark(
        &[
            ("Week_3_alee_attempt_2026-10-01-13-15-00_main.rs", CODE),
            (
                "Week_3_alee_attempt_2026-10-01-13-15-00.txt",
                b"Name: Ann Lee (alee)",
            ),
            (
                "Week_3_b_ek_attempt_2026-10-02-11-05-00_my work.rs",
                DRAFT.as_bytes(),
            ),
        ],
        &[["alee", "3", "marked"], ["b_ek", "2", "marked"]],
    );
    assert_says(&printed, &["Blackboard's, whose names are unconfirmed"]);
}

#[test]
#[ignore = "needs bubblewrap"]
fn a_whole_clone_is_marked_by_its_assignment() {
    let course = Course::new();
    for student in ["ann", "bob"] {
        let clone = format!("class/{student}/turtle-trails");
        fs::create_dir_all(course.0.path(&clone)).unwrap();
        let mut copy = course.command("cp -r");
        let parts = ["Cargo.toml", "docs", "examples", "fixtures", "src", "tests"];
        copy.args(parts.map(|part| format!("{}/{part}", crate::support::ROOT)));
        assert!(copy.arg(&clone).status().unwrap().success());
    }
    course.add("class/ann/turtle-trails/examples/assignment.rs", hunt(1));
    course.add("class/bob/hunt/src/main.rs", hunt(2));
    course.mark("class");
    course.assert_row("ann", "21", "marked", "");
    course.assert_row("bob", "21", "marked", "");
}

#[test]
#[ignore = "needs bubblewrap"]
fn archives_have_limits_and_stay_in_their_folder() {
    let course = Course::new();
    let outside = course.0.path("outside.rs");
    let upwards = format!("{}{}", "../".repeat(20), outside.display());
    let backwards = upwards.replace('/', "\\");
    let escaping = [outside.to_str().unwrap(), &upwards, &backwards, "main.rs"];
    course.add(
        "class/escapes.zip",
        zipped(&escaping.map(|name| (name, CODE))),
    );

    let spaces = vec![b' '; 3 << 20];
    let names: Vec<String> = (0..10_001).map(|number| format!("{number}.rs")).collect();
    let large: Vec<_> = names[..11]
        .iter()
        .map(|name| (&**name, &spaces[..]))
        .collect();
    course.add("class/large.zip", zipped(&large));
    let many: Vec<_> = names.iter().map(|name| (&**name, &b""[..])).collect();
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, _) in many {
        let stored =
            SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
        zip.start_file(name, stored).unwrap();
    }
    course.add("class/many.zip", zip.finish().unwrap().into_inner());
    course.add("class/long.zip", zipped(&[("main.rs", &spaces.repeat(2))]));
    let nested = |depth| {
        (1..depth).fold(zipped(&[("main.rs", CODE)]), |inner, _| {
            zipped(&[("in.zip", &inner)])
        })
    };
    course.add("class/three.zip", nested(3));
    course.add("class/four.zip", nested(4));

    course.add("answer.rs", CODE);
    fs::create_dir(course.0.path("class/links")).unwrap();
    std::os::unix::fs::symlink(
        course.0.path("answer.rs"),
        course.0.path("class/links/main.rs"),
    )
    .unwrap();

    course.mark("class --tests tests.rs");
    course.assert_row("escapes", "3", "marked", "");
    assert!(!outside.exists());
    course.assert_row("large", "0", "unreadable", "32 MiB");
    course.assert_row("many", "0", "unreadable", "10000 files");
    course.assert_row("long", "0", "unreadable", "4 megabytes");
    course.assert_row("three", "3", "marked", "");
    course.assert_row("four", "0", "unreadable", "3 other zips");
    course.assert_row("links", "0", "no code", "a link");
}

#[test]
#[ignore = "needs bubblewrap"]
fn a_rerun_does_only_what_is_new() {
    let course = Course::new();
    let mark = |flags: &str| {
        let line = format!("turtle-trails mark class --out class/out --tests tests.rs {flags}");
        course.run(&line).success()
    };
    course.add("class/ann.rs", CODE);
    course.add("class/bob.rs", "fn main() {");
    assert!(mark("").contains("2 submissions, of which 0 had"));

    course.add("class/bob.rs", changed(FUNCTIONS, "n * 2", "n + n"));
    course.add("class/cy.rs", changed(FUNCTIONS, "n * 2", "n * 3"));
    assert!(mark("").contains("3 submissions, of which 1 had"));
    assert!(mark("--marks doubles=5").contains("of which 3 had"));
    let marks = || {
        course
            .table("class/out/grades.csv")
            .into_iter()
            .skip(1)
            .map(|row| row[3].clone())
    };
    assert!(marks().eq(["7", "7", "2"]));

    course.add("tests.rs", changed(&fixture("class/tests.rs"), "42", "63"));
    assert!(mark("").contains("of which 0 had"));
    assert!(marks().eq(["2", "2", "3"]));
}

#[test]
#[ignore = "needs bubblewrap"]
fn a_run_that_is_stopped_keeps_what_it_has_done() {
    let course = Course::new();
    course.add("class/ann.rs", drawing(SQUARE));
    course.add(
        "class/bob.rs",
        drawing(&format!(
            "std::thread::sleep(std::time::Duration::from_secs(2)); {SQUARE}"
        )),
    );
    let line = "turtle-trails mark class --out out --like target.png --jobs 1";
    let mut first = course.command(line).spawn().unwrap();
    while !course.0.path("out/feedback/ann.html").exists() {
        assert_eq!(first.try_wait().unwrap(), None);
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    first.kill().unwrap();
    first.wait().unwrap();

    assert!(course.run(line).success().contains("of which 1 had"));
    course.assert_row("bob", "1", "marked", "");
}

#[test]
fn mistakes_in_the_command_are_named_before_any_work() {
    let course = Course::new();
    course.add("class/ann.rs", CODE);
    course.add("empty/.DS_Store", "");
    course.add("broken.zip", "PK");
    course.add("broken.rs", "#[test]\nfn a() { let; }");
    course.add("site/index.html", "mine");
    for (args, words) in [
        ("missing", "cannot read missing"),
        ("empty", "holds no submissions"),
        ("broken.zip", "damaged, or not a zip"),
        ("class --skip titel", "`titel` is not a requirement"),
        ("class --marks style=4", "`style` is not a part"),
        ("class --marks tokens=-1", "from 0 to 1000"),
        ("class --like tests.rs", "tests.rs"),
        ("class --tests class/ann.rs", "#[test]"),
        ("class --tests broken.rs", "line 2"),
        (
            "class --tests tests.rs --skip triples",
            "`triples` is not a test",
        ),
        ("class --gradebook tests.rs", "neither Canvas's"),
        ("class --out class --no-sandbox", "holds other work"),
        ("class --out site --no-sandbox", "holds other work"),
    ] {
        course
            .run(&format!("turtle-trails mark {args}"))
            .assert_fails(2, words);
    }
    assert!(!course.0.path("marks").exists());
}
