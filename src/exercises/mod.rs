//! The three exercises. Each has a folder that only thinks, beside one that only draws.

pub(crate) mod sketch;
pub(crate) mod sleepwalker;
pub(crate) mod tile_board;
pub(crate) mod treasure_hunt;
