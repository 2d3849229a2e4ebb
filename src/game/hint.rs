//! What to tell a player who asks for help.

use super::{Game, MoveKind, PlayerCell};
use crate::board::Sudoku;
use crate::cancel::{Cancel, Cancelled};
use crate::engine::{self, Verdict};
use crate::grid::{Candidate, Pos};
use crate::logic::{self, Deduction, Position};
use crate::maker::RuleConflict;
use crate::puzzle::Answer;

/// Something on the board that is false, however the player's notes were meant.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Mistake {
    Entry(Candidate),
    /// The cell's true digit is struck from its candidates.
    Strike(Candidate),
}

impl Mistake {
    /// Wrong entries first.
    pub fn find_all(game: &Game, answer: &Answer, cancel: &Cancel) -> Result<Vec<Self>, Cancelled> {
        let mut mistakes: Vec<_> = wrong_entries(game, answer, cancel)?.into_iter().map(Self::Entry).collect();
        if let Some(solution) = answer.only_solution() {
            mistakes.extend(solution.filled().map(Self::Strike).filter(|strike| strike.stands_in(game)));
        }
        Ok(mistakes)
    }

    pub fn pos(self) -> Pos {
        let (Self::Entry(candidate) | Self::Strike(candidate)) = self;
        candidate.pos
    }

    pub fn stands_in(self, game: &Game) -> bool {
        !game.is_given(self.pos()) && self.is_in(game.square(self.pos()))
    }

    fn is_in(self, square: PlayerCell) -> bool {
        match self {
            Self::Entry(wrong) => square.entry == Some(wrong.digit),
            Self::Strike(truth) => square.entry.is_none() && square.struck.contains(truth.digit),
        }
    }
}

/// Goes back to just before the first mistake. With one solution that is any mistake; with several, any of `found`.
pub fn rewind(game: &mut Game, answer: &Answer, found: &[Mistake]) -> bool {
    game.rewind(|pos, square| {
        if let Some(solution) = answer.only_solution()
            && let Some(digit) = solution.digit(pos)
        {
            let has_a_wrong_entry = square.entry.is_some_and(|entry| entry != digit);
            has_a_wrong_entry || Mistake::Strike(Candidate { pos, digit }).is_in(square)
        } else {
            found.iter().any(|mistake| mistake.pos() == pos && mistake.is_in(square))
        }
    })
}

#[derive(Clone, Debug)]
pub enum Hint {
    Mistake(Mistake),
    Step {
        deduction: Box<Deduction>,
        /// The candidates that the deduction starts from.
        position: Position,
    },
    /// There is nothing to deduce, for this reason. Some rules may be to blame for it.
    NotUnique(Answer, Option<RuleConflict>),
}

impl Hint {
    /// A mistake if there is one, and otherwise the easiest step from the player's own candidates.
    pub fn find(game: &Game, answer: &Answer, cancel: &Cancel) -> Result<Option<Self>, Cancelled> {
        if let Some(&mistake) = Mistake::find_all(game, answer, cancel)?.first() {
            return Ok(Some(Self::Mistake(mistake)));
        }
        let Some(solution) = answer.only_solution() else {
            let has_none = matches!(answer.verdict(), Some(Verdict::None(_)));
            let conflict =
                if has_none && game.puzzle.fog().is_empty() { RuleConflict::of(game.givens(), cancel) } else { None };
            return Ok(Some(Self::NotUnique(answer.clone(), conflict)));
        };
        let position = game.position();
        let by_logic =
            if game.puzzle.forbids_repeats() { logic::next_step(&position, solution, cancel)? } else { None };
        // Words can change even the classic rules, and then the solution is all that there is to go by.
        let deduction =
            by_logic.or_else(|| solution.filled().find(|cell| game.digit(cell.pos).is_none()).map(Deduction::reveal));
        Ok(deduction.map(|deduction| Self::Step { deduction: Box::new(deduction), position }))
    }

    /// The first cell that the hint changes.
    pub fn focus(&self) -> Option<Pos> {
        match self {
            Self::Mistake(mistake) => Some(mistake.pos()),
            Self::Step { deduction, .. } => deduction.conclusions().next().map(|first| first.pos),
            Self::NotUnique(..) => None,
        }
    }

    /// Whether the player has done what it says, so that it has no more to tell.
    pub fn is_carried_out(&self, game: &Game) -> bool {
        let is_gone = |&Candidate { pos, digit }: &Candidate| match game.digit(pos) {
            Some(entry) => entry != digit,
            None => !game.candidates_of(pos).contains(digit),
        };
        match self {
            Self::Mistake(mistake) => !mistake.stands_in(game),
            Self::Step { deduction, .. } => match deduction.placements() {
                [] => deduction.eliminations().iter().all(is_gone),
                placements => placements.iter().all(|placed| game.digit(placed.pos) == Some(placed.digit)),
            },
            Self::NotUnique(..) => true,
        }
    }

    /// Carries the hint out as one move, and tells whether that changed anything.
    pub fn apply(&self, game: &mut Game) -> bool {
        game.edit(MoveKind::Hint, |game, squares| match self {
            Self::Mistake(Mistake::Entry(wrong)) => squares[wrong.pos.index()].entry = None,
            Self::Mistake(Mistake::Strike(truth)) => {
                let square = &mut squares[truth.pos.index()];
                square.struck = square.struck.without(truth.digit);
                if !game.notes(truth.pos).is_empty() {
                    square.add_note(truth.digit, game.allowed(truth.pos));
                }
            }
            Self::Step { deduction, .. } => {
                for gone in deduction.eliminations() {
                    let square = &mut squares[gone.pos.index()];
                    square.struck = square.struck.with(gone.digit);
                    // In a cell without notes there would be nothing to show for it.
                    square.is_filled |= deduction.placements().is_empty() && game.notes(gone.pos).is_empty();
                }
                for placed in deduction.placements().iter() {
                    squares[placed.pos.index()].entry = Some(placed.digit);
                }
            }
            Self::NotUnique(..) => {}
        })
    }
}

/// The entries that make a solvable puzzle unsolvable. With several solutions, earlier cells get the benefit of the doubt.
pub fn wrong_entries(game: &Game, answer: &Answer, cancel: &Cancel) -> Result<Vec<Candidate>, Cancelled> {
    if let Some(solution) = answer.only_solution() {
        return Ok(game.entries_unlike(solution).collect());
    }
    // The witness is a solution that has every entry kept so far.
    let Some(mut witness) = engine::solve(game.givens(), cancel)? else { return Ok(Vec::new()) };
    let mut kept: Sudoku = game.givens().clone();
    let mut wrong = Vec::new();
    for entry in game.entries() {
        kept.set(entry.pos, Some(entry.digit));
        if witness.digit(entry.pos) == Some(entry.digit) {
            continue;
        }
        match engine::solve(&kept, cancel)? {
            Some(other) => witness = other,
            None => {
                kept.set(entry.pos, None);
                wrong.push(entry);
            }
        }
    }
    Ok(wrong)
}
