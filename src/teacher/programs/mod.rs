//! Finds the programs among a student's files.

mod program;

pub use program::Program;
