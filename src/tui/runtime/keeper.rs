//! The thread that owns the store, so that no key ever waits for the disk.

use std::io;
use std::sync::mpsc::{self, Sender, SyncSender};
use std::time::SystemTime;

use super::events::{self, Event};
use crate::prose::printable;
use crate::store::Store;
use crate::tui::message::{Errand, Message, Shelf};

enum Request {
    /// The replies go to the loop's queue, or to whoever waits for them.
    Errand(Errand, Option<Sender<Vec<Message>>>),
    Flush(Sender<Option<String>>),
}

pub struct Keeper(Sender<Request>);

impl Keeper {
    pub fn new(mut store: Store, events: &SyncSender<Event>) -> Self {
        let ((sender, requests), queue) = (mpsc::channel(), events.clone());
        events::spawn(events, move || {
            let mut failure = None;
            for request in requests {
                match request {
                    Request::Flush(waiting) => _ = waiting.send(failure.clone()),
                    Request::Errand(errand, waiting) => {
                        let is_game = matches!(errand, Errand::Save(_));
                        let replies = perform(errand, &mut store);
                        if let (true, Some(Message::Stored(result))) = (is_game, replies.first()) {
                            failure = result.clone().err();
                        }
                        match waiting {
                            Some(waiting) => _ = waiting.send(replies),
                            // The loop may itself be waiting for this thread, so a full queue must not block it.
                            None => replies.into_iter().for_each(|reply| _ = queue.try_send(Event::Message(reply))),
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
            Some(sender).filter(|_| matches!(errand, Errand::Open { .. } | Errand::Resume(_) | Errand::FetchShelf));
        let _ = self.0.send(Request::Errand(errand, waiting));
        replies.recv().unwrap_or_default()
    }

    /// Waits until all is written, and tells why the game's last save failed, if it did.
    pub fn flush(&self) -> Option<String> {
        let (sender, failure) = mpsc::channel();
        let _ = self.0.send(Request::Flush(sender));
        failure.recv().ok().flatten()
    }
}

pub fn perform(errand: Errand, store: &mut Store) -> Vec<Message> {
    let stored = |result: io::Result<()>| Message::Stored(result.map_err(|error| printable(&error.to_string())));
    let mut replies = match errand {
        Errand::Save(saved) => vec![stored(store.save(&saved))],
        Errand::SaveSettings(settings) => {
            Vec::from_iter(store.save_settings(settings).err().map(|error| stored(Err(error))))
        }
        Errand::SaveDraft(draft) => {
            Vec::from_iter(store.save_draft(draft.as_ref()).err().map(|error| stored(Err(error))))
        }
        Errand::Win(record) => {
            let failure = record.and_then(|record| store.add_record(record).err());
            failure.map(|error| stored(Err(error))).into_iter().chain([Message::Records(store.records())]).collect()
        }
        Errand::Open { fresh, is_only_copy } => {
            let mut opened = store.open(*fresh);
            let saved = (is_only_copy && !opened.is_resumed).then(|| stored(store.save(&opened.saved)));
            opened.is_resumed |= is_only_copy;
            [Message::Opened(Box::new(opened))].into_iter().chain(saved).collect()
        }
        Errand::Resume(path) => Vec::from_iter(store.resume(&path).map(|opened| Message::Opened(Box::new(opened)))),
        Errand::FetchShelf => {
            let today = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() / (24 * 60 * 60);
            let (unfinished, records, draft) = (store.unfinished(), store.records(), store.draft());
            vec![Message::Shelf(Shelf { unfinished, records, draft, today, seed: super::fresh_seed() })]
        }
    };
    let problems = store.take_problems();
    replies.extend((!problems.is_empty()).then_some(Message::Problems(problems)));
    replies
}
