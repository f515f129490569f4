//! The folder of marks. Nothing in it is ever written over: what a run replaces is moved aside.

use crate::support::error::Error;
use crate::teacher::remarks::Remarks;
use crate::teacher::writing::cannot_write;
use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

pub const GRADES: &str = "grades.csv";
pub const GRADEBOOK: &str = "gradebook.csv";
pub const FEEDBACK_ZIP: &str = "feedback.zip";
/// What a later run needs.
const KEPT: &str = ".kept";
/// In there: a line for each file that a run has written, with its checksum and its name.
const LOG: &str = "written.txt";
/// The files that go to a platform, and so must not outlive the marks in them.
const UPLOADS: [&str; 2] = [GRADEBOOK, FEEDBACK_ZIP];
const INNER_FOLDERS: [&str; 2] = ["feedback", "pictures"];
const EDITED: &str = "-edited-";

pub struct Folder {
    pub path: PathBuf,
    history: Mutex<EarlierRuns>,
}

#[derive(Default)]
struct EarlierRuns {
    /// The checksums that runs have given each name. A file with another one was edited.
    checksums: BTreeMap<String, BTreeSet<String>>,
    /// The names that are up to date.
    fresh: BTreeSet<String>,
    /// Where this run puts what it replaces.
    earlier: Option<String>,
    /// What became of the files that the teacher had edited.
    edited: Vec<String>,
}

impl Folder {
    pub fn open(path: &Path, download: &Path) -> Result<Self, Error> {
        let is_taken = ["index.html", "questions.html", "feedback", "pictures"]
            .iter()
            .any(|name| path.join(name).exists());
        let is_download = path.canonicalize().ok() == download.canonicalize().ok();
        if is_download || is_taken && !path.join(KEPT).exists() {
            return Err(Error::bad_input(format!(
                "{} holds other work: give --out a new folder",
                path.display()
            )));
        }
        for inner in [KEPT].iter().chain(&INNER_FOLDERS) {
            fs::create_dir_all(path.join(inner)).map_err(cannot_write(path))?;
        }
        let mut history = EarlierRuns::default();
        let log = fs::read_to_string(path.join(KEPT).join(LOG)).unwrap_or_default();
        for (checksum, name) in log.lines().filter_map(|line| line.split_once(' ')) {
            history
                .checksums
                .entry(name.to_owned())
                .or_default()
                .insert(checksum.to_owned());
        }
        // Version 0.2.0 kept a copy of each sheet instead.
        for name in [GRADES, GRADEBOOK] {
            history
                .checksums
                .entry(name.to_owned())
                .or_default()
                .extend(checksum(&path.join(KEPT).join(name)));
        }
        Ok(Self {
            path: path.canonicalize().map_err(cannot_write(path))?,
            history: Mutex::new(history),
        })
    }

    pub fn kept(&self) -> PathBuf {
        self.path.join(KEPT)
    }

    pub fn write(&self, name: &str, content: &[u8]) -> Result<(), Error> {
        self.write_with(name, |file| file.write_all(content))
    }

    pub fn write_with(
        &self,
        name: &str,
        write: impl FnOnce(&mut File) -> io::Result<()>,
    ) -> Result<(), Error> {
        let (file, draft) = (self.path.join(name), self.kept().join("draft"));
        let mut history = self.history();
        let put = || -> io::Result<()> {
            write(&mut File::create(&draft)?)?;
            let new = checksum(&draft)?;
            history.fresh.insert(name.to_owned());
            if checksum(&file).is_ok_and(|old| old != new) {
                self.move_aside(name, &mut history)?;
            }
            if !history
                .checksums
                .get(name)
                .is_some_and(|known| known.contains(&new))
            {
                writeln!(
                    File::options()
                        .create(true)
                        .append(true)
                        .open(self.kept().join(LOG))?,
                    "{new} {name}"
                )?;
            }
            fs::rename(&draft, &file)
        };
        put().map_err(cannot_write(&file))
    }

    /// Keeps a copy of a file that is the teacher's own, before a run adds to it.
    pub fn back_up(&self, name: &str) -> Result<(), Error> {
        let copy = self.earlier(name, &mut self.history());
        let copied = copy.and_then(|copy| fs::copy(self.path.join(name), copy));
        copied.map(drop).map_err(cannot_write(&self.path))
    }

    /// Moves aside what this run has not written, and says what it has moved.
    pub fn tidy(&self, remarks: &mut Remarks) -> Result<(), Error> {
        let mut history = self.history();
        let mut names = UPLOADS.map(String::from).to_vec();
        for inner in INNER_FOLDERS {
            let entries = fs::read_dir(self.path.join(inner))
                .into_iter()
                .flatten()
                .flatten();
            names.extend(
                entries.map(|entry| format!("{inner}/{}", entry.file_name().to_string_lossy())),
            );
        }
        names.retain(|name| {
            !history.fresh.contains(name)
                && !name.contains(EDITED)
                && self.path.join(name).is_file()
        });
        for name in names {
            self.move_aside(&name, &mut history)
                .map_err(cannot_write(&self.path.join(name)))?;
        }
        history
            .edited
            .drain(..)
            .for_each(|remark| remarks.say(remark));
        if let Some(earlier) = &history.earlier {
            remarks.say(format!(
                "What this run has replaced is kept in {earlier}. Upload nothing from there."
            ));
        }
        Ok(())
    }

    fn move_aside(&self, name: &str, history: &mut EarlierRuns) -> io::Result<()> {
        let file = self.path.join(name);
        let own = checksum(&file)?;
        if history
            .checksums
            .get(name)
            .is_some_and(|known| !known.contains(&own))
        {
            let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
            let free = self.free_name(|number| format!("{stem}{EDITED}{number}.{extension}"));
            fs::rename(file, self.path.join(&free))?;
            history.edited.push(format!("Your own {name} is kept as {free}. What you write in answers.csv stays in every run."));
        } else if name == FEEDBACK_ZIP {
            fs::remove_file(file)?; // it has only copies of the pages
        } else {
            fs::rename(file, self.earlier(name, history)?)?;
        }
        // A run that is stopped must not leave new pages beside old uploads.
        let is_stale =
            |name: &&str| !history.fresh.contains(*name) && self.path.join(name).is_file();
        match UPLOADS.into_iter().find(is_stale) {
            Some(stale) => self.move_aside(stale, history),
            None => Ok(()),
        }
    }

    /// The place for the earlier version of a file.
    fn earlier(&self, name: &str, history: &mut EarlierRuns) -> io::Result<PathBuf> {
        let earlier = history
            .earlier
            .get_or_insert_with(|| self.free_name(|number| format!("earlier/{number}")));
        let file = self.path.join(earlier).join(name);
        fs::create_dir_all(file.parent().unwrap_or(&self.path))?;
        Ok(file)
    }

    fn free_name(&self, name: impl Fn(u32) -> String) -> String {
        (1..)
            .map(name)
            .find(|name| !self.path.join(name).exists())
            .unwrap_or_default()
    }

    fn history(&self) -> MutexGuard<'_, EarlierRuns> {
        self.history.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn checksum(file: &Path) -> io::Result<String> {
    let (mut reader, mut sum) = (
        BufReader::with_capacity(1 << 16, File::open(file)?),
        crc32fast::Hasher::new(),
    );
    while let bytes @ [_, ..] = reader.fill_buf()? {
        sum.update(bytes);
        let count = bytes.len();
        reader.consume(count);
    }
    Ok(format!("{:08x}", sum.finalize()))
}
