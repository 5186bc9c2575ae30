//! H5.

use engine::Cited;
use hominids::{Action, Obstacle, Query, Refusal};

use crate::field::*;

fn allowance(keys: &str) -> f64 {
    let battle = facing(20.0).with(UGG, keys).at("rush");
    battle.preview(Query::select(UGG)).areas.first().map_or(0.0, |area| area.reach.0)
}

#[test]
fn h5_a_rush_is_six_inches_and_no_more() {
    let mut battle = facing(20.0).at("rush");
    assert!(matches!(battle.refusal(rush(UGG, 18.0, 16.01)), Refusal::TooFar { .. }));
    battle.act(rush(UGG, 18.0, 16.0009)).assert_at(UGG, 18.0, 16.0);
}

#[test]
fn h5_rage_lengthens_a_rush_and_wounds_shorten_it() {
    assert_eq!(allowance("rage = 3"), 9.0);
    assert_eq!(allowance("rage = 1, wounds = 4"), 3.0);
}

#[test]
fn h5_wounds_never_take_a_rush_below_nothing() {
    let mut battle = facing(20.0).with(UGG, "rage = 1, wounds = 9").at("rush");
    assert!(
        matches!(battle.refusal(rush(UGG, 18.0, 10.1)), Refusal::TooFar { allowance, .. } if allowance.0 == 0.0)
    );
    battle.act(rush(UGG, 18.0, 10.0));
}

#[test]
fn h5_a_cripple_does_not_rush() {
    let battle = facing(20.0).with(UGG, "crippled = true, rage = 5").at("rush");
    assert_eq!(battle.refusal(rush(UGG, 18.0, 11.0)), Refusal::Crippled(UGG));
}

#[test]
fn h5_each_hominid_rushes_once() {
    let mut battle = facing(20.0).at("rush");
    assert_eq!(battle.act(rush(UGG, 18.0, 11.0)).refusal(rush(UGG, 18.0, 12.0)), Refusal::AlreadyRushed(UGG));
}

#[test]
fn h5_a_path_may_not_cross_a_base_of_either_tribe() {
    for other in [BRAK, GRUB] {
        let battle = facing(20.0).put(other, 18.9, 12.0).at("rush");
        let refusal = battle.refusal(rush(UGG, 18.0, 15.0));
        assert!(matches!(refusal, Refusal::Blocked { obstacle, .. } if obstacle == Obstacle::Piece(other)));
    }
}

#[test]
fn h5_a_path_may_bend_and_every_leg_counts() {
    let mut battle = facing(20.0).put(BRAK, 18.0, 12.0).at("rush");
    let round_by = |x| Action::Rush { piece: UGG, to: point(18.0, 14.0), via: vec![point(x, 12.0)] };
    assert!(matches!(battle.refusal(round_by(20.5)), Refusal::TooFar { .. }));
    assert!(battle.act(round_by(19.5)).has_told("Ugg rushes 5\"."));
}

#[test]
fn h5_a_hominid_may_slide_between_bases_that_it_just_touches() {
    let mut battle = facing(20.0).put(BRAK, 17.0, 12.0).put(GRUB, 19.0, 12.0).at("rush");
    battle.act(rush(UGG, 18.0, 15.0)).assert_at(UGG, 18.0, 15.0);
}

#[test]
fn h5_a_hominid_may_leave_contact() {
    facing(0.0).at("rush").act(rush(UGG, 18.0, 5.0)).assert_at(UGG, 18.0, 5.0);
}

#[test]
fn h5_a_base_never_leaves_the_table() {
    let battle = field().put(UGG, 2.0, 10.0).at("rush");
    for x in [0.4, -1e308] {
        assert_eq!(battle.refusal(rush(UGG, x, 10.0)).rule(), engine::C1);
    }
}
