use smallvec::SmallVec;

/// Stretches of a line, each from one share of its length to another, in order.
pub type Spans = SmallVec<[(f64, f64); 4]>;

/// Puts spans in order, and makes one of those that overlap or come within `slack` of each other.
#[inline]
pub(crate) fn join(spans: &mut Spans, slack: f64) {
    if spans.len() > 1 {
        spans.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        spans.dedup_by(|next, last| {
            let joins = next.0 <= last.1 + slack;
            if joins {
                last.1 = last.1.max(next.1);
            }
            joins
        });
    }
}

/// What two lists share. Spans that miss each other by no more than `slack` give one that runs backward.
pub(crate) fn common(mut these: &[(f64, f64)], mut those: &[(f64, f64)], slack: f64) -> Spans {
    let mut shared = Spans::new();
    while let ([this, ..], [that, ..]) = (these, those) {
        let (from, to) = (this.0.max(that.0), this.1.min(that.1));
        if from <= to + slack {
            shared.push((from, to));
        }
        if this.1 < that.1 { these = &these[1..] } else { those = &those[1..] }
    }
    shared
}

/// What is left of `spans` outside `holes`.
///
/// ```
/// assert_eq!(geometry::without(&[(0.0, 0.5)], &[(0.2, 0.3)])[..], [(0.0, 0.2), (0.3, 0.5)]);
/// ```
pub fn without(spans: &[(f64, f64)], holes: &[(f64, f64)]) -> Spans {
    let starts = [0.0].into_iter().chain(holes.iter().map(|hole| hole.1));
    let between: Spans = starts.zip(holes.iter().map(|hole| hole.0).chain([1.0])).collect();
    let mut left = common(spans, &between, 0.0);
    left.retain(|span| span.0 < span.1);
    left
}
