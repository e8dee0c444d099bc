//! Spreads the first drift checks of a process, which would otherwise all be due as it starts.

use std::time::{Duration, Instant};

use parking_lot::Mutex;

/// About the pace at which 10,000 objects are checked at rest.
const EACH: Duration = Duration::from_millis(50);
/// So that a small installation is checked at once.
const HEAD_START: Duration = EACH.saturating_mul(50);

/// Holds the end of the last turn that was given out.
#[derive(Default)]
pub(crate) struct Stagger(Mutex<Option<Instant>>);

impl Stagger {
    /// When these objects' turn comes, which is within one period.
    pub fn turn(&self, objects: usize, now: Instant, period: Duration) -> Instant {
        let mut end = self.0.lock();
        let start = end.map_or(now, |end| end.max(now));
        *end = Some(start + EACH.saturating_mul(objects.try_into().unwrap_or(u32::MAX)));
        let wait = (start - now).saturating_sub(HEAD_START);
        now + if wait < period { wait } else { period.mul_f64(fastrand::f64()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_go_at_once_and_the_rest_in_turn_within_the_period() {
        let (stagger, now, period) = (Stagger::default(), Instant::now(), Duration::from_secs(600));
        let waits: Vec<_> = [50, 100, 20_000, 1].map(|objects| stagger.turn(objects, now, period) - now).into();
        assert_eq!(waits[..3], [0, 0, 5].map(Duration::from_secs));
        assert!(waits[3] <= period);
    }
}
