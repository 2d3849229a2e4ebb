//! How each cell should look, apart from where it goes.

use std::sync::Arc;

use ratatui::style::{Modifier, Style};

use super::edges::Edges;
use super::geometry::needs_lines;
use super::stand_ins;
use crate::board::Sudoku;
use crate::drawing::{Drawing, Figure};
use crate::game::{Colour, Colours, CornerNotes, Game};
use crate::grid::{Candidate, Digit, DigitSet, Layout, Pos, Shape, Symbols, Unit};
use crate::puzzle::Puzzle;
use crate::store::Settings;
use crate::tui::theme::{BoardStyles, ThemeStyle};

#[derive(Clone)]
pub enum CellContent {
    Value(Digit),
    Empty,
    /// Notes or candidates. A cell that has no candidate shows `!`.
    Marks(Vec<(Digit, Style)>),
    Hidden,
}

#[derive(Clone)]
pub struct CellView {
    pub content: CellContent,
    /// The style of a value or a dash.
    pub ink: Style,
    pub corner_notes: CornerNotes,
    /// The ground of each note that the player has coloured.
    pub note_grounds: Vec<(Digit, Style)>,
    /// The grounds of a cell with several colours, from left to right. Its wash is the first.
    pub stripes: Vec<Style>,
    pub is_wrong: bool,
    /// A tint runs on over the lines between tinted cells.
    pub is_tinted: bool,
    /// Laid over the whole cell.
    pub wash: Style,
    /// Makes the cell one even block in reverse video, as the cursor is.
    pub block: Option<Style>,
    /// A sign in the cell's corner, for what must not rest on colour.
    pub badge: Option<(char, Style)>,
}

impl CellView {
    /// The style with the ink of the cell's wash, unless it brings a ground of its own.
    pub fn washed(&self, style: Style) -> Style {
        if style.bg.is_some() { style } else { Style { fg: self.wash.fg.or(style.fg), ..style } }
    }

    pub fn mark_count(&self) -> usize {
        let marks = if let CellContent::Marks(marks) = &self.content { marks.len() } else { 0 };
        marks + self.corner_notes.digits().len()
    }
}

pub struct GridView {
    pub shape: Shape,
    pub symbols: Symbols,
    pub styles: BoardStyles,
    pub cells: Vec<CellView>,
    pub drawings: Vec<Drawing>,
    /// The player's own lines, which no fog hides.
    pub strokes: Vec<Drawing>,
    /// The letter that is drawn in the place of each symbol that is too wide.
    pub stand_ins: Vec<(char, String)>,
    /// The cells whose drawings are hidden.
    pub fog: Vec<Pos>,
    /// The links of a chain, which a picture shows as arrows.
    pub links: Vec<[Candidate; 2]>,
    pub(super) edges: Edges,
    layout: Arc<Layout>,
    /// Its labels are lit, and a grid that scrolls keeps it in view.
    pub focus: Option<Pos>,
    /// Whether marks are each cell's reveal string. Otherwise they are set out as notes are.
    pub is_revealed: bool,
    /// Whether a click on a note's place is a click on that note.
    pub has_clickable_notes: bool,
}

impl GridView {
    /// The plain view, with clashes marked.
    pub fn plain(board: &Sudoku, symbols: Symbols, styles: &BoardStyles, ink: impl Fn(Pos) -> ThemeStyle) -> Self {
        let mut grid_view = Self::drawn_as(board, board, symbols, styles, ink);
        grid_view.mark_faults(board);
        grid_view
    }

    /// The rules of `puzzle` are drawn, with the digits of `board`.
    fn drawn_as(
        puzzle: &Sudoku,
        board: &Sudoku,
        symbols: Symbols,
        styles: &BoardStyles,
        ink: impl Fn(Pos) -> ThemeStyle,
    ) -> Self {
        let cell = |pos| CellView {
            content: board.digit(pos).map_or(CellContent::Empty, CellContent::Value),
            ink: if board.digit(pos).is_some() { *ink(pos) } else { *styles.empty },
            corner_notes: CornerNotes::default(),
            note_grounds: Vec::new(),
            stripes: Vec::new(),
            is_wrong: false,
            is_tinted: false,
            wash: Style::new(),
            block: None,
            badge: None,
        };
        let shape = board.shape();
        let cells = shape.positions().map(cell).collect();
        let drawings = puzzle.drawings();
        let edges = Edges::of(puzzle, &drawings, &[]);
        let layout = board.layout().clone();
        let mut grid_view = Self {
            shape,
            symbols,
            styles: *styles,
            cells,
            drawings,
            strokes: Vec::new(),
            stand_ins: Vec::new(),
            fog: Vec::new(),
            links: Vec::new(),
            edges,
            layout,
            focus: None,
            is_revealed: false,
            has_clickable_notes: false,
        };
        // Within a cage or on a thermometer, the dash is all that shows where a cell is.
        for drawing in &grid_view.drawings {
            if let Figure::Cage { cells: points, .. } | Figure::Line { points, .. } = &drawing.figure
                && needs_lines(drawing, shape)
            {
                for pos in points.iter().filter_map(|point| point.cell(shape)).filter(|&pos| board.digit(pos).is_none())
                {
                    grid_view.cells[pos.index()].ink.fg = styles.wall.fg;
                }
            }
        }
        grid_view
    }

    fn mark_faults(&mut self, board: &Sudoku) {
        for pos in board.clashes().iter().flat_map(|clash| clash.cells) {
            self.mark_wrong(pos);
        }
        let breaks_a_rule =
            |&pos: &Pos| board.variant().is_some_and(|rules| rules.violation_at(board.cells(), pos).is_some());
        for pos in board.shape().positions().filter(breaks_a_rule) {
            self.mark_wrong(pos);
        }
    }

    /// A game's givens and entries.
    pub fn of_game(game: &Game, symbols: Symbols, styles: &BoardStyles) -> Self {
        let entry = if game.is_won() { styles.won } else { styles.entry };
        let ink = |pos| if game.is_given(pos) { styles.given } else { entry };
        let mut grid_view = Self::drawn_as(game.puzzle().stated(), &game.board(), symbols, styles, ink);
        if game.puzzle().forbids_repeats() {
            grid_view.mark_faults(&game.board());
        }
        grid_view
    }

    /// Adds what the setter drew by hand, and hides what is in the fog.
    pub fn use_the_setters_drawings(&mut self, puzzle: &Puzzle, fog: &[Pos]) {
        if puzzle.is_plain() {
            return;
        }
        self.drawings = puzzle.drawings();
        self.drawings.retain(|drawing| !drawing.is_within(fog, self.shape));
        self.stand_ins = stand_ins::replace(&puzzle.drawings(), &mut self.drawings);
        self.edges = Edges::of(puzzle.stated(), &self.drawings, fog);
        self.fog = fog.to_vec();
        for cell in fog.iter().map(|pos| pos.index()) {
            if matches!(self.cells[cell].content, CellContent::Empty) {
                self.cells[cell].content = CellContent::Hidden;
            }
        }
    }

    /// The most notes or candidates that any cell shows.
    pub fn most_marks(&self) -> usize {
        self.cells.iter().map(CellView::mark_count).max().unwrap_or(0)
    }

    pub fn at(&mut self, pos: Pos) -> &mut CellView {
        &mut self.cells[pos.index()]
    }

    pub fn corner_note_style(&self, cell: &CellView, digit: Digit) -> Style {
        let coloured = cell.note_grounds.iter().find(|&&(own, _)| own == digit).map(|&(_, style)| style);
        coloured.unwrap_or(Style { fg: self.styles.entry.fg, ..Style::new() }).underlined()
    }

    pub fn mark_wrong(&mut self, pos: Pos) {
        self.at(pos).ink = *self.styles.clash;
        self.at(pos).is_wrong = true;
    }

    /// Shows these digits in the cell, unless it is filled.
    pub fn set_marks(&mut self, pos: Pos, digits: DigitSet) {
        if matches!(self.at(pos).content, CellContent::Value(_)) {
            return;
        }
        self.at(pos).content = CellContent::Marks(digits.iter().map(|digit| (digit, *self.styles.note)).collect());
        if digits.is_empty() {
            self.mark_wrong(pos);
        }
    }

    /// Shows `candidates` in the empty cells.
    pub fn show_candidates(&mut self, candidates: &Sudoku) {
        for pos in self.shape.positions() {
            self.set_marks(pos, candidates[pos].candidates());
        }
    }

    /// The reveal view.
    pub fn reveal(&mut self, candidates: &Sudoku) {
        self.show_candidates(candidates);
        self.is_revealed = true;
    }

    /// Replaces the style of one note or candidate.
    pub fn mark(&mut self, Candidate { pos, digit }: Candidate, style: Style) {
        if let CellContent::Marks(marks) = &mut self.at(pos).content {
            for (_, own) in marks.iter_mut().filter(|(marked, _)| *marked == digit) {
                *own = style;
            }
        }
    }

    /// Makes a whole cell stand out. One that is wrong keeps the colour that says so.
    pub fn highlight(&mut self, pos: Pos, style: Style) {
        let cell = self.at(pos);
        if style.bg.is_some() {
            cell.stripes.clear();
        }
        cell.wash = cell.wash.patch(if cell.is_wrong { Style { fg: None, ..style } } else { style });
    }

    pub fn tint(&mut self, unit: Unit) {
        for pos in self.layout.cells_in(unit).iter() {
            self.cells[pos.index()].is_tinted = true;
        }
    }

    /// Marks a digit wherever it stands, in notes and candidates too.
    pub fn spotlight(&mut self, digit: Digit, style: ThemeStyle) {
        for pos in self.shape.positions() {
            match self.at(pos).content {
                CellContent::Value(value) if value == digit => self.highlight(pos, *style),
                _ => self.mark(Candidate { pos, digit }, *style),
            }
        }
    }

    pub fn set_cursor(&mut self, pos: Pos) {
        let colour = if self.at(pos).is_wrong {
            Style { fg: self.styles.clash.fg, ..Style::new() }
        } else {
            *self.styles.cursor
        };
        self.at(pos).block = Some(colour);
        self.focus = Some(pos);
    }

    pub fn colour(&mut self, pos: Pos, colours: Colours) {
        /// The badge of a cell with more colours than its corner has room for.
        const SEVERAL: char = '✱';
        let Some(first) = colours.iter().next() else { return };
        let grounds: Vec<_> = colours.iter().map(|colour| *self.styles.colours[colour.index()]).collect();
        let has_several = grounds.len() > 1;
        self.highlight(pos, grounds[0]);
        self.at(pos).badge =
            self.styles.shape_for(first).map(|shape| (if has_several { SEVERAL } else { shape }, Style::new()));
        self.at(pos).stripes = if has_several { grounds } else { Vec::new() };
    }

    /// `colours` has one for each digit.
    pub fn colour_notes(&mut self, pos: Pos, colours: [Option<Colour>; Digit::MAX]) {
        for (digit, colour) in self.shape.digits().iter().zip(colours) {
            let Some(colour) = colour else { continue };
            let style = self.styles.dot.patch(self.styles.colours[colour.index()]).bold();
            self.mark(Candidate { pos, digit }, style);
            self.at(pos).note_grounds.push((digit, style));
        }
    }

    /// The help for the eye that the settings ask for.
    pub fn assist(&mut self, cursor: Pos, settings: &Settings) {
        if settings.peers {
            for pos in self.layout.peers(cursor).iter().chain([&cursor]) {
                self.cells[pos.index()].is_tinted = true;
            }
        }
        if let (CellContent::Value(digit), true) = (&self.cells[cursor.index()].content, settings.same_digit) {
            self.spotlight(*digit, self.styles.same);
        }
    }

    /// The style of a character in the cell that has the style `own`, or of its padding.
    pub fn style(&self, pos: Pos, own: Style, is_striped: bool) -> Style {
        let cell = &self.cells[pos.index()];
        let tint = if cell.is_tinted { *self.styles.peer } else { Style::new() };
        let base = self.styles.base;
        let ground = if is_striped { base.patch(self.styles.stripe) } else { *base };
        match cell.block {
            // A mark with a background of its own keeps it.
            _ if own.bg.is_some() => base.patch(own),
            Some(block) => {
                base.add_modifier(own.add_modifier - Modifier::DIM).patch(block).add_modifier(Modifier::REVERSED)
            }
            // A tint may take the dimness from a dash, but not from what would then pass for an entry.
            None if matches!(cell.content, CellContent::Empty) => ground.patch(own).patch(tint).patch(cell.wash),
            // A faint note would be lost on a colour.
            None if cell.wash.bg.is_some() && own == *self.styles.note => {
                ground.patch(self.styles.dot).patch(cell.wash)
            }
            None => ground.patch(tint).patch(own).patch(cell.wash),
        }
    }
}
