//! Odds under special rules. They may look at anything on the table, so the walk is of the battle itself.

use engine::Side;
use engine::odds::{Fraction, Inquiry, WalkError, fraction};
use language::odds::{answers, is_settled, walk_after};
use language::{Host, Toll};

use crate::rules::{Board, BoardMut};
use crate::state::{Between, Commander, Secrets, Step};
use crate::{Action, Attack, Event, Fantasy, Phase, State, UnitId};

/// Counts a unit's hits and its loss.
struct Fate<'a> {
    game: &'a Fantasy,
    unit: UnitId,
}

impl Inquiry<Fantasy, 3> for Fate<'_> {
    fn settled(&self, state: &State) -> bool {
        is_settled(self.game, &state.public)
    }

    /// The first count is what its own choices make greatest.
    fn count(&self, event: &Event) -> [i32; 3] {
        match (Fantasy::toll(event), event) {
            (Some((id, Toll::Hits(hits))), _) if id == u16::from(self.unit) => [0, hits.into(), 0],
            (Some((id, Toll::Falls)), _) if id == u16::from(self.unit) => [-1, 0, 1],
            (_, &Event::Backfired { hits, .. }) => [0, hits.into(), 0],
            _ => [0; 3],
        }
    }

    fn options(&self, state: &State, side: Side) -> Vec<Action> {
        answers(self.game, &state.public, side == self.unit.side()).unwrap_or_else(|| {
            let throw = state.public.throw.iter();
            let lowest =
                throw.filter_map(|throw| throw.free_dice().min_by_key(|&die| throw.faces[usize::from(die)]));
            lowest.map(|die| Action::Reroll { die, commander: None }).chain([Action::Pass]).collect()
        })
    }
}

impl Board<'_> {
    /// From a copy in which nobody has scrolls or points.
    fn fate(
        self,
        unit: UnitId,
        begin: impl FnOnce(&mut BoardMut<'_, Vec<Event>>),
    ) -> Result<[Fraction; 3], WalkError> {
        let (mut public, mut events) = (self.state.clone(), Vec::new());
        for commander in public.units.iter_mut().flatten().filter_map(|unit| unit.commander.as_mut()) {
            (commander.points, commander.scrolls) = (0, 0);
        }
        (public.step, public.throw, public.rally, public.panic, public.between) =
            (Step::Acting, None, None, None, None);
        public.special.iter_mut().for_each(|memory| memory.hold_play());
        let mut board = self.game.board_mut(&mut public, &mut events);
        begin(&mut board);
        board.carry_on();
        language::play::settle(self.game, &mut public, &mut events);
        walk_after(
            self.game,
            &State { public, secrets: Secrets::default() },
            &events,
            &Fate { game: self.game, unit },
        )
    }

    pub(super) fn special_attack_odds(self, attack: Attack) -> Result<[Fraction; 2], WalkError> {
        let begin = |board: &mut BoardMut<'_, _>| {
            board.state[attack.target].this_go.tested = false;
            board.state.between = Some(Between::ThenTest(attack.target));
            board.declare(attack);
        };
        self.fate(attack.target, begin).map(|[_, hits, lost]| [hits, lost.min(fraction(1, 1))])
    }

    pub(super) fn special_test_odds(self, unit: UnitId, points: u8) -> Result<Fraction, WalkError> {
        let begin = |board: &mut BoardMut<'_, _>| {
            if points > 0 {
                board.state[unit].commander = Some(Commander { listed_with: 0, points, scrolls: 0 });
                board.state.phase = Phase::Morale;
            }
            if crate::rules::special::takes_tests(board.game, board.state, unit, true) {
                board.begin_test(unit);
            }
        };
        self.fate(unit, begin).map(|[.., lost]| fraction(1, 1) - lost.min(fraction(1, 1)))
    }
}
