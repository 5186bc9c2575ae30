//! Each of Fantasy's special rules, with scripted dice.

use engine::{Next, Side, testing::Script};
use fantasy::Fantasy;
use serde_json::{Value, json};

use crate::battle::*;

/// The first side's units are 0, 1, …, and the second's 100, 101, ….
pub fn field(phase: &str, ours: &str, theirs: &str) -> String {
    format!(
        "game = 'fantasy'\nstart = {{ phase = '{phase}', under_way = true }}\n\
         [[sides]]\nname = 'South'\npieces = [{ours}]\n[[sides]]\nname = 'North'\npieces = [{theirs}]\n"
    )
}

fn under(key: &str, scenario: &str) -> Script<Fantasy> {
    battle(scenario, &[shipped::<Fantasy>(key)])
}

fn march(unit: u8, to: [f64; 2]) -> Value {
    json!({ "type": "move", "unit": unit, "to": to, "facing": 0 })
}

const LEVIES: &str =
    "{ name = 'Mob', troop = 'levies', at = [18, 20] }, { name = 'Rest', troop = 'levies', at = [4, 34] }";

#[test]
fn a_dragon_flies_over_a_lake_and_a_unit_on_a_larger_base_but_cannot_land_on_either() {
    let lake = "[[terrain]]\nkind = 'lake'\noutline = [[10, 12], [26, 12], [26, 16], [10, 16]]";
    let mut game = under(
        "dragons",
        &(field("movement", "{ name = 'Wyrm', troop = 'dragon', at = [18, 8] }", LEVIES) + lake),
    );
    let width = |game: &mut Script<Fantasy>, name| game.piece(name)["base"]["width"].as_f64().unwrap();
    assert_eq!(width(&mut game, "Wyrm"), 1.5 * width(&mut game, "Mob"));
    assert!(game.why_not(march(0, [18.0, 14.0])).contains("lake"));
    assert!(game.why_not(march(0, [18.0, 20.5])).contains("Mob"));
    assert_eq!(game.send(march(0, [18.0, 25.0])).piece("Wyrm")["at"], json!([18.0, 25.0]));
}

#[test]
fn a_dragon_breathes_at_short_range_even_after_moving() {
    let mut game =
        under("dragons", &field("movement", "{ name = 'Wyrm', troop = 'dragon', at = [18, 4] }", LEVIES));
    game.send(march(0, [18.0, 13.0]));
    let choices =
        game.preview(json!({ "type": "special", "action": "Breathe", "with": [0] }))["choosing"]["choices"]
            .clone();
    assert_eq!((choices.as_array().unwrap().len(), &choices[0]["mean_hits"]["fraction"]), (1, &json!("9/2")));
    assert_eq!(game.take("Breathe", json!([0, 100])).roll([4]).piece("Mob")["hits"], 5);
}

fn shot_at_skeletons(hits: u8) -> Script<Fantasy> {
    let theirs = format!(
        "{{ name = 'Bones', troop = 'skeletons', at = [18, 20], hits = {hits} }}, {{ name = 'Mob', troop = 'levies', at = [24, 20] }}"
    );
    under("undead", &field("shooting", "{ troop = 'missile_foot', at = [18, 12] }", &theirs))
}

#[test]
fn skeletons_never_test_and_crumble_at_fifteen_hits_with_no_panic() {
    let shoot = json!({ "type": "shoot", "unit": 0, "target": 100 });
    let mut game = shot_at_skeletons(10);
    assert_eq!(
        odds(&game.preview(json!({ "type": "aim", "piece": 0, "target": 100 }))["targets"][0]),
        ["Rout 1/3"]
    );
    game.send(shoot.clone()).roll([4]);
    assert_eq!((game.piece("Bones")["hits"].clone(), game.due()), (json!(14), Next::Decide(Side::Second)));
    let mut game = shot_at_skeletons(10);
    game.send(shoot).roll([5]).has_told("Bones crumble to dust.");
    assert_eq!(
        (game.piece("Bones")["status"].clone(), game.piece("Mob")["hits"].clone()),
        (json!("fallen"), json!(0))
    );
}

#[test]
fn a_wizard_casts_once_a_turn_and_pays_in_hits() {
    let ours = "{ name = 'Mage', troop = 'wizard', at = [18, 10] }, { name = 'Guard', troop = 'knights', at = [26, 10], hits = 5 }";
    let mut game = under("wizards", &field("shooting", ours, LEVIES));
    assert_eq!(
        game.why_not(json!({ "type": "special", "action": "Bolt", "with": [1, 100] })),
        "S2 Guard cannot be the caster for Bolt."
    );
    game.take("Bolt", json!([0, 100])).roll([3]);
    assert_eq!([game.piece("Mob")["hits"].clone(), game.piece("Mage")["hits"].clone()], [3, 2]);
    assert_ne!(game.scene()["phase"], "shooting");
    let mut game = under("wizards", &field("shooting", ours, LEVIES));
    assert_eq!(game.take("Mend", json!([0, 1])).roll([6]).piece("Guard")["hits"], 0);
}

#[test]
fn raise_dead_stands_a_lost_unit_up_with_hits_and_cannot_be_read_with_nobody_to_raise() {
    let reader = "{ troop = 'levies', at = [18, 10], commander = 'Morg', scrolls = ['raise_dead'] }";
    let cast = json!({ "type": "cast", "commander": 0, "spell": "raise_dead", "target": 0 });
    let mut game = under(
        "raise-dead",
        &field(
            "movement",
            &format!("{reader}, {{ name = 'Slain', troop = 'knights', at = [8, 12], fate = 'lost' }}"),
            LEVIES,
        ),
    );
    game.send(cast.clone()).roll([2, 5]);
    let slain = game.piece("Slain");
    assert_eq!(
        [&slain["status"], &slain["at"], &slain["hits"]],
        [&json!("standing"), &json!([8.0, 12.0]), &json!(7)]
    );
    assert_eq!(
        under("raise-dead", &field("movement", reader, LEVIES)).why_not(cast),
        "S1 Nobody is left to raise."
    );
}

fn with_cards() -> Script<Fantasy> {
    let ours = "{ name = 'One', troop = 'levies', at = [8, 4] }, { name = 'Two', troop = 'levies', at = [18, 4] }, { name = 'Late', troop = 'knights', arrives = 9 }";
    under("chance-cards", &field("movement", ours, LEVIES).replace(", under_way = true", ""))
}

#[test]
fn a_chance_card_halts_a_unit_or_brings_on_reserves_and_leaves_the_deck() {
    let mut game = with_cards();
    assert_eq!(
        game.prompt(),
        "South rolls a D12 for a chance card (1–5: calm; 6–8: muddle; 9: panic; 10–11: heart; 12: reserves)."
    );
    game.roll([6, 2]).has_told("Two: halted.");
    assert!(game.why_not(march(1, [18.0, 6.0])).starts_with("F6 "));
    assert!(
        game.pass()
            .prompt()
            .starts_with("North rolls a D11 for a chance card (1–5: calm; 6–7: muddle; 8: panic;")
    );
    assert_eq!(with_cards().roll([12]).piece("Late")["status"], "standing");
}

#[test]
fn in_horse_and_musket_each_troop_has_its_range_and_only_horse_charge_and_then_retire() {
    let ours = "{ name = 'Horse', troop = 'cavalry', at = [18, 12] }, { name = 'Foot', troop = 'shieldwall', at = [12, 15] }, { name = 'Guns', troop = 'missile_foot', at = [4, 4] }";
    let mut game = under("horse-and-musket", &field("movement", ours, LEVIES));
    assert_eq!(
        game.why_not(json!({ "type": "charge", "unit": 1, "target": 100 })),
        "S2 Only horse may charge."
    );
    game.send(json!({ "type": "charge", "unit": 0, "target": 100 })).pass();
    let contact = game.piece("Horse")["at"][1].as_f64().unwrap();
    assert!(game.why_not(json!({ "type": "shoot", "unit": 1, "target": 101 })).contains("12\""));
    game.send(json!({ "type": "shoot", "unit": 2, "target": 101 })).roll([1]);
    game.send(json!({ "type": "strike", "unit": 0, "target": 100 })).roll([1]);
    assert_eq!(game.piece("Horse")["at"][1], contact - 6.0);
}

#[test]
fn in_the_tracker_the_players_measure() {
    let mapless = |ours| {
        format!(
            "mapless = true\n{}",
            field(
                "shooting",
                ours,
                "{ name = 'Mob', troop = 'levies' }, { name = 'Rest', troop = 'levies' }"
            )
        )
    };
    let mut game = under("wizards", &mapless("{ name = 'Mage', troop = 'wizard' }"));
    assert_eq!(game.take("Bolt", json!([0, 101])).roll([3]).piece("Rest")["hits"], 3);

    let aura =
        "action Howl (wolf: own unit) instead of shooting\n  for each enemy within 6\"\n    hit enemy, 1";
    let mut game =
        battle::<Fantasy>(&mapless("{ name = 'Wolf', troop = 'warband' }"), &[rule("fantasy", aura)]);
    assert_eq!(game.take("Howl", json!([0])).prompt(), "Is Mob within 6\" of Wolf?");
    game.answer(json!([false])).answer(json!([true]));
    assert_eq!([game.piece("Mob")["hits"].clone(), game.piece("Rest")["hits"].clone()], [0, 1]);

    let measured = rule("fantasy", "change morale by 1 if gap(unit, centre) < 6\"");
    let error = set_up::<Fantasy>(&mapless("{ troop = 'levies' }"), &[measured]).err().unwrap();
    assert_eq!(error.to_string(), "trial.md:6: this needs a map, and the battle has none");
}
