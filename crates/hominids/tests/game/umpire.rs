//! C3: the umpire's hand.

use engine::{Game, Next, Side};
use hominids::{Edit, Refusal};

use crate::field::*;

#[test]
fn the_umpire_moves_a_piece_anywhere_that_it_fits() {
    let mut battle = facing(4.0).at("lob");
    let onto_thok = Edit::Move { piece: UGG, to: point(18.0, 14.5) };
    assert!(matches!(battle.game.edit(&mut battle.state, &onto_thok, &mut ()), Err(Refusal::NoRoom { .. })));
    battle.edit(Edit::Move { piece: BRAK, to: point(20.0, 14.0) }).act(lob(BRAK, THOK));
}

#[test]
fn taking_the_rage_from_the_mortally_wounded_kills_them() {
    let mut battle = field().with(THOK, "rage = 1, wounds = 3").begin();
    assert!(!battle.edit(Edit::Rage { piece: THOK, rage: 0 }).piece(THOK).stands());
}

#[test]
fn the_fallen_can_be_healed_and_stood_up_again() {
    let mut battle = field().with(THOK, "wounds = 3, fallen = true").begin();
    let stand_up = Edit::Move { piece: THOK, to: point(9.0, 9.0) };
    assert_eq!(battle.game.edit(&mut battle.state, &stand_up, &mut ()), Err(Refusal::WouldDie(THOK)));
    assert!(battle.edit(Edit::Wounds { piece: THOK, wounds: 2 }).edit(stand_up).piece(THOK).stands());
}

#[test]
fn removing_a_target_calls_off_the_dice_and_can_end_the_game() {
    let mut battle = facing(4.0).without(&[YARL]).at("lob");
    battle.act(lob(UGG, THOK)).roll([6, 3]).edit(Edit::Remove { piece: THOK });
    assert_eq!(battle.due(), Next::Decide(Side::First));
    assert_eq!(battle.edit(Edit::Remove { piece: GRUB }).verdict().unwrap().winner, Some(Side::First));
}

#[test]
fn a_move_in_the_scrap_phase_changes_who_may_fight() {
    let mut battle = facing(0.0).at("scrap");
    battle
        .edit(Edit::Move { piece: GRUB, to: point(19.0, 10.0) })
        .edit(Edit::Move { piece: THOK, to: point(9.0, 9.0) });
    assert_eq!(battle.refusal(scrap(UGG, THOK)), Refusal::NotTouching { piece: UGG, target: THOK });
    battle.act(scrap(UGG, GRUB));
}
