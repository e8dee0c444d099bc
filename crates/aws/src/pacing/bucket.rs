//! A token bucket that slows down when AWS throttles, and speeds up again with time.

use std::time::Duration;

use tokio::time::Instant;

use super::Rate;

/// Throttling never takes the rate below this, so a call always gets a turn within a few seconds.
const SLOWEST: f64 = 0.5;
const RECOVERY_PER_SECOND: f64 = 1.1;

/// Calls in flight together are throttled together, and count as one signal.
const BACKOFF_INTERVAL: Duration = Duration::from_millis(500);

pub(super) struct Bucket {
    ceiling: Rate,
    per_second: f64,
    /// Negative while calls are waiting for their turn.
    tokens: f64,
    updated: Instant,
    slowed: Option<Instant>,
}

impl Bucket {
    pub fn new(ceiling: Rate, now: Instant) -> Self {
        let tokens = f64::from(ceiling.burst.max(1));
        Self { ceiling, per_second: ceiling.per_second, tokens, updated: now, slowed: None }
    }

    /// Takes a turn and says how far off it is, unless that is longer than `patience`.
    pub fn reserve(&mut self, now: Instant, patience: Duration) -> Option<Duration> {
        self.advance(now);
        let wait = if self.tokens >= 1.0 {
            Duration::ZERO
        } else {
            Duration::try_from_secs_f64((1.0 - self.tokens) / self.per_second).ok().filter(|wait| *wait <= patience)?
        };
        self.tokens -= 1.0;
        Some(wait)
    }

    /// Takes a turn if that leaves half the burst for others, or else says how long until it might.
    pub fn take_spare(&mut self, now: Instant) -> Result<(), Duration> {
        self.advance(now);
        let needed = (self.capacity() / 2.0 + 1.0).min(f64::from(self.ceiling.burst.max(1)));
        if self.tokens < needed {
            let wait = Duration::try_from_secs_f64((needed - self.tokens) / self.per_second);
            return Err(wait.unwrap_or(Duration::MAX).max(Duration::from_millis(1)));
        }
        self.tokens -= 1.0;
        Ok(())
    }

    pub fn slow_down(&mut self, now: Instant) {
        self.advance(now);
        self.tokens = self.tokens.min(0.0);
        if self.slowed.is_none_or(|then| now - then >= BACKOFF_INTERVAL) {
            self.slowed = Some(now);
            let slower = (self.per_second / 2.0).max(SLOWEST).min(self.per_second);
            // Waiting calls keep their turns, so the queue must stay as long in seconds.
            self.tokens *= slower / self.per_second;
            self.per_second = slower;
        }
    }

    fn advance(&mut self, now: Instant) {
        let elapsed = (now - self.updated).as_secs_f64();
        self.updated = self.updated.max(now);
        self.per_second = (self.per_second * RECOVERY_PER_SECOND.powf(elapsed)).min(self.ceiling.per_second);
        self.tokens = (self.tokens + elapsed * self.per_second).min(self.capacity());
    }

    fn capacity(&self) -> f64 {
        (f64::from(self.ceiling.burst) * self.per_second / self.ceiling.per_second).max(1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    fn turns_within_a_second(bucket: &mut Bucket, now: Instant) -> usize {
        std::iter::from_fn(|| bucket.reserve(now, SECOND)).count()
    }

    #[test]
    fn allows_a_burst_and_then_the_rate() {
        let now = Instant::now();
        let mut bucket = Bucket::new(Rate { per_second: 4.0, burst: 2 }, now);
        let waits: Vec<_> = std::iter::from_fn(|| bucket.reserve(now, SECOND / 2)).map(|w| w.as_millis()).collect();
        assert_eq!(waits, [0, 0, 250, 500]);
    }

    #[test]
    fn spare_turns_leave_half_the_burst_and_come_after_every_reserved_one() {
        let now = Instant::now();
        let mut bucket = Bucket::new(Rate { per_second: 4.0, burst: 8 }, now);
        assert_eq!(std::iter::from_fn(|| bucket.take_spare(now).ok()).count(), 4);
        assert_eq!(turns_within_a_second(&mut bucket, now), 4 + 4);
        assert_eq!(bucket.take_spare(now + SECOND), Err(SECOND * 5 / 4));
    }

    #[test]
    fn halves_once_for_a_volley_of_throttles_and_recovers() {
        let now = Instant::now();
        let mut bucket = Bucket::new(Rate { per_second: 16.0, burst: 32 }, now);
        (0..10).for_each(|_| bucket.slow_down(now));
        assert_eq!(turns_within_a_second(&mut bucket, now), 8);
        assert_eq!(turns_within_a_second(&mut bucket, now + 86_400 * SECOND), 32 + 16);
    }

    #[test]
    fn constant_throttling_still_leaves_turns() {
        let start = Instant::now();
        let mut bucket = Bucket::new(Rate { per_second: 100.0, burst: 100 }, start);
        (0..60).for_each(|second| bucket.slow_down(start + second * SECOND));
        let wait = bucket.reserve(start + 59 * SECOND, 3 * SECOND);
        assert_eq!(wait, Some(2 * SECOND));
    }
}
