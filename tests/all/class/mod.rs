//! The `turtle-trails` command, run as a teacher runs it.

mod assignments;
mod candidates;
mod defaults;
mod downloads;
mod gradescope;
mod guards;
mod kinds;
mod pages;
mod reruns;
#[cfg(all(feature = "browser", feature = "viewer"))]
mod review;
mod settling;
mod sheets;

use crate::support::{Folder, Outcome, fixture};
use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, Write};
use std::process::{Command, Stdio};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// All tests share one built library.
const CACHE: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/teacher-cache");

/// Passes the three tests in `fixtures/class/tests.rs`.
const FUNCTIONS: &str = "fn double(n: i32) -> i32 { n * 2 }
fn square(t: &mut turtle_trails::Turtle) { for _ in 0..4 { t.forward(50); t.left(90); } }
fn main() {}";

/// Passes two of them.
const DRAFT: &str = "fn double(n: i32) -> i32 { n * 3 }
fn square(t: &mut turtle_trails::Turtle) { for _ in 0..4 { t.forward(50); t.left(90); } }
fn main() {}";

const SQUARE: &str = "for _ in 0..4 { t.forward(100); t.left(90); }";

/// A right treasure hunt, whose tokens are this student's own.
fn hunt(student: u64) -> String {
    changed(
        &fixture("class/hunt.rs"),
        "STUDENT: u64 = 0",
        &format!("STUDENT: u64 = {student}"),
    )
}

fn with_north_and_south_swapped(hunt: &str) -> String {
    changed(
        &changed(hunt, "North => y +=", "North => y -="),
        "South => y -=",
        "South => y +=",
    )
}

#[track_caller]
fn changed(code: &str, old: &str, new: &str) -> String {
    assert!(code.contains(old), "{old}");
    code.replace(old, new)
}

/// A program that does this with its turtle `t`.
fn drawing(moves: &str) -> String {
    format!(
        "fn main() {{ turtle_trails::start(); let mut t = turtle_trails::Turtle::from_args();\n{moves}\nt.done(); }}"
    )
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A teacher's folder, with `tests.rs`, and `target.png` of [`SQUARE`].
struct Course(Folder);

impl Course {
    fn new() -> Self {
        let course = Self(Folder::new());
        course.add("tests.rs", fixture("class/tests.rs"));
        let mut t = turtle_trails::Turtle::new();
        for _ in 0..4 {
            t.forward(100);
            t.left(90);
        }
        t.hide(); // what lies under a target's turtle is not compared
        t.picture().save(course.0.path("target.png")).unwrap();
        course
    }

    fn add(&self, path: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.0.path(path).parent().unwrap()).unwrap();
        self.0.write(path, content);
    }

    /// Adds a file to the Moodle download in `class`. `who` is like `Ann Lee_11`.
    fn hand_in(&self, who: &str, name: &str, content: impl AsRef<[u8]>) {
        self.add(
            &format!("class/{who}_assignsubmission_file/{name}"),
            content,
        );
    }

    /// A command line whose first word is `turtle-trails` or a tool on the PATH.
    fn command(&self, line: &str) -> Command {
        let mut words = line.split_whitespace();
        let mut command = Command::new(match words.next().unwrap() {
            "turtle-trails" => env!("CARGO_BIN_EXE_turtle-trails"),
            tool => tool,
        });
        command
            .args(words)
            .current_dir(&self.0.0)
            .stdin(Stdio::null());
        command
            .env("TURTLE_TRAILS_CACHE", CACHE)
            .env("container", "");
        command
    }

    fn run(&self, line: &str) -> Outcome {
        self.command(line).output().unwrap().into()
    }

    /// Marks into the folder `out`, and gives what was printed.
    #[track_caller]
    fn mark(&self, args: &str) -> String {
        self.run(&format!("turtle-trails mark --out out {args}"))
            .success()
    }

    fn table(&self, file: &str) -> Vec<Vec<String>> {
        let reader = csv::ReaderBuilder::new()
            .has_headers(false)
            .from_path(self.0.path(file));
        let rows = reader.unwrap().into_records();
        rows.map(|row| row.unwrap().iter().map(String::from).collect())
            .collect()
    }

    /// A student's row of `grades.csv`, by its headings.
    #[track_caller]
    fn row(&self, id: &str) -> BTreeMap<String, String> {
        let table = self.table("out/grades.csv");
        let row = table.iter().find(|row| row[0] == id);
        let row = row.unwrap_or_else(|| panic!("no {id} in {table:#?}"));
        table[0].iter().cloned().zip(row.iter().cloned()).collect()
    }

    #[track_caller]
    fn assert_row(&self, id: &str, mark: &str, status: &str, reason: &str) {
        let row = self.row(id);
        assert!(
            row["mark"] == mark && row["status"] == status && row["reason"].contains(reason),
            "{row:#?}"
        );
    }

    /// The names and contents of the files in a zip.
    fn unzipped(&self, file: &str) -> BTreeMap<String, Vec<u8>> {
        let mut zip = zip::ZipArchive::new(fs::File::open(self.0.path(file)).unwrap()).unwrap();
        let mut files = BTreeMap::new();
        for index in 0..zip.len() {
            let mut file = zip.by_index(index).unwrap();
            let name = file.name().unwrap().to_string();
            std::io::copy(&mut file, files.entry(name).or_insert(Vec::new())).unwrap();
        }
        files
    }

    fn feedback(&self, id: &str) -> String {
        self.0.read(&format!("out/{}", self.row(id)["feedback"]))
    }
}

#[track_caller]
fn assert_says(text: &str, phrases: &[&str]) {
    for words in phrases {
        assert!(text.contains(words), "no {words:?} in {text:.6000}");
    }
}

/// A treasure hunt that lets the model answer draw.
fn on_the_model() -> String {
    "use turtle_trails::{cli, follow_path, tokens::TREASURE, treasure::Path};
    fn main() { cli::run_assignment(|t, steps| follow_path(t, &Path::new(steps).unwrap(), &TREASURE)); }"
        .to_owned()
}
