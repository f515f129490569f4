//! Finishes the pages that are still open when the process ends.
//!
//! After `process::exit`, or when `main` ends while another thread has a turtle, no turtle is
//! dropped. But the main thread's own variables still are, and one of those lists the pages.
//! Rust makes only a best effort to drop them: under Wine it does not happen.

use super::listener::Ending;
use super::page::Page;
use crate::support::notes::note;
use std::cell::RefCell;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, TryLockError, Weak};
use std::thread;
use std::time::Duration;

thread_local! {
    static PAGES: RefCell<Vec<OpenPage>> = const { RefCell::new(Vec::new()) };
}

struct OpenPage {
    page: Weak<Mutex<Page>>,
    /// A page that ends the process is still locked, so this must be known without its lock.
    is_finished: Arc<AtomicBool>,
    is_live: bool,
}

/// Sees to it that the page is finished, if this is the main thread.
pub(super) fn remember(page: &Arc<Mutex<Page>>, is_finished: Arc<AtomicBool>, is_live: bool) {
    // Windows stops the other threads first, wherever they are, and a live window needs them.
    if thread::current().name() == Some("main") && !(cfg!(windows) && is_live) {
        let page = Arc::downgrade(page);
        PAGES.with_borrow_mut(|pages| {
            pages.retain(OpenPage::is_open);
            pages.push(OpenPage {
                page,
                is_finished,
                is_live,
            });
        });
    }
}

impl OpenPage {
    fn is_open(&self) -> bool {
        !self.is_finished.load(Ordering::Relaxed)
    }
}

impl Drop for OpenPage {
    fn drop(&mut self) {
        let Some(page) = self.page.upgrade().filter(|_| self.is_open()) else {
            return;
        };
        // Another thread may be drawing, or may never let go.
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
            return;
        }
        if !self.is_live {
            note(
                "the drawing is not saved, as another thread was still at it: end `main` with `turtle.done()`",
            );
        }
    }
}
