//! `s` and `n` in a game. The search opens only on a puzzle whose rules are all known.

use super::Play;
use super::keys::Command;
use crate::cancel::Cancel;
use crate::puzzle::{Knowledge, Puzzle};
use crate::tui::context::Context;
use crate::tui::screen::Transition;
use crate::tui::screens::search::{SearchScreen, SearchStart};

impl Play {
    pub(super) fn search(&mut self, command: Command, cx: &mut Context) -> Transition {
        let puzzle = cx.shared.current.game().puzzle();
        if puzzle.knowledge() == Knowledge::Unexamined {
            self.waiting = Some(command);
            cx.tell("Working out this puzzle's rules first…");
            return Transition::Stay;
        }
        if puzzle.whole().is_none() {
            match puzzle.deciding_solution().filter(|_| command == Command::Solve).cloned() {
                Some(solution) => {
                    self.dismiss_hint(cx);
                    cx.change_game(|game| game.keep_solution(&solution));
                }
                None => cx.tell(why_there_is_no_search(puzzle)),
            }
            return Transition::Stay;
        }
        let search = match command {
            Command::Step => SearchScreen::stepping(cx.shared, self.left_search.take()),
            _ => SearchScreen::solving(cx.shared, cx.now),
        };
        self.dismiss_hint(cx);
        Transition::Push(Box::new(search))
    }
}

/// The search that the command line has asked for. No frame is drawn before it, so the rules are worked out here.
pub fn search_from_the_start(start: SearchStart, cx: &mut Context) -> Transition {
    let game = &mut cx.shared.current.saved.game;
    let puzzle = Cancel::never(|cancel| game.puzzle().clone().examined(cancel));
    game.learn(puzzle.clone());
    if puzzle.whole().is_none() {
        cx.tell(why_there_is_no_search(&puzzle));
        return Transition::Stay;
    }
    Transition::Push(Box::new(SearchScreen::prepared(cx.shared, start)))
}

fn why_there_is_no_search(puzzle: &Puzzle) -> String {
    let instead = match puzzle.deciding_solution() {
        Some(_) => "s can fill in the setter's solution.",
        None => "The puzzle came without its solution.",
    };
    format!("The solver knows only some of these rules, so it would end on a wrong grid. {instead}")
}
