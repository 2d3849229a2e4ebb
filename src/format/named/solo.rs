//! The game ids of Solo, from Simon Tatham's puzzles: `3x3:9a5b8...`, alone or at the end of a link.

use percent_encoding::percent_decode_str;

use crate::format::cells::{LONGEST_NUMBER, ParsedGrid};
use crate::format::error::ReadError;
use crate::format::run::CellRun;
use crate::grid::{Pos, Shape};
use crate::rules::{Kind, Rule, kinds};

/// No id of the largest board is longer.
const LONGEST: usize = 1 << 14;
/// A larger size is no game id at all. Up to this, one that is too large gets a message.
const LARGEST_MEANT: usize = 2 * Shape::MAX_SIZE;
/// A `z` stands for one of these numbers of open edges. The one that fits the size is taken.
const EDGES_OF_A_Z: [usize; 2] = [25, 26];

pub fn find(text: &str) -> Option<CellRun> {
    let word = text.split_whitespace().find(|word| word.contains([':', '#']) && word.len() <= LONGEST)?;
    let id = percent_decode_str(word.split_once("solo.html#").map_or(word, |(_, id)| id)).decode_utf8_lossy();
    let (parameters, description) = id.split_once([':', '#'])?;
    let parameters = SoloParameters::parse(parameters)?;
    let parsed = if id.contains('#') {
        description.parse::<u128>().ok()?;
        Err(ReadError::new("this is a seed, which only Solo can turn into a puzzle", "a game id, with a colon"))
    } else {
        let is_encoded = description.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'z' | b'_' | b','));
        // Solo never writes two numbers side by side, so a long one is a plain puzzle after its size.
        let has_long_number =
            description.as_bytes().windows(LONGEST_NUMBER + 1).any(|bytes| bytes.iter().all(u8::is_ascii_digit));
        if description.is_empty() || !is_encoded || (has_long_number && !description.contains(',')) {
            return None;
        }
        read(&parameters, description)
    };
    Some(CellRun { span: 0..text.len(), parsed })
}

struct SoloParameters<'a> {
    box_height: usize,
    box_width: usize,
    /// `x` for the diagonals, `k` for cages and `j` for a jigsaw, among others that only steer Solo's generator.
    letters: &'a str,
}

impl<'a> SoloParameters<'a> {
    fn parse(text: &'a str) -> Option<Self> {
        let (first, rest) = leading_number(text)?;
        let parameters = match rest.strip_prefix('x').and_then(leading_number) {
            Some((box_width, letters)) => Self { box_height: first, box_width, letters },
            None if rest.contains('j') => Self { box_height: 1, box_width: first, letters: rest },
            None => return None,
        };
        let is_plain = parameters.letters.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit());
        let size = parameters.box_height.saturating_mul(parameters.box_width);
        (is_plain && size <= LARGEST_MEANT).then_some(parameters)
    }
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

fn read(parameters: &SoloParameters, description: &str) -> Result<ParsedGrid, ReadError> {
    let SoloParameters { box_height, box_width, letters } = *parameters;
    let size = box_height * box_width;
    let shape = Shape::of_any_size(size)
        .ok_or_else(|| ReadError::new(format!("this game is {size}x{size}"), "4x4 to 25x25"))?;
    let mut parts = description.split(',');
    let mut part = |name| {
        parts.next().ok_or_else(|| ReadError::new(format!("this game id ends before its {name}"), "the whole id"))
    };
    let parsed = ParsedGrid::of_numbers(shape, &numbers(part("givens")?))?;
    let in_box = |pos: Pos| pos.row() / box_height * size + pos.col() / box_width;
    let regions = if letters.contains('j') {
        groups(part("jigsaw regions")?, shape)?
    } else {
        shape.positions().map(in_box).collect()
    };
    let regions = kinds::regions::from_labels(shape, &regions.into_iter().map(Some).collect::<Vec<_>>());
    let mut rules = vec![regions.map_err(ReadError::remark)?];
    if letters.contains('k') {
        let firsts = groups(part("killer cages")?, shape)?;
        let sums = numbers(part("sums")?);
        rules.extend(cages(&firsts, &sums, shape).map_err(ReadError::remark)?);
    }
    if letters.contains('x') {
        rules.extend([&kinds::diagonal::FALLING, &kinds::diagonal::RISING].map(Kind::switched_on));
    }
    match parts.next() {
        Some(_) => Err(ReadError::new(
            "this Solo game id has regions or cages that its first part does not announce",
            "`j` for regions, and `k` for cages",
        )),
        None => parsed.with_rules(rules),
    }
}

/// For each cell, the first cell of its group. The text walks the inner edges, by rows and then by columns.
fn groups(encoded: &str, shape: Shape) -> Result<Vec<usize>, ReadError> {
    let size = shape.size();
    let across = (0..size).flat_map(|row| (1..size).map(move |col| [row * size + col - 1, row * size + col]));
    let down = (0..size).flat_map(|col| (1..size).map(move |row| [(row - 1) * size + col, row * size + col]));
    let edges: Vec<_> = across.chain(down).collect();
    // The text ends with a wall that is no edge.
    let mut parsed_grids = EDGES_OF_A_Z.into_iter().map(|edges_of_a_z| open_edges(encoded, edges_of_a_z));
    let Some(are_open) = parsed_grids.find(|are_open| are_open.len() == edges.len() + 1) else {
        return Err(ReadError::new("the walls in this game id do not fit its size", "the whole id"));
    };
    let mut firsts = Vec::from_iter(0..shape.cell_count());
    for (edge, _) in edges.into_iter().zip(are_open).filter(|(_, is_open)| *is_open) {
        let [a, b] = edge.map(|cell| firsts[cell]);
        for first in firsts.iter_mut().filter(|first| **first == a.max(b)) {
            *first = a.min(b);
        }
    }
    Ok(firsts)
}

/// Whether each edge is open. `_` is a wall, and a letter is that many open edges and then a wall. `z` has no wall.
fn open_edges(encoded: &str, edges_of_a_z: usize) -> Vec<bool> {
    let mut are_open = Vec::new();
    for byte in encoded.bytes() {
        if byte == b'z' {
            are_open.extend(std::iter::repeat_n(true, edges_of_a_z));
        } else {
            are_open.extend(std::iter::repeat_n(true, usize::from(byte.saturating_sub(b'a' - 1))));
            are_open.push(false);
        }
    }
    are_open
}

fn cages(firsts: &[usize], sums: &[usize], shape: Shape) -> Result<Vec<Rule>, String> {
    if sums.len() != firsts.len() {
        return Err("the sums in this game id do not fit its size".into());
    }
    let cage = |first: usize| {
        let cells: Vec<_> = shape.positions().filter(|pos| firsts[pos.index()] == first).collect();
        let own: Vec<_> = cells.iter().map(|pos| sums[pos.index()]).filter(|&sum| sum > 0).collect();
        if own.len() > 1 {
            Err(format!("the cage at {} has several sums", cells[0]))
        } else {
            kinds::killer::CAGE.checked(shape, cells, own)
        }
    };
    (0..firsts.len()).filter(|&cell| firsts[cell] == cell).map(cage).collect()
}

/// A number fills a cell, `a` to `z` skip 1 to 26 cells, and `_` only parts two numbers.
fn numbers(mut encoded: &str) -> Vec<usize> {
    let mut numbers = Vec::new();
    while let Some(first) = encoded.bytes().next() {
        if let Some((number, rest)) = leading_number(encoded) {
            numbers.push(number);
            encoded = rest;
            continue;
        }
        if first.is_ascii_lowercase() {
            numbers.extend(std::iter::repeat_n(0, usize::from(first - b'a') + 1));
        }
        encoded = &encoded[1..];
    }
    numbers
}
