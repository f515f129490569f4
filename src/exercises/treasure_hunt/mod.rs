//! The treasure hunt: `treasure` has its paths, and `tokens` draws what they find.

pub mod tokens;
pub mod treasure;
