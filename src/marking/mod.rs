//! Judges what a student drew.

pub mod check;
