//! The backtracking template, with the lines that the latest step ran.

use crate::search::{Action, Outcome, Study};
use crate::tui::theme::TextLooks;
use crate::tui::widgets::canvas::{Lines, line};

const IN_FULL: [&str; 6] = [
    "if reject(board): fail",
    "if is_full_solution: done",
    "attempt = extend(board)",
    "until solve(attempt) is done:",
    "  attempt = next(attempt)",
    "  if none: fail, backtrack",
];
const IN_SHORT: [&str; 6] = ["reject? fail", "full? done", "extend", "until done:", " next", " none? back"];
const FULL_WIDTH: u16 = 31;

/// There are none for a search that does not follow it.
pub fn lines(study: &Study, looks: &TextLooks, width: u16) -> Lines {
    if study.solver().strategy().is_none() {
        return Vec::new();
    }
    let action = study.latest().map(|step| step.action);
    let outcome = study.search().outcome();
    let is_rejected = study.latest().map_or(outcome == Some(Outcome::NoSolution), |step| step.rejected);
    let ran = |did: bool| did.then_some(('▶', looks.accent));
    let marks = [
        is_rejected.then_some(('✗', looks.bad)),
        (outcome == Some(Outcome::Solved)).then_some(('✓', looks.good)),
        ran(matches!(action, Some(Action::Extend | Action::Force))),
        None,
        ran(action == Some(Action::Next)),
        ran(action == Some(Action::Backtrack)),
    ];
    let code = if width >= FULL_WIDTH { IN_FULL } else { IN_SHORT };
    let marks = marks.into_iter().map(|mark| mark.unwrap_or((' ', looks.muted)));
    code.into_iter().zip(marks).map(|(text, (mark, look))| line(format!("{mark} {text}"), look)).collect()
}
