//! The app without a terminal.

mod faults;
mod files;
mod harness;
mod looks;
mod monkey;
mod pictures;
mod play;
mod published;
mod records;
mod search;
mod teaching;
mod variants;
