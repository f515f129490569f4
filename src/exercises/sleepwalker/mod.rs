//! The sleepwalker: `walk` works out the steps, and `roof` draws them.

pub mod roof;
pub mod walk;
