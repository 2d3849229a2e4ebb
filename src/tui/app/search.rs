//! Watching the search. It works on a copy, and never writes to the game.

use super::playback::{Motion, Playback};
use super::{Table, Turn};
use crate::board::{Candidate, Pos, Sudoku};
use crate::game::Game;
use crate::search::{Arrival, Outcome, Search, Seek, Stop, Strategy, Study};
use crate::tui::keymap::Action;
use crate::tui::message::{Effect, Job};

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

pub struct SearchMode {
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
    pub comparison: Option<(Vec<Search>, bool)>,
    link: Link,
    /// The number of the last step, once it has been seen.
    end: Option<u64>,
}

impl SearchMode {
    pub fn new(table: &Table, turn: &mut Turn) -> Self {
        let start = table.game().board();
        let mut search = Self {
            study: Study::new(&start, Strategy::default()),
            start,
            dropped: Vec::new(),
            playback: Playback::new(),
            cursor: table.saved.cursor,
            is_inspecting: false,
            breakpoint: None,
            panel: Panel::Stack,
            answer: None,
            shows_answer: false,
            comparison: None,
            link: Link::AwaitsVerdict,
            end: None,
        };
        if table.game().entries().next().is_none() {
            search.begin(table.game(), Vec::new(), turn);
        }
        search
    }

    pub fn begin(&mut self, game: &Game, wrong: Vec<Candidate>, turn: &mut Turn) {
        self.start = game.board();
        wrong.iter().for_each(|entry| self.start.set(entry.pos, None));
        (self.dropped, self.link) = (wrong, Link::Idle);
        self.restart(self.strategy(), turn);
        turn.ask(Effect::Start(Job::Answer(self.start.clone())));
    }

    fn restart(&mut self, strategy: Strategy, turn: &mut Turn) {
        self.study = Study::new(&self.start, strategy);
        if self.has_begun() {
            (self.link, self.end) = (Link::Idle, self.study.search().outcome().map(|_| 0));
            turn.ask(Effect::NewSearch(self.start.clone(), strategy));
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

    pub fn act(&mut self, action: Action, turn: &mut Turn) {
        // A key stops a long journey where it is.
        if self.is_travelling() && matches!(action, Action::Step | Action::StepBack) {
            self.go_to(self.study.steps());
        }
        match action {
            Action::Run if self.playback.motion != Motion::Paused || self.is_travelling() => {
                self.go_to(self.study.steps())
            }
            Action::Run => {
                self.go_to(self.here());
                self.playback.play(turn.now);
            }
            Action::Step => self.go_to(self.here().saturating_add(1)),
            Action::StepBack => self.go_to(self.here().saturating_sub(1)),
            Action::First => self.go_to(0),
            Action::Last => self.rush(None),
            Action::Faster | Action::Slower => {
                self.playback.change_speed(action == Action::Faster);
                if matches!(self.playback.motion, Motion::Rushing(None)) {
                    self.playback.play(turn.now);
                }
            }
            Action::NextBacktrack => self.rush(Some(Stop::AtBacktrack)),
            Action::PreviousBacktrack => match self.study.previous_backtrack() {
                Some(step) => self.go_to(step),
                None => turn.tell("There is no earlier backtrack."),
            },
            Action::SkipSubtree => self.rush(Some(Stop::AfterSubtree(self.study.search().depth().max(1)))),
            Action::Breakpoint if self.breakpoint == Some(self.cursor) => self.breakpoint = None,
            Action::Breakpoint if self.start.digit(self.cursor).is_some() => {
                turn.tell(format!("The search never changes {}.", self.cursor))
            }
            Action::Breakpoint => self.breakpoint = Some(self.cursor),
            Action::Cycle => {
                self.go_to(0);
                self.restart(self.strategy().following(), turn);
            }
            Action::Panel => self.panel = Panel::ALL[(self.panel as usize + 1) % Panel::ALL.len()],
            _ => {}
        }
    }

    pub fn receive_frame(&mut self, study: Study, arrival: Arrival, turn: &mut Turn) {
        (self.study, self.link) = (study, Link::Idle);
        if self.study.search().outcome().is_some() {
            self.end = Some(self.study.steps());
        }
        if let (Arrival::Stopped(stop), true) = (arrival, self.playback.motion != Motion::Paused) {
            self.playback.pause_at(self.study.steps());
            if let Stop::AtCell(pos) = stop {
                turn.tell(format!("Stopped at the breakpoint on {pos}."));
            }
        }
    }

    /// Asks for whatever is now wanted and not yet asked for.
    pub fn advance(&mut self, table: &Table, shows_comparison: bool, turn: &mut Turn) {
        if let (Link::AwaitsVerdict, Some(verdict)) = (self.link, &table.verdict) {
            turn.ask(Effect::Start(Job::FindWrongEntries(table.game().clone(), verdict.clone())));
            self.link = Link::AwaitsEntries;
        }
        if shows_comparison && self.has_begun() && self.comparison.is_none() {
            self.comparison = Some((Vec::new(), true));
            turn.ask(Effect::Start(Job::Compare(self.start.clone())));
        }
        let shown = self.study.steps();
        self.playback.tick(shown, turn.now);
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
            turn.ask(Effect::Seek(Seek { target: self.playback.target, stops }));
            self.link = Link::AwaitsFrame;
        }
    }
}
