//! The line that shows on a terminal that a command is still working, and how far it has come.

use std::io::{self, IsTerminal};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};

/// A shorter command shows nothing.
const PATIENCE: Duration = Duration::from_millis(700);
const BETWEEN_TICKS: Duration = Duration::from_millis(100);

/// It is held while output is written, so the line is never drawn over a pager that has stopped reading.
static LINE: Mutex<Line> = Mutex::new(Line { bar: None, progress: None, is_over: false });

struct Line {
    bar: Option<ProgressBar>,
    progress: Option<Progress>,
    is_over: bool,
}

pub struct Progress {
    /// What has been done, as in `12 puzzles`.
    pub words: String,
    pub done: u64,
    pub total: Option<u64>,
}

/// The line may be shown for as long as this lives.
pub struct Working;

fn line() -> MutexGuard<'static, Line> {
    LINE.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Working {
    pub fn begin() -> Self {
        // Someone who is typing the puzzles needs no such line among them.
        let is_typed = io::stdin().is_terminal() && std::env::args_os().any(|argument| argument == "-");
        if io::stderr().is_terminal() && !is_typed {
            let started = Instant::now();
            std::thread::spawn(move || {
                std::thread::sleep(PATIENCE);
                while line().tick(started.elapsed()) {
                    std::thread::sleep(BETWEEN_TICKS);
                }
            });
        }
        Self
    }
}

impl Drop for Working {
    fn drop(&mut self) {
        let mut line = line();
        line.is_over = true;
        if let Some(bar) = line.bar.take() {
            bar.finish_and_clear();
        }
    }
}

impl Line {
    /// Draws it, and tells whether the command is still running.
    fn tick(&mut self, elapsed: Duration) -> bool {
        if self.is_over {
            return false;
        }
        let bar = self.bar.get_or_insert_with(ProgressBar::no_length);
        let (template, message) = match &self.progress {
            Some(Progress { words, done: done @ 1.., total: Some(total) }) => {
                bar.set_length(*total);
                bar.set_position(*done);
                let left = elapsed.mul_f64(total.saturating_sub(*done) as f64 / *done as f64);
                ("{bar:30} {percent}%  {msg}", format!("{words}, {:#} left", HumanDuration(left)))
            }
            Some(Progress { words, .. }) => ("{spinner} {msg}", words.clone()),
            None => ("{spinner} {msg}", format!("working, {} s", elapsed.as_secs_f64().round())),
        };
        bar.set_style(ProgressStyle::with_template(template).expect("the template is valid"));
        bar.set_message(message);
        bar.tick();
        true
    }
}

pub fn show(progress: Progress) {
    line().progress = Some(progress);
}

/// Runs `write`, which prints whole lines. If they go to the terminal, the line makes way for them.
pub fn around<T>(is_on_the_terminal: bool, write: impl FnOnce() -> T) -> T {
    match &line().bar {
        Some(bar) if is_on_the_terminal => bar.suspend(write),
        _ => write(),
    }
}
