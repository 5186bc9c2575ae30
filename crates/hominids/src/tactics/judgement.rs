//! What a lob, a scrap, a token of Rage or a knock is worth. One unit is about a fresh hominid.

use engine::learning::Circumstances;
use geometry::{Gap, Inches, Point};

use super::{FITTED, OddsTable, Weights};
use crate::rules::Board;
use crate::state::Bout;
use crate::{Goal, Phase, Piece, PieceId};

/// What the whole of a slope is worth, where it is added to a gain.
const SLOPE: f64 = 0.1;

#[derive(Clone, Copy)]
pub struct Judge<'a> {
    pub board: Board<'a>,
    pub weights: &'a Weights,
    pub(super) odds: &'a OddsTable,
}

/// A count of Rage or wounds, from 0 toward 1.
#[inline]
pub(super) fn much(count: impl Into<f64>) -> f64 {
    let count = count.into();
    count / (count + 2.0)
}

impl<'a> Judge<'a> {
    #[inline]
    pub fn new(board: Board<'a>, weights: &'a Weights) -> Judge<'a> {
        Judge { board, weights, odds: board.game.odds_table.get_or_init(|| OddsTable::of(board.game)) }
    }

    pub fn usual(board: Board<'a>) -> Judge<'a> {
        Judge::new(board, &FITTED.drill)
    }

    #[inline]
    pub fn worth(self, piece: &Piece) -> f64 {
        self.weights.worth.of(&self.odds.damage.value(self.board, piece, false).worth)
    }

    #[inline]
    pub fn lob_harm(self, piece: &Piece) -> f64 {
        self.harm(piece, true)
    }

    /// What one damage roll takes from a piece on average.
    #[inline]
    pub fn harm(self, piece: &Piece, lobbed: bool) -> f64 {
        self.weights.worth.of(&self.odds.damage.value(self.board, piece, lobbed).harm)
            + if piece.carrying { self.weights.carrier } else { 0.0 }
    }

    /// What a piece adds to its lobs. For one that cannot lob, it is too little for any die to hit.
    #[inline]
    pub(super) fn arm(self, thrower: &Piece) -> f64 {
        if self.board.may_lob(thrower) { self.board.arm(thrower).into() } else { -100.0 }
    }

    #[inline]
    pub fn hit(self, thrower: &Piece, target: &Piece) -> f64 {
        self.hit_across(thrower, self.arm(thrower), target, thrower.base.clearance(&target.base))
    }

    #[inline(always)]
    pub(super) fn hit_across(self, thrower: &Piece, arm: f64, target: &Piece, gap: Inches) -> f64 {
        if self.board.game.landscape.open {
            return self.odds.hit(gap, arm);
        }
        self.hit_over_terrain(thrower, arm, target, gap)
    }

    #[inline(never)]
    fn hit_over_terrain(self, thrower: &Piece, arm: f64, target: &Piece, gap: Inches) -> f64 {
        let (board, odds) = (self.board, self.odds);
        let at_best = odds.hit(gap, arm + f64::from(board.rules().hill_bonus));
        if at_best == 0.0 || board.is_screened(thrower, target) {
            return 0.0;
        }
        odds.hit(gap, arm + f64::from(board.high_ground(thrower, target) - board.cover(target)))
    }

    #[inline]
    pub fn lob_gain(self, thrower: &Piece, target: &Piece) -> f64 {
        self.hit(thrower, target) * self.lob_harm(target)
    }

    /// The target among `among` that is most worth a lob, if any is worth one.
    #[inline]
    pub fn best_lob(self, thrower: &Piece, among: &[PieceId]) -> (f64, Option<PieceId>) {
        let arm = self.arm(thrower);
        among.iter().fold((0.0, None), |best, &id| {
            let target = &self.board[id];
            let gain = self.hit_across(thrower, arm, target, thrower.base.clearance(&target.base))
                * self.lob_harm(target);
            if gain > best.0 { (gain, Some(id)) } else { best }
        })
    }

    /// What starting a scrap gains on average, with `extra` added to the attacker's edge.
    #[inline]
    pub fn scrap_gain(self, attacker: &Piece, target: &Piece, extra: i32) -> f64 {
        let win = self
            .odds
            .win(self.board.edge(attacker, target) + extra, self.board.breaks_ties(attacker, target));
        win * self.harm(target, false) - (1.0 - win) * self.harm(attacker, false)
    }

    /// A lob's gain, and how much `drill` likes that sort of target.
    #[inline]
    pub(super) fn lob_appeal(self, thrower: &Piece, target: &Piece) -> f64 {
        let (board, gap) = (self.board, thrower.base.clearance(&target.base));
        let hit = self.hit_across(thrower, self.arm(thrower), target, gap);
        if hit == 0.0 {
            return 0.0;
        }
        let facts: Circumstances = [
            1.0,
            much(target.rage),
            f64::from(target.rage > 0),
            much(target.wounds),
            f64::from(target.crippled),
            f64::from(gap <= board.rules().rush),
            self.odds.hit(gap, self.arm(target)),
            f64::from(u16::from(target.wounds) + 1 >= board.game.profile(target).fatal_wounds.into()),
        ];
        hit * (self.lob_harm(target) + SLOPE * self.weights.target.sum(&facts))
    }

    /// A scrap's own gain, and what it does for those waiting to fight the same enemy.
    pub(super) fn bout_gain(self, bout: &Bout) -> f64 {
        let (board, piece, target) = (self.board, &self.board[bout.piece], &self.board[bout.target]);
        let waiting = (board.unfought().filter(|other| other.target == bout.target).count() - 1) as f64;
        let facts: Circumstances = [
            1.0,
            much(piece.rage),
            much(target.rage),
            much(piece.wounds),
            much(target.wounds),
            much(waiting),
            much(waiting) * much(piece.rage),
            much(waiting) * much(target.rage),
        ];
        self.scrap_gain(piece, target, 0)
            + self.weights.gang * waiting
            + SLOPE * self.weights.bout.sum(&facts)
    }

    /// How much good the go's Rage would do to one hominid.
    pub fn rage_gain(self, id: PieceId) -> f64 {
        let (board, weights, calm) = (self.board, self.weights, &self.board[id]);
        let (raging, foes) = (board.enraged(calm), board.state.roster.foes_of(board.state.go));
        let (arms, mut lobs) = ([self.arm(calm), self.arm(&raging)], [0.0_f64; 2]);
        let (mut nearest, mut under_fire) = (Inches(36.0), 0.0);
        for foe in foes.iter().map(|&foe| board.piece(foe)) {
            let gap = calm.base.clearance(&foe.base);
            let (harm, hits) = (self.lob_harm(foe), arms.map(|arm| self.hit_across(calm, arm, foe, gap)));
            lobs = [lobs[0].max(hits[0] * harm), lobs[1].max(hits[1] * harm)];
            (nearest, under_fire) = (nearest.min(gap), under_fire + self.odds.hit(gap, self.arm(foe)));
        }
        let [reached, reaches] = [calm, &raging].map(|piece| f64::from(nearest <= board.allowance(piece)));
        let facts: Circumstances = [
            f64::from(calm.rage).min(6.0),
            reaches,
            nearest.0 / 10.0,
            reaches - reached,
            f64::from(calm.rage > 0),
            much(calm.wounds) * 2.0,
            much(under_fire) * 2.0,
            much(under_fire) * much(calm.rage) * 4.0,
        ];
        weights.rage_worth * (self.worth(&raging) - self.worth(calm))
            + weights.rage_to_lob * (lobs[1] - lobs[0])
            + SLOPE * weights.rage_to.sum(&facts)
    }

    /// How good it is, for the side that caused the knock, that its victim ends at a place.
    pub fn knock(self, victim: PieceId, by: PieceId, at: Point) -> f64 {
        let (board, state, piece) = (self.board, self.board.state, self.board[victim].moved_to(at));
        let (side, weights) = (board[by].side.unwrap_or_default(), self.weights);
        let (tribe, our_go) = (state.roster.tribe(side), side == state.go);
        let mut gain = 0.0;
        let mut nearest = f64::INFINITY;
        for &id in tribe {
            let friend = &board[id];
            let throws_now = our_go && state.phase == Phase::Lob && !board.has_acted(id);
            gain += self.lob_gain(friend, &piece)
                * if throws_now { weights.knock_to_lob } else { weights.knock_in_range };
            let fought =
                |a, b| state.bouts.iter().any(|bout| bout.fought && (bout.piece, bout.target) == (a, b));
            if friend.touches(&piece) && !fought(id, victim) && !fought(victim, id) {
                gain += weights.knock_to_scrap
                    * match our_go {
                        true => self.scrap_gain(friend, &piece, 0).max(0.0),
                        false => -self.scrap_gain(&piece, friend, 0).max(0.0),
                    };
            }
            nearest = nearest.min(friend.base.gap(&piece.base).0);
        }
        let stranded = f64::from(nearest > board.allowance(&piece).0);
        let set_back = board.way_out(&piece).map_or(0.0, |gap| gap.0 * weights.to_exit);
        let dry =
            board.goal() == Goal::WateringHole && piece.side.is_some() && !board.is_at_the_water(&piece);
        gain - weights.knock_from_lob * self.best_lob(&piece, tribe).0
            + weights.knock_away * stranded
            + set_back
            + f64::from(dry) * weights.at_water / 2.0
    }
}
