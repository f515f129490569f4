//! Finishes the pages that are still open when the process ends.
//!
//! After `process::exit`, or when `main` ends while another thread has a turtle, no turtle is
//! dropped. So the pages are listed here, and C's `atexit` finishes them. On Windows
//! `process::exit` skips that, but still drops the main thread's own variables (under Wine, not).

use super::listener::Ending;
use super::page::Page;
use crate::support::{notes::note, program};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError, TryLockError, Weak};
use std::thread::{self, ThreadId};
use std::time::Duration;

static PAGES: Mutex<Vec<OpenPage>> = Mutex::new(Vec::new());

struct OpenPage {
    page: Weak<Mutex<Page>>,
    /// A page that ends the process is still locked, so this must be known without its lock.
    is_finished: Arc<AtomicBool>,
    is_live: bool,
    thread: ThreadId,
}

/// Sees to it that the page is finished.
pub(super) fn remember(page: &Arc<Mutex<Page>>, is_finished: Arc<AtomicBool>, is_live: bool) {
    struct Guard;
    impl Drop for Guard {
        fn drop(&mut self) {
            // Windows has stopped the other threads by now, and a live window needs them.
            open_pages().retain(|page| !page.is_live);
            finish_all();
        }
    }
    thread_local!(static GUARD: Guard = const { Guard });
    if cfg!(windows) && thread::current().name() == Some("main") {
        GUARD.with(|_| ());
    }
    static ONCE: Once = Once::new();
    ONCE.call_once(|| program::at_exit(finish_all));

    let (page, thread) = (Arc::downgrade(page), thread::current().id());
    open_pages().push(OpenPage {
        page,
        is_finished,
        is_live,
        thread,
    });
}

/// Whether a page is being drawn in a live window.
pub(crate) fn has_live_page() -> bool {
    open_pages().iter().any(|page| page.is_live)
}

fn open_pages() -> MutexGuard<'static, Vec<OpenPage>> {
    let mut pages = PAGES.lock().unwrap_or_else(PoisonError::into_inner);
    pages.retain(|page| !page.is_finished.load(Ordering::Relaxed));
    pages
}

extern "C" fn finish_all() {
    let pages = std::mem::take(&mut *open_pages());
    for OpenPage {
        page,
        is_live,
        thread,
        ..
    } in pages
    {
        // Closing a window ends the process from another thread, and leaves nothing to finish.
        let is_wanted = !is_live || thread == thread::current().id();
        if let Some(page) = page.upgrade().filter(|_| is_wanted)
            && !try_to_finish(&page)
            && !is_live
        {
            note(
                "the drawing is not saved, as another thread was still at it: end `main` with `turtle.done()`",
            );
        }
    }
}

/// Another thread may be drawing, or may never let go.
fn try_to_finish(page: &Mutex<Page>) -> bool {
    for _ in 0..1000 {
        let mut page = match page.try_lock() {
            Ok(page) => page,
            Err(TryLockError::Poisoned(error)) => error.into_inner(),
            Err(TryLockError::WouldBlock) => {
                thread::sleep(Duration::from_millis(1));
                continue;
            }
        };
        let panic = page.last_panic.take();
        page.finish(Ending {
            panic,
            is_exit: true,
            ..Ending::default()
        });
        return true;
    }
    false
}
