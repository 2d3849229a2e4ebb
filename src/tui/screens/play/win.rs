//! A win: its record, what is said of it, and the next puzzle.

use std::time::Instant;

use super::Play;
use crate::board::{Shape, Sudoku};
use crate::cancel::{Cancel, Cancelled};
use crate::daily::Day;
use crate::engine::Verdict;
use crate::generate::{Generator, Variant};
use crate::logic::{self, Level, Technique};
use crate::prose::{clock_time, counted, list};
use crate::store::{Record, SavedGame, Standing, streak};
use crate::tui::context::Context;
use crate::tui::current::{CurrentGame, Provenance, game_from};
use crate::tui::message::Lane;
use crate::tui::runtime::{fresh_seed, today};
use crate::tui::shared::Shared;

const REVIEW: Lane = Lane("review");
/// A win names no more techniques than this, and no more hints.
const MOST_NAMED: usize = 4;
pub const NEXT_PUZZLE: Lane = Lane("next puzzle");

#[derive(Default)]
pub struct Win {
    /// What it put in the records.
    record: Option<Record>,
    /// All the records and the day, once they are fetched.
    records: Vec<Record>,
    today: Day,
    /// The puzzle's techniques beyond the singles, the easiest first, once they are known.
    needed: Vec<Technique>,
}

impl Play {
    pub(super) fn report_win(&mut self, cx: &mut Context) {
        let current = &mut cx.shared.current;
        let is_ranked = std::mem::take(&mut current.saved.is_ranked) && current.game().entries().next().is_some();
        let puzzle = current.game().givens().clone();
        let size = puzzle.shape().size();
        let seconds = current.clock.elapsed(cx.now).as_secs();
        let SavedGame { help, daily, .. } = current.saved;
        let replay = !current.saved.restarts.is_empty();
        let kind = puzzle.variant().map(|rules| rules.name());
        let record_at =
            move |level| Record { size, kind: kind.clone(), level, seconds, hints: help.total(), daily, replay };
        let known_level = current.grade.map(|grade| grade.level);
        self.win = Some(Win { record: known_level.filter(|_| is_ranked).map(&record_at), ..Win::default() });
        if is_ranked {
            // A win may come before the rating. The store's thread then finds it, since a quit waits for that one.
            cx.keep(move |store| {
                if let Some(level) = known_level.or_else(|| Cancel::never(|cancel| logic::level(&puzzle, cancel))) {
                    store.hold_record(record_at(level));
                }
            });
        }
        cx.save_game();
        let game = cx.shared.current.game().clone();
        cx.start(REVIEW, Self::receive_review, move |cancel| logic::techniques_needed(game.givens(), cancel));
        cx.fetch(Self::receive_records, |store| (store.records(), today()));
    }

    fn receive_review(&mut self, needed: Vec<Technique>, _: &mut Context) {
        if let Some(win) = &mut self.win {
            win.needed = needed;
        }
    }

    /// Those that took a hint, and then the others, the hardest first.
    pub(super) fn worth_practising(&self, shared: &Shared) -> Vec<Technique> {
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
            && collection.board(index).0 == *current.game().givens()
        {
            cx.open_game(game_from(&collection, index + 1), Provenance::Lasting);
            return cx.adopt(collection, index + 1);
        }
        let shape = current.game().shape();
        let level = current.grade.map_or(Level::Medium, |grade| grade.level);
        let variants = Variant::all_of(current.game().givens());
        cx.start(NEXT_PUZZLE, Self::receive_next_puzzle, move |cancel| {
            // A 4x4 is never harder than easy, no 25x25 is made, and some rules allow no board together.
            let choices = [(shape, level), (shape, Level::Easy), (Shape::CLASSIC, level)]
                .map(|(shape, level)| (shape, level, &variants[..]));
            let make = |(shape, level, variants)| {
                Generator::new(shape, level, fresh_seed()).ok()?.with_rules(variants).cancellable(0, cancel).ok()
            };
            choices.into_iter().chain([(Shape::CLASSIC, level, &[][..])]).find_map(make).ok_or(Cancelled)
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
        cx.open_game(SavedGame::generated(puzzle), Provenance::Lasting);
    }
}

/// The last few, and how many more there are.
fn latest_few(mut names: Vec<String>) -> Option<String> {
    let others = names.drain(..names.len().saturating_sub(MOST_NAMED)).count();
    names.extend((others > 0).then(|| format!("{others} more")));
    (!names.is_empty()).then(|| list(names))
}

/// A paragraph a line.
pub fn story(current: &CurrentGame, win: Option<&Win>, now: Instant) -> String {
    let saved = &current.saved;
    if saved.game.is_solvers_work() {
        return "The solver finished it, so it sets no record.".into();
    }
    let mut lines = vec![format!("Time {},", clock_time(current.clock.elapsed(now).as_secs()))];
    lines.push(format!("with {}.", saved.help.phrase()));
    let hints = Vec::from_iter(saved.hinted.iter().map(|(technique, pos)| format!("{technique} at {pos}")));
    lines.extend(latest_few(hints).map(|hints| format!("Hints: {hints}.")));
    let needed = win.map_or(Vec::new(), |win| win.needed.iter().map(ToString::to_string).collect());
    lines.extend(latest_few(needed).map(|needed| format!("It needs {needed}.")));
    if !saved.restarts.is_empty() {
        lines.push("A replay sets no best time.".into());
    }
    if matches!(current.verdict, Some(Verdict::Multiple(_))) {
        lines.push("A puzzle with several solutions sets no record.".into());
    }
    let (Some(win), Some(grade)) = (win, current.grade) else { return lines.join("\n") };
    let kind = saved.game.givens().variant().map(|rules| rules.name());
    match Standing::of(&win.records, kind.as_deref(), saved.game.shape().size(), grade.level).best {
        Some(best) if Some(&best) == win.record.as_ref() => lines.push(format!("That is your best at {}.", best.level)),
        Some(best) => lines.push(format!("Your best at {} is {}.", best.level, clock_time(best.seconds))),
        None => {}
    }
    if let (Some(_), days @ 1..) = (saved.daily, streak(&win.records, win.today)) {
        lines.push(format!("Your streak is {}.", counted(days, "day")));
    }
    lines.join("\n")
}
