//! The rules of the table, which are beneath every game's own.

use engine::{Game, Present, Side, Viewer, house_rules::to_json, testing::Script};
use files::{File, Recipe};
use geometry::Point;
use homebrew::{Action, Book, Homebrew};
use language::Order;
use tabletop::Pick;

use crate::checking::SMALL;

pub fn script(rules: &str, scenario: &str) -> Script<Homebrew> {
    let source = SMALL.replace("kind soldier", &format!("{rules}\nkind soldier"));
    let book = Book::read(&source.replace("table = {", &format!("{scenario}\ntable = {{"))).unwrap();
    Script::of(
        Recipe::of(File::parse("scenario", &book.about().scenarios[0].toml).unwrap()).set_up(&book).unwrap(),
    )
}

pub fn allows(script: &Script<Homebrew>, action: &Action) -> bool {
    script.game.check(&script.state, action).is_ok()
}

fn move_to(x: f64, y: f64, via: &[Point]) -> Action {
    Action::Move {
        action: Some("Move".to_owned()),
        piece: 0,
        to: Point::new(x, y),
        via: via.to_vec(),
        facing: None,
    }
}

pub fn aimed(action: &str) -> Action {
    Order { action: Some(action.to_owned()), with: vec![Pick::Number(0), Pick::Number(100)] }.into()
}

const PATCH: &str = "terrain = [{ kind = 'patch', outline = [[11, 4], [13, 4], [13, 5], [11, 5]] }]";

#[test]
fn t1_slow_ground_costs_more_and_blocked_ground_is_gone_round() {
    let slow = script("ground patch\n  slows = 3", PATCH);
    assert!(allows(&slow, &move_to(12.0, 6.0, &[])) && !allows(&slow, &move_to(12.0, 6.1, &[])));
    let blocked = script("ground patch\n  blocks_movement = yes", PATCH);
    assert!(!allows(&blocked, &move_to(12.0, 6.0, &[])));
    assert!(allows(&blocked, &move_to(13.6, 5.0, &[Point::new(13.6, 3.0)])));
}

#[test]
fn t2_sight_does_not_pass_through_ground_that_blocks_it() {
    let rules = |blocks: &str| {
        format!(
            "ground patch\n  blocks_sight = {blocks}\naction Wave (man: own piece, other: enemy where sees(man, other)) in movement\n  say \"Hello\""
        )
    };
    assert_eq!(
        ["yes", "no"].map(|blocks| allows(&script(&rules(blocks), PATCH), &aimed("Wave"))),
        [false, true]
    );
}

#[test]
fn t3_a_side_buys_no_more_than_its_points() {
    let book = Book::read(&SMALL.replace("{ pieces = [{ at = [12, 2] }] }", "{ budget = 5 }")).unwrap();
    let game = Recipe::of(File::parse("scenario", &book.about().scenarios[0].toml).unwrap()).set_up(&book);
    let (mut script, buy) =
        (Script::<Homebrew>::of(game.unwrap()), Action::Recruit { kind: "soldier".into() });
    assert!(!allows(&script, &Action::Pass));
    script.act(buy.clone()).act(buy.clone());
    assert!(!allows(&script, &buy));
}

#[test]
fn t4_a_card_is_secret_and_is_needed_for_its_action() {
    let rules = "cards = bomb, dud\nwhen battle_begins\n  deal first_side\n\
        action Bomb (man: own piece, target: enemy) in movement playing bomb\n  remove target, man";
    let [mut lucky, mut unlucky] = [0; 2].map(|_| script(rules, ""));
    lucky.roll([1]);
    unlucky.roll([2]);
    let scene = |script: &Script<Homebrew>, viewer: Viewer| to_json(&Homebrew::scene(script.view(viewer)));
    assert_ne!(scene(&lucky, Side::First.into()), scene(&unlucky, Side::First.into()));
    assert_eq!(scene(&lucky, Side::Second.into()), scene(&unlucky, Side::Second.into()));
    assert!(allows(&lucky, &aimed("Bomb")) && !allows(&unlucky, &aimed("Bomb")));
}

#[test]
fn t5_the_higher_score_wins_at_the_turn_limit() {
    let mut script = script("number turn_limit = 1\nwhen turn_begins\n  score(second_side) += 1", "");
    script.act(Action::Pass).act(Action::Pass);
    assert_eq!(script.verdict().unwrap().winner, Some(Side::Second));
}

#[test]
fn a_special_rule_changes_a_games_own_value_and_replaces_its_step() {
    let rule = "---\nfor: apes\n---\n# Calm\n```rules\nchange rush_distance to 1\"\ninstead of enrage\n  say \"Nobody is angry.\"\n```\n";
    let book = crate::playing::starter("apes");
    let clash = Recipe::of(File::parse("scenario", &book.about().scenarios[0].toml).unwrap());
    let recipe = Recipe { house_rules: vec![File::parse("calm.md", rule).unwrap()], ..clash };
    let script = Script::<Homebrew>::of(recipe.set_up(&book).unwrap());
    let rush = |y| Action::Move {
        action: Some("Rush".to_owned()),
        piece: 0,
        to: Point::new(18.0, y),
        via: Vec::new(),
        facing: None,
    };
    assert!(allows(&script, &rush(6.5)) && !allows(&script, &rush(6.6)));
}

#[test]
fn how_far_a_piece_may_turn_can_depend_on_the_piece() {
    let rules = "kind ship\n  width = 1\", helm = 30\naction Sail (it: own piece, spot: move up to 3\" turning it.helm) in movement\n  \
        require not on_left(spot, it)";
    let script = script(rules, "");
    let sail = |x, degrees| {
        let facing = Some(geometry::Facing::new(degrees));
        Action::Move {
            action: Some("Sail".to_owned()),
            piece: 0,
            to: Point::new(x, 4.0),
            via: Vec::new(),
            facing,
        }
    };
    assert_eq!(
        [sail(13.0, 30.0), sail(13.0, 31.0), sail(11.0, 30.0)].map(|it| allows(&script, &it)),
        [true, false, false]
    );
}

#[test]
fn a_deck_that_is_shuffled_has_all_its_cards_again() {
    let faces_after = |between: &str| {
        let rules = format!(
            "deck omens = owl, wolf, bat\nwhen battle_begins\n  let one = draw omens\n  {between}\n  let other = draw omens"
        );
        let engine::Next::Roll(roll) = script(&rules, "").roll([1]).due() else { panic!("a card is due") };
        roll.faces
    };
    assert_eq!(["say \"Wait\"", "shuffle omens"].map(faces_after), [2, 3]);
}

#[test]
fn an_action_may_belong_to_several_phases() {
    let rules = "when battle_begins\n  play dawn\n  play noon\n  play dusk\n\
        action Wave (man: own piece, other: enemy) in dawn or dusk\n  say \"Hello\"\n\
        action Nap (man: own piece) in noon\n  say \"Hush\"";
    let mut script = script(rules, "");
    let may_wave = [0; 4].map(|_| {
        let may_wave = allows(&script, &aimed("Wave"));
        script.act(Action::Pass);
        may_wave
    });
    assert_eq!(may_wave, [true, false, true, false]);
}

#[test]
fn an_if_with_three_values_after_a_verb_is_its_value() {
    let winner =
        |line: &str| script(&format!("when battle_begins\n  {line}"), "").verdict().map(|it| it.winner);
    assert_eq!(winner("win if(1 > 2, first_side, second_side)"), Some(Some(Side::Second)));
    assert_eq!(winner("win if (1 > 2)"), None);
}

#[test]
fn those_that_are_drawn_up_stand_level_with_one_that_was_placed() {
    let book = Book::read(&SMALL.replace("{ at = [12, 2] }", "{ at = [12, 2] }, { count = 2 }")).unwrap();
    let mut script = Script::<Homebrew>::of(crate::playing::set_up(&book, 0, ""));
    script.act(Action::DeployAll);
    assert_eq!([1, 2].map(|id| script.state.pose(id).unwrap().1.at.y <= 2.0), [true; 2]);
}

#[test]
fn a_card_says_what_it_does_though_it_is_played_under_another_heading() {
    let mut script =
        Script::<Homebrew>::of(crate::playing::set_up(&crate::playing::starter("skirmish"), 0, ""));
    script.roll([3]);
    let card = to_json(&Homebrew::scene(script.view(Side::First)))["sides"][0]["hand"][0].take();
    assert!(card["name"] == "Point blank" && card["text"].to_string().contains("shoots first"), "{card}");
}
