//! What the table is told before a player commits to anything.

use engine::{Present, Side};
use fantasy::{Phase, Preview, Query};
use tabletop::{AreaKind, Snap};

use crate::conformance::TEN_POINTS;
use crate::table::*;

fn ask(battle: &Battle, query: Query) -> Preview {
    Fantasy::preview(battle.view(battle.decider()), &query)
}

fn drag(battle: &Battle, x: f64, y: f64) -> Preview {
    ask(battle, Query::drag(A, at(x, y)))
}

fn knights() -> Position {
    field(
        [unit("knights", 18, 10), unit("levies", 10, 10)],
        [unit("men_at_arms", 18, 20).hits(8), unit("levies", 3, 33)],
    )
}

#[test]
fn a_drag_beyond_reach_snaps_to_full_reach() {
    let preview = drag(&knights().at(Movement), 35.0, 10.0);
    let made = preview.drag.unwrap();
    assert_eq!((made.snap, made.to, preview.refusal), (Some(Snap::FullReach), at(30, 10), None));
    assert_eq!(
        made.text.to_string(),
        "Knights: work round the flank of Men-at-arms, 12\", turning 90° right"
    );
}

#[test]
fn a_drag_into_an_obstacle_stops_clear_and_says_why_at_the_place() {
    let preview = drag(&knights().with(Ground::Marsh, [22, 5, 26, 15]).at(Movement), 28.0, 10.0);
    let refusal = preview.refusal.unwrap();
    assert_eq!((refusal.rule.to_string().as_str(), refusal.at), ("F8", Some(at(22, 10))));
    assert_eq!(preview.drag.unwrap().snap, Some(Snap::Clear));
}

#[test]
fn a_drag_onto_an_enemy_is_a_charge_with_its_squared_up_pose_and_exact_odds() {
    let mut battle = knights().at(Movement);
    let preview = drag(&battle, 19.0, 20.0);
    let made = preview.drag.unwrap();
    assert_eq!(made.to, at(18, 18));
    assert_eq!(made.contacts[0].mean_hits.as_ref().unwrap().fraction, "3");
    assert!(battle.act(preview.action.unwrap()).unit(A).own.in_melee);
}

#[test]
fn a_selection_shows_reach_and_every_enemy_with_an_action_or_a_reason() {
    let preview = ask(&knights().at(Movement), Query::select(A));
    assert_eq!(
        preview.areas.iter().map(|area| area.kind).collect::<Vec<_>>(),
        [AreaKind::Move, AreaKind::Charge]
    );
    let answers: Vec<_> = preview
        .targets
        .iter()
        .map(|target| (target.piece, target.action.is_some(), target.refusal.is_some()))
        .collect();
    assert_eq!(answers, [(X, true, false), (Y, false, true)]);
    assert!(preview.moves.len() > 3);
    let said: Vec<_> = preview.moves.iter().map(|made| made.text.to_string()).collect();
    assert!(!said.concat().contains(['"', '°']), "{said:?}");
    assert!((1..said.len()).all(|at| !said[..at].contains(&said[at])), "{said:?}");
}

#[test]
fn an_enemys_reach_is_shown_but_no_action_is_offered() {
    let preview = ask(&knights().at(Movement), Query::select(X));
    assert!(!preview.areas.is_empty() && preview.moves.iter().all(|made| made.action.is_none()));
}

#[test]
fn odds_count_the_luck_that_has_been_cast() {
    let mut battle =
        field([unit("levies", 18, 18).scrolls(&["luck"])], [unit("warband", 18, 20).hits(5)]).at(Melee);
    battle.act(cast(A, "luck", A));
    let target = ask(&battle, Query::aim(A, X)).targets.remove(0);
    assert_eq!(
        (target.mean_hits.unwrap().fraction.as_str(), target.odds[0].chance.fraction.as_str()),
        ("6", "1/2")
    );
}

#[test]
fn each_way_of_spending_a_point_on_a_test_has_its_chance() {
    let mut battle = field([unit("levies", 3, 2)], [unit("warband", 18, 20).shaken(11).points(1)]).at(Morale);
    battle.act(test(X)).roll([1, 3, 5]);
    let chances: Vec<_> = ask(&battle, Query::Own(OwnQuery::Dice))
        .own
        .remedies
        .into_iter()
        .map(|remedy| remedy.hold.fraction)
        .collect();
    assert_eq!(chances, ["2/3", "1/3", "0", "2/3"]);
    assert_eq!(
        Fantasy::prompt(battle.view(Side::Second)).to_string(),
        "Warband will rout: 1 + 3 + 5 makes 9 against 11 hits. Re-roll a die, rally, or let it stand."
    );
}

#[test]
fn a_swap_is_built_up_a_choice_at_a_time() {
    let battle =
        field([unit("levies", 18, 10).scrolls(&["swap"])], [unit("levies", 18, 20), unit("levies", 3, 33)])
            .at(Movement);
    let step = |target| {
        ask(&battle, Query::Own(OwnQuery::Cast { commander: A, spell: "swap".into(), target, swap: None }))
            .targets
    };
    assert_eq!(step(None)[0].refusal, None);
    assert_eq!(
        step(Some(A)).into_iter().map(|partner| partner.action).collect::<Vec<_>>(),
        [Some(swap(A, A, X)), None]
    );
}

#[test]
fn one_click_deploys_the_army_and_a_drag_is_nudged_into_the_zone() {
    let mut battle = engine::testing::Script::of(files::game::<Fantasy>(TEN_POINTS).unwrap());
    battle.roll([1, 1]);
    let nudged = ask(&battle, Query::drag(X, at(18, 20)));
    assert_eq!((nudged.drag.unwrap().to, nudged.refusal.is_some()), (at(18, 31), true));
    let line = ask(&battle, Query::Deployment);
    battle.act(line.action.unwrap()).pass();
    assert_eq!((line.placements.len(), battle.phase().1), (5, Phase::Movement));
}

#[test]
fn a_hint_has_a_reason_and_names_a_move_by_what_it_does() {
    let battle = knights().at(Movement);
    let (view, action) = (battle.view(Side::First), charge(A, X));
    assert_eq!(Fantasy::describe(view, &action).to_string(), "Knights: charge Men-at-arms");
    assert!(
        Fantasy::reason(view, &action)
            .unwrap()
            .to_string()
            .starts_with("It strikes first, and does 3.0 hits on average")
    );
    assert_eq!(
        Fantasy::describe(view, &go(B, 10, 14, 330)).to_string(),
        "Levies (The South): work round the flank of Men-at-arms"
    );
}

#[test]
fn ending_a_phase_with_an_attack_unused_warns_first() {
    let warning = |battle: Battle| battle.scene().pass.unwrap().warning.map(|warning| warning.to_string());
    assert_eq!(warning(knights().at(Movement)).unwrap(), "Knights could still charge.");
    assert_eq!(
        warning(field([unit("skirmishers", 18, 10)], [unit("levies", 18, 20)]).at(Shooting)).unwrap(),
        "Skirmishers could still shoot."
    );
    assert_eq!(warning(field([unit("levies", 18, 4)], [unit("levies", 18, 30)]).at(Movement)), None);
}

#[test]
fn a_hints_mean_hits_count_the_spells_that_have_been_cast() {
    let hint = |spell| {
        let mut battle =
            field([unit("knights", 18, 18).scrolls(&[spell])], [unit("levies", 18, 20)]).at(Melee);
        battle.act(cast(A, spell, A));
        Fantasy::reason(battle.view(Side::First), &strike(A, X)).unwrap().to_string()
    };
    // A backfire's 3.5 on a 1, and otherwise 6, 8, 10, 12 or 14.
    assert!(hint("frenzy").starts_with("It does 8.9 hits on average"), "{}", hint("frenzy"));
    assert!(hint("luck").starts_with("It does 8.0 hits on average"), "{}", hint("luck"));
}

#[test]
fn a_line_advances_at_the_pace_of_the_slowest_that_is_free_with_the_foremost_first() {
    let line = |ours| {
        let battle = field(ours, [unit("levies", 30, 12)]).at(Movement);
        let placements = ask(&battle, Query::Own(OwnQuery::Advance)).placements;
        placements.iter().map(|placed| (placed.piece, placed.pose.at)).collect::<Vec<_>>()
    };
    assert_eq!(line([unit("knights", 10, 4), unit("levies", 18, 6)]), [(B, at(18, 12)), (A, at(10, 10))]);
    assert_eq!(line([unit("knights", 10, 4), unit("levies", 30, 10)]), [(A, at(10, 16))]);
}
