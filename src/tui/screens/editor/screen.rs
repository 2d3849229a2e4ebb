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
use crate::tui::widgets::header::{CHECKING, Header};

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
        if matches!(self.question, Some(Question::Words { .. } | Question::Own(_) | Question::Menu(_))) {
            InputMode::Text
        } else {
            InputMode::Cells
        }
    }

    fn puzzle(&self, _: &SharedState) -> Option<Puzzle> {
        Some(self.edited())
    }

    fn solution(&self, _: &SharedState) -> Option<Sudoku> {
        self.findings.verdict()?.only_solution().filter(|_| !self.findings.has_unknown_rules).cloned()
    }

    fn help_topic(&self) -> Option<&'static str> {
        Some(KEYS.first_topic())
    }

    fn header(&self, canvas: &Canvas, _: &SharedState) -> Option<Header> {
        let theme = canvas.theme;
        let style =
            if matches!(self.findings.verdict(), Some(Verdict::None(_))) { theme.text.bad } else { theme.text.muted };
        let mut state: Vec<_> = self
            .symmetry
            .map(|symmetry| span(format!("symmetry: {}", symmetry.name()), theme.text.accent))
            .into_iter()
            .collect();
        state.extend(self.is_revealed.then(|| span("possible digits", theme.text.accent)));
        let phrase = |verdict: &Verdict| {
            if self.findings.has_unknown_rules { Answer::Unknown.phrase() } else { verdict.phrase() }
        };
        let facts = vec![span(self.findings.verdict().map_or(CHECKING, phrase), style)];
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
            Some(Question::Own(form)) => Bar::Prompt { question: form.question(), answer: form.typed().into() },
            Some(Question::Menu(menu)) if !menu.typed.is_empty() => {
                Bar::Prompt { question: "Find:".into(), answer: menu.typed.clone() }
            }
            Some(Question::Menu(_)) => Bar::Keys(vec![
                button(Key::BACKSPACE, "find").named("a-z"),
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
            None if self.stride.is_some() => Bar::BoardKeys(vec![
                button(Key::Char('i'), "next step"),
                button(Key::END, "as far as it goes"),
                button(Key::ESC, "close"),
                button(Key::Char('m'), "add a rule"),
            ]),
            // Someone who has added a rule is setting a puzzle, and not copying one.
            None if self.givens().variant().is_some() => Bar::BoardKeys(vec![
                button(Key::ENTER, "play"),
                button(Key::Char('m'), "add a rule"),
                button(Key::Char('r'), "possible digits"),
                button(Key::Char('i'), "logic"),
                button(Key::ESC, "leave"),
                button(Key::Char('0'), "empty cell"),
                button(Key::BACKSPACE, "erase"),
            ]),
            None => Bar::BoardKeys(vec![
                button(Key::ENTER, "play"),
                button(Key::ESC, "leave"),
                button(Key::Char('0'), "empty cell"),
                button(Key::TAB, "size"),
                button(Key::Char('m'), "add a rule"),
                button(Key::Char('r'), "possible digits"),
                button(Key::Char('i'), "logic"),
                button(Key::BACKSPACE, "erase"),
            ]),
        }
    }
}
