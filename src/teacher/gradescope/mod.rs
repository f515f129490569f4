//! `turtle-trails gradescope` writes an autograder, and `autograde` is what runs in it.

use super::answers::Answer;
use super::download::Submission;
use super::grade::{Grade, PartMark};
use super::marking::Marking;
use super::outcome::Outcome;
use super::runner::{MemoryLimits, Runner};
use super::sandbox::{Library, Sandbox};
use super::scheme::{MarkingOptions, Scheme};
use super::sources;
use super::writing::{cannot_write, zipped};
use crate::cli;
use crate::support::error::Error;
use crate::support::files;
use crate::support::text::join;
use serde_json::{Value, json};
use std::fs;
use std::path::{Path, PathBuf};

const OPTIONS: &str = "marking.json";
/// Gradescope gives 768 MB in all. These two never run at once.
const MEMORY: MemoryLimits = MemoryLimits {
    program: 512,
    judge: 600,
};

#[derive(clap::Args)]
#[group(skip)]
pub struct GradescopeArgs {
    /// The zip to write
    #[arg(long, value_name = "FILE.zip", default_value = "autograder.zip")]
    out: PathBuf,

    #[command(flatten)]
    options: MarkingOptions,
}

#[derive(clap::Args)]
pub struct Autograde {
    /// Only build the library
    #[arg(long)]
    prepare: bool,

    /// Holds `source`, `submission` and `results`
    folder: PathBuf,
}

pub fn write_zip(GradescopeArgs { out, mut options }: GradescopeArgs) -> Result<(), Error> {
    if !(out.extension()).is_some_and(|it| it.eq_ignore_ascii_case("zip")) {
        return Err(Error::bad_input("give --out a name that ends in .zip"));
    }
    let scheme = Scheme::new(options.clone())?;
    let mut entries = Vec::new();
    let mut add = |name: String, content: &[u8]| entries.push((name, content.to_vec()));
    for (name, script) in [
        ("setup.sh", include_str!("setup.sh")),
        ("run_autograder", include_str!("run_autograder")),
    ] {
        // A checkout on Windows may have other line ends, which bash cannot read.
        add(name.to_owned(), script.replace('\r', "").as_bytes());
    }
    if let Some(file) = options.given_file() {
        *file = format!("given/{}", scheme.files[0].0).into();
    }
    add(OPTIONS.to_owned(), json!(options).to_string().as_bytes());
    for (name, content) in &scheme.files {
        add(format!("given/{name}"), content);
    }
    for (path, content) in [sources::files(), sources::course()].concat() {
        add(format!("turtle-trails/{path}"), &content);
    }
    files::replace(&out, |out| out.write_all(&zipped(entries)?))?;
    let (out, out_of) = (out.display(), scheme.out_of());
    cli::print(format!(
        "Upload {out} as the autograder, and set its points to {out_of}."
    ))
}

pub fn autograde(Autograde { prepare, folder }: &Autograde) -> Result<(), Error> {
    if *prepare {
        scheme_in(&folder.join("source"))?;
        return Library::get().map(drop);
    }
    let results = folder.join("results");
    fs::create_dir_all(&results).map_err(cannot_write(&results))?;
    let write = |json: Value| cli::write(results.join("results.json"), json);
    // Gradescope may kill this process at any moment. Without a result, it tells the student nothing.
    write(without_mark(
        "Marking was cut short, perhaps for lack of time or memory.",
    ))?;
    write(mark(folder).unwrap_or_else(|error| without_mark(&format!("Marking failed: {error}"))))
}

fn scheme_in(source: &Path) -> Result<Scheme, Error> {
    let mut options = cli::read(source.join(OPTIONS), MarkingOptions::from_json)?;
    if let Some(file) = options.given_file() {
        *file = source.join(&file);
    }
    Scheme::new(options)
}

fn mark(folder: &Path) -> Result<Value, Error> {
    let (source, results) = (folder.join("source"), folder.join("results"));
    let scheme = scheme_in(&source)?;
    #[cfg(target_os = "linux")]
    for folder in [&source, &results] {
        let _ = super::sandbox::confine::give(folder, 0); // only root can, and it is checked below
    }
    let sandbox = Sandbox::find(true, &[&source, &results]);
    let sandbox = sandbox.map_err(|why| Error::failure(format!("there is no sandbox: {why}")))?;
    let scratch = tempfile::tempdir().map_err(cannot_write(&std::env::temp_dir()))?;
    let submission = Submission::whole(&folder.join("submission"))?;
    let runner = Runner::new(scheme, sandbox, MEMORY, scratch, None)?;
    let marking = Marking::new(&submission, &submission.read(), None, &runner);
    let grade = Grade::new(&marking, &Answer::default(), None, &runner.scheme);
    Ok(to_json(marking.outcome(), &grade))
}

fn without_mark(why: &str) -> Value {
    let output = format!("{why}\nThis 0 is not your mark: tell your teacher.");
    results(0.0, &output, Vec::new())
}

/// Unless it is told otherwise, Gradescope takes the output for HTML, and `Vec<u8>` for a tag.
fn results(score: f64, output: &str, tests: Vec<Value>) -> Value {
    json!({ "score": score, "output": output, "output_format": "text", "test_output_format": "text", "tests": tests })
}

fn to_json(outcome: &Outcome, grade: &Grade) -> Value {
    let findings_in = |part: &str| {
        let findings = outcome.findings.iter().filter(|it| it.part == part);
        join(
            findings.map(|it| format!("{}\n{}", it.message, it.detail)),
            "\n",
        )
    };
    let test = |PartMark { name, mark, out_of }: &PartMark| json!({ "name": name, "score": mark, "max_score": out_of, "output": findings_in(name) });
    let (total, out_of, status) = (grade.total, grade.out_of, grade.status.words());
    let mut lines = vec![format!("{total} of {out_of}: {status}")];
    let provisional = "This mark is provisional, and your teacher must look";
    lines.extend((!grade.is_final()).then(|| format!("{provisional}: {}", grade.asked())));
    lines.extend([
        outcome.reason.clone(),
        outcome.output.clone(),
        findings_in(""),
    ]);
    lines.extend(outcome.remarks.iter().cloned());
    lines.retain(|line| !line.is_empty());
    results(
        total,
        &lines.join("\n"),
        grade.parts.iter().map(test).collect(),
    )
}
