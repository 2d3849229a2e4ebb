//! The layout of every version from 2 on. Each has only added to what a save may hold.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::saved_game::{SavedGame, read_digits, read_pos};
use crate::board::Sudoku;
use crate::daily::Day;
use crate::game::{Colour, CornerNotes, Game, HelpUsed, Move, MoveKind, PlayerCell};
use crate::grid::{DigitSet, Pos, Shape, Symbols};
use crate::prose::printable;
use crate::puzzle::{Knowledge, Metadata, Puzzle};
use crate::rules::{Rule, RuleLine};

/// The one that is written.
pub const VERSION: u32 = 5;
/// The last version whose release read a drawing otherwise than it is read today.
pub const LAST_WITH_THE_OLDER_READER: u32 = 4;

#[derive(Serialize, Deserialize)]
pub struct Version2 {
    version: u32,
    won: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    older_reader: bool,
    title: String,
    symbols: Symbols,
    givens: String,
    /// Each as its line in a `.su` file.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    rules: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[serde(rename = "credits")]
    metadata: Option<Metadata>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    examined: Option<Examined>,
    daily: Option<Day>,
    cursor: (usize, usize),
    elapsed_ms: u64,
    restarts_ms: Vec<u64>,
    help: HelpUsed,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    hinted: Vec<(String, (usize, usize))>,
    ranked: bool,
    /// How many of the moves stand; the rest can be redone.
    applied: usize,
    moves: Vec<(MoveKind, Vec<SavedCell>)>,
    bookmark: Option<Vec<SavedCell>>,
}

/// The rules that were found to hold, so that they need not be worked out again.
#[derive(Serialize, Deserialize)]
struct Examined {
    rules: Vec<String>,
    whole: bool,
}

impl Examined {
    fn of(puzzle: &Puzzle) -> Option<Self> {
        let is_examined = matches!(puzzle.knowledge(), Knowledge::Recognised | Knowledge::Partial);
        is_examined.then(|| Self { rules: write_rules(puzzle.known()), whole: puzzle.whole().is_some() })
    }
}

fn write_rules(board: &Sudoku) -> Vec<String> {
    board.rules().iter().map(ToString::to_string).collect()
}

fn read_rules(lines: &[String], shape: Shape) -> Option<Vec<Rule>> {
    let rules: Vec<_> = lines.iter().map(|line| RuleLine::parse(line)?.rules(shape).ok()).collect::<Option<_>>()?;
    Some(rules.concat())
}

/// A [`PlayerCell`] and its place. What is blank is left out.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedCell {
    at: (usize, usize),
    #[serde(default, skip_serializing_if = "String::is_empty")]
    entry: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    written: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    insisted: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    corner: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    filled: bool,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    struck: String,
    /// The one colour that a cell could have up to version 4.
    #[serde(default, skip_serializing)]
    colour: Option<usize>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    colours: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    note_colours: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    strokes: String,
}

fn write_pos(pos: Pos) -> (usize, usize) {
    (pos.row() + 1, pos.col() + 1)
}

/// A character for each place, and a dot for an empty one. Those at the end are left out.
fn write_places<T: ToString>(places: impl IntoIterator<Item = Option<T>>) -> String {
    let text: String = places.into_iter().map(|place| place.map_or(".".into(), |own| own.to_string())).collect();
    text.trim_end_matches('.').into()
}

fn read_places<T: Copy, const COUNT: usize>(
    text: &str,
    read: impl Fn(char) -> Option<T>,
) -> Option<[Option<T>; COUNT]> {
    let mut places = [None; COUNT];
    for (index, symbol) in text.chars().enumerate().filter(|&(_, symbol)| symbol != '.') {
        *places.get_mut(index)? = Some(read(symbol)?);
    }
    Some(places)
}

fn read_colour(symbol: char) -> Option<Colour> {
    Colour::new(symbol.to_digit(10)? as usize)
}

impl SavedCell {
    fn of(pos: Pos, square: PlayerCell) -> Self {
        Self {
            at: write_pos(pos),
            entry: DigitSet::from_iter(square.entry).to_string(),
            written: square.written.to_string(),
            insisted: square.kept_notes.to_string(),
            corner: write_places(square.corner.0),
            filled: square.is_filled,
            struck: square.struck.to_string(),
            colour: None,
            colours: square.colours.iter().map(|colour| colour.number().to_string()).collect(),
            note_colours: write_places(square.note_colours.map(|colour| colour.map(Colour::number))),
            strokes: write_places(square.strokes.map(|colour| colour.map(Colour::number))),
        }
    }

    fn read(&self, shape: Shape) -> Option<(Pos, PlayerCell)> {
        let square = PlayerCell {
            entry: read_digits(shape, &self.entry).filter(|entry| entry.len() <= 1)?.first(),
            written: read_digits(shape, &self.written)?,
            kept_notes: read_digits(shape, &self.insisted)?,
            corner: CornerNotes(read_places(&self.corner, |symbol| Symbols::Standard.digit(symbol, shape))?),
            is_filled: self.filled,
            struck: read_digits(shape, &self.struck)?,
            colours: self
                .colour
                .map(Colour::new)
                .into_iter()
                .chain(self.colours.chars().map(read_colour))
                .collect::<Option<_>>()?,
            note_colours: read_places(&self.note_colours, read_colour)?,
            strokes: read_places(&self.strokes, read_colour)?,
        };
        Some((read_pos(shape, self.at)?, square))
    }
}

impl Version2 {
    pub fn of(saved: &SavedGame) -> Self {
        let puzzle = saved.game.puzzle();
        let (moves, applied) = saved.game.history();
        let cells = |made: &Move| made.changes.iter().map(|change| SavedCell::of(change.pos, change.after)).collect();
        let marked = |squares: &Vec<_>| squares.iter().map(|&(pos, square)| SavedCell::of(pos, square)).collect();
        Self {
            version: VERSION,
            won: saved.game.is_won(),
            older_reader: saved.is_from_an_older_reader,
            title: saved.title.clone(),
            symbols: puzzle.symbols,
            givens: puzzle.stated().to_string(),
            rules: write_rules(puzzle.stated()),
            metadata: (!puzzle.is_plain()).then(|| puzzle.metadata().clone()),
            examined: Examined::of(puzzle),
            daily: saved.daily,
            cursor: write_pos(saved.cursor),
            elapsed_ms: saved.elapsed.as_millis() as u64,
            restarts_ms: saved.restarts.iter().map(|time| time.as_millis() as u64).collect(),
            help: saved.help,
            hinted: saved.hinted.iter().map(|&(technique, pos)| (technique.to_string(), write_pos(pos))).collect(),
            ranked: saved.is_ranked,
            applied,
            moves: moves.iter().map(|made| (made.kind, cells(made))).collect(),
            bookmark: saved.game.bookmark.as_ref().map(marked),
        }
    }

    pub fn restore(self) -> Option<SavedGame> {
        let givens = Sudoku::from_line(&self.givens)?;
        let shape = givens.shape();
        let metadata = self.metadata.unwrap_or_default().tidied(shape);
        let is_published = metadata.is_more_than_a_line() || metadata.is_a_drawing;
        let is_from_an_older_reader = self.older_reader || (is_published && self.version <= LAST_WITH_THE_OLDER_READER);
        let mut puzzle = Puzzle::new(givens.with_rules(read_rules(&self.rules, shape)?), self.symbols, metadata);
        if let Some(Examined { rules, whole }) = self.examined
            && let Some(rules) = read_rules(&rules, shape)
        {
            puzzle = puzzle.examined_before(rules, whole);
        }
        let mut game = Game::new(puzzle);
        let squares = |cells: &[SavedCell]| cells.iter().map(|cell| cell.read(shape)).collect::<Option<Vec<_>>>();
        for (kind, cells) in &self.moves {
            let is_a_move = game.play(*kind, squares(cells)?);
            if !is_a_move {
                return None;
            }
        }
        let undone = self.moves.len().checked_sub(self.applied)?;
        for _ in 0..undone {
            game.undo();
        }
        if let Some(cells) = &self.bookmark {
            game.bookmark = Some(squares(cells)?);
        }
        let hinted_step = |(technique, at): &(String, _)| Some((technique.parse().ok()?, read_pos(shape, *at)?));
        Some(SavedGame {
            game,
            title: printable(&self.title),
            is_from_an_older_reader,
            cursor: read_pos(shape, self.cursor)?,
            elapsed: Duration::from_millis(self.elapsed_ms),
            restarts: self.restarts_ms.into_iter().map(Duration::from_millis).collect(),
            help: self.help,
            hinted: self.hinted.iter().filter_map(hinted_step).collect(),
            is_ranked: self.ranked,
            daily: self.daily,
        })
    }
}
