//! The stack of screens, and how a message reaches the right one. Nothing here does I/O or reads the time.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand_pcg::Pcg64;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect, Size};
use ratatui::text::Line;

use super::context::Context;
use super::current::CurrentGame;
use super::frame_info::{ClickTarget, FrameInfo, MouseAction};
use super::jobs::{Callback, ScreenId};
use super::keys::Key;
use super::message::{Effect, Message};
use super::paste;
use super::picture::{ImageSupport, Picture};
use super::screen::{Coverage, InputMode, Screen, Transition, UserInput};
use super::screens::{self, Download, Play, Practice, SearchStart};
use super::shared::SharedState;
use super::theme::Theme;
use super::widgets::canvas::{Canvas, wrapped};
use crate::format::PuzzleId;
use crate::input::{self, Collection, Unreadable};
use crate::logic::Technique;
use crate::store::{Opened, Settings};

/// A 9x9 grid between the header and the key bar.
const SMALLEST_WINDOW: Size = Size::new(31, 15);

/// The room between the header and the key bar, until a frame has been drawn.
const USUAL_BODY: Rect = Rect::new(0, 1, 80, 22);

/// The header and the key bar are as wide as what stands between them, but no narrower than this.
const NARROWEST_BARS: u16 = 80;

/// How often what could not be saved is tried again.
const RETRY: Duration = Duration::from_secs(5);

pub struct App {
    pub shared: SharedState,
    /// Never empty: the game is at the bottom.
    stack: Vec<Layer>,
    screens_opened: u64,
    /// What the player did while input was held.
    typed_ahead: VecDeque<Message>,
    retry_due: Option<Instant>,
    has_the_terminal: bool,
    /// The time of the message in hand, and what it has asked for so far.
    now: Instant,
    effects: Vec<Effect>,
}

struct Layer {
    id: ScreenId,
    screen: Box<dyn Screen>,
}

/// What the app starts with.
pub struct Start {
    pub opened: Opened,
    pub collection: Option<Arc<Collection>>,
    pub settings: Settings,
    pub is_no_color_set: bool,
    pub has_draft: bool,
    pub opening: StartScreen,
    /// Every random choice of the screens follows from it.
    pub seed: u64,
}

/// What lies over the game at first.
#[derive(Clone, Default)]
pub enum StartScreen {
    #[default]
    Nothing,
    Search(SearchStart),
    Practice(Technique),
    Download {
        id: PuzzleId,
        is_allowed: bool,
    },
}

impl App {
    pub fn new(start: Start, now: Instant) -> (Self, Vec<Effect>) {
        let shared = SharedState {
            current: CurrentGame::new(start.opened),
            settings: start.settings,
            is_revealed: false,
            last_frame: FrameInfo { body: USUAL_BODY, ..FrameInfo::default() },
            notice: None,
            save_error: None,
            is_no_color_set: start.is_no_color_set,
            background: None,
            images: ImageSupport::default(),
            has_used_the_mouse: false,
            is_opening: false,
            input_held_until: None,
            collection: None,
            seeds: Pcg64::seed_from_u64(start.seed),
        };
        let mut app = Self {
            shared,
            stack: Vec::new(),
            screens_opened: 0,
            typed_ahead: VecDeque::new(),
            retry_due: None,
            has_the_terminal: true,
            now,
            effects: Vec::new(),
        };
        app.push(Box::new(Play::first()));
        app.with_top(|_, cx| match start.collection {
            Some(collection) => cx.adopt(collection, 0),
            None if start.has_draft => cx.tell("The puzzle that you were typing in is kept: press o to go on with it."),
            None => {}
        });
        match start.opening {
            StartScreen::Nothing => {}
            StartScreen::Search(prepared) => {
                let search = app.with_top(|_, cx| screens::search_from_the_start(prepared, cx));
                app.follow(0, search);
            }
            StartScreen::Download { id, is_allowed } => app.push(Box::new(Download::new(id, is_allowed))),
            StartScreen::Practice(technique) => app.push(Box::new(Practice::new(vec![technique]))),
        }
        let effects = app.update(Message::Tick, now);
        (app, effects)
    }

    pub fn update(&mut self, message: Message, now: Instant) -> Vec<Effect> {
        self.now = now;
        match message {
            Message::Key(_) | Message::Pointer(..) | Message::Wheel(_) | Message::Paste(_) | Message::Burst(_) => {
                if self.has_the_terminal {
                    self.typed_ahead.push_back(message);
                }
            }
            _ => self.receive(message),
        }
        if self.shared.input_held_until.take_if(|until| *until <= now).is_some() {
            self.with_top(|_, cx| cx.tell("Waiting for the disk…"));
        }
        while self.shared.input_held_until.is_none()
            && let Some(input) = self.typed_ahead.pop_front()
        {
            self.receive(input);
            self.advance();
            // What was typed after a quit or a suspend was meant for the shell.
            if !self.has_the_terminal {
                self.typed_ahead.clear();
            }
        }
        if self.retry_due.take_if(|due| *due <= now).is_some() {
            self.with_top(|_, cx| cx.keep(|_| {}));
        }
        self.advance();
        std::mem::take(&mut self.effects)
    }

    fn receive(&mut self, message: Message) {
        if matches!(
            message,
            Message::Key(_)
                | Message::Pointer(MouseAction::Left | MouseAction::CtrlLeft | MouseAction::Right, _)
                | Message::Paste(_)
        ) {
            self.shared.notice = None;
        }
        match message {
            Message::Key(key) => self.press(key),
            Message::Pointer(press, at) => self.point(press, at),
            Message::Wheel(lines) => _ = self.offer(UserInput::Wheel(lines)),
            Message::Paste(text) => self.paste(&text),
            Message::Burst(text) => self.sort_out(text),
            Message::Background(background) => self.shared.background = Some(background),
            Message::ShowsImages(protocol) => {
                self.shared.images.protocol = self.shared.images.protocol.max(Some(protocol))
            }
            Message::CharacterSize(size, source) => self.shared.images.note_character(size, source),
            Message::Tick => {}
            Message::FrameInfo(frame) => self.shared.last_frame = frame,
            Message::Quit => self.with_top(|_, cx| screens::leave(Effect::Quit, cx)),
            Message::Suspend => self.with_top(|_, cx| screens::leave(Effect::Suspend, cx)),
            Message::InView(has_the_terminal) => self.has_the_terminal = has_the_terminal,
            Message::Callback(callback) => self.call_back(callback),
            Message::Frame(frame) => {
                for index in 0..self.stack.len() {
                    self.with_screen(index, |screen, cx| screen.receive_frame(&frame, cx));
                }
            }
            Message::Opened(opened) => self.finish_opening(opened),
            Message::Saved(result) => self.note_save(result),
            Message::Notice(text) => self.with_top(|_, cx| cx.tell(text)),
            Message::Problems(problems) => self.with_top(|_, cx| cx.warn(problems.join(" "))),
        }
    }

    fn finish_opening(&mut self, opened: Option<Box<Opened>>) {
        self.shared.is_opening = false;
        self.with_top(|_, cx| cx.release_input());
        if let Some(opened) = opened {
            self.with_top(|_, cx| cx.replace_game(*opened));
            self.close_from(0);
            self.push(Box::new(Play::default()));
        }
    }

    /// A failure is told once, however often it is tried again.
    fn note_save(&mut self, result: Result<(), String>) {
        if let (Err(error), None) = (&result, &self.shared.save_error) {
            self.with_top(|_, cx| cx.warn(format!("Cannot save {error}. It is kept in memory, and tried again.")));
        }
        self.retry_due = result.is_err().then_some(self.now + RETRY);
        self.shared.save_error = result.err();
    }

    /// Puts a burst back at the head of the queue, as a paste or as keys.
    fn sort_out(&mut self, text: String) {
        if paste::is_a_paste(&text, &*self.stack[self.top()].screen, &self.shared) {
            self.typed_ahead.push_front(Message::Paste(text));
        } else {
            for c in text.chars().rev() {
                self.typed_ahead.push_front(Message::Key(Key::typing(c)));
            }
        }
    }

    /// When the app next needs a [`Message::Tick`].
    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        let own = [self.shared.input_held_until, self.retry_due];
        self.screens().map(|screen| screen.deadline(&self.shared, now)).chain(own).flatten().min()
    }

    pub fn is_animating(&self) -> bool {
        self.screens().any(Screen::is_animating)
    }

    pub fn draw(&self, buffer: &mut Buffer, now: Instant) -> FrameInfo {
        let area = buffer.area;
        let theme = Theme::new(self.shared.theme(), self.shared.background);
        let mut canvas = Canvas::new(buffer, &theme, now);
        if area.width < SMALLEST_WINDOW.width || area.height < SMALLEST_WINDOW.height {
            let needed = format!("too small: sudcell needs {}x{}", SMALLEST_WINDOW.width, SMALLEST_WINDOW.height);
            canvas.lines(area, wrapped(&needed, area.width, canvas.theme.text.base).into_iter().map(Line::centered));
            return FrameInfo { body: self.shared.last_frame.body, ..FrameInfo::default() };
        }
        let body = area.inner(Margin::new(0, 1));
        let lowest_seen = self.stack.iter().rposition(|layer| layer.screen.cover() == Coverage::Whole).unwrap_or(0);
        for screen in self.screens().skip(lowest_seen) {
            screen.draw(&mut canvas, &self.shared, body);
        }
        let [top_line, bottom_line] = bars_around(canvas.occupied.unwrap_or(body), area);
        if let Some(header) = self.screens().rev().find_map(|screen| screen.header(&canvas, &self.shared)) {
            header.draw(&mut canvas, &self.shared, top_line);
        }
        self.stack[self.top()].screen.bar(&self.shared).draw(&mut canvas, &self.shared, bottom_line);
        if let Some(picture) = &mut canvas.picture {
            picture.tiles.retain(|tile| tile.positions().all(|at| canvas.buffer[at].symbol() == Picture::PLACEHOLDER));
        }
        FrameInfo {
            body,
            targets: canvas.targets,
            scroll_limit: canvas.scroll_limit,
            picture: canvas.picture.map(Arc::new),
        }
    }

    /// The screen of this type, if one is open.
    #[cfg(test)]
    pub fn find<S: Screen>(&self) -> Option<&S> {
        self.screens().find_map(|screen| (screen as &dyn std::any::Any).downcast_ref())
    }

    fn screens(&self) -> impl DoubleEndedIterator<Item = &dyn Screen> {
        self.stack.iter().map(|layer| &*layer.screen)
    }

    fn top(&self) -> usize {
        self.stack.len() - 1
    }

    fn with_screen<T>(&mut self, index: usize, act: impl FnOnce(&mut dyn Screen, &mut Context) -> T) -> T {
        let layer = &mut self.stack[index];
        let mut cx = Context { now: self.now, shared: &mut self.shared, screen: layer.id, effects: &mut self.effects };
        act(&mut *layer.screen, &mut cx)
    }

    fn with_top<T>(&mut self, act: impl FnOnce(&mut dyn Screen, &mut Context) -> T) -> T {
        self.with_screen(self.top(), act)
    }

    fn press(&mut self, key: Key) {
        // A file's name keeps the digits that it was typed in.
        let is_text = self.stack[self.top()].screen.typing() == InputMode::Text;
        let key = if is_text { key } else { key.with_ascii_digit() };
        if !self.offer(UserInput::Key(key)) {
            let next = self.with_top(|screen, cx| screens::press_common(key, screen, cx));
            self.follow(self.top(), next);
        }
    }

    fn point(&mut self, press: MouseAction, at: Position) {
        self.shared.has_used_the_mouse = true;
        match self.shared.last_frame.targets.iter().rfind(|(area, _)| area.contains(at)) {
            Some(&(_, ClickTarget::Key(key))) if press == MouseAction::Left => self.press(key),
            Some(&(_, target)) => _ = self.offer(UserInput::Pointer(press, target)),
            None => {}
        }
    }

    fn paste(&mut self, text: &str) {
        match Collection::read(input::Input::text("pasted", text)) {
            Ok(collection) => self.with_top(|_, cx| cx.open_pasted(collection)),
            Err(_) if self.offer(UserInput::Text(text)) => {}
            Err(error) => match error.downcast_ref::<Unreadable>().and_then(|cause| cause.error.puzzle_id()) {
                Some(id) => self.push(Box::new(Download::new(id.clone(), false))),
                None => self.with_top(|_, cx| {
                    cx.warn(format!("That is not a puzzle to play. {}", input::in_sentences(&error)))
                }),
            },
        }
    }

    /// Offers an input to the top screen, and tells whether it was taken.
    fn offer(&mut self, input: UserInput) -> bool {
        let next = self.with_top(|screen, cx| screen.handle(input, cx));
        let is_taken = !matches!(next, Transition::Pass);
        self.follow(self.top(), next);
        is_taken
    }

    fn call_back(&mut self, Callback { screen, call }: Callback) {
        if let Some(index) = self.stack.iter().position(|layer| layer.id == screen) {
            let next = self.with_screen(index, |screen, cx| call(screen, cx));
            self.follow(index, next);
        }
    }

    /// Carries out the answer of the screen at `index`.
    fn follow(&mut self, index: usize, next: Transition) {
        match next {
            Transition::Stay | Transition::Pass => {}
            Transition::Push(screen) => self.push(screen),
            Transition::Pop => {
                let index = index.max(1);
                if let Some(closed) = self.close_from(index) {
                    self.stack[index - 1].screen.uncover(closed);
                }
            }
            Transition::Switch(screen) => {
                self.close_from(1);
                self.push(screen);
            }
        }
    }

    fn push(&mut self, screen: Box<dyn Screen>) {
        self.forget_the_frame();
        self.screens_opened += 1;
        self.stack.push(Layer { id: ScreenId(self.screens_opened), screen });
        self.with_top(|screen, cx| screen.open(cx));
    }

    /// Until the next frame, a click hits nothing: it was aimed at a screen that is gone.
    fn forget_the_frame(&mut self) {
        self.shared.last_frame = FrameInfo { body: self.shared.last_frame.body, ..FrameInfo::default() };
    }

    /// Returns the lowest of the screens that it closes.
    fn close_from(&mut self, index: usize) -> Option<Box<dyn Screen>> {
        self.forget_the_frame();
        let closed = self.stack.split_off(index);
        self.effects.extend(closed.iter().map(|layer| Effect::CancelAll(layer.id)));
        closed.into_iter().next().map(|layer| layer.screen)
    }

    fn advance(&mut self) {
        self.has_the_terminal &= !self.effects.iter().any(|effect| matches!(effect, Effect::Suspend | Effect::Quit));
        let mut is_in_view = self.has_the_terminal;
        for index in (0..self.stack.len()).rev() {
            self.with_screen(index, |screen, cx| screen.advance(is_in_view, cx));
            is_in_view &= self.stack[index].screen.cover() == Coverage::KeyBar;
        }
    }
}

/// The lines for the header and the key bar, with an empty one between them and `content` where the window has room.
fn bars_around(content: Rect, window: Rect) -> [Rect; 2] {
    let width = (content.width + 2).max(NARROWEST_BARS);
    let column = window.inner(Margin::new(window.width.saturating_sub(width) / 2, 0));
    let top = content.y.saturating_sub(2);
    let bottom = (content.bottom() + 1).min(window.bottom() - 1);
    [top, bottom].map(|y| Rect { y, height: 1, ..column })
}
