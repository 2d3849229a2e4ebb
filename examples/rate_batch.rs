//! Rates every puzzle in the files that are named: `cargo run --example rate_batch -- boards/*.su`.

use std::error::Error;
use std::{env, fs};

use sudcell::{Explanation, read_puzzles};

fn rate(path: &str) -> Result<(), Box<dyn Error>> {
    for puzzle in read_puzzles(&fs::read(path)?)? {
        match Explanation::of(&puzzle) {
            Ok(explanation) => println!("{path}: {}", explanation.grade()),
            Err(not_unique) => println!("{path}: {not_unique}"),
        }
    }
    Ok(())
}

fn main() -> Result<(), String> {
    env::args().skip(1).try_for_each(|path| rate(&path).map_err(|error| format!("{path}: {error}")))
}
