//! 1,000 moving turtles, which `benches/web.py` publishes.

#[path = "../../tests/programs/benchmarks.rs"]
mod benchmarks;

fn main() {
    benchmarks::run("bench_crowd");
}
