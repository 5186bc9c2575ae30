//! C2: deployment.

use engine::{Next, Side};
use hominids::{Action, Phase, PieceId, Query, Refusal};

use crate::field::*;

fn tribes_of(count: usize) -> Battle {
    load(&format!(
        "game = 'hominids'\nsides = [{{ pieces = [{{ count = {count} }}] }}, {{ pieces = [{{ count = {count} }}] }}]"
    ))
}

fn deploy(piece: PieceId, x: f64, y: f64) -> Action {
    Action::Deploy { piece, at: point(x, y) }
}

#[test]
fn the_first_side_deploys_first_and_then_play_begins() {
    let mut battle = tribes_of(3);
    assert_eq!(battle.refusal(deploy(THOK, 5.0, 33.0)), Refusal::NotYours(THOK));
    assert_eq!(battle.refusal(Action::Pass), Refusal::MustAct(Phase::Deploy));
    assert_eq!(battle.act(deploy(BRAK, 5.0, 3.0)).act(Action::DeployAll).due(), Next::Decide(Side::Second));
    assert_eq!(battle.act(Action::DeployAll).now(), (1, Some(Side::First), Phase::Enrage));
    battle.assert_at(BRAK, 5.0, 3.0);
}

#[test]
fn the_whole_base_is_within_six_inches_of_its_own_edge_and_clear_of_others() {
    let mut battle = tribes_of(3);
    assert!(matches!(battle.refusal(deploy(UGG, 5.0, 5.6)), Refusal::OutsideZone(_)));
    battle.act(deploy(UGG, 5.0, 5.5));
    assert!(matches!(battle.refusal(deploy(BRAK, 5.5, 5.5)), Refusal::NoRoom { .. }));
    assert_eq!(battle.refusal(deploy(UGG, 9.0, 5.0)), Refusal::AlreadyDeployed(UGG));
}

#[test]
fn one_click_puts_a_hundred_where_its_preview_showed() {
    let mut battle = tribes_of(100);
    let preview = battle.preview(Query::Deployment);
    battle.act(preview.action.unwrap());
    assert_eq!(preview.placements.len(), 100);
    assert!(
        preview
            .placements
            .iter()
            .all(|each| battle.piece(each.piece).at() == each.pose.at && each.pose.at.y <= 5.5)
    );
}

#[test]
fn one_left_without_room_in_the_zone_stands_beside_it() {
    let sides = "[{ zone = [[0, 0], [2, 1]], pieces = [{ count = 2 }] }, { pieces = [{ at = [9, 30] }] }]";
    let mut battle = load(&format!("game = 'hominids'\nsides = {sides}"));
    let brak = battle.act(deploy(UGG, 1.0, 0.5)).act(Action::DeployAll).piece(BRAK);
    assert!(brak.stands() && brak.at().distance(point(1.0, 0.5)).0 < 1.5);
}
