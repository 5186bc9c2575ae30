//! The computer as a ruler. It sees no secret, and does nothing but give orders.

use engine::{Key, Side};
use fantasy::Appraisal;

use crate::{Order, ProvinceId, Refusal, Stage, War};

/// More than this is seldom read before the commander is lost.
const SCROLLS_WANTED: usize = 3;

impl War {
    /// Takes the whole turn of the realm that is to give orders.
    pub fn play_turn(&mut self) -> Result<(), Refusal> {
        match self.state.stage {
            Stage::Attack { side } => {
                let province = self.best_target(side).ok_or(Refusal::NoSuchProvince)?;
                self.order(side, &Order::Attack { province })
            }
            Stage::Muster { side, .. } => {
                self.order(side, &Order::Delegate)?;
                self.order(side, &Order::March)
            }
            Stage::Battle { .. } | Stage::Over { .. } => Err(Refusal::NotNow),
        }
    }

    /// It heads for the enemy's capital while it has the battles to get there, and otherwise takes what pays.
    fn best_target(&self, side: Side) -> Option<ProvinceId> {
        let battles_left =
            u32::from(self.campaign.file.battles).saturating_sub(self.state.chronicle.len() as u32);
        let [from_home, from_enemy] =
            [side, !side].map(|side| self.campaign.marches_from(self.campaign.capitals[side]));
        let is_ahead = self.held_by(side).count() > self.held_by(!side).count();
        let mut whim = self.state.seed.for_thought(self.state.chronicle.len() as u32);
        let mut worth = |id: ProvinceId| {
            let is_the_enemys = self.state.holders[id.index()].is_some();
            let advance = match from_enemy[id.index()] {
                // The capital has extra points, which a realm that is winning on provinces need not face at the last.
                Some(0) if is_ahead && battles_left == 1 => -4.0,
                Some(marches) if marches < battles_left => 6.0 / f64::from(marches + 1),
                _ => 0.0,
            };
            let threat = if is_the_enemys && from_home[id.index()] == Some(1) { 4.0 } else { 0.0 };
            let income = f64::from(self.campaign.province(id).income) * if is_the_enemys { 1.0 } else { 0.5 };
            advance + threat + income + f64::from(u8::from(is_the_enemys)) + whim.between(0.0, 1.5)
        };
        let targets = self.campaign.provinces().filter(|&id| self.check_attack(side, id).is_ok());
        targets.map(|id| (worth(id), id)).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, id)| id)
    }

    /// It rebuilds the realm's first army, so far as those troops are worth their price under the rules in force.
    pub(crate) fn buy_as_counselled(&mut self, side: Side) {
        let first = self.campaign.file.realms[side].units.clone();
        let (list, rules): (Vec<Key>, _) =
            (first.iter().map(|levy| levy.troop.clone()).collect(), self.rules().clone());
        let (appraisal, mut whim) =
            (Appraisal::of(&rules), self.state.seed.for_thought(self.state.chronicle.len() as u32));
        let mut hire = |war: &mut War| {
            let hired: Vec<Key> =
                war.state.realms[side].units.iter().map(|unit| unit.troop.clone()).collect();
            let mut troops = appraisal.hires(&rules, &list, &hired, &mut whim).into_iter();
            troops.any(|troop| war.try_to(side, Order::Hire { troop: troop.clone() }))
        };
        // Its commanders and a scroll come before the last third of its units.
        while 3 * self.state.realms[side].units.len() < 2 * list.len().max(1) && hire(self) {}
        let realm = &self.state.realms[side];
        if realm.leaders().count() < first.iter().filter(|levy| levy.commander.is_some()).count()
            && let Some(unit) = realm.units.iter().position(|unit| unit.commander.is_none())
        {
            self.try_to(side, Order::Appoint { unit: unit as u8 });
        }
        self.order_scrolls_up_to(side, 1);
        while hire(self) {}
        self.order_scrolls_up_to(side, SCROLLS_WANTED);
    }

    fn order_scrolls_up_to(&mut self, side: Side, wanted: usize) {
        let kept: usize = self.state.realms[side].leaders().map(|leader| leader.scrolls.len()).sum();
        for scrolls in self.state.realms[side].scroll_orders..wanted.saturating_sub(kept) as u8 {
            self.try_to(side, Order::OrderScrolls { scrolls: scrolls + 1 });
        }
    }

    fn try_to(&mut self, side: Side, order: Order) -> bool {
        self.order(side, &order).is_ok()
    }
}
