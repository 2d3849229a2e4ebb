//! How large the cells are, where the grid goes, and what room that leaves for text.

use ratatui::layout::{Rect, Size};

use super::face::Face;
use crate::board::Shape;

/// The narrowest column in which sentences read well.
pub const COMFORTABLE: u16 = 24;
const GAP: u16 = 3;

/// The sizes of a grid's parts.
#[derive(Clone)]
pub struct Geometry {
    pub shape: Shape,
    /// The room for characters in each column, without padding.
    pub widths: Vec<u16>,
    pub heights: Vec<u16>,
    /// Whether neighbours share the space between them.
    pub is_tight: bool,
    pub zoom: Option<Zoom>,
}

/// Large cells, with each mark in a fixed place.
#[derive(Clone, Copy)]
pub struct Zoom {
    pub per_line: u16,
    /// The distance from one mark to the next.
    pub pitch: u16,
    /// Whether there is a line between every two cells.
    pub is_ruled: bool,
}

/// Where the cells and lines fall along one direction.
pub struct Axis {
    pub starts: Vec<u16>,
    /// Each line's place, and whether it bounds a box.
    pub rules: Vec<(u16, bool)>,
    pub length: u16,
}

impl Geometry {
    /// Each cell's marks on at most `lines` lines.
    pub fn flowing(face: &Face, lines: usize, is_tight: bool) -> Self {
        let size = face.shape.size();
        let width = |col: usize| face.room.iter().skip(col).step_by(size).max().map_or(1, |most| most.div_ceil(lines));
        let widths: Vec<usize> = (0..size).map(width).collect();
        let height = |row: &[usize]| {
            row.iter().zip(&widths).map(|(room, width)| room.div_ceil(*width)).max().unwrap_or(1) as u16
        };
        let heights = face.room.chunks(size).map(height).collect();
        Self {
            shape: face.shape,
            widths: widths.into_iter().map(|width| width as u16).collect(),
            heights,
            is_tight,
            zoom: None,
        }
    }

    fn zoomed(shape: Shape, per_line: usize, pitch: u16, is_ruled: bool) -> Self {
        let (size, zoom) = (shape.size(), Zoom { per_line: per_line as u16, pitch, is_ruled });
        let (width, height) = ((zoom.per_line - 1) * pitch + 1, size.div_ceil(per_line) as u16);
        Self {
            shape,
            widths: vec![width; size],
            heights: vec![height; size],
            is_tight: per_line > shape.box_width(),
            zoom: Some(zoom),
        }
    }

    /// The ways to draw a face, best first.
    fn choices(face: &Face, is_zoomed: bool) -> Vec<Self> {
        let (shape, across) = (face.shape, face.shape.box_width());
        let zooms = [
            (across, 2, true),
            (across, 2, false),
            (across, 1, true),
            (across, 1, false),
            (shape.size().div_ceil(2), 1, false),
        ];
        let zooms = zooms
            .into_iter()
            .filter(|_| is_zoomed)
            .map(|(per_line, pitch, is_ruled)| Self::zoomed(shape, per_line, pitch, is_ruled));
        let has_marks = face.room.iter().any(|&room| room > 1);
        let flows = [(1, false), (1, true), (2, false), (2, true), (3, false), (4, false)];
        zooms
            .chain(
                flows
                    .into_iter()
                    .take(if has_marks { flows.len() } else { 1 })
                    .map(|(lines, is_tight)| Self::flowing(face, lines, is_tight)),
            )
            .collect()
    }

    /// A cell's extent is its width and a space at each end.
    pub fn columns(&self) -> Axis {
        self.axis(self.widths.iter().map(|width| width + 2), self.shape.box_width(), self.is_tight)
    }

    pub fn rows(&self) -> Axis {
        self.axis(self.heights.iter().copied(), self.shape.box_height(), false)
    }

    fn axis(&self, extents: impl Iterator<Item = u16>, per_box: usize, overlaps: bool) -> Axis {
        let mut axis = Axis { starts: Vec::new(), rules: Vec::new(), length: 0 };
        for (index, extent) in extents.enumerate() {
            let starts_box = index % per_box == 0;
            if starts_box || self.zoom.is_some_and(|zoom| zoom.is_ruled) {
                axis.rules.push((axis.length, starts_box));
                axis.length += 1;
            } else if overlaps {
                axis.length -= 1;
            }
            axis.starts.push(axis.length);
            axis.length += extent;
        }
        axis.rules.push((axis.length, true));
        axis.length += 1;
        axis
    }

    pub fn size(&self) -> Size {
        Size::new(self.columns().length, self.rows().length)
    }

    /// The room for row numbers, left of the frame.
    pub fn margin(&self) -> u16 {
        if self.shape.is_large() { 3 } else { 2 }
    }
}

pub struct Stage {
    pub geometry: Geometry,
    /// The grid with its row and column numbers. It scrolls if it is larger.
    pub grid: Rect,
    /// For text: beside the grid if there is room, else under it.
    pub text: Rect,
    /// Under the grid, when the text is beside it.
    pub under: Rect,
}

impl Stage {
    /// `wanted` is the text's best size. The whole is centred in what is left.
    pub fn arrange(body: Rect, face: &Face, is_zoomed: bool, wanted: Size) -> Self {
        let choices = Geometry::choices(face, is_zoomed);
        let leaves = |geometry: &Geometry, (beside, below): (u16, u16)| {
            let (size, margin) = (geometry.size(), geometry.margin());
            let (spare_width, spare_height) =
                (body.width.checked_sub(size.width), body.height.checked_sub(size.height));
            spare_width.zip(spare_height).is_some_and(|(width, height)| width >= margin + beside || height >= below)
        };
        let needs = [(COMFORTABLE + GAP, 6), (14, 3), (0, 0)];
        let best = |is_zoom: bool| {
            let of_kind = || choices.iter().filter(|geometry| geometry.zoom.is_some() == is_zoom);
            needs
                .into_iter()
                .take(if is_zoom { 2 } else { 3 })
                .find_map(|need| of_kind().find(|geometry| leaves(geometry, need)))
        };
        match best(true).or_else(|| best(false)) {
            Some(geometry) => Self::around(geometry.clone(), body, wanted),
            None => Self::scrolling(Geometry::flowing(face, 1, false), body),
        }
    }

    /// As [`Self::arrange`], but zoom gives way if it would leave sentences too little room.
    pub fn arrange_for_reading(body: Rect, face: &Face, is_zoomed: bool, wanted: Size) -> Self {
        let stage = Self::arrange(body, face, is_zoomed, wanted);
        if stage.text.width < COMFORTABLE { Self::arrange(body, face, false, wanted) } else { stage }
    }

    fn around(geometry: Geometry, body: Rect, wanted: Size) -> Self {
        let size = geometry.size();
        let (width, height) = ((size.width + geometry.margin()).min(body.width), (size.height + 1).min(body.height));
        let (spare_width, spare_height) = (body.width - width, body.height - height);
        let mut grid = Rect { width, height, ..body };
        if spare_width < COMFORTABLE + GAP && spare_height >= 2 && (spare_height >= 5 || spare_width < 14) {
            grid.x += spare_width / 2;
            let gap = u16::from(spare_height >= 10);
            let inset = (body.width.saturating_sub(wanted.width.max(width).max(78)) / 2).max(1);
            let text = Rect {
                x: body.x + inset,
                y: grid.bottom() + gap,
                width: body.width - 2 * inset,
                height: spare_height - gap,
            };
            return Self { geometry, grid, text, under: Rect::ZERO };
        }
        let gap = if spare_width >= COMFORTABLE + GAP { GAP } else { spare_width.min(1) };
        let margins = if spare_width >= COMFORTABLE + GAP + 2 { 2 } else { 0 };
        let text_width = (spare_width - gap - margins).min(wanted.width);
        grid.x += (spare_width - gap - text_width) / 2;
        grid.y += (body.height.saturating_sub(height.max(wanted.height)) / 2).max(u16::from(spare_height >= 7));
        let text_y = grid.y + u16::from(spare_height > 0);
        let text = Rect {
            x: grid.right() + gap,
            y: text_y,
            width: text_width,
            height: body.bottom() - text_y - u16::from(spare_height > 1),
        };
        let under = Rect {
            x: grid.x + geometry.margin(),
            y: grid.bottom(),
            width: size.width + gap - gap.min(1),
            height: body.bottom() - grid.bottom(),
        };
        Self { geometry, grid, text, under: under.intersection(body) }
    }

    fn scrolling(geometry: Geometry, body: Rect) -> Self {
        let width = geometry.size().width + geometry.margin();
        if width + 14 <= body.width {
            return Self::around(geometry, body, Size::new(body.width, 0));
        }
        let height = (geometry.size().height + 1).min(body.height - if body.height >= 18 { 4 } else { 0 });
        let grid = Rect { width: width.min(body.width), height, ..body };
        let text = Rect { x: body.x + 1, y: grid.bottom(), width: body.width - 2, height: body.height - height };
        Self { geometry, grid, text, under: Rect::ZERO }
    }
}
