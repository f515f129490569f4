//! The folder of marks. Nothing in it is ever written over: what a run replaces goes to `earlier/`.

use crate::support::error::Error;
use crate::teacher::remarks::Remarks;
use crate::teacher::writing::{cannot_write, lock, write_in};
use std::collections::BTreeSet;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

pub const GRADEBOOK: &str = "gradebook.csv";
pub const FEEDBACK_ZIP: &str = "feedback.zip";
const INNER_FOLDERS: [&str; 3] = ["alike", "feedback", "pictures"];

pub struct Folder {
    pub path: PathBuf,
    /// What a later run needs is in here.
    pub kept: PathBuf,
    /// Where this run puts what it replaces, such as `earlier/2`.
    earlier: String,
    /// The files that this run has written.
    written: Mutex<BTreeSet<String>>,
    _lock: fs::File,
}

impl Folder {
    pub fn open(path: &Path, download: &Path) -> Result<Self, Error> {
        let has = |name: &str| path.join(name).exists();
        let is_taken = ["index.html", "questions.html", "feedback", "pictures"].map(has);
        let is_download = path.canonicalize().ok() == download.canonicalize().ok();
        if is_download || is_taken.contains(&true) && !has(".kept") {
            let message = "it holds other work: give --out a new folder";
            return Err(Error::bad_input(message).in_file(&path.display().to_string()));
        }
        for inner in [".kept"].iter().chain(&INNER_FOLDERS) {
            fs::create_dir_all(path.join(inner)).map_err(cannot_write(path))?;
        }
        let path = path.canonicalize().map_err(cannot_write(path))?;
        let kept = path.join(".kept");
        let mut names = (1..).map(|number| format!("earlier/{number}"));
        Ok(Self {
            _lock: lock(&kept, "another run is writing to this folder")?,
            earlier: names.find(|name| !has(name)).unwrap_or_default(),
            kept,
            path,
            written: Mutex::default(),
        })
    }

    /// A teacher's decisions hold for one kind of work. With those, another kind is refused, as
    /// a forgotten flag would mix them with wrong marks.
    pub fn record_kind(&self, kind: &str, has_decisions: bool) -> Result<(), Error> {
        let file = self.kept.join("kind");
        match fs::read_to_string(&file) {
            Ok(last) if last != kind && has_decisions => {
                let message = format!(
                    "it was marked with {last}: do the same again, or give --out a new folder"
                );
                Err(Error::bad_input(message).in_file(&self.path.display().to_string()))
            }
            _ => fs::write(&file, kind).map_err(cannot_write(&file)),
        }
    }

    pub fn write(&self, name: &str, content: &[u8]) -> Result<(), Error> {
        let (file, draft) = (self.path.join(name), self.kept.join("draft"));
        let mut written = self.written.lock().unwrap_or_else(PoisonError::into_inner);
        written.insert(name.to_owned());
        let write = || match fs::read(&file) {
            Ok(old) if old == content => Ok(()),
            old => {
                fs::write(&draft, content)?;
                old.map_or(Ok(()), |old| self.keep(name, &old))?;
                // A run that is stopped must not leave new pages beside old uploads.
                self.move_aside(&[GRADEBOOK, FEEDBACK_ZIP].map(String::from), &written)?;
                fs::rename(&draft, &file)
            }
        };
        write().map_err(cannot_write(&file))
    }

    /// Moves aside what this run has not written, and says where to.
    pub fn tidy(&self, remarks: &mut Remarks) -> Result<(), Error> {
        let mut names = vec![GRADEBOOK.to_owned(), FEEDBACK_ZIP.to_owned()];
        for inner in INNER_FOLDERS {
            for entry in fs::read_dir(self.path.join(inner))
                .into_iter()
                .flatten()
                .flatten()
            {
                names.push(format!("{inner}/{}", entry.file_name().display()));
            }
        }
        let written = self.written.lock().unwrap_or_else(PoisonError::into_inner);
        (self.move_aside(&names, &written)).map_err(cannot_write(&self.path))?;
        let earlier = &self.earlier;
        if self.path.join(earlier).exists() {
            remarks.say(format!(
                "What this run has replaced is kept in {earlier}. Upload nothing from there."
            ));
        }
        Ok(())
    }

    /// Keeps a file as it was before this run. The zip has only copies of the pages.
    fn keep(&self, name: &str, old: &[u8]) -> io::Result<()> {
        let earlier = self.path.join(&self.earlier);
        if name == FEEDBACK_ZIP || earlier.join(name).exists() {
            return Ok(());
        }
        write_in(&earlier, name, old)
    }

    fn move_aside(&self, names: &[String], written: &BTreeSet<String>) -> io::Result<()> {
        for name in names.iter().filter(|name| !written.contains(*name)) {
            if let Ok(old) = fs::read(self.path.join(name)) {
                self.keep(name, &old)?;
                fs::remove_file(self.path.join(name))?;
            }
        }
        Ok(())
    }
}
