//! W13.

use engine::{Next, Side};
use wooden::{Action, Refusal, Status, UnitId, present::Ask};

use crate::field::*;

const FOOT: &str = "at = [60, 20]";
const WITH_COMMANDER: &str = "at = [60, 20] | troop = 'commander', at = [60, 10]";
const REINFORCE: Action = Action::Reinforce { unit: UnitId(0) };

#[test]
fn w13_an_officer_stands_up_one_soldier_and_the_rest_are_removed() {
    let mut battle = field("", FOOT, FAR);
    battle.fell(0, 1..5).end_activations();
    assert_eq!((battle.unit(0).own.standing, battle.unit(0).own.down, battle.scene().turn), (17, 0, 2));
    assert_eq!(battle.end_activations().unit(0).own.standing, 17, "he rallies only this turn's fallen");
}

#[test]
fn w13_an_officer_saves_on_four_and_only_then_rallies_anyone() {
    let standing = |die| {
        let mut battle = field("", FOOT, FAR);
        battle.fell(0, 0..3).end_activations().roll([die]);
        battle.unit(0).own.standing
    };
    assert_eq!([standing(3), standing(4)], [17, 19]);
}

#[test]
fn w13_veterans_save_on_five_their_officer_on_four_and_their_guns_not_at_all() {
    let mut battle = field(
        "rules.officer_rallies = 0",
        "at = [60, 20], veteran = true | troop = 'artillery', veteran = true, at = [20, 20]",
        FAR,
    );
    battle.fell(0, 0..3).fell(1, [0]).end_activations().roll([4, 4, 5]);
    assert_eq!(
        [0, 1, 2].map(|place| battle.figures(0)[place].status),
        [Status::Standing, Status::Lost, Status::Standing]
    );
    assert_eq!((battle.unit(1).own.guns, battle.scene().turn), (1, 2));
}

#[test]
fn w13_the_first_side_saves_first_even_in_a_turn_that_the_second_began() {
    let mut battle = field("turn = 2", FOOT, FAR);
    battle.fell(1, [0]).fell(0, [0]).end_activations();
    assert!(matches!(battle.due(), Next::Roll(roll) if roll.roller == Some(Side::First)));
}

#[test]
fn w13_a_unit_with_nobody_standing_after_the_saves_is_gone_for_good() {
    let mut battle =
        field("", "at = [60, 20], figures = 3 | troop = 'commander', at = [60, 10] | at = [20, 20]", FAR);
    battle.fell(0, 0..3).end_activations().roll([1]);
    assert!(
        battle.unit(0).at.is_none() && battle.scene().turn == 2 && battle.scene().sides[0].own.coins == 4
    );
}

#[test]
fn w13_a_coin_returns_three_and_never_beyond_the_starting_strength() {
    let mut battle = field("", "at = [60, 20], lost = 2 | troop = 'commander', at = [60, 10]", FAR);
    battle.fell(0, 1..4).end_activations().act(REINFORCE);
    assert_eq!((battle.unit(0).own.standing, battle.scene().sides[0].own.coins), (19, 3));
    battle.act(REINFORCE);
    assert_eq!(
        (battle.unit(0).own.standing, battle.scene().sides[0].own.coins, battle.scene().turn),
        (20, 2, 2)
    );
}

#[test]
fn w13_coins_may_be_kept_and_run_out() {
    let mut battle = field("rules.coins = 1", WITH_COMMANDER, FAR);
    battle.fell(0, 1..12).end_activations().act(Action::Finish);
    battle.end_activations().act(REINFORCE);
    assert_eq!((battle.unit(0).own.standing, battle.scene().turn), (13, 3));
}

#[test]
fn w13_coins_never_return_officers_or_guns() {
    let mut battle = field(
        "",
        "at = [60, 20] | troop = 'commander', at = [60, 10] | troop = 'artillery', at = [72, 10]",
        FAR,
    );
    battle.fell(0, [0]).fell(2, [0, 2]).end_activations().roll([1]);
    assert_eq!(battle.refusal(REINFORCE), Refusal::FullStrength(UnitId(0)));
    battle.act(Action::Reinforce { unit: UnitId(2) });
    assert_eq!((battle.unit(2).own.standing, battle.unit(2).own.guns), (6, 1));
}

#[test]
fn w13_a_coin_needs_the_commander_standing_within_a_baton() {
    let asks = |y: f64, save: Option<u8>| {
        let mut battle =
            field("", &format!("at = [60, 20], lost = 4 | troop = 'commander', at = [60, {y}]"), FAR);
        battle.fell(1, save.map(|_| 0)).end_activations().roll(save);
        battle.asked() == Some((Side::First, Ask::Coins))
    };
    assert_eq!(
        [asks(33.0, None), asks(33.2, None), asks(33.0, Some(4)), asks(33.0, Some(3))],
        [true, false, true, false]
    );
}

#[test]
fn w13_figures_that_return_take_the_free_places_in_the_formation() {
    for formation in ["line", "column", "square"] {
        let mut battle = field(
            "",
            &format!("at = [60, 20], formation = '{formation}' | troop = 'commander', at = [60, 9]"),
            FAR,
        );
        let before = battle.places(0);
        battle.fell(0, [0, 2, 5, 9, 14]).end_activations().roll([6]).act(REINFORCE);
        let after = battle.places(0);
        assert!(
            after.len() == 20
                && before.iter().all(|place| after.iter().any(|at| at.distance(*place).is_touching())),
            "{formation}"
        );
    }
}

#[test]
fn w13_with_auto_rally_a_coin_is_spent_as_soon_as_it_is_fully_used() {
    let mut battle = field("rules.auto_rally = true", WITH_COMMANDER, FAR);
    battle.fell(0, 1..7).end_activations();
    assert_eq!(
        (battle.unit(0).own.standing, battle.scene().sides[0].own.coins, battle.scene().turn),
        (18, 3, 2)
    );
}
