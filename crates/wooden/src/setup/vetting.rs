//! Flaws in a scenario that its schema cannot show.

use engine::{C2, Flaw};
use geometry::Facing;

use crate::rules::{W1, W9};
use crate::scenario::Piece;
use crate::{Formation, Rules, Stand, Troop, Wooden};

pub(super) fn check_rules(rules: &Rules) -> Result<(), Flaw> {
    if rules.lowest_release > rules.highest_release {
        return Err(Flaw::new("rules.lowest_release", "`lowest_release` is above `highest_release`").rule(W9));
    }
    Ok(())
}

pub(super) fn check_piece(piece: &Piece, rules: &Rules) -> Result<(), Flaw> {
    let is_battery = piece.troop == Troop::Artillery;
    let (key, message) = if piece.figures.is_some() && !piece.troop.takes_ground() {
        ("figures", "only infantry and cavalry have a number of `figures`".to_owned())
    } else if piece.guns.is_some() && !is_battery {
        ("guns", "only artillery has `guns`".to_owned())
    } else if piece.guns.is_some_and(|guns| !(1..=rules.most_guns).contains(&guns)) {
        ("guns", format!("a battery has from 1 to {} guns", rules.most_guns))
    } else if piece.mounted_officer && piece.troop != Troop::Infantry {
        ("mounted_officer", "only infantry have a choice of `mounted_officer`".to_owned())
    } else if piece.count.is_some_and(|count| count != 1) && piece.at.is_some() {
        ("count", "several units cannot stand in one place: leave out `at` or `count`".to_owned())
    } else {
        return Ok(());
    };
    Err(Flaw::new(key, message).rule(W1))
}

impl Wooden {
    /// Refuses a unit that has no room in its zone even if it is the first to be deployed. A player can be
    /// more exact than [`Wooden::room_to_deploy`], so a finer grid and every facing are tried too.
    pub(crate) fn check_all_can_deploy(&self) -> Result<(), Flaw> {
        const FILES: u32 = 96;
        const ROWS: u32 = 24;
        let state = &self.opening;
        for unit in self.units().filter(|&unit| self.is_waiting(state, unit)) {
            let side = self[unit].side;
            let places = self.zone(side).grid(FILES, ROWS);
            let stands = |at| {
                let facings = [Facing::UP, Facing::RIGHT, Facing::DOWN, Facing::LEFT].into_iter();
                facings
                    .flat_map(move |facing| Formation::ALL.map(|formation| Stand { at, facing, formation }))
            };
            let exact =
                places.flat_map(stands).filter(|&stand| self.check_deploy(state, unit, stand).is_ok());
            if self.room_to_deploy(state, unit).chain(exact).next().is_none() {
                let (name, depth, edge) =
                    (&self[unit].name, self.rules().deploy_depth, &self.side_names[side]);
                let message =
                    format!("{name} can never come on: it has no room within {depth} of {edge}'s edge");
                let flaw = Flaw::new(format!("sides.{}.pieces.{}", side.index(), self[unit].piece), message);
                return Err(flaw.rule(C2).help("give it an `at`, move the blocks, or raise `deploy_depth`"));
            }
        }
        Ok(())
    }
}
