//! The tables against the exact odds, for every faction and role, under the usual rules and many house rules.

use engine::house_rules::{schema_of, to_json};
use engine::odds::approximate;
use engine::testing::random_house_rules;
use engine::{Game, Next, Stream};
use geometry::Point;
use serde::Deserialize;

use crate::state::{Blow, Due};
use crate::tactics::Judge;
use crate::{Beast, Faction, Hominid, Hominids, Piece, PieceId, Rules, Scenario, State, Tribe};

const ATTACKER: PieceId = PieceId(0);
const HOMINID: PieceId = PieceId(1);
const TOTEM: PieceId = PieceId(2);
const CREATURES: [PieceId; 3] = [PieceId(3), PieceId(4), PieceId(5)];

fn house_rules() -> Vec<Rules> {
    let mut chosen = Rules { enraged_mends_leg: true, totem_rage: 2, damage_die: 7, ..Rules::default() };
    let blessed = Faction {
        cheats_death: 2,
        ignores_lob_wounds: 3,
        keeps_rage_within: chosen.rush,
        ..Faction::default()
    };
    chosen.factions.insert("blessed".into(), blessed);
    (chosen.damage[0].rage_die, chosen.damage[2].wounds) = (6, 2);
    let (schema, mut stream) = (schema_of::<Rules>(), Stream::new(1));
    let random = (0..10).map(|_| {
        let mut rules = to_json(&Rules::default());
        random_house_rules(&mut rules, &schema, 30, &mut stream);
        Rules::deserialize(rules).unwrap()
    });
    [Rules::default(), chosen].into_iter().chain(random).collect()
}

/// An attacker, an enemy of each faction and role with a friend who may have a totem, and each kind of creature.
fn games() -> Vec<Hominids> {
    let mut games = Vec::new();
    for rules in house_rules() {
        let roles = || [None].into_iter().chain(rules.roles.keys().cloned().map(Some));
        for (faction, role) in
            rules.factions.keys().flat_map(|faction| roles().map(move |role| (faction, role)))
        {
            let at = |x, y, role| Hominid { at: Some(Point::new(x, y)), role, ..Hominid::default() };
            let totem = Some("totem".into()).filter(|totem| role.as_ref().is_some_and(|role| role != totem));
            let (attackers, targets) =
                (vec![at(10.0, 4.0, None)], vec![at(10.0, 12.3, role), at(15.0, 12.3, totem)]);
            let beast = |(kind, x): (&engine::Key, f64)| Beast {
                kind: kind.clone(),
                at: Point::new(x, 30.0),
                wounds: 0,
                crippled: false,
            };
            games.extend(Hominids::set_up(Scenario {
                sides: [
                    Tribe { pieces: attackers, ..Tribe::default() },
                    Tribe { pieces: targets, faction: faction.clone(), ..Tribe::default() },
                ],
                creatures: rules.creatures.keys().zip([5.0, 15.0, 25.0]).map(beast).collect(),
                rules: rules.clone(),
                ..Scenario::default()
            }));
        }
    }
    assert!(games.len() >= 100, "only {} of the games could be set up", games.len());
    games
}

/// A piece's mean worth over every face of every die that is due.
fn mean_worth(game: &Hominids, state: &State, id: PieceId) -> f64 {
    let Next::Roll(roll) = game.next(state) else {
        return if state[id].stands() { Judge::usual(game.board(state)).worth(&state[id]) } else { 0.0 };
    };
    let after = |face| {
        let mut state = state.clone();
        game.resolve_roll(&mut state, face, &mut ());
        mean_worth(game, &state, id)
    };
    (1..=roll.faces).map(after).sum::<f64>() / f64::from(roll.faces)
}

fn assert_harm_is_exact(game: &Hominids, mut state: State, victim: PieceId) {
    for lobbed in [false, true] {
        state.held = true;
        state.due = Due::DamageDie { blow: Blow { victim, by: ATTACKER, lobbed }, dice: [0; 3] };
        let (judge, piece) = (Judge::usual(game.board(&state)), &state[victim]);
        let (quick, exact) =
            (judge.harm(piece, lobbed), judge.worth(piece) - mean_worth(game, &state, victim));
        assert!((quick - exact).abs() < 1e-9, "{quick} for {exact}: {piece:?} in {:?}", game.scenario);
    }
}

#[test]
fn the_harm_of_a_damage_roll_is_that_of_trying_every_face() {
    for game in games() {
        for (rage, wounds, crippled) in [(0, 0, false), (0, 2, true), (1, 2, false), (3, 5, true)] {
            for (saves_used, totem_x) in [(0, 15.0), (0, 33.0), (1, 15.0), (9, 33.0)] {
                let mut state = game.opening.clone();
                let (deaths_cheated, wounds_ignored) = (saves_used, saves_used);
                state[HOMINID] =
                    Piece { rage, wounds, crippled, deaths_cheated, wounds_ignored, ..state[HOMINID] };
                state[TOTEM].base.at.x = totem_x;
                assert_harm_is_exact(&game, state, HOMINID);
            }
        }
        for (creature, wounds) in CREATURES.into_iter().flat_map(|id| [(id, 0), (id, 3)]) {
            let mut state = game.opening.clone();
            state[creature].wounds = wounds;
            assert_harm_is_exact(&game, state, creature);
        }
    }
}

#[test]
fn the_chances_to_hit_and_to_win_are_those_that_the_walker_finds() {
    for (game, rage) in games().iter().zip((0..7).cycle()) {
        let mut state = game.opening.clone();
        (state[HOMINID].rage, state[HOMINID].wounds, state[ATTACKER].extra_scraps) =
            (rage, (rage % 3) as u8, 1);
        let (board, judge) = (game.board(&state), Judge::usual(game.board(&state)));
        for (id, foe) in [(HOMINID, ATTACKER), (ATTACKER, HOMINID)] {
            let (piece, other) = (&state[id], &state[foe]);
            let hit =
                if board.may_lob(piece) { approximate(&board.lob_odds(id, foe).unwrap()[0]) } else { 0.0 };
            assert!((judge.hit(piece, other) - hit).abs() < 1e-12, "{piece:?} in {:?}", game.scenario);
            let win = judge.odds.win(board.edge(piece, other), board.breaks_ties(piece, other));
            assert!(
                (win - approximate(&board.scrap_odds(id, foe).unwrap()[0])).abs() < 1e-12,
                "{piece:?} in {:?}",
                game.scenario
            );
        }
    }
}
