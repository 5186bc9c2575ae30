//! W4 to W7.

use std::collections::BTreeSet;

use engine::Side;
use wooden::{
    Action, Aim,
    Formation::{Column, Line, Square},
    Refusal, Status, UnitId,
    present::Ask,
};

use crate::field::*;

const FOOT: &str = "at = [60, 20]";
const HORSE: &str = "troop = 'cavalry', at = [60, 20]";
const AHEAD: &str = "at = [60, 100]";

#[track_caller]
fn reaches(battle: &Field, formation: wooden::Formation, inches: f64) {
    assert!(battle.allows(go(0, &[[60.0, 20.0 + inches]], 0.0, formation)));
    assert!(matches!(
        battle.refusal(go(0, &[[60.0, 20.01 + inches]], 0.0, formation)),
        Refusal::TooFar { .. }
    ));
}

fn ranks(battle: &Field) -> usize {
    battle.places(0).iter().map(|at| (at.y * 10.0).round() as i32).collect::<BTreeSet<_>>().len()
}

#[test]
fn w4_reach_is_a_baton_and_what_a_standing_officer_adds() {
    reaches(&field("", FOOT, FAR), Line, 13.0);
    reaches(&field("", "at = [60, 20], mounted_officer = true", FAR), Line, 15.0);
    reaches(field("", FOOT, FAR).fell(0, [0]), Line, 12.0);
    reaches(&field("rules.baton = 9", FOOT, FAR), Line, 10.0);
}

#[test]
fn w4_a_unit_moves_any_way_and_ends_in_any_facing() {
    let mut battle = field("", FOOT, FAR);
    battle.act(go(0, &[[55.0, 10.0]], 250.0, Column));
    let stand = battle.stand(0);
    assert_eq!((stand.at, stand.facing.degrees(), stand.formation), (point([55.0, 10.0]), 250.0, Column));
}

#[test]
fn w4_each_baton_is_straight_and_the_officer_counts_once() {
    let battle = field("", FOOT, FAR);
    assert_eq!(battle.refusal(go(0, &[[60.0, 24.0], [64.0, 24.0]], 0.0, Line)), Refusal::TooManyLegs);
    assert!(battle.allows(go(0, &[[60.0, 32.5], [72.5, 32.5]], 0.0, Column)));
    assert!(!battle.allows(go(0, &[[60.0, 33.0], [73.0, 33.0]], 0.0, Column)));
    assert!(!battle.allows(go(0, &[[60.0, 40.0], [63.0, 40.0]], 0.0, Column)));
}

#[test]
fn w4_the_path_may_cross_a_friend_but_not_a_block_or_an_enemy() {
    assert!(field("", "at = [60, 20] | at = [60, 26]", FAR).allows(line_to(0, [60.0, 32.0])));
    let blocked = field("blocks = [{ at = [60, 26] }]", FOOT, FAR);
    assert!(matches!(blocked.refusal(line_to(0, [60.0, 32.0])), Refusal::CrossesBlock { .. }));
    let jointed = field("blocks = [{ at = [60, 26], long = 2 }]", FOOT, FAR);
    assert!(matches!(jointed.refusal(line_to(0, [60.0, 32.0])), Refusal::CrossesBlock { .. }));
    assert!(blocked.allows(go(0, &[[66.0, 26.0], [60.0, 36.0]], 0.0, Column)));
    assert!(matches!(
        field("", FOOT, "at = [60, 25]").refusal(line_to(0, [60.0, 32.0])),
        Refusal::CrossesEnemy { .. }
    ));
}

#[test]
fn w4_a_unit_needs_free_ground_on_the_table() {
    let battle = field("blocks = [{ at = [3, 12] }]", "at = [10, 20] | at = [20, 30]", FAR);
    assert!(matches!(battle.refusal(line_to(0, [8.0, 12.0])), Refusal::OnBlock { .. }));
    assert!(matches!(battle.refusal(line_to(0, [10.0, 30.0])), Refusal::OnUnit { other: UnitId(1), .. }));
    assert!(matches!(battle.refusal(line_to(0, [5.0, 25.0])), Refusal::OffTable { .. }));
}

#[test]
fn w4_a_move_stops_more_than_an_inch_from_the_enemy() {
    let battle = field("", FOOT, "at = [60, 30]");
    assert!(battle.allows(line_to(0, [60.0, 28.0])));
    assert_eq!(battle.why_not(line_to(0, [60.0, 28.1])), "W4: Only a charge may end within 1\" of Red Foot.");
}

#[test]
fn w4_a_unit_that_starts_too_close_may_move_away_but_no_closer() {
    let battle = field("", FOOT, "at = [60, 21.4]");
    assert!(battle.allows(line_to(0, [60.0, 19.8])));
    assert!(matches!(battle.refusal(line_to(0, [60.0, 20.2])), Refusal::TooClose { .. }));
}

#[test]
fn w4_a_unit_with_a_block_knocked_onto_it_may_move_away() {
    let battle = field("phase = 'activation'\nblocks = [{ at = [60, 20] }]", FOOT, FAR);
    assert!(battle.allows(line_to(0, [60.0, 30.0])));
}

#[test]
fn w4_the_fallen_in_the_way_are_set_aside_and_can_still_be_rallied() {
    let mut battle = field("", "at = [60, 20] | at = [60, 30], figures = 3", FAR);
    battle.fell(1, [1]).act(line_to(1, [70.0, 30.0])).act(pass(2));
    assert_eq!(battle.figures(1)[1].status, Status::Fallen);
    battle.act(line_to(0, [60.0, 31.0]));
    assert_eq!(battle.unit(1).own.standing, 3);
    assert!(battle.events.iter().any(|event| matches!(event, wooden::Event::SetAside { .. })));
    let told = "The fallen were set aside to make room: a soldier of Blue Foot 2.";
    assert!(battle.log().contains(&told.to_owned()), "{:?}", battle.log());
}

#[test]
fn w4_turning_on_the_spot_is_a_move() {
    let mut battle = field("", FOOT, AHEAD);
    battle.act(go(0, &[], 10.0, Line));
    assert_eq!(battle.asked(), Some((Side::Second, Ask::Activate)));
}

#[test]
fn w5_a_line_is_two_ranks_and_a_column_four_files() {
    assert_eq!(ranks(&field("", FOOT, FAR)), 2);
    assert_eq!(ranks(&field("", "at = [60, 20], formation = 'column'", FAR)), 5);
    assert_eq!(ranks(&field("rules.line_ranks = 3", FOOT, FAR)), 3);
}

#[test]
fn w5_a_square_is_hollow_and_faces_out_with_its_officer_inside() {
    let battle = field("", "at = [60, 20], formation = 'square'", FAR);
    let (middle, figures) = (battle.ground(0).at, battle.figures(0));
    assert!(figures[0].pose.unwrap().at().distance(middle).0 < 1.0);
    for pose in figures[1..].iter().map(|figure| figure.pose.unwrap()) {
        assert!((pose.at() - middle).dot(pose.facing().direction()) > 3.0);
    }
}

#[test]
fn w5_two_batons_end_in_column_which_must_form_line_to_fire() {
    let mut battle = field("", FOOT, AHEAD);
    reaches(&battle, Column, 25.0);
    battle.act(go(0, &[[60.0, 45.0]], 0.0, Column)).act(pass(1)).act(pass(1));
    assert_eq!(battle.refusal(toss(0, LOW)), Refusal::InColumn);
    battle.act(go(0, &[], 0.0, Line));
    assert!(battle.scene().turn == 3 && battle.allows(toss(0, LOW)));
}

#[test]
fn w5_a_square_forms_on_the_spot_and_may_fire_at_once_at_cavalry_on_any_side() {
    let mut battle =
        field("", "at = [60, 60]", "at = [60, 100] | troop = 'cavalry', at = [60, 20], facing = 0");
    assert_eq!(battle.refusal(go(0, &[[60.0, 61.0]], 0.0, Square)), Refusal::SquareStays);
    battle.act(go(0, &[], 0.0, Square));
    assert_eq!(battle.refusal(toss(0, LOW)), Refusal::NotAtCavalry);
    assert!(
        battle.allows(toss(0, Aim { direction: 198.0, ..LOW }))
            && !battle.allows(toss(0, Aim { direction: 203.0, ..LOW }))
    );
}

#[test]
fn w5_a_square_leaves_square_only_on_the_spot_and_never_charges() {
    let battle = field("", "at = [60, 20], formation = 'square'", "at = [60, 28]");
    assert_eq!(battle.refusal(line_to(0, [60.0, 19.0])), Refusal::SquareStays);
    assert_eq!(battle.refusal(charge(0, 1, Column)), Refusal::SquareStays);
    assert_eq!(battle.refusal(toss(0, LOW)), Refusal::NoCavalry);
    assert!(battle.allows(go(0, &[], 20.0, Line)));
}

#[test]
fn w5_a_square_needs_eight_and_falls_into_line_with_fewer() {
    assert!(field("", "at = [60, 20], figures = 8", FAR).allows(go(0, &[], 0.0, Square)));
    assert_eq!(
        field("", "at = [60, 20], figures = 7", FAR).refusal(go(0, &[], 0.0, Square)),
        Refusal::TooFewForSquare
    );
    let mut battle = field("", "at = [60, 20], figures = 8, formation = 'square'", FAR);
    assert_eq!(battle.fell(0, [1, 2]).end_activations().stand(0).formation, Line);
}

#[test]
fn w5_only_a_commander_within_a_baton_goes_inside_a_square() {
    let blue = "at = [60, 20], figures = 8, mounted_officer = true, formation = 'square' | troop = 'commander', at = [74, 18] \
                | troop = 'commander', at = [44, 18] | at = [90, 20], formation = 'square' | at = [90, 26], figures = 1";
    let mut battle = field("", blue, FAR);
    let shelter = |unit| Action::Shelter { unit: UnitId(unit), square: UnitId(0) };
    assert_eq!(battle.refusal(shelter(2)), Refusal::ShelterTooFar { square: UnitId(0) });
    assert_eq!(battle.refusal(shelter(4)), Refusal::NoShelter);
    assert!(matches!(battle.refusal(line_to(4, [90.0, 15.0])), Refusal::InsideSquare { .. }));
    battle.act(shelter(1));
    assert!(battle.ground(0).contains(battle.stand(1).at));
}

#[test]
fn w5_the_basic_game_has_no_columns_squares_or_double_moves_but_cavalry_move_and_fire() {
    let foot = field("rules.advanced = false", FOOT, FAR);
    assert_eq!(
        [Column, Square].map(|formation| foot.refusal(go(0, &[], 0.0, formation))),
        [Refusal::BasicGame; 2]
    );
    let mut horse = field("rules.advanced = false", HORSE, AHEAD);
    reaches(&horse, Line, 15.0);
    horse.act(line_to(0, [60.0, 35.0]));
    assert!(horse.allows(toss(0, LOW)));
}

#[test]
fn w6_cavalry_fire_after_one_baton_in_line_and_not_otherwise() {
    let may_fire =
        |action| matches!(field("", HORSE, AHEAD).act(action).due(), engine::Next::Decide(Side::First));
    assert!(may_fire(line_to(0, [60.0, 35.0])));
    assert!(!may_fire(line_to(0, [60.0, 35.1])));
    assert!(!may_fire(go(0, &[[60.0, 25.0]], 0.0, Column)));
    assert!(!may_fire(go(0, &[[60.0, 25.0]], 180.0, Line)), "there is nobody in its arc");
}

#[test]
fn w6_cavalry_who_may_fire_cannot_move_again_and_nobody_else_can_act() {
    let mut battle = field("", "troop = 'cavalry', at = [60, 20] | at = [20, 20]", AHEAD);
    battle.act(line_to(0, [60.0, 25.0]));
    assert_eq!(
        [line_to(0, [60.0, 26.0]), pass(1)].map(|action| battle.refusal(action)),
        [Refusal::Busy(UnitId(0)); 2]
    );
}

#[test]
fn w3_the_log_tells_of_a_unit_that_stays_or_holds_its_fire() {
    let mut battle = field("", HORSE, AHEAD);
    battle.act(line_to(0, [60.0, 25.0])).act(pass(0)).act(pass(1));
    let log = battle.log().join(" ");
    assert!(log.contains(" held fire. Red Foot stayed put."), "{log}");
}

#[test]
fn w6_cavalry_ride_two_batons_in_line_or_column_and_never_form_square() {
    let battle = field("", HORSE, FAR);
    reaches(&battle, Line, 27.0);
    reaches(&battle, Column, 27.0);
    assert_eq!(battle.why_not(go(0, &[], 0.0, Square)), "W6: Cavalry cannot form square.");
}

#[test]
fn w7_a_battery_moves_one_baton_or_fires_and_never_charges() {
    let mut battle = field("", "troop = 'artillery', at = [60, 20]", "at = [75, 40]");
    reaches(&battle, Line, 12.0);
    assert_eq!(battle.why_not(charge(0, 1, Line)), "W7: A battery cannot charge.");
    battle.act(line_to(0, [60.0, 21.0]));
    assert_eq!(battle.asked(), Some((Side::Second, Ask::Activate)));
}
