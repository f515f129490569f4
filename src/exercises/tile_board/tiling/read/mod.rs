//! Reads boards, pieces and answers, as people write and publish them.
//!
//! | Start at | Which chooses between |
//! | --- | --- |
//! | `puzzle.rs` | `colored_board.rs`, a line of colours and a board with clues, and `bare_board.rs`, a board that is only drawn |
//! | `pieces.rs` | `labelled_pieces.rs`, a grid of labels, and `drawn_pieces.rs`, all drawn with one mark |
//!
//! The other files serve those. Whatever a reader assumes, it notes.

mod bare_board;
mod colored_board;
mod colors;
mod drawn_pieces;
mod grid;
mod label;
mod label_rows;
mod labelled_pieces;
mod matrices;
mod notations;
mod pieces;
mod puzzle;
mod spacing;
mod spreadsheet;
mod titles;

pub(super) use label::{is_empty_cell, label};
pub(super) use labelled_pieces::answer_rows;
