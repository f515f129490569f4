//! The `turtle-trails` command, for teachers.
//!
//! A submission goes this way: `download` finds its files, and `programs` those that may be its
//! program. `runner` has `sandbox` compile and run each, and `judge` look at what it drew.
//! `marking` says whether the choice among them matters, and `owners` who gets the mark. `grade`
//! adds the teacher's `answers`, and `reports` writes what people read. `class` takes every
//! submission through those steps, and `review` lets the teacher answer in a browser.
//! `handout` stands apart: it writes what students start from.

mod alike;
mod answers;
mod class;
mod download;
mod grade;
mod gradebooks;
mod gradescope;
mod handout;
mod judge;
mod marking;
mod model;
mod outcome;
mod owners;
mod programs;
mod remarks;
mod reports;
mod review;
mod runner;
mod sandbox;
mod scheme;
mod sheet;
mod sources;
mod unit_tests;
mod writing;

use crate::cli::run;
use clap::Parser;
use std::path::PathBuf;
use std::process::ExitCode;

/// Hands out a course with turtle-trails, and marks the programs that a class has written.
#[derive(Parser)]
#[command(name = "turtle-trails", version)]
enum Command {
    /// Write the project that students get: the lessons, their exercises and the assignment
    New(handout::NewArgs),
    /// Mark a course platform's download, or a folder of submissions
    Mark(class::MarkArgs),
    /// Write an autograder zip for Gradescope
    Gradescope(gradescope::GradescopeArgs),
    /// What that zip's `run_autograder` runs
    #[command(hide = true)]
    Autograde(gradescope::Autograde),
    /// Give up all rights but these, and become this command
    #[cfg(target_os = "linux")]
    #[command(hide = true)]
    Confine {
        rights: String,
        command: Vec<std::ffi::OsString>,
    },
    /// Judge one student's drawings
    #[command(hide = true)]
    Judge {
        drawings: PathBuf,
        #[arg(value_parser = scheme::MarkingOptions::from_json)]
        options: scheme::MarkingOptions,
    },
}

/// The `main` of the `turtle-trails` command.
pub fn main() -> ExitCode {
    run(|| {
        match Command::parse() {
            Command::New(args) => handout::write(&args)?,
            Command::Mark(args) => class::mark(&args)?,
            Command::Gradescope(args) => gradescope::write_zip(args)?,
            Command::Autograde(args) => gradescope::autograde(&args)?,
            #[cfg(target_os = "linux")]
            Command::Confine { rights, command } => sandbox::confine::run(&rights, &command)
                .map_err(|why| {
                    crate::Error::failure(format!(
                        "the sandbox's user cannot start {:?}: {why}",
                        command[0]
                    ))
                })?,
            Command::Judge { drawings, options } => judge::judge(&drawings, &options)?,
        }
        Ok(ExitCode::SUCCESS)
    })
}
