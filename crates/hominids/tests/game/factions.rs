//! H15.

use engine::{Next, Side};
use hominids::Query;

use crate::{field::*, lob::hits, scrap::totals};

fn of(field: Field, side: Side, faction: &str) -> Field {
    field.side(side, &format!("faction = '{faction}'"))
}

#[test]
fn h15_a_yeti_ignores_its_first_wound_from_a_lob_but_not_the_rest_of_the_result() {
    let mut battle = of(facing(4.0).put(BRAK, 20.0, 10.0), Side::Second, "yetis").at("lob");
    let thok = battle.hit(UGG, THOK, CRIPPLED).piece(THOK);
    assert_eq!((thok.wounds, thok.crippled), (0, true));
    assert_eq!(battle.hit(BRAK, THOK, STRUCK).piece(THOK).wounds, 1);
}

#[test]
fn h15_fur_is_no_help_in_a_scrap() {
    let mut battle = of(facing(0.0), Side::Second, "yetis").at("scrap");
    assert_eq!(battle.act(scrap(UGG, THOK)).roll([6, 1]).roll(STRUCK).piece(THOK).wounds, 1);
}

#[test]
fn h15_a_yeti_scraps_at_one_down() {
    let mut battle = of(facing(0.0), Side::Second, "yetis").at("scrap");
    assert_eq!(totals(battle.act(scrap(UGG, THOK)).roll([3, 3])), [3, 2]);
}

#[test]
fn h15_yetis_are_slow_and_sasquatches_fast() {
    let rush = |faction| {
        let battle = of(facing(20.0), Side::First, faction).at("rush");
        battle.preview(Query::select(UGG)).areas[0].reach.0
    };
    assert_eq!(["yetis", "hominids", "sasquatches"].map(rush), [5.0, 6.0, 8.0]);
}

#[test]
fn h15_swamp_does_not_slow_a_sasquatch_but_rocks_stop_it() {
    let field =
        facing(20.0).terrain("swamp", [10.0, 5.0], [20.0, 25.0]).terrain("rocks", [21.0, 5.0], [22.0, 25.0]);
    let mut battle = of(field, Side::First, "sasquatches").at("rush");
    battle.refusal(rush(UGG, 23.0, 10.0));
    battle.act(rush(UGG, 18.0, 17.0));
}

#[test]
fn h15_skunk_apes_win_ties_unless_both_are() {
    let defending = of(facing(0.0), Side::Second, "Skunk Apes");
    assert_eq!(
        defending.clone().at("scrap").act(scrap(UGG, THOK)).roll([3, 3]).roll(STRUCK).piece(UGG).wounds,
        1
    );
    let mut both = of(defending, Side::First, "skunk_apes").at("scrap");
    assert!(
        matches!(both.act(scrap(UGG, THOK)).roll([3, 3]).due(), Next::Roll(roll) if roll.purpose.name == "the attacker")
    );
}

#[test]
fn h15_a_file_can_add_a_faction_whose_traits_add_to_a_roles() {
    let almas = of(facing(10.0).set("rules.factions.almas.lob = 1"), Side::First, "almas");
    assert!(hits(almas.clone(), 4) && !hits(almas.clone(), 3));
    assert!(hits(almas.set("rules.roles.slinger.lob = 1").with(UGG, "role = 'slinger'"), 3));
    assert!(flaw(&of(field(), Side::First, "yeti").toml()).contains("unknown faction `yeti`"));
}
