//! How often one address may ask.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    sync::{Mutex, PoisonError},
    time::Instant,
};

use app::{
    Bucket,
    protocol::{Problem, ProblemKind},
};

use crate::limits::{REQUESTS_A_SECOND, REQUESTS_AT_ONCE};

/// Beyond this many addresses all are forgotten, which bounds the memory and lets each have one more burst.
const ADDRESSES_KEPT: usize = 10_000;

pub struct Rates {
    began: Instant,
    buckets: Mutex<HashMap<Option<IpAddr>, Bucket>>,
}

impl Rates {
    pub fn new() -> Rates {
        Rates { began: Instant::now(), buckets: Mutex::default() }
    }

    pub fn take(&self, address: Option<IpAddr>) -> Result<(), Problem> {
        // One IPv6 subscriber has a whole /64.
        let address = address.map(|address| match address {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            IpAddr::V4(_) => address,
        });
        let mut buckets = self.buckets.lock().unwrap_or_else(PoisonError::into_inner);
        if buckets.len() >= ADDRESSES_KEPT {
            buckets.clear();
        }
        if buckets.entry(address).or_default().take(self.began.elapsed(), REQUESTS_A_SECOND, REQUESTS_AT_ONCE)
        {
            return Ok(());
        }
        Err(ProblemKind::Busy
            .because(format!("one address may make {REQUESTS_A_SECOND} requests a second; slow down")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_address_that_floods_uses_up_nothing_of_anothers() {
        let rates = Rates::new();
        let [flood, other] = [[192, 0, 2, 1], [192, 0, 2, 2]].map(|address| Some(IpAddr::from(address)));
        assert!((0..100_000).any(|_| rates.take(flood).is_err()));
        assert!(rates.take(other).is_ok());
    }
}
