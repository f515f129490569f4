//! The connection to the display.

use std::cell::RefCell;
use std::panic;
use winit::event_loop::EventLoop;

thread_local! {
    /// winit lets a process connect only once, so the connection is kept for every window.
    static CONNECTION: RefCell<Result<EventLoop<()>, String>> = RefCell::new(connect());
}

/// Whether a window can be opened, and if not, why.
pub(crate) fn probe() -> Result<(), String> {
    with_event_loop(|_| ())
}

pub(super) fn with_event_loop<T>(work: impl FnOnce(&mut EventLoop<()>) -> T) -> Result<T, String> {
    CONNECTION.with_borrow_mut(|connection| {
        connection
            .as_mut()
            .map(work)
            .map_err(|reason| reason.clone())
    })
}

fn connect() -> Result<EventLoop<()>, String> {
    if std::thread::current().name() != Some("main") {
        return Err("only the main thread can open a window".to_owned());
    }
    // winit panics when a system library is missing. That is just one more way to have no display.
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let result = panic::catch_unwind(EventLoop::new);
    panic::set_hook(hook);
    match result {
        Ok(Ok(event_loop)) => Ok(event_loop),
        Ok(Err(_)) => Err("there is no display that can be opened".to_owned()),
        Err(cause) => {
            let cause = cause
                .downcast_ref::<String>()
                .map_or("a system library is missing", String::as_str);
            Err(format!("the display cannot be used ({cause})"))
        }
    }
}
