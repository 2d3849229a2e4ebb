//! Cages and arrows, and the sums that the rule of 45 draws from them.

use super::argument::{RuleArgument, RuleEvidence};
use super::{Knowledge, PrunedPosition, open};
use crate::grid::{Candidate, DigitSet, Pos, Unit};
use crate::logic::technique::Difficulty;
use crate::logic::techniques::only;
use crate::logic::{Deduction, Position, Technique};
use crate::rules::{CellOptions, Implied, Place, Rule, Sum};

/// A sum, and where it comes from.
#[derive(Clone, Copy)]
enum KnownSum<'a> {
    StatedSum(&'a Sum, &'a Rule),
    Implied(&'a Implied),
}

impl<'a> KnownSum<'a> {
    fn sum(self) -> &'a Sum {
        match self {
            Self::StatedSum(sum, _) => sum,
            Self::Implied(implied) => &implied.sum,
        }
    }

    fn pattern(self, position: &Position, detail: RuleEvidence) -> RuleArgument {
        let cells = Vec::from_iter(self.sum().cells());
        match self {
            Self::StatedSum(sum, rule) => RuleArgument {
                subject: rule.subject(&cells),
                // A line may state several sums, so the claim has to say which is meant.
                claim: if rule.kind.place == Place::Path {
                    format!("{}: {}", rule.says(&cells), sum.as_an_equation())
                } else {
                    rule.says(&cells)
                },
                detail,
                cells,
                units: Vec::new(),
            },
            Self::Implied(implied @ Implied { area, .. }) => {
                let claim = rule_of_45(implied, area.total(position.shape()) as i32);
                RuleArgument { subject: area.to_string(), claim, detail, cells, units: area.0.clone() }
            }
        }
    }

    fn open_cells(self, position: &Position) -> impl Iterator<Item = Pos> + Clone {
        self.sum().cells().filter(|&pos| position.digit(pos).is_none())
    }
}

/// As `the digits of row 1 sum to 45, and the cages there to 20 + 21 = 41, so r1c3 = 45 - 41 = 4`.
fn rule_of_45(Implied { area, cage_totals, sum }: &Implied, whole: i32) -> String {
    let caged: i32 = cage_totals.iter().sum();
    let added = cage_totals.iter().map(i32::to_string).collect::<Vec<_>>().join(" + ");
    let added = if cage_totals.len() > 1 { format!("{added} = {caged}") } else { caged.to_string() };
    let difference =
        if sum.total() == whole - caged { format!("{whole} - {caged}") } else { format!("{caged} - {whole}") };
    let equation = sum.to_string().replace(" = ", &format!(" = {difference} = "));
    format!("the digits of {area} sum to {whole}, and the cages there to {added}, so {equation}")
}

fn stated(position: &Position) -> impl Iterator<Item = KnownSum<'_>> {
    let rules = position.variant().into_iter();
    rules.flat_map(|rules| {
        rules.constraints().sums.iter().map(|(sum, rule)| KnownSum::StatedSum(sum, &rules.list()[*rule]))
    })
}

fn implied(position: &Position) -> impl Iterator<Item = &Implied> {
    position.variant().into_iter().flat_map(|rules| &rules.constraints().consequences().sums)
}

pub fn remainder(position: &Position, difficulty: Difficulty) -> Option<Deduction> {
    stated(position).find_map(|known| place_the_last(position, known, difficulty))
}

/// The rule of 45 with one cell open, in an area of at most this many units.
pub fn innie_or_outie(position: &Position, difficulty: Difficulty, most_units: usize) -> Option<Deduction> {
    let mut sums = implied(position).filter(|implied| implied.area.0.len() <= most_units);
    sums.find_map(|implied| place_the_last(position, KnownSum::Implied(implied), difficulty))
}

fn place_the_last(position: &Position, known: KnownSum, difficulty: Difficulty) -> Option<Deduction> {
    let pos = only(known.open_cells(position))?;
    let mut narrowed = PrunedPosition::new(position, Knowledge::FilledCells);
    known.sum().prune(&mut narrowed, DigitSet::EMPTY).ok()?;
    let detail = if known.sum().cells().len() > 1 {
        RuleEvidence::Remainder(known.sum().with_digits(|pos| position.digit(pos)))
    } else {
        RuleEvidence::None
    };
    let placed = Candidate { pos, digit: narrowed.get(pos).single()? };
    if !position.has(placed) {
        return None;
    }
    position.placing(difficulty, known.pattern(position, detail), placed)
}

/// A cage's digit sets, or the range that an arrow or an open constraint leaves.
pub fn digit_sets(position: &Position, difficulty: Difficulty, knowledge: Knowledge) -> Option<Deduction> {
    stated(position)
        .find_map(|known| {
            let technique = if known.sum().sets().is_some() { Technique::DigitSets } else { Technique::Range };
            narrow(position, known, knowledge, None, Difficulty { technique, ..difficulty })
        })
        .or_else(|| open::narrow(position, difficulty, knowledge))
}

pub fn needed_digit(position: &Position, difficulty: Difficulty) -> Option<Deduction> {
    stated(position)
        .find_map(|known| follow_needs(position, known, difficulty))
        .or_else(|| open::needed_digit(position, difficulty))
}

/// A unit's places for some digits all lie in a cage, which rules out the sets without them.
pub fn confined_digit(position: &Position, difficulty: Difficulty) -> Option<Deduction> {
    stated(position).find_map(|known| narrow_by_units(position, known, difficulty))
}

/// The rule of 45 with this many cells open.
pub fn innies_and_outies(
    position: &Position,
    difficulty: Difficulty,
    open: std::ops::RangeInclusive<usize>,
) -> Option<Deduction> {
    let mut sums =
        implied(position).map(KnownSum::Implied).filter(|known| open.contains(&known.open_cells(position).count()));
    sums.find_map(|known| {
        narrow(position, known, Knowledge::Candidates, None, difficulty)
            .or_else(|| follow_needs(position, known, difficulty))
            .or_else(|| narrow_by_units(position, known, difficulty))
    })
}

/// What the sum rules out, given the digits that some unit has `confined` to its cells.
fn narrow(
    position: &Position,
    known: KnownSum,
    knowledge: Knowledge,
    confined: Option<(Unit, DigitSet)>,
    difficulty: Difficulty,
) -> Option<Deduction> {
    known.open_cells(position).next()?;
    let must = confined.map_or(DigitSet::EMPTY, |(_, digits)| digits);
    let mut narrowed = PrunedPosition::new(position, knowledge);
    known.sum().prune(&mut narrowed, must).ok()?;
    position.eliminating(difficulty, narrowed.eliminations(), || {
        let before = PrunedPosition::new(position, knowledge);
        let open: Vec<_> = known.open_cells(position).map(|pos| before.get(pos)).collect();
        let filled = known.sum().cells().filter_map(|pos| position.digit(pos)).collect();
        let mut sets = known.sum().sets_left(filled, &open);
        sets.retain(|&set| must.is_subset_of(set));
        let is_in_no_set = |lost: Candidate| sets.iter().all(|set| !set.contains(lost.digit));
        let sets_explain_it = confined.is_some() || narrowed.eliminations().all(is_in_no_set);
        let detail = if !sets.is_empty() && sets_explain_it {
            RuleEvidence::Sets { sets, confined }
        } else {
            let options = known.sum().cells().map(|pos| (pos, before.get(pos)));
            let options: Vec<_> = options.filter(|&(_, digits)| digits != position.shape().digits()).collect();
            if options.is_empty() { RuleEvidence::None } else { RuleEvidence::Options(options) }
        };
        known.pattern(position, detail)
    })
}

fn narrow_by_units(position: &Position, known: KnownSum, difficulty: Difficulty) -> Option<Deduction> {
    known.sum().sets()?;
    let layout = position.layout();
    let open = known.open_cells(position);
    let mut units: Vec<_> = open.clone().flat_map(|pos| layout.units_of(pos)).collect();
    units.sort_unstable();
    units.dedup();
    units.into_iter().find_map(|unit| {
        let slots: u32 = open.clone().filter_map(|pos| layout.slot_in(pos, unit)).map(|slot| 1 << slot).sum();
        let is_confined = |&digit: &_| position.places(unit, digit) != 0 && position.places(unit, digit) & !slots == 0;
        let confined: DigitSet = position.shape().digits().iter().filter(is_confined).collect();
        if confined.is_empty() {
            return None;
        }
        narrow(position, known, Knowledge::Candidates, Some((unit, confined)), difficulty)
    })
}

/// A digit that is in every set goes in its one place, or leaves the cells that see all its places.
fn follow_needs(position: &Position, known: KnownSum, difficulty: Difficulty) -> Option<Deduction> {
    known.sum().sets()?;
    let needed = known.sum().prune(&mut PrunedPosition::new(position, Knowledge::Candidates), DigitSet::EMPTY).ok()?;
    let cells: Vec<_> = known.sum().cells().collect();
    open::follow_needs(position, needed, &cells, difficulty, |detail| known.pattern(position, detail))
}
