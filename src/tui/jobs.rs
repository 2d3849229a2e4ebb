//! Slow work, which a screen hands to another thread.
//!
//! To rate a puzzle, the game's screen calls `cx.start(JobKey::Analysis, Self::receive_grade, work)`. That makes a [`Job`], which
//! the runtime gives a thread. When `work` returns, its result goes back to the loop inside a [`Callback`], and that
//! calls `receive_grade` on the screen that asked. The results of a cancelled job are dropped.

use std::any::Any;
use std::collections::HashMap;

use super::context::Context;
use super::message::{Effect, Message, StoreTask};
use super::screen::{Screen, Transition};
use crate::cancel::{Cancel, Cancelled};
use crate::store::Store;

/// Tells a screen from every other that has been open.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct ScreenId(pub u64);

/// Names one of a screen's jobs. A job cancels the one before it with the same key.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum JobKey {
    /// The rules, the answer and the rating of the game's puzzle.
    Analysis,
    Hint,
    /// The techniques that a won game needed.
    Review,
    NextPuzzle,
    /// Which search `s` runs.
    Plan,
    Comparison,
    DraftVerdict,
    PossibleDigits,
    Download,
    Browsing,
    Preview,
    /// The levels of the unfinished games.
    Levels,
    DailyPuzzle,
    /// Which half of `hard` a day's first puzzle is in.
    Halves,
    Exercise,
    Judgement,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct JobId {
    pub screen: ScreenId,
    pub key: JobKey,
}

pub struct Job {
    pub id: JobId,
    pub work: Box<Work>,
}

/// It is given the flag that cancels it, and a way to send its results.
type Work = dyn FnOnce(&Cancel, &mut dyn FnMut(Callback)) + Send;

/// A result, with the method of the screen that is to take it.
pub struct Callback {
    pub screen: ScreenId,
    pub call: Box<Call>,
}

type Call = dyn FnOnce(&mut dyn Any, &mut Context) -> Transition + Send;

impl Callback {
    fn new<S: Screen, T: Send + 'static, N: Into<Transition> + 'static>(
        screen: ScreenId,
        method: fn(&mut S, T, &mut Context) -> N,
        result: T,
    ) -> Self {
        let call = move |asker: &mut dyn Any, cx: &mut Context| {
            let asker = asker.downcast_mut().expect("a screen names only its own methods");
            method(asker, result, cx).into()
        };
        Self { screen, call: Box::new(call) }
    }
}

impl Context<'_> {
    /// Runs `work` on a thread of its own, and hands its result to `method`.
    pub fn start<S: Screen, T: Send + 'static, N: Into<Transition> + 'static>(
        &mut self,
        key: JobKey,
        method: fn(&mut S, T, &mut Context) -> N,
        work: impl FnOnce(&Cancel) -> Result<T, Cancelled> + Send + 'static,
    ) {
        self.stream(key, method, |cancel, send| work(cancel).map(send));
    }

    /// The same for work that has any number of results.
    pub fn stream<S: Screen, T: Send + 'static, N: Into<Transition> + 'static>(
        &mut self,
        key: JobKey,
        method: fn(&mut S, T, &mut Context) -> N,
        work: impl FnOnce(&Cancel, &mut dyn FnMut(T)) -> Result<(), Cancelled> + Send + 'static,
    ) {
        let screen = self.screen;
        let work = move |cancel: &Cancel, send: &mut dyn FnMut(Callback)| {
            // Nobody waits for a job that was cancelled.
            let _ = work(cancel, &mut |result| send(Callback::new(screen, method, result)));
        };
        self.ask(Effect::Start(Job { id: JobId { screen, key }, work: Box::new(work) }));
    }

    pub fn cancel(&mut self, key: JobKey) {
        self.ask(Effect::Cancel(JobId { screen: self.screen, key }));
    }

    /// Runs `work` on the store's thread, and hands its result to `method`.
    pub fn fetch<S: Screen, T: Send + 'static, N: Into<Transition> + 'static>(
        &mut self,
        method: fn(&mut S, T, &mut Context) -> N,
        work: impl FnOnce(&mut Store) -> T + Send + 'static,
    ) {
        let screen = self.screen;
        let work = move |store: &mut Store| vec![Message::Callback(Callback::new(screen, method, work(store)))];
        self.ask(Effect::Store(StoreTask::new(work)));
    }
}

/// The flag that cancels each job that has been started.
#[derive(Default)]
pub struct RunningJobs(HashMap<JobId, Cancel>);

impl RunningJobs {
    /// Cancels any job that has this id, and returns the flag for the new one.
    pub fn replace(&mut self, id: JobId) -> Cancel {
        self.cancel(|running| running == id);
        self.0.entry(id).or_default().clone()
    }

    pub fn cancel(&mut self, is_unwanted: impl Fn(JobId) -> bool) {
        for (_, flag) in self.0.extract_if(|&id, _| is_unwanted(id)) {
            flag.cancel();
        }
    }
}
