//! Each shortcut against the plain way, at every step of seeded games under random house rules.

use engine::house_rules::{schema_of, to_json};
use engine::testing::random_house_rules;
use engine::{Game, Random, Side, Stream, Streams, play_out};
use geometry::{Gap, Inches, Segment, Sweep};
use serde::Deserialize;

use crate::rules::Board;
use crate::state::Due;
use crate::tactics::Drill;
use crate::{Event, Hominids, Phase, Piece, PieceId, Rules};
use tabletop::may_meet;

/// The built-in scenarios in each era, with specialists, under the usual rules and random ones.
fn games() -> Vec<Hominids> {
    let (schema, mut stream) = (schema_of::<Rules>(), Stream::new(1));
    let mut games = Vec::new();
    for built_in in &Hominids::about(&()).scenarios {
        for (changes, era) in [(0, "none"), (8, "none"), (8, "before"), (8, "during"), (8, "after")] {
            let mut scenario = files::scenario::<Hominids>(&built_in.toml).unwrap();
            let mut rules = to_json(&scenario.rules);
            random_house_rules(&mut rules, &schema, changes, &mut stream);
            (scenario.rules, scenario.era) = (Rules::deserialize(rules).unwrap(), era.into());
            scenario.sides[0].specialists = true;
            games.extend(Hominids::set_up(scenario));
        }
    }
    assert!(games.len() >= 20, "only {} of the games could be set up", games.len());
    games
}

fn play(game: &Hominids, mut watch: impl FnMut(Board<'_>)) -> Vec<Event> {
    let (mut events, streams) = (Vec::new(), &mut Streams::numbered(1, 0));
    let (mut state, mut drill, mut random) = (game.start(&mut events), Drill, Random::default());
    play_out(game, &mut state, [&mut drill, &mut random], streams, &mut events, |state, _, _| {
        watch(game.board(state))
    })
    .unwrap();
    events
}

fn at_every_step(mut check: impl FnMut(Board<'_>)) {
    for game in games() {
        play(&game, &mut check);
    }
}

fn for_every_pair(mut check: impl FnMut(Board<'_>, &Piece, &Piece)) {
    at_every_step(|board| {
        let all = board.state.roster.all();
        for (at, &one) in all.iter().enumerate() {
            all[..at].iter().for_each(|&other| check(board, &board[one], &board[other]));
        }
    });
}

fn those(board: Board<'_>, wanted: impl Fn(&Piece) -> bool) -> Vec<PieceId> {
    board.state.ids().filter(|&id| board[id].stands() && wanted(&board[id])).collect()
}

fn foes(board: Board<'_>, side: Side) -> Vec<PieceId> {
    those(board, |piece| piece.side != Some(side) && !piece.hidden)
}

#[test]
fn the_roster_lists_those_that_a_search_of_the_pieces_finds() {
    at_every_step(|board| {
        let sorted =
            |ids: &[PieceId]| Vec::from_iter(std::collections::BTreeSet::from_iter(ids.iter().copied()));
        for side in Side::BOTH {
            let (roster, ours) = (&board.state.roster, |piece: &Piece| piece.side == Some(side));
            assert_eq!(board.standing(side).collect::<Vec<_>>(), those(board, ours));
            assert_eq!(roster.tribe(side), those(board, |piece| ours(piece) && !piece.hidden));
            assert_eq!(
                sorted(roster.known_to(Some(side))),
                those(board, |piece| ours(piece) || !piece.hidden)
            );
            assert_eq!(sorted(roster.foes_of(side)), foes(board, side));
        }
    });
}

#[test]
fn reach_and_touch_are_as_the_gap_between_the_bases_says() {
    for_every_pair(|_, one, other| {
        let gap = one.base.gap(&other.base);
        assert_eq!(one.touches(other), gap.is_touching());
        for distance in [Inches(-40.0), gap - Inches(0.002), gap - Inches(0.0005), gap, Inches(8.0)] {
            assert_eq!(one.reaches(distance, other), gap.within(distance), "{distance} across {gap}");
        }
    });
}

#[test]
fn the_nearest_has_the_least_gap() {
    at_every_step(|board| {
        let foes = foes(board, Side::First);
        for id in board.standing(Side::First) {
            let gap = |foe: PieceId| board[id].base.gap(&board[foe].base).0;
            let least = foes.iter().map(|&foe| gap(foe)).reduce(f64::min);
            let found = board.nearest(&board[id], &foes).map(gap);
            assert!((found.unwrap_or(-1.0) - least.unwrap_or(-1.0)).abs() < 1e-9, "{found:?} {least:?}");
        }
    });
}

#[test]
fn no_foe_that_could_be_hit_is_passed_over() {
    at_every_step(|board| {
        let foes = foes(board, board.state.go);
        for thrower in board.standing(board.state.go).map(|id| board.piece(id)) {
            assert_eq!(
                board.can_hit_a_foe(thrower),
                foes.iter().any(|&foe| board.can_hit(thrower, &board[foe]))
            );
        }
    });
}

#[test]
fn no_base_that_would_stop_a_slide_is_passed_over() {
    let (mut stream, most) = (Stream::new(2), Inches(6.0));
    for_every_pair(|_, one, other| {
        let way = geometry::Facing::new(stream.between(0.0, 360.0)).direction();
        let stops = one.base.sweep(way, &other.base).is_some_and(|distance| distance < most);
        assert!(!stops || may_meet(one.base, way, most, &other.base), "{one:?} {way} {other:?}");
    });
}

#[test]
fn rocks_screen_a_lob_just_when_its_line_enters_them() {
    let mut screened = 0;
    for_every_pair(|board, one, other| {
        let enters = board.game.landscape.first_rocks(Segment::new(one.at(), other.at())).is_some();
        assert_eq!(board.is_screened(one, other), enters);
        screened += u32::from(enters);
    });
    assert!(screened > 0);
}

#[test]
fn the_bouts_are_the_attackers_and_the_foes_that_they_touch() {
    let mut pairs = 0;
    at_every_step(|board| {
        if (board.state.phase, board.state.due) == (Phase::Scrap, Due::Decision) {
            for piece in board.actors().ids(board.game.firsts[board.state.go.index()]) {
                for target in foes(board, board.state.go) {
                    let (touch, bout) = (board[piece].touches(&board[target]), board.bout(piece, target));
                    assert!(touch == bout.is_some() || bout.is_some_and(|bout| bout.fought));
                    pairs += u32::from(touch);
                }
            }
        }
    });
    assert!(pairs > 0);
}

#[test]
fn a_game_that_is_not_eventful_plays_the_same_when_all_is_looked_for() {
    let quiet: Vec<_> = games().into_iter().filter(|game| !game.eventful).collect();
    assert!(!quiet.is_empty());
    for game in quiet {
        assert_eq!(play(&Hominids { eventful: true, ..game.clone() }, |_| ()), play(&game, |_| ()));
    }
}
