//! The app. [`app`] holds the state and turns messages into effects, [`view`] draws it, and [`runtime`] alone touches
//! the terminal, the disk and other threads.

mod app;
mod keymap;
mod message;
mod runtime;
#[cfg(test)]
mod tests;
mod theme;
mod view;

pub use runtime::run;
