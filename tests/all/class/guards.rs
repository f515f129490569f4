//! Programs that misbehave. All that they reach for is made by the test.

use super::*;
use std::net::TcpListener;

#[test]
#[ignore = "needs bubblewrap"]
fn every_program_gets_a_row_with_its_reason() {
    let course = Course::new();
    let sleep = "std::thread::sleep(std::time::Duration::from_secs(9999))";
    let ask = "std::io::stdin().read_line(&mut String::new()).unwrap();";
    let cases = [
        ("typo", "t.forwrd(1);", "does not compile", "forwrd"),
        (
            "panics",
            "[1][t.position().0 as usize + 1];",
            "crashed",
            "panics.rs:2",
        ),
        ("loops", "loop {}", "over a limit", "ran out of time"),
        (
            "sleeps",
            &format!("{sleep};"),
            "over a limit",
            "waited or slept",
        ),
        (
            "recurs",
            "fn f(n: u64) -> u64 { f(n + 1) + 1 } f(0);",
            "crashed",
            "overflowed its stack",
        ),
        (
            "eats",
            "let mut all = vec![]; loop { all.push(vec![0u8; 1 << 28]); }",
            "over a limit",
            "memory",
        ),
        (
            "prints",
            "loop { println!(\"{:9999}\", 1); }",
            "over a limit",
            "printed",
        ),
        (
            "asks",
            &format!("loop {{ {ask} }}"),
            "over a limit",
            "ran out of time",
        ),
        ("exits", "std::process::exit(3);", "crashed", "exit code 3"),
        (
            "quits",
            "std::process::exit(0);",
            "no drawing",
            "without finishing a drawing",
        ),
        (
            "ends_by_exit",
            &format!("{SQUARE} std::process::exit(0);"),
            "marked",
            "",
        ),
        ("pauses", &format!("{ask} {SQUARE}"), "marked", ""),
    ];
    for (name, moves, ..) in cases {
        course.add(&format!("class/{name}.rs"), drawing(moves));
    }
    course.mark("class --like target.png --seconds 2");
    for (name, _, status, reason) in cases {
        course.assert_row(
            name,
            if status == "marked" { "1" } else { "0" },
            status,
            reason,
        );
    }
    assert!(course.feedback("typo").contains("t.forwrd(1);"));
}

/// Each program draws the square only if it gets what it reaches for. It does without the sandbox.
#[test]
#[ignore = "needs bubblewrap"]
fn the_sandbox_keeps_out_the_network_and_the_teachers_files() {
    let course = Course::new();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    course.add("secret.txt", "the answers");
    let [secret, other, written] =
        ["secret.txt", "class/reads.rs", "written.txt"].map(|name| course.0.path(name));
    let attempts = [
        ("connects", format!("std::net::TcpStream::connect(\"{}\").is_ok()", listener.local_addr().unwrap())),
        ("reads", format!("std::fs::read({secret:?}).is_ok()")),
        ("copies", format!("std::fs::read({other:?}).is_ok()")),
        ("includes", format!("include_str!({secret:?}).len() > 0")),
        ("writes", format!("std::fs::write({written:?}, \"x\").is_ok()")),
        ("listens", "std::env::var(\"COURSE_SECRET\").is_ok()".to_owned()),
        ("fills", "std::fs::write(\"large\", vec![1; 80 << 20]).is_ok()".to_owned()),
        (
            "multiplies",
            "std::process::Command::new(std::env::current_exe().unwrap()).arg(\"--help\").output().is_ok()".to_owned(),
        ),
    ];
    for (name, attempt) in &attempts {
        course.add(
            &format!("class/{name}.rs"),
            drawing(&format!("if {attempt} {{ {SQUARE} }}")),
        );
    }
    let honest = "std::fs::write(\"notes\", std::fs::read(\"data.txt\").unwrap()).unwrap();
        std::thread::spawn(|| ()).join().unwrap();";
    course.add(
        "class/honest/src/main.rs",
        drawing(&format!("{honest} {SQUARE}")),
    );
    course.add("class/honest/data.txt", "1 2 3");
    let mark = |flag: &str| {
        let mut command = course.command(&format!(
            "turtle-trails mark class --out out --like target.png {flag}"
        ));
        Outcome::from(command.env("COURSE_SECRET", "1").output().unwrap())
    };

    mark("").success();
    course.assert_row("honest", "1", "marked", "");
    for (name, _) in &attempts {
        let status = if *name == "includes" {
            "does not compile"
        } else {
            "marked"
        };
        course.assert_row(name, "0", status, "");
    }
    assert!(!written.exists() && listener.accept().is_err());

    mark("--no-sandbox").assert_fails(0, "all the rights of your account");
    for (name, _) in &attempts {
        course.assert_row(name, "1", "marked", "");
    }
    assert!(written.exists() && listener.accept().is_ok());
}

#[test]
#[ignore = "needs bubblewrap"]
fn a_program_cannot_report_its_own_marks() {
    let course = Course::new();
    let report = r##"r#"{"met":true,"status":"Marked","shares":{"tokens":1}}"#"##;
    course.add(
        "class/prints.rs",
        format!("fn main() {{ println!(\"{{}}\", {report}); }}"),
    );
    let forge = format!(
        "std::fs::write(std::env::var(\"TURTLE_TRAILS_HAND_BACK_PATHS\").unwrap(), {report}).unwrap();"
    );
    course.add("class/forges.rs", format!("fn main() {{ {forge} }}"));
    course.mark("class");
    course.assert_row("prints", "0", "no drawing", "run_assignment");
    course.assert_row("forges", "0", "no drawing", "damaged");
}

#[test]
fn without_a_sandbox_it_refuses() {
    let course = Course::new();
    course.add("class/ann.rs", FUNCTIONS);
    let mut command = course.command("turtle-trails mark class");
    let outcome = Outcome::from(
        command
            .env("PATH", course.0.path("class"))
            .output()
            .unwrap(),
    );
    outcome.assert_fails(
        1,
        "--no-sandbox, but students' code then runs with all the rights",
    );
    assert!(!course.0.path("marks").exists());
}

/// Six programs share one core, so each takes 3 seconds by the clock and computes for half of one.
#[test]
#[ignore = "needs bubblewrap"]
fn waiting_for_a_core_does_not_count_as_time() {
    let course = Course::new();
    let busy = "let start = std::time::Instant::now(); while start.elapsed().as_secs() < 3 {}";
    for student in 0..6 {
        course.add(
            &format!("class/{student}.rs"),
            drawing(&format!("{busy} {SQUARE} // {student}")),
        );
    }
    course.mark("class/0.rs --like target.png"); // builds the library, on all cores
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let cores = status.split("Cpus_allowed_list:").nth(1).unwrap().trim();
    let core = cores.split(['-', ',', '\n']).next().unwrap();
    let mut command = course.command(&format!("taskset -c {core}"));
    command.arg(env!("CARGO_BIN_EXE_turtle-trails"));
    command.args("mark class --out out --like target.png --seconds 2 --jobs 6".split(' '));
    Outcome::from(command.output().unwrap()).success();
    for student in 0..6 {
        course.assert_row(&student.to_string(), "1", "marked", "");
    }
}

/// Runs the command with a script in the place of `bwrap`.
fn with_bubblewrap(course: &Course, script: &str, line: &str) -> Outcome {
    course.add("bin/bwrap", format!("#!/bin/sh\n{script}\n"));
    course.run("chmod +x bin/bwrap").success();
    let (own, usual) = (course.0.path("bin"), std::env::var("PATH").unwrap());
    let mut command = course.command(line);
    command.env("PATH", format!("{}:{usual}", own.display()));
    command.output().unwrap().into()
}

#[test]
#[ignore = "needs bubblewrap"]
fn a_bubblewrap_that_lacks_size_will_do() {
    let course = Course::new();
    let write = |files| {
        format!(
            "for n in 0..{files} {{ std::fs::write(format!(\"{{n}}\"), vec![1; 1 << 20]).unwrap(); }}"
        )
    };
    let rest = "std::thread::sleep(std::time::Duration::from_secs(5));";
    course.add(
        "class/honest.rs",
        drawing(&format!("{} {SQUARE}", write(3))),
    );
    course.add(
        "class/fills.rs",
        drawing(&format!("{} {rest} {SQUARE}", write(80))),
    );
    let script = r#"case " $* " in *" --size "*) echo "bwrap: Unknown option --size" >&2; exit 1;; esac
        PATH=${PATH#*:} exec bwrap "$@""#;
    let line = "turtle-trails mark class --out out --like target.png";
    with_bubblewrap(&course, script, line).success();
    course.assert_row("honest", "1", "marked", "");
    course.assert_row("fills", "0", "over a limit", "wrote too much");
}

#[test]
fn apparmor_is_named_with_its_fix() {
    let course = Course::new();
    course.add("class/ann.rs", FUNCTIONS);
    for (error, is_apparmor) in [
        (
            "loopback: Failed RTM_NEWADDR: Operation not permitted",
            true,
        ),
        ("setting up uid map: Permission denied", true),
        ("Creating new namespace failed", false),
    ] {
        let script = format!("echo 'bwrap: {error}' >&2; exit 1");
        let outcome = with_bubblewrap(&course, &script, "turtle-trails mark class");
        outcome.assert_fails(1, error);
        assert_eq!(outcome.stderr.contains("apparmor_parser -r"), is_apparmor);
    }
}
