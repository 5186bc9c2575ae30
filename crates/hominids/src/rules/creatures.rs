//! H16: after each turn the creatures act, in order of arrival, each by its fixed rule.

use engine::Sink;
use geometry::{Gap, Inches, Segment};
use smallvec::SmallVec;

use super::{Board, BoardMut};
use crate::rules::Group;
use crate::state::{Blow, Bout, Due, Stage};
use crate::{Creature, Event, Phase, PieceId};

impl<'a> Board<'a> {
    #[inline]
    pub fn habits(self, id: PieceId) -> Option<&'a Creature> {
        self.game.profile(&self[id]).creature.as_deref()
    }

    /// H16: a thick hide turns every result that kills into a single wound.
    #[inline]
    pub(super) fn has_a_thick_hide(self, id: PieceId) -> bool {
        self.habits(id).is_some_and(|habits| habits.thick_hide)
    }

    /// Whom a creature would shoot at or move because of. Ties are broken by nearness, and a die picks
    /// among those still left.
    fn quarry(self, id: PieceId, habits: &Creature) -> SmallVec<[PieceId; 8]> {
        let (creature, shooting) = (&self[id], self.state.stage == Stage::Shoot);
        let gap = |prey: PieceId| creature.base.gap(&self[prey].base);
        let noticed = |&prey: &PieceId| match shooting {
            true => {
                habits.shoots_within.0 > 0.0
                    && gap(prey).within(habits.shoots_within)
                    && !self.is_screened(creature, &self[prey])
            }
            false => {
                !creature.crippled && (habits.flees_within.0 == 0.0 || gap(prey).within(habits.flees_within))
            }
        };
        let hominids =
            self.state.roster.known_to(None).iter().copied().filter(|&prey| self[prey].side.is_some());
        let mut quarry: SmallVec<[PieceId; 8]> = hominids.filter(noticed).collect();
        let most = quarry.iter().map(|&prey| self[prey].rage).max();
        quarry.retain(|prey| !shooting || Some(self[*prey].rage) == most);
        let least = quarry.iter().fold(Inches(f64::INFINITY), |least, &prey| least.min(gap(prey)));
        quarry.retain(|prey| gap(*prey).within(least));
        quarry
    }

    /// A hominid that the creature touches, and has not yet fought.
    fn next_victim(self, id: PieceId) -> Option<PieceId> {
        self.touching(&self[id]).find(|&target| self.state.bouts.iter().all(|bout| bout.target != target))
    }
}

impl<S: Sink<Event>> BoardMut<'_, S> {
    /// Takes the creatures' phase one step further.
    pub(super) fn creatures_act(&mut self) {
        let game = self.game;
        let acting = self.state.actor.filter(|&id| self.state[id].stands());
        let Some((id, habits)) =
            acting.and_then(|id| Some((id, game.profile(&self.state[id]).creature.as_deref()?)))
        else {
            return self.next_creature();
        };
        if self.state.stage != Stage::Scrap {
            return match self.board().quarry(id, habits)[..] {
                [] => self.next_stage(),
                [prey] => self.go_for(id, prey, habits),
                ref tied => self.state.due = Due::QuarryDie { piece: id, faces: tied.len() as u8 },
            };
        }
        // Ruling: it fights every hominid that it touches, in file order, unless it is shy.
        match self.board().next_victim(id).filter(|_| habits.flees_within.0 == 0.0) {
            Some(target) => {
                self.state.bouts.push(Bout { piece: id, target, fought: true });
                self.scrap(id, target);
            }
            None => {
                self.back_off(id);
                self.next_creature();
            }
        }
    }

    /// H16: one that lives through a scrap with a mutant gains Rage, once the damage is done.
    #[inline]
    pub(super) fn taint(&mut self, piece: PieceId, target: PieceId) {
        if self.game.eventful {
            let taint = |(creature, hominid)| Some((hominid, self.board().habits(creature)?.taint));
            self.state.tainted = [(piece, target), (target, piece)].into_iter().find_map(taint);
        }
    }

    fn next_creature(&mut self) {
        self.forget_scraps();
        let state = &mut *self.state;
        let next = state.roster.group(Group::Creatures).iter().copied().find(|&id| !state[id].called);
        (state.actor, state.stage) = (next, Stage::Shoot);
        match next {
            Some(id) => state[id].called = true,
            None => {
                state.pieces.iter_mut().for_each(|piece| piece.called = false);
                self.open(Phase::Arrival);
            }
        }
    }

    fn next_stage(&mut self) {
        self.state.stage = if self.state.stage == Stage::Shoot { Stage::Move } else { Stage::Scrap };
        if self.state.stage == Stage::Scrap {
            self.count_the_engaged();
        }
    }

    pub(super) fn quarry_die(&mut self, id: PieceId, die: u8) {
        if let Some(habits) = self.game.profile(&self.state[id]).creature.as_deref()
            && let Some(&prey) = self.board().quarry(id, habits).get(usize::from(die) - 1)
        {
            self.state.due = Due::Decision;
            self.go_for(id, prey, habits);
        }
        self.play_on();
    }

    fn go_for(&mut self, piece: PieceId, target: PieceId, habits: &Creature) {
        match (self.state.stage, habits.pace_die) {
            (Stage::Shoot, _) => self.state.due = Due::ShotDie { piece, target },
            (_, 0) => self.prowl(piece, target, None),
            (_, 1) => self.prowl(piece, target, Some(1)),
            _ => self.state.due = Due::PaceDie { piece, target },
        }
    }

    pub(super) fn shot_die(&mut self, piece: PieceId, target: PieceId, die: u8) {
        let hit = self.board().habits(piece).is_some_and(|habits| die >= habits.hits_on);
        let (from, to) = (self.state[piece].at(), self.state[target].at());
        self.tell(|| Event::Shot { piece, target, from, to, die, hit });
        self.next_stage();
        if hit { self.damage(Blow { victim: target, by: piece, lobbed: false }) } else { self.carry_on() }
    }

    /// Ruling: it goes in a straight line until something stops it. Swamp slows it, but wounds do not.
    pub(super) fn prowl(&mut self, piece: PieceId, target: PieceId, die: Option<u8>) {
        let (board, creature) = (self.board(), &self.state[piece]);
        let (from, pace) =
            (creature.at(), self.game.profile(creature).rush + Inches(die.unwrap_or(0).into()));
        let fleeing = board.habits(piece).is_some_and(|habits| habits.flees_within.0 > 0.0);
        let way = (board[target].at() - from).unit().unwrap_or_default() * if fleeing { -1.0 } else { 1.0 };
        let distance = board.affordable(creature, Segment::new(from, from + way * pace), pace);
        let to = self.shove(piece, from + way * distance);
        if to != from {
            self.tell(|| Event::Prowled { piece, target, from, to, die, fleeing });
        }
        self.spot();
        self.next_stage();
    }
}
