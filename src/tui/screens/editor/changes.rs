//! What can be done to a draft's rules, given the cells that are selected.

use super::findings::Findings;
use super::own_rule::OwnRuleForm;
use crate::board::Sudoku;
use crate::grid::Pos;
use crate::order::OrderBy;
use crate::rules::syntax::cells_from;
use crate::rules::{FileKey, Kind, Numbers, Place, Rule, kinds};

pub struct Change {
    pub label: String,
    pub detail: &'static str,
    /// What the rule means.
    pub about: &'static str,
    pub action: RuleEdit,
}

#[derive(Clone)]
pub enum RuleEdit {
    Board(Sudoku),
    /// A rule of this kind on these cells, once its number is known.
    Numbered(&'static Kind, Vec<Pos>),
    Own(Box<OwnRuleForm>),
    Words(WordsField),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WordsField {
    Title,
    Author,
    Rules,
}

impl WordsField {
    pub fn name(self) -> &'static str {
        match self {
            Self::Title => "title",
            Self::Author => "author",
            Self::Rules => "rules in words",
        }
    }
}

fn change(label: impl Into<String>, detail: &'static str, board: Sudoku) -> Change {
    Change { label: label.into(), detail, about: "", action: RuleEdit::Board(board) }
}

/// `cells` are in the order in which they were selected, and several get only the rules that suit them. One cell gets
/// its own rules to remove, the marks for one cell, the rules for the whole board, and the puzzle's words.
pub fn all(board: &Sudoku, cells: &[Pos], findings: &Findings) -> Vec<Change> {
    let mut for_cells: Vec<_> = kinds::ALL.iter().filter_map(|kind| giving(board, kind, cells)).collect();
    for_cells.order_by(|change| change.label != kinds::killer::CAGE.name());
    if cells.len() > 1 {
        return copies(board, cells).chain(for_cells).collect();
    }
    let removals = board.rules().iter().filter_map(|rule| {
        let removal = removing(board, rule, cells)?;
        Some(Change { detail: if findings.is_spare(rule) { "spare" } else { "" }, ..removal })
    });
    let own_rules = board.rules().iter().filter(|rule| rule.cells.contains(&cells[0]));
    let rewordings = own_rules.filter_map(OwnRuleForm::changing).map(|form| Change {
        label: "change your rule".into(),
        detail: "",
        about: "Change its definition, its look or its sentence.",
        action: RuleEdit::Own(Box::new(form)),
    });
    let switches = kinds::ALL.iter().filter_map(|kind| switching(board, kind));
    let about = "It is saved with the puzzle, printed with it, and goes into its link.";
    let words = [WordsField::Title, WordsField::Author, WordsField::Rules].map(|field| Change {
        label: field.name().into(),
        detail: "",
        about,
        action: RuleEdit::Words(field),
    });
    removals.chain(rewordings).chain(for_cells).chain(switches).chain(words).collect()
}

/// Each of the setter's own rules, on these cells too.
fn copies(board: &Sudoku, cells: &[Pos]) -> impl Iterator<Item = Change> {
    let rules = board.rules();
    let is_the_first_such = |(index, rule): &(usize, &Rule)| !rules[..*index].iter().any(|other| other.is_like(rule));
    rules.iter().enumerate().filter(is_the_first_such).filter_map(|(_, rule)| {
        let own = rule.own.as_ref().filter(|_| rule.kind != &kinds::own::EQUATION)?;
        let name = own.look.as_ref().map_or(own.text.clone(), ToString::to_string);
        let copied = with_rule(board, rule.moved_to(board.shape(), cells.to_vec()).ok()?);
        Some(Change { about: "Your own rule again, on these cells.", ..change(format!("another {name}"), "", copied) })
    })
}

/// The board with this rule, in the place of any that it cannot share its cells with.
pub fn with_rule(board: &Sudoku, new: Rule) -> Sudoku {
    let shared = |old: &Rule| old.cells.iter().filter(|pos| new.cells.contains(pos)).count();
    let is_replaced = |old: &Rule| match new.kind.place {
        place if place != old.kind.place => false,
        Place::Map => true,
        Place::Cell => shared(old) > 0,
        Place::Group => old.kind == new.kind && !matches!(new.kind.numbers, Numbers::None) && shared(old) > 0,
        Place::Edge | Place::Corner => shared(old) == new.cells.len(),
        Place::Ray | Place::Diagonal => old.cells == new.cells,
        _ => false,
    };
    let mut rules: Vec<_> = board.rules().iter().filter(|old| !is_replaced(old)).cloned().collect();
    rules.push(new);
    board.clone().with_rules(rules)
}

pub fn without(board: &Sudoku, gone: &[Rule]) -> Sudoku {
    board.clone().with_rules(board.rules().iter().filter(|rule| !gone.contains(rule)).cloned().collect())
}

/// The board with these cells in a region of this number, where 0 is none. The first region takes all the boxes away.
fn with_region(board: &Sudoku, cells: &[Pos], number: usize) -> Option<Sudoku> {
    let mut numbers = if board.has_boxes() { vec![0; board.shape().cell_count()] } else { board.regions() };
    for pos in cells.iter() {
        numbers[pos.index()] = number;
    }
    let labels: Vec<_> = numbers.into_iter().map(|number| (number > 0).then_some(number)).collect();
    let map = kinds::regions::from_labels(board.shape(), &labels).ok()?;
    let mapped = with_rule(board, map.clone());
    Some(if labels.iter().all(Option::is_none) { without(&mapped, &[map]) } else { mapped })
}

fn giving(board: &Sudoku, kind: &'static Kind, cells: &[Pos]) -> Option<Change> {
    let shape = board.shape();
    let touch = |pair: &[Pos]| pair[0].row().abs_diff(pair[1].row()) <= 1 && pair[0].col().abs_diff(pair[1].col()) <= 1;
    let is_a_line = cells.windows(2).all(touch);
    let is_an_edge = matches!(cells, &[a, b] if shape.neighbours(a).any(|next| next == b));
    let (cells, values) = match kind.place {
        _ if kind.is_the_setters_own() => {
            let action = RuleEdit::Own(Box::new(OwnRuleForm::new(kind, cells)));
            let has_enough_cells = cells.len() > 1 || kind == &kinds::own::EQUATION;
            return has_enough_cells.then(|| Change {
                label: kind.name().into(),
                detail: "own",
                about: kind.about,
                action,
            });
        }
        Place::Map if cells.len() > 1 => return Some(change("region", "", with_region(board, cells, usize::MAX)?)),
        Place::Cell if !matches!(kind.key, FileKey::InCells(_)) => {
            let marked =
                cells.iter().fold(board.clone(), |board, &pos| with_rule(&board, kind.on(vec![pos], Vec::new())));
            return Some(Change { about: kind.about, ..change(kind.name(), "", marked) });
        }
        Place::Edge if is_an_edge => (cells.to_vec(), Vec::new()),
        Place::Corner | Place::Group if cells.len() > 1 || kind == &kinds::killer::CAGE => (cells.to_vec(), Vec::new()),
        Place::Path if is_a_line => (cells.to_vec(), Vec::new()),
        Place::Arrow if is_a_line => (cells.to_vec(), vec![1]),
        Place::Twins if cells.len().is_multiple_of(2) => (cells.to_vec(), vec![cells.len() / 2]),
        // Cells from the edge inwards show which way a clue outside looks.
        Place::Ray | Place::Diagonal if is_a_line => {
            let [first, second] = [cells[0], *cells.get(1)?].map(|pos| [pos.row() as isize, pos.col() as isize]);
            let seen = cells_from(shape, first, [second[0] - first[0], second[1] - first[1]]);
            (Some(seen).filter(|seen| seen.starts_with(cells))?, Vec::new())
        }
        _ => return None,
    };
    let action = match kind.numbers {
        Numbers::None => RuleEdit::Board(with_rule(board, kind.checked(shape, cells, values).ok()?)),
        Numbers::Usual(usual) => RuleEdit::Board(with_rule(board, kind.checked(shape, cells, vec![usual]).ok()?)),
        _ => RuleEdit::Numbered(kind, kind.checked(shape, cells, Vec::new()).ok()?.cells),
    };
    Some(Change { label: kind.name().into(), detail: "", about: kind.about, action })
}

fn removing(board: &Sudoku, rule: &Rule, cells: &[Pos]) -> Option<Change> {
    let &[pos] = cells else { return None };
    if rule.is_a_map() {
        let number = Some(rule.values[pos.index()]).filter(|&number| number > 0)?;
        let region: Vec<_> = board.shape().positions().filter(|other| rule.values[other.index()] == number).collect();
        return Some(change("remove region", "", with_region(board, &region, 0)?));
    }
    rule.cells
        .contains(&pos)
        .then(|| change(format!("remove {}", rule.name()), "", without(board, std::slice::from_ref(rule))))
}

fn switching(board: &Sudoku, kind: &'static Kind) -> Option<Change> {
    let rules = match (kind.stands_for, kind.place) {
        (Some(expand), _) => expand(board.shape())?,
        (None, Place::Board) => vec![kind.switched_on()],
        _ => return None,
    };
    let switch = match rules.iter().all(|rule| board.rules().contains(rule)) {
        true => change(kind.name(), "✓", without(board, &rules)),
        false => change(kind.name(), "", board.clone().with_rules([without(board, &rules).rules(), &rules].concat())),
    };
    Some(Change { about: rules.first()?.kind.about, ..switch })
}
