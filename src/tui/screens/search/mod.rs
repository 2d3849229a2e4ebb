//! Watching the search. It works on a copy, and writes to the game only when its solution is kept.

mod commands;
mod comparison;
mod keys;
mod panels;
mod playback;
mod run;
mod sidebar;
mod status;
mod view;

use std::time::Instant;

use ratatui::layout::Rect;

use super::listing::Listing;
use crate::board::Sudoku;
use crate::engine::Verdict;
use crate::game;
use crate::grid::{Candidate, Pos, Symbols};
use crate::plan::Plan;
use crate::prose::counted;
use crate::search::thread::Frame;
use crate::search::{Outcome, Solver, StopCondition, Strategy};
use crate::tui::context::Context;
use crate::tui::keys::{Common, EVERYWHERE};
use crate::tui::message::{Effect, JobKey, Press, Target};
use crate::tui::screen::{Next, Screen, UserInput};
use crate::tui::shared::Shared;
use crate::tui::widgets::animation::Animation;
use crate::tui::widgets::bar::Bar;
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::header::Header;
use comparison::Comparison;
use keys::Command;
pub use keys::KEYS;
use panels::Panel;
use playback::{Motion, Pace};
use run::Run;

pub const LISTING: Listing = Listing::with_keys(|| KEYS.sections());

const ENTRIES: JobKey = JobKey("entries");
const PLAN: JobKey = JobKey("plan");
const COMPARISON: JobKey = JobKey("comparison");

/// A place in the search of a puzzle's givens, as the command line names it.
#[derive(Clone, Copy)]
pub struct PreparedStep {
    pub strategy: Strategy,
    pub step: u64,
}

/// How far the player's entries have been checked. The search starts from those that allow a solution.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Entries {
    AwaitVerdict,
    AwaitCheck,
    Checked,
}

/// Why a plan is wanted.
#[derive(Clone, Copy)]
enum Goal {
    /// To show the whole search, in the time that is left since the key.
    Solve {
        asked_at: Instant,
    },
    Answer,
}

pub struct SearchScreen {
    /// The game's digits when the search was opened.
    game_board: Sudoku,
    /// The givens and the entries that the search starts from.
    start: Sudoku,
    /// The entries that were left out, because they make the puzzle unsolvable.
    dropped: Vec<Candidate>,
    entries: Entries,
    run: Run,
    /// The strategy that the player asked for. A plan may have put a stronger one in its place.
    chosen: Strategy,
    goal: Option<Goal>,
    is_planning: bool,
    cursor: Pos,
    /// The cursor shows only once it is moved, so that nothing competes with the step's own cell.
    is_inspecting: bool,
    breakpoint: Option<Pos>,
    panel: Panel,
    comparison: Option<Comparison>,
    /// The number of a step to go to, while it is being typed.
    typed_step: Option<String>,
    animation: Option<Animation>,
    /// Whether it has told the player anything about the answer.
    has_helped: bool,
}

impl SearchScreen {
    fn new(shared: &Shared, start: Sudoku, strategy: Strategy) -> Self {
        let game = shared.current.game();
        Self {
            game_board: game.board(),
            entries: if start == *game.givens() { Entries::Checked } else { Entries::AwaitVerdict },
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
            animation: None,
            has_helped: false,
        }
    }

    /// For `s` in a game.
    pub fn solving(shared: &Shared, now: Instant) -> Self {
        let search = Self::new(shared, shared.current.game().board(), Strategy::default());
        Self { goal: Some(Goal::Solve { asked_at: now }), ..search }
    }

    /// For `n` in a game: one step on in the search that was left, if it is of this board and unfinished.
    pub fn stepping(shared: &mut Shared) -> Self {
        let board = shared.current.game().board();
        let mut search = match shared.current.left_search.take().filter(|left| left.game_board == board) {
            Some(left) if left.run.is_at_the_end() => Self::new(shared, board, left.chosen),
            Some(left) => *left,
            None => Self::new(shared, board, Strategy::default()),
        };
        search.run.playback.pause_at(search.run.here() + 1);
        search
    }

    /// It starts from the givens alone, so that the step is the same as `trace` prints whatever has been played.
    pub fn prepared(shared: &Shared, PreparedStep { strategy, step }: PreparedStep) -> Self {
        let mut search = Self::new(shared, shared.current.game().givens().clone(), strategy);
        search.run.go_to(step);
        search
    }

    #[cfg(test)]
    pub fn stats(&self) -> &crate::search::SearchStats {
        &self.run.stats
    }

    fn has_begun(&self) -> bool {
        self.entries == Entries::Checked
    }

    fn is_running(&self) -> bool {
        self.goal.is_some() || !self.run.playback.is_paused()
    }

    fn is_auto_solving(&self) -> bool {
        self.goal.is_some() || matches!(self.run.playback.motion, Motion::Solving(_))
    }

    fn begin(&mut self, wrong: Vec<Candidate>, _: &mut Context) {
        wrong.iter().for_each(|entry| self.start.set(entry.pos, None));
        self.dropped = wrong;
        self.entries = Entries::Checked;
        self.restart(self.chosen.into());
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
        if self.has_begun() { self.run.go_to(step) } else { self.run.playback.pause_at(step) }
    }

    fn show_answer(&mut self, cx: &mut Context) {
        let is_planned = self.goal.is_none() && matches!(self.run.playback.motion, Motion::Solving(_));
        if is_planned || self.run.stats.solver().strategy().is_none() {
            self.go_to(u64::MAX, cx);
        } else {
            self.run.go_to(self.run.here());
            self.goal = Some(Goal::Answer);
        }
    }

    fn receive_plan(&mut self, Plan { solver, length }: Plan, cx: &mut Context) {
        self.is_planning = false;
        let is_same_search = solver == *self.run.stats.solver();
        let from = if is_same_search { self.run.stats.steps() } else { 0 };
        if !is_same_search {
            self.restart(solver);
        }
        match self.goal.take() {
            Some(Goal::Solve { asked_at }) => {
                self.run.playback.motion = Motion::Solving(Pace::new(from, length, asked_at, cx.now))
            }
            Some(Goal::Answer) | None => self.go_to(length, cx),
        }
    }

    /// The method is no panel of its own where it is always shown.
    fn or_first_panel(panel: Panel, shared: &Shared, body: Rect) -> Panel {
        let is_passed_over = panel == Panel::Method && view::always_shows_the_method(shared, body);
        if is_passed_over { panel.following() } else { panel }
    }

    fn next_panel(&self, shared: &Shared) -> Panel {
        let body = shared.last_frame.body;
        let shown = Self::or_first_panel(self.panel, shared, body);
        Self::or_first_panel(shown.following(), shared, body)
    }

    /// A wrong guess tells no more than `r` does. A right digit that stands, a backtrack and a named mistake do.
    fn gives_something_away(&self, shared: &Shared) -> bool {
        let search = self.run.stats.search();
        let is_newest_rejected = self.run.stats.latest().is_some_and(|step| step.rejected);
        let written = search.partial().written();
        let standing = &written[..written.len().saturating_sub(usize::from(is_newest_rejected))];
        let solution = shared.current.verdict.as_ref().and_then(Verdict::solution);
        let is_right = |pos| solution.is_some_and(|solution| solution.digit(pos) == search.board().digit(pos));
        let is_solved = search.outcome() == Some(Outcome::Solved);
        is_solved
            || search.backtracks() > 0
            || !self.dropped.is_empty()
            || standing.iter().any(|digit| is_right(digit.choice.pos))
    }

    fn inspect(&mut self, pos: Pos) {
        self.cursor = pos;
        self.is_inspecting = true;
    }

    /// Keeps the search for the next `n`. Its jobs end with the screen, so it forgets that it asked for them.
    fn leave(&mut self, cx: &mut Context) -> Next {
        if self.has_begun() {
            let mut left = std::mem::replace(self, Self::new(cx.shared, self.start.clone(), self.chosen));
            left.run.halt();
            left.go_to(left.run.here(), cx);
            left.comparison.take_if(|comparison| comparison.is_running);
            cx.shared.current.left_search = Some(Box::new(left));
        }
        Next::Pop
    }
}

impl Screen for SearchScreen {
    fn handle(&mut self, input: UserInput, cx: &mut Context) -> Next {
        if let Some(typed) = self.typed_step.take() {
            return self.type_step(typed, input, cx);
        }
        let shape = self.start.shape();
        match input {
            UserInput::Key(key) if key.digit(cx.shared.current.saved.symbols, shape).is_some() => {
                cx.tell("The solver works on a copy. Esc goes back to your game.");
            }
            UserInput::Key(key) => match (KEYS.action(key), EVERYWHERE.action(key)) {
                (Some(command), _) => return self.obey(command, cx),
                (_, Some(Common::Move(direction))) => self.inspect(direction.from(self.cursor, shape)),
                (_, Some(Common::Back)) => return self.leave(cx),
                _ => return Next::Pass,
            },
            UserInput::Pointer(Press::Left, Target::Cell(pos)) if shape.has(pos) => self.inspect(pos),
            UserInput::Wheel(lines) => return self.obey(if lines < 0 { Command::StepBack } else { Command::Step }, cx),
            _ => return Next::Pass,
        }
        Next::Stay
    }

    /// Asks for whatever is now wanted and not yet asked for.
    fn advance(&mut self, _: bool, cx: &mut Context) {
        if let (Entries::AwaitVerdict, Some(verdict)) = (self.entries, cx.shared.current.verdict.clone()) {
            let game = cx.shared.current.game().clone();
            cx.start(ENTRIES, Self::begin, move |cancel| game::wrong_entries(&game, &verdict, cancel));
            self.entries = Entries::AwaitCheck;
        }
        if !self.has_begun() {
            return;
        }
        if !self.has_helped && self.gives_something_away(cx.shared) {
            self.has_helped = true;
            cx.count_help(|help| &mut help.searches);
        }
        if self.goal.is_some() && !self.is_planning {
            let start = self.start.clone();
            let plainest = self.run.stats.solver().strategy().unwrap_or(self.chosen);
            cx.start(PLAN, Self::receive_plan, move |cancel| Plan::new(&start, plainest, cancel));
            self.is_planning = true;
            // Only a variant's plan can take long enough to be noticed.
            if matches!(self.goal, Some(Goal::Solve { .. })) && self.start.variant().is_some() {
                self.run.playback.motion = Motion::Solving(Pace::opening(self.run.here(), cx.now));
            }
        }
        // It would take a core from auto-solve, so it waits for that to end.
        if self.panel == Panel::Compare && self.comparison.is_none() && !self.is_auto_solving() {
            self.comparison = Some(Comparison { searches: Vec::new(), is_running: true });
            let start = self.start.clone();
            let receive = |search: &mut Self, comparison, _: &mut Context| search.comparison = Some(comparison);
            cx.stream(COMPARISON, receive, move |cancel, send| comparison::run(&start, cancel, send));
        }
        if let Some(request) = self.run.request(self.breakpoint, cx.now) {
            cx.ask(Effect::Solve(request));
        }
    }

    fn receive_frame(&mut self, frame: &Frame, cx: &mut Context) {
        if !self.run.is_waiting_for(frame) {
            return;
        }
        let was_auto_solving = self.is_auto_solving();
        if let Some(StopCondition::AtCell(pos)) = self.run.receive(frame) {
            cx.tell(format!("Stopped at the breakpoint on {pos}."));
        }
        let is_solved = self.run.stats.search().outcome() == Some(Outcome::Solved);
        if is_solved && was_auto_solving && cx.shared.settings.motion {
            let shape = self.start.shape();
            self.animation = Some(Animation::new(shape, shape.cells()[0], shape.positions(), cx.now));
        }
    }

    fn deadline(&self, _: &Shared, now: Instant) -> Option<Instant> {
        self.run.playback.deadline(now).or_else(|| self.animation.as_ref()?.deadline(now))
    }

    fn is_animating(&self) -> bool {
        !self.run.playback.is_paused() || self.run.is_travelling()
    }

    fn board(&self, shared: &Shared) -> Option<(Sudoku, Symbols)> {
        Some((self.run.stats.search().board().clone(), shared.current.saved.symbols))
    }

    fn board_name(&self) -> String {
        format!("The board after {}", counted(self.run.stats.steps(), "step"))
    }

    fn help_topic(&self) -> Option<&'static str> {
        Some(KEYS.first_topic())
    }

    fn header(&self, canvas: &Canvas, shared: &Shared) -> Option<Header> {
        Some(status::header(self, shared, &canvas.theme.text))
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared, body: Rect) {
        view::draw(canvas, shared, self, body);
    }

    fn bar(&self, shared: &Shared) -> Bar {
        status::bar(self, shared)
    }
}
