//! Moves by the first side from (10, 10), facing north.

use engine::{Side, text};
use geometry::{Facing, Point};
use tabletop::{Landmark, Manoeuvre, Pose, wing};

fn to(x: f64, y: f64, facing: f64) -> Manoeuvre {
    let levies = Landmark { name: text!["Levies"], at: Point::new(10.0, 20.0), front: Some(Facing::DOWN) };
    let (from, to) =
        (Point::new(10.0, 10.0).into(), Pose { at: Point::new(x, y), facing: Facing::new(facing) });
    Manoeuvre { side: Side::First, from, to, enemies: vec![levies], goals: Vec::new(), ground: None }
}

fn said(manoeuvre: Manoeuvre) -> String {
    manoeuvre.in_words().unwrap_or_default().to_string()
}

#[test]
fn a_move_is_named_by_what_it_does_to_the_enemy() {
    assert_eq!(said(to(10.5, 16.0, 0.0)), "close on Levies");
    assert_eq!(said(to(7.5, 15.0, 0.0)), "close on Levies by the left");
    assert_eq!(said(to(10.05, 10.76, 0.0)), "edge toward Levies");
    assert_eq!(said(to(11.0, 2.0, 0.0)), "fall back from Levies");
    assert_eq!(said(to(16.0, 18.0, 270.0)), "work round the flank of Levies");
    assert_eq!(said(to(11.0, 25.0, 180.0)), "get behind Levies");
    assert_eq!(said(to(15.0, 10.0, 0.0)), "shift to the right");
    assert_eq!(said(to(15.0, 10.0, 335.0)), "shift to the right and turn to face Levies");
}

#[test]
fn a_turn_on_the_spot_is_named_by_what_it_ends_facing() {
    let from = Pose { at: Point::new(10.0, 10.0), facing: Facing::RIGHT };
    assert_eq!(said(Manoeuvre { from, ..to(10.0, 10.0, 5.0) }), "turn to face Levies");
    assert_eq!(
        [300.0, 176.0, 0.0].map(|facing| said(to(10.0, 10.0, facing))),
        ["wheel left", "turn about", ""]
    );
}

#[test]
fn a_goal_and_the_ground_are_named_if_the_move_is_for_them() {
    let goals = vec![Landmark::new(text!["the ford"], Point::new(2.0, 12.0))];
    assert_eq!(said(Manoeuvre { goals: goals.clone(), ..to(4.0, 12.0, 0.0) }), "make for the ford");
    assert_eq!(said(Manoeuvre { goals, ..to(10.0, 15.0, 0.0) }), "close on Levies");
    let ground = Some(text!["take cover in the woods"]);
    assert_eq!(
        said(Manoeuvre { ground, ..to(10.0, 4.0, 0.0) }),
        "fall back from Levies and take cover in the woods"
    );
}

#[test]
fn left_and_right_are_the_players_own() {
    let alone = |side| said(Manoeuvre { side, enemies: Vec::new(), ..to(15.0, 10.0, 0.0) });
    assert_eq!(Side::BOTH.map(alone), ["shift to the right", "shift to the left"]);
    assert_eq!(
        Side::BOTH.map(|side| wing(36.0, side, Point::new(36.0, 1.0))),
        ["on the right", "on the left"]
    );
}
