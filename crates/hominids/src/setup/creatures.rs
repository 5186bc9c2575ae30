//! The era's creatures, and any that the scenario has already placed.

use engine::{Flaw, Key};
use tabletop::check_limit;

use super::tribes::check_room;
use super::{Hominids, Profile};
use crate::rules::{H9, H16};
use crate::{Piece, PieceId, State};

pub const MOST_CREATURES: usize = 20;

pub fn add(game: &mut Hominids, state: &mut State) -> Result<(), Flaw> {
    let (rules, era, placed) =
        (game.rules().clone(), game.scenario.era.clone(), game.scenario.creatures.clone());
    let known_era = |path: String, era: &Key| match rules.eras.contains_key(era) {
        true => Ok(()),
        false => Err(Flaw::unknown(path, "era", era, rules.eras.keys()).rule(H16)),
    };
    known_era("era".to_owned(), &era)?;
    for (key, row) in &rules.creatures {
        known_era(format!("rules.creatures.{key}.era"), &row.era)?;
        if row.era == era && row.band > 0 {
            let profile = game.add_profile(Profile::creature(&rules, key, row));
            game.arrivals.push(profile);
        }
    }
    check_limit("creatures", "a scenario", placed.len(), MOST_CREATURES, "creatures")?;
    for (index, beast) in placed.iter().enumerate() {
        let (path, kind) = (format!("creatures.{index}"), &beast.kind);
        let unknown = || Flaw::unknown(format!("{path}.kind"), "creature", kind, rules.creatures.keys());
        let profile =
            game.add_profile(Profile::creature(&rules, kind, rules.creatures.get(kind).ok_or_else(unknown)?));
        let id = PieceId(state.pieces.len() as u8);
        state.pieces.push(Piece {
            wounds: beast.wounds,
            crippled: beast.crippled,
            ..game.fresh(id, profile, None)
        });
        if game.board(state).dies_of_wounds(&state[id]) {
            let message = format!("with {} wounds this creature is dead", beast.wounds);
            return Err(Flaw::new(format!("{path}.wounds"), message).rule(H9));
        }
        check_room(game, state, id, beast.at, &path)?;
        game.board_mut(state, &mut ()).put_down(id, beast.at);
    }
    Ok(())
}
