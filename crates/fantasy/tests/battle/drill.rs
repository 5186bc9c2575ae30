//! What drill is expected to know.

use std::collections::{BTreeMap, BTreeSet};

use engine::{Game, Player, Random, Side, Stream, Streams, Tactics, play_out};
use fantasy::{AttackKind, Drill, Event, Scenario};
use geometry::Face;

use crate::conformance::{TEN_POINTS, scenarios};
use crate::table::*;

fn play(game: &Fantasy, players: [&mut dyn Player<Fantasy>; 2], number: u64) -> (Option<Side>, Vec<Event>) {
    let mut events = Vec::new();
    let mut state = game.start(&mut events);
    let audit = |state: &_, _, _: &mut _| game.audit(state).unwrap();
    let verdict = play_out(game, &mut state, players, &mut Streams::numbered(7, number), &mut events, audit);
    (verdict.unwrap().winner, events)
}

fn drills(scenario: Scenario, games: u64) -> Vec<Vec<Event>> {
    let game = Fantasy::set_up(scenario).unwrap();
    (0..games).map(|number| play(&game, [&mut Drill, &mut Drill], number).1).collect()
}

fn has_charge(events: &[Event]) -> bool {
    events.iter().any(|event| matches!(event, Event::Charged { .. }))
}

fn choice(battle: &Battle) -> Action {
    Drill.choose(battle.view(battle.decider()), &mut Stream::new(0))
}

#[test]
fn drill_beats_random_nine_times_in_ten() {
    let game = files::game::<Fantasy>(TEN_POINTS).unwrap();
    let wins = (0..50).flat_map(|number| {
        let first = play(&game, [&mut Drill, &mut Random::default()], number).0 == Some(Side::First);
        [first, play(&game, [&mut Random::default(), &mut Drill], number).0 == Some(Side::Second)]
    });
    assert!(wins.filter(|&won| won).count() >= 90);
}

#[test]
fn the_armies_meet_in_every_scenario_and_every_spell_is_cast() {
    let games: Vec<_> = scenarios().into_iter().flat_map(|scenario| drills(scenario, 20)).collect();
    assert!(games.iter().all(|events| has_charge(events)));
    let cast = games
        .iter()
        .flatten()
        .filter_map(|event| if let Event::Cast { spell, .. } = event { Some(spell) } else { None });
    assert_eq!(cast.collect::<BTreeSet<_>>().len(), 10);
}

#[test]
fn a_battle_plays_properly_on_a_small_table_with_small_bases() {
    let toml = "game = \"fantasy\"\nrandom_field = 5\ntable = { width = 24, depth = 24 }\n\
                rules = { base_width = 1.6, base_depth = 0.8 }\nsides = [{ budget = 15 }, { budget = 15 }]";
    let scenario = files::scenario::<Fantasy>(toml).unwrap();
    engine::testing::Conformance { games: 2, ..Default::default() }
        .run::<Fantasy>(&(), std::slice::from_ref(&scenario));
    let usual = Scenario { table: Default::default(), rules: Default::default(), ..scenario.clone() };
    let [small, usual] = [scenario, usual].map(|scenario| drills(scenario, 40));
    assert!(small.iter().all(|events| has_charge(events)));
    let count = |games: &[Vec<Event>], wanted: fn(&Event) -> bool| {
        games.iter().flatten().filter(|event| wanted(event)).count()
    };
    assert_eq!(count(&small, |event| matches!(event, Event::HeldBack { .. })), 0);
    // Some battles are rallied to a standstill on any bases, so the measure is the same armies on the usual ones.
    let signs_of_a_fight: [fn(&Event) -> bool; 2] = [
        |event| matches!(event, Event::Charged { face, .. } if *face != Face::Front),
        |event| matches!(event, Event::Eliminated { .. }),
    ];
    for sign in signs_of_a_fight {
        assert!(count(&usual, sign) > 40 && 4 * count(&small, sign) >= 3 * count(&usual, sign));
    }
}

#[test]
fn drill_finds_the_bridge_and_the_way_out_of_a_dead_end() {
    let position = || {
        field([unit("warband", 8, 8)], [unit("levies", 8, 30)])
            .rules(json!({ "troops": { "levies": { "move": 0 } } }))
    };
    let river = position().with(Ground::River, [0, 16, 36, 19]).with(Ground::Bridge, [28, 15, 31, 20]);
    let pocket = position().with(Ground::Lake, [0, 12, 16, 14]).with(Ground::Marsh, [14, 5, 16, 13]);
    assert!([river, pocket].into_iter().all(|position| has_charge(&drills(position.0, 1)[0])));
}

#[test]
fn drill_takes_a_flank_before_a_front_and_lets_archers_stand_and_shoot() {
    let theirs = [unit("warband", 18, 20).facing(90), unit("warband", 24, 16).facing(225)];
    let action = choice(&field([unit("knights", 18, 10)], theirs).at(Movement));
    assert!(matches!(action, Action::Charge { target: X, .. }), "{action:?}");
    assert_eq!(
        choice(&field([unit("missile_foot", 18, 14)], [unit("levies", 18, 20)]).at(Movement)),
        Action::Stay { unit: A }
    );
}

#[test]
fn drill_tests_the_lower_rank_first_and_spends_points_only_on_a_test_that_is_failing() {
    let theirs = [unit("knights", 6, 20).shaken(12).points(1), unit("levies", 14, 20).shaken(9)];
    let tested = |dice: [u8; 3]| {
        let mut battle = field([unit("levies", 3, 2)], theirs.clone()).at(Morale);
        assert_eq!(choice(&battle), test(Y));
        choice(battle.act(test(Y)).roll(dice))
    };
    assert_eq!(
        [[4, 3, 3], [4, 3, 2], [4, 1, 2], [1, 1, 1]].map(tested),
        [Action::Pass, rally(Y), reroll(1), Action::Pass]
    );
}

#[test]
fn a_look_ahead_player_may_wait_for_the_enemy_only_early_or_while_winning() {
    let may_wait = |turn, ours: &str, theirs: &str| {
        let side = |y, more| format!("{{ pieces = [{{ troop = 'shieldwall', at = [18, {y}] }}, {more}] }}");
        let sides = [side(12, ours), side(26, theirs)].join(", ");
        let start = format!("{{ turn = {turn}, phase = 'movement', under_way = true }}");
        let (battle, mut actions) = (load(&format!("start = {start}\nsides = [{sides}]")), Vec::new());
        Fantasy::candidates(battle.view(Side::First), &mut actions);
        assert!(actions.contains(&Action::Pass), "`random` may always pass");
        actions.retain(|action| !Fantasy::dawdles(battle.view(Side::First), action));
        assert!(actions.iter().any(|action| matches!(action, Action::Move { to, .. } if to.y > 13.0)));
        actions.iter().any(|action| !matches!(action, Action::Move { to, .. } if to.y > 13.0))
    };
    let lost = "{ troop = 'levies', fate = 'lost' }";
    assert!(may_wait(4, "", "") && may_wait(5, "", lost));
    assert!(!may_wait(5, "", "") && !may_wait(5, lost, ""));
    let [ours, theirs] = [18, 20].map(|y| format!("{{ troop = 'levies', at = [3, {y}] }}"));
    assert!(may_wait(5, &ours, &theirs), "half of the army is fighting");
    assert!(!may_wait(5, &format!("{ours}, {{ troop = 'levies', at = [30, 2] }}"), &theirs));
}

#[test]
fn a_look_ahead_player_never_waits_with_an_exit_to_reach_or_the_objective_to_take() {
    let may_wait = |top: &str, [ours, theirs]: [&str; 2]| {
        let side = |y, keys| format!("{{ pieces = [{{ troop = 'shieldwall', at = [18, {y}] }}]{keys} }}");
        let sides = [side(8, ours), side(26, theirs)].join(", ");
        let battle = load(&format!("{top}\nstart = {{ under_way = true }}\nsides = [{sides}]"));
        let mut actions = Vec::new();
        Fantasy::candidates(battle.view(Side::First), &mut actions);
        actions.retain(|action| !Fantasy::dawdles(battle.view(Side::First), action));
        actions.iter().any(|action| !matches!(action, Action::Move { to, .. } if to.y > 9.0))
    };
    let exit = |edge| format!(", exit = {{ edge = '{edge}', rank = 2 }}");
    assert!(!may_wait("", [&exit("north"), ""]) && may_wait("", ["", &exit("south")]));
    let objective = |y| format!("objectives = [{{ name = 'it', at = [18, {y}], radius = 3 }}]");
    assert!(!may_wait(&objective(26), [""; 2]) && may_wait(&objective(8), [""; 2]));
}

#[test]
fn on_open_ground_the_stronger_army_must_close_first_and_between_equals_the_one_that_has_come_further() {
    let may_wait = |turn, pieces: [(&str, u8); 2]| {
        let sides =
            pieces.map(|(troop, y)| format!("{{ pieces = [{{ troop = '{troop}', at = [18, {y}] }}] }}"));
        Side::BOTH.map(|side| {
            let start =
                format!("{{ turn = {turn}, go = {}, phase = 'movement', under_way = true }}", side.index());
            let battle = load(&format!("start = {start}\nsides = [{}]", sides.join(", ")));
            !Fantasy::dawdles(battle.view(side), &Action::Pass)
        })
    };
    assert_eq!(may_wait(5, [("ogres", 4), ("levies", 22)]), [false, true]);
    assert_eq!(may_wait(5, [("levies", 14), ("ogres", 32)]), [true, false]);
    assert_eq!(may_wait(5, [("levies", 4), ("levies", 22)]), [true, false]);
    assert_eq!(may_wait(9, [("ogres", 4), ("levies", 22)]), [false, false]);
}

#[test]
fn drill_sends_no_second_unit_away_from_the_objective_that_it_holds() {
    let leaves = |keys: &str| {
        let mut battle = load(&format!(
            "objectives = [{{ name = 'it', at = [18, 8], radius = 3{keys} }}]
            start = {{ under_way = true }}
            sides = [
              {{ pieces = [{{ troop = 'shieldwall', at = [18, 8] }}, {{ troop = 'shieldwall', at = [24, 6] }}] }},
              {{ pieces = [{{ troop = 'shieldwall', at = [24, 30] }}] }},
            ]"
        ));
        matches!(choice(battle.act(Action::Stay { unit: A })), Action::Move { to, .. } if to.y > 7.0)
    };
    assert!(!leaves("") && leaves(", scored = 'each_turn'"));
}

#[test]
fn the_evaluation_follows_hits_and_flanks() {
    let chance = |battle: Battle| battle.game.evaluate(&battle.state);
    let apart =
        |hits| chance(field([unit("warband", 18, 4)], [unit("warband", 18, 30).hits(hits)]).at(Movement));
    // Whoever has to close first is a little worse off.
    assert!((0.35..0.5).contains(&apart(0)) && apart(8) > apart(0) + 0.2, "{} {}", apart(0), apart(8));
    let [front, flank] = [180, 90].map(|facing| {
        let y = if facing == 180 { 20 } else { 21 };
        chance(field([unit("warband", 18, 18)], [unit("warband", 18, y).facing(facing)]).at(Melee))
    });
    assert!(flank > front && front > 0.5);
}

#[test]
fn drill_reads_luck_for_a_failing_test_only_if_the_dice_can_show_enough() {
    let reads_luck = |hits| {
        let theirs = [unit("warband", 18, 20).shaken(hits).points(1).scrolls(&["luck"])];
        let mut battle =
            field([unit("levies", 3, 2)], theirs).rules(json!({ "morale_dice": "3D4" })).at(Morale);
        choice(battle.act(test(X)).roll([1, 4, 4])) == cast(X, "luck", X)
    };
    assert_eq!([12, 13].map(reads_luck), [true, false]);
}

#[test]
fn drill_rallies_in_its_own_go_only_if_its_points_will_not_keep() {
    let at_the_end = |timing| {
        let position = field([unit("levies", 18, 4).hits(4).points(2)], [unit("giant", 33, 34)]);
        choice(&position.rules(json!({ "command_timing": timing })).at(Morale))
    };
    assert_eq!(["any_morale_phase", "own_go"].map(at_the_end), [Action::Pass, rally(A)]);
}

#[test]
fn drill_rallies_before_the_dice_if_it_must_but_not_for_a_safe_test_or_a_hopeless_one() {
    let before_test = |timing, hits| {
        let position = field([unit("levies", 3, 2)], [unit("warband", 18, 20).shaken(hits).points(2)]);
        choice(&position.rules(json!({ "rally_timing": timing })).at(Morale))
    };
    assert_eq!([5, 12, 25].map(|hits| before_test("before_dice", hits)), [test(X), rally(X), test(X)]);
    assert_eq!(before_test("after_dice", 12), test(X));
}

#[test]
fn in_whole_battles_points_are_spent_at_the_times_that_the_rules_allow_and_no_others() {
    // Whether any point was spent in the enemy's go, and whether any rally came while morale dice were down.
    let habits = |rules| {
        let position = Position(files::scenario::<Fantasy>(TEN_POINTS).unwrap()).rules(rules);
        let (mut go, mut dice_are_down, mut seen, mut rallies) = (Side::First, false, [false; 2], 0);
        let mut is_morale = false;
        for event in drills(position.0, 20).into_iter().flatten() {
            match event {
                Event::PhaseBegan { side, phase, .. } => (go, is_morale) = (side, phase == Morale),
                Event::DieFell { .. } => dice_are_down = is_morale,
                Event::Tested { .. } => dice_are_down = false,
                Event::Rerolled { unit, .. } => seen[0] |= unit.side() != go,
                Event::Rallied { unit, .. } => {
                    seen = [seen[0] || unit.side() != go, seen[1] || dice_are_down];
                    rallies += 1;
                }
                _ => {}
            }
        }
        assert!(rallies > 100, "{rallies}");
        seen
    };
    assert_eq!(habits(json!({})), [true, true]);
    assert_eq!(habits(json!({ "rally_timing": "before_dice" })), [true, false]);
    assert_eq!(habits(json!({ "command_timing": "own_go", "morale_timing": "owners_go" })), [false, true]);
}

/// Whether some unit neither moved nor fought for five turns running, while a melee went on.
fn has_an_idler(events: Vec<Event>) -> bool {
    let (mut idle, mut busy, mut is_melee, mut now) = (BTreeMap::new(), BTreeSet::new(), false, 0);
    for event in events {
        match event {
            Event::Deployed { unit, .. } => drop(idle.insert(unit, 0)),
            Event::Eliminated { unit, .. } => drop(idle.remove(&unit)),
            Event::Moved { unit, distance, .. } if distance.0 > 0.5 => busy.extend([unit]),
            Event::Charged { unit, .. } | Event::Turned { unit, .. } => busy.extend([unit]),
            Event::Declared { attack } if attack.kind == AttackKind::Melee => {
                is_melee = true;
                busy.extend([attack.unit, attack.target]);
            }
            Event::Declared { attack } => busy.extend([attack.unit]),
            Event::PhaseBegan { turn, .. } if turn != now => {
                idle.iter_mut().for_each(|(unit, turns)| {
                    *turns = if is_melee && !busy.contains(unit) { *turns + 1 } else { 0 }
                });
                if idle.values().any(|&turns| turns >= 5) {
                    return true;
                }
                (busy, is_melee, now) = (BTreeSet::new(), false, turn);
            }
            _ => {}
        }
    }
    false
}

#[test]
fn in_nearly_every_battle_every_unit_has_a_job() {
    let pitched = files::scenario::<Fantasy>(&Fantasy::about(&()).scenarios[0].toml).unwrap();
    let idle = drills(pitched, 60).into_iter().map(has_an_idler).filter(|&is_idle| is_idle).count();
    assert!(idle <= 3, "{idle} of 60");
}

#[test]
fn five_knights_cross_a_bridge_wherever_it_is() {
    for west in (0..=32).step_by(2) {
        let knights = [6, 12, 18, 24, 30].map(|x| unit("knights", x, 4));
        let position =
            field(knights, [unit("levies", 18, 33)]).rules(json!({ "troops": { "levies": { "move": 0 } } }));
        let position =
            position.with(Ground::River, [0, 16, 36, 19]).with(Ground::Bridge, [west, 15, west + 4, 20]);
        assert!(has_charge(&drills(position.0, 1)[0]), "with the bridge at {west}");
    }
}

/// How many of 50 armies that drill musters under some rules have a troop.
fn armies_with(troop: &str, rules: &str) -> usize {
    let game = files::game::<Fantasy>(&format!(
        "game = 'fantasy'\nsides = [{{ budget = 15 }}, {{ budget = 15 }}]\n[rules]\n{rules}"
    ));
    let (game, troop) = (game.unwrap(), engine::Key::new(troop));
    let state = game.start(&mut ());
    let musters =
        (0..50).map(|seed| Drill.choose(game.view(&state, Side::First.into()), &mut Stream::new(seed)));
    let has_it = |action: &Action| {
        assert!(game.check(&state, action).is_ok(), "{action:?}");
        matches!(action, Action::Muster { army } if army.pieces.iter().any(|piece| piece.troop == troop))
    };
    musters.filter(has_it).count()
}

#[test]
fn drill_hires_a_bargain_and_shuns_what_is_overpriced() {
    let dragon = "troops.dragon = { move = 18, melee = '3D6+6', shoot = '3D6', armoured = true, morale = 20, rank = 1 }";
    for (troop, rules) in [
        ("dragon", dragon),
        ("giant", "troops.giant.rank = 2"),
        ("guards", "troops.guards = { melee = 'D6+2', armoured = true }"),
    ] {
        assert!(armies_with(troop, rules) >= 45, "{rules}");
    }
    for (troop, rules) in [
        ("fops", "troops.fops.rank = 4"),
        ("warband", "troops.warband.rank = 7"),
        ("post", "troops.post = { move = 0, rank = 2 }"),
    ] {
        assert!(armies_with(troop, rules) <= 5, "{rules}");
    }
}
