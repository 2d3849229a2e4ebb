//! The techniques, a file for each mechanism. None of them sees the solution.

pub mod chains;
pub mod clues;
mod covering;
mod deadly;
pub mod finned;
pub mod forcing;
pub mod locked;
pub mod rectangles;
mod refutation;
pub mod rules;
mod scan;
pub mod sets;
pub mod singles;
pub mod sue_de_coq;
pub mod unique;
pub mod wings;

pub use scan::FinderContext;

/// The item, if there is exactly one.
fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    let first = items.next()?;
    items.next().is_none().then_some(first)
}
