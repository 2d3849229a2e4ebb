//! Drawings as characters and backgrounds, placed from the corner of the grid.

mod lines;
mod painter;
mod shapes;
mod text;

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use self::painter::Painter;
use super::geometry::{Geometry, ThinLines, needs_lines};
use super::grid_view::GridView;
use crate::drawing::{Drawing, Figure};
use crate::order::OrderBy;

pub struct Overlay {
    /// Backgrounds. A later one covers an earlier.
    pub grounds: Vec<(Rect, Style)>,
    pub glyphs: Vec<(Position, char, Style)>,
    /// What characters cannot show, or not in this little room.
    pub undrawn: Vec<Drawing>,
}

impl Overlay {
    pub fn of(grid_view: &GridView, geometry: &Geometry) -> Self {
        let mut painter = Painter::new(grid_view, geometry);
        // Shading lies under the lines, and marks and words over them.
        let layer = |drawing: &Drawing| match &drawing.figure {
            Figure::Rectangle(rectangle) if shapes::is_shading(rectangle) => 0,
            Figure::Line { .. } | Figure::Arrow { .. } => 1,
            Figure::Rectangle(_) => 2,
            Figure::Cage { .. } => 3,
            Figure::Text { .. } => 4,
        };
        let mut drawings: Vec<_> = grid_view.drawings.iter().enumerate().collect();
        // Shading runs on to the cells before it, so it goes in reading order.
        let shaded_cell =
            |drawing: &Drawing| drawing.points().first()?.cell(grid_view.shape).filter(|_| layer(drawing) == 0);
        drawings.order_by(|(_, drawing)| (layer(drawing), shaded_cell(drawing)));
        let mut undrawn = Vec::new();
        for (index, drawing) in drawings {
            let has_room = geometry.thin_lines == ThinLines::Full || !needs_lines(drawing, grid_view.shape);
            let is_drawn = has_room
                && match &drawing.figure {
                    Figure::Line { style, .. } if style.fill.is_some() => false,
                    Figure::Line { points, width, tag, .. } => painter.line(points, *width, tag, drawing.colour),
                    Figure::Arrow { points, .. } => painter.arrow(points, drawing.colour),
                    Figure::Rectangle(rectangle) => painter.rectangle(rectangle, drawing),
                    Figure::Cage { cells, label } => {
                        grid_view.edges.is_outlined(index) && painter.cage_label(cells, label)
                    }
                    Figure::Text { centre, text, angle, .. } => painter.text(*centre, text, *angle, drawing.colour),
                };
            if !is_drawn {
                undrawn.push(drawing.clone());
            }
        }
        Self { grounds: painter.grounds, glyphs: painter.glyphs, undrawn }
    }

    pub fn of_the_pen(grid_view: &GridView, geometry: &Geometry) -> Self {
        let mut painter = Painter::new(grid_view, geometry);
        for stroke in grid_view.strokes.iter().filter(|_| geometry.thin_lines == ThinLines::Full) {
            painter.pen(stroke.points(), stroke.colour);
        }
        Self { grounds: Vec::new(), glyphs: painter.glyphs, undrawn: Vec::new() }
    }
}
