//! The shared computer players, in every game.

use std::sync::Arc;

use engine::{Complete, Next, Step, Stream, Streams, play_out};
use players::Strategy;

use crate::running::run;

/// Plays each scenario, and now and then asks the players to choose both in the true state and in one that
/// differs from it only in secrets. Returns how many such pairs really differed.
fn choices_ignore_secrets<G: Complete<Definition = ()>>() -> (&'static str, usize) {
    let mut pairs = 0;
    for (number, scenario) in (0..).zip(&G::about(&()).scenarios) {
        let game = Arc::new(files::game::<G>(&scenario.toml).unwrap());
        if !game.has_secrets() {
            continue;
        }
        let player = |name| Strategy::<G>::named(&(), name).unwrap().player(&game);
        let ([mut first, mut second], mut stream) = (["drill"; 2].map(player), Stream::new(number));
        let compare = |state: &G::State, _: Step<G>, (): &mut ()| {
            let Next::Decide(side) = game.next(state) else { return };
            let twin = G::guess(game.view(state, side.into()), &mut stream);
            if twin != *state && stream.below(12) == 0 {
                pairs += 1;
                for name in ["search:30", "bold:12", "beginner"] {
                    let choice =
                        |state| player(name).choose(game.view(state, side.into()), &mut Stream::new(7));
                    assert_eq!(choice(state), choice(&twin), "{name} in {}", scenario.key);
                }
            }
        };
        play_out(
            &*game,
            &mut game.start(&mut ()),
            [&mut *first, &mut *second],
            &mut Streams::numbered(number, 0),
            &mut (),
            compare,
        )
        .unwrap();
    }
    (&G::about(&()).key, pairs)
}

#[test]
fn no_player_chooses_by_what_the_enemy_really_holds() {
    let compared = games::for_every_game!(choices_ignore_secrets);
    assert!(compared.iter().any(|&(game, pairs)| game == "fantasy" && pairs >= 20), "{compared:?}");
}

#[test]
fn search_chooses_the_same_whatever_dice_are_to_come() {
    let game = Arc::new(
        files::game::<hominids::Hominids>(
            &<hominids::Hominids as engine::Game>::about(&()).scenarios[0].toml,
        )
        .unwrap(),
    );
    let steps_under = |dice| {
        let [mut first, mut second] =
            ["search:30"; 2].map(|name| Strategy::named(&(), name).unwrap().player(&game));
        let (mut streams, mut steps) =
            (Streams { dice: Stream::new(dice), ..Streams::numbered(1, 0) }, Vec::new());
        let mut state = engine::Game::start(&*game, &mut ());
        let note = |_: &_, step: Step<_>, (): &mut ()| steps.push(engine::house_rules::to_json(&step));
        play_out(&*game, &mut state, [&mut *first, &mut *second], &mut streams, &mut (), note).unwrap();
        steps
    };
    let usual = steps_under(0);
    for dice in 1..5 {
        let (at, (one, other)) =
            usual.iter().zip(steps_under(dice)).enumerate().find(|(_, (one, other))| *one != other).unwrap();
        assert!(
            at > 5 && one.get("roll").is_some() && other.get("roll").is_some(),
            "they part at {one}, not at a die"
        );
    }
}

#[test]
fn every_level_plays_every_game() {
    for game in games::rule_sets().keys() {
        for players in ["search:10,beginner", "wary:10,casual"] {
            let played =
                run(&format!("play {game} --players {players} --set turn_limit=2 --seed 1 --json")).json();
            assert_eq!(played["finished"], true, "{game}, {players}");
        }
    }
    assert_eq!(run("play hominids --players search,bold --set turn_limit=1 --json").json()["turns"], 1);
}
