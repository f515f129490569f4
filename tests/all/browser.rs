//! Headless Chromium and Firefox, with real keys and a real mouse. `browser.cjs` drives them.

use crate::support::{Folder, Image, ROOT};
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

// Browsers are slow to start, so the tests take turns. Each ends when its input is closed.
static CHROMIUM: LazyLock<Mutex<Browser>> = LazyLock::new(|| Browser::start("chromium"));
static FIREFOX: LazyLock<Mutex<Browser>> = LazyLock::new(|| Browser::start("firefox-esr"));

pub fn firefox() -> MutexGuard<'static, Browser> {
    take(&FIREFOX)
}

pub fn browsers() -> impl Iterator<Item = MutexGuard<'static, Browser>> {
    [&CHROMIUM, &FIREFOX].into_iter().map(|one| take(one))
}

fn take(browser: &Mutex<Browser>) -> MutexGuard<'_, Browser> {
    let mut browser = browser.lock().unwrap_or_else(PoisonError::into_inner);
    println!("in {}", browser.name);
    browser.resize(900, 700);
    browser
}

pub struct Browser {
    name: &'static str,
    driver: Child,
}

impl Browser {
    fn start(name: &'static str) -> Mutex<Self> {
        let driver = Command::new("node")
            .args([&format!("{ROOT}/tests/all/browser.cjs"), name])
            .env("NODE_PATH", format!("{ROOT}/target/tools/node_modules"))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .expect("Node.js starts");
        Mutex::new(Self { name, driver })
    }

    #[track_caller]
    fn ask(&mut self, order: Value) -> Result<Value, Value> {
        writeln!(self.driver.stdin.as_mut().unwrap(), "{order}").unwrap();
        let mut line = String::new();
        let mut answers = BufReader::new(self.driver.stdout.as_mut().unwrap());
        answers.read_line(&mut line).unwrap();
        let answer: Value = serde_json::from_str(&line).expect("the browser is running");
        match answer.get("error") {
            Some(error) => Err(error.clone()),
            None => Ok(answer["value"].clone()),
        }
    }

    /// Gives any order of `browser.cjs`.
    #[track_caller]
    #[cfg(all(feature = "browser", feature = "viewer", target_os = "linux"))]
    pub fn order(&mut self, order: Value) {
        self.ask(order).unwrap();
    }

    pub fn open(&mut self, file: &Path) {
        self.ask(json!(["open", file])).unwrap();
    }

    pub fn resize(&mut self, width: usize, height: usize) {
        self.ask(json!(["size", width, height])).unwrap();
    }

    /// The value of the script's last expression.
    #[track_caller]
    pub fn run(&mut self, script: &str) -> Value {
        self.ask(json!(["run", script])).unwrap()
    }

    /// A script that fails, as it may while a page loads, is tried again.
    #[track_caller]
    pub fn wait_until(&mut self, script: &str) {
        let start = Instant::now();
        while self.ask(json!(["run", script])) != Ok(json!(true)) {
            assert!(start.elapsed().as_secs() < 120, "never true: {script}");
            std::thread::sleep(Duration::from_millis(50));
        }
    }

    pub fn press(&mut self, key: &str) {
        self.ask(json!(["press", key])).unwrap();
    }

    /// Holds a key down until it has acted so many times.
    pub fn hold_key(&mut self, key: &str, times: usize) {
        for _ in 1..times {
            self.ask(json!(["down", key])).unwrap();
        }
        self.press(key);
    }

    /// Presses the mouse button at this pixel, and keeps it down.
    pub fn hold(&mut self, x: f64, y: f64) {
        self.ask(json!(["hold", x, y])).unwrap();
    }

    pub fn release(&mut self) {
        self.ask(json!(["release"])).unwrap();
    }

    pub fn click(&mut self, id: &str) {
        let [left, top, width, height] = self.place(id);
        self.hold(left + width / 2.0, top + height / 2.0);
        self.release();
    }

    pub fn text(&mut self, id: &str) -> String {
        let text = self.run(&format!("document.getElementById('{id}').textContent"));
        text.as_str().unwrap().to_owned()
    }

    /// An element's left, top, width and height.
    pub fn place(&mut self, id: &str) -> [f64; 4] {
        let place = self.run(&format!(
            "document.getElementById('{id}').getBoundingClientRect().toJSON()"
        ));
        ["left", "top", "width", "height"].map(|name| place[name].as_f64().unwrap())
    }

    /// What can be seen where an element is.
    pub fn image_of(&mut self, id: &str) -> Image {
        let folder = Folder::new();
        self.ask(json!(["screenshot", folder.path("shot.png")]))
            .unwrap();
        let shot = folder.image("shot.png");
        let [left, top, width, height] = self.place(id).map(|number| number.round() as usize);
        let pixels = (0..width * height).map(|i| shot.at(left + i % width, top + i / width));
        Image {
            width,
            height,
            pixels: pixels.collect(),
        }
    }
}
