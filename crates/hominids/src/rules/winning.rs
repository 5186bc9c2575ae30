//! H10: a tribe with no hominids loses at once, and at the turn limit heads are counted.

use engine::{Side, Sink, Way};

use super::{BoardMut, H10, H17, special};
use crate::state::Due;
use crate::{Ending, Event, Phase};

impl Ending {
    pub(crate) fn way(self) -> &'static Way {
        match self {
            Ending::WipedOut => &Way { name: "Enemy wiped out", rule: H10 },
            Ending::TurnLimit => &Way { name: "Heads counted at the turn limit", rule: H10 },
            Ending::HeldTheWater => &Way { name: "Watering hole held", rule: H17 },
            Ending::CarriedOff => &Way { name: "Carcass carried off", rule: H17 },
            Ending::GotThrough => &Way { name: "Got through the ambush", rule: H17 },
            Ending::CutOff => &Way { name: "Crossing stopped", rule: H17 },
            Ending::TrophyTaken => &Way { name: "Chieftain killed", rule: H17 },
            Ending::TrophyKept => &Way { name: "Chieftain survived", rule: H17 },
            Ending::Special => &Way { name: "By a special rule", rule: H10 },
        }
    }
}

impl<S: Sink<Event>> BoardMut<'_, S> {
    /// Ends the game if it has been won, and says whether it has.
    #[inline]
    pub(super) fn ends_at_once(&mut self) -> bool {
        if self.game.eventful
            && self.state.phase != Phase::Deploy
            && let Some((winner, ending)) = self.board().objective_won()
        {
            self.end(winner, ending);
            return true;
        }
        let alive = self.state.standing.map(|tribe| !tribe.is_empty());
        let over = alive != [true, true] && self.state.phase != Phase::Deploy;
        if over {
            self.end(Side::ahead(alive), Ending::WipedOut);
        }
        over
    }

    pub(super) fn time_is_up(&mut self) {
        self.state.is_time_up = special::time_up(self.game, self.state);
        if self.state.is_time_up { self.between_goes() } else { self.count_heads() }
    }

    pub(super) fn count_heads(&mut self) {
        match self.board().objective_at_the_limit() {
            Some((winner, ending)) => self.end(Some(winner), ending),
            None => self.end(Side::ahead(self.state.standing.map(|tribe| tribe.len())), Ending::TurnLimit),
        }
    }

    pub(super) fn end(&mut self, winner: Option<Side>, ending: Ending) {
        self.state.due = Due::Over { winner, ending };
        self.tell(|| Event::Ended { winner, ending });
    }
}
