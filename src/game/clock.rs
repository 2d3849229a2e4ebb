use std::time::{Duration, Instant};

/// A stopwatch that is told the time.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Default)]
pub struct Clock {
    accumulated: Duration,
    running_since: Option<Instant>,
}

impl Clock {
    pub fn stopped_at(accumulated: Duration) -> Self {
        Self { accumulated, running_since: None }
    }

    pub fn elapsed(self, now: Instant) -> Duration {
        self.accumulated + self.running_since.map_or(Duration::ZERO, |since| now.saturating_duration_since(since))
    }

    pub fn set_running(&mut self, is_running: bool, now: Instant) {
        *self = Self { accumulated: self.elapsed(now), running_since: is_running.then_some(now) };
    }

    /// When the seconds will next change.
    pub fn next_second(self, now: Instant) -> Option<Instant> {
        let into_second = Duration::from_nanos(self.elapsed(now).subsec_nanos().into());
        self.running_since.map(|_| now + (Duration::from_secs(1) - into_second))
    }
}
