//! What a lob, a scrap or a place on the table is worth. One unit is a fresh hominid.

use arrayvec::ArrayVec;
use geometry::{Gap, Inches, Point};

use super::objective::Lure;
use super::{OddsTable, Weights};
use crate::rules::Board;
use crate::{Goal, Phase, Piece, PieceId};

/// Only this many enemies, the nearest, are thought about when placing a piece.
const MINDED: usize = 6;

#[derive(Clone, Copy)]
pub struct Judge<'a> {
    pub board: Board<'a>,
    pub weights: &'a Weights,
    pub(super) odds: &'a OddsTable,
}

/// An enemy, as one piece that is about to move sees it.
pub struct Threat<'a> {
    pub id: PieceId,
    pub piece: &'a Piece,
    arm: f64,
    /// How much this piece fears a scrap that it starts.
    scrap: f64,
    harm: f64,
    /// The worth of the best lob that it has at anyone else.
    other_lob: f64,
    rush: Inches,
    /// Friends who already touch it.
    gang: i32,
}

/// All that bears on where one piece should go.
pub struct Threats<'a> {
    /// Nearest first.
    pub foes: ArrayVec<Threat<'a>, MINDED>,
    pub lure: Option<Lure>,
    /// The worth of an inch toward the enemy.
    pub urge: f64,
}

/// The greater of two numbers. `f64::max` also allows for NaN, at several times the cost.
#[inline(always)]
fn more(a: f64, b: f64) -> f64 {
    if b > a { b } else { a }
}

impl<'a> Judge<'a> {
    #[inline]
    pub fn new(board: Board<'a>, weights: &'a Weights) -> Judge<'a> {
        Judge { board, weights, odds: board.game.odds_table.get_or_init(|| OddsTable::of(board.game)) }
    }

    pub fn usual(board: Board<'a>) -> Judge<'a> {
        Judge::new(board, &Weights::USUAL)
    }

    #[inline]
    pub fn worth(self, piece: &Piece) -> f64 {
        self.odds.damage.value(self.board, piece, false).worth
    }

    #[inline]
    pub fn lob_harm(self, piece: &Piece) -> f64 {
        self.harm(piece, true)
    }

    /// What one damage roll takes from a piece on average.
    #[inline]
    pub fn harm(self, piece: &Piece, lobbed: bool) -> f64 {
        self.odds.damage.value(self.board, piece, lobbed).harm
            + if piece.carrying { self.weights.carrier } else { 0.0 }
    }

    /// What a piece adds to its lobs. For one that cannot lob, it is too little for any die to hit.
    #[inline]
    fn arm(self, thrower: &Piece) -> f64 {
        if self.board.may_lob(thrower) { self.board.arm(thrower).into() } else { -100.0 }
    }

    #[inline]
    pub fn hit(self, thrower: &Piece, target: &Piece) -> f64 {
        self.hit_across(thrower, self.arm(thrower), target, thrower.base.clearance(&target.base))
    }

    #[inline(always)]
    fn hit_across(self, thrower: &Piece, arm: f64, target: &Piece, gap: Inches) -> f64 {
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

    pub fn threats(self, id: PieceId) -> Threats<'a> {
        let (board, piece, side) = (self.board, self.board.piece(id), self.board.state.go);
        let mut nearest = [(f64::INFINITY, id); MINDED];
        for &foe in board.state.roster.foes_of(side) {
            let mut next = (piece.at().distance_squared(board[foe].at()), foe);
            for kept in &mut nearest {
                (*kept, next) = if next.0 < kept.0 { (next, *kept) } else { (*kept, next) };
            }
        }
        let threat = |(_, foe_id): (f64, PieceId)| {
            let (foe, mut other_lob, mut gang) = (board.piece(foe_id), 0.0, 0);
            let arm = self.arm(foe);
            for &friend in board.state.roster.tribe(side).iter().filter(|&&friend| friend != id) {
                let (friend, gap) = (&board[friend], foe.base.clearance(&board[friend].base));
                other_lob = more(other_lob, self.hit_across(foe, arm, friend, gap) * self.lob_harm(friend));
                gang += i32::from(gap.is_touching());
            }
            let (harm, scrap, rush) =
                (self.lob_harm(foe), self.scrap_gain(foe, piece, 0), board.allowance(foe));
            let scrap = scrap
                * match foe.side {
                    Some(_) => self.weights.rushed,
                    None => {
                        self.weights.stalked
                            * f64::from(board.habits(foe_id).is_some_and(|it| it.flees_within.0 == 0.0))
                    }
                };
            Threat { id: foe_id, piece: foe, arm, scrap, harm, other_lob, rush, gang }
        };
        let lure = self.lure(id);
        let foes = nearest.into_iter().take_while(|(apart, _)| apart.is_finite()).map(threat).collect();
        Threats { foes, lure, urge: self.urge() * lure.map_or(1.0, |lure| lure.aggression) }
    }

    /// How good it is for a piece to end its rush at a place.
    pub fn place(self, id: PieceId, at: Point, threats: &Threats<'_>) -> f64 {
        let (board, weights, piece) = (self.board, self.weights, self.board[id].moved_to(at));
        let (harm, tiring) = (self.lob_harm(&piece), i32::from(board.rules().extra_scrap_penalty));
        let (mut next_lob, mut scrap, mut rushed, mut lobbed) = (0.0, 0.0, 0.0, 0.0);
        let (arm, mut nearest) = (self.arm(&piece), f64::INFINITY);
        for threat in &threats.foes {
            let (foe, gap) = (threat.piece, piece.base.clearance(&threat.piece.base));
            next_lob = more(next_lob, self.hit_across(&piece, arm, foe, gap) * threat.harm);
            let their_lob = self.hit_across(foe, threat.arm, &piece, gap) * harm;
            lobbed +=
                weights.exposure * their_lob + weights.new_target * more(0.0, their_lob - threat.other_lob);
            if gap.is_touching() {
                scrap = more(scrap, self.scrap_gain(&piece, foe, threat.gang * tiring) + weights.gang);
            }
            rushed = more(rushed, threat.scrap * f64::from(gap <= threat.rush));
            if foe.side.is_some() {
                nearest = -more(-nearest, -gap.0);
            }
        }
        let far = if nearest.is_finite() { nearest } else { 0.0 };
        let errand = threats.lure.map_or(0.0, |lure| lure.pull(at));
        let totem =
            if board.game.profile(&piece).keeps_rage_within.0 > 0.0 { self.sheltered(&piece) } else { 0.0 };
        weights.next_lob * next_lob + weights.scrap * scrap + errand + totem
            - self.fear() * (rushed + lobbed)
            - threats.urge * far
    }

    /// The worth of the raging friends that a totem would cover.
    fn sheltered(self, carrier: &Piece) -> f64 {
        let board = self.board;
        let raging = board.standing(board.state.go).filter(|&friend| board[friend].rage > 0);
        raging.filter(|&friend| board.totem_covers(carrier, &board[friend])).count() as f64
            * self.weights.totem
    }

    /// The worth of an inch toward the enemy.
    #[inline]
    pub fn urge(self) -> f64 {
        self.weights.advance + self.weights.impatience * f64::from(self.board.state.turn)
    }

    /// When whoever shows itself first is hit first, someone has to. Fear fades from the tenth turn on.
    #[inline]
    fn fear(self) -> f64 {
        more(0.0, 1.0 - more(0.0, f64::from(self.board.state.turn) - 9.0) / 8.0)
    }

    /// How much good the go's Rage would do to one hominid.
    pub fn rage_gain(self, id: PieceId) -> f64 {
        let (board, weights, calm) = (self.board, self.weights, &self.board[id]);
        let raging = board.enraged(calm);
        let foes = board.state.roster.foes_of(board.state.go);
        let gap = board.nearest(calm, foes).map_or(Inches::ZERO, |foe| calm.base.gap(&board[foe].base));
        self.worth(&raging) - self.worth(calm)
            + weights.rage_to_lob * (self.best_lob(&raging, foes).0 - self.best_lob(calm, foes).0)
            + weights.rage_to_champion * f64::from(calm.rage)
            + weights.rage_to_scrap * f64::from(gap <= board.allowance(&raging))
            + weights.rage_to_rear * gap.0
    }

    /// How good it is, for the side that caused the knock, that its victim ends at a place.
    pub fn knock(self, victim: PieceId, by: PieceId, at: Point) -> f64 {
        let (board, state, piece) = (self.board, self.board.state, self.board[victim].moved_to(at));
        let side = board[by].side.unwrap_or_default();
        let (tribe, our_go) = (state.roster.tribe(side), side == state.go);
        let mut gain = 0.0;
        let mut nearest = f64::INFINITY;
        for &id in tribe {
            let friend = &board[id];
            let throws_now = our_go && state.phase == Phase::Lob && !board.has_acted(id);
            gain += self.lob_gain(friend, &piece) * if throws_now { 0.6 } else { 0.15 };
            let fought =
                |a, b| state.bouts.iter().any(|bout| bout.fought && (bout.piece, bout.target) == (a, b));
            if friend.touches(&piece) && !fought(id, victim) && !fought(victim, id) {
                gain += match our_go {
                    true => self.scrap_gain(friend, &piece, 0).max(0.0),
                    false => -self.scrap_gain(&piece, friend, 0).max(0.0),
                };
            }
            nearest = nearest.min(friend.base.gap(&piece.base).0);
        }
        let stranded = f64::from(nearest > board.allowance(&piece).0);
        let set_back = board.way_out(&piece).map_or(0.0, |gap| gap.0 * self.weights.to_exit);
        let dry =
            board.goal() == Goal::WateringHole && piece.side.is_some() && !board.is_at_the_water(&piece);
        gain - self.best_lob(&piece, tribe).0
            + 0.02 * stranded
            + set_back
            + f64::from(dry) * self.weights.at_water / 2.0
    }
}
