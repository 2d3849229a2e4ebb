//! Playing the game. This screen is always at the bottom of the stack.

mod bar;
mod card;
mod commands;
mod hint_state;
mod hints;
mod keys;
mod marking;
mod pad;
mod pen;
mod pointer;
mod room;
mod sharing;
mod sidebar;
mod solver;
mod spoilers;
mod tools;
mod view;
mod win;

use std::any::Any;
use std::time::Instant;

use ratatui::layout::Rect;

use self::hint_state::HintState;
use self::pen::Pen;
use self::room::RoomForMarks;
use super::board_input::BoardInput;
use super::entry::ScreenEntry;
use super::search::SearchScreen;
use crate::daily::Day;
use crate::engine::Verdict;
use crate::grid::{Pos, Shape, Symbols};
use crate::logic::{self, Grade, Technique};
use crate::prose::clock_time;
use crate::puzzle::{Answer, Knowledge, Puzzle};
use crate::store::{Record, today};
use crate::tui::context::Context;
use crate::tui::frame_info::MouseAction;
use crate::tui::jobs::JobKey;
use crate::tui::keys::Key;
use crate::tui::screen::{Screen, Transition, UserInput};
use crate::tui::shared::SharedState;
use crate::tui::widgets::animation::Animation;
use crate::tui::widgets::bar::Bar;
use crate::tui::widgets::canvas::{Canvas, span};
use crate::tui::widgets::header::{Header, view_name};

pub use keys::KEYS;
pub use solver::search_from_the_start;

pub const ENTRY: ScreenEntry = ScreenEntry::with_keys(|| KEYS.sections());

/// The lowest value that takes a letter.
const FIRST_LETTER: usize = 10;

/// What a digit writes. With the pen, it chooses the colour.
#[derive(Clone, Copy, PartialEq, Eq, Default)]
enum Mode {
    #[default]
    Digits,
    Notes,
    CornerNotes,
    Pen,
}

#[derive(Default)]
pub struct Play {
    mode: Mode,
    pen: Pen,
    is_paused: bool,
    input: BoardInput,
    /// Whether the latest click made a move, which a drag from it takes back.
    has_click_moved: bool,
    /// The cell of the latest click and its time, to tell a double click.
    latest_click: Option<(Pos, Instant)>,
    room_for_marks: RoomForMarks,
    hint_state: Option<HintState>,
    /// Once it has been reported.
    win: Option<Win>,
    animation: Option<Animation>,
    copies_in_a_row: usize,
    /// A command, while it waits for a yes because it would spoil the puzzle.
    confirming: Option<keys::Command>,
    /// `s` or `n`, while it waits for the rules to be worked out.
    waiting: Option<keys::Command>,
    /// How far the setter's rules beside the grid are scrolled.
    rules_scroll: usize,
    /// Whether this is the game that the app opened with, and no key has been pressed yet.
    is_just_opened: bool,
    mentions_the_daily: bool,
    /// The search that was last closed, for `n` to go on with.
    left_search: Option<Box<SearchScreen>>,
}

impl Play {
    /// For the game that the app opens with.
    pub fn first() -> Self {
        Self { is_just_opened: true, ..Self::default() }
    }

    fn toggle_mode(&mut self, mode: Mode) {
        self.mode = if self.mode == mode { Mode::Digits } else { mode };
    }

    fn is_noting(&self) -> bool {
        matches!(self.mode, Mode::Notes | Mode::CornerNotes)
    }

    fn receive_wins(&mut self, (records, today): (Vec<Record>, Day), cx: &mut Context) {
        let is_played =
            cx.shared.current.saved.daily == Some(today) || records.iter().any(|win| win.daily == Some(today));
        self.mentions_the_daily = self.is_just_opened && !is_played;
    }

    /// Finds the puzzle's answer, after any rules that its words and drawings state.
    fn analyse(&mut self, cx: &mut Context) {
        let puzzle = cx.shared.current.game().puzzle().clone();
        if puzzle.knowledge() == Knowledge::Unexamined {
            cx.start(JobKey::Analysis, Self::receive_rules, move |cancel| puzzle.examined(cancel));
        } else {
            cx.start(JobKey::Analysis, Self::receive_answer, move |cancel| puzzle.answer(cancel));
        }
    }

    fn receive_rules(&mut self, examined: Puzzle, cx: &mut Context) -> Transition {
        cx.shared.current.saved.game.learn(examined);
        cx.save_game();
        self.analyse(cx);
        self.waiting.take().map_or(Transition::Stay, |command| self.ask_or_run(command, cx))
    }

    fn receive_answer(&mut self, answer: Answer, cx: &mut Context) {
        let givens = cx.shared.current.game().givens().clone();
        match answer {
            Answer::Proved(Verdict::Unique(_)) => {
                cx.start(JobKey::Analysis, Self::receive_grade, move |cancel| logic::grade(&givens, cancel));
            }
            Answer::Proved(_) => {}
            _ if cx.shared.current.game().latest_move().is_some() => {}
            Answer::Stored(_) => {
                cx.tell("sudcell knows only some of these rules, so the setter's solution decides the win.")
            }
            Answer::Unknown => {
                cx.tell("sudcell knows only some of these rules, and has no solution to check a full grid by.")
            }
        }
        cx.shared.current.answer = Some(answer);
    }

    fn receive_grade(&mut self, grade: Grade, cx: &mut Context) {
        cx.shared.current.grade = Some(grade);
    }

    fn scroll_hint(&mut self, lines: isize, cx: &Context) {
        if let Some(HintState::Hint { stage, .. }) = &mut self.hint_state {
            stage.scroll = stage.scroll.saturating_add_signed(lines).min(cx.shared.last_frame.scroll_limit);
        } else {
            self.rules_scroll = self.rules_scroll.saturating_add_signed(lines).min(cx.shared.last_frame.scroll_limit);
        }
    }
}

#[derive(Default)]
pub struct Win {
    /// What it put in the records.
    pub record: Option<Record>,
    /// All the records and the day, once they are fetched.
    pub records: Vec<Record>,
    pub today: Day,
    /// The puzzle's techniques beyond the singles, the easiest first, once they are known.
    pub needed: Vec<Technique>,
}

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
            cx.cancel(JobKey::NextPuzzle);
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
            self.input.highlight.map(|highlight| span(highlight.name(shared.current.saved.symbols()), styles.accent)),
        );
        let activity = match self.mode {
            Mode::Digits => None,
            Mode::Notes => Some("writing notes"),
            Mode::CornerNotes => Some("writing corner notes"),
            Mode::Pen => Some(if self.pen.draws_edges { "drawing edges" } else { "drawing lines" }),
        };
        state.extend(activity.map(|words| span(words, styles.accent)));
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
