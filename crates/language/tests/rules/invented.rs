//! Rules that a model wrote from the manual alone, as a new user would, of kinds that are not shipped.

use engine::{
    Complete, Game, Next, Side,
    testing::{Conformance, Script},
};
use fantasy::Fantasy;
use hominids::Hominids;
use serde_json::json;
use wooden::Wooden;

use crate::{battle::*, conformance::armies, shipped_fantasy::field};

const NIGHTFALL: &str = include_str!("invented/nightfall.md");
const DUEL: &str = include_str!("invented/duel.md");
const ARROWS: &str = include_str!("invented/arrows.md");
const REACTIONS: &str = include_str!("invented/reactions.md");
const BID: &str = include_str!("invented/bid.md");
const PURSUIT: &str = include_str!("invented/pursuit.md");
const RAIN: &str = include_str!("invented/rain.md");
const CENTRE: &str = include_str!("invented/centre.md");

#[track_caller]
fn under<G: Game<Definition = ()>>(rule: &str, scenario: &str) -> Script<G> {
    battle(scenario, &[rule.to_owned()])
}

#[test]
fn at_night_nobody_lobs_far() {
    let at_once = NIGHTFALL.replace("dusk_turn = 2", "dusk_turn = 1");
    let mut game = under::<Hominids>(&at_once, &apes_at("lob", "").replace("[30, 30]", "[14, 14]"));
    assert_eq!(game.roll([4]).why_not(lob(0, 2)), "S1 It is too dark to see Thok.");
}

#[test]
fn a_rule_copied_from_a_blog_is_the_same_rule() {
    let read = |text: String| {
        engine::house_rules::to_json(under::<Hominids>(&text, &apes_at("lob", "")).game.scenario())
    };
    assert_eq!(read(DUEL.replace(' ', "\u{a0}").replace('\n', "\r\n")), read(DUEL.to_owned()));
}

#[test]
fn only_chieftains_duel_and_the_first_to_win_two_bouts_wins() {
    let scenario = apes_at("rush", "role = 'chieftain'").replace("[10, 20]", "[10, 20], role = 'chieftain'");
    let mut game = under::<Hominids>(DUEL, &scenario);
    assert_eq!(game.scene()["special"]["actions"][0]["pieces"], json!([0]));
    game.take("Challenge", json!([0, 2])).answer(json!([true])).roll([6, 1, 1, 6, 6, 1]);
    game.has_told("Blues: Does Thok accept the challenge? Yes.").has_told("Ugg wins the duel, 2 to 1.");
}

const MOB: &str = "{ name = 'Mob', troop = 'levies', at = [18, 20] }";

#[test]
fn only_those_who_shoot_gather_arrows() {
    let ours = "{ troop = 'missile_foot', at = [18, 10] }, { troop = 'knights', at = [30, 10] }";
    let tokens = "[tokens]\nunder_way = true\ncounters.arrows_run_out.ammo = [0, 0]";
    let mut game = under::<Fantasy>(ARROWS, &(field("movement", ours, MOB) + tokens));
    assert_eq!(game.scene()["special"]["actions"][0]["pieces"], json!([0]));
    game.take("Gather arrows", json!([0])).roll([2]).has_told("Missile foot: ammo now 2.");
}

fn charged(troop: &str) -> Script<Fantasy> {
    let theirs = format!("{{ name = 'Prey', troop = '{troop}', at = [18, 20] }}");
    let ours = "{ name = 'Foot', troop = 'men_at_arms', at = [18, 14] }";
    let mut game = under::<Fantasy>(REACTIONS, &field("movement", ours, &theirs));
    game.send(json!({ "type": "charge", "unit": 0, "target": 100 })).answer(json!([true]));
    game
}

#[test]
fn skirmishers_evade_before_a_charge_arrives_and_horse_meet_it() {
    let places =
        |game: &mut Script<Fantasy>| ["Foot", "Prey"].map(|name| game.piece(name)["at"][1].as_f64().unwrap());
    assert_eq!(places(charged("skirmishers").roll([3]).has_told("Prey fell back")), [14.0, 26.0]);
    let [foot, prey] = places(charged("skirmishers").roll([2]).has_told("charged"));
    assert!(foot > 14.0 && prey == 20.0);
    let [foot, prey] = places(charged("knights").roll([1]));
    assert!(foot == 14.0 && prey < 20.0);
}

#[test]
fn the_higher_bidder_goes_first() {
    let scenario = field("movement", "{ troop = 'levies', at = [18, 4] }", MOB)
        + "[tokens]\nunder_way = true\ncounters.bid_for_the_initiative.goes = [2]";
    let mut game = under::<Fantasy>(BID, &scenario);
    game.pass().answer(json!([1])).answer(json!([3])).has_told("Leader now North.");
    assert_eq!(game.due(), Next::Decide(Side::Second));
    let position = game.game.position(&game.state);
    assert_eq!(
        engine::house_rules::to_json(&position)["tokens"]["counters"]["bid_for_the_initiative"]["leader"],
        json!([2])
    );
}

#[test]
fn knights_pursue_by_two_dice_in_inches() {
    let theirs =
        "{ name = 'Mob', troop = 'levies', at = [18, 20], hits = 14 }, { troop = 'levies', at = [4, 34] }";
    let mut game = under::<Fantasy>(
        PURSUIT,
        &field("movement", "{ name = 'Horse', troop = 'knights', at = [18, 12] }", theirs),
    );
    game.send(json!({ "type": "charge", "unit": 0, "target": 100 }));
    let contact = game.piece("Horse")["at"][1].as_f64().unwrap();
    while !game.prompt().contains("restraint") {
        match game.due() {
            Next::Roll(_) => game.roll([1]),
            _ => game.pass(),
        };
    }
    assert_eq!(game.roll([1, 3, 4]).has_told("Horse: kills now 1.").piece("Horse")["at"][1], contact + 7.0);
}

const FLOOR: &str = "game = 'wooden'
    [[sides]]
    name = 'Blue'
    pieces = [{ name = 'Guard', troop = 'infantry', figures = 12, at = [30, 22] }]
    [[sides]]
    name = 'Red'
    pieces = [{ name = 'Reds', troop = 'infantry', figures = 8, at = [30, 30], facing = 180 }]";

#[test]
fn the_weather_is_a_word_on_the_table() {
    let mut game = under::<Wooden>(RAIN, FLOOR);
    let tokens = game.roll([6]).scene()["special"]["tokens"].take();
    assert_eq!([&tokens[0]["value"], &tokens[1]["value"]], ["storm", "1"]);
}

#[test]
fn the_side_with_more_men_at_the_crossroads_wins() {
    let mut game = under::<Wooden>(&CENTRE.replace("radius = 24", "radius = 99"), FLOOR);
    while game.verdict().is_none() {
        game.pass();
    }
    game.has_told("Blue: points now 3.").has_told("Blue wins");
}

#[test]
fn a_position_in_the_rally_phase_keeps_who_was_activated() {
    let code =
        "when battle_begins\n  fell nearest(enemy to centre), 1\nchange saves_on to 4 if unit.activated";
    let mut game = under::<Wooden>(&rule("wooden", code), FLOOR);
    while game.game.moment(&game.state).phase != "Rally" {
        game.pass();
    }
    let position = engine::house_rules::to_json(&game.game.position(&game.state));
    assert_eq!(position["sides"][0]["pieces"][0]["activated"], true);
}

#[test]
fn a_wooden_unit_that_is_shot_down_as_it_sets_off_goes_nowhere() {
    let code = "before charge\n  fell unit, 12\ninstead of march\n  say \"{unit} is stuck\"";
    let play = |action| {
        let mut game = under::<Wooden>(&rule("wooden", code), FLOOR);
        assert_eq!(game.send(action).due(), Next::Decide(Side::Second));
        assert!(
            !game
                .events
                .iter()
                .any(|event| matches!(event, wooden::Event::Moved { .. } | wooden::Event::Charged { .. }))
        );
    };
    play(json!({ "type": "charge", "unit": 0, "target": 1, "formation": "line" }));
    play(json!({ "type": "move", "unit": 0, "path": [[30, 20]], "facing": 0, "formation": "line" }));
}

#[test]
fn after_a_phase_or_a_turn_ends_it_is_still_the_one_that_is_named() {
    let mut game = apes(
        "after end_phase if phase = lob\n  say \"Lobs over\"\nafter end_turn\n  say \"Turn {turn} over\"",
    );
    game.pass().has_told("Lobs over.");
    game.pass().send(json!({ "type": "enrage", "piece": 2 })).pass().pass().has_told("Turn 1 over.");
}

#[test]
fn they_all_conform() {
    fn conforms<G: Complete<Definition = ()>>(scenario: &str, rules: &[&str], turns: u32) {
        let rules: Vec<String> = rules.iter().map(|&rule| rule.to_owned()).collect();
        let game: G = set_up(scenario, &rules).unwrap_or_else(|error| panic!("{error}"));
        Conformance { games: 4, turn_limit: Some(turns), inspect_one_in: 12 }
            .run::<G>(&(), &[game.scenario().clone()]);
    }
    conforms::<Hominids>(&built_in::<Hominids>("trophy"), &[NIGHTFALL, DUEL], 8);
    conforms::<Fantasy>(&armies("", &[]), &[ARROWS, REACTIONS, BID, PURSUIT], 8);
    conforms::<Wooden>(FLOOR, &[RAIN, CENTRE], 4);
}
