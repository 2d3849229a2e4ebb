//! Drawing with the pen: lines through cells for a path, and along their edges for regions.

use super::{Mode, Play};
use crate::game::{Colour, Stroke};
use crate::grid::Pos;
use crate::tui::context::Context;
use crate::tui::keys::Direction;

/// Green, which few setters draw with.
const FIRST_COLOUR: usize = 3;

#[derive(Default)]
pub struct Pen {
    pub draws_edges: bool,
    chosen: Option<Colour>,
    /// Whether the drag that is under way erases. Its first stroke settles that.
    is_erasing: Option<bool>,
}

impl Pen {
    pub fn colour(&self) -> Option<Colour> {
        self.chosen.or(Colour::new(FIRST_COLOUR))
    }

    pub fn choose(&mut self, colour: Option<Colour>) {
        self.chosen = colour;
    }

    pub fn lift(&mut self) {
        self.is_erasing = None;
    }

    fn stroke(&self, from: Pos, to: Pos) -> Option<Stroke> {
        if self.draws_edges { Stroke::parting(from, to) } else { Stroke::joining(from, to) }
    }
}

impl Play {
    pub(super) fn toggle_pen(&mut self) {
        self.input.deselect();
        self.toggle_mode(Mode::Pen);
    }

    /// A line goes on to the next cell, and the cursor with it. An edge is drawn on that side of the cursor's cell.
    pub(super) fn draw_towards(&mut self, direction: Direction, cx: &mut Context) {
        let from = cx.shared.current.saved.cursor;
        let to = direction.from(from, cx.shared.current.game().shape());
        let on_the_frame = self.pen.draws_edges.then(|| Stroke::on_the_frame(from, direction.step()));
        let Some(stroke) = self.pen.stroke(from, to).or(on_the_frame) else { return };
        self.pen.lift();
        self.toggle_stroke(stroke, cx);
        if !self.pen.draws_edges {
            self.move_to(to, cx);
        }
    }

    /// Space marks a cell, and then joins it to one that touches it, at a corner too.
    pub(super) fn draw_from_the_mark(&mut self, cx: &mut Context) {
        let cursor = cx.shared.current.saved.cursor;
        let mark = self.input.selection.first().copied();
        self.input.deselect();
        if let Some(stroke) = mark.and_then(|mark| self.pen.stroke(mark, cursor)) {
            self.pen.lift();
            self.toggle_stroke(stroke, cx);
        }
        if mark != Some(cursor) {
            self.input.toggle_selected(cursor);
        }
    }

    /// A quick drag may skip cells, so the line is drawn through those too.
    pub(super) fn drag_pen(&mut self, to: Pos, cx: &mut Context) {
        let shape = cx.shared.current.game().shape();
        let towards = |from: usize, to: usize| from.wrapping_add_signed(to.cmp(&from) as isize);
        let mut from = cx.shared.current.saved.cursor;
        while let Some(next) =
            shape.pos(towards(from.row(), to.row()), towards(from.col(), to.col())).filter(|&next| next != from)
        {
            if let Some(stroke) = self.pen.stroke(from, next) {
                self.toggle_stroke(stroke, cx);
            }
            from = next;
        }
        self.move_to(to, cx);
    }

    fn toggle_stroke(&mut self, stroke: Stroke, cx: &mut Context) {
        let is_erasing = *self.pen.is_erasing.get_or_insert(cx.shared.current.game().has_stroke(stroke));
        let colour = self.pen.colour().filter(|_| !is_erasing);
        self.change(cx, |game| game.draw(stroke, colour));
    }
}
