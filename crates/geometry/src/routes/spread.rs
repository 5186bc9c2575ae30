//! The search: A* over places that may all see each other, which asks about a leg only when it would be used.

use smallvec::SmallVec;

use crate::Point;

/// A place, and the cheapest way to it.
#[derive(Clone, Copy, Debug)]
pub struct Reached {
    /// Its index among the places.
    pub place: usize,
    pub at: Point,
    pub cost: f64,
    /// The index, among those reached, of the one before it. The start is its own.
    pub from: usize,
}

struct Open {
    /// The cheapest way that is known to be there.
    sure: Reached,
    /// Its cost if the legs not yet asked about are all clear.
    hope: f64,
    beyond: f64,
    /// How many of those reached have had their legs to it asked about.
    asked: usize,
}

/// Reaches out from the first of `places`, in order of the cost so far and the least that is `beyond`, until that passes `most`
/// or it `arrives`. `leg` gives the cost between two places, which is never less than their distance, if there is a way.
pub fn spread(
    places: &[Point],
    most: f64,
    beyond: impl Fn(Point) -> f64,
    leg: impl Fn(usize, usize) -> Option<f64>,
    mut arrives: impl FnMut(&Reached) -> bool,
) -> Vec<Reached> {
    // A bend has to save something, or rounding would put bends in straight lines.
    const SAVING: f64 = 1e-6;
    let unknown = |(place, &at): (usize, &Point)| {
        let sure = Reached { place, at, cost: f64::INFINITY, from: 0 };
        Open { sure, hope: f64::INFINITY, beyond: beyond(at), asked: 0 }
    };
    let mut open: SmallVec<[Open; 32]> = places.iter().enumerate().skip(1).map(unknown).collect();
    let mut reached = Vec::with_capacity(16);
    let mut next = Reached { place: 0, at: places[0], cost: 0.0, from: 0 };
    loop {
        reached.push(next);
        if arrives(&next) {
            return reached;
        }
        open.iter_mut().for_each(|it| it.hope = it.hope.min(next.cost + next.at.distance(it.sure.at).0));
        next = loop {
            let promise = open.iter().map(|it| it.hope + it.beyond).enumerate();
            let (at, least) =
                promise.fold((0, f64::INFINITY), |best, it| if it.1 < best.1 { it } else { best });
            if least >= most {
                return reached;
            }
            let Open { sure, hope, asked, .. } = &mut open[at];
            for (from, before) in reached.iter().enumerate().skip(std::mem::replace(asked, reached.len())) {
                if before.cost + before.at.distance(sure.at).0 < sure.cost - SAVING
                    && let Some(cost) = leg(before.place, sure.place).map(|cost| before.cost + cost)
                    && cost < sure.cost - SAVING
                {
                    (sure.cost, sure.from) = (cost, from);
                }
            }
            if sure.cost <= std::mem::replace(hope, sure.cost) + SAVING {
                break open.swap_remove(at).sure;
            }
        };
    }
}
