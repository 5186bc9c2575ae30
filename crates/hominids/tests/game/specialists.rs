//! H14.

use engine::Side;
use geometry::Inches;
use hominids::{Action, Drawing, Query, Refusal};

use crate::{field::*, players::choice, scrap::totals};

const CHIEFTAIN: &str = "role = 'chieftain'";

/// Ugg is a shaman, with Brak just within its reach and Mog just beyond.
fn shaman() -> Field {
    facing(20.0).with(UGG, "role = 'shaman'").put(BRAK, 27.0, 10.0).put(MOG, 8.9, 10.0)
}

#[test]
fn h14_a_chieftain_has_a_bigger_base_and_scraps_at_one_up() {
    let mut battle = facing(0.25).with(UGG, CHIEFTAIN).at("scrap");
    assert_eq!(battle.scene().pieces[0].base, tabletop::Base::Round(Inches(1.5)));
    assert_eq!(totals(battle.act(scrap(UGG, THOK)).roll([3, 3])), [4, 3]);
}

#[test]
fn h14_a_chieftain_dies_at_four_wounds() {
    for (wounds, lives) in [(2, true), (3, false)] {
        let mut battle = facing(4.0).with(THOK, &format!("{CHIEFTAIN}, wounds = {wounds}")).at("lob");
        assert_eq!(battle.hit(UGG, THOK, STRUCK).piece(THOK).stands(), lives);
    }
}

#[test]
fn h14_a_chieftain_cheats_the_first_dead_result_but_not_a_brutality() {
    let field = facing(4.0).put(BRAK, 20.0, 10.0).with(THOK, CHIEFTAIN);
    let mut battle = field.clone().at("lob");
    assert_eq!(battle.hit(UGG, THOK, DEAD).piece(THOK).wounds, 1);
    assert!(!battle.hit(BRAK, THOK, DEAD).piece(THOK).stands());
    assert!(!field.at("lob").hit(UGG, THOK, BRUTALITY).piece(THOK).stands());
}

#[test]
fn h14_a_chieftains_death_takes_all_its_tribes_rage() {
    let field = facing(4.0).with(THOK, "role = 'chieftain', wounds = 3").with(GRUB, "rage = 3");
    let mut battle = field.with(YARL, "rage = 1, wounds = 3").at("lob");
    battle.hit(UGG, THOK, STRUCK);
    assert_eq!((battle.piece(GRUB).rage, battle.piece(YARL).stands()), (0, false));
}

#[test]
fn h14_a_shaman_moves_a_token_between_friends_within_eight_inches_instead_of_lobbing() {
    let mut battle = shaman().with(BRAK, "rage = 2").put(GRUB, 18.0, 14.0).at("lob");
    let channel = |from, to| Action::Channel { piece: UGG, from, to };
    assert!(matches!(battle.refusal(channel(BRAK, MOG)), Refusal::NotInFlock { friend: MOG, .. }));
    assert!(matches!(battle.refusal(channel(BRAK, GRUB)), Refusal::NotInFlock { friend: GRUB, .. }));
    assert_eq!(battle.refusal(channel(UGG, BRAK)), Refusal::NoRageToMove(UGG));
    assert_eq!(battle.act(channel(BRAK, UGG)).refusal(lob(UGG, GRUB)), Refusal::AlreadyLobbed(UGG));
    assert_eq!([UGG, BRAK].map(|id| battle.piece(id).rage), [1, 1]);
}

#[test]
fn h14_a_shaman_may_take_the_token_that_kept_a_friend_alive_and_is_warned() {
    let mut battle = shaman().with(BRAK, "rage = 1, wounds = 3").at("lob");
    let aim = battle.preview(Query::aim(UGG, UGG));
    assert_eq!(aim.text.to_string(), "Move Rage from Brak to Ugg, which kills Brak");
    assert!(!battle.act(aim.action.unwrap()).piece(BRAK).stands());
}

#[test]
fn h14_a_shaman_heals_one_wound_on_a_four() {
    for (die, wounds) in [(3, 2), (4, 1)] {
        let mut battle = shaman().with(BRAK, "wounds = 2").at("lob");
        assert_eq!(battle.refusal(Action::Heal { piece: UGG, target: UGG }), Refusal::Unhurt(UGG));
        assert_eq!(battle.refusal(Action::Heal { piece: BRAK, target: BRAK }), Refusal::NoShaman(BRAK));
        assert_eq!(battle.act(choice("drill", &battle)).roll([die]).piece(BRAK).wounds, wounds);
    }
}

#[test]
fn h14_a_totem_carrier_cannot_lob() {
    let battle = facing(4.0).put(BRAK, 20.0, 10.0).with(UGG, "role = 'totem'").at("lob");
    assert_eq!(battle.refusal(lob(UGG, THOK)), Refusal::CannotLob(UGG));
}

#[test]
fn h14_friends_within_six_inches_of_a_totem_keep_one_token() {
    let field =
        |x| facing(4.0).put(GRUB, x, 15.0).with(GRUB, "role = 'totem', rage = 2").with(THOK, "rage = 3");
    assert_eq!(field(25.0).at("lob").hit(UGG, THOK, DISCOMBOBULATED).piece(THOK).rage, 1);
    assert_eq!(field(25.1).at("lob").hit(UGG, THOK, DISCOMBOBULATED).piece(THOK).rage, 0);
    let mut battle = field(25.0).put(YARL, 15.0, 10.0).with(YARL, CHIEFTAIN).at("lob");
    battle.hit(UGG, YARL, BRUTALITY);
    assert_eq!([THOK, GRUB].map(|id| battle.piece(id).rage), [1, 0]);
}

#[test]
fn h14_a_totem_falls_with_its_carrier() {
    let mut battle =
        facing(4.0).put(GRUB, 20.0, 15.0).with(GRUB, "role = 'totem'").with(THOK, "rage = 3").at("lob");
    assert_eq!(battle.hit(UGG, GRUB, BRUTALITY).piece(THOK).rage, 0);
}

#[test]
fn h14_a_tribe_has_at_most_one_of_each_and_one_key_gives_it_those_that_it_lacks() {
    let two = facing(4.0).with(UGG, "role = 'totem'").with(BRAK, "role = 'Totem'");
    assert!(flaw(&two.toml()).contains("at most one `totem`"));
    assert!(flaw(&field().with(UGG, "role = 'shamen'").toml()).contains("unknown role `shamen`"));
    let scene =
        facing(4.0).with(BRAK, "role = 'totem'").side(Side::First, "specialists = true").begin().scene();
    let regalia = [0, 1, 2, 3].map(|at| scene.pieces[at].own.regalia);
    assert_eq!(regalia, [Some(Drawing::Chieftain), Some(Drawing::Totem), Some(Drawing::Shaman), None]);
}
