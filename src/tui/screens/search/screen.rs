//! What the app calls: the search takes input, and is drawn.

use std::time::Instant;

use ratatui::layout::Rect;

use super::comparison::{self, Comparison};
use super::keys::{Command, KEYS};
use super::panel::Panel;
use super::{COMPARISON, SearchScreen, status, view};
use crate::board::Sudoku;
use crate::prose::counted;
use crate::puzzle::Puzzle;
use crate::search::thread::Frame;
use crate::search::{Outcome, StopCondition};
use crate::tui::context::Context;
use crate::tui::frame_info::{ClickTarget, MouseAction};
use crate::tui::keys::{EVERYWHERE, GlobalCommand};
use crate::tui::message::Effect;
use crate::tui::screen::{Screen, Transition, UserInput};
use crate::tui::shared::SharedState;
use crate::tui::widgets::animation::Animation;
use crate::tui::widgets::bar::Bar;
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::header::Header;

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
