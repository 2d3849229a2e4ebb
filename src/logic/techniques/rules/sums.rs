//! Cages and arrows, and the sums that the rule of 45 draws from them.

use super::{Narrowed, Sight};
use crate::board::rules::{Implied, Options, Rule, Sum};
use crate::board::{Candidate, DigitSet, Pos, Unit};
use crate::logic::argument::{Argument, Detail};
use crate::logic::deduction::{Deduction, Pattern};
use crate::logic::{Position, Rating, Technique};

/// A sum, and where it comes from.
#[derive(Clone, Copy)]
enum Source<'a> {
    Stated(&'a Sum, &'a Rule),
    Implied(&'a Implied),
}

impl<'a> Source<'a> {
    fn sum(self) -> &'a Sum {
        match self {
            Self::Stated(sum, _) => sum,
            Self::Implied(implied) => &implied.sum,
        }
    }

    fn pattern(self, position: &Position, detail: Detail) -> Pattern {
        let cells = Vec::from_iter(self.sum().cells());
        Pattern::Rule(match self {
            Self::Stated(_, rule) => {
                Argument { subject: rule.subject(&cells), claim: rule.says(&cells), detail, cells, units: Vec::new() }
            }
            Self::Implied(Implied { area, sum }) => {
                let claim =
                    format!("the digits of {area} sum to {}, so by the cages {sum}", area.total(position.shape()));
                Argument { subject: area.to_string(), claim, detail, cells, units: area.0.clone() }
            }
        })
    }

    fn open_cells(self, position: &Position) -> impl Iterator<Item = Pos> + Clone {
        self.sum().cells().filter(|&pos| position.digit(pos).is_none())
    }
}

fn stated(position: &Position) -> impl Iterator<Item = Source<'_>> {
    let rules = position.variant().into_iter();
    rules.flat_map(|rules| rules.constraints().sums.iter().map(|(sum, rule)| Source::Stated(sum, &rules.list()[*rule])))
}

fn implied(position: &Position) -> impl Iterator<Item = &Implied> {
    position.variant().into_iter().flat_map(|rules| &rules.constraints().consequences().sums)
}

pub fn remainder(position: &Position) -> Option<Deduction> {
    stated(position).find_map(|source| place_the_last(position, source, Technique::Remainder, 11))
}

/// The rule of 45 with one cell open, in an area of at most this many units.
pub fn innie_or_outie(position: &Position, most_units: usize) -> Option<Deduction> {
    let tenths = if most_units == 1 { 14 } else { 21 };
    let mut sums = implied(position).filter(|implied| implied.area.0.len() <= most_units);
    sums.find_map(|implied| place_the_last(position, Source::Implied(implied), Technique::RuleOf45, tenths))
}

fn place_the_last(position: &Position, source: Source, technique: Technique, tenths: u8) -> Option<Deduction> {
    let mut open = source.open_cells(position);
    let pos = open.next().filter(|_| open.next().is_none())?;
    let mut narrowed = Narrowed::new(position, Sight::FilledCells);
    source.sum().prune(&mut narrowed, DigitSet::EMPTY).ok()?;
    let detail = if source.sum().cells().len() > 1 { Detail::Remainder } else { Detail::None };
    let placed = Candidate { pos, digit: narrowed.get(pos).single()? };
    position.placing(
        technique,
        tenths,
        source.pattern(position, detail),
        Some(placed).filter(|&own| position.has(own))?,
    )
}

/// A cage's digit sets, or an arrow's range.
pub fn digit_sets(position: &Position, sight: Sight) -> Option<Deduction> {
    let rating = Rating(if sight == Sight::FilledCells { 13 } else { 24 });
    stated(position).find_map(|source| {
        let technique = if source.sum().sets().is_some() { Technique::DigitSets } else { Technique::Range };
        narrow(position, source, sight, None, (technique, rating))
    })
}

pub fn needed_digit(position: &Position) -> Option<Deduction> {
    stated(position).find_map(|source| follow_needs(position, source, (Technique::NeededDigit, Rating(27))))
}

/// A unit's places for some digits all lie in a cage, which rules out the sets without them.
pub fn confined_digit(position: &Position) -> Option<Deduction> {
    stated(position).find_map(|source| narrow_by_units(position, source, (Technique::DigitSets, Rating(31))))
}

/// The rule of 45 with this many cells open.
pub fn innies_and_outies(position: &Position, open: std::ops::RangeInclusive<usize>, tenths: u8) -> Option<Deduction> {
    let kind = (Technique::RuleOf45, Rating(tenths));
    let mut sources =
        implied(position).map(Source::Implied).filter(|source| open.contains(&source.open_cells(position).count()));
    sources.find_map(|source| {
        narrow(position, source, Sight::Candidates, None, kind)
            .or_else(|| follow_needs(position, source, kind))
            .or_else(|| narrow_by_units(position, source, kind))
    })
}

fn narrow(
    position: &Position,
    source: Source,
    sight: Sight,
    confined: Option<(Unit, DigitSet)>,
    kind: (Technique, Rating),
) -> Option<Deduction> {
    source.open_cells(position).next()?;
    let must = confined.map_or(DigitSet::EMPTY, |(_, digits)| digits);
    let mut narrowed = Narrowed::new(position, sight);
    source.sum().prune(&mut narrowed, must).ok()?;
    position.eliminating(kind, narrowed.eliminations(), || {
        let before = Narrowed::new(position, sight);
        let open = Vec::from_iter(source.open_cells(position).map(|pos| before.get(pos)));
        let filled = source.sum().cells().filter_map(|pos| position.digit(pos)).collect();
        let mut sets = source.sum().sets_left(filled, &open);
        sets.retain(|&set| (must - set).is_empty());
        let is_in_no_set = |lost: Candidate| sets.iter().all(|set| !set.contains(lost.digit));
        let detail = if !sets.is_empty() && (confined.is_some() || narrowed.eliminations().all(is_in_no_set)) {
            Detail::Sets { sets, confined }
        } else {
            let known = source.sum().cells().map(|pos| (pos, before.get(pos)));
            let known = Vec::from_iter(known.filter(|&(_, digits)| digits != position.shape().digits()));
            if known.is_empty() { Detail::None } else { Detail::Options(known) }
        };
        source.pattern(position, detail)
    })
}

fn narrow_by_units(position: &Position, source: Source, kind: (Technique, Rating)) -> Option<Deduction> {
    source.sum().sets()?;
    let layout = position.layout();
    let open = source.open_cells(position);
    let mut units = Vec::from_iter(open.clone().flat_map(|pos| layout.units_of(pos)));
    units.sort_unstable();
    units.dedup();
    units.into_iter().find_map(|unit| {
        let slots: u32 = open.clone().filter_map(|pos| layout.slot_in(pos, unit)).map(|slot| 1 << slot).sum();
        let is_confined = |&digit: &_| position.places(unit, digit) != 0 && position.places(unit, digit) & !slots == 0;
        let confined = Some(position.shape().digits().iter().filter(is_confined).collect::<DigitSet>());
        narrow(position, source, Sight::Candidates, Some((unit, confined.filter(|digits| !digits.is_empty())?)), kind)
    })
}

/// A digit that is in every set goes in its one place, or leaves the cells that see all its places.
fn follow_needs(position: &Position, source: Source, kind: (Technique, Rating)) -> Option<Deduction> {
    source.sum().sets()?;
    let needed = source.sum().prune(&mut Narrowed::new(position, Sight::Candidates), DigitSet::EMPTY).ok()?;
    needed.iter().find_map(|digit| {
        let holders = Vec::from_iter(source.sum().cells().filter(|&pos| position.has(Candidate { pos, digit })));
        let pattern = || source.pattern(position, Detail::Needs(digit, holders.clone()));
        match holders[..] {
            [pos] => position.placing(kind.0, kind.1.0, pattern(), Candidate { pos, digit }),
            _ => position.eliminating(kind, position.seeing_all(digit, &holders), pattern),
        }
    })
}
