//! F7: charging, and F9: being locked in melee.

use fantasy::Event;
use geometry::{Face, Gap, Rect};

use crate::refused;
use crate::table::*;

/// The target stands at [18, 20], facing south.
fn against_levies<const N: usize>(ours: [Listed; N]) -> Battle {
    field(ours.into_iter().chain([unit("levies", 3, 2)]), [unit("levies", 18, 20)]).at(Movement)
}

fn face_charged(mut battle: Battle) -> Face {
    battle.act(charge(A, X));
    battle
        .events
        .iter()
        .find_map(|event| if let Event::Charged { face, .. } = event { Some(*face) } else { None })
        .unwrap()
}

#[test]
fn f7_a_charge_ends_squared_up_and_in_melee() {
    let mut battle = against_levies([unit("cavalry", 15, 12).facing(340)]);
    battle.act(charge_on(A, X, 20));
    let [x, y, facing] = battle.pose(A);
    assert!((16.5..17.5).contains(&x), "{x}");
    assert_eq!((y, facing, battle.unit(X).own.in_melee), (18.0, 0.0, true));
}

#[test]
fn f7_a_charger_pivots_by_at_most_45_degrees() {
    assert!(against_levies([unit("cavalry", 18, 12).facing(45)]).allows(charge_on(A, X, 0)));
    refused!(against_levies([unit("cavalry", 18, 12).facing(46)]), charge_on(A, X, 0), ChargePivot { .. });
    refused!(against_levies([unit("cavalry", 18, 12).facing(150)]), charge(A, X), ChargePivot { .. });
    refused!(against_levies([unit("cavalry", 18, 12)]), charge_on(A, X, 45), ChargeMisses);
}

#[test]
fn nobody_loses_a_charge_that_some_heading_would_make() {
    let battle = against_levies([unit("levies", 18, 11.8)]);
    refused!(battle, charge_on(A, X, 0), ChargeFallsShort { .. });
    assert!(battle.allows(charge(A, X)));
    refused!(against_levies([unit("levies", 18, 11.6)]), charge(A, X), ChargeFallsShort { .. });
}

#[test]
fn the_face_is_the_one_in_whose_quarter_the_charger_starts() {
    let from = |x: f64, y: f64, facing| face_charged(against_levies([unit("cavalry", x, y).facing(facing)]));
    assert_eq!(from(11.1, 14.0, 45), Face::Front);
    assert_eq!(from(11.0, 14.0, 45), Face::Front);
    assert_eq!(from(10.9, 14.0, 45), Face::Right);
    assert_eq!(from(27.0, 20.0, 270), Face::Left);
    assert_eq!(from(18.0, 28.0, 180), Face::Rear);
}

#[test]
fn f7_only_one_attacker_holds_a_face() {
    let battle = against_levies([unit("cavalry", 20.5, 12), unit("levies", 14.5, 18)]);
    refused!(battle, charge(A, X), FaceTaken { face: Face::Front, by: B, .. });
}

#[test]
fn a_charger_slides_by_the_least_that_gives_half_an_inch_of_contact() {
    let mut battle = against_levies([unit("cavalry", 14.1, 12)]);
    battle.act(charge_on(A, X, 0));
    assert_eq!(battle.pose(A), [14.5, 18.0, 0.0]);
}

#[test]
fn a_charger_slides_by_the_least_that_gives_room() {
    let theirs = [unit("levies", 18, 20).facing(170), unit("levies", 22, 17.8)];
    let mut battle = field([unit("cavalry", 18, 12), unit("levies", 3, 2)], theirs).at(Movement);
    battle.act(charge_on(A, X, 0));
    let pose = |id| pose_of(&battle.unit(id)).unwrap();
    let [ours, neighbour] =
        [A, Y].map(|id| Rect::new(pose(id).at, pose(id).facing, Inches(4.0), Inches(2.0)));
    assert!(ours.gap(&neighbour).within(Inches::ZERO));
    assert_eq!(battle.pose(A)[2], 350.0);
}

#[test]
fn a_charge_with_no_room_to_square_up_is_refused() {
    let lane = |width: f64| {
        let walls = [16.0 - width / 2.0, 20.0 + width / 2.0].map(|x| unit("levies", x, 17));
        field([unit("cavalry", 18, 10)], [unit("levies", 18, 20).facing(160)].into_iter().chain(walls))
            .at(Movement)
    };
    refused!(lane(4.0), charge_on(A, X, 0), NoRoomToSquareUp { .. });
    assert!(lane(5.0).allows(charge_on(A, X, 0)));
}

#[test]
fn a_charge_obeys_terrain_and_other_units() {
    let position = || field([unit("cavalry", 18, 10)], [unit("skirmishers", 18, 20), unit("levies", 18, 15)]);
    refused!(position().at(Movement), charge(A, X), InTheWay { other: Y, .. });
    let wooded =
        field([unit("cavalry", 18, 10)], [unit("skirmishers", 18, 20)]).with(Ground::Woods, [8, 16, 28, 24]);
    refused!(wooded.at(Movement), charge(A, X), Impassable { .. });
}

#[test]
fn f9_units_in_melee_neither_move_nor_shoot() {
    let position = || {
        field(
            [unit("missile_foot", 18, 18), unit("missile_foot", 8, 18)],
            [unit("levies", 18, 20), unit("levies", 12, 26)],
        )
    };
    refused!(position().at(Movement), go(A, 18, 14, 0), Locked(A));
    refused!(position().at(Shooting), shoot(A, Y), Locked(A));
}

#[test]
fn f9_a_unit_attacked_in_the_flank_may_turn_to_face() {
    let mut battle =
        field([unit("levies", 18, 20), unit("levies", 3, 2)], [unit("levies", 15, 21).facing(90)])
            .at(Movement);
    battle.act(Action::Turn { unit: A });
    assert_eq!(battle.pose(A), [17.0, 20.0, 270.0]);
    assert!(battle.pass().allows(strike(A, X)));
}

#[test]
fn a_unit_turns_only_with_one_attacker_a_free_front_and_room() {
    let (flank, turn) = (unit("levies", 15, 20).facing(90), || Action::Turn { unit: A });
    let ours = || [unit("levies", 18, 20), unit("levies", 3, 2)];
    for second in
        [unit("levies", 19, 22), unit("levies", 21, 20).facing(270), unit("levies", 19, 22).facing(0)]
    {
        refused!(field(ours(), [flank.clone(), second]).at(Movement), turn(), CannotTurn(A));
    }
    let hemmed_in = ours().into_iter().chain([unit("levies", 18, 22), unit("levies", 18, 18)]);
    refused!(field(hemmed_in, [flank]).at(Movement), turn(), NoRoomToTurn { .. });
}
