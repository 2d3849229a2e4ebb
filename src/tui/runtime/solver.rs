//! The solver thread: it is asked for a step, and answers with a frame.

use std::sync::mpsc::{SyncSender, sync_channel};
use std::time::{Duration, Instant};

use super::events::{self, Outbox};
use crate::board::Sudoku;
use crate::search::{Seek, Strategy, Timeline};
use crate::tui::message::Message;

/// It answers after this long even if it has not arrived, so that keys and counters stay live.
const SLICE: Duration = Duration::from_millis(8);

pub fn spawn(start: Sudoku, strategy: Strategy, outbox: Outbox) -> SyncSender<Seek> {
    let (sender, seeks) = sync_channel::<Seek>(1);
    outbox.spawn(move |outbox| {
        let mut timeline = Timeline::new(&start, strategy);
        for seek in seeks {
            events::panic_if_asked("solver");
            let asked_at = Instant::now();
            let arrival = timeline.seek(&seek, || asked_at.elapsed() > SLICE);
            outbox.send(Message::Frame(Box::new(timeline.current().clone()), arrival));
        }
    });
    sender
}
