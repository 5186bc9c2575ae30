//! What troops, spells, units and commanders are called.

use engine::Side;
use tabletop::{numbered, tell_apart};

use super::{Army, Piece, Rules};
use crate::UnitId;
use crate::rules::Board;
use crate::state::Commander;

pub(crate) fn name_every_row(rules: &mut Rules) {
    let troops = rules.troops.iter_mut().map(|(key, troop)| (key, &mut troop.name));
    let spells = rules.spells.iter_mut().map(|(key, spell)| (key, &mut spell.name));
    troops
        .chain(spells)
        .filter(|(_, name)| name.trim().is_empty())
        .for_each(|(key, name)| *name = key.in_words());
}

/// The army with one piece for each unit, and a name for every unit and commander. The commander of a
/// piece with a `count` is with the first of its units.
pub(crate) fn roster(rules: &Rules, army: &Army) -> Vec<Piece> {
    let is_given = |name: &String| !name.trim().is_empty();
    let mut units = Vec::new();
    for piece in &army.pieces {
        let troop = rules.troops.get(&piece.troop).map(|troop| troop.name.clone());
        let name = piece.name.clone().filter(is_given).or(troop);
        let commander =
            piece.commander.clone().map(|name| if is_given(&name) { name } else { "Captain".to_owned() });
        let first = Piece { name, commander, count: None, ..piece.clone() };
        let rest = Piece { commander: None, scrolls: Vec::new(), points: 0, ..first.clone() };
        units.extend(std::iter::once(first).chain(std::iter::repeat(rest)).take(piece.units()));
    }
    let names: Vec<Option<String>> = units.iter().map(|unit| unit.name.clone()).collect();
    for (index, unit) in units.iter_mut().enumerate() {
        let alike = |among: &[Option<String>]| among.iter().filter(|name| **name == names[index]).count();
        if let Some(name) = unit.name.as_mut().filter(|_| alike(&names) > 1) {
            *name = numbered(name, alike(&names[..=index]));
        }
    }
    // A number may make a name that was given. A stored position can hold such twins, and numbering them in a
    // second step gives it the same names as the scenario that it came from.
    tell_apart(units.iter_mut().filter_map(|unit| unit.name.as_mut()));
    units
}

impl<'a> Board<'a> {
    pub fn name(self, id: UnitId) -> &'a str {
        self.piece(id).name.as_deref().unwrap_or_default()
    }

    /// The name of the commander who is with the unit, as its army's list has it.
    pub fn listed_commander(self, id: UnitId) -> Option<&'a String> {
        self.roster(id.side())[usize::from(self[id].commander?.listed_with)].commander.as_ref()
    }

    /// What a side's commanders are called, by the units that they were listed with. No two are alike.
    pub fn commander_names(self, side: Side) -> Vec<Option<String>> {
        let mut names: Vec<_> = self.roster(side).iter().map(|piece| piece.commander.clone()).collect();
        tell_apart(names.iter_mut().flatten());
        names
    }

    pub fn commander_name(self, id: UnitId) -> String {
        let name =
            |commander: Commander| self.commander_names(id.side()).swap_remove(commander.listed_with.into());
        self[id].commander.and_then(name).unwrap_or_else(|| "The commander".to_owned())
    }
}
