//! Playing the game. This screen is always at the bottom of the stack.

mod bar;
mod card;
mod commands;
mod hint_state;
mod hints;
mod keys;
mod marking;
mod pad;
mod pointer;
mod room;
mod screen;
mod sharing;
mod sidebar;
mod solver;
mod spoilers;
mod tools;
mod view;
mod win;

use self::hint_state::HintState;
use self::room::RoomForMarks;
use super::entry::ScreenEntry;
use super::highlight::Highlight;
use super::prefix::KeyPrefix;
use super::search::SearchScreen;
use crate::daily::Day;
use crate::engine::Verdict;
use crate::grid::Pos;
use crate::logic::{self, Grade, Technique};
use crate::puzzle::{Answer, Knowledge, Puzzle};
use crate::store::Record;
use crate::tui::context::Context;
use crate::tui::jobs::JobKey;
use crate::tui::screen::Transition;
use crate::tui::widgets::animation::Animation;

pub use keys::KEYS;
pub use solver::search_from_the_start;

pub const ENTRY: ScreenEntry = ScreenEntry::with_keys(|| KEYS.sections());

const ANALYSIS: JobKey = JobKey("appraisal");
/// The lowest value that takes a letter.
const FIRST_LETTER: usize = 10;

#[derive(Default)]
pub struct Play {
    is_noting: bool,
    is_paused: bool,
    prefix: Option<KeyPrefix>,
    highlight: Option<Highlight>,
    /// Two cells or more, or none.
    selection: Vec<Pos>,
    /// Whether the latest click made a move, which a drag from it takes back.
    has_click_moved: bool,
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

    fn receive_wins(&mut self, (records, today): (Vec<Record>, Day), cx: &mut Context) {
        let is_played =
            cx.shared.current.saved.daily == Some(today) || records.iter().any(|win| win.daily == Some(today));
        self.mentions_the_daily = self.is_just_opened && !is_played;
    }

    /// Finds the puzzle's answer, after any rules that its words and drawings state.
    fn analyse(&mut self, cx: &mut Context) {
        let puzzle = cx.shared.current.game().puzzle().clone();
        if puzzle.knowledge() == Knowledge::Unexamined {
            cx.start(ANALYSIS, Self::receive_rules, move |cancel| puzzle.examined(cancel));
        } else {
            cx.start(ANALYSIS, Self::receive_answer, move |cancel| puzzle.answer(cancel));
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
                cx.start(ANALYSIS, Self::receive_grade, move |cancel| logic::grade(&givens, cancel));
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
