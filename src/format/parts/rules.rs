//! Giving a board the rules that a file states beside its cells.

use super::cells::{self, Reading};
use super::run::{self, CellRun};
use super::tree::Node;
use super::words::{self, Meaning};
use crate::board::rules::{Form, Rule, RuleLine, Rules, kinds};
use crate::board::{Shape, Sudoku};
use crate::format::error::ReadError;
use crate::prose::{shortened, thousands};

/// How much of a bad rule a message shows.
const SHOWN: usize = 40;

/// From a message that says what is wrong with a rule.
pub fn bad_rule(line: usize) -> impl Fn(String) -> ReadError {
    move |found| ReadError::remark(found).at(line)
}

/// A rule's line, unless it is only words that happen to end in cells, as `Hint: r1c2` does.
pub fn rule_line(text: &str) -> Option<RuleLine<'_>> {
    let is_meant = |line: &RuleLine| line.kind.is_some() || words::meaning(line.name) == Meaning::Rule;
    RuleLine::parse(text).filter(is_meant)
}

/// A puzzle and its rules on one line, with a `;` before each rule.
pub fn on_one_line(text: &str) -> Option<CellRun> {
    let (cells, rest) = text.split_once(';')?;
    let rules = rest.split('#').next()?;
    let pieces = rules.split(';').map(str::trim).filter(|piece| !piece.is_empty()).take(Rules::MOST + 1);
    pieces.clone().find_map(rule_line)?;
    let reading = Reading::of_any_size(cells.trim()).or_else(|| run::find(cells).map(|run| run.reading))?;
    let with_rules = |reading: Reading| {
        let rules_of = |piece| match RuleLine::parse(piece) {
            Some(line) => line.rules(reading.board.shape()),
            None => Err(format!("`{}` is no rule that sudcell knows", shortened(piece, SHOWN))),
        };
        let rules: Vec<_> = pieces.map(rules_of).collect::<Result<_, _>>().map_err(ReadError::remark)?;
        reading.with_rules(rules.concat())
    };
    Some(CellRun { span: 0..cells.len() + 1 + rules.len(), reading: reading.and_then(with_rules) })
}

impl Reading {
    pub fn with_rules(self, mut rules: Vec<Rule>) -> Result<Self, ReadError> {
        rules.extend_from_slice(self.board.rules());
        if rules.len() > Rules::MOST {
            return Err(ReadError::new(
                "this puzzle has too many rules",
                format!("{} at most", thousands(Rules::MOST as u64)),
            ));
        }
        let mut maps = rules.iter().filter(|rule| matches!(rule.kind.form, Form::Map));
        if maps.next().is_some_and(|first| maps.any(|other| other != first)) {
            return Err(ReadError::new("this puzzle has two maps of regions", "one"));
        }
        Ok(Self { board: self.board.with_rules(rules), ..self })
    }

    /// From a character for each cell. Under rules, the size need have no boxes.
    pub fn of_any_size(run: &str) -> Option<Result<Self, ReadError>> {
        let texts = Vec::from_iter(cells::characters(run).take(Shape::LARGEST.cell_count() + 1));
        let shape = Shape::of_any_size(texts.len().isqrt()).filter(|shape| shape.cell_count() == texts.len())?;
        Some(cells::read(shape, &texts).map_err(ReadError::from))
    }

    pub fn empty(shape: Shape) -> Self {
        Self::plain(Sudoku::new(shape))
    }
}

/// The rules of a record's field, if it is a switch, a map of regions, or rules' names or lines.
pub fn of_field(field: Node, shape: Shape) -> Option<Result<Vec<Rule>, ReadError>> {
    let is_on = field.text().and_then(words::truth) == Some(true);
    let name = words::normalised(field.name());
    let rules = if is_on {
        let by_key = kinds::ALL.iter().find(|kind| kind.key == field.name() && matches!(kind.form, Form::Switch));
        RuleLine::parse(by_key.map_or(field.name(), |kind| kind.name()))?.rules(shape)
    } else if ["region", "jigsaw"].iter().any(|stem| name.contains(stem)) && !name.contains("extra") {
        let is_run = field.leaves().nth(shape.size()).is_none();
        let labels: Vec<&str> = if is_run {
            field.leaves().flat_map(cells::characters).take(2 * shape.cell_count()).collect()
        } else {
            field.leaves().take(2 * shape.cell_count()).collect()
        };
        super::map::is_of_regions(shape.size(), Some(&labels).filter(|labels| labels.len() == shape.cell_count())?)
            .then_some(())?;
        kinds::regions::from_labels(shape, &Vec::from_iter(labels.into_iter().map(Some))).map(|rule| vec![rule])
    } else {
        let lines: Vec<RuleLine> = field.leaves().take(Rules::MOST + 1).map(rule_line).collect::<Option<_>>()?;
        lines.iter().map(|line| line.rules(shape)).collect::<Result<Vec<_>, _>>().map(|rules| rules.concat())
    };
    Some(rules.map_err(bad_rule(field.line())))
}
