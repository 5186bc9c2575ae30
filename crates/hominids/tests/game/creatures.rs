//! H16.

use engine::{Game, Next};
use hominids::{Action, Ground, PieceId, Refusal, Spot};

use crate::{field::*, scrap::totals};

const BEAST: PieceId = PieceId(6);
const OTHER_BEAST: PieceId = PieceId(7);

pub fn with(field: Field, kind: &str, x: f64, y: f64, keys: &str) -> Field {
    field.set(&format!("creatures = [{{ kind = '{kind}', at = [{x:?}, {y:?}]{keys} }}]"))
}

/// Both tribes have acted, and it is the creatures' turn.
pub fn their_turn(field: Field) -> Battle {
    let mut battle = field.set("start.go = 1").at("rush");
    battle.act(Action::Pass);
    battle
}

pub fn ugg() -> Field {
    field().put(UGG, 18.0, 10.0)
}

pub fn spot(x: f64, y: f64) -> Spot {
    Spot { at: Some(point(x, y)) }
}

#[test]
fn h16_a_creature_arrives_on_a_five_at_the_left_or_right_edge() {
    let dinosaurs = ugg().set("era = 'before'");
    assert_eq!(their_turn(dinosaurs.clone()).roll([4]).now().0, 2);
    let mut battle = their_turn(dinosaurs);
    battle.roll([5]);
    let inland = battle.game.resolve_draw(&mut battle.state, &spot(9.0, 20.0), &mut ());
    assert_eq!(inland, Err(Refusal::NotAtAFlank));
    battle.draw(spot(34.5, 20.0)).assert_at(BEAST, 34.5, 20.0);
    assert_eq!((battle.now().0, battle.scene().own.ground), (2, Ground::Jungle));
}

#[test]
fn h16_hunters_arrive_as_a_band_of_two_and_then_no_more_come() {
    let mut battle =
        their_turn(field().set("era = 'during'").set("rules.creatures.hunter.shoots_within = 0"));
    battle.roll([6]).draw(spot(0.5, 20.0));
    assert!(battle.piece(BEAST).at().distance(battle.piece(OTHER_BEAST).at()).0 < 1.5);
    assert_eq!(battle.skip_to(engine::Side::Second, hominids::Phase::Enrage).now().0, 2);
    battle.skip_to(engine::Side::First, hominids::Phase::Enrage);
    assert_eq!((battle.now().0, battle.state.pieces().len()), (3, 8));
}

#[test]
fn h16_a_second_creature_may_join_a_lone_one() {
    let mut battle = their_turn(with(ugg().set("era = 'before'"), "dinosaur", 18.0, 22.0, ""));
    battle.roll([5]).draw(spot(1.5, 20.0)).assert_at(OTHER_BEAST, 1.5, 20.0);
}

#[test]
fn h16_a_die_picks_among_an_eras_kinds_and_none_comes_after_the_last_turn() {
    let two_kinds = field().set("era = 'before'").set("rules.creatures.raptor = { era = 'before' }");
    let scene = their_turn(two_kinds.clone()).roll([5, 2]).draw(spot(0.5, 20.0)).scene();
    assert_eq!(scene.pieces[6].name, "Raptor 1");
    assert!(their_turn(two_kinds.set("start.turn = 30")).verdict().is_some());
}

#[test]
fn h16_a_dinosaur_moves_eight_inches_at_the_nearest_hominid_whatever_its_wounds() {
    their_turn(with(ugg(), "dinosaur", 18.0, 22.0, ", wounds = 3")).assert_at(BEAST, 18.0, 14.0);
    their_turn(with(ugg(), "dinosaur", 18.0, 22.0, ", crippled = true")).assert_at(BEAST, 18.0, 22.0);
    let swamp = ugg().terrain("swamp", [10.0, 12.0], [25.0, 25.0]);
    their_turn(with(swamp, "dinosaur", 18.0, 22.0, "")).assert_at(BEAST, 18.0, 18.0);
}

#[test]
fn h16_a_dinosaur_scraps_at_three_up_and_backs_off() {
    let mut battle = their_turn(with(ugg(), "dinosaur", 18.0, 16.0, ""));
    assert_eq!(totals(battle.roll([2, 4])), [5, 4]);
    battle.roll(STRUCK).assert_at(BEAST, 18.0, 13.0);
}

#[test]
fn h16_a_hominid_that_a_creature_knocks_goes_straight_away_from_it() {
    their_turn(with(ugg(), "dinosaur", 18.0, 16.0, "")).roll([6, 1]).roll(KNOCKED).assert_at(UGG, 18.0, 7.0);
}

#[test]
fn h16_dead_and_brutality_are_one_wound_to_a_dinosaur_which_dies_at_four() {
    for (damage, wounds, lives) in [(DEAD, 0, true), (BRUTALITY, 2, true), (DEAD, 3, false)] {
        let mut battle = with(ugg(), "dinosaur", 18.0, 16.0, &format!(", wounds = {wounds}")).at("lob");
        let dinosaur = battle.hit(UGG, BEAST, damage).piece(BEAST);
        assert_eq!((dinosaur.wounds, dinosaur.stands()), (wounds + 1, lives));
    }
}

#[test]
fn h16_a_creature_never_gains_rage_and_so_dies_of_three_wounds() {
    let mutant = with(ugg(), "mutant", 18.0, 16.0, ", wounds = 2");
    let healed = mutant.clone().at("lob").hit(UGG, BEAST, ENRAGED).piece(BEAST);
    assert_eq!((healed.wounds, healed.rage), (0, 0));
    assert!(!mutant.at("lob").hit(UGG, BEAST, STRUCK).piece(BEAST).stands());
}

#[test]
fn h16_a_hunter_shoots_the_angriest_in_range_on_a_four_and_then_keeps_its_distance() {
    let field = ugg().put(BRAK, 30.0, 16.0).with(BRAK, "rage = 1").with(YARL, "rage = 5");
    assert!(
        their_turn(with(field.clone(), "hunter", 18.0, 16.0, ""))
            .roll([3])
            .has_told("Hunter 1 shoots at Brak: 3. Miss.")
    );
    let mut battle = their_turn(with(field, "hunter", 18.0, 16.0, ""));
    assert_eq!(battle.roll([4]).roll(STRUCK).piece(BRAK).wounds, 1);
    battle.assert_at(BEAST, 18.0, 20.0);
}

#[test]
fn h16_a_hunter_shoots_within_eighteen_inches_and_shies_within_eight() {
    let hunter = |gap: f64| {
        let alone = ugg().without(&[BRAK, MOG, GRUB, YARL]).put(THOK, 35.5, 0.5);
        their_turn(with(alone, "hunter", 18.0, 11.0 + gap, ""))
    };
    assert_eq!([18.0, 18.1].map(|gap| matches!(hunter(gap).due(), Next::Roll(_))), [true, false]);
    hunter(8.0).roll([1]).assert_at(BEAST, 18.0, 23.0);
    hunter(8.1).roll([1]).assert_at(BEAST, 18.0, 19.1);
}

#[test]
fn h16_a_shot_is_no_lob_so_fur_does_not_turn_it() {
    let yetis = ugg().side(engine::Side::First, "faction = 'yetis'");
    assert_eq!(their_turn(with(yetis, "hunter", 18.0, 16.0, "")).roll([4]).roll(STRUCK).piece(UGG).wounds, 1);
}

#[test]
fn h16_a_hunter_stays_put_with_nobody_near_and_cannot_shoot_through_rocks() {
    let battle =
        their_turn(with(ugg().terrain("rocks", [15.0, 12.0], [21.0, 14.0]), "hunter", 18.0, 19.5, ""));
    assert_eq!(battle.now().0, 2);
    battle.assert_at(BEAST, 18.0, 19.5);
}

#[test]
fn h16_a_creature_breaks_a_tie_by_nearness_and_then_by_a_die() {
    let mut nearer = their_turn(with(ugg().put(THOK, 18.0, 21.0), "hunter", 18.0, 16.0, ""));
    assert!(nearer.roll([1]).has_told("Hunter 1 shoots at Thok: 1. Miss."));
    let mut level = their_turn(with(ugg().put(THOK, 18.0, 22.0), "hunter", 18.0, 16.0, ""));
    assert!(matches!(level.due(), Next::Roll(roll) if roll.faces == 2));
    assert!(level.roll([1, 1]).has_told("Hunter 1 shoots at Ugg: 1. Miss."));
}

#[test]
fn h16_a_mutant_moves_a_die_and_two_and_scraps_at_one_up() {
    their_turn(with(ugg(), "mutant", 18.0, 18.0, "")).roll([3]).assert_at(BEAST, 18.0, 13.0);
    assert_eq!(totals(their_turn(with(ugg(), "mutant", 18.0, 18.0, "")).roll([5, 3, 3])), [4, 3]);
}

#[test]
fn h16_one_that_survives_a_scrap_with_a_mutant_gains_rage_after_the_damage() {
    let after = |keys: &str, dice: [u8; 2], damage| {
        let mut battle = with(ugg().with(UGG, keys), "mutant", 18.0, 11.0, "").at("scrap");
        let ugg = battle.act(scrap(UGG, BEAST)).roll(dice).roll(damage).piece(UGG);
        (ugg.stands(), ugg.rage)
    };
    assert_eq!(after("rage = 0", [6, 1], DEAD), (true, 1));
    assert_eq!(after("rage = 2", [1, 6], DISCOMBOBULATED), (true, 1));
    assert_eq!(after("wounds = 2", [1, 6], STRUCK), (false, 0));
}

#[test]
fn h16_creatures_act_in_order_of_arrival() {
    let both = "creatures = [{ kind = 'dinosaur', at = [18, 24] }, { kind = 'dinosaur', at = [18, 21] }]";
    let battle = their_turn(ugg().set(both));
    battle.assert_at(BEAST, 18.0, 24.0);
    battle.assert_at(OTHER_BEAST, 18.0, 13.0);
}
