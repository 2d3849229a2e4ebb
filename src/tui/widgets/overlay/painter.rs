//! Where a point of the board falls among the characters, and what colour a drawing has there.

use std::collections::HashMap;

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use crate::drawing::{Point, Rgba};
use crate::grid::Pos;
use crate::tui::theme::ThemeStyle;
use crate::tui::widgets::geometry::{Axis, CLUE_WIDTH, Geometry, is_on_a_line};
use crate::tui::widgets::grid_view::GridView;

/// In brightness, from 0 to 255.
const LEAST_CONTRAST: u8 = 80;

/// Each method that draws tells whether it could.
pub struct Painter<'a> {
    pub grid_view: &'a GridView,
    pub geometry: &'a Geometry,
    columns: Axis,
    rows: Axis,
    pub grounds: Vec<(Rect, Style)>,
    pub glyphs: Vec<(Position, char, Style)>,
    /// The colour of each cell that has been shaded.
    pub shaded: HashMap<Pos, Rgba>,
    /// Whether the shape in each cell is round, and whether it is hollow.
    pub bracketed: HashMap<Pos, [bool; 2]>,
    /// Where a thick line ends or bends, so that a disc there is its bulb.
    pub tube_ends: Vec<Position>,
    /// The style of each dot, for any number on it.
    pub dots: HashMap<Position, Style>,
    /// How much of the line over each cell its labels take.
    pub label_widths: HashMap<Pos, u16>,
}

impl<'a> Painter<'a> {
    pub fn new(grid_view: &'a GridView, geometry: &'a Geometry) -> Self {
        Self {
            grid_view,
            geometry,
            columns: geometry.columns(),
            rows: geometry.rows(),
            grounds: Vec::new(),
            glyphs: Vec::new(),
            shaded: HashMap::new(),
            bracketed: HashMap::new(),
            tube_ends: Vec::new(),
            dots: HashMap::new(),
            label_widths: HashMap::new(),
        }
    }

    pub fn rect(&self, pos: Pos) -> Rect {
        Rect::from((Position::new(self.columns.starts[pos.col()], self.rows.starts[pos.row()]), self.geometry.cell))
    }

    /// The middle of the cell that the point is in, unless it is on a line or outside the frame.
    pub fn place(&self, point: Point) -> Position {
        let cell = self.geometry.cell;
        Position::new(along(&self.columns, cell.width, CLUE_WIDTH, point.x), along(&self.rows, cell.height, 1, point.y))
    }

    pub fn width(&self) -> u16 {
        self.columns.length
    }

    /// The cell that the point is well within.
    pub fn cell_of(&self, point: Point) -> Option<Pos> {
        point.cell(self.grid_view.shape).filter(|_| !is_on_a_line(point.x) && !is_on_a_line(point.y))
    }

    pub fn glyph(&mut self, at: Position, symbol: char, style: Style) {
        self.glyphs.push((at, symbol, style));
    }

    /// A grey is left to the theme, and any other colour is kept.
    pub fn ink(&self, colour: Rgba, for_a_grey: ThemeStyle) -> Style {
        let styles = &self.grid_view.styles;
        if colour.is_grey() || !styles.has_colour() {
            return *for_a_grey;
        }
        // A thin character needs more contrast than a wide line does.
        let palette = styles.palette();
        let is_lost = |colour: &Rgba| colour.brightness().abs_diff(palette.ground.brightness()) < LEAST_CONTRAST;
        let with_ink = |share: f32| palette.ink.faded(share).over(Rgba::opaque(colour.rgb));
        let shown = [0.2, 0.35].map(with_ink).into_iter().find(|mixed| !is_lost(mixed)).unwrap_or(with_ink(0.5));
        Style::new().fg(styles.for_the_terminal(shown))
    }

    pub fn ground(&self, colour: Rgba, for_a_grey: ThemeStyle) -> Style {
        /// A terminal's cell cannot be seen through, so its colour is thinned to leave the digits plain.
        const STRENGTH: f32 = 0.7;
        let styles = &self.grid_view.styles;
        if colour.is_grey() {
            *for_a_grey
        } else {
            Style::new().bg(styles.for_the_terminal(styles.palette().area(colour).faded(STRENGTH)))
        }
    }
}

/// `clue_extent` is the room that a cell outside the frame has.
fn along(axis: &Axis, extent: u16, clue_extent: u16, length: f32) -> u16 {
    let count = axis.starts.len();
    let first_line = axis.starts[0] - 1;
    let last_line = axis.starts[count - 1] + extent;
    let clues_out = |distance: f32| distance as u16 * clue_extent + clue_extent / 2 + 1;
    match length.round() {
        nearest if is_on_a_line(length) && (0.0..=count as f32).contains(&nearest) => {
            axis.starts.get(nearest as usize).map_or(last_line, |start| start - 1)
        }
        _ if length < 0.0 => first_line.saturating_sub(clues_out(-length)),
        _ if length > count as f32 => (last_line + clues_out(length - count as f32)).min(axis.length - 1),
        _ => axis.starts[length as usize] + (extent - 1) / 2,
    }
}
