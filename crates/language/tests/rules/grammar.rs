//! What each part of the language means.

use engine::{Game, Next, Side};
use hominids::Hominids;
use serde_json::json;

use crate::battle::*;

/// What `say "{…}"` makes of a value, in an action of Ugg's.
#[track_caller]
fn value(of: &str) -> String {
    let mut game =
        apes(&format!("number reach = 3\"\naction Look (me: own hominid) during lob\n  say \"{{{of}}}!\""));
    game.take("Look", json!([0])).log().last().unwrap().trim_end_matches('!').to_owned()
}

#[test]
fn sums_and_conditions_work_as_in_a_spreadsheet() {
    for (sum, result) in [
        ("1 + 2 * 3", "7"),
        ("(1 + 2) × 3", "9"),
        ("7 / 2", "3.5"),
        ("round_up(7 / 2) - -1", "5"),
        ("1 / 0", "0"),
        ("0.1 + 0.2 = 0.3", "yes"),
        ("reach * 2 + 2.54cm", "7\""),
        ("reach / 1in", "3"),
        ("max(reach, 5in)", "5\""),
        ("remainder(-1, 12)", "11"),
        ("2D6 + 1", "2D6+1"),
        ("if(1 > 2 or not 2 ≥ 3, 4, 5)", "4"),
        ("1 <> 1 and 1 / 0 = 0", "no"),
        ("999999 * 999999", "1000000"),
        ("me.side is us and them is second_side", "yes"),
        ("phase = lob", "yes"),
        ("nobody.rage", "0"),
        ("me.faction.lob", "0"),
    ] {
        assert_eq!(value(sum), result, "{sum}");
    }
}

#[test]
fn pieces_are_found_by_side_distance_and_condition() {
    for (search, result) in [
        ("count(hominids)", "4"),
        ("count(own hominid)", "2"),
        ("count(friends)", "1"),
        ("count(enemies within 9in)", "1"),
        ("count(enemy within 8.9in)", "0"),
        ("count(foe: enemy where foe within 1in of point(30in, 31in))", "1"),
        ("any(fallen enemy)", "no"),
        ("no enemy within 8in and any enemy within 9in", "yes"),
        ("sum(gap(me, hominid) for each own hominid)", "1\""),
        ("sum(2 for each hominid where hominid is not me)", "6"),
        ("count(enemy chieftain)", "0"),
        ("me is hominids and me.role is none", "yes"),
        ("phase is not one of rush, scrap or enrage or 1 > 2", "yes"),
        ("2 is one of 1, 2 or 3", "yes"),
        ("me is not in woods", "yes"),
        ("nearest(enemy)", "Thok"),
        ("nearest(hominid)", "Mog"),
        ("nearest(hominid of them to point(36in, 36in))", "Grak"),
        ("nearest(enemy where enemy.rage > 0)", "nobody"),
        ("gap(me, nearest(enemy))", "9\""),
        ("bearing(me, nearest(friend))", "90"),
        ("away(me, nearest(enemy), 2in)", "10\" across and 8\" up"),
    ] {
        assert_eq!(value(search), result, "{search}");
    }
}

#[test]
fn a_file_reads_the_same_as_people_really_type_it() {
    let clean = "number reach = 6\"\naction Shout (me: own hominid) during lob\n  if reach >= 6\"\n    me.rage += 2 - 1\n    say \"{me} shouts\"";
    let typed = [
        clean.to_owned(),
        clean.replace("6\"", "6”").replace("\"{", "“{").replace("shouts\"", "shouts”").replace('-', "–"),
        clean.replace("6\"", "6 inches").replace(">=", "≥").replace("  ", "\t"),
        clean.replace("  ", "\u{a0}\u{a0}").replace("if reach >= 6\"", "IF Reach >= 15.24 cm THEN"),
        clean.replace('\n', "  # a note\r\n").replace("Shout (", "Shout(").replace("lob ", "lob: "),
    ];
    for code in typed {
        let mut game = apes(&code);
        assert_eq!(game.take("shout", json!([0])).has_told("Ugg shouts.").piece("Ugg")["rage"], 1, "{code}");
    }
}

#[test]
fn counters_are_kept_on_a_piece_a_side_or_the_table_for_as_long_as_they_last() {
    let mut game = apes(
        "counter breath = 2 for this phase\ncounter fate on side\nmark storm on table\ncounter grudge = nobody\n\
         action Pray (me: own hominid) during lob\n  me.breath -= 1\n  us.fate += 3\n  storm = yes\n  me.grudge = nearest(enemy)",
    );
    let tokens = |game: &mut engine::testing::Script<Hominids>| {
        let said = |token: &serde_json::Value| {
            format!("{} {} {} {}", token["name"], token["value"], token["piece"], token["side"])
                .replace('"', "")
        };
        game.scene()["special"]["tokens"]
            .as_array()
            .unwrap()
            .iter()
            .map(said)
            .filter(|it| !it.starts_with("Breath 2"))
            .collect::<Vec<_>>()
    };
    game.take("Pray", json!([0]))
        .has_told("Ugg: breath now 1.")
        .has_told("Reds: fate now 3.")
        .has_told("Storm.");
    let lasting = ["Fate 3 null 0", "Fate 0 null 1", "Storm null null null", "Grudge Thok 0 null"];
    assert_eq!(tokens(&mut game), [&["Breath 1 0 null"], &lasting[..]].concat());
    assert_eq!(
        game.why_not(json!({ "type": "special", "action": "Pray", "with": [0] })),
        "S1 Ugg has already done that in this phase."
    );

    let mut resumed = engine::testing::Script::<Hominids>::new(game.game.position(&game.state).unwrap());
    assert_eq!(tokens(&mut resumed), tokens(&mut game));
    assert_eq!(tokens(game.pass()), lasting);
}

#[test]
fn a_die_may_have_any_faces_and_a_deck_is_shuffled_when_it_runs_out() {
    let mut game = apes(
        "die average = 2, 3, 3, 4, 4, 5\ndeck omens = owl * 2, wolf\n\
         action Divine (me: own hominid) during lob\n  me.rage = roll average\n  repeat 4 times\n    say \"An omen: {draw omens}\"",
    );
    assert_eq!(game.take("Divine", json!([0])).roll([6]).piece("Ugg")["rage"], 5);
    // The third card needs no die.
    game.roll([3, 1]);
    assert!(matches!(game.due(), Next::Roll(roll) if roll.faces == 3));
    let omens: Vec<String> =
        game.roll([1]).log().into_iter().filter(|line| line.starts_with("An omen")).collect();
    assert_eq!(omens, ["wolf", "owl", "owl", "owl"].map(|card| format!("An omen: {card}.")));
}

#[test]
fn either_player_may_be_asked_in_the_middle_of_a_step() {
    let mut game = apes(
        "instead of damage\n  if ask victim \"Does {victim} duck?\"\n    may choose way: one of left, right by victim\n\
         \x20   choose steps: number from 1 to 3 where steps <> 2 by attacker asking \"How far?\"\n    say \"{way}, {steps}\"\n  else\n    as usual",
    );
    game.send(lob(0, 2)).roll([6]);
    assert_eq!((game.due(), game.prompt()), (Next::Decide(Side::Second), "Does Thok duck?".to_owned()));
    assert_eq!(game.why_not(json!({ "type": "pass" })), "S1 S1 (Trial) needs an answer first.");
    let mut stands =
        engine::testing::Script { game: game.game.clone(), state: game.state.clone(), events: Vec::new() };
    stands.answer(json!([false])).roll([3, 4]).has_told("Damage to Thok");
    assert_eq!(game.answer(json!([true])).answer(json!(["right"])).due(), Next::Decide(Side::First));
    for wrong in [json!([2]), json!([9]), json!(["left"]), json!([]), json!([1, 1])] {
        assert!(game.why_not(json!({ "type": "special", "with": wrong })).starts_with("S1 "));
    }
    game.answer(json!([3])).has_told("How far? 3.").has_told("right, 3.");
}

#[test]
fn rules_come_before_in_place_of_and_after_a_step_in_the_order_written() {
    let mut game = apes(
        "after lob\n  say \"after\"\nwhen lob_lands\n  say \"lands\"\nbefore lob\n  say \"first\"\nbefore lob\n  say \"second\"\n\
         instead of lob if thrower.rage > 0\n  say \"never\"",
    );
    let log = game.send(lob(0, 2)).roll([2]).log();
    let ours: Vec<&str> =
        log.iter().map(|line| if line.contains("lobs at") { "lob" } else { line }).skip(1).collect();
    assert_eq!(ours, ["first.", "second.", "lob", "lands.", "after."]);
}

#[test]
fn changes_apply_in_order_and_show_in_the_sums_the_odds_and_the_refusals() {
    let mut game = apes(
        "change lob_bonus by 1\nchange lob_bonus to lob_bonus * 2\nchange may_lob_at\n  require thrower.at is not point(12in, 10in) else \"{thrower} is sulking\"",
    );
    assert_eq!(
        odds(&game.preview(json!({ "type": "aim", "piece": 0, "target": 2 }))["targets"][0])[0],
        "Hit 2/3"
    );
    assert_eq!(game.why_not(lob(1, 2)), "S1 Mog is sulking.");
    game.send(lob(0, 2)).roll([3]).has_told("3 + 2 special carries 10\". Hit.");
    assert_eq!(apes("change may_lob_at to yes").send(lob(0, 3)).roll([6]).log().len(), 2);
}

#[test]
fn a_rule_may_add_a_phase_and_end_the_game() {
    let mut game = apes(
        "phase Drumming after lob\ncounter beats on side\naction Drum (me: own hominid) during drumming\n  us.beats += 1\n  win us if us.beats = 3",
    );
    assert_eq!(game.pass().prompt(), "Drumming: choose a piece to act.");
    assert_eq!(game.scene()["pass"]["label"], "End Drumming");
    game.take("Drum", json!([0])).answer(json!([]));
    assert_eq!(game.scene()["phase"], "rush");
    game.pass().send(json!({ "type": "enrage", "piece": 2 })).pass().answer(json!([])).pass();
    game.send(json!({ "type": "enrage", "piece": 0 }))
        .pass()
        .take("Drum", json!([1]))
        .take("Drum", json!([0]));
    assert_eq!(
        game.verdict().map(|verdict| (verdict.winner, verdict.way.name)),
        Some((Some(Side::First), "By a special rule"))
    );
}

#[test]
fn a_roll_that_is_made_again_until_it_settles_has_exact_odds() {
    let mut game = apes(
        "action Dare (me: own hominid) during lob\n  let mine = 0\n  let theirs = 0\n  while mine = theirs\n    mine = roll D6\n    theirs = roll D4\n  odds \"Wins\" if mine > theirs",
    );
    assert_eq!(
        odds(&game.preview(json!({ "type": "special", "action": "Dare", "with": [0] }))["choosing"]),
        ["Wins 7/10"]
    );
}
