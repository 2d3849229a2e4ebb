//! The app: a stack of [`screens`] that turn messages into effects, and draw with [`widgets`]. Only [`runtime`]
//! touches the terminal, the disk and other threads.

mod app;
mod context;
mod current;
mod files;
mod frame_info;
mod jobs;
mod keys;
mod message;
mod paste;
mod picture;
mod runtime;
mod saving;
mod screen;
mod screens;
mod shared;
mod terminal_colours;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

pub use app::StartScreen;
pub use runtime::run;
pub use screens::SearchStart;
