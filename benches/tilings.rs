//! Times the tiling solver on one thread. `benches/compare.py` runs this beside its peers.

use std::hint::black_box;
use std::time::Instant;
use turtle_trails::tiling::{Pieces, Puzzle};

fn main() {
    for (name, pieces, runs) in [
        ("4x8", Pieces::default(), 101),
        ("6x10", Pieces::pentominoes(), 21),
    ] {
        let puzzle = Puzzle::blank(&pieces);
        let mut seconds = Vec::new();
        let mut count = 0;
        for _ in 0..runs {
            // Every solution is built, not just counted, and the time includes setting up.
            let started = Instant::now();
            count = black_box(&puzzle).solutions().map(black_box).count();
            seconds.push(started.elapsed().as_secs_f64());
        }
        seconds.sort_by(f64::total_cmp);
        println!("{name} {count} {}", seconds[runs / 2]);
    }
}
