//! A screen's way to everything outside itself.

use std::any::Any;
use std::io;
use std::time::Instant;

use super::message::{Effect, Job, JobId, Lane, Message, Report, StoreTask};
use super::screen::{Next, Screen, ScreenId};
use super::shared::{Notice, Shared};
use crate::cancel::{Cancel, Cancelled};
use crate::store::Store;

pub struct Context<'a> {
    pub now: Instant,
    pub shared: &'a mut Shared,
    pub(super) screen: ScreenId,
    pub(super) effects: &'a mut Vec<Effect>,
}

/// The method of the screen `S` that takes a result of type `T`. It may answer with a [`Next`].
pub type Receiver<S, T, N> = fn(&mut S, T, &mut Context) -> N;

impl Context<'_> {
    pub fn ask(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn tell(&mut self, text: impl Into<String>) {
        self.shared.add_notice(Notice { text: text.into(), is_bad: false });
    }

    pub fn warn(&mut self, text: impl Into<String>) {
        self.shared.add_notice(Notice { text: text.into(), is_bad: true });
    }

    /// Runs `work` on a thread of its own, and hands its result to `receiver`.
    pub fn start<S: Screen, T: Send + 'static, N: Into<Next> + 'static>(
        &mut self,
        lane: Lane,
        receiver: Receiver<S, T, N>,
        work: impl FnOnce(&Cancel) -> Result<T, Cancelled> + Send + 'static,
    ) {
        self.stream(lane, receiver, |cancel, send| work(cancel).map(send));
    }

    /// The same for work that reports any number of times.
    pub fn stream<S: Screen, T: Send + 'static, N: Into<Next> + 'static>(
        &mut self,
        lane: Lane,
        receiver: Receiver<S, T, N>,
        work: impl FnOnce(&Cancel, &mut dyn FnMut(T)) -> Result<(), Cancelled> + Send + 'static,
    ) {
        let job = self.job(lane, receiver, work);
        self.ask(Effect::Start(job));
    }

    /// As [`Self::start`], on the solver's thread. The work must be brief.
    pub fn solve<S: Screen, T: Send + 'static>(
        &mut self,
        lane: Lane,
        receiver: Receiver<S, T, ()>,
        work: impl FnOnce() -> T + Send + 'static,
    ) {
        let job = self.job(lane, receiver, |cancel, send| cancel.check().map(|()| send(work())));
        self.ask(Effect::Solve(job));
    }

    pub fn cancel(&mut self, lane: Lane) {
        self.ask(Effect::Cancel(JobId { screen: self.screen, lane }));
    }

    /// Runs `work` on the store, and hands its result to `receiver`.
    pub fn fetch<S: Screen, T: Send + 'static, N: Into<Next> + 'static>(
        &mut self,
        is_awaited: bool,
        receiver: Receiver<S, T, N>,
        work: impl FnOnce(&mut Store) -> T + Send + 'static,
    ) {
        let screen = self.screen;
        let work = move |store: &mut Store| vec![Message::Report(report(screen, receiver, work(store)))];
        self.ask(Effect::Store(StoreTask { work: Box::new(work), is_awaited }));
    }

    /// Writes to the store. A failure is told as "Cannot save the `what`".
    pub fn keep(&mut self, what: &'static str, work: impl FnOnce(&mut Store) -> io::Result<()> + Send + 'static) {
        let work = move |store: &mut Store| match work(store) {
            Ok(()) => Vec::new(),
            Err(error) => vec![Message::Problems(vec![format!("Cannot save the {what}: {error}.")])],
        };
        self.ask(Effect::Store(StoreTask { work: Box::new(work), is_awaited: false }));
    }

    pub fn save_settings(&mut self) {
        let settings = self.shared.settings;
        self.keep("settings", move |store| store.save_settings(settings));
    }

    fn job<S: Screen, T: Send + 'static, N: Into<Next> + 'static>(
        &self,
        lane: Lane,
        receiver: Receiver<S, T, N>,
        work: impl FnOnce(&Cancel, &mut dyn FnMut(T)) -> Result<(), Cancelled> + Send + 'static,
    ) -> Job {
        let screen = self.screen;
        let work = move |cancel: &Cancel, send: &mut dyn FnMut(Report)| {
            // Nobody waits for a job that was cancelled.
            let _ = work(cancel, &mut |result| send(report(screen, receiver, result)));
        };
        Job { id: JobId { screen, lane }, work: Box::new(work) }
    }
}

fn report<S: Screen, T: Send + 'static, N: Into<Next> + 'static>(
    screen: ScreenId,
    receiver: Receiver<S, T, N>,
    result: T,
) -> Report {
    let deliver = move |asker: &mut dyn Any, cx: &mut Context| {
        let asker = asker.downcast_mut().expect("a screen names only its own methods as receivers");
        receiver(asker, result, cx).into()
    };
    Report { screen, deliver: Box::new(deliver) }
}
