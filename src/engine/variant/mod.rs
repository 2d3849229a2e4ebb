//! The solver for puzzles with further rules: [`propagate`] draws every consequence, and [`search`] guesses.

mod blame;
mod network;
mod propagate;
mod search;

pub use network::{Cause, Network};
pub use propagate::{Journal, Propagator};
pub(super) use search::{count, each_solution};
