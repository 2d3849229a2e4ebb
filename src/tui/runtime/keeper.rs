//! The thread that owns the store, so that no key ever waits for the disk.

use std::io;
use std::sync::mpsc::{self, Sender, SyncSender, TrySendError};
use std::time::SystemTime;

use super::events::{self, Event};
use super::fresh_seed;
use crate::prose::printable;
use crate::store::{SavedGame, Store};
use crate::tui::message::{Errand, Message, Shelf, Source};

enum Request {
    /// The replies go to the loop's queue, or to whoever waits for them.
    Errand(Errand, Option<Sender<Vec<Message>>>),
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
                    Request::Errand(errand, waiting) => {
                        let replies = perform(errand, &mut store);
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
    pub fn send(&self, errand: Errand) -> Vec<Message> {
        let (sender, replies) = mpsc::channel();
        let waiting =
            Some(sender).filter(|_| matches!(errand, Errand::Open(..) | Errand::Resume(_) | Errand::FetchShelf));
        let _ = self.0.send(Request::Errand(errand, waiting));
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

pub fn perform(errand: Errand, store: &mut Store) -> Vec<Message> {
    let mut replies = Vec::new();
    let mut save = |store: &mut Store, game: &SavedGame| {
        let result = store.save(game).map_err(|error| printable(&error.to_string()));
        replies.push(Message::Saved(result.clone()));
        result.is_ok()
    };
    let failed = |what: &'static str| move |error: io::Error| format!("Cannot save the {what}: {error}.");
    let result = match errand {
        Errand::SaveSettings(settings) => store.save_settings(settings).map_err(failed("settings")),
        Errand::SaveDraft(draft) => store.save_draft(&draft).map_err(failed("draft")),
        Errand::RemoveDraft(id) => store.remove_draft(id).map_err(failed("draft")),
        Errand::Win(record) => {
            let result = record.map_or(Ok(()), |record| store.add_record(record));
            replies.push(Message::Records(store.records()));
            result.map_err(failed("record"))
        }
        Errand::Save(game) => {
            save(store, &game);
            Ok(())
        }
        Errand::Open(fresh, source) => {
            let mut opened = store.open(*fresh);
            let is_on_disk = source != Source::Lasting && save(store, &opened.saved);
            opened.is_resumed |= source != Source::Lasting;
            replies.insert(0, Message::Opened(Box::new(opened)));
            if let (Source::Draft(id), true) = (source, is_on_disk) {
                store.remove_draft(id).map_err(failed("draft"))
            } else {
                Ok(())
            }
        }
        Errand::Resume(path) => {
            replies.extend(store.resume(&path).map(|opened| Message::Opened(Box::new(opened))));
            Ok(())
        }
        Errand::FetchShelf => {
            let today = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() / (24 * 60 * 60);
            let (unfinished, records, drafts) = (store.unfinished(), store.records(), store.drafts());
            replies.push(Message::Shelf(Shelf { unfinished, records, drafts, today, seed: fresh_seed() }));
            Ok(())
        }
    };
    let mut problems = store.take_problems();
    problems.extend(result.err());
    replies.extend((!problems.is_empty()).then_some(Message::Problems(problems)));
    replies
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reply_outlasts_a_full_queue() {
        let (home, (queue, events)) = (tempfile::tempdir().unwrap(), mpsc::sync_channel(1));
        queue.send(Event::Repaint).unwrap();
        let keeper = Keeper::new(Store::at(home.path()), &queue);
        keeper.send(Errand::Win(None));
        keeper.flush();
        drop((keeper, queue));
        assert!(matches!(Vec::from_iter(events)[..], [Event::Repaint, Event::Message(Message::Records(_))]));
    }
}
