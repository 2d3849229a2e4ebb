//! Which step of the search is wanted. Keys and time only move a target, so no press is ever lost.

use std::time::{Duration, Instant};

use crate::search::Stop;

/// Steps a second. Above the last comes flat out.
const SPEEDS: [f64; 13] = [1.0, 2.0, 4.0, 8.0, 15.0, 30.0, 100.0, 300.0, 1e3, 1e4, 1e5, 1e6, f64::INFINITY];
const STARTING_SPEED: f64 = 4.0;
/// How long `s` runs at its own pace before the engine's answer is shown.
pub const PATIENCE: Duration = Duration::from_secs(10);
const FRAME: Duration = Duration::from_millis(25);

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Motion {
    Paused,
    /// `owed` is the fraction of a step that the time up to `ticked` has earned.
    Playing {
        since: Instant,
        ticked: Instant,
        owed: f64,
    },
    /// Flat out, to the end or to a goal.
    Rushing(Option<Stop>),
}

pub struct Playback {
    pub motion: Motion,
    pub target: u64,
    /// An index into [`SPEEDS`], once the player has chosen one.
    chosen: Option<usize>,
}

impl Playback {
    pub fn new() -> Self {
        Self { motion: Motion::Paused, target: 0, chosen: None }
    }

    pub fn pause_at(&mut self, target: u64) {
        (self.motion, self.target) = (Motion::Paused, target);
    }

    /// Takes the first step at once.
    pub fn play(&mut self, now: Instant) {
        self.motion = Motion::Playing { since: now, ticked: now, owed: 1.0 };
    }

    pub fn rush(&mut self, goal: Option<Stop>) {
        (self.motion, self.target) = (Motion::Rushing(goal), u64::MAX);
    }

    /// Steps a second. Left alone it stays readable for three seconds, and is flat out after seven.
    pub fn speed(&self) -> f64 {
        match (self.motion, self.chosen) {
            (Motion::Rushing(_), _) => f64::INFINITY,
            (_, Some(index)) => SPEEDS[index],
            (Motion::Playing { since, ticked, .. }, None) => {
                let speed = STARTING_SPEED * ((ticked - since).as_secs_f64().powi(3) / 18.0).exp2();
                if speed > 1e6 { f64::INFINITY } else { speed }
            }
            (Motion::Paused, None) => STARTING_SPEED,
        }
    }

    pub fn is_speed_chosen(&self) -> bool {
        self.chosen.is_some()
    }

    pub fn change_speed(&mut self, is_faster: bool) {
        let speed = self.speed();
        self.chosen = Some(match is_faster {
            true => SPEEDS.iter().position(|&faster| faster > speed).unwrap_or(SPEEDS.len() - 1),
            false => SPEEDS.iter().rposition(|&slower| slower < speed).unwrap_or(0),
        });
    }

    /// Moves the target on with the time. It never runs far ahead of the step that is `shown`.
    pub fn tick(&mut self, shown: u64, now: Instant) {
        let speed = self.speed();
        if let Motion::Playing { ticked, owed, .. } = &mut self.motion {
            let elapsed = now.saturating_duration_since(std::mem::replace(ticked, now));
            if speed.is_infinite() {
                self.target = u64::MAX;
                return;
            }
            *owed += speed * elapsed.as_secs_f64();
            let from = if self.target == u64::MAX { shown } else { self.target };
            self.target = (from + *owed as u64).min(shown + 2 + speed as u64 / 4);
            *owed = owed.fract();
        }
    }

    pub fn is_overdue(&self) -> bool {
        matches!(self.motion, Motion::Playing { since, ticked, .. } if self.chosen.is_none() && ticked - since >= PATIENCE)
    }

    pub fn deadline(&self) -> Option<Instant> {
        let Motion::Playing { ticked, owed, .. } = self.motion else { return None };
        Some(ticked + Duration::from_secs_f64((1.0 - owed).max(0.0) / self.speed()).max(FRAME))
    }
}
