//! Orders for a real table.

use engine::{Present, Side, Viewer};
use fantasy::Query;

use crate::conformance::TEN_POINTS;
use crate::table::*;

fn moves(mut battle: Battle, action: Action) -> Vec<String> {
    assert!(
        Fantasy::describe(battle.view(Viewer::Spectator), &action).is_empty(),
        "it would be ordered twice"
    );
    battle.act(action).event_orders(Side::Second)
}

#[test]
fn a_move_is_rounded_for_a_tape_and_says_how_it_ends() {
    let battle = || field([unit("knights", 10, 10)], [unit("levies", 30, 30)]).at(Movement);
    assert_eq!(
        moves(battle(), go(A, 6.2, 17.1, 3)),
        ["Knights: wheel 30° left, advance 8\", wheel 35° right. Their centre ends \
          17\" from the far edge and 6\" from the right, facing you, then wheeled 5° right"]
    );
    assert!(moves(battle(), go(A, 10, 10, 44))[0].starts_with("Knights: wheel 45° right to face Levies."));
    assert_eq!(moves(battle(), Action::Stay { unit: A }), [""; 0]);
}

#[test]
fn a_charge_names_the_face_that_it_meets() {
    let battle = field([unit("knights", 18, 10)], [unit("levies", 18, 20).facing(90)]).at(Movement);
    assert!(
        moves(battle, charge_on(A, X, 0))[0]
            .starts_with("Knights: charge 7\" into the right flank of Levies.")
    );
}

#[test]
fn a_deployment_is_an_order_for_each_unit() {
    let mut battle = engine::testing::Script::of(files::game::<Fantasy>(TEN_POINTS).unwrap());
    battle.roll([1, 1]);
    let line = Fantasy::preview(battle.view(battle.decider()), &Query::Deployment);
    let orders = moves(battle, line.action.unwrap());
    assert_eq!(orders.len(), line.placements.len());
    let is_measured =
        |order: &String| order.contains("\" from your edge and ") && order.contains("facing away from you");
    assert!(orders.iter().all(is_measured), "{orders:?}");
}

#[test]
fn a_charge_ends_where_the_unit_is_squared_up() {
    let mut battle = field([unit("knights", 12, 10).facing(30)], [unit("levies", 18, 20)]).at(Movement);
    let [x, y, _] = battle.act(charge_on(A, X, 30)).pose(A);
    let end = tabletop::Tape { size: at(36, 36), reader: Side::Second }.place(at(x, y));
    let order = battle.event_orders(Side::Second).concat();
    assert!(order.contains(&format!("Their centre ends {end}, facing")), "{order}, but they are {end}");
}

#[test]
fn reinforcements_come_with_a_place_and_a_facing_as_the_reader_sees_them() {
    let mut battle = load(
        r#"sides = [
          { pieces = [{ name = "Scouts", troop = "skirmishers", arrives = 2, edge = "west", at = [0, 20] }] },
          { pieces = [{ troop = "levies", at = [12, 20] }] },
        ]"#,
    );
    battle.pass();
    assert_eq!(
        [Side::First, Side::Second].map(|reader| battle.event_orders(reader).concat()),
        [
            "Scouts: march on. Their centre ends 16\" from the far edge and 2\" from the left, facing to the right. They are Skirmishers",
            "Scouts: march on. Their centre ends 16\" from your edge and 2\" from the right, facing to the left. They are Skirmishers"
        ]
    );
}

#[test]
fn a_swap_is_an_order_for_each_of_its_units() {
    let mut battle =
        field([unit("levies", 10, 10).scrolls(&["swap"]).facing(20)], [unit("giant", 10, 20)]).at(Movement);
    battle.act(swap(A, A, X)).roll([2]);
    assert_eq!(
        battle.event_orders(Side::First),
        [
            "Levies: change places with Giant. Their centre ends 16\" from the far edge and 10\" from the left, \
             facing away from you, then wheeled 20° right",
            "Giant: change places with Levies. Their centre ends 10\" from your edge and 10\" from the left, facing you"
        ]
    );
}
