//! The keys that ask first, since they would give away a daily puzzle, a setter's solution or what fog hides.

use super::keys::Command;
use crate::puzzle::Knowledge;
use crate::store::SavedGame;

/// It depends on the key and the puzzle alone, since a question that came only with a mistake would betray the mistake.
pub fn question_before(command: Command, saved: &SavedGame) -> Option<&'static str> {
    let is_a_daily_at_stake = saved.daily.is_some() && saved.is_ranked && !saved.game.is_won();
    let puzzle = saved.game.puzzle();
    match command {
        Command::Solve if puzzle.knowledge() != Knowledge::Unexamined && puzzle.deciding_solution().is_some() => {
            Some("The solver knows only some rules. Fill in the setter's solution? (y/n)")
        }
        Command::Solve | Command::Step if puzzle.whole().is_none() => None,
        Command::Solve | Command::Step if !saved.game.fog().is_empty() => {
            Some("The solver shows all that the fog hides. Go on? (y/n)")
        }
        _ if !is_a_daily_at_stake => None,
        Command::Solve => Some("Show the solution of this daily puzzle? That counts as help. (y/n)"),
        Command::Step => Some("The solver gives this daily puzzle away, and counts as help. Go on? (y/n)"),
        Command::FillSingles => Some("Fill in the forced digits of this daily puzzle? That may finish it. (y/n)"),
        _ => None,
    }
}
