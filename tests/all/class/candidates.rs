//! Submissions that hold more than one program.

use super::*;

const MAIN: &str = "mod sums; use sums::*; fn main() {}";
const UUID: &str = "0a1b2c3d-1111-4222-8333-444455556666";

fn module(functions: &str) -> String {
    changed(functions, "fn main() {}", "").replace("fn ", "pub fn ")
}

#[test]
#[ignore = "needs bubblewrap"]
fn a_choice_that_changes_the_mark_is_a_doubt() {
    let course = Course::new();
    let (old, new) = (module(DRAFT), module(FUNCTIONS));
    let a_crate = |sums: &str| {
        zipped(&[
            ("w/src/main.rs", MAIN.as_bytes()),
            ("w/src/sums.rs", sums.as_bytes()),
        ])
    };
    let longer_draft = format!("{DRAFT} // and more");
    course.add("class/abe_1_900_work.zip", a_crate(&old));
    course.add("class/abe_1_950_work-1.zip", a_crate(&new));
    let two_crates = [
        ("old/src/main.rs", MAIN),
        ("old/src/sums.rs", &old),
        ("final/src/main.rs", MAIN),
        ("final/src/sums.rs", &new),
    ];
    course.add(
        "class/bea_2_901_work.zip",
        zipped(&two_crates.map(|(name, code)| (name, code.as_bytes()))),
    );
    for (name, code) in [
        ("cai_3_902_main.rs", MAIN),
        ("cai_3_903_sums.rs", &old),
        ("cai_3_904_sums (1).rs", &new),
        ("dee_4_905_main.rs", FUNCTIONS),
        ("dee_4_906_draft.rs", &longer_draft),
        ("eli_5_907_work-7.rs", DRAFT),
        (&format!("eli_5_908_work-{UUID}.rs"), FUNCTIONS),
        // The rest leave no doubt.
        (&format!("fay_6_909_main-{UUID}.rs"), MAIN),
        (&format!("fay_6_910_sums-{UUID}.rs"), &new),
        ("gus_7_911_one.rs", FUNCTIONS),
        ("gus_7_912_other.rs", &changed(FUNCTIONS, "n * 2", "n + n")),
    ] {
        course.add(&format!("class/{name}"), code);
    }
    // The teacher's name for the file does not choose among its versions.
    for flags in ["", "--file work.rs"] {
        course.mark(&format!("class --tests tests.rs {flags}"));
        for id in ["1", "2", "3", "4", "5"] {
            course.assert_row(id, "3", "needs a person", "They earn 3 and 2");
        }
        course.assert_row("6", "3", "marked", "");
        course.assert_row("7", "3", "marked", "");
    }
}

#[test]
#[ignore = "needs bubblewrap"]
fn tests_find_functions_in_any_module() {
    let course = Course::new();
    let (public, manifest) = (module(FUNCTIONS), "[package]\nname = \"work\"");
    let (double, square) = public.split_once('\n').unwrap();
    for (name, code) in [
        ("module/main.rs", "mod sums; fn main() {}"),
        ("module/sums.rs", &public),
        (
            "split/main.rs",
            &format!("mod shapes; fn main() {{}} {double}"),
        ),
        ("split/shapes.rs", square),
        ("private/Cargo.toml", manifest),
        ("private/src/main.rs", "fn main() {}"),
        ("private/src/lib.rs", &public.replace("pub ", "")),
        ("library/Cargo.toml", manifest),
        ("library/src/lib.rs", "pub mod sums;"),
        ("library/src/sums.rs", &public),
        (
            "inline/main.rs",
            &format!(
                "mod a {{ mod b {{ {} }} }} fn main() {{}}",
                public.replace("pub ", "")
            ),
        ),
    ] {
        course.add(&format!("class/{name}"), code);
    }
    course.mark("class --tests tests.rs");
    for id in ["module", "split", "private", "library", "inline"] {
        course.assert_row(id, "3", "marked", "");
    }
}

#[test]
#[ignore = "needs bubblewrap"]
fn a_pasted_model_answer_is_a_doubt_in_any_colours() {
    let course = Course::new();
    for student in ["same", "other"] {
        let mut copy = course.command("cp -r");
        let parts = [
            "exercises/sketch.rs",
            "exercises/treasure_hunt/tokens",
            "follow_path",
        ];
        course.add(&format!("class/{student}/main.rs"), "mod sketch; mod tokens; mod follow_path;
            use turtle_trails::{cli, treasure::Path};
            fn main() { cli::run_assignment(|t, steps| follow_path::follow_path(t, &Path::new(steps).unwrap(), &tokens::TREASURE)); }");
        copy.args(parts.map(|part| format!("{}/src/{part}", crate::support::ROOT)));
        assert!(
            copy.arg(format!("class/{student}"))
                .status()
                .unwrap()
                .success()
        );
    }
    for file in fs::read_dir(course.0.path("class/other/tokens")).unwrap() {
        let file = file.unwrap().path();
        let code = fs::read_to_string(&file).unwrap();
        fs::write(file, code.replace("rgb(", "rgb(255 - ")).unwrap();
    }
    course.mark("class");
    for id in ["same", "other"] {
        assert_eq!(course.row(id)["status"], "needs a person");
        assert_says(&course.row(id)["reason"], &["model answer's"]);
    }
}
