//! Stands in for the runtime: jobs run at once, and time moves only when a test says so.

use std::io::Write;
use std::sync::Arc;
use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Modifier, Style};
use tempfile::TempDir;

use crate::board::Sudoku;
use crate::cancel::Cancel;
use crate::grid::{Digit, Pos};
use crate::search::SearchStats;
use crate::search::thread::{Request, SearchWorker};
use crate::store::disk::Disk;
use crate::store::{SavedGame, Store};
use crate::tui::app::{App, Start, StartScreen};
use crate::tui::frame_info::{ClickTarget, MouseAction};
use crate::tui::jobs::{Job, JobId, JobKey};
use crate::tui::keys::Key;
use crate::tui::message::{Effect, Message, StoreTask};
use crate::tui::screens::{SearchScreen, bound_keys};
use crate::{bundled, testing};

const TICK: Duration = Duration::from_millis(25);

pub struct Harness {
    pub app: App,
    pub screen: Buffer,
    pub store: Store,
    pub home: TempDir,
    /// Jobs in these keys never finish.
    pub stalled_jobs: Vec<JobKey>,
    /// While this is set the disk is slow, and its tasks wait here.
    pub slow_tasks: Option<Vec<StoreTask>>,
    pub clipboard: String,
    now: Instant,
    /// The stalled jobs that have not been cancelled.
    stalled: Vec<JobId>,
    /// The solver's outstanding requests, which are answered with the next tick.
    requests: Vec<Request>,
    /// How many of them were made before a screen last closed, so that their answers may no longer be awaited.
    older_requests: usize,
    solver: SearchWorker,
}

fn run(job: Job) -> Vec<Message> {
    let mut reports = Vec::new();
    (job.work)(&Cancel::default(), &mut |report| reports.push(Message::Callback(report)));
    reports
}

impl Harness {
    pub fn new(input: &str) -> Self {
        Self::at(input, StartScreen::Nothing)
    }

    pub fn at(input: &str, opening: StartScreen) -> Self {
        let puzzle = bundled::named(input).map_or_else(|| testing::board(input), bundled::Bundled::puzzle);
        let home = TempDir::new().unwrap();
        let mut store = Store::at(home.path());
        store.disk = Disk(Box::new(|file, content| file.write_all(content)));
        let opened = store.open(SavedGame::new(puzzle, "test"));
        let settings = store.settings();
        let start =
            Start { opened, collection: None, settings, is_no_color_set: false, has_draft: false, opening, seed: 1 };
        let now = Instant::now();
        let (app, effects) = App::new(start, now);
        let mut harness = Self {
            app,
            screen: Buffer::empty(Rect::new(0, 0, 80, 24)),
            store,
            home,
            stalled_jobs: Vec::new(),
            slow_tasks: None,
            clipboard: String::new(),
            now,
            stalled: Vec::new(),
            requests: Vec::new(),
            older_requests: 0,
            solver: SearchWorker::default(),
        };
        harness.perform(effects);
        harness
    }

    pub fn send(&mut self, message: Message) {
        let effects = self.app.update(message, self.now);
        self.perform(effects);
    }

    fn perform(&mut self, effects: Vec<Effect>) {
        let mut jobs: Vec<Job> = Vec::new();
        let mut replies = Vec::new();
        for effect in effects {
            match effect {
                Effect::Start(job) => {
                    self.cancel(&mut jobs, |id| id == job.id);
                    if self.stalled_jobs.contains(&job.id.key) { self.stalled.push(job.id) } else { jobs.push(job) }
                }
                Effect::Solve(request) => {
                    let is_of_the_same_search = |other: &Request| Arc::ptr_eq(&other.setup, &request.setup);
                    assert!(
                        !self.requests[self.older_requests..].iter().any(is_of_the_same_search),
                        "two requests are outstanding"
                    );
                    self.requests.push(request);
                }
                Effect::Cancel(cancelled) => self.cancel(&mut jobs, |id| id == cancelled),
                Effect::CancelAll(screen) => {
                    self.cancel(&mut jobs, |id| id.screen == screen);
                    self.older_requests = self.requests.len();
                }
                Effect::Store(task) => match &mut self.slow_tasks {
                    Some(waiting) => waiting.push(task),
                    None => replies.extend(task.perform(&mut self.store)),
                },
                Effect::Copy(clipping) => {
                    replies.push(Message::Notice(clipping.notice(true)));
                    self.clipboard = clipping.text;
                }
                Effect::Suspend | Effect::Quit => {}
            }
        }
        replies.extend(jobs.into_iter().flat_map(run));
        for reply in replies {
            self.send(reply);
        }
    }

    fn cancel(&mut self, jobs: &mut Vec<Job>, is_cancelled: impl Fn(JobId) -> bool) {
        jobs.retain(|job| !is_cancelled(job.id));
        self.stalled.retain(|&id| !is_cancelled(id));
    }

    /// The keys of the jobs that would still be using a thread.
    pub fn running(&self) -> Vec<JobKey> {
        self.stalled.iter().map(|id| id.key).collect()
    }

    fn answer_request(&mut self) {
        self.older_requests = 0;
        for request in std::mem::take(&mut self.requests) {
            let frame = self.solver.answer(request);
            self.send(Message::Frame(Box::new(frame)));
        }
    }

    /// No time passes meanwhile, so that a test does not depend on the speed of the machine.
    pub fn let_the_solver_arrive(&mut self) -> &mut Self {
        while !self.requests.is_empty() {
            self.answer_request();
        }
        self
    }

    /// The app gets a tick only when it has asked for one.
    pub fn wait(&mut self, millis: u64) -> &mut Self {
        for _ in 0..u128::from(millis) / TICK.as_millis() {
            let deadline = self.app.deadline(self.now);
            self.now += TICK;
            if deadline.is_some_and(|deadline| deadline <= self.now + TICK) {
                self.send(Message::Tick);
            }
            self.answer_request();
        }
        self
    }

    /// Whether it wants no frame before the clock's next second.
    pub fn is_at_rest(&self) -> bool {
        self.app.deadline(self.now) == self.app.shared.current.clock.next_second(self.now)
    }

    /// Ends the disk's slowness.
    pub fn catch_up(&mut self) -> &mut Self {
        let tasks = self.slow_tasks.take().unwrap_or_default();
        self.perform(tasks.into_iter().map(Effect::Store).collect());
        self
    }

    /// Keys by their names, or a character each, with spaces between them. `{Open_a_file}` chooses that row of a menu.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for word in keys.split(' ') {
            if let Some(row) = word.strip_prefix('{').and_then(|rest| rest.strip_suffix('}')) {
                self.move_to_row(&row.replace('_', " ")).press("Enter");
                continue;
            }
            let named = bound_keys().find(|key| key.name() == word);
            for key in named.map_or_else(|| word.chars().map(Key::Char).collect(), |key| vec![key]) {
                self.send(Message::Key(key));
                self.let_the_solver_arrive();
            }
        }
        self
    }

    pub fn draw(&mut self) {
        self.screen.reset();
        let frame = self.app.draw(&mut self.screen, self.now);
        self.send(Message::FrameInfo(frame));
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.screen.resize(Rect::new(0, 0, width, height));
        self
    }

    pub fn text(&mut self) -> String {
        // The first drawing may ask for something that the second shows.
        self.draw();
        self.draw();
        let line =
            |row: Rect| row.positions().map(|at| self.screen[at].symbol()).collect::<String>().trim_end().to_string();
        self.screen.area.rows().map(line).collect::<Vec<_>>().join("\n")
    }

    /// Whatever lines the words are wrapped over, as long as they stand in one column of text.
    pub fn says(&mut self, words: &str) -> bool {
        let text = self.text();
        let outside_the_grid = text.lines().map(|line| line.rsplit(['┃', '┫', '┓', '┛']).next().unwrap_or(line));
        let words_alone = outside_the_grid.flat_map(str::split_whitespace).filter(|&word| word != "│");
        text.contains(words) || Vec::from_iter(words_alone).join(" ").contains(words)
    }

    #[track_caller]
    pub fn shows(&mut self, words: &str) -> &mut Self {
        assert!(self.says(words), "no {words:?} in\n{}", self.text());
        self
    }

    /// Where a cell is drawn.
    pub fn place_of(&mut self, pos: Pos) -> Rect {
        self.place_of_target(ClickTarget::Cell(pos))
    }

    pub fn place_of_target(&mut self, wanted: ClickTarget) -> Rect {
        self.draw();
        let found = self.app.shared.last_frame.targets.iter().find(|(_, target)| *target == wanted);
        found.unwrap_or_else(|| panic!("{wanted:?} is not on screen")).0
    }

    pub fn middle_of(&mut self, pos: Pos) -> Position {
        let place = self.place_of(pos);
        Position::new(place.x + (place.width - 1) / 2, place.y + (place.height - 1) / 2)
    }

    pub fn style_of(&mut self, pos: Pos) -> Style {
        let middle = self.middle_of(pos);
        self.screen[middle].style()
    }

    pub fn lines_of(&mut self, pos: Pos) -> Vec<String> {
        let place = self.place_of(pos);
        place.rows().map(|row| row.positions().map(|at| self.screen[at].symbol()).collect()).collect()
    }

    /// What a cell shows, without its padding.
    pub fn cell(&mut self, pos: Pos) -> String {
        let place = self.place_of(pos);
        place.positions().map(|at| self.screen[at].symbol().trim()).collect()
    }

    /// Clicks the last place where the words stand.
    pub fn click(&mut self, words: &str) -> &mut Self {
        let text = self.text();
        let before = &text[..text.rfind(words).unwrap_or_else(|| panic!("no {words:?} in\n{text}"))];
        let x = before.rsplit('\n').next().unwrap().chars().count();
        let y = before.matches('\n').count();
        self.send(Message::Pointer(MouseAction::Left, Position::new(x as u16, y as u16)));
        self
    }

    /// Moves down a menu to the row with these words.
    #[track_caller]
    fn move_to_row(&mut self, words: &str) -> &mut Self {
        const LONGEST_MENU: usize = 100;
        self.press("Home");
        for _ in 0..LONGEST_MENU {
            let text = self.text();
            let is_selected = |y: usize, line: &str| {
                let x = line.find(words).map(|start| line[..start].chars().count());
                x.is_some_and(|x| self.screen[(x as u16, y as u16)].modifier.contains(Modifier::REVERSED))
            };
            if text.lines().enumerate().any(|(y, line)| is_selected(y, line)) {
                return self;
            }
            self.send(Message::Key(Key::DOWN));
        }
        panic!("no row has {words:?} in\n{}", self.text())
    }

    pub fn click_cell(&mut self, pos: Pos) -> &mut Self {
        self.point(MouseAction::Left, pos)
    }

    pub fn point(&mut self, press: MouseAction, pos: Pos) -> &mut Self {
        let middle = self.middle_of(pos);
        self.send(Message::Pointer(press, middle));
        self
    }

    /// Clicks a digit of the pad.
    pub fn click_digit(&mut self, digit: Digit) -> &mut Self {
        let place = self.place_of_target(ClickTarget::Digit(digit));
        self.send(Message::Pointer(MouseAction::Left, place.as_position()));
        self
    }

    pub fn cursor(&self) -> Pos {
        self.app.shared.current.saved.cursor
    }

    pub fn board(&self) -> Sudoku {
        self.app.shared.current.game().board()
    }

    pub fn stats(&self) -> &SearchStats {
        self.app.find::<SearchScreen>().expect("a search is open").stats()
    }
}
