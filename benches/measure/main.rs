//! The measurements of `docs/performance.md`, all on the real binary: `cargo bench -- [commands|app] [FILE...]`.

mod app;
mod commands;
#[path = "../../tests/support/mod.rs"]
mod support;

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let (parts, files): (Vec<_>, Vec<_>) =
        arguments.iter().map(String::as_str).partition(|word| ["commands", "app"].contains(word));
    let home = tempfile::tempdir().unwrap();
    if parts.is_empty() || parts.contains(&"commands") {
        commands::measure(&files, home.path());
    }
    if (parts.is_empty() && files.is_empty()) || parts.contains(&"app") {
        app::measure(home.path());
    }
}
