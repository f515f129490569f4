//! Reads a user's files, and writes files so that a failure never harms what was there.

use super::encoding::decode;
use super::error::Error;
use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufWriter, ErrorKind, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

const MAX_MEBIBYTES: u64 = 64;
const MAX_LINKS: usize = 40;
const DRAFT_PREFIX: &str = ".turtle-trails-";
/// A draft lives for a moment. One that is this old was left by a run that was stopped.
const ABANDONED_AFTER: Duration = Duration::from_secs(60);

/// Reads a text file, or standard input for `-`, and gives it to `parse`. Errors name the file.
pub(crate) fn read<T>(
    file: impl AsRef<Path>,
    parse: impl FnOnce(&str) -> Result<T, Error>,
) -> Result<T, Error> {
    let file = file.as_ref();
    parse(&read_text(file)?).map_err(|error| error.in_file(&input_name(file)))
}

/// What messages call a file that is read.
pub(crate) fn input_name(file: &Path) -> String {
    match file.to_str() {
        Some("-") => "standard input".to_owned(),
        _ => file.display().to_string(),
    }
}

fn read_text(file: &Path) -> Result<String, Error> {
    decode(&read_bytes(file)?).map_err(|error| error.in_file(&input_name(file)))
}

/// Reads a file, or standard input for `-`.
pub(crate) fn read_bytes(file: &Path) -> Result<Vec<u8>, Error> {
    let bytes = match file.to_str() {
        Some("-") => read_within_limit(&mut io::stdin()),
        _ => File::open(file).and_then(|mut file| read_within_limit(&mut file)),
    };
    let name = input_name(file);
    bytes.map_err(|error| Error::bad_input(format!("cannot read {name}: {}", reason(&error))))
}

fn read_within_limit(source: &mut dyn Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let limit = MAX_MEBIBYTES << 20;
    if source.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        return Err(io::Error::other(format!(
            "it is over the limit of {MAX_MEBIBYTES} megabytes"
        )));
    }
    Ok(bytes)
}

/// Replaces the file at `path` with what `write` writes, if all of that succeeds.
pub(crate) fn replace(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Error> {
    try_replace(path, write).map_err(|error| {
        let reason = match error.kind() {
            ErrorKind::NotFound => "its folder does not exist".to_owned(),
            _ => reason(&error),
        };
        Error::failure(format!("cannot write {}: {reason}", path.display()))
    })
}

/// A program's own file: in the current folder, in the crate's, or beside the calling code.
#[track_caller]
pub(crate) fn find(file: &Path) -> PathBuf {
    // Cargo names the crate's folder. A program that is started without it may lie in its `target/`.
    let program = std::env::current_exe().unwrap_or_default();
    let around_program = (program.ancestors()).find(|folder| folder.join("Cargo.toml").exists());
    let by_cargo = PathBuf::from(std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
    let beside_code = Path::new(std::panic::Location::caller().file()).with_file_name("");
    let in_crates = std::iter::once(by_cargo.as_path())
        .chain(around_program)
        .flat_map(|folder| [folder.join(file), folder.join(&beside_code).join(file)]);
    std::iter::once(file.into())
        .chain(in_crates)
        .find(|place: &PathBuf| place.exists())
        .unwrap_or(file.into())
}

/// An I/O error's message, without its number.
pub(crate) fn reason(error: &io::Error) -> String {
    let message = error.to_string();
    message
        .split(" (os error")
        .next()
        .unwrap_or_default()
        .to_lowercase()
}

fn try_replace(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let target = follow_links(path)?;
    if is_open_stream(&target) {
        // It may lead to a log, whose earlier lines must stay.
        return match target.file_name().and_then(|number| number.to_str()) {
            Some("1") => write_all(io::stdout().lock(), write),
            Some("2") => write_all(io::stderr().lock(), write),
            _ => write_all(File::options().append(true).open(target)?, write),
        };
    }
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A device or a pipe must be written to, not replaced.
        return write_all(File::create(path)?, write);
    }
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::Error::other("it is read-only"));
    }
    remove_abandoned_drafts(folder_of(&target));

    // The slow work goes into a file with no name, which vanishes however the run ends.
    let (name, mut nameless) = Draft::beside(&target)?;
    drop(name);
    write_all(&nameless, write)?;
    nameless.rewind()?;

    let (draft, mut file) = Draft::beside(&target)?;
    io::copy(&mut nameless, &mut file)?;
    if let Some(old) = old {
        // Some file systems have no permissions, and that is no reason to fail.
        let _ = file.set_permissions(old.permissions());
    }
    file.sync_all()?;
    drop(file);
    fs::rename(&draft.0, target).map_err(|error| explain_rename(error, cfg!(windows)))
}

/// Where a chain of links ends, even if no file is there yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        match fs::read_link(&path) {
            Ok(next) if !is_open_stream(&path) => path = folder_of(&path).join(next),
            _ => return Ok(path),
        }
    }
    Err(io::Error::other("its links go round in a circle"))
}

/// Whether a path stands for something that this program has open, as `/dev/fd/1` does.
fn is_open_stream(path: &Path) -> bool {
    let streams = fs::canonicalize("/dev/fd").ok();
    streams.is_some() && streams == fs::canonicalize(folder_of(path)).ok()
}

fn folder_of(path: &Path) -> &Path {
    let folder = path.parent().filter(|folder| *folder != Path::new(""));
    folder.unwrap_or(Path::new("."))
}

fn remove_abandoned_drafts(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if Draft::is_name(&entry.file_name().to_string_lossy()) && age() > Some(ABANDONED_AFTER) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Windows will not replace a file that is open, but does not say that this is why.
fn explain_rename(error: io::Error, is_windows: bool) -> io::Error {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    match error.raw_os_error() {
        Some(ACCESS_DENIED | SHARING_VIOLATION) if is_windows => io::Error::other(
            "it is probably open in another program: close it there, or save under another name",
        ),
        _ => error,
    }
}

fn write_all(
    out: impl Write,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut writer = BufWriter::with_capacity(1 << 16, out);
    write(&mut writer)?;
    writer.flush()
}

/// A file that is removed again, unless it has been renamed by then.
struct Draft(PathBuf);

impl Draft {
    fn beside(target: &Path) -> io::Result<(Draft, File)> {
        // Not by `rand`, whose generator is gone when a page is saved as the process ends.
        let number = RandomState::new().hash_one(target) as u32;
        let path = target.with_file_name(format!("{DRAFT_PREFIX}{number:08x}.tmp"));
        let file = File::create_new(&path)?; // for reading too
        Ok((Draft(path), file))
    }

    fn is_name(name: &str) -> bool {
        let number = name
            .strip_prefix(DRAFT_PREFIX)
            .and_then(|rest| rest.strip_suffix(".tmp"));
        number.is_some_and(|number| number.len() == 8 && u32::from_str_radix(number, 16).is_ok())
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn empty_folder(name: &str) -> PathBuf {
        let folder =
            std::env::temp_dir().join(format!("turtle-trails-{name}-{}", std::process::id()));
        fs::create_dir_all(&folder).unwrap();
        folder
    }

    #[test]
    fn an_endless_file_is_refused() {
        let error = read_within_limit(&mut io::repeat(0)).unwrap_err();
        assert!(error.to_string().contains("64 megabytes"));
    }

    #[cfg(unix)]
    #[test]
    fn a_run_that_is_stopped_while_it_writes_has_no_file_to_leave() {
        let folder = empty_folder("stopped");
        let result = replace(&folder.join("new.txt"), |out| {
            out.write_all(&[b'x'; 100_000])?;
            assert_eq!(fs::read_dir(&folder)?.count(), 0);
            Ok(())
        });
        assert_eq!(result, Ok(()));
        assert_eq!(fs::read(folder.join("new.txt")).unwrap(), [b'x'; 100_000]);
        fs::remove_dir_all(folder).unwrap();
    }

    #[test]
    fn only_our_own_old_drafts_are_cleared_away() {
        let folder = empty_folder("drafts");
        let files = [
            (".turtle-trails-0123abcd.tmp", 100, false),
            (".turtle-trails-4567abcd.tmp", 0, true),
            (".turtle-trails-my-notes.tmp", 100, true),
        ];
        for (name, seconds_old, _) in files {
            let then = std::time::SystemTime::now() - Duration::from_secs(seconds_old);
            File::create(folder.join(name))
                .unwrap()
                .set_modified(then)
                .unwrap();
        }
        replace(&folder.join("new.txt"), |out| write!(out, "new")).unwrap();
        for (name, _, is_kept) in files {
            assert_eq!(folder.join(name).exists(), is_kept, "{name}");
        }
        fs::remove_dir_all(folder).unwrap();
    }

    #[cfg(unix)]
    #[test]
    fn links_are_followed_to_a_file_that_is_not_there_yet() {
        let folder = empty_folder("links");
        fs::create_dir(folder.join("out")).unwrap();
        for (link, target) in [("a", "out/b"), ("out/b", "new.txt"), ("loop", "loop")] {
            std::os::unix::fs::symlink(target, folder.join(link)).unwrap();
        }
        replace(&folder.join("a"), |out| write!(out, "new")).unwrap();
        assert_eq!(fs::read(folder.join("out/new.txt")).unwrap(), b"new");
        assert!(folder.join("a").is_symlink() && folder.join("out/b").is_symlink());

        let error = replace(&folder.join("loop"), |_| Ok(())).unwrap_err();
        assert!(error.to_string().contains("in a circle"));
        fs::remove_dir_all(folder).unwrap();
    }

    #[test]
    fn on_windows_a_refused_rename_names_the_likely_cause() {
        let blames_a_program = |code, is_windows| {
            reason(&explain_rename(
                io::Error::from_raw_os_error(code),
                is_windows,
            ))
            .contains("close it there")
        };
        assert!(blames_a_program(5, true) && blames_a_program(32, true));
        assert!(!blames_a_program(2, true) && !blames_a_program(5, false));
    }

    #[test]
    fn a_disk_that_fills_up_leaves_the_old_file_whole() {
        let folder = empty_folder("full");
        let path = folder.join("old.txt");
        fs::write(&path, "old").unwrap();

        let result = replace(&path, |out| {
            out.write_all(&[b'x'; 100_000])?;
            Err(ErrorKind::StorageFull.into())
        });

        assert!(result.unwrap_err().to_string().contains("no storage space"));
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
        fs::remove_dir_all(folder).unwrap();
    }
}
