//! Facts about the running program: its name, whether it is a test, and its last panic.

use std::cell::RefCell;
use std::panic;
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

static HAS_STARTED: AtomicBool = AtomicBool::new(false);

thread_local! {
    static LAST_PANIC: RefCell<Option<String>> = const { RefCell::new(None) };
}

pub(crate) fn name() -> String {
    let program = std::env::current_exe().unwrap_or_default();
    let name = program.file_stem().unwrap_or("picture".as_ref());
    name.to_string_lossy().into_owned()
}

/// Whether a variable of the environment is switched on.
pub(crate) fn is_set(variable: &str) -> bool {
    std::env::var_os(variable).is_some_and(|value| !value.is_empty() && value != "0")
}

/// Whether there seems to be a display. It may still turn out not to open.
pub(crate) fn has_display() -> bool {
    let needs_server = cfg!(all(unix, not(target_os = "macos")));
    let variables = ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"];
    !needs_server || variables.into_iter().any(is_set)
}

pub(crate) fn mark_as_started() {
    HAS_STARTED.store(true, Ordering::Relaxed);
}

/// Whether the program has called `start()`.
pub(crate) fn has_started() -> bool {
    HAS_STARTED.load(Ordering::Relaxed)
}

/// Whether this is a test, a doctest or the check of an assignment, and no program's own `main`.
pub(crate) fn is_test() -> bool {
    let program = std::env::current_exe().unwrap_or_default();
    let is_built_as_test = program
        .parent()
        .is_some_and(|folder| folder.ends_with("deps"))
        || name() == "rust_out";
    std::thread::current().name() != Some("main") || is_built_as_test && !has_started()
}

/// From now on, `last_panic` knows what a panic said. It is still printed as usual.
pub(crate) fn remember_panics() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        let usual_hook = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            let _ = LAST_PANIC.try_with(|last| last.replace(Some(info.to_string())));
            usual_hook(info);
        }));
    });
}

/// The line and the message of this thread's last panic.
pub(crate) fn last_panic() -> String {
    let last = LAST_PANIC.try_with(|last| last.borrow().clone());
    last.ok().flatten().unwrap_or_else(|| "panicked".to_owned())
}
