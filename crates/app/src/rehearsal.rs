//! "Try it": finds a position in which a special rule is about to matter.
//!
//! The same steps are played with the rule and without it, until the two games first differ.

use engine::{
    Complete, Next, Side, Step, Streams, apply,
    house_rules::{schema_within, to_json},
};
use files::{FileError, Recipe, Shape};
use serde_json::Value;

use crate::protocol::Rehearsal;

/// Of all the games that are tried.
const MOST_STEPS: u32 = 12_000;

pub fn rehearse<G: Complete>(
    definition: &G::Definition,
    recipe: &Recipe,
    key: &str,
) -> Result<Rehearsal, FileError> {
    let shape = Shape::of::<G>(definition);
    let set_up = |scenario: &Value| -> Option<G> {
        G::set_up_under(definition, serde_json::from_value(scenario.clone()).ok()?).ok()
    };
    let game = recipe.begin::<G>(definition)?.0;
    let mut scenario = mustered(&game).unwrap_or_else(|| to_json(game.scenario()));
    let unknown = || FileError::new(key, "this battle has no such special rule");
    let own =
        serde_json::json!({ "special": { key: scenario["rules"]["special"].get(key).ok_or_else(unknown)? } });
    field_new_rows(&mut scenario, &shape, &shape.usual_under(&own), |scenario| set_up(scenario).is_some());
    let mut plain = scenario.clone();
    plain["rules"]["special"].as_object_mut().map(|special| special.shift_remove(key));
    let games = set_up(&scenario).zip(set_up(&plain));
    let found = games.and_then(|(with, without)| {
        let mut steps = MOST_STEPS;
        (0..)
            .map_while(|seed| (steps > 0).then(|| first_difference(&with, &without, seed, &mut steps)))
            .flatten()
            .next()
    });
    Ok(match found {
        Some((position, side)) => {
            Rehearsal { scenario: position.as_ref().map_or(scenario, to_json), side, matters: true }
        }
        None => Rehearsal { scenario, side: Side::First, matters: false },
    })
}

/// The first position in which both sides have pieces, if the players must choose them.
fn mustered<G: Complete>(game: &G) -> Option<Value> {
    let has_armies =
        |scenario: &Value| [0, 1].iter().all(|&side| scenario["sides"][side]["pieces"][0].is_object());
    if has_armies(&to_json(game.scenario())) {
        return None;
    }
    let (mut state, mut streams, mut drill) = (game.start(&mut ()), Streams::numbered(0, 0), game.drill());
    while let Next::Decide(side) = game.next(&state) {
        let action = drill.choose(game.view(&state, side.into()), &mut streams.players[side]);
        apply(game, &mut state, &Step::Act { side, action }, &mut ()).ok()?;
        if let Some(mut position) =
            game.position(&state).map(|position| to_json(&position)).filter(has_armies)
        {
            // What the first side is given is not paid for.
            position["sides"][0].as_object_mut()?.shift_remove("budget");
            return Some(position);
        }
    }
    None
}

/// Gives the first side one of each row that the rule adds to a table, such as a troop or a scroll, unless it has one.
fn field_new_rows(scenario: &mut Value, shape: &Shape, with_rule: &Value, is_sound: impl Fn(&Value) -> bool) {
    let side = schema_within(&shape.schema["properties"]["sides"], "0").unwrap_or(&Value::Null);
    let piece = &side["properties"]["pieces"]["items"];
    let pieces = scenario["sides"][0]["pieces"].as_array().map_or(0, Vec::len);
    let holders =
        (0..pieces).map(|at| (format!("/sides/0/pieces/{at}"), piece)).chain([("/sides/0".to_owned(), side)]);
    for (table, rows) in entries(with_rule) {
        let names_a_row = |schema: &Value| {
            schema["x-keys"].as_str().and_then(|keys| keys.strip_prefix("rules.")) == Some(table)
        };
        for (row, _) in entries(rows).filter(|(row, _)| shape.usual_rules[table].get(row).is_none()) {
            let keys = holders
                .clone()
                .flat_map(|(path, schema)| entries(&schema["properties"]).map(move |key| (path.clone(), key)))
                .filter(|(_, (_, schema))| names_a_row(schema) || names_a_row(&schema["items"]));
            let mut named = keys.clone().filter_map(|(path, (key, _))| scenario.pointer(&path)?.get(key));
            if named.any(|named| {
                named == row || named.as_array().is_some_and(|all| all.iter().any(|it| it == row))
            }) {
                continue;
            }
            let fielded = keys.filter_map(|(path, (key, schema))| {
                let mut fielded = scenario.clone();
                let holder = fielded.pointer_mut(&path)?;
                holder[key] = if names_a_row(schema) { row.as_str().into() } else { [row.as_str()].into() };
                // A piece's name may say what it used to be.
                if names_a_row(schema) && path.contains("pieces") {
                    holder.as_object_mut()?.shift_remove("name");
                }
                Some(fielded)
            });
            if let Some(sound) = { fielded }.find(&is_sound) {
                *scenario = sound;
            }
        }
    }
}

fn entries(table: &Value) -> impl Iterator<Item = (&String, &Value)> + Clone {
    table.as_object().into_iter().flatten()
}

/// The last position before the games differ, unless that is the start, and the side to play there.
fn first_difference<G: Complete>(
    with: &G,
    without: &G,
    seed: u64,
    steps: &mut u32,
) -> Option<(Option<G::Scenario>, Side)> {
    let games = [with, without];
    let (mut events, mut streams) = ([Vec::new(), Vec::new()], Streams::numbered(seed, 0));
    let mut states = [0, 1].map(|at| games[at].start(&mut events[at]));
    let (mut drills, mut latest) = (games.map(G::drill), (None, Side::First));
    // Each game counts for something, however short.
    *steps = steps.saturating_sub(50);
    loop {
        *steps = steps.checked_sub(1)?;
        let [due, usually_due] = [0, 1].map(|at| games[at].next(&states[at]));
        if events[0] != events[1] || format!("{due:?}") != format!("{usually_due:?}") {
            return Some(latest);
        }
        events.iter_mut().for_each(Vec::clear);
        let step: Step<G> = match due {
            Next::Decide(side) => {
                latest = with.position(&states[0]).map_or(latest, |position| (Some(position), side));
                let [choices, usual] = [0, 1].map(|at| {
                    let view = games[at].view(&states[at], side.into());
                    let mut actions = vec![drills[at].choose(view, &mut streams.players[side].clone())];
                    G::candidates(view, &mut actions);
                    actions
                });
                if choices != usual {
                    return Some(latest);
                }
                Step::Act { side, action: choices.into_iter().next()? }
            }
            Next::Roll(roll) => Step::Roll(streams.dice.roll(roll.faces)),
            Next::Draw(draw) => Step::Draw(with.imagine(&states[0], &draw, &mut streams.dice)),
            Next::Over(_) => return None,
        };
        match [0, 1].map(|at| apply(games[at], &mut states[at], &step, &mut events[at]).is_ok()) {
            [true, true] => {}
            [false, false] => return None,
            _ => return Some(latest),
        }
    }
}
