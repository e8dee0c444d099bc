//! The latest answer to one list, for one identity and region.

use std::time::{Duration, Instant};

use engine::cloud::Unlisted;

/// A page takes about as much of AWS's time and ours as this many single reads.
const READS_PER_PAGE: usize = 4;
/// How long an answer is used.
const LIFETIME: Duration = Duration::from_secs(60);
/// How long a throttled list is left before it is asked for again.
const PAUSE: Duration = Duration::from_secs(1);
/// How many drift periods a denied or overlong list is left.
const PERIODS_SHUNNED: u32 = 12;

pub(super) struct Shelf<T> {
    /// When it was asked for, and what came of that.
    latest: Option<(Instant, Result<T, Unlisted>)>,
    /// Until when.
    expiry: Option<Instant>,
}

impl<T> Default for Shelf<T> {
    fn default() -> Self {
        Self { latest: None, expiry: None }
    }
}

/// The most pages that are worth reading for this many objects.
pub(super) fn pages_for(objects: usize) -> usize {
    objects / READS_PER_PAGE
}

impl<T> Shelf<T> {
    pub fn put(&mut self, asked: Instant, answer: Result<T, Unlisted>, now: Instant, period: Duration) {
        let kept_for = match answer {
            Ok(_) | Err(Unlisted::Failed) => LIFETIME.min(period),
            Err(Unlisted::Throttled) => PAUSE,
            Err(Unlisted::Denied | Unlisted::LongerThan(_)) => period.saturating_mul(PERIODS_SHUNNED),
        };
        *self = Self { latest: Some((asked, answer)), expiry: now.checked_add(kept_for) };
    }

    pub fn latest(&mut self, now: Instant) -> Option<(Instant, Result<&mut T, Unlisted>)> {
        if self.expiry.is_some_and(|expiry| expiry <= now) {
            *self = Self::default();
        }
        self.latest.as_mut().map(|(asked, answer)| (*asked, answer.as_mut().map_err(|why| *why)))
    }
}
