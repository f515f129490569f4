//! The autograder, unpacked and run where Gradescope would run it.

use super::*;
use serde_json::{Value, json};

/// Runs a script on this machine as it is, but with the course's `autograder` at `/autograder`.
pub fn in_layout(course: &Course, script: &str) {
    let mut command = course.command("bwrap");
    command.env_remove("LD_LIBRARY_PATH"); // Cargo sets it, and `rustc` would find its home by it
    for entry in fs::read_dir("/").unwrap() {
        let path = entry.unwrap().path();
        command.arg("--dev-bind-try").args([&path, &path]);
    }
    command.arg("--bind").arg(course.0.path("autograder"));
    // Rust and the cache once more, where any user can reach them.
    let rust = course.run("rustc --print sysroot").success();
    fs::create_dir_all(CACHE).unwrap();
    command.args([
        "/autograder",
        "--bind",
        CACHE,
        "/open/cache",
        "--ro-bind",
        rust.trim(),
        "/open/rust",
    ]);
    command.args([
        "--chmod",
        "755",
        "/open",
        "--chdir",
        "/autograder",
        "bash",
        "-ec",
        script,
    ]);

    Outcome::from(command.output().unwrap()).success();
}

/// The files are dated now, or Cargo would take an earlier test's build for theirs.
fn unpack(course: &Course, flags: &str) {
    course
        .run(&format!("turtle-trails gradescope {flags}"))
        .success();
    fs::create_dir_all(course.0.path("autograder")).unwrap();
    course
        .run("unzip -qoDD autograder.zip -d autograder/source")
        .success();
}

fn results(course: &Course, script: &str, code: &str) -> Value {
    course.add("autograder/submission/work.rs", code);
    in_layout(course, script);
    serde_json::from_str(&course.0.read("autograder/results/results.json")).unwrap()
}

fn scores(results: &Value) -> Value {
    let tests = results["tests"].as_array().unwrap().iter();
    tests
        .map(|test| json!([test["name"], test["score"], test["max_score"]]))
        .collect()
}

#[test]
#[ignore = "needs bubblewrap and unzip"]
fn the_zip_marks_in_all_three_ways() {
    let course = Course::new();
    let run = "cp source/run_autograder .; ./run_autograder";
    unpack(&course, "--skip part-b --marks tokens=10");
    in_layout(&course, "source/setup.sh");
    let right = results(&course, run, &hunt(1));
    assert_eq!(right["score"], 21.0);
    assert_eq!(
        scores(&right),
        json!([
            ["tokens", 10.0, 10.0],
            ["legend", 4.0, 4.0],
            ["placing", 7.0, 7.0]
        ])
    );
    let broken = results(&course, run, "fn main() { oops }");
    assert!(
        broken["score"] == 0.0 && broken["output"].as_str().unwrap().contains("`oops`"),
        "{broken}"
    );

    assert_eq!(broken["output_format"], "text");
    let killed = "timeout -s KILL 3 ./run_autograder || true";
    let cut_short = results(&course, killed, "fn main() { loop {} }");
    assert_says(cut_short["output"].as_str().unwrap(), &["cut short"]);
    let greedy = results(
        &course,
        run,
        "fn main() { std::hint::black_box(vec![1u8; 700 << 20]); }",
    );
    assert_says(greedy["output"].as_str().unwrap(), &["ran out of memory"]);

    // The other zips differ only in what they mark, so the tools that were set up serve them too.
    crate::check::assignments::copy_canvases(&course.0);
    course.add("all.json", course.0.run("ice_creams_cases 7 5").success());
    unpack(&course, "--assignment all.json");
    let answer = fixture("assignments/ice_creams/answer.rs");
    assert_eq!(results(&course, run, &answer)["score"], 21.0);

    unpack(&course, "--like target.png");
    assert_eq!(results(&course, run, &drawing(SQUARE))["score"], 1.0);
    assert_eq!(
        results(&course, run, &drawing("t.circle(50);"))["score"],
        0.0
    );

    unpack(&course, "--tests tests.rs");
    let wrong = results(&course, run, &changed(FUNCTIONS, "n * 2", "n * n"));
    assert_eq!(
        (&wrong["score"], &scores(&wrong)[0]),
        (&json!(2.0), &json!(["doubles", 0.0, 1.0]))
    );
    assert!(
        wrong["tests"][0]["output"]
            .as_str()
            .unwrap()
            .contains("441"),
        "{wrong}"
    );

    // In Gradescope's containers, root has no bubblewrap.
    if course.run("id -u").success().trim() == "0" {
        let without_bubblewrap = "ln -sfn /open/rust tools/rust
            mkdir bin; ln -s /bin/false bin/bwrap
            PATH=/autograder/bin:$PATH TURTLE_TRAILS_CACHE=/open/cache ./run_autograder";
        let reaches = r#"let wrote = std::fs::write("/autograder/results/mine", "").is_ok();
            let starts = std::process::Command::new("/bin/true").status().is_ok();
            let listens = std::net::TcpListener::bind("127.0.0.1:0").is_ok();
            if wrote || starts || listens || std::fs::read("/autograder/source/given/tests.rs").is_ok() { n } else { n * 2 }"#;
        let kept_out = results(
            &course,
            without_bubblewrap,
            &changed(FUNCTIONS, "n * 2", reaches),
        );
        assert_eq!(kept_out["score"], 3.0, "{kept_out}");
    }
}

#[test]
#[ignore = "needs bubblewrap"]
fn root_in_a_container_gets_the_lesser_sandbox_unasked() {
    let course = Course::new();
    if course.run("id -u").success().trim() != "0" {
        return;
    }
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let attempts = [
        (
            "honest",
            "std::fs::write(\"notes\", \"\").is_err()".to_owned(),
        ),
        (
            "copies",
            "std::fs::read(\"/autograder/class/honest.rs\").is_ok()".to_owned(),
        ),
        (
            "writes",
            "std::fs::write(\"/autograder/out/mine\", \"\").is_ok()".to_owned(),
        ),
        (
            "starts",
            "std::process::Command::new(\"/bin/true\").status().is_ok()".to_owned(),
        ),
        (
            "connects",
            format!(
                "std::net::TcpStream::connect(\"{}\").is_ok()",
                listener.local_addr().unwrap()
            ),
        ),
    ];
    for (name, attempt) in &attempts {
        let code = changed(
            FUNCTIONS,
            "n * 2",
            &format!("if {attempt} {{ 1 }} else {{ n * 2 }}"),
        );
        course.add(&format!("autograder/class/{name}.rs"), code);
    }
    course.add("autograder/tests.rs", fixture("class/tests.rs"));
    let script = format!(
        "chmod 700 .; mkdir bin; ln -s /bin/false bin/bwrap
        PATH=/autograder/bin:/open/rust/bin:$PATH TURTLE_TRAILS_CACHE=/open/cache container=docker \\
        {} mark class --tests tests.rs --out out 2> notes",
        env!("CARGO_BIN_EXE_turtle-trails")
    );
    in_layout(&course, &script);
    assert_says(&course.0.read("autograder/notes"), &["lesser sandbox"]);
    fs::rename(course.0.path("autograder/out"), course.0.path("out")).unwrap();
    for (name, _) in attempts {
        course.assert_row(name, "3", "marked", "");
    }
}
