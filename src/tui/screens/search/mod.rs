//! Watching the search. It works on a copy, and writes to the game only when its solution is kept.

mod commands;
mod comparison;
mod goal;
mod keys;
mod panel;
mod panels;
mod playback;
mod prediction;
mod run;
mod screen;
mod sidebar;
mod status;
mod view;

use std::time::Instant;

use self::comparison::Comparison;
use self::panel::Panel;
use self::playback::PlaybackMode;
use self::prediction::Tally;
use self::run::Run;
use super::entry::ScreenEntry;
use crate::board::Sudoku;
use crate::engine::Verdict;
use crate::grid::{Candidate, Pos};
use crate::search::{Outcome, Solver, Strategy};
use crate::tui::context::Context;
use crate::tui::jobs::JobKey;
use crate::tui::screen::Transition;
use crate::tui::shared::SharedState;
use crate::tui::widgets::animation::Animation;

pub use keys::KEYS;

pub const ENTRY: ScreenEntry = ScreenEntry::with_keys(|| KEYS.sections());

const PLAN: JobKey = JobKey("plan");
const COMPARISON: JobKey = JobKey("comparison");

/// A place in the search of a puzzle's givens, as the command line names it.
#[derive(Clone, Copy)]
pub struct SearchStart {
    pub strategy: Strategy,
    pub step: u64,
}

/// How the end was asked for.
#[derive(Clone, Copy)]
enum Goal {
    /// To watch the rest of the search, in the time that is left since the key.
    Finish { asked_at: Instant },
    /// To see the answer at once.
    Answer,
    /// To run this very search at full speed, however long that takes.
    End,
}

pub struct SearchScreen {
    /// The game's digits when the search was opened.
    game_board: Sudoku,
    /// The givens and the entries that the search starts from.
    start: Sudoku,
    /// The entries that were left out, because they make the puzzle unsolvable.
    dropped: Vec<Candidate>,
    /// The entries are taken on trust until the end is asked for, so that a mere step names no mistake.
    are_entries_checked: bool,
    run: Run,
    /// The strategy that the player asked for. A plan may have put a stronger one in its place.
    chosen: Strategy,
    goal: Option<Goal>,
    /// Whether a job is at work for the goal.
    is_planning: bool,
    cursor: Pos,
    /// The cursor shows only once it is moved, so that nothing competes with the step's own cell.
    is_inspecting: bool,
    breakpoint: Option<Pos>,
    panel: Panel,
    comparison: Option<Comparison>,
    /// The number of a step to go to, while it is being typed.
    typed_step: Option<String>,
    tally: Tally,
    animation: Option<Animation>,
    /// Whether it has told the player anything about the answer.
    has_helped: bool,
}

impl SearchScreen {
    fn new(shared: &SharedState, start: Sudoku, strategy: Strategy) -> Self {
        let game = shared.current.game();
        Self {
            game_board: game.board_without_fog(),
            are_entries_checked: start == *game.givens(),
            run: Run::new(&start, strategy),
            start,
            dropped: Vec::new(),
            chosen: strategy,
            goal: None,
            is_planning: false,
            cursor: shared.current.saved.cursor,
            is_inspecting: false,
            breakpoint: None,
            panel: Panel::Method,
            comparison: None,
            typed_step: None,
            tally: Tally::default(),
            animation: None,
            has_helped: false,
        }
    }

    /// For `s` in a game.
    pub fn solving(shared: &SharedState, now: Instant) -> Self {
        let search = Self::new(shared, shared.current.game().board_without_fog(), Strategy::default());
        Self { goal: Some(Goal::Finish { asked_at: now }), ..search }
    }

    /// For `n` in a game: one step on in the search that was left, if it is of this board and unfinished.
    pub fn stepping(shared: &SharedState, left: Option<Box<Self>>) -> Self {
        let board = shared.current.game().board_without_fog();
        let mut search = match left.filter(|left| left.game_board == board) {
            Some(left) if left.run.is_at_the_end() => Self::new(shared, board, left.chosen),
            Some(left) => *left,
            None => Self::new(shared, board, Strategy::default()),
        };
        search.run.playback.pause_at(search.run.here() + 1);
        search
    }

    /// It starts from the givens alone, so that the step is the same as `trace` prints whatever has been played.
    pub fn prepared(shared: &SharedState, SearchStart { strategy, step }: SearchStart) -> Self {
        let mut search = Self::new(shared, shared.current.game().givens().clone(), strategy);
        search.run.go_to(step);
        search
    }

    #[cfg(test)]
    pub fn stats(&self) -> &crate::search::SearchStats {
        &self.run.stats
    }

    fn is_running(&self) -> bool {
        self.goal.is_some() || !self.run.playback.is_paused()
    }

    fn is_auto_solving(&self) -> bool {
        self.goal.is_some() || matches!(self.run.playback.motion, PlaybackMode::Solving(_))
    }

    fn restart(&mut self, solver: Solver) {
        self.run.restart(&self.start, solver);
    }

    /// Pauses at a step, and so ends auto-solve.
    fn go_to(&mut self, step: u64, cx: &mut Context) {
        cx.cancel(PLAN);
        self.goal = None;
        self.is_planning = false;
        self.is_inspecting = false;
        self.animation = None;
        self.run.go_to(step);
    }

    /// Whether the search has failed, and the player's own entries may be to blame.
    fn may_blame_the_entries(&self) -> bool {
        !self.are_entries_checked && self.run.stats.search().outcome() == Some(Outcome::NoSolution)
    }

    /// A wrong guess tells no more than `r` does. A right digit that stands, a backtrack and a named mistake do.
    fn gives_something_away(&self, shared: &SharedState) -> bool {
        let search = self.run.stats.search();
        let is_newest_rejected = self.run.stats.latest().is_some_and(|step| step.rejected);
        let written = search.partial().written();
        let stats = &written[..written.len().saturating_sub(usize::from(is_newest_rejected))];
        let solution = shared.current.verdict().and_then(Verdict::solution);
        let is_right = |pos| solution.is_some_and(|solution| solution.digit(pos) == search.board().digit(pos));
        let is_solved = search.outcome() == Some(Outcome::Solved);
        !shared.current.game().fog().is_empty()
            || is_solved
            || search.backtracks() > 0
            || !self.dropped.is_empty()
            || stats.iter().any(|digit| is_right(digit.choice.pos))
    }

    fn inspect(&mut self, pos: Pos) {
        self.cursor = pos;
        self.is_inspecting = true;
    }

    /// Keeps the search for the next `n`. Its jobs end with the screen, so it forgets that it asked for them.
    fn leave(&mut self, cx: &mut Context) -> Transition {
        self.run.halt();
        self.go_to(self.run.here(), cx);
        self.comparison.take_if(|comparison| comparison.is_running);
        Transition::Pop
    }
}
