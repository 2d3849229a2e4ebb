//! Playing the game. This screen is always at the bottom of the stack.

mod bar;
mod card;
mod commands;
mod hint_state;
mod keys;
mod marking;
mod pad;
mod pointer;
mod sharing;
mod sidebar;
mod tools;
mod view;
mod win;

use std::time::Instant;

use ratatui::layout::Rect;

use super::highlight::Highlight;
use super::listing::Listing;
use super::prefix::Prefix;
use crate::board::Sudoku;
use crate::daily::Day;
use crate::engine::Verdict;
use crate::grid::{Pos, Shape, Symbols};
use crate::logic::{self, Grade};
use crate::prose::clock_time;
use crate::store::Record;
use crate::tui::context::Context;
use crate::tui::keys::Key;
use crate::tui::message::{JobKey, Press};
use crate::tui::runtime::today;
use crate::tui::screen::{Next, Screen, UserInput};
use crate::tui::shared::Shared;
use crate::tui::widgets::animation::Animation;
use crate::tui::widgets::bar::Bar;
use crate::tui::widgets::canvas::{Canvas, span};
use crate::tui::widgets::header::{Header, view_name};
use hint_state::HintState;
pub use keys::KEYS;
use win::Win;

pub const LISTING: Listing = Listing::with_keys(|| KEYS.sections());

const APPRAISAL: JobKey = JobKey("appraisal");
/// The lowest value that takes a letter.
const FIRST_LETTER: usize = 10;

#[derive(Default)]
pub struct Play {
    is_noting: bool,
    is_paused: bool,
    prefix: Option<Prefix>,
    highlight: Option<Highlight>,
    /// Two cells or more, or none.
    selection: Vec<Pos>,
    /// Whether the latest click made a move, which a drag from it takes back.
    has_click_moved: bool,
    hint_state: Option<HintState>,
    /// Once it has been reported.
    win: Option<Win>,
    animation: Option<Animation>,
    copies_in_a_row: usize,
    /// `s` was pressed on a daily puzzle, and waits for a yes.
    is_confirming_solve: bool,
    /// Whether this is the game that the app opened with, and no key has been pressed yet.
    is_just_opened: bool,
    mentions_the_daily: bool,
}

impl Play {
    /// For the game that the app opens with.
    pub fn first() -> Self {
        Self { is_just_opened: true, ..Self::default() }
    }

    fn receive_wins(&mut self, (records, today): (Vec<Record>, Day), cx: &mut Context) {
        let is_played =
            cx.shared.current.saved.daily == Some(today) || records.iter().any(|win| win.daily == Some(today));
        self.mentions_the_daily = self.is_just_opened && !is_played;
    }

    fn receive_verdict(&mut self, verdict: Verdict, cx: &mut Context) {
        let current = &mut cx.shared.current;
        let setters_verdict = current.game().answer().cloned().map(Verdict::Unique);
        if let Some(answer) = setters_verdict.filter(|answer| *answer != verdict) {
            current.verdict = Some(answer);
            current.is_judged_by_its_answer = true;
            // The reader's warning about the same words is outdated by this.
            cx.shared.notice = None;
            return cx.tell(
                "Its words add rules, so it is judged by its own solution. Hints and s know only the drawn rules.",
            );
        }
        if matches!(verdict, Verdict::Unique(_)) {
            let puzzle = cx.shared.current.game().givens().clone();
            cx.start(APPRAISAL, Self::receive_grade, move |cancel| logic::grade(&puzzle, cancel));
        }
        cx.shared.current.verdict = Some(verdict);
    }

    fn receive_grade(&mut self, grade: Grade, cx: &mut Context) {
        cx.shared.current.grade = Some(grade);
    }

    fn scroll_hint(&mut self, lines: isize, cx: &Context) {
        if let Some(HintState::Hint { telling, .. }) = &mut self.hint_state {
            telling.scroll = telling.scroll.saturating_add_signed(lines).min(cx.shared.last_frame.scroll_limit);
        }
    }
}

impl Screen for Play {
    fn open(&mut self, cx: &mut Context) {
        let puzzle = cx.shared.current.game().givens().clone();
        let size = puzzle.shape().size();
        cx.start(APPRAISAL, Self::receive_verdict, move |cancel| Verdict::cancellable(&puzzle, cancel));
        if self.is_just_opened {
            cx.fetch(Self::receive_wins, |store| (store.records(), today()));
        }
        match cx.shared.current.saved.symbols {
            Symbols::Numbers if size == FIRST_LETTER => cx.tell("10 is shown and typed as A."),
            Symbols::Numbers => cx.tell(format!("10 to {size} are shown and typed as letters, from A.")),
            Symbols::Hex => cx.tell("On this board 0 is a value, so Backspace clears a cell."),
            Symbols::Standard if size <= Shape::SIXTEEN.size() => {}
            Symbols::Standard | Symbols::Letters => cx.tell("Type the letters from H on as capitals."),
        }
    }

    fn handle(&mut self, input: UserInput, cx: &mut Context) -> Next {
        self.is_just_opened = false;
        self.mentions_the_daily = false;
        if std::mem::take(&mut self.is_confirming_solve) {
            return self.confirm_solve(input, cx);
        }
        // The player has thought better of it.
        if self.win.is_some() {
            cx.cancel(win::NEXT_PUZZLE);
        }
        if !self.is_paused && self.choose_among_steps(input, cx) {
            return Next::Stay;
        }
        match input {
            UserInput::Key(key) => return self.press(key, cx),
            UserInput::Pointer(Press::Drag, _) if self.is_paused => {}
            UserInput::Pointer(..) if self.is_paused => self.is_paused = false,
            UserInput::Pointer(press, target) => self.point(press, target, cx),
            UserInput::Wheel(lines) if cx.shared.last_frame.scroll_limit > 0 => self.scroll_hint(lines, cx),
            UserInput::Wheel(lines) => return self.press(if lines < 0 { Key::UP } else { Key::DOWN }, cx),
            UserInput::Text(_) => return Next::Pass,
        }
        Next::Stay
    }

    fn advance(&mut self, is_in_view: bool, cx: &mut Context) {
        self.start_awaited_aid(cx);
        let current = &mut cx.shared.current;
        let is_won = current.game().is_won();
        let is_marking = cx.shared.settings.mark_mistakes && matches!(current.verdict, Some(Verdict::Unique(_)));
        if is_marking && !is_won && !current.saved.help.marking && current.game().entries().next().is_some() {
            current.saved.help.marking = true;
            current.touch(cx.now);
        }
        current.clock.set_running(is_in_view && !is_won && !self.is_paused, cx.now);
        if !is_won {
            self.win = None;
        } else if self.win.is_none() {
            self.report_win(cx);
        }
        cx.autosave();
    }

    fn deadline(&self, shared: &Shared, now: Instant) -> Option<Instant> {
        let next_second = shared.current.clock.next_second(now).filter(|_| shared.settings.clock);
        let animation = self.animation.as_ref().and_then(|animation| animation.deadline(now));
        [next_second, animation, shared.current.autosave_due(now)].into_iter().flatten().min()
    }

    fn board(&self, shared: &Shared) -> Option<(Sudoku, Symbols)> {
        Some((shared.current.game().givens().clone(), shared.current.saved.symbols))
    }

    fn header(&self, canvas: &Canvas, shared: &Shared) -> Option<Header> {
        let looks = &canvas.theme.text;
        let mut state = Vec::new();
        state.extend(self.highlight.map(|highlight| span(highlight.name(shared.current.saved.symbols), looks.accent)));
        if self.is_noting {
            state.push(span("writing notes", looks.accent));
        }
        state.extend(view_name(shared.is_revealed, looks));
        if shared.settings.clock {
            state.push(span(clock_time(shared.current.clock.elapsed(canvas.now).as_secs()), looks.muted));
        }
        Some(Header::of_game(&shared.current, looks, state))
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared, body: Rect) {
        view::draw(canvas, shared, self, body);
    }

    fn bar(&self, shared: &Shared) -> Bar {
        bar::of(self, shared)
    }
}
