//! Plain text with grids among its titles, dividers and labels.
//!
//! Titles cut the text into blocks, and empty lines cut a block into paragraphs. A grid is one paragraph or a few. Only
//! a window of lines is held at a time.

use super::table::TableGrids;
use super::{bare, paragraph};
use crate::board::Sudoku;
use crate::format::cells::ParsedGrid;
use crate::format::error::{ANY_PUZZLE, ReadError};
use crate::format::headings::Preamble;
use crate::format::line::{Line, LineRole, PageLine};
use crate::format::lines;
use crate::format::results::{Entry, ReadResults};
use crate::grid::Shape;
use crate::puzzle::Metadata;

/// After this many paragraphs in a row that are no grid, the rest is not worth the time.
const PATIENCE: usize = 1000;
/// No grid takes more lines, with a divider between every two rows and labels round it.
const TALLEST: usize = 2 * Shape::MAX_SIZE + 4;
/// So many lines of a block are gathered before the first of them are read.
const WINDOW: usize = 40 * TALLEST;
/// A longer paragraph is read a grid at a time.
const LONGEST_PARAGRAPH: usize = 10 * TALLEST;
/// So many lines ahead are searched for the next grid.
const LOOK_AHEAD: usize = 2 * LONGEST_PARAGRAPH;

/// Which boards of a page are wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Boards {
    /// A board that holds all of the one before is only its progress.
    Puzzles,
    /// As in a program's output, where a board may also have a clash.
    Every,
}

/// `metadata` are what the file has said of all its puzzles.
pub fn read<'a>(lines: impl Iterator<Item = Line<'a>>, metadata: Option<Metadata>, boards: Boards) -> ReadResults {
    let mut page =
        PageReader { fixed_metadata: metadata, keeps_every_board: boards == Boards::Every, ..PageReader::default() };
    let mut block = Vec::new();
    // Words right under a puzzle, with an empty line after them, are not the title of the next.
    let mut is_under_a_puzzle = false;
    for line in lines {
        if page.failures > PATIENCE || page.results.has_given_up() {
            break;
        }
        let mut single = ReadResults::default();
        if lines::read_long(line, &mut single) {
            page.read_block(&mut block, 0);
            for entry in single.entries {
                page.add_single(entry);
            }
            is_under_a_puzzle = true;
            continue;
        }
        let page_line = PageLine::new(line);
        if page_line.role == LineRole::Title {
            page.read_block(&mut block, 0);
            page.headings.add(line, &mut page.results);
            continue;
        }
        if is_under_a_puzzle && is_empty(&page_line) && block.is_empty() {
            page.headings.skip(&mut page.results);
        }
        is_under_a_puzzle = page_line.has_values() || (page_line.role == LineRole::Marks && !block.is_empty());
        let may_have_words = page_line.text.len() < line.text.len() || line.text.contains(char::is_lowercase);
        if may_have_words {
            page.results.warn_of_rules_in(line.text, line.number);
        }
        block.push(page_line);
        if block.len() == WINDOW {
            page.read_block(&mut block, LOOK_AHEAD);
        }
    }
    page.read_block(&mut block, 0);
    page.headings.skip(&mut page.results);
    page.results
}

#[derive(Default)]
struct PageReader {
    results: ReadResults,
    fixed_metadata: Option<Metadata>,
    keeps_every_board: bool,
    headings: Preamble,
    latest: Option<Sudoku>,
    /// Whether `latest` was drawn over several lines.
    is_latest_drawn: bool,
    has_told_of_progress: bool,
    /// The paragraphs since the last grid. A long one counts as several.
    failures: usize,
    /// How many lines the last grid of a long paragraph took.
    stride: usize,
}

fn is_empty(line: &PageLine) -> bool {
    line.role == LineRole::Empty
}

/// Each paragraph, and the index of the line after it.
fn paragraphs<'l, 'a>(lines: &'l [PageLine<'a>]) -> impl Iterator<Item = (&'l [PageLine<'a>], usize)> {
    let mut end = 0;
    let with_end = lines.split_inclusive(is_empty).map(move |piece| {
        end += piece.len();
        (piece.split(is_empty).next().unwrap_or_default(), end)
    });
    with_end.filter(|(paragraph, _)| !paragraph.is_empty())
}

impl PageReader {
    /// Reads and removes the block's lines, but for at most `reserve` at its end, whose grid may go on.
    fn read_block(&mut self, block: &mut Vec<PageLine>, reserve: usize) {
        let mut start = 0;
        while block.len() - start > reserve && self.failures <= PATIENCE {
            let rest = &block[start..];
            start += match rest.iter().position(|line| !is_empty(line)) {
                None => rest.len(),
                Some(gap) if gap > TALLEST => gap - TALLEST,
                Some(_) => self.read_next(rest, start == 0, reserve),
            };
        }
        block.drain(..start);
    }

    /// Reads the grids that come first, or says why there are none, and returns how many lines that took.
    fn read_next(&mut self, lines: &[PageLine], is_whole_block: bool, reserve: usize) -> usize {
        if let Some((found, taken)) = self.first_grids(lines) {
            for &line in &found.skipped {
                self.results.warn_of_skipped_cells(line);
            }
            paragraph::warn_of_marks(&lines[..taken], &found, &mut self.results);
            match paragraph::layout_error(&lines[..taken]) {
                Some(refusal) => self.results.refuse(refusal),
                None => self.add_all(found.grids),
            }
            self.failures = 0;
            return taken;
        }
        if is_whole_block {
            let plain_lines: Vec<_> = lines.iter().map(|line| line.line).collect();
            if let Some(block) = bare::read_block(&plain_lines, reserve) {
                self.add_all(block.grids);
                return block.lines_taken;
            }
        }
        self.pass_over_broken_grid(lines)
    }

    /// Says what is wrong with the lines that come first, and returns how many they are.
    fn pass_over_broken_grid(&mut self, lines: &[PageLine]) -> usize {
        let taken = broken_grid_length(lines);
        let entries_before = self.results.entries.len();
        let broken: Vec<_> = lines[..taken].iter().copied().filter(|line| !is_empty(line)).collect();
        if broken.len() > LONGEST_PARAGRAPH && self.stride > 0 {
            let error = ReadError::new(
                "from here on, these rows make no grids without a clash",
                "whole grids, or an empty line after each",
            );
            self.results.refuse(error.at(broken[0].line.number));
        } else {
            paragraph::diagnose(&broken, &mut self.results);
        }
        // A broken grid keeps its title from the next.
        if !self.results.entries[entries_before..].iter().all(Entry::is_warning) {
            self.headings = Preamble::default();
        }
        self.failures += 1 + taken / TALLEST;
        if self.failures > PATIENCE {
            let error = ReadError::new("gave up here, after a long stretch without a puzzle", ANY_PUZZLE);
            self.results.refuse(error.at(broken[0].line.number));
        }
        taken
    }

    /// The grids in the first paragraph, or the one grid that the first few make, and how many lines that took.
    fn first_grids(&mut self, lines: &[PageLine]) -> Option<(TableGrids, usize)> {
        let near = &lines[..lines.len().min(LOOK_AHEAD)];
        let (first, end) = paragraphs(near).next()?;
        if first.len() > LONGEST_PARAGRAPH {
            let gap = near.iter().take_while(|line| is_empty(line)).count();
            let found = self.first_grids_of_long(first)?;
            return Some((found, gap + self.stride));
        }
        // A `.su` may have been appended to a drawn grid, or the other way round.
        let is_packed = |line: &PageLine| !line.text.contains([' ', '|', '+']);
        let alike = first.iter().take_while(|line| is_packed(line) == is_packed(&first[0])).count();
        let others = first.len() - alike;
        if others >= Shape::SMALLEST.size()
            && let Some(found) = paragraph::read(&first[..alike])
        {
            let gap = near.iter().take_while(|line| is_empty(line)).count();
            return Some((found, gap + alike));
        }
        if let Some(found) = paragraph::read(first) {
            return Some((found, end));
        }
        let mut joined = first.to_vec();
        for (next, end) in paragraphs(near).skip(1) {
            if joined.len() + next.len() > TALLEST {
                break;
            }
            joined.extend(next);
            if let Some(found) = paragraph::read(&joined).filter(|found| found.grids.len() == 1) {
                return Some((found, end));
            }
        }
        None
    }

    /// The grids in as few of a long paragraph's first lines as make any. The last stride is the likeliest.
    fn first_grids_of_long(&mut self, long: &[PageLine]) -> Option<TableGrids> {
        for stride in std::iter::once(self.stride).chain(Shape::SMALLEST.size()..=TALLEST) {
            let Some(found) = paragraph::read(&long[..stride]) else { continue };
            self.stride = stride;
            // After a missing row, all that follows would be read out of step. A clash is the sign of that.
            let is_in_step = found.grids.iter().all(|(parsed, _)| parsed.board.clashes().is_empty());
            return (is_in_step || self.keeps_every_board).then_some(found);
        }
        None
    }

    fn add_all(&mut self, grids: Vec<(ParsedGrid, usize)>) {
        for (parsed, line) in grids {
            self.add(parsed, line);
        }
    }

    /// A grid that holds all the givens of the one before is its progress or its solution, unless it has a number.
    fn add(&mut self, parsed: ParsedGrid, line: usize) {
        let metadata = self.headings.take(&mut self.results);
        if !self.is_progress(&parsed.board) || metadata.comment.as_deref().is_some_and(numbers_a_puzzle) {
            self.latest = Some(parsed.board.clone());
            self.is_latest_drawn = true;
            self.results.add(Ok(parsed), line, self.fixed_metadata.as_ref().unwrap_or(&metadata));
        } else if !self.has_told_of_progress {
            self.has_told_of_progress = true;
            let remark =
                "a grid that holds all the givens of the one before, like this one, is skipped as its progress";
            self.results.warn(remark, line);
        }
    }

    /// Forum posts often follow a grid with the same puzzle, or its solution, on a line.
    fn add_single(&mut self, entry: Entry) {
        match entry {
            Entry::Puzzle(puzzle, _) if self.is_latest_drawn && self.is_progress(puzzle.stated()) => {
                self.headings.take(&mut self.results);
            }
            Entry::Puzzle(mut puzzle, line) => {
                self.headings.give_to(&mut puzzle, &mut self.results);
                self.latest = Some(puzzle.stated().clone());
                self.is_latest_drawn = false;
                self.results.entries.push(Entry::Puzzle(puzzle, line));
            }
            message => self.results.add_entry(message, 0),
        }
    }

    fn is_progress(&self, board: &Sudoku) -> bool {
        !self.keeps_every_board
            && self.latest.as_ref().is_some_and(|before| !before.is_empty() && board.holds_all_of(before))
    }
}

/// As `Puzzle 3` and `Grid #07` do.
fn numbers_a_puzzle(title: &str) -> bool {
    let title = title.to_lowercase();
    let after_the_noun = ["puzzle", "grid", "sudoku"].into_iter().find_map(|noun| title.strip_prefix(noun));
    after_the_noun.is_some_and(|rest| rest.trim_start_matches([' ', '#']).parse::<u64>().is_ok())
}

/// How many lines make up the broken grid that comes first, so that its bands get one message between them.
fn broken_grid_length(lines: &[PageLine]) -> usize {
    /// With more lines, a paragraph is a 9x9 with a row missing.
    const TALLEST_BAND: usize = Shape::CLASSIC.size() - 2;
    let is_a_band = |lines: &[PageLine]| lines.len() <= TALLEST_BAND && paragraph::read(lines).is_none();
    let mut length = paragraphs(lines).next().map_or(lines.len(), |(_, end)| end);
    let mut rows = 0;
    for (paragraph, end) in paragraphs(lines) {
        rows += paragraph.len();
        if rows > Shape::MAX_SIZE || !is_a_band(paragraph) {
            break;
        }
        length = end;
    }
    length
}
