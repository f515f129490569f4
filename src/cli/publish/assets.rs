//! The files that go into a published page, each under the name by which the program opens it.

use super::build::Build;
use crate::cli::would_overwrite;
use crate::support::{error::Error, files};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

const EXTENSIONS: [&str; 6] = [".png", ".gif", ".jpg", ".jpeg", ".jfif", ".wav"];
const MAX_MEBIBYTES: usize = 64;

/// Where each file is, by its name in the page.
pub(super) type Paths = BTreeMap<String, PathBuf>;

/// The images and sounds whose whole names stand in quotes in the source. A name must be in the
/// built program too, which one in a comment or a test is not.
pub(super) fn named_in(build: &Build) -> Paths {
    let (program, mut paths) = (String::from_utf8_lossy(&build.module), Paths::new());
    for source in &build.sources {
        let code = fs::read_to_string(source).unwrap_or_default();
        for name in code.split('"').filter(|it| is_image_or_sound(it)) {
            let name = name.replace("\\\\", "\\");
            let file = files::find_beside(name.as_ref(), source);
            if file.is_file() && program.contains(&name) {
                paths.insert(name, file);
            }
        }
    }
    paths
}

fn is_image_or_sound(name: &str) -> bool {
    EXTENSIONS
        .iter()
        .any(|it| name.to_lowercase().ends_with(it))
}

/// What `--with` names. From a folder, it leaves out hidden files, source, `target` and the page itself.
pub(super) fn given(with: &[PathBuf], page: &Path) -> Result<Paths, Error> {
    let here = std::env::current_dir().unwrap_or_default();
    let (mut paths, mut unseen) = (Paths::new(), with.to_vec());
    while let Some(path) = unseen.pop() {
        let name = path.strip_prefix(&here).unwrap_or(&path);
        if name.has_root() {
            let message = "--with takes a name as the program opens it, from the current folder";
            return Err(Error::bad_input(message).in_file(&name.display().to_string()));
        }
        if !fs::metadata(&path)
            .map_err(files::cannot_read(&path))?
            .is_dir()
        {
            paths.insert(name.display().to_string(), path);
            continue;
        }
        for entry in fs::read_dir(&path)
            .map_err(files::cannot_read(&path))?
            .flatten()
        {
            let (name, path) = (entry.file_name().display().to_string(), entry.path());
            let is_private = name.starts_with('.') || name.ends_with(".rs") || name == "target";
            // A link may lead anywhere.
            if !is_private && !path.is_symlink() && !would_overwrite(page, &path) {
                unseen.push(path);
            }
        }
    }
    Ok(paths)
}

pub(super) fn read(paths: &Paths) -> Result<BTreeMap<&str, Vec<u8>>, Error> {
    let (mut contents, mut total) = (BTreeMap::new(), 0);
    for (name, path) in paths {
        let bytes = files::read_bytes(path)?;
        total += bytes.len();
        if total > MAX_MEBIBYTES << 20 {
            return Err(Error::bad_input(format!(
                "with {name}, the page's files are over the limit of {MAX_MEBIBYTES} megabytes"
            )));
        }
        contents.insert(name.as_str(), bytes);
    }
    Ok(contents)
}
