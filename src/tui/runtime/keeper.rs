//! The thread that owns the store, so that no key ever waits for the disk.

use std::sync::mpsc::{self, Sender, SyncSender, TrySendError};

use super::events::{self, Event};
use crate::store::{SavedGame, Store};
use crate::tui::message::{Message, StoreTask};

enum Request {
    /// The replies go to the loop's queue, or to whoever waits for them.
    Task(StoreTask, Option<Sender<Vec<Message>>>),
    Flush(Sender<Vec<SavedGame>>),
}

pub struct Keeper(Sender<Request>);

impl Keeper {
    pub fn new(mut store: Store, events: &SyncSender<Event>) -> Self {
        let ((sender, requests), queue) = (mpsc::channel(), events.clone());
        events::spawn(events, move || {
            for request in requests {
                match request {
                    Request::Flush(waiting) => _ = waiting.send(store.unsaved().to_vec()),
                    Request::Task(task, waiting) => {
                        let replies = task.perform(&mut store);
                        match waiting {
                            Some(waiting) => _ = waiting.send(replies),
                            None => replies.into_iter().for_each(|reply| post(reply, &queue)),
                        }
                    }
                }
            }
        });
        Self(sender)
    }

    /// Waits for the replies that change what the next key means, and returns them.
    pub fn send(&self, task: StoreTask) -> Vec<Message> {
        let (sender, replies) = mpsc::channel();
        let waiting = task.is_awaited.then_some(sender);
        if waiting.is_none() {
            let _ = self.0.send(Request::Task(task, None));
            return Vec::new();
        }
        let _ = self.0.send(Request::Task(task, waiting));
        replies.recv().unwrap_or_default()
    }

    /// Waits until all is written, and returns the games that could not be.
    pub fn flush(&self) -> Vec<SavedGame> {
        let (sender, unsaved) = mpsc::channel();
        let _ = self.0.send(Request::Flush(sender));
        unsaved.recv().unwrap_or_default()
    }
}

/// The loop may itself be waiting for this thread, so when its queue is full another thread does the waiting.
fn post(reply: Message, queue: &SyncSender<Event>) {
    if let Err(TrySendError::Full(event)) = queue.try_send(Event::Message(reply)) {
        let waiting = queue.clone();
        events::spawn(queue, move || _ = waiting.send(event));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reply_outlasts_a_full_queue() {
        let (home, (queue, events)) = (tempfile::tempdir().unwrap(), mpsc::sync_channel(1));
        queue.send(Event::Repaint).unwrap();
        let keeper = Keeper::new(Store::at(home.path()), &queue);
        keeper.send(StoreTask { work: Box::new(|_| vec![Message::Tick]), is_awaited: false });
        keeper.flush();
        drop((keeper, queue));
        assert!(matches!(Vec::from_iter(events)[..], [Event::Repaint, Event::Message(Message::Tick)]));
    }
}
