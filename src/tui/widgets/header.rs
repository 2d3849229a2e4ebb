//! The top line: which puzzle this is, and how things stand.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, span};
use crate::engine::Verdict;
use crate::prose::shortened;
use crate::puzzle::Answer;
use crate::tui::current::CurrentGame;
use crate::tui::shared::SharedState;
use crate::tui::theme::TextStyles;

const NAME: &str = " sudcell  ";
/// The program's name gives way before a title gets less room than this.
const TITLE_ROOM: usize = 16;
/// A title that would be cut shorter than this says nothing, so it is left out.
const LEAST_TITLE: usize = 8;
/// The margins, the dot after the title, and the gap before the state.
const SPACING: usize = 7;

pub struct Header {
    pub title: String,
    /// What is known of the puzzle.
    pub facts: Vec<Span<'static>>,
    /// It stands on the right.
    pub state: Vec<Span<'static>>,
}

pub const CHECKING: &str = "checking…";

pub fn view_name(is_revealed: bool, styles: &TextStyles) -> Option<Span<'static>> {
    is_revealed.then(|| span("candidates shown", styles.accent))
}

impl Header {
    pub fn of_game(current: &CurrentGame, styles: &TextStyles, state: Vec<Span<'static>>) -> Self {
        let is_flawed = matches!(current.verdict(), Some(Verdict::None(_) | Verdict::Multiple(_)));
        let title = current.saved.title.clone();
        // A title such as `4-hard` has said the level already.
        let level = current.grade.map(|grade| grade.level.name()).filter(|level| !title.ends_with(level));
        let mut facts = Vec::from_iter(level.map(|level| span(level, styles.muted)));
        let verdict = current.answer.as_ref().map_or(CHECKING, Answer::phrase);
        facts.push(span(verdict, if is_flawed { styles.bad } else { styles.muted }));
        Self { title, facts, state }
    }

    pub fn draw(mut self, canvas: &mut Canvas, shared: &SharedState, area: Rect) {
        let theme = canvas.theme;
        let joined = |parts: Vec<Span<'static>>| {
            Line::from_iter(parts.into_iter().flat_map(|part| [span(" · ", theme.text.muted), part]).skip(1))
        };
        if shared.save_error.is_some() {
            self.state.insert(0, span("cannot save", theme.text.bad));
        }
        let right = joined(self.state);
        let room_for_title = |facts: &[Span<'static>]| {
            usize::from(area.width).saturating_sub(joined(facts.to_vec()).width() + right.width() + SPACING)
        };
        let title_length = self.title.chars().count();
        let least_room = title_length.clamp(1, LEAST_TITLE);
        // The state matters most, then the verdict, which is the last fact.
        while self.facts.len() > 1 && room_for_title(&self.facts) < least_room {
            self.facts.remove(0);
        }
        let room = room_for_title(&self.facts);
        let has_name = room + 1 >= title_length.min(TITLE_ROOM) + NAME.len();
        let name = if has_name { NAME } else { " " };
        if room >= least_room {
            self.facts.insert(0, span(shortened(&self.title, room + 1 - name.len()), theme.text.base));
        }
        let mut left = joined(self.facts);
        left.spans.insert(0, span(name, theme.text.strong));
        if left.width() + right.width() + 2 <= area.width.into() {
            canvas.lines(area, [left]);
        }
        canvas.lines(Rect { width: area.width - 1, ..area }, [right.right_aligned()]);
    }
}
