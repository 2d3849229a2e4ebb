//! Text with a puzzle a line, such as `53..7....6..195...`.

pub mod reader;
pub mod run;
