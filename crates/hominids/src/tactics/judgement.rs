//! What a lob, a scrap or a place on the table is worth. One unit is a fresh hominid.

use arrayvec::ArrayVec;
use geometry::{Gap, Inches, Point};

use crate::{
    Piece,
    rules::Board,
    wire::{Phase, PieceId},
};

macro_rules! instincts {
    ($($(#[$doc:meta])* $name:ident = $value:literal,)*) => {
        /// How much `drill` cares about each thing. `coach tune` searches for better values.
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub struct Instincts {
            $($(#[$doc])* pub $name: f64,)*
        }

        impl Instincts {
            pub const USUAL: Instincts = Instincts { $($name: $value,)* };

            pub fn each_mut(&mut self) -> Vec<&mut f64> {
                vec![$(&mut self.$name),*]
            }
        }
    };
}

instincts! {
    /// The lob that it will have in its next go.
    next_lob = 0.6,
    /// Giving an enemy a better lob than that enemy already has.
    new_target = 0.8,
    /// Being in range of each enemy at all.
    exposure = 0.05,
    /// A scrap that it can start in this go.
    scrap = 1.0,
    /// Being within a stronger enemy's rush.
    rushed = 0.3,
    /// Each inch nearer to the enemy.
    advance = 0.004,
    /// More for each inch, for each turn gone by, so that no stand-off lasts.
    impatience = 0.001,
    /// Each friend who can follow up on an enemy that a scrap has tired.
    gang = 0.03,
    /// The least gain for which it starts a scrap.
    caution = 0.0,
    /// Rage: the better lob that it gives at once.
    rage_to_lob = 1.0,
    /// Rage: piling it on one who has most.
    rage_to_champion = 0.01,
    /// Rage: giving it to one who can reach a scrap in this go.
    rage_to_scrap = 0.05,
    /// Rage: not giving it to one who is nearest the enemy.
    rage_to_rear = 0.001,
}

/// Only this many enemies, the nearest, are thought about when placing a piece.
const MINDED: usize = 6;

#[derive(Clone, Copy)]
pub struct Judge<'a> {
    pub board: Board<'a>,
    pub instincts: &'a Instincts,
}

/// An enemy, as one piece that is about to move sees it.
pub struct Threat<'a> {
    pub id: PieceId,
    pub piece: &'a Piece,
    harm: f64,
    /// The worth of the best lob that it has at anyone else.
    other_lob: f64,
    rush: Inches,
    /// Friends who already touch it.
    gang: i32,
}

pub type Threats<'a> = ArrayVec<Threat<'a>, MINDED>;

impl<'a> Judge<'a> {
    pub fn usual(board: Board<'a>) -> Judge<'a> {
        Judge { board, instincts: &Instincts::USUAL }
    }

    #[inline]
    pub fn worth(self, piece: &Piece) -> f64 {
        self.board.game.reckoning.value(piece).worth
    }

    #[inline]
    pub fn harm(self, piece: &Piece) -> f64 {
        self.board.game.reckoning.value(piece).harm
    }

    #[inline]
    pub fn hit(self, thrower: &Piece, target: &Piece) -> f64 {
        self.hit_across(thrower, target, thrower.base.gap(&target.base))
    }

    #[inline]
    fn hit_across(self, thrower: &Piece, target: &Piece, gap: Inches) -> f64 {
        let (board, rules) = (self.board, self.board.rules());
        let pips = (gap - Inches::TOLERANCE).0 / rules.lob_per_pip.0;
        let too_low =
            ((pips + 1.0) as i32 - 1 - board.lob_bonus(thrower, target)).max(rules.lob_fumble.into());
        let faces = i32::from(rules.lob_die) - too_low;
        if faces <= 0 || board.rocks_between(thrower, target).is_some() {
            return 0.0;
        }
        f64::from(faces) / f64::from(rules.lob_die)
    }

    #[inline]
    pub fn lob_gain(self, thrower: &Piece, target: &Piece) -> f64 {
        self.hit(thrower, target) * self.harm(target)
    }

    /// The target among `among` that is most worth a lob, if any is worth one.
    #[inline]
    pub fn best_lob(self, thrower: &Piece, among: &[PieceId]) -> (f64, Option<PieceId>) {
        among.iter().fold((0.0, None), |best, &id| {
            let gain = self.lob_gain(thrower, &self.board[id]);
            if gain > best.0 { (gain, Some(id)) } else { best }
        })
    }

    /// What starting a scrap gains on average, with `extra` added to the attacker's edge.
    #[inline]
    pub fn scrap_gain(self, attacker: &Piece, target: &Piece, extra: i32) -> f64 {
        let win = self.board.game.reckoning.win(self.board.edge(attacker, target) + extra);
        win * self.harm(target) - (1.0 - win) * self.harm(attacker)
    }

    /// The enemies that matter to a piece, nearest first.
    pub fn threats(self, id: PieceId) -> Threats<'a> {
        let (board, piece, side) = (self.board, self.board.piece(id), self.board.state.go);
        let mut nearest = ArrayVec::<(f64, PieceId), { MINDED + 1 }>::new();
        for &foe in board.state.roster.foes_of(side) {
            let apart = piece.at().distance_squared(board[foe].at());
            nearest.insert(nearest.partition_point(|other| other.0 <= apart), (apart, foe));
            nearest.truncate(MINDED);
        }
        let threat = |(_, foe_id): (f64, PieceId)| {
            let (foe, mut other_lob, mut gang) = (board.piece(foe_id), 0.0_f64, 0);
            for &friend in board.state.roster.tribe(side).iter().filter(|&&friend| friend != id) {
                other_lob = other_lob.max(self.lob_gain(foe, &board[friend]));
                gang += i32::from(foe.touches(&board[friend]));
            }
            Threat {
                id: foe_id,
                piece: foe,
                harm: self.harm(foe),
                other_lob,
                rush: board.allowance(foe),
                gang,
            }
        };
        nearest.into_iter().map(threat).collect()
    }

    /// How good it is for a piece to end its rush at a place.
    pub fn place(self, id: PieceId, at: Point, threats: &Threats<'_>) -> f64 {
        let (board, care, piece) = (self.board, self.instincts, self.board[id].moved_to(at));
        let (harm, tiring) = (self.harm(&piece), i32::from(board.rules().extra_scrap_penalty));
        let (mut next_lob, mut scrap, mut rushed, mut lobbed) = (0.0_f64, 0.0_f64, 0.0_f64, 0.0);
        let mut nearest = f64::INFINITY;
        for threat in threats {
            let (foe, gap) = (threat.piece, piece.base.gap(&threat.piece.base));
            next_lob = next_lob.max(self.hit_across(&piece, foe, gap) * threat.harm);
            let their_lob = self.hit_across(foe, &piece, gap) * harm;
            lobbed += care.exposure * their_lob + care.new_target * (their_lob - threat.other_lob).max(0.0);
            if gap.is_touching() {
                scrap = scrap.max(self.scrap_gain(&piece, foe, threat.gang * tiring) + care.gang);
            }
            if gap <= threat.rush {
                rushed = rushed.max(self.scrap_gain(foe, &piece, 0));
            }
            if foe.side.is_some() {
                nearest = nearest.min(gap.0);
            }
        }
        let urge = care.advance + care.impatience * f64::from(board.state.turn);
        let far = if nearest.is_finite() { nearest } else { 0.0 };
        care.next_lob * next_lob + care.scrap * scrap - care.rushed * rushed - lobbed - urge * far
    }

    /// How much good the go's Rage would do to one hominid.
    pub fn rage_gain(self, id: PieceId) -> f64 {
        let (board, care, calm) = (self.board, self.instincts, &self.board[id]);
        let raging = Piece { rage: calm.rage.saturating_add(board.rules().rage_per_go.into()), ..*calm };
        let foes = board.state.roster.foes_of(board.state.go);
        let gap = board.nearest(calm, foes).map_or(Inches::ZERO, |foe| calm.base.gap(&board[foe].base));
        self.worth(&raging) - self.worth(calm)
            + care.rage_to_lob * (self.best_lob(&raging, foes).0 - self.best_lob(calm, foes).0)
            + care.rage_to_champion * f64::from(calm.rage)
            + care.rage_to_scrap * f64::from(gap <= board.allowance(&raging))
            + care.rage_to_rear * gap.0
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
        gain - self.best_lob(&piece, tribe).0 + 0.02 * stranded
    }
}
