//! A game: the givens and a list of moves. Undo, redo and saving all follow from that.

mod clock;
mod hint;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::board::{Candidate, Digit, DigitSet, Pos, Shape, SudCell, Sudoku};
pub use clock::Clock;
pub use hint::{Hint, wrong_entries};

/// All that a player can put in one cell.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Default)]
pub struct Square {
    pub entry: Option<Digit>,
    pub notes: DigitSet,
    /// The candidates that hints have eliminated.
    pub ruled_out: DigitSet,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum MoveKind {
    Entry,
    Clear,
    Note,
    FillNotes,
    Hint,
    Solution,
    Bookmark,
    Restart,
}

impl MoveKind {
    pub fn phrase(self) -> &'static str {
        match self {
            Self::Entry => "an entry",
            Self::Clear => "clearing a cell",
            Self::Note => "a note",
            Self::FillNotes => "filling the notes",
            Self::Hint => "a hint",
            Self::Solution => "keeping the solution",
            Self::Bookmark => "the return to the bookmark",
            Self::Restart => "the restart",
        }
    }
}

/// A move is kept as the squares that it changed, so it replays the same whatever the rules of play become.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Move {
    pub kind: MoveKind,
    pub changes: Vec<Change>,
}

impl Move {
    /// The cell that the move was about, unless it was about the whole board.
    pub fn focus(&self) -> Option<Pos> {
        let mut entered = self.changes.iter().filter(|change| change.before.entry != change.after.entry);
        match (&self.changes[..], entered.next(), entered.next()) {
            ([only], ..) | (_, Some(only), None) => Some(only.pos),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Change {
    pub pos: Pos,
    before: Square,
    pub after: Square,
}

#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Game {
    givens: Sudoku,
    squares: Vec<Square>,
    moves: Vec<Move>,
    /// The moves from here on are undone, and can be redone.
    applied: usize,
    /// The squares that were not blank when the bookmark was set.
    pub bookmark: Option<Vec<(Pos, Square)>>,
}

impl Game {
    pub fn new(givens: Sudoku) -> Self {
        Self {
            squares: vec![Square::default(); givens.shape().cell_count()],
            givens,
            moves: Vec::new(),
            applied: 0,
            bookmark: None,
        }
    }

    pub fn shape(&self) -> Shape {
        self.givens.shape()
    }

    pub fn givens(&self) -> &Sudoku {
        &self.givens
    }

    pub fn is_given(&self, pos: Pos) -> bool {
        self.givens.digit(pos).is_some()
    }

    pub fn square(&self, pos: Pos) -> Square {
        self.squares[pos.index()]
    }

    pub fn digit(&self, pos: Pos) -> Option<Digit> {
        self.givens.digit(pos).or(self.square(pos).entry)
    }

    /// The givens and the entries.
    pub fn board(&self) -> Sudoku {
        Sudoku::from_digits(self.shape(), self.shape().positions().map(|pos| self.digit(pos)))
    }

    pub fn entries(&self) -> impl Iterator<Item = Candidate> {
        self.shape().positions().filter_map(|pos| Some(Candidate { pos, digit: self.square(pos).entry? }))
    }

    fn empty_cells(&self) -> impl Iterator<Item = Pos> {
        self.shape().positions().filter(|&pos| self.digit(pos).is_none())
    }

    /// The board with each empty cell's candidates, less what hints have eliminated.
    pub fn candidates(&self) -> Sudoku {
        let mut board = self.board().revealed();
        self.empty_cells().for_each(|pos| {
            *board.cell_mut(pos) = SudCell::holding(board[pos].candidates() - self.square(pos).ruled_out)
        });
        board
    }

    /// Any valid completion wins.
    pub fn is_won(&self) -> bool {
        self.empty_cells().next().is_none() && self.board().is_solved()
    }

    /// Whether the latest move kept the solver's solution.
    pub fn is_solvers_work(&self) -> bool {
        self.moves[..self.applied].last().is_some_and(|latest| latest.kind == MoveKind::Solution)
    }

    /// Every move, and how many of them stand.
    pub fn history(&self) -> (&[Move], usize) {
        (&self.moves, self.applied)
    }

    /// Makes one move that sets these squares, and tells whether it changed anything. Givens are left alone.
    pub fn play(&mut self, kind: MoveKind, squares: impl IntoIterator<Item = (Pos, Square)>) -> bool {
        let mut changes = Vec::new();
        for (pos, after) in squares.into_iter().filter(|&(pos, _)| self.givens.digit(pos).is_none()) {
            let before = std::mem::replace(&mut self.squares[pos.index()], after);
            changes.extend((before != after).then_some(Change { pos, before, after }));
        }
        let has_changed = !changes.is_empty();
        if has_changed {
            self.moves.truncate(self.applied);
            self.moves.push(Move { kind, changes });
            self.applied += 1;
        }
        has_changed
    }

    /// Makes one move out of whatever `edit` does to the squares.
    fn edit(&mut self, kind: MoveKind, edit: impl FnOnce(&Self, &mut [Square])) -> bool {
        let mut squares = self.squares.clone();
        edit(self, &mut squares);
        self.play(kind, self.shape().positions().zip(squares))
    }

    /// A digit that clashes is probably a slip, so it leaves its peers' notes alone.
    fn place(&self, squares: &mut [Square], Candidate { pos, digit }: Candidate) {
        let peers = self.shape().peers(pos);
        squares[pos.index()].entry = Some(digit);
        if peers.iter().all(|&peer| self.digit(peer) != Some(digit)) {
            peers.iter().for_each(|peer| squares[peer.index()].notes -= DigitSet::only(digit));
        }
    }

    /// The cell's notes stay under the digit, and come back when it is cleared.
    pub fn enter(&mut self, pos: Pos, digit: Digit) -> bool {
        let is_new = !self.is_given(pos) && self.digit(pos) != Some(digit);
        is_new && self.edit(MoveKind::Entry, |game, squares| game.place(squares, Candidate { pos, digit }))
    }

    /// Clears the entry, or the notes if there is none.
    pub fn clear(&mut self, pos: Pos) -> bool {
        let square = self.square(pos);
        let notes = if square.entry.is_some() { square.notes } else { DigitSet::EMPTY };
        self.play(MoveKind::Clear, [(pos, Square { entry: None, notes, ..square })])
    }

    pub fn toggle_note(&mut self, pos: Pos, digit: Digit) -> bool {
        let square = self.square(pos);
        square.entry.is_none()
            && self.play(MoveKind::Note, [(pos, Square { notes: square.notes.toggled(digit), ..square })])
    }

    pub fn fill_notes(&mut self) -> bool {
        let candidates = self.candidates();
        self.edit(MoveKind::FillNotes, |game, squares| {
            game.empty_cells().for_each(|pos| squares[pos.index()].notes = candidates[pos].candidates());
        })
    }

    pub fn keep_solution(&mut self, solution: &Sudoku) -> bool {
        self.edit(MoveKind::Solution, |_, squares| {
            solution.filled().for_each(|cell| squares[cell.pos.index()].entry = Some(cell.digit))
        })
    }

    pub fn restart(&mut self) -> bool {
        self.edit(MoveKind::Restart, |_, squares| squares.fill(Square::default()))
    }

    pub fn set_bookmark(&mut self) {
        let squares = self.shape().positions().map(|pos| (pos, self.square(pos)));
        self.bookmark = Some(squares.filter(|(_, square)| *square != Square::default()).collect());
    }

    pub fn return_to_bookmark(&mut self) -> bool {
        self.bookmark.is_some()
            && self.edit(MoveKind::Bookmark, |game, squares| {
                squares.fill(Square::default());
                game.bookmark.iter().flatten().for_each(|&(pos, square)| squares[pos.index()] = square);
            })
    }

    pub fn undo(&mut self) -> Option<&Move> {
        self.applied = self.applied.checked_sub(1)?;
        let undone = &self.moves[self.applied];
        undone.changes.iter().rev().for_each(|change| self.squares[change.pos.index()] = change.before);
        Some(undone)
    }

    pub fn redo(&mut self) -> Option<&Move> {
        let redone = self.moves.get(self.applied)?;
        redone.changes.iter().for_each(|change| self.squares[change.pos.index()] = change.after);
        self.applied += 1;
        Some(redone)
    }
}
