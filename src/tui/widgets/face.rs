//! How each cell should look, apart from where it goes.

use ratatui::style::{Modifier, Style};

use crate::board::{Candidate, Digit, DigitSet, Pos, Shape, Sudoku, Symbols, Unit};
use crate::store::Settings;
use crate::tui::theme::Theme;

#[derive(Clone)]
pub enum Content {
    Value(Digit),
    Empty,
    /// Notes or candidates. A cell that has no candidate shows `!`.
    Marks(Vec<(Digit, Style)>),
    Hidden,
}

#[derive(Clone)]
pub struct CellFace {
    pub content: Content,
    /// The style of a value or a dash.
    pub ink: Style,
    /// Laid over the whole cell.
    pub wash: Style,
    /// What stands on either side of the content.
    pub brackets: [char; 2],
}

pub struct Face {
    pub shape: Shape,
    pub symbols: Symbols,
    pub cells: Vec<CellFace>,
    /// The most marks that each cell will need room for, so that columns keep their widths.
    pub room: Vec<usize>,
    pub cursor: Option<Pos>,
    /// What a grid that scrolls keeps in view.
    pub focus: Pos,
    /// A lone note gets a dot, lest it pass for an entry.
    pub dots_lone_marks: bool,
    theme: &'static Theme,
}

impl Face {
    /// The plain view, with clashes marked.
    pub fn plain(board: &Sudoku, symbols: Symbols, theme: &'static Theme, ink: impl Fn(Pos) -> Style) -> Self {
        let shape = board.shape();
        let cell = |pos| {
            let (content, ink) =
                board.digit(pos).map_or((Content::Empty, *theme.empty), |digit| (Content::Value(digit), ink(pos)));
            CellFace { content, ink, wash: Style::new(), brackets: [' '; 2] }
        };
        let (cells, room) = (shape.positions().map(cell).collect(), vec![1; shape.cell_count()]);
        let mut face =
            Self { shape, symbols, cells, room, cursor: None, focus: shape.cells()[0], dots_lone_marks: false, theme };
        board.clashes().iter().flat_map(|clash| clash.cells).for_each(|pos| face.mark_wrong(pos));
        face
    }

    pub fn at(&mut self, pos: Pos) -> &mut CellFace {
        &mut self.cells[pos.index()]
    }

    pub fn mark_wrong(&mut self, pos: Pos) {
        self.at(pos).ink = *self.theme.clash;
    }

    pub fn set_marks(&mut self, pos: Pos, digits: DigitSet, style: Style) {
        if !matches!(self.at(pos).content, Content::Value(_)) {
            self.room[pos.index()] = self.room[pos.index()].max(digits.len());
            self.at(pos).content = Content::Marks(digits.iter().map(|digit| (digit, style)).collect());
            self.at(pos).ink = *self.theme.clash;
        }
    }

    /// Shows `candidates` in the empty cells, in the room that those of `start` need.
    pub fn reveal(&mut self, candidates: &Sudoku, start: &Sudoku) {
        let widest = start.revealed();
        for pos in self.shape.positions() {
            self.room[pos.index()] = widest[pos].candidates().len().max(1);
            self.set_marks(pos, candidates[pos].candidates(), *self.theme.note);
        }
    }

    /// Replaces the style of one note or candidate.
    pub fn mark(&mut self, Candidate { pos, digit }: Candidate, style: Style) {
        if let Content::Marks(marks) = &mut self.at(pos).content {
            marks.iter_mut().filter(|(marked, _)| *marked == digit).for_each(|(_, own)| *own = style);
        }
    }

    /// Makes a whole cell stand out, unless it is marked as wrong.
    pub fn highlight(&mut self, pos: Pos, style: Style) {
        let clash = *self.theme.clash;
        let cell = self.at(pos);
        if cell.ink != clash || !matches!(cell.content, Content::Value(_)) {
            cell.wash = cell.wash.patch(style);
        }
    }

    pub fn shade(&mut self, unit: Unit) {
        let theme = self.theme;
        for &pos in self.shape.cells_in(unit) {
            let cell = self.at(pos);
            cell.wash = if cell.ink.bg.is_none() { theme.peer.patch(cell.wash) } else { cell.wash };
            match &mut cell.content {
                Content::Empty => cell.ink = *theme.peer_mark,
                // A lone mark stays faint, or it would look like an entry.
                Content::Marks(marks) if marks.len() > 1 => {
                    marks.iter_mut().for_each(|(_, own)| *own = own.remove_modifier(Modifier::DIM));
                }
                _ => {}
            }
        }
    }

    /// Marks a digit wherever it stands, in notes and candidates too.
    pub fn spotlight(&mut self, digit: Digit) {
        for pos in self.shape.positions() {
            match self.cells[pos.index()].content {
                Content::Value(value) if value == digit && Some(pos) != self.cursor => {
                    self.highlight(pos, *self.theme.same)
                }
                _ => self.mark(Candidate { pos, digit }, *self.theme.same),
            }
        }
    }

    pub fn set_cursor(&mut self, pos: Pos) {
        (self.cursor, self.focus) = (Some(pos), pos);
    }

    /// The help for the eye that the settings ask for.
    pub fn assist(&mut self, settings: &Settings) {
        let Some(cursor) = self.cursor else { return };
        if settings.peers {
            cursor.units().into_iter().for_each(|unit| self.shade(unit));
        }
        if let (Content::Value(digit), true) = (&self.cells[cursor.index()].content, settings.same_digit) {
            self.spotlight(*digit);
        }
    }

    /// The style of the cell's padding, and of a character in it that has the style `own`.
    pub fn styles(&self, pos: Pos, own: Style) -> (Style, Style) {
        let cell = &self.cells[pos.index()];
        let is_value = matches!(cell.content, Content::Value(_));
        let ground = if is_value && cell.ink == *self.theme.clash { cell.ink } else { Style::new() }.patch(cell.wash);
        let glyph = if own.bg.is_some() { cell.wash.patch(own) } else { own.patch(cell.wash) };
        if self.cursor != Some(pos) {
            return (ground, glyph);
        }
        // The cursor is one even block, in the colour of its value. A mark with a colour of its own keeps it.
        let block = if is_value { cell.ink } else { Style::new() }
            .add_modifier(Modifier::REVERSED)
            .remove_modifier(Modifier::DIM);
        (block, if own.bg.is_some() && !is_value { own } else { block.add_modifier(own.add_modifier - Modifier::DIM) })
    }
}
