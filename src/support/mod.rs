//! Small things that every other folder may use.

pub(crate) mod count;
pub(crate) mod direction;
pub(crate) mod error;
pub(crate) mod files;
pub(crate) mod header;
pub(crate) mod notes;
pub(crate) mod number;
#[cfg(any(feature = "browser", feature = "teacher"))]
pub(crate) mod opener;
pub(crate) mod program;
pub(crate) mod rng;
pub(crate) mod table;
#[cfg(test)]
pub(crate) mod testing;
pub(crate) mod text;
