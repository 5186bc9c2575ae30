//! Each shortcut against the plain rule, between two units that are set down at random.

use engine::{Game, Side, Stream};
use geometry::{Facing, Point};

use super::*;

const A: UnitId = UnitId::new(Side::First, 0);
const X: UnitId = UnitId::new(Side::Second, 0);
const SCENARIO: &str = "game = 'fantasy'
    terrain = [{ kind = 'lake', outline = [[20, 20], [25, 21], [22, 26]] }]
    sides = [{ pieces = [{ troop = 'levies', at = [3, 3] }] }, { pieces = [{ troop = 'levies', at = [3, 33] }] }]";

/// `compare` says whether the plain rule found anything, which it must often do and often not.
fn on_many_tables(compare: impl Fn(Board, &Rect, &Rect) -> bool) {
    let (game, mut stream) = (files::game::<Fantasy>(SCENARIO).unwrap(), Stream::new(1));
    let (mut state, mut found) = (game.start(&mut ()).public, 0);
    for table in 0..4000 {
        for id in [A, X] {
            let at = Point::new(stream.between(9.0, 27.0), stream.between(9.0, 27.0));
            state[id].base = state[id].base.moved_to(at).turned_to(Facing::new(stream.between(0.0, 360.0)));
        }
        if table % 4 == 0 {
            let (target, face) = (state[X].base, Face::ALL[stream.below(4)]);
            let flush = target.turned_to(target.facing().turned(face.degrees() + 180.0));
            let slide = flush.right() * stream.between(-5.0, 5.0);
            state[A].base =
                flush.moved_to(target.middle_of(face) - flush.ahead() * (flush.depth() / 2.0) + slide);
        }
        found += u32::from(compare(game.board(&state), &state[A].base, &state[X].base));
    }
    assert!((50..3950).contains(&found), "{found}");
}

fn alike<T: PartialEq + std::fmt::Debug>(quick: Option<T>, plain: Option<T>) -> bool {
    assert_eq!(quick, plain);
    plain.is_some()
}

#[test]
fn range_is_the_gap_between_the_bases() {
    let range = Inches(6.0);
    on_many_tables(|_, a, x| {
        alike(bases_within(range, a, x).then_some(()), a.gap(x).within(range).then_some(()))
    });
}

#[test]
fn a_run_ends_where_the_base_would_be_swept_to() {
    let most = Inches(6.0);
    on_many_tables(|_, a, x| alike(run_to(a, x, most), a.sweep(a.ahead(), x).filter(|&run| run < most)));
}

#[test]
fn no_contact_or_overlap_is_missed() {
    on_many_tables(|board, a, x| alike(board.game.face_held(a, x), board.game.front_along(a, x)));
    on_many_tables(|board, a, x| alike(board.overlapped(a, |id| id == A), x.overlaps(a).then_some(X)));
}

#[test]
fn no_barrier_is_missed() {
    on_many_tables(|board, a, x| {
        let (terrain, path) = (&board.game.terrain, Segment::new(a.at, x.at));
        alike(terrain.barred_from(false, &path), terrain.trace_barrier(false, &path))
    });
}

#[test]
fn no_heading_makes_a_charge_from_out_of_reach() {
    on_many_tables(|board, a, _| {
        let mut headings = (-9..=9).map(|step| a.facing().turned(5.0 * f64::from(step)));
        let charges = headings.any(|heading| board.check_charge(A, X, Some(heading)).is_ok());
        assert!(board.in_charge_reach(A, X) || !charges);
        charges
    });
}
