//! `turtle-trails mark`: a whole class, on all cores.

use super::answers::{self, Answers};
use super::download::{Download, Platform, Roster, Student};
use super::gradebooks::{self, Gradebook};
use super::reports::{Class, Folder};
use super::review;
use super::runner::{MemoryLimits, Runner};
use super::sandbox::{Sandbox, cache_folder, is_root_in_a_container};
use super::scheme::{MarkingOptions, Part, Scheme, part_and_marks};
use super::writing::{cannot_write, fingerprint};
use crate::cli::{note, print};
use crate::support::error::Error;
use crate::support::text::counted;
use std::collections::BTreeMap;
use std::num::NonZero;
use std::path::PathBuf;
use tempfile::TempDir;

const MEMORY: MemoryLimits = MemoryLimits {
    program: 2048,
    judge: 4096,
};
const WITHOUT_SANDBOX: &str = "students' code then runs with all the rights of your account: \
    it can read, change and send your files, the other submissions and the marks";

#[derive(clap::Args)]
#[group(skip)]
pub struct MarkArgs {
    /// The download, zipped or not, or a folder with a file or folder for each student
    submissions: PathBuf,

    /// Where the grades and the pages go. A second run into it marks only what is new
    #[arg(long, value_name = "FOLDER", default_value = "marks")]
    out: PathBuf,

    /// Then open the gallery in a browser, where you settle doubts and correct marks
    #[arg(long)]
    review: bool,

    /// Add parts that you mark yourself in answers.csv, as in quality=4
    #[arg(long, value_name = "PART=N", value_delimiter = ',', value_parser = part_and_marks)]
    by_hand: Vec<Part>,

    /// How many submissions to mark at once [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZero<usize>>,

    /// Run students' code with all the rights of your account
    #[arg(long)]
    no_sandbox: bool,

    #[command(flatten)]
    gradebook: gradebooks::GradebookOptions,

    #[command(flatten)]
    options: MarkingOptions,
}

pub fn mark(args: &MarkArgs) -> Result<(), Error> {
    let mut scheme = Scheme::new(args.options.clone())?;
    let answers = Answers::open(&args.out.join(answers::FILE), &args.by_hand)?;
    scheme.by_hand = answers.parts_by_hand();
    let gradebook = Gradebook::read(&args.gradebook, scheme.out_of_in_all())?;
    let download = download(args, gradebook.as_ref())?;
    let sandbox = sandbox(args)?;
    let folder = Folder::open(&args.out, &args.submissions)?;
    folder.record_kind(args.options.kind(), answers.has_decisions())?;
    let scratch = scratch_for(&folder)?;
    let kept = Some(folder.kept.clone());
    let runner = Runner::new(scheme, sandbox, MEMORY, scratch, kept)?;
    let threads = rayon::ThreadPoolBuilder::new().num_threads(args.jobs.map_or(0, NonZero::get));
    (threads.build_global()).map_err(|error| Error::failure(error.to_string()))?;

    let mut class = Class::new(folder, download, gradebook, runner);
    class.update(&[], &Default::default())?;
    print_summary(&class, args)?;
    if args.review {
        review::serve(class)
    } else {
        Ok(())
    }
}

/// Its name is the same each time, so that a run clears what an interrupted one left.
fn scratch_for(folder: &Folder) -> Result<TempDir, Error> {
    let cache = cache_folder()?;
    let name = format!("scratch-{}", fingerprint(&folder.kept.as_os_str()));
    let _ = std::fs::remove_dir_all(cache.join(&name));
    let mut builder = tempfile::Builder::new();
    (builder.prefix(&name).rand_bytes(0).tempdir_in(&cache)).map_err(cannot_write(&cache))
}

fn download(args: &MarkArgs, gradebook: Option<&Gradebook>) -> Result<Download, Error> {
    let has = |student: &Student| {
        gradebook.is_some_and(|book| book.owners(student).is_ok_and(|ids| !ids.is_empty()))
    };
    let roster = gradebook.map(|_| &has as Roster);
    let download = Download::open(&args.submissions, &args.out, roster)?;
    match download.platform {
        Some(Platform::Moodle | Platform::Canvas) => Ok(download),
        Some(other) if gradebook.is_some() => Err(Error::bad_input(format!(
            "--gradebook is for Moodle and Canvas, and this download is {other:?}'s: take the marks from grades.csv"
        ))),
        _ => Ok(download),
    }
}

fn print_summary(class: &Class, MarkArgs { out, review, .. }: &MarkArgs) -> Result<(), Error> {
    let rows = &class.rows;
    let mut statuses = BTreeMap::new();
    for row in rows {
        *statuses.entry(row.grade.status).or_insert(0) += 1;
    }
    let all = counted(rows.len(), "submission");
    let reused = rows.iter().filter(|row| row.is_reused).count();
    print(format!(
        "{all}, of which {reused} had a program that was marked before."
    ))?;
    for (status, count) in statuses {
        print(format!("{count:>6}  {}", status.words()))?;
    }
    class.remarks.short().iter().try_for_each(print)?;
    let open = rows.iter().filter(|row| !row.grade.is_final()).count();
    if !review {
        print(format!("Open {}", out.join("index.html").display()))?;
    }
    if open > 0 && !review {
        let marks = counted(open, "provisional mark");
        print(format!(
            "To settle {marks}, run this with --review, or see questions.html"
        ))?;
    }
    class.how_to_upload().map_or(Ok(()), print)
}

fn sandbox(args: &MarkArgs) -> Result<Sandbox, Error> {
    if args.no_sandbox {
        note(format_args!("there is no sandbox, and {WITHOUT_SANDBOX}"));
        return Ok(Sandbox::None);
    }
    // The folder of marks may not be there yet.
    let out = std::path::absolute(&args.out).unwrap_or_default();
    let out = out.ancestors().find(|it| it.exists()).unwrap_or(&out);
    let submissions = args.submissions.canonicalize().unwrap_or_default();
    let found = Sandbox::find(is_root_in_a_container(), &[&submissions, out]);
    if found == Ok(Sandbox::OtherUser) {
        note("bubblewrap does not work in this container, so the lesser sandbox is used");
    }
    found.map_err(|why| {
        Error::failure(format!(
            "there is no sandbox: {why}\n\
             You can also pass --no-sandbox, but {WITHOUT_SANDBOX}."
        ))
    })
}
