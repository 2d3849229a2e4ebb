//! The tests of the public API and of the program. They are one executable, since each would have to be linked.

#[cfg(feature = "app")]
mod commands;
mod docs;
mod layers;
mod names;
#[cfg(all(unix, feature = "app"))]
#[path = "../support/mod.rs"]
mod support;
#[cfg(all(unix, feature = "app"))]
mod terminal;
mod variants;

/// A long test takes every so many of its trials. With `SUDCELL_EXHAUSTIVE` set, as `.ci/run` sets it, it takes them all.
fn stride() -> u32 {
    if std::env::var_os("SUDCELL_EXHAUSTIVE").is_some() { 1 } else { 6 }
}
