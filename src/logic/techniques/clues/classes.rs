//! Cells whose digits are of one class, such as low or high, before it is known which.
//!
//! On a whisper, low and high digits alternate, so the line has two colours and can be filled in two ways. If one way
//! puts five high digits in a box, it is the other. Any constraint on a pair of cells can tie their classes together.

use super::{Baseline, Failure, Scratch, rules_of};
use crate::grid::{Candidate, DigitSet, Pos, Shape, Symbols, Unit};
use crate::logic::pattern::{MarkedCandidate, Pattern, slashed};
use crate::logic::technique::Difficulty;
use crate::logic::{Deduction, Position};
use crate::prose::{capitalised, list, list_with};
use crate::rules::{CellOptions, PairConstraint};

/// Fewer cells are plainer one pair at a time.
const FEWEST_CELLS: usize = 3;

/// The digits of a class, and its name.
type Class = (DigitSet, &'static str);

fn partitions(shape: Shape) -> [Vec<Class>; 4] {
    let size = shape.size();
    let those = |is_in: &dyn Fn(usize) -> bool| shape.digits().iter().filter(|digit| is_in(digit.get())).collect();
    let third = (size + 1) / 3;
    [
        vec![(those(&|digit| 2 * digit <= size), "low"), (those(&|digit| 2 * digit > size + 1), "high")],
        vec![(those(&|digit| digit % 2 == 1), "odd"), (those(&|digit| digit % 2 == 0), "even")],
        vec![
            (those(&|digit| digit <= third), "low"),
            (those(&|digit| digit > third && digit <= size - third), "middle"),
            (those(&|digit| digit > size - third), "high"),
        ],
        [1, 2, 0].map(|remainder| (those(&|digit| digit % 3 == remainder), "")).into(),
    ]
}

/// Two cells whose classes are the same, or are not.
struct Tie<'a> {
    pair: &'a PairConstraint,
    are_alike: bool,
}

/// Whatever the digits, and not just for the candidates that are left, so that it can be told from the rule alone.
fn tie<'a>(pair: &'a PairConstraint, classes: &[Class], shape: Shape) -> Option<Tie<'a>> {
    let partners = |digits| pair.partners(pair.cells[0], digits);
    let classed = classes.iter().fold(DigitSet::EMPTY, |all, &(digits, _)| all | digits);
    if !partners(shape.digits() - classed).is_empty() {
        return None;
    }
    let are_alike = classes.iter().all(|&(digits, _)| partners(digits).is_subset_of(digits));
    let are_unlike = classes.iter().all(|&(digits, _)| partners(digits).is_subset_of(classed - digits));
    (are_alike != are_unlike).then_some(Tie { pair, are_alike })
}

/// Cells that ties join, by colour, and the indexes of the rules that do it.
struct Colouring {
    colours: Vec<Vec<Pos>>,
    rules: Vec<usize>,
}

impl Colouring {
    /// A cell gets a colour as soon as its ties leave it only one.
    fn from(first: &Tie, ties: &[Tie], colour_count: usize) -> Self {
        let mut colouring = Self { colours: vec![Vec::new(); colour_count], rules: vec![first.pair.rule] };
        colouring.colours[0].push(first.pair.cells[0]);
        colouring.colours[usize::from(!first.are_alike)].push(first.pair.cells[1]);
        while ties.iter().flat_map(|tie| tie.pair.cells).any(|pos| colouring.add(pos, ties)) {}
        colouring
    }

    fn colour_of(&self, pos: Pos) -> Option<usize> {
        self.colours.iter().position(|cells| cells.contains(&pos))
    }

    fn add(&mut self, pos: Pos, ties: &[Tie]) -> bool {
        if self.colour_of(pos).is_some() {
            return false;
        }
        let own = ties.iter().filter(|tie| tie.pair.cells.contains(&pos));
        let known: Vec<_> = own.filter_map(|tie| Some((tie, self.colour_of(tie.pair.other(pos))?))).collect();
        let fits = |&colour: &usize| known.iter().all(|(tie, other)| tie.are_alike == (colour == *other));
        let [colour] = (0..self.colours.len()).filter(fits).collect::<Vec<_>>()[..] else { return false };
        self.colours[colour].push(pos);
        for (tie, _) in known {
            if !self.rules.contains(&tie.pair.rule) {
                self.rules.push(tie.pair.rule);
            }
        }
        true
    }
}

pub fn find(position: &Position, difficulty: Difficulty) -> Option<Deduction> {
    let rules = rules_of(position)?;
    let before = Baseline::of(position);
    for classes in partitions(position.shape()) {
        let pairs = rules.constraints().pair_constraints.iter();
        let ties: Vec<_> = pairs.filter_map(|pair| tie(pair, &classes, position.shape())).collect();
        let mut done: Vec<Pos> = Vec::new();
        for first in ties.iter().filter(|tie| !tie.are_alike) {
            if first.pair.cells.iter().all(|pos| done.contains(pos)) {
                continue;
            }
            let Colouring { colours, rules: used } = Colouring::from(first, &ties, classes.len());
            let cells = colours.concat();
            done.extend(&cells);
            if position.open_among(&cells).len() < FEWEST_CELLS || colours.iter().any(Vec::is_empty) {
                continue;
            }
            let names = used.iter().map(|&rule| rules.list()[rule].subject(&first.pair.cells)).collect();
            let found = Classes {
                names,
                classes: classes.clone(),
                colours,
                cells,
                blocked: Vec::new(),
                settled: None,
                used_up: None,
            };
            if let Some(deduction) = found.deduction(position, &before, difficulty) {
                return Some(deduction);
            }
        }
    }
    None
}

#[derive(Debug)]
struct Classes {
    names: Vec<String>,
    classes: Vec<Class>,
    colours: Vec<Vec<Pos>>,
    cells: Vec<Pos>,
    /// A colour, a class that it cannot have, and why not.
    blocked: Vec<(usize, usize, Failure)>,
    /// The one way that is left, if there is just one.
    settled: Option<Way>,
    /// A unit that has all its digits of a class in every way.
    used_up: Option<(Unit, usize)>,
}

/// For each colour, its class.
type Way = Vec<usize>;

impl Classes {
    fn deduction(mut self, position: &Position, before: &Baseline, difficulty: Difficulty) -> Option<Deduction> {
        let count = self.classes.len();
        let turned = |turn: usize| (0..count).map(|colour| (colour + turn) % count).collect::<Way>();
        let mut ways: Vec<Way> = (0..count).map(turned).collect();
        if count > 2 {
            ways.extend((0..count).map(|turn| turned(turn).into_iter().rev().collect()));
        }
        for (colour, class) in (0..count).flat_map(|colour| (0..count).map(move |class| (colour, class))) {
            if ways.iter().any(|way| way[colour] == class)
                && let Some(failure) = before.failure_in(&self.after(before, [(colour, class)]))
            {
                ways.retain(|way| way[colour] != class);
                self.blocked.push((colour, class, failure));
            }
        }
        let outcomes: Vec<_> = ways.iter().map(|way| self.after(before, way.iter().copied().enumerate())).collect();
        let is_classed = |own: &Candidate| self.classes.iter().any(|(digits, _)| digits.contains(own.digit));
        let is_never_left = |own: &Candidate| outcomes.iter().all(|after| !after.has(*own));
        let mut eliminations: Vec<_> = position.all_candidates().filter(is_classed).filter(is_never_left).collect();
        match &ways[..] {
            [] => return None,
            [only] => self.settled = Some(only.clone()),
            _ if eliminations.is_empty() => eliminations = self.by_using_up(position, &outcomes)?,
            _ => {}
        }
        position.eliminating(difficulty, eliminations, || self)?.shortened(position)
    }

    /// With each of these colours in its class.
    fn after(&self, before: &Baseline, choices: impl IntoIterator<Item = (usize, usize)>) -> Scratch {
        let mut scratch = before.cells.clone();
        for (colour, class) in choices {
            for &pos in &self.colours[colour] {
                scratch.narrow(pos, self.classes[class].0);
            }
        }
        scratch
    }

    /// What a unit's other cells lose, if in every way some of its cells take all the digits of a class.
    fn by_using_up(&mut self, position: &Position, outcomes: &[Scratch]) -> Option<Vec<Candidate>> {
        let layout = position.layout();
        let mut choices = layout.units().flat_map(|unit| (0..self.classes.len()).map(move |class| (unit, class)));
        let (used_up, eliminations) = choices.find_map(|(unit, class)| {
            let (digits, _) = self.classes[class];
            let cells = layout.cells_in(unit);
            let within = |scratch: &Scratch| cells.iter().filter(|&&pos| scratch.get(pos).is_subset_of(digits)).count();
            let is_other = |pos: &&Pos| !self.cells.contains(pos) && !position.options(**pos).is_subset_of(digits);
            let others = cells.iter().filter(is_other).flat_map(|&pos| position.candidates_of(pos));
            let lost: Vec<_> = others.filter(|own| digits.contains(own.digit)).collect();
            let takes_part =
                cells.iter().filter(|&&pos| position.options(pos).is_subset_of(digits)).count() < digits.len();
            let is_used_up = takes_part && outcomes.iter().all(|after| within(after) == digits.len());
            (is_used_up && lost.iter().any(|&own| position.is_not_yet_known(own))).then_some(((unit, class), lost))
        })?;
        self.used_up = Some(used_up);
        Some(eliminations)
    }

    fn name_of(&self, class: usize, symbols: Symbols) -> String {
        match self.classes[class] {
            (digits, "") => slashed(digits, symbols),
            (_, name) => name.into(),
        }
    }
}

impl Pattern for Classes {
    fn premise(&self, symbols: Symbols) -> String {
        const MOST_NAMED: usize = 2;
        let subject = match &self.names[..] {
            [first, ..] if self.names.len() > MOST_NAMED => format!("{first} and the clues that join it"),
            names => list(names),
        };
        let classes =
            list_with("or", (0..self.classes.len()).map(|class| format!("all {}", self.name_of(class, symbols))));
        let colours: Vec<_> =
            self.colours.iter().map(|cells| cells.iter().map(Pos::to_string).collect::<Vec<_>>().join(" ")).collect();
        let mut text =
            format!("By {subject}, each of these groups is {classes}, and no two are alike: {}", colours.join("; "));
        for (colour, class, failure) in &self.blocked {
            let first = self.colours[*colour][0];
            let class = self.name_of(*class, symbols);
            text += &match failure {
                Failure::NoCandidate(pos) => format!(". {pos} cannot be {class}"),
                _ => format!(". If {first} is {class}, {}", failure.words(symbols)),
            };
        }
        if let Some(way) = &self.settled {
            let each = self
                .colours
                .iter()
                .zip(way)
                .map(|(cells, &class)| format!("the group of {} is {}", cells[0], self.name_of(class, symbols)));
            text += &format!(". So {}", list(each));
        } else if let Some((unit, class)) = self.used_up {
            let (digits, _) = self.classes[class];
            let name = self.name_of(class, symbols);
            text += &format!(
                ". Whichever is which, {unit} then has {} cells that are {name}, and they use those digits up",
                digits.len()
            );
        }
        capitalised(&text)
    }

    fn states_its_conclusion(&self) -> bool {
        self.settled.is_some()
    }

    fn marks(&self, position: &Position) -> Vec<MarkedCandidate> {
        self.blocked.iter().flat_map(|(.., failure)| failure.marks(position)).collect()
    }

    fn legend(&self) -> [&'static str; 2] {
        ["pattern", "would run out"]
    }

    fn colours(&self, symbols: Symbols) -> Vec<(String, Vec<Pos>)> {
        let name = |colour: usize| match &self.settled {
            Some(way) => self.name_of(way[colour], symbols),
            None => format!("group {}", colour + 1),
        };
        self.colours.iter().enumerate().map(|(colour, cells)| (name(colour), cells.clone())).collect()
    }

    fn units(&self) -> Vec<Unit> {
        self.used_up.iter().map(|&(unit, _)| unit).collect()
    }

    fn where_to_look(&self, symbols: Symbols) -> Option<String> {
        let classes = list_with("or", (0..self.classes.len()).map(|class| self.name_of(class, symbols)));
        Some(format!("Ask which cells of {} are {classes}.", self.names[0]))
    }

    fn rests_on_cells(&self) -> Vec<Pos> {
        self.cells.clone()
    }
}
