//! What is refused in a new game, and what is only warned of.

use engine::{Flaw, Game};
use fantasy::{Edge, Exit, Objective, Piece};
use geometry::{Bounds, Outline};

use crate::table::{Ground::*, *};

fn armies(ours: Piece) -> Position {
    field([unit("levies", 18, 18), Listed(ours)], [unit("levies", 18, 30)])
}

fn vet(position: Position) -> Result<Vec<String>, String> {
    let worded = |flaw: Flaw| format!("{}: {}", flaw.path, flaw.message);
    let found = Fantasy::set_up(position.0).expect("it opens, as it would if it were stored").vet();
    found.map(|warnings| warnings.into_iter().map(worded).collect()).map_err(worded)
}

fn late(turn: u32) -> Piece {
    Piece { arrives: Some(turn), ..Piece::of("knights") }
}

#[test]
fn troops_with_no_room_in_their_zone_or_on_their_edge_are_refused() {
    let in_woods = |troop, to| vet(armies(Piece::of(troop)).with(Woods, [0, 0, to, 8]));
    assert_eq!(
        in_woods("knights", 36).unwrap_err(),
        "sides.0.pieces.1: Knights can never come on: there is no room in its deployment zone, and it cannot \
         stand in the woods along the south edge"
    );
    assert_eq!((in_woods("skirmishers", 36), in_woods("knights", 32)), (Ok(vec![]), Ok(vec![])));
}

#[test]
fn a_reinforcement_whose_edge_is_closed_is_refused() {
    let by = |edge| vet(armies(Piece { edge: Some(edge), ..late(2) }).with(Marsh, [0, 0, 36, 3]));
    assert_eq!(
        by(Edge::South).unwrap_err(),
        "sides.0.pieces.1: Knights can never come on: it cannot stand in the marsh along the south edge"
    );
    assert_eq!(by(Edge::West), Ok(vec![]));
}

#[test]
fn a_zone_too_small_is_a_warning_unless_the_unit_fits_sideways() {
    let in_zone = |width: f64| {
        let mut position = armies(Piece::of("knights"));
        position.0.sides[0].zone = Outline::of_box(Bounds::between(at(4, 4), at(4.0 + width, 10))).ok();
        vet(position).unwrap()
    };
    let warning =
        "sides.0.pieces.1: Knights has no room in its deployment zone, and will march on by the south edge";
    assert_eq!((in_zone(1.5), in_zone(2.5)), (vec![warning.to_owned()], vec![]));
}

#[test]
fn a_side_that_chooses_its_army_needs_a_way_on_for_some_of_it() {
    let under = |ground| {
        let mut position = field([], [unit("levies", 18, 30)]).with(ground, [0, 0, 36, 8]);
        position.0.sides[0].budget = Some(10);
        vet(position)
    };
    assert!(under(Lake).unwrap_err().contains("cannot stand in the lake"));
    assert!(matches!(&under(Woods).unwrap()[..], [warning] if warning.starts_with("sides.0.zone: ")));
}

#[test]
fn what_comes_after_the_last_turn_is_warned_of() {
    assert_eq!(vet(armies(late(15))), Ok(vec![]));
    let mut position = armies(late(16));
    let well = json!({ "name": "The well", "at": [9, 9], "from_turn": 20 });
    position.0.objectives.push(serde_json::from_value::<Objective>(well).unwrap());
    assert_eq!(
        vet(position).unwrap(),
        [
            "sides.0.pieces.1.arrives: Knights never arrives, since turn 16 is after the last turn, 15",
            "objectives.0.from_turn: The well is never scored, since turn 20 is after the last turn, 15"
        ]
    );
}

#[test]
fn an_exit_that_needs_more_rank_than_there_is_is_warned_of() {
    let needing = |rank| {
        let mut position = armies(Piece { count: Some(2), ..Piece::of("levies") });
        position.0.sides[0].exit = Some(Exit { edge: Edge::North, rank });
        vet(position).unwrap()
    };
    assert_eq!(needing(3), [""; 0]);
    assert_eq!(
        needing(4),
        ["sides.0.exit.rank: The South cannot win: its exit needs 4 rank, and it has only 3"]
    );
}

#[test]
fn no_built_in_scenario_has_a_warning() {
    for scenario in &Fantasy::about(&()).scenarios {
        assert_eq!(files::game::<Fantasy>(&scenario.toml).unwrap().vet(), Ok(vec![]), "{}", scenario.key);
    }
}
