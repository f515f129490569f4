//! What the steps that write to a folder share: its lock, errors, and names for what is kept.

use crate::cli::note;
use crate::support::error::Error;
use crate::support::files::reason;
use fs4::{FileExt, TryLockError};
use sha2::{Digest, Sha256};
use std::fs::File;
use std::io;
use std::path::Path;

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
    move |error| {
        Error::failure(format!(
            "cannot write {}: {}",
            path.display(),
            reason(&error)
        ))
    }
}

/// A short name that differs whenever the value does.
pub fn fingerprint(value: &impl serde::Serialize) -> String {
    let json = serde_json::to_vec(value).expect("plain data can be written as JSON");
    let digest = Sha256::digest(json);
    digest[..16]
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}
