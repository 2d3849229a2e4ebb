//! A game: the givens and a list of moves. Undo, redo and saving all follow from that.

mod clock;
mod colour;
mod fog;
mod help;
mod hint;
mod moves;
mod pen;
mod square;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::board::Sudoku;
use crate::grid::{Candidate, Digit, DigitSet, Pos, Shape, SudCell};
use crate::logic::Position;
use crate::puzzle::Puzzle;
pub use clock::Clock;
pub use colour::{Colour, Colours};
pub use help::HelpUsed;
pub use hint::{Hint, Mistake, rewind, wrong_entries};
pub use pen::Stroke;
pub use square::{CornerNotes, PlayerCell};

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
    Colour,
    Singles,
    Rewind,
    Pen,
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
            Self::Colour => "colouring",
            Self::Singles => "filling in the singles",
            Self::Rewind => "the rewind",
            Self::Pen => "a stroke of the pen",
        }
    }
}

/// A move is kept as the squares that it changed, so it replays the same whatever the rules of play become.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Move {
    pub kind: MoveKind,
    pub changes: Vec<CellChange>,
}

impl Move {
    /// The cell that the move was about, unless it was about the whole board.
    pub fn focus(&self) -> Option<Pos> {
        if let [only] = &self.changes[..] {
            return Some(only.pos);
        }
        let mut entered = self.changes.iter().filter(|change| change.before.entry != change.after.entry);
        let first = entered.next()?;
        entered.next().is_none().then_some(first.pos)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct CellChange {
    pub pos: Pos,
    before: PlayerCell,
    pub after: PlayerCell,
}

#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Game {
    puzzle: Puzzle,
    /// The cells that are hidden now.
    fog: Vec<Pos>,
    /// The givens and the entries, under the rules that hold and can be seen.
    board: Sudoku,
    squares: Vec<PlayerCell>,
    moves: Vec<Move>,
    /// The moves from here on are undone, and can be redone.
    applied: usize,
    /// The squares that were not blank when the bookmark was set.
    pub bookmark: Option<Vec<(Pos, PlayerCell)>>,
}

impl Game {
    pub fn new(puzzle: impl Into<Puzzle>) -> Self {
        let puzzle = puzzle.into();
        let mut game = Self {
            squares: vec![PlayerCell::default(); puzzle.shape().cell_count()],
            board: puzzle.known().with_digits_of(puzzle.known()),
            puzzle,
            fog: Vec::new(),
            moves: Vec::new(),
            applied: 0,
            bookmark: None,
        };
        game.update_fog();
        game
    }

    /// Takes the same puzzle, now that its rules have been examined.
    pub fn learn(&mut self, examined: Puzzle) {
        self.board = examined.known().with_digits_of(&self.board);
        self.puzzle = examined;
        self.update_fog();
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn shape(&self) -> Shape {
        self.puzzle.shape()
    }

    /// Under the rules that are known.
    pub fn givens(&self) -> &Sudoku {
        self.puzzle.known()
    }

    /// What is plainly wrong with the digits that can be seen, as a clause.
    pub fn fault(&self) -> Option<String> {
        self.board.fault(self.puzzle.symbols).filter(|_| self.puzzle.forbids_repeats())
    }

    /// A given in the fog is like any empty cell until it is lit.
    pub fn is_given(&self, pos: Pos) -> bool {
        self.givens().digit(pos).is_some() && !self.fog.contains(&pos)
    }

    pub fn square(&self, pos: Pos) -> PlayerCell {
        self.squares[pos.index()]
    }

    pub fn digit(&self, pos: Pos) -> Option<Digit> {
        if self.is_given(pos) { self.givens().digit(pos) } else { self.square(pos).entry }
    }

    /// The givens and the entries.
    pub fn board(&self) -> Sudoku {
        self.board.clone()
    }

    fn put(&mut self, pos: Pos, square: PlayerCell) {
        let before = std::mem::replace(&mut self.squares[pos.index()], square);
        self.board.set(pos, self.digit(pos));
        if before.entry != square.entry {
            self.update_fog();
        }
    }

    pub fn entries(&self) -> impl Iterator<Item = Candidate> {
        let open = self.shape().positions().filter(|&pos| !self.is_given(pos));
        open.filter_map(|pos| Some(Candidate { pos, digit: self.square(pos).entry? }))
    }

    /// A cell that the solution leaves empty is not checked.
    pub fn entries_unlike(&self, solution: &Sudoku) -> impl Iterator<Item = Candidate> {
        self.entries().filter(|entry| solution.digit(entry.pos).is_some_and(|right| right != entry.digit))
    }

    pub fn empty_cells(&self) -> impl Iterator<Item = Pos> {
        self.shape().positions().filter(|&pos| self.digit(pos).is_none())
    }

    /// The digits that the other cells' digits leave for this one.
    pub fn allowed(&self, pos: Pos) -> DigitSet {
        match self.board.variant() {
            _ if !self.puzzle.forbids_repeats() => self.shape().digits(),
            None => {
                let seen = self.shape().peers(pos).iter().filter_map(|&peer| self.digit(peer)).collect();
                self.shape().digits() - seen
            }
            Some(rules) if self.digit(pos).is_none() => rules.allowed(self.board.cells(), pos),
            Some(rules) => {
                let mut without = self.board();
                without.set(pos, None);
                rules.allowed(without.cells(), pos)
            }
        }
    }

    /// What the rules allow in an empty cell, less what the player or a hint has struck.
    pub fn candidates_of(&self, pos: Pos) -> DigitSet {
        self.square(pos).candidates(self.allowed(pos))
    }

    pub fn candidates_if_empty(&self, pos: Pos) -> Option<DigitSet> {
        self.digit(pos).is_none().then(|| self.candidates_of(pos))
    }

    /// The board with each empty cell's candidates.
    pub fn candidates(&self) -> Sudoku {
        let mut board = self.board();
        for pos in self.empty_cells() {
            *board.cell_mut(pos) = SudCell::holding(self.candidates_of(pos));
        }
        board
    }

    /// The same, for logic to start from.
    pub fn position(&self) -> Position {
        let mut position = Position::new(&self.puzzle.clues_seen_through(&self.fog));
        for entry in self.entries() {
            position.place(entry);
        }
        position.has_one_classic_solution &= self.puzzle.whole().is_some() && self.puzzle.fog().is_empty();
        for pos in self.empty_cells() {
            let gone = position.candidates(pos) - self.candidates_of(pos);
            for digit in gone.iter() {
                position.eliminate(Candidate { pos, digit });
            }
        }
        position
    }

    /// The notes that the cell shows.
    pub fn notes(&self, pos: Pos) -> DigitSet {
        let square = self.square(pos);
        let may_have_some = self.digit(pos).is_none() && (square.is_filled || !square.written.is_empty());
        if may_have_some { square.notes(self.allowed(pos)) } else { DigitSet::EMPTY }
    }

    /// The corner notes that the cell shows.
    pub fn corner_notes(&self, pos: Pos) -> CornerNotes {
        let square = self.square(pos);
        let may_have_some = self.digit(pos).is_none() && !square.corner.digits().is_empty();
        if may_have_some { square.corner.among(self.allowed(pos) | square.kept_notes) } else { CornerNotes::default() }
    }

    /// The newest move that stands.
    pub fn latest_move(&self) -> Option<&Move> {
        self.moves[..self.applied].last()
    }

    /// A given that is still in the fog need not be found, unless there is nothing else to find.
    pub fn is_won(&self) -> bool {
        let is_filled = |pos| self.givens().digit(pos).or(self.square(pos).entry).is_some();
        let is_all_givens_in_fog = !self.fog.is_empty() && self.givens().is_full();
        self.shape().positions().all(is_filled)
            && !is_all_givens_in_fog
            && self.puzzle.is_solved_by(&self.board_without_fog())
    }

    /// Whether the latest move kept the solver's solution.
    pub fn is_solvers_work(&self) -> bool {
        self.latest_move().is_some_and(|latest| latest.kind == MoveKind::Solution)
    }

    /// Whether the entries are the player's: the solver wrote none, and hints and `=` wrote half of them at most.
    pub fn is_players_work(&self) -> bool {
        // Going back to a bookmark or to before a mistake only restores what one of these wrote.
        let writes_digits =
            |kind| matches!(kind, MoveKind::Entry | MoveKind::Hint | MoveKind::Singles | MoveKind::Solution);
        let mut written_by = vec![MoveKind::Entry; self.squares.len()];
        for made in self.moves[..self.applied].iter().filter(|made| writes_digits(made.kind)) {
            for change in made.changes.iter().filter(|change| change.before.entry != change.after.entry) {
                written_by[change.pos.index()] = made.kind;
            }
        }
        let kinds: Vec<MoveKind> = self.entries().map(|entry| written_by[entry.pos.index()]).collect();
        let by_hand = kinds.iter().filter(|&&kind| kind == MoveKind::Entry).count();
        !kinds.is_empty() && !kinds.contains(&MoveKind::Solution) && 2 * by_hand >= kinds.len()
    }

    /// Every move, and how many of them stand.
    pub fn history(&self) -> (&[Move], usize) {
        (&self.moves, self.applied)
    }

    /// Makes one move that sets these squares, and tells whether it changed anything. A given takes only colours and strokes.
    pub fn play(&mut self, kind: MoveKind, squares: impl IntoIterator<Item = (Pos, PlayerCell)>) -> bool {
        let mut changes = Vec::new();
        for (pos, wanted) in squares {
            // The entry that has lit a given stays under it.
            let after = if self.is_given(pos) && !self.puzzle.fog().contains(&pos) {
                PlayerCell { colours: wanted.colours, strokes: wanted.strokes, ..PlayerCell::default() }
            } else {
                wanted
            };
            let before = self.square(pos);
            self.put(pos, after);
            if before != after {
                changes.push(CellChange { pos, before, after });
            }
        }
        let has_changed = !changes.is_empty();
        if has_changed {
            self.moves.truncate(self.applied);
            self.moves.push(Move { kind, changes });
            self.applied += 1;
        }
        has_changed
    }

    pub fn undo(&mut self) -> Option<&Move> {
        self.applied = self.applied.checked_sub(1)?;
        let changes = self.moves[self.applied].changes.clone();
        for change in changes.into_iter().rev() {
            self.put(change.pos, change.before);
        }
        self.moves.get(self.applied)
    }

    pub fn redo(&mut self) -> Option<&Move> {
        let changes = self.moves.get(self.applied)?.changes.clone();
        for change in changes {
            self.put(change.pos, change.after);
        }
        self.applied += 1;
        self.latest_move()
    }
}
