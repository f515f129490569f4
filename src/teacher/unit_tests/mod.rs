//! Marks a student's functions by the teacher's unit tests.

mod reach;

use super::outcome::{Fault, Outcome, Status};
use super::sandbox::{Compiler, End, Run};
use crate::support::error::Error;
use crate::support::text::{self, join, quoted};
use std::collections::BTreeSet;
use std::fs;
use std::io;
use std::ops::RangeInclusive;

/// The teacher's file becomes this module of the student's program.
const MODULE: &str = "teacher_tests";

/// A test of ours in this module runs after each of the teacher's, and prints a secret. So a
/// program that prints a result and exits has not passed.
const LAST_MODULE: &str = "teacher_tests_end";

pub struct UnitTests {
    pub code: String,
    /// Every name in the code. Some are those of the students' functions.
    pub words: BTreeSet<String>,
    tests: Vec<Test>,
}

struct Test {
    /// With its modules, as in `squares::has_four_sides`.
    name: String,
    lines: RangeInclusive<usize>,
}

impl UnitTests {
    /// The tests are counted from the teacher's code, since a student's program could list any.
    pub fn parse(code: &str, skip: &[String]) -> Result<Self, Error> {
        let code = join(text::lines(code), "\n");
        let file = syn::parse_file(&code).map_err(|error| {
            let line = error.span().start().line;
            Error::bad_input(format!("line {line} is not valid Rust: {error}"))
        })?;
        let mut tests = tests_in(&file.items, "");
        if tests.is_empty() {
            return Err(Error::bad_input("no function in it is marked #[test]"));
        }
        if let Some(name) = (skip.iter()).find(|&name| tests.iter().all(|it| it.name != *name)) {
            let names = join(tests.iter().map(|test| &test.name), ", ");
            let message = format!("{} is not a test: use one of {names}", quoted(name));
            return Err(Error::bad_input(message));
        }
        tests.retain(|test| !skip.contains(&test.name));
        let mut words = reach::words(code.parse().unwrap_or_default());
        words.remove("main");
        let code = reach::with_standard_macros(&code);
        Ok(Self { code, words, tests })
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.tests.iter().map(|test| &*test.name)
    }

    /// Each test has a process of its own, so one that loops or overflows costs only its own mark.
    pub fn mark(&self, compiler: &Compiler, seconds: u32) -> io::Result<Outcome> {
        let (mut program, twice) = reach::bring_to_top(compiler.program, &self.words);
        // The tests come last, so that the student's lines keep their numbers.
        let main = program.texts.entry(program.main.clone()).or_default();
        let secret = rand::random::<u128>().to_string();
        let last_test = format!("#[test] fn last() {{ ::std::print!({secret:?}) }}");
        *main += &format!("\nmod {MODULE};\nmod {LAST_MODULE} {{ {last_test} }}\n");
        program.write_to(&compiler.code())?;
        let (mut outcome, errors) = match self.compile(compiler)? {
            Ok(errors) => (Outcome::default(), errors),
            Err(run) => (Outcome::of_compiler(&run), vec![(0, run.output)]),
        };
        for name in twice.iter().map(|name| format!("`{name}`")) {
            let doubt =
                format!("several modules have a {name}, and the tests cannot tell which is meant");
            let is_unclear = errors.iter().any(|(_, error)| error.contains(&name));
            outcome.doubts.extend(is_unclear.then_some(doubt));
        }
        let has_compiled = outcome.status == Status::Marked;
        for Test { name, lines } in self.tests.iter().filter(|_| has_compiled) {
            let error = errors.iter().find(|(line, _)| lines.contains(line));
            let (reason, detail) = if let Some((_, error)) = error {
                let reason = "the test does not compile with this code".to_owned();
                (reason, join(error.lines().take(40), "\n"))
            } else {
                let args = format!(
                    "{MODULE}::{name} {LAST_MODULE}::last --exact --nocapture --test-threads=1"
                );
                let args = Vec::from_iter(args.split(' ').map(String::from));
                let mut run = compiler.sandbox.run(&compiler.task(&args, seconds))?;
                let (_, ending) = run.output.split_once(&secret).unwrap_or_default();
                if run.end == End::Exit(0) && ending.contains("test result: ok. 2 passed") {
                    outcome.fractions.insert(name.clone(), 1.0);
                    continue;
                }
                let end = run.output.find(&format!("test {LAST_MODULE}"));
                run.output.truncate(end.unwrap_or(usize::MAX));
                run.output = run.output.replacen("\nrunning 2 tests\n", "", 1);
                match Outcome::of_failed(&run, "the test") {
                    failure if failure.status == Status::NotMarked => return Ok(failure),
                    failure => {
                        let lacks_a_file = run.output.contains("No such file or directory");
                        if failure.status == Status::OverLimit || lacks_a_file {
                            let doubt = format!("{name} may fail only here: {}", failure.reason);
                            outcome.doubts.push(doubt);
                        }
                        (failure.reason, failure.output)
                    }
                }
            };
            outcome.findings.push(Fault {
                part: name.clone(),
                mistake: format!("the test {name} fails"),
                message: format!("{name}: {reason}"),
                detail,
                costs: [(name.clone(), 1.0)].into(),
                ..Fault::default()
            });
        }
        Ok(outcome)
    }

    /// Compiles the tests into the program. A test that calls a missing function must not take
    /// the others with it, so it is left out. Gives each such error, with its line in the tests.
    fn compile(&self, compiler: &Compiler) -> io::Result<Result<Vec<(usize, String)>, Run>> {
        let main = compiler.code().join(&compiler.program.main);
        let file = main.with_file_name(format!("{MODULE}.rs"));
        let mut lines: Vec<&str> = self.code.lines().collect();
        let all_tests =
            syn::parse_file(&self.code).map_or(Vec::new(), |file| tests_in(&file.items, ""));
        let mut errors = Vec::new();
        let mut first_run = None;
        loop {
            fs::write(&file, lines.join("\n"))?;
            let run = compiler.compile(&["--test"])?;
            if run.end == End::Exit(0) {
                return Ok(Ok(errors));
            }
            let before = lines.clone();
            for (line, error) in errors_in_tests(&run.output) {
                for test in all_tests.iter().filter(|test| test.lines.contains(&line)) {
                    lines[test.lines.start() - 1..*test.lines.end()].fill("");
                }
                errors.push((line, error));
            }
            let is_left = |test: &Test| !lines[test.lines.start() - 1].is_empty();
            if !self.tests.iter().any(is_left) {
                return Ok(Err(first_run.unwrap_or(run)));
            } else if lines == before {
                return Ok(Err(run));
            }
            first_run.get_or_insert(run);
        }
    }
}

fn tests_in(items: &[syn::Item], modules: &str) -> Vec<Test> {
    let mut tests = Vec::new();
    for item in items {
        match item {
            syn::Item::Fn(function) => {
                let has = |word| function.attrs.iter().any(|attr| attr.path().is_ident(word));
                if has("test") && !has("ignore") {
                    let first = function.attrs[0].pound_token.span.start().line;
                    let last = function.block.brace_token.span.close().end().line;
                    tests.push(Test {
                        name: format!("{modules}{}", function.sig.ident),
                        lines: first..=last,
                    });
                }
            }
            syn::Item::Mod(module) => {
                let items = module.content.as_ref().map_or(&[][..], |(_, items)| items);
                tests.extend(tests_in(items, &format!("{modules}{}::", module.ident)));
            }
            _ => {}
        }
    }
    tests
}

/// The compiler's errors that point into the teacher's file, each with its line.
fn errors_in_tests(output: &str) -> Vec<(usize, String)> {
    let in_tests = |error: &str| {
        let place = error.split_once("--> ")?.1.strip_prefix(MODULE)?;
        let line = place.split(':').nth(1)?.parse().ok()?;
        Some((line, format!("error{}", error.trim_end())))
    };
    let output = format!("\n{output}");
    output.split("\nerror").filter_map(in_tests).collect()
}
