//! A jigsaw as a grid of region names, and a killer as a grid of cage names with a sum for each.

use crate::board::Shape;
use crate::board::rules::{Rule, kinds};
use crate::format::error::ReadError;
use crate::format::parts::line::Line;
use crate::format::parts::map::{self, Map};
use crate::format::parts::rules::bad_rule;

pub struct Mapped {
    pub shape: Shape,
    pub first_line: usize,
    pub has_cages: bool,
    pub rules: Result<Vec<Rule>, ReadError>,
}

/// The rules of every map. Their lines are left as empty comments.
pub fn take(lines: &mut [Line]) -> Option<Mapped> {
    let mut maps = Vec::new();
    while let Some(map) = map::find(lines) {
        lines[map.start..][..map.shape.size()].iter_mut().for_each(|line| line.text = "#");
        maps.push(map);
    }
    let shape = maps.first()?.shape;
    let mut mapped = Mapped { shape, first_line: lines[maps[0].start].number, has_cages: false, rules: Ok(Vec::new()) };
    // Cages first, so that their sums are not taken for the regions'.
    maps.sort_by_key(|map| std::cmp::Reverse(map.groups.len()));
    let read = |map: &Map| {
        let fault = bad_rule(lines[map.start].number);
        let sums = take_sums(map, lines);
        let is_of_cages = !sums.is_empty() || map.groups.len() != shape.size();
        match () {
            _ if map.shape != shape => Err(format!("this map is {}, and another is {shape}", map.shape)),
            _ if !is_of_cages => {
                kinds::regions::from_labels(shape, &Vec::from_iter(map.labels.iter().map(Some))).map(|rule| vec![rule])
            }
            _ if std::mem::replace(&mut mapped.has_cages, true) => Err("this is a second map of killer cages".into()),
            _ => cages(map, &sums),
        }
        .map_err(fault)
    };
    mapped.rules = maps.iter().map(read).collect::<Result<Vec<_>, _>>().map(|rules| rules.concat());
    Some(mapped)
}

/// From the lines that are only names and numbers in turn, as `A = 14  B = 9`.
fn take_sums<'a>(map: &Map, lines: &mut [Line<'a>]) -> Vec<(&'a str, usize)> {
    let is_a_name = |word: &str| map.groups.iter().any(|(name, _)| *name == word);
    let are_numbered = map.labels[0].starts_with(|c: char| c.is_ascii_digit());
    let mut sums = Vec::new();
    for line in lines.iter_mut().filter(|line| !are_numbered || line.text.contains(['=', ':'])) {
        let words = line.text.split([' ', '\t', '=', ':', ',', ';']).filter(|word| !word.is_empty());
        let words = Vec::from_iter(words.filter(|word| !word.eq_ignore_ascii_case("cage")));
        let pair = |pair: &[&'a str]| Some((Some(pair[0]).filter(|name| is_a_name(name))?, pair.get(1)?.parse().ok()?));
        if let Some(pairs) = words.chunks(2).map(pair).collect::<Option<Vec<_>>>().filter(|pairs| !pairs.is_empty()) {
            sums.extend(pairs);
            line.text = "#";
        }
    }
    sums
}

fn cages(map: &Map, sums: &[(&str, usize)]) -> Result<Vec<Rule>, String> {
    let cage = |(name, indexes): &(&str, Vec<usize>)| {
        let cells = indexes.iter().map(|&index| map.shape.cells()[index]).collect();
        let mut own = Vec::from_iter(sums.iter().filter(|sum| sum.0 == *name).map(|sum| sum.1));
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
