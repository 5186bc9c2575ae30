//! What a special rule gets with no more work: its offer, its rulebook, its numbers and its file.

use engine::{Game, Present, Side, house_rules::to_json, rulebook::Rulebook};
use fantasy::Fantasy;
use files::{File, Recipe, Shape};
use hominids::Hominids;
use serde_json::json;

use crate::battle::*;

#[test]
fn an_action_is_offered_to_its_side_alone_and_chosen_a_step_at_a_time() {
    let mut game = battle::<Hominids>(&apes_at("lob", ""), &[shipped::<Hominids>("fastball")]);
    assert_eq!(
        game.scene()["special"]["actions"],
        json!([{ "name": "Throw", "rule": "S1", "pieces": [0, 1] }])
    );
    assert_eq!(to_json(&Hominids::scene(game.view(Side::Second)))["special"]["actions"], json!([]));
    let mut step = |with| game.preview(json!({ "type": "special", "action": "Throw", "with": with }));
    let (friend, enemy, whole) = (step(json!([0])), step(json!([0, 1])), step(json!([0, 1, 2])));
    assert_eq!((&friend["choosing"]["wants"], &friend["areas"][0]["reach"]), (&json!("piece"), &json!(2.0)));
    assert_eq!(
        (&friend["choosing"]["choices"][0]["pick"], &friend["choosing"]["choices"][0]["action"]),
        (&json!(1), &json!(null))
    );
    assert_eq!(enemy["choosing"]["choices"][0]["action"], whole["action"]);
    assert_eq!(odds(&enemy["choosing"]["choices"][0]), odds(&whole["choosing"]));
    assert_eq!(odds(&whole["choosing"])[0], "Strikes 2/3");
}

fn with(rule: &str, settings: &[&str]) -> Recipe {
    let settings = settings.iter().map(|setting| setting.parse().unwrap()).collect();
    let house_rules = vec![File::parse("rule.md", rule).unwrap()];
    Recipe { scenario: File::parse("scenario", &apes_at("rush", "")).unwrap(), house_rules, settings }
}

#[test]
fn a_number_is_a_key_and_the_rulebook_quotes_it_as_it_is_set() {
    let cannibals = shipped::<Hominids>("cannibals");
    let game: Hominids =
        with(&cannibals, &["special.cannibals.meal_reach=5.08cm", "bad_meat=3"]).set_up(&()).unwrap();
    let book = Rulebook::of::<Hominids>(&(), &to_json(game.scenario())["rules"]).unwrap();
    let section = book.sections.last().unwrap();
    let engine::rulebook::Block::Paragraph { text, .. } = &section.blocks[0] else { panic!() };
    assert_eq!((section.id.to_string(), &*section.title), ("S1".to_owned(), "Cannibals"));
    assert!(
        text.to_string().contains("within 2\" of a dead enemy")
            && text.to_string().contains("On a 3 or less"),
        "{text}"
    );
    assert_eq!(
        section.keys.iter().map(|key| &*key.key).collect::<Vec<_>>(),
        ["special.cannibals.meal_reach", "special.cannibals.bad_meat"]
    );
    let refused =
        |setting| with(&cannibals, &[setting]).set_up::<Hominids>(&()).err().unwrap().message().to_owned();
    assert_eq!(refused("bad_meat=7"), "`bad_meat` must be from 0 to 6, not 7");
    assert_eq!(refused("special.cannibals.bad_met=2"), "unknown key `bad_met`");
}

#[test]
fn a_scenario_carries_the_text_and_is_written_and_read_back_whole() {
    // The last line puts back a usual value that the rule sets otherwise.
    let named = built_in::<Fantasy>("pitched-battle").replace("[rules]", "")
        + "\n[rules]\nspecial.dragons.breath_range = 9\nspecial.raise_dead = {}\ntroops.dragon.rank = 9\nspells.swap.roll = 5\nspells.raise_dead.roll = 0";
    let game: Fantasy = set_up(&named, &[]).unwrap_or_else(|error| panic!("{error}"));
    let (shape, whole) = (Shape::of::<Fantasy>(&()), to_json(game.scenario()));
    assert_eq!(whole["rules"]["special"]["dragons"]["source"], shipped::<Fantasy>("dragons"));
    for written in [files::to_toml(&whole, &shape), files::commented(&whole, &shape)] {
        let again: Fantasy = set_up(&written, &[]).unwrap_or_else(|error| panic!("{error}\n{written}"));
        assert_eq!(to_json(again.scenario()), whole);
    }
}

#[test]
fn a_battle_with_no_special_rules_is_written_with_no_trace_of_them() {
    let mut game = battle::<Hominids>(&apes_at("lob", ""), &[]);
    let written = to_json(&game.game.position(&game.state));
    assert!(
        written.get("tokens").is_none()
            && written["rules"].get("special").is_none()
            && game.scene().get("special").is_none()
    );
    assert_eq!(
        game.why_not(json!({ "type": "special", "action": "Eat", "with": [0] })),
        "C2 No special rule of this battle has such an action."
    );
}
