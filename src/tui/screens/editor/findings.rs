//! What other threads work out about the draft. Each change starts it afresh, so no key waits.

use std::time::{Duration, Instant};

use super::Editor;
use crate::board::Sudoku;
use crate::engine::{PossibleDigits, Verdict};
use crate::maker::{self, Diagnosis, LogicalPath};
use crate::puzzle::Puzzle;
use crate::rules::Rule;
use crate::tui::context::Context;
use crate::tui::jobs::JobKey;
use crate::tui::widgets::hint::{HintDetail, HintStage};

/// The possible digits of a hard draft are shown again so often.
const REPORT_EVERY: Duration = Duration::from_millis(60);

/// Each is `None` until it has been worked out. All go by the rules that are known.
#[derive(Default)]
pub struct Findings {
    /// The draft under those rules, and its verdict.
    judged: Option<(Sudoku, Verdict)>,
    pub has_unknown_rules: bool,
    pub diagnosis: Option<Diagnosis>,
    pub spare_clues: Option<Vec<Rule>>,
    pub possible: Option<PossibleDigits>,
    pub path: Option<(LogicalPath, HintStage)>,
}

/// How far along the logical path the setter has asked to go.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Stride {
    OneStep,
    ToTheEnd,
}

impl Findings {
    pub fn verdict(&self) -> Option<&Verdict> {
        self.judged.as_ref().map(|(_, verdict)| verdict)
    }

    pub fn is_spare(&self, clue: &Rule) -> bool {
        self.spare_clues.iter().flatten().any(|spare| spare == clue)
    }
}

impl Editor {
    pub(super) fn judge(&mut self, cx: &mut Context) {
        self.findings = Findings::default();
        // The end of the path is kept up to date, since it shows what the last clue has done.
        self.stride = self.stride.filter(|&stride| stride == Stride::ToTheEnd);
        cx.cancel(JobKey::PossibleDigits);
        cx.cancel(JobKey::Hint);
        let puzzle = self.edited();
        cx.start(JobKey::DraftVerdict, Self::receive_verdict, move |cancel| {
            let examined = puzzle.examined(cancel)?;
            Ok((Verdict::cancellable(examined.known(), cancel)?, examined))
        });
    }

    fn receive_verdict(&mut self, (verdict, examined): (Verdict, Puzzle), cx: &mut Context) {
        self.findings.judged = Some((examined.known().clone(), verdict.clone()));
        self.findings.has_unknown_rules = examined.whole().is_none();
        self.find_possible_digits(cx);
        self.follow_the_path(cx);
        cx.start(JobKey::DraftVerdict, Self::receive_diagnosis, move |cancel| {
            Diagnosis::of(examined.known(), &verdict, cancel)
        });
    }

    fn receive_diagnosis(&mut self, diagnosis: Diagnosis, cx: &mut Context) {
        self.findings.diagnosis = Some(diagnosis);
        if let Some((draft, Verdict::Unique(solution))) = self.findings.judged.clone() {
            let receive = |editor: &mut Self, spare, _: &mut Context| editor.findings.spare_clues = Some(spare);
            cx.start(JobKey::DraftVerdict, receive, move |cancel| maker::spare_clues(&draft, &solution, cancel));
        }
    }

    pub(super) fn find_possible_digits(&mut self, cx: &mut Context) {
        let is_settled = self.findings.possible.as_ref().is_some_and(|possible| possible.unsettled_count() == 0);
        let Some((draft, verdict)) = self.findings.judged.clone().filter(|_| self.is_revealed && !is_settled) else {
            return cx.cancel(JobKey::PossibleDigits);
        };
        let receive = |editor: &mut Self, possible, _: &mut Context| editor.findings.possible = Some(possible);
        cx.stream(JobKey::PossibleDigits, receive, move |cancel, send| {
            let mut sent_at = Instant::now();
            let mut report = |so_far: &PossibleDigits| {
                if sent_at.elapsed() >= REPORT_EVERY {
                    sent_at = Instant::now();
                    send(so_far.clone());
                }
            };
            PossibleDigits::of(&draft, &verdict, cancel, &mut report).map(send)
        });
    }

    pub(super) fn follow_the_path(&mut self, cx: &mut Context) {
        let (Some(stride), Some((draft, verdict))) = (self.stride, &self.findings.judged) else { return };
        let Some(solution) = verdict.solution().cloned() else {
            self.stride = None;
            return cx.tell("The draft has no solution, so logic has nowhere to go.");
        };
        let position = match &self.findings.path {
            Some((path, _)) => path.after_its_step(),
            None => LogicalPath::start(draft),
        };
        let receive = |editor: &mut Self, path, _: &mut Context| {
            editor.findings.path = Some((path, HintStage::new(HintDetail::Pattern)));
        };
        cx.start(JobKey::Hint, receive, move |cancel| match stride {
            Stride::OneStep => LogicalPath::one_step(position, &solution, cancel),
            Stride::ToTheEnd => LogicalPath::to_the_end(position, &solution, cancel),
        });
    }

    pub(super) fn leave_the_path(&mut self, cx: &mut Context) {
        self.stride = None;
        self.findings.path = None;
        cx.cancel(JobKey::Hint);
    }
}
