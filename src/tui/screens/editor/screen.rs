//! What the app calls: the editor takes input, and is drawn.

use ratatui::layout::Rect;

use super::keys::KEYS;
use super::{Editor, Question, view};
use crate::board::Sudoku;
use crate::engine::Verdict;
use crate::puzzle::{Answer, Puzzle};
use crate::rules::Numbers;
use crate::tui::context::Context;
use crate::tui::frame_info::{ClickTarget, MouseAction};
use crate::tui::keys::{Direction, Key};
use crate::tui::screen::{InputMode, Screen, Transition, UserInput};
use crate::tui::shared::SharedState;
use crate::tui::widgets::bar::{Bar, button};
use crate::tui::widgets::canvas::{Canvas, span};
use crate::tui::widgets::header::{CHECKING, Header, view_name};

impl Screen for Editor {
    fn open(&mut self, cx: &mut Context) {
        self.judge(cx);
    }

    fn handle(&mut self, input: UserInput, cx: &mut Context) -> Transition {
        let shape = self.givens().shape();
        if let Some(question) = self.question.take() {
            return self.answer(question, input, cx);
        }
        match input {
            UserInput::Key(key) => return self.press(key, cx),
            UserInput::Pointer(MouseAction::Left, ClickTarget::Cell(pos)) if shape.has(pos) => {
                self.input.move_to(pos, &mut self.cursor)
            }
            UserInput::Pointer(MouseAction::CtrlLeft, ClickTarget::Cell(pos)) if shape.has(pos) => {
                self.input.gather(pos, &mut self.cursor)
            }
            UserInput::Pointer(MouseAction::Drag, ClickTarget::Cell(pos)) if shape.has(pos) => {
                self.input.select_to(pos, &mut self.cursor)
            }
            UserInput::Wheel(..0) => self.cursor = Direction::Up.from(self.cursor, shape),
            UserInput::Wheel(_) => self.cursor = Direction::Down.from(self.cursor, shape),
            _ => return Transition::Pass,
        }
        Transition::Stay
    }

    fn typing(&self) -> InputMode {
        if matches!(self.question, Some(Question::Words { .. })) { InputMode::Text } else { InputMode::Cells }
    }

    fn puzzle(&self, _: &SharedState) -> Option<Puzzle> {
        Some(self.edited())
    }

    fn solution(&self, _: &SharedState) -> Option<Sudoku> {
        self.verdict.as_ref()?.only_solution().filter(|_| self.are_all_rules_known).cloned()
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
        let phrase =
            |verdict: &Verdict| if self.are_all_rules_known { verdict.phrase() } else { Answer::Unknown.phrase() };
        let facts = vec![span(self.verdict.as_ref().map_or(CHECKING, phrase), style)];
        Some(Header { title: format!("Typing in a {}", self.givens().shape()), facts, state })
    }

    fn draw(&self, canvas: &mut Canvas, shared: &SharedState, body: Rect) {
        view::draw(canvas, shared, self, body);
    }

    fn bar(&self, _: &SharedState) -> Bar {
        match &self.question {
            Some(Question::LiftFog) => Bar::Prompt {
                question: "The editor shows all that the fog hides. Go on? (y/n)".into(),
                answer: String::new(),
            },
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
            None if !self.input.selection.is_empty() => Bar::BoardKeys(vec![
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
