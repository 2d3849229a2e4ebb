//! Getting to the end of the search. First the wrong entries are left out, and then a search is found that ends soon.

use super::playback::{AutoSolvePace, PlaybackMode};
use super::{Goal, SearchScreen};
use crate::game;
use crate::grid::Candidate;
use crate::plan::Plan;
use crate::tui::context::Context;
use crate::tui::jobs::JobKey;

impl SearchScreen {
    pub(super) fn aim_for(&mut self, goal: Goal, cx: &mut Context) {
        self.go_to(if self.run.is_travelling() { self.run.stats.steps() } else { self.run.here() }, cx);
        self.goal = Some(goal);
    }

    /// Does the next thing that the goal needs, unless a job is at it already.
    pub(super) fn pursue_the_goal(&mut self, cx: &mut Context) {
        let Some(goal) = self.goal.filter(|_| !self.is_planning) else { return };
        match (goal, self.run.end) {
            _ if !self.are_entries_checked => self.check_the_entries(cx),
            (Goal::End, _) => self.rush(None, cx),
            (_, None) => self.plan(goal, cx),
            (Goal::Answer, Some(end)) => self.go_to(end, cx),
            (Goal::Finish { asked_at }, Some(end)) => {
                self.goal = None;
                let pace = AutoSolvePace::new(self.run.here(), end, asked_at, cx.now);
                self.run.playback.motion = PlaybackMode::Solving(pace);
            }
        }
    }

    fn check_the_entries(&mut self, cx: &mut Context) {
        let Some(answer) = cx.shared.current.answer.clone() else { return };
        let game = cx.shared.current.game().clone();
        cx.start(JobKey::Plan, Self::leave_out, move |cancel| game::wrong_entries(&game, &answer, cancel));
        self.is_planning = true;
    }

    fn leave_out(&mut self, wrong: Vec<Candidate>, _: &mut Context) {
        self.is_planning = false;
        self.are_entries_checked = true;
        for entry in &wrong {
            self.start.set(entry.pos, None);
        }
        if !wrong.is_empty() {
            self.comparison = None;
            self.restart(self.chosen.into());
        }
        self.dropped = wrong;
    }

    fn plan(&mut self, goal: Goal, cx: &mut Context) {
        let start = self.start.clone();
        let plainest = self.run.stats.solver().strategy().unwrap_or(self.chosen);
        cx.start(JobKey::Plan, Self::receive_plan, move |cancel| Plan::new(&start, plainest, cancel));
        self.is_planning = true;
        // Only a variant's plan can take long enough to be noticed.
        if matches!(goal, Goal::Finish { .. }) && self.start.variant().is_some() {
            self.run.playback.motion = PlaybackMode::Solving(AutoSolvePace::opening(self.run.here(), cx.now));
        }
    }

    fn receive_plan(&mut self, Plan { solver, length }: Plan, _: &mut Context) {
        self.is_planning = false;
        if solver != *self.run.stats.solver() {
            self.restart(solver);
        }
        self.run.end = Some(length);
    }
}
