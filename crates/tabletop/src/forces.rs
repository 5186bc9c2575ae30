//! The signs that any miniatures game has of who is winning: strength, threat, exposure, support, objectives and time.

use engine::Side;
use engine::forecast::{Sign, Signs};
use geometry::Point;
use smallvec::{SmallVec, smallvec};

/// A piece that is in the fight, or is coming to it.
#[derive(Clone, Copy, Debug)]
pub struct Fighter<Id> {
    pub id: Id,
    pub side: Side,
    /// `None` while it is off the table.
    pub at: Option<Point>,
    /// In any unit, so long as threats are in the same.
    pub worth: f64,
    /// How far it goes in a move.
    pub pace: f64,
    /// Whether it is of the side in play, and has yet to act.
    pub is_ready: bool,
}

/// A position, as far as every game has it.
pub struct Forces<'a, Id> {
    pub fighters: &'a [Fighter<Id>],
    /// The side in play.
    pub go: Side,
    /// The first side's lead in what the scenario is fought for, from about −1 to 1.
    pub objectives: f64,
    pub turns_left: f64,
}

/// With this many turns left, the stronger side has time to make it tell.
const TURNS_TO_TELL: f64 = 6.0;

impl<Id: Copy> Forces<'_, Id> {
    /// `threat` is the worth that one piece can expect to take from an enemy when it next acts, by the real odds.
    /// A game may add signs of its own to these.
    pub fn signs(&self, kind: &'static str, threat: impl Fn(Id, Id) -> f64) -> Signs {
        let fighters = self.fighters;
        let (mut worth, mut heads, mut best) = ([0.0; 2], [0.0; 2], [0.0_f64; 2]);
        let (mut support, mut astray) = ([0.0; 2], [0.0; 2]);
        // By those who are ready, by the other side in reply, and by the rest after that.
        let mut threats = [0.0; 3];
        let mut aimed_at: SmallVec<[f64; 16]> = smallvec![0.0; fighters.len()];
        for (index, own) in fighters.iter().enumerate() {
            worth[own.side] += own.worth;
            heads[own.side] += 1.0;
            best[own.side] = best[own.side].max(own.worth);
            let Some(at) = own.at else { continue };
            let (mut nearest, mut most) = ([f64::INFINITY; 2], 0.0_f64);
            for (other_index, other) in fighters.iter().enumerate().filter(|&(other, _)| other != index) {
                let Some(there) = other.at else { continue };
                nearest[other.side] = nearest[other.side].min(at.distance_squared(there));
                if other.side != own.side {
                    let threat = threat(own.id, other.id);
                    most = most.max(threat);
                    aimed_at[other_index] += threat;
                }
            }
            let moves = nearest.map(|squared| (squared.sqrt() / own.pace.max(1.0)).min(4.0));
            threats[if own.is_ready { 0 } else { 1 + usize::from(own.side == self.go) }] += most;
            support[own.side] += own.worth / (1.0 + moves[own.side]);
            astray[own.side] += own.worth * (moves[!own.side] - 1.0).max(0.0) / 3.0;
        }
        let mut exposed = [0.0; 2];
        for (own, aimed) in fighters.iter().zip(aimed_at) {
            exposed[own.side] += own.worth * aimed / (own.worth + aimed + 1e-9);
        }
        // The luck of a fight grows as the root of its size.
        let (all, root) = (worth[0] + worth[1] + 1e-9, (fighters.len().max(1) as f64).sqrt());
        let (scale, mover) = (all / root, [1.0, -1.0][self.go]);
        let lead = |each: [f64; 2]| (each[0] - each[1]) / scale;
        let values = [
            (&Sign { name: "strength", fault: "gave up strength" }, lead(worth)),
            (&Sign { name: "share", fault: "gave up strength" }, (worth[0] - worth[1]) / all),
            (&Sign { name: "numbers", fault: "threw a piece away" }, (heads[0] - heads[1]) / root),
            (&Sign { name: "champion", fault: "neglected its best piece" }, lead(best)),
            (&Sign { name: "threat", fault: "let a good attack go by" }, mover * threats[0] / scale),
            (&Sign { name: "reply", fault: "handed the enemy a good attack" }, -mover * threats[1] / scale),
            (
                &Sign { name: "follow_up", fault: "left itself no attack to follow" },
                mover * threats[2] / scale,
            ),
            (&Sign { name: "pressure", fault: "let the enemy off" }, mover * exposed[!self.go] / scale),
            (&Sign { name: "exposure", fault: "left a piece exposed" }, -mover * exposed[self.go] / scale),
            (&Sign { name: "support", fault: "left a piece without support" }, lead(support)),
            (&Sign { name: "presence", fault: "kept a piece out of the fight" }, -lead(astray)),
            (&Sign { name: "go", fault: "" }, mover / root),
            (&Sign { name: "objectives", fault: "lost sight of the objective" }, self.objectives),
        ];
        Signs { kind, time: (self.turns_left / TURNS_TO_TELL).min(1.0), values: values.into_iter().collect() }
    }
}
