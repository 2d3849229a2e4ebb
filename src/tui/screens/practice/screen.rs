//! What the app calls: practice takes input, and is drawn.

use ratatui::layout::Rect;

use super::keys::KEYS;
use super::{Practice, PracticeRound, SCROLL, view};
use crate::board::Sudoku;
use crate::grid::{Shape, Symbols};
use crate::puzzle::Puzzle;
use crate::store::Score;
use crate::tui::context::Context;
use crate::tui::frame_info::{ClickTarget, MouseAction};
use crate::tui::keys::{EVERYWHERE, GlobalCommand, Key};
use crate::tui::screen::{Screen, Transition, UserInput};
use crate::tui::screens::prefix::PrefixResult;
use crate::tui::shared::SharedState;
use crate::tui::widgets::bar::{Bar, button};
use crate::tui::widgets::canvas::{Canvas, span};
use crate::tui::widgets::header::Header;
use crate::tui::widgets::hint::HintDetail;

impl Screen for Practice {
    fn open(&mut self, cx: &mut Context) {
        self.ask_for_a_exercise(cx);
        cx.fetch(
            |practice: &mut Self, attempts, _: &mut Context| practice.attempts = attempts,
            |store| store.attempts(),
        );
    }

    fn handle(&mut self, input: UserInput, cx: &mut Context) -> Transition {
        let shape = Shape::CLASSIC;
        let completion = match (self.prefix.take(), input) {
            (Some(prefix), UserInput::Key(key)) => prefix.complete(key, shape, Symbols::Standard),
            (Some(prefix), UserInput::Pointer(_, ClickTarget::Digit(digit))) => prefix.with_digit(digit),
            _ => None,
        };
        if let Some(completion) = completion {
            self.complete(completion, cx);
            return Transition::Stay;
        }
        match input {
            UserInput::Key(Key::ESC) if self.highlight().is_some() => self.complete(PrefixResult::Highlight(None), cx),
            UserInput::Key(key) => {
                match (key.digit(Symbols::Standard, shape), KEYS.action(key), EVERYWHERE.action(key)) {
                    (Some(digit), ..) => self.answer(digit, cx),
                    (_, Some(command), _) => self.run_command(command, cx),
                    (.., Some(GlobalCommand::Move(direction))) => self.cursor = direction.from(self.cursor, shape),
                    (.., Some(GlobalCommand::PageUp)) => self.scroll(-SCROLL, cx),
                    (.., Some(GlobalCommand::PageDown)) => self.scroll(SCROLL, cx),
                    (.., Some(GlobalCommand::Reveal))
                        if self.round.as_ref().is_some_and(PracticeRound::needs_candidates) =>
                    {
                        cx.tell("This technique needs the candidates, so they stay on show.");
                    }
                    (.., Some(GlobalCommand::Back)) if self.put_aside.is_some() => self.round = self.put_aside.take(),
                    (.., Some(GlobalCommand::Back)) => return Transition::Pop,
                    _ => return Transition::Pass,
                }
            }
            UserInput::Pointer(MouseAction::Left, ClickTarget::Cell(pos)) if shape.has(pos) => self.cursor = pos,
            UserInput::Pointer(MouseAction::Left, ClickTarget::Digit(digit)) => self.answer(digit, cx),
            UserInput::Wheel(lines) => self.scroll(lines, cx),
            _ => return Transition::Pass,
        }
        Transition::Stay
    }

    fn puzzle(&self, _: &SharedState) -> Option<Puzzle> {
        Some(self.round.as_ref()?.exercise.position.board().clone().into())
    }

    fn solution(&self, _: &SharedState) -> Option<Sudoku> {
        None
    }

    fn board_name(&self) -> String {
        "The position".into()
    }

    fn help_topic(&self) -> Option<&'static str> {
        Some(KEYS.first_topic())
    }

    fn header(&self, canvas: &Canvas, _: &SharedState) -> Option<Header> {
        let styles = canvas.theme.text;
        let technique = self.round.as_ref().map_or(self.techniques[0], |round| round.exercise.technique);
        let score = Some(Score::of(&self.attempts, technique).phrase()).filter(|score| !score.is_empty());
        let facts: Vec<_> = score.map(|score| span(score, styles.muted)).into_iter().collect();
        let state: Vec<_> =
            self.highlight().map(|lit| span(lit.name(Symbols::Standard), styles.accent)).into_iter().collect();
        Some(Header { title: format!("Practice: {technique}"), facts, state })
    }

    fn draw(&self, canvas: &mut Canvas, shared: &SharedState, body: Rect) {
        if let Some(round) = &self.round {
            view::draw(canvas, shared, round, self.cursor, body);
        }
    }

    fn bar(&self, _: &SharedState) -> Bar {
        if let Some(prefix) = self.prefix {
            return prefix.prompt(Shape::CLASSIC, Symbols::Standard);
        }
        let stage = self.round.as_ref().and_then(|round| round.stage);
        let is_all_told = stage.is_some_and(|stage| stage.detail == HintDetail::Pattern);
        let mut buttons = Vec::new();
        if self.round.is_some() && !is_all_told {
            buttons.push(button(Key::Char('i'), "hint"));
        }
        buttons.extend(stage.is_none().then(|| button(Key::Char(','), "example")));
        buttons.push(button(Key::ENTER, if self.put_aside.is_some() { "my turn" } else { "another" }));
        if let (Some(round), Some(stage)) = (&self.round, stage) {
            buttons.extend(stage.buttons(round.step()));
        }
        if self.highlight().is_some() {
            buttons.push(button(Key::ESC, "highlight off"));
        } else if self.put_aside.is_none() {
            buttons.push(button(Key::ESC, "my game"));
        }
        buttons.push(button(Key::Char('/'), "highlight a digit"));
        Bar::BoardKeys(buttons)
    }
}
