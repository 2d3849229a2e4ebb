//! What the app calls: the game takes input, and is drawn.

use std::any::Any;
use std::time::Instant;

use ratatui::layout::Rect;

use super::{FIRST_LETTER, Play, bar, view, win};
use crate::grid::{Shape, Symbols};
use crate::prose::clock_time;
use crate::puzzle::{Knowledge, Puzzle};
use crate::store::today;
use crate::tui::context::Context;
use crate::tui::frame_info::MouseAction;
use crate::tui::keys::Key;
use crate::tui::screen::{Screen, Transition, UserInput};
use crate::tui::shared::SharedState;
use crate::tui::widgets::bar::Bar;
use crate::tui::widgets::canvas::{Canvas, span};
use crate::tui::widgets::header::{Header, view_name};

impl Screen for Play {
    fn open(&mut self, cx: &mut Context) {
        let size = cx.shared.current.game().shape().size();
        self.analyse(cx);
        if self.is_just_opened {
            cx.fetch(Self::receive_wins, |store| (store.records(), today()));
        }
        match cx.shared.current.saved.symbols() {
            Symbols::Numbers if size == FIRST_LETTER => cx.tell("10 is shown and typed as A."),
            Symbols::Numbers => cx.tell(format!("10 to {size} are shown and typed as letters, from A.")),
            Symbols::Hex => cx.tell("On this board 0 is a value, so Backspace clears a cell."),
            Symbols::Standard if size <= Shape::SIXTEEN.size() => {}
            Symbols::Standard | Symbols::Letters => cx.tell("Type the letters from H on as capitals."),
        }
    }

    fn handle(&mut self, input: UserInput, cx: &mut Context) -> Transition {
        self.is_just_opened = false;
        self.mentions_the_daily = false;
        self.waiting = None;
        if let Some(command) = self.confirming.take() {
            return self.confirm(command, input, cx);
        }
        // The player has thought better of it.
        if self.win.is_some() {
            cx.cancel(win::NEXT_PUZZLE);
        }
        if !self.is_paused && self.choose_among_steps(input, cx) {
            return Transition::Stay;
        }
        match input {
            UserInput::Key(key) => return self.press(key, cx),
            UserInput::Pointer(MouseAction::Drag, _) if self.is_paused => {}
            UserInput::Pointer(..) if self.is_paused => self.is_paused = false,
            UserInput::Pointer(press, target) => self.point(press, target, cx),
            UserInput::Wheel(lines) if cx.shared.last_frame.scroll_limit > 0 => self.scroll_hint(lines, cx),
            UserInput::Wheel(lines) => return self.press(if lines < 0 { Key::UP } else { Key::DOWN }, cx),
            UserInput::Text(_) => return Transition::Pass,
        }
        Transition::Stay
    }

    fn uncover(&mut self, closed: Box<dyn Screen>) {
        if let Ok(search) = (closed as Box<dyn Any>).downcast() {
            self.left_search = Some(search);
        }
    }

    fn advance(&mut self, is_in_view: bool, cx: &mut Context) {
        self.start_hint_job(cx);
        if is_in_view {
            self.room_for_marks.keep_up_with(cx.shared.current.game(), cx.shared.is_revealed);
        }
        let current = &mut cx.shared.current;
        let is_won = current.game().is_won();
        let is_recognising = current.game().puzzle().knowledge() == Knowledge::Unexamined;
        let is_marking = cx.shared.settings.mark_mistakes && current.only_solution().is_some();
        if is_marking && !is_won && !current.saved.help.marking && current.game().entries().next().is_some() {
            current.saved.help.marking = true;
            current.touch(cx.now);
        }
        current.clock.set_running(is_in_view && !is_won && !self.is_paused, cx.now);
        if !is_won {
            self.win = None;
        } else if self.win.is_none() && !is_recognising {
            self.report_win(cx);
        }
        cx.autosave();
    }

    fn deadline(&self, shared: &SharedState, now: Instant) -> Option<Instant> {
        let next_second = shared.current.clock.next_second(now).filter(|_| shared.settings.clock);
        let animation = self.animation.as_ref().and_then(|animation| animation.deadline(now));
        [next_second, animation, shared.current.autosave_due(now)].into_iter().flatten().min()
    }

    fn puzzle(&self, shared: &SharedState) -> Option<Puzzle> {
        Some(shared.current.game().puzzle().clone())
    }

    fn header(&self, canvas: &Canvas, shared: &SharedState) -> Option<Header> {
        let styles = &canvas.theme.text;
        let mut state = Vec::new();
        state.extend(
            self.highlight.map(|highlight| span(highlight.name(shared.current.saved.symbols()), styles.accent)),
        );
        if self.is_noting {
            state.push(span("writing notes", styles.accent));
        }
        state.extend(view_name(shared.is_revealed, styles));
        if shared.settings.clock {
            state.push(span(clock_time(shared.current.clock.elapsed(canvas.now).as_secs()), styles.muted));
        }
        Some(Header::of_game(&shared.current, styles, state))
    }

    fn draw(&self, canvas: &mut Canvas, shared: &SharedState, body: Rect) {
        view::draw(canvas, shared, self, body);
    }

    fn bar(&self, shared: &SharedState) -> Bar {
        bar::of(self, shared)
    }
}
