//! Scenario files, and positions written as them.

use std::collections::HashSet;

use engine::{Game, testing::Script};
use hominids::{Phase, Refusal};

use crate::field::*;

#[test]
fn a_count_stands_for_that_many_with_names_of_their_own() {
    let sides = "[{ pieces = [{ count = 99 }, { name = 'Brak' }] }, { pieces = [{ count = 2, name = 'Twin', rage = 1 }] }]";
    let pieces = load(&format!("game = 'hominids'\nsides = {sides}")).scene().pieces;
    assert_eq!(pieces.iter().map(|piece| &piece.name).collect::<HashSet<_>>().len(), 102);
    assert_eq!((&*pieces[101].name, pieces[101].own.rage), ("Twin 2", 1));
}

#[test]
fn a_scenario_that_cannot_be_played_says_why() {
    let flawed = [
        (field().put(UGG, 9.0, 9.0).put(THOK, 9.5, 9.0), "Thok's base overlaps Ugg's"),
        (field().put(UGG, 0.4, 9.0), "Ugg's base is off the 36\" by 36\" table"),
        (field().put(UGG, 1e300, 9.0), "Ugg's base is off"),
        (facing(9.0).terrain("rocks", [15.0, 5.0], [20.0, 12.0]), "Ugg's base is on the rocks"),
        (field().terrain("hill", [50.0, 5.0], [60.0, 12.0]), "this feature is off the table"),
        (field().with(UGG, "wounds = 3"), "Ugg has 3 wounds and no Rage"),
        (field().with(UGG, "count = 2"), "2 hominids cannot stand in one place"),
        (field().without(&[UGG, BRAK, MOG]), "at least one living hominid"),
        (field().set("start.turn = 31"), "turn 30 is the last"),
        (field().set("start.phase = 'deploy'"), "play cannot start in this phase"),
        (field().set("rules.damage.dead.from = 9"), "runs from 9 down to 7"),
    ];
    for (field, cause) in flawed {
        assert!(flaw(&field.toml()).contains(cause), "{}", flaw(&field.toml()));
    }
}

#[test]
fn a_tribe_must_fit_the_limit_and_its_zone() {
    let with = |table: &str, pieces: &str| {
        flaw(&format!(
            "game = 'hominids'\n{table}\nsides = [{{ pieces = [{pieces}] }}, {{ pieces = [{{}}] }}]"
        ))
    };
    assert!(with("", "{ count = 100 }, {}").contains("at most 100 pieces, and this has 101"));
    assert!(with("table.width = 6", "{ count = 60 }").contains("no room to deploy"));
}

#[test]
fn a_position_remembers_who_has_acted_and_who_has_fallen() {
    let mut battle = facing(4.0).put(BRAK, 20.0, 10.0).put(GRUB, 20.0, 15.0).set("start.turn = 4").at("lob");
    battle.hit(UGG, THOK, DEAD);
    let position = battle.game.position(&battle.state);
    let resumed: Battle = Script::new(position.unwrap());
    assert_eq!((resumed.now().0, resumed.now().2), (4, Phase::Lob));
    assert_eq!(resumed.refusal(lob(UGG, GRUB)), Refusal::AlreadyLobbed(UGG));
    assert_eq!(resumed.state, battle.state);
}
