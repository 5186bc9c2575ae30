//! Finding a heading on which F7 allows a charge, without trying them all.

use engine::require;
use geometry::{Facing, Inches};

use crate::rules::Board;
use crate::rules::charge::Charge;
use crate::{Refusal, UnitId};

/// The headings tried on each side of straight ahead, when the obvious ones fail.
const FAN: u8 = 30;

impl Board<'_> {
    /// Whether the target is near enough for a charge to be worth looking for.
    #[inline]
    pub fn in_charge_reach(self, id: UnitId, target: UnitId) -> bool {
        let base = &self[id].base;
        self[target].base.distance(base.at).within(self.pace(id) + base.radius())
    }

    /// A charge by one of the few headings that a player would try first.
    fn obvious_charge(self, id: UnitId, target: UnitId) -> Result<Charge, Refusal> {
        let face = self.check_face(id, target)?;
        let (base, enemy) = (&self[id].base, &self[target].base);
        let squarely =
            Facing::of(enemy.middle_of(face) + enemy.outward(face) * (base.depth() / 2.0) - base.at);
        self.charge_at(id, target, face, self.within_pivot(id, squarely)).or_else(|refusal| {
            let shortest = || self.within_pivot(id, Facing::of(enemy.nearest(base.at) - base.at));
            let found = self.charge_at(id, target, face, shortest());
            found.or_else(|_| self.charge_at(id, target, face, base.facing())).map_err(|_| match refusal {
                Refusal::ChargeMisses => Refusal::ChargePivot {
                    degrees: base.facing().turn_to(squarely).abs(),
                    most: self.charge_pivot(id),
                },
                refusal => refusal,
            })
        })
    }

    /// Such a charge on each enemy that has one.
    pub fn obvious_charges(self, id: UnitId) -> impl Iterator<Item = Charge> {
        let near = self.state.standing_ids(!id.side()).filter(move |&enemy| self.in_charge_reach(id, enemy));
        near.filter_map(move |enemy| self.obvious_charge(id, enemy).ok())
    }

    /// A charge by any heading, or else why the most natural one fails.
    pub fn any_charge(self, id: UnitId, target: UnitId) -> Result<Charge, Refusal> {
        self.obvious_charge(id, target).or_else(|refusal| {
            let face = self.check_face(id, target)?;
            require(self.in_charge_reach(id, target), refusal.clone())?;
            let base = &self[id].base;
            // A run is shortest when a corner of the front just catches a corner of the target.
            let corner_first = self[target].base.corners().into_iter().flat_map(|corner| {
                let (step, aside) = (corner - base.at, base.width().0 / 2.0 - Inches::TOUCH.0);
                let along = (step.length_squared() - aside * aside).max(0.0).sqrt();
                [aside, -aside].map(|aside| Facing::of(step * along + step.right() * aside))
            });
            let turns = (1..=FAN).map(|step| self.charge_pivot(id) * f64::from(step) / f64::from(FAN));
            let fan = turns.flat_map(|turn| [turn, -turn]).map(|turn| base.facing().turned(turn));
            fan.chain(corner_first)
                .find_map(|heading| self.charge_at(id, target, face, heading).ok())
                .ok_or(refusal)
        })
    }

    fn within_pivot(self, id: UnitId, wish: Facing) -> Facing {
        let (facing, most) = (self[id].base.facing(), self.charge_pivot(id));
        facing.turned(facing.turn_to(wish).max(-most).min(most))
    }
}
