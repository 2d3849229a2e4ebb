//! The digits that a sum rules out: by its sets of digits, and by trying every way to fill its last few cells.

use super::arithmetic::{complements, lowest, quotient, raised};
use super::{CellOptions, Contradiction, Sum};
use crate::grid::{DigitSet, Shape};

/// With no more open cells than this, every way to fill them is tried.
const FEW: usize = 3;

/// A term whose cell has several digits left.
#[derive(Clone, Copy)]
struct OpenTerm {
    index: usize,
    digits: DigitSet,
}

impl Sum {
    /// Takes away digits that cannot be part of the total, and returns those that some open cell must hold. `must` are
    /// digits that are known to be among the cells.
    #[inline]
    pub fn prune(&self, options: &mut impl CellOptions, must: DigitSet) -> Result<DigitSet, Contradiction> {
        // A sum with more open cells than fit here is pruned by its bounds, which does not read them.
        let mut open = [OpenTerm { index: 0, digits: DigitSet::EMPTY }; Shape::MAX_SIZE];
        let mut open_count = 0;
        let mut rest = self.total;
        let mut filled = DigitSet::EMPTY;
        for (index, term) in self.terms.iter().enumerate() {
            let digits = options.get(term.pos);
            if digits.has_several() {
                open[open_count.min(Shape::MAX_SIZE - 1)] = OpenTerm { index, digits };
                open_count += 1;
            } else {
                rest -= term.weight * lowest(digits);
                filled |= digits;
            }
        }
        if open_count == 0 {
            return if rest == 0 { Ok(DigitSet::EMPTY) } else { Err(Contradiction) };
        }
        let open = &mut open[..open_count.min(Shape::MAX_SIZE)];
        let needed = match &self.sets {
            Some(sets) => prune_by_sets(sets, filled, must, open)?,
            None if open_count > FEW => {
                self.prune_by_bounds(options)?;
                return Ok(DigitSet::EMPTY);
            }
            None => DigitSet::EMPTY,
        };
        match open {
            [only] => only.digits = only.digits & quotient(rest, self.weight(*only)),
            [first, second] => [first.digits, second.digits] = self.pairs(*first, *second, rest),
            [first, second, third] => {
                [first.digits, second.digits, third.digits] = self.triples([*first, *second, *third], rest)
            }
            _ => {}
        }
        open.iter().try_for_each(|cell| options.keep(self.terms[cell.index].pos, cell.digits))?;
        Ok(needed)
    }

    #[inline]
    fn weight(&self, cell: OpenTerm) -> i32 {
        self.terms[cell.index].weight
    }

    #[inline]
    fn sees(&self, a: OpenTerm, b: OpenTerm) -> bool {
        b.index < u64::BITS as usize && (self.terms[a.index].peer_bits >> b.index) & 1 != 0
    }

    /// The digits of each of two cells that can make up `rest` with the other's.
    #[inline]
    fn pairs(&self, a: OpenTerm, b: OpenTerm, rest: i32) -> [DigitSet; 2] {
        let weights = [self.weight(a), self.weight(b)];
        let must_differ = self.sees(a, b);
        match weights {
            [1, 1] | [-1, -1] => {
                let total = rest * weights[0];
                let repeated = if must_differ { quotient(total, 2) } else { DigitSet::EMPTY };
                let firsts = (a.digits & complements(b.digits, total)) - repeated;
                [firsts, complements(firsts, total)]
            }
            [1, -1] | [-1, 1] if must_differ && rest == 0 => [DigitSet::EMPTY; 2],
            [1, -1] | [-1, 1] => {
                let difference = rest * weights[0];
                let firsts = a.digits & raised(b.digits, difference);
                [firsts, raised(firsts, -difference)]
            }
            [first_weight, second_weight] => {
                let mut firsts = DigitSet::EMPTY;
                let mut seconds = DigitSet::EMPTY;
                for first in a.digits {
                    let second = b.digits & quotient(rest - first_weight * first.get() as i32, second_weight);
                    let clashes = must_differ && second.contains(first);
                    if !second.is_empty() && !clashes {
                        firsts = firsts.with(first);
                        seconds |= second;
                    }
                }
                [firsts, seconds]
            }
        }
    }

    /// The same for three cells.
    fn triples(&self, [a, b, c]: [OpenTerm; 3], rest: i32) -> [DigitSet; 3] {
        let mut kept = [DigitSet::EMPTY; 3];
        for digit in a.digits {
            let after = |cell: OpenTerm| OpenTerm {
                digits: if self.sees(a, cell) { cell.digits.without(digit) } else { cell.digits },
                ..cell
            };
            let rest_of_pair = rest - self.weight(a) * digit.get() as i32;
            let [seconds, thirds] = self.pairs(after(b), after(c), rest_of_pair);
            if !seconds.is_empty() {
                kept = [kept[0].with(digit), kept[1] | seconds, kept[2] | thirds];
            }
        }
        kept
    }
}

/// Keeps the digits of the sets that the open cells can still take, and returns those that all such sets have.
#[inline]
fn prune_by_sets(
    sets: &[DigitSet],
    filled: DigitSet,
    must: DigitSet,
    open: &mut [OpenTerm],
) -> Result<DigitSet, Contradiction> {
    let present = open.iter().fold(filled, |all, cell| all | cell.digits);
    let required = filled | must;
    let mut in_any = DigitSet::EMPTY;
    let mut in_all = present - filled;
    for &set in sets {
        let lacking = required - set;
        let unavailable = set - present;
        if (lacking | unavailable).is_empty() {
            let left = set - filled;
            if open.iter().all(|cell| cell.digits.meets(left)) {
                in_any |= left;
                in_all = in_all & left;
            }
        }
    }
    for cell in open.iter_mut() {
        cell.digits = cell.digits & in_any;
    }
    if in_any.is_empty() { Err(Contradiction) } else { Ok(in_all) }
}
