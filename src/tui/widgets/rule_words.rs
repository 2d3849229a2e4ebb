//! A variant's rules in a few words: those that nothing shows, and those at the cursor.

use super::canvas::{Canvas, Lines, flowed, span, wrapped};
use super::geometry::{ThinLines, needs_lines};
use super::grid_view::GridView;
use super::layout::BoardLayout;
use crate::board::Sudoku;
use crate::grid::{Digit, DigitSet, Pos, Symbols, UnitKind};
use crate::prose::{counted, list};
use crate::rules::{Place, Rule, Sum, kinds};

/// More of a cage's sets than this are only counted.
const MOST_SETS: usize = 12;
/// Sets are written as sums while those take no more characters than this.
const LONGEST_SUMS: usize = 44;
/// Of more rules that are not drawn, only the kinds are named.
const MOST_SPELT_OUT: usize = 3;
/// In cells.
const LONGEST_EQUATION: usize = 9;

/// The rules and the drawings that the grid does not show, and an empty line.
pub fn unseen(canvas: &Canvas, puzzle: &Sudoku, layout: &BoardLayout) -> Lines {
    let styles = canvas.theme.text;
    let text = |text: &str, style| wrapped(text, layout.side.width, style);
    let shape = puzzle.shape();
    let is_left_out = |rule: &&Rule| rule.drawings(shape).iter().any(|drawing| canvas.undrawn.contains(drawing));
    let has_every_line = layout.geometry.thin_lines == ThinLines::Full;

    let invisible = puzzle
        .rules()
        .iter()
        .filter(|rule| rule.cells.is_empty() && !rule.is_a_map() && rule.drawings(shape).is_empty());
    let mut lines = text(&kinds_of(invisible), styles.accent);
    let mut left_out: Vec<&Rule> = puzzle.undrawn_rules().collect();
    if !canvas.undrawn.is_empty() {
        left_out.extend(puzzle.rules().iter().filter(is_left_out));
    }
    left_out.extend(puzzle.rules().iter().filter(|rule| rule.is_a_map() && !has_every_line));
    if has_every_line && left_out.len() <= MOST_SPELT_OUT {
        lines.extend(left_out.iter().flat_map(|rule| text(&format!("not drawn: {rule}"), styles.accent)));
    } else if !left_out.is_empty() {
        let why = if has_every_line { "not all drawn, see !" } else { "no room to draw" };
        lines.extend(text(&format!("{why}: {}", kinds_of(left_out.into_iter())), styles.muted));
    }
    let of_rules = if canvas.undrawn.is_empty() { Vec::new() } else { puzzle.drawings() };
    let by_hand = canvas.undrawn.iter().filter(|drawing| !of_rules.contains(drawing)).count();
    if by_hand > 0 {
        lines.extend(text(
            &match canvas.undrawn.iter().all(|drawing| drawing.text_on_it().is_some_and(|text| !text.is_ascii())) {
                true => format!("The grid cannot show {}. Press ! for a list.", counted(by_hand, "symbol")),
                false => format!("Text cannot show {} here. w saves a .png that does.", counted(by_hand, "drawing")),
            },
            styles.accent,
        ));
    }
    lines.extend((!lines.is_empty() && !layout.is_text_below()).then(Default::default));
    lines
}

/// What each letter on the grid stands for, where the setter's symbol is too wide for a cell.
pub fn stand_ins(canvas: &Canvas, grid_view: &GridView, layout: &BoardLayout) -> Lines {
    let each: Vec<_> =
        grid_view.stand_ins.iter().map(|(letter, symbol)| format!("{letter}\u{a0}is\u{a0}{symbol}")).collect();
    wrapped(&each.join("  "), layout.side.width, canvas.theme.text.accent)
}

fn kinds_of<'a>(rules: impl Iterator<Item = &'a Rule>) -> String {
    let mut names: Vec<_> = rules.map(Rule::name).collect();
    names.dedup();
    names.join(", ")
}

/// Where the grid cannot draw them, the cage and the lines at the cursor are lit instead.
pub fn light_the_undrawn(grid_view: &mut GridView, puzzle: &Sudoku, cursor: Pos, layout: &BoardLayout) {
    if layout.geometry.thin_lines == ThinLines::Full {
        return;
    }
    let shape = puzzle.shape();
    let is_undrawn = |rule: &&Rule| rule.drawings(shape).iter().any(|drawing| needs_lines(drawing, shape));
    for rule in puzzle.rules().iter().filter(|rule| rule.cells.contains(&cursor)).filter(is_undrawn) {
        for &pos in &rule.cells {
            grid_view.highlight(pos, *grid_view.styles.named);
        }
    }
}

/// A heading, and what there is to say under it.
pub struct RuleRemark(pub String, pub String);

/// `candidates` narrows a cage's sets, where they are on show.
pub fn at_the_cursor(board: &Sudoku, candidates: &Sudoku, pos: Pos, symbols: Symbols) -> Vec<RuleRemark> {
    let Some(rules) = board.variant() else { return Vec::new() };
    let mut remarks = Vec::new();
    for (index, rule) in rules.list().iter().enumerate().filter(|(_, rule)| rule.cells.contains(&pos)) {
        let is_its_own = |(sum, own): &&(Sum, usize)| *own == index && sum.cells().any(|cell| cell == pos);
        let sum = rules.constraints().sums.iter().find(is_its_own).map(|(sum, _)| sum);
        let ends = [rule.cells[0], rule.cells[rule.cells.len() - 1]];
        remarks.push(match (sum, rule.kind.place) {
            _ if rule.own.is_some() => RuleRemark("rule".into(), rules.about(rule)),
            (Some(sum), _) if sum.is_plain() => {
                RuleRemark(format!("{} {}", rule.name(), sum.total()), rest_of(sum, board, candidates, symbols))
            }
            (Some(sum), _) if sum.cells().len() > LONGEST_EQUATION => {
                RuleRemark(rule.name().into(), format!("from {} to {}", ends[0], ends[1]))
            }
            (Some(sum), _) => RuleRemark(rule.name().into(), sum.as_an_equation()),
            (None, _) if rule.kind == &kinds::thermometer::THERMOMETER => {
                RuleRemark(rule.name().into(), rule.cells.iter().map(Pos::to_string).collect::<Vec<_>>().join(" < "))
            }
            (None, Place::Group) if rule.kind.all_differ => {
                RuleRemark(rule.name().into(), format!("{} that all differ", counted(rule.cells.len(), "cell")))
            }
            (None, _) => {
                let is_its_pair =
                    |index: &&usize| rules.list()[rules.constraints().pair_constraints[**index].rule] == *rule;
                let pair = rules.constraints().at(pos).pair_constraints.iter().find(is_its_pair);
                let clause = rule.says(&pair.map_or(ends, |&index| rules.constraints().pair_constraints[index].cells));
                let without_its_name =
                    clause.split_once(" makes ").map(|(_, rest)| rest).or(clause.strip_prefix(&rule.subject(&ends)));
                RuleRemark(rule.name().into(), without_its_name.unwrap_or(&clause).trim_start().into())
            }
        });
    }
    let is_plain = |kind| matches!(kind, UnitKind::Row | UnitKind::Column | UnitKind::Box | UnitKind::ExtraRegion);
    let units = board.layout().units_of(pos).filter(|unit| !is_plain(unit.kind()));
    remarks.extend(
        units.map(|unit| RuleRemark(unit.to_string().trim_start_matches("the ").into(), "has each digit once".into())),
    );
    remarks
}

/// As `has 9 left in 2 cells: 1+8 2+7 4+5`.
fn rest_of(sum: &Sum, board: &Sudoku, candidates: &Sudoku, symbols: Symbols) -> String {
    let filled: Vec<_> = sum.cells().filter_map(|pos| board.digit(pos)).collect();
    let left = sum.total() - filled.iter().map(|digit| digit.get() as i32).sum::<i32>();
    let open: Vec<_> =
        sum.cells().filter(|&pos| board.digit(pos).is_none()).map(|pos| candidates[pos].candidates()).collect();
    let filled_cells = filled.len();
    let filled = DigitSet::from_iter(filled);
    if filled.len() < filled_cells && sum.sets().is_some() {
        return "repeats a digit".into();
    }
    let sets = sum.sets_left(filled, &open);
    let sets = match sets.len() {
        0 if sum.sets().is_some() => ", which no digits make".into(),
        0 => String::new(),
        1..=MOST_SETS => format!(": {}", spelt(&sets, symbols)),
        count => format!(", in {count} ways"),
    };
    match (open.len(), left) {
        (0, 0) => "complete".into(),
        (0, _) => format!("now sums to {}", sum.total() - left),
        (cells, _) if filled.is_empty() => format!("in {}{sets}", counted(cells, "cell")),
        (cells, _) => format!("has {left} left in {}{sets}", counted(cells, "cell")),
    }
}

/// `15 24` would pass for two numbers. A long list, which cannot, goes without the signs.
fn spelt(sets: &[DigitSet], symbols: Symbols) -> String {
    let each = |spell: fn(Symbols, DigitSet) -> String| {
        sets.iter().map(|&set| spell(symbols, set)).collect::<Vec<_>>().join(" ")
    };
    let sums = each(Symbols::spell_as_a_sum);
    if sums.len() <= LONGEST_SUMS { sums } else { each(Symbols::spell) }
}

/// Whole cages count by their sums, and the other cells by their digits.
pub fn of_a_selection(board: &Sudoku, selection: &[Pos]) -> Option<RuleRemark> {
    let mut rest = selection.to_vec();
    let mut total = 0;
    for (sum, _) in &board.variant()?.constraints().sums {
        if sum.is_plain() && sum.cells().all(|pos| rest.contains(&pos)) {
            total += sum.total() as usize;
            rest.retain(|&pos| sum.cells().all(|own| own != pos));
        }
    }
    total += rest.iter().filter_map(|&pos| board.digit(pos)).map(Digit::get).sum::<usize>();
    rest.retain(|&pos| board.digit(pos).is_none());
    let text = match rest.len() {
        0 => format!("sum to {total}"),
        1..=2 => format!("sum to {total}, plus {}", list(rest)),
        open => format!("sum to {total}, plus {open} that are empty"),
    };
    Some(RuleRemark(counted(selection.len(), "cell"), text))
}

/// Writes them under the grid if they fit there, and otherwise returns them wrapped for the side.
pub fn show(canvas: &mut Canvas, remarks: &[RuleRemark], layout: &BoardLayout, is_caption_free: bool) -> Lines {
    let styles = canvas.theme.text;
    let in_a_row = |width| {
        let words = remarks.iter().enumerate().flat_map(|(index, RuleRemark(heading, text))| {
            let parting = (index > 0).then(|| span("·", styles.muted));
            parting
                .into_iter()
                .chain([span(heading, styles.strong)])
                .chain(text.split_whitespace().map(|word| span(word, styles.base)))
        });
        flowed(words, " ", width)
    };
    let caption = in_a_row(layout.caption.width);
    if is_caption_free && !layout.caption.is_empty() && caption.len() <= layout.caption.height.into() {
        canvas.lines(layout.caption, caption);
        return Lines::new();
    }
    if layout.is_text_below() {
        return in_a_row(layout.side.width);
    }
    let paragraph = |RuleRemark(heading, text): &RuleRemark| {
        [wrapped(heading, layout.side.width, styles.strong), wrapped(text, layout.side.width, styles.base)]
    };
    remarks.iter().flat_map(paragraph).flatten().collect()
}
