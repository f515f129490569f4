//! The tile board: `tiling` solves it, and `board` draws it.

pub mod board;
pub mod tiling;
