//! A screen's way to everything outside itself.

use std::any::Any;
use std::time::{Duration, Instant};

use rand::RngCore;

use super::message::{Effect, Job, JobId, JobKey, Message, Report, StoreTask};
use super::screen::{Next, Screen, ScreenId};
use super::shared::{Notice, Shared};
use crate::cancel::{Cancel, Cancelled};
use crate::store::{Settings, Store};

/// How long keys wait for an answer from the store that changes what they mean. A slow disk gets no longer.
const TYPE_AHEAD: Duration = Duration::from_millis(250);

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

    pub fn fresh_seed(&mut self) -> u64 {
        self.shared.seeds.next_u64()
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
        key: JobKey,
        receiver: Receiver<S, T, N>,
        work: impl FnOnce(&Cancel) -> Result<T, Cancelled> + Send + 'static,
    ) {
        self.stream(key, receiver, |cancel, send| work(cancel).map(send));
    }

    /// The same for work that reports any number of times.
    pub fn stream<S: Screen, T: Send + 'static, N: Into<Next> + 'static>(
        &mut self,
        key: JobKey,
        receiver: Receiver<S, T, N>,
        work: impl FnOnce(&Cancel, &mut dyn FnMut(T)) -> Result<(), Cancelled> + Send + 'static,
    ) {
        let job = self.job(key, receiver, work);
        self.ask(Effect::Start(job));
    }

    pub fn cancel(&mut self, key: JobKey) {
        self.ask(Effect::Cancel(JobId { screen: self.screen, key }));
    }

    /// Runs `work` on the store, and hands its result to `receiver`.
    pub fn fetch<S: Screen, T: Send + 'static, N: Into<Next> + 'static>(
        &mut self,
        receiver: Receiver<S, T, N>,
        work: impl FnOnce(&mut Store) -> T + Send + 'static,
    ) {
        let screen = self.screen;
        let work = move |store: &mut Store| vec![Message::Report(report(screen, receiver, work(store)))];
        self.ask(Effect::Store(StoreTask::new(work)));
    }

    /// Hands something to the store, which then writes all that it holds.
    pub fn keep(&mut self, hold: impl FnOnce(&mut Store) + Send + 'static) {
        self.ask(Effect::Store(StoreTask::new(move |store| {
            hold(store);
            vec![Message::Saved(store.flush())]
        })));
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.shared.settings;
        change(&mut self.shared.settings);
        let after = self.shared.settings;
        self.keep(move |store| store.hold_settings(before, after));
    }

    /// Keeps input back until [`Self::release_input`], or for a moment.
    pub fn hold_input(&mut self) {
        self.shared.input_held_until = Some(self.now + TYPE_AHEAD);
    }

    pub fn release_input(&mut self) {
        self.shared.input_held_until = None;
    }

    fn job<S: Screen, T: Send + 'static, N: Into<Next> + 'static>(
        &self,
        key: JobKey,
        receiver: Receiver<S, T, N>,
        work: impl FnOnce(&Cancel, &mut dyn FnMut(T)) -> Result<(), Cancelled> + Send + 'static,
    ) -> Job {
        let screen = self.screen;
        let work = move |cancel: &Cancel, send: &mut dyn FnMut(Report)| {
            // Nobody waits for a job that was cancelled.
            let _ = work(cancel, &mut |result| send(report(screen, receiver, result)));
        };
        Job { id: JobId { screen, key }, work: Box::new(work) }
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
