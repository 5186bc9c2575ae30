//! A limit on how often.

use std::time::Duration;

/// A leaky bucket.
#[derive(Clone, Copy, Default)]
pub struct Bucket {
    level: f64,
    filled: Duration,
}

impl Bucket {
    /// Returns whether there was room for one more. `now` may be counted from any fixed time.
    pub fn take(&mut self, now: Duration, a_second: f64, at_once: f64) -> bool {
        let leaked = now.saturating_sub(std::mem::replace(&mut self.filled, now)).as_secs_f64() * a_second;
        self.level = (self.level - leaked).max(0.0);
        let has_room = self.level + 1.0 <= at_once;
        self.level += f64::from(has_room);
        has_room
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bucket_takes_a_burst_and_then_its_steady_rate() {
        let mut bucket = Bucket::default();
        let mut taken_at =
            |second| (0..50).filter(|_| bucket.take(Duration::from_secs(second), 2.0, 10.0)).count();
        assert_eq!([taken_at(0), taken_at(1), taken_at(3), taken_at(100)], [10, 2, 4, 10]);
    }
}
