//! The teacher's command. Its code is in `src/teacher`.

fn main() -> std::process::ExitCode {
    turtle_trails::cli::run_teacher_command()
}
