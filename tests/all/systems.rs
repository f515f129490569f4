//! What particular desktops need. `.ci/wine` tries Windows.

use crate::desktop::{Desktop, Running};

#[test]
#[ignore = "needs Xvfb"]
fn on_gnome_the_window_goes_through_x11_and_so_has_a_title() {
    let desktop = Desktop::new("1000x800");
    for speed in ["fast", "instant"] {
        let mut command = desktop.command(&format!("@square --speed {speed}"));
        command
            .env("XDG_CURRENT_DESKTOP", "ubuntu:GNOME")
            .env("WAYLAND_DISPLAY", desktop.folder.path("wayland-0"));
        let mut program = Running::start(&desktop.folder, &mut command);
        desktop.close(&desktop.window("Square"));
        assert_eq!(program.outcome().stderr, "");
    }
}
