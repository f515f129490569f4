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
use std::path::PathBuf;
use tempfile::TempDir;

const TRIAL: &str = "fn main() { turtle_trails::Turtle::new().forward(rand::random::<u8>()); }";

/// The most memory in MiB, for a student's program and for judging what it drew.
#[derive(Clone, Copy)]
pub struct MemoryLimits {
    pub program: u64,
    pub judge: u64,
}

pub struct Runner {
    pub scheme: Scheme,
    sandbox: Sandbox,
    memory: MemoryLimits,
    library: Library,
    /// Each program gets a folder in here for a while.
    scratch: TempDir,
    /// Outcomes are kept here, under a name for the program and for all in `settings`.
    kept: Option<PathBuf>,
    settings: String,
}

impl Runner {
    pub fn new(
        scheme: Scheme,
        sandbox: Sandbox,
        memory: MemoryLimits,
        scratch: TempDir,
        kept: Option<PathBuf>,
    ) -> Result<Self, Error> {
        let library = Library::get()?;
        let is_sandboxed = sandbox != Sandbox::None;
        let version = (sources::files(), library.folder.file_name());
        let runner = Self {
            settings: fingerprint(&(scheme.fingerprint(), version, is_sandboxed)),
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
        // What is not marked is kept only for this run, so that the next one tries again.
        let for_now = self.scratch.path().join(&name);
        let for_good = (self.kept.as_ref()).map_or(for_now.clone(), |folder| folder.join(name));
        let json = fs::read(&for_good).or_else(|_| fs::read(&for_now)).ok();
        if let Some(mut outcome) = json.and_then(|it| serde_json::from_slice::<Outcome>(&it).ok()) {
            outcome.is_reused = true;
            return outcome;
        }
        let outcome = self.with_compiler(program, |compiler| match &self.scheme.kind {
            MarkedBy::Tests(tests) => tests.mark(compiler, self.scheme.options.seconds),
            _ => self.mark_drawings(compiler),
        });
        let outcome = outcome.map_err(|error| format!("it cannot be run: {}", reason(&error)));
        let outcome = outcome.unwrap_or_else(|why| Outcome::failed(Status::NotMarked, why));
        let is_marked = outcome.status != Status::NotMarked;
        let file = if is_marked { for_good } else { for_now };
        // If this fails, the next run only has more to do.
        let _ = files::replace(&file, |out| Ok(serde_json::to_writer(out, &outcome)?));
        outcome
    }

    fn with_compiler<T>(
        &self,
        program: &Program,
        work: impl FnOnce(&Compiler) -> io::Result<T>,
    ) -> io::Result<T> {
        let folder = tempfile::tempdir_in(&self.scratch)?;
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

    /// Runs a program with a variable that asks it for its drawings, and has those judged.
    fn mark_drawings(&self, compiler: &Compiler) -> io::Result<Outcome> {
        let run = compiler.compile(&[])?;
        if run.end != End::Exit(0) {
            return Ok(Outcome::of_compiler(&run));
        }
        let (options, drawings) = (&self.scheme.options, compiler.folder.join("drawings"));
        let mut task = compiler.task(&options.args, options.seconds);
        let (variable, call) = match &self.scheme.kind {
            MarkedBy::Assignment(assignment) if options.assignment.is_some() => {
                let data = drawings.with_extension(hand_back::DATA);
                fs::write(&data, hand_back::without_answers(assignment))?;
                task.reads.push(data);
                (hand_back::ALL_CASES, "cli::run_assignment_file")
            }
            MarkedBy::Assignment(_) => (hand_back::ALL_PATHS, "cli::run_assignment"),
            _ => (hand_back::PICTURE, "Turtle::from_args` or `Turtle::open"),
        };
        File::create(&drawings)?;
        task.variables.push((variable, drawings.clone().into()));
        task.writes.push(drawings.clone());
        let run = self.sandbox.run(&task)?;

        let has_drawn = fs::metadata(&drawings)?.len() > 0;
        let has_panicked = run.end == End::Exit(101);
        let mut outcome = match run.end {
            End::Exit(_) if has_drawn && !has_panicked => {
                judge::in_own_process(options, &drawings, self.memory.judge)?
            }
            End::Exit(0) => {
                let advice = format!(
                    "its `main` must call `{call}`, and not exit before the drawing is done"
                );
                let reason = format!("the program ended without finishing a drawing: {advice}");
                Outcome::failed(Status::NoDrawing, reason).with_output(&run)
            }
            _ => Outcome::of_failed(&run, "the program"),
        };
        let program = compiler.program;
        outcome.findings.iter_mut().for_each(|it| it.quote(program));
        if outcome.status != Status::Marked && program.code().any(|it| code::has(it, "stdin()")) {
            let doubt =
                "the program asks for input from the keyboard, and gets none when it is marked";
            outcome.doubts.push(doubt.to_owned());
        }
        Ok(outcome)
    }
}
