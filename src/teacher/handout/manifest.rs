//! The project's `Cargo.toml` and `Cargo.lock`, made from ours.
//!
//! The library is a member of the project's workspace. Cargo then locks all its dependencies,
//! optional ones too, so our lock file needs only one more entry to be exact.

use toml_edit::{Array, DocumentMut, Item, Table, TableLike, table, value};

const PROJECT: &str = r#"[package]
name = "course"
version = "0.1.0"
edition = "2024"
publish = false

[workspace]

[dependencies]
clap = { version = "4", features = ["derive"] }
turtle-trails = { path = "turtle-trails" }

[[bin]]
name = "assignment"
path = "src/main.rs"
"#;

pub fn of_project<'a>(ours: &DocumentMut, exercises: impl Iterator<Item = &'a str>) -> String {
    let mut project: DocumentMut = PROJECT.parse().expect("it is TOML");
    let examples = exercises
        .map(|name| Table::from_iter([("name", name), ("path", &format!("exercises/{name}.rs"))]));
    project["example"] = Item::ArrayOfTables(examples.collect());
    // Profiles count only at the top of a workspace.
    let mut profiles = ours.clone();
    profiles.retain(|table, _| table == "profile");
    format!("{project}{profiles}")
}

/// The library's manifest, with `windows` as its default features.
pub fn of_library(ours: &DocumentMut, windows: &[&str]) -> DocumentMut {
    let mut library = ours.clone();
    library.remove("profile");
    library["features"]["default"] = value(Array::from_iter(windows.iter().copied()));
    // Its tests need files that the project lacks, and an editor would list their errors.
    library["lib"] = table();
    for kind in ["test", "doctest", "bench"] {
        library["lib"][kind] = value(false);
    }
    library
}

/// Leaves out the other features, and the crates that only they need.
pub fn keep_only(library: &mut DocumentMut, windows: &[&str]) {
    library.remove("bin");
    library["lints"]["rust"]["unexpected_cfgs"] = value("allow");
    let features = library["features"].as_table_mut().expect("it has features");
    features.retain(|name, _| name == "default" || windows.contains(&name));
    let lists = features.iter().filter_map(|(_, list)| list.as_array());
    let names = lists
        .flatten()
        .filter_map(|name| name.as_str()?.strip_prefix("dep:"));
    let needed: Vec<String> = names.map(String::from).collect();

    let prune = |owner: &mut dyn TableLike| {
        if let Some(crates) = owner.get_mut("dependencies").and_then(Item::as_table_mut) {
            crates.retain(|name, facts| {
                facts.get("optional").is_none() || needed.iter().any(|own| own == name)
            });
        }
    };
    prune(library.as_table_mut());
    let targets = library["target"]
        .as_table_mut()
        .into_iter()
        .flat_map(Table::iter_mut);
    for (_, target) in targets {
        target.as_table_like_mut().into_iter().for_each(prune);
    }
}

pub fn lock_file(ours: &str) -> String {
    let mut lock: DocumentMut = ours.parse().expect("Cargo has written it");
    let mut course = Table::from_iter([("name", "course"), ("version", "0.1.0")]);
    course["dependencies"] = value(Array::from_iter(["clap", "turtle-trails"]));
    let packages = lock["package"].as_array_of_tables_mut();
    packages.expect("it lists packages").push(course);
    lock.to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `cargo package` rewrites a manifest in this way.
    const PACKAGED: &str = "[package]\nname = 'x'\n[features]\na = ['dep:one']\nb = ['dep:two']\n\
        [lib]\npath = 'src/lib.rs'\n[dependencies.one]\noptional = true\n[dependencies.three]\n\
        [target.unix.dependencies.two]\noptional = true\n\
        [profile.dev.package.png]\nopt-level = 2\n[lints.rust]\nunsafe_code = 'forbid'\n";

    #[test]
    fn profiles_move_from_the_library_to_the_project() {
        let ours = PACKAGED.parse().unwrap();
        let project = of_project(&ours, std::iter::empty());
        assert!(project.ends_with("\n[profile.dev.package.png]\nopt-level = 2\n"));
        let library = of_library(&ours, &["a"]).to_string();
        assert!(!library.contains("opt-level") && library.contains("unsafe_code"));
        assert_eq!(library.matches("[lib]").count(), 1);
    }

    #[test]
    fn only_the_crates_of_the_kept_features_stay() {
        let mut library = of_library(&PACKAGED.parse().unwrap(), &["a"]);
        keep_only(&mut library, &["a"]);
        let stays = ["one", "two", "three"].map(|name| library.to_string().contains(name));
        assert_eq!(stays, [true, false, true]);
    }
}
