//! Turning a puzzle into one that looks different and is solved the same way.

use rand::Rng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64;

use crate::board::Sudoku;
use crate::grid::{Candidate, Digit, Pos, Shape};
use crate::rules::{Place, Rule, kinds};

pub struct Shuffle {
    shape: Shape,
    /// Where each row goes, and each column.
    rows: Vec<usize>,
    columns: Vec<usize>,
    is_transposed: bool,
    digits: Vec<Digit>,
}

impl Shuffle {
    pub fn none(shape: Shape) -> Self {
        let lines = Vec::from_iter(0..shape.size());
        Self {
            shape,
            rows: lines.clone(),
            columns: lines,
            is_transposed: false,
            digits: shape.digits().iter().collect(),
        }
    }

    /// A variant is only turned and mirrored. The puzzle's boxes must be square.
    pub fn random(puzzle: &Sudoku, rng: &mut Pcg64) -> Self {
        let shape = puzzle.shape();
        let mut disguise = Self { is_transposed: rng.random(), ..Self::none(shape) };
        for lines in [&mut disguise.rows, &mut disguise.columns] {
            if puzzle.variant().is_none() {
                let mut bands: Vec<_> = lines.chunks(shape.box_width()).map(<[_]>::to_vec).collect();
                bands.shuffle(rng);
                for band in bands.iter_mut() {
                    band.shuffle(rng);
                }
                *lines = bands.concat();
            } else if rng.random() {
                lines.reverse();
            }
        }
        if puzzle.variant().is_none() {
            disguise.digits.shuffle(rng);
        }
        disguise
    }

    fn pos(&self, pos: Pos) -> Pos {
        let row = self.rows[pos.row()];
        let col = self.columns[pos.col()];
        let index = if self.is_transposed { col * self.shape.size() + row } else { row * self.shape.size() + col };
        self.shape.cells()[index]
    }

    pub fn candidate(&self, Candidate { pos, digit }: Candidate) -> Candidate {
        Candidate { pos: self.pos(pos), digit: self.digits[digit.index()] }
    }

    fn rule(&self, rule: &Rule) -> Option<Rule> {
        let mut cells: Vec<_> = rule.cells.iter().map(|&pos| self.pos(pos)).collect();
        match rule.kind.place {
            Place::Map => {
                let mut labels = vec![None; rule.values.len()];
                for pos in self.shape.positions() {
                    labels[self.pos(pos).index()] = Some(rule.values[pos.index()]);
                }
                return kinds::regions::from_labels(self.shape, &labels).ok();
            }
            Place::Group if rule.kind == &kinds::killer::CAGE => cells.sort_unstable(),
            _ => {}
        }
        Some(rule.kind.on(cells, rule.values.clone()))
    }

    pub fn board(&self, puzzle: &Sudoku) -> Sudoku {
        let rules = puzzle.rules().iter().filter_map(|rule| self.rule(rule));
        let mut board = Sudoku::new(self.shape).with_rules(rules.collect());
        for given in puzzle.filled() {
            let Candidate { pos, digit } = self.candidate(given);
            board.set(pos, Some(digit));
        }
        board
    }
}
