//! Limits on how often.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    sync::{Mutex, PoisonError},
    time::Instant,
};

use crate::{
    limits::{REQUESTS_A_SECOND, REQUESTS_AT_ONCE},
    protocol::{Problem, ProblemKind},
};

/// Beyond this many addresses all are forgotten, which bounds the memory and lets each have one more burst.
const ADDRESSES_KEPT: usize = 10_000;

/// A leaky bucket.
#[derive(Clone, Copy, Default)]
pub struct Bucket {
    level: f64,
    filled: Option<Instant>,
}

impl Bucket {
    /// Returns whether there was room for one more.
    pub fn take(&mut self, a_second: f64, at_once: f64) -> bool {
        self.take_at(Instant::now(), a_second, at_once)
    }

    fn take_at(&mut self, now: Instant, a_second: f64, at_once: f64) -> bool {
        let leaked = self.filled.replace(now).map_or(0.0, |then| (now - then).as_secs_f64() * a_second);
        self.level = (self.level - leaked).max(0.0);
        let has_room = self.level + 1.0 <= at_once;
        self.level += f64::from(has_room);
        has_room
    }
}

#[derive(Default)]
pub struct Rates(Mutex<HashMap<Option<IpAddr>, Bucket>>);

impl Rates {
    pub fn take(&self, address: Option<IpAddr>) -> Result<(), Problem> {
        // One IPv6 subscriber has a whole /64.
        let address = address.map(|address| match address {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            IpAddr::V4(_) => address,
        });
        let mut buckets = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if buckets.len() >= ADDRESSES_KEPT {
            buckets.clear();
        }
        if buckets.entry(address).or_default().take(REQUESTS_A_SECOND, REQUESTS_AT_ONCE) {
            return Ok(());
        }
        Err(ProblemKind::Busy
            .because(format!("one address may make {REQUESTS_A_SECOND} requests a second; slow down")))
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_bucket_takes_a_burst_and_then_its_steady_rate() {
        let (mut bucket, start) = (Bucket::default(), Instant::now());
        let mut taken_at = |second| {
            (0..50).filter(|_| bucket.take_at(start + Duration::from_secs(second), 2.0, 10.0)).count()
        };
        assert_eq!([taken_at(0), taken_at(1), taken_at(3), taken_at(100)], [10, 2, 4, 10]);
    }

    #[test]
    fn one_address_that_floods_uses_up_nothing_of_anothers() {
        let rates = Rates::default();
        let [flood, other] = [[192, 0, 2, 1], [192, 0, 2, 2]].map(|address| Some(IpAddr::from(address)));
        assert!((0..100_000).any(|_| rates.take(flood).is_err()));
        assert!(rates.take(other).is_ok());
    }
}
