//! Finishes the pages that are still open when the process ends.
//!
//! After `process::exit`, or when `main` ends while another thread has a turtle, no turtle is
//! dropped. But the variables of the thread that ends the process are, and the main thread has a
//! guard among them. Under Wine that does not happen. For other threads, there is C's `atexit`.

use super::listener::Ending;
use super::page::Page;
use crate::support::lock;
use crate::support::{notes::note, program};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, Once, TryLockError, Weak};
use std::thread;
use std::time::Duration;

static PAGES: Mutex<Vec<OpenPage>> = Mutex::new(Vec::new());

struct OpenPage {
    page: Weak<Mutex<Page>>,
    /// A page that ends the process is still locked, so this must be known without its lock.
    is_finished: Arc<AtomicBool>,
    is_live: bool,
}

/// Sees to it that the page is finished.
pub(super) fn remember(page: &Arc<Mutex<Page>>, is_live: bool) {
    struct Guard;
    impl Drop for Guard {
        fn drop(&mut self) {
            // Windows has stopped the other threads by now, and a live window needs them.
            finish_all(!cfg!(windows));
        }
    }
    thread_local!(static GUARD: Guard = const { Guard });
    if thread::current().name() == Some("main") {
        GUARD.with(|_| ());
    }
    // By then this thread's own variables are gone, so a new thread does the work. Closing a
    // window comes this way too, and leaves nothing of a live page to finish.
    extern "C" fn on_any_thread() {
        if program::IS_PUBLISHED {
            finish_all(true); // a published program has one thread, and no guard is dropped
        } else if open_pages().iter().any(|page| !page.is_live) {
            let _ = thread::Builder::new()
                .spawn(|| finish_all(false))
                .map(|it| it.join());
        }
    }
    static ONCE: Once = Once::new();
    ONCE.call_once(|| program::at_exit(on_any_thread));

    let (is_finished, page) = (lock(page).is_finished.clone(), Arc::downgrade(page));
    open_pages().push(OpenPage {
        page,
        is_finished,
        is_live,
    });
}

/// Whether a page is being drawn in a live window.
pub(crate) fn has_live_page() -> bool {
    open_pages().iter().any(|page| page.is_live)
}

fn open_pages() -> MutexGuard<'static, Vec<OpenPage>> {
    let mut pages = lock(&PAGES);
    pages.retain(|page| !page.is_finished.load(Ordering::Relaxed));
    pages
}

fn finish_all(includes_live: bool) {
    let pages = std::mem::take(&mut *open_pages());
    for OpenPage { page, is_live, .. } in pages {
        if let Some(page) = page.upgrade().filter(|_| includes_live || !is_live)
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
