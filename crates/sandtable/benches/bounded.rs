//! The dearest odds, and reviews of small and large games: `cargo bench --bench bounded`. Name `odds`, `steps` or
//! `reviews` after `--` for one table. `steps` holds each game's `Tactics::step_work` against the clock.

use std::{error::Error, sync::Arc, time::Instant};

use engine::{Complete, Next, Side, Step, Stream, Streams, apply, odds::Given};
use fantasy::Fantasy;
use hominids::Hominids;
use players::{Deed, Played, REVIEW_BUDGET, Strategy};
use serde_json::{Value, json};
use wooden::Wooden;

type Outcome = Result<(), Box<dyn Error>>;

fn set_up<G: Complete<Definition = ()>>(scenario: Value) -> Result<Arc<G>, files::FileError> {
    files::Recipe::of(files::File::from_json("the scenario", scenario)).set_up(&()).map(Arc::new)
}

fn timed(what: &str, work: impl FnOnce() -> Outcome) -> Outcome {
    let began = Instant::now();
    work()?;
    println!("| {what} | {:.1} ms |", began.elapsed().as_secs_f64() * 1e3);
    Ok(())
}

fn selection<G: Complete<Definition = ()>>(what: &str, scenario: Value, query: Value) -> Outcome {
    let (game, query) = (set_up::<G>(scenario)?, serde_json::from_value(query)?);
    let state = game.start(&mut ());
    timed(what, || {
        let preview = serde_json::to_string(&G::preview(game.view(&state, Side::First.into()), &query))?;
        assert!(preview.matches("fraction").count() >= 200, "a target has no odds");
        Ok(())
    })
}

fn odds() -> Outcome {
    println!("| Odds | Time |\n|---|---|");
    let most = json!({ "melee": "6D20+20", "shoot": "6D20+20" });
    let mut rules = json!({ "morale_dice": "6D20+20", "backfire_dice": "6D20+20", "frenzy_backfires": 10, "shooting_range": 600, "shooting_arc": 90 });
    (0..90).for_each(|row| rules["troops"][format!("troop_{row}")] = most.clone());
    let far = |place: u32, apart: f64, y: f64| json!([3.0 + apart * f64::from(place), y]);
    let line: Vec<_> = (0..100)
        .map(|place| json!({ "troop": "warband", "hits": place / 2, "at": far(place, 5.0, 500.0) }))
        .collect();
    let sides = json!([{ "pieces": [{ "troop": "troop_0", "at": [250, 10] }] }, { "pieces": line }]);
    let table = json!({ "width": 600, "depth": 600 });
    let scenario = json!({ "game": "fantasy", "table": table, "rules": rules, "start": { "phase": "shooting" }, "sides": sides });
    let game = set_up::<Fantasy>(scenario.clone())?;
    let troop = || Given::Word("troop_0".to_owned());
    for (what, name, options) in [
        (
            "A test on 6D20 with 20 re-rolls",
            "morale",
            [("troop", troop()), ("hits", Given::Number(120.0)), ("rerolls", Given::Number(20.0))],
        ),
        (
            "A frenzy on 6D20, its backfire and the test after them",
            "melee",
            [("attacker", troop()), ("defender", troop()), ("frenzy", Given::Flag(true))],
        ),
    ] {
        let rules = &engine::Game::scenario(&*game).rules;
        timed(what, || Ok(engine::odds::ask::<Fantasy>(&(), rules, name, &options).map(drop)?))?;
    }
    selection::<Fantasy>(
        "Selecting a shooter with 100 targets, all on 6D20",
        scenario,
        json!({ "type": "select", "piece": 0 }),
    )?;
    let row = |y| -> Vec<_> { (0..100).map(|place| json!({ "at": far(place, 1.5, y) })).collect() };
    let rules = json!({ "lob_die": 20, "lob_per_pip": 12, "damage_dice": 3, "damage_die": 12 });
    let sides = [1.0, 30.0].map(|y| json!({ "pieces": row(y) }));
    let scenario = json!({ "game": "hominids", "table": table, "rules": rules, "start": { "phase": "lob" }, "sides": sides });
    selection::<Hominids>(
        "Selecting a hominid with 100 targets, on D20 and 3D12",
        scenario,
        json!({ "type": "select", "piece": 0 }),
    )
}

struct Record<G: Complete> {
    line: Vec<Played<G>>,
    states: Vec<G::State>,
    seconds_a_step: f64,
}

/// Plays `drill` against `drill` for at most `most_steps` after deployment, as a simulation would.
fn play<G: Complete>(game: &Arc<G>, most_steps: u32) -> Result<Record<G>, Box<dyn Error>> {
    let (mut drill, Streams { mut dice, .. }) =
        (Strategy::named(game.definition(), "drill")?.player(game), Streams::numbered(1, 0));
    let (mut state, mut line, mut states) = (game.start(&mut ()), Vec::new(), Vec::new());
    let (mut deed, mut steps, mut seconds) = (Deed::Other, 0, 0.0);
    for entry in 0.. {
        line.push(Played::<G> { entry, deed });
        states.push(state.clone());
        let (began, is_in_play) = (Instant::now(), game.moment(&state).turn > 0);
        let step = match game.next(&state) {
            Next::Over(_) => break,
            _ if steps == most_steps => break,
            Next::Decide(side) => {
                Step::Act { side, action: drill.choose(game.view(&state, side.into()), &mut Stream::new(1)) }
            }
            Next::Roll(roll) => Step::Roll(dice.roll(roll.faces)),
            Next::Draw(draw) => Step::Draw(game.imagine(&state, &draw, &mut dice)),
        };
        apply(&**game, &mut state, &step, &mut ()).map_err(|why| format!("{why:?}"))?;
        if is_in_play {
            (steps, seconds) = (steps + 1, seconds + began.elapsed().as_secs_f64());
        }
        deed = if let Step::Act { action, .. } = step { Deed::Choice(action) } else { Deed::Chance };
    }
    Ok(Record { line, states, seconds_a_step: seconds / f64::from(steps) })
}

fn battle<G: Complete>(what: &str, game: Arc<G>, most_steps: u32, is_reviewed: bool) -> Outcome {
    // The first game also makes the tables that are made once.
    let Record { line, states, .. } = play(&game, most_steps)?;
    if !is_reviewed {
        let (micros, work) =
            (play(&game, most_steps)?.seconds_a_step * 1e6, game.step_work(&states[states.len() - 1]));
        println!("| {what} | {micros:.1} µs | {work:.1} | {:.2} µs |", micros / work);
        return Ok(());
    }
    let (began, state_after) = (Instant::now(), |entry| states.get(entry as usize).cloned());
    let review =
        players::review(&game, &line, &state_after, REVIEW_BUDGET, &false.into()).ok_or("no review")?;
    let (judged, seconds) = (review.points.len(), began.elapsed().as_secs_f64());
    println!("| {what} | {judged} of {} | {seconds:.1} s |", judged + review.unjudged as usize);
    Ok(())
}

/// Round obstacles in rows across the middle of a table that is 120 inches square.
fn obstacles(kind: &str, features: u32, corners: u32) -> Vec<Value> {
    let obstacle = |number: u32| {
        let (x, y) = (3.0 + 6.0 * f64::from(number % 20), 33.0 + 6.0 * f64::from(number / 20));
        let angles =
            (0..corners).map(|corner| std::f64::consts::TAU * f64::from(corner) / f64::from(corners));
        json!({ "kind": kind, "outline": angles.map(|angle| [x + angle.cos(), y + angle.sin()]).collect::<Vec<_>>() })
    };
    (0..features).map(obstacle).collect()
}

fn battles(is_reviewed: bool) -> Outcome {
    let most_steps = if is_reviewed { 20_000 } else { 1500 };
    for [count, features, corners] in
        [[5, 0, 0], [50, 0, 0], [100, 0, 0], [5, 200, 4], [50, 20, 20], [50, 200, 200]]
    {
        if is_reviewed && (count != 50 || corners == 20) {
            continue;
        }
        let most_steps = if features > 0 { 1500 } else { most_steps };
        let crowd = |game: &str, kind: &str, piece: Value| {
            let (side, depth) = (json!({ "pieces": [piece] }), if features > 0 { 120 } else { 48 });
            let (table, rules) = (json!({ "width": 120, "depth": depth }), json!({ "deployment_depth": 16 }));
            json!({ "game": game, "table": table, "rules": rules, "terrain": obstacles(kind, features, corners), "sides": [side, side] })
        };
        let what = |game| format!("{game}, {count} a side, {features} features of {corners} corners");
        battle(
            &what("Hominids"),
            set_up::<Hominids>(crowd("hominids", "rocks", json!({ "count": count })))?,
            most_steps,
            is_reviewed,
        )?;
        let warbands = json!({ "count": count, "troop": "warband" });
        battle(
            &what("Fantasy"),
            set_up::<Fantasy>(crowd("fantasy", "woods", warbands))?,
            most_steps,
            is_reviewed,
        )?;
    }
    for units in [3, 12, 50].into_iter().filter(|&units| !is_reviewed || units == 50) {
        let side = json!({ "pieces": vec![json!({ "troop": "infantry", "figures": 20 }); units] });
        let scenario = json!({ "game": "wooden", "table": { "width": 120.max(12 * units), "depth": 144 }, "sides": [side, side] });
        battle(
            &format!("Wooden Wars, {units} units of 20 a side"),
            set_up::<Wooden>(scenario)?,
            most_steps / 10,
            is_reviewed,
        )?;
    }
    fn usual<G: Complete<Definition = ()>>(is_reviewed: bool) -> Outcome {
        let game = Arc::new(files::game::<G>(&G::about(&()).scenarios[0].toml)?);
        battle(
            &format!("`{}/{}`", G::about(&()).key, G::about(&()).scenarios[0].key),
            game,
            u32::MAX,
            is_reviewed,
        )
    }
    [usual::<Hominids>, usual::<Fantasy>, usual::<Wooden>]
        .into_iter()
        .try_for_each(|usual| usual(is_reviewed))
}

fn main() -> Outcome {
    let words: Vec<_> = std::env::args().skip(1).collect();
    // `cargo test --all-targets` runs this too, without `--bench`.
    let is_asked = |table: &str| words == ["--bench"] || words.iter().any(|word| word == table);
    if is_asked("odds") {
        odds()?;
    }
    if is_asked("steps") {
        println!("| Battle | A step | Its work | A unit of work |\n|---|---|---|---|");
        battles(false)?;
    }
    if is_asked("reviews") {
        println!("| Review | Episodes judged | Time |\n|---|---|---|");
        battles(true)?;
    }
    Ok(())
}
