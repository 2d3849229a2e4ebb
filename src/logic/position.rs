use std::sync::Arc;

use crate::board::Sudoku;
use crate::grid::{Candidate, Digit, DigitSet, Layout, Pos, Shape, SudCell, Unit, bits};
use crate::rules::Rules;

/// The candidates of a board, both by cell and by unit and digit. A filled cell has none.
///
/// A digit is taken from its peers without a word. What else a variant's rules forbid is left for deductions to say.
#[derive(Clone, Debug)]
pub struct Position {
    layout: Arc<Layout>,
    /// The filled cells, with the rules.
    board: Sudoku,
    index: CandidateIndex,
    open: usize,
    /// How many cells of each unit are open, in the order of the layout's units.
    open_in_units: Vec<u8>,
    /// For each cell, whether its digit was found, and not given.
    is_entered: Vec<bool>,
    /// The techniques pass over a step whose conclusions are all among these. That is how further steps are found.
    pub(super) known: Vec<DigitSet>,
    /// Whether a pattern that would allow a second solution can be ruled out.
    pub has_one_classic_solution: bool,
}

#[derive(Clone, Debug)]
struct CandidateIndex {
    candidates: Vec<DigitSet>,
    /// For each unit and digit, a bit for each of the unit's cells that has the candidate.
    places: Vec<u32>,
}

impl CandidateIndex {
    #[inline]
    fn toggle(&mut self, layout: &Layout, Candidate { pos, digit }: Candidate) {
        self.candidates[pos.index()] = self.candidates[pos.index()].toggled(digit);
        for membership in layout.memberships(pos) {
            self.places[usize::from(membership.unit_index) * layout.shape().size() + digit.index()] ^=
                1 << membership.slot;
        }
    }

    #[inline]
    fn eliminate(&mut self, layout: &Layout, candidate: Candidate) {
        if self.candidates[candidate.pos.index()].contains(candidate.digit) {
            self.toggle(layout, candidate);
        }
    }
}

impl Position {
    pub fn new(board: &Sudoku) -> Self {
        let shape = board.shape();
        let layout = board.layout().clone();
        let used = board.used();
        let places = vec![0; layout.units().len() * shape.size()];
        let mut index = CandidateIndex { candidates: vec![DigitSet::EMPTY; shape.cell_count()], places };
        let mut open = 0;
        let mut open_in_units = vec![0; layout.units().len()];
        for pos in shape.positions().filter(|&pos| board.digit(pos).is_none()) {
            let digits = match board.variant() {
                Some(rules) => rules.unseen(board.cells(), pos),
                None => pos.units().into_iter().fold(shape.digits(), |left, unit| left - used[unit]),
            };
            for digit in digits.iter() {
                index.toggle(&layout, Candidate { pos, digit });
            }
            open += 1;
            for membership in layout.memberships(pos).iter() {
                open_in_units[usize::from(membership.unit_index)] += 1;
            }
        }
        Self {
            layout,
            board: board.clone(),
            index,
            open,
            open_in_units,
            is_entered: vec![false; shape.cell_count()],
            known: Vec::new(),
            has_one_classic_solution: board.variant().is_none(),
        }
    }

    /// Takes the candidates of `other`, which has the same filled cells, without allocating.
    pub fn reset_to(&mut self, other: &Self) {
        self.index.candidates.copy_from_slice(&other.index.candidates);
        self.index.places.copy_from_slice(&other.index.places);
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn variant(&self) -> Option<&Rules> {
        self.board.variant().map(Arc::as_ref)
    }

    /// The digit in a filled cell.
    pub fn digit(&self, pos: Pos) -> Option<Digit> {
        self.board.digit(pos)
    }

    pub fn board(&self) -> &Sudoku {
        &self.board
    }

    pub fn is_entered(&self, pos: Pos) -> bool {
        self.is_entered[pos.index()]
    }

    #[inline]
    pub(super) fn is_not_yet_known(&self, Candidate { pos, digit }: Candidate) -> bool {
        self.known.get(pos.index()).is_none_or(|known| !known.contains(digit))
    }

    /// The board with each open cell's candidates.
    pub fn with_candidates(&self) -> Sudoku {
        let mut board = self.board.clone();
        for pos in self.open_cells() {
            *board.cell_mut(pos) = SudCell::holding(self.candidates(pos));
        }
        board
    }

    /// A filled cell's digit, or an open one's candidates.
    pub fn options(&self, pos: Pos) -> DigitSet {
        self.digit(pos).map_or(self.candidates(pos), DigitSet::only)
    }

    pub fn shape(&self) -> Shape {
        self.layout.shape()
    }

    pub fn is_solved(&self) -> bool {
        self.open == 0
    }

    pub fn candidates(&self, pos: Pos) -> DigitSet {
        self.index.candidates[pos.index()]
    }

    pub fn has(&self, candidate: Candidate) -> bool {
        self.candidates(candidate.pos).contains(candidate.digit)
    }

    pub fn open_cells(&self) -> impl Iterator<Item = Pos> {
        self.shape().positions().filter(|&pos| !self.candidates(pos).is_empty())
    }

    pub fn units_with_one_open_cell(&self) -> impl Iterator<Item = Unit> {
        self.layout.units().zip(&self.open_in_units).filter(|&(_, &open)| open == 1).map(|(unit, _)| unit)
    }

    pub fn candidates_of(&self, pos: Pos) -> impl Iterator<Item = Candidate> + use<> {
        self.candidates(pos).iter().map(move |digit| Candidate { pos, digit })
    }

    /// The places of every digit in a unit, lowest digit first.
    pub fn all_places(&self, unit: Unit) -> &[u32] {
        &self.index.places[self.start_of(unit)..][..self.shape().size()]
    }

    pub fn places(&self, unit: Unit, digit: Digit) -> u32 {
        self.index.places[self.start_of(unit) + digit.index()]
    }

    /// The cells of a unit at these places.
    pub fn cells_at(&self, unit: Unit, places: u32) -> impl Iterator<Item = Pos> + Clone {
        let cells = self.layout.cells_in(unit);
        bits(places).map(|slot| cells[slot])
    }

    pub fn candidates_in(&self, unit: Unit, digit: Digit) -> impl Iterator<Item = Candidate> + Clone {
        self.cells_at(unit, self.places(unit, digit)).map(move |pos| Candidate { pos, digit })
    }

    /// The candidates for `digit` that see every one of `cells`.
    pub fn seeing_all(&self, digit: Digit, cells: &[Pos]) -> Vec<Candidate> {
        let peers = cells.first().into_iter().flat_map(|&first| self.layout.peers(first));
        let holders = peers.map(|&pos| Candidate { pos, digit }).filter(|&other| self.has(other));
        holders.filter(|other| cells.iter().all(|&cell| self.layout.sees(cell, other.pos))).collect()
    }

    #[inline]
    pub fn eliminate(&mut self, candidate: Candidate) {
        self.index.eliminate(&self.layout, candidate);
    }

    pub fn place(&mut self, Candidate { pos, digit }: Candidate) {
        for own in self.candidates_of(pos) {
            self.index.toggle(&self.layout, own);
        }
        for &peer in self.layout.peers(pos) {
            self.index.eliminate(&self.layout, Candidate { pos: peer, digit });
        }
        self.board.cell_mut(pos).force(digit);
        self.is_entered[pos.index()] = true;
        self.open -= 1;
        for membership in self.layout.memberships(pos) {
            self.open_in_units[usize::from(membership.unit_index)] -= 1;
        }
    }

    #[inline]
    fn start_of(&self, unit: Unit) -> usize {
        self.layout.index_of(unit) * self.shape().size()
    }
}
