//! Judges what a student drew.

pub mod check;
pub(crate) mod compare;
pub(crate) mod image;
mod ring;
