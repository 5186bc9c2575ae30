//! The places at which a shortest way can bend: just off the corners of the ground, and of the crowd.

use smallvec::SmallVec;

use super::Going;
use crate::{Inches, Outline, Point, Rect, Segment};

/// More would make a crowded table slow to cross. Beyond it, the slightest corners are left out.
const MOST_BENDS: usize = 256;

/// How a piece takes a corner.
#[derive(Clone, Copy, Debug)]
pub struct Berth {
    /// How far its centre has to be from the ground that bars it.
    pub girth: Inches,
    /// How much further it keeps off, where there is room.
    pub spare: Inches,
    /// How far apart the centres of two must be for each to have room to turn.
    pub spacing: Inches,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Bend {
    pub at: Point,
    /// Whether there is room for only one piece at a time.
    pub is_narrow: bool,
}

/// A corner of the ground that bars the way, with the directions of its two edges away from it.
struct Corner {
    at: Point,
    edges: [Point; 2],
    /// The step from it that takes a piece an inch from both.
    out: Point,
}

/// One corner, or two for a spike, whose one place would be far out beyond its tip.
fn corners(at: Point, edges: [Point; 2]) -> SmallVec<[Corner; 2]> {
    let Some(out) = (-edges[0] - edges[1]).unit() else { return SmallVec::new() };
    let sine = out.cross(edges[0]).abs();
    if sine > 0.6 {
        return [Corner { at, edges, out: out / sine }].into_iter().collect();
    }
    let beside = |edge: Point| out + out.right() * out.right().dot(edge).signum();
    edges.map(|edge| Corner { at, edges: [edge; 2], out: beside(edge) }).into()
}

impl Corner {
    fn bend(&self, berth: Berth, going: &impl Going) -> Option<Bend> {
        let place = |spare: f64| self.at + self.out * (berth.girth.0 + spare);
        let leads_on = |spare: f64| {
            let along =
                |edge| Segment::new(place(spare), place(spare) + edge * (berth.girth.0 + spare) * 2.0);
            going.has_room(place(spare)) && self.edges.into_iter().all(|edge| going.is_open(along(edge)))
        };
        let spares = [1.0, 0.3, 0.05].map(|share| berth.spare.0 * share);
        let cramped = || spares.into_iter().rfind(|&spare| going.has_room(place(spare)));
        let spare = spares.into_iter().find(|&spare| leads_on(spare)).or_else(cramped)?;
        Some(Bend { at: place(spare), is_narrow: !leads_on(spare + berth.spacing.0) })
    }
}

fn own_corners(outline: &Outline) -> impl Iterator<Item = Corner> {
    let edges = || outline.edges().filter_map(|edge| Some((edge.to, edge.step().unit()?)));
    let pairs = edges().zip(edges().skip(1).chain(edges()));
    pairs.flat_map(|((at, arriving), (_, leaving))| corners(at, [-arriving, leaving]))
}

/// Where the side of a crossing meets a bank. Of the four angles there, only the one over the water has room opposite it.
fn bridgeheads(barrier: &Outline, crossing: &Outline) -> Vec<Corner> {
    let mut found = Vec::new();
    for side in crossing.edges() {
        for bank in barrier.edges_near(side.bounds()) {
            let Some(((share, a), b)) = side.crossing(&bank).zip(side.step().unit()).zip(bank.step().unit())
            else {
                continue;
            };
            let (at, angles) = (side.at(share), [[a, b], [a, -b], [-a, b], [-a, -b]]);
            let is_barred = |[a, b]: &[Point; 2]| {
                let within = at + (*a + *b) * 0.02;
                barrier.contains(within) && !crossing.contains(within)
            };
            found.extend(angles.into_iter().filter(is_barred).flat_map(|edges| corners(at, edges)));
        }
    }
    found
}

pub(super) fn of_the_ground(
    barriers: &[&Outline],
    crossings: &[&Outline],
    berth: Berth,
    going: &impl Going,
) -> Vec<Bend> {
    let pairs = crossings.iter().flat_map(|crossing| barriers.iter().map(move |barrier| (barrier, crossing)));
    let heads = pairs.flat_map(|(barrier, crossing)| bridgeheads(barrier, crossing));
    // A crossing that bends has corners of its own out over the water.
    let elbows = crossings.iter().flat_map(|crossing| {
        own_corners(crossing).filter(|corner| crossing.contains(corner.at + corner.out * 0.02))
    });
    let mut jutting: Vec<Corner> = barriers.iter().flat_map(|barrier| own_corners(barrier)).collect();
    if jutting.len() > 2 * MOST_BENDS {
        let each = (2 * MOST_BENDS / barriers.len()).max(4);
        let thinned =
            |it: &&Outline| own_corners(it).step_by(it.corners().len().div_ceil(each)).collect::<Vec<_>>();
        jutting = barriers.iter().flat_map(thinned).collect();
    }
    jutting.sort_by(|a, b| b.out.length_squared().total_cmp(&a.out.length_squared()));
    let all = heads.chain(elbows).chain(jutting);
    all.filter_map(|corner| corner.bend(berth, going)).take(MOST_BENDS).collect()
}

/// The ground that a centre must keep out of, to pass `margin` from `piece`. It is less where an end of the trip is nearer than that.
pub(super) fn grown(piece: &Rect, margin: f64, ends: &[Point]) -> Option<Rect> {
    let outside = |end: &Point| {
        let local = piece.to_local(*end);
        (local.x.abs() - piece.width().0 / 2.0).max(local.y.abs() - piece.depth().0 / 2.0) - 0.01
    };
    let margin = ends.iter().map(outside).fold(margin, f64::min);
    (margin > -0.02).then(|| piece.grown(Inches(margin)))
}

/// The corners of a crowd, less those that lie along a row of it.
pub(super) fn of_a_crowd(crowd: &[Rect], margin: f64) -> impl Iterator<Item = Point> {
    const HAIR: f64 = 0.05;
    let grown: SmallVec<[Rect; 8]> = crowd.iter().map(|piece| piece.grown(Inches(margin))).collect();
    (0..4 * grown.len()).filter_map(move |at| {
        let (piece, [x, y]) = (&grown[at / 4], [1, 2].map(|bit| if at & bit == 0 { 1.0 } else { -1.0 }));
        let off = |right: f64, ahead: f64| {
            piece.to_table(Point::new(
                x * (piece.width().0 / 2.0 + right),
                y * (piece.depth().0 / 2.0 + ahead),
            ))
        };
        let beside = [off(HAIR, -HAIR), off(-HAIR, HAIR)];
        let is_in_a_row = grown.iter().any(|other| other.contains(beside[0]) || other.contains(beside[1]));
        (!is_in_a_row).then(|| off(HAIR, HAIR))
    })
}
