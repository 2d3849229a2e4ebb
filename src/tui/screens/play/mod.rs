//! Playing the game. This screen is always at the bottom of the stack.

mod aid;
mod keys;
mod pad;
mod story;
mod view;

use std::cell::Cell;
use std::time::Instant;

use ratatui::layout::Rect;

use super::search::SearchScreen;
use crate::board::{Digit, Shape, Sudoku, Symbols};
use crate::engine::Verdict;
use crate::game::{Game, Hint, Move};
use crate::logic::{self, Grade};
use crate::prose::clock_time;
use crate::store::Record;
use crate::tui::context::Context;
use crate::tui::keys::{Common, Direction, EVERYWHERE, Key};
use crate::tui::message::{Lane, Target};
use crate::tui::screen::{Input, Next, Screen};
use crate::tui::shared::Shared;
use crate::tui::widgets::bar::{Bar, button};
use crate::tui::widgets::canvas::{Canvas, span};
use crate::tui::widgets::flourish::Flourish;
use crate::tui::widgets::header::{Header, view_name};
use aid::{Aid, Detail, Request};
use keys::Command;
pub use keys::KEYS;

const APPRAISAL: Lane = Lane("appraisal");
const HINT_SCROLL: usize = 3;

#[derive(Default)]
pub struct Play {
    is_noting: bool,
    is_paused: bool,
    aid: Option<Aid>,
    /// How far the hint can scroll, as drawing found it.
    scroll_limit: Cell<usize>,
    /// Fetched on a win.
    records: Vec<Record>,
    /// What this game's win put in the records.
    record: Option<Record>,
    is_win_reported: bool,
    flourish: Option<Flourish>,
}

impl Play {
    fn receive_verdict(&mut self, verdict: Verdict, cx: &mut Context) {
        if matches!(verdict, Verdict::Unique(_)) {
            let puzzle = cx.shared.current.game().givens().clone();
            cx.start(APPRAISAL, Self::receive_grade, move |cancel| logic::grade(&puzzle, cancel));
        }
        cx.shared.current.verdict = Some(verdict);
    }

    fn receive_grade(&mut self, grade: Grade, cx: &mut Context) {
        cx.shared.current.grade = Some(grade);
    }

    fn press(&mut self, key: Key, cx: &mut Context) -> Next {
        let saved = &cx.shared.current.saved;
        if let Some(digit) = key.digit(saved.symbols, saved.game.shape()) {
            self.enter(digit, cx);
            return Next::Stay;
        }
        if let Some(command) = KEYS.action(key) {
            return self.obey(command, cx);
        }
        match EVERYWHERE.action(key) {
            Some(Common::Move(direction)) if !self.is_paused => move_cursor(direction, cx),
            Some(Common::Move(_) | Common::Back | Common::PageUp | Common::PageDown) if self.is_paused => {
                self.is_paused = false
            }
            Some(Common::PageUp) if self.scroll_limit.get() > 0 => self.scroll_hint(-1),
            Some(Common::PageDown) if self.scroll_limit.get() > 0 => self.scroll_hint(1),
            Some(Common::Back) if self.aid.is_some() => self.dismiss_aid(cx),
            Some(Common::Back) if self.is_noting => self.is_noting = false,
            _ => return Next::Pass,
        }
        Next::Stay
    }

    fn scroll_hint(&mut self, pages: isize) {
        if let Some(Aid::Hint { scroll, .. }) = &mut self.aid {
            *scroll = scroll.saturating_add_signed(pages * HINT_SCROLL as isize).min(self.scroll_limit.get());
        }
    }

    fn enter(&mut self, digit: Digit, cx: &mut Context) {
        let game = cx.shared.current.game();
        let pos = cx.shared.current.saved.cursor;
        if self.is_paused {
            self.is_paused = false;
        } else if game.is_given(pos) {
            cx.tell(format!("{pos} is a given, and cannot change."));
        } else if !self.is_noting {
            self.change(cx, |game| game.enter(pos, digit));
        } else if game.digit(pos).is_some() {
            cx.tell(format!("{pos} is filled. Clear it to make notes."));
        } else {
            self.change(cx, |game| game.toggle_note(pos, digit));
        }
    }

    fn obey(&mut self, command: Command, cx: &mut Context) -> Next {
        let game = cx.shared.current.game();
        let pos = cx.shared.current.saved.cursor;
        let was_paused = std::mem::take(&mut self.is_paused);
        match command {
            Command::Solve => return self.search(SearchScreen::solving(cx.shared, cx.now), cx),
            Command::Step => return self.search(SearchScreen::stepping(cx.shared), cx),
            _ if was_paused => {}
            Command::Clear if game.is_given(pos) => cx.tell(format!("{pos} is a given, and cannot change.")),
            Command::Clear => {
                if !self.change(cx, |game| game.clear(pos)) {
                    cx.tell(format!("{pos} is empty."));
                }
            }
            Command::Notes => self.is_noting = !self.is_noting,
            Command::FillNotes => {
                if !self.change(cx, Game::fill_notes) {
                    cx.tell("The notes are already the candidates.");
                }
            }
            Command::Undo => self.travel(cx, Game::undo, ["undo", "Undid"]),
            Command::Redo => self.travel(cx, Game::redo, ["redo", "Redid"]),
            Command::Restart => {
                let was_played = self.change(cx, Game::restart);
                cx.tell(if was_played {
                    "Back at the start. Undo brings your game back."
                } else {
                    "This is the start."
                });
            }
            Command::SetBookmark => {
                cx.shared.current.saved.game.set_bookmark();
                cx.shared.current.touch(cx.now);
                cx.tell("Bookmark set. Try a guess; ] comes back here.");
            }
            Command::ToBookmark if game.bookmark.is_none() => cx.tell("There is no bookmark yet: [ sets one."),
            Command::ToBookmark => {
                self.change(cx, Game::return_to_bookmark);
                cx.tell("Back at the bookmark.");
            }
            Command::Pause | Command::Verify | Command::Hint if game.is_won() => cx.tell("The puzzle is finished."),
            Command::Pause => self.is_paused = true,
            Command::Verify => self.request(Request::Check),
            Command::Hint => self.more_hint(cx),
        }
        Next::Stay
    }

    fn search(&mut self, search: SearchScreen, cx: &mut Context) -> Next {
        self.dismiss_aid(cx);
        Next::Push(Box::new(search))
    }

    fn change(&mut self, cx: &mut Context, change: impl FnOnce(&mut Game) -> bool) -> bool {
        let before = cx.shared.current.game().board();
        let has_changed = cx.change_game(change);
        if has_changed {
            self.dismiss_aid(cx);
            if cx.shared.settings.motion {
                self.flourish =
                    Flourish::of_progress(&before, &cx.shared.current.game().board(), cx.now).or(self.flourish.take());
            }
        }
        has_changed
    }

    /// Undoes or redoes. The cursor goes to the cell that changed; a wider change is named.
    fn travel(&mut self, cx: &mut Context, step: fn(&mut Game) -> Option<&Move>, [verb, past]: [&str; 2]) {
        let mut made = None;
        self.change(cx, |game| {
            made = step(game).map(|made| (made.kind, made.focus()));
            made.is_some()
        });
        match made {
            Some((_, Some(pos))) => cx.shared.current.saved.cursor = pos,
            Some((kind, None)) => cx.tell(format!("{past} {}.", kind.phrase())),
            None => cx.tell(format!("There is nothing to {verb}.")),
        }
    }

    fn report_win(&mut self, grade: Grade, cx: &mut Context) {
        let current = &mut cx.shared.current;
        let is_ranked = current.saved.is_ranked && current.game().entries().next().is_some();
        let record = Record {
            size: current.game().shape().size(),
            level: grade.level,
            seconds: current.clock.elapsed(cx.now).as_secs(),
            hints: current.saved.hints,
        };
        current.saved.is_ranked = false;
        self.record = is_ranked.then_some(record);
        self.is_win_reported = true;
        cx.save_game();
        if is_ranked {
            cx.keep("record", move |store| store.add_record(record));
        }
        cx.fetch(false, |play: &mut Self, records, _| play.records = records, |store| store.records());
    }
}

fn move_cursor(direction: Direction, cx: &mut Context) {
    let saved = &mut cx.shared.current.saved;
    saved.cursor = direction.from(saved.cursor, saved.game.shape());
}

impl Screen for Play {
    fn open(&mut self, cx: &mut Context) {
        let puzzle = cx.shared.current.game().givens().clone();
        let size = puzzle.shape().size();
        cx.start(APPRAISAL, Self::receive_verdict, move |cancel| Verdict::cancellable(&puzzle, cancel));
        match cx.shared.current.saved.symbols {
            Symbols::Numbers => cx.tell(format!("10 to {size} are shown and typed as letters, from A.")),
            Symbols::Hex => cx.tell("On this board 0 is a value, so Backspace clears a cell."),
            Symbols::Standard if size <= Shape::SIXTEEN.size() => {}
            Symbols::Standard | Symbols::Letters => cx.tell("Type the letters from H on as capitals."),
        }
    }

    fn handle(&mut self, input: Input, cx: &mut Context) -> Next {
        let shape = cx.shared.current.game().shape();
        match input {
            Input::Key(key) => return self.press(key, cx),
            Input::Click(Target::Cell(pos)) if shape.has(pos) => cx.shared.current.saved.cursor = pos,
            Input::Click(Target::Digit(digit)) if shape.digits().contains(digit) => self.enter(digit, cx),
            Input::Wheel(lines) if self.scroll_limit.get() > 0 => self.scroll_hint(lines),
            Input::Wheel(lines) => move_cursor(if lines < 0 { Direction::Up } else { Direction::Down }, cx),
            _ => return Next::Pass,
        }
        Next::Stay
    }

    fn advance(&mut self, is_in_view: bool, cx: &mut Context) {
        self.start_awaited_aid(cx);
        let current = &mut cx.shared.current;
        let is_won = current.game().is_won();
        current.clock.set_running(is_in_view && !is_won && !self.is_paused, cx.now);
        match current.grade {
            Some(grade) if is_won && !self.is_win_reported => self.report_win(grade, cx),
            _ => self.is_win_reported &= is_won,
        }
        if cx.shared.current.save_due.is_some_and(|due| due <= cx.now) {
            cx.save_game();
        }
    }

    fn deadline(&self, shared: &Shared, now: Instant) -> Option<Instant> {
        let next_second = shared.current.clock.next_second(now).filter(|_| shared.settings.clock);
        let flourish = self.flourish.as_ref().and_then(|flourish| flourish.deadline(now));
        [next_second, flourish, shared.current.save_due].into_iter().flatten().min()
    }

    fn board(&self, shared: &Shared) -> Option<(Sudoku, Symbols)> {
        Some((shared.current.game().givens().clone(), shared.current.saved.symbols))
    }

    fn place(&self) -> &'static str {
        KEYS.place
    }

    fn header(&self, canvas: &Canvas, shared: &Shared) -> Option<Header> {
        let mut state = vec![view_name(shared.is_revealed, &canvas.theme.text)];
        if self.is_noting {
            state.push(span("notes", canvas.theme.text.accent));
        }
        if shared.settings.clock {
            state.push(span(clock_time(shared.current.clock.elapsed(canvas.now).as_secs()), canvas.theme.text.muted));
        }
        Some(Header::of_game(&shared.current, &canvas.theme.text, state))
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared, body: Rect) {
        view::draw(canvas, shared, self, body);
    }

    fn bar(&self, shared: &Shared) -> Bar {
        let key = |symbol, label| button(Key::Char(symbol), label);
        let close = button(Key::ESC, "close");
        Bar::with_help(match &self.aid {
            _ if self.is_paused => vec![key('p', "go on"), key('q', "quit")],
            _ if shared.current.game().is_won() => {
                vec![key('o', "another puzzle"), key('u', "undo"), key('x', "restart"), key('q', "quit")]
            }
            Some(Aid::Hint { hint: Hint::NotUnique(_), .. }) => vec![close, key('s', "solve")],
            Some(Aid::Hint { hint, detail, .. }) => {
                vec![key('i', if Detail::all_of(hint).last() == Some(detail) { "apply" } else { "more" }), close]
            }
            _ if self.is_noting => vec![
                key('m', "back to digits"),
                key('*', "fill notes"),
                key('u', "undo"),
                key('i', "hint"),
                key('z', "zoom"),
            ],
            _ => vec![
                key('r', if shared.is_revealed { "plain" } else { "reveal" }),
                key('s', "solve"),
                key('n', "step"),
                key('m', "notes"),
                key('i', "hint"),
                if shared.current.game().history().0.is_empty() { key('o', "open") } else { key('u', "undo") },
                key('q', "quit"),
            ],
        })
    }
}
