//! Selecting cells in the editor, and giving them a rule.

use super::changes::{self, Change, RuleEdit};
use super::{Editor, Question};
use crate::grid::Pos;
use crate::tui::context::Context;
use crate::tui::frame_info::{ClickTarget, MouseAction};
use crate::tui::keys::Key;
use crate::tui::screen::{Transition, UserInput};
use crate::tui::widgets::{field, list};

/// No cage's sum has more digits.
const LONGEST_SUM: usize = 3;

impl Editor {
    /// The selection, or else the cursor's cell.
    fn cells(&self) -> Vec<Pos> {
        if self.selection.is_empty() { vec![self.cursor] } else { self.selection.clone() }
    }

    pub(super) fn move_to(&mut self, pos: Pos) {
        if !self.is_gathering {
            self.selection.clear();
        }
        self.cursor = pos;
    }

    /// Moves the cursor, and selects the cells that it leaves and reaches.
    pub(super) fn select_to(&mut self, pos: Pos) {
        let left = std::mem::replace(&mut self.cursor, pos);
        for cell in [left, pos] {
            if left != pos && !self.selection.contains(&cell) {
                self.selection.push(cell);
            }
        }
    }

    pub(super) fn toggle_selected(&mut self) {
        match self.selection.iter().position(|&pos| pos == self.cursor) {
            Some(index) => _ = self.selection.remove(index),
            None => self.selection.push(self.cursor),
        }
        self.is_gathering = !self.selection.is_empty();
    }

    pub(super) fn deselect(&mut self) {
        self.selection.clear();
        self.is_gathering = false;
    }

    pub(super) fn open_menu(&mut self, cx: &mut Context) {
        if self.selection.is_empty() {
            cx.tell("For a cage, a line or a dot, first select cells with Shift-arrows.");
        }
        self.question = Some(Question::Menu { changes: changes::all(self.givens(), &self.cells()), selected: 0 });
    }

    /// A number typed on a selection is a cage's sum.
    pub(super) fn begin_sum(&mut self, first: char, cx: &mut Context) {
        let takes_a_sum = |change: Change| if let RuleEdit::Sum(kind) = change.action { Some(kind) } else { None };
        match changes::all(self.givens(), &self.cells()).into_iter().find_map(takes_a_sum) {
            Some(kind) => self.question = Some(Question::Sum { kind, typed: first.into() }),
            None => cx.warn("That is too many cells for a cage."),
        }
    }

    pub(super) fn answer(&mut self, mut question: Question, input: UserInput, cx: &mut Context) -> Transition {
        let mut next = Transition::Stay;
        match (&mut question, input) {
            (_, UserInput::Key(Key::ESC)) | (Question::Menu { .. }, UserInput::Key(Key::Char('m'))) => return next,
            (Question::Sum { kind, typed }, UserInput::Key(Key::ENTER)) => {
                let mut cells = self.cells();
                cells.sort_unstable();
                match kind.checked(self.givens().shape(), cells, Vec::from_iter(typed.parse().ok())) {
                    Ok(cage) => self.choose(RuleEdit::Board(changes::with_rule(self.givens(), cage)), cx),
                    Err(fault) => cx.warn(fault + "."),
                }
                return next;
            }
            (Question::Sum { typed, .. }, _) => {
                if !field::edit(typed, input, |c| c.is_ascii_digit()) {
                    next = Transition::Pass;
                }
                typed.truncate(LONGEST_SUM);
            }
            (Question::Menu { changes, selected }, _) => {
                let chosen = match input {
                    UserInput::Key(key) => Some(*selected).filter(|_| list::is_choice(key)),
                    UserInput::Pointer(MouseAction::Left, ClickTarget::Item(row)) => {
                        Some(row).filter(|&row| row < changes.len())
                    }
                    _ => None,
                };
                if let Some(row) = chosen {
                    self.choose(changes.swap_remove(row).action, cx);
                    return next;
                }
                match list::moved(*selected, changes.len() - 1, input) {
                    Some(row) => *selected = row,
                    None => next = Transition::Pass,
                }
            }
        }
        self.question = Some(question);
        next
    }

    fn choose(&mut self, action: RuleEdit, cx: &mut Context) {
        match action {
            RuleEdit::Sum(kind) => self.question = Some(Question::Sum { kind, typed: String::new() }),
            RuleEdit::Board(board) => {
                self.deselect();
                self.replace(board, cx);
            }
        }
    }
}
