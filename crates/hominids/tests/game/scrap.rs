//! H6.

use engine::{Next, Side};
use hominids::{Action, Event, Phase, Refusal};

use crate::field::*;

/// The two totals in the latest round of a scrap.
pub fn totals(battle: &Battle) -> [i32; 2] {
    let sums = |event: &Event| if let Event::Scrapped { sums, .. } = event { Some(*sums) } else { None };
    battle.events.iter().rev().find_map(sums).expect("nobody has scrapped").map(|sum| sum.total)
}

/// Ugg and Brak both touch Thok.
fn two_on_one() -> Field {
    facing(0.0).put(BRAK, 19.0, 11.0)
}

#[test]
fn h6_each_adds_its_rage_and_takes_away_its_wounds() {
    let mut battle = facing(0.0).with(UGG, "rage = 3, wounds = 1").with(THOK, "wounds = 2").at("scrap");
    battle.act(scrap(UGG, THOK)).roll([2, 5]);
    assert!(
        battle.has_told(
            "Ugg scraps with Thok: 2 + 3 Rage − 1 wounded = 4 against 5 − 2 wounded = 3. Ugg wins."
        )
    );
}

#[test]
fn h6_the_lower_total_takes_damage_even_if_it_attacked() {
    for (dice, wounds) in [([4, 3], [0, 1]), ([3, 4], [1, 0])] {
        let mut battle = facing(0.0).at("scrap");
        battle.act(scrap(UGG, THOK)).roll(dice).roll(STRUCK);
        assert_eq!([UGG, THOK].map(|id| battle.piece(id).wounds), wounds);
    }
}

#[test]
fn h6_a_tie_is_rolled_again_and_is_not_another_scrap() {
    let mut battle = facing(0.0).at("scrap");
    battle.act(scrap(UGG, THOK)).roll([3, 3, 6, 6, 2, 1]);
    assert_eq!(totals(&battle), [2, 1]);
    assert_eq!(battle.roll(STRUCK).piece(THOK).wounds, 1);
}

#[test]
fn h6_bases_a_hundredth_apart_touch_and_no_others() {
    let battle = facing(0.009).put(GRUB, 19.011, 10.0).at("scrap");
    assert_eq!(battle.refusal(scrap(UGG, GRUB)), Refusal::NotTouching { piece: UGG, target: GRUB });
    assert!(battle.scene().pieces[0].ready);
}

#[test]
fn h6_a_pair_fights_once_a_go() {
    let mut battle = two_on_one().at("scrap");
    battle.act(scrap(BRAK, THOK)).roll([6, 1]).roll(STRUCK);
    assert_eq!(battle.refusal(scrap(BRAK, THOK)), Refusal::AlreadyFought { piece: BRAK, target: THOK });
}

#[test]
fn h6_each_scrap_already_fought_counts_against_a_defender() {
    let mut battle = two_on_one().at("scrap");
    battle.act(scrap(UGG, THOK)).roll([3, 4]);
    assert_eq!(totals(&battle), [3, 4]);
    battle.roll(STRUCK).act(scrap(BRAK, THOK)).roll([4, 4]);
    assert_eq!(totals(&battle), [4, 3]);
}

#[test]
fn h6_each_scrap_already_fought_counts_against_an_attacker_until_the_phase_ends() {
    let mut battle = facing(0.0).put(GRUB, 19.0, 10.0).set("rules.back_off = 0").at("scrap");
    battle.act(scrap(UGG, THOK)).roll([6, 1]).roll(DEAD).act(scrap(UGG, GRUB)).roll([6, 1]);
    assert_eq!(totals(&battle), [5, 1]);
    battle
        .roll(KNOCKED)
        .act(Action::Pass)
        .skip_to(Side::Second, Phase::Scrap)
        .act(scrap(GRUB, UGG))
        .roll([6, 1]);
    assert_eq!(totals(&battle), [6, 1]);
}

#[test]
fn h6_when_engaged_the_enemies_in_contact_at_the_start_count_against_every_scrap() {
    let mut battle = two_on_one().set("rules.extra_scraps = \"engaged\"").at("scrap");
    battle.act(scrap(UGG, THOK)).roll([1, 4]);
    assert_eq!(totals(&battle), [1, 3]);
    battle.roll(DEAD).act(scrap(BRAK, THOK)).roll([4, 4]);
    assert_eq!(totals(&battle), [4, 3]);
}

#[test]
fn h6_a_pair_knocked_apart_does_not_fight() {
    let mut battle = two_on_one().at("scrap");
    battle.act(scrap(UGG, THOK)).roll([6, 1]).roll(KNOCKED).act(knock(18.0, 14.0));
    assert_eq!(battle.now().1, Some(Side::Second));
}

#[test]
fn h6_contact_made_by_a_knock_counts() {
    let mut battle = facing(0.0).put(BRAK, 18.0, 14.0).at("scrap");
    battle.act(scrap(UGG, THOK)).roll([6, 1]).roll(KNOCKED).act(knock(18.0, 14.0));
    assert!(matches!(battle.act(scrap(BRAK, THOK)).due(), Next::Roll(_)));
}
