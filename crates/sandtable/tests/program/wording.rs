//! Hints, logs and forms are in a player's words.

use engine::{Complete, Next, Span, Step, Stream, Text, apply, house_rules::schema_of};
use serde_json::Value;

fn is_measured(text: &Text) -> bool {
    text.to_string().contains('°') || text.0.iter().any(|span| matches!(span, Span::Length { .. }))
}

#[test]
fn no_move_that_could_be_hinted_is_given_in_lengths_or_degrees() {
    fn check<G: Complete<Definition = ()>>() {
        let mut said = Vec::new();
        for scenario in &G::about(&()).scenarios {
            let game: G = files::game(&scenario.toml).unwrap();
            let (mut state, mut drill) = (game.start(&mut ()), game.drill());
            for _ in 0..60 {
                let stream = &mut Stream::new(said.len() as u64);
                let step = match game.next(&state) {
                    Next::Over(_) => break,
                    Next::Roll(roll) => Step::Roll(stream.roll(roll.faces)),
                    Next::Draw(draw) => Step::Draw(game.imagine(&state, &draw, stream)),
                    Next::Decide(side) => {
                        let (view, mut actions) = (game.view(&state, side.into()), Vec::new());
                        G::candidates(view, &mut actions);
                        said.extend(actions.iter().map(|action| G::describe(view, action)));
                        Step::Act { side, action: drill.choose(view, stream) }
                    }
                };
                apply(&game, &mut state, &step, &mut ()).unwrap();
            }
        }
        assert_eq!(said.iter().find(|text| is_measured(text)).map(Text::to_string), None);
        said.iter().for_each(|text| println!("{text}"));
        for words in ["close on ", "make for ", "fall back"] {
            assert!(said.iter().any(|text| text.to_string().contains(words)), "nothing says “{words}”");
        }
    }
    games::for_every_game!(check);
}

fn descriptions(schema: &Value, found: &mut Vec<String>) {
    found.extend(schema["description"].as_str().map(str::to_owned));
    let inner = schema.as_object().into_iter().flat_map(|keys| keys.values());
    inner.chain(schema.as_array().into_iter().flatten()).for_each(|inner| descriptions(inner, found));
}

#[test]
fn no_form_speaks_as_a_programmer_would() {
    fn of_game<G: Complete>() -> Value {
        schema_of::<G::Scenario>()
    }
    let schemas = games::for_every_game!(of_game).into_iter().chain([schema_of::<campaign::CampaignFile>()]);
    let mut found = Vec::new();
    schemas.for_each(|schema| descriptions(&schema, &mut found));
    let jargon =
        ["x", "y", "key", "keys", "seed", "quaternion", "deviation", "cell", "entry", "index", "null"];
    let is_jargon = |text: &&String| {
        let mut words = text.split(|letter: char| !letter.is_alphanumeric());
        text.contains(['`', '[', '_']) || words.any(|word| jargon.contains(&word.to_lowercase().as_str()))
    };
    assert!(found.len() > 400, "{}", found.len());
    assert_eq!(found.iter().filter(is_jargon).collect::<Vec<_>>(), [""; 0]);
}
