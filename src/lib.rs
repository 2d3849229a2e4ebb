//! Sudoku from 4x4 to 25x25: a backtracking search that can be taken a step at a time, a fast verdict, human techniques
//! and new puzzles.
//!
//! ```
//! use sudcell::{Outcome, Search, Strategy, Sudoku};
//!
//! let puzzle: Sudoku = "1..4..1..3..4..3".parse()?;
//! let mut search = Search::new(&puzzle, Strategy::Textbook);
//! for step in search.by_ref() {
//!     println!("{} {} in {}, rejected: {}", step.action, step.digit, step.pos, step.rejected);
//! }
//! assert_eq!(search.outcome(), Some(Outcome::Solved));
//! assert_eq!(search.board().to_string(), "1234341223414123");
//! # Ok::<(), sudcell::ReadError>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Hold a board | [`Sudoku`], [`SudCell`], [`Shape`], and a variant's [`Rule`]s |
//! | Read and write one | [`str::parse`], [`read_puzzles`], [`Format`] |
//! | Study backtracking | [`Partial`] for the four methods, [`Search`] for the steps |
//! | Solve, or count solutions | [`Verdict`] |
//! | Get hints and ratings | [`Explanation`] |
//! | Make puzzles | [`Generator`], [`Variant`] |
//!
//! The default feature, `app`, is the `sudcell` program. With `default-features = false` the library is the same, and needs
//! no terminal.

// The library's modules also hold what only the program uses. The build with `app` reports what nothing uses.
#![cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]

mod board;
mod bundled;
mod cancel;
mod drawing;
mod engine;
mod format;
mod generate;
mod grid;
mod logic;
mod name;
mod order;
mod prose;
mod puzzle;
mod rules;
mod search;
mod symmetry;
#[cfg(test)]
mod testing;

#[cfg(feature = "app")]
mod cli;
#[cfg(feature = "app")]
mod daily;
#[cfg(feature = "app")]
mod difficulty;
#[cfg(feature = "app")]
mod game;
#[cfg(feature = "app")]
mod input;
#[cfg(feature = "app")]
mod maker;
#[cfg(feature = "app")]
mod plan;
#[cfg(feature = "app")]
mod practice;
#[cfg(feature = "app")]
mod print;
#[cfg(feature = "app")]
mod scene;
#[cfg(feature = "app")]
mod store;
#[cfg(feature = "app")]
mod tui;

pub use board::{Clash, Sudoku};
pub use cancel::{Cancel, Cancelled};
#[cfg(feature = "app")]
#[doc(hidden)]
pub use cli::main;
pub use engine::Verdict;
pub use format::{Format, ReadError, read_puzzles};
pub use generate::{GenerateError, Generator, Variant};
pub use grid::{Candidate, Digit, DigitSet, Digits, Pos, Shape, SudCell};
pub use logic::{Deduction, Explanation, Grade, Level, NotUnique, Rating, Technique};
pub use name::UnknownName;
pub use rules::{Rule, RuleError};
pub use search::{Action, Outcome, Partial, Search, Step, Strategy};
