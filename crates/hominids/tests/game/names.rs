//! No two pieces or tribes are called the same.

use engine::{Game, Side};

use crate::field::*;

#[test]
fn pieces_and_tribes_with_one_name_are_told_apart() {
    let tribe = |y| {
        format!(
            "[[sides]]\nname = 'Apes'\npieces = [{{ name = 'Ugg', at = [4, {y}] }}, {{ name = 'Wolf 1', at = [8, {y}] }}]\n"
        )
    };
    let wolf = "rules.creatures.wolf = { name = 'Wolf', era = 'before' }\ncreatures = [{ kind = 'wolf', at = [30, 18] }]";
    let battle =
        load(&format!("game = 'hominids'\n{wolf}\n{}{}", tribe(4), tribe(30).replace("Wolf 1", "Ugg 2")));
    let names: Vec<_> = battle.scene().pieces.into_iter().map(|piece| piece.name).collect();
    assert_eq!(names, ["Ugg 1", "Wolf 1", "Ugg 3", "Ugg 2", "Wolf 1 (wild)"]);
    assert_eq!(Side::BOTH.map(|side| battle.game.side_name(side)), ["Apes 1", "Apes 2"]);
}
