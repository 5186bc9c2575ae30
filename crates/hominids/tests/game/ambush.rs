//! H17: hiding, and the crossing.

use engine::{Present, Side, Stream, Tactics, Viewer};
use hominids::{Action, Event, Hominids, Phase, Refusal, Status};

use crate::field::*;

fn lurking(gap: f64) -> Field {
    facing(gap).with(THOK, "hidden = true")
}

fn crossing() -> Field {
    field().set("objective.kind = 'crossing'").set("rules.crossers_needed = 2")
}

#[test]
fn h17_only_its_own_side_knows_where_a_hidden_hominid_is() {
    let battle = lurking(9.0).put(GRUB, 22.0, 10.0).at("lob");
    let place = |viewer| Hominids::scene(battle.view(viewer)).pieces[THOK.index()].at;
    assert_eq!(Viewer::ALL.map(place), [None, Some(point(18.0, 20.0)), None]);
    assert_eq!(battle.refusal(lob(UGG, THOK)), Refusal::Hidden(THOK));
    assert_ne!(Hominids::guess(battle.view(Side::First), &mut Stream::new(1))[THOK].at(), point(18.0, 20.0));
}

#[test]
fn h17_the_enemy_is_not_told_where_it_deploys() {
    let mut battle = load(&<Hominids as engine::Game>::about(&()).scenarios[3].toml);
    battle.act(Action::DeployAll);
    assert!(battle.has_told("Thok goes into hiding."));
    let seen = battle.events.iter().filter_map(|event| Hominids::redact(event, Side::First.into()));
    assert_eq!(seen.filter(|event| matches!(event, Event::Deployed { at: None, .. })).count(), 4);
}

#[test]
fn h17_it_is_revealed_when_it_lobs_or_moves_but_not_by_rage_or_standing_fast() {
    let second = || lurking(9.0).set("start.go = 1");
    assert!(!second().at("lob").act(lob(THOK, UGG)).piece(THOK).hidden);
    assert!(!second().at("rush").act(rush(THOK, 18.0, 21.0)).piece(THOK).hidden);
    let mut battle = second().begin();
    assert!(
        battle
            .act(Action::Enrage { piece: THOK })
            .act(Action::Pass)
            .act(rush(THOK, 18.0, 20.0))
            .piece(THOK)
            .hidden
    );
}

#[test]
fn h17_a_phase_does_not_pass_by_itself_for_one_in_hiding() {
    assert_eq!(lurking(20.0).set("start.go = 1").at("lob").now().2, Phase::Lob);
}

#[test]
fn h17_it_is_revealed_when_an_enemy_comes_within_six_inches_even_in_passing() {
    assert!(lurking(9.0).at("rush").act(rush(UGG, 18.0, 12.9)).piece(THOK).hidden);
    assert!(!lurking(9.0).at("rush").act(rush(UGG, 18.0, 13.0)).piece(THOK).hidden);
    let there_and_back = Action::Rush { piece: UGG, to: point(18.0, 10.0), via: vec![point(18.0, 13.0)] };
    assert!(!lurking(9.0).at("rush").act(there_and_back).piece(THOK).hidden);
}

#[test]
fn h17_a_rush_that_runs_into_it_stops_there() {
    let mut battle = lurking(7.0).with(UGG, "rage = 6").at("rush");
    battle.act(rush(UGG, 18.0, 22.0)).assert_at(UGG, 18.0, 17.0);
    battle.act(Action::Pass).act(scrap(UGG, THOK));
}

#[test]
fn h17_the_crossing_is_won_when_enough_have_left_by_the_far_edge() {
    let mut battle = crossing().put(UGG, 18.0, 31.0).put(BRAK, 20.0, 31.0).at("rush");
    assert_eq!(battle.act(rush(UGG, 18.0, 35.5)).piece(UGG).status, Status::Escaped);
    assert!(battle.verdict().is_none());
    assert_eq!(battle.act(rush(BRAK, 20.0, 35.5)).verdict().unwrap().winner, Some(Side::First));
}

#[test]
fn h17_the_crossing_is_lost_when_too_few_are_left_or_time_is_up() {
    let mut battle =
        crossing().put(UGG, 18.0, 10.0).put(THOK, 18.0, 14.0).without(&[MOG]).set("start.go = 1").at("lob");
    assert_eq!(battle.hit(THOK, UGG, DEAD).verdict().unwrap().winner, Some(Side::Second));
    let mut late = crossing().without(&[YARL]).set("start.go = 1").set("start.turn = 30").at("rush");
    assert_eq!(late.act(Action::Pass).verdict().unwrap().winner, Some(Side::Second));
}
