//! The teacher's command. Its code is in `src/teacher`.

fn main() -> std::process::ExitCode {
    turtle_trails::teacher::main()
}
