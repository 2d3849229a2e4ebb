//! Where the grid and the text go. It depends on the window, the puzzle and the view, and never on what is written.

use ratatui::layout::{Rect, Size};

use super::geometry::{Geometry, Ruling};
use crate::board::{Shape, Sudoku};

/// Between the grid and text beside it.
const GAP: u16 = 2;
const WIDE_GAP: u16 = 4;
/// Between text and the window's edge.
const MARGIN: u16 = 1;

/// Widths of the text beside the grid: the least that is of any use, the least for sentences, and enough for a panel
/// to show all that it has.
const CRAMPED_SIDE: u16 = 13;
const NARROW_SIDE: u16 = 19;
pub const ROOMY_SIDE: u16 = 30;
/// A cell gets more width than a square needs only if this much is left.
const GENEROUS_SIDE: u16 = 42;
const WIDEST_SIDE: u16 = 66;
/// With this much on both sides, the grid stands in the middle of the window.
const WING: u16 = 36;
/// Text beside a small grid reaches above it, to get this many lines.
const TALL_SIDE: u16 = 36;

/// Heights of the text under the grid: for one sentence, and for all the text.
const CAPTION_LINES: u16 = 2;
const LINES_BELOW: u16 = 6;
/// Lines under the grid are as long as this, or as the grid is wide.
const LINE_LENGTH: u16 = 78;

/// Cell sizes, largest first, each with the width that it must leave for text beside it.
const CELLS: [(u16, u16, Ruling, u16); 9] = [
    (11, 5, Ruling::Full, NARROW_SIDE),
    (9, 4, Ruling::Full, NARROW_SIDE),
    (9, 3, Ruling::Full, GENEROUS_SIDE),
    (7, 3, Ruling::Full, NARROW_SIDE),
    (7, 2, Ruling::Full, ROOMY_SIDE),
    (5, 2, Ruling::Full, NARROW_SIDE),
    (5, 1, Ruling::Full, NARROW_SIDE),
    (3, 1, Ruling::Full, NARROW_SIDE),
    (5, 1, Ruling::Columns, NARROW_SIDE),
];

/// A digit built from blocks needs a cell of this size.
const ZOOMED_CELL: Size = Size::new(5, 3);
const MOST_LINES_OF_CANDIDATES: u16 = 4;

/// What the player has asked to see.
#[derive(Clone, Copy)]
pub enum View {
    Plain,
    /// The candidates, which are never more than the puzzle leaves.
    Reveal,
    Zoom,
}

pub struct BoardLayout {
    pub geometry: Geometry,
    /// The frame and all inside it. A larger grid scrolls there.
    pub grid: Rect,
    /// The grid with whichever labels there is room for.
    pub labelled: Rect,
    /// The main text: beside the grid if there is room, else under it.
    pub side: Rect,
    /// More room, left of the grid, in a very wide window.
    pub wing: Rect,
    /// Long lines under the grid, where the side is narrow.
    pub caption: Rect,
}

impl BoardLayout {
    pub fn new(body: Rect, puzzle: &Sudoku, view: View) -> Self {
        let plain = largest(body, puzzle.shape(), needs_lines(puzzle));
        let geometry = match view {
            View::Plain => plain,
            View::Reveal => for_candidates(body, plain, puzzle),
            View::Zoom => zoomed(body, plain, needs_lines(puzzle)),
        };
        Self::around(geometry, body)
    }

    /// A grid at the top left of `area`, with no text.
    pub fn preview(area: Rect, puzzle: &Sudoku) -> Self {
        let shape = puzzle.shape();
        let lined = Geometry::new(shape, 3, 1, Ruling::Full);
        if needs_lines(puzzle) && spare(area, &lined).is_some() {
            return Self::alone(lined, area);
        }
        let tight = Geometry::new(shape, 2, 1, Ruling::None);
        let has_room = |geometry: &Geometry| {
            spare(area, geometry).is_some_and(|spare| spare.width >= geometry.label_width() && spare.height > 1)
        };
        let roomy = [lined, Geometry::compact(shape)].into_iter().find(has_room);
        Self::alone(roomy.unwrap_or(tight), area)
    }

    /// The labels give way first, but a grid that scrolls needs them.
    fn alone(geometry: Geometry, area: Rect) -> Self {
        let size = geometry.size();
        let label_room = |available: u16, length: u16, wanted: u16| match available.checked_sub(length) {
            Some(spare) if spare < wanted => 0,
            _ => wanted,
        };
        let left = label_room(area.width, size.width, geometry.label_width());
        let top = label_room(area.height, size.height, 1);
        let labelled = Rect::new(area.x, area.y, size.width + left, size.height + top).intersection(area);
        let grid = Rect::new(area.x + left, area.y + top, size.width, size.height).intersection(area);
        Self { geometry, grid, labelled, side: Rect::ZERO, wing: Rect::ZERO, caption: Rect::ZERO }
    }

    fn around(geometry: Geometry, body: Rect) -> Self {
        let side_width = side_width(body, &geometry);
        let lines_below = body.height.saturating_sub(geometry.size().height + 1);
        let is_beside = side_width >= NARROW_SIDE || (side_width >= CRAMPED_SIDE && lines_below < LINES_BELOW);
        if is_beside {
            Self::with_text_beside(geometry, body, side_width)
        } else {
            Self::with_text_below(geometry, body)
        }
    }

    fn with_text_beside(geometry: Geometry, body: Rect, available: u16) -> Self {
        let size = geometry.size();
        let labels = geometry.label_width();
        let gap = if available >= GENEROUS_SIDE { WIDE_GAP } else { GAP };
        let wing_width = ((body.width - size.width) / 2).saturating_sub(labels + WIDE_GAP + MARGIN).min(WIDEST_SIDE);
        let has_wings = wing_width >= WING;
        let side_width = if has_wings { wing_width } else { (available + GAP - gap).min(WIDEST_SIDE) };
        let left = match has_wings {
            true => (body.width - size.width) / 2 - labels,
            false => (body.width - labels - size.width - gap - side_width) / 2,
        };

        let spare_lines = body.height.saturating_sub(size.height + 1);
        let has_caption = side_width < ROOMY_SIDE && spare_lines >= CAPTION_LINES;
        let top = (spare_lines - if has_caption { CAPTION_LINES } else { 0 }) / 2;
        let mut layout =
            Self::alone(geometry, Rect::new(body.x + left, body.y + top, body.width - left, body.height - top));

        let side_top = layout.grid.y.min(body.y + 1 + body.height.saturating_sub(TALL_SIDE) / 2);
        let side_bottom = match has_caption {
            true => layout.grid.bottom(),
            false => layout.grid.bottom().max(body.bottom() - (side_top - body.y)),
        };
        layout.side = Rect::new(layout.grid.right() + gap, side_top, side_width, side_bottom - side_top);
        if has_wings {
            layout.wing = Rect { x: layout.labelled.x - WIDE_GAP - wing_width, ..layout.side };
        }
        if has_caption {
            let width = layout.side.right() - layout.grid.x;
            layout.caption = Rect::new(layout.grid.x, side_bottom, width, body.bottom() - side_bottom);
        }
        layout
    }

    fn with_text_below(geometry: Geometry, body: Rect) -> Self {
        let size = geometry.size();
        let left = body.width.saturating_sub(size.width + geometry.label_width()) / 2;
        // A grid that scrolls anyway can spare the lines for a sentence.
        let kept_lines = if spare(body, &geometry).is_none() { CAPTION_LINES } else { 0 };
        let area = Rect::new(body.x + left, body.y, body.width - left, body.height - kept_lines);
        let mut layout = Self::alone(geometry, area);
        let width = size.width.max(LINE_LENGTH).min(body.width - 2 * MARGIN);
        let lines = body.bottom() - layout.grid.bottom();
        let gap = u16::from(lines > 2 * LINES_BELOW);
        layout.side = Rect::new(body.x + (body.width - width) / 2, layout.grid.bottom() + gap, width, lines - gap);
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

/// Whether the grid fits with its column numbers, and leaves this much width beside it or enough lines under it.
fn leaves_room(body: Rect, geometry: &Geometry, side: u16) -> bool {
    let has_text_room = |spare: Size| side_width(body, geometry) >= side || spare.height > LINES_BELOW;
    spare(body, geometry).is_some_and(|spare| spare.height > 0 && has_text_room(spare))
}

fn needs_lines(puzzle: &Sudoku) -> bool {
    puzzle.variant().is_some_and(|rules| rules.figures().any(|figure| figure.needs_lines()))
}

/// Rules that are drawn on the lines matter more than room for text.
fn largest(body: Rect, shape: Shape, needs_lines: bool) -> Geometry {
    let fitting = |(width, height, ruling, side)| {
        let geometry = Geometry::new(shape, width, height, ruling);
        Some(geometry).filter(|geometry| leaves_room(body, geometry, side) && (!needs_lines || ruling == Ruling::Full))
    };
    let smallest_lined =
        || Some(Geometry::new(shape, 3, 1, Ruling::Full)).filter(|lined| needs_lines && spare(body, lined).is_some());
    CELLS.into_iter().find_map(fitting).or_else(smallest_lined).unwrap_or_else(|| Geometry::compact(shape))
}

/// The least change to the plain view that shows every candidate.
fn for_candidates(body: Rect, plain: Geometry, puzzle: &Sudoku) -> Geometry {
    let revealed = puzzle.revealed();
    let mut marks = vec![0; plain.shape.size()];
    for pos in plain.shape.positions() {
        marks[pos.col()] = marks[pos.col()].max(revealed[pos].candidates().len() as u16);
    }
    if plain.holds(&marks) {
        return plain;
    }
    if plain.ruling == Ruling::Full && needs_lines(puzzle) {
        return plain.stretched(&marks, plain.height, Ruling::Full);
    }
    let mut choices =
        Vec::from_iter((plain.ruling == Ruling::Full).then(|| plain.stretched(&marks, plain.height, Ruling::Full)));
    choices.extend((1..=MOST_LINES_OF_CANDIDATES).map(|height| plain.stretched(&marks, height, Ruling::Columns)));
    let best = choices.iter().find(|geometry| leaves_room(body, geometry, CRAMPED_SIDE));
    let whole = best.or_else(|| choices.iter().find(|geometry| spare(body, geometry).is_some()));
    whole.cloned().unwrap_or_else(|| plain.stretched(&marks, 1, Ruling::Columns))
}

fn zoomed(body: Rect, plain: Geometry, needs_lines: bool) -> Geometry {
    let sized = |ruling| {
        let geometry = Geometry::new(
            plain.shape,
            plain.widths[0].max(ZOOMED_CELL.width),
            plain.height.max(ZOOMED_CELL.height),
            ruling,
        );
        Geometry { is_zoomed: true, ..geometry }
    };
    let whole = [Ruling::Full, Ruling::Columns].map(sized).into_iter().find(|geometry| spare(body, geometry).is_some());
    whole.filter(|_| !needs_lines).unwrap_or_else(|| sized(Ruling::Full))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bundled;

    fn layout(board: &str, width: u16, height: u16, view: View) -> BoardLayout {
        BoardLayout::new(Rect::new(0, 1, width, height - 2), &bundled::named(board).unwrap().puzzle(), view)
    }

    #[test]
    fn the_grid_grows_with_the_window() {
        let sizes =
            [(31, 15), (80, 24), (120, 40), (200, 55)].map(|(x, y)| layout("2-easy", x, y, View::Plain).grid.as_size());
        assert_eq!(sizes.map(|size| (size.width, size.height)), [(31, 13), (55, 19), (73, 37), (91, 46)]);
    }

    #[test]
    fn reveal_and_zoom_leave_a_large_grid_as_it_is() {
        for view in [View::Reveal, View::Zoom] {
            assert_eq!(layout("worst-case", 120, 40, view).grid, layout("worst-case", 120, 40, View::Plain).grid);
        }
    }

    #[test]
    fn at_80x24_reveal_keeps_the_frame_of_an_everyday_puzzle() {
        assert_eq!(layout("2-easy", 80, 24, View::Reveal).grid, layout("2-easy", 80, 24, View::Plain).grid);
    }
}
