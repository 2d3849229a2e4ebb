//! Sums that follow from adding several others together, or from taking one from another.
//!
//! Two diagonals side by side each sum to 49, where so many digits come to 40 on average. Alone, neither rules anything
//! out. Together they have three cells in each of five boxes, and those can only just reach 98. So the aim is a total
//! that is far from its average, measured by how far random digits would stray. From each stated sum, we keep adding
//! whichever sum or unit takes it furthest.

use super::Sum;
use crate::grid::{Layout, Pos, Unit, UnitKind};

/// More stated sums than this are short ones, which gain nothing by being combined.
const MOST_PARTS: usize = 100;
const MOST_COMBINED: usize = 9;
/// A total that is nearer its average rules out too little to pay for its length.
const LEAST_SURPRISE: f32 = 8.0;
const MOST_KEPT: usize = 5;
/// Two parts with a smaller covariance have no home in common, but for rounding.
const LEAST_COVARIANCE: f32 = 0.01;

/// A stated sum, or a unit.
struct Part {
    /// For each cell.
    weights: Vec<i32>,
    total: i32,
    /// How far the total is above the average.
    excess: f32,
}

/// Some parts, each added or taken away.
#[derive(Clone)]
struct Combination {
    /// For each part: 1, -1 or 0.
    signs: Vec<i32>,
    excess: f32,
    variance: f32,
    /// With each part.
    covariances: Vec<f32>,
}

struct Parts<'a> {
    layout: &'a Layout,
    /// Units that have every cell once between them.
    homes: Vec<Unit>,
    list: Vec<Part>,
    /// Of every two parts, if each home is filled at random.
    covariances: Vec<Vec<f32>>,
}

/// A combination that is worth having, as weighted cells and their total.
struct Equation {
    terms: Vec<(Pos, i32)>,
    total: i32,
    /// Of two that are as surprising, the shorter rules out more.
    worth: f32,
}

pub(super) fn find<'a>(layout: &Layout, sums: impl Iterator<Item = &'a Sum>) -> Vec<Sum> {
    let is_simple = |sum: &&Sum| sum.terms().all(|(_, weight)| weight.abs() == 1);
    let stated: Vec<_> = sums.filter(is_simple).take(MOST_PARTS).collect();
    if stated.is_empty() {
        return Vec::new();
    }
    let parts = Parts::new(layout, &stated);
    let mut found: Vec<Equation> = Vec::new();
    for first in 0..stated.len() {
        let sign = if parts.list[first].excess < 0.0 { -1 } else { 1 };
        let start = parts.none().plus(first, sign, &parts);
        let mut to_beat = start.surprise().max(LEAST_SURPRISE);
        let climb = std::iter::successors(Some(start), |combination| combination.best_step(&parts));
        for combination in climb.take(MOST_COMBINED) {
            if combination.surprise() > to_beat {
                to_beat = combination.surprise();
                let equation = parts.equation(&combination);
                if found.iter().all(|known| known.terms != equation.terms) {
                    found.push(equation);
                }
            }
        }
    }
    found.sort_by(|a, b| b.worth.total_cmp(&a.worth));
    found.into_iter().take(MOST_KEPT).map(|equation| Sum::new(layout, equation.terms, equation.total)).collect()
}

/// The square of how many standard deviations a total is above its average.
fn surprise(excess: f32, variance: f32) -> f32 {
    excess * excess.abs() / (variance + 1.0)
}

impl Combination {
    fn surprise(&self) -> f32 {
        surprise(self.excess, self.variance)
    }

    /// The excess and the variance with one more part.
    fn after(&self, part: usize, sign: i32, parts: &Parts) -> (f32, f32) {
        let sign = sign as f32;
        let variance = self.variance + 2.0 * sign * self.covariances[part] + parts.covariances[part][part];
        (self.excess + sign * parts.list[part].excess, variance)
    }

    fn plus(&self, part: usize, sign: i32, parts: &Parts) -> Self {
        let mut next = self.clone();
        (next.excess, next.variance) = self.after(part, sign, parts);
        next.signs[part] = sign;
        for (own, added) in next.covariances.iter_mut().zip(&parts.covariances[part]) {
            *own += sign as f32 * added;
        }
        next
    }

    /// With the part that takes it furthest, of those that share a home with it.
    fn best_step(&self, parts: &Parts) -> Option<Self> {
        let unused = (0..self.signs.len())
            .filter(|&part| self.signs[part] == 0 && self.covariances[part].abs() > LEAST_COVARIANCE);
        let steps = unused.flat_map(|part| [(part, 1), (part, -1)]);
        let score = |&(part, sign): &(usize, i32)| {
            let (excess, variance) = self.after(part, sign, parts);
            surprise(excess, variance)
        };
        let (part, sign) = steps.max_by(|a, b| score(a).total_cmp(&score(b)))?;
        Some(self.plus(part, sign, parts))
    }
}

impl<'a> Parts<'a> {
    fn new(layout: &'a Layout, stated: &[&Sum]) -> Self {
        let shape = layout.shape();
        let size = shape.size();
        let mut homes: Vec<_> = layout.units().filter(|unit| unit.kind().is_a_box()).collect();
        if homes.len() < size {
            homes = shape.units_of(UnitKind::Row).collect();
        }
        let part = |terms: &mut dyn Iterator<Item = (Pos, i32)>, total: i32| {
            let mut weights = vec![0; shape.cell_count()];
            for (pos, weight) in terms {
                weights[pos.index()] = weight;
            }
            let average = weights.iter().sum::<i32>() as f32 * (size + 1) as f32 / 2.0;
            Part { weights, total, excess: total as f32 - average }
        };
        let mut list: Vec<_> = stated.iter().map(|sum| part(&mut sum.terms(), sum.total())).collect();
        for unit in layout.units().filter(|unit| !homes.contains(unit)) {
            list.push(part(&mut layout.cells_in(unit).iter().map(|&pos| (pos, 1)), unit_total(size)));
        }
        let in_each_home = |part: &Part| {
            let in_home = |&home: &Unit| layout.cells_in(home).iter().map(|pos| part.weights[pos.index()]).sum();
            homes.iter().map(in_home).collect()
        };
        let by_home: Vec<Vec<i32>> = list.iter().map(in_each_home).collect();
        let dot = |a: &[i32], b: &[i32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<i32>() as f32;
        let spread = (size * (size + 1)) as f32 / 12.0;
        let covariance = |a: usize, b: usize| {
            spread * (dot(&list[a].weights, &list[b].weights) - dot(&by_home[a], &by_home[b]) / size as f32)
        };
        let covariances = (0..list.len()).map(|a| (0..list.len()).map(|b| covariance(a, b)).collect()).collect();
        Self { layout, homes, list, covariances }
    }

    fn none(&self) -> Combination {
        let count = self.list.len();
        Combination { signs: vec![0; count], excess: 0.0, variance: 0.0, covariances: vec![0.0; count] }
    }

    /// Each home is taken away as often as leaves the fewest of its cells.
    fn equation(&self, combination: &Combination) -> Equation {
        let shape = self.layout.shape();
        let mut weights = vec![0; shape.cell_count()];
        let mut total = 0;
        for (part, &sign) in self.list.iter().zip(&combination.signs).filter(|&(_, &sign)| sign != 0) {
            total += sign * part.total;
            for (weight, added) in weights.iter_mut().zip(&part.weights) {
                *weight += sign * added;
            }
        }
        for cells in self.homes.iter().map(|&home| self.layout.cells_in(home)) {
            let mut in_home: Vec<_> = cells.iter().map(|pos| weights[pos.index()]).collect();
            in_home.sort_unstable();
            let median = in_home[in_home.len() / 2];
            total -= median * unit_total(shape.size());
            for pos in cells {
                weights[pos.index()] -= median;
            }
        }
        let terms: Vec<_> = shape.positions().zip(weights).filter(|&(_, weight)| weight != 0).collect();
        Equation { worth: combination.surprise() / (terms.len() as f32).sqrt(), terms, total }
    }
}

fn unit_total(size: usize) -> i32 {
    (size * (size + 1) / 2) as i32
}
