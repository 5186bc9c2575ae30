//! W8 and W14.

use std::cell::Cell;

use engine::{
    Game, Next, Side,
    odds::{Inquiry, Rolls, approximate, walk},
};
use geometry::{Gap, Inches};
use wooden::{
    Action, Event,
    Formation::{self, Column, Line},
    Refusal, Role, State, UnitId, Wooden,
    present::{MeleeOdds, Query},
};

use crate::field::*;

const FOOT: &str = "at = [60, 20]";
const HORSE: &str = "troop = 'cavalry', at = [60, 20]";
const NEAR: &str = "at = [60, 30]";

fn odds(battle: &Field, formation: Formation) -> MeleeOdds {
    let query = Query::Aim { piece: UnitId(0), target: UnitId(1), manner: in_formation(Some(formation)) };
    battle.preview(query).drag.unwrap().own.melee.unwrap()
}

/// Charges, and rolls so that the charger and its target score this many hits.
fn fight(battle: &mut Field, formation: Formation, hits: [u16; 2]) {
    let dice = odds(battle, formation).dice;
    battle.act(charge(0, 1, formation));
    for side in 0..2 {
        battle.roll((0..dice[side]).map(|die| if die < hits[side] { 6 } else { 1 }));
    }
}

#[test]
fn w8_a_charge_goes_straight_into_contact_and_the_melee_follows_at_once() {
    let mut battle = field("", FOOT, "at = [66, 32], facing = 200");
    battle.act(charge(0, 1, Column));
    assert!(battle.ground(0).touches(&battle.ground(1)));
    assert!(matches!(battle.due(), Next::Roll(_)));
}

#[test]
fn w8_columns_and_cavalry_charge_two_batons_and_a_line_one() {
    let can = |more, blue, formation, y: f64| {
        field(more, blue, &format!("figures = 1, at = [60, {y}]")).allows(charge(0, 1, formation))
    };
    assert!(can("", FOOT, Line, 33.9) && !can("", FOOT, Line, 34.1));
    assert!(can("", FOOT, Column, 45.9) && !can("", FOOT, Column, 46.1));
    assert!(can("", HORSE, Line, 48.0) && !can("", HORSE, Line, 48.2));
    assert!(
        can("rules.advanced = false", HORSE, Line, 36.0) && !can("rules.advanced = false", HORSE, Line, 36.2)
    );
}

#[test]
fn w8_the_arc_is_judged_at_the_start_of_the_turn_or_by_house_rule_at_activation() {
    let after_moving = |more, from: &str, to| {
        let mut battle =
            field(more, "at = [60, 20] | at = [10, 10]", &format!("troop = 'commander', at = {from}"));
        battle.act(pass(1)).act(line_to(2, to));
        battle.allows(charge(0, 2, Column))
    };
    assert!(after_moving("", "[70, 35]", [78.0, 25.0]) && !after_moving("", "[78, 25]", [70.0, 35.0]));
    let now = "rules.charge_arc = 'activation'";
    assert!(!after_moving(now, "[70, 35]", [78.0, 25.0]) && after_moving(now, "[78, 25]", [70.0, 35.0]));
}

#[test]
fn w8_a_wall_or_another_enemy_stops_a_charge_but_one_block_is_gone_round() {
    let wall = field("blocks = [{ at = [60, 26], long = 8 }]", FOOT, "at = [60, 40]");
    assert!(matches!(wall.refusal(charge(0, 1, Column)), Refusal::CrossesBlock { .. }));
    let screened = field("", FOOT, "at = [60, 40] | at = [60, 30]");
    assert!(matches!(screened.refusal(charge(0, 1, Column)), Refusal::CrossesEnemy { .. }));
    assert!(field("blocks = [{ at = [60, 30] }]", FOOT, "at = [60, 40]").allows(charge(0, 1, Column)));
}

#[test]
fn w8_a_long_line_can_wheel_its_wing_into_contact_whatever_formation_it_sets_out_in() {
    for formation in ["line", "column"] {
        let blue = format!("figures = 60, at = [100, 40], formation = '{formation}'");
        let battle = field("table.width = 200\nrules.line_ranks = 1", &blue, "figures = 60, at = [100, 69]");
        assert!(battle.allows(charge(0, 1, Line)), "{formation}");
    }
}

#[test]
fn w8_a_charger_does_not_fire_and_its_target_may_still_act() {
    let mut battle = field("", HORSE, NEAR);
    fight(&mut battle, Line, [0, 0]);
    assert!(battle.unit(0).own.activated && battle.unit(1).ready);
}

#[test]
fn w14_dice_are_one_for_two_foot_one_a_horseman_and_one_for_the_officer() {
    let dice = |blue, red| odds(&field("", blue, red), Line).dice;
    assert_eq!(dice(FOOT, "at = [60, 30], figures = 7"), [11, 5]);
    assert_eq!(dice(HORSE, "at = [60, 30], mounted_officer = true"), [9, 12]);
    assert_eq!(dice(FOOT, "at = [60, 30], troop = 'artillery'")[1], 3);
    assert_eq!(dice(FOOT, "at = [60, 30], troop = 'commander'")[1], 1);
    assert_eq!(odds(field("", FOOT, NEAR).fell(0, [0]), Line).dice[0], 10);
}

#[test]
fn w14_a_unit_charged_outside_its_front_rolls_half_unless_it_is_a_square() {
    assert_eq!(odds(&field("", FOOT, "at = [60, 32], facing = 0"), Line).dice[1], 6);
    assert_eq!(odds(&field("", FOOT, "at = [60, 36], facing = 0, formation = 'square'"), Line).dice[1], 11);
}

#[test]
fn w14_each_pairing_needs_the_numbers_in_the_table() {
    let needs = |blue, formation, red: &str| {
        odds(&field("", blue, &format!("at = [60, 30], {red}")), formation).needs
    };
    assert_eq!(needs(FOOT, Line, "formation = 'line'"), [5, 5]);
    assert_eq!(needs(FOOT, Column, "formation = 'column'"), [4, 5]);
    assert_eq!(needs(FOOT, Column, "formation = 'square'"), [4, 6]);
    assert_eq!(needs(HORSE, Line, "troop = 'cavalry'"), [4, 5]);
    assert_eq!(needs(HORSE, Column, "formation = 'square'"), [6, 4]);
    assert_eq!(needs(HORSE, Line, "troop = 'artillery'"), [4, 6]);
}

#[test]
fn w14_the_nearest_fall_first_and_the_officer_last() {
    let mut battle = field("", FOOT, NEAR);
    fight(&mut battle, Line, [11, 0]);
    let fought = battle
        .events
        .iter()
        .find_map(|event| if let Event::Fought { felled, .. } = event { Some(felled) } else { None });
    let ranks: Vec<_> = fought.unwrap().iter().map(|casualty| casualty.at.y.round()).collect();
    assert_eq!(ranks, [&[30.0; 9][..], &[31.0; 2]].concat());
    assert!(battle.unit(1).own.has_officer);
}

#[test]
fn w14_both_roll_at_once_so_a_unit_that_is_wiped_out_still_strikes() {
    let mut battle = field("", FOOT, "at = [60, 30], figures = 2 | at = [10, 140]");
    fight(&mut battle, Line, [5, 2]);
    assert_eq!([0, 1].map(|unit| battle.unit(unit).own.standing), [18, 0]);
    assert!(!battle.events.iter().any(|event| matches!(event, Event::FellBack { .. })));
}

fn fell_back(red: &str, more: &str, hits: [u16; 2]) -> (u16, Inches) {
    let mut battle = field(more, FOOT, red);
    fight(&mut battle, Line, hits);
    let fell = |event: &Event| {
        if let Event::FellBack { unit, distance, .. } = *event { Some((unit.0, distance)) } else { None }
    };
    battle.events.iter().find_map(fell).unwrap()
}

#[test]
fn w14_the_unit_that_lost_more_falls_back_a_baton_and_the_charger_on_a_tie() {
    assert_eq!(
        [[3, 2], [2, 2], [1, 2]].map(|hits| fell_back(NEAR, "", hits)),
        [1, 0, 0].map(|unit| (unit, Inches(12.0)))
    );
}

#[test]
fn w14_a_square_or_a_battery_stands_and_the_charger_falls_back() {
    assert_eq!(fell_back("at = [60, 30], formation = 'square'", "", [3, 0]).0, 0);
    assert_eq!(fell_back("at = [60, 30], troop = 'artillery'", "", [3, 0]).0, 0);
}

#[test]
fn w14_a_unit_falls_back_only_as_far_as_there_is_room() {
    let (_, distance) =
        fell_back("at = [60, 30], figures = 21", "blocks = [{ at = [60, 38], long = 8 }]", [1, 0]);
    assert!((5.3..5.8).contains(&distance.0), "{distance}");
}

#[test]
fn w14_melee_fells_crew_and_never_guns() {
    let mut battle = field("", FOOT, "at = [60, 30], troop = 'artillery' | at = [10, 140]");
    fight(&mut battle, Line, [11, 0]);
    assert!(battle.figures(1).iter().all(|figure| figure.status.is_up() == (figure.role == Role::Gun)));
}

/// A melee for the walker. It counts whom each side fells, and whether the charger fells more.
struct Fight<'a> {
    game: &'a Wooden,
    shown: &'a MeleeOdds,
    felled_by_charger: Cell<i32>,
}

impl Inquiry<Wooden, 3> for Fight<'_> {
    fn settled(&self, state: &State) -> bool {
        !matches!(self.game.next(state), Next::Roll(_))
    }

    fn count(&self, event: &Event) -> [i32; 3] {
        let Event::Fought { unit, felled, .. } = event else { return [0; 3] };
        let felled = felled.len() as i32;
        if *unit == UnitId(0) {
            self.felled_by_charger.set(felled);
            [felled, 0, 0]
        } else {
            [0, felled, (self.felled_by_charger.get() > felled).into()]
        }
    }

    fn options(&self, _: &State, _: Side) -> Vec<Action> {
        Vec::new()
    }

    /// Up to three dice fall every way. More are told apart only by how many reach the number shown.
    fn rolls(&self, state: &State) -> Option<Rolls> {
        let Next::Roll(roll) = self.game.next(state) else { return None };
        let (dice, needs) = (self.shown.dice[roll.roller?], self.shown.needs[roll.roller?]);
        Some(Rolls::by_effect(dice as u8, roll.faces, |faces| {
            let at_least = |least| faces.iter().filter(|&&face| face >= least).count();
            if dice <= 3 { (2..=6).map(at_least).collect() } else { vec![at_least(needs)] }
        }))
    }
}

#[test]
fn the_odds_shown_are_those_that_the_walker_finds_under_any_house_rules() {
    let house_rules = [
        "",
        "rules = { foot_per_die = 3, officer_dice = 0, dice_per_horseman = 2, flanked_divisor = 3 }",
        "rules = { officer_dice = 3, charge_needs = 1, square_needs = 2, outmatched_needs = 3, melee_needs = 6 }",
    ];
    let melees = [
        (FOOT, Line, "facing = 180"),
        (FOOT, Column, "facing = 0, figures = 4"),
        (FOOT, Column, "troop = 'artillery'"),
        (HORSE, Line, "formation = 'square'"),
        ("troop = 'cavalry', figures = 2, at = [60, 20]", Line, "troop = 'commander'"),
    ];
    for (more, (blue, formation, red)) in
        house_rules.iter().flat_map(|more| melees.map(|melee| (more, melee)))
    {
        let mut battle = field(more, blue, &format!("at = [60, 30], {red} | {FAR}"));
        let shown = odds(&battle, formation);
        battle.act(charge(0, 1, formation));
        let fight = Fight { game: &battle.game, shown: &shown, felled_by_charger: Cell::new(0) };
        let walked = walk(&battle.game, &battle.state, &fight).unwrap();
        for (shown, walked) in [shown.fells[0], shown.fells[1], shown.wins].iter().zip(&walked) {
            assert!(
                (shown - approximate(walked)).abs() < 1e-12,
                "{blue} at {red}, {more}: {shown}, not {walked}"
            );
        }
    }
}
