//! H8 and H9.

use engine::{Next, Side};
use hominids::{Action, Ask, Refusal};

use crate::field::*;

/// Ugg hits Thok, who is 4" away and has `keys`.
fn thok(keys: &str, field: Field, damage: [u8; 2]) -> Battle {
    let mut battle = field.with(THOK, keys).at("lob");
    battle.hit(UGG, THOK, damage);
    battle
}

#[test]
fn h8_every_total_has_its_result() {
    // Whether it stands, its wounds, its Rage, whether it is crippled, and an ally's Rage.
    let struck = (true, 2, 2, false, 1);
    let (calmed, crippled) = ((true, 2, 0, false, 1), (true, 2, 2, true, 1));
    let (healed, knocked) = ((true, 0, 2, false, 1), (true, 1, 2, false, 1));
    let (dead, brutal) = ((false, 1, 2, false, 1), (false, 1, 2, false, 0));
    let table = [healed, knocked, knocked, struck, struck, dead, calmed, calmed, crippled, crippled, brutal];
    for (total, expected) in (2..).zip(table) {
        let battle =
            thok("rage = 2, wounds = 1", facing(4.0).with(GRUB, "rage = 1"), [total / 2, total - total / 2]);
        let thok = battle.piece(THOK);
        assert_eq!((thok.stands(), thok.wounds, thok.rage, thok.crippled, battle.piece(GRUB).rage), expected);
        assert_eq!(matches!(battle.scene().ask, Some(Ask::Knock { .. })), matches!(total, 3 | 4));
    }
}

#[test]
fn h8_the_enraged_heal_and_gain_a_d3_of_rage() {
    let mut battle = thok("rage = 1, wounds = 5", facing(4.0), ENRAGED);
    assert!(matches!(battle.due(), Next::Roll(roll) if roll.faces == 3));
    let thok = battle.roll([3]).piece(THOK);
    assert_eq!((thok.wounds, thok.rage), (0, 4));
}

#[test]
fn h8_a_cripple_that_heals_stays_crippled_unless_the_house_says_otherwise() {
    assert!(thok("crippled = true", facing(4.0), ENRAGED).piece(THOK).crippled);
    let mending = facing(4.0).set("rules.enraged_mends_leg = true");
    assert!(!thok("crippled = true", mending, ENRAGED).piece(THOK).crippled);
}

#[test]
fn h8_a_knock_is_up_to_three_inches_in_any_direction() {
    let mut battle = thok("rage = 0", facing(4.0), KNOCKED);
    assert!(matches!(battle.refusal(knock(18.0, 18.1)), Refusal::KnockedTooFar { .. }));
    assert_eq!(battle.refusal(lob(UGG, THOK)), Refusal::KnockFirst(THOK));
    battle.act(knock(15.6, 16.8)).assert_at(THOK, 15.6, 16.8);
}

#[test]
fn h8_a_knocked_hominid_may_be_left_where_it_is() {
    thok("rage = 0", facing(4.0), KNOCKED).act(Action::Pass).assert_at(THOK, 18.0, 15.0);
}

#[test]
fn h8_a_knock_stops_at_a_base_at_rocks_and_at_the_edge_but_not_in_swamp() {
    let fields = [
        (facing(4.0).put(BRAK, 18.0, 17.5), 16.5),
        (facing(4.0).terrain("rocks", [10.0, 17.0], [20.0, 19.0]), 16.5),
        (
            facing(4.0)
                .put(THOK, 18.0, 15.0)
                .put(GRUB, 30.0, 1.0)
                .put(YARL, 32.0, 1.0)
                .set("table.depth = 17"),
            16.5,
        ),
        (facing(4.0).terrain("swamp", [10.0, 12.0], [20.0, 22.0]), 18.0),
    ];
    for (field, y) in fields {
        thok("rage = 0", field, KNOCKED).act(knock(18.0, 18.0)).assert_at(THOK, 18.0, y);
    }
}

#[test]
fn h8_a_defender_that_wins_moves_the_knocked_attacker() {
    let mut battle = facing(0.0).at("scrap");
    assert_eq!(battle.act(scrap(UGG, THOK)).roll([1, 6]).roll(KNOCKED).due(), Next::Decide(Side::Second));
    battle.act(knock(15.0, 10.0)).assert_at(UGG, 15.0, 10.0);
}

#[test]
fn h8_a_knock_into_range_gives_a_lob_to_one_who_had_none() {
    let mut battle = facing(14.0).put(BRAK, 20.0, 22.0).at("lob");
    battle.hit(BRAK, THOK, KNOCKED).act(knock(18.0, 22.0)).act(lob(UGG, THOK));
}

#[test]
fn h9_a_third_wound_kills_a_calm_hominid() {
    assert!(thok("wounds = 1", facing(4.0), STRUCK).piece(THOK).stands());
    assert!(!thok("wounds = 2", facing(4.0), CRIPPLED).piece(THOK).stands());
}

#[test]
fn h9_a_raging_hominid_carries_any_number_of_wounds_until_its_rage_goes() {
    assert!(thok("wounds = 20, rage = 1", facing(4.0), STRUCK).piece(THOK).stands());
    assert!(!thok("wounds = 2, rage = 9", facing(4.0), DISCOMBOBULATED).piece(THOK).stands());
}

#[test]
fn h9_brutality_kills_allies_held_up_only_by_rage() {
    let field = facing(4.0).with(GRUB, "wounds = 3, rage = 2").with(YARL, "wounds = 4, rage = 1");
    let battle = thok("rage = 0", field.with(UGG, "rage = 1"), BRUTALITY);
    assert_eq!(battle.verdict().unwrap().winner, Some(Side::First));
    assert_eq!(battle.piece(UGG).rage, 1);
}

#[test]
fn h9_dying_of_wounds_is_not_a_brutality() {
    let battle = thok("wounds = 2", facing(4.0).with(GRUB, "rage = 2"), STRUCK);
    assert_eq!((battle.piece(THOK).stands(), battle.piece(GRUB).rage), (false, 2));
}

#[test]
fn h8_a_new_row_takes_its_totals_from_the_old_ones() {
    let row = "rules.damage.sent_flying = { from = 7, to = 7, wounds = 2, knock = 8 }";
    let mut battle = thok("rage = 0", facing(4.0).set(row), DEAD);
    assert!(battle.has_told("Damage to Thok: 3 + 4 = 7, Sent flying."));
    assert_eq!(battle.act(knock(26.0, 15.0)).piece(THOK).wounds, 2);
}

#[test]
fn h8_a_total_in_no_row_does_no_harm() {
    let battle = thok("rage = 0", facing(4.0).set("rules.damage.dead = { from = 0, to = 0 }"), DEAD);
    assert!(battle.piece(THOK).stands() && battle.has_told("Damage to Thok: 3 + 4 = 7, no harm."));
}
