//! Practising techniques: a position, an answer, and another position.

mod keys;
mod view;

use std::collections::HashMap;
use std::sync::Arc;

use ratatui::layout::Rect;

use self::keys::Command;
use super::board_input::{BoardCommand, BoardInput};
use super::entry::ScreenEntry;
use crate::board::Sudoku;
use crate::game::Colours;
use crate::grid::{Candidate, Digit, DigitSet, Pos, Shape, Symbols};
use crate::logic::{Deduction, Technique};
use crate::practice::{Exercise, Judgement};
use crate::puzzle::Puzzle;
use crate::store::{Attempt, Score};
use crate::tui::context::Context;
use crate::tui::frame_info::{ClickTarget, MouseAction};
use crate::tui::jobs::JobKey;
use crate::tui::keys::{EVERYWHERE, GlobalCommand, Key};
use crate::tui::screen::{Screen, Transition, UserInput};
use crate::tui::screens::prefix::PrefixResult;
use crate::tui::shared::SharedState;
use crate::tui::widgets::bar::{Bar, button};
use crate::tui::widgets::canvas::{Canvas, span};
use crate::tui::widgets::header::Header;
use crate::tui::widgets::hint::{HintDetail, HintStage, ShownStep};

pub use keys::KEYS;

pub const ENTRY: ScreenEntry = ScreenEntry::with_keys(|| KEYS.sections());

/// A technique has the same worked example every time.
const EXAMPLE_SEED: u64 = 0;
const SCROLL: isize = 3;

pub struct Practice {
    /// They take turns. The first is the one in hand.
    techniques: Vec<Technique>,
    attempts: Vec<Attempt>,
    round: Option<PracticeRound>,
    /// The player's own round, while a worked example stands in its place.
    put_aside: Option<PracticeRound>,
    begins_with_an_example: bool,
    cursor: Pos,
    input: BoardInput,
}

/// One position, and how it is going.
struct PracticeRound {
    exercise: Arc<Exercise>,
    /// The step that the player found, if any, or else the drill's own.
    step: Deduction,
    stage: Option<HintStage>,
    is_solved: bool,
    /// A position counts once: for its first answer, or for being shown.
    is_counted: bool,
    colours: HashMap<Pos, Colours>,
}

impl PracticeRound {
    fn new(exercise: Exercise) -> Self {
        Self {
            step: exercise.step.clone(),
            exercise: Arc::new(exercise),
            stage: None,
            is_solved: false,
            is_counted: false,
            colours: HashMap::new(),
        }
    }

    /// The simplest singles are found from the digits alone, and candidates would only bury them.
    fn needs_candidates(&self) -> bool {
        self.exercise.technique > Technique::HiddenSingle
    }

    fn candidates_if_empty(&self, pos: Pos) -> Option<DigitSet> {
        let position = &self.exercise.position;
        position.board().digit(pos).is_none().then(|| position.candidates(pos))
    }

    fn step(&self) -> ShownStep<'_> {
        ShownStep { deduction: &self.step, position: &self.exercise.position, symbols: Symbols::Standard }
    }
}

impl Practice {
    /// There must be at least one technique.
    pub fn new(techniques: Vec<Technique>) -> Self {
        Self {
            techniques,
            attempts: Vec::new(),
            round: None,
            put_aside: None,
            begins_with_an_example: false,
            cursor: Shape::CLASSIC.cells()[0],
            input: BoardInput::default(),
        }
    }

    /// For a technique that is new to the player.
    pub fn beginning_with_an_example(self) -> Self {
        Self { begins_with_an_example: true, ..self }
    }

    #[cfg(test)]
    pub fn exercise(&self) -> Option<&Exercise> {
        self.round.as_ref().map(|round| &*round.exercise)
    }

    fn ask_for_a_exercise(&mut self, cx: &mut Context) {
        let technique = self.techniques[0];
        let seed = cx.fresh_seed();
        cx.cancel(JobKey::Judgement);
        cx.start(JobKey::Exercise, Self::receive_exercise, move |cancel| Exercise::new(technique, seed, cancel));
    }

    fn receive_exercise(&mut self, exercise: Option<Exercise>, cx: &mut Context) -> Transition {
        let Some(exercise) = exercise else {
            cx.warn(format!("There is no position to practise {} on.", self.techniques[0]));
            return Transition::Pop;
        };
        self.round = Some(PracticeRound::new(exercise));
        self.input.highlight = None;
        if std::mem::take(&mut self.begins_with_an_example) {
            self.ask_for_an_example(cx);
        }
        Transition::Stay
    }

    fn ask_for_an_example(&self, cx: &mut Context) {
        let technique = self.techniques[0];
        cx.cancel(JobKey::Judgement);
        cx.start(JobKey::Exercise, Self::receive_example, move |cancel| Exercise::new(technique, EXAMPLE_SEED, cancel));
    }

    fn receive_example(&mut self, example: Option<Exercise>, _: &mut Context) {
        let Some(example) = example else { return };
        let shown =
            PracticeRound { stage: Some(HintStage::example()), is_counted: true, ..PracticeRound::new(example) };
        self.put_aside = self.round.replace(shown);
    }

    fn count(&mut self, right: bool, cx: &mut Context) {
        let Some(round) = self.round.as_mut().filter(|round| !round.is_counted) else { return };
        round.is_counted = true;
        let attempt = Attempt { technique: round.exercise.technique.to_string(), right };
        self.attempts.push(attempt.clone());
        cx.keep(move |store| store.hold_attempt(attempt));
    }

    fn answer(&mut self, digit: Digit, cx: &mut Context) {
        let Some(round) = &self.round else { return };
        let answer = Candidate { pos: self.cursor, digit };
        if self.put_aside.is_some() {
            return cx.tell("This is only an example. Enter brings a position for you.");
        }
        if round.is_solved {
            return cx.tell("This one is done. Enter brings another.");
        }
        if !round.exercise.position.has(answer) {
            return cx.tell(format!("{digit} is not a candidate of {}.", answer.pos));
        }
        let exercise = round.exercise.clone();
        cx.start(JobKey::Judgement, Self::receive_judgement, move |cancel| {
            Ok((answer, exercise.judge(answer, cancel)))
        });
    }

    fn receive_judgement(&mut self, (Candidate { pos, digit }, judgement): (Candidate, Judgement), cx: &mut Context) {
        self.count(matches!(judgement, Judgement::Right(_)), cx);
        let Some(round) = &mut self.round else { return };
        let technique = round.exercise.technique;
        match (judgement, round.exercise.asks_for_a_digit()) {
            (Judgement::Right(step), _) => {
                round.step = *step;
                round.is_solved = true;
                round.stage = Some(HintStage::new(HintDetail::Pattern));
            }
            (Judgement::Unproven, _) => cx.tell(format!("That is true, but no {technique} shows it. Look again.")),
            (Judgement::Wrong, true) => cx.warn(format!("No: {pos} is not {digit}. Look again.")),
            (Judgement::Wrong, false) => cx.warn(format!("No: nothing removes {digit} from {pos}. Look again.")),
        }
    }

    fn run_command(&mut self, command: Command, cx: &mut Context) {
        let Some(round) = &mut self.round else { return };
        let mut stage = round.stage.unwrap_or(HintStage::new(HintDetail::Area));
        match command {
            Command::Another if self.put_aside.is_some() => return self.round = self.put_aside.take(),
            Command::Another => {
                self.techniques.rotate_left(1);
                return self.ask_for_a_exercise(cx);
            }
            Command::Board(command) => {
                let result =
                    self.input.run(command, &mut self.cursor, Shape::CLASSIC, |pos| round.candidates_if_empty(pos));
                return result.unwrap_or_else(|why_not| cx.tell(why_not));
            }
            Command::Hint if self.put_aside.is_some() => stage = HintStage::example(),
            Command::Hint => match round.stage.map(|stage| stage.detail) {
                None => {}
                Some(HintDetail::Area) => stage = HintStage::new(HintDetail::Lesson),
                Some(_) => stage = HintStage::new(HintDetail::Pattern),
            },
            Command::Lesson if round.stage.is_none() => return self.ask_for_an_example(cx),
            Command::Lesson => stage.toggle_the_lesson(),
            _ if stage.detail != HintDetail::Pattern || !round.step().has_links() => {
                return cx.tell("Only a chain that is on show has links to walk.");
            }
            Command::NextLink => stage.move_along(round.step(), 1),
            Command::PreviousLink => stage.move_along(round.step(), -1),
        }
        round.stage = Some(stage);
        if stage.detail == HintDetail::Pattern {
            self.count(false, cx);
        }
    }

    fn complete(&mut self, completion: PrefixResult, cx: &mut Context) {
        let Some(round) = &mut self.round else { return };
        match self.input.complete(completion, &mut self.cursor) {
            Some(PrefixResult::Colour(Some(colour))) => {
                let colours = round.colours.entry(self.cursor).or_default();
                colours.set(colour, !colours.contains(colour));
            }
            Some(PrefixResult::ColourNote(..)) => cx.tell("Only whole cells are coloured in practice."),
            Some(PrefixResult::Colour(None)) => _ = round.colours.remove(&self.cursor),
            Some(PrefixResult::Refuse(why)) => cx.tell(why),
            _ => {}
        }
    }

    fn scroll(&mut self, lines: isize, cx: &Context) {
        if let Some(PracticeRound { stage: Some(stage), .. }) = &mut self.round {
            stage.scroll = stage.scroll.saturating_add_signed(lines).min(cx.shared.last_frame.scroll_limit);
        }
    }
}

impl Screen for Practice {
    fn open(&mut self, cx: &mut Context) {
        self.ask_for_a_exercise(cx);
        cx.fetch(
            |practice: &mut Self, attempts, _: &mut Context| practice.attempts = attempts,
            |store| store.attempts(),
        );
    }

    fn handle(&mut self, input: UserInput, cx: &mut Context) -> Transition {
        let shape = Shape::CLASSIC;
        let completion = match (self.input.prefix.take(), input) {
            (Some(prefix), UserInput::Key(key)) => prefix.complete(key, shape, Symbols::Standard),
            (Some(prefix), UserInput::Pointer(_, ClickTarget::Digit(digit))) => prefix.with_digit(digit),
            _ => None,
        };
        if let Some(completion) = completion {
            self.complete(completion, cx);
            return Transition::Stay;
        }
        match input {
            UserInput::Key(Key::ESC) if self.input.highlight.is_some() => self.input.highlight = None,
            UserInput::Key(key) => {
                match (key.digit(Symbols::Standard, shape), KEYS.action(key), EVERYWHERE.action(key)) {
                    (Some(digit), ..) => self.answer(digit, cx),
                    (_, Some(command), _) => self.run_command(command, cx),
                    (.., Some(GlobalCommand::Move(direction))) => {
                        self.run_command(Command::Board(BoardCommand::Move(direction)), cx)
                    }
                    (.., Some(GlobalCommand::PageUp)) => self.scroll(-SCROLL, cx),
                    (.., Some(GlobalCommand::PageDown)) => self.scroll(SCROLL, cx),
                    (.., Some(GlobalCommand::Reveal))
                        if self.round.as_ref().is_some_and(PracticeRound::needs_candidates) =>
                    {
                        cx.tell("This technique needs the candidates, so they stay on show.");
                    }
                    (.., Some(GlobalCommand::Back)) if self.put_aside.is_some() => self.round = self.put_aside.take(),
                    (.., Some(GlobalCommand::Back)) => return Transition::Pop,
                    _ => return Transition::Pass,
                }
            }
            UserInput::Pointer(MouseAction::Left, ClickTarget::Cell(pos)) if shape.has(pos) => self.cursor = pos,
            UserInput::Pointer(MouseAction::Left, ClickTarget::Digit(digit)) => self.answer(digit, cx),
            UserInput::Wheel(lines) => self.scroll(lines, cx),
            _ => return Transition::Pass,
        }
        Transition::Stay
    }

    fn puzzle(&self, _: &SharedState) -> Option<Puzzle> {
        Some(self.round.as_ref()?.exercise.position.board().clone().into())
    }

    fn solution(&self, _: &SharedState) -> Option<Sudoku> {
        None
    }

    fn board_name(&self) -> String {
        "The position".into()
    }

    fn help_topic(&self) -> Option<&'static str> {
        Some(KEYS.first_topic())
    }

    fn header(&self, canvas: &Canvas, _: &SharedState) -> Option<Header> {
        let styles = canvas.theme.text;
        let technique = self.round.as_ref().map_or(self.techniques[0], |round| round.exercise.technique);
        let score = Some(Score::of(&self.attempts, technique).phrase()).filter(|score| !score.is_empty());
        let facts: Vec<_> = score.map(|score| span(score, styles.muted)).into_iter().collect();
        let state: Vec<_> =
            self.input.highlight.map(|lit| span(lit.name(Symbols::Standard), styles.accent)).into_iter().collect();
        Some(Header { title: format!("Practice: {technique}"), facts, state })
    }

    fn draw(&self, canvas: &mut Canvas, shared: &SharedState, body: Rect) {
        if let Some(round) = &self.round {
            view::draw(canvas, shared, round, self.cursor, self.input.highlight, body);
        }
    }

    fn bar(&self, _: &SharedState) -> Bar {
        if let Some(prefix) = self.input.prefix {
            return prefix.prompt(Shape::CLASSIC, Symbols::Standard);
        }
        let stage = self.round.as_ref().and_then(|round| round.stage);
        let is_all_told = stage.is_some_and(|stage| stage.detail == HintDetail::Pattern);
        let mut buttons = Vec::new();
        if self.round.is_some() && !is_all_told {
            buttons.push(button(Key::Char('i'), "hint"));
        }
        buttons.extend(stage.is_none().then(|| button(Key::Char(','), "example")));
        buttons.push(button(Key::ENTER, if self.put_aside.is_some() { "my turn" } else { "another" }));
        if let (Some(round), Some(stage)) = (&self.round, stage) {
            buttons.extend(stage.buttons(round.step()));
        }
        if self.input.highlight.is_some() {
            buttons.push(button(Key::ESC, "highlight off"));
        } else if self.put_aside.is_none() {
            buttons.push(button(Key::ESC, "my game"));
        }
        buttons.push(button(Key::Char('/'), "highlight a digit"));
        Bar::BoardKeys(buttons)
    }
}
