//! Each of the hominids' special rules, with scripted dice.

use engine::{
    Game, Next, Side,
    odds::{Given, ask},
    testing::Script,
};
use hominids::Hominids;
use serde_json::json;

use crate::battle::*;

fn under(key: &str, scenario: &str) -> Script<Hominids> {
    battle(scenario, &[shipped::<Hominids>(key)])
}

fn beside_a_corpse(ugg: &str) -> Script<Hominids> {
    under("cannibals", &apes_at("rush", ugg).replace("at = [10, 20]", "at = [10, 12], fallen = true"))
}

#[test]
fn a_cannibal_heals_a_wound_in_place_of_its_rush_and_nobody_is_eaten_twice() {
    let mut game = beside_a_corpse("wounds = 2");
    let meal =
        &game.preview(json!({ "type": "special", "action": "Eat", "with": [0] }))["choosing"]["choices"][0];
    assert_eq!(odds(meal)[..2], ["Bad meat 1/6", "Heals 5/6"]);
    game.take("Eat", json!([0, 2]));
    assert_eq!(game.prompt(), "Reds rolls a D6 for the meat.");
    game.roll([2]).has_told("Ugg: Eat (Thok).").has_told("Ugg: wounds now 1.");
    assert_eq!(
        game.why_not(json!({ "type": "rush", "piece": 0, "to": [9, 9] })),
        "H5 Ugg has already rushed."
    );
    game.edit(hominids::Edit::Wounds { piece: hominids::PieceId(1), wounds: 1 });
    assert_eq!(
        game.why_not(json!({ "type": "special", "action": "eat", "with": [1, 2] })),
        "S1 Nothing is left of Thok."
    );
}

#[test]
fn bad_meat_does_damage_and_the_unhurt_do_not_eat() {
    let mut game = beside_a_corpse("wounds = 1");
    game.take("Eat", json!([0, 2]))
        .roll([1])
        .has_told("The meat is bad.")
        .roll([6, 6])
        .has_told("Damage to Ugg");
    let mut full = beside_a_corpse("");
    assert_eq!(
        full.why_not(json!({ "type": "special", "action": "Eat", "with": [0, 2] })),
        "S1 Ugg is not hungry."
    );
    assert_eq!(full.scene()["special"]["actions"], json!([]));
}

#[test]
fn a_thrown_friend_lands_against_its_target_and_one_of_them_is_hurt() {
    for (die, hurt) in [(2, "Damage to Thok"), (1, "Damage to Mog")] {
        let mut game = under("fastball", &apes_at("lob", "rage = 1"));
        game.take("Throw", json!([0, 1, 2]));
        assert_eq!(
            (game.piece("Mog")["at"].clone(), game.piece("Mog")["foes"].clone()),
            (json!([10.0, 19.0]), json!([2]))
        );
        game.roll([die, 3, 4]).has_told(hurt);
    }
    let far = json!({ "type": "special", "action": "Throw", "with": [0, 1, 3] });
    assert_eq!(under("fastball", &apes_at("lob", "")).why_not(far), "S1 Grak is not within 10\" of Ugg.");
}

#[test]
fn rage_spreads_to_a_friend_nearby_and_no_further() {
    for (die, caught) in [(5, 1), (4, 0)] {
        let mut game = under("contagious-rage", &apes_at("enrage", ""));
        game.send(json!({ "type": "enrage", "piece": 0 }));
        assert_eq!(game.prompt(), "Reds rolls a D6 for Mog catching the Rage.");
        game.roll([die]);
        assert_eq!([game.piece("Ugg")["rage"].clone(), game.piece("Mog")["rage"].clone()], [1, caught]);
        assert_eq!(game.due(), Next::Decide(Side::First));
    }
}

#[test]
fn a_natural_one_is_rolled_again_once() {
    under("second-chance", &apes_at("lob", ""))
        .send(lob(0, 2))
        .roll([1, 5])
        .has_told("The 1 counts as 5.")
        .has_told("Hit.");
    let mut game = under("second-chance", &apes_at("lob", ""));
    game.send(lob(0, 2)).roll([1, 1]).has_told("1 always misses");
    assert_eq!(game.due(), Next::Decide(Side::First));
}

#[test]
fn a_second_chance_makes_a_lob_at_nine_inches_hit_seven_times_in_eighteen() {
    let mut game = under("second-chance", &apes_at("lob", ""));
    let hit = &ask::<Hominids>(&(), &game.game.scenario().rules, "lob", &[("distance", Given::Number(9.0))])
        .unwrap()[0];
    assert_eq!(hit.to_string(), "7/18");
    assert_eq!(
        odds(&game.preview(json!({ "type": "aim", "piece": 0, "target": 2 }))["targets"][0])[0],
        "Hit 7/18"
    );
}

#[test]
fn the_clock_gives_each_hominid_its_slice_clear_of_enemies() {
    let scenario = "game = 'hominids'\ntable = { width = 36, depth = 36 }\n[[sides]]\npieces = [{ name = 'Ugg' }]\n[[sides]]\npieces = [{ name = 'Thok' }]";
    let mut game = under("clock-face", scenario);
    let at = |x: f64, y: f64| json!({ "type": "special", "with": [[x, y]] });
    assert_eq!(game.roll([3]).prompt(), "Put Ugg at 3 o'clock.");
    assert_eq!(game.why_not(at(18.0, 30.0)), "S1 That cannot be the spot for Clock face.");
    assert_eq!(game.why_not(at(20.0, 18.0)), "S1 That cannot be the spot for Clock face.");
    game.send(at(26.0, 18.0)).roll([3]);
    assert_eq!(game.why_not(at(30.0, 18.0)), "S1 That cannot be the spot for Clock face.");
    game.send(at(35.0, 19.0));
    assert_eq!(
        (game.piece("Thok")["at"].clone(), game.scene()["turn"].clone()),
        (json!([35.0, 19.0]), json!(1))
    );
}

#[test]
fn the_clock_takes_up_those_whom_the_scenario_has_placed() {
    let mut game = under("clock-face", &built_in::<Hominids>("clash"));
    assert_eq!(
        [game.piece("Ugg")["status"].take(), game.piece("Thok")["status"].take()],
        ["waiting", "waiting"]
    );
    assert_eq!(game.roll([3]).prompt(), "Put Ugg at 3 o'clock.");
    let log = game.answer(json!([[26, 18]])).log();
    assert_eq!(log.iter().filter(|line| line.contains("takes effect")).count(), 1, "{log:?}");
}

#[test]
fn a_dead_creature_is_no_meal_since_no_position_keeps_it() {
    let scenario = apes_at("lob", "") + "\n[[creatures]]\nkind = 'dinosaur'\nat = [20, 20]";
    let code = "action Slay (me: own hominid, beast: enemy where beast.is_creature) during lob\n  remove beast\n  say \"{count(fallen piece)} fallen\"";
    battle::<Hominids>(&scenario, &[rule("hominids", code)])
        .take("Slay", json!([0, 4]))
        .has_told("0 fallen.");
}

#[test]
fn the_tribes_take_turns_with_one_hominid_each() {
    let mut game = under("take-turns", &apes_at("enrage", "").replace("[10, 20]", "[2, 34]"));
    assert_eq!(game.prompt(), "Who acts next?");
    game.answer(json!([1]));
    assert_eq!(game.piece("Mog")["rage"], 1);
    let mut resumed = Script::<Hominids>::new(game.game.position(&game.state).unwrap());
    assert_eq!(resumed.scene(), game.scene());
    assert!(game.why_not(json!({ "type": "rush", "piece": 0, "to": [9, 9] })).starts_with("H12 "));
    assert_eq!(game.pass().due(), Next::Decide(Side::Second));
    // The last of each tribe is not asked for, and gains no Rage.
    game.answer(json!([3])).pass().pass();
    assert_eq!(
        (game.piece("Ugg")["rage"].clone(), game.piece("Thok")["ready"].clone()),
        (json!(0), json!(true))
    );
    assert_eq!(game.pass().scene()["turn"], 2);
    assert_eq!(game.prompt(), "Who acts next?");
}
