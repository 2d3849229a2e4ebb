//! A win: its record and the next puzzle.

use super::{Play, Win};
use crate::board::Sudoku;
use crate::cancel::{Cancel, Cancelled};
use crate::daily::Day;
use crate::difficulty::Difficulty;
use crate::generate::Variant;
use crate::grid::Shape;
use crate::logic::{self, Technique};
use crate::store::{Record, SavedGame, today};
use crate::tui::context::Context;
use crate::tui::current::{PuzzleOrigin, game_from};
use crate::tui::jobs::JobKey;
use crate::tui::shared::SharedState;

/// In the records, the kind of a puzzle whose rules are not all known.
const PARTLY_KNOWN: &str = "published";

impl Play {
    pub(super) fn report_win(&mut self, cx: &mut Context) {
        let current = &mut cx.shared.current;
        // A win that is not the player's own leaves the puzzle open for one that is.
        let is_ranked = current.game().is_players_work() && std::mem::take(&mut current.saved.is_ranked);
        let whole = current.game().puzzle().whole().cloned();
        let size = current.game().shape().size();
        let seconds = current.clock.elapsed(cx.now).as_secs();
        let SavedGame { help, daily, .. } = current.saved;
        let replay = !current.saved.restarts.is_empty();
        let kind = whole.as_ref().map_or(Some(PARTLY_KNOWN.into()), |board| board.variant().map(|rules| rules.name()));
        let title = current.saved.title.clone();
        let won_on = Some(today());
        let record_at = move |difficulty| Record {
            kind: kind.clone(),
            title: Some(title.clone()),
            won_on,
            hints: help.total(),
            daily,
            replay,
            ..Record::new(size, difficulty, seconds)
        };
        let known = current.grade.map(Difficulty::of);
        self.win = Some(Win { record: is_ranked.then(|| record_at(known)), ..Win::default() });
        if is_ranked {
            // A win may come before the rating. The store's thread then finds it, since a quit waits for that one.
            cx.keep(move |store| {
                let Some(board) = whole else { return store.hold_record(record_at(None)) };
                let difficulty = known.or_else(|| Cancel::never(|cancel| Difficulty::of_puzzle(&board, cancel)));
                if difficulty.is_some() {
                    store.hold_record(record_at(difficulty));
                }
            });
        }
        cx.save_game();
        self.rules_scroll = 0;
        if let Some(board) = cx.shared.current.game().puzzle().whole().cloned() {
            cx.start(JobKey::Review, Self::receive_review, move |cancel| logic::techniques_needed(&board, cancel));
        }
        cx.fetch(Self::receive_records, |store| (store.records(), today()));
    }

    fn receive_review(&mut self, needed: Vec<Technique>, _: &mut Context) {
        if let Some(win) = &mut self.win {
            win.needed = needed;
        }
    }

    /// Those that took a hint, and then the others, the hardest first.
    pub(super) fn worth_practising(&self, shared: &SharedState) -> Vec<Technique> {
        let hinted = shared.current.saved.hinted.iter().map(|(technique, _)| *technique);
        let mut techniques = Vec::new();
        for technique in hinted.chain(self.win.iter().flat_map(|win| win.needed.iter().rev().copied())) {
            if technique != Technique::Reveal && !techniques.contains(&technique) {
                techniques.push(technique);
            }
        }
        techniques
    }

    fn receive_records(&mut self, (records, today): (Vec<Record>, Day), _: &mut Context) {
        if let Some(win) = &mut self.win {
            win.records = records;
            win.today = today;
        }
    }

    /// The next in the file that this one came from, or else a new one of the same kind, size and level.
    pub(super) fn start_next_puzzle(&mut self, cx: &mut Context) {
        let current = &cx.shared.current;
        if let Some((collection, index)) = cx.shared.collection.clone()
            && index + 1 < collection.len()
            && collection.puzzle(index).is_the_same_as(current.game().puzzle())
        {
            cx.open_game(game_from(&collection, index + 1), PuzzleOrigin::Reproducible);
            return cx.adopt(collection, index + 1);
        }
        let shape = current.game().shape();
        let difficulty = current.difficulty();
        let variants = Variant::all_of(current.game().givens());
        let seed = cx.fresh_seed();
        cx.start(JobKey::NextPuzzle, Self::receive_next_puzzle, move |cancel| {
            // A 4x4 is never harder than easy, no 25x25 is made, and some rules allow no board together.
            let choices = [
                (shape, difficulty, &variants[..]),
                (shape, Difficulty::Easy, &variants),
                (Shape::CLASSIC, difficulty, &variants),
                (Shape::CLASSIC, difficulty, &[]),
            ];
            let make = |(shape, difficulty, variants): (_, Difficulty, _)| {
                difficulty.generator(shape, seed).ok()?.with_rules(variants).cancellable(0, cancel).ok()
            };
            choices.into_iter().find_map(make).ok_or(Cancelled)
        });
    }

    fn receive_next_puzzle(&mut self, puzzle: Sudoku, cx: &mut Context) {
        // No list has the finished games, so the solver's answer would take the player's own moves out of reach.
        let game = cx.shared.current.game();
        let has_own_moves = game.history().1 > 1;
        if game.is_won() && game.is_solvers_work() && has_own_moves {
            cx.change_game(|game| game.undo().is_some());
            cx.tell("Your own moves in the last puzzle are kept among the unfinished games.");
        }
        cx.open_game(SavedGame::generated(puzzle), PuzzleOrigin::Reproducible);
    }
}
