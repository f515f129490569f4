//! `turtle-trails mark`: a whole class, on all cores.

use super::download::{Download, Submission};
use super::gradebooks::Gradebook;
use super::marking::Marking;
use super::reports::{Reports, Row};
use super::runner::Runner;
use super::sandbox::{Sandbox, cache_folder};
use super::scheme::{Options, Scheme};
use super::{cannot_write, fingerprint, lock};
use crate::Error;
use crate::cli::{note, print, with_progress};
use crate::support::text::counted;
use std::collections::BTreeMap;
use std::fmt;
use std::fs;
use std::io::{self, IsTerminal};
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

const WITHOUT_SANDBOX: &str = "students' code then runs with all the rights of your account: \
    it can read, change and send your files, the other submissions and the marks";

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// The download, zipped or not, or a folder with a file or folder for each student
    submissions: PathBuf,

    /// Where the grades and the pages go. A second run into it marks only what is new
    #[arg(long, value_name = "FOLDER", default_value = "marks")]
    out: PathBuf,

    /// Also fill in a copy of Moodle's grading worksheet or Canvas's gradebook
    #[arg(long, value_name = "FILE.csv")]
    gradebook: Option<PathBuf>,

    /// The gradebook's column for the marks, if it has several
    #[arg(long, value_name = "HEADING", requires = "gradebook")]
    column: Option<String>,

    /// How many submissions to mark at once [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZero<usize>>,

    /// Run students' code with all the rights of your account
    #[arg(long)]
    no_sandbox: bool,

    #[command(flatten)]
    options: Options,
}

pub fn mark(args: &Args) -> Result<(), Error> {
    let scheme = Scheme::new(args.options.clone())?;
    let Download {
        submissions,
        remarks: how_read,
        ..
    } = Download::open(&args.submissions, &args.out, None)?;
    let gradebook = args
        .gradebook
        .as_ref()
        .map(|file| Gradebook::read(file, args.column.as_deref()));
    let gradebook = gradebook.transpose()?;
    let sandbox = sandbox(args)?;
    let reports = Reports::new(&args.out, &scheme, &submissions, &args.submissions)?;
    let _lock = lock(&reports.kept(), "another run is writing to this folder")?;

    // The name is the same each time, so that a run clears what an interrupted one left.
    let scratch = cache_folder()?.join(format!(
        "scratch-{}",
        fingerprint(&reports.kept().as_os_str())
    ));
    let _ = fs::remove_dir_all(&scratch);
    fs::create_dir(&scratch).map_err(cannot_write(&scratch))?;
    let marked = Runner::new(&scheme, sandbox, &scratch, Some(reports.kept())).and_then(|marker| {
        let jobs = args.jobs.or(thread::available_parallelism().ok());
        let rows = mark_all(
            &submissions,
            &marker,
            &reports,
            jobs.map_or(1, NonZero::get),
        )?;
        let reused = rows.iter().filter(|row| row.is_reused).count();
        Ok((rows, reused))
    });
    let _ = fs::remove_dir_all(&scratch);
    let (rows, reused) = marked?;

    let remarks = reports.finish(&rows, gradebook)?;
    let mut statuses = BTreeMap::new();
    for row in &rows {
        *statuses.entry(row.status).or_insert(0) += 1;
    }
    print(format_args!(
        "{}, of which {reused} had a program that was marked before.",
        counted(rows.len(), "submission")
    ))?;
    for (status, count) in statuses {
        print(format_args!("{count:>6}  {status}"))?;
    }
    how_read.iter().chain(&remarks).try_for_each(print)?;
    print(format_args!(
        "Open {}",
        args.out.join("index.html").display()
    ))
}

fn sandbox(args: &Args) -> Result<Sandbox, Error> {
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
    submissions: &[Submission],
    marker: &Runner,
    reports: &Reports,
    jobs: usize,
) -> Result<Vec<Row>, Error> {
    let next = AtomicUsize::new(0);
    let progress = Progress {
        done: AtomicUsize::new(0),
        all: submissions.len(),
    };
    thread::scope(|scope| {
        let (sender, finished) = mpsc::channel();
        for _ in 0..jobs.min(submissions.len()) {
            let (sender, next) = (sender.clone(), &next);
            scope.spawn(move || {
                loop {
                    let index = next.fetch_add(1, Ordering::Relaxed);
                    let Some(submission) = submissions.get(index) else {
                        return;
                    };
                    let row = reports.add(
                        index,
                        Marking::new(submission, &submission.read(), None, marker)
                            .into_outcome(submission),
                    );
                    if sender.send((index, row)).is_err() {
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

struct Progress {
    done: AtomicUsize,
    all: usize,
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{} of {} are done",
            self.done.load(Ordering::Relaxed),
            self.all
        )
    }
}
