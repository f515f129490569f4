//! `turtle-trails mark`: a whole class, on all cores.

use super::answers::{self, Answers, Filled};
use super::download::{Download, Platform, Roster, Student, Submission};
use super::gradebooks::{self, Gradebook};
use super::marking::Marking;
use super::owners;
use super::reports::{Folder, Reports, Row};
use super::runner::{MemoryLimits, Runner};
use super::sandbox::{Sandbox, cache_folder};
use super::scheme::{MarkingOptions, Scheme, part_and_marks};
use super::writing::fingerprint;
use super::writing::{cannot_write, lock};
use crate::cli::{note, print, with_progress};
use crate::support::error::Error;
use crate::support::text::counted;
use std::collections::BTreeMap;
use std::fmt;
use std::fs;
use std::io::{self, IsTerminal};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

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

    /// Add parts that you mark yourself in answers.csv, as in quality=4
    #[arg(long, value_name = "PART=N", value_delimiter = ',', value_parser = part_and_marks)]
    by_hand: Vec<(String, f64)>,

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
    let _lock = lock(&folder.kept(), "another run is writing to this folder")?;

    let filled = answers.filled_in();
    let ids = download
        .submissions
        .iter()
        .map(|one| given_ids(one, &filled, &scheme));
    let owners = owners::of_all(&download.submissions, ids.collect(), gradebook.as_ref());
    let reports = Reports::new(&folder, &scheme, &download, &owners);

    // The name is the same each time, so that a run clears what an interrupted one left.
    let scratch = cache_folder()?.join(format!(
        "scratch-{}",
        fingerprint(&folder.kept().as_os_str())
    ));
    let _ = fs::remove_dir_all(&scratch);
    fs::create_dir(&scratch).map_err(cannot_write(&scratch))?;
    let rows =
        Runner::new(&scheme, sandbox, MEMORY, &scratch, Some(folder.kept())).and_then(|runner| {
            let mark_one = |place: usize| {
                let submission = &download.submissions[place];
                let (student, files) = (&submission.student, submission.read());
                let answer = filled.answer(student, &answers::work(student, &files), &scheme);
                let marking = Marking::new(submission, &files, answer.file.as_deref(), &runner);
                reports.add(place, &files, &marking, &answer)
            };
            let jobs = args.jobs.or(thread::available_parallelism().ok());
            mark_all(
                download.submissions.len(),
                jobs.map_or(1, NonZero::get),
                &mark_one,
            )
        });
    let _ = fs::remove_dir_all(&scratch);
    let rows = rows?;
    let remarks = reports.finish(&rows, &answers, gradebook.as_ref())?;
    print_summary(&rows, &remarks.short(), &args.out)
}

fn download(args: &MarkArgs, gradebook: Option<&Gradebook>) -> Result<Download, Error> {
    let has = |student: &Student| {
        gradebook.is_some_and(|book| book.owners(student).is_ok_and(|ids| !ids.is_empty()))
    };
    let download = Download::open(
        &args.submissions,
        &args.out,
        gradebook.map(|_| &has as Roster),
    )?;
    match download.platform {
        Some(other @ (Platform::Blackboard | Platform::Brightspace)) if gradebook.is_some() => {
            Err(Error::bad_input(format!(
                "--gradebook is for Moodle and Canvas, and this download is {other:?}'s: take the marks from grades.csv"
            )))
        }
        _ => Ok(download),
    }
}

fn given_ids(submission: &Submission, filled: &Filled, scheme: &Scheme) -> Option<Vec<String>> {
    let student = &submission.student;
    let work = filled
        .has(student)
        .then(|| answers::work(student, &submission.read()))?;
    filled.answer(student, &work, scheme).ids
}

fn print_summary(rows: &[Row], remarks: &[String], out: &Path) -> Result<(), Error> {
    let mut statuses = BTreeMap::new();
    for row in rows {
        *statuses.entry(row.grade.status).or_insert(0) += 1;
    }
    let (all, reused) = (
        counted(rows.len(), "submission"),
        rows.iter().filter(|row| row.is_reused).count(),
    );
    print(format_args!(
        "{all}, of which {reused} had a program that was marked before."
    ))?;
    for (status, count) in statuses {
        print(format_args!("{count:>6}  {}", status.words()))?;
    }
    remarks.iter().try_for_each(print)?;
    print(format_args!("Open {}", out.join("index.html").display()))?;
    match rows.iter().filter(|row| !row.grade.is_final()).count() {
        0 => Ok(()),
        open => print(format_args!(
            "To settle {}, open {}",
            counted(open, "provisional mark"),
            out.join("questions.html").display()
        )),
    }
}

fn sandbox(args: &MarkArgs) -> Result<Sandbox, Error> {
    if args.no_sandbox {
        note(format_args!("there is no sandbox, and {WITHOUT_SANDBOX}"));
        return Ok(Sandbox::None);
    }
    Sandbox::find().map_err(|why| {
        Error::failure(format!(
            "there is no sandbox: {why}\n\
             You can also pass --no-sandbox, but {WITHOUT_SANDBOX}."
        ))
    })
}

/// Each student's page is written at once, so that only a short row stays in memory.
fn mark_all(
    count: usize,
    jobs: usize,
    mark_one: &(dyn Fn(usize) -> Result<Row, Error> + Sync),
) -> Result<Vec<Row>, Error> {
    let next = AtomicUsize::new(0);
    let progress = ClassProgress {
        done: AtomicUsize::new(0),
        all: count,
    };
    thread::scope(|scope| {
        let (sender, finished) = mpsc::channel();
        for _ in 0..jobs.min(count) {
            let (sender, next) = (sender.clone(), &next);
            scope.spawn(move || {
                loop {
                    let index = next.fetch_add(1, Ordering::Relaxed);
                    if index >= count || sender.send((index, mark_one(index))).is_err() {
                        return;
                    }
                }
            });
        }
        drop(sender);

        with_progress(&progress, || {
            let mut rows = BTreeMap::new();
            for (index, row) in finished {
                rows.insert(index, row?);
                progress.done.store(rows.len(), Ordering::Relaxed);
                if rows.len() % 25 == 0 && !io::stderr().is_terminal() {
                    note(&progress);
                }
            }
            Ok(rows.into_values().collect())
        })
    })
}

struct ClassProgress {
    done: AtomicUsize,
    all: usize,
}

impl fmt::Display for ClassProgress {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{} of {} are done",
            self.done.load(Ordering::Relaxed),
            self.all
        )
    }
}
