//! H7.

use hominids::Action;

use crate::field::*;

fn after_the_scraps(field: Field) -> Battle {
    let mut battle = field.at("scrap");
    battle.act(Action::Pass);
    battle
}

#[test]
fn h7_the_attacker_backs_straight_off_and_the_defender_stays() {
    let mut battle = facing(0.0).at("scrap");
    battle.act(scrap(UGG, THOK)).roll([6, 1]).roll(STRUCK);
    battle.assert_at(UGG, 18.0, 9.0);
    battle.assert_at(THOK, 18.0, 11.0);
}

#[test]
fn h7_one_that_has_killed_its_enemy_stays() {
    facing(0.0).at("scrap").act(scrap(UGG, THOK)).roll([6, 1]).roll(DEAD).assert_at(UGG, 18.0, 10.0);
}

#[test]
fn h7_a_cripple_that_did_not_fight_backs_off_too() {
    after_the_scraps(facing(0.0).with(UGG, "crippled = true")).assert_at(UGG, 18.0, 9.0);
}

#[test]
fn h7_it_backs_away_from_all_the_enemies_that_it_touches() {
    after_the_scraps(facing(0.0).put(GRUB, 19.0, 10.0)).assert_at(UGG, 17.293, 9.293);
}

#[test]
fn h7_between_two_enemies_it_steps_aside() {
    let at = after_the_scraps(facing(0.0).put(GRUB, 18.0, 9.0)).piece(UGG).at();
    assert_eq!(((at.x - 18.0).abs(), at.y), (1.0, 10.0));
}

#[test]
fn h7_with_a_friend_behind_it_takes_the_nearest_free_direction() {
    // Brak is behind and a little to the left, and 30° to the right is the first way past him.
    after_the_scraps(facing(0.0).put(BRAK, 17.8, 8.3)).assert_at(UGG, 18.423, 9.094);
}

#[test]
fn h7_against_the_edge_it_goes_along_it() {
    let at = after_the_scraps(field().put(UGG, 18.0, 0.5).put(THOK, 18.0, 1.5)).piece(UGG).at();
    assert!(((at.x - 18.0).abs() - 1.0).abs() < 1e-6 && (at.y - 0.5).abs() < 1e-6, "{at}");
}

#[test]
fn h7_hemmed_in_it_goes_as_far_as_there_is_room() {
    let alley =
        facing(0.0).terrain("rocks", [15.0, 5.0], [17.5, 10.4]).terrain("rocks", [18.5, 5.0], [21.0, 10.4]);
    after_the_scraps(alley.put(BRAK, 18.0, 8.6)).assert_at(UGG, 18.0, 9.6);
}

#[test]
fn h7_the_first_in_the_file_gets_the_room() {
    let battle = after_the_scraps(facing(0.0).put(BRAK, 19.0, 9.0).put(GRUB, 20.0, 9.0));
    battle.assert_at(UGG, 18.0, 9.0);
    assert!((battle.piece(BRAK).at().y - 9.0).abs() > 0.99);
}
