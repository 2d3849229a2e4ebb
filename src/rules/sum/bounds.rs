//! Pruning a sum that has too many open cells for anything finer.

use super::arithmetic::{from_to, highest, lowest};
use super::{CellOptions, Contradiction, Sum, Term};
use crate::grid::{Digit, DigitSet};

impl Sum {
    /// Each group can stray from its least and its most only as far as the others can make up for.
    pub(super) fn prune_by_bounds(&self, options: &mut impl CellOptions) -> Result<(), Contradiction> {
        // How far the greatest possible sum is above the total, and how far the least is below it.
        let mut excess = -self.total;
        let mut shortfall = self.total;
        for group in &self.groups {
            let weight = self.terms[group.start].weight;
            let [least, most] = match &self.terms[group.clone()] {
                [only] => [lowest(options.get(only.pos)), highest(options.get(only.pos))],
                terms => Bounds::of(terms, options).map(|bounds| [bounds.least(), bounds.most()])?,
            };
            let ends = [weight * least, weight * most];
            shortfall -= ends[0].min(ends[1]);
            excess += ends[0].max(ends[1]);
        }
        if shortfall < 0 || excess < 0 {
            return Err(Contradiction);
        }
        for group in &self.groups {
            let terms = &self.terms[group.clone()];
            let weight = terms[0].weight;
            let (up, down) = match weight {
                1 => (shortfall, excess),
                -1 => (excess, shortfall),
                2.. => (shortfall / weight, excess / weight),
                _ => (excess / -weight, shortfall / -weight),
            };
            let any_digit_fits = up.min(down) + 1 >= self.highest_digit;
            if any_digit_fits {
                continue;
            } else if let [only] = terms {
                let digits = options.get(only.pos);
                options.keep(only.pos, from_to(highest(digits) - down, lowest(digits) + up))?;
                continue;
            }
            let bounds = Bounds::of(terms, options)?;
            let ceiling = bounds.least() + up;
            let floor = bounds.most() - down;
            for term in terms {
                let digits = options.get(term.pos);
                if digits.has_several() {
                    let others_least = (bounds.lows - lowest(digits)).max(bounds.smallest - bounds.last_small);
                    let others_most = (bounds.highs - highest(digits)).min(bounds.largest - bounds.last_large);
                    options.keep(term.pos, from_to(floor - others_most, ceiling - others_least))?;
                }
            }
        }
        Ok(())
    }
}

/// What a group's digits can add up to, reckoned in two ways.
struct Bounds {
    /// The sums of each cell's lowest digit, and of its highest.
    lows: i32,
    highs: i32,
    /// The sums if the open cells took the smallest of their digits between them, and the largest.
    smallest: i32,
    largest: i32,
    /// The last digit that each of those two took.
    last_small: i32,
    last_large: i32,
}

impl Bounds {
    #[inline]
    fn of(terms: &[Term], options: &impl CellOptions) -> Result<Self, Contradiction> {
        let mut bounds = Self { lows: 0, highs: 0, smallest: 0, largest: 0, last_small: 0, last_large: 0 };
        let mut open_digits = DigitSet::EMPTY;
        let mut open_count = 0;
        for term in terms {
            let digits = options.get(term.pos);
            bounds.lows += lowest(digits);
            bounds.highs += highest(digits);
            if digits.has_several() {
                open_digits |= digits;
                open_count += 1;
            } else {
                bounds.smallest += lowest(digits);
                bounds.largest += lowest(digits);
            }
        }
        let mut small = open_digits;
        let mut large = open_digits;
        for _ in 0..open_count {
            if small.is_empty() {
                return Err(Contradiction);
            }
            bounds.last_small = lowest(small);
            bounds.last_large = highest(large);
            bounds.smallest += bounds.last_small;
            bounds.largest += bounds.last_large;
            small = small.without(Digit::from_index(bounds.last_small as usize - 1));
            large = large.without(Digit::from_index(bounds.last_large as usize - 1));
        }
        Ok(bounds)
    }

    fn least(&self) -> i32 {
        self.lows.max(self.smallest)
    }

    fn most(&self) -> i32 {
        self.highs.min(self.largest)
    }
}
