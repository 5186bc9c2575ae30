//! F10: shooting, and F11: melee.

use engine::Side;

use crate::refused;
use crate::table::*;

/// Archers whose front's centre is at [18, 11], and a spare pair to keep the phase open.
fn archers<const N: usize>(theirs: [Listed; N]) -> Position {
    let spare = [unit("missile_foot", 3, 2), unit("levies", 3, 8)];
    field([unit("missile_foot", 18, 10), spare[0].clone()], theirs.into_iter().chain([spare[1].clone()]))
}

fn shot(position: Position, die: u8) -> u16 {
    position.at(Shooting).act(shoot(A, X)).roll([die]).hits(X)
}

fn struck(position: Position, die: u8) -> u16 {
    position.at(Melee).act(strike(A, X)).roll([die]).hits(X)
}

fn in_front(attacker: &str, defender: &str) -> Position {
    field([unit(attacker, 18, 18)], [unit(defender, 18, 20)])
}

fn in_flank(attacker: &str, defender: &str) -> Position {
    field([unit(attacker, 15, 20).facing(90)], [unit(defender, 18, 20)])
}

#[test]
fn f10_a_shot_scores_its_roll_once_a_go() {
    let mut battle = archers([unit("levies", 18, 20)]).at(Shooting);
    battle.act(shoot(A, X)).roll([5]);
    assert_eq!(battle.log().last().unwrap(), "Missile foot 1 shot at Levies 1: 5. 5 hits.");
    refused!(battle, shoot(A, X), HasShot(A));
}

#[test]
fn f10_a_unit_that_moved_or_pivoted_cannot_shoot_but_one_that_stood_fast_can() {
    for (order, may) in
        [(go(A, 18, 11, 0), false), (go(A, 18, 10, 5), false), (Action::Stay { unit: A }, true)]
    {
        let mut battle = archers([unit("levies", 18, 20)]).at(Movement);
        assert_eq!(battle.act(order).pass().allows(shoot(A, X)), may);
    }
}

#[test]
fn f6_the_log_tells_of_a_unit_that_stands_fast() {
    let mut battle = archers([unit("levies", 18, 20)]).at(Movement);
    assert_eq!(battle.act(Action::Stay { unit: A }).log().last().unwrap(), "Missile foot 1 stood fast.");
}

#[test]
fn range_runs_from_the_centre_of_the_front() {
    assert!(archers([unit("levies", 18, 24)]).at(Shooting).allows(shoot(A, X)));
    refused!(archers([unit("levies", 18, 24.01)]).at(Shooting), shoot(A, X), OutOfRange { .. });
    refused!(archers([unit("levies", 21.9, 24)]).at(Shooting), shoot(A, X), OutOfRange { .. });
}

#[test]
fn some_of_the_target_must_be_within_45_degrees_except_from_a_town() {
    assert!(archers([unit("levies", 25, 15)]).at(Shooting).allows(shoot(A, X)));
    refused!(archers([unit("levies", 25.1, 15)]).at(Shooting), shoot(A, X), OutOfArc { .. });
    assert!(
        archers([unit("levies", 18, 3)]).with(Ground::Town, [16, 8, 20, 12]).at(Shooting).allows(shoot(A, X))
    );
}

#[test]
fn one_point_of_the_target_must_be_in_range_and_in_arc_at_once() {
    // Its near corner is in range but outside the arc, and the part inside the arc is out of range.
    refused!(archers([unit("levies", 27.7, 19).facing(90)]).at(Shooting), shoot(A, X), OutOfArc { .. });
}

#[test]
fn units_block_sight_but_a_gap_between_two_does_not() {
    refused!(
        archers([unit("levies", 18, 22), unit("levies", 18, 16)]).at(Shooting),
        shoot(A, X),
        OutOfSight { .. }
    );
    let screen = |gap: f64| {
        archers([unit("levies", 18, 22), unit("levies", 16.1, 16), unit("levies", 20.1 + gap, 16)])
    };
    assert!(screen(0.1).at(Shooting).allows(shoot(A, X)));
    refused!(screen(0.0).at(Shooting), shoot(A, X), OutOfSight { .. });
}

#[test]
fn woods_towns_and_hills_block_sight_unless_one_of_the_two_is_in_them() {
    for ground in [Ground::Woods, Ground::Town, Ground::Hill] {
        let with = |area| archers([unit("skirmishers", 18, 20)]).with(ground, area).at(Shooting);
        refused!(with([12, 14, 24, 16]), shoot(A, X), OutOfSight { .. });
        assert!(with([12, 14, 24, 22]).allows(shoot(A, X)));
    }
    assert!(
        archers([unit("levies", 18, 20)])
            .with(Ground::Hill, [12, 8, 24, 16])
            .at(Shooting)
            .allows(shoot(A, X))
    );
    assert!(
        archers([unit("levies", 18, 20)])
            .with(Ground::Lake, [12, 14, 24, 16])
            .at(Shooting)
            .allows(shoot(A, X))
    );
}

#[test]
fn f10_armour_and_cover_each_halve_a_shot_but_a_hill_does_not() {
    let target = |troop| archers([unit(troop, 18, 20)]);
    assert_eq!(shot(target("ogres"), 5), 3);
    assert_eq!(shot(target("skirmishers").with(Ground::Woods, [12, 16, 24, 24]), 5), 3);
    assert_eq!(shot(target("ogres").with(Ground::Town, [12, 16, 24, 24]), 5), 2);
    assert_eq!(shot(target("levies").with(Ground::Hill, [12, 16, 24, 24]), 5), 5);
}

#[test]
fn shooting_into_melee_is_a_house_rule() {
    let position = || {
        let ours =
            [unit("missile_foot", 18, 10), unit("levies", 15, 20).facing(90), unit("missile_foot", 3, 2)];
        field(ours, [unit("levies", 18, 20), unit("levies", 3, 8)])
    };
    refused!(position().at(Shooting), shoot(A, X), TargetInMelee(X));
    assert!(position().rules(json!({ "shoot_into_melee": true })).at(Shooting).allows(shoot(A, X)));
}

#[test]
fn hits_are_never_below_zero() {
    assert_eq!(
        [1, 2, 3]
            .map(|die| struck(field([unit("skirmishers", 18, 18)], [unit("levies", 18, 20).hits(1)]), die)),
        [1, 1, 2]
    );
}

#[test]
fn f11_knights_who_roll_3_on_the_flank_of_men_at_arms_score_6() {
    let mut battle = in_flank("knights", "men_at_arms").at(Melee);
    battle.act(strike(A, X)).roll([3]);
    let line = "Knights struck Men-at-arms: 3 + 2 makes 5, halved for armour to 3, doubled for flank or rear to 6. 6 hits.";
    assert_eq!((battle.hits(X), battle.log().last().unwrap().as_str()), (6, line));
}

#[test]
fn the_rear_doubles_too_but_a_unit_in_a_town_has_no_flank_or_rear() {
    assert_eq!(struck(field([unit("levies", 18, 18)], [unit("levies", 18, 20).facing(0)]), 3), 6);
    assert_eq!(struck(in_flank("levies", "levies").with(Ground::Town, [17, 17, 24, 24]), 3), 2);
}

#[test]
fn a_defender_has_the_ground_in_woods_on_a_hill_of_its_own_or_on_the_bank() {
    let with = |ground, area| struck(in_front("levies", "skirmishers").with(ground, area), 5);
    assert_eq!(with(Ground::Woods, [12, 19, 24, 24]), 3);
    assert_eq!(with(Ground::Hill, [12, 19, 24, 24]), 3);
    assert_eq!(with(Ground::Hill, [12, 12, 24, 24]), 5);
    assert_eq!(with(Ground::Bridge, [16, 15, 20, 19]), 3);
    assert_eq!(with(Ground::Ford, [16, 15, 20, 22]), 5);
}

#[test]
fn each_halving_rounds_up_and_a_house_rule_stops_them_stacking() {
    let uphill = || in_front("warband", "shieldwall").with(Ground::Hill, [12, 19, 24, 24]);
    assert_eq!(struck(uphill(), 3), 2);
    assert_eq!(struck(uphill().rules(json!({ "halvings_stack": false })), 3), 3);
}

#[test]
fn f11_only_the_side_whose_go_it_is_strikes_and_only_with_its_front() {
    let mut battle = in_flank("levies", "giant").at(Melee);
    battle.act(strike(A, X)).roll([1]);
    assert_eq!((battle.hits(A), battle.phase()), (0, (Side::Second, Movement)));
    battle.pass();
    assert_eq!((battle.hits(A), battle.phase()), (0, (Side::First, Melee)));
}

#[test]
fn a_unit_with_two_enemies_in_front_strikes_one() {
    let mut battle =
        field([unit("levies", 18, 18)], [unit("levies", 16, 20), unit("levies", 20, 20)]).at(Melee);
    battle.act(strike(A, Y)).roll([2]);
    assert_eq!((battle.hits(X), battle.hits(Y), battle.phase().0), (0, 2, Side::Second));
}

#[test]
fn passing_in_melee_makes_the_remaining_strikes_in_file_order() {
    let mut battle = field(
        [unit("levies", 8, 18), unit("levies", 18, 18)],
        [unit("levies", 18, 20), unit("levies", 8, 20)],
    )
    .at(Melee);
    battle.pass().roll([1, 2]);
    assert_eq!([battle.hits(Y), battle.hits(X)], [1, 2]);
}
