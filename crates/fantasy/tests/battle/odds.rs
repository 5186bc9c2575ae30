//! The odds questions, and the values that the rules were checked against.

use engine::house_rules::{overlay, to_json};
use engine::odds::{Given, approximate};
use engine::{Dice, Present, Side};
use fantasy::{Blow, Query, Rules};

use crate::table::*;

/// `options` is written as on the command line, without the dashes.
fn ask_under(rules: &Rules, question: &str, options: &str) -> Result<Vec<String>, String> {
    let given = |option| match str::split_once(option, '=') {
        Some((name, value)) => (name, value.parse().map_or(Given::Word(value.to_owned()), Given::Number)),
        None => (option, Given::Flag(true)),
    };
    let options: Vec<_> = options.split(' ').map(given).collect();
    let answer =
        engine::odds::ask::<Fantasy>(&(), rules, question, &options).map_err(|why| why.to_string())?;
    Ok(answer.iter().map(ToString::to_string).collect())
}

fn ask(question: &str, options: &str) -> Vec<String> {
    ask_under(&Rules::default(), question, options).unwrap()
}

fn house(changes: serde_json::Value) -> Rules {
    let mut rules = to_json(&Rules::default());
    overlay(&mut rules, &changes);
    serde_json::from_value(rules).unwrap()
}

#[test]
fn mean_hits_on_an_unarmoured_target() {
    let mean = |troop| ask("melee", &format!("attacker={troop} defender=cavalry"))[0].clone();
    assert_eq!(["skirmishers", "levies", "warband"].map(mean), ["5/3", "7/2", "11/2"]);
}

#[test]
fn morale_at_modifier_0_with_11_hits_passes_half_the_time() {
    assert_eq!(ask("morale", "troop=Men-at-arms hits=11"), ["1/2"]);
    assert_eq!(
        [ask("morale", "troop=warband"), ask("morale", "troop=warband hits=19 rerolls=3")],
        [["1"], ["0"]]
    );
}

#[test]
fn rerolls_are_spent_as_well_as_possible() {
    // Three sixes at once, or two of them and a six on the re-roll: 1/216 + 15/216 × 1/6.
    assert_eq!(ask("morale", "troop=warband hits=18 rerolls=1"), ["7/432"]);
}

#[test]
fn a_rout_needs_a_hit_and_then_a_failed_test() {
    assert_eq!(ask("shoot", "attacker=skirmishers defender=warband hits=18"), ["5/3", "2/3"]);
    // Hits of 4, 5 and 6 fail 1, 4 and 10 times in 216.
    assert_eq!(ask("shoot", "attacker=missile_foot defender=warband"), ["7/2", "5/432"]);
}

#[test]
fn cover_is_one_halving_that_never_cancels_a_flank_and_a_backfire_counts() {
    assert_eq!(ask("melee", "attacker=levies defender=levies cover flank")[0], "4");
    assert_eq!(ask("melee", "attacker=levies defender=levies frenzy")[0], "29/4");
}

#[test]
fn the_test_after_an_attack_counts_whenever_it_is_taken() {
    let question = "attacker=knights defender=warband hits=6";
    assert_eq!(
        ask_under(&house(json!({ "morale_timing": "owners_go" })), "melee", question).unwrap(),
        ask("melee", question)
    );
    assert_eq!(
        ask_under(
            &house(json!({ "elimination": "fifteen_hits" })),
            "melee",
            "attacker=knights defender=warband hits=8"
        )
        .unwrap()[1],
        "1/3"
    );
}

#[test]
fn impossible_questions_are_refused() {
    let refusal = |question, options| ask_under(&Rules::default(), question, options).unwrap_err();
    assert_eq!(refusal("shoot", "attacker=knights defender=levies"), "`knights` cannot shoot (rule F10)");
    assert_eq!(refusal("morale", "troop=knigts"), "unknown troop `knigts`: did you mean `knights`?");
}

#[test]
fn mean_attacks_to_rout_a_fresh_unit() {
    let rules = Rules::default();
    let holds: Vec<f64> = (0..30)
        .map(|hits| approximate(&ask("morale", &format!("troop=warband hits={hits}"))[0].parse().unwrap()))
        .collect();
    let attacks = |armoured, stays: &dyn Fn(usize) -> f64| {
        [-2, 0, 2].map(|bonus| {
            let blow = Blow { armoured, ..Blow::plain(Dice::d(6).plus(bonus)) };
            let hits = (1..=6).map(|die| usize::from(blow.tally(&rules, die).hits));
            let lands = hits.clone().filter(|&hits| hits > 0);
            let mut mean = [0.0; 30];
            for carried in (0..20).rev() {
                let later: f64 = lands.clone().map(|hits| stays(carried + hits) * mean[carried + hits]).sum();
                mean[carried] = (6.0 + later) / lands.clone().count() as f64;
            }
            format!("{:.3}", mean[0])
        })
    };
    assert_eq!(attacks(false, &|hits| holds[hits]), ["6.939", "3.575", "2.503"]);
    assert_eq!(attacks(true, &|hits| holds[hits]), ["10.364", "5.506", "3.974"]);
    assert_eq!(
        attacks(false, &|hits| f64::from(hits < rules.elimination_hits.into())),
        ["9.600", "4.760", "3.188"]
    );
}

#[test]
fn the_scenes_chance_to_hold_is_the_walkers() {
    for (troop, hits) in [("levies", 2), ("levies", 3), ("knights", 11), ("giant", 21), ("giant", 22)] {
        let battle = field([unit(troop, 18, 4).hits(hits)], [unit("levies", 18, 30)]).at(Movement);
        let exact = Fantasy::preview(battle.view(Side::First), &Query::select(A)).own.hold.unwrap();
        assert!((exact.value - battle.unit(A).own.hold).abs() < 1e-12, "{troop} with {hits}");
    }
}

#[test]
fn the_points_given_to_a_test_count_whenever_the_rules_let_points_be_spent() {
    for timing in [json!({ "command_timing": "own_go" }), json!({ "rally_timing": "before_dice" })] {
        assert_eq!(
            ask_under(&house(timing), "morale", "troop=warband hits=18 rerolls=1").unwrap(),
            ["7/432"]
        );
    }
}
