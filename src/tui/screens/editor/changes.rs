//! What can be done to a draft's rules, given the cells that are selected.

use crate::board::Sudoku;
use crate::grid::Pos;
use crate::rules::{Kind, Rule, RuleSyntax, kinds};

pub struct Change {
    pub label: String,
    pub detail: &'static str,
    /// What the rule means.
    pub about: &'static str,
    pub action: RuleEdit,
}

pub enum RuleEdit {
    Board(Sudoku),
    /// A cage of this kind, once its sum is known.
    Sum(&'static Kind),
}

fn change(label: impl Into<String>, detail: &'static str, board: Sudoku) -> Change {
    Change { label: label.into(), detail, about: "", action: RuleEdit::Board(board) }
}

/// `cells` are in the order in which they were selected. What suits them comes first, then the rules that they have,
/// then those for the whole board.
pub fn all(board: &Sudoku, cells: &[Pos]) -> Vec<Change> {
    let mut for_cells: Vec<_> = kinds::ALL.iter().filter_map(|kind| giving(board, kind, cells)).collect();
    for_cells.sort_by_key(|change| !matches!(change.action, RuleEdit::Sum(_)));
    let removals = board.rules().iter().filter_map(|rule| removing(board, rule, cells));
    let switches = kinds::ALL.iter().filter_map(|kind| switching(board, kind));
    removals.chain(for_cells).chain(switches).collect()
}

/// The board with this rule, in the place of any that it cannot share its cells with.
pub fn with_rule(board: &Sudoku, new: Rule) -> Sudoku {
    let shared = |old: &Rule| old.cells.iter().filter(|pos| new.cells.contains(pos)).count();
    let is_replaced = |old: &Rule| match (old.kind.syntax, new.kind.syntax) {
        (RuleSyntax::Map, RuleSyntax::Map) => true,
        (RuleSyntax::Cage, RuleSyntax::Cage) | (RuleSyntax::Cell, RuleSyntax::Cell) => shared(old) > 0,
        (RuleSyntax::Dot(_) | RuleSyntax::Letter(_), RuleSyntax::Dot(_) | RuleSyntax::Letter(_)) => shared(old) > 1,
        _ => false,
    };
    let mut rules: Vec<_> = board.rules().iter().filter(|old| !is_replaced(old)).cloned().collect();
    rules.push(new);
    board.clone().with_rules(rules)
}

fn without(board: &Sudoku, gone: &[Rule]) -> Sudoku {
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
    let rule = |values| kind.checked(shape, cells.to_vec(), values).ok();
    let board = match kind.syntax {
        RuleSyntax::Cage => {
            return rule(Vec::new()).map(|_| Change {
                label: kind.name().into(),
                detail: "",
                about: kind.about,
                action: RuleEdit::Sum(kind),
            });
        }
        RuleSyntax::Map if cells.len() > 1 => {
            return Some(change("region", "", with_region(board, cells, usize::MAX)?));
        }
        RuleSyntax::Cell => {
            cells.iter().fold(board.clone(), |board, &pos| with_rule(&board, kind.on(vec![pos], Vec::new())))
        }
        RuleSyntax::Dot(usual) if is_an_edge => with_rule(board, rule(vec![usual])?),
        RuleSyntax::Letter(_) if is_an_edge => with_rule(board, rule(Vec::new())?),
        RuleSyntax::Group if cells.len() > 1 => with_rule(board, rule(Vec::new())?),
        RuleSyntax::Path if is_a_line => with_rule(board, rule(Vec::new())?),
        RuleSyntax::Arrow if is_a_line => with_rule(board, rule(vec![1])?),
        _ => return None,
    };
    Some(Change { about: kind.about, ..change(kind.name(), "", board) })
}

fn removing(board: &Sudoku, rule: &Rule, cells: &[Pos]) -> Option<Change> {
    let &[pos] = cells else { return None };
    if matches!(rule.kind.syntax, RuleSyntax::Map) {
        let number = Some(rule.values[pos.index()]).filter(|&number| number > 0)?;
        let region: Vec<_> = board.shape().positions().filter(|other| rule.values[other.index()] == number).collect();
        return Some(change("remove region", "", with_region(board, &region, 0)?));
    }
    rule.cells
        .contains(&pos)
        .then(|| change(format!("remove {}", rule.name()), "", without(board, std::slice::from_ref(rule))))
}

fn switching(board: &Sudoku, kind: &'static Kind) -> Option<Change> {
    let rules = match kind.syntax {
        RuleSyntax::Switch | RuleSyntax::Absence => vec![kind.switched_on()],
        RuleSyntax::Shorthand(expand) => expand(board.shape())?,
        _ => return None,
    };
    let switch = match rules.iter().all(|rule| board.rules().contains(rule)) {
        true => change(kind.name(), "✓", without(board, &rules)),
        false => change(kind.name(), "", board.clone().with_rules([without(board, &rules).rules(), &rules].concat())),
    };
    Some(Change { about: rules.first()?.kind.about, ..switch })
}
