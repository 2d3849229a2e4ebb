//! One search and the place in it: what is wanted of the solver's thread, and its latest answer.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::playback::{Motion, Playback};
use crate::board::{Pos, Sudoku};
use crate::search::{Arrival, Seek, Solver, StopCondition, Study, Timeline};

/// The solver answers after this long even if it has not arrived, so that keys and counters stay live.
const SLICE: Duration = Duration::from_millis(8);
/// A target further ahead than this takes a noticeable while to reach.
const LONG_WAY: u64 = 1000;

pub struct Run {
    /// The latest frame.
    pub study: Study,
    pub playback: Playback,
    /// Only the solver's thread locks it.
    timeline: Arc<Mutex<Timeline>>,
    /// One request is outstanding at a time, so that no queue builds up.
    is_seeking: bool,
    /// The number of the last step, once it has been seen.
    end: Option<u64>,
}

pub struct Frame {
    study: Study,
    arrival: Arrival,
}

impl Run {
    pub fn new(start: &Sudoku, solver: impl Into<Solver>) -> Self {
        let timeline = Timeline::new(start, solver);
        let study = timeline.current().clone();
        let end = study.search().outcome().map(|_| 0);
        Self { study, playback: Playback::new(), timeline: Arc::new(Mutex::new(timeline)), is_seeking: false, end }
    }

    /// Starts again from step 0, at the same speed.
    pub fn restart(&mut self, start: &Sudoku, solver: impl Into<Solver>) {
        let before = std::mem::replace(self, Self::new(start, solver));
        self.playback = before.playback;
    }

    /// Stops at the step that a key would count from, and forgets the outstanding request.
    pub fn halt(&mut self) {
        self.go_to(if self.is_travelling() { self.study.steps() } else { self.here() });
        self.is_seeking = false;
    }

    /// The step that a key counts from: the one asked for, or while running the one on screen.
    pub fn here(&self) -> u64 {
        if self.playback.is_paused() { self.playback.target } else { self.study.steps() }
    }

    pub fn is_at_the_end(&self) -> bool {
        self.end.is_some_and(|end| self.here() >= end)
    }

    /// Whether the search is on its way to a step that it takes a while to reach.
    pub fn is_travelling(&self) -> bool {
        self.playback.target > self.study.steps() + LONG_WAY
    }

    pub fn go_to(&mut self, step: u64) {
        self.playback.pause_at(step.min(self.end.unwrap_or(u64::MAX)));
    }

    /// The work for the solver's thread, if a step is wanted that is neither shown nor asked for.
    pub fn request(&mut self, breakpoint: Option<Pos>, now: Instant) -> Option<impl FnOnce() -> Frame + use<>> {
        let shown = self.study.steps();
        self.playback.tick(shown, now);
        if self.end == Some(shown) && self.playback.target >= shown {
            self.playback.pause_at(shown);
        }
        if self.is_seeking || self.playback.target == shown {
            return None;
        }
        self.is_seeking = true;
        let mut stops = Vec::from_iter(breakpoint.filter(|_| !self.playback.is_paused()).map(StopCondition::AtCell));
        if let Motion::Rushing(goal) = self.playback.motion {
            stops.extend(goal);
        }
        let seek = Seek { target: self.playback.target, stops };
        let timeline = self.timeline.clone();
        Some(move || {
            let mut timeline = timeline.lock().unwrap_or_else(PoisonError::into_inner);
            let asked_at = Instant::now();
            let arrival = timeline.seek(&seek, || asked_at.elapsed() > SLICE);
            Frame { study: timeline.current().clone(), arrival }
        })
    }

    /// Shows the frame, and returns what stopped the run there, if anything did.
    pub fn receive(&mut self, Frame { study, arrival }: Frame) -> Option<StopCondition> {
        self.study = study;
        self.is_seeking = false;
        if self.study.search().outcome().is_some() {
            self.end = Some(self.study.steps());
        }
        match arrival {
            Arrival::Stopped(stop) if !self.playback.is_paused() => {
                self.playback.pause_at(self.study.steps());
                Some(stop)
            }
            _ => None,
        }
    }
}
