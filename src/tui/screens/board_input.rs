//! What a game, practice and the editor share of input on a board: moving, selecting, highlighting, and commands of
//! several keys. The cursor stays with each screen, since a game saves its own.

use super::highlight::Highlight;
use super::prefix::{KeyPrefix, PrefixResult};
use crate::grid::{Digit, DigitSet, Pos, Shape, Symbols};
use crate::tui::keys::Direction::{self, Down, Up};
use crate::tui::keys::Key;
use crate::tui::widgets::grid_view::GridView;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum BoardCommand {
    Move(Direction),
    /// To the same place in the next box.
    Leap(Direction),
    Select(Direction),
    ToggleSelected,
    NextEmpty,
    PreviousEmpty,
    /// The first key of several.
    Begin(KeyPrefix),
}

#[derive(Default)]
pub struct BoardInput {
    /// In the order in which they were selected.
    pub selection: Vec<Pos>,
    /// Whether the selection is being made a cell at a time, so that moving keeps it.
    is_gathering: bool,
    pub highlight: Option<Highlight>,
    pub prefix: Option<KeyPrefix>,
}

impl BoardInput {
    /// `candidates` is `None` for a filled cell. The error is what to tell the player.
    pub fn run(
        &mut self,
        command: BoardCommand,
        cursor: &mut Pos,
        shape: Shape,
        candidates: impl Fn(Pos) -> Option<DigitSet>,
    ) -> Result<(), &'static str> {
        match command {
            BoardCommand::Move(direction) => self.move_to(direction.from(*cursor, shape), cursor),
            BoardCommand::Leap(direction) => {
                let of_a_box = if matches!(direction, Up | Down) { shape.box_height() } else { shape.box_width() };
                let distance = if shape.has_boxes() { of_a_box } else { shape.size().isqrt() };
                self.move_to((0..distance).fold(*cursor, |pos, _| direction.from(pos, shape)), cursor);
            }
            BoardCommand::Select(direction) => self.select_to(direction.from(*cursor, shape), cursor),
            BoardCommand::ToggleSelected => self.toggle_selected(*cursor),
            BoardCommand::NextEmpty | BoardCommand::PreviousEmpty => {
                let digit = self.highlighted_digit();
                let is_wanted =
                    |pos: &&Pos| candidates(**pos).is_some_and(|left| digit.is_none_or(|digit| left.contains(digit)));
                let (before, from_cursor) = shape.cells().split_at(cursor.index());
                let mut others = from_cursor[1..].iter().chain(before).filter(is_wanted);
                let found = if command == BoardCommand::NextEmpty { others.next() } else { others.next_back() };
                let why_not = if digit.is_some() {
                    "The highlighted digit fits in no other cell."
                } else {
                    "No other cell is empty."
                };
                self.move_to(*found.ok_or(why_not)?, cursor);
            }
            BoardCommand::Begin(prefix) => self.prefix = Some(prefix),
        }
        Ok(())
    }

    /// Carries out what needs no move on the board, and returns the rest.
    pub fn complete(&mut self, result: PrefixResult, cursor: &mut Pos) -> Option<PrefixResult> {
        match result {
            PrefixResult::Continue(prefix) => self.prefix = Some(prefix),
            PrefixResult::Highlight(Some(Highlight::TwoCandidates)) => self.toggle_highlight(Highlight::TwoCandidates),
            PrefixResult::Highlight(highlight) => self.highlight = highlight,
            PrefixResult::GoTo(pos) => self.move_to(pos, cursor),
            PrefixResult::Cancel => {}
            other => return Some(other),
        }
        None
    }

    /// What the key makes of the command that has been begun, if there is one and the key belongs to it.
    pub fn after_the_prefix(&mut self, key: Key, shape: Shape, symbols: Symbols) -> Option<PrefixResult> {
        self.prefix.take()?.complete(key, shape, symbols)
    }

    /// The selection, or else the cursor's cell.
    pub fn cells(&self, cursor: Pos) -> Vec<Pos> {
        if self.selection.is_empty() { vec![cursor] } else { self.selection.clone() }
    }

    pub fn move_to(&mut self, pos: Pos, cursor: &mut Pos) {
        if !self.is_gathering {
            self.selection.clear();
        }
        *cursor = pos;
    }

    /// Moves the cursor, and selects the cells that it leaves and reaches.
    pub fn select_to(&mut self, pos: Pos, cursor: &mut Pos) {
        let left = std::mem::replace(cursor, pos);
        for cell in [left, pos] {
            if left != pos && !self.selection.contains(&cell) {
                self.selection.push(cell);
            }
        }
    }

    pub fn toggle_selected(&mut self, pos: Pos) {
        match self.selection.iter().position(|&selected| selected == pos) {
            Some(index) => _ = self.selection.remove(index),
            None => self.selection.push(pos),
        }
        self.is_gathering = !self.selection.is_empty();
    }

    /// A click with Ctrl. The cursor's cell counts as selected until then.
    pub fn gather(&mut self, pos: Pos, cursor: &mut Pos) {
        if self.selection.is_empty() && pos != *cursor {
            self.selection.push(*cursor);
        }
        self.toggle_selected(pos);
        *cursor = pos;
    }

    /// Adds these cells to a selection that stays while the cursor moves.
    pub fn select_all(&mut self, mut cells: Vec<Pos>) {
        cells.retain(|pos| !self.selection.contains(pos));
        self.selection.extend(cells);
        self.is_gathering = !self.selection.is_empty();
    }

    pub fn deselect(&mut self) {
        self.selection.clear();
        self.is_gathering = false;
    }

    pub fn toggle_highlight(&mut self, highlight: Highlight) {
        self.highlight = Some(highlight).filter(|&highlight| self.highlight != Some(highlight));
    }

    pub fn highlighted_digit(&self) -> Option<Digit> {
        self.highlight.and_then(Highlight::digit)
    }

    pub fn paint(&self, grid_view: &mut GridView, cursor: Pos) {
        for &pos in &self.selection {
            grid_view.highlight(pos, *grid_view.styles.selected);
        }
        grid_view.set_cursor(cursor);
    }
}

/// The keys of the four arrows, for a screen's own kind of command.
macro_rules! on_arrows {
    ($key:ident, $command:ident) => {{
        use $crate::tui::keys::Direction::{Down, Left, Right, Up};
        use $crate::tui::screens::board_input::BoardCommand::$command;
        &[
            (Key::$key(Left), Command::Board($command(Left))),
            (Key::$key(Down), Command::Board($command(Down))),
            (Key::$key(Up), Command::Board($command(Up))),
            (Key::$key(Right), Command::Board($command(Right))),
        ]
    }};
}
pub(super) use on_arrows;
