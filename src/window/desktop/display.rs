//! The connection to the display.

use std::cell::RefCell;
use std::panic;
use winit::error::EventLoopError;
use winit::event_loop::EventLoop;

pub const NO_DISPLAY: &str = "there is no display that can be opened";

thread_local! {
    /// winit lets a process connect only once, so the connection is kept for every window.
    static CONNECTION: RefCell<Result<EventLoop<()>, String>> = RefCell::new(connect());
}

/// A function by which another thread wakes the event loop.
pub fn waker() -> impl Fn() + Send + Sync {
    let proxy = with_event_loop(|event_loop| event_loop.create_proxy());
    move || _ = proxy.as_ref().map(|proxy| proxy.send_event(()))
}

/// Whether a window can be opened, and if not, why.
pub fn probe() -> Result<(), String> {
    with_event_loop(|_| ())
}

pub fn with_event_loop<T>(work: impl FnOnce(&mut EventLoop<()>) -> T) -> Result<T, String> {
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
    let result = panic::catch_unwind(new_event_loop);
    panic::set_hook(hook);
    match result {
        Ok(Ok(event_loop)) => Ok(event_loop),
        Ok(Err(_)) => Err(NO_DISPLAY.to_owned()),
        Err(cause) => {
            let cause = cause
                .downcast_ref::<String>()
                .map_or("a system library is missing", String::as_str);
            Err(format!("the display cannot be used ({cause})"))
        }
    }
}

/// GNOME gives a Wayland window no title bar, and the one that winit draws has no title.
/// So there the window goes through XWayland. It does on WSL too, whose Wayland is unreliable,
/// and wherever Wayland does not answer, since winit would not fall back.
#[cfg(target_os = "linux")]
fn new_event_loop() -> Result<EventLoop<()>, EventLoopError> {
    use winit::platform::x11::EventLoopBuilderExtX11;
    let variable = |name| std::env::var(name).unwrap_or_default();
    let mut builder = EventLoop::builder();
    let socket =
        std::path::Path::new(&variable("XDG_RUNTIME_DIR")).join(variable("WAYLAND_DISPLAY"));
    let has_wayland = !variable("WAYLAND_SOCKET").is_empty()
        || std::os::unix::net::UnixStream::connect(socket).is_ok();
    let prefers_x11 = variable("XDG_CURRENT_DESKTOP").contains("GNOME")
        || !variable("WSL_DISTRO_NAME").is_empty();
    if (prefers_x11 || !has_wayland) && !variable("DISPLAY").is_empty() {
        builder.with_x11();
    }
    builder.build()
}

#[cfg(not(target_os = "linux"))]
fn new_event_loop() -> Result<EventLoop<()>, EventLoopError> {
    EventLoop::new()
}
