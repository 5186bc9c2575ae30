//! The contract that every game is held to.

use engine::{Game, testing::Conformance};
use hominids::{Hominids, Scenario};

/// Every kind of terrain, a crowd to deploy, and pieces part-way through a battle.
pub const ROUGH_GROUND: &str = r#"
game = "hominids"
table = { width = 24, depth = 24 }
terrain = [
  { kind = "rocks", outline = [[9, 10], [15, 10], [15, 14], [13, 14], [13, 12], [11, 12], [11, 14], [9, 14]] },
  { kind = "woods", outline = [[1, 8], [7, 9], [6, 15], [1, 16]] },
  { kind = "swamp", outline = [[16, 7], [23, 8], [22, 13], [17, 12]] },
  { kind = "hill", outline = [[16, 13], [23, 14], [22, 19], [15, 18]] },
]
[[sides]]
pieces = [{ count = 7 }, { at = [3, 12], rage = 2, wounds = 4, crippled = true }]
[[sides]]
pieces = [{ count = 8 }]
"#;

pub fn built_ins() -> Vec<Scenario> {
    Hominids::ABOUT.scenarios.iter().map(|each| files::scenario::<Hominids>(each.toml).unwrap()).collect()
}

#[test]
fn the_game_conforms() {
    let mut scenarios = built_ins();
    scenarios.push(files::scenario::<Hominids>(ROUGH_GROUND).unwrap());
    let cited = Conformance { games: 16, ..Conformance::default() }.run::<Hominids>(&scenarios);
    Conformance::check_rulebook::<Hominids>(&cited, concat!(env!("CARGO_MANIFEST_DIR"), "/tests"));
}
