//! The loop: wait for an event, update, perform the effects, draw. It never waits for the terminal or the disk.

mod clipboard;
mod events;
mod images;
mod input;
mod keys;
mod linux_console;
mod output;
mod process;
mod query;
mod replies;
mod sixel;
mod start;
mod store_thread;
mod terminal;
mod tty;

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, SyncSender, channel, sync_channel};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};

use self::events::Event;
use self::output::TerminalWriter;
use self::process::StopScope;
use self::store_thread::StoreThread;
use self::terminal::Terminal;
use super::app::{App, StartScreen};
use super::jobs::{Job, RunningJobs};
use super::keys::Key;
use super::message::{Clipping, Effect, Message};
use super::picture::SizeSource;
use crate::input::Collection;
use crate::search::thread::{self, Request};
use crate::store::Store;

/// While the search runs, or the terminal is behind, a frame is tried no more often than this.
const FRAME: Duration = Duration::from_millis(16);
/// A job that runs on in the background gets no signal from `fg`, so it looks this often.
const FOREGROUND_POLL: Duration = Duration::from_millis(100);
/// How long the disk gets before a suspend goes ahead, or a quit says what it is waiting for.
const DISK_PATIENCE: Duration = Duration::from_secs(1);
const QUEUE: usize = 256;

/// Runs the app on the first puzzle of `collection`, or else on the last unfinished game.
pub fn run(collection: Option<Collection>, opening: StartScreen) -> Result<()> {
    let mut store = Store::locate();
    let (mut app, mut effects) = App::new(start::gather(&mut store, collection, opening)?, Instant::now());
    let problems = store.take_problems();
    if !problems.is_empty() {
        effects.extend(app.update(Message::Problems(problems), Instant::now()));
    }

    let (sender, receiver) = sync_channel(QUEUE);
    events::catch_panics();
    process::listen_for_signals(&sender)?;
    let terminal = Terminal::enter(TerminalWriter::new(&sender)).context("cannot take over the terminal")?;
    let mut runtime = Runtime {
        app,
        terminal,
        store_thread: StoreThread::new(store, &sender),
        jobs: RunningJobs::default(),
        solver: None,
        sender,
    };
    // An error here is a terminal that has gone, and a panic is reported below. Either way the game is saved first.
    let _ = panic::catch_unwind(AssertUnwindSafe(|| runtime.run(effects, receiver)));
    let _ = panic::catch_unwind(AssertUnwindSafe(|| runtime.update(Message::Quit)));
    runtime.finish();
    match events::panic_report() {
        Some(report) => bail!("sudcell has a bug, and had to stop: {report}"),
        None => Ok(()),
    }
}

struct Runtime {
    app: App,
    terminal: Terminal,
    store_thread: StoreThread,
    jobs: RunningJobs,
    /// The way to the solver's thread, once there is one.
    solver: Option<Sender<Request>>,
    sender: SyncSender<Event>,
}

impl Runtime {
    /// It owns `events`, so that once it returns no thread can be kept waiting on a full queue.
    fn run(&mut self, first_effects: Vec<Effect>, events: Receiver<Event>) -> ControlFlow<()> {
        self.measure()?;
        self.draw()?;
        input::listen(&self.sender, self.terminal.query.clone());
        process::watch_the_terminal(&self.sender);
        self.perform(first_effects)?;
        let mut drawn_at = Instant::now();
        let mut owes_a_frame = false;
        loop {
            let now = Instant::now();
            let next_frame = owes_a_frame.then(|| if self.terminal.is_ready() { drawn_at } else { now } + FRAME);
            let wait = match self.app.deadline(now).into_iter().chain(next_frame).min() {
                _ if !self.terminal.is_taken() => FOREGROUND_POLL,
                Some(deadline) => deadline.saturating_duration_since(now),
                None => Duration::MAX,
            };
            let first = match events.recv_timeout(wait) {
                Ok(event) => event,
                Err(RecvTimeoutError::Timeout) if !self.terminal.is_taken() => Event::Continued,
                Err(RecvTimeoutError::Timeout) => Event::Message(Message::Tick),
                Err(RecvTimeoutError::Disconnected) => return ControlFlow::Break(()),
            };
            let mut has_input = false;
            // Everything that is waiting is handled first, and then drawn once.
            for event in std::iter::once(first).chain(events.try_iter().take(QUEUE)) {
                has_input |= matches!(event, Event::Input(_) | Event::Repaint);
                self.handle(event)?;
            }
            let is_too_soon = !has_input && self.app.is_animating() && drawn_at.elapsed() < FRAME;
            owes_a_frame = is_too_soon || !self.terminal.is_ready();
            if !owes_a_frame {
                drawn_at = Instant::now();
                self.draw()?;
            }
        }
    }

    fn handle(&mut self, event: Event) -> ControlFlow<()> {
        match event {
            Event::Input(message) => {
                if matches!(message, Message::Key(Key::Char('!'))) {
                    events::panic_if_asked("ui");
                }
                self.update(message)
            }
            Event::Message(message) => self.update(message),
            Event::Callback(cancel, callback) if cancel.check().is_ok() => self.update(Message::Callback(callback)),
            Event::Callback(..) => ControlFlow::Continue(()),
            Event::Repaint => {
                self.measure()?;
                // A resize may come from a change of font.
                if self.app.shared.images.tells_its_size() {
                    go_on(self.terminal.ask_for_the_character_size())?;
                }
                go_on(self.terminal.repaint())
            }
            Event::Stopped => {
                let mut effects = self.app.update(Message::Suspend, Instant::now());
                effects.retain(|effect| !matches!(effect, Effect::Suspend));
                self.perform(effects)?;
                self.suspend(StopScope::Process)
            }
            Event::Continued => {
                go_on(self.terminal.retake())?;
                self.update(Message::InView(self.terminal.is_taken()))
            }
            Event::End => ControlFlow::Break(()),
        }
    }

    fn measure(&mut self) -> ControlFlow<()> {
        self.terminal
            .character_size()
            .map_or(ControlFlow::Continue(()), |size| self.update(Message::CharacterSize(size, SizeSource::WindowSize)))
    }

    fn draw(&mut self) -> ControlFlow<()> {
        match self.terminal.draw(|buffer| self.app.draw(buffer, Instant::now())) {
            Ok(frame) => self.update(Message::FrameInfo(frame)),
            Err(_) => ControlFlow::Break(()),
        }
    }

    fn update(&mut self, message: Message) -> ControlFlow<()> {
        let effects = self.app.update(message, Instant::now());
        self.perform(effects)
    }

    fn perform(&mut self, effects: Vec<Effect>) -> ControlFlow<()> {
        let mut flow = ControlFlow::Continue(());
        for effect in effects {
            match effect {
                Effect::Start(job) => self.start(job),
                Effect::Solve(request) => self.solve(request),
                Effect::Cancel(id) => self.jobs.cancel(|running| running == id),
                Effect::CancelAll(screen) => self.jobs.cancel(|running| running.screen == screen),
                Effect::Store(task) => self.store_thread.send(task),
                Effect::Copy(clipping) => self.copy(clipping),
                Effect::Suspend => self.suspend(StopScope::Job)?,
                // What comes after it may be a save.
                Effect::Quit => flow = ControlFlow::Break(()),
            }
        }
        flow
    }

    fn start(&mut self, job: Job) {
        let cancel = self.jobs.replace(job.id);
        let sender = self.sender.clone();
        events::spawn(&self.sender, move || {
            (job.work)(&cancel, &mut |callback| _ = sender.send(Event::Callback(cancel.clone(), callback)));
        });
    }

    /// The terminal is asked in any case, since that works over SSH too. Few say whether they obey.
    fn copy(&mut self, clipping: Clipping) {
        let is_done = self.terminal.copy(&clipping.text).is_ok() && self.terminal.query.has_a_clipboard();
        let sender = self.sender.clone();
        events::spawn(&self.sender, move || {
            let is_sure = is_done || clipboard::copy(&clipping.text);
            let _ = sender.send(Event::Message(Message::Notice(clipping.notice(is_sure))));
        });
    }

    fn solve(&mut self, request: Request) {
        let solver = self.solver.get_or_insert_with(|| spawn_solver(&self.sender));
        // If the thread has panicked, the loop is about to end.
        let _ = solver.send(request);
    }

    fn suspend(&mut self, whom: StopScope) -> ControlFlow<()> {
        let _ = self.store_thread.flush().recv_timeout(DISK_PATIENCE);
        self.terminal.release();
        go_on(process::stop(whom))?;
        self.handle(Event::Continued)
    }

    /// Gives the terminal back, waits for the disk, and prints whatever did not reach it.
    fn finish(&mut self) {
        let flushed = self.store_thread.flush();
        self.terminal.release();
        let warn = |text: String| _ = writeln!(io::stderr(), "warning: {text}");
        let unsaved = flushed.recv_timeout(DISK_PATIENCE).or_else(|_| {
            let game = self.app.shared.current.saved.describe();
            events::note_waiting_for_the_disk();
            warn(format!("waiting for the disk, which Ctrl-C gives up on, to save {game}"));
            flushed.recv()
        });
        for what in unsaved.unwrap_or_default() {
            warn(format!("cannot save {what}"));
        }
    }
}

fn spawn_solver(events: &SyncSender<Event>) -> Sender<Request> {
    let (sender, requests) = channel();
    let frames = events.clone();
    events::spawn(events, move || {
        events::panic_if_asked("solver");
        thread::run(&requests, &frames);
    });
    sender
}

fn go_on(result: io::Result<()>) -> ControlFlow<()> {
    if result.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
}
