//! Watching the search. It works on a copy, and never writes to the game.

mod comparison;
mod keys;
mod panels;
mod playback;
mod view;

use std::cell::Cell;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use crate::board::{Candidate, Pos, Sudoku, Symbols};
use crate::prose::thousands;
use crate::search::{Arrival, Outcome, Seek, Stop, Strategy, Study, Timeline};
use crate::tui::context::Context;
use crate::tui::current::CurrentGame;
use crate::tui::keys::{Common, EVERYWHERE, Key};
use crate::tui::message::{Lane, Target};
use crate::tui::screen::{Input, Next, Screen};
use crate::tui::shared::Shared;
use crate::tui::widgets::bar::{Bar, button};
use crate::tui::widgets::canvas::{Canvas, span};
use crate::tui::widgets::field;
use crate::tui::widgets::header::Header;
use crate::{engine, game};
use comparison::Comparison;
use keys::Command;
pub use keys::KEYS;
use playback::{Motion, Playback};

const ENTRIES: Lane = Lane("entries");
const SEEK: Lane = Lane("seek");
const ANSWER: Lane = Lane("answer");
const COMPARISON: Lane = Lane("comparison");

/// The solver answers after this long even if it has not arrived, so that keys and counters stay live.
const SLICE: Duration = Duration::from_millis(8);

/// What the search does first.
pub enum Opening {
    Run,
    Step,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Panel {
    Stack,
    Tree,
    Depth,
    Heat,
    Compare,
}

impl Panel {
    pub const ALL: [Self; 5] = [Self::Stack, Self::Tree, Self::Depth, Self::Heat, Self::Compare];
}

/// How things stand with the solver thread.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Link {
    /// The entries have to be checked first, which needs the verdict.
    AwaitsVerdict,
    AwaitsEntries,
    Idle,
    /// One request is outstanding at a time, so that no queue builds up.
    AwaitsFrame,
}

pub struct SearchScreen {
    /// The givens and the entries that the search starts from.
    pub start: Sudoku,
    /// The entries that were left out, because they make the puzzle unsolvable.
    pub dropped: Vec<Candidate>,
    /// The latest frame.
    pub study: Study,
    pub playback: Playback,
    pub cursor: Pos,
    /// Whether a grid that scrolls should follow the cursor and not the search.
    pub is_inspecting: bool,
    pub breakpoint: Option<Pos>,
    pub panel: Panel,
    /// The engine's solution, or that there is none, once known.
    pub answer: Option<Option<Sudoku>>,
    pub shows_answer: bool,
    pub comparison: Option<Comparison>,
    /// Whether drawing has shown its panel.
    wants_comparison: Cell<bool>,
    /// Only the solver's thread locks it.
    timeline: Arc<Mutex<Timeline>>,
    /// The number of a step to go to, while it is being typed.
    typed_step: Option<String>,
    link: Link,
    /// The number of the last step, once it has been seen.
    end: Option<u64>,
}

impl SearchScreen {
    pub fn new(current: &CurrentGame, opening: Opening, now: Instant) -> Self {
        let start = current.game().board();
        let mut search = Self {
            study: Study::new(&start, Strategy::default()),
            timeline: Arc::new(Mutex::new(Timeline::new(&start, Strategy::default()))),
            start,
            wants_comparison: Cell::new(false),
            typed_step: None,
            dropped: Vec::new(),
            playback: Playback::new(),
            cursor: current.saved.cursor,
            is_inspecting: false,
            breakpoint: None,
            panel: Panel::Stack,
            answer: None,
            shows_answer: false,
            comparison: None,
            link: Link::AwaitsVerdict,
            end: None,
        };
        match opening {
            Opening::Run => search.playback.play(now),
            Opening::Step => search.go_to(1),
        }
        search
    }

    pub fn begin(&mut self, wrong: Vec<Candidate>, cx: &mut Context) {
        wrong.iter().for_each(|entry| self.start.set(entry.pos, None));
        (self.dropped, self.link) = (wrong, Link::Idle);
        self.restart(self.strategy(), cx);
        let start = self.start.clone();
        let receive = |search: &mut Self, answer, _: &mut Context| search.answer = Some(answer);
        cx.start(ANSWER, receive, move |cancel| engine::solve(&start, cancel));
    }

    fn restart(&mut self, strategy: Strategy, cx: &mut Context) {
        self.study = Study::new(&self.start, strategy);
        if self.has_begun() {
            (self.link, self.end) = (Link::Idle, self.study.search().outcome().map(|_| 0));
            self.timeline = Arc::new(Mutex::new(Timeline::new(&self.start, strategy)));
            cx.cancel(SEEK);
        }
    }

    pub fn has_begun(&self) -> bool {
        matches!(self.link, Link::Idle | Link::AwaitsFrame)
    }

    pub fn strategy(&self) -> Strategy {
        self.study.search().partial().strategy()
    }

    /// The solution on screen, whether the search's or the engine's.
    pub fn solution(&self) -> Option<&Sudoku> {
        match self.study.search().outcome() {
            Some(Outcome::Solved) => Some(self.study.search().board()),
            _ => self.answer.as_ref()?.as_ref().filter(|_| self.shows_answer),
        }
    }

    /// The cursor, for moving it.
    pub fn inspect(&mut self) -> &mut Pos {
        self.is_inspecting = true;
        &mut self.cursor
    }

    /// The step that a key counts from: the one asked for, or while running the one on screen.
    fn here(&self) -> u64 {
        if self.playback.motion == Motion::Paused { self.playback.target } else { self.study.steps() }
    }

    pub fn go_to(&mut self, step: u64) {
        self.playback.pause_at(step.min(self.end.unwrap_or(u64::MAX)));
        (self.shows_answer, self.is_inspecting) = (false, false);
    }

    fn rush(&mut self, goal: Option<Stop>) {
        self.go_to(self.here());
        self.playback.rush(goal);
    }

    /// Whether the search is on its way to a step that it takes a while to reach.
    pub fn is_travelling(&self) -> bool {
        self.playback.target > self.study.steps() + 1000
    }

    pub fn act(&mut self, action: Command, cx: &mut Context) -> Next {
        // A key stops a long journey where it is.
        if self.is_travelling() && matches!(action, Command::Step | Command::StepBack) {
            self.go_to(self.study.steps());
        }
        match action {
            Command::Run if self.playback.motion != Motion::Paused || self.is_travelling() => {
                self.go_to(self.study.steps())
            }
            Command::Run => {
                self.go_to(self.here());
                self.playback.play(cx.now);
            }
            Command::Step => self.go_to(self.here().saturating_add(1)),
            Command::StepBack => self.go_to(self.here().saturating_sub(1)),
            Command::ToStart => self.go_to(0),
            Command::ToEnd => self.rush(None),
            Command::Faster | Command::Slower => {
                self.playback.change_speed(action == Command::Faster);
                if matches!(self.playback.motion, Motion::Rushing(None)) {
                    self.playback.play(cx.now);
                }
            }
            Command::NextBacktrack => self.rush(Some(Stop::AtBacktrack)),
            Command::PreviousBacktrack => match self.study.previous_backtrack() {
                Some(step) => self.go_to(step),
                None => cx.tell("There is no earlier backtrack."),
            },
            Command::SkipSubtree => self.rush(Some(Stop::AfterSubtree(self.study.search().depth().max(1)))),
            Command::Breakpoint if self.breakpoint == Some(self.cursor) => self.breakpoint = None,
            Command::Breakpoint if self.start.digit(self.cursor).is_some() => {
                cx.tell(format!("The search never changes {}.", self.cursor))
            }
            Command::Breakpoint => self.breakpoint = Some(self.cursor),
            Command::NextStrategy => {
                self.go_to(0);
                self.restart(self.strategy().following(), cx);
            }
            Command::NextPanel => self.panel = Panel::ALL[(self.panel as usize + 1) % Panel::ALL.len()],
            Command::GoTo => self.typed_step = Some(String::new()),
            Command::Answer => match self.solution() {
                Some(solution) => {
                    cx.shared.current.saved.is_ranked &= !cx.change_game(|game| game.keep_solution(solution));
                    return Next::Pop;
                }
                None => cx.tell("There is no solution on screen to keep."),
            },
        }
        Next::Stay
    }

    pub fn receive_frame(&mut self, (study, arrival): (Study, Arrival), cx: &mut Context) {
        (self.study, self.link) = (study, Link::Idle);
        if self.study.search().outcome().is_some() {
            self.end = Some(self.study.steps());
        }
        if let (Arrival::Stopped(stop), true) = (arrival, self.playback.motion != Motion::Paused) {
            self.playback.pause_at(self.study.steps());
            if let Stop::AtCell(pos) = stop {
                cx.tell(format!("Stopped at the breakpoint on {pos}."));
            }
        }
    }

    fn type_step(&mut self, mut typed: String, input: Input) -> Next {
        match input {
            Input::Key(Key::ESC) => {}
            Input::Key(Key::ENTER) if typed.is_empty() => {}
            Input::Key(Key::ENTER) => self.go_to(typed.replace(',', "").parse().unwrap_or(u64::MAX - 1)),
            _ => {
                let is_taken = field::edit(&mut typed, input, |c| c.is_ascii_digit() || c == ',');
                self.typed_step = Some(typed);
                return if is_taken { Next::Stay } else { Next::Pass };
            }
        }
        Next::Stay
    }

    fn pace(&self) -> String {
        let speed = match self.playback.speed() {
            speed if speed.is_infinite() => "flat out".into(),
            speed => format!("{}/s", thousands(speed as u64)),
        };
        match self.playback.motion {
            _ if self.study.search().outcome().is_some() => "done".into(),
            Motion::Paused if self.is_travelling() => "flat out".into(),
            Motion::Paused if self.playback.is_speed_chosen() => format!("paused at {speed}"),
            Motion::Paused => "paused".into(),
            _ => speed,
        }
    }
}

impl Screen for SearchScreen {
    fn open(&mut self, cx: &mut Context) {
        if cx.shared.current.game().entries().next().is_none() {
            self.begin(Vec::new(), cx);
        }
    }

    fn handle(&mut self, input: Input, cx: &mut Context) -> Next {
        if let Some(typed) = self.typed_step.take() {
            return self.type_step(typed, input);
        }
        let shape = self.start.shape();
        match input {
            Input::Key(key) if key.digit(cx.shared.current.saved.symbols, shape).is_some() => {
                cx.tell("This is the search's copy. Esc goes back to your game.");
            }
            Input::Key(key) => match (KEYS.action(key), EVERYWHERE.action(key)) {
                (Some(command), _) => return self.act(command, cx),
                (_, Some(Common::Move(direction))) => *self.inspect() = direction.from(self.cursor, shape),
                (_, Some(Common::Back)) => return Next::Pop,
                _ => return Next::Pass,
            },
            Input::Click(Target::Cell(pos)) if shape.has(pos) => *self.inspect() = pos,
            Input::Click(Target::Item(index)) if index < Panel::ALL.len() => self.panel = Panel::ALL[index],
            Input::Wheel(lines) => return self.act(if lines < 0 { Command::StepBack } else { Command::Step }, cx),
            _ => return Next::Pass,
        }
        Next::Stay
    }

    /// Asks for whatever is now wanted and not yet asked for.
    fn advance(&mut self, _: bool, cx: &mut Context) {
        if let (Link::AwaitsVerdict, Some(verdict)) = (self.link, cx.shared.current.verdict.clone()) {
            let game = cx.shared.current.game().clone();
            cx.start(ENTRIES, Self::begin, move |cancel| game::wrong_entries(&game, &verdict, cancel));
            self.link = Link::AwaitsEntries;
        }
        if self.wants_comparison.get() && self.has_begun() && self.comparison.is_none() {
            self.comparison = Some(Comparison { searches: Vec::new(), is_running: true });
            let start = self.start.clone();
            let receive = |search: &mut Self, comparison, _: &mut Context| search.comparison = Some(comparison);
            cx.stream(COMPARISON, receive, move |cancel, send| comparison::run(&start, cancel, send));
        }
        let shown = self.study.steps();
        self.playback.tick(shown, cx.now);
        if self.end == Some(shown) && self.playback.target >= shown {
            self.playback.pause_at(shown);
        } else if self.playback.is_overdue() {
            self.playback.pause_at(shown);
            self.shows_answer = true;
        }
        if self.link == Link::Idle && self.playback.target != shown {
            let stops = match self.playback.motion {
                Motion::Paused => Vec::new(),
                Motion::Playing { .. } => Vec::from_iter(self.breakpoint.map(Stop::AtCell)),
                Motion::Rushing(goal) => self.breakpoint.map(Stop::AtCell).into_iter().chain(goal).collect(),
            };
            let seek = Seek { target: self.playback.target, stops };
            let timeline = self.timeline.clone();
            cx.solve(SEEK, Self::receive_frame, move || {
                let mut timeline = timeline.lock().unwrap_or_else(PoisonError::into_inner);
                let asked_at = Instant::now();
                let arrival = timeline.seek(&seek, || asked_at.elapsed() > SLICE);
                (timeline.current().clone(), arrival)
            });
            self.link = Link::AwaitsFrame;
        }
    }

    fn deadline(&self, _: &Shared, _: Instant) -> Option<Instant> {
        self.playback.deadline()
    }

    fn is_animating(&self) -> bool {
        self.playback.motion != Motion::Paused
    }

    fn board(&self, shared: &Shared) -> Option<(Sudoku, Symbols)> {
        Some((shared.current.game().givens().clone(), shared.current.saved.symbols))
    }

    fn place(&self) -> &'static str {
        KEYS.place
    }

    fn header(&self, canvas: &Canvas, shared: &Shared) -> Option<Header> {
        let state = vec![span(self.strategy().name(), canvas.theme.accent), span(self.pace(), canvas.theme.muted)];
        Some(Header::of_game(&shared.current, canvas.theme, state))
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared, body: Rect) {
        view::draw(canvas, shared, self, body);
    }

    fn bar(&self, _: &Shared) -> Bar {
        if let Some(typed) = &self.typed_step {
            return Bar::Prompt { question: "Go to number:".into(), answer: typed.clone() };
        }
        let key = |symbol, label| button(Key::Char(symbol), label);
        let leave = button(Key::ESC, "my game");
        let strategy = button(Key::TAB, "strategy");
        if self.solution().is_some() {
            let step = if self.shows_answer { key('n', "go on") } else { key('p', "back") };
            let start = button(Key::HOME, "start");
            return Bar::with_help(vec![
                button(Key::ENTER, "keep it"),
                leave,
                step,
                start,
                strategy,
                key('v', "panel"),
            ]);
        }
        Bar::with_help(vec![
            key('n', "step"),
            key('p', "back"),
            key('s', if self.playback.motion == Motion::Paused { "run" } else { "pause" }),
            leave,
            strategy,
            key('v', "panel"),
            key('+', "speed").named("+/-"),
            key('r', "reveal"),
        ])
    }
}
