//! What each key of a search does.

use super::keys::Command;
use super::playback::PlaybackMode;
use super::prediction::{INVITATION, Prediction};
use super::{Goal, SearchScreen, status};
use crate::grid::Digit;
use crate::search::{Outcome, SearchStats, StopCondition, Strategy};
use crate::tui::context::Context;
use crate::tui::keys::Key;
use crate::tui::screen::{Transition, UserInput};
use crate::tui::widgets::field;

impl SearchScreen {
    pub(super) fn run_command(&mut self, command: Command, cx: &mut Context) -> Transition {
        let was_running = self.is_running() || self.run.is_travelling();
        // A key stops a long journey where it is.
        if self.run.is_travelling() && matches!(command, Command::Step | Command::StepBack | Command::Watch) {
            self.go_to(self.run.stats.steps(), cx);
        }
        let here = self.run.here();
        let goes_on = match command {
            Command::Finish | Command::ToEnd => !self.may_blame_the_entries(),
            _ => matches!(command, Command::Watch | Command::Step | Command::NextBacktrack | Command::SkipSubtree),
        };
        match command {
            _ if goes_on && self.run.has_ended() => {
                cx.tell("The search has ended. p steps back, and Home goes to its start.");
            }
            Command::Finish if self.is_auto_solving() => self.go_to(here, cx),
            Command::Finish => self.aim_for(Goal::Finish { asked_at: cx.now }, cx),
            Command::Watch if was_running => self.go_to(here, cx),
            Command::Watch => {
                self.go_to(here, cx);
                self.run.playback.play(cx.now);
            }
            Command::Step => self.go_to(here.saturating_add(1), cx),
            Command::StepBack | Command::ToStart if here == 0 && !self.is_running() => cx.tell("This is the start."),
            Command::StepBack => self.go_to(here.saturating_sub(1), cx),
            Command::ToStart => self.go_to(0, cx),
            // The plan's search is known to end soon, and the one on screen until it is made may not.
            Command::ToEnd if self.goal.is_some() => self.aim_for(Goal::Answer, cx),
            Command::ToEnd => self.aim_for(Goal::End, cx),
            Command::Faster | Command::Slower => self.change_speed(command == Command::Faster, cx),
            Command::NextBacktrack => self.rush(Some(StopCondition::AtBacktrack), cx),
            Command::PreviousBacktrack => match self.run.stats.previous_backtrack() {
                Some(step) => self.go_to(step, cx),
                None => cx.tell("There is no earlier backtrack."),
            },
            Command::SkipSubtree => {
                self.rush(Some(StopCondition::AfterSubtree(self.run.stats.search().depth().max(1))), cx)
            }
            Command::GoTo => self.typed_step = Some(String::new()),
            Command::Breakpoint => self.toggle_breakpoint(cx),
            Command::NextStrategy => {
                self.go_to(0, cx);
                let next = self.run.stats.solver().strategy().map_or(Strategy::default(), Strategy::following);
                self.chosen = next;
                self.restart(next.into());
            }
            Command::NextPanel if !self.has_room_for_a_panel(cx.shared) => {
                cx.tell("This window has no room for a panel.");
            }
            Command::NextPanel => self.panel = self.next_panel(cx.shared),
            Command::Answer => return self.answer(cx),
            Command::PredictBacktrack => self.predict(Prediction::Backtracks, cx),
        }
        Transition::Stay
    }

    /// The search at the step that a key counts from, which the solver's thread may not have sent yet.
    fn paused_search(&self) -> Option<SearchStats> {
        let is_near = self.run.here() >= self.run.stats.steps() && !self.run.is_travelling();
        if self.is_running() || !is_near {
            return None;
        }
        let mut stats = self.run.stats.clone();
        while stats.steps() < self.run.here() && stats.advance().is_some() {}
        Some(stats)
    }

    /// A cursor that has been moved predicts the cell too.
    pub(super) fn predict_digit(&mut self, digit: Digit, cx: &mut Context) {
        self.predict(Prediction::Writes(digit, self.is_inspecting.then_some(self.cursor)), cx);
    }

    fn predict(&mut self, prediction: Prediction, cx: &mut Context) {
        let Some(before) = self.paused_search() else {
            return cx.tell(
                "The solver works on a copy. Pause it with Space to predict its next step, or press Esc for your game.",
            );
        };
        // A small window has no room for the invitation, so there the first key brings it.
        if !self.has_room_for_a_panel(cx.shared) && !std::mem::replace(&mut self.tally.is_announced, true) {
            return cx.tell(INVITATION);
        }
        self.tally.judge(prediction, before, cx.shared.current.saved.symbols());
        self.run_command(Command::Step, cx);
    }

    pub(super) fn rush(&mut self, goal: Option<StopCondition>, cx: &mut Context) {
        self.go_to(self.run.here(), cx);
        self.run.playback.rush(goal);
    }

    /// From here on the pace is the player's.
    fn change_speed(&mut self, is_faster: bool, cx: &mut Context) {
        if !self.run.playback.change_speed(is_faster, cx.now) {
            cx.tell(if is_faster { "This is full speed." } else { "This is the slowest. n takes one step at a time." });
        } else if !self.is_running() {
            cx.tell(format!("Space now runs at {}.", status::speed(self)));
        }
        if self.goal.is_some()
            || matches!(self.run.playback.motion, PlaybackMode::Rushing(None) | PlaybackMode::Solving(_))
        {
            self.go_to(self.run.here(), cx);
            self.run.playback.play(cx.now);
        }
    }

    fn toggle_breakpoint(&mut self, cx: &mut Context) {
        self.is_inspecting = true;
        if self.breakpoint == Some(self.cursor) {
            self.breakpoint = None;
        } else if self.start.digit(self.cursor).is_some() {
            cx.tell(format!("The search never changes {}.", self.cursor));
        } else {
            self.breakpoint = Some(self.cursor);
            cx.tell(format!("A run now stops whenever {} changes.", self.cursor));
        }
    }

    fn answer(&mut self, cx: &mut Context) -> Transition {
        let search = self.run.stats.search();
        match search.outcome() {
            Some(Outcome::Solved) => {
                cx.change_game(|game| game.keep_solution(search.board()));
                return Transition::Pop;
            }
            Some(Outcome::NoSolution) if self.are_entries_checked => {
                cx.tell("There is no answer to show. Esc goes back to your game.");
            }
            Some(Outcome::NoSolution) | None => self.aim_for(Goal::Answer, cx),
        }
        Transition::Stay
    }

    /// Takes an input while the number of a step is being typed.
    pub(super) fn type_step(&mut self, mut typed: String, input: UserInput, cx: &mut Context) -> Transition {
        match input {
            UserInput::Key(Key::ESC) => {}
            UserInput::Key(Key::ENTER) if !typed.contains(|c: char| c.is_ascii_digit()) => {}
            UserInput::Key(Key::ENTER) => self.go_to(typed.replace(',', "").parse().unwrap_or(u64::MAX - 1), cx),
            _ => {
                let is_taken = field::edit(&mut typed, input, |c| c.is_ascii_digit() || c == ',');
                self.typed_step = Some(typed);
                return if is_taken { Transition::Stay } else { Transition::Pass };
            }
        }
        Transition::Stay
    }
}
