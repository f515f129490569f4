//! Gradescope's export: a folder `submission_NUMBER` for each, and one file that says whose it is.

use super::item::Item;
use super::names::{NameParts, Platform};
use crate::support::files::decode;
use crate::support::text::join;
use std::io;
use yaml_rust2::{Yaml, YamlLoader};

const METADATA: &str = "submission_metadata.yml";
const MAX_METADATA_MIB: u64 = 256;

/// Takes that file out of the items, if it is among them, and reads it.
pub fn take_metadata(items: &mut Vec<Item>) -> io::Result<Option<Yaml>> {
    let Some(index) = items.iter().position(|item| item.name == METADATA) else {
        return Ok(None);
    };
    let mut bytes = Vec::new();
    (items.remove(index)).copy_to(&mut bytes, MAX_METADATA_MIB << 20)?;
    let documents = YamlLoader::load_from_str(&decode(&bytes));
    let documents = documents.map_err(|error| io::Error::other(format!("{METADATA}: {error}")))?;
    Ok(Some(documents.into_iter().next().unwrap_or(Yaml::Null)))
}

/// The students' ids and names. The folder's number and name stand in for what is not given.
pub fn reading(folder: &str, metadata: &Yaml) -> Option<NameParts> {
    let number = folder.strip_prefix("submission_")?;
    let submitters = metadata[folder][":submitters"].as_vec();
    let all = |key: &str, separator: &str| {
        let values = submitters?.iter().map(|submitter| match &submitter[key] {
            Yaml::Integer(number) => Some(number.to_string()),
            other => other.as_str().filter(|it| !it.is_empty()).map(String::from),
        });
        Some(join(values.collect::<Option<Vec<_>>>()?, separator)).filter(|it| !it.is_empty())
    };
    let id = all(":sid", " ").or(all(":email", " "));
    Some(NameParts::new(
        Some(Platform::Gradescope),
        id.as_deref().unwrap_or(number),
        all(":name", ", ").as_deref().unwrap_or(folder),
        "",
    ))
}
