//! The thread that owns the store, so that the screen never waits for the disk.

use std::sync::mpsc::{self, Receiver, Sender, SyncSender};

use super::events::{self, Event};
use crate::store::Store;
use crate::tui::message::StoreTask;

pub struct StoreThread(Sender<StoreTask>);

impl StoreThread {
    pub fn new(mut store: Store, events: &SyncSender<Event>) -> Self {
        let (sender, tasks) = mpsc::channel::<StoreTask>();
        let queue = events.clone();
        events::spawn(events, move || {
            for task in tasks {
                // It goes on saving when nobody is left to hear of it.
                for reply in task.perform(&mut store) {
                    let _ = queue.send(Event::Message(reply));
                }
            }
        });
        Self(sender)
    }

    pub fn send(&self, task: StoreTask) {
        let _ = self.0.send(task);
    }

    /// Once all that was asked for is done, this gets what could still not be saved.
    pub fn flush(&self) -> Receiver<Vec<String>> {
        let (sender, unsaved) = mpsc::channel();
        self.send(StoreTask::new(move |store| {
            let _ = store.flush();
            let _ = sender.send(store.unsaved());
            Vec::new()
        }));
        unsaved
    }
}
