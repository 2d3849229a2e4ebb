//! `y`: the puzzle, with the result if it is won, then the position reached, then a link to it.

use super::{Play, card};
use crate::format::{self, ExportExtras, Format};
use crate::grid::Shape;
use crate::tui::context::Context;
use crate::tui::message::{Clipping, Effect};

/// A site that opens a 9x9 from its 81 digits, with no account and no upload.
const LINK: &str = "https://sudokuexchange.com/play/?s=";

impl Play {
    pub(super) fn copy(&mut self, copies_made: usize, cx: &mut Context) {
        let game = cx.shared.current.game();
        let has_a_result = game.is_won() && game.is_players_work();
        let position = game.givens().refilled(game.shape().positions().map(|pos| game.digit(pos)));
        let extras = ExportExtras { solution: cx.shared.current.only_solution(), position: Some(&position) };
        let needs_a_link = !game.puzzle().fits_on_a_line();
        let link = |extras| format::link(game.puzzle(), extras);
        let (text, name, advice) = match copies_made {
            0 if has_a_result => {
                (card::result(&cx.shared.current, self.win.as_ref(), cx.now), "Your result", "The puzzle goes with it.")
            }
            0 if needs_a_link => {
                (link(ExportExtras { position: None, ..extras }), "A link for SudokuPad", "y again adds your digits.")
            }
            0 => (Format::Line.copy(game.givens()), "The puzzle", "y again copies your position."),
            1 if !needs_a_link => {
                (Format::Line.copy(&position), "Your position", "Your digits are givens in it. y again copies a link.")
            }
            _ if needs_a_link || position.variant().is_some() => {
                (link(extras), "A link to your position on SudokuPad", "")
            }
            _ if game.shape() == Shape::CLASSIC => (
                LINK.to_string() + &position.to_string().replace('.', "0"),
                "A link to your position",
                "That site shows your digits as givens.",
            ),
            _ => return cx.tell("Only a 9x9 can be sent as a link. Your position is still on the clipboard."),
        };
        self.copies_in_a_row = (copies_made + 1) % 3;
        cx.ask(Effect::Copy(Clipping { text, name: name.into(), advice }));
    }
}
