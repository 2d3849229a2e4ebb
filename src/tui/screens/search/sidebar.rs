//! The search in words: the counters, what the step did and why, and any remark on the search as a whole.

use ratatui::style::Modifier;
use ratatui::text::{Line, Span};

use super::SearchScreen;
use super::prediction::{INVITATION, Tally};
use crate::engine::Verdict;
use crate::grid::{Pos, Symbols};
use crate::prose::{counted, list, thousands};
use crate::search::{Action, DeadEnd, Narration, Outcome, SearchStats, Solver, Strategy};
use crate::tui::shared::SharedState;
use crate::tui::theme::{TextStyles, Theme};
use crate::tui::widgets::canvas::{Lines, line, span, wrapped};

/// Enough for `99 guesses in play · 999,999,999 backtracks`.
const COUNTERS_ON_ONE_LINE: u16 = 43;

/// It follows each step of the textbook while the candidates are on show.
pub const WHY_NO_CANDIDATE: &str = " The textbook never looks at candidates: it tries every digit.";

fn guesses(count: u64) -> String {
    format!("{} {}", thousands(count), if count == 1 { "guess" } else { "guesses" })
}

/// They take as many lines at every step, so that what is under them stands still.
pub fn counters(search: &SearchScreen, styles: &TextStyles, width: u16) -> Lines {
    let state = search.run.stats.search();
    let step = line(format!("step {}", thousands(state.steps())), styles.accent);
    let guesses = match state.outcome() {
        Some(_) => guesses(search.run.stats.guesses()),
        None => guesses(state.depth() as u64) + " in play",
    };
    let backtracks = counted(state.backtracks(), "backtrack");
    if width >= COUNTERS_ON_ONE_LINE {
        vec![step, line(format!("{guesses} · {backtracks}"), styles.muted)]
    } else {
        vec![step, line(guesses, styles.muted), line(backtracks, styles.muted)]
    }
}

/// What the step has done. Its cell looks as it does on the grid.
pub fn headline(stats: &SearchStats, symbols: Symbols, Theme { text, board }: &Theme) -> Vec<Span<'static>> {
    let step = match (stats.search().outcome(), stats.latest()) {
        (Some(Outcome::Solved), _) => return vec![span("Solved", text.good)],
        (Some(Outcome::NoSolution), _) => return vec![span("No solution", text.bad)],
        (None, None) => return vec![span("The start", text.strong)],
        (None, Some(step)) => step,
    };
    let digit = symbols.of(step.digit);
    let [before, after] = match step.action {
        Action::Extend => [format!("Guessed {digit} in "), String::new()],
        Action::Force => [format!("Forced {digit} in "), String::new()],
        Action::Next => ["Raised ".into(), format!(" to {digit}")],
        Action::Backtrack => ["Backtracked at ".into(), String::new()],
    };
    vec![
        span(before, text.strong),
        span(step.pos.to_string(), board.sample(board.of_a_step(step)).add_modifier(Modifier::REVERSED)),
        span(after, text.strong),
        span(if step.rejected { " ✗" } else { "" }, text.bad),
    ]
}

/// What the other lit cells have to do with the step. It is empty if there are none.
pub fn legend(stats: &SearchStats, lit: &[Pos], Theme { text, board }: &Theme) -> Line<'static> {
    let cells = match lit {
        [] => return Line::default(),
        [pos] => pos.to_string(),
        _ => "These".into(),
    };
    let meaning = match stats.search().partial().dead_end() {
        _ if stats.latest().is_some_and(|step| step.action == Action::Backtrack) => " came before it",
        Some(DeadEnd::NoCandidate(_)) => " has no digit",
        _ if lit.len() == 1 => " rules it out",
        _ => " rule it out",
    };
    Line::from(vec![span(cells, board.sample(board.picked)), span(meaning, text.base)])
}

pub fn sentence(search: &SearchScreen, narration: &Narration, shared: &SharedState) -> String {
    let stats = &search.run.stats;
    let ignores_the_candidates = shared.is_revealed && stats.solver().strategy() == Some(Strategy::Textbook);
    match (search.goal, stats.search().outcome()) {
        (Some(_), _) if !search.are_entries_checked => "Checking your entries first…".into(),
        (Some(_), _) if search.run.playback.is_overdue() => "This search would take too long, so a faster one is \
            looking for the answer. With few clues that can take a while."
            .into(),
        (Some(_), _) if search.run.playback.is_paused() => "Measuring the search…".into(),
        (_, Some(outcome)) if stats.steps() > 0 => summary(stats, outcome),
        (_, None) if ignores_the_candidates => narration.sentence.clone() + WHY_NO_CANDIDATE,
        _ => narration.sentence.clone(),
    }
}

fn summary(stats: &SearchStats, outcome: Outcome) -> String {
    let search = stats.search();
    let steps = counted(search.steps(), "step");
    let filled = search.partial().written().len();
    let standing = search.depth();
    let all_guesses = guesses(stats.guesses());
    let cells = counted(filled, "cell");
    match outcome {
        Outcome::NoSolution if stats.guesses() == 0 => {
            format!("The search met a dead end after {steps}, with no guess to take back.")
        }
        Outcome::NoSolution => format!("The search made {all_guesses} in {steps}, and each one led to a dead end."),
        Outcome::Solved if stats.solver().is_only_the_answer() => format!("The engine's answer filled {cells}."),
        Outcome::Solved if stats.guesses() == 0 => format!("The search filled {cells} by forced moves alone."),
        Outcome::Solved => {
            let forced = match filled - standing {
                0 => String::new(),
                forced => format!(", {forced} of them by forced moves"),
            };
            let verb = if standing == 1 { "was" } else { "were" };
            format!("The search took {steps} to fill {cells}{forced}. Of its {all_guesses}, {standing} {verb} right.")
        }
    }
}

/// The invitation to predict a step, and later the tally, with the verdict on a prediction of the step on screen.
pub fn predictions(search: &SearchScreen, styles: &TextStyles, width: u16) -> Lines {
    let Tally { right, made, latest: Some(latest), .. } = &search.tally else {
        let invitation = wrapped(INVITATION, width, styles.muted);
        // Its room is kept during a run, so that what is under it stands still.
        return match search.run.stats.search().outcome() {
            Some(_) => Lines::new(),
            None if search.is_running() => vec![Line::default(); invitation.len()],
            None => invitation,
        };
    };
    let score = format!("{right} of {made}");
    if latest.step != search.run.stats.steps() {
        return vec![line(format!("{score} predicted"), styles.muted)];
    }
    let verdict = if latest.is_right { span("✓ Right", styles.good) } else { span("✗ Missed", styles.bad) };
    let heading = Line::from(vec![verdict, span(format!(" · {score}"), styles.muted)]);
    [vec![heading], wrapped(&latest.reason, width, styles.base)].concat()
}

/// Each ends with an empty line.
pub fn remarks(search: &SearchScreen, shared: &SharedState, styles: &TextStyles, width: u16) -> Lines {
    let mut lines = Vec::new();
    let solver = search.run.stats.solver();
    if *solver != Solver::Template(search.chosen) {
        let text = format!("A simpler strategy would take too long, so this one {}.", solver.summary());
        lines.extend(wrapped(&text, width, styles.base));
        lines.push(Line::default());
    }
    if search.may_blame_the_entries() {
        let text = "It began from your digits. s leaves out any that are wrong.";
        lines.extend(wrapped(text, width, styles.base));
        lines.push(Line::default());
    }
    let is_solved = search.run.stats.search().outcome() == Some(Outcome::Solved);
    if is_solved && matches!(shared.current.verdict(), Some(Verdict::Multiple(_))) {
        lines.extend(wrapped("The puzzle has other solutions too.", width, styles.base));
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
