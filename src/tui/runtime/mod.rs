//! The loop: wait for an event, update, perform the effects, draw.

mod events;
mod input;
mod keeper;
mod terminal;
mod workers;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Context, Result, bail};

use super::app::{App, Start};
use super::current::game_from;
use super::keys::Key;
use super::message::{Effect, Message};
use super::screens::PreparedStep;
use crate::board::{Shape, Symbols};
use crate::daily::Day;
use crate::generate::Generator;
use crate::input::{Collection, bundled};
use crate::logic::Level;
use crate::store::{Opened, SavedGame, Store};
use events::Event;
use keeper::Keeper;
use terminal::Screen;
use workers::Workers;

/// While the search runs, it is drawn no more often than this.
const FRAME: Duration = Duration::from_millis(16);
const QUEUE: usize = 256;

/// Runs the app on the first puzzle of `collection`, or else on the last unfinished game.
pub fn run(collection: Option<Collection>, prepared: Option<PreparedStep>) -> Result<()> {
    let mut store = Store::locate();
    let start = Start {
        opened: first_game(&mut store, collection.as_ref())?,
        collection: collection.map(Arc::new),
        settings: store.settings(),
        shuns_colour: std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()),
        prepared,
        has_draft: !store.drafts().is_empty(),
    };
    let (mut app, mut effects) = App::new(start, Instant::now());
    let problems = store.take_problems();
    if !problems.is_empty() {
        effects.extend(app.update(Message::Problems(problems), Instant::now()));
    }

    let (sender, receiver) = sync_channel(QUEUE);
    events::catch_panics();
    events::listen_for_signals(&sender)?;
    let screen = Screen::enter().context("cannot take over the terminal")?;
    let mut runtime =
        Runtime { app, screen, keeper: Keeper::new(store, &sender), workers: Workers::new(&sender), sender };
    // An error here is a terminal that has gone, and a panic is reported below. Either way the game is saved first.
    let _ = panic::catch_unwind(AssertUnwindSafe(|| runtime.run(effects, receiver)));
    let _ = panic::catch_unwind(AssertUnwindSafe(|| runtime.update(Message::Quit)));
    let unsaved = runtime.keeper.flush();
    terminal::restore();
    for SavedGame { title, game, .. } in unsaved {
        let _ = writeln!(
            io::stderr(),
            "warning: cannot save {title}\n  puzzle {}\n  played {}",
            game.givens(),
            game.board()
        );
    }
    match events::panic_report() {
        Some(report) => bail!("sudcell has a bug, and had to stop: {report}"),
        None => Ok(()),
    }
}

fn first_game(store: &mut Store, collection: Option<&Collection>) -> Result<Opened> {
    if let Some(collection) = collection {
        return Ok(store.open(game_from(collection, 0)));
    }
    if let Some(latest) = store.resume_latest() {
        return Ok(latest);
    }
    let mut open = |puzzle, title: &str| store.open(SavedGame::new(puzzle, title, Symbols::Standard));
    match bundled::starters()
        .iter()
        .map(|board| open(board.puzzle(), board.name))
        .find(|opened| !opened.saved.game.is_won())
    {
        Some(starter) => Ok(starter),
        None => Ok(open(Generator::new(Shape::CLASSIC, Level::Medium, fresh_seed())?.puzzle(0)?, "new 9x9")),
    }
}

pub fn today() -> Day {
    Day::of(SystemTime::now())
}

pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(())
}

struct Runtime {
    app: App,
    screen: Screen,
    keeper: Keeper,
    sender: SyncSender<Event>,
    workers: Workers,
}

impl Runtime {
    /// It owns `events`, so that once it returns no thread can be kept waiting on a full queue.
    fn run(&mut self, first_effects: Vec<Effect>, events: Receiver<Event>) -> ControlFlow<()> {
        self.draw()?;
        input::listen(&self.sender);
        self.perform(first_effects)?;
        let (mut drawn_at, mut is_stale) = (Instant::now(), false);
        loop {
            let now = Instant::now();
            let deadline = self.app.deadline(now).into_iter().chain(is_stale.then_some(drawn_at + FRAME)).min();
            let first = match events
                .recv_timeout(deadline.map_or(Duration::MAX, |deadline| deadline.saturating_duration_since(now)))
            {
                Ok(event) => event,
                Err(RecvTimeoutError::Timeout) => Event::Message(Message::Tick),
                Err(RecvTimeoutError::Disconnected) => return ControlFlow::Break(()),
            };
            let mut has_input = false;
            // Everything that is waiting is handled first, and then drawn once.
            for event in std::iter::once(first).chain(events.try_iter().take(QUEUE)) {
                has_input |= matches!(event, Event::Input(_) | Event::Repaint);
                self.handle(event)?;
            }
            is_stale = !has_input && self.app.is_animating() && drawn_at.elapsed() < FRAME;
            if !is_stale {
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
            Event::Result(cancel, report) if cancel.check().is_ok() => self.update(Message::Report(report)),
            Event::Result(..) => ControlFlow::Continue(()),
            Event::Repaint => go_on(self.screen.repaint()),
            Event::End => ControlFlow::Break(()),
        }
    }

    fn draw(&mut self) -> ControlFlow<()> {
        match self.screen.draw(|buffer| self.app.draw(buffer, Instant::now())) {
            Ok(drawn) => self.update(Message::Drawn(drawn)),
            Err(_) => ControlFlow::Break(()),
        }
    }

    fn update(&mut self, message: Message) -> ControlFlow<()> {
        let effects = self.app.update(message, Instant::now());
        self.perform(effects)
    }

    fn perform(&mut self, effects: Vec<Effect>) -> ControlFlow<()> {
        let mut replies = Vec::new();
        for effect in effects {
            match effect {
                Effect::Start(job) => self.workers.start(job),
                Effect::Solve(job) => self.workers.solve(job),
                Effect::Cancel(id) => self.workers.cancel(|running| running == id),
                Effect::CancelAll(screen) => self.workers.cancel(|running| running.screen == screen),
                Effect::Store(task) => replies.extend(self.keeper.send(task)),
                Effect::Copy(text) => go_on(terminal::copy(&text))?,
                Effect::Suspend => {
                    self.keeper.flush();
                    go_on(self.screen.suspend())?;
                }
                Effect::Quit => return ControlFlow::Break(()),
            }
        }
        replies.into_iter().try_for_each(|reply| self.update(reply))
    }
}

fn go_on(result: io::Result<()>) -> ControlFlow<()> {
    if result.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
}
