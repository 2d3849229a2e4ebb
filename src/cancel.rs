//! Stopping long work from another thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicI64, Ordering};

/// A flag that stops long work. Clones share the flag.
#[derive(Clone, Default, Debug)]
pub struct Cancel {
    is_set: Arc<AtomicBool>,
    /// How many more times the work may look at the flag, if that is limited.
    checks_left: Option<Arc<AtomicI64>>,
}

/// The work was stopped through its [`Cancel`].
#[derive(Clone, Copy, PartialEq, Eq, Debug, thiserror::Error)]
#[error("cancelled")]
pub struct Cancelled;

impl Cancel {
    /// Asks the work to stop.
    pub fn cancel(&self) {
        self.is_set.store(true, Ordering::Relaxed);
    }

    /// The same flag, which also stops the work after so many checks. A busy machine gets as far as an idle one.
    pub(crate) fn with_budget(&self, checks: i64) -> Self {
        Self { is_set: self.is_set.clone(), checks_left: Some(Arc::new(checks.into())) }
    }

    pub(crate) fn check(&self) -> Result<(), Cancelled> {
        let is_spent = self.checks_left.as_ref().is_some_and(|left| left.fetch_sub(1, Ordering::Relaxed) <= 0);
        if is_spent || self.is_set.load(Ordering::Relaxed) { Err(Cancelled) } else { Ok(()) }
    }

    /// Runs cancellable work to its end.
    pub(crate) fn never<T>(work: impl FnOnce(&Self) -> Result<T, Cancelled>) -> T {
        work(&Self::default()).expect("nobody else holds the flag")
    }
}
