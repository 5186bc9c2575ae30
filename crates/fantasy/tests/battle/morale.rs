//! F12: morale, F13: panic, and F15: winning.

use engine::{Next, Side};
use fantasy::{Event, Fate, Piece, Start};

use crate::refused;
use crate::table::*;

fn testing<const N: usize>(theirs: [Listed; N]) -> Position {
    field([unit("levies", 3, 2)], theirs.into_iter().chain([unit("giant", 33, 34)]))
}

fn tests_taken(battle: &Battle) -> Vec<UnitId> {
    battle
        .events
        .iter()
        .filter_map(|event| if let Event::Tested { unit, .. } = event { Some(*unit) } else { None })
        .collect()
}

fn duel(defender: Listed) -> Position {
    field([unit("missile_foot", 18, 18)], [defender, unit("giant", 33, 34)])
}

#[test]
fn f12_a_unit_holds_if_3d6_and_its_modifier_reach_its_hits() {
    let routs = |listed: Listed, dice| testing([listed.shaken(11)]).at(Morale).roll(dice).is_lost(X);
    assert!(!routs(unit("warband", 18, 20), [3, 4, 4]));
    assert!(routs(unit("warband", 18, 20), [3, 3, 4]));
    assert!(routs(unit("levies", 18, 20), [3, 4, 4]));
    assert!(!routs(unit("knights", 18, 20), [3, 3, 4]));
    assert!(!routs(Listed(Piece { morale_bonus: 1, ..unit("warband", 18, 20).0 }), [3, 3, 4]));
}

#[test]
fn an_attack_that_scores_nothing_causes_no_test() {
    let mut battle = duel(unit("levies", 18, 20).hits(17)).at(Melee);
    battle.act(strike(A, X)).roll([2]);
    assert_eq!((tests_taken(&battle), battle.phase().0), (vec![], Side::Second));
}

#[test]
fn a_test_that_cannot_fail_is_settled_without_dice_or_asking() {
    let battle = testing([unit("warband", 18, 20).shaken(3).scrolls(&["luck"])]).at(Morale);
    assert_eq!((tests_taken(&battle), battle.phase().0), (vec![X], Side::Second));
}

#[test]
fn the_owner_chooses_the_order_and_the_side_whose_go_it_is_tests_last() {
    let theirs = [unit("warband", 8, 30).shaken(9), unit("warband", 28, 30).shaken(9)];
    let mut battle = field([unit("warband", 18, 4).shaken(9)], theirs).at(Morale);
    refused!(battle, test(A), NotYours(A));
    battle.act(test(Y)).roll([6; 9]);
    assert_eq!(tests_taken(&battle), [Y, X, A]);
}

#[test]
fn f13_a_routing_knight_shakes_nearby_levies_but_not_other_knights() {
    let theirs = [
        unit("knights", 18, 20).shaken(18),
        unit("levies", 28, 20),
        unit("knights", 13, 20),
        unit("levies", 18, 28.1),
    ];
    let mut battle = testing(theirs).at(Morale);
    battle.roll([1, 1, 1]);
    assert_eq!([Y, Z, UnitId::new(Side::Second, 3)].map(|id| battle.hits(id)), [1, 0, 0]);
}

#[test]
fn f13_routs_can_chain() {
    let mut battle = testing([
        unit("knights", 6, 20).shaken(18),
        unit("warband", 14, 20).hits(12),
        unit("levies", 22, 20).hits(12),
    ])
    .at(Morale);
    battle.roll([1; 9]);
    assert_eq!([X, Y, Z].map(|id| battle.is_lost(id)), [true; 3]);
}

#[test]
fn a_unit_that_has_tested_takes_the_hit_of_panic_but_does_not_test_again() {
    let mut battle =
        testing([unit("knights", 6, 20).shaken(18), unit("levies", 14, 20).shaken(12)]).at(Morale);
    battle.act(test(Y)).roll([6, 6, 6, 1, 1, 1]).pass();
    assert_eq!((battle.hits(Y), tests_taken(&battle)), (13, vec![Y, X]));
}

#[test]
fn by_a_house_rule_a_unit_tests_in_its_owners_go() {
    let mut battle =
        duel(unit("levies", 18, 20).hits(9)).rules(json!({ "morale_timing": "owners_go" })).at(Melee);
    battle.act(strike(A, X)).roll([6]).pass();
    assert_eq!(tests_taken(&battle), []);
    battle.act(strike(X, A)).roll([6, 1, 1, 1]);
    assert_eq!((tests_taken(&battle), battle.is_lost(X)), (vec![X], true));
}

#[test]
fn by_a_house_rule_a_unit_falls_at_fifteen_hits_with_no_test_or_panic() {
    let position =
        || field([unit("levies", 18, 18)], [unit("knights", 18, 20).hits(10), unit("levies", 24, 22)]);
    for (die, lost) in [(4, false), (5, true)] {
        let mut battle = position().rules(json!({ "elimination": "fifteen_hits" })).at(Melee);
        battle.act(strike(A, X)).roll([die]);
        assert_eq!((battle.is_lost(X), battle.hits(Y), tests_taken(&battle)), (lost, 0, vec![]));
    }
}

#[test]
fn f15_a_side_with_no_units_loses_at_once() {
    let mut battle = field([unit("levies", 3, 2).shaken(18)], [unit("levies", 18, 20).shaken(18)]).at(Morale);
    assert_eq!(battle.roll([1, 1, 1]).verdict().unwrap().winner, Some(Side::First));
}

#[test]
fn f15_at_the_turn_limit_the_side_that_has_lost_less_rank_wins() {
    let lost = |troop| Listed(Piece { fate: Some(Fate::Lost), ..Piece::of(troop) });
    for (theirs, winner) in
        [("knights", Some(Side::First)), ("warband", None), ("levies", Some(Side::Second))]
    {
        let mut position = field(
            [unit("levies", 3, 2), lost("levies"), lost("levies")],
            [unit("giant", 33, 34), lost(theirs)],
        );
        position.0.start = Some(Start { turn: 15, ..Start::default() });
        let mut battle = position.begun();
        assert_eq!(battle.pass().due(), Next::Decide(Side::Second));
        assert_eq!(battle.pass().verdict().unwrap().winner, winner);
    }
}
