//! What particular desktops need. `.ci/wine` tries Windows.

use crate::desktop::{Desktop, Running, wait_for};
use crate::support::ROOT;

#[test]
#[ignore = "needs Xvfb"]
fn on_gnome_on_wsl_and_with_a_dead_wayland_the_window_goes_through_x11() {
    let desktop = Desktop::new("1000x800");
    // It takes connections, and never answers.
    let _wayland = std::os::unix::net::UnixListener::bind(desktop.folder.path("mute")).unwrap();
    for (speed, variable, value, socket) in [
        ("fast", "XDG_CURRENT_DESKTOP", "ubuntu:GNOME", "mute"),
        ("instant", "WSL_DISTRO_NAME", "Ubuntu", "mute"),
        ("fast", "XDG_CURRENT_DESKTOP", "KDE", "gone"),
    ] {
        let mut command = desktop.command(&format!("@square --speed {speed}"));
        command
            .env(variable, value)
            .env("WAYLAND_DISPLAY", desktop.folder.path(socket));
        let mut program = Running::start(&desktop.folder, &mut command);
        desktop.close(&desktop.window("Square"));
        assert_eq!(program.outcome().stderr, "");
    }
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn two_sounds_reach_a_sound_server_together() {
    let desktop = Desktop::new("1000x800");
    let (folder, sound) = (
        &desktop.folder,
        std::fs::read(format!("{ROOT}/examples/found.wav")).unwrap(),
    );
    folder.write("beep.wav", sound);
    let socket = folder.path("socket");
    let command = |line: &str| {
        let mut command = desktop.command(line);
        command
            .env("PULSE_SERVER", &socket)
            .env("HOME", &folder.0)
            .env("XDG_RUNTIME_DIR", &folder.0);
        command
    };
    let protocol = format!(
        "module-native-protocol-unix auth-anonymous=1 socket={}",
        socket.display()
    );
    let _server = Running::start(
        folder,
        command("pulseaudio -n --exit-idle-time=-1 -L module-null-sink -L").arg(protocol),
    );
    wait_for("the server", || socket.exists().then_some(()));
    let _recorder = Running::start(
        folder,
        &mut command("parec -d null.monitor --latency-msec=20 --format=s16le heard"),
    );
    let _program = Running::start(folder, &mut command("@beeps"));
    let window = desktop.window("Turtle Trails");
    // One sound stays under 12,000, as fixtures/make_sound.py shows.
    wait_for("the sum of both", || {
        desktop.run(&format!(
            "xdotool mousemove --window {window} 50 50 click 1 sleep 0.6"
        ));
        let heard = std::fs::read(folder.path("heard")).ok()?;
        heard
            .as_chunks()
            .0
            .iter()
            .find(|it| i16::from_le_bytes(**it) > 13_000)
            .map(drop)
    });
}
