//! Small programs for the tests and benchmarks to start. The variable PROGRAM picks one, because
//! the window's process inherits variables but not arguments.

mod benchmarks;
mod ours;
#[cfg(all(feature = "window", not(target_os = "macos")))]
mod plain;

fn main() {
    let program = std::env::var("PROGRAM").unwrap_or_default();
    match program.as_str() {
        "prints_first" | "plain_prints_first" => println!("hello"),
        "reads_first" => _ = std::io::stdin().read_line(&mut String::new()),
        _ => {}
    }
    if program != "forgets_start" {
        turtle_trails::start();
    }
    match program.as_str() {
        "square" | "prints_first" | "reads_first" | "forgets_start" => ours::run("square"),
        #[cfg(all(feature = "window", not(target_os = "macos")))]
        name if name.starts_with("plain") => plain::run(name),
        name if name.starts_with("bench") => benchmarks::run(name),
        name => ours::run(name),
    }
}
