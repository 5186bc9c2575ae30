//! W1: the units and figures that a scenario's pieces stand for.

use engine::{Flaw, Side, limits};
use tabletop::check_limit;
use toss::Shape;

use super::vetting::check_piece;
use super::{FigureSetup, UnitSetup};
use crate::rules::W1;
use crate::scenario::{Force, Piece};
use crate::{Role, Troop, UnitId, Wooden};

impl Wooden {
    pub(super) fn add_army(&mut self, side: Side, force: &Force) -> Result<(), Flaw> {
        let (units, figures) = (self.unit_setups.len(), self.figure_setups.len());
        let list = format!("sides.{}.pieces", side.index());
        if force.pieces.is_empty() {
            return Err(Flaw::new(list, "a side needs at least one unit").rule(W1));
        }
        let total = force.pieces.iter().map(|piece| usize::from(piece.count.unwrap_or(1))).sum();
        check_limit(&list, "a side", total, limits::PIECES_A_SIDE, "units")?;
        for (index, piece) in force.pieces.iter().enumerate() {
            check_piece(piece, self.rules()).map_err(|flaw| flaw.within(&list, index))?;
            for copy in 1..=piece.count.unwrap_or(1) {
                let alike =
                    self.unit_setups[units..].iter().filter(|other| other.troop == piece.troop).count();
                let name = match (piece.name.trim(), piece.count) {
                    ("", _) => default_name(&self.side_names[side], piece.troop, alike + 1),
                    (name, None | Some(1)) => name.to_owned(),
                    (name, _) => format!("{name} {copy}"),
                };
                self.add_unit(side, index, piece, name);
                if self.figure_setups.len() - figures > limits::FIGURES_A_SIDE {
                    return Err(Flaw::new(list, "a side may have at most 1,000 wooden figures"));
                }
            }
        }
        Ok(())
    }

    fn add_unit(&mut self, side: Side, index: usize, piece: &Piece, name: String) {
        let rules = self.rules();
        let guns = piece.guns.unwrap_or(rules.battery_guns.min(rules.most_guns));
        let officer = if piece.mounted_officer { Shape::Horse } else { Shape::Foot };
        let after_officer = |usual: u16| piece.figures.unwrap_or(usual).saturating_sub(1);
        let (lead, leads, soldier, soldiers) = match piece.troop {
            Troop::Infantry => {
                ((Role::Officer, officer), 1, Shape::Foot, after_officer(rules.infantry_figures))
            }
            Troop::Cavalry => {
                ((Role::Officer, Shape::Horse), 1, Shape::Horse, after_officer(rules.cavalry_figures))
            }
            Troop::Artillery => ((Role::Gun, Shape::Gun), guns, Shape::Foot, guns * rules.crew_per_gun),
            Troop::Commander => ((Role::Commander, Shape::Horse), 1, Shape::Horse, 0),
        };
        let (unit, first) = (UnitId(self.unit_setups.len() as u16), self.figure_setups.len() as u16);
        for ((role, shape), count) in [(lead, leads), ((Role::Soldier, soldier), soldiers)] {
            self.figure_setups.extend(std::iter::repeat_n(FigureSetup { unit, role, shape }, count.into()));
        }
        let guns = if piece.troop == Troop::Artillery { guns } else { 0 };
        self.unit_setups.push(UnitSetup {
            name,
            side,
            troop: piece.troop,
            veteran: piece.veteran,
            mounted_officer: piece.mounted_officer,
            strength: leads + soldiers - guns,
            guns,
            piece: index,
            figures: first..self.figure_setups.len() as u16,
        });
    }
}

fn default_name(side: &str, troop: Troop, number: usize) -> String {
    let arm = ["Foot", "Horse", "Battery", "Commander"][troop as usize];
    let side: String = side.chars().take(60).collect();
    if number == 1 { format!("{side} {arm}") } else { format!("{side} {arm} {number}") }
}
