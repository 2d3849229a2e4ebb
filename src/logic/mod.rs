//! Solving as a person does: techniques, the deductions that they give, and the rating that follows from them.
//!
//! A [`Position`] is a board with its candidates. Each [`Technique`] has a finder, which looks at a position and may
//! return a [`Deduction`]. Say that 3 fits only in r2c1 of box 1: the finder for hidden singles returns "r2c1 is 3", rated
//! 1.2. `order` tries the finders from easy to hard, the step is applied, and it starts again. The hardest step that was
//! needed is the puzzle's [`Grade`].

mod deduction;
mod grade;
mod order;
mod pattern;
mod position;
mod rating;
mod route;
mod survey;
mod technique;
mod techniques;
#[cfg(test)]
mod tests;

use crate::board::Sudoku;
use crate::cancel::{Cancel, Cancelled};
use crate::engine::Verdict;
use crate::grid::Candidate;
use crate::order::OrderBy;
pub use deduction::Deduction;
pub use grade::Grade;
#[cfg(test)]
pub use order::every_find;
pub use order::{easiest, plainest, plainest_pattern};
pub use pattern::{ProofStep, Role};
pub use position::Position;
pub use rating::{Level, Rating};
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
    /// The steps that the grade rests on, so the hardest of them has its rating.
    ///
    /// # Errors
    ///
    /// If the puzzle has no solution, or several.
    pub fn of(puzzle: &Sudoku) -> Result<Self, NotUnique> {
        let deductions = steps(puzzle, rated_step)?;
        Ok(Self { grade: Grade::of(puzzle, deductions.iter().map(|step| step.difficulty)), deductions })
    }

    /// The steps that hints take. They know more patterns than ratings do, and so need less forcing. In a variant they
    /// leave out what leads to no digit. The grade is the same.
    ///
    /// # Errors
    ///
    /// If the puzzle has no solution, or several.
    pub fn for_learners(puzzle: &Sudoku) -> Result<Self, NotUnique> {
        let mut deductions = steps(puzzle, plainest)?;
        let are_the_rated_steps = deductions.iter().all(|deduction| deduction.technique().is_rated());
        let grade = match are_the_rated_steps {
            true => Grade::of(puzzle, deductions.iter().map(|step| step.difficulty)),
            false => Cancel::never(|cancel| grade(puzzle, cancel)),
        };
        if puzzle.variant().is_some() {
            let start = Position::new(puzzle);
            let mut route = route::Route::new(&start);
            deductions.into_iter().for_each(|step| route.push(step));
            deductions = Cancel::never(|cancel| route.shortened(&start, cancel));
        }
        Ok(Self { grade, deductions })
    }

    /// The steps, in order. The first is the hint for the puzzle as it stands.
    #[must_use]
    pub fn deductions(&self) -> &[Deduction] {
        &self.deductions
    }

    /// The rating, level and hardest technique. They are the same in every release.
    #[must_use]
    pub fn grade(&self) -> Grade {
        self.grade
    }
}

/// Which step to take in a position.
type StepFinder = fn(&Position, &Cancel) -> Result<Option<Deduction>, Cancelled>;

fn rated_step(position: &Position, cancel: &Cancel) -> Result<Option<Deduction>, Cancelled> {
    easiest(position, Rating::BEYOND, cancel)
}

fn steps(puzzle: &Sudoku, choose: StepFinder) -> Result<Vec<Deduction>, NotUnique> {
    match Verdict::of(puzzle) {
        Verdict::Unique(solution) => Ok(Cancel::never(|cancel| way(puzzle, &solution, choose, cancel))),
        verdict => Err(NotUnique(verdict)),
    }
}

fn way(puzzle: &Sudoku, solution: &Sudoku, choose: StepFinder, cancel: &Cancel) -> Result<Vec<Deduction>, Cancelled> {
    let mut position = Position::new(puzzle);
    let mut steps = Vec::new();
    while !position.is_solved() {
        let Some(step) = choose(&position, cancel)?.or_else(|| reveal(&position, solution)) else { break };
        position.apply(&step);
        steps.push(step);
    }
    Ok(steps)
}

/// The plainest deduction, or else a revealed cell.
pub fn next_step(position: &Position, solution: &Sudoku, cancel: &Cancel) -> Result<Option<Deduction>, Cancelled> {
    if position.is_solved() {
        return Ok(None);
    }
    Ok(logical_step(position, cancel)?.or_else(|| reveal(position, solution)))
}

/// The plainest deduction. In a variant, which has many that lead nowhere, it is one on the way to the next digit.
pub fn logical_step(position: &Position, cancel: &Cancel) -> Result<Option<Deduction>, Cancelled> {
    if position.variant().is_some() { route::first_step(position, cancel) } else { plainest(position, cancel) }
}

/// The last resort, and the only step that looks at the solution.
fn reveal(position: &Position, solution: &Sudoku) -> Option<Deduction> {
    let pos = position.open_cells().min_by_key(|&pos| position.candidates(pos).len())?;
    Some(Deduction::reveal(Candidate { pos, digit: solution.digit(pos)? }))
}

/// Those beyond the singles, the easiest first. A puzzle without one solution needs none.
pub fn techniques_needed(puzzle: &Sudoku, cancel: &Cancel) -> Result<Vec<Technique>, Cancelled> {
    let Verdict::Unique(solution) = Verdict::cancellable(puzzle, cancel)? else { return Ok(Vec::new()) };
    let mut needed: Vec<Technique> =
        way(puzzle, &solution, plainest, cancel)?.iter().map(Deduction::technique).collect();
    needed.retain(|technique| !technique.is_a_single());
    needed.order_by(|&technique| (technique.highest_rating(), technique));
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
    let mut position = Position::new(puzzle);
    let mut difficulties = Vec::new();
    while !position.is_solved() {
        let Some(deduction) = order::easiest(&position, ceiling, cancel)? else { return Ok(None) };
        position.apply(&deduction);
        difficulties.push(deduction.difficulty);
    }
    Ok(Some(Grade::of(puzzle, difficulties)))
}

/// Whether a puzzle with one solution is explained without a reveal. It is if the hardest forcing alone, with singles, can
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
