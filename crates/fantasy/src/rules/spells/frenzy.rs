//! F17: frenzy. Its multiplier is the first stage of [`Blow::tally`].

use engine::{Sink, require};

use crate::rules::attack::pips;
use crate::rules::throw::{Stake, Throw};
use crate::rules::{Board, BoardMut};
use crate::state::{Faces, Step};
use crate::{Attack, Blow, Effect, Event, Refusal, Rules, UnitId};

impl Board<'_> {
    /// Once in a go, before the friend's strike is declared.
    pub(super) fn check_frenzy(self, id: UnitId) -> Result<(), Refusal> {
        require(!self[id].this_go.frenzy, Refusal::AlreadyUnder(id, Effect::Frenzy))?;
        self.check_strike_left(id)
    }
}

impl Blow {
    /// It backfires if every die is low once any re-rolls are over.
    pub fn backfires(self, rules: &Rules, dice: &[u8]) -> bool {
        self.frenzy && dice.iter().all(|&die| die <= rules.frenzy_backfires)
    }
}

impl Rules {
    /// The hits of a backfire are exactly its roll: neither halved nor doubled.
    pub(crate) fn backfire_hits(&self, pips: u16) -> u16 {
        pips.saturating_add_signed(self.backfire_dice.bonus.into())
    }
}

impl<S: Sink<Event>> BoardMut<'_, S> {
    /// The backfire is rolled in place of the strike, and is one of the unit's dice like any other.
    pub fn begin_backfire(&mut self, attack: Attack) {
        self.emit(Event::FrenzyFailed { attack });
        self.state.throw =
            Some(Throw::new(attack.unit, self.game.rules.backfire_dice, Stake::Backfire(attack)));
        self.state.step = Step::Rolling;
    }

    /// Both units take its hits.
    pub fn settle_backfire(&mut self, attack: Attack, dice: Faces) {
        let hits = self.game.rules.backfire_hits(pips(&dice));
        self.emit(Event::Backfired { attack, dice, hits });
        for unit in [attack.target, attack.unit] {
            self.take_hits(unit, hits);
            self.remove_if_spent(unit);
        }
    }
}
