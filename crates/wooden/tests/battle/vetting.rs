//! Units that can never come on, and names that are alike.

use engine::{Game, Side};
use wooden::Wooden;

use crate::field::*;

#[test]
fn a_unit_with_no_room_in_its_zone_is_refused_in_a_new_game() {
    let behind = |blocks: u8| {
        let wall = format!("blocks = [{{ at = [24.25, 3], size = [12, 6, 2], long = {blocks} }}]");
        let room = format!("table = {{ width = 48.5, depth = 48 }}\nrules.deploy_depth = 6\n{wall}");
        field(&room, "name = 'Guards'", "at = [20, 40]").game.vet()
    };
    let flaw = behind(4).unwrap_err();
    assert_eq!(flaw.path, "sides.0.pieces.0");
    assert_eq!(flaw.message, "Guards can never come on: it has no room within 6\" of Blue's edge");
    assert_eq!(behind(1), Ok(vec![]));
}

#[test]
fn units_and_sides_with_one_name_are_told_apart() {
    let toml = file("", "name = 'Guards' | troop = 'cavalry'", "name = 'Guards' | troop = 'cavalry'")
        .replace("Red", "Blue");
    let game: Wooden = files::game(&toml).unwrap();
    assert_eq!(Side::BOTH.map(|side| game.side_name(side)), ["Blue 1", "Blue 2"]);
    let position = game.position(&game.start(&mut ())).unwrap();
    let names: Vec<_> = position.sides.iter().flat_map(|side| &side.pieces).map(|unit| &unit.name).collect();
    assert_eq!(names, ["Guards 1", "Blue Horse 1", "Guards 2", "Blue Horse 2"]);
}
