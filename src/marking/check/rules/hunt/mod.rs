//! What only the treasure hunt asks for, and the mistakes that only its paths can show.

pub(super) mod grid;
pub(super) mod slips;
pub(super) mod theme;
pub(super) mod title;
