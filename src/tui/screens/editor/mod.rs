//! Typing in a puzzle.

mod keys;
mod view;

use ratatui::layout::Rect;

use crate::board::{Digit, Pos, Shape, Sudoku, Symbols};
use crate::engine::Verdict;
use crate::store::{Draft, SavedGame};
use crate::tui::context::Context;
use crate::tui::current::Source;
use crate::tui::keys::{Common, Direction, EVERYWHERE, Key};
use crate::tui::message::{Lane, Press, Target};
use crate::tui::screen::{Input, Next, Screen};
use crate::tui::shared::Shared;
use crate::tui::widgets::bar::{Bar, button};
use crate::tui::widgets::canvas::{Canvas, span};
use crate::tui::widgets::header::{Header, verdict_phrase, view_name};
use keys::Command;
pub use keys::KEYS;

const VERDICT: Lane = Lane("draft's verdict");

pub struct Editor {
    /// Which draft this is.
    id: u64,
    /// Every state of the board, for undo and redo.
    history: Vec<Sudoku>,
    shown: usize,
    cursor: Pos,
    /// `None` while it is being worked out.
    verdict: Option<Verdict>,
    /// It starts off whatever the game has, since candidates would bury what is being typed.
    is_revealed: bool,
}

impl Editor {
    pub fn new(Draft { id, board }: Draft) -> Self {
        Self { id, cursor: board.shape().cells()[0], history: vec![board], shown: 0, verdict: None, is_revealed: false }
    }

    fn givens(&self) -> &Sudoku {
        &self.history[self.shown]
    }

    fn press(&mut self, key: Key, cx: &mut Context) -> Next {
        let shape = self.givens().shape();
        if let Some(digit) = key.digit(Symbols::Standard, shape) {
            self.enter(Some(digit), cx);
            return Next::Stay;
        }
        match (KEYS.action(key), EVERYWHERE.action(key)) {
            (Some(command), _) => self.obey(command, cx),
            (_, Some(Common::Move(direction))) => self.cursor = direction.from(self.cursor, shape),
            (_, Some(Common::Reveal)) => self.is_revealed = !self.is_revealed,
            (_, Some(Common::Back)) => {
                // Leaving an emptied board is how a draft is thrown away.
                if self.givens().is_empty() {
                    let id = self.id;
                    cx.keep("draft", move |store| store.remove_draft(id));
                }
                return Next::Pop;
            }
            _ => return Next::Pass,
        }
        Next::Stay
    }

    fn enter(&mut self, digit: Option<Digit>, cx: &mut Context) {
        self.write(digit, cx);
        // It stays on the last cell, where one key too many would otherwise overwrite the first.
        match self.givens().shape().cells().get(self.cursor.index() + 1) {
            Some(&next) => self.cursor = next,
            None => cx.tell("That was the last cell."),
        }
    }

    fn obey(&mut self, command: Command, cx: &mut Context) {
        let shape = self.givens().shape();
        match command {
            Command::Skip => self.enter(None, cx),
            Command::Clear if self.givens().digit(self.cursor).is_none() => {
                cx.tell(format!("{} is empty.", self.cursor))
            }
            Command::Clear => self.write(None, cx),
            Command::Erase => {
                let is_last = self.cursor.index() + 1 == shape.cell_count();
                let was_just_typed = is_last && self.givens().digit(self.cursor).is_some();
                if !was_just_typed {
                    self.cursor = shape.cells()[self.cursor.index().saturating_sub(1)];
                }
                self.write(None, cx);
            }
            Command::Undo if self.shown == 0 => cx.tell("There is nothing to undo."),
            Command::Undo => self.show(self.shown - 1, cx),
            Command::Redo if self.shown + 1 == self.history.len() => cx.tell("There is nothing to redo."),
            Command::Redo => self.show(self.shown + 1, cx),
            Command::Empty => {
                self.replace(Sudoku::new(shape), cx);
                self.cursor = shape.cells()[0];
            }
            Command::NextSize => {
                if !self.givens().is_empty() {
                    cx.tell("A new size starts empty. Undo brings back what you typed.");
                }
                let larger = Shape::ALL.into_iter().find(|&larger| larger > shape);
                self.replace(Sudoku::new(larger.unwrap_or(Shape::SMALLEST)), cx);
            }
            Command::Play if self.givens().is_empty() => cx.tell("Type some givens first."),
            Command::Play if !self.givens().clashes().is_empty() => cx.warn("Mend the clash first."),
            Command::Play => {
                let fresh = SavedGame::new(self.givens().clone(), "typed in", Symbols::Standard);
                cx.open_game(fresh, Source::Draft(self.id));
            }
        }
    }

    fn write(&mut self, digit: Option<Digit>, cx: &mut Context) {
        let mut board = self.givens().clone();
        board.set(self.cursor, digit);
        self.replace(board, cx);
    }

    fn replace(&mut self, board: Sudoku, cx: &mut Context) {
        if board != *self.givens() {
            self.history.truncate(self.shown + 1);
            self.history.push(board);
            self.show(self.shown + 1, cx);
        }
    }

    fn show(&mut self, index: usize, cx: &mut Context) {
        if self.history[index].shape() != self.givens().shape() {
            self.cursor = self.history[index].shape().cells()[0];
        }
        self.shown = index;
        self.judge(cx);
        // An empty board never replaces the draft, so a slip on `x` or Tab followed by a quit loses nothing.
        if !self.givens().is_empty() {
            let draft = Draft { id: self.id, board: self.givens().clone() };
            cx.keep("draft", move |store| store.save_draft(&draft));
        }
    }

    fn judge(&mut self, cx: &mut Context) {
        let puzzle = self.givens().clone();
        self.verdict = None;
        cx.start(VERDICT, Self::receive_verdict, move |cancel| Verdict::cancellable(&puzzle, cancel));
    }

    fn receive_verdict(&mut self, verdict: Verdict, _: &mut Context) {
        self.verdict = Some(verdict);
    }
}

impl Screen for Editor {
    fn open(&mut self, cx: &mut Context) {
        self.judge(cx);
    }

    fn handle(&mut self, input: Input, cx: &mut Context) -> Next {
        let shape = self.givens().shape();
        match input {
            Input::Key(key) => return self.press(key, cx),
            Input::Pointer(Press::Left, Target::Cell(pos)) if shape.has(pos) => self.cursor = pos,
            Input::Wheel(..0) => self.cursor = Direction::Up.from(self.cursor, shape),
            Input::Wheel(_) => self.cursor = Direction::Down.from(self.cursor, shape),
            _ => return Next::Pass,
        }
        Next::Stay
    }

    fn board(&self, _: &Shared) -> Option<(Sudoku, Symbols)> {
        Some((self.givens().clone(), Symbols::Standard))
    }

    fn place(&self) -> &'static str {
        KEYS.place
    }

    fn header(&self, canvas: &Canvas, _: &Shared) -> Option<Header> {
        let theme = canvas.theme;
        let style = if matches!(self.verdict, Some(Verdict::None(_))) { theme.text.bad } else { theme.text.muted };
        Some(Header {
            title: format!("new {}", self.givens().shape()),
            facts: vec![span(verdict_phrase(self.verdict.as_ref()), style)],
            state: vec![view_name(self.is_revealed, &theme.text), span("editor", theme.text.accent)],
        })
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared, body: Rect) {
        view::draw(canvas, shared, self, body);
    }

    fn bar(&self, _: &Shared) -> Bar {
        Bar::with_help(vec![
            button(Key::Char('0'), "blank"),
            button(Key::BACKSPACE, "erase"),
            button(Key::TAB, "size"),
            button(Key::ENTER, "play"),
            button(Key::ESC, "game"),
        ])
    }
}
