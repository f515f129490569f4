//! Takes one program from its code to its outcome.

use super::outcome::{Outcome, Status};
use super::programs::{Program, code};
use super::sandbox::{Compiler, End, Library, Sandbox};
use super::scheme::{MarkedBy, Scheme};
use super::writing::fingerprint;
use super::{judge, sources};
use crate::cli::hand_back;
use crate::support::error::Error;
use crate::support::files::{self, reason};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

const TRIAL: &str = "fn main() { turtle_trails::Turtle::new().forward(rand::random::<u8>()); }";

/// The most memory in MiB, for a student's program and for judging what it drew.
#[derive(Clone, Copy)]
pub struct MemoryLimits {
    pub program: u64,
    pub judge: u64,
}

pub struct Runner<'a> {
    pub scheme: &'a Scheme,
    sandbox: Sandbox,
    memory: MemoryLimits,
    library: Library,
    /// Each program gets a folder in here for a while.
    scratch: &'a Path,
    /// Outcomes are kept here, under a name for the program and for all in `settings`.
    kept: Option<PathBuf>,
    settings: String,
}

impl<'a> Runner<'a> {
    pub fn new(
        scheme: &'a Scheme,
        sandbox: Sandbox,
        memory: MemoryLimits,
        scratch: &'a Path,
        kept: Option<PathBuf>,
    ) -> Result<Self, Error> {
        let library = Library::get()?;
        let is_sandboxed = matches!(sandbox, Sandbox::Bubblewrap | Sandbox::OldBubblewrap);
        let settings = (
            scheme.fingerprint(),
            sources::files(),
            library.folder.file_name(),
            is_sandboxed,
        );
        let runner = Self {
            settings: fingerprint(&settings),
            scheme,
            sandbox,
            memory,
            library,
            scratch,
            kept,
        };
        runner.try_a_right_program()?;
        Ok(runner)
    }

    /// A missing linker must not give a whole class 0.
    fn try_a_right_program(&self) -> Result<(), Error> {
        let run = self.with_compiler(&Program::of(TRIAL), |compiler| {
            match compiler.compile(&[])? {
                run if run.end == End::Exit(0) => self.sandbox.run(&compiler.task(&[], 20)),
                run => Ok(run),
            }
        });
        let why = match run {
            Ok(run) if run.end == End::Exit(0) => return Ok(()),
            Ok(run) => format!("{:?}\n{}", run.end, run.excerpt()),
            Err(error) => reason(&error),
        };
        Err(Error::failure(format!(
            "even a right program cannot be compiled and run here, so nothing is marked: {why}"
        )))
    }

    /// The outcome that an earlier run has kept, or else a new one.
    pub fn outcome(&self, program: &Program) -> Outcome {
        let name = format!("{}.json", fingerprint(&(&self.settings, program)));
        let file = self.kept.as_ref().map(|folder| folder.join(name));
        let json = file.as_ref().and_then(|file| fs::read(file).ok());
        if let Some(outcome) = json.and_then(|json| serde_json::from_slice(&json).ok()) {
            return Outcome {
                is_reused: true,
                ..outcome
            };
        }
        let outcome = self.with_compiler(program, |compiler| match &self.scheme.kind {
            MarkedBy::Assignment(..) if self.scheme.options.assignment.is_none() => {
                self.mark_drawings(compiler, hand_back::ALL_PATHS)
            }
            MarkedBy::Assignment(..) => self.mark_drawings(compiler, hand_back::ALL_CASES),
            MarkedBy::Like(_) => self.mark_drawings(compiler, hand_back::PICTURE),
            MarkedBy::Tests(tests) => tests.mark(compiler, self.scheme.options.seconds),
        });
        let outcome = outcome.unwrap_or_else(|error| {
            Outcome::failed(
                Status::NotMarked,
                format!("it cannot be run: {}", reason(&error)),
            )
        });
        if let Some(file) = file.filter(|_| outcome.status != Status::NotMarked) {
            // If this fails, the next run only has more to do.
            let _ = files::replace(&file, |out| Ok(serde_json::to_writer(out, &outcome)?));
        }
        outcome
    }

    fn with_compiler<T>(
        &self,
        program: &Program,
        work: impl FnOnce(&Compiler) -> io::Result<T>,
    ) -> io::Result<T> {
        let folder = tempfile::tempdir_in(self.scratch)?;
        let compiler = Compiler {
            sandbox: self.sandbox,
            program_mib: self.memory.program,
            library: &self.library,
            program,
            folder: folder.path(),
        };
        program.write_to(&compiler.code())?;
        work(&compiler)
    }

    /// Runs a program with the `variable` that asks it for its drawings, and has those judged.
    fn mark_drawings(&self, compiler: &Compiler, variable: &'static str) -> io::Result<Outcome> {
        let run = compiler.compile(&[])?;
        if run.end != End::Exit(0) {
            return Ok(Outcome::of_compiler(&run));
        }
        let options = &self.scheme.options;
        let drawings = compiler.folder.join("drawings");
        File::create(&drawings)?;
        let mut task = compiler.task(&options.args, options.seconds);
        task.variables.push((variable, drawings.clone().into()));
        task.writes.push(drawings.clone());
        if let MarkedBy::Assignment(assignment, _) = &self.scheme.kind
            && variable == hand_back::ALL_CASES
        {
            let data = drawings.with_extension(hand_back::DATA);
            fs::write(&data, hand_back::without_answers(assignment))?;
            task.reads.push(data);
        }
        let run = self.sandbox.run(&task)?;

        let has_drawn = fs::metadata(&drawings)?.len() > 0;
        let has_panicked = run.end == End::Exit(101);
        let mut outcome = match run.end {
            End::Exit(_) if has_drawn && !has_panicked => {
                judge::in_own_process(options, &drawings, self.memory.judge)?
            }
            End::Exit(0) => {
                let reason = match variable {
                    hand_back::ALL_CASES => {
                        "the program ended without drawing for `cli::run_assignment_file`: its `main` must call that, and `draw` must not call `process::exit`"
                    }
                    hand_back::ALL_PATHS => {
                        "the program ended without drawing for `cli::run_assignment`: its `main` must call that, and `draw` must not call `process::exit`"
                    }
                    _ => {
                        "the program ended without finishing a drawing by `Turtle::from_args` or `Turtle::open`"
                    }
                };
                Outcome {
                    output: run.excerpt(),
                    ..Outcome::failed(Status::NoDrawing, reason)
                }
            }
            _ => Outcome::of_failed(&run, "the program"),
        };
        for finding in &mut outcome.findings {
            finding.quote(compiler.program);
        }
        let reads_input = compiler
            .program
            .code()
            .any(|code| code::has(code, "stdin()"));
        if outcome.status != Status::Marked && reads_input {
            outcome.doubts.push(
                "the program asks for input from the keyboard, and gets none when it is marked"
                    .to_owned(),
            );
        }
        Ok(outcome)
    }
}
