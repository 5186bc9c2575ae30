//! H1, H2, H3 and H10: tribes, goes, Rage and winning.

use engine::Side::{First, Second};
use geometry::Inches;
use hominids::{Action, Phase, Refusal};

use crate::field::*;

#[test]
fn h1_hominids_start_calm_and_unhurt_on_inch_bases_and_a_yard_of_table() {
    let scene = field().begin().scene();
    assert_eq!((scene.width, scene.depth), (Inches(36.0), Inches(36.0)));
    for piece in scene.pieces {
        assert_eq!(
            (piece.own.rage, piece.own.wounds, piece.own.crippled, piece.base),
            (0, 0, false, tabletop::Base::Round(Inches(1.0)))
        );
    }
}

#[test]
fn h2_a_go_is_enrage_lob_rush_and_scrap_and_a_turn_is_both_goes() {
    let mut battle = facing(0.0).begin();
    battle.act(Action::Enrage { piece: UGG });
    for phase in [Phase::Lob, Phase::Rush, Phase::Scrap] {
        assert_eq!(battle.now(), (1, Some(First), phase));
        battle.act(Action::Pass);
    }
    assert_eq!(battle.now(), (1, Some(Second), Phase::Enrage));
    assert_eq!(battle.skip_to(First, Phase::Enrage).now().0, 2);
}

#[test]
fn h2_a_phase_with_nothing_to_decide_passes_by_itself() {
    let mut battle = field().begin();
    assert_eq!(battle.act(Action::Enrage { piece: UGG }).now().2, Phase::Rush);
    assert_eq!(battle.act(Action::Pass).now(), (1, Some(Second), Phase::Enrage));
}

#[test]
fn h2_an_action_waits_for_its_phase() {
    assert_eq!(facing(2.0).at("rush").refusal(lob(UGG, THOK)), Refusal::WrongPhase(Phase::Rush));
}

#[test]
fn h3_the_token_must_be_given_and_to_a_living_friend() {
    let battle = field().without(&[MOG]).begin();
    assert_eq!(battle.refusal(Action::Pass), Refusal::MustAct(Phase::Enrage));
    assert_eq!(battle.refusal(Action::Enrage { piece: THOK }), Refusal::NotYours(THOK));
    assert_eq!(battle.refusal(Action::Enrage { piece: MOG }), Refusal::NotOnTable(MOG));
}

#[test]
fn h3_rage_has_no_cap_and_is_not_used_up() {
    let mut battle = facing(5.0).with(UGG, "rage = 300").begin();
    battle.act(Action::Enrage { piece: UGG }).hit(UGG, THOK, STRUCK).skip_to(First, Phase::Enrage);
    assert_eq!(battle.piece(UGG).rage, 301);
}

#[test]
fn h3_the_last_hominid_gets_the_token_without_being_asked() {
    let battle = field().without(&[BRAK, MOG]).begin();
    assert_eq!((battle.piece(UGG).rage, battle.now().2), (1, Phase::Rush));
}

#[test]
fn h3_a_house_rule_changes_the_rage_given() {
    assert_eq!(
        field().set("rules.rage_per_go = 2").begin().act(Action::Enrage { piece: UGG }).piece(UGG).rage,
        2
    );
    assert_eq!(field().set("rules.rage_per_go = 0").begin().now().2, Phase::Rush);
}

#[test]
fn h10_a_tribe_with_no_hominids_loses_at_once() {
    let mut battle = facing(2.0).without(&[GRUB, YARL]).at("lob");
    assert_eq!(battle.hit(UGG, THOK, DEAD).verdict().unwrap().winner, Some(First));
    assert!(battle.has_told("Ridge tribe wins: River tribe is wiped out."));
}

#[test]
fn h10_after_the_last_turn_the_larger_tribe_wins_and_equal_tribes_draw() {
    for (fallen, winner) in [(&[MOG][..], Some(Second)), (&[YARL], Some(First)), (&[], None)] {
        let mut battle = field().without(fallen).set("start.turn = 30").set("start.go = 1").at("rush");
        assert!(battle.verdict().is_none());
        assert_eq!(battle.act(Action::Pass).verdict().unwrap().winner, winner);
        assert_eq!(battle.now().0, 30);
    }
}
