//! One search and the place in it: what is wanted of the solver's thread, and its latest answer.

use std::sync::Arc;
use std::time::Instant;

use super::playback::{Playback, PlaybackMode};
use crate::board::Sudoku;
use crate::grid::Pos;
use crate::search::thread::{Frame, Request, SearchSetup};
use crate::search::{Arrival, SearchStats, Seek, Solver, StopCondition};

/// A target further ahead than this takes a noticeable while to reach.
const LONG_WAY: u64 = 1000;

pub struct Run {
    setup: Arc<SearchSetup>,
    /// The latest frame.
    pub stats: SearchStats,
    pub playback: Playback,
    /// The request that has not been answered yet.
    pending: Option<Request>,
    /// The number of the last step, once it is known.
    pub end: Option<u64>,
}

impl Run {
    pub fn new(start: &Sudoku, solver: impl Into<Solver>) -> Self {
        let setup = Arc::new(SearchSetup { puzzle: start.clone(), solver: solver.into() });
        let stats = SearchStats::new(start, setup.solver.clone());
        let end = stats.search().outcome().map(|_| 0);
        Self { setup, stats, playback: Playback::new(), pending: None, end }
    }

    /// Pauses at step 0 of another search, and keeps the speed.
    pub fn restart(&mut self, start: &Sudoku, solver: impl Into<Solver>) {
        let before = std::mem::replace(self, Self::new(start, solver));
        self.playback = before.playback;
        self.playback.pause_at(0);
    }

    /// Stops at the step that a key would count from, and forgets the outstanding request.
    pub fn halt(&mut self) {
        self.go_to(if self.is_travelling() { self.stats.steps() } else { self.here() });
        self.pending = None;
    }

    /// The step that a key counts from: the one asked for, or while running the one on screen.
    pub fn here(&self) -> u64 {
        if self.playback.is_paused() { self.playback.target } else { self.stats.steps() }
    }

    pub fn is_at_the_end(&self) -> bool {
        self.end.is_some_and(|end| self.here() >= end)
    }

    /// Whether the last step is on screen, and no other is wanted.
    pub fn has_ended(&self) -> bool {
        self.is_at_the_end() && self.stats.search().outcome().is_some()
    }

    /// Whether the search is on its way to a step that it takes a while to reach.
    pub fn is_travelling(&self) -> bool {
        self.playback.target > self.stats.steps() + LONG_WAY
    }

    pub fn go_to(&mut self, step: u64) {
        self.playback.pause_at(step.min(self.end.unwrap_or(u64::MAX)));
    }

    /// The request for the solver's thread, if a step is wanted that is neither shown nor asked for.
    pub fn request(&mut self, breakpoint: Option<Pos>, now: Instant) -> Option<Request> {
        let shown = self.stats.steps();
        self.playback.tick(shown, now);
        if self.end == Some(shown) && self.playback.target >= shown {
            self.playback.pause_at(shown);
        }
        if self.pending.is_some() || self.playback.target == shown {
            return None;
        }
        let mut stops = Vec::new();
        // `s` always ends, so it passes a breakpoint.
        if matches!(self.playback.motion, PlaybackMode::Playing { .. } | PlaybackMode::Rushing(_)) {
            stops.extend(breakpoint.map(StopCondition::AtCell));
        }
        if let PlaybackMode::Rushing(goal) = self.playback.motion {
            stops.extend(goal);
        }
        let seek = Seek { target: self.playback.target, stops };
        self.pending = Some(Request { setup: self.setup.clone(), from: shown, seek });
        self.pending.clone()
    }

    pub fn is_waiting_for(&self, frame: &Frame) -> bool {
        self.pending.as_ref() == Some(&frame.request)
    }

    /// Shows the frame, and returns what stopped the run there, if anything did.
    pub fn receive(&mut self, frame: &Frame) -> Option<StopCondition> {
        self.stats.clone_from(&frame.stats);
        self.pending = None;
        if self.stats.search().outcome().is_some() {
            self.end = Some(self.stats.steps());
        }
        match frame.arrival {
            Arrival::Stopped(stop) if !self.playback.is_paused() => {
                self.playback.pause_at(self.stats.steps());
                Some(stop)
            }
            _ => None,
        }
    }
}
