//! A student's predictions of the next step, and their tally.

use crate::grid::{Digit, Pos, Symbols};
use crate::search::{Action, SearchStats, Step, Strategy};

pub const INVITATION: &str = "To predict the next digit, type it.";

#[derive(Clone, Copy)]
pub enum Prediction {
    /// In this cell, or in whichever.
    Writes(Digit, Option<Pos>),
    Backtracks,
}

#[derive(Default)]
pub struct Tally {
    /// Whether a notice has invited a prediction.
    pub is_announced: bool,
    pub right: u32,
    pub made: u32,
    pub latest: Option<JudgedPrediction>,
}

pub struct JudgedPrediction {
    /// The number of the step that was predicted.
    pub step: u64,
    pub is_right: bool,
    pub reason: String,
}

impl Tally {
    /// `before` is the search at the step before the predicted one. Nothing is counted if that is its last.
    pub fn judge(&mut self, prediction: Prediction, mut before: SearchStats, symbols: Symbols) {
        let previous = before.latest();
        let Some(step) = before.advance() else { return };
        let is_right = match prediction {
            Prediction::Backtracks => step.action == Action::Backtrack,
            Prediction::Writes(digit, pos) => {
                step.action != Action::Backtrack && digit == step.digit && pos.is_none_or(|pos| pos == step.pos)
            }
        };
        let said = match prediction {
            _ if is_right => String::new(),
            Prediction::Backtracks => "Not a backtrack. ".into(),
            Prediction::Writes(digit, Some(pos)) => format!("Not {} in {pos}. ", symbols.of(digit)),
            Prediction::Writes(digit, None) => format!("Not {}. ", symbols.of(digit)),
        };
        let reason = said + &why(step, previous, before.solver().strategy());
        self.made += 1;
        self.right += u32::from(is_right);
        self.latest = Some(JudgedPrediction { step: before.steps(), is_right, reason });
    }
}

/// Why the search took this kind of step. The step's own sentence says the rest.
fn why(step: Step, previous: Option<Step>, strategy: Option<Strategy>) -> String {
    let follows_a_backtrack = previous.is_some_and(|previous| previous.action == Action::Backtrack);
    let pos = step.pos;
    match step.action {
        Action::Force => "A forced move comes before any guess.".into(),
        Action::Backtrack if strategy.is_none() => "The board was a dead end.".into(),
        Action::Backtrack => format!("{pos} had no digit left to try. 0 predicts a backtrack."),
        Action::Extend if strategy == Some(Strategy::Textbook) => {
            "Nothing clashed, so a new cell starts from the first digit.".into()
        }
        Action::Extend => "The board was not rejected, so a new cell gets a guess.".into(),
        Action::Next if follows_a_backtrack => "After a backtrack, the guess before goes up.".into(),
        Action::Next if strategy == Some(Strategy::Textbook) => {
            "A rejected guess goes up by one, even to a clash.".into()
        }
        Action::Next => "A rejected guess goes up to its next candidate.".into(),
    }
}
