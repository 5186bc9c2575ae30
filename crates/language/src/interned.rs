//! Names that a file gives, kept for good so that they can be copied as a game's own are. Each is kept once.

use std::{
    collections::BTreeSet,
    sync::{Mutex, PoisonError},
};

use crate::Type;

pub(crate) type Takes = [(&'static str, Type, bool)];

fn kept<T: Ord + ?Sized>(all: &Mutex<BTreeSet<&'static T>>, one: &T) -> &'static T
where
    for<'a> Box<T>: From<&'a T>,
{
    let mut all = all.lock().unwrap_or_else(PoisonError::into_inner);
    all.get(one).copied().unwrap_or_else(|| {
        let kept: &'static T = Box::leak(one.into());
        all.insert(kept);
        kept
    })
}

pub fn interned(name: &str) -> &'static str {
    static NAMES: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
    kept(&NAMES, name)
}

pub(crate) fn interned_takes(takes: &Takes) -> &'static Takes {
    static TAKES: Mutex<BTreeSet<&Takes>> = Mutex::new(BTreeSet::new());
    kept(&TAKES, takes)
}
