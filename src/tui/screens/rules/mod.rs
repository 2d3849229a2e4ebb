//! A puzzle's title, its author and its rules in words.

use std::sync::Arc;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::entry::ScreenEntry;
use crate::board::Sudoku;
use crate::drawing::Drawing;
use crate::format::Metadata;
use crate::logic::{Grade, Rating, Technique};
use crate::prose::capitalised;
use crate::tui::context::Context;
use crate::tui::keys::{EVERYWHERE, GlobalCommand, Key};
use crate::tui::screen::{Screen, Transition, UserInput};
use crate::tui::shared::SharedState;
use crate::tui::widgets::bar::{Bar, button};
use crate::tui::widgets::canvas::{Canvas, wrapped};
use crate::tui::widgets::list;

const KEY: Key = Key::Char('!');
pub const ENTRY: ScreenEntry =
    ScreenEntry::opened_by(KEY, "The puzzle's title, author, difficulty and rules", |caller| {
        Box::new(RulesScreen::new(caller.board, caller.screen.metadata(caller.shared)))
    });

const PAGE_WIDTH: u16 = 72;

pub struct RulesScreen {
    puzzle: Sudoku,
    metadata: Arc<Metadata>,
    scroll: usize,
}

impl RulesScreen {
    pub fn new(puzzle: Sudoku, metadata: Option<Arc<Metadata>>) -> Self {
        Self { puzzle, metadata: metadata.unwrap_or_default(), scroll: 0 }
    }
}

fn difficulty(Grade { level, rating, hardest, .. }: Grade) -> String {
    let scale = format!("This puzzle is {level}: it is rated {rating}, on a scale from 1 to {}.", Rating::BEYOND);
    match hardest {
        Some(Technique::Reveal) => format!("{scale} It is beyond the techniques that hints know."),
        Some(technique) => format!("{scale} The hardest technique that it needs is {technique}."),
        None => scale,
    }
}

/// The sentence, less what it has in brackets.
fn without_looks(about: &str) -> String {
    let parts = about.split_once(" (").and_then(|(before, rest)| Some([before, rest.split_once(')')?.1]));
    parts.map_or(about.into(), |parts| parts.concat())
}

/// As `♞ at r1c2`, for text that a grid may be unable to show.
fn symbol_and_place(drawing: &Drawing) -> Option<String> {
    let text = drawing.text_on_it().filter(|text| !text.is_ascii())?;
    let place = drawing.points()[0];
    Some(format!("{text} at r{}c{}", place.y.floor() + 1.0, place.x.floor() + 1.0))
}

impl Screen for RulesScreen {
    fn handle(&mut self, input: UserInput, cx: &mut Context) -> Transition {
        if let Some(scroll) = list::moved(self.scroll, cx.shared.last_frame.scroll_limit, input) {
            self.scroll = scroll;
            return Transition::Stay;
        }
        let UserInput::Key(key) = input else { return Transition::Pass };
        let closes = key == KEY || list::is_choice(key) || EVERYWHERE.action(key) == Some(GlobalCommand::Back);
        if closes { Transition::Pop } else { Transition::Pass }
    }

    fn draw(&self, canvas: &mut Canvas, shared: &SharedState, body: Rect) {
        // Its rules may have been recognised since this page was opened.
        let game = shared.current.game();
        let puzzle = if *game.givens_as_opened() == self.puzzle { game.givens() } else { &self.puzzle };
        let styles = canvas.theme.text;
        let area = canvas.page(body, PAGE_WIDTH);
        let text = |text: &str, style| wrapped(text, area.width, style);
        let gap = || vec![Line::default()];
        let Metadata { title, author, comment, ruleset, .. } = &*self.metadata;
        let kind = puzzle.variant().map_or("classic".into(), |rules| rules.name());
        let untitled = format!("{} {}", capitalised(&kind), puzzle.shape());
        let mut parts = vec![text(title.as_deref().or(comment.as_deref()).unwrap_or(&untitled), styles.accent)];
        parts.extend(author.iter().map(|author| text(&format!("by {author}"), styles.muted)));
        if let Some(grade) = shared.current.grade.filter(|_| *shared.current.game().givens() == *puzzle) {
            parts.extend([gap(), text(&difficulty(grade), styles.base)]);
        }
        let mut section = |heading: &str, body: &str, style| {
            if !body.is_empty() {
                parts.extend([gap(), text(heading, styles.strong), text(body, style)]);
            }
        };
        section("In the setter's words", ruleset.as_deref().unwrap_or_default(), styles.base);
        let saved = &shared.current.saved;

        let heading = match (self.metadata.may_state_more_rules(), saved.has_unknown_rules()) {
            (true, false) => "Recognised from the drawing and the words",
            (true, true) => "Hints and the solver know only these rules",
            (false, _) if ruleset.is_some() => "Hints and the solver know only these rules, whatever the words add",
            (false, _) => "",
        };
        let units = if puzzle.has_boxes() { "row, column and box" } else { "row and column" };
        section(heading, &format!("Every {units} holds each digit once."), styles.base);
        for rule in puzzle.variant().into_iter().flat_map(|rules| rules.kinds()) {
            // A setter's drawing need not have the colours and the letters that the sentence names.
            let has_own_looks = self.metadata.is_a_drawing && !rule.cells().is_empty();
            let about = if has_own_looks { without_looks(rule.kind.about) } else { rule.kind.about.into() };
            section(&capitalised(rule.name()), &about, styles.base);
        }
        let fog = if self.metadata.fog.is_some() { game.fog() } else { &[] };
        if !fog.is_empty() {
            section("Fog", "A right digit lights its cell and the eight round it.", styles.base);
        }
        let in_sight = self
            .puzzle
            .rules()
            .iter()
            .filter(|rule| !rule.cells().is_empty() && rule.cells().iter().all(|pos| !fog.contains(pos)));
        section(
            "Each rule, by its cells",
            &in_sight.map(ToString::to_string).collect::<Vec<_>>().join("\n"),
            styles.muted,
        );
        let in_sight = self.metadata.drawings.iter().filter(|drawing| !drawing.is_within(fog, puzzle.shape()));
        section(
            "Symbols in the grid",
            &in_sight.filter_map(symbol_and_place).collect::<Vec<_>>().join("\n"),
            styles.base,
        );
        canvas.scrolled(area, parts.concat(), self.scroll, "↓");
    }

    fn bar(&self, _: &SharedState) -> Bar {
        Bar::Keys(vec![button(Key::ESC, "close")])
    }
}
