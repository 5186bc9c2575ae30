//! F4 and F14: commanders and their points, and C3: the umpire's hand.

use engine::{Game, Next, Present, Side};
use fantasy::{Ask, Edit};

use crate::refused;
use crate::table::*;

fn points(battle: &Battle, id: UnitId) -> u8 {
    battle.unit(id).own.commander.unwrap().points
}

/// The second side's warband has rolled 1, 2 and 3 against 12 hits.
fn failing(points: u8) -> Battle {
    let mut battle = shaken(points).at(Morale);
    battle.act(test(X)).roll([1, 2, 3]);
    battle
}

fn shaken(points: u8) -> Position {
    field([unit("levies", 3, 2)], [unit("warband", 18, 20).shaken(12).points(points), unit("giant", 33, 34)])
}

/// The prompt, if it could help.
fn question(battle: &Battle) -> Option<String> {
    let view = battle.view(battle.decider());
    let is_asked = Fantasy::standing_order(view, &crate::prompts::all(fantasy::Asking::WhenAble)).is_none();
    is_asked.then(|| Fantasy::prompt(view).to_string())
}

#[test]
fn f14_each_commander_rolls_a_d4_as_his_movement_begins_and_loses_what_he_had() {
    let mut battle = field(
        [unit("levies", 8, 4).points(4), unit("levies", 18, 4), unit("levies", 28, 4).points(0)],
        [unit("levies", 18, 30).points(3)],
    )
    .begun();
    assert!(matches!(battle.due(), Next::Roll(roll) if roll.faces == 4));
    battle.roll([1, 2]);
    assert_eq!([A, C, X].map(|id| points(&battle, id)), [1, 2, 3]);
    battle.pass();
    assert_eq!([A, C, X].map(|id| points(&battle, id)), [1, 2, 0]);
}

#[test]
fn f14_the_same_die_may_be_rerolled_again_and_a_reroll_stands_even_if_it_is_worse() {
    let mut battle = field([unit("levies", 18, 18).points(2)], [unit("giant", 18, 20)]).at(Melee);
    battle.act(strike(A, X)).roll([5]).act(reroll(0)).roll([3]).act(reroll(0)).roll([1]);
    assert_eq!((battle.hits(X), points(&battle, A)), (1, 0));
}

#[test]
fn points_reach_twelve_inches_from_the_commanders_base() {
    let from = |y: f64| {
        field([unit("levies", 18, 18).hits(4), unit("levies", 18, y).points(1)], [unit("giant", 33, 34)])
            .at(Movement)
    };
    assert!(from(4.0).allows(rally(A)));
    refused!(from(3.99), rally(A), NoPointInReach(A));
    refused!(from(4.0), rally(B), NoHits(B));
}

#[test]
fn f14_a_rally_removes_d3_hits_and_its_die_is_not_rerolled() {
    let mut battle = field([unit("levies", 18, 4).hits(4).points(3)], [unit("giant", 33, 34)]).at(Movement);
    assert!(matches!(battle.act(rally(A)).due(), Next::Roll(roll) if roll.faces == 3));
    refused!(battle.roll([3]), reroll(0), NoSuchDie);
    assert_eq!(battle.act(rally(A)).roll([2]).hits(A), 0);
}

#[test]
fn one_morale_die_is_rerolled_for_a_point() {
    let mut battle = failing(2);
    battle.act(reroll(0)).roll([6]).act(reroll(1)).roll([3]);
    assert!(!battle.is_lost(X));
    assert!(
        battle.log().contains(&"Warband tested morale: 6 + 3 + 3 makes 12 against 12 hits. Held.".to_owned())
    );
}

#[test]
fn a_rally_after_the_morale_dice_can_save_the_unit() {
    let mut battle = failing(2);
    battle.act(rally(X)).roll([3]).act(rally(X)).roll([3]);
    assert_eq!((battle.is_lost(X), battle.hits(X)), (false, 6));
}

#[test]
fn in_the_enemys_go_points_are_spent_only_in_the_morale_phase() {
    let mut battle =
        field([unit("levies", 18, 18)], [unit("giant", 18, 20).hits(1).points(1).scrolls(&["ward"])])
            .at(Melee);
    refused!(battle.act(strike(A, X)), rally(X), PointsNotNow);
    battle.pass().roll([1]);
    assert_eq!((battle.scene().ask.unwrap(), battle.decider()), (Ask::Rally, Some(Side::Second)));
    assert_eq!(battle.act(rally(X)).roll([2]).hits(X), 0);
}

#[test]
fn f14_with_own_go_no_point_is_spent_in_the_enemys_go() {
    let theirs = [unit("warband", 18, 20).shaken(12).points(2).scrolls(&["soothe"]), unit("giant", 33, 34)];
    let mut battle =
        field([unit("levies", 3, 2)], theirs).rules(json!({ "command_timing": "own_go" })).at(Morale);
    refused!(battle, rally(X), PointsNotNow);
    battle.act(test(X)).roll([1, 2, 3]);
    refused!(battle, rally(X), PointsNotNow);
    refused!(battle, reroll(0), PointsNotNow);
    assert!(question(&battle).unwrap().ends_with("Read a scroll, or let it stand."));
}

#[test]
fn f14_with_own_go_the_last_rally_is_offered_and_then_the_points_are_lost() {
    let ending = |timing| {
        let ours = [unit("levies", 18, 4).hits(4).points(3)];
        field(ours, [unit("giant", 33, 34)]).rules(json!({ "command_timing": timing })).at(Morale)
    };
    let (mut kept, mut lost) = (ending("any_morale_phase"), ending("own_go"));
    assert_eq!(question(&kept), None);
    assert!(question(&lost).unwrap().ends_with("they are lost when your go ends."));
    assert_eq!([points(kept.pass(), A), points(lost.pass(), A)], [3, 0]);
}

#[test]
fn f14_with_own_go_points_still_help_a_test_that_is_taken_in_that_go() {
    let ours = [unit("warband", 18, 4).shaken(12).points(2)];
    let rules = json!({ "command_timing": "own_go", "morale_timing": "owners_go" });
    let mut battle = field(ours, [unit("giant", 33, 34)]).rules(rules).at(Morale);
    battle.act(test(A)).roll([1, 2, 3]).act(reroll(0)).roll([6]).act(rally(A)).roll([1]);
    assert_eq!((battle.is_lost(A), battle.hits(A)), (false, 11));
}

#[test]
fn f14_with_before_dice_a_rally_comes_before_the_test_or_after_it_but_not_between() {
    let mut battle = shaken(3).rules(json!({ "rally_timing": "before_dice" })).at(Morale);
    assert!(question(&battle).unwrap().ends_with("12 hits. A rally must come before the dice."));
    assert_eq!(question(&shaken(3).at(Morale)), None);
    battle.act(rally(X)).roll([2]).act(test(X)).roll([1, 2, 3]);
    refused!(battle, rally(X), TooLateToRally);
    assert!(question(&battle).unwrap().ends_with("Re-roll, or let it stand."));
    battle.act(reroll(0)).roll([6]).pass().act(rally(X)).roll([3]);
    assert_eq!((battle.is_lost(X), battle.hits(X)), (false, 7));
}

#[test]
fn nobody_is_asked_about_a_test_that_only_a_rally_could_save_if_it_is_too_late_to_rally() {
    let is_asked = |timing| {
        let theirs = [unit("warband", 18, 20).shaken(17).points(1), unit("giant", 33, 34)];
        let mut battle =
            field([unit("levies", 3, 2)], theirs).rules(json!({ "rally_timing": timing })).at(Morale);
        question(battle.act(test(X)).roll([4, 5, 5])).is_some()
    };
    assert_eq!(["after_dice", "before_dice"].map(is_asked), [true, false]);
}

#[test]
fn a_player_may_say_which_commander_pays_and_otherwise_the_richer_does() {
    let mut battle = field(
        [unit("levies", 10, 4).hits(9).points(1), unit("levies", 18, 4).points(3)],
        [unit("giant", 33, 34)],
    )
    .at(Movement);
    battle.act(rally(A)).roll([1]).act(Action::Rally { unit: A, commander: Some(A) }).roll([1]);
    assert_eq!([A, B].map(|id| points(&battle, id)), [0, 2]);
}

#[test]
fn f4_a_commander_is_lost_with_his_unit_and_his_points_and_scrolls_with_him() {
    let theirs =
        [unit("levies", 18, 20).shaken(30).points(4).scrolls(&["soothe"]), unit("levies", 24, 20).hits(2)];
    let mut battle = field([unit("levies", 3, 2)], theirs).at(Morale);
    battle.act(test(X)).roll([1, 1, 1]).pass();
    assert_eq!(battle.phase(), (Side::Second, Movement));
    refused!(battle, rally(Y), NoPointInReach(Y));
    refused!(battle, cast(X, "soothe", Y), NotOnTable(X));
}

#[test]
fn the_umpire_may_put_a_unit_into_melee_but_not_on_top_of_another() {
    let mut battle =
        field([unit("levies", 18, 4), unit("levies", 4, 4)], [unit("levies", 18, 20)]).at(Movement);
    let place = |y| Edit::Place { unit: A, at: at(18, y), facing: Facing::UP };
    assert!(matches!(battle.game.edit(&mut battle.state.clone(), &place(19), &mut ()), Err(NoRoom { .. })));
    battle.edit(place(18)).edit(Edit::Hits { unit: X, hits: 7 });
    assert_eq!((battle.unit(X).own.in_melee, battle.hits(X), battle.unit(X).own.must_test), (true, 7, false));
}

#[test]
fn an_edit_while_dice_are_down_counts_toward_them_or_cancels_them() {
    assert!(!failing(1).edit(Edit::Hits { unit: X, hits: 6 }).pass().is_lost(X));
    let mut battle = failing(1);
    battle.act(rally(X)).edit(Edit::Remove { unit: X });
    assert_eq!(battle.phase(), (Side::Second, Movement));
    assert!(battle.edit(Edit::Remove { unit: Y }).verdict().is_some());
}
