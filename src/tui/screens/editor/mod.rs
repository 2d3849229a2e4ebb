//! Typing in a puzzle.

mod changes;
mod findings;
mod keys;
mod menu;
mod own_rule;
mod remarks;
mod screen;
mod setting;
mod view;

use std::collections::HashMap;

use self::findings::{Findings, Stride};
use self::keys::Command;
use self::setting::Question;
use super::board_input::{BoardCommand, BoardInput};
use super::entry::ScreenEntry;
use crate::board::Sudoku;
use crate::drawing::Drawing;
use crate::engine::Verdict;
use crate::grid::{Digit, Pos, Shape, Symbols};
use crate::puzzle::{Metadata, Puzzle};
use crate::rules::{Rule, figures};
use crate::store::{Draft, DraftChange, SavedGame};
use crate::symmetry::Symmetry;
use crate::tui::context::Context;
use crate::tui::current::PuzzleOrigin;
use crate::tui::keys::{EVERYWHERE, GlobalCommand, Key};
use crate::tui::screen::Transition;
use crate::tui::widgets::hint::ShownStep;

pub use keys::KEYS;

pub const ENTRY: ScreenEntry = ScreenEntry::with_keys(|| KEYS.sections());

pub struct Editor {
    /// With the board's size, it names the drafts of this visit: one for each size.
    seed: u64,
    /// The draft that it goes on from.
    origin: Option<Draft>,
    /// Its words, and all else that it came with.
    metadata: Metadata,
    /// Every state of the board, for undo and redo.
    history: Vec<Sudoku>,
    shown: usize,
    /// The board of each other size, as it was left.
    left_at: HashMap<Shape, Sudoku>,
    cursor: Pos,
    input: BoardInput,
    question: Option<Question>,
    findings: Findings,
    /// `None` while the logical path is closed.
    stride: Option<Stride>,
    symmetry: Option<Symmetry>,
    /// It starts off whatever the game has, since candidates would bury what is being typed.
    is_revealed: bool,
}

impl Editor {
    /// `origin` is the draft that `puzzle` is from, if it is from one.
    pub fn new(puzzle: &Puzzle, origin: Option<Draft>, seed: u64) -> Self {
        let board = puzzle.stated().clone();
        let cursor = board.shape().cells()[0];
        Self {
            seed,
            metadata: puzzle.metadata().clone(),
            origin,
            cursor,
            input: BoardInput::default(),
            question: (!puzzle.fog().is_empty()).then_some(Question::LiftFog),
            history: vec![board],
            shown: 0,
            left_at: HashMap::new(),
            findings: Findings::default(),
            stride: None,
            symmetry: None,
            is_revealed: false,
        }
    }

    /// What makes `puzzle` the draft of the size on screen.
    fn draft_change(&self, puzzle: Option<Puzzle>) -> DraftChange {
        let shape = self.givens().shape();
        let origin = self.origin.clone().filter(|origin| origin.puzzle.shape() == shape);
        DraftChange { id: self.seed.wrapping_add(shape.size() as u64), puzzle, origin }
    }

    fn keep_draft(&self, puzzle: Option<Puzzle>, cx: &mut Context) {
        let change = self.draft_change(puzzle);
        cx.keep(move |store| store.hold_draft(change));
    }

    /// The board on screen with all that the puzzle came with. Its drawings suit no other size.
    fn edited(&self) -> Puzzle {
        let first = &self.history[0];
        let board = self.givens();
        let mut metadata = self.metadata.clone();
        if board.shape() != first.shape() {
            metadata = Metadata { ruleset: metadata.ruleset.clone(), ..metadata.names_only() };
        } else if metadata.is_a_drawing {
            let added: Vec<Rule> = board.rules().iter().filter(|rule| !first.rules().contains(rule)).cloned().collect();
            metadata.drawings.extend(figures::of_all(&added, board.shape()).into_iter().map(Drawing::rounded));
        }
        // A change has outdated the stored solution if that no longer fits.
        let is_outdated = |solution: &Sudoku| {
            let was_obeyed = !first.with_digits_of(solution).is_broken();
            !solution.holds_all_of(board) || (was_obeyed && board.with_digits_of(solution).is_broken())
        };
        if metadata.solution.as_ref().is_some_and(is_outdated) {
            metadata.solution = None;
        }
        // Fog needs a solution, so the draft's own stands in.
        if metadata.fog.is_some() && metadata.solution.is_none() {
            let found = self.findings.verdict().and_then(Verdict::only_solution);
            metadata.solution = found.cloned().map(Sudoku::without_rules);
        }
        Puzzle::new(board.clone(), Symbols::Standard, metadata)
    }

    fn symbols(&self) -> Symbols {
        if self.metadata.counts_from_zero { Symbols::Hex } else { Symbols::Standard }
    }

    fn is_blank(&self) -> bool {
        let is_untouched = self.shown == 0 && !self.metadata.drawings.is_empty();
        self.givens().is_blank() && !is_untouched
    }

    fn givens(&self) -> &Sudoku {
        &self.history[self.shown]
    }

    fn press(&mut self, key: Key, cx: &mut Context) -> Transition {
        let shape = self.givens().shape();
        if let (Key::Char(first @ '1'..='9'), false) = (key, self.input.selection.is_empty()) {
            self.begin_sum(first, cx);
            return Transition::Stay;
        }
        if let Some(digit) = key.digit(self.symbols(), shape) {
            self.enter(Some(digit), cx);
            return Transition::Stay;
        }
        match (KEYS.action(key), EVERYWHERE.action(key)) {
            (Some(command), _) => self.run_command(command, cx),
            (_, Some(GlobalCommand::Move(direction))) => {
                self.run_command(Command::Board(BoardCommand::Move(direction)), cx)
            }
            (_, Some(GlobalCommand::Back)) if !self.input.selection.is_empty() => self.input.deselect(),
            (_, Some(GlobalCommand::Back)) if self.stride.is_some() => self.leave_the_path(cx),
            (_, Some(GlobalCommand::Reveal)) => {
                self.is_revealed = !self.is_revealed;
                self.find_possible_digits(cx);
            }
            (_, Some(GlobalCommand::Back)) => {
                // Leaving an emptied board is how a draft is thrown away.
                if self.is_blank() {
                    self.keep_draft(None, cx);
                }
                return Transition::Pop;
            }
            _ => return Transition::Pass,
        }
        Transition::Stay
    }

    fn enter(&mut self, digit: Option<Digit>, cx: &mut Context) {
        self.input.deselect();
        self.write(digit, cx);
        // It stays on the last cell, where one key too many would otherwise overwrite the first.
        match self.givens().shape().cells().get(self.cursor.index() + 1) {
            Some(&next) => self.cursor = next,
            None => cx.tell("That was the last cell."),
        }
    }

    fn run_command(&mut self, command: Command, cx: &mut Context) {
        let shape = self.givens().shape();
        match command {
            Command::Board(command) => _ = self.input.run(command, &mut self.cursor, shape, |_| None),
            Command::NextSymmetry => {
                let following = self.symmetry.map_or(0, |symmetry| symmetry as usize + 1);
                self.symmetry = Symmetry::ALL.get(following).copied();
            }
            Command::Menu => self.open_menu(cx),
            Command::Follow(stride) => {
                self.stride = Some(stride);
                self.follow_the_path(cx);
            }
            Command::Link(links) => {
                let symbols = self.symbols();
                if let Some((path, stage)) = &mut self.findings.path
                    && let Ok(deduction) = &path.next
                {
                    stage.move_along(ShownStep { deduction, position: &path.position, symbols }, links);
                }
            }
            Command::Skip => self.enter(None, cx),
            Command::Clear if self.givens().digit(self.cursor).is_none() => {
                cx.tell(format!("{} is empty.", self.cursor))
            }
            Command::Clear => {
                let mut board = self.givens().clone();
                let cells = self.symmetry.map_or(vec![self.cursor], |symmetry| symmetry.orbit(shape, self.cursor));
                for pos in cells {
                    board.set(pos, None);
                }
                self.replace(board, cx);
            }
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
                if !self.givens().is_blank() {
                    cx.tell(format!("Your {shape} is kept as a draft, and Tab comes round to it again."));
                }
                let is_offered = |other: &Shape| other.is_common() || self.left_at.contains_key(other);
                let next = Shape::all().filter(is_offered).find(|&larger| larger > shape).unwrap_or(Shape::SMALLEST);
                self.replace(self.left_at.get(&next).cloned().unwrap_or(Sudoku::new(next)), cx);
            }
            Command::Play if self.is_blank() => cx.tell("Type some givens first."),
            Command::Play if self.edited().known().is_broken() && self.edited().forbids_repeats() => {
                cx.warn("Correct the digits that clash first.")
            }
            Command::Play => {
                let title = self.metadata.title.as_ref().and(self.metadata.caption()).unwrap_or("typed in".into());
                let fresh = SavedGame::new(self.edited(), &title);
                cx.open_game(fresh, PuzzleOrigin::Draft(Box::new(self.draft_change(None))));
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
            self.input.deselect();
            self.cursor = self.history[index].shape().cells()[0];
            self.left_at.insert(self.givens().shape(), self.givens().clone());
        }
        self.shown = index;
        self.judge(cx);
        // An empty board never replaces the draft, so a slip on `x` or Tab followed by a quit loses nothing.
        if !self.is_blank() {
            self.keep_draft(Some(self.edited()), cx);
        }
    }
}
