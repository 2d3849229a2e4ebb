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
mod sidebar;
mod status;
mod view;

use std::time::Instant;

use ratatui::layout::Rect;

use self::comparison::Comparison;
use self::keys::Command;
use self::panel::Panel;
use self::playback::PlaybackMode;
use self::prediction::Tally;
use self::run::Run;
use super::entry::ScreenEntry;
use crate::board::Sudoku;
use crate::engine::Verdict;
use crate::grid::{Candidate, Pos};
use crate::prose::counted;
use crate::puzzle::Puzzle;
use crate::search::thread::Frame;
use crate::search::{Outcome, Solver, StopCondition, Strategy};
use crate::tui::context::Context;
use crate::tui::frame_info::{ClickTarget, MouseAction};
use crate::tui::jobs::JobKey;
use crate::tui::keys::{EVERYWHERE, GlobalCommand};
use crate::tui::message::Effect;
use crate::tui::screen::{Screen, Transition, UserInput};
use crate::tui::shared::SharedState;
use crate::tui::widgets::animation::Animation;
use crate::tui::widgets::bar::Bar;
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::header::Header;

pub use keys::KEYS;

pub const ENTRY: ScreenEntry = ScreenEntry::with_keys(|| KEYS.sections());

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
        cx.cancel(JobKey::Plan);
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

impl Screen for SearchScreen {
    fn handle(&mut self, input: UserInput, cx: &mut Context) -> Transition {
        if let Some(typed) = self.typed_step.take() {
            return self.type_step(typed, input, cx);
        }
        let shape = self.start.shape();
        if let UserInput::Key(key) = input
            && let Some(digit) = key.digit(cx.shared.current.saved.symbols(), shape)
        {
            self.predict_digit(digit, cx);
            return Transition::Stay;
        }
        match input {
            UserInput::Key(key) => match (KEYS.action(key), EVERYWHERE.action(key)) {
                (Some(command), _) => return self.run_command(command, cx),
                (_, Some(GlobalCommand::Move(direction))) => self.inspect(direction.from(self.cursor, shape)),
                (_, Some(GlobalCommand::PageDown)) => return self.run_command(Command::Step, cx),
                (_, Some(GlobalCommand::PageUp)) => return self.run_command(Command::StepBack, cx),
                (_, Some(GlobalCommand::Back)) => return self.leave(cx),
                _ => return Transition::Pass,
            },
            UserInput::Pointer(MouseAction::Left, ClickTarget::Cell(pos)) if shape.has(pos) => self.inspect(pos),
            UserInput::Wheel(lines) => {
                return self.run_command(if lines < 0 { Command::StepBack } else { Command::Step }, cx);
            }
            _ => return Transition::Pass,
        }
        Transition::Stay
    }

    /// Asks for whatever is now wanted and not yet asked for.
    fn advance(&mut self, _: bool, cx: &mut Context) {
        if !self.has_helped && self.gives_something_away(cx.shared) {
            self.has_helped = true;
            cx.count_help(|help| &mut help.searches);
        }
        self.pursue_the_goal(cx);
        // It would take a core from auto-solve, so it waits for that to end.
        if self.panel == Panel::Compare && self.comparison.is_none() && !self.is_auto_solving() {
            self.comparison = Some(Comparison { searches: Vec::new(), is_running: true });
            let start = self.start.clone();
            let receive = |search: &mut Self, comparison, _: &mut Context| search.comparison = Some(comparison);
            cx.stream(JobKey::Comparison, receive, move |cancel, send| comparison::run(&start, cancel, send));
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
        // Someone who is predicting moves on from the cell that they see.
        if let Some(step) = frame.stats.latest().filter(|_| self.tally.made > 0 && !self.is_inspecting) {
            self.cursor = step.pos;
        }
        let is_solved = self.run.stats.search().outcome() == Some(Outcome::Solved);
        if is_solved && was_auto_solving && cx.shared.settings.motion {
            let shape = self.start.shape();
            self.animation = Some(Animation::new(shape, shape.cells()[0], shape.positions(), cx.now));
        }
    }

    fn deadline(&self, _: &SharedState, now: Instant) -> Option<Instant> {
        self.run.playback.deadline(now).or_else(|| self.animation.as_ref()?.deadline(now))
    }

    fn is_animating(&self) -> bool {
        !self.run.playback.is_paused() || self.run.is_travelling()
    }

    fn puzzle(&self, shared: &SharedState) -> Option<Puzzle> {
        Some(shared.current.game().puzzle().with_digits_of(self.run.stats.search().board()).without_fog())
    }

    fn step(&self) -> Option<(u64, Sudoku)> {
        Some((self.run.stats.steps(), self.start.clone()))
    }

    fn board_name(&self) -> String {
        format!("The board after {}", counted(self.run.stats.steps(), "step"))
    }

    fn help_topic(&self) -> Option<&'static str> {
        Some(KEYS.first_topic())
    }

    fn header(&self, canvas: &Canvas, shared: &SharedState) -> Option<Header> {
        Some(status::header(self, shared, &canvas.theme.text))
    }

    fn draw(&self, canvas: &mut Canvas, shared: &SharedState, body: Rect) {
        view::draw(canvas, shared, self, body);
    }

    fn bar(&self, shared: &SharedState) -> Bar {
        status::bar(self, shared)
    }
}
