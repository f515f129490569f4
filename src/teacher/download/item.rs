//! Files and folders, alike whether they are on disk or in a zip.

use crate::support::lock;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use zip::ZipArchive;

pub const MAX_LEVELS: usize = 32;
const MAX_LIST_MIB: u64 = 64;

type Zip = Arc<Mutex<ZipArchive<LimitedFile>>>;

/// A file or a folder. Its name is one step of a path, and never `..`.
#[derive(Clone)]
pub struct Item {
    pub name: String,
    content: Content,
}

#[derive(Clone)]
enum Content {
    File(PathBuf),
    Folder(PathBuf),
    ZippedFile(Zip, usize),
    ZippedFolder(Arc<[Item]>),
    /// A link could lead to the teacher's own files, so it is never followed.
    Link,
}

impl Item {
    /// The file or folder that the teacher named.
    pub fn at(path: &Path) -> io::Result<Self> {
        Self::on_disk(path.canonicalize()?)
    }

    fn on_disk(path: PathBuf) -> io::Result<Self> {
        let kind = path.symlink_metadata()?.file_type();
        let name = path.file_name().unwrap_or_default();
        Ok(Self {
            name: name.to_string_lossy().into_owned(),
            content: match (kind.is_dir(), kind.is_file()) {
                (true, _) => Content::Folder(path),
                (_, true) => Content::File(path),
                _ => Content::Link,
            },
        })
    }

    pub fn renamed(&self, name: &str) -> Self {
        Self {
            name: name.to_owned(),
            content: self.content.clone(),
        }
    }

    pub fn is_folder(&self) -> bool {
        matches!(self.content, Content::Folder(_) | Content::ZippedFolder(_))
    }

    pub fn is_link(&self) -> bool {
        matches!(self.content, Content::Link)
    }

    /// Whether this is the folder `path`, which must be canonical.
    pub fn is_at(&self, path: &Path) -> bool {
        matches!(&self.content, Content::Folder(own) if own == path)
    }

    /// The end of the name, in lower case.
    pub fn extension(&self) -> String {
        let (_, extension) = self.name.rsplit_once('.').unwrap_or_default();
        extension.trim().to_lowercase()
    }

    /// What a folder holds, in the order of the names, without what systems leave in folders.
    pub fn children(&self) -> io::Result<Vec<Item>> {
        let mut children = match &self.content {
            Content::Folder(path) => fs::read_dir(path)?
                .map(|entry| Self::on_disk(entry?.path()))
                .collect::<io::Result<_>>()?,
            Content::ZippedFolder(children) => children.to_vec(),
            _ => Vec::new(),
        };
        children.retain(|child| !is_clutter(&child.name));
        children.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(children)
    }

    /// Copies at most `limit` bytes of a file, whatever size a zip claims, and counts them.
    pub fn copy_to(&self, out: &mut impl Write, limit: u64) -> io::Result<u64> {
        match &self.content {
            Content::File(path) => io::copy(&mut File::open(path)?.take(limit), out),
            Content::ZippedFile(zip, index) => {
                let mut zip = lock(zip);
                let file = zip.by_index(*index).map_err(io::Error::other)?;
                io::copy(&mut file.take(limit), out)
            }
            _ => Err(io::Error::other("it is not a plain file")),
        }
    }

    /// A zip, as a folder. Only its list of files is read.
    pub fn unzipped(name: &str, file: File) -> io::Result<Self> {
        let left = Arc::new(AtomicU64::new(MAX_LIST_MIB << 20));
        let archive = ZipArchive::new(LimitedFile(BufReader::new(file), left.clone()));
        let archive = archive.map_err(|_| match left.load(Ordering::Relaxed) {
            0 => io::Error::other(format!(
                "it is damaged, or its list of files is over the limit of {MAX_LIST_MIB} MiB"
            )),
            _ => io::Error::other("it is damaged, or not a zip"),
        })?;
        left.store(u64::MAX, Ordering::Relaxed);

        let mut files = Vec::new();
        for index in 0..archive.len() {
            let entry = archive.by_index_data(index).map_err(io::Error::other)?;
            // A Mac writes its names in UTF-8 without saying so.
            let path = match str::from_utf8(entry.name_raw()) {
                Ok(path) => path.into(),
                Err(_) => entry.name().map_err(io::Error::other)?,
            };
            // The entry of a folder ends in a slash, so it makes a nameless file there.
            files.push((path.replace('\\', "/"), index, entry.is_symlink()));
        }
        let zip = Arc::new(Mutex::new(archive));
        let contents = files.iter().map(|(path, index, is_link)| match is_link {
            true => (path.as_str(), Content::Link),
            false => (path.as_str(), Content::ZippedFile(zip.clone(), *index)),
        });
        Ok(zipped_folder(name, contents.collect(), 0))
    }
}

/// Sorts a zip's files, each with its path, into folders.
fn zipped_folder(name: &str, files: Vec<(&str, Content)>, level: usize) -> Item {
    let mut children = Vec::new();
    let mut folders: BTreeMap<&str, Vec<_>> = BTreeMap::new();
    for (path, content) in files {
        let path = path.trim_start_matches("./").trim_start_matches('/');
        match path.split_once('/') {
            Some((folder, rest)) => folders.entry(folder).or_default().push((rest, content)),
            None => children.push(Item {
                name: path.to_owned(),
                content,
            }),
        }
    }
    if level < MAX_LEVELS {
        for (name, files) in folders {
            children.push(zipped_folder(name, files, level + 1));
        }
    }
    Item {
        name: name.to_owned(),
        content: Content::ZippedFolder(children.into()),
    }
}

/// Hidden names include `..`, by which an entry of a zip could leave its folder.
fn is_clutter(name: &str) -> bool {
    name.is_empty()
        || name.starts_with('.')
        || ["__macosx", "thumbs.db", "desktop.ini"].contains(&name.to_lowercase().as_str())
}

/// A file that gives only so many more bytes, so that a zip's list cannot fill the memory.
struct LimitedFile(BufReader<File>, Arc<AtomicU64>);

impl Read for LimitedFile {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let left = self.1.load(Ordering::Relaxed);
        let count = (&mut self.0).take(left).read(bytes)?;
        self.1.store(left - count as u64, Ordering::Relaxed);
        Ok(count)
    }
}

impl Seek for LimitedFile {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.0.seek(to)
    }

    fn stream_position(&mut self) -> io::Result<u64> {
        self.0.stream_position()
    }
}
