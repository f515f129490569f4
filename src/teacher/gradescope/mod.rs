//! `turtle-trails gradescope` writes an autograder, and `autograde` is what runs in it.

use super::answers::Answer;
use super::download::Submission;
use super::grade::{Grade, PartMark};
use super::marking::Marking;
use super::outcome::Outcome;
use super::runner::{MemoryLimits, Runner};
use super::sandbox::{Library, Sandbox};
use super::scheme::{MarkedBy, MarkingOptions, Scheme};
use super::sources;
use super::writing::cannot_write;
use crate::cli;
use crate::support::error::Error;
use crate::support::files;
use serde_json::{Value, json};
use std::fs;
use std::io::{self, Cursor, Write};
use std::path::{Path, PathBuf};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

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
    if out
        .extension()
        .is_none_or(|extension| !extension.eq_ignore_ascii_case("zip"))
    {
        return Err(Error::bad_input("give --out a name that ends in .zip"));
    }
    let scheme = Scheme::new(options.clone())?;
    // A checkout on Windows may have other line ends, which bash cannot read.
    let script = |text: &str| text.replace('\r', "").into_bytes();
    let mut entries = vec![
        ("setup.sh".to_owned(), script(include_str!("setup.sh"))),
        (
            "run_autograder".to_owned(),
            script(include_str!("run_autograder")),
        ),
    ];
    match &scheme.kind {
        MarkedBy::Assignment(..) if options.assignment.is_none() => {}
        MarkedBy::Assignment(_, file) => {
            options.assignment = Some("assignment.json".into());
            entries.push(("assignment.json".to_owned(), file.clone()));
            entries.extend(scheme.canvas().map(|(name, image)| (name.clone(), image)));
        }
        MarkedBy::Like(target) => {
            options.like = Some("target.png".into());
            entries.push(("target.png".to_owned(), target.clone()));
        }
        MarkedBy::Tests(tests) => {
            options.tests = Some("tests.rs".into());
            entries.push(("tests.rs".to_owned(), tests.code.clone().into()));
        }
    }
    entries.push((OPTIONS.to_owned(), json!(options).to_string().into()));
    let in_folder = |(path, content)| (format!("turtle-trails/{path}"), content);
    entries.extend(sources::files().into_iter().map(in_folder));
    entries.extend(sources::course().into_iter().map(in_folder));

    files::replace(&out, |out| out.write_all(&zipped(&entries)?))?;
    let (out, out_of) = (out.display(), scheme.out_of());
    cli::print(format_args!(
        "Upload {out} as the autograder, and set its points to {out_of}."
    ))
}

fn zipped(entries: &[(String, Vec<u8>)]) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in entries {
        let mode = if content.starts_with(b"#!/") {
            0o755
        } else {
            0o644
        };
        zip.start_file(name, SimpleFileOptions::default().unix_permissions(mode))?;
        zip.write_all(content)?;
    }
    Ok(zip.finish()?.into_inner())
}

pub fn autograde(Autograde { prepare, folder }: &Autograde) -> Result<(), Error> {
    if *prepare {
        return scheme_in(&folder.join("source"))
            .and_then(|_| Library::get())
            .map(drop);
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
    let mut options: MarkingOptions = cli::read(source.join(OPTIONS), |text| {
        serde_json::from_str(text).map_err(|error| Error::bad_input(error.to_string()))
    })?;
    options.assignment = options.assignment.map(|name| source.join(name));
    options.like = options.like.map(|name| source.join(name));
    options.tests = options.tests.map(|name| source.join(name));
    Scheme::new(options)
}

fn mark(folder: &Path) -> Result<Value, Error> {
    let (source, results) = (folder.join("source"), folder.join("results"));
    let scheme = scheme_in(&source)?;
    let sandbox = Sandbox::find().or_else(|why| {
        // Bubblewrap seldom works within a container, but this one holds only one submission.
        hide(&[&source, &results])
            .map(|()| Sandbox::OtherUser)
            .map_err(|error| Error::failure(format!("there is no sandbox, and {error}: {why}")))
    })?;
    let scratch = tempfile::tempdir().map_err(cannot_write(&std::env::temp_dir()))?;
    let submission = Submission::whole(&folder.join("submission"))?;
    let runner = Runner::new(&scheme, sandbox, MEMORY, scratch.path(), None)?;
    let marking = Marking::new(&submission, &submission.read(), None, &runner);
    Ok(to_json(
        marking.outcome(),
        &Grade::new(&marking, &Answer::default(), None, &scheme),
    ))
}

/// Keeps all users but root out of these folders.
#[cfg(unix)]
fn hide(folders: &[&Path]) -> io::Result<()> {
    use std::os::unix::fs::{PermissionsExt, chown};
    folders.iter().try_for_each(|folder| {
        chown(folder, Some(0), None)
            .map_err(|_| io::Error::other("only root can run code as another user"))?;
        fs::set_permissions(folder, fs::Permissions::from_mode(0o700))
    })
}

#[cfg(not(unix))]
fn hide(_: &[&Path]) -> io::Result<()> {
    Err(io::Error::other("Gradescope's machines run Linux"))
}

fn without_mark(why: &str) -> Value {
    results(
        0.0,
        &format!("{why}\nThis 0 is not your mark: tell your teacher."),
        Vec::new(),
    )
}

/// Unless it is told otherwise, Gradescope takes the output for HTML, and `Vec<u8>` for a tag.
fn results(score: f64, output: &str, tests: Vec<Value>) -> Value {
    json!({ "score": score, "output": output, "output_format": "text", "test_output_format": "text", "tests": tests })
}

fn to_json(outcome: &Outcome, grade: &Grade) -> Value {
    let findings_in = |is_wanted: &dyn Fn(&str) -> bool| -> Vec<String> {
        let findings = outcome
            .findings
            .iter()
            .filter(|finding| is_wanted(&finding.part));
        findings
            .map(|finding| format!("{}\n{}", finding.message, finding.detail))
            .collect()
    };
    let test = |part: &PartMark| {
        let output = findings_in(&|name| name == part.name).join("\n");
        json!({ "name": part.name, "score": part.mark, "max_score": part.out_of, "output": output })
    };
    let mut lines = vec![format!(
        "{} of {}: {}",
        grade.total,
        grade.out_of,
        grade.status.words()
    )];
    if !grade.is_final() {
        lines.push(format!(
            "This mark is provisional, and your teacher must look: {}",
            grade.asked()
        ));
    }
    lines.extend([outcome.reason.clone(), outcome.output.clone()]);
    lines.extend(findings_in(&|name| {
        grade.parts.iter().all(|part| part.name != name)
    }));
    lines.extend(outcome.remarks.iter().cloned());
    lines.retain(|line| !line.is_empty());
    results(
        grade.total,
        &lines.join("\n"),
        grade.parts.iter().map(test).collect(),
    )
}
