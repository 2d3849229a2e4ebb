//! The backtracking template, with the lines that the latest step ran.

use crate::search::{Action, Outcome, SearchStats};
use crate::tui::theme::TextStyles;
use crate::tui::widgets::canvas::{Lines, line, wrapped};

/// A step makes a guess and then judges it, so what it did always stands above what came of it.
const AS_CODE: [&str; 7] = [
    "solve(board):",
    "  for guess = extend(board),",
    "      then next(guess):",
    "    if reject(guess): continue",
    "    if is_full_solution(guess): done",
    "    solve(guess)",
    "  backtrack",
];
/// The same lines, for a side that is too narrow for code. An empty one takes no room.
const IN_WORDS: [&str; 7] = [
    "",
    "Fill a new cell,",
    "or raise a guess.",
    "Reject a clash,",
    "stop when full,",
    "or else go on.",
    "Out of digits? Then backtrack.",
];
pub const CODE_WIDTH: u16 = 38;
/// A mark and a space.
const MARGIN: u16 = 2;

pub fn lines(stats: &SearchStats, styles: &TextStyles, width: u16) -> Lines {
    if stats.solver().strategy().is_none() {
        return wrapped(&format!("This solver {}.", stats.solver().summary()), width, styles.muted);
    }
    let action = stats.latest().map(|step| step.action);
    let outcome = stats.search().outcome();
    let is_rejected = stats.latest().map_or(outcome == Some(Outcome::NoSolution), |step| step.rejected);
    let ran = |did: bool| (did && outcome != Some(Outcome::Solved)).then_some(('▶', styles.accent));
    let goes_on = outcome.is_none() && !is_rejected && action.is_some_and(|action| action != Action::Backtrack);
    let marks = [
        None,
        ran(matches!(action, Some(Action::Extend | Action::Force))),
        ran(action == Some(Action::Next)),
        is_rejected.then_some(('✗', styles.bad)),
        (outcome == Some(Outcome::Solved)).then_some(('✓', styles.good)),
        goes_on.then_some(('✓', styles.good)),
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
