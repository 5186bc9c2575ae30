//! The computer takes a new action when it pays.

use engine::{Game, Side, Stream, Tactics, house_rules::to_json, testing::Script};
use hominids::Hominids;
use serde_json::{Value, json};

use crate::battle::*;

fn choice(game: &Script<Hominids>, side: Side) -> Value {
    let mut drill = (Hominids::players(game.game.definition())[0].make)(&game.game);
    to_json(&drill.choose(game.view(side), &mut Stream::new(1)))
}

#[test]
fn drill_takes_an_action_that_does_better_than_its_usual_one_and_leaves_one_that_does_worse() {
    let smite = |whom| {
        apes(&format!(
            "action Smite (me: own hominid, foe: enemy) instead of lob\n  remove {whom} if roll D6 >= 2"
        ))
    };
    assert_eq!(choice(&smite("foe"), Side::First)["action"], "Smite");
    assert_eq!(choice(&smite("me"), Side::First)["type"], "lob");
}

#[test]
fn drill_sees_the_worth_of_a_mark_by_playing_on() {
    let aim = |bonus| {
        apes(&format!(
            "mark keen\naction Aim (me: own hominid) during lob\n  me.keen = yes\nchange damage_bonus by {bonus} if attacker.keen\nchange lob_hits to {} if thrower.keen",
            bonus > 0
        ))
    };
    assert_eq!(choice(&aim(9), Side::First)["action"], "Aim");
    assert_eq!(choice(&aim(0), Side::First)["type"], "lob");
}

#[test]
fn drill_answers_a_question_in_its_own_interest() {
    for (on_yes, answer) in [("target", false), ("thrower", true)] {
        let mut game = apes(&format!("before lob\n  remove {on_yes} if ask target \"Well?\""));
        assert_eq!(choice(game.send(lob(0, 2)), Side::Second)["with"], json!([answer]));
    }
}

#[test]
fn a_new_action_is_among_the_candidates_of_a_search() {
    let (game, mut candidates) =
        (battle::<Hominids>(&apes_at("lob", ""), &[shipped::<Hominids>("fastball")]), Vec::new());
    Hominids::candidates(game.view(Side::First), &mut candidates);
    assert!(candidates.contains(&order("Throw", json!([0, 1, 2])).into()), "{candidates:?}");
}

#[test]
fn drill_buys_a_troop_for_what_a_special_rule_makes_of_it() {
    let armies_with_levies = |code: &str| {
        let scenario = "game = 'fantasy'\nsides = [{ budget = 15 }, { budget = 15 }]";
        let game = battle::<fantasy::Fantasy>(scenario, &[rule("fantasy", code)]);
        let army = |seed| to_json(&game.game.drill().choose(game.view(Side::First), &mut Stream::new(seed)));
        (0..30).filter(|&seed| army(seed).to_string().contains("\"levies\"")).count()
    };
    let change = |dice| format!("change melee_dice to {dice} if unit.troop = levies");
    let [strong, feeble] = ["3D6+6", "D2"].map(|dice| armies_with_levies(&change(dice)));
    assert!(strong >= 27 && feeble <= 3, "{strong} and {feeble} of 30");
}
