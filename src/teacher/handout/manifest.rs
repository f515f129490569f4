//! The project's `Cargo.toml` and `Cargo.lock`, made from ours.
//!
//! The library is a member of the project's workspace. Cargo then locks all its dependencies,
//! optional ones too, so our lock file needs only one more entry to be exact.

const PROJECT: &str = r#"[package]
name = "course"
version = "0.1.0"
edition = "2024"
publish = false

[workspace]

[dependencies]
clap = { version = "4", features = ["derive"] }
turtle-trails = { path = "turtle-trails", default-features = false, features = ["viewer"] }

# Macs get the same window without the `turtle` crate, which does not compile for them.
[target.'cfg(not(target_os = "macos"))'.dependencies]
turtle-trails = { path = "turtle-trails" }

[[bin]]
name = "assignment"
path = "src/main.rs"
"#;

const LOCK_ENTRY: &str = r#"course"
version = "0.1.0"
dependencies = [
 "clap",
 "turtle-trails",
]

"#;

pub fn of_project<'a>(ours: &str, exercises: impl Iterator<Item = &'a str>) -> String {
    let mut manifest = PROJECT.to_owned();
    for name in exercises {
        manifest += &format!("\n[[example]]\nname = \"{name}\"\npath = \"exercises/{name}.rs\"\n");
    }
    manifest += "\n# These lines keep the build small, and the drawing quick.\n";
    manifest + &tables(ours, is_profile)
}

/// Profiles count only at the top of a workspace. The library's tests need files that the
/// project lacks, and an editor would list their errors.
pub fn of_library(ours: &str) -> String {
    let kept = tables(ours, |header| !is_profile(header) && header != "[lib]");
    kept + "\n[lib]\ntest = false\ndoctest = false\nbench = false\n"
}

pub fn lock_file(ours: &str) -> String {
    const START: &str = "[[package]]\nname = \"";
    let mut entries: Vec<&str> = ours.split(START).collect();
    let earlier = entries[1..].partition_point(|&entry| entry < LOCK_ENTRY);
    entries.insert(1 + earlier, LOCK_ENTRY);
    entries.join(START)
}

fn is_profile(header: &str) -> bool {
    header.starts_with("[profile.")
}

/// The lines of the tables whose headers are wanted.
fn tables(manifest: &str, is_wanted: impl Fn(&str) -> bool) -> String {
    let mut is_kept = false;
    let mut kept = String::new();
    for line in manifest.lines() {
        if line.starts_with('[') {
            is_kept = is_wanted(line.trim());
        }
        if is_kept {
            kept.extend([line, "\n"]);
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `cargo package` rewrites a manifest in this way.
    const PACKAGED: &str = "[package]\nname = \"x\"\n[lib]\npath = \"src/lib.rs\"\n\
        [profile.dev.package.png]\nopt-level = 2\n[lints.rust]\nunsafe_code = \"forbid\"\n";

    #[test]
    fn profiles_move_from_the_library_to_the_project() {
        let project = of_project(PACKAGED, std::iter::empty());
        assert!(project.ends_with("\n[profile.dev.package.png]\nopt-level = 2\n"));
        let library = of_library(PACKAGED);
        assert!(!library.contains("opt-level") && library.contains("unsafe_code"));
        assert_eq!(library.matches("[lib]").count(), 1);
    }
}
