//! What the tests share: scratch folders, programs, images and seeded numbers.

use serde_json::Value;
use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use turtle_trails::Picture;

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

pub fn fixture(name: &str) -> String {
    fs::read_to_string(format!("{ROOT}/fixtures/{name}")).unwrap()
}

/// The rows of a table in `fixtures`, without its header.
pub fn table(name: &str) -> Vec<Vec<String>> {
    fixture(name)
        .lines()
        .skip(1)
        .map(|row| row.split('\t').map(String::from).collect())
        .collect()
}

/// What Cargo says of each thing that it builds for the examples and `tests/programs/`.
static BUILT: LazyLock<Vec<Value>> = LazyLock::new(|| {
    let features = [
        ("browser", cfg!(feature = "browser")),
        ("viewer", cfg!(feature = "viewer")),
        ("window", cfg!(feature = "window")),
        ("teacher", cfg!(feature = "teacher")),
        ("default", cfg!(feature = "default")),
    ];
    let features: Vec<&str> = features
        .iter()
        .filter(|(_, is_on)| *is_on)
        .map(|(name, _)| *name)
        .collect();
    let extra = [
        "--test",
        "programs",
        "--no-default-features",
        "--features",
        &features.join(","),
    ];
    let mut cargo = Command::new(env!("CARGO"));
    let output = cargo
        .args("build --profile test --examples --message-format=json".split(' '))
        .args(extra)
        .current_dir(ROOT)
        .output()
        .unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    serde_json::Deserializer::from_slice(&output.stdout)
        .into_iter()
        .flatten()
        .collect()
});

/// An example or a test program, freshly built.
fn program(name: &str) -> Option<&'static Path> {
    let mut built = BUILT
        .iter()
        .filter(|message| message["target"]["name"] == name);
    built
        .find_map(|message| message["executable"].as_str())
        .map(Path::new)
}

/// The compiled form of this library, or of a crate that it depends on.
fn library(name: &str) -> Option<&'static Path> {
    let built = BUILT
        .iter()
        .filter(|message| message["target"]["name"] == name);
    let files = built
        .filter_map(|message| message["filenames"].as_array())
        .flatten();
    files
        .filter_map(Value::as_str)
        .find(|file| file.ends_with(".rlib"))
        .map(Path::new)
}

/// An empty folder that is removed after the test.
pub struct Folder(pub PathBuf);

impl Folder {
    pub fn new() -> Self {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let name = format!(
            "{}-{}",
            std::process::id(),
            COUNT.fetch_add(1, Ordering::Relaxed)
        );
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        let _ = fs::remove_dir_all(&path);
        fs::create_dir_all(&path).unwrap();
        Self(path)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn image(&self, name: &str) -> Image {
        Image::decode(&fs::read(self.path(name)).unwrap())
    }

    pub fn is_empty(&self) -> bool {
        fs::read_dir(&self.0).unwrap().next().is_none()
    }

    /// A command line, to be run in this folder with no display. Its first word is an
    /// example, a tool on the PATH, `./name` for a program in this folder, or `@name`
    /// for one in `tests/programs/`.
    pub fn command(&self, line: &str) -> Command {
        let mut words = line.split_whitespace();
        let name = words.next().unwrap();
        let mut command = Command::new(match name.strip_prefix("./") {
            Some(own) => self.path(own),
            None if name.starts_with('@') => program("programs").unwrap().to_owned(),
            None => program(name).unwrap_or(Path::new(name)).to_owned(),
        });
        command
            .args(words)
            .current_dir(&self.0)
            .env("PROGRAM", name.trim_start_matches('@'));
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    pub fn run(&self, line: &str) -> Outcome {
        self.command(line)
            .output()
            .unwrap_or_else(|error| panic!("{line}: {error}"))
            .into()
    }

    /// Compiles a user's program against the library, into this folder.
    pub fn compile(&self, source: impl AsRef<Path>) -> Outcome {
        self.compile_with("rustc", source)
    }

    /// The same, with another compiler or more flags.
    pub fn compile_with(&self, compiler: &str, source: impl AsRef<Path>) -> Outcome {
        let mut rustc = self.command(&format!("{compiler} --edition 2024 -C strip=debuginfo"));
        rustc.arg(source.as_ref()).env("CARGO_PKG_VERSION", "1.0.0");
        rustc
            .arg("-L")
            .arg(library("clap").unwrap().parent().unwrap());
        for name in ["turtle_trails", "clap", "turtle"] {
            if let Some(file) = library(name) {
                rustc
                    .arg("--extern")
                    .arg(format!("{name}={}", file.display()));
            }
        }
        rustc.output().unwrap().into()
    }

    pub fn run_with_input(&self, line: &str, input: &str) -> Outcome {
        let mut child = self.command(line).stdin(Stdio::piped()).spawn().unwrap();
        child
            .stdin
            .take()
            .unwrap()
            .write_all(input.as_bytes())
            .unwrap();
        child.wait_with_output().unwrap().into()
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

#[derive(Debug)]
pub struct Outcome {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<std::process::Output> for Outcome {
    fn from(output: std::process::Output) -> Self {
        let [stdout, stderr] = [output.stdout, output.stderr]
            .map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        Self {
            code: output.status.code(),
            stdout,
            stderr,
        }
    }
}

impl Outcome {
    /// The output of a program that must have succeeded.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!(self.code, Some(0), "{self:?}");
        self.stdout
    }

    #[track_caller]
    pub fn assert_fails(&self, code: i32, words: &str) {
        assert!(
            self.code == Some(code) && self.stderr.contains(words),
            "expected {code} and {words:?}: {self:?}"
        );
    }
}

#[derive(Clone, PartialEq)]
pub struct Image {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<[u8; 3]>,
}

impl Image {
    pub fn decode(png: &[u8]) -> Self {
        let mut decoder = png::Decoder::new(Cursor::new(png));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let info = reader.next_frame(&mut bytes).unwrap();
        let rgb = |pixel: &[u8]| {
            if pixel.len() < 3 {
                [pixel[0]; 3]
            } else {
                [pixel[0], pixel[1], pixel[2]]
            }
        };
        let pixels = bytes.chunks(info.color_type.samples()).map(rgb).collect();
        Self {
            width: info.width as usize,
            height: info.height as usize,
            pixels,
        }
    }

    pub fn of(picture: &Picture, scale: f64) -> Self {
        let folder = Folder::new();
        picture
            .save_scaled(folder.path("picture.png"), scale)
            .unwrap();
        folder.image("picture.png")
    }

    pub fn at(&self, x: usize, y: usize) -> [u8; 3] {
        self.pixels[y * self.width + x]
    }

    /// The mean colour of the square of this side whose top left is (x, y).
    pub fn mean(&self, x: usize, y: usize, side: usize) -> [f64; 3] {
        let sum = |channel: usize| {
            (0..side * side)
                .map(|i| f64::from(self.at(x + i % side, y + i / side)[channel]))
                .sum::<f64>()
        };
        [0, 1, 2].map(|channel| sum(channel) / (side * side) as f64)
    }

    /// The largest difference in any block of 8 x 8 pixels, from 0 to 255. Renderers smooth
    /// edges in their own ways, which stays small. A missing or moved mark does not.
    pub fn difference(&self, other: &Image) -> f64 {
        assert_eq!((self.width, self.height), (other.width, other.height));
        let mut worst: f64 = 0.0;
        for y in (0..self.height - 7).step_by(8) {
            for x in (0..self.width - 7).step_by(8) {
                let pairs = self.mean(x, y, 8).into_iter().zip(other.mean(x, y, 8));
                worst = pairs.fold(worst, |worst, (a, b)| worst.max((a - b).abs()));
            }
        }
        worst
    }
}

/// Seeded numbers for property tests. A testing crate would add to every student's first build.
pub struct Numbers(pub u64);

impl Numbers {
    pub fn below(&mut self, count: usize) -> usize {
        self.0 = self
            .0
            .wrapping_mul(6364136223846793005)
            .wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % count
    }

    /// `text` with a few mistakes of the kind that break parsers.
    pub fn damage(&mut self, text: &str) -> String {
        let mistakes = "[](){},;'\"“#*.o-=\\ \t\n\r\r\n019aNé𝔸\u{85}İ"
            .chars()
            .collect::<Vec<_>>();
        let mut letters: Vec<char> = text.chars().collect();
        for _ in 0..=self.below(4) {
            let (start, mistake) = (
                self.below(letters.len() + 1),
                mistakes[self.below(mistakes.len())],
            );
            let end = (start + [0, 1, 1, 5, 1000][self.below(5)]).min(letters.len());
            letters.splice(start..end, vec![mistake; [0, 1, 1, 2, 45][self.below(5)]]);
        }
        letters.into_iter().collect()
    }
}
