//! The `sudcell` program.

fn main() -> std::process::ExitCode {
    sudcell::main()
}
