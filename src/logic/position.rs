use super::Deduction;
use crate::board::{Candidate, Digit, DigitSet, Pos, Shape, Sudoku, Unit, bits};

/// The candidates of a board, both by cell and by unit and digit. A filled cell has none.
#[derive(Clone, Debug)]
pub struct Position {
    shape: Shape,
    candidates: Vec<DigitSet>,
    /// For each unit and digit, a bit for each of the unit's cells that has the candidate.
    places: Vec<u32>,
    open: usize,
}

impl Position {
    pub fn new(board: &Sudoku) -> Self {
        let (shape, used) = (board.shape(), board.used());
        let (candidates, places) = (vec![DigitSet::EMPTY; shape.cell_count()], vec![0; 3 * shape.cell_count()]);
        let mut position = Self { shape, candidates, places, open: 0 };
        for pos in shape.positions().filter(|&pos| board.digit(pos).is_none()) {
            let digits = pos.units().into_iter().fold(shape.digits(), |left, unit| left - used[unit]);
            digits.iter().for_each(|digit| position.toggle(Candidate { pos, digit }));
            position.open += 1;
        }
        position
    }

    /// Becomes a copy of `other`, which has the same shape, without allocating.
    pub fn reset_to(&mut self, other: &Self) {
        self.candidates.copy_from_slice(&other.candidates);
        self.places.copy_from_slice(&other.places);
        self.open = other.open;
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub fn is_solved(&self) -> bool {
        self.open == 0
    }

    pub fn candidates(&self, pos: Pos) -> DigitSet {
        self.candidates[pos.index()]
    }

    pub fn has(&self, candidate: Candidate) -> bool {
        self.candidates(candidate.pos).contains(candidate.digit)
    }

    pub fn open_cells(&self) -> impl Iterator<Item = Pos> {
        self.shape.positions().filter(|&pos| !self.candidates(pos).is_empty())
    }

    pub fn candidates_of(&self, pos: Pos) -> impl Iterator<Item = Candidate> + use<> {
        self.candidates(pos).iter().map(move |digit| Candidate { pos, digit })
    }

    /// The places of every digit in a unit, lowest digit first.
    pub fn all_places(&self, unit: Unit) -> &[u32] {
        &self.places[self.start_of(unit)..][..self.shape.size()]
    }

    pub fn places(&self, unit: Unit, digit: Digit) -> u32 {
        self.places[self.start_of(unit) + digit.index()]
    }

    /// The cells of a unit at these places.
    pub fn cells_at(&self, unit: Unit, places: u32) -> impl Iterator<Item = Pos> + Clone + use<> {
        let cells = self.shape.cells_in(unit);
        bits(places).map(|slot| cells[slot])
    }

    pub fn candidates_in(&self, unit: Unit, digit: Digit) -> impl Iterator<Item = Candidate> + Clone + use<> {
        self.cells_at(unit, self.places(unit, digit)).map(move |pos| Candidate { pos, digit })
    }

    /// The candidates for `digit` that see every one of `cells`.
    pub fn seeing_all(&self, digit: Digit, cells: &[Pos]) -> Vec<Candidate> {
        let mut seeing = Vec::new();
        for unit in cells.first().into_iter().flat_map(|first| first.units()) {
            for other in self.candidates_in(unit, digit) {
                if cells.iter().all(|cell| cell.sees(other.pos)) && !seeing.contains(&other) {
                    seeing.push(other);
                }
            }
        }
        seeing
    }

    pub fn eliminate(&mut self, candidate: Candidate) {
        if self.has(candidate) {
            self.toggle(candidate);
        }
    }

    pub fn apply(&mut self, deduction: &Deduction) {
        deduction.eliminations().iter().for_each(|&candidate| self.eliminate(candidate));
        for &Candidate { pos, digit } in deduction.placements() {
            self.candidates_of(pos).for_each(|own| self.toggle(own));
            for unit in pos.units() {
                self.candidates_in(unit, digit).for_each(|rival| self.toggle(rival));
            }
            self.open -= 1;
        }
    }

    fn start_of(&self, unit: Unit) -> usize {
        (unit.kind() as usize * self.shape.size() + unit.number()) * self.shape.size()
    }

    fn toggle(&mut self, Candidate { pos, digit }: Candidate) {
        self.candidates[pos.index()] = self.candidates(pos).toggled(digit);
        for (unit, slot) in pos.units().into_iter().zip(self.shape.slots(pos)) {
            let index = self.start_of(unit) + digit.index();
            self.places[index] ^= 1 << slot;
        }
    }
}
