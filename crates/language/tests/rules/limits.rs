//! A rule that goes wrong is stopped with its file, line and cause, and the game goes on without it.

use engine::{Game, Next, Side};
use hominids::Hominids;
use serde_json::json;

use crate::battle::*;

#[test]
fn an_endless_loop_is_stopped_and_the_game_is_as_it_stood() {
    let mut game = apes(
        "action Spin (me: own hominid) instead of lob\n  while me.standing\n    me.wounds = 1 - me.wounds",
    );
    let before = game.scene()["pieces"].clone();
    game.take("Spin", json!([0]));
    let trouble = game.game.trouble(&game.state).unwrap();
    assert!(
        trouble.starts_with("S1 (Trial) stopped at line ")
            && trouble.contains(" of trial: it took over 500000 steps"),
        "{trouble}"
    );
    assert_eq!(game.has_told(&trouble).scene()["pieces"], before);
    assert_eq!(game.scene()["special"]["troubles"].as_array().unwrap().len(), 1);
    game.send(lob(0, 2)).roll([2]).has_told("Short.");
}

#[test]
fn two_rules_that_set_each_other_off_for_ever_are_stopped() {
    let mut game = apes(
        "when rage_gained\n  hominid.rage -= 1\n```\n## Other\n```rules\nwhen rage_lost\n  hominid.rage += 1",
    );
    game.pass().pass().send(json!({ "type": "enrage", "piece": 2 }));
    game.has_told("S1 (Trial) stopped at line 7 of trial: rules set each other off 16 deep");
    assert_eq!((game.piece("Thok")["rage"].clone(), game.due()), (json!(1), Next::Decide(Side::Second)));
}

#[test]
fn a_step_whose_replacement_is_stopped_is_taken_as_usual() {
    let mut game = apes("instead of damage\n  let score = roll D6\n  while score > 0\n    score += 1");
    game.send(lob(0, 2)).roll([6, 1]).has_told("stopped at line").roll([3, 4]).has_told("Damage to Thok");
}

#[test]
fn a_turn_that_would_roll_dice_for_ever_is_stopped() {
    let scenario = apes_at("scrap", "").replace("[10, 20]", "[10, 11]");
    let mut game = battle::<Hominids>(&scenario, &[rule("hominids", "when scrap_die\n  die = 3")]);
    assert_eq!(
        game.preview(json!({ "type": "aim", "piece": 0, "target": 2 }))["targets"][0]["odds"],
        json!([])
    );
    game.send(json!({ "type": "scrap", "piece": 0, "target": 2 }));
    let dice = (0..20_000)
        .take_while(|_| game.game.trouble(&game.state).is_none() && !game.roll([3]).events.is_empty())
        .count();
    assert!((9_990..10_010).contains(&dice), "{dice}");
    game.has_told("one turn took 10000 dice and decisions");
}

#[test]
fn asking_where_a_hidden_enemy_is_stops_the_rule_and_tells_nothing() {
    let told = |hiding_at: &str| {
        let scenario =
            apes_at("lob", "").replace("at = [30, 30]", &format!("at = {hiding_at}, hidden = true"));
        let spy = "action Spy (me: own hominid) during lob\n  say \"{count(enemy within 99in)}\"\n  for each enemy\n    say \"{gap(me, enemy)}\"";
        let mut game = battle::<Hominids>(&scenario, &[rule("hominids", spy)]);
        game.take("Spy", json!([0]))
            .has_told("stopped at line 9 of trial: it asks where Grak is, which is a secret");
        (game.log(), game.scene())
    };
    assert_eq!(told("[30, 30]"), told("[20, 25]"));
}

#[test]
fn a_change_finds_a_hidden_enemy_nowhere() {
    let scenario = apes_at("lob", "").replace("at = [30, 30]", "at = [20, 20], hidden = true");
    let mut game = battle::<Hominids>(
        &scenario,
        &[rule("hominids", "change lob_bonus by count(enemy where gap(enemy, thrower) < 99in)")],
    );
    game.send(lob(0, 2)).roll([2]).has_told("2 + 1 special");
}

#[test]
fn size_and_nesting_have_limits() {
    let deep = (1..40).map(|depth| format!("{}if yes\n", " ".repeat(depth))).collect::<String>();
    for (code, limit) in [
        ("# padding\n".repeat(5000), "at most 40000 characters"),
        (format!("when falls\n{deep}"), "at most 16 blocks one within another"),
        (format!("change lob_bonus by {}1{}", "(".repeat(40), ")".repeat(40)), "at most 16 brackets"),
        (format!("change lob_bonus by 1{}", " + 1".repeat(200)), "at most 200 words and signs"),
        (
            "change lob_bonus by count(a: enemy where any(b: enemy where any(enemy)))".to_owned(),
            "at most 2 searches",
        ),
        (format!("when falls\n{}", "  let x = 1\n".repeat(70)), "at most 64 values"),
        ("deck cards = ace * 101".to_owned(), "at most 100 faces or cards"),
        ((0..101).map(|at| format!("mark m{at}\n")).collect(), "at most 100 counters"),
    ] {
        let error = set_up::<Hominids>(&apes_at("lob", ""), &[rule("hominids", &code)]).err().unwrap();
        assert!(error.message().contains(limit), "{error}");
    }
}
