//! The sandbox: no network, no other processes, and only the files that a task names.

use super::task::{NOBODY, SCRATCH_MIB, Task, on_path};
use std::fs;
use std::io;
use std::process::Command;

const MAX_FILES_IN_SCRATCH: usize = 200;

/// What any program needs to start.
pub const LIBRARIES: [&str; 6] = [
    "/usr/lib",
    "/usr/lib64",
    "/lib",
    "/lib64",
    "/etc/ld.so.cache",
    "/nix/store",
];
/// What the compiler needs to start a linker.
pub const PROGRAMS: [&str; 4] = ["/usr/bin", "/usr/libexec", "/bin", "/etc/alternatives"];
pub const DEVICES: [&str; 3] = ["/dev/null", "/dev/zero", "/dev/urandom"];

const APPARMOR: &str = "On Ubuntu 24.04, AppArmor is the cause. Allow bubblewrap with
    sudo apt install apparmor-profiles
    sudo cp /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/
    sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict";

/// What bubblewrap printed, with the fix if that is known.
pub fn why_it_fails(output: &str) -> String {
    let is_restricted = output.contains("RTM_NEWADDR") || output.contains("setting up uid map");
    let fix = if is_restricted { APPARMOR } else { "" };
    format!("bubblewrap fails with \"{output}\". {fix}")
}

/// Adds bubblewrap and its arguments to a command. The task's program must come next.
pub fn wrap(command: &mut Command, task: &Task, knows_size: bool) -> io::Result<()> {
    let flags = format!(
        "--unshare-all --unshare-user --uid {NOBODY} --gid {NOBODY} --cap-drop ALL \
        --new-session --die-with-parent --proc /proc --remount-ro /proc"
    );
    command.arg(on_path("bwrap")?).args(flags.split(' '));
    for device in DEVICES {
        command.args(["--dev-bind", device, device]);
    }
    let programs = PROGRAMS.iter().filter(|_| task.may_start_programs);
    for path in LIBRARIES.iter().chain(programs) {
        match fs::read_link(path) {
            Ok(target) => command.arg("--symlink").arg(target).arg(path),
            Err(_) => command.args(["--ro-bind-try", path, path]),
        };
    }

    let mut reads = task.reads.clone();
    if task.has_scratch() {
        // A folder in memory, in which the student's own files show.
        if knows_size {
            command.args(["--size", &(SCRATCH_MIB << 20).to_string()]);
        }
        command.arg("--tmpfs").arg(&task.folder);
        for entry in fs::read_dir(&task.folder)?.take(MAX_FILES_IN_SCRATCH) {
            reads.push(entry?.path());
        }
    }
    for path in &reads {
        command.arg("--ro-bind").arg(path).arg(path);
    }
    for path in &task.writes {
        command.arg("--bind").arg(path).arg(path);
    }
    command
        .args(["--remount-ro", "/", "--chdir"])
        .arg(&task.folder);

    #[cfg(target_os = "linux")]
    if !task.may_start_programs {
        command
            .args(["--seccomp", "3"])
            .stdin(super::system_calls::filter()?);
    }
    command.arg("--");
    Ok(())
}
