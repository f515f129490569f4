//! The lesser sandbox, for root in a container, where bubblewrap cannot work.
//!
//! We start ourselves as a helper, which gives up its rights and then becomes the task's program.

use super::bubblewrap::{DEVICES, LIBRARIES, PROGRAMS};
use super::task::{NOBODY, Task};
use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, path_beneath_rules,
};
use std::error::Error;
use std::ffi::OsString;
use std::fs::{self, Permissions};
use std::io;
use std::os::unix::{fs::PermissionsExt, fs::lchown, process::CommandExt};
use std::path::{Path, PathBuf};
use std::process::Command;

/// The user, what it may read, what it may write, and whether it may start programs.
type Rights = (u32, Vec<PathBuf>, Vec<PathBuf>, bool);

/// Adds the helper to a command. The task's program must come next.
pub fn wrap(command: &mut Command, task: &Task) -> io::Result<()> {
    // Programs that run at the same time have different users, and so cannot touch each other.
    let user = NOBODY - rayon::current_thread_index().unwrap_or(0) as u32;
    let mut writes = task.writes.clone();
    writes.extend(task.has_scratch().then(|| task.folder.clone()));
    writes.iter().try_for_each(|path| give(path, user))?;
    let rights: Rights = (user, task.reads.clone(), writes, task.may_start_programs);
    command.arg(std::env::current_exe()?).arg("confine");
    command.arg(serde_json::to_string(&rights)?).arg("--");
    Ok(())
}

/// Keeps all other users out of a file or folder.
pub fn give(path: &Path, user: u32) -> io::Result<()> {
    lchown(path, Some(user), Some(user))?;
    fs::set_permissions(path, Permissions::from_mode(0o700))
}

/// The helper. It returns only if it fails.
pub fn run(rights: &str, command: &[OsString]) -> Result<(), Box<dyn Error>> {
    let (user, mut reads, mut writes, may_start_programs): Rights = serde_json::from_str(rights)?;
    reads.extend(
        LIBRARIES
            .iter()
            .chain(&PROGRAMS)
            .chain(&["/proc"])
            .map(PathBuf::from),
    );
    writes.extend(DEVICES.map(PathBuf::from));
    // A kernel without Landlock passes over this. The files' own permissions must then do.
    let (read, all) = (AccessFs::from_read(ABI::V3), AccessFs::from_all(ABI::V3));
    let rules = Ruleset::default().handle_access(all)?.create()?;
    let rules = rules.add_rules(path_beneath_rules(reads, read))?;
    (rules.add_rules(path_beneath_rules(writes, all))?).restrict_self()?;
    if !may_start_programs {
        seccompiler::apply_filter(&super::system_calls::program()?)?;
    }
    let mut program = Command::new(&command[0]);
    Err(program
        .args(&command[1..])
        .uid(user)
        .gid(user)
        .exec()
        .into())
}
