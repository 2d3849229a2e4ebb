//! What to tell a player who asks for help.

use super::{Game, MoveKind};
use crate::board::{Candidate, DigitSet, Pos, Sudoku};
use crate::cancel::{Cancel, Cancelled};
use crate::engine::{self, Verdict};
use crate::logic::{self, Deduction, Position};

#[derive(Clone, Debug)]
pub enum Hint {
    WrongEntry(Candidate),
    /// The cell has notes, and its true digit is not among them.
    MissingNote(Candidate),
    Step {
        deduction: Box<Deduction>,
        /// The candidates that the deduction starts from.
        position: Position,
        /// Eliminations on the way there that the player's notes already show.
        known: Vec<Candidate>,
    },
    /// There is nothing to deduce, for this reason.
    NotUnique(Verdict),
}

impl Hint {
    /// A mistake if there is one, and otherwise the easiest step that tells the player something new.
    pub fn find(game: &Game, verdict: &Verdict, cancel: &Cancel) -> Result<Option<Self>, Cancelled> {
        if let Some(&wrong) = wrong_entries(game, verdict, cancel)?.first() {
            return Ok(Some(Self::WrongEntry(wrong)));
        }
        let Verdict::Unique(solution) = verdict else { return Ok(Some(Self::NotUnique(verdict.clone()))) };
        let is_struck = |Candidate { pos, digit }| {
            let notes = game.square(pos).notes;
            game.digit(pos).is_none() && !notes.is_empty() && !notes.contains(digit)
        };
        if let Some(missing) = solution.filled().find(|&candidate| is_struck(candidate)) {
            return Ok(Some(Self::MissingNote(missing)));
        }
        let (mut position, mut known) = (Position::new(&game.board()), Vec::new());
        for pos in game.empty_cells() {
            game.square(pos).ruled_out.iter().for_each(|digit| position.eliminate(Candidate { pos, digit }));
        }
        // Notes may be guesses, so logic never starts from them. They only show which steps need no telling.
        while let Some(deduction) = logic::next_step(&position, solution, cancel)? {
            if !deduction.placements().is_empty() || !deduction.eliminations().iter().all(|&gone| is_struck(gone)) {
                return Ok(Some(Self::Step { deduction: Box::new(deduction), position, known }));
            }
            position.apply(&deduction);
            known.extend(deduction.eliminations());
        }
        Ok(None)
    }

    /// The first cell that the hint changes.
    pub fn focus(&self) -> Option<Pos> {
        match self {
            Self::WrongEntry(candidate) | Self::MissingNote(candidate) => Some(candidate.pos),
            Self::Step { deduction, .. } => {
                deduction.placements().iter().chain(deduction.eliminations()).next().map(|first| first.pos)
            }
            Self::NotUnique(_) => None,
        }
    }

    /// Carries the hint out as one move, and tells whether that changed anything.
    pub fn apply(&self, game: &mut Game) -> bool {
        game.edit(MoveKind::Hint, |game, squares| match self {
            Self::WrongEntry(wrong) => squares[wrong.pos.index()].entry = None,
            Self::MissingNote(missing) => squares[missing.pos.index()].notes |= DigitSet::only(missing.digit),
            Self::Step { deduction, known, .. } => {
                for gone in known.iter().chain(deduction.eliminations()) {
                    squares[gone.pos.index()].ruled_out |= DigitSet::only(gone.digit);
                    squares[gone.pos.index()].notes -= DigitSet::only(gone.digit);
                }
                deduction.placements().iter().for_each(|&placed| game.place(squares, placed));
            }
            Self::NotUnique(_) => {}
        })
    }
}

/// The entries that make a solvable puzzle unsolvable. With several solutions, earlier cells get the benefit of the doubt.
pub fn wrong_entries(game: &Game, verdict: &Verdict, cancel: &Cancel) -> Result<Vec<Candidate>, Cancelled> {
    let Some(solution) = verdict.solution() else { return Ok(Vec::new()) };
    let (mut kept, mut witness, mut wrong): (Sudoku, _, _) = (game.givens().clone(), solution.clone(), Vec::new());
    for entry in game.entries() {
        kept.set(entry.pos, Some(entry.digit));
        if witness.digit(entry.pos) == Some(entry.digit) {
            continue;
        }
        let other = if matches!(verdict, Verdict::Multiple(_)) { engine::solve(&kept, cancel)? } else { None };
        match other {
            Some(other) => witness = other,
            None => {
                kept.set(entry.pos, None);
                wrong.push(entry);
            }
        }
    }
    Ok(wrong)
}
