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
