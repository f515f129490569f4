//! Writes files so that a failure never harms what was there.

use crate::Error;
use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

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
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A device or a pipe must be written to, not replaced.
        return write_all(&File::create(path)?, write);
    }
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::Error::other("it is read-only"));
    }

    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned()); // follows links
    let draft =
        Draft(target.with_file_name(format!(".turtle-trails-{:08x}.tmp", rand::random::<u32>())));
    let file = File::create_new(&draft.0)?;
    write_all(&file, write)?;
    if let Some(old) = old {
        // Some file systems have no permissions, and that is no reason to fail.
        let _ = file.set_permissions(old.permissions());
    }
    file.sync_all()?;
    drop(file);
    fs::rename(&draft.0, target)
}

fn write_all(file: &File, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut writer = BufWriter::with_capacity(1 << 16, file);
    write(&mut writer)?;
    writer.flush()
}

/// A file that is removed again, unless it has been renamed by then.
struct Draft(PathBuf);

impl Drop for Draft {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_disk_that_fills_up_leaves_the_old_file_whole() {
        let folder =
            std::env::temp_dir().join(format!("turtle-trails-files-{}", std::process::id()));
        fs::create_dir_all(&folder).unwrap();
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
