//! Which step of the search is wanted. Keys and time only move a target, so no press is ever lost.

use std::time::{Duration, Instant};

use crate::search::StopCondition;

/// Steps a second. Above the last comes flat out.
const SPEEDS: [f64; 13] = [1.0, 2.0, 4.0, 8.0, 15.0, 30.0, 100.0, 300.0, 1e3, 1e4, 1e5, 1e6, f64::INFINITY];
const LEISURELY: f64 = 4.0;
const FRAME: Duration = Duration::from_millis(25);
/// At a set speed the target is never further ahead of the step on screen than this many seconds' worth.
const LONGEST_LEAD: f64 = 0.25;

/// Auto-solve ends this long after the key, and takes at least the second time however long its plan took.
const SOLVING_TIME: Duration = Duration::from_millis(2400);
const SHORTEST_SHOW: Duration = Duration::from_millis(1200);
/// Steps a second at its start: slow enough to see each digit come and go.
const OPENING_SPEED: f64 = 14.0;

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum PlaybackMode {
    Paused,
    /// At the player's speed. `owed` is the fraction of a step that the time up to `ticked` has earned.
    Playing {
        ticked: Instant,
        owed: f64,
    },
    /// Flat out, to the end or to a goal.
    Rushing(Option<StopCondition>),
    Solving(AutoSolvePace),
}

/// A search of known length, spread over a set time.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct AutoSolvePace {
    /// The step that was on screen when it began.
    from: u64,
    length: u64,
    began: Instant,
    duration: Duration,
}

impl AutoSolvePace {
    /// Only the steady walk, for while the length is being found.
    pub fn opening(from: u64, now: Instant) -> Self {
        Self { from, length: u64::MAX, began: now, duration: Duration::MAX }
    }

    pub fn new(from: u64, length: u64, asked_at: Instant, now: Instant) -> Self {
        Self { from, length, began: now, duration: SOLVING_TIME.saturating_sub(now - asked_at).max(SHORTEST_SHOW) }
    }

    /// A steady walk, and on top of it a rise that is next to nothing at first and takes the rest by the end.
    fn step_at(self, now: Instant) -> u64 {
        let elapsed = now.saturating_duration_since(self.began);
        if elapsed >= self.duration {
            return self.length;
        }
        let rest =
            (self.length.saturating_sub(self.from) as f64 - OPENING_SPEED * self.duration.as_secs_f64()).max(0.0);
        let rise = (1.0 + rest).powf(elapsed.div_duration_f64(self.duration).powi(2));
        self.length.min(self.from + (OPENING_SPEED * elapsed.as_secs_f64() + rise) as u64)
    }
}

pub struct Playback {
    pub motion: PlaybackMode,
    pub target: u64,
    /// Steps a second, when playing.
    speed: f64,
}

impl Playback {
    pub fn new() -> Self {
        Self { motion: PlaybackMode::Paused, target: 0, speed: LEISURELY }
    }

    pub fn is_paused(&self) -> bool {
        self.motion == PlaybackMode::Paused
    }

    /// Whether auto-solve is still at its opening, when it should be near its end.
    pub fn is_overdue(&self) -> bool {
        let steps_by_then = (OPENING_SPEED * SHORTEST_SHOW.as_secs_f64()) as u64;
        matches!(self.motion, PlaybackMode::Solving(pace) if pace.duration == Duration::MAX && self.target > pace.from + steps_by_then)
    }

    pub fn speed(&self) -> f64 {
        self.speed
    }

    pub fn pause_at(&mut self, target: u64) {
        self.motion = PlaybackMode::Paused;
        self.target = target;
    }

    /// Takes the first step at once.
    pub fn play(&mut self, now: Instant) {
        self.motion = PlaybackMode::Playing { ticked: now, owed: 1.0 };
    }

    pub fn rush(&mut self, goal: Option<StopCondition>) {
        self.motion = PlaybackMode::Rushing(goal);
        self.target = u64::MAX;
    }

    /// Goes to the next speed from the one on screen, and tells whether there was one.
    pub fn change_speed(&mut self, is_faster: bool, now: Instant) -> bool {
        let current = match self.motion {
            PlaybackMode::Rushing(_) => f64::INFINITY,
            PlaybackMode::Solving(pace) => {
                (pace.step_at(now + FRAME * 4) - pace.step_at(now)) as f64 / (FRAME * 4).as_secs_f64()
            }
            PlaybackMode::Paused | PlaybackMode::Playing { .. } => self.speed,
        };
        let next = match is_faster {
            true => SPEEDS.into_iter().find(|&faster| faster > current),
            false => SPEEDS.into_iter().rfind(|&slower| slower < current),
        };
        self.speed = next.unwrap_or(if is_faster { f64::INFINITY } else { SPEEDS[0] });
        next.is_some()
    }

    /// Moves the target on with the time.
    pub fn tick(&mut self, shown: u64, now: Instant) {
        match &mut self.motion {
            PlaybackMode::Paused | PlaybackMode::Rushing(_) => {}
            PlaybackMode::Solving(pace) => self.target = pace.step_at(now),
            PlaybackMode::Playing { ticked, .. } if self.speed.is_infinite() => {
                *ticked = now;
                self.target = u64::MAX;
            }
            PlaybackMode::Playing { ticked, owed } => {
                *owed += self.speed * now.saturating_duration_since(*ticked).as_secs_f64();
                *ticked = now;
                let from = if self.target == u64::MAX { shown } else { self.target };
                self.target = (from + *owed as u64).min(shown + 2 + (self.speed * LONGEST_LEAD) as u64);
                *owed = owed.fract();
            }
        }
    }

    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        match self.motion {
            PlaybackMode::Paused | PlaybackMode::Rushing(_) => None,
            PlaybackMode::Solving(_) => Some(now + FRAME),
            PlaybackMode::Playing { ticked, owed } => {
                Some(ticked + Duration::from_secs_f64((1.0 - owed).max(0.0) / self.speed).max(FRAME))
            }
        }
    }
}
