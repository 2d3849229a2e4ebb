//! Finding the rules of a puzzle that came as a drawing with words.
//!
//! Say that the words have "Adjacent digits on a green line differ by at least 5", and three lines are green.
//! [`marks`] makes those a group. The sentence has the cues of a whisper, and a whisper's own drawing is such a line, so
//! three whispers are one reading of the group. A reading of the whole puzzle takes one for each group. It is kept only
//! if it gives exactly one solution, and that is the stored one if there is one. A group that nothing explains is
//! passed over, which can only leave too many solutions. If no reading is enough, the rules that the stored solution
//! obeys are kept all the same.

mod lines;
mod marks;
mod sentences;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

use self::lines::Joining;
use self::marks::{Look, Mark};
use self::sentences::Sentence;
use super::Metadata;
use crate::board::Sudoku;
use crate::cancel::{Cancel, Cancelled};
use crate::engine::Verdict;
use crate::grid::{Pos, Shape};
use crate::order::OrderBy;
use crate::rules::{Kind, Numbers, Place, Rule, Rules, kinds};

/// The solvers may take so many steps over all the readings of a puzzle, which is a few seconds.
const BUDGET: i64 = 600_000;
/// Each further reading is a further chance that a wrong one has one solution.
const MOST_READINGS: usize = 12;
/// More drawings, or more groups of them, are decoration.
const MOST_DRAWINGS: usize = 2000;
const MOST_GROUPS: usize = 40;

/// What a puzzle that has no words at all is taken to say.
const USUAL_MEANINGS: &str = "Killer. Thermo. Arrow sums. Kropki. XV. Little killer. Sandwich. Quadruples. Odd. Even. \
    Between lines. No repeat on a diagonal. Grey palindromes. Inequalities.";

/// The ways to read one group of marks, the likeliest first.
type Choices = Vec<Vec<Rule>>;

pub struct Recognition {
    /// The givens, under the rules that were found.
    pub board: Sudoku,
    /// Their solution, if they give exactly one.
    pub solution: Option<Sudoku>,
}

pub fn rules_of(puzzle: &Sudoku, metadata: &Metadata, cancel: &Cancel) -> Result<Recognition, Cancelled> {
    let stored = metadata.solution.as_ref();
    let readings = readings(puzzle, metadata);
    let budget = cancel.with_budget(BUDGET);
    for reading in &readings {
        let Ok(verdict) = Verdict::cancellable(reading, &budget) else { break };
        if verdict.only_solution().is_some_and(|own| stored.is_none_or(|stored| own.holds_all_of(stored))) {
            return Ok(Recognition { board: reading.clone(), solution: verdict.only_solution().cloned() });
        }
    }
    cancel.check()?;
    // Only a stored solution can vouch for a reading that is not enough.
    let vouched_for = readings.into_iter().next().filter(|_| stored.is_some());
    Ok(Recognition { board: vouched_for.unwrap_or_else(|| puzzle.clone()), solution: None })
}

/// The likeliest first.
fn readings(puzzle: &Sudoku, metadata: &Metadata) -> Vec<Sudoku> {
    let sentences = Sentence::all_in(metadata.ruleset.as_deref().unwrap_or(USUAL_MEANINGS));
    // A rule adds and compares the board's digits, which are each one too high if the setter counts from 0.
    let usable = if metadata.counts_from_zero { 0 } else { metadata.drawings.len().min(MOST_DRAWINGS) };
    let mut readings = Vec::new();
    for joining in [Joining::WhereTheyTouch, Joining::Never] {
        let marks = marks::find(&metadata.drawings[..usable], puzzle.shape(), joining);
        let groups = choices(&marks, &sentences, puzzle.shape());
        match &metadata.solution {
            Some(solution) => {
                readings.push(reading_true_of(solution, puzzle, &groups));
                // One line may be a thermometer and a whisper at once.
                let each_alone: Vec<Choices> = groups.concat().into_iter().map(|rules| vec![rules]).collect();
                readings.push(reading_true_of(solution, puzzle, &each_alone));
            }
            None => {
                readings.extend((0..MOST_READINGS).map_while(|number| reading(number, puzzle, &groups)));
                // A group may be decoration, which only happens to suit a sentence.
                let without = |index: usize| [&groups[..index], &groups[index + 1..]].concat();
                readings.extend(
                    (0..groups.len().min(MOST_READINGS)).filter_map(|index| reading(0, puzzle, &without(index))),
                );
            }
        }
    }
    // The drawings may all be decoration, or may repeat rules that the puzzle has already.
    readings.push(puzzle.clone());
    let mut seen = HashSet::new();
    readings.retain(|reading| seen.insert(reading.rules().to_vec()));
    readings
}

/// A cage with a sum takes the place of the same cage without one.
fn with_more_rules(puzzle: &Sudoku, more: &[Rule]) -> Sudoku {
    let is_replaced =
        |old: &Rule| more.iter().any(|new| new.kind == old.kind && old.values.is_empty() && new.cells == old.cells);
    let kept = puzzle.rules().iter().filter(|old| !is_replaced(old));
    puzzle.clone().with_rules(kept.chain(more).take(Rules::MOST).cloned().collect())
}

/// Counts through the groups' choices as through the digits of a number. `None` once they have run out.
fn reading(mut number: usize, puzzle: &Sudoku, groups: &[Choices]) -> Option<Sudoku> {
    let mut rules = Vec::new();
    for choices in groups {
        rules.extend_from_slice(&choices[number % choices.len()]);
        number /= choices.len();
    }
    (number == 0).then(|| with_more_rules(puzzle, &rules))
}

/// Takes each group's first choice that the solution keeps.
fn reading_true_of(solution: &Sudoku, puzzle: &Sudoku, groups: &[Choices]) -> Sudoku {
    let mut reading = puzzle.clone();
    for choices in groups {
        let mut extended = choices.iter().map(|rules| with_more_rules(&reading, rules));
        reading = extended.find(|extended| !extended.with_digits_of(solution).is_broken()).unwrap_or(reading);
    }
    reading
}

/// Those of each group of marks that look alike, and then those of each rule that only words can state.
fn choices(marks: &[Mark], sentences: &[Sentence], shape: Shape) -> Vec<Choices> {
    let mut groups: Vec<Vec<&Mark>> = Vec::new();
    for mark in marks {
        match groups.iter_mut().find(|group| group[0].is_like(mark)) {
            Some(group) => group.push(mark),
            None => groups.push(vec![mark]),
        }
    }
    let mut all: Vec<Choices> =
        groups.iter().take(MOST_GROUPS).map(|group| choices_for(group, sentences, shape)).collect();
    for kind in kinds::ALL.iter().filter(|kind| kind.place == Place::Board) {
        let rule = kind.switched_on();
        if rule.drawings(shape).is_empty() && sentences.iter().any(|sentence| sentence.has_cues_of(kind)) {
            all.push(vec![vec![rule]]);
        }
    }
    if !marks.iter().any(|mark| mark.look == Look::ShadedCell) {
        all.push(unmarked_indexers(sentences, shape));
    }
    all.retain(|choices| !choices.is_empty());
    all
}

/// Words alone may make indexers of the first, the middle and the last column, or of every cell.
fn unmarked_indexers(sentences: &[Sentence], shape: Shape) -> Choices {
    let kind = &kinds::indexer::COLUMN_INDEXER;
    if !sentences.iter().any(|sentence| sentence.has_cues_of(kind)) {
        return Vec::new();
    }
    let columns = [0, shape.size() / 2, shape.size() - 1];
    let in_three_columns = shape.positions().filter(|pos| columns.contains(&pos.col())).collect();
    [shape.cells().to_vec(), in_three_columns].map(|cells| vec![kind.on(cells, Vec::new())]).into()
}

fn choices_for(group: &[&Mark], sentences: &[Sentence], shape: Shape) -> Choices {
    let mut ranked = Vec::new();
    let mut last_resort = Vec::new();
    for &kind in kinds::ALL {
        let mut own: Vec<&Sentence> = sentences.iter().filter(|sentence| sentence.has_cues_of(kind)).collect();
        let goes_by_colour = group[0].look.goes_by_colour() && own.iter().any(|sentence| sentence.names_a_colour());
        own.retain(|sentence| !goes_by_colour || sentence.distance_to(group[0].colour).is_some());
        let distance =
            |sentence: &Sentence| sentence.distance_to(group[0].colour).filter(|_| goes_by_colour).unwrap_or(u32::MAX);
        // Of sentences that are equally near, one that has a number says most.
        let Some(sentence) = own.into_iter().min_by_key(|sentence| (distance(sentence), sentence.number().is_none()))
        else {
            continue;
        };
        let rules: Vec<Rule> = group.iter().filter_map(|mark| rule_for(mark, kind, sentence, shape)).collect();
        // A cage whose number is no sum may still have no repeats.
        let is_a_cage = matches!(kind.numbers, Numbers::Optional) || matches!(group[0].look, Look::BoundedCage(_));
        if is_a_cage && rules.iter().any(|rule| !rule.values.is_empty()) {
            last_resort.push(rules.iter().map(|rule| kinds::killer::CAGE.on(rule.cells.clone(), Vec::new())).collect());
        }
        if !rules.is_empty() {
            ranked.push((distance(sentence), rules));
        }
    }
    ranked.order_by(|(distance, _)| *distance);
    ranked.into_iter().map(|(_, rules)| rules).chain(last_resort).collect()
}

/// The rule of this kind that the mark would be, if that rule's own drawing is such a mark.
fn rule_for(mark: &Mark, kind: &'static Kind, sentence: &Sentence, shape: Shape) -> Option<Rule> {
    let values = match (kind.place, kind.numbers) {
        (Place::Arrow, _) if mark.look == Look::Arrow => mark.numbers.clone(),
        (Place::Twins, _) if mark.look == Look::Twins => mark.numbers.clone(),
        (Place::Arrow | Place::Twins | Place::Map, _) => return None,
        (_, Numbers::ByName(_)) => {
            kind.values_from(sentence.name_for(kind), sentence.number().as_slice(), shape).ok()?
        }
        (Place::Path, Numbers::Required(_)) => vec![sentence.total()?],
        _ => kind.values_from(kind.name(), &mark.numbers, shape).ok()?,
    };
    let cells = if kind.place == Place::Board { Vec::new() } else { mark.cells.clone() };
    let rule = kind.checked(shape, cells, values).ok()?;
    let has_its_cells = |cells: &[Pos]| cells.iter().all(|pos| mark.cells.contains(pos));
    let drawn = marks::find(&rule.drawings(shape), shape, Joining::Never);
    drawn.iter().any(|own| own.look == mark.look && has_its_cells(&own.cells)).then_some(rule)
}
