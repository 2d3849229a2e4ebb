//! Painting the grid as an image. It shows the same [`GridView`] as the text does, so every screen has both.

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use super::canvas::Canvas;
use super::grid_view::{CellContent, CellView, GridView};
use super::layout::BoardLayout;
use crate::drawing::{Drawing, Figure, Point, Rectangle, Rgba};
use crate::grid::{Candidate, Digit, Pos};
use crate::scene::font::{self, Weight};
use crate::scene::{BoardPainter, LineEnds, Palette, Text};
use crate::tui::frame_info::ClickTarget;
use crate::tui::picture::{Picture, PictureFit};
use crate::tui::terminal_colours::rgb_of;
use crate::tui::theme::TextStyles;

/// How much of the ink the thin lines, the walls and the cursor's units have.
const THIN_LINES: f32 = 0.28;
const WALLS: f32 = 0.72;
const TINT: f32 = 0.085;
/// How much a highlight hides of the drawings under it. One that brings its own ink needs its own ground.
const WASH: f32 = 0.7;
const WASH_UNDER_ITS_OWN_INK: f32 = 0.92;
const CURSOR_WIDTH: f32 = 0.07;
const CURSOR_TINT: f32 = 0.16;
/// The part of a cell that its notes take, and the top of that where a cage's label may stand over them.
const NOTES_INSET: f32 = 0.13;
const NOTES_UNDER_A_LABEL: f32 = 0.27;
const BADGE_SIZE: f32 = 0.22;
/// As a share of the height of a line of text, or of a cell if that is less.
const LABEL_SIZE: f32 = 0.72;

pub fn draw(canvas: &mut Canvas, grid_view: &GridView, layout: &BoardLayout, fit: PictureFit) {
    let area = layout.labelled;
    let left = layout.grid.x - area.x;
    let top = layout.grid.y - area.y;
    let fit = fit.with_labels(left, top);
    let mut painter = CellPainter::new(grid_view, fit);
    painter.labels(fit, left, top, &canvas.theme.text);
    for at in area.positions() {
        canvas.buffer[at].set_symbol(Picture::PLACEHOLDER);
        let point = fit.point_at(f32::from(at.x - area.x) + 0.5, f32::from(at.y - area.y) + 0.5);
        canvas.targets.extend(painter.target_at(point).map(|target| (Rect::new(at.x, at.y, 1, 1), target)));
    }
    canvas.undrawn = grid_view
        .drawings
        .iter()
        .filter(|drawing| drawing.text_on_it().and_then(font::first_lacking).is_some())
        .cloned()
        .collect();
    let ground = painter.palette.ground;
    canvas.picture = Some(Picture { scene: painter.paint().scene, ground, fit, area, tiles: fit.tiles(area) });
}

struct CellPainter<'a> {
    grid_view: &'a GridView,
    board: BoardPainter,
    palette: Palette,
    pixel: f32,
    /// The top left corner of the notes in a cell, the room that each has, and how many stand in a row.
    notes_corner: Point,
    note_room: Point,
    notes_across: usize,
}

impl<'a> CellPainter<'a> {
    fn new(grid_view: &'a GridView, fit: PictureFit) -> Self {
        let shape = grid_view.shape;
        let palette = grid_view.styles.palette();
        let pixel = 1.0 / fit.cell.y;
        let is_a_label = |drawing: &Drawing| matches!(&drawing.figure, Figure::Cage { label, .. } if !label.is_empty());
        let top = if grid_view.drawings.iter().any(is_a_label) { NOTES_UNDER_A_LABEL } else { NOTES_INSET };
        let notes_across = if shape.has_boxes() { shape.box_width() } else { shape.size().isqrt() + 1 };
        let notes_down = shape.size().div_ceil(notes_across);
        let note_room =
            Point::new((1.0 - 2.0 * NOTES_INSET) / notes_across as f32, (1.0 - NOTES_INSET - top) / notes_down as f32);
        let mut board = BoardPainter::new(shape, palette, pixel);
        if let [Some(outline), Some(label)] =
            [grid_view.styles.cage, grid_view.styles.sum].map(|style| style.fg.and_then(rgb_of))
        {
            board.plain_cage = [outline, label];
        }
        Self { grid_view, board, palette, pixel, notes_corner: Point::new(NOTES_INSET, top), note_room, notes_across }
    }

    /// They are a part of the picture, since a cell is seldom a whole number of characters. `left` and `top` are the
    /// characters that they have.
    fn labels(&mut self, fit: PictureFit, left: u16, top: u16, styles: &TextStyles) {
        let character = fit.character_in_cells();
        let size = LABEL_SIZE * character.y.min(1.0);
        let focus = self.grid_view.focus;
        for index in 0..self.grid_view.shape.size() {
            let along = index as f32 + 0.5;
            let style = |focus: Option<usize>| if focus == Some(index) { *styles.accent } else { *styles.muted };
            if top > 0 {
                self.symbol(index + 1, Point::new(along, -character.y / 2.0), size, style(focus.map(Pos::col)));
            }
            if left > 0 {
                let centre = Point::new(-f32::from(left) * character.x / 2.0, along);
                self.symbol(index + 1, centre, size, style(focus.map(Pos::row)));
            }
        }
    }

    fn note_centre(&self, Candidate { pos, digit }: Candidate) -> Point {
        let [across, down] =
            [digit.index() % self.notes_across, digit.index() / self.notes_across].map(|index| index as f32 + 0.5);
        Point::of(pos) - Point::new(0.5, 0.5)
            + self.notes_corner
            + Point::new(across * self.note_room.x, down * self.note_room.y)
    }

    fn target_at(&self, point: Point) -> Option<ClickTarget> {
        let pos = point.cell(self.grid_view.shape)?;
        if !self.grid_view.has_clickable_notes
            || matches!(self.grid_view.cells[pos.index()].content, CellContent::Value(_))
        {
            return Some(ClickTarget::Cell(pos));
        }
        let distance = |note: &Candidate| (self.note_centre(*note) - point).length();
        let notes = self.grid_view.shape.digits().iter().map(|digit| Candidate { pos, digit });
        notes.min_by(|a, b| distance(a).total_cmp(&distance(b))).map(ClickTarget::Note)
    }

    fn paint(mut self) -> BoardPainter {
        let grid_view = self.grid_view;
        let cells = || grid_view.shape.positions().zip(&grid_view.cells);
        let Palette { ground, ink, .. } = self.palette;
        self.board.drawings(&grid_view.drawings, false);
        for (pos, cell) in cells() {
            self.highlights(pos, cell);
        }
        let line_colours = [THIN_LINES, WALLS].map(|share| ink.faded(share).over(ground));
        self.board.lines(&grid_view.edges.regions, line_colours[0], line_colours[1]);
        for (pos, cell) in cells() {
            self.cursor(pos, cell);
        }
        self.board.drawings(&grid_view.drawings, true);
        self.board.fog(&grid_view.fog, &grid_view.edges.regions, line_colours);
        for &pos in &grid_view.fog {
            self.highlights(pos, &grid_view.cells[pos.index()]);
            self.cursor(pos, &grid_view.cells[pos.index()]);
        }
        self.board.drawings(&grid_view.strokes, true);
        for &link in &grid_view.links {
            self.link(link);
        }
        for (pos, cell) in cells() {
            self.content(pos, cell);
        }
        self.board
    }

    fn ink_of(&self, style: Style) -> Rgba {
        const DIM: f32 = 0.78;
        let ink = style.fg.and_then(rgb_of).unwrap_or(self.palette.ink);
        if style.add_modifier.contains(Modifier::DIM) { ink.faded(DIM) } else { ink }
    }

    /// Without colour, a theme marks things by reversing or underlining them, and the picture by a grey.
    fn ground_of(&self, style: Style) -> Option<Rgba> {
        const REVERSED: f32 = 0.4;
        const UNDERLINED: f32 = 0.25;
        let has = |modifier| !self.palette.has_colour && style.add_modifier.contains(modifier);
        let grey = [(Modifier::REVERSED, REVERSED), (Modifier::UNDERLINED, UNDERLINED)]
            .into_iter()
            .find(|&(modifier, _)| has(modifier));
        style.bg.and_then(rgb_of).or(grey.map(|(_, share)| self.palette.ink.faded(share)))
    }

    fn highlights(&mut self, pos: Pos, cell: &CellView) {
        if cell.is_tinted {
            self.board.fill_cell(pos, self.palette.ink.faded(TINT));
        }
        let stripe_width = 1.0 / cell.stripes.len().max(1) as f32;
        for (index, ground) in
            cell.stripes.iter().filter_map(|&stripe| self.ground_of(stripe)).enumerate().collect::<Vec<_>>()
        {
            let centre = Point::of(pos) + Point::new((index as f32 + 0.5) * stripe_width - 0.5, 0.0);
            self.board
                .scene
                .rectangle(Rectangle { width: stripe_width, ..Rectangle::square(centre, 1.0) }, ground.faded(WASH));
        }
        if let Some(wash) = self.ground_of(cell.wash).filter(|_| cell.stripes.is_empty()) {
            self.board.fill_cell(pos, wash.faded(if cell.wash.fg.is_some() { WASH_UNDER_ITS_OWN_INK } else { WASH }));
        }
        if let Some(block) = cell.block {
            self.board.fill_cell(pos, self.ink_of(block).faded(CURSOR_TINT));
        }
    }

    /// A ring, so that the drawings under it can still be seen.
    fn cursor(&mut self, pos: Pos, cell: &CellView) {
        let Some(block) = cell.block else { return };
        let width = (CURSOR_WIDTH / self.pixel).round().max(2.0) * self.pixel;
        let ring = Rectangle::square(Point::of(pos), 1.0 - width).outlined(self.ink_of(block));
        self.board.scene.rectangle(Rectangle { outline_width: width, ..ring }, Rgba::CLEAR);
    }

    fn link(&mut self, [from, to]: [Candidate; 2]) {
        const WIDTH: f32 = 0.03;
        const HEAD: f32 = 0.13;
        let [from, to] = [self.note_centre(from), self.note_centre(to)];
        let clearance = from.direction_to(to) * (self.note_room.y * 0.6);
        if (to - from).length() > 2.0 * clearance.length() + HEAD {
            let shaft = [from + clearance, to - clearance];
            let colour = self.ink_of(*self.grid_view.styles.line);
            for stroke in [&shaft[..], &Point::arrowhead(&shaft, HEAD)] {
                self.board.scene.line(stroke, WIDTH.max(self.pixel), colour, LineEnds::Round);
            }
        }
    }

    fn content(&mut self, pos: Pos, cell: &CellView) {
        let centre = Point::of(pos);
        match &cell.content {
            _ if !cell.corner_notes.digits().is_empty() => self.corner_notes(pos, cell),
            CellContent::Value(digit) => {
                self.symbol(self.grid_view.symbols.of(*digit), centre, BoardPainter::DIGIT_SIZE, cell.washed(cell.ink))
            }
            CellContent::Marks(marks) if marks.is_empty() => {
                self.symbol('!', centre, BoardPainter::DIGIT_SIZE, cell.ink)
            }
            CellContent::Marks(marks) => {
                for &(digit, style) in marks {
                    self.note(pos, digit, cell.washed(style));
                }
            }
            CellContent::Empty | CellContent::Hidden => {}
        }
        if let Some((badge, style)) = cell.badge {
            self.symbol(badge, centre + Point::new(0.36, -0.36), BADGE_SIZE, style);
        }
    }

    /// They take the corners and then the sides. The other notes stand in a row across the middle.
    fn corner_notes(&mut self, pos: Pos, cell: &CellView) {
        const PLACES: [[f32; 2]; 9] = [
            [0.0, 0.0],
            [1.0, 0.0],
            [0.0, 1.0],
            [1.0, 1.0],
            [0.5, 0.0],
            [0.5, 1.0],
            [0.25, 0.0],
            [0.75, 0.0],
            [0.25, 1.0],
        ];
        const SIZE: f32 = 0.24;
        /// The room for the row, and that of a digit as a share of its size.
        const ROW: f32 = 0.86;
        const PITCH: f32 = 0.66;
        let top_left = Point::of(pos) - Point::new(0.5, 0.5) + self.notes_corner + Point::new(SIZE, SIZE) * 0.4;
        let span = Point::of(pos) + Point::new(0.28, 0.29) - top_left;
        for (place, digit) in cell.corner_notes.iter() {
            let Some([across, down]) = PLACES.get(place) else { break };
            let style = self.grid_view.corner_note_style(cell, digit).remove_modifier(Modifier::UNDERLINED).bold();
            self.mark(digit, top_left + Point::new(span.x * across, span.y * down), SIZE, cell.washed(style));
        }
        let CellContent::Marks(marks) = &cell.content else { return };
        let size = SIZE.min(ROW / PITCH / marks.len() as f32);
        for (index, &(digit, style)) in marks.iter().enumerate() {
            let across = (index as f32 - (marks.len() as f32 - 1.0) / 2.0) * PITCH * size;
            self.mark(digit, top_left + span * 0.5 + Point::new(across, 0.0), size, cell.washed(style));
        }
    }

    fn note(&mut self, pos: Pos, digit: Digit, style: Style) {
        /// A note's size, as a share of the room that it has.
        const SIZE: f32 = 1.02;
        const LARGEST: f32 = 0.26;
        let size = (SIZE * self.note_room.x.min(self.note_room.y)).min(LARGEST);
        self.mark(digit, self.note_centre(Candidate { pos, digit }), size, style);
    }

    /// A note or a candidate, on a disc if it is highlighted.
    fn mark(&mut self, digit: Digit, centre: Point, size: f32, style: Style) {
        /// As a share of the digit's size.
        const DISC: f32 = 1.18;
        if let Some(ground) = self.ground_of(style) {
            self.board.scene.rectangle(Rectangle::disc(centre, DISC * size), ground);
        }
        // The text's faint notes would be lost over a drawing.
        let is_plain = style == *self.grid_view.styles.note;
        self.symbol(self.grid_view.symbols.of(digit), centre, size, if is_plain { Style::new().dim() } else { style });
    }

    fn symbol(&mut self, symbol: impl ToString, centre: Point, size: f32, style: Style) {
        let has = |modifier| style.add_modifier.contains(modifier);
        let colour = self.ink_of(style);
        let weight = if has(Modifier::BOLD) { Weight::Bold } else { Weight::Regular };
        let text =
            Text { weight, is_italic: has(Modifier::ITALIC), ..Text::new(symbol, centre, size, colour) }.centred();
        // Small digits are sharper with their feet on the edge of a pixel.
        let start = Point::new(text.start.x, (text.start.y / self.pixel).round() * self.pixel);
        self.board.scene.text(Text { start, ..text });
        let strokes = [(Modifier::UNDERLINED, [0.52, 0.52]), (Modifier::CROSSED_OUT, [0.35, -0.35])];
        for (_, [left, right]) in strokes.into_iter().filter(|&(modifier, _)| has(modifier)) {
            let ends = [Point::new(-0.35, left), Point::new(0.35, right)].map(|end| centre + end * size);
            self.board.scene.line(&ends, (size / 14.0).max(self.pixel), colour, LineEnds::Round);
        }
    }
}
