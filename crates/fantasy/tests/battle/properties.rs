//! Geometry that a player can trust, on crowded tables with awkward terrain.

use engine::{Game, Next, Present, Side, Step, Stream, apply};
use fantasy::{Feature, Pose, Query, Start};
use geometry::{Face, Gap, Outline, Rect, Region, Segment};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::table::*;

const GROUNDS: [Ground; 9] = {
    use Ground::*;
    [Woods, Marsh, Lake, River, Bridge, Ford, Road, Hill, Town]
};

fn place(stream: &mut Stream) -> Point {
    at(stream.between(0.0, 24.0), stream.between(0.0, 24.0))
}

/// Up to six units a side, and five concave features, on a 24" table.
fn crowd(stream: &mut Stream, troops: &[&str], phase: fantasy::Phase) -> Option<Fantasy> {
    let mut scenario = field([], []).0;
    (scenario.table.width, scenario.table.depth) = (Inches(24.0), Inches(24.0));
    scenario.start = Some(Start { phase, under_way: true, ..Start::default() });
    for _ in 0..5 {
        let centre = place(stream);
        let corners: Vec<_> = (0..7)
            .map(|spoke| centre + Facing::new(51.0 * f64::from(spoke)).direction() * stream.between(0.5, 4.5))
            .collect();
        scenario.terrain.push(Feature {
            kind: *stream.pick(&GROUNDS)?,
            name: None,
            outline: Outline::new(corners).ok()?,
        });
    }
    let spare = fantasy::Piece { arrives: Some(15), ..fantasy::Piece::of("levies") };
    scenario.sides.iter_mut().for_each(|side| side.pieces.push(spare.clone()));
    for side in [0, 1].repeat(8) {
        let facing =
            if stream.roll(2) == 1 { stream.between(0.0, 360.0) } else { 90.0 * f64::from(stream.roll(4)) };
        let Point { x, y } = place(stream);
        scenario.sides[side].pieces.push(unit(stream.pick(troops)?, x, y).facing(facing).0);
        if Fantasy::set_up(scenario.clone()).is_err() {
            scenario.sides[side].pieces.pop();
        }
    }
    Fantasy::set_up(scenario).ok()
}

fn base(Pose { at, facing }: Pose) -> Rect {
    Rect::new(at, facing, Inches(4.0), Inches(2.0))
}

/// F10: each stretch of the line that is in one kind of ground is the one that a unit is in.
fn is_seen_past(screen: &Region, line: Segment, [shooter, target]: [Rect; 2]) -> bool {
    let spans = screen.trace(line).spans();
    let patch = |&(from, to): &(f64, f64)| screen.patch_at(line.at((from + to) / 2.0));
    let is_in = |unit: Rect, span, end: Point, nearer: &[(f64, f64)]| {
        screen.patch_at(unit.at) == patch(span)
            && nearer.iter().all(|other| patch(other) != patch(span))
            && (unit.touches(&end) || screen.trace(Segment::new(unit.at, end)).is_covered())
    };
    spans.iter().enumerate().all(|(index, span)| {
        (line.length() * (span.1 - span.0)).within(Inches::ZERO)
            || is_in(shooter, span, line.at(span.0), &spans[..index])
            || is_in(target, span, line.at(span.1), &spans[index + 1..])
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_move_that_the_preview_allowed_is_never_refused_ends_where_it_showed_and_overlaps_nothing(seed: u64) {
        let stream = &mut Stream::new(seed);
        let game = crowd(stream, &["cavalry", "skirmishers", "levies"], Movement).unwrap();
        let mut state = game.start(&mut ());
        for _ in 0..40 {
            let side = match game.next(&state) {
                Next::Decide(side) => side,
                Next::Roll(_) => { game.resolve_roll(&mut state, 1, &mut ()); continue }
                _ => break,
            };
            let scene = Fantasy::scene(game.view(&state, side.into()));
            let ready: Vec<_> = scene.pieces.iter().filter(|unit| unit.ready).collect();
            let unit = stream.pick(&ready).map_or(A, |unit| unit.id);
            let on_a_unit = stream.pick(&scene.pieces).and_then(pose_of).filter(|_| stream.roll(2) == 1);
            let facing = (stream.roll(2) == 1).then(|| Facing::new(stream.between(0.0, 360.0)));
            let to = on_a_unit.map_or_else(|| place(stream), |pose| pose.at);
            let preview = Fantasy::preview(game.view(&state, side.into()), &Query::Drag { piece: unit, to, facing, manner: Default::default() });
            prop_assert!(scene.own.phase != Movement || preview.action.is_some() == preview.drag.is_some());
            let action = preview.action.clone().unwrap_or(Action::Pass);
            let sent = serde_json::from_str(&serde_json::to_string(&action).unwrap()).unwrap();
            prop_assert_eq!(apply(&game, &mut state, &Step::Act { side, action: sent }, &mut ()), Ok(()));

            let after = Fantasy::scene(game.view(&state, side.into())).pieces;
            let moved = after.iter().find(|other| other.id == unit).unwrap();
            if preview.action.is_some() {
                prop_assert_eq!(pose_of(moved), preview.drag.map(|made| fantasy::Pose { at: made.to, facing: made.facing }));
                prop_assert_eq!(moved.own.in_melee, !matches!(action, Action::Move { .. }));
            }
            let bases: Vec<_> = after.iter().filter(|unit| unit.status == Status::Standing).filter_map(pose_of).map(base).collect();
            prop_assert!(bases.iter().enumerate().all(|(index, a)| bases[..index].iter().all(|b| !a.overlaps(b))));
            prop_assert_eq!(game.audit(&state), Ok(()));
        }
    }

    #[test]
    fn a_shot_is_allowed_just_when_some_point_of_the_target_is_in_range_arc_and_sight(seed: u64) {
        let game = crowd(&mut Stream::new(seed), &["skirmishers"], Shooting).unwrap();
        let state = game.start(&mut ());
        let scene = Fantasy::scene(game.view(&state, Side::First.into()));
        let units: Vec<_> = scene.pieces.iter().filter_map(|unit| Some((unit.id, base(pose_of(unit)?)))).collect();
        let screens: [Region; 3] = [Ground::Woods, Ground::Town, Ground::Hill]
            .map(|kind| game.terrain().iter().filter(|f| f.kind == kind).map(|f| f.outline.clone()).collect());
        let shooters = units.iter().filter(|(id, _)| id.side() == Side::First && (scene.own.go, scene.own.phase) == (Side::First, Shooting));
        for (&(id, ours), &(target, theirs)) in shooters.flat_map(|a| units.iter().filter(|b| b.0.side() == Side::Second).map(move |b| (a, b))) {
            let eye = ours.middle_of(Face::Front);
            let in_town = game.terrain().iter().any(|f| f.kind == Ground::Town && f.outline.contains(ours.at));
            let is_seen = |point: Point| {
                let line = Segment::new(eye, point);
                line.length().0 <= 12.0
                    && (in_town || ours.facing().within(45.0, Facing::of(point - eye)))
                    && units.iter().all(|(other, base)| [id, target].contains(other) || !base.crosses(&line))
                    && screens.iter().all(|screen| is_seen_past(screen, line, [ours, theirs]))
            };
            let rim = Face::ALL.into_iter().flat_map(|face| (0..200).map(move |step| theirs.edge(face).at(f64::from(step) / 200.0)));
            match game.check(&state, &shoot(id, target)) {
                Ok(_) if !rim.clone().any(is_seen) => {
                    let aim = Fantasy::preview(game.view(&state, Side::First.into()), &Query::aim(id, target));
                    let [_, seen] = aim.targets[0].sight.unwrap();
                    prop_assert!(is_seen(seen.toward(eye, Inches(0.002))) && theirs.touches(&seen));
                }
                Err(OutOfRange { .. } | OutOfArc { .. } | OutOfSight { .. }) => prop_assert!(!rim.clone().any(is_seen)),
                _ => {}
            }
        }
    }
}
