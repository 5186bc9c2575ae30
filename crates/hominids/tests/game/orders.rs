//! Orders for a real table. The first side acts, so they are read from the second side's edge.

use engine::{Game, Present, Side, Viewer, text};
use hominids::{Action, Hominids};

use crate::{
    creatures::{spot, their_turn, ugg, with},
    field::*,
};

fn order(battle: &Battle, action: Action) -> String {
    Hominids::describe(battle.view(Viewer::Spectator), &action).to_string()
}

/// The orders for all that an action moves.
fn moves(mut battle: Battle, action: Action) -> Vec<String> {
    battle.act(action).event_orders(Side::Second)
}

#[test]
fn a_rush_is_given_to_the_half_inch_and_ends_at_a_place_measured_from_the_nearest_edges() {
    assert_eq!(
        moves(facing(9.0).at("rush"), rush(UGG, 18.0, 14.37)),
        ["Ugg: rush 4.5\" straight at Thok. It ends 14.5\" from the far edge and 18\" from the left"]
    );
    assert_eq!(
        moves(facing(9.0).at("rush"), rush(UGG, 13.0, 10.0)),
        ["Ugg: rush 5\" to the right. It ends 10\" from the far edge and 13\" from the right"]
    );
    assert!(moves(facing(4.0).at("rush"), rush(UGG, 18.0, 14.0))[0].contains("4\" into contact with Thok"));
}

#[test]
fn what_leaves_the_table_as_it_is_gives_no_order() {
    let battle = facing(9.0).at("rush");
    assert_eq!([order(&battle, rush(UGG, 18.0, 10.0)), order(&battle, Action::Pass)], ["", ""]);
    assert_eq!(moves(battle, rush(UGG, 18.0, 10.0)), [""; 0]);
}

#[test]
fn an_order_does_not_give_away_one_who_hides_until_it_acts() {
    let lurking = facing(9.0).with(THOK, "hidden = true").at("rush");
    let spots = Hominids::spots(lurking.view(Viewer::Spectator), Side::Second);
    assert_eq!(spots[THOK.index()].place, Err(text!["in hiding"]));
    assert!(!moves(lurking, rush(UGG, 18.0, 12.0)).concat().contains("Thok"));
    let hider = || facing(9.0).with(UGG, "hidden = true").at("rush");
    assert_eq!(moves(hider(), rush(UGG, 18.0, 10.0)), [""; 0]);
    assert!(
        moves(hider(), rush(UGG, 18.0, 12.0))[0]
            .starts_with("Ugg: come out of hiding, 10\" from the far edge")
    );

    let ambush = Hominids::about(&()).scenarios.iter().find(|scenario| scenario.key == "ambush").unwrap();
    let orders = moves(load(&ambush.toml), Action::DeployAll);
    assert_eq!(orders.len(), 4);
    assert!(orders.iter().all(|line| line.ends_with(": hide, and stay off the table for now")), "{orders:?}");
}

#[test]
fn backing_off_and_a_knock_are_orders() {
    let mut battle = facing(0.0).at("scrap");
    battle.act(scrap(UGG, THOK)).roll([6, 1]).roll(STRUCK);
    assert_eq!(
        [Side::First, Side::Second].map(|reader| battle.event_orders(reader).concat()),
        [
            "Ugg: back off 1\" toward you. It ends 9\" from your edge and 18\" from the left",
            "Ugg: back off 1\" away from you. It ends 9\" from the far edge and 18\" from the left"
        ]
    );
    let mut battle = facing(4.0).at("lob");
    battle.hit(UGG, THOK, KNOCKED).act(knock(18.0, 17.0)).assert_at(THOK, 18.0, 17.0);
    assert_eq!(
        battle.event_orders(Side::First),
        ["Knock Thok 2\" away from you. It ends 17\" from your edge and 18\" from the left"]
    );
}

#[test]
fn a_creatures_arrival_its_move_and_its_knock_are_orders() {
    let mut battle = their_turn(with(ugg().set("era = 'before'"), "dinosaur", 18.0, 16.0, ""));
    battle.roll([6, 1]).roll(KNOCKED).roll([5]).draw(spot(34.5, 20.0));
    assert_eq!(
        battle.event_orders(Side::First),
        [
            "Dinosaur 1: move 4\" straight at Ugg. It ends 12\" from your edge and 18\" from the left",
            "Knock Ugg 3\" straight away from Dinosaur 1. It ends 7\" from your edge and 18\" from the left",
            "Dinosaur 2: arrive, 16\" from the far edge and 1.5\" from the right",
        ]
    );
}

#[test]
fn one_who_is_spotted_is_placed_whoever_reads_the_orders() {
    let mut battle = facing(7.0).with(THOK, "hidden = true").at("rush");
    battle.act(rush(UGG, 18.0, 15.0));
    assert_eq!(
        Side::BOTH.map(|reader| battle.event_orders(reader).pop().unwrap()),
        ["Thok: come out of hiding, 18\" from your edge and 18\" from the left"; 2]
    );
}
