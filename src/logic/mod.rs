//! Solving as a person does: techniques, the deductions that they give, and the rating that follows from them.

mod argument;
mod deduction;
mod ladder;
mod position;
mod proof;
mod rating;
mod survey;
mod technique;
mod techniques;
#[cfg(test)]
mod tests;
mod wording;

use crate::board::{Candidate, Sudoku};
use crate::cancel::{Cancel, Cancelled};
use crate::engine::Verdict;
pub use deduction::{Deduction, Role};
#[cfg(test)]
pub use ladder::every_find;
pub use ladder::{easiest, plainest};
pub use position::Position;
pub use proof::Inference;
pub use rating::{Grade, Level, Rating};
pub use survey::{possible_steps, step_for, step_of};
pub use technique::Technique;
use techniques::{forcing, singles};

/// The way from a puzzle to its solution, always by the easiest step.
///
/// ```
/// use sudcell::{Explanation, Level};
///
/// let explanation = Explanation::of(&"1..4..1..3..4..3".parse()?)?;
/// assert_eq!(explanation.grade().level, Level::Easy);
/// let hint = &explanation.deductions()[0];
/// assert_eq!(hint.to_string(), "In box 1, 3 fits only in r2c1.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Explanation {
    deductions: Vec<Deduction>,
    grade: Grade,
}

/// A puzzle has no explanation, because of this verdict.
#[derive(Clone, PartialEq, Eq, Debug, thiserror::Error)]
#[error("the puzzle has {}", .0.phrase())]
pub struct NotUnique(pub Verdict);

impl Explanation {
    /// The explanation of a puzzle with one solution.
    pub fn of(puzzle: &Sudoku) -> Result<Self, NotUnique> {
        match Verdict::of(puzzle) {
            Verdict::Unique(solution) => {
                let deductions = Cancel::never(|cancel| way(puzzle, &solution, cancel).collect::<Result<Vec<_>, _>>());
                let grade = match deductions.iter().all(|deduction| deduction.technique.is_rated()) {
                    true => Grade::of(puzzle, deductions.iter().map(Deduction::difficulty)),
                    false => Cancel::never(|cancel| grade(puzzle, cancel)),
                };
                Ok(Self { grade, deductions })
            }
            verdict => Err(NotUnique(verdict)),
        }
    }

    /// The steps, in order. The first is the hint for the puzzle as it stands.
    pub fn deductions(&self) -> &[Deduction] {
        &self.deductions
    }

    /// The rating, level and hardest technique. They rest on fewer techniques than the steps do, and never change.
    pub fn grade(&self) -> Grade {
        self.grade
    }
}

/// The easiest deduction, or else a cell taken from the solution. Only that last resort looks at `solution`.
pub fn next_step(position: &Position, solution: &Sudoku, cancel: &Cancel) -> Result<Option<Deduction>, Cancelled> {
    let Some(pos) = position.open_cells().min_by_key(|&pos| position.candidates(pos).len()) else { return Ok(None) };
    let reveal = || solution.digit(pos).map(|digit| Deduction::reveal(Candidate { pos, digit }));
    Ok(ladder::plainest(position, cancel)?.or_else(reveal))
}

fn way(puzzle: &Sudoku, solution: &Sudoku, cancel: &Cancel) -> impl Iterator<Item = Result<Deduction, Cancelled>> {
    let mut position = Position::new(puzzle);
    std::iter::from_fn(move || {
        let step = next_step(&position, solution, cancel).transpose()?;
        Some(step.inspect(|deduction| position.apply(deduction)))
    })
}

/// Those beyond the singles, the easiest first. A puzzle without one solution needs none.
pub fn techniques_needed(puzzle: &Sudoku, cancel: &Cancel) -> Result<Vec<Technique>, Cancelled> {
    let Verdict::Unique(solution) = Verdict::cancellable(puzzle, cancel)? else { return Ok(Vec::new()) };
    let mut needed: Vec<Technique> =
        way(puzzle, &solution, cancel).map(|step| Ok(step?.technique)).collect::<Result<_, _>>()?;
    needed.retain(|technique| !technique.is_a_single());
    needed.sort_by_key(|&technique| (technique.highest_rating(), technique));
    needed.dedup();
    Ok(needed)
}

/// Every single, and those that follow from them, in the order found.
pub fn all_singles(mut position: Position) -> Vec<Candidate> {
    let mut placements = Vec::new();
    while let Some(single) = singles::any(&position) {
        position.apply(&single);
        placements.extend(single.placements());
    }
    placements
}

/// The grade of a puzzle with one solution.
pub fn grade(puzzle: &Sudoku, cancel: &Cancel) -> Result<Grade, Cancelled> {
    Ok(grade_below(puzzle, Rating::BEYOND, cancel)?.unwrap_or(Grade::BEYOND))
}

/// The same, but `None` as soon as the puzzle needs a step rated `ceiling` or more.
pub fn grade_below(puzzle: &Sudoku, ceiling: Rating, cancel: &Cancel) -> Result<Option<Grade>, Cancelled> {
    let (mut position, mut difficulties) = (Position::new(puzzle), Vec::new());
    while !position.is_solved() {
        let Some(deduction) = ladder::easiest(&position, ceiling, cancel)? else { return Ok(None) };
        position.apply(&deduction);
        difficulties.push(deduction.difficulty());
    }
    Ok(Some(Grade::of(puzzle, difficulties)))
}

/// The level of any puzzle. One without exactly one solution has none.
pub fn level(puzzle: &Sudoku, cancel: &Cancel) -> Result<Option<Level>, Cancelled> {
    match Verdict::cancellable(puzzle, cancel)? {
        Verdict::Unique(_) => Ok(Some(grade(puzzle, cancel)?.level)),
        _ => Ok(None),
    }
}

/// Whether a puzzle with one solution is explained without a reveal. It is if the last rung alone, with singles, can
/// solve it, because fewer candidates never spoil a refutation.
pub fn is_within_reach(puzzle: &Sudoku, cancel: &Cancel) -> Result<bool, Cancelled> {
    if puzzle.variant().is_some() {
        return Ok(grade_below(puzzle, Rating::BEYOND, cancel)?.is_some());
    }
    let mut position = Position::new(puzzle);
    while !position.is_solved() {
        if let Some(single) = singles::any(&position) {
            position.apply(&single);
        } else if let Some(refuted) = forcing::any_false(&position, cancel) {
            position.eliminate(refuted);
        } else {
            return cancel.check().map(|()| false);
        }
    }
    Ok(true)
}
