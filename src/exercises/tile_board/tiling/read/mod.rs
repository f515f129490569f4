//! Reads boards, pieces and answers, as people write and publish them.
//!
//! `grid` splits a file into cells. `board` and `pieces` each try their forms in order, and keep
//! the one that makes sense: a board has the pieces' area, and pieces hang together.

mod board;
mod grid;
mod labels;
mod matrices;
mod pieces;
mod titles;

pub(super) use labels::{answer_rows, is_empty_cell, label};
