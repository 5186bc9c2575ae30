//! Ground in parts gives the answers of the same ground in one outline.

use geometry::{Bounds, Disc, Facing, Inches, Outline, Point, Rect, Region, Segment, Sweep, Trace};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const HUB: Point = Point::new(8.0, 8.0);

fn square([x, y, far_x, far_y]: [f64; 4]) -> Outline {
    Outline::of_box(Bounds::between(Point::new(x, y), Point::new(far_x, far_y))).unwrap()
}

fn line([x, y, far_x, far_y]: [f64; 4]) -> Segment {
    Segment::new(Point::new(x, y), Point::new(far_x, far_y))
}

/// The tips of a star round [`HUB`], which is usually concave.
fn tips() -> impl Strategy<Value = Vec<Point>> {
    (prop_oneof![0.0..360.0, Just(0.0)], prop::collection::vec(2.0..6.0, 4..30)).prop_map(
        |(first, spokes): (f64, Vec<f64>)| {
            let way =
                |index: usize| Facing::new(first + 360.0 * index as f64 / spokes.len() as f64).direction();
            spokes.iter().enumerate().map(|(index, &spoke)| HUB + way(index) * spoke).collect()
        },
    )
}

/// The star cut like a cake, with every other slice cut again from part of the way along its side.
fn slices(tips: &[Point], share: f64) -> Region {
    let cut = |(index, &tip): (usize, &Point)| {
        let (next, notch) = (tips[(index + 1) % tips.len()], HUB.lerp(tip, share));
        if index % 2 == 0 { vec![[HUB, tip, next]] } else { vec![[HUB, notch, next], [next, tip, notch]] }
    };
    tips.iter().enumerate().flat_map(cut).map(|corners| Outline::new(corners).unwrap()).collect()
}

fn length_inside(region: &Region, line: Segment) -> f64 {
    region.trace(line).spans().iter().map(|(from, to)| (to - from) * line.length().0).sum()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn cutting_ground_into_parts_changes_no_answer(tips in tips(), share in 0.2..0.8, x in 0.0..16.0, y in 0.0..16.0) {
        let (whole, parts) = (Region::from_iter(Outline::new(tips.clone())), slices(&tips, share));
        let anywhere = Point::new(x, y);
        for part in parts.iter() {
            for edge in part.edges() {
                for line in [edge, Segment::new(edge.at(-3.0), edge.at(4.0)), Segment::new(anywhere, edge.to)] {
                    let [a, b] = [&whole, &parts].map(|region| length_inside(region, line));
                    prop_assert!((a - b).abs() < 0.02, "{line:?} is inside for {a}, and in parts for {b}");
                }
            }
            prop_assert_eq!(parts.patch_at(part.centroid()), Some(0));
        }
        for on_a_seam in tips.iter().map(|&tip| HUB.lerp(tip, 0.37)).chain([HUB]) {
            prop_assert_eq!(parts.patch_at(on_a_seam), Some(0));
        }
        prop_assert_eq!(parts.contains(anywhere), whole.contains(anywhere));
    }

    #[test]
    fn skipping_far_edges_changes_no_sweep(tips in tips(), x in 0.0..16.0, y in 0.0..16.0, way in 0.0..360.0, most in 0.0..12.0) {
        let (outline, way) = (Outline::new(tips).unwrap(), Facing::new(way).direction());
        let disc = Disc::across(Point::new(x, y), Inches(1.0));
        let by_every_edge = outline.edges().filter_map(|edge| disc.sweep(way, &edge)).reduce(Inches::min);
        prop_assert_eq!(disc.sweep_up_to(Inches(most), way, &outline), by_every_edge.filter(|run| run.0 < most));
    }
}

#[test]
fn a_crack_is_closed_if_its_sides_touch_and_a_lane_is_open() {
    let with_gap =
        |gap: f64| Region::from_iter([square([0.0, 2.0, 2.0, 4.0]), square([2.0 + gap, 2.0, 5.0, 4.0])]);
    let (up, middle, east) = (line([2.004, 0.0, 2.004, 8.0]), Point::new(2.004, 3.0), Point::new(4.0, 3.0));
    let (crack, lane) = (with_gap(0.008), with_gap(0.05));
    assert_eq!(
        (crack.trace(up).entry(), crack.contains(middle), crack.patch_at(east)),
        (Some(0.25), true, Some(0))
    );
    assert_eq!((lane.trace(up).entry(), lane.contains(middle), lane.patch_at(east)), (None, false, Some(1)));
}

#[test]
fn shapes_that_meet_at_a_corner_leave_no_way_between() {
    let (low, high) = (square([0.0, 0.0, 2.0, 2.0]), square([2.0, 2.0, 4.0, 4.0]));
    for through in [line([0.0, 4.0, 4.0, 0.0]), line([2.0, -2.0, 2.0, 6.0])] {
        assert!(!low.crosses(&through) && !high.crosses(&through));
        let entry = Trace::along(through).over_all([&low, &high]).entry();
        assert!(entry.is_some_and(|share| (share - 0.5).abs() < 0.002), "{entry:?}");
    }
}

#[test]
fn the_outer_edge_of_two_parts_is_not_inside() {
    let both = Region::from_iter([square([0.0, 2.0, 2.0, 4.0]), square([2.0, 2.0, 4.0, 4.0])]);
    assert_eq!(both.trace(line([-1.0, 2.0, 5.0, 2.0])).entry(), None);
    assert_eq!(both.trace(line([2.0, 0.0, 2.0, 2.0])).entry(), None);
}

#[test]
fn bases_that_stand_flush_leave_no_way_between() {
    let left = Rect::new(Point::new(4.0, 4.0), Facing::new(33.0), Inches(4.0), Inches(2.0));
    let mut trace =
        Trace::along(Segment::new(left.to_table(Point::new(2.0, -5.0)), left.to_table(Point::new(2.0, 5.0))));
    trace.past(&left);
    assert_eq!(trace.entry(), None);
    trace.past(&left.moved_to(left.to_table(Point::new(4.0, 1.0))));
    assert!((trace.entry().unwrap() - 0.5).abs() < 1e-9);
}
