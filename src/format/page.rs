//! Plain text with grids among its titles, rules and labels.
//!
//! Titles cut the text into blocks, and empty lines cut a block into paragraphs. A grid is one paragraph or a few. Only
//! a window of lines is held at a time.

use super::error::{ANY_PUZZLE, ReadError};
use super::parts::cells::Reading;
use super::parts::credits::Credits;
use super::parts::findings::{Entry, Findings};
use super::parts::line::{FEWEST_GIVENS, Line, LineRole, PageLine};
use super::parts::table::Grids;
use super::readers::bare;
use super::{lines, paragraph};
use crate::board::{Shape, Sudoku};

/// After this many paragraphs in a row that are no grid, the rest is not worth the time.
const PATIENCE: usize = 1000;
/// No grid takes more lines, with a rule between every two rows and labels round it.
const TALLEST: usize = 2 * Shape::MAX_SIZE + 4;
/// So many lines of a block are gathered before the first of them are read.
const WINDOW: usize = 40 * TALLEST;
/// A longer paragraph is read a grid at a time.
const LONGEST_PARAGRAPH: usize = 10 * TALLEST;

/// `credits` are what the file has said of all its puzzles.
pub fn read<'a>(lines: impl Iterator<Item = Line<'a>>, credits: Option<Credits>) -> Findings {
    let mut page = PageReader { fixed_credits: credits, ..PageReader::default() };
    let mut block = Vec::new();
    for line in lines {
        if page.failures > PATIENCE || page.findings.has_given_up() {
            break;
        }
        let mut single = Findings::default();
        if lines::read_long(line, &mut single) {
            page.read_block(&mut block, 0);
            single.entries.into_iter().for_each(|entry| page.add_single(entry));
            continue;
        }
        let line = PageLine::new(line);
        if line.role == LineRole::Title {
            page.read_block(&mut block, 0);
            page.add_title(line.line);
            continue;
        }
        if line.line.text.len() > line.text.len() || line.line.text.contains(char::is_lowercase) {
            page.findings.warn_of_rules_in(line.line.text, line.line.number);
        }
        block.push(line);
        if block.len() == WINDOW {
            page.read_block(&mut block, 2 * LONGEST_PARAGRAPH);
        }
    }
    page.read_block(&mut block, 0);
    page.findings
}

#[derive(Default)]
struct PageReader {
    findings: Findings,
    fixed_credits: Option<Credits>,
    /// From the titles since the last grid.
    credits: Credits,
    latest: Option<Sudoku>,
    is_latest_drawn: bool,
    has_told_of_progress: bool,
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
    fn add_title(&mut self, line: Line) {
        self.credits.add_heading(line.text);
        self.findings.warn_of_rules_in(line.text, line.number);
        if line.digit_count() >= FEWEST_GIVENS {
            self.findings.warn_of_skipped_digits(line.number);
        }
    }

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
            found.skipped.into_iter().for_each(|line| self.findings.warn_of_skipped_digits(line));
            match paragraph::objection(&lines[..taken]) {
                Some(refusal) => self.findings.refuse(refusal),
                None => found.grids.into_iter().for_each(|(reading, line)| self.add(reading, line)),
            }
            self.failures = 0;
            return taken;
        }
        if is_whole_block
            && let Some(block) = bare::read_block(&Vec::from_iter(lines.iter().map(|line| line.line)), reserve)
        {
            block.grids.into_iter().for_each(|(reading, line)| self.add(reading, line));
            return block.lines_taken;
        }
        let taken = broken_grid(lines);
        let broken = Vec::from_iter(lines[..taken].iter().copied().filter(|line| !is_empty(line)));
        if broken.len() > LONGEST_PARAGRAPH && self.stride > 0 {
            let error = ReadError::new(
                "from here on, these rows make no grids without a clash",
                "whole grids, or an empty line after each",
            );
            self.findings.refuse(error.at(broken[0].line.number));
        } else {
            paragraph::diagnose(&broken, &mut self.findings);
        }
        self.failures += 1 + taken / TALLEST;
        if self.failures > PATIENCE {
            let error = ReadError::new("gave up here, after a long stretch without a puzzle", ANY_PUZZLE);
            self.findings.refuse(error.at(broken[0].line.number));
        }
        taken
    }

    /// The grids in the first paragraph, or the one grid that the first few make, and how many lines that took.
    fn first_grids(&mut self, lines: &[PageLine]) -> Option<(Grids, usize)> {
        let near = &lines[..lines.len().min(2 * LONGEST_PARAGRAPH)];
        let (first, end) = paragraphs(near).next()?;
        if first.len() > LONGEST_PARAGRAPH {
            let gap = near.iter().take_while(|line| is_empty(line)).count();
            let mut strides = std::iter::once(self.stride).chain(Shape::SMALLEST.size()..=TALLEST);
            let (found, stride) = strides.find_map(|stride| Some((paragraph::read(&first[..stride])?, stride)))?;
            self.stride = stride;
            // After a missing row, all that follows would be read out of step. A clash is the sign of that.
            if found.grids.iter().any(|(reading, _)| !reading.board.clashes().is_empty()) {
                return None;
            }
            return Some((found, gap + stride));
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

    /// A grid that holds all the givens of the one before is its progress or its solution, unless it has a number.
    fn add(&mut self, reading: Reading, line: usize) {
        let credits = std::mem::take(&mut self.credits);
        let words = credits.comment.as_deref().unwrap_or_default().to_lowercase();
        let numbers_a_puzzle = |noun| {
            words.strip_prefix(noun).is_some_and(|rest| rest.trim_start_matches([' ', '#']).parse::<u64>().is_ok())
        };
        if !self.is_progress(&reading.board) || ["puzzle", "grid", "sudoku"].into_iter().any(numbers_a_puzzle) {
            self.latest = Some(reading.board.clone());
            self.is_latest_drawn = true;
            self.findings.add(Ok(reading), line, self.fixed_credits.as_ref().unwrap_or(&credits));
        } else if !std::mem::replace(&mut self.has_told_of_progress, true) {
            let remark =
                "a grid that holds all the givens of the one before, like this one, is skipped as its progress";
            self.findings.warn(remark, line);
        }
    }

    /// Forum posts often follow a grid with the same puzzle, or its solution, on a line.
    fn add_single(&mut self, entry: Entry) {
        match entry {
            Entry::Puzzle(puzzle) if self.is_latest_drawn && self.is_progress(&puzzle.board) => {}
            Entry::Puzzle(puzzle) => {
                self.latest = Some(puzzle.board.clone());
                self.is_latest_drawn = false;
                self.findings.entries.push(Entry::Puzzle(puzzle));
            }
            Entry::Invalid(error) => self.findings.refuse(error),
            Entry::Warning(warning) => self.findings.warn(warning.cause(), warning.line().unwrap_or(1)),
        }
    }

    fn is_progress(&self, board: &Sudoku) -> bool {
        self.latest.as_ref().is_some_and(|before| !before.is_empty() && board.holds_all_of(before))
    }
}

/// How many lines make up the broken grid that comes first, so that its bands get one message between them.
fn broken_grid(lines: &[PageLine]) -> usize {
    let is_a_band = |lines: &[PageLine]| lines.len() < Shape::CLASSIC.size() - 1 && paragraph::read(lines).is_none();
    let mut rows = 0;
    let bands = paragraphs(lines).take_while(|(paragraph, _)| {
        rows += paragraph.len();
        rows <= Shape::MAX_SIZE && is_a_band(paragraph)
    });
    bands.last().or_else(|| paragraphs(lines).next()).map_or(lines.len(), |(_, end)| end)
}
