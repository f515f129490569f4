//! Takes one submission from its files to its outcome.

use super::download::{Files, Submission};
use super::outcome::{Outcome, Status};
use super::programs::Program;
use super::sandbox::{Compiler, End, Library, Sandbox};
use super::scheme::{Kind, Scheme};
use super::{fingerprint, judge, sources};
use crate::Error;
use crate::cli::hand_back;
use crate::support::files::{self, reason};
use crate::support::text::quoted;
use std::fs::{self, File};
use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

const TRIAL: &str = "fn main() { turtle_trails::Turtle::new().forward(rand::random::<u8>()); }";

pub struct Marker<'a> {
    scheme: &'a Scheme,
    sandbox: Sandbox,
    library: Library,
    /// Each program gets a folder in here for a while.
    scratch: &'a Path,
    /// Outcomes are kept here, under a name for the program and for all in `settings`.
    kept: Option<PathBuf>,
    settings: String,
    reused: AtomicUsize,
}

impl<'a> Marker<'a> {
    pub fn new(
        scheme: &'a Scheme,
        sandbox: Sandbox,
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
        let marker = Self {
            settings: fingerprint(&settings),
            scheme,
            sandbox,
            library,
            scratch,
            kept,
            reused: AtomicUsize::new(0),
        };
        marker.try_a_right_program()?;
        Ok(marker)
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

    /// How many outcomes were known from before.
    pub fn reused(&self) -> usize {
        self.reused.load(Ordering::Relaxed)
    }

    /// There is an outcome whatever was handed in.
    pub fn mark(&self, submission: &Submission) -> Outcome {
        let mut outcome =
            panic::catch_unwind(AssertUnwindSafe(|| self.mark_files(submission.read())))
                .unwrap_or_else(|_| {
                    Outcome::failed(Status::NotMarked, "turtle-trails failed on this submission")
                });
        outcome.doubts.extend(submission.owner_doubt.clone());
        outcome
    }

    fn mark_files(&self, files: Files) -> Outcome {
        let call = match self.scheme.kind {
            Kind::Hunt => "run_assignment",
            Kind::Like(_) => "Turtle::",
            Kind::Tests(_) => "fn ",
        };
        let Some(program) = Program::find(&files, self.scheme.options.file.as_deref(), call) else {
            return without_program(&files);
        };
        let mut outcome = self.kept_or_new(&program);
        outcome.doubts.extend(program.doubt);
        outcome.doubts.extend(files.problems.into_iter().take(3));
        outcome
    }

    fn kept_or_new(&self, program: &Program) -> Outcome {
        let name = format!("{}.json", fingerprint(&(&self.settings, program)));
        let file = self.kept.as_ref().map(|folder| folder.join(name));
        let json = file.as_ref().and_then(|file| fs::read(file).ok());
        if let Some(outcome) = json.and_then(|json| serde_json::from_slice(&json).ok()) {
            self.reused.fetch_add(1, Ordering::Relaxed);
            return outcome;
        }
        let outcome = self.with_compiler(program, |compiler| match &self.scheme.kind {
            Kind::Hunt => self.mark_drawings(compiler, hand_back::ALL_PATHS),
            Kind::Like(_) => self.mark_drawings(compiler, hand_back::PICTURE),
            Kind::Tests(tests) => tests.mark(compiler, self.scheme.options.seconds),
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
        let run = self.sandbox.run(&task)?;

        let has_drawn = fs::metadata(&drawings)?.len() > 0;
        let has_panicked = run.end == End::Exit(101);
        Ok(match run.end {
            End::Exit(_) if has_drawn && !has_panicked => {
                judge::in_own_process(options, &drawings)?
            }
            End::Exit(0) => {
                let reason = match self.scheme.kind {
                    Kind::Hunt => {
                        "the program ended without drawing for `cli::run_assignment`, which its `main` must call"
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
        })
    }
}

fn without_program(files: &Files) -> Outcome {
    if let Some(problem) = files.problems.first() {
        return Outcome::failed(Status::Unreadable, problem);
    }
    let mut names = files.others.iter().chain(files.texts.keys());
    let mut shown: Vec<String> = names.by_ref().take(3).map(|name| quoted(name)).collect();
    shown.extend(names.next().map(|_| "and more".to_owned()));
    let reason = match shown.join(", ") {
        names if names.is_empty() => "there is no file in it".to_owned(),
        names => format!("there is no Rust program in it, only {names}"),
    };
    Outcome::failed(Status::NoCode, reason)
}
