//! A private X server with a window manager, to try windows as a user would.

use crate::support::{Folder, Image, Outcome};
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::time::{Duration, Instant};

/// Tries until `attempt` gives something. The time limit only stops a hung test.
#[track_caller]
pub fn wait_for<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(result) = attempt() {
            return result;
        }
        assert!(
            started.elapsed() < Duration::from_secs(90),
            "gave up waiting for {what}"
        );
        std::thread::sleep(Duration::from_millis(50));
    }
}

/// A process that is ended with the test. Its output goes to files in the folder.
pub struct Running<'a> {
    child: Child,
    folder: &'a Folder,
    name: String,
}

impl<'a> Running<'a> {
    pub fn start(folder: &'a Folder, command: &mut Command) -> Self {
        let name = format!("log{}", fs::read_dir(&folder.0).unwrap().count());
        let log = |kind| File::create(folder.path(&format!("{name}.{kind}"))).unwrap();
        Self {
            child: command
                .stdout(log("out"))
                .stderr(log("err"))
                .process_group(0)
                .spawn()
                .unwrap(),
            folder,
            name,
        }
    }

    pub fn stdout(&self) -> String {
        self.folder.read(&format!("{}.out", self.name))
    }

    pub fn stderr(&self) -> String {
        self.folder.read(&format!("{}.err", self.name))
    }

    /// The CPU time of each process that belongs to the program.
    pub fn cpu_ticks(&self) -> Vec<u64> {
        let ticks = |stat: String| {
            let fields: Vec<&str> = stat.rsplit_once(") ")?.1.split(' ').collect();
            let is_ours = fields[2] == self.child.id().to_string();
            is_ours.then(|| fields[11].parse::<u64>().unwrap() + fields[12].parse::<u64>().unwrap())
        };
        let processes = fs::read_dir("/proc").unwrap().flatten();
        processes
            .filter_map(|entry| ticks(fs::read_to_string(entry.path().join("stat")).ok()?))
            .collect()
    }

    pub fn wait_until_idle(&self) {
        wait_for("the program to use no CPU", || {
            let before = self.cpu_ticks();
            std::thread::sleep(Duration::from_secs(1));
            (self.cpu_ticks() == before).then_some(())
        });
    }

    /// For a program that calls `process::exit`, whose window's process ends a moment after it.
    pub fn outcome_of_exit(&mut self) -> Outcome {
        wait_for("the program to end", || self.child.try_wait().unwrap());
        wait_for("its window to end", || {
            self.cpu_ticks().is_empty().then_some(())
        });
        self.outcome()
    }

    /// Waits for the program to end, and checks that it leaves no process behind.
    pub fn outcome(&mut self) -> Outcome {
        let status = wait_for("the program to end", || self.child.try_wait().unwrap());
        assert_eq!(self.cpu_ticks(), [0; 0], "a process is left");
        Outcome {
            code: status.code(),
            stdout: self.stdout(),
            stderr: self.stderr(),
        }
    }
}

impl Drop for Running<'_> {
    fn drop(&mut self) {
        stop(&mut self.child);
    }
}

/// Asks a process to end, so that it can remove its sockets.
fn stop(child: &mut Child) {
    if let Ok(None) = child.try_wait() {
        let _ = Command::new("sh")
            .args(["-c", &format!("kill {}", child.id())])
            .status();
        let _ = child.wait();
    }
}

pub struct Desktop {
    pub folder: Folder,
    display: String,
    servers: Vec<Child>,
}

impl Desktop {
    pub fn new(size: &str) -> Self {
        let folder = Folder::new();
        let mut server = folder
            .command(&format!(
                "Xvfb -displayfd 1 -noreset -nolisten tcp -screen 0 {size}x24"
            ))
            .spawn()
            .unwrap();
        let mut number = String::new();
        BufReader::new(server.stdout.as_mut().unwrap())
            .read_line(&mut number)
            .unwrap();
        let mut desktop = Self {
            folder,
            display: format!(":{}", number.trim()),
            servers: vec![server],
        };
        let manager = desktop
            .command("openbox")
            .args(["--startup", "touch ready"])
            .env("HOME", &desktop.folder.0)
            .spawn()
            .unwrap();
        desktop.servers.insert(0, manager);
        wait_for("the window manager", || {
            desktop.folder.path("ready").exists().then_some(())
        });
        desktop
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = self.folder.command(line);
        command
            .env("DISPLAY", &self.display)
            .env("WINIT_X11_SCALE_FACTOR", "1");
        command
    }

    pub fn run(&self, line: &str) -> String {
        Outcome::from(self.command(line).output().unwrap()).success()
    }

    pub fn start(&self, line: &str) -> Running<'_> {
        Running::start(&self.folder, &mut self.command(line))
    }

    /// Waits for a window with this in its title to have the focus, and returns its id.
    pub fn window(&self, title: &str) -> String {
        wait_for(title, || {
            let id =
                Outcome::from(self.command("xdotool getactivewindow").output().unwrap()).stdout;
            let name = Outcome::from(
                self.command(&format!("xdotool getwindowname {id}"))
                    .output()
                    .unwrap(),
            )
            .stdout;
            name.contains(title).then(|| id.trim().to_owned())
        })
    }

    pub fn screenshot(&self, window: &str) -> Image {
        self.run(&format!(
            "import -silent -window {window} -define png:compression-level=1 PNG24:shot.png"
        ));
        self.folder.image("shot.png")
    }

    #[track_caller]
    pub fn wait_to_see(&self, window: &str, what: &str, is_seen: impl Fn(&Image) -> bool) {
        wait_for(what, || is_seen(&self.screenshot(window)).then_some(()));
    }

    /// Does what the window's close button does.
    pub fn close(&self, window: &str) {
        self.run(&format!("wmctrl -i -c {window}"));
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        self.servers.iter_mut().for_each(stop);
    }
}
