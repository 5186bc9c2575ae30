//! W15 and W16.

use engine::{Game, Present, Side};
use wooden::{Capture, Ending, Wooden};

use crate::field::*;

const FOOT: &str = "at = [60, 20]";
const NO_SAVES: &str = "rules.officer_save = 7\n";
const HELD: &str = "rules.capture = 'held'\n";
/// Touches a flag at [60, 30].
const TO_THE_FLAG: [f64; 2] = [60.0, 28.76];

fn over(winner: impl Into<Option<Side>>, ending: Ending) -> Option<wooden::Event> {
    Some(wooden::Event::Ended { winner: winner.into(), ending })
}

fn goes_on(battle: &Field) -> bool {
    battle.verdict().is_none()
}

#[test]
fn w15_an_army_is_knocked_over_after_the_rally_phase_whatever_its_commander_and_crews_do() {
    let mut battle = field(
        NO_SAVES,
        FOOT,
        "at = [10, 140], figures = 2 | troop = 'commander', at = [60, 140] | troop = 'artillery', guns = 1, at = [90, 140]",
    );
    assert!(goes_on(battle.fell(1, 0..2).fell(3, [0])));
    assert_eq!(battle.end_activations().events.last().cloned(), over(Side::First, Ending::KnockedOver));
}

#[test]
fn w15_one_manned_gun_keeps_an_army_in_the_field() {
    let mut battle = field("", FOOT, "troop = 'artillery', guns = 1, at = [90, 140]");
    assert!(goes_on(battle.fell(1, 1..3).end_activations()));
}

#[test]
fn w15_both_armies_knocked_over_is_a_draw() {
    let mut battle = field(NO_SAVES, FOOT, FAR);
    assert_eq!(battle.fell(0, 0..20).fell(1, 0..20).events.last().cloned(), over(None, Ending::KnockedOver));
}

#[test]
fn w15_with_held_a_capture_counts_after_the_rally_phase() {
    let mut battle = field(HELD, FOOT, "flag = [60, 30]; at = [10, 140]");
    battle.act(line_to(0, TO_THE_FLAG));
    assert!(goes_on(&battle));
    assert_eq!(battle.end_activations().events.last().cloned(), over(Side::First, Ending::Flag));
    assert_eq!(Wooden::prompt(battle.view(None)).to_string(), "Blue wins: Red's flag is captured.");
}

#[test]
fn w15_infantry_or_cavalry_within_six_inches_stop_a_capture_and_guns_do_not() {
    let held = |red: &str| {
        let mut battle = field(HELD, FOOT, &format!("flag = [60, 30]; {red}"));
        battle.act(line_to(0, TO_THE_FLAG));
        !goes_on(battle.end_activations())
    };
    assert_eq!(
        ["at = [60, 37.2]", "at = [60, 37.3]", "troop = 'artillery', at = [60, 35]"].map(held),
        [false, true, true]
    );
}

#[test]
fn w15_a_capture_is_undone_by_felling_those_who_touch() {
    let mut battle =
        field(&format!("{HELD}rules.officer_rallies = 0"), FOOT, "flag = [60, 30]; at = [10, 140]");
    battle.act(line_to(0, TO_THE_FLAG));
    assert!(goes_on(battle.fell(0, 1..3).end_activations()));
}

#[test]
fn w15_a_touch_captures_at_once_but_only_by_infantry_or_cavalry() {
    let after = |blue| {
        let mut battle = field("", blue, "flag = [60, 30]; at = [60, 35]");
        battle.act(line_to(0, TO_THE_FLAG));
        battle.events.last().cloned() == over(Side::First, Ending::Flag)
    };
    assert_eq!(
        [FOOT, "troop = 'commander', at = [60, 20]", "troop = 'artillery', at = [60, 20]"].map(after),
        [true, false, false]
    );
}

#[test]
fn w15_an_objective_is_an_outline_that_a_scenario_may_open_to_one_side() {
    let result = |taken_by: &str| {
        let more = format!(
            "objectives = [{{ name = 'the mill', outline = [[50, 29], [70, 29], [60, 40]]{taken_by} }}]"
        );
        let mut battle = field(&more, FOOT, FAR);
        battle.act(line_to(0, TO_THE_FLAG));
        battle.verdict().map(|verdict| (verdict.winner, verdict.way.name))
    };
    assert_eq!(
        [result(""), result(", taken_by = 1")],
        [Some((Some(Side::First), "Objective captured")), None]
    );
}

#[test]
fn w15_at_the_turn_limit_the_greater_share_wins_and_equal_shares_draw() {
    let result = |blue, red| field("turn = 20", blue, red).end_activations().events.last().cloned();
    assert_eq!(
        result("at = [60, 20], lost = 5", "at = [10, 140], figures = 5, lost = 1"),
        over(Side::Second, Ending::Time)
    );
    assert_eq!(
        result("at = [60, 20], lost = 4", "at = [10, 140], figures = 5, lost = 1"),
        over(None, Ending::Time)
    );
    assert_eq!(result("wins_on_time = true; at = [60, 20], lost = 15", FAR), over(Side::First, Ending::Time));
}

#[test]
fn w15_a_unit_at_its_breaking_share_is_removed_after_the_rally_phase() {
    let mut battle =
        field("rules.break_at = 0.25", "at = [60, 20], lost = 15 | at = [20, 20], lost = 14", FAR);
    battle.end_activations();
    assert_eq!([0, 1].map(|unit| battle.unit(unit).own.standing), [0, 6]);
}

#[test]
fn w16_the_scenarios_are_there_and_the_family_game_is_small_and_simple() {
    let games: Vec<Wooden> =
        Wooden::about(&()).scenarios.iter().map(|built_in| files::game(&built_in.toml).unwrap()).collect();
    let names: Vec<_> = games.iter().map(|game| game.scenario().name.as_str()).collect();
    assert_eq!(
        names,
        [
            "Capture the flag",
            "The farmhouse",
            "The redoubt",
            "Family game",
            "Three brigades",
            "Target practice"
        ]
    );
    let family = games[3].scenario();
    assert!(!family.rules.advanced && family.rules.auto_rally);
    assert!(family.sides.iter().all(|side| side.pieces.len() == 3));
}

#[test]
fn w16_a_scenario_in_which_a_touch_is_not_enough_says_so() {
    let mut held = Vec::new();
    for built_in in &Wooden::about(&()).scenarios {
        let game: Wooden = files::game(&built_in.toml).unwrap();
        let goal = Wooden::scene(game.view(&game.start(&mut ()), Side::First.into())).goal.to_string();
        let is_held = game.scenario().rules.capture == Capture::Held;
        assert_eq!(built_in.toml.contains("a touch is not enough"), is_held, "{}", built_in.key);
        assert_eq!(goal.contains("take and hold"), is_held, "{goal}");
        held.extend(is_held.then_some(&built_in.key));
    }
    assert_eq!(held, ["farmhouse", "redoubt"]);
}

#[test]
fn w15_a_player_is_told_their_own_ways_to_win_and_an_onlooker_both_sides() {
    let game = files::game::<Wooden>(
        r#"game = "wooden"
        rules.turn_limit = 9
        sides = [
          { name = "Blue", pieces = [{}] },
          { name = "Red", flag = [20, 60], wins_on_time = true, pieces = [{}] },
        ]"#,
    )
    .unwrap();
    let state = game.start(&mut ());
    let goal = |side: Option<Side>| Wooden::scene(game.view(&state, side.into())).goal.to_string();
    assert_eq!(goal(Some(Side::First)), "Knock the other army over, or touch Red's flag.");
    assert_eq!(
        goal(None),
        "Knock the other army over. Blue may instead touch Red's flag. Red may instead hold out to the end of turn 9."
    );
}
