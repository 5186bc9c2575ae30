//! F21: the tracker's battles, which have no map.

use engine::{Game, Next, Present, Side, Stream, Tactics, Viewer};
use fantasy::{Ask, Edit, Query, Report, Scenario};

use crate::refused;
use crate::table::*;

/// At the first side's Movement phase of turn 1, or just before its command dice.
fn tracked(ours: &str, theirs: &str, more: &str) -> Battle {
    load(&format!("mapless = true\nsides = [{{ pieces = [{ours}] }}, {{ pieces = [{theirs}] }}]\n{more}"))
}

fn report(report: Report) -> Action {
    Action::Report { report }
}

fn attack(unit: UnitId, target: UnitId, cover: bool, flank: bool) -> Action {
    report(Report::Attack { unit, target, cover, flank, scroll: None })
}

#[test]
fn f21_knights_reported_in_the_flank_of_men_at_arms_score_as_they_do_on_a_map() {
    let mut battle = tracked("{ troop = 'knights' }", "{ troop = 'men_at_arms' }", "");
    assert_eq!((battle.phase(), battle.unit(A).at), ((Side::First, Movement), None));
    battle.pass().act(attack(A, X, false, true)).roll([3]);
    assert_eq!(battle.hits(X), 6);
    battle.roll([1, 1, 2]);
    assert_eq!(battle.verdict().unwrap().winner, Some(Side::First));
}

#[test]
fn a_shot_is_halved_for_reported_cover_and_is_made_once() {
    let mut battle = tracked(
        "{ troop = 'missile_foot' }, { troop = 'skirmishers' }, { troop = 'levies' }",
        "{ troop = 'giant' }, { troop = 'levies' }",
        "",
    );
    battle.pass().act(attack(A, Y, true, true)).roll([5]);
    assert_eq!(battle.hits(Y), 3);
    refused!(battle, attack(A, Y, false, false), HasShot(A));
    refused!(battle, attack(C, Y, false, false), CannotShoot(C));
    refused!(battle, attack(B, A, false, false), NotAnEnemy(A));
}

#[test]
fn after_a_rout_only_the_lesser_friends_that_are_reported_near_panic() {
    let theirs = "{ troop = 'knights', hits = 30 }, { troop = 'levies', hits = 5 }, { troop = 'levies' }, { troop = 'giant' }";
    let mut battle = tracked("{ troop = 'warband' }", theirs, "");
    battle.pass().act(attack(A, X, false, false)).roll([1]).roll([1, 1, 1]);
    assert_eq!(battle.scene().ask.unwrap(), Ask::Panic { lost: X, units: vec![Y, Z] });
    refused!(battle, test(Y), PanicToReport(X));
    refused!(battle, report(Report::Panic { units: vec![UnitId::new(Side::Second, 3)] }), OutranksTheLost(_));
    battle.act(report(Report::Panic { units: vec![Y, Y] }));
    assert_eq!([battle.hits(Y), battle.hits(Z)], [6, 0]);
    battle.roll([1, 1, 1]);
    assert!(battle.is_lost(Y));
}

#[test]
fn points_and_scrolls_reach_any_unit_and_a_fireball_can_meet_cover() {
    let ours = "{ troop = 'levies', commander = 'Ada', scrolls = ['fireball', 'soothe'] }, { troop = 'levies', hits = 4 }";
    let mut battle = tracked(ours, "{ troop = 'levies' }", "");
    battle.roll([1]).act(rally(B)).roll([3]).pass();
    assert_eq!(battle.hits(B), 1);
    let read = |scroll: &str| {
        report(Report::Attack { unit: A, target: X, cover: true, flank: false, scroll: Some(scroll.into()) })
    };
    refused!(battle, read("soothe"), NotAnAttackSpell);
    battle.act(read("fireball")).roll([6]);
    assert_eq!((battle.hits(X), battle.unit(A).own.commander.unwrap().scrolls.len()), (3, 1));
}

#[test]
fn the_enemy_reads_a_scroll_during_movement_when_he_speaks_up() {
    let mut battle = tracked(
        "{ troop = 'knights' }",
        "{ troop = 'levies', commander = 'Bo', scrolls = ['confusion'] }",
        "",
    );
    assert_eq!(battle.decider(), Some(Side::First));
    battle.act(report(Report::Moved)).act(cast(X, "confusion", A)).pass();
    assert_eq!(battle.phase().0, Side::Second);
}

#[test]
fn an_objective_scores_for_whoever_was_last_said_to_hold_it_and_a_position_remembers() {
    let more = "rules.turn_limit = 1\nobjectives = [{ name = 'the well', at = [18, 18] }]";
    let mut battle = tracked("{ troop = 'levies' }", "{ troop = 'levies' }", more);
    battle.act(report(Report::Hold { objective: 0, holder: Some(Side::First) }));
    battle.act(report(Report::Hold { objective: 0, holder: Some(Side::Second) }));
    refused!(battle, report(Report::Hold { objective: 40, holder: None }), NoSuchObjective);
    let mut resumed = Battle::new(battle.game.position(&battle.state).unwrap());
    resumed.pass().pass().pass().pass().pass();
    assert_eq!(resumed.verdict().unwrap().winner, Some(Side::Second));
}

#[test]
fn a_turn_is_not_scored_until_the_players_have_said_who_holds_what_after_the_last_rout() {
    let more = "rules.turn_limit = 1\nobjectives = [{ name = 'the well', at = [18, 18], held_by = 0 }]";
    let mut battle =
        tracked("{ troop = 'levies', hits = 30 }, { troop = 'levies' }", "{ troop = 'levies' }", more);
    battle.pass().pass().pass().act(attack(X, A, false, false)).roll([1]).roll([6, 6, 6]);
    assert!(battle.is_lost(A) && battle.verdict().is_none());
    assert_eq!(Fantasy::standing_order(battle.view(Side::Second), &Fantasy::default_orders(false)), None);
    battle.act(report(Report::Hold { objective: 0, holder: None })).pass();
    assert_eq!(battle.verdict().unwrap().winner, Some(Side::Second));
}

#[test]
fn standing_orders_never_skip_a_tracked_movement_or_melee() {
    let mut battle = tracked("{ troop = 'knights' }", "{ troop = 'levies' }", "");
    for phase in [Movement, Melee] {
        assert_eq!(battle.phase().1, phase);
        assert_eq!(Fantasy::standing_order(battle.view(Side::First), &Fantasy::default_orders(true)), None);
        battle.pass();
    }
}

#[test]
fn f21_a_map_takes_moves_and_a_tracker_takes_reports() {
    refused!(tracked("{ troop = 'levies' }", "{ troop = 'levies' }", ""), go(A, 3, 3, 0), NoMap);
    let battle = field([unit("knights", 18, 4)], [unit("levies", 18, 30)]).at(Movement);
    refused!(battle, attack(A, X, false, true), HasMap);
}

#[test]
fn a_report_is_previewed_with_the_exact_odds() {
    let mut battle = tracked("{ troop = 'warband' }", "{ troop = 'levies' }", "");
    battle.pass();
    let report = Report::Attack { unit: A, target: X, cover: false, flank: true, scroll: None };
    let preview = Fantasy::preview(battle.view(Side::First), &Query::Own(OwnQuery::Report { report }));
    assert_eq!(preview.targets[0].mean_hits.as_ref().unwrap().value, 11.0);
}

/// Anything that a tracker might send, sensible or not.
fn any_action(scene: &fantasy::Scene, stream: &mut Stream) -> Action {
    let [unit, target, other] = [(); 3].map(|()| stream.pick(&scene.pieces).unwrap().id);
    let (spell, heads) = (stream.pick(&scene.own.spells).unwrap().key.clone(), stream.roll(2) == 1);
    match stream.below(12) {
        0 => Action::Pass,
        1 => report(Report::Panic { units: vec![unit] }),
        2 => report(Report::Hold { objective: stream.below(3) as u8, holder: heads.then_some(unit.side()) }),
        3 => report(Report::Moved),
        4 => cast(unit, &spell, target),
        5 => swap(unit, target, other),
        6 => report(Report::Attack { unit, target, cover: heads, flank: false, scroll: Some(spell) }),
        7 if heads => rally(unit),
        7 => reroll(stream.below(3) as u8),
        8 if heads && stream.roll(6) == 1 => Action::Leave { unit },
        _ => attack(unit, target, heads, stream.roll(3) == 1),
    }
}

#[test]
fn every_scenario_can_be_tracked_to_its_end_and_taken_up_from_any_position() {
    for (seed, scenario) in (0..).zip(crate::conformance::scenarios().iter().cycle().take(21)) {
        let (mut battle, stream) =
            (Battle::new(Scenario { mapless: true, ..scenario.clone() }), &mut Stream::new(seed));
        while battle.verdict().is_none() {
            if let Next::Roll(roll) = battle.due() {
                battle.roll([stream.roll(roll.faces)]);
                continue;
            }
            let (scene, mut actions) = (battle.scene(), Vec::new());
            if scene.own.phase < Movement {
                Fantasy::candidates(battle.view(battle.decider()), &mut actions);
            } else {
                actions
                    .extend(Some(any_action(&scene, stream)).filter(|action| battle.allows(action.clone())));
            }
            let Some(action) = stream.pick(&actions) else { continue };
            battle.act(action.clone());
            if stream.below(60) == 0 && battle.verdict().is_none() && scene.own.phase >= Movement {
                let unit = stream.pick(&scene.pieces).unwrap().id;
                battle.edit(Edit::Place { unit, at: at(0, 0), facing: Facing::UP });
            }
            battle.game.audit(&battle.state).unwrap();
            if let Some(position) = battle.game.position(&battle.state).filter(|_| stream.below(10) == 0) {
                let resumed = Battle::new(position);
                let hits = |battle: &Battle| {
                    Fantasy::scene(battle.view(Viewer::Spectator))
                        .pieces
                        .iter()
                        .map(|unit| (unit.own.hits, unit.status))
                        .collect::<Vec<_>>()
                };
                assert_eq!((resumed.due(), hits(&resumed)), (battle.due(), hits(&battle)), "seed {seed}");
            }
        }
    }
}
