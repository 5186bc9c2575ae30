//! F8 and F10: ground in parts, units that stand flush, and woods that bend.

use engine::{Game, Stream};
use fantasy::{Feature, Phase, Start};
use geometry::{Bounds, Outline};

use crate::refused;
use crate::table::{Ground::*, *};

fn outline(corners: &[[f64; 2]]) -> Outline {
    Outline::new(corners.iter().map(|&[x, y]| at(x, y)).collect::<Vec<_>>()).unwrap()
}

fn knights() -> Position {
    field([unit("knights", 18, 10)], [unit("levies", 4, 34)])
}

fn archers() -> Position {
    field([unit("missile_foot", 18, 4)], [unit("levies", 18, 15)])
}

#[test]
fn no_move_passes_between_two_barriers_that_touch_whatever_their_kinds() {
    for (west, east) in [(River, River), (Lake, Marsh), (Woods, River)] {
        let battle = knights().with(west, [0, 14, 18, 18]).with(east, [18, 14, 36, 18]).at(Movement);
        let refusal = battle.refusal(go(A, 18, 20, 0));
        assert!(matches!(refusal, Impassable { at: place, .. } if place == at(18, 14)), "{refusal:?}");
    }
    assert!(knights().with(River, [0, 14, 18, 18]).at(Movement).allows(go(A, 18, 20, 0)));
}

#[test]
fn a_bridge_and_a_road_in_two_halves_can_be_followed_down_the_middle() {
    let river = knights().with(River, [0, 14, 36, 18]);
    let bridged = river.with(Bridge, [16, 14, 18, 18]).with(Ford, [18, 14, 20, 18]);
    let battle = bridged.with(Road, [17, 0, 18, 36]).with(Road, [18, 0, 19, 36]).at(Movement);
    assert!(battle.allows(go(A, 18, 25, 0)));
}

#[test]
fn no_shot_passes_between_two_screens_that_touch_whatever_their_kinds() {
    for (west, east) in [(Woods, Woods), (Town, Hill)] {
        let battle = archers().with(west, [8, 8, 18, 12]).with(east, [18, 8, 28, 12]);
        refused!(also_able_to_shoot(battle), shoot(A, X), OutOfSight { .. });
    }
}

/// Keeps the Shooting phase open with a second shooter and a mark for it.
fn also_able_to_shoot(mut position: Position) -> Battle {
    position.0.sides[0].pieces.push(unit("missile_foot", 33, 26).0);
    position.0.sides[1].pieces.push(unit("levies", 33, 33).0);
    position.at(Shooting)
}

#[test]
fn no_shot_passes_between_units_that_stand_flush_or_between_a_unit_and_a_wood() {
    let behind = |others: &[Listed]| {
        field([unit("missile_foot", 18, 4)].into_iter().chain(others.to_vec()), [unit("levies", 18, 15)])
    };
    let pair = |gap: f64| behind(&[unit("levies", 16, 9), unit("levies", 20.0 + gap, 9)]);
    refused!(also_able_to_shoot(pair(0.0)), shoot(A, X), OutOfSight { .. });
    refused!(also_able_to_shoot(pair(0.008)), shoot(A, X), OutOfSight { .. });
    assert!(also_able_to_shoot(pair(0.1)).allows(shoot(A, X)));
    let staggered = behind(&[unit("levies", 16, 9), unit("levies", 20, 11)]);
    refused!(also_able_to_shoot(staggered), shoot(A, X), OutOfSight { .. });
    let by_a_wood = behind(&[unit("levies", 16, 9)]).with(Woods, [18, 8, 28, 12]);
    refused!(also_able_to_shoot(by_a_wood), shoot(A, X), OutOfSight { .. });
}

#[test]
fn the_far_arm_of_a_units_own_wood_blocks_sight() {
    let horseshoe = [[10, 2], [28, 2], [28, 13], [10, 13], [10, 10], [25, 10], [25, 6], [10, 6]];
    let is_seen = |from: f64, to: f64| {
        let facing = if from < to { 0 } else { 180 };
        let mut position =
            field([unit("skirmishers", 18, from).facing(facing)], [unit("skirmishers", 18, to)]);
        let outline = outline(&horseshoe.map(|corner| corner.map(f64::from)));
        position.0.terrain.push(Feature { kind: Woods, name: None, outline });
        also_able_to_shoot(position).allows(shoot(A, X))
    };
    // At 5.5 the unit is in the near arm and its front is out of it.
    for (inside, beyond) in [(4.0, 16.0), (5.5, 16.0)] {
        assert!(!is_seen(inside, beyond) && !is_seen(beyond, inside), "{inside}");
    }
    assert!(is_seen(4.0, 8.0) && is_seen(4.0, 12.0) && is_seen(16.0, 10.5));
}

#[test]
fn a_wood_in_two_parts_is_seen_out_of_as_one_but_a_town_beside_it_is_not() {
    let through = |far: Ground| {
        let position = field([unit("skirmishers", 18, 4)], [unit("levies", 18, 15)]);
        also_able_to_shoot(position.with(Woods, [8, 2, 28, 8]).with(far, [8, 8, 28, 12])).allows(shoot(A, X))
    };
    assert!(through(Woods) && !through(Town));
}

#[test]
fn a_hill_in_two_parts_gives_neither_half_the_ground() {
    let hits = |near_half: i32| {
        let position = field([unit("levies", 18, 10)], [unit("levies", 18, 12)]);
        let mut battle = position.with(Hill, [8, 5, 28, near_half]).with(Hill, [8, 11, 28, 20]).at(Melee);
        if battle.decider().is_some() {
            battle.act(strike(A, X));
        }
        battle.roll([6]).decline().hits(X)
    };
    assert_eq!(hits(11), 2 * hits(8));
}

/// A horseshoe or a box, whole and in strips. Its outer edges are clear of whole inches, and its seams on them.
fn whole_and_in_parts(stream: &mut Stream) -> (Outline, Vec<Outline>) {
    let [x, y] = [0, 1].map(|_| stream.below(16) as f64 + 0.3);
    let (far_x, far_y) = (x + 5.0 + stream.below(5) as f64, y + 6.0 + stream.below(3) as f64);
    let (bend, low, high) = (far_x - 2.0, y + 2.0, far_y - 2.0);
    let (whole, boxes) = if stream.roll(2) == 1 {
        (outline(&[[x, y], [far_x, y], [far_x, far_y], [x, far_y]]), vec![[x, y, far_x, far_y]])
    } else {
        let corners =
            [[x, y], [far_x, y], [far_x, far_y], [x, far_y], [x, high], [bend, high], [bend, low], [x, low]];
        (outline(&corners), vec![[x, y, far_x, low], [x, high, far_x, far_y], [bend, y, far_x, far_y]])
    };
    let mut parts = Vec::new();
    for [x, y, far_x, far_y] in boxes {
        let is_upright = stream.roll(2) == 1;
        for inch in (0..30).map(f64::from) {
            let (min, max) = match is_upright {
                true => (at(x.max(inch), y), at(far_x.min(inch + 1.0), far_y)),
                false => (at(x, y.max(inch)), at(far_x, far_y.min(inch + 1.0))),
            };
            if min.x < max.x && min.y < max.y {
                parts.push(Outline::of_box(Bounds { min, max }).unwrap());
            }
        }
    }
    (whole, parts)
}

/// The same armies on the same ground, whole and in parts.
fn two_tables(stream: &mut Stream, phase: Phase) -> [Fantasy; 2] {
    let mut tables = [0, 1].map(|_| field([], []).0);
    for _ in 0..4 {
        let kind = *stream.pick(&[Woods, Woods, Hill, Town, River, Lake, Ford, Road]).unwrap();
        let (whole, parts) = whole_and_in_parts(stream);
        for (table, outlines) in tables.iter_mut().zip([vec![whole], parts]) {
            table.terrain.extend(outlines.into_iter().map(|outline| Feature { kind, name: None, outline }));
        }
    }
    let [mut whole, parts] = tables;
    whole.start = Some(Start { phase, under_way: true, ..Start::default() });
    whole.sides[0].pieces.push(unit("missile_foot", 33, 28).0);
    whole.sides[1].pieces.push(unit("levies", 33, 34).0);
    for side in [0, 1].repeat(6) {
        let troop =
            if phase == Shooting { "skirmishers" } else { stream.pick(&["skirmishers", "cavalry"]).unwrap() };
        let [x, y] = [0, 1].map(|_| 2 + stream.roll(22));
        whole.sides[side].pieces.push(unit(troop, x, y).facing(90.0 * f64::from(stream.roll(4))).0);
        if Fantasy::set_up(whole.clone()).is_err() {
            whole.sides[side].pieces.pop();
        }
    }
    [fantasy::Scenario { terrain: parts.terrain, ..whole.clone() }, whole]
        .map(|it| Fantasy::set_up(it).unwrap())
}

#[test]
fn cutting_ground_into_parts_changes_no_move_charge_or_shot() {
    let mut counts = [0; 3];
    for (seed, phase) in (0..150).zip([Movement, Shooting, Shooting].into_iter().cycle()) {
        let games = two_tables(&mut Stream::new(seed), phase);
        let states = games.each_ref().map(|game| game.start(&mut ()));
        let sides = &games[0].scenario().sides;
        for (index, piece) in sides[0].pieces.iter().enumerate() {
            let (id, from) = (UnitId::new(engine::Side::First, index), piece.at.unwrap());
            let enemies = (0..sides[1].pieces.len()).map(|index| UnitId::new(engine::Side::Second, index));
            let attacks =
                enemies.map(|enemy| if phase == Shooting { shoot(id, enemy) } else { charge(id, enemy) });
            let runs =
                (0..8).flat_map(|way| (1..=15).map(move |run| (Facing::new(45.0 * f64::from(way)), run)));
            let moves = runs.map(|(facing, run)| Action::Move {
                unit: id,
                to: from + facing.direction() * f64::from(run),
                facing,
            });
            for action in attacks.chain(moves.filter(|_| phase == Movement)) {
                let [parts, whole] = [0, 1].map(|at| games[at].check(&states[at], &action).err());
                assert_eq!(parts.is_some(), whole.is_some(), "seed {seed}, {action:?}: {parts:?}, {whole:?}");
                match whole {
                    None => counts[0] += 1,
                    Some(Impassable { .. }) => counts[1] += 1,
                    Some(OutOfSight { .. }) => counts[2] += 1,
                    _ => {}
                }
            }
        }
    }
    assert!(counts.iter().all(|&count| count > 50), "{counts:?}");
}
