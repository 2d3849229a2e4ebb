//! The backtracking template, with the lines that the latest step ran.

use ratatui::text::Line;

use crate::search::{Action, Outcome, Study};
use crate::tui::theme::Theme;
use crate::tui::widgets::canvas::{Lines, span};

/// A line that did not run starts with a space.
pub fn lines(study: &Study, theme: &Theme) -> Lines {
    let (action, outcome) = (study.latest().map(|step| step.action), study.search().outcome());
    let is_rejected = study.latest().map_or(outcome == Some(Outcome::NoSolution), |step| step.rejected);
    let ran = |did: bool| did.then_some(("▶", theme.accent));
    let code = [
        ("if reject(board): fail", is_rejected.then_some(("✗", theme.bad))),
        ("if is_full_solution: done", (outcome == Some(Outcome::Solved)).then_some(("✓", theme.good))),
        ("attempt = extend(board)", ran(matches!(action, Some(Action::Extend | Action::Force)))),
        ("until solve(attempt) is done:", None),
        ("  attempt = next(attempt)", ran(action == Some(Action::Next))),
        ("  if none: fail, backtrack", ran(action == Some(Action::Backtrack))),
    ];
    let line = |(text, mark): (&str, Option<_>)| {
        let (mark, style) = mark.unwrap_or((" ", theme.muted));
        Line::from(span(format!("{mark} {text}"), style))
    };
    code.map(line).into()
}
