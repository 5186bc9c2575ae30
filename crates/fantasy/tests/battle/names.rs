//! No two units, commanders or sides are called the same in the log.

use engine::Game;
use fantasy::Piece;

use crate::table::*;

fn called(name: &str, piece: Listed) -> Listed {
    Listed(Piece { name: Some(name.to_owned()), ..piece.0 })
}

fn names(battle: &Battle) -> Vec<String> {
    battle.scene().pieces.into_iter().map(|unit| unit.name).collect()
}

#[test]
fn a_number_never_makes_a_name_that_was_given() {
    let with = |names: [&str; 3]| {
        let ours = names.into_iter().zip([4, 10, 16]).map(|(name, x)| called(name, unit("knights", x, 4)));
        field(ours, [unit("levies", 18, 30)]).at(Movement)
    };
    let battle = with(["", "", "Knights 1"]);
    assert_eq!(names(&battle), ["Knights 1 1", "Knights 2", "Knights 1 2", "Levies"]);
    let stored_with_twins = with(["Knights 1", "Knights 2", "Knights 1"]);
    assert_eq!(
        stored_with_twins.game.position(&stored_with_twins.state),
        battle.game.position(&battle.state)
    );
}

#[test]
fn commanders_and_sides_with_one_name_are_told_apart() {
    let led = |x, y| Listed(Piece { commander: Some("Isaude".to_owned()), ..unit("knights", x, y).0 });
    let first_line_of = |ours: Vec<Listed>| {
        let mut position = field(ours, [led(18, 30)]);
        position.0.sides.iter_mut().for_each(|side| side.name = Some("Host".to_owned()));
        position.0.start = Some(fantasy::Start::default());
        position.begun().roll([1]).log().pop().unwrap()
    };
    let alone = first_line_of(vec![led(4, 4)]);
    assert!(alone.starts_with("Isaude (Host 1) "), "{alone}");
    let one_of_two = first_line_of(vec![led(4, 4), led(10, 4)]);
    assert!(one_of_two.starts_with("Isaude 1 "), "{one_of_two}");
}
