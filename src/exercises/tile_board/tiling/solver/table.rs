//! Looks up which placements fit, 64 at a time.
//!
//! The state of a search is 32 bytes: a bit for each square that is covered, and a bit for
//! each piece that is not available. For each byte that matters, a table says which
//! placements each of its 256 values leaves possible. What all tables allow, fits.

use super::placement::{Placement, Squares, bits};
use super::twins::Twins;

#[derive(Clone, Copy)]
pub(super) struct State {
    pub covered: Squares,
    pub unavailable: u128,
}

impl State {
    fn bytes(self) -> [u8; 32] {
        let mut bytes = [0; 32];
        bytes[..16].copy_from_slice(&self.covered.to_le_bytes());
        bytes[16..].copy_from_slice(&self.unavailable.to_le_bytes());
        bytes
    }
}

/// Up to 64 placements that have the same first square.
pub(super) struct Group {
    /// Each placement, and the bits of `State::unavailable` that it switches.
    pub moves: Vec<(Placement, u128)>,
    /// The place of a byte of the state, and its table.
    tables: Vec<(usize, [u64; 256])>,
}

impl Group {
    /// `overdue` has the pieces that cannot be placed here or later, so must be placed already.
    pub fn new(placements: &[Placement], twins: &Twins, overdue: u128) -> Self {
        // For each bit of the state, the placements that it rules out. The first square is
        // empty whenever this group is asked, so it needs no table.
        let mut ruled_out = [0_u64; 256];
        for (index, placement) in placements.iter().enumerate() {
            for bit in bits(placement.squares)
                .skip(1)
                .chain([128 + placement.piece])
            {
                ruled_out[bit] |= 1 << index;
            }
        }

        let required = State {
            covered: 0,
            unavailable: overdue,
        }
        .bytes();
        let mut tables = Vec::new();
        for (place, ruled_out) in ruled_out.chunks(8).enumerate() {
            if ruled_out == [0; 8] && required[place] == 0 {
                continue;
            }
            let mut table = [u64::MAX >> (64 - placements.len()); 256];
            for value in 1..256_usize {
                table[value] =
                    table[value & (value - 1)] & !ruled_out[value.trailing_zeros() as usize];
            }
            for value in (0..=255).filter(|value| value & required[place] != required[place]) {
                table[usize::from(value)] = 0;
            }
            tables.push((place, table));
        }
        Self {
            moves: placements
                .iter()
                .map(|&placement| (placement, twins.switches(placement.piece)))
                .collect(),
            tables,
        }
    }

    /// Bit n is set if `moves[n]` fits.
    pub fn fitting(&self, state: State) -> u64 {
        let bytes = state.bytes();
        self.tables
            .iter()
            .fold(u64::MAX, |fitting, (place, table)| {
                fitting & table[usize::from(bytes[place % 32])]
            })
    }
}
