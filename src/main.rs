//! The `gridmark` program.

fn main() -> std::process::ExitCode {
    gridmark::run_program()
}
