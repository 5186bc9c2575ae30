//! H4.

use engine::Next;
use geometry::Inches;
use hominids::{Event, Refusal};

use crate::field::*;

pub fn hits(field: Field, die: u8) -> bool {
    let mut battle = field.at("lob");
    battle.act(lob(UGG, THOK)).roll([die]);
    battle.events.iter().any(|event| matches!(event, Event::Lobbed { hit: true, .. }))
}

#[test]
fn h4_a_rock_carries_twice_the_die_and_the_rage() {
    let mut battle = facing(9.0).with(UGG, "rage = 1").at("lob");
    battle.act(lob(UGG, THOK)).roll([4]);
    assert!(battle.has_told("Ugg lobs at Thok, 9\": 4 + 1 Rage carries 10\". Hit."));
    assert!(!hits(facing(9.0).with(UGG, "rage = 1"), 3));
}

#[test]
fn h4_a_rock_that_carries_just_far_enough_hits() {
    assert!(hits(facing(8.0), 4));
    assert!(hits(facing(8.0009), 4));
    assert!(!hits(facing(8.002), 4));
}

#[test]
fn h4_a_natural_one_misses_however_angry_the_thrower() {
    assert!(!hits(facing(1.0).with(UGG, "rage = 9"), 1));
    assert!(hits(facing(1.0).set("rules.lob_fumble = 0"), 1));
}

#[test]
fn h4_wounds_do_not_spoil_a_lob() {
    assert!(hits(facing(8.0).with(UGG, "wounds = 2, crippled = true"), 4));
}

#[test]
fn h4_rocks_arc_over_other_hominids() {
    assert!(hits(facing(8.0).put(BRAK, 18.0, 12.0).put(GRUB, 18.0, 17.0), 4));
}

#[test]
fn h4_a_hominid_in_contact_may_still_lob() {
    assert!(hits(facing(8.0).put(GRUB, 19.0, 10.0), 4));
    assert!(hits(facing(0.0), 2));
}

#[test]
fn h4_each_hominid_lobs_once() {
    let mut battle = facing(4.0).put(BRAK, 20.0, 10.0).at("lob");
    battle.act(lob(UGG, THOK)).roll([1]);
    assert_eq!(battle.refusal(lob(UGG, THOK)), Refusal::AlreadyLobbed(UGG));
}

#[test]
fn h4_a_lob_is_settled_before_the_next_is_declared() {
    let mut battle = facing(4.0).put(BRAK, 20.0, 10.0).put(GRUB, 20.0, 15.0).at("lob");
    assert!(matches!(battle.act(lob(UGG, THOK)).roll([6]).due(), Next::Roll(_)));
    assert_eq!(battle.roll(DEAD).refusal(lob(BRAK, THOK)), Refusal::NotOnTable(THOK));
}

#[test]
fn h4_a_lob_needs_an_enemy_that_some_roll_could_hit() {
    let battle = facing(12.5).put(GRUB, 20.0, 10.0).at("lob");
    let too_far = Refusal::OutOfRange { distance: Inches(12.5), carries: Inches(12.0) };
    assert_eq!(battle.refusal(lob(UGG, THOK)), too_far);
    assert_eq!(battle.refusal(lob(UGG, BRAK)), Refusal::NotAnEnemy(BRAK));
}

#[test]
fn h4_house_rules_change_the_die_and_the_sum() {
    let long_arms = facing(21.0)
        .with(UGG, "rage = 2")
        .set("rules = { lob_die = 10, lob_per_pip = 1.5, lob_per_rage = 3 }");
    assert!(hits(long_arms.clone(), 8));
    assert!(!hits(long_arms, 7));
}
