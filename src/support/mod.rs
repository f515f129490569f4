//! Small things that every other folder may use.

pub(crate) mod count;
pub(crate) mod direction;
pub(crate) mod error;
pub(crate) mod files;
pub(crate) mod header;
pub(crate) mod notes;
pub(crate) mod number;
#[cfg(all(any(feature = "browser", feature = "teacher"), not(target_os = "wasi")))]
pub(crate) mod opener;
pub(crate) mod program;
pub(crate) mod rng;
pub(crate) mod table;
#[cfg(test)]
pub(crate) mod testing;
pub(crate) mod text;

/// Locks a mutex even after a panic, which leaves all of ours in a state that can be used.
#[inline]
pub(crate) fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex
        .lock()
        .unwrap_or_else(std::sync::PoisonError::into_inner)
}
