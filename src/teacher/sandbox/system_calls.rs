//! Keeps a student's program off the network, and to one process, since limits on time and memory count for each.

use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule,
};
use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Seek, Write};

const REFUSED: &[libc::c_long] = &[
    // New processes. The C library then starts its threads with `clone`.
    #[cfg(target_arch = "x86_64")]
    libc::SYS_fork,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_vfork,
    libc::SYS_clone3,
    // The network, where no namespace hides it.
    libc::SYS_socket,
    // Ways to memory that the limit does not count.
    libc::SYS_memfd_create,
    libc::SYS_shmget,
    libc::SYS_msgget,
    libc::SYS_unshare,
    libc::SYS_io_uring_setup,
    // The teacher's key ring, which no namespace hides.
    libc::SYS_add_key,
    libc::SYS_keyctl,
    libc::SYS_request_key,
];

/// On x86-64, each call has a second number with this bit set.
const X32: i64 = 0x4000_0000;

/// A file with the filter, as bubblewrap reads it.
pub fn filter() -> io::Result<File> {
    let mut bytes = Vec::new();
    for step in program().map_err(io::Error::other)? {
        bytes.extend(step.code.to_ne_bytes());
        bytes.extend([step.jt, step.jf]);
        bytes.extend(step.k.to_ne_bytes());
    }
    let mut file = tempfile::tempfile()?;
    file.write_all(&bytes)?;
    file.rewind()?;
    Ok(file)
}

#[allow(clippy::unnecessary_cast)] // a `c_long` is an `i64` only on some machines
pub fn program() -> Result<BpfProgram, BackendError> {
    let thread_flag = SeccompCmpOp::MaskedEq(libc::CLONE_THREAD as u64);
    let is_no_thread = SeccompCondition::new(0, SeccompCmpArgLen::Dword, thread_flag, 0)?;
    let if_no_thread = vec![SeccompRule::new(vec![is_no_thread])?];

    let mut rules = BTreeMap::new();
    for bit in [0, X32] {
        rules.extend(REFUSED.iter().map(|&call| (call as i64 | bit, Vec::new())));
        rules.insert(libc::SYS_clone as i64 | bit, if_no_thread.clone());
    }
    let refuse = SeccompAction::Errno(libc::ENOSYS as u32);
    let machine = std::env::consts::ARCH.try_into()?;
    SeccompFilter::new(rules, SeccompAction::Allow, refuse, machine)?.try_into()
}
