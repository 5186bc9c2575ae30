//! F6: moving, and F8: terrain.

use crate::refused;
use crate::table::*;

fn alone(troop: &str) -> Position {
    field([unit(troop, 18, 10)], [unit("levies", 32, 34)])
}

fn with_friend(mover: &str, friend: Listed) -> Battle {
    field([unit(mover, 18, 10), friend], [unit("levies", 32, 34)]).at(Movement)
}

#[test]
fn f6_a_unit_pivots_goes_straight_up_to_its_move_and_pivots_again_once_a_go() {
    let mut battle = with_friend("levies", unit("levies", 4, 4));
    refused!(battle, go(A, 24.002, 10, 0), TooFar { .. });
    battle.act(go(A, 24.0009, 10, 200));
    assert_eq!(battle.pose(A), [24.0, 10.0, 200.0]);
    refused!(battle, go(A, 25, 10, 0), HasMoved(A));
}

#[test]
fn nonsense_is_refused() {
    let battle = alone("cavalry").at(Movement);
    refused!(battle, go(A, 18, 10, 0), GoesNowhere);
    refused!(battle, go(A, f64::NAN, 10, 0), NotFinite);
    refused!(battle, go(A, 1e300, 1e300, 0), NotFinite);
    refused!(battle, go(C, 18, 12, 0), NoSuchUnit);
    refused!(battle, go(X, 32, 30, 0), NotYours(X));
    refused!(battle, go(A, 18, 0.5, 0), OffTable { .. });
    refused!(battle, shoot(A, X), NotNow);
}

#[test]
fn f6_a_unit_cannot_pass_through_another_but_may_brush_past() {
    refused!(with_friend("cavalry", unit("levies", 21.9, 14)), go(A, 18, 20, 0), InTheWay { other: B, .. });
    assert!(with_friend("cavalry", unit("levies", 22, 14)).allows(go(A, 18, 20, 0)));
}

#[test]
fn light_units_and_their_friends_pass_through_each_other_but_cannot_stop_there() {
    for (mover, friend) in [("skirmishers", "levies"), ("cavalry", "skirmishers")] {
        let battle = with_friend(mover, unit(friend, 18, 13));
        assert!(battle.allows(go(A, 18, 17, 0)));
        refused!(battle, go(A, 18, 14, 0), NoRoom { other: B, .. });
    }
    let battle = field([unit("skirmishers", 18, 10)], [unit("skirmishers", 18, 13)]).at(Movement);
    refused!(battle, go(A, 18, 17, 0), InTheWay { other: X, .. });
}

#[test]
fn a_pivot_needs_room_only_where_it_ends() {
    let battle = with_friend("levies", unit("levies", 22, 10));
    assert!(battle.allows(go(A, 18, 5, 0)));
    refused!(battle, go(A, 16, 14, 0), NoRoomToPivot { other: Some(B), .. });
    refused!(battle, go(A, 18, 10, 20), NoRoom { other: B, .. });
}

#[test]
fn only_a_charge_may_end_in_melee() {
    let battle = field([unit("cavalry", 18, 10)], [unit("levies", 18, 16)]).at(Movement);
    refused!(battle, go(A, 18, 14, 0), EndsInMelee { enemy: X, .. });
    refused!(battle, go(A, 18, 14, 180), EndsInMelee { enemy: X, .. });
    assert!(battle.allows(go(A, 18, 13.98, 0)));
}

#[test]
fn touching_that_is_not_along_a_front_is_ignored() {
    let side_by_side = field([unit("levies", 18, 10)], [unit("levies", 22, 10)]).at(Movement);
    let by_a_corner = field([unit("levies", 18, 10)], [unit("levies", 21.6, 12)]).at(Movement);
    let by_half_an_inch =
        field([unit("levies", 18, 10), unit("levies", 4, 4)], [unit("levies", 21.5, 12)]).at(Movement);
    assert_eq!(
        [side_by_side, by_a_corner, by_half_an_inch].map(|battle| battle.unit(A).own.in_melee),
        [false, false, true]
    );
}

#[test]
fn f8_only_light_units_enter_woods_and_nobody_enters_marsh_or_lake() {
    for (ground, light_may) in [(Ground::Woods, true), (Ground::Marsh, false), (Ground::Lake, false)] {
        let [light, heavy] =
            ["skirmishers", "cavalry"].map(|troop| alone(troop).with(ground, [10, 12, 26, 14]).at(Movement));
        refused!(heavy, go(A, 18, 17, 0), Impassable { .. });
        assert_eq!([13, 17].map(|y| light.allows(go(A, 18, y, 0))), [light_may; 2]);
    }
}

#[test]
fn terrain_forbids_only_the_path_of_the_centre() {
    assert!(alone("cavalry").with(Ground::Lake, [19, 12, 26, 14]).at(Movement).allows(go(A, 18, 13, 0)));
}

#[test]
fn f8_a_river_is_crossed_only_at_a_bridge_or_ford() {
    for crossing in [Ground::Bridge, Ground::Ford] {
        let battle = alone("cavalry")
            .with(Ground::River, [0, 13, 36, 16])
            .with(crossing, [17, 13, 20, 16])
            .at(Movement);
        assert!(battle.allows(go(A, 18, 20, 0)) && battle.allows(go(A, 19, 14, 0)));
        refused!(battle, go(A, 22, 18, 0), Impassable { ground: Ground::River, .. });
    }
}

#[test]
fn f8_a_road_adds_three_inches_to_a_move_spent_wholly_on_it() {
    let road = |to| alone("levies").with(Ground::Road, [17, 0, 19, to]);
    assert!(road(36).at(Movement).allows(go(A, 18, 19, 0)));
    refused!(road(36).at(Movement), go(A, 18, 19.1, 0), TooFar { .. });
    refused!(road(36).at(Movement), go(A, 19.5, 17, 0), TooFar { .. });
    refused!(road(16).at(Movement), go(A, 18, 17, 0), TooFar { .. });
    assert!(road(16).with(Ground::Bridge, [17, 16, 19, 20]).at(Movement).allows(go(A, 18, 19, 0)));
}

#[test]
fn a_road_adds_nothing_to_a_charge() {
    let battle = field([unit("levies", 18, 10)], [unit("levies", 18, 20)])
        .with(Ground::Road, [10, 0, 26, 36])
        .at(Movement);
    refused!(battle, charge(A, X), ChargeFallsShort { .. });
}
