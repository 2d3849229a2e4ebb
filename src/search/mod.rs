//! The solver that can be watched: the four-method backtracking template, taken a step at a time.

pub mod cases;
mod narrate;
mod partial;
mod propagate;
mod recording;
mod stepper;
mod strategy;
mod study;
#[cfg(test)]
mod tests;
mod timeline;

pub use narrate::Narration;
pub use partial::{DeadEnd, Origin, Partial};
pub use recording::{Recording, Solver};
pub use stepper::{Action, Outcome, Search, Step};
pub use strategy::Strategy;
pub use study::{Fork, Study};
pub use timeline::{Arrival, Seek, StopCondition, Timeline};
