//! The sheets have all that a battle uses, and no rule that is off. What a battle uses is read here from its file.

use std::{collections::BTreeSet, fs};

use app::RuleSet;
use engine::house_rules::{allows, bearing_on_a_battle, choices, row_name};
use files::{File, Recipe, Setting};
use serde_json::{Value, json};

use crate::{
    printing::{pages, printed},
    running::repository,
};

const OWN_FACTION: &str = "examples/fourth-faction.toml";
const OWN_TROOP: &str = "crates/sandtable/tests/program/own-troop.toml";
const USUAL_SIZES: &str = "crates/sandtable/tests/program/usual-sizes.toml";

/// A scenario, and its `--set`s.
type Battle = (String, Vec<String>);

/// Some words, and whether a scenario calls for them. The first is the option that they tell of, if any.
type Sign = (&'static str, &'static str, fn(&Value) -> bool);

const HOMINIDS: &[Sign] = &[
    ("extra_scraps=fought", "has already fought", |_| true),
    ("extra_scraps=engaged", "enemy beyond the first that touched it as", |_| true),
    ("enraged_mends_leg=true", "mends a cripple", |_| true),
    ("enraged_mends_leg=false", "does not mend a cripple", |_| true),
    ("activation=phases", "Enrage (H3)", |_| true),
    ("activation=bedlam", "(H12)", |_| true),
    ("activation=bedlam", "(H13)", |_| true),
    ("", "Woods: take", |it| has_terrain(it, "woods")),
    ("", "Swamp: each", |it| has_terrain(it, "swamp")),
    ("", "random point on the left or right edge", |it| it["era"] != "none"),
    ("", "carrier cannot lob", |it| it["objective"]["kind"] == "carcass"),
    ("", "scores the turn", |it| it["objective"]["kind"] == "watering_hole"),
    ("", "Exit:", |it| it["objective"]["kind"] == "crossing" || it["objective"]["kind"] == "carcass"),
    ("", "cannot be attacked", |it| pieces(it).any(|piece| piece["hidden"] == true)),
    ("", "Place everyone at random", |it| it["deployment"] == "random"),
];

const FANTASY: &[Sign] = &[
    ("shoot_into_melee=true", "melee may be shot at", shoots),
    ("shoot_into_melee=false", "melee cannot be shot at", shoots),
    ("halvings_stack=true", "Both divisions", has_ground),
    ("halvings_stack=false", "the greater division", has_ground),
    ("morale_timing=same_go", "took hits in this go", tests),
    ("morale_timing=owners_go", "since it last tested", tests),
    ("elimination=morale", "must equal or beat", |_| true),
    ("elimination=morale", "of lower rank", |_| true),
    ("elimination=morale", "Rank Morale", |_| true),
    ("elimination=morale", "Test Test", |_| true),
    ("elimination=fifteen_hits", "reaches 15 hits", |_| true),
    ("command_timing=any_morale_phase", "Spend them in your own go, or", |_| true),
    ("command_timing=own_go", "lost when your go ends", |_| true),
    ("rally_timing=after_dice", "may follow the morale dice", tests),
    ("rally_timing=before_dice", "must come before the morale dice", tests),
    ("", "costs its rank", musters),
    ("", "From the west: Outriders in turn 4, Lances in turn 6 At (2.2″, 12″)", |it| {
        pieces(it).any(|piece| piece["arrives"].is_u64())
    }),
    ("", "Exit:", |it| sides(it).any(|side| side["exit"].is_object())),
    ("", "Objective Points Scored", |it| it["objectives"].is_array()),
    ("", "(F20)", |_| false),
    ("", "(F21)", |_| false),
];

const WOODEN: &[Sign] = &[
    ("activation=alternate", "a unit at a time", |_| true),
    ("activation=whole_army", "activates all its units", |_| true),
    ("advanced=true", "form square", |_| true),
    ("advanced=true", "a square against cavalry", |_| true),
    ("advanced=false", "A charge is", |_| true),
    ("charge_arc=turn_start", "as the turn begins", |_| true),
    ("charge_arc=activation", "as the unit is activated", |_| true),
    ("auto_rally=true", "the unit that has lost most", |it| has_troop(it, "commander")),
    ("auto_rally=false", "as you choose", |it| has_troop(it, "commander")),
    ("capture=touch", "A touch is enough", has_prizes),
    ("capture=held", "counts after the Rally phase", has_prizes),
    ("", "felled veteran", |it| pieces(it).any(|piece| piece["veteran"] == true)),
    ("", "(W6)", |it| has_troop(it, "cavalry")),
    ("", "each upright gun", |it| has_troop(it, "artillery")),
    ("", "officer mounted", |it| pieces(it).any(|piece| piece["mounted_officer"] == true)),
    ("", "or less, is taken off", |it| it["rules"]["break_at"] != 0.0),
    ("", "neither acts nor rallies", |it| sides(it).any(|side| side["passive"] == true)),
];

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

fn sides(scenario: &Value) -> impl Iterator<Item = &Value> {
    list(&scenario["sides"])
}

fn pieces(scenario: &Value) -> impl Iterator<Item = &Value> {
    sides(scenario).flat_map(|side| list(&side["pieces"]))
}

fn has_terrain(scenario: &Value, kind: &str) -> bool {
    list(&scenario["terrain"]).any(|feature| feature["kind"] == kind)
}

fn has_troop(scenario: &Value, troop: &str) -> bool {
    pieces(scenario).any(|piece| piece["troop"] == troop)
}

fn has_ground(scenario: &Value) -> bool {
    let kinds = ["woods", "town", "hill", "river"];
    scenario["random_field"].is_u64() || kinds.iter().any(|kind| has_terrain(scenario, kind))
}

fn has_prizes(scenario: &Value) -> bool {
    scenario["objectives"].is_array() || sides(scenario).any(|side| side["flag"].is_array())
}

fn musters(scenario: &Value) -> bool {
    sides(scenario).any(|side| side["pieces"] == json!([]))
}

fn has_scrolls(scenario: &Value) -> bool {
    musters(scenario) || sides(scenario).any(|side| side["scroll_orders"].is_u64())
}

fn shoots(scenario: &Value) -> bool {
    has_scrolls(scenario) || has_troop(scenario, "missile_foot") || has_troop(scenario, "skirmishers")
}

fn tests(scenario: &Value) -> bool {
    scenario["rules"]["elimination"] == "morale"
}

/// Whether a scenario uses a row of a table of rules, if the sheets are to name such rows.
fn uses(scenario: &Value, table: &str, key: &str) -> Option<bool> {
    Some(match (table, key) {
        ("damage", _) => true,
        ("factions", "hominids") | ("eras", "none") => return None,
        ("factions", _) => sides(scenario).any(|side| side["faction"] == key),
        ("roles", _) => {
            sides(scenario).any(|side| side["specialists"] == true)
                || pieces(scenario).any(|piece| piece["role"] == key)
        }
        ("eras", _) => scenario["era"] == key,
        ("creatures", _) => scenario["era"] == scenario["rules"][table][key]["era"],
        ("troops", "missile_foot") if has_scrolls(scenario) => true,
        ("troops", _) => musters(scenario) || has_troop(scenario, key),
        ("spells", _) => has_scrolls(scenario),
        _ => panic!("say when a scenario uses a row of `{table}`"),
    })
}

fn recipe((scenario, settings): &Battle) -> Recipe {
    let file = match fs::read_to_string(repository().join(scenario)) {
        Ok(text) => File::parse(scenario, &text),
        Err(_) => games::rule_sets().built_in(scenario),
    };
    let setting = |typed: &String| typed.split_once('=').map(|(key, value)| Setting::typed(key, value));
    Recipe { settings: settings.iter().filter_map(setting).collect(), ..Recipe::of(file.unwrap()) }
}

/// For each of a game's options, the setting of each of its values.
fn options(game: &dyn RuleSet) -> Vec<Vec<String>> {
    let keys = game.shape().schema["properties"]["rules"]["properties"].as_object().unwrap();
    let values = |(key, schema): (&String, &Value)| {
        let values = if allows(schema, "boolean") { vec!["false", "true"] } else { choices(schema) };
        values.iter().map(|value| format!("{key}={value}")).collect::<Vec<_>>()
    };
    keys.iter().map(values).filter(|values| !values.is_empty()).collect()
}

/// Each scenario as it is and under every value of every choice, and the first with each value by itself.
fn battles(game: &dyn RuleSet) -> Vec<Battle> {
    let (about, mut choices) = (game.about(), options(game));
    let rows =
        |table: &str| game.shape().usual_rules[table].as_object().into_iter().flat_map(|rows| rows.keys());
    if about.key == "hominids" {
        choices.push(rows("eras").map(|era| format!("era={era}")).collect());
        choices.push(rows("factions").map(|faction| format!("sides.1.faction={faction}")).collect());
        choices.push(["false", "true"].map(|has| format!("sides.0.specialists={has}")).into());
    }
    let names: Vec<String> = about.scenarios.iter().map(|it| format!("{}/{}", about.key, it.key)).collect();
    let mut battles: Vec<Battle> =
        choices.iter().flatten().map(|setting| (names[0].clone(), vec![setting.clone()])).collect();
    for name in &names {
        battles.push((name.clone(), Vec::new()));
        for at in 0..choices.iter().map(Vec::len).max().unwrap() {
            let settings = choices.iter().map(|values| values[at % values.len()].clone());
            // Its targets stand in a column, which the basic game refuses.
            let is_refused =
                |setting: &String| name == "wooden/target-practice" && setting == "advanced=false";
            battles.push((name.clone(), settings.filter(|setting| !is_refused(setting)).collect()));
        }
    }
    let own = [("hominids", OWN_FACTION), ("fantasy", OWN_TROOP), ("wooden", USUAL_SIZES)].into_iter();
    battles.extend(own.filter(|(key, _)| *key == about.key).map(|(_, path)| (path.to_owned(), Vec::new())));
    battles
}

fn bare(words: &str) -> String {
    words.replace(char::is_whitespace, "")
}

/// What is wrong with the sheets of one battle.
fn faults(game: &dyn RuleSet, battle: &Battle, signs: &[Sign]) -> Vec<String> {
    let scenario = &game.open(&recipe(battle)).unwrap().scenario();
    let settings = battle.1.iter().flat_map(|setting| ["--set", setting]);
    let pages = pages(&printed(&[&*battle.0].into_iter().chain(settings).collect::<Vec<_>>()));
    let reference: String = pages.iter().filter(|page| page.starts_with("Reference")).cloned().collect();
    let (all, mut faults) = (pages.concat(), Vec::new());
    let mut expect = |is_wanted: bool, within: &str, words: &str, of: &str| {
        if within.contains(&bare(words)) != is_wanted {
            faults.push(format!("{} `{words}`{of}", if is_wanted { "no" } else { "a needless" }));
        }
    };
    for (option, words, is_called_for) in signs {
        let is_chosen = option
            .split_once('=')
            .is_none_or(|(key, value)| scenario["rules"][key] == Setting::typed(key, value).value);
        expect(is_chosen && is_called_for(scenario), &all, words, "");
    }
    let tables = scenario["rules"].as_object().unwrap().iter();
    for (table, rows) in tables.filter_map(|(table, rows)| Some((table, rows.as_object()?))) {
        let schema = &game.shape().schema["properties"]["rules"]["properties"][table]["additionalProperties"];
        let names: Vec<String> = rows.iter().map(|(key, row)| bare(&row_name(key, row))).collect();
        let heading = format!("({})", schema["properties"]["name"]["x-rule"].as_str().unwrap());
        let section = reference.split_once(&heading).map_or("", |(_, rest)| rest);
        for ((key, row), name) in rows.iter().zip(&names) {
            let Some(is_used) = uses(scenario, table, key) else { continue };
            expect(
                is_used,
                if table == "eras" {
                    &all
                } else if is_used {
                    section
                } else {
                    &reference
                },
                name,
                "",
            );
            let Some((_, entry)) = section.split_once(name).filter(|_| is_used) else { continue };
            let ends =
                names.iter().map(String::as_str).chain(["(H", "(F"]).filter_map(|next| entry.find(next));
            let entry = &entry[..ends.min().unwrap_or(entry.len())];
            for cell in bearing_on_a_battle(row, schema).filter(|cell| *cell.value != cell.schema["default"])
            {
                // A roll is to the left of its name, and morale is only for tests.
                let is_elsewhere = ["from", "to", "roll"].contains(&cell.path[0]);
                if let Some(number) = cell.value.as_f64().filter(|_| !is_elsewhere)
                    && (cell.path[0] != "morale" || tests(scenario))
                {
                    let number = number.to_string().replace('-', "−");
                    expect(true, entry, &number, &format!(" for the {} of {name}", cell.path[0]));
                }
            }
        }
    }
    faults
}

fn check(key: &str, signs: &[Sign]) {
    let games = games::rule_sets();
    let game = &*games.named(key).unwrap();
    for option in options(game).concat() {
        assert!(signs.iter().any(|sign| sign.0 == option), "no words are looked for under `{option}`");
    }
    let mut wrong = Vec::new();
    for battle in battles(game) {
        wrong.extend(faults(game, &battle, signs).iter().map(|fault| format!("{fault} in {battle:?}")));
    }
    assert!(wrong.is_empty(), "{} faults:\n{}", wrong.len(), wrong.join("\n"));
}

#[test]
fn the_hominids_sheets_have_every_role_faction_creature_and_option_in_use_and_no_other() {
    check("hominids", HOMINIDS);
}

#[test]
fn the_fantasy_sheets_have_every_troop_spell_and_option_in_use_and_no_other() {
    check("fantasy", FANTASY);
}

#[test]
fn the_wooden_sheets_have_every_arm_and_option_in_use_and_no_other() {
    check("wooden", WOODEN);
}

/// What a real floor and a real arm do for themselves, and what only limits a scenario.
const NOT_FOR_A_REAL_TABLE: [&str; 18] = [
    "most_guns",
    "wall_distance",
    "flag_base",
    "figure_gap",
    "lowest_release",
    "highest_release",
    "steepest_down",
    "steepest_up",
    "top_speed",
    "shaky_direction",
    "shaky_elevation",
    "shaky_speed",
    "practised_direction",
    "practised_elevation",
    "practised_speed",
    "marksman_direction",
    "marksman_elevation",
    "marksman_speed",
];

/// The list of house rules does not count: it would not tell a player of the usual value.
#[test]
fn every_number_and_switch_of_the_rules_reaches_the_sheets_of_some_battle() {
    for game in games::rule_sets().shipped {
        let told = |recipe: &Recipe| {
            let board = game.open(recipe).ok()?;
            Some(format!("{:?}", (game.brief(&*board).unwrap().sections, game.kit(&*board).unwrap())))
        };
        let (usual, schema) = (&game.shape().usual_rules, &game.shape().schema["properties"]["rules"]);
        let mut battles = battles(&*game);
        battles.sort_by_key(|(_, settings)| std::cmp::Reverse(settings.len()));
        let battles: Vec<_> = battles.iter().map(recipe).map(|recipe| (told(&recipe), recipe)).collect();
        let mut reached = BTreeSet::new();
        let mut kinds = BTreeSet::new();
        for cell in bearing_on_a_battle(usual, schema) {
            let others = match cell.value {
                Value::Bool(yes) => vec![json!(!yes)],
                Value::Number(_) | Value::Null => {
                    let now = cell.value.as_f64().unwrap_or(1.0);
                    [1.0, -1.0, 0.5].map(|step| Setting::typed("", &(now + step).to_string()).value).into()
                }
                _ => continue,
            };
            // One row stands for its table.
            let kind = [cell.path[0], cell.path[cell.path.len() - 1]];
            let differs = |(before, recipe): &(Option<String>, Recipe)| {
                let mut after = others.iter().filter_map(|value| {
                    let mut recipe = recipe.clone();
                    recipe.settings.push(Setting { key: cell.path.join("."), value: value.clone() });
                    told(&recipe)
                });
                after.any(|after| Some(&after) != before.as_ref())
            };
            if !NOT_FOR_A_REAL_TABLE.contains(&kind[0]) {
                kinds.insert(kind);
                if !reached.contains(&kind) && battles.iter().any(differs) {
                    reached.insert(kind);
                }
            }
        }
        assert_eq!(&kinds - &reached, BTreeSet::new(), "{}", game.about().key);
    }
}
