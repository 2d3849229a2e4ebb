//! Where the grid and the text go.
//!
//! The window and the puzzle settle the grid's sides. Notes and candidates can only make it taller: a cell of one line
//! grows to two when it has more of them than fit.

use ratatui::layout::{Rect, Size};

use super::geometry::{Geometry, ThinLines, needs_lines};
use crate::board::Sudoku;
use crate::drawing::{Drawing, Margins};
use crate::grid::Shape;
use crate::tui::picture::{ImageSupport, PictureFit};

/// Between the grid and text beside it.
const GAP: u16 = 2;
const WIDE_GAP: u16 = 4;
/// Between text and the window's edge.
const MARGIN: u16 = 1;

/// Widths of the text beside the grid: the least that is of any use, the least for sentences, enough for a panel to
/// show all that it has, and the most that is easy to read.
const CRAMPED_SIDE: u16 = 13;
const NARROW_SIDE: u16 = 19;
pub const ROOMY_SIDE: u16 = 31;
const WIDEST_SIDE: u16 = 39;
/// Text beside a small grid reaches below it, to get this many lines.
const TALL_SIDE: u16 = 28;

/// Heights of the text under the grid: for one sentence, and for all the text.
const CAPTION_LINES: u16 = 2;
const LINES_BELOW: u16 = 6;
/// Text under the grid needs no more lines than this.
const MOST_LINES_BELOW: u16 = 16;
/// A grid of this width has room under it for a sentence, without the room under the side.
const WIDE_GRID: u16 = 55;
/// Lines under the grid are as long as this, or as the grid is wide.
const LINE_LENGTH: u16 = 78;

/// The sizes that cells can grow to, best first, each with the width that it must leave for text beside it. A digit
/// would be lost in a larger cell than the first.
const CELLS: [(u16, u16, ThinLines, u16); 8] = [
    (7, 3, ThinLines::Full, NARROW_SIDE),
    (7, 2, ThinLines::Full, NARROW_SIDE),
    (5, 2, ThinLines::Full, NARROW_SIDE),
    (5, 2, ThinLines::Columns, NARROW_SIDE),
    (4, 2, ThinLines::None, CRAMPED_SIDE),
    (5, 1, ThinLines::Full, NARROW_SIDE),
    (3, 1, ThinLines::Full, NARROW_SIDE),
    (5, 1, ThinLines::Columns, NARROW_SIDE),
];

/// Cell sizes for digits that are built from blocks, largest first.
const ZOOMED_CELLS: [(u16, u16); 4] = [(11, 5), (9, 4), (7, 3), (5, 3)];

/// What a screen needs more, in a window that is too small for both.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LayoutPriority {
    /// Cells that hold their notes.
    Notes,
    Text,
}

/// What a puzzle asks of its place on the screen.
pub struct BoardNeeds {
    shape: Shape,
    pub has_drawings: bool,
    /// Whether something is drawn on the lines between its cells.
    pub needs_lines: bool,
    margins: Margins,
}

impl BoardNeeds {
    pub fn of(puzzle: &Sudoku, drawings: &[Drawing]) -> Self {
        let shape = puzzle.shape();
        Self {
            shape,
            has_drawings: !drawings.is_empty() || !puzzle.has_boxes(),
            needs_lines: !puzzle.has_boxes() || drawings.iter().any(|drawing| needs_lines(drawing, shape)),
            margins: Margins::of(drawings, shape),
        }
    }

    fn geometry(&self, width: u16, height: u16, thin_lines: ThinLines) -> Geometry {
        Geometry { margins: self.margins, ..Geometry::new(self.shape, width, height, thin_lines) }
    }

    fn compact(&self) -> Geometry {
        Geometry { margins: self.margins, ..Geometry::compact(self.shape) }
    }

    fn picture(&self, support: ImageSupport, room: Size) -> Option<Geometry> {
        let fit = PictureFit::largest(support, room, self.shape, self.margins)?;
        Some(Geometry { picture: Some(fit), thin_lines: ThinLines::Full, ..self.compact() })
    }
}

pub struct BoardLayout {
    pub geometry: Geometry,
    /// The frame and all inside it. A larger grid scrolls there.
    pub grid: Rect,
    /// The grid with whichever labels there is room for.
    pub labelled: Rect,
    /// The main text: beside the grid if there is room, else under it.
    pub side: Rect,
    /// Long lines under the grid, where the main text is beside it.
    pub caption: Rect,
    /// All of these, with the room that the grid may grow into.
    pub whole: Rect,
}

impl BoardLayout {
    /// `most_marks` is the number of notes or candidates that a cell must have room for.
    pub fn new(body: Rect, needs: &BoardNeeds, priority: LayoutPriority, most_marks: usize) -> Self {
        let grown = largest(body, needs, priority);
        let at_rest = grown.at_rest();
        let geometry = if most_marks > at_rest.most_marks() { grown } else { at_rest };
        Self::within_the_room_of(&grown, geometry, body)
    }

    pub fn zoomed(body: Rect, needs: &BoardNeeds) -> Self {
        Self::around(largest_zoomed(body, needs), body)
    }

    /// The text goes beside the picture or under it, whichever leaves the picture larger.
    pub fn picture(body: Rect, needs: &BoardNeeds, support: ImageSupport) -> Option<Self> {
        let width = body.width.saturating_sub(needs.compact().label_width());
        let rooms = [
            Size::new(width, body.height.saturating_sub(LINES_BELOW + 1)),
            Size::new(
                width.saturating_sub(GAP + NARROW_SIDE + MARGIN),
                body.height.saturating_sub(u16::from(needs.margins.top == 0.0)),
            ),
        ];
        let largest = rooms
            .into_iter()
            .filter_map(|room| needs.picture(support, room))
            .max_by_key(|geometry| geometry.size().height)?;
        Some(Self::around(largest, body))
    }

    /// Text under the grid gets this many lines, if need be from the grid, which then scrolls.
    pub fn make_room_below(&mut self, lines: u16) {
        if !self.is_text_below() || self.geometry.picture.is_some() {
            return;
        }
        let lacking = lines.saturating_sub(self.side.height).min(self.grid.height / 2);
        self.grid.height -= lacking;
        self.labelled.height -= lacking;
        self.side.y -= lacking;
        self.side.height += lacking;
    }

    /// A grid at the top left of `area`, with no text. With `support`, it is a picture if that fits.
    pub fn preview(area: Rect, needs: &BoardNeeds, support: Option<ImageSupport>) -> Self {
        /// The labels, and a line of facts under the grid.
        const TRIMMINGS: u16 = 3;
        let room = Size::new(area.width.saturating_sub(TRIMMINGS), area.height.saturating_sub(TRIMMINGS));
        if let Some(picture) = support.and_then(|support| needs.picture(support, room)) {
            return Self::alone(picture, area);
        }
        let lined = needs.geometry(3, 1, ThinLines::Full);
        if needs.needs_lines && spare(area, &lined).is_some() {
            return Self::alone(lined, area);
        }
        let has_room = |geometry: &Geometry| {
            spare(area, geometry).is_some_and(|spare| spare.width >= geometry.label_width() && spare.height > 1)
        };
        let roomy = [lined, needs.compact()].into_iter().find(has_room);
        Self::alone(roomy.unwrap_or(needs.geometry(2, 1, ThinLines::None)), area)
    }

    /// The labels give way first, but a grid that scrolls needs them.
    fn alone(geometry: Geometry, area: Rect) -> Self {
        let size = geometry.size();
        let label_room = |available: u16, length: u16, wanted: u16| match available.checked_sub(length) {
            Some(spare) if spare < wanted => 0,
            _ => wanted,
        };
        let left = label_room(area.width, size.width, geometry.label_width());
        let top = label_room(area.height, size.height, u16::from(geometry.margins.top == 0.0));
        let labelled = Rect::new(area.x, area.y, size.width + left, size.height + top).intersection(area);
        let grid = Rect::new(area.x + left, area.y + top, size.width, size.height).intersection(area);
        Self { geometry, grid, labelled, side: Rect::ZERO, caption: Rect::ZERO, whole: labelled }
    }

    fn around(geometry: Geometry, body: Rect) -> Self {
        Self::within_the_room_of(&geometry, geometry, body)
    }

    /// The text is placed for the grid that has `grown`, so that the grid's sides stay where they are when it grows.
    fn within_the_room_of(grown: &Geometry, geometry: Geometry, body: Rect) -> Self {
        let side_width = side_width(body, grown);
        let lines_below = body.height.saturating_sub(grown.size().height);
        let is_beside = side_width >= NARROW_SIDE || (side_width >= CRAMPED_SIDE && lines_below < LINES_BELOW);
        if is_beside {
            Self::with_text_beside(geometry, grown.size().height, body, side_width)
        } else {
            Self::with_text_below(geometry, body)
        }
    }

    /// The grid and the text are centred as one block, and the text starts level with the first row.
    fn with_text_beside(geometry: Geometry, grown_height: u16, body: Rect, available: u16) -> Self {
        let size = geometry.size();
        let gap = if available > WIDEST_SIDE { WIDE_GAP } else { GAP };
        let side_width = (available + GAP - gap).min(WIDEST_SIDE);
        let width = geometry.label_width() + size.width + gap + side_width;
        let height = (grown_height + 1).max(TALL_SIDE).min(body.height);
        let whole = Rect::new(body.x + (body.width - width) / 2, body.y + (body.height - height) / 2, width, height);

        // A grid at rest is centred in the room that it may grow into, together with its caption.
        let room_to_grow = (grown_height + 1).min(height).saturating_sub(size.height + 1);
        let lines_above = room_to_grow.saturating_sub(CAPTION_LINES + 1) / 2;
        let area = Rect { y: whole.y + lines_above, height: height - lines_above, ..whole };
        let mut layout = Self { whole, ..Self::alone(geometry, area) };
        let grid = layout.grid;
        layout.side = Rect::new(grid.right() + gap, grid.y + 1, side_width, whole.bottom() - grid.y - 1);

        let lines_under = whole.bottom() - grid.bottom();
        let is_wide = grid.width >= WIDE_GRID;
        if is_wide && lines_under >= 2 * CAPTION_LINES {
            layout.caption = Rect::new(grid.x, grid.bottom() + 1, grid.width, lines_under - 1);
        } else if lines_under >= CAPTION_LINES && (is_wide || side_width < ROOMY_SIDE) {
            layout.caption = Rect::new(grid.x, grid.bottom(), whole.right() - grid.x, lines_under);
            layout.side.height -= lines_under;
        }
        layout
    }

    fn with_text_below(geometry: Geometry, body: Rect) -> Self {
        let size = geometry.size();
        let left = body.width.saturating_sub(size.width + geometry.label_width()) / 2;
        let kept_lines = match spare(body, &geometry) {
            // The text needs a last spare line more than the column numbers do.
            Some(spare) => spare.height.min(1),
            // A grid that scrolls anyway can spare the lines for a sentence.
            None => CAPTION_LINES,
        };
        let area = Rect::new(body.x + left, body.y, body.width - left, body.height - kept_lines);
        let mut layout = Self::alone(geometry, area);
        let width = size.width.max(LINE_LENGTH).min(body.width - 2 * MARGIN);
        let lines = (body.bottom() - layout.grid.bottom()).min(MOST_LINES_BELOW);
        let gap = u16::from(lines > 2 * LINES_BELOW);
        layout.side = Rect::new(body.x + (body.width - width) / 2, layout.grid.bottom() + gap, width, lines - gap);
        layout.whole = Rect { height: layout.side.bottom() - body.y, ..body };
        layout
    }

    pub fn is_text_below(&self) -> bool {
        self.side.y >= self.grid.bottom()
    }
}

/// What a grid leaves of `area`, if it fits.
fn spare(area: Rect, geometry: &Geometry) -> Option<Size> {
    let size = geometry.size();
    Some(Size::new(area.width.checked_sub(size.width)?, area.height.checked_sub(size.height)?))
}

fn side_width(body: Rect, geometry: &Geometry) -> u16 {
    body.width.saturating_sub(geometry.size().width + geometry.label_width() + GAP + MARGIN)
}

/// Whether the grid fits, and leaves this much width beside it or enough lines under it.
fn leaves_room(body: Rect, geometry: &Geometry, side: u16) -> bool {
    spare(body, geometry).is_some_and(|spare| side_width(body, geometry) >= side || spare.height >= LINES_BELOW)
}

/// Rules that are drawn on the lines matter most, and then whatever has priority.
fn largest(body: Rect, needs: &BoardNeeds, priority: LayoutPriority) -> Geometry {
    for (width, height, thin_lines, side) in CELLS {
        if needs.needs_lines && thin_lines != ThinLines::Full {
            continue;
        }
        let geometry = needs.geometry(width, height, thin_lines);
        // The tallest cells never shrink, so they are not worth the column numbers' line.
        if height > 2 && geometry.size().height >= body.height {
            continue;
        }
        let is_the_last_for_notes = priority == LayoutPriority::Notes && thin_lines == ThinLines::None;
        if leaves_room(body, &geometry, side) || (is_the_last_for_notes && spare(body, &geometry).is_some()) {
            return geometry;
        }
    }
    let smallest_lined = needs.geometry(3, 1, ThinLines::Full);
    if needs.needs_lines && spare(body, &smallest_lined).is_some() { smallest_lined } else { needs.compact() }
}

/// If none fits, the smallest scrolls.
fn largest_zoomed(body: Rect, needs: &BoardNeeds) -> Geometry {
    let zoomed =
        |(width, height), thin_lines| Geometry { is_zoomed: true, ..needs.geometry(width, height, thin_lines) };
    let [.., smallest] = ZOOMED_CELLS;
    let mut roomy = ZOOMED_CELLS.into_iter().map(|cell| zoomed(cell, ThinLines::Full));
    let striped = Some(zoomed(smallest, ThinLines::Columns)).filter(|_| !needs.needs_lines);
    roomy
        .find(|geometry| leaves_room(body, geometry, NARROW_SIDE))
        .or(striped.filter(|geometry| spare(body, geometry).is_some()))
        .unwrap_or(zoomed(smallest, ThinLines::Full))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bundled;

    fn body(width: u16, height: u16) -> Rect {
        Rect::new(0, 1, width, height - 2)
    }

    fn layout(board: &str, width: u16, height: u16) -> BoardLayout {
        BoardLayout::new(body(width, height), &needs(board), LayoutPriority::Notes, 0)
    }

    fn needs(board: &str) -> BoardNeeds {
        let puzzle = bundled::named(board).unwrap().puzzle();
        BoardNeeds::of(&puzzle, &puzzle.drawings())
    }

    #[test]
    fn the_grid_grows_with_the_window_and_then_leaves_that_to_zoom() {
        let sizes = [(31, 15), (45, 25), (80, 24), (120, 30), (120, 40), (200, 55)];
        let grids = sizes.map(|(width, height)| layout("2-easy", width, height).grid);
        assert_eq!(
            grids.map(|grid| (grid.width, grid.height)),
            [(31, 13), (40, 13), (55, 19), (73, 19), (73, 37), (73, 37)]
        );
        let zoomed = BoardLayout::zoomed(body(200, 55), &needs("2-easy"));
        assert_eq!(zoomed.grid.as_size(), Size::new(91, 46));
    }

    #[test]
    fn nine_notes_fit_from_80x24_and_in_a_killer_from_30_lines() {
        for (board, least_height) in [("2-easy", 24), ("killer", 30)] {
            let needs = needs(board);
            for (width, height) in (80..220).flat_map(|width| (least_height..70).map(move |height| (width, height))) {
                let geometry = largest(body(width, height), &needs, LayoutPriority::Notes);
                assert!(geometry.most_marks() >= 9, "{board} {width}x{height}");
            }
        }
    }

    #[test]
    fn from_80x24_a_grid_at_rest_is_straight_and_labelled_and_keeps_its_sides_when_it_grows() {
        let needs = needs("2-easy");
        for (width, height) in (80..220).flat_map(|width| (24..70).map(move |height| (width, height))) {
            let [at_rest, grown] =
                [0, 9].map(|marks| BoardLayout::new(body(width, height), &needs, LayoutPriority::Notes, marks));
            assert_eq!((at_rest.geometry.cell.height % 2, at_rest.geometry.thin_lines), (1, ThinLines::Full));
            assert_eq!(at_rest.labelled.y + 1, at_rest.grid.y, "{width}x{height}");
            assert_eq!((at_rest.grid.x, at_rest.grid.width), (grown.grid.x, grown.grid.width), "{width}x{height}");
        }
    }

    #[test]
    fn the_grid_and_the_text_are_centred_together_and_start_level() {
        for (width, height) in [(80, 24), (120, 30), (200, 55)] {
            let BoardLayout { labelled, grid, side, .. } = layout("2-easy", width, height);
            assert_eq!(side.y, grid.y + 1);
            assert!(labelled.x.abs_diff(width - side.right()) <= 1, "{width}x{height}");
        }
    }
}
