//! The threads that run the screens' jobs, and the flags that cancel them.

use std::collections::HashMap;
use std::sync::mpsc::{self, Sender, SyncSender};

use super::events::{self, Event, Outbox};
use crate::cancel::Cancel;
use crate::search::thread::{self, Request};
use crate::tui::message::{Job, JobId};

pub struct Workers {
    events: SyncSender<Event>,
    running: HashMap<JobId, Cancel>,
    /// The way to the solver's thread, once there is one.
    solver: Option<Sender<Request>>,
}

impl Workers {
    pub fn new(events: &SyncSender<Event>) -> Self {
        Self { events: events.clone(), running: HashMap::new(), solver: None }
    }

    pub fn start(&mut self, job: Job) {
        let outbox = self.replace_job(job.id);
        events::spawn(&self.events, move || outbox.run(job.work));
    }

    pub fn solve(&mut self, request: Request) {
        let solver = self.solver.get_or_insert_with(|| spawn_solver(&self.events));
        // If the thread has panicked, the loop is about to end.
        let _ = solver.send(request);
    }

    pub fn cancel(&mut self, is_unwanted: impl Fn(JobId) -> bool) {
        self.running.extract_if(|&id, _| is_unwanted(id)).for_each(|(_, flag)| flag.cancel());
    }

    fn replace_job(&mut self, id: JobId) -> Outbox {
        self.cancel(|running| running == id);
        Outbox { sender: self.events.clone(), cancel: self.running.entry(id).or_default().clone() }
    }
}

fn spawn_solver(events: &SyncSender<Event>) -> Sender<Request> {
    let (sender, requests) = mpsc::channel();
    let frames = events.clone();
    events::spawn(events, move || {
        events::panic_if_asked("solver");
        thread::run(&requests, &frames);
    });
    sender
}
