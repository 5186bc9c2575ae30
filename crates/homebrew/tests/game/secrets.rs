//! Counters that lie face down.

use engine::testing::{Conformance, Script};
use engine::{Game, Present, Side, Viewer, house_rules::to_json};
use homebrew::{Action, Book, Homebrew};
use language::Order;
use serde_json::json;
use tabletop::Pick;

use crate::checking::SMALL;
use crate::playing::battles;
use crate::table::{aimed, allows, script};

const AUCTION: &str = "secret bid from 0 to 5 on side
counter gold = 3 on side
when turn_begins
  for each side
    seal side.bid where bid <= side.gold
  score(first_side) += first_side.bid * 100
  for each side
    reveal side.bid
    score(side) += side.bid";

const BLINDS: &str = "secret truth = real, dummy
when battle_begins
  for each piece
    seal piece.truth
action Probe (man: own piece, target: enemy) in movement
  reveal target.truth
  remove target, man if target.truth is dummy and roll D6 >= 4";

fn answer(pick: Pick) -> Action {
    Order { action: None, with: vec![pick] }.into()
}

fn blinds(second: &str) -> Script<Homebrew> {
    let mut script = script(BLINDS, "");
    script.act(answer(Pick::Word("real".into()))).act(answer(Pick::Word(second.into())));
    script
}

#[test]
fn a_secret_counts_for_nothing_until_it_is_revealed() {
    let mut script = script(AUCTION, "");
    assert!(!allows(&script, &answer(Pick::Number(4))));
    script.act(answer(Pick::Number(3))).act(answer(Pick::Number(1)));
    let scene = to_json(&Homebrew::scene(script.view(Viewer::Spectator)));
    assert_eq!([0, 1].map(|side| scene["sides"][side]["score"].clone()), [3, 1]);
}

#[test]
fn only_its_keeper_sees_it() {
    let token = |viewer: Viewer| {
        to_json(&Homebrew::scene(blinds("dummy").view(viewer)))["special"]["tokens"][1]["value"].clone()
    };
    let viewers = [Viewer::from(Side::Second), Side::First.into(), Viewer::Shared, Viewer::Spectator];
    assert_eq!(viewers.map(token), ["(dummy)", "?", "?", "?"]);
}

#[test]
fn neither_the_log_nor_an_order_card_tells_what_was_chosen() {
    let told = |bid| {
        let (Script { game, mut state, .. }, action) = (script(AUCTION, ""), answer(Pick::Number(bid)));
        let (card, mut events) = (
            Homebrew::describe(game.view(&state, Viewer::Spectator), &action),
            Vec::<homebrew::Event>::new(),
        );
        let checked = game.check(&state, &action).unwrap();
        game.execute(&mut state, checked, &mut events);
        (card, events)
    };
    assert_eq!(told(1), told(2));
}

#[test]
fn an_attack_that_turns_on_an_enemys_secret_shows_no_odds() {
    let odds = |script: &Script<Homebrew>| {
        let query = serde_json::from_value(json!({ "type": "aim", "piece": 0, "target": 100 })).unwrap();
        to_json(&Homebrew::preview(script.view(Side::First), &query))["targets"][0]["odds"].clone()
    };
    let mut script = blinds("dummy");
    assert_eq!(odds(&script), json!([]));
    script.act(aimed("Probe")).roll([1]).act(Action::Pass);
    assert_eq!(odds(&script)[0]["chance"]["value"], 0.5);
}

#[test]
fn a_game_with_secrets_conforms() {
    let book =
        Book::read(&SMALL.replace("kind soldier", &format!("{AUCTION}\n{BLINDS}\nkind soldier"))).unwrap();
    let scenario = battles(&book, 0)[0].scenario().clone();
    Conformance { games: 8, inspect_one_in: 1, ..Conformance::default() }.run::<Homebrew>(&book, &[scenario]);
}
