//! What the table is told, so that it needs no rules of its own.

use engine::{Game, Next, Present, Random, Side, Stream, Streams, Viewer, play_out};
use hominids::{Action, Hominids, Move, PieceId, Preview, Query, Target};
use tabletop::Snap;

use crate::{conformance, field::*};

fn drag(battle: &Battle, piece: PieceId, x: f64, y: f64) -> (Move, Option<String>) {
    let preview = battle.preview(Query::drag(piece, point(x, y)));
    (preview.drag.unwrap(), preview.refusal.map(|refused| format!("{} {}", refused.rule, refused.text)))
}

fn odds(target: &Target) -> Vec<&str> {
    target.odds.iter().map(|odds| odds.chance.fraction.as_str()).collect()
}

#[test]
fn a_selection_shows_range_rings_and_each_target_with_its_odds() {
    let preview = facing(9.0).at("lob").preview(Query::select(UGG));
    let rings: Vec<_> = preview.own.rings.iter().map(|ring| (ring.needs, ring.radius.0)).collect();
    assert_eq!(rings, [(2, 4.5), (3, 6.5), (4, 8.5), (5, 10.5), (6, 12.5)]);
    let [near, far, _] = &preview.targets[..] else { panic!("{:?}", preview.targets) };
    assert_eq!((odds(near), &near.action), (vec!["1/3", "7/108"], &Some(lob(UGG, THOK))));
    assert_eq!(near.text.to_string(), "Lob at Thok, 9\": hits on 5+");
    assert_eq!((far.refusal.as_ref().unwrap().rule.to_string(), &far.action), ("H4".to_owned(), &None));
}

#[test]
fn an_enemy_can_be_looked_at_but_not_ordered_about() {
    let preview = facing(9.0).at("lob").preview(Query::aim(THOK, UGG));
    assert_eq!((odds(&preview.targets[0])[0], preview.action), ("1/3", None));
}

#[test]
fn odds_count_the_scraps_already_fought() {
    let mut battle = facing(0.0).put(BRAK, 19.0, 11.0).at("scrap");
    battle.act(scrap(UGG, THOK)).roll([1, 6]).roll(STRUCK);
    assert_eq!(odds(&battle.preview(Query::aim(BRAK, THOK)).targets[0])[0], "21/31");
}

#[test]
fn a_drag_too_far_snaps_to_full_reach_and_says_why() {
    let (drag, refusal) = drag(&facing(20.0).at("rush"), UGG, 26.0, 10.0);
    assert_eq!((drag.to, drag.snap), (point(24.0, 10.0), Some(Snap::FullReach)));
    assert_eq!(refusal.unwrap(), "H5 Too far: that takes 8\", and it has 6\".");
}

#[test]
fn a_drag_near_an_enemy_snaps_to_contact_even_at_the_very_end_of_its_reach() {
    for (x, y) in [(18.0, 17.0), (18.0, 15.8), (19.2, 17.0)] {
        let mut battle = facing(6.0).at("rush");
        let (drag, refusal) = drag(&battle, UGG, x, y);
        assert_eq!((drag.snap, refusal, odds(&drag.contacts[0])[0]), (Some(Snap::Contact), None, "1/2"));
        battle.act(drag.action.unwrap()).act(Action::Pass).act(scrap(UGG, THOK));
    }
}

#[test]
fn a_drag_bends_round_a_friend_by_nearly_the_shortest_way() {
    let (drag, refusal) = drag(&facing(20.0).put(BRAK, 18.0, 12.0).at("rush"), UGG, 18.0, 14.0);
    let shortest = 2.0 * 3.0_f64.sqrt() + std::f64::consts::FRAC_PI_3;
    assert_eq!((drag.to, refusal), (point(18.0, 14.0), None));
    assert!((shortest..shortest + 0.05).contains(&drag.cost.0), "{drag:?}");
}

#[test]
fn a_drag_goes_round_rocks_and_round_a_swamp_when_that_is_cheaper() {
    for kind in ["rocks", "swamp"] {
        let battle = facing(20.0).terrain(kind, [17.5, 11.0], [22.0, 14.0]).at("rush");
        let (drag, refusal) = drag(&battle, UGG, 18.0, 15.0);
        assert_eq!((drag.to, refusal, drag.path.len() > 2), (point(18.0, 15.0), None, true), "{kind}");
    }
}

#[test]
fn a_drag_onto_rocks_stops_beside_them_and_marks_the_place() {
    let battle = facing(20.0).terrain("rocks", [15.0, 12.0], [22.0, 16.0]).at("rush");
    let preview = battle.preview(Query::drag(UGG, point(18.0, 12.5)));
    assert_eq!(preview.drag.unwrap().to, point(18.0, 11.5));
    assert_eq!(preview.refusal.unwrap().at, Some(point(18.0, 12.5)));
}

#[test]
fn the_reach_is_drawn_short_where_swamp_lies() {
    let battle = facing(20.0).terrain("swamp", [0.0, 12.0], [36.0, 20.0]).at("rush");
    let outline = battle.preview(Query::select(UGG)).areas.remove(0).outline;
    let ys = || outline.iter().map(|at| at.y);
    assert!((ys().fold(0.0, f64::max) - 14.0).abs() < 0.02 && (ys().fold(99.0, f64::min) - 4.0).abs() < 0.02);
}

#[test]
fn a_dragged_knock_stops_where_the_real_one_will() {
    let mut battle = facing(2.0).at("lob");
    battle.hit(UGG, THOK, KNOCKED);
    let (drag, _) = drag(&battle, THOK, 18.0, 1.0);
    assert_eq!((drag.to, drag.snap, drag.contacts[0].piece), (point(18.0, 11.0), Some(Snap::Contact), UGG));
    battle.act(drag.action.unwrap()).assert_at(THOK, 18.0, 11.0);
}

#[test]
fn ending_a_phase_warns_of_attacks_unused() {
    let pass = facing(4.0).put(MOG, 20.0, 10.0).at("lob").scene().pass.unwrap();
    assert_eq!(pass.warning.unwrap().to_string(), "Ugg and Mog can still lob. End the phase anyway?");
    assert_eq!(facing(4.0).at("rush").scene().pass.unwrap().warning, None);
}

#[test]
fn a_hint_names_a_rush_by_what_it_does() {
    let battle = facing(4.0).at("rush");
    let hint = |x, y| Hominids::describe(battle.view(Side::First), &rush(UGG, x, y)).to_string();
    assert_eq!(
        [hint(18.0, 14.0), hint(18.0, 13.0), hint(17.9, 10.76), hint(18.0, 5.0)],
        ["Ugg: charge Thok", "Ugg: close on Thok", "Ugg: edge toward Thok", "Ugg: fall back from Thok"]
    );
    let lurking = facing(9.0).with(THOK, "hidden = true").at("rush");
    assert!(
        !Hominids::describe(lurking.view(Side::First), &rush(UGG, 18.0, 14.0)).to_string().contains("Thok")
    );
}

#[test]
fn suggested_rushes_are_in_the_words_of_a_hint_and_only_a_drag_is_measured() {
    let battle = facing(4.0).at("rush");
    let said: Vec<_> =
        battle.preview(Query::select(UGG)).moves.iter().map(|it| it.text.to_string()).collect();
    assert_eq!(said[0], "Charge Thok");
    assert_eq!(said.iter().filter(|words| *words == "Fall back from Thok").count(), 1, "{said:?}");
    assert!(!said.concat().contains('"'), "{said:?}");
    assert_eq!(drag(&battle, UGG, 18.0, 5.0).0.text.to_string(), "Fall back from Thok, 5\"");
}

fn offers(preview: &Preview) -> impl Iterator<Item = &Action> {
    let moves = preview.moves.iter().chain(&preview.drag).filter_map(|each| each.action.as_ref());
    preview.action.iter().chain(moves).chain(preview.targets.iter().filter_map(|each| each.action.as_ref()))
}

#[test]
fn any_question_is_answered_every_drag_can_be_dropped_and_no_answer_depends_on_a_secret() {
    let mut scenarios = conformance::built_ins();
    scenarios.push(files::scenario::<Hominids>(conformance::ROUGH_GROUND).unwrap());
    let (mut stream, mut dropped) = (Stream::new(1), 0);
    for (scenario, seed) in scenarios.into_iter().zip(0..) {
        let game = Hominids::set_up(scenario).unwrap();
        let (mut state, players) =
            (game.start(&mut ()), [&mut Random::default() as _, &mut Random::default() as _]);
        play_out(&game, &mut state, players, &mut Streams::numbered(seed, 0), &mut (), |state, _, _| {
            let viewer =
                if let Next::Decide(side) = game.next(state) { side.into() } else { Viewer::Spectator };
            let [piece, target] = [(); 2].map(|()| PieceId(stream.below(state.pieces().len() + 1) as u8));
            let near = state.pieces().get(target.index()).map_or(point(1e308, -1e308), |other| other.at());
            let to = near + point(stream.normal(), stream.normal()) * 2.0;
            let query = match stream.below(24) {
                0 => Query::select(piece),
                1 => Query::aim(piece, target),
                2 => Query::Deployment,
                _ => Query::drag(piece, to),
            };
            let preview = Hominids::preview(game.view(state, viewer), &query);
            let twin = <Hominids as engine::Tactics>::guess(game.view(state, viewer), &mut stream);
            if twin != *state {
                assert_eq!(preview, Hominids::preview(game.view(&twin, viewer), &query));
            }
            assert!(
                !preview.text.is_empty() && offers(&preview).all(|action| game.check(state, action).is_ok())
            );
            if let (Some(drag), Viewer::Player(_)) = (&preview.drag, viewer) {
                assert!(drag.action.is_some(), "{query:?} gives {drag:?}");
                dropped += 1;
            }
        })
        .unwrap();
    }
    assert!(dropped > 20);
}

#[test]
fn a_query_of_an_unknown_type_is_refused_by_that_name() {
    let why = serde_json::from_str::<Query>(r#"{ "type": "cast" }"#).unwrap_err().to_string();
    assert!(why.contains("`cast`") && why.contains("select, drag"), "{why}");
}
