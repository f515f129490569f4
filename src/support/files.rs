//! Reads a user's files, and writes files so that a failure never harms what was there.

use super::error::Error;
use super::lock;
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

const MAX_MEBIBYTES: u64 = 64;

/// The images and sounds that the program has loaded, which it must never replace.
static PROTECTED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// Reads a text file, or standard input for `-`, and gives it to `parse`. Errors name the file.
///
/// The file may be UTF-8, or UTF-16 with a byte-order mark, and up to 64 MiB. Control characters
/// and zero-width spaces are left out.
pub fn read<T>(
    file: impl AsRef<Path>,
    parse: impl FnOnce(&str) -> Result<T, Error>,
) -> Result<T, Error> {
    let file = file.as_ref();
    let mut text = decode(&read_bytes(file)?);
    text.retain(|it| {
        it.is_whitespace() || !it.is_control() && !matches!(it, '\u{feff}' | '\u{200b}')
    });
    parse(&text).map_err(|error| error.in_file(&input_name(file)))
}

pub(crate) fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// What messages call a file that is read.
pub(crate) fn input_name(file: &Path) -> String {
    match file.to_str() {
        Some("-") => "standard input".to_owned(),
        _ => file.display().to_string(),
    }
}

/// Reads a file, or standard input for `-`.
pub(crate) fn read_bytes(file: &Path) -> Result<Vec<u8>, Error> {
    let bytes = match file.to_str() {
        Some("-") => read_within_limit(&mut io::stdin()),
        _ => File::open(file).and_then(|mut file| read_within_limit(&mut file)),
    };
    bytes.map_err(cannot_read(file))
}

pub(crate) fn cannot_read(file: &Path) -> impl Fn(io::Error) -> Error {
    let name = input_name(file);
    move |error| Error::bad_input(format!("cannot read {name}: {}", reason(&error)))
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

/// A program's own file: in the current folder, in the crate's, beside the calling code, or beside
/// the program.
#[track_caller]
pub(crate) fn find(file: &Path) -> PathBuf {
    find_beside(file, std::panic::Location::caller().file().as_ref())
}

/// The same, for the calling code in the file `code`.
pub(crate) fn find_beside(file: &Path, code: &Path) -> PathBuf {
    let in_crate = |folder: PathBuf| {
        [
            folder.join(file),
            folder.join(code).with_file_name("").join(file),
        ]
    };
    let beside_program = std::env::current_exe().map(|it| it.with_file_name("").join(file));
    std::iter::once(file.into())
        .chain(crate_folders().flat_map(in_crate))
        .chain(beside_program)
        .find(|place: &PathBuf| place.exists())
        .unwrap_or(file.into())
}

/// Cargo names the crate's folder. A program that is started without it may lie in its `target/`.
pub(crate) fn crate_folders() -> impl Iterator<Item = PathBuf> {
    let by_cargo = PathBuf::from(std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or(".".into()));
    let program = std::env::current_exe().unwrap_or_default();
    let around_program = (program.ancestors()).find(|folder| folder.join("Cargo.toml").exists());
    std::iter::once(by_cargo).chain(around_program.map(PathBuf::from))
}

/// Finds and reads an image or a sound. If that fails, it panics at the program's line.
#[track_caller]
pub(crate) fn read_asset(kind: &str, file: &Path) -> (PathBuf, Vec<u8>) {
    let found = find(file);
    assert!(
        found.exists(),
        "there is no {kind} {}: put it beside Cargo.toml, and mind its capitals",
        file.display()
    );
    lock(&PROTECTED).extend(found.canonicalize());
    match read_bytes(&found) {
        Ok(bytes) => (found, bytes),
        Err(error) => panic!("{error}"),
    }
}

pub(crate) fn is_protected(file: &Path) -> bool {
    let protected = lock(&PROTECTED);
    file.canonicalize()
        .is_ok_and(|file| protected.contains(&file))
}

/// `star.png` with the ending `-2` is `star-2.png`.
pub(crate) fn with_ending(file: &Path, ending: &str) -> PathBuf {
    let mut name = file.file_stem().unwrap_or_default().to_owned();
    name.push(format!("{ending}."));
    name.push(file.extension().unwrap_or_default());
    file.with_file_name(name)
}

/// The name, with a number if that is needed to make it one that no file has.
pub(crate) fn unused(file: &Path) -> PathBuf {
    let (mut name, mut number) = (file.to_owned(), 1);
    while name.exists() {
        number += 1;
        name = with_ending(file, &format!("-{number}"));
    }
    name
}

/// An I/O error's message, without its number.
pub(crate) fn reason(error: &io::Error) -> String {
    let message = error.to_string().to_lowercase();
    message[..message.find(" (os error").unwrap_or(message.len())].to_owned()
}

fn try_replace(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    if is_protected(path) {
        return Err(io::Error::other(
            "the program has loaded that file: choose another name",
        ));
    }
    if super::program::IS_PUBLISHED {
        return write_all(File::create(path)?, write); // a published page offers it as a download
    }
    // A device or a pipe is written to, and so is a link, which may lead to a log or to nothing yet.
    let old = fs::symlink_metadata(path).ok();
    if let Some(old) = &old {
        if path.starts_with("/dev") || path.starts_with("/proc") {
            return write_all(File::options().append(true).open(path)?, write);
        } else if let Ok(target) = path.canonicalize()
            && old.is_symlink()
        {
            return try_replace(&target, write);
        } else if !old.is_file() {
            return write_all(File::create(path)?, write);
        } else if old.permissions().readonly() {
            return Err(io::Error::other("it is read-only"));
        }
    }
    // The slow work goes into a file with no name, which vanishes however the run ends.
    let folder = path
        .parent()
        .filter(|it| *it != Path::new(""))
        .unwrap_or(Path::new("."));
    let mut unnamed = tempfile::tempfile_in(folder).map_err(|error| error.kind())?;
    write_all(&unnamed, write)?;
    unnamed.rewind()?;

    // `File::create_new` gives it the usual permissions, where `tempfile` would make it private.
    let mut draft = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    io::copy(&mut unnamed, &mut draft)?;
    if let Some(old) = old {
        // Some file systems have no permissions, and that is no reason to fail.
        let _ = draft.as_file().set_permissions(old.permissions());
    }
    draft.as_file().sync_all()?;
    let renamed = draft.into_temp_path().persist(path);
    renamed.map_err(|failure| explain_rename(failure.error, cfg!(windows)))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_endless_file_is_refused() {
        let error = read_within_limit(&mut io::repeat(0)).unwrap_err();
        assert!(error.to_string().contains("64 megabytes"));
    }

    #[cfg(unix)]
    #[test]
    fn a_run_that_is_stopped_while_it_writes_has_no_file_to_leave() {
        let temporary = tempfile::tempdir().unwrap();
        let folder = temporary.path();
        let result = replace(&folder.join("new.txt"), |out| {
            out.write_all(&[b'x'; 100_000])?;
            assert_eq!(fs::read_dir(folder)?.count(), 0);
            Ok(())
        });
        assert_eq!(result, Ok(()));
        assert_eq!(fs::read(folder.join("new.txt")).unwrap(), [b'x'; 100_000]);
    }

    #[cfg(unix)]
    #[test]
    fn links_are_followed_to_a_file_that_is_not_there_yet() {
        let temporary = tempfile::tempdir().unwrap();
        let folder = temporary.path();
        fs::create_dir(folder.join("out")).unwrap();
        for (link, target) in [("a", "out/b"), ("out/b", "new.txt"), ("loop", "loop")] {
            std::os::unix::fs::symlink(target, folder.join(link)).unwrap();
        }
        replace(&folder.join("a"), |out| write!(out, "new")).unwrap();
        assert_eq!(fs::read(folder.join("out/new.txt")).unwrap(), b"new");
        assert!(folder.join("a").is_symlink() && folder.join("out/b").is_symlink());

        let error = replace(&folder.join("loop"), |_| Ok(())).unwrap_err();
        assert!(error.to_string().contains("symbolic links"));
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
        let temporary = tempfile::tempdir().unwrap();
        let folder = temporary.path();
        let path = folder.join("old.txt");
        fs::write(&path, "old").unwrap();

        let result = replace(&path, |out| {
            out.write_all(&[b'x'; 100_000])?;
            Err(ErrorKind::StorageFull.into())
        });

        assert!(result.unwrap_err().to_string().contains("no storage space"));
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(folder).unwrap().count(), 1);
    }
}
