//! Cells whose digits are of one class, such as low or high, before it is known which.
//!
//! On a whisper, low and high digits alternate, so the line has two colours and can be filled in two ways. If one way
//! puts five high digits in a box, it is the other. Any constraint on a pair of cells can tie their classes together.

use super::{Failure, Scratch, rules_of};
use crate::grid::{DigitSet, Layout, Pos, Shape, Symbols};
use crate::logic::pattern::{MarkedCandidate, Pattern, Role};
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
    let before = Scratch::of(position);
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
            if position.open_among(&cells).len() < FEWEST_CELLS {
                continue;
            }
            let names = used.iter().map(|&rule| rules.list()[rule].subject(&first.pair.cells)).collect();
            let found = Classes { names, classes: classes.clone(), colours, cells, blocked: Vec::new(), settled: Vec::new() };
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
    /// Each colour that has one class left, with that class.
    settled: Vec<(usize, usize)>,
}

impl Classes {
    fn deduction(mut self, position: &Position, before: &Scratch, difficulty: Difficulty) -> Option<Deduction> {
        let layout = position.layout();
        let count = self.classes.len();
        let turned = |turn: usize| (0..count).map(|colour| (colour + turn) % count).collect::<Vec<_>>();
        let mut ways: Vec<Vec<usize>> = (0..count).map(turned).collect();
        if count > 2 {
            ways.extend((0..count).map(|turn| turned(turn).into_iter().rev().collect()));
        }
        let choices = (0..count).flat_map(|colour| (0..count).map(move |class| (colour, class)));
        for (colour, class) in choices.clone() {
            let after = self.after(layout, before, &[(colour, class)]);
            if ways.iter().any(|way| way[colour] == class) && let Some(failure) = Failure::in_the_units(layout, before, &after) {
                ways.retain(|way| way[colour] != class);
                self.blocked.push((colour, class, failure));
            }
        }
        let outcome = |way: &Vec<usize>| self.after(layout, before, &way.iter().copied().enumerate().collect::<Vec<_>>());
        let outcomes: Vec<_> = ways.iter().map(outcome).collect();
        self.settled = choices.filter(|&(colour, class)| ways.iter().all(|way| way[colour] == class)).collect();
        let is_classed = |own: &_| self.classes.iter().any(|(digits, _)| digits.contains(*own));
        let eliminations: Vec<_> = position.all_candidates().filter(|own| is_classed(&own.digit) && outcomes.iter().all(|after| !after.has(*own))).collect();
        // A line that has been settled is said to be so once, and the units then speak for themselves.
        let is_inside = |own: &crate::grid::Candidate| self.cells.contains(&own.pos);
        let says_inside = eliminations.iter().any(is_inside);
        let eliminations: Vec<_> = eliminations.iter().copied().filter(|own| is_inside(own) == says_inside && (says_inside || ways.len() > 1)).collect();
        self.settled.retain(|_| ways.len() == 1);
        ways.first()?;
        position.eliminating(difficulty, eliminations, || self)?.shortened(position)
    }

    /// With each of these colours in its class. Cells of a unit that then use a class up take it from the others.
    fn after(&self, layout: &Layout, before: &Scratch, choices: &[(usize, usize)]) -> Scratch {
        let mut scratch = before.clone();
        for &(colour, class) in choices {
            for &pos in &self.colours[colour] {
                scratch.narrow(pos, self.classes[class].0);
            }
        }
        if choices.len() == 1 {
            return scratch;
        }
        for cells in layout.units().map(|unit| layout.cells_in(unit)) {
            for &(class, _) in &self.classes {
                let (within, others): (Vec<Pos>, Vec<Pos>) = cells.iter().partition(|&&pos| scratch.get(pos).is_subset_of(class));
                if within.len() == class.len() {
                    others.into_iter().for_each(|pos| scratch.narrow(pos, layout.shape().digits() - class));
                }
            }
        }
        scratch
    }

    fn name_of(&self, class: usize, symbols: Symbols) -> String {
        match self.classes[class] {
            (digits, "") => digits.iter().map(|digit| symbols.of(digit).to_string()).collect::<Vec<_>>().join("/"),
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
        let classes = list_with("or", (0..self.classes.len()).map(|class| self.name_of(class, symbols)));
        let colours: Vec<_> = self.colours(symbols).into_iter().map(|(_, cells)| cells.iter().map(Pos::to_string).collect::<Vec<_>>().join(" ")).collect();
        let mut text = format!("By {subject}, each of these groups is all {classes}, and no two are alike: {}", colours.join("; "));
        for (colour, class, failure) in &self.blocked {
            let first = self.colours[*colour][0];
            let class = self.name_of(*class, symbols);
            text += &match failure {
                Failure::NoCandidate(pos) => format!(". {pos} cannot be {class}"),
                _ => format!(". If {first} is {class}, {}", failure.words(symbols)),
            };
        }
        if !self.settled.is_empty() {
            let settled = self.settled.iter().filter(|&&(colour, _)| !self.colours[colour].is_empty());
            let each = settled.map(|&(colour, class)| format!("the group of {} is {}", self.colours[colour][0], self.name_of(class, symbols)));
            text += &format!(". So {}", list(each));
        } else if self.blocked.is_empty() {
            text += ". Whichever is which, they use up the same digits of a unit";
        }
        capitalised(&text)
    }

    fn states_its_conclusion(&self) -> bool {
        !self.settled.is_empty()
    }

    fn marks(&self, position: &Position) -> Vec<MarkedCandidate> {
        let marks = |(.., failure): &(usize, usize, Failure)| position.marks(&failure.cells(position.layout()), failure.digits(position.shape()), Role::Counterpart);
        self.blocked.iter().flat_map(marks).collect()
    }

    fn legend(&self) -> [&'static str; 2] {
        ["pattern", "would run out"]
    }

    fn colours(&self, symbols: Symbols) -> Vec<(String, Vec<Pos>)> {
        let name = |colour: usize| match self.settled.iter().find(|&&(own, _)| own == colour) {
            Some(&(_, class)) => self.name_of(class, symbols),
            None => format!("group {}", colour + 1),
        };
        let used = self.colours.iter().enumerate().filter(|(_, cells)| !cells.is_empty());
        used.map(|(colour, cells)| (name(colour), cells.clone())).collect()
    }

    fn where_to_look(&self, symbols: Symbols) -> Option<String> {
        let classes = list_with("or", (0..self.classes.len()).map(|class| self.name_of(class, symbols)));
        Some(format!("Ask which cells of {} are {classes}.", self.names[0]))
    }

    fn rests_on_cells(&self) -> Vec<Pos> {
        self.cells.clone()
    }
}
