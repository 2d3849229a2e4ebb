//! The backtracking template, with the lines that the latest step ran.

use crate::search::{Action, Outcome, SearchStats};
use crate::tui::theme::TextStyles;
use crate::tui::widgets::canvas::{Lines, line, wrapped};

const AS_CODE: [&str; 6] = [
    "if reject(board): fail",
    "if is_full_solution: done",
    "attempt = extend(board)",
    "until solve(attempt) is done:",
    "  attempt = next(attempt)",
    "  if none: fail, backtrack",
];
/// The same lines, for a side that is too narrow for code. An empty one takes no room.
const IN_WORDS: [&str; 6] = [
    "Reject a board that has a clash.",
    "Stop if the board is full.",
    "Extend it: guess in an empty cell.",
    "",
    "If that fails, try the next digit.",
    "If none is left, backtrack.",
];
pub const CODE_WIDTH: u16 = 31;
/// A mark and a space.
const MARGIN: u16 = 2;

pub fn lines(stats: &SearchStats, styles: &TextStyles, width: u16) -> Lines {
    if stats.solver().strategy().is_none() {
        return wrapped(&format!("This solver {}.", stats.solver().summary()), width, styles.muted);
    }
    let action = stats.latest().map(|step| step.action);
    let outcome = stats.search().outcome();
    let is_rejected = stats.latest().map_or(outcome == Some(Outcome::NoSolution), |step| step.rejected);
    let ran = |did: bool| did.then_some(('▶', styles.accent));
    let marks = [
        is_rejected.then_some(('✗', styles.bad)),
        (outcome == Some(Outcome::Solved)).then_some(('✓', styles.good)),
        ran(matches!(action, Some(Action::Extend | Action::Force))),
        None,
        ran(action == Some(Action::Next)),
        ran(action == Some(Action::Backtrack)),
    ];
    let mut lines = Lines::new();
    for (text, mark) in if width >= CODE_WIDTH { AS_CODE } else { IN_WORDS }.into_iter().zip(marks) {
        let (sign, style) = mark.unwrap_or((' ', styles.muted));
        for (index, part) in wrapped(text, width - MARGIN, style).into_iter().enumerate() {
            lines.push(line(format!("{} {part}", if index == 0 { sign } else { ' ' }), style));
        }
    }
    lines
}
