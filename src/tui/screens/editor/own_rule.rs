//! The three questions that make a rule of the setter's own: its definition, its look and its sentence.

use crate::grid::{Pos, Shape};
use crate::rules::{Kind, Rule, kinds};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Definition,
    Look,
    Sentence,
}

#[derive(Clone)]
pub struct OwnRuleForm {
    kind: &'static Kind,
    cells: Vec<Pos>,
    /// The rule that it changes.
    pub old: Option<Rule>,
    part: Part,
    answers: [String; 3],
}

impl OwnRuleForm {
    pub fn new(kind: &'static Kind, cells: &[Pos]) -> Self {
        let names: Vec<_> = cells.iter().map(Pos::to_string).collect();
        let start = if kind == &kinds::own::EQUATION { names.join(" + ") + " " } else { String::new() };
        Self {
            kind,
            cells: cells.to_vec(),
            old: None,
            part: Part::Definition,
            answers: [start, String::new(), String::new()],
        }
    }

    pub fn changing(rule: &Rule) -> Option<Self> {
        let own = rule.own.as_ref()?;
        let answers =
            [own.text.clone(), own.look.as_ref().map(ToString::to_string).unwrap_or_default(), own.sentence.clone()];
        Some(Self { old: Some(rule.clone()), answers, ..Self::new(rule.kind, rule.cells()) })
    }

    pub fn typed(&self) -> &str {
        &self.answers[self.part as usize]
    }

    pub fn typed_mut(&mut self) -> &mut String {
        &mut self.answers[self.part as usize]
    }

    /// Checks the answers so far, and goes on to the next question. After the last, it gives the rule.
    pub fn submit(&mut self, shape: Shape) -> Result<Option<Rule>, String> {
        let [definition, look, sentence] = &self.answers;
        let defined = self.kind.defined(shape, definition, self.cells.clone())?;
        self.part = match self.part {
            Part::Definition => Part::Look,
            Part::Look => defined.drawn_as(look).map(|_| Part::Sentence)?,
            Part::Sentence => return defined.drawn_as(look)?.saying(sentence).map(Some),
        };
        Ok(None)
    }

    pub fn question(&self) -> String {
        match self.part {
            Part::Definition => format!("The {} rule:", self.kind.name()),
            Part::Look => "Its look, if it needs one:".into(),
            Part::Sentence => "Its sentence, if you have one:".into(),
        }
    }

    /// A paragraph a line.
    pub fn guide(&self) -> String {
        match self.part {
            Part::Definition if self.kind == &kinds::own::REGEX => format!(
                "{}\n\n. is any digit and [1-3] is one of those. After either, + is once or more, * is any number of times, and {{2}} is twice.",
                self.kind.about
            ),
            Part::Definition => format!("{}\n\nIt can use whole numbers, + - * / %, abs, = != < <= > >=, and, or, not and brackets.", self.kind.about),
            Part::Look => "Type a colour and a shape, such as red line. The shapes are line, cage, shading, circles and dots.\n\nA letter after it is drawn as a label.".into(),
            Part::Sentence => "Type the rule as players will read it, such as: Digits on a red line go odd, even, odd.".into(),
        }
    }
}
