//! `--publish`: one web page that holds the program itself, as WebAssembly, with its files.

mod assets;
mod build;

use super::print;
use crate::output::Format;
use crate::support::{error::Error, files, program};
use crate::window::page;
use base64::prelude::{BASE64_STANDARD, Engine};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// `arguments` are those that the program gets in the page.
pub(super) fn publish(file: &Path, with: &[PathBuf], arguments: Vec<String>) -> Result<(), Error> {
    if Format::of(file).ok() != Some(Format::Html) {
        return Err(Error::bad_input(
            "--publish writes a web page: end its name in .html",
        ));
    }
    let mut paths = assets::given(with, file)?;
    let build = build::for_the_web()?;
    paths.extend(assets::named_in(&build));
    let assets = assets::read(&paths)?;

    let words = Vec::from_iter([program::name()].into_iter().chain(arguments));
    let module = miniz_oxide::deflate::compress_to_vec_zlib(&without_home(&build.module), 9);
    let private = |text: &str| String::from_utf8_lossy(&without_home(text.as_bytes())).into_owned();
    let encoded = assets
        .iter()
        .map(|(name, bytes)| (private(name), BASE64_STANDARD.encode(bytes)));
    let html = page::published(&serde_json::json!({
        "module": BASE64_STANDARD.encode(module),
        "files": BTreeMap::from_iter(encoded),
        "words": Vec::from_iter(words.iter().map(|it| private(it))),
    }));
    files::replace(file, |out| out.write_all(html.as_bytes()))?;

    let (name, megabytes) = (file.display(), html.len() as f64 / 1e6);
    print(format!(
        "Wrote {name} ({megabytes:.1} MB), which holds:\n  the program {}",
        words.join(" ")
    ))?;
    assets
        .keys()
        .try_for_each(|name| print(format!("  {name}")))
}

/// The compiler is told to leave the user's home folder out, but the program may name it itself.
/// So its letters become `x`, in the program and in its files' names alike.
fn without_home(bytes: &[u8]) -> Vec<u8> {
    let home = std::env::home_dir().filter(|home| home.parent().is_some());
    let home = home.map(|it| it.join("").display().to_string());
    let mut bytes = bytes.to_vec();
    for home in home
        .iter()
        .flat_map(|it| [it.clone(), it.replace('\\', "/")])
    {
        let is_separator = |byte| matches!(byte, b'/' | b'\\' | b':');
        let mask = Vec::from_iter(
            home.bytes()
                .map(|it| if is_separator(it) { it } else { b'x' }),
        );
        for start in 0..bytes.len() {
            if bytes[start] == home.as_bytes()[0] && bytes[start..].starts_with(home.as_bytes()) {
                bytes[start..][..mask.len()].copy_from_slice(&mask);
            }
        }
    }
    bytes
}
