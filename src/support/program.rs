//! Facts about the running program: its name, whether it is a test, and its last panic.

use std::cell::{Cell, RefCell};
use std::panic;
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

/// Whether this is a published program, which runs in a web page.
pub(crate) const IS_PUBLISHED: bool = cfg!(target_os = "wasi");

static HAS_STARTED: AtomicBool = AtomicBool::new(false);

thread_local! {
    static LAST_PANIC: RefCell<Panic> = RefCell::default();
    static IS_SILENT: Cell<bool> = const { Cell::new(false) };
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

/// Has `work` done when `main` has returned and its error is printed, or on Unix when any thread
/// calls `process::exit`. The other threads still run then.
#[allow(
    unsafe_code,
    reason = "the standard library has no `atexit`, which is safe to call"
)]
pub(crate) fn at_exit(work: extern "C" fn()) {
    unsafe extern "C" {
        safe fn atexit(work: extern "C" fn()) -> std::ffi::c_int;
    }
    atexit(work);
}

/// What a panic said, and its file and line.
#[derive(Clone, Default)]
pub(crate) struct Panic {
    pub message: String,
    pub location: Option<(String, u32)>,
    /// All of that, as Rust prints it.
    pub text: String,
}

/// From now on, `last_panic` knows what a panic said. It is still printed as usual.
pub(crate) fn remember_panics() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        let usual_hook = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            let text = info.to_string();
            let panic = Panic {
                message: text
                    .split_once('\n')
                    .map_or("it panicked", |(_, rest)| rest)
                    .to_owned(),
                location: info.location().map(|at| (at.file().to_owned(), at.line())),
                text,
            };
            let _ = LAST_PANIC.try_with(|last| last.replace(panic));
            if !IS_SILENT.get() {
                usual_hook(info);
            }
        }));
    });
}

/// Like `remember_panics`, but those of this thread are not printed.
pub(crate) fn silence_panics_of_this_thread() {
    remember_panics();
    IS_SILENT.set(true);
}

pub(crate) fn last_panic() -> Panic {
    LAST_PANIC
        .try_with(|last| last.borrow().clone())
        .unwrap_or_default()
}

/// Does some work. If that calls `process::exit`, the process says `why` and fails. This relies on
/// a thread's own variables being dropped at an exit, which most systems do.
pub(crate) fn abort_on_exit(why: &'static str, work: impl FnOnce()) {
    struct Guard(Cell<Option<&'static str>>);
    impl Drop for Guard {
        fn drop(&mut self) {
            if let Some(why) = self.0.get() {
                super::notes::note(why);
                std::process::abort();
            }
        }
    }
    thread_local!(static GUARD: Guard = const { Guard(Cell::new(None)) });
    GUARD.with(|guard| guard.0.set(Some(why)));
    let result = panic::catch_unwind(panic::AssertUnwindSafe(work));
    GUARD.with(|guard| guard.0.set(None));
    result.unwrap_or_else(|panic| panic::resume_unwind(panic));
}
