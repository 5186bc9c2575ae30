//! Each closed-form answer is checked against slow sampling, or against another answer that must agree.

use geometry::{BadOutline, Bounds, Disc, Face, Facing, Gap, Inches, Outline, Point, Rect, Segment, Sweep};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn point() -> impl Strategy<Value = Point> {
    // Whole inches make the flush edges and shared corners that real scenarios are full of.
    let length = || prop_oneof![0.0..16.0, (0..16).prop_map(f64::from)];
    (length(), length()).prop_map(|(x, y)| Point::new(x, y))
}

fn facing() -> impl Strategy<Value = Facing> {
    prop_oneof![0.0..360.0, (0..8).prop_map(|eighths| f64::from(eighths) * 45.0)].prop_map(Facing::new)
}

fn disc() -> impl Strategy<Value = Disc> {
    (point(), prop_oneof![0.2..3.0, Just(1.0)]).prop_map(|(at, radius)| Disc::new(at, Inches(radius)))
}

fn rect() -> impl Strategy<Value = Rect> {
    (point(), facing(), prop_oneof![(0.5..6.0, 0.5..6.0), Just((4.0, 2.0))])
        .prop_map(|(at, facing, (width, depth))| Rect::new(at, facing, Inches(width), Inches(depth)))
}

/// A star with spokes of any length, and so usually concave.
fn outline() -> impl Strategy<Value = Outline> {
    (point(), prop::collection::vec(1.0..6.0, 3..10)).prop_map(|(at, spokes): (Point, Vec<f64>)| {
        let turn = 360.0 / spokes.len() as f64;
        let corner = |(i, &spoke): (usize, &f64)| at + Facing::new(turn * i as f64).direction() * spoke;
        Outline::new(spokes.iter().enumerate().map(corner).collect::<Vec<_>>()).unwrap()
    })
}

fn shares(count: u32) -> impl Iterator<Item = f64> {
    (0..count).map(move |i| (f64::from(i) + 0.5) / f64::from(count))
}

fn sweep_stops_at_first_contact<Base: Sweep<Other> + Gap<Other>, Other>(
    base_after: impl Fn(Point) -> Base,
    way: Facing,
    other: &Other,
) -> Result<(), TestCaseError> {
    let (base, way) = (base_after(Point::ZERO), way.direction());
    if base.overlaps(other) {
        return Ok(());
    }
    let meeting = base.sweep(way, other);
    let free = meeting.map_or(40.0, f64::from);
    for share in shares(100).chain([1.0]) {
        prop_assert!(
            !base_after(way * (free * share)).overlaps(other),
            "overlap {share} of the way to {free}"
        );
    }
    if meeting.is_some() {
        let stopped = base_after(way * free);
        prop_assert!(stopped.touches(other));
        prop_assert!(stopped.sweep(-way, other).is_none_or(|back| back.0 >= free - 0.01), "stuck fast");
    }
    Ok(())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_disc_stops_at_whatever_it_meets(a in disc(), way in facing(), b in disc(), c in rect(), d in outline()) {
        let after = |step| a.moved_to(a.at + step);
        sweep_stops_at_first_contact(after, way, &b)?;
        sweep_stops_at_first_contact(after, way, &c)?;
        sweep_stops_at_first_contact(after, way, &d)?;
    }

    #[test]
    fn a_rect_stops_at_whatever_it_meets(a in rect(), way in facing(), b in disc(), c in rect(), d in outline()) {
        let after = |step| a.moved_to(a.at + step);
        sweep_stops_at_first_contact(after, way, &b)?;
        sweep_stops_at_first_contact(after, way, &c)?;
        sweep_stops_at_first_contact(after, way, &d)?;
    }

    #[test]
    fn a_base_stops_at_the_tables_edge(base in rect(), way in facing()) {
        let table = Bounds::table(Inches(16.0), Inches(16.0));
        let base = base.moved_to(base.at + table.step_in(&base.bounds()));
        let room = table.room_for(&base.bounds(), way.direction()).0;
        let holds = |run: f64| table.holds(&base.moved_to(base.at + way.direction() * run).bounds());
        prop_assert!(holds(0.0) && holds(room) && !holds(room + 50.0));
        prop_assert!(!table.grown(Inches(-0.01)).holds(&base.moved_to(base.at + way.direction() * room).bounds()));
    }

    #[test]
    fn the_gap_between_rects_is_that_of_their_nearest_points(a in rect(), b in rect()) {
        let rim = |base: Rect| Face::ALL.into_iter().flat_map(move |f| shares(200).map(move |s| base.edge(f).at(s)));
        let sampled = rim(a).map(|p| b.distance(p)).chain(rim(b).map(|p| a.distance(p))).reduce(Inches::min);
        prop_assert!((a.gap(&b) - sampled.unwrap()).0.abs() < 0.02);
        prop_assert_eq!(a.gap(&b), b.gap(&a));
        prop_assert_eq!(a.overlaps(&b), a.clearance(&b).0 < -0.001);
    }

    #[test]
    fn a_rect_measures_as_its_outline_does(a in rect(), b in rect(), from in point(), to in point()) {
        let (outline, line) = (Outline::new(b.corners()).unwrap(), Segment::new(from, to));
        prop_assert!((a.gap(&b) - a.gap(&outline)).0.abs() < 1e-9);
        prop_assert!((b.clearance(&from) - outline.clearance(&from)).0.abs() < 1e-9);
        prop_assert!(!b.crosses(&line) || from == to || outline.crosses(&line));
        prop_assert!(b.crosses(&line) || b.clearance(&line).0 > -0.002);
    }

    #[test]
    fn spans_inside_cover_the_share_of_points_inside(outline in outline(), from in point(), to in point()) {
        let line = Segment::new(from, to);
        let inside = shares(500).filter(|&share| outline.clearance(&line.at(share)).0 < -1e-9).count();
        let share: f64 = outline.spans_inside(&line).iter().map(|(from, to)| to - from).sum();
        prop_assert!((line.length().0 * share - line.length().0 * inside as f64 / 500.0).abs() < 0.15);
        prop_assert!(outline.contains(outline.middle()));
    }

    #[test]
    fn a_facing_survives_being_a_direction(facing in facing(), turn in -179.0..179.0) {
        prop_assert!(facing.within(0.0, Facing::of(facing.direction())));
        prop_assert!((facing.turn_to(facing.turned(turn)) - turn).abs() < 1e-9);
    }

    #[test]
    fn shapes_survive_json(shapes in (rect(), disc(), outline())) {
        let json = serde_json::to_string(&shapes).unwrap();
        prop_assert_eq!(serde_json::from_str::<(Rect, Disc, Outline)>(&json).unwrap(), shapes);
    }
}

#[test]
fn bases_that_stand_flush_slide_past_each_other() {
    let left = Rect::new(Point::new(4.0, 4.0), Facing::new(33.0), Inches(4.0), Inches(2.0));
    let right = left.moved_to(left.to_table(Point::new(4.0, 1.0)));
    assert_eq!(left.sweep(left.ahead(), &right), None);
    assert!(left.sweep(left.right(), &right).unwrap().within(Inches::ZERO));
}

#[test]
fn bad_outlines_are_refused_with_the_cause() {
    let read = |json| Outline::new(serde_json::from_str::<Vec<Point>>(json).unwrap()).err();
    assert_eq!(read("[[0,0],[1,1],[0,0]]"), Some(BadOutline::TooFewCorners(2)));
    assert_eq!(read("[[0,0],[1,1],[2,2]]"), Some(BadOutline::NoArea));
    assert_eq!(read("[[0,0],[2,2],[2,0],[0,2]]"), Some(BadOutline::CrossesItself(Point::new(1.0, 1.0))));
    assert_eq!(read("[[0,0],[1e300,0],[0,1]]"), Some(BadOutline::TooFar));
    assert_eq!(read("[[0,0],[2,0],[2,2],[0,2],[0,0]]"), None);
}

#[test]
fn schemas_say_what_files_hold() {
    let inches = schemars::schema_for!(Inches);
    assert_eq!(inches.get("x-unit").unwrap(), "inches");
    assert_eq!(inches.get("type").unwrap(), "number");
    assert_eq!(schemars::schema_for!(Point).get("type").unwrap(), "array");
    assert_eq!(schemars::schema_for!(Outline).get("type").unwrap(), "array");
}

#[test]
fn a_disc_that_grazes_a_corner_is_stopped_by_the_side_beyond_it() {
    let side = Segment::new(Point::new(0.0, 0.0), Point::new(10.0, 0.0));
    let disc = Disc::new(Point::new(-1.0, 0.5298), Inches(0.5));
    let stop = disc.sweep(Point::new(1.0, -0.03).unit().unwrap(), &side);
    assert!(stop.is_some_and(|distance| (distance.0 - 1.0).abs() < 0.02), "{stop:?}");
}
