//! Picking one of some items by a number. Of equals the first is taken, so that file order breaks ties.

pub trait Pick: Iterator + Sized {
    #[inline]
    fn best_by(self, score: impl Fn(&Self::Item) -> f64) -> Option<Self::Item> {
        let scored = self.map(|item| (score(&item), item));
        scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, item)| item)
    }

    #[inline]
    fn least_by<N: Into<f64>>(self, measure: impl Fn(&Self::Item) -> N) -> Option<Self::Item> {
        let measured = self.map(|item| (measure(&item).into(), item));
        measured.min_by(|a, b| f64::total_cmp(&a.0, &b.0)).map(|(_, item)| item)
    }
}

impl<I: Iterator> Pick for I {}
