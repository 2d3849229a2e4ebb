//! New variants: fill a board under the rules for the whole board, mark it, and give digits where logic needs them.

use std::fmt;
use std::str::FromStr;

use rand::seq::{IndexedRandom, SliceRandom};
use rand_pcg::Pcg64;

use super::wanted::WantedGrade;
use super::{GenerateError, Generator, cages, jigsaw, marks};
use crate::board::rules::kinds::{diagonal, extra, king, knight, kropki};
use crate::board::rules::{Consequences, Rule};
use crate::board::{Candidate, DigitSet, Pos, Shape, Sudoku};
use crate::cancel::{Cancel, Cancelled};
use crate::engine::Verdict;
use crate::engine::variant::{Network, Propagator};
use crate::logic::{self, Grade, Level, Position, Rating};
use crate::name::{self, UnknownName};

/// Every level that some rules can reach comes up far more often than once in this many boards.
const ATTEMPTS: usize = 2000;
/// A killer is expected to have no givens, so this many boards are tried for one without. A large one gets a few.
const ATTEMPTS_WITHOUT_GIVENS: usize = 300;
/// A fill starts afresh after two guesses for each cell, then after twice as many, and so on this many times.
const FILL_ROUNDS: u32 = 15;

/// A kind of rule that [`Generator`] can make puzzles with.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
#[non_exhaustive]
pub enum Variant {
    /// Both diagonals.
    X,
    /// Extra regions between the boxes.
    Windoku,
    /// Regions in the place of the boxes.
    Jigsaw,
    /// Cages with sums.
    Killer,
    /// Cells a knight's move apart differ.
    AntiKnight,
    /// Cells that touch at a corner differ.
    AntiKing,
    /// Thermometers.
    Thermo,
    /// White and black dots, which need not all be given.
    Kropki,
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Variant {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        name::parse(text, "variant", &Self::ALL)
    }
}

impl Variant {
    pub(crate) const ALL: [Self; 8] = [
        Self::X,
        Self::Windoku,
        Self::Jigsaw,
        Self::Killer,
        Self::AntiKnight,
        Self::AntiKing,
        Self::Thermo,
        Self::Kropki,
    ];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::X => "x",
            Self::Windoku => "windoku",
            Self::Jigsaw => "jigsaw",
            Self::Killer => "killer",
            Self::AntiKnight => "anti-knight",
            Self::AntiKing => "anti-king",
            Self::Thermo => "thermo",
            Self::Kropki => "kropki",
        }
    }

    /// Those that a puzzle has.
    pub(crate) fn all_of(puzzle: &Sudoku) -> Vec<Self> {
        Self::ALL
            .into_iter()
            .filter(|variant| puzzle.rules().iter().any(|rule| rule.kind.family == variant.name()))
            .collect()
    }

    /// What a board is filled under. `None` if the shape has no room for it.
    fn rules_before(self, shape: Shape) -> Option<Vec<Rule>> {
        match self {
            Self::X => Some(vec![diagonal::FALLING.switched_on(), diagonal::RISING.switched_on()]),
            Self::Windoku => extra::windows(shape),
            Self::AntiKnight => Some(vec![knight::ANTI_KNIGHT.switched_on()]),
            Self::AntiKing => Some(vec![king::ANTI_KING.switched_on()]),
            Self::Jigsaw | Self::Killer | Self::Thermo | Self::Kropki => Some(Vec::new()),
        }
    }

    /// What is drawn to fit a filled board.
    fn rules_after(self, generator: &Generator, solution: &Sudoku, rng: &mut Pcg64) -> Vec<Rule> {
        match self {
            Self::Killer => cages::cover(solution, generator.level, |pos| generator.opposite(pos), rng),
            Self::Thermo => marks::thermometers(solution, rng),
            Self::Kropki => marks::dots(solution, rng),
            _ => Vec::new(),
        }
    }
}

/// A bit for each.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Default)]
pub(super) struct Variants(u8);

impl Variants {
    pub fn of(variants: &[Variant]) -> Self {
        Self(variants.iter().fold(0, |all, &variant| all | 1 << variant as u8))
    }

    fn has(self, variant: Variant) -> bool {
        self.0 >> variant as u8 & 1 != 0
    }

    fn iter(self) -> impl Iterator<Item = Variant> {
        Variant::ALL.into_iter().filter(move |&variant| self.has(variant))
    }
}

impl Generator {
    pub(super) fn variant(&self, rng: &mut Pcg64, cancel: &Cancel) -> Result<Sudoku, GenerateError> {
        let impossible = GenerateError::Rules(self.shape);
        let before: Option<Vec<_>> = self.variants.iter().map(|variant| variant.rules_before(self.shape)).collect();
        let empty = Sudoku::new(self.shape).with_rules(before.ok_or(impossible)?.concat());
        let mut solution = fill(&empty, FILL_ROUNDS, rng, cancel)?.ok_or(impossible)?;
        if self.variants.has(Variant::Jigsaw) {
            solution = jigsaw::reshape(solution, rng, cancel)?;
        }
        let attempts_without_givens =
            if self.shape.is_large() { ATTEMPTS_WITHOUT_GIVENS.isqrt() } else { ATTEMPTS_WITHOUT_GIVENS };
        for attempt in 0..ATTEMPTS {
            let mut rules = solution.rules().to_vec();
            rules.extend(self.variants.iter().flat_map(|variant| variant.rules_after(self, &solution, rng)));
            let wants_no_givens =
                self.variants.has(Variant::Killer) && self.level > Level::Easy && attempt < attempts_without_givens;
            let marked = Sudoku::new(self.shape).with_rules(rules);
            let puzzle = if wants_no_givens {
                marked
            } else {
                self.thinned(self.with_givens(marked, &solution, rng, cancel)?, rng, cancel)?
            };
            if self.grade_within_reach(&puzzle, cancel)?.is_some_and(|grade| self.is_wanted(grade)) {
                return Ok(puzzle);
            }
            solution = fill(&solution.emptied(), 1, rng, cancel)?.unwrap_or(solution);
        }
        Err(if self.wanted.is_some() { GenerateError::NotFound } else { GenerateError::Level(self.shape, self.level) })
    }

    fn is_wanted(&self, grade: Grade) -> bool {
        self.wanted.map_or(grade.level == self.level, |wanted| wanted.is_met_by(grade))
    }

    /// No new variant needs forcing, which nobody would find at the board.
    fn ceiling(&self) -> Rating {
        self.wanted.map_or(self.level.ceiling(), WantedGrade::ceiling).min(Rating::FORCING)
    }

    /// A variant's techniques do not assume one solution, so solving the puzzle proves that it has one.
    fn grade_within_reach(&self, puzzle: &Sudoku, cancel: &Cancel) -> Result<Option<Grade>, Cancelled> {
        // On a small board the engine sees a second solution far sooner than the hard techniques run out.
        let asks_the_engine = self.level > Level::Medium && !self.shape.is_large();
        if asks_the_engine && !matches!(Verdict::cancellable(puzzle, cancel)?, Verdict::Unique(_)) {
            return Ok(None);
        }
        logic::grade_below(puzzle, self.ceiling(), cancel)
    }

    /// Solves as a person would, and gives a digit of the solution wherever that gets stuck.
    fn with_givens(
        &self,
        mut puzzle: Sudoku,
        solution: &Sudoku,
        rng: &mut Pcg64,
        cancel: &Cancel,
    ) -> Result<Sudoku, Cancelled> {
        let mut order = self.shape.cells().to_vec();
        order.shuffle(rng);
        let give = |puzzle: &mut Sudoku, pos: Pos| {
            [pos, self.opposite(pos)].into_iter().for_each(|pos| puzzle.set(pos, solution.digit(pos)))
        };
        // The hard techniques are slow to find nothing, and thinning makes up for the digits that they would save.
        let ceiling = self.ceiling().min(Level::Medium.ceiling());
        let mut position = Position::new(&puzzle);
        while let Some(&pos) = order.iter().find(|&&pos| position.digit(pos).is_none()) {
            if let Some(deduction) = logic::easiest(&position, ceiling, cancel)? {
                position.apply(&deduction);
                continue;
            }
            give(&mut puzzle, pos);
            let new = Vec::from_iter(puzzle.filled().filter(|given| position.digit(given.pos).is_none()));
            new.into_iter().for_each(|given| position.place(given));
        }
        for pos in order.into_iter().filter(|_| self.level == Level::Trivial) {
            if puzzle.filled().count() * 2 <= self.shape.cell_count() {
                give(&mut puzzle, pos);
            }
        }
        Ok(puzzle)
    }

    /// Takes away the givens that the level can do without, and then dots until the puzzle is hard enough.
    fn thinned(&self, mut puzzle: Sudoku, rng: &mut Pcg64, cancel: &Cancel) -> Result<Sudoku, Cancelled> {
        let mut grade = None;
        let mut try_out = |puzzle: &mut Sudoku, thinner: Sudoku| {
            if let Some(found) = self.grade_within_reach(&thinner, cancel)? {
                grade = Some(found);
                *puzzle = thinner;
            }
            Ok::<_, Cancelled>(grade.is_some_and(|grade| self.is_wanted(grade)))
        };
        let mut givens =
            Vec::from_iter(puzzle.filled().map(|given| given.pos).filter(|&pos| pos <= self.opposite(pos)));
        givens.shuffle(rng);
        let mut is_hard_enough = self.level == Level::Trivial;
        for pos in givens.into_iter().filter(|_| self.level > Level::Trivial) {
            let thinner = self.without(&puzzle, pos);
            is_hard_enough = try_out(&mut puzzle, thinner)?;
            // To show that a given is needed is slowest at the top level.
            if is_hard_enough && self.level == Level::Evil {
                break;
            }
        }
        let mut dots = Vec::from_iter(puzzle.rules().iter().filter(|rule| kropki::is_a_dot(rule)).cloned());
        dots.shuffle(rng);
        while let Some(dot) = dots.pop().filter(|_| !is_hard_enough) {
            let others = puzzle.rules().iter().filter(|&rule| *rule != dot).cloned().collect();
            let thinner = puzzle.clone().with_rules(others);
            is_hard_enough = thinner.variant().is_some() && try_out(&mut puzzle, thinner)?;
        }
        Ok(puzzle)
    }
}

/// A full board under the rules of an empty one. It does not come from the engine's search, so that tuning that changes
/// no seed's puzzles.
pub(super) fn fill(empty: &Sudoku, rounds: u32, rng: &mut Pcg64, cancel: &Cancel) -> Result<Option<Sudoku>, Cancelled> {
    let shape = empty.shape();
    let Some(rules) = empty.variant() else { return Ok(Some(super::random_solution(shape, rng))) };
    let none = Consequences::default();
    let network = Network::new(rules.constraints(), &none);
    for round in 0..rounds {
        let mut propagator = Propagator::new(&network, vec![shape.digits(); shape.cell_count()], ());
        let mut guesses: Vec<(Candidate, Vec<DigitSet>)> = Vec::new();
        let mut is_alive = propagator.settle().is_ok();
        for _ in 0..(2 * shape.cell_count()) << round {
            cancel.check()?;
            let open = shape.positions().filter(|pos| propagator.cells[pos.index()].has_several());
            is_alive = if !is_alive {
                let Some((failed, before)) = guesses.pop() else { return Ok(None) };
                propagator.restore(&before);
                propagator.suppose(failed.pos, shape.digits().without(failed.digit)).is_ok()
            } else if let Some(pos) = open.min_by_key(|pos| propagator.cells[pos.index()].len()) {
                let digits = Vec::from_iter(propagator.cells[pos.index()].iter());
                let digit = *digits.choose(rng).expect("an open cell has several");
                guesses.push((Candidate { pos, digit }, propagator.cells.clone()));
                propagator.suppose(pos, DigitSet::only(digit)).is_ok()
            } else {
                return Ok(Some(empty.refilled(propagator.cells.iter().map(|digits| digits.first()))));
            };
        }
    }
    Ok(None)
}
