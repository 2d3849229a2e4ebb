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
use crate::board::Sudoku;
use crate::daily::Day;
use crate::engine::Verdict;
use crate::grid::Pos;
use crate::logic::{self, Grade, Technique};
use crate::recognise;
use crate::store::Record;
use crate::tui::context::Context;
use crate::tui::jobs::JobKey;
use crate::tui::widgets::animation::Animation;

pub use keys::KEYS;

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

    /// Finds the puzzle's verdict, after the rules of one that came as a drawing.
    fn analyse(&mut self, cx: &mut Context) {
        let saved = &cx.shared.current.saved;
        let puzzle = saved.game.givens().clone();
        match saved.metadata.clone().filter(|_| saved.has_unknown_rules()) {
            Some(metadata) => cx.start(ANALYSIS, Self::receive_rules, move |cancel| {
                Ok(recognise::rules_of(&puzzle, &metadata, cancel))
            }),
            None => cx.start(ANALYSIS, Self::receive_verdict, move |cancel| Verdict::cancellable(&puzzle, cancel)),
        }
    }

    fn receive_rules(&mut self, recognised: Option<Sudoku>, cx: &mut Context) {
        let current = &mut cx.shared.current;
        if let Some(puzzle) = recognised {
            current.saved.game.recognise(puzzle);
            return self.analyse(cx);
        }
        if let Some(answer) = current.game().answer().cloned() {
            current.verdict = Some(Verdict::Unique(answer));
            current.is_judged_by_its_answer = true;
            return cx
                .tell("r, hints and the solver know only some of these rules. The setter's solution decides the win.");
        }
        let puzzle = current.game().givens().clone();
        cx.start(ANALYSIS, Self::receive_verdict, move |cancel| Verdict::cancellable(&puzzle, cancel));
        cx.tell("sudcell knows only some of these rules, and has no solution to check the others by.");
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
        if matches!(verdict, Verdict::Unique(_)) && !current.saved.has_unknown_rules() {
            let puzzle = cx.shared.current.game().givens().clone();
            cx.start(ANALYSIS, Self::receive_grade, move |cancel| logic::grade(&puzzle, cancel));
        }
        cx.shared.current.verdict = Some(verdict);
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
