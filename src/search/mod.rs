//! The solver that can be watched.
//!
//! [`Partial`] is a half-filled board with the four methods of backtracking. [`Search`] is the loop that calls them,
//! one step at a time. In the app, the solver's [`thread`] owns the search, and sends the screen a copy of it after
//! each request.

pub mod cases;
mod guess;
mod method;
mod narrate;
mod partial;
mod recording;
mod singles;
mod stats;
mod stepper;
mod strategy;
#[cfg(test)]
mod tests;
pub mod thread;
mod timeline;
mod tracker;

pub use guess::Origin;
pub use method::Method;
pub use narrate::Narration;
pub use partial::Partial;
pub use recording::{Recording, Solver};
pub use stats::{GuessNode, SearchStats};
pub use stepper::{Action, Outcome, Search, Step};
pub use strategy::Strategy;
pub use timeline::{Arrival, Seek, StopCondition, Timeline};
pub use tracker::DeadEnd;
