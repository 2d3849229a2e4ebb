//! The solver's thread. It owns the search, takes requests from one channel, and sends frames down another.
//!
//! When `n` is pressed at step 7, the screen sends a [`Request`] for step 8. The thread takes that step, and answers
//! with a [`Frame`], which is a copy of the search as it then stands. The screen draws only frames, so it never waits
//! for the solver. It has one request outstanding at a time, so no queue builds up.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, SyncSender};
use std::time::{Duration, Instant};

use super::{Arrival, SearchStats, Seek, Solver, Timeline};
use crate::board::Sudoku;

/// The thread answers after this long even if it has not arrived, so that keys and counters stay live.
const TIME_SLICE: Duration = Duration::from_millis(8);

/// Which search is meant. A search is deterministic, so these two settle every step of it.
#[derive(PartialEq, Eq, Debug)]
pub struct SearchSetup {
    pub puzzle: Sudoku,
    pub solver: Solver,
}

#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Request {
    pub setup: Arc<SearchSetup>,
    /// The step on screen.
    pub from: u64,
    pub seek: Seek,
}

pub struct Frame {
    /// What this answers. The screen may want something else by now.
    pub request: Request,
    pub stats: SearchStats,
    pub arrival: Arrival,
}

/// The body of the thread. It ends when either channel is closed.
pub fn run<Event: From<Frame>>(requests: &Receiver<Request>, frames: &SyncSender<Event>) {
    let mut worker = SearchWorker::default();
    for request in requests {
        let frame = worker.answer(request);
        if frames.send(frame.into()).is_err() {
            return;
        }
    }
}

/// What the thread keeps between requests: the search that was last asked about.
#[derive(Default)]
pub struct SearchWorker {
    search: Option<(Arc<SearchSetup>, Timeline)>,
}

impl SearchWorker {
    pub fn answer(&mut self, request: Request) -> Frame {
        let started = Instant::now();
        let timeline = self.timeline_for(&request.setup);
        // A frame that the screen no longer wanted may have taken the search past a breakpoint.
        if !request.seek.stops.is_empty() && timeline.current().steps() > request.from {
            timeline.seek(&Seek { target: request.from, stops: Vec::new() }, || false);
        }
        let arrival = timeline.seek(&request.seek, || started.elapsed() > TIME_SLICE);
        Frame { request, stats: timeline.current().clone(), arrival }
    }

    fn timeline_for(&mut self, wanted: &Arc<SearchSetup>) -> &mut Timeline {
        self.search.take_if(|(setup, _)| setup != wanted);
        let (_, timeline) =
            self.search.get_or_insert_with(|| (wanted.clone(), Timeline::new(&wanted.puzzle, wanted.solver.clone())));
        timeline
    }
}
