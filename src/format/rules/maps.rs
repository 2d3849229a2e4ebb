//! A jigsaw as a grid of region names, and a killer as a grid of cage names with a sum for each.

use super::map::{self, Map};
use super::stated::bad_rule;
use crate::format::error::ReadError;
use crate::format::line::{EMPTY_COMMENT, Line, tokens};
use crate::grid::Shape;
use crate::order::OrderBy;
use crate::rules::{Rule, kinds};

pub struct MappedPuzzle {
    pub shape: Shape,
    pub first_line: usize,
    pub has_cages: bool,
    pub rules: Result<Vec<Rule>, ReadError>,
}

/// The rules of every map. Their lines are left as empty comments.
pub fn take(lines: &mut [Line]) -> Option<MappedPuzzle> {
    let mut maps = Vec::new();
    while let Some(map) = map::find(lines) {
        for line in &mut lines[map.start..][..map.shape.size()] {
            line.text = EMPTY_COMMENT;
        }
        maps.push(map);
    }
    let shape = maps.first()?.shape;
    let first_line = lines[maps[0].start].number;
    // Cages first, so that their sums are not taken for the regions'.
    maps.order_by(|map| std::cmp::Reverse(map.groups.len()));
    let mut has_cages = false;
    let mut rules_of = |map: &Map, sums: &[(&str, usize)]| {
        if map.shape != shape {
            return Err(format!("this map is {}, and another is {shape}", map.shape));
        }
        if sums.is_empty() && map.groups.len() == shape.size() {
            let labels: Vec<_> = map.labels.iter().map(Some).collect();
            return Ok(vec![kinds::regions::from_labels(shape, &labels)?]);
        }
        if has_cages {
            return Err("this is a second map of killer cages".into());
        }
        has_cages = true;
        cages(map, sums)
    };
    let read = |map: &Map| rules_of(map, &take_sums(map, lines)).map_err(bad_rule(lines[map.start].number));
    let rules: Result<Vec<_>, _> = maps.iter().map(read).collect();
    Some(MappedPuzzle { shape, first_line, has_cages, rules: rules.map(|rules| rules.concat()) })
}

/// From the lines that are only names and numbers in turn, as `A = 14  B = 9`.
fn take_sums<'a>(map: &Map, lines: &mut [Line<'a>]) -> Vec<(&'a str, usize)> {
    // Where the names are numbers, a row of a grid would pass for such a line.
    let needs_a_sign = map.labels[0].starts_with(|c: char| c.is_ascii_digit());
    let mut sums = Vec::new();
    for line in lines.iter_mut().filter(|line| !needs_a_sign || line.text.contains(['=', ':'])) {
        if let Some(own) = sums_in(line.text, map).filter(|own| !own.is_empty()) {
            sums.extend(own);
            line.text = EMPTY_COMMENT;
        }
    }
    sums
}

/// `None` if the text has anything else.
fn sums_in<'a>(text: &'a str, map: &Map) -> Option<Vec<(&'a str, usize)>> {
    let mut words = tokens(text, |c| " \t=:,;".contains(c));
    words.retain(|word| !word.eq_ignore_ascii_case("cage"));
    let is_a_name = |word: &str| map.groups.iter().any(|(name, _)| *name == word);
    let named_sum = |pair: &[&'a str]| match *pair {
        [name, sum] if is_a_name(name) => Some((name, sum.parse().ok()?)),
        _ => None,
    };
    words.chunks(2).map(named_sum).collect()
}

fn cages(map: &Map, sums: &[(&str, usize)]) -> Result<Vec<Rule>, String> {
    let cage = |(name, indexes): &(&str, Vec<usize>)| {
        let cells = indexes.iter().map(|&index| map.shape.cells()[index]).collect();
        let mut own: Vec<_> = sums.iter().filter(|(owner, _)| owner == name).map(|&(_, sum)| sum).collect();
        own.dedup();
        match own.len() {
            1 => kinds::killer::CAGE.checked(map.shape, cells, own),
            0 => Err(format!(
                "this is a map of killer cages, and no line such as `{name} = 14` gives the sum of `{name}`"
            )),
            _ => Err(format!("cage `{name}` is given several sums")),
        }
    };
    map.groups.iter().map(cage).collect()
}
