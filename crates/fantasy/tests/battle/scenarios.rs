//! F19: reinforcements, objectives, exits and random fields.

use engine::{Game, Present, Side};
use fantasy::{Ending, Victory};
use geometry::Gap;

use crate::refused;
use crate::table::*;

fn ending(battle: &Battle) -> (Option<Side>, Victory) {
    let Some(&fantasy::Event::Ended { ending: Ending { winner, way } }) = battle.events.last() else {
        panic!("it is not over")
    };
    (winner, way)
}

fn play_on(battle: &mut Battle) -> (Option<Side>, Victory) {
    while battle.verdict().is_none() {
        battle.pass();
    }
    ending(battle)
}

#[test]
fn f19_reinforcements_come_on_in_their_turn_by_their_edge_and_may_move_but_not_shoot() {
    let mut battle = load(
        r#"sides = [
          { pieces = [{ troop = "skirmishers", count = 2, arrives = 2, edge = "west", at = [0, 20] }] },
          { pieces = [{ troop = "levies", at = [12, 20] }] },
        ]"#,
    );
    assert_eq!((battle.unit(A).status, battle.phase().0), (Status::Coming, Side::Second));
    battle.pass();
    assert_eq!([battle.pose(A), battle.pose(B)], [[2.24, 20.0, 90.0], [2.24, 15.6, 90.0]]);
    assert!(battle.allows(charge(A, X)));
    assert_eq!(battle.pass().phase().0, Side::Second);
}

fn contest(objective: &str, enemy_y: u8) -> Battle {
    load(&format!(
        r#"rules.turn_limit = 3
        objectives = [{{ name = "the well", at = [18, 18], {objective} }}]
        sides = [
          {{ pieces = [{{ troop = "levies", at = [18, 14] }}, {{ troop = "giant", fate = "lost" }}] }},
          {{ pieces = [{{ troop = "levies", at = [18, {enemy_y}] }}] }},
        ]"#
    ))
}

#[test]
fn the_goal_says_how_this_battle_is_won() {
    assert_eq!(
        contest("scored = \"each_turn\", from_turn = 2", 30).scene().goal.to_string(),
        "Rout every enemy unit, or score more by the end of turn 3. \
         A flag scores each turn from turn 2 for a side that is alone in its ring."
    );
    let escape = load(
        r#"sides = [
          { name = "Hares", exit = { edge = "north", rank = 1 }, pieces = [{ troop = "levies" }] },
          { name = "Hounds", pieces = [{ troop = "levies" }] },
        ]"#,
    );
    assert_eq!(
        escape.scene().goal.to_string(),
        "Hares must march 1 rank off the north edge by turn 15, and Hounds must stop it."
    );
}

#[test]
fn f19_an_objective_scores_at_the_end_or_by_the_turn_for_the_only_side_near_it() {
    for (keys, score) in
        [("points = 5", 5), ("scored = \"each_turn\"", 3), ("scored = \"each_turn\", from_turn = 2", 2)]
    {
        let mut battle = contest(keys, 30);
        assert_eq!(play_on(&mut battle), (Some(Side::First), Victory::Objectives));
        assert_eq!(battle.scene().sides.map(|side| side.own.score), [score, 0]);
    }
}

#[test]
fn a_contested_objective_scores_nothing_and_losses_decide() {
    assert_eq!(play_on(&mut contest("radius = 3", 22)), (Some(Side::Second), Victory::Losses));
}

fn escape() -> Battle {
    load(
        r#"sides = [
          { exit = { edge = "north", rank = 3 }, pieces = [
            { troop = "cavalry", at = [6, 23] }, { troop = "levies", at = [14, 29] }, { troop = "levies", at = [22, 28.9] } ] },
          { pieces = [{ troop = "levies", at = [30, 4] }] },
        ]"#,
    )
}

#[test]
fn f19_a_side_with_an_exit_wins_when_enough_rank_has_left() {
    let mut battle = escape();
    refused!(battle, Action::Leave { unit: C }, TooFar { .. });
    assert!(battle.act(Action::Leave { unit: A }).verdict().is_none());
    assert_eq!(ending(battle.act(Action::Leave { unit: B })), (Some(Side::First), Victory::BrokeThrough));
}

#[test]
fn a_side_with_an_exit_loses_if_too_few_leave() {
    let mut battle = escape();
    refused!(battle.act(Action::Leave { unit: A }).pass(), Action::Leave { unit: X }, NoExit);
    assert_eq!(play_on(&mut battle), (Some(Side::Second), Victory::HeldOff));
}

#[test]
fn a_random_field_is_the_same_from_both_ends_and_leaves_the_zones_clear() {
    let field =
        |seed: u32| load(&format!("random_field = {seed}\nsides = [{{ budget = 10 }}, {{ budget = 10 }}]"));
    for battle in (0..100).map(field) {
        let (terrain, sides) = (battle.game.terrain(), battle.scene().sides);
        assert!(terrain.len() >= 2);
        for (feature, corner) in
            terrain.iter().flat_map(|feature| feature.outline.corners().iter().map(move |c| (feature, *c)))
        {
            let twin = at(36, 36) - corner;
            assert!(terrain.iter().any(|other| other.kind == feature.kind
                && other.outline.corners().iter().any(|c| c.distance(twin).0 < 1e-9)));
            assert!(
                sides
                    .iter()
                    .all(|side| !geometry::Outline::new(side.zone.clone()).unwrap().overlaps(&corner))
            );
        }
    }
    assert!(
        field(1).game.terrain() == field(1).game.terrain()
            && field(1).game.terrain() != field(2).game.terrain()
    );
}

#[test]
fn the_armies_after_a_battle_keep_their_hits_fates_and_unread_scrolls() {
    let mut battle =
        field([unit("levies", 3, 2).hits(2).scrolls(&["ward"])], [unit("levies", 18, 20).shaken(18)])
            .at(Morale);
    battle.roll([1, 1, 1]);
    let [ours, theirs] = battle.game.armies(&battle.state).map(|mut army| army.pieces.remove(0));
    assert_eq!((ours.hits, &*ours.scrolls[0], theirs.fate), (2, "ward", Some(fantasy::Fate::Lost)));
}

#[test]
fn a_position_in_the_middle_of_a_phase_can_be_written_as_a_file_and_played_on() {
    let mut battle =
        field([unit("levies", 18, 4).points(2).scrolls(&["swiftness", "ward"])], [unit("levies", 18, 30)])
            .at(Movement);
    battle.act(cast(A, "swiftness", A)).act(go(A, 19.3, 8.1, 17));
    let file = toml::to_string(&battle.game.position(&battle.state).unwrap()).unwrap();
    let resumed = engine::testing::Script::of(files::game::<Fantasy>(&file).unwrap());
    assert_eq!(Fantasy::scene(resumed.view(Side::First)), battle.scene());
}
