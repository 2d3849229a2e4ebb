//! The search in words: the counters, what the step did and why, and any remark on the search as a whole.

use ratatui::text::{Line, Span};

use super::SearchScreen;
use super::prediction::Tally;
use crate::grid::Symbols;
use crate::prose::{counted, list, thousands};
use crate::search::{Action, Narration, Outcome, Solver};
use crate::tui::shared::SharedState;
use crate::tui::theme::TextStyles;
use crate::tui::widgets::canvas::{Lines, line, span, wrapped};

/// Enough for `99 guesses in play · 999,999,999 backtracks`.
const COUNTERS_ON_ONE_LINE: u16 = 43;

/// They take as many lines at every step, so that what is under them stands still.
pub fn counters(search: &SearchScreen, styles: &TextStyles, width: u16) -> Lines {
    let state = search.run.stats.search();
    let step = line(format!("step {}", thousands(state.steps())), styles.accent);
    let depth = format!("{} {} in play", state.depth(), if state.depth() == 1 { "guess" } else { "guesses" });
    let backtracks = counted(state.backtracks(), "backtrack");
    if width >= COUNTERS_ON_ONE_LINE {
        vec![step, line(format!("{depth} · {backtracks}"), styles.muted)]
    } else {
        vec![step, line(depth, styles.muted), line(backtracks, styles.muted)]
    }
}

/// What the step did, in the template's words.
pub fn headline(search: &SearchScreen, symbols: Symbols, styles: &TextStyles) -> Vec<Span<'static>> {
    let stats = &search.run.stats;
    match (stats.search().outcome(), stats.latest()) {
        _ if !search.has_begun() => vec![span("start", styles.strong)],
        (Some(Outcome::Solved), _) => vec![span("Solved", styles.good)],
        (Some(Outcome::NoSolution), _) => vec![span("No solution", styles.bad)],
        (None, None) => vec![span("start", styles.strong)],
        (None, Some(step)) if step.action == Action::Backtrack => {
            vec![span(format!("{}: {}", step.action, step.pos), styles.strong)]
        }
        (None, Some(step)) => vec![
            span(format!("{}: {} = {}", step.action, step.pos, symbols.of(step.digit)), styles.strong),
            span(if step.rejected { " ✗" } else { "" }, styles.bad),
        ],
    }
}

pub fn sentence(search: &SearchScreen, narration: &Narration, styles: &TextStyles, width: u16) -> Lines {
    match search.goal {
        _ if !search.has_begun() => wrapped("Checking your entries first…", width, styles.muted),
        Some(_) if search.run.playback.is_overdue() => wrapped(
            "This search would take too long, so a faster one is looking for the answer. With few clues that can take a while.",
            width,
            styles.base,
        ),
        Some(_) if search.run.playback.is_paused() => wrapped("Measuring the search…", width, styles.muted),
        _ => wrapped(&narration.sentence, width, styles.base),
    }
}

/// The tally, and the verdict on a prediction of the step on screen. There is nothing until one has been made.
pub fn predictions(search: &SearchScreen, styles: &TextStyles, width: u16) -> Lines {
    let Tally { right, made, latest: Some(latest) } = &search.tally else { return Lines::new() };
    let score = format!("{right} of {made}");
    if latest.step != search.run.stats.steps() {
        return vec![line(format!("{score} predicted"), styles.muted)];
    }
    let verdict = if latest.is_right { span("✓ Right", styles.good) } else { span("✗ Wrong", styles.bad) };
    let heading = Line::from(vec![verdict, span(format!(" · {score}"), styles.muted)]);
    [vec![heading], wrapped(&latest.reason, width, styles.base)].concat()
}

/// Each ends with an empty line.
pub fn remarks(search: &SearchScreen, shared: &SharedState, styles: &TextStyles, width: u16) -> Lines {
    let mut lines = Vec::new();
    if shared.current.is_judged_by_its_answer || shared.current.saved.has_unknown_rules() {
        lines.extend(wrapped("The search knows only some of this puzzle's rules.", width, styles.base));
        lines.push(Line::default());
    }
    let solver = search.run.stats.solver();
    if *solver != Solver::Template(search.chosen) {
        let text = format!("A simpler strategy would take too long, so this one {}.", solver.summary());
        lines.extend(wrapped(&text, width, styles.base));
        lines.push(Line::default());
    }
    if !search.dropped.is_empty() {
        let cells = list(search.dropped.iter().map(|entry| entry.pos));
        let text = format!("Searching without your entry in {cells}: with it, the puzzle cannot be finished.");
        lines.extend(wrapped(&text, width, styles.bad));
        lines.push(Line::default());
    }
    lines
}
