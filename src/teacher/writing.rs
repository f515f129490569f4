//! What the steps that write to a folder share: its lock, errors, and names for what is kept.

use crate::cli::note;
use crate::support::error::Error;
use crate::support::files::reason;
use crate::support::text::join;
use fs4::{FileExt, TryLockError};
use sha2::{Digest, Sha256};
use std::fs::{self, File};
use std::io::{self, Cursor, Write};
use std::path::Path;
use zip::ZipWriter;

/// Keeps other runs out of a folder until the result is dropped. It waits for one that is there.
pub fn lock(folder: &Path, if_taken: &str) -> Result<File, Error> {
    let file = File::create(folder.join("lock")).map_err(cannot_write(folder))?;
    // A file system that has no locks is no reason to fail.
    if let Err(TryLockError::WouldBlock) = FileExt::try_lock(&file) {
        note(format_args!("waiting, since {if_taken}"));
        FileExt::lock(&file).map_err(cannot_write(folder))?;
    }
    Ok(file)
}

pub fn cannot_write(path: &Path) -> impl Fn(io::Error) -> Error {
    let name = path.display();
    move |error| Error::failure(format!("cannot write {name}: {}", reason(&error)))
}

/// Writes a file at a path within a folder, with the folders on the way.
pub fn write_in(folder: &Path, path: &str, content: impl AsRef<[u8]>) -> io::Result<()> {
    let file = folder.join(path);
    fs::create_dir_all(file.parent().unwrap_or(folder))?;
    fs::write(file, content)
}

/// A zip of these files.
pub fn zipped(files: impl IntoIterator<Item = (String, Vec<u8>)>) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        add_to_zip(&mut zip, name, &content)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// A script can be run after unpacking.
pub fn add_to_zip(
    zip: &mut ZipWriter<Cursor<Vec<u8>>>,
    name: String,
    content: &[u8],
) -> io::Result<()> {
    let mode = 0o644 | (0o111 * u32::from(content.starts_with(b"#!/")));
    // Most of a page is its pictures, which are packed already.
    let options = zip::write::SimpleFileOptions::default().compression_level(Some(1));
    zip.start_file(name, options.unix_permissions(mode))?;
    zip.write_all(content)
}

/// A short name that differs whenever the value does.
pub fn fingerprint(value: &impl serde::Serialize) -> String {
    let json = serde_json::to_vec(value).expect("plain data can be written as JSON");
    let digest = Sha256::digest(json);
    join(digest[..16].iter().map(|byte| format!("{byte:02x}")), "")
}
