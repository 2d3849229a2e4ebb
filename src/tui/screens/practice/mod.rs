//! Practising techniques: a position, an answer, and another position.

mod keys;
mod screen;
mod view;

use std::collections::HashMap;
use std::sync::Arc;

use self::keys::Command;
use super::entry::ScreenEntry;
use super::highlight::{Highlight, next_empty};
use super::prefix::{KeyPrefix, PrefixResult};
use crate::game::Colour;
use crate::grid::{Candidate, Digit, DigitSet, Pos, Shape, Symbols};
use crate::logic::{Deduction, Technique};
use crate::practice::{Exercise, Judgement};
use crate::store::Attempt;
use crate::tui::context::Context;
use crate::tui::jobs::JobKey;
use crate::tui::screen::Transition;
use crate::tui::widgets::hint::{HintDetail, HintStage, ShownStep};

pub use keys::KEYS;

pub const ENTRY: ScreenEntry = ScreenEntry::with_keys(|| KEYS.sections());

const EXERCISE: JobKey = JobKey("drill");
const JUDGEMENT: JobKey = JobKey("judgement");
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
    prefix: Option<KeyPrefix>,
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
    highlight: Option<Highlight>,
    colours: HashMap<Pos, Colour>,
}

impl PracticeRound {
    fn new(exercise: Exercise) -> Self {
        Self {
            step: exercise.step.clone(),
            exercise: Arc::new(exercise),
            stage: None,
            is_solved: false,
            is_counted: false,
            highlight: None,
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
            prefix: None,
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
        cx.cancel(JUDGEMENT);
        cx.start(EXERCISE, Self::receive_exercise, move |cancel| Exercise::new(technique, seed, cancel));
    }

    fn receive_exercise(&mut self, exercise: Option<Exercise>, cx: &mut Context) -> Transition {
        let Some(exercise) = exercise else {
            cx.warn(format!("There is no position to practise {} on.", self.techniques[0]));
            return Transition::Pop;
        };
        self.round = Some(PracticeRound::new(exercise));
        if std::mem::take(&mut self.begins_with_an_example) {
            self.ask_for_an_example(cx);
        }
        Transition::Stay
    }

    fn ask_for_an_example(&self, cx: &mut Context) {
        let technique = self.techniques[0];
        cx.cancel(JUDGEMENT);
        cx.start(EXERCISE, Self::receive_example, move |cancel| Exercise::new(technique, EXAMPLE_SEED, cancel));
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
        cx.start(JUDGEMENT, Self::receive_judgement, move |cancel| Ok((answer, exercise.judge(answer, cancel))));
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
            Command::Begin(prefix) => return self.prefix = Some(prefix),
            Command::NextEmpty | Command::PreviousEmpty => {
                let is_forwards = command == Command::NextEmpty;
                let candidates = |pos| round.candidates_if_empty(pos);
                return match next_empty(Shape::CLASSIC, self.cursor, is_forwards, round.highlight, candidates) {
                    Ok(pos) => self.cursor = pos,
                    Err(why_not) => cx.tell(why_not),
                };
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
        match completion {
            PrefixResult::Continue(prefix) => self.prefix = Some(prefix),
            PrefixResult::Highlight(highlight) => round.highlight = highlight,
            PrefixResult::Colour(Some(colour)) => _ = round.colours.insert(self.cursor, colour),
            PrefixResult::Colour(None) => _ = round.colours.remove(&self.cursor),
            PrefixResult::GoTo(pos) => self.cursor = pos,
            PrefixResult::Refuse(why) => cx.tell(why),
            PrefixResult::Note(_) | PrefixResult::CornerNote(_) | PrefixResult::Cancel => {}
        }
    }

    fn highlight(&self) -> Option<Highlight> {
        self.round.as_ref()?.highlight
    }

    fn scroll(&mut self, lines: isize, cx: &Context) {
        if let Some(PracticeRound { stage: Some(stage), .. }) = &mut self.round {
            stage.scroll = stage.scroll.saturating_add_signed(lines).min(cx.shared.last_frame.scroll_limit);
        }
    }
}
