//! Choosing targets, and when an attack's die is worth a command point.

use engine::{Pick, Side};

use super::weights::{FITTED, Spending};
use crate::rules::Board;
use crate::rules::attack::pips;
use crate::rules::charge::Charge;
use crate::rules::throw::Throw;
use crate::{Action, Attack, AttackKind};

impl From<Attack> for Action {
    fn from(Attack { unit, target, kind, .. }: Attack) -> Action {
        if kind == AttackKind::Melee {
            Action::Strike { unit, target }
        } else {
            Action::Shoot { unit, target }
        }
    }
}

pub(super) fn value_of(board: Board, attack: Attack) -> f64 {
    board.harm(attack.target, board.mean_hits(attack))
}

/// The harm that a charge does in a turn, less the harm that comes back.
pub(super) fn gain_of(board: Board, charge: &Charge) -> f64 {
    let Charge { unit, target, face, squared_up, .. } = *charge;
    let taken = if board[target].in_melee { 0.0 } else { board.harm(unit, board.punch(target, unit)) };
    value_of(board, board.strike(unit, squared_up.at, target, face)) - 0.7 * taken
}

/// The shots of the first unit that has any.
pub(super) fn next_shots(board: Board, side: Side) -> impl Iterator<Item = Attack> {
    let shooter = board.state.standing_ids(side).find(|&id| board.may_shoot(id));
    let armed = shooter.and_then(|id| Some((id, board.check_shot_left(id).ok()?)));
    armed
        .into_iter()
        .flat_map(move |(id, dice)| board.marks(id).map(move |target| board.shot(id, target, dice)))
}

pub(super) fn best_attack(board: Board, attacks: impl Iterator<Item = Attack>) -> Option<Attack> {
    attacks.best_by(|&attack| value_of(board, attack))
}

/// The lowest die that may be re-rolled, and its face.
pub(super) fn lowest_die(throw: &Throw) -> Option<(u8, u8)> {
    throw.free_dice().map(|die| (die, throw.faces[usize::from(die)])).min_by_key(|&(_, face)| face)
}

/// The hits that re-rolling the lowest die would add, on average.
pub(crate) fn gain_from_reroll(board: Board, attack: Attack, throw: &Throw) -> f64 {
    let Some((_, low)) = lowest_die(throw) else { return 0.0 };
    let others = pips(&throw.faces) - u16::from(low);
    let hits = |face: u8| f64::from(attack.blow.tally(board.rules, others + u16::from(face)).hits);
    (1..=throw.dice.faces).map(hits).sum::<f64>() / f64::from(throw.dice.faces) - hits(low)
}

/// A re-roll has to beat a rally, and by more if the point could be kept to save a unit in the enemy's go.
pub(crate) fn is_worth_a_reroll(board: Board, attack: Attack, throw: &Throw) -> bool {
    pays_to_reroll(board, &FITTED.drill.points, attack, throw)
}

pub(super) fn pays_to_reroll(board: Board, spending: &Spending, attack: Attack, throw: &Throw) -> bool {
    if attack.blow.backfires(board.rules, &throw.faces) {
        return true;
    }
    let side = attack.unit.side();
    let points: u32 = board.state.standing(side).map(|(_, unit)| u32::from(unit.points())).sum();
    let (blow_to_come, margin) =
        if board.rules.points_keep() { (spending.blow_to_come, spending.keep_for_rally) } else { (0.0, 1.0) };
    let units = board.state.standing(side);
    let wounds: f64 =
        units.map(|(_, u)| f64::from(u.hits) + if u.in_melee { blow_to_come } else { 0.0 }).sum();
    let rally = f64::from(board.rules.rally_die + 1) / 2.0;
    let has_spare = f64::from(points) * rally > wounds + rally;
    let gain =
        gain_from_reroll(board, attack, throw) * if attack.blow.armoured { spending.armoured } else { 1.0 };
    gain > if has_spare { spending.spare } else { margin * rally }
}
