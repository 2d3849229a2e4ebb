//! What the app calls: the editor takes input, and is drawn.

use std::sync::Arc;

use ratatui::layout::Rect;

use super::keys::KEYS;
use super::{Editor, Question, view};
use crate::board::Sudoku;
use crate::engine::Verdict;
use crate::format::Metadata;
use crate::grid::Symbols;
use crate::rules::Numbers;
use crate::tui::context::Context;
use crate::tui::frame_info::{ClickTarget, MouseAction};
use crate::tui::keys::{Direction, Key};
use crate::tui::screen::{InputMode, Screen, Transition, UserInput};
use crate::tui::shared::SharedState;
use crate::tui::widgets::bar::{Bar, button};
use crate::tui::widgets::canvas::{Canvas, span};
use crate::tui::widgets::header::{Header, verdict_phrase, view_name};

impl Screen for Editor {
    fn open(&mut self, cx: &mut Context) {
        let current = &cx.shared.current;
        let metadata = current.saved.metadata.as_ref().filter(|_| current.game().givens() == self.givens());
        if let Some(metadata) = metadata.filter(|_| self.origin.is_none()) {
            self.words = metadata.names_only();
        }
        self.judge(cx);
    }

    fn handle(&mut self, input: UserInput, cx: &mut Context) -> Transition {
        let shape = self.givens().shape();
        if let Some(question) = self.question.take() {
            return self.answer(question, input, cx);
        }
        match input {
            UserInput::Key(key) => return self.press(key, cx),
            UserInput::Pointer(MouseAction::Left, ClickTarget::Cell(pos)) if shape.has(pos) => self.move_to(pos),
            UserInput::Pointer(MouseAction::Drag, ClickTarget::Cell(pos)) if shape.has(pos) => self.select_to(pos),
            UserInput::Wheel(..0) => self.cursor = Direction::Up.from(self.cursor, shape),
            UserInput::Wheel(_) => self.cursor = Direction::Down.from(self.cursor, shape),
            _ => return Transition::Pass,
        }
        Transition::Stay
    }

    fn typing(&self) -> InputMode {
        if matches!(self.question, Some(Question::Words { .. })) { InputMode::Text } else { InputMode::Cells }
    }

    fn board(&self, _: &SharedState) -> Option<(Sudoku, Symbols)> {
        Some((self.givens().clone(), Symbols::Standard))
    }

    fn metadata(&self, _: &SharedState) -> Option<Arc<Metadata>> {
        self.shared_words()
    }

    fn solution(&self, _: &SharedState) -> Option<Sudoku> {
        self.verdict.as_ref()?.only_solution().cloned()
    }

    fn help_topic(&self) -> Option<&'static str> {
        Some(KEYS.first_topic())
    }

    fn header(&self, canvas: &Canvas, _: &SharedState) -> Option<Header> {
        let theme = canvas.theme;
        let style = if matches!(self.verdict, Some(Verdict::None(_))) { theme.text.bad } else { theme.text.muted };
        let mut state: Vec<_> = self
            .symmetry
            .map(|symmetry| span(format!("symmetry: {}", symmetry.name()), theme.text.accent))
            .into_iter()
            .collect();
        state.extend(view_name(self.is_revealed, &theme.text));
        let facts = vec![span(verdict_phrase(self.verdict.as_ref()), style)];
        Some(Header { title: format!("Typing in a {}", self.givens().shape()), facts, state })
    }

    fn draw(&self, canvas: &mut Canvas, shared: &SharedState, body: Rect) {
        view::draw(canvas, shared, self, body);
    }

    fn bar(&self, _: &SharedState) -> Bar {
        match &self.question {
            Some(Question::Number { kind, typed, .. }) => {
                let wanted = match kind.numbers {
                    Numbers::Optional => "sum, if it has one",
                    Numbers::List => "digits",
                    Numbers::ByName(_) => "number, or Enter for the usual",
                    _ => "number",
                };
                Bar::Prompt { question: format!("The {}'s {wanted}:", kind.name()), answer: typed.clone() }
            }
            Some(Question::Words { field, typed }) => {
                Bar::Prompt { question: format!("The {}:", field.name()), answer: typed.clone() }
            }
            Some(Question::Menu { .. }) => Bar::Keys(vec![
                button(Key::DOWN, "move").named("↑↓"),
                button(Key::ENTER, "choose"),
                button(Key::ESC, "close"),
            ]),
            None if !self.selection.is_empty() => Bar::BoardKeys(vec![
                button(Key::Char('m'), "make a rule"),
                button(Key::Char('1'), "cage's sum").named("1-9"),
                button(Key::Char('s'), "one more cell"),
                button(Key::ESC, "deselect"),
            ]),
            None => Bar::BoardKeys(vec![
                button(Key::ENTER, "play"),
                button(Key::ESC, "leave"),
                button(Key::Char('0'), "empty cell"),
                button(Key::TAB, "size"),
                button(Key::Char('m'), "add a rule"),
                button(Key::BACKSPACE, "erase"),
            ]),
        }
    }
}
