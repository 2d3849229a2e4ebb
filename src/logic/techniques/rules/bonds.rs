//! Digits that have no partner across a dot or an edge, or no room along a line.

use super::{Narrowed, Sight};
use crate::board::rules::{Bond, CellOptions, Dead, Rule};
use crate::board::{Pos, Shape};
use crate::logic::argument::{Argument, Evidence};
use crate::logic::deduction::{Deduction, Pattern};
use crate::logic::{Position, Technique};

pub fn find(position: &Position, sight: Sight) -> Option<Deduction> {
    let rules = position.variant()?;
    let rating = sight.rating();
    // A line's bonds are taken together. Those of a rule for the whole board have nothing to do with each other.
    let are_of_one_line = |a: &Bond, b: &Bond| a.rule == b.rule && !rules.list()[a.rule].cells.is_empty();
    rules.constraints().bonds.chunk_by(are_of_one_line).find_map(|bonds| {
        let mut narrowed = Narrowed::new(position, sight);
        // Along a line and back is enough for every cell to hear of every other.
        bonds.iter().chain(bonds.iter().rev()).try_for_each(|bond| narrow(bond, &mut narrowed)).ok()?;
        let technique = if bonds.len() > 1 { Technique::Range } else { Technique::Partners };
        let pattern = || Pattern::Rule(argument(&rules.list()[bonds[0].rule], bonds, &narrowed));
        position.eliminating((technique, rating), narrowed.eliminations(), pattern)
    })
}

fn narrow(bond: &Bond, options: &mut impl CellOptions) -> Result<(), Dead> {
    for pos in bond.cells {
        let partners = bond.partners(pos, options.get(pos));
        options.keep(bond.other(pos), partners)?;
    }
    Ok(())
}

fn argument(rule: &Rule, bonds: &[Bond], narrowed: &Narrowed) -> Argument {
    let mut cells = Vec::from_iter(bonds.iter().flat_map(|bond| bond.cells));
    cells.dedup();
    let before = Narrowed::new(narrowed.position, narrowed.sight);
    let shape: Shape = narrowed.position.shape();
    let is_telling =
        |&pos: &Pos| before.get(pos) != shape.digits() && narrowed.eliminations().any(|lost| lost.pos != pos);
    let known = Vec::from_iter(cells.iter().copied().filter(is_telling).map(|pos| (pos, before.get(pos))));
    let ends = [cells[0], cells[cells.len() - 1]];
    Argument {
        subject: rule.subject(&ends),
        claim: rule.says(&ends),
        detail: if known.is_empty() { Evidence::None } else { Evidence::Options(known) },
        cells,
        units: Vec::new(),
    }
}
