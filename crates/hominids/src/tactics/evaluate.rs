//! Who is winning: a logistic model over a few signs, each worked out from the rules in force.

use engine::Side;

use super::Judge;
use crate::{
    Hominids, State,
    rules::Board,
    state::Due,
    wire::{Phase, PieceId},
};

/// How many signs there are.
pub const SIGNS: usize = 7;

/// Fitted to games between computer players by `coach calibrate`.
const WEIGHTS: [f64; SIGNS] = [1.86, 0.9, 2.1, 1.42, 0.41, 0.28, 3.0];

pub(super) fn first_sides_chance(board: Board<'_>) -> f64 {
    if let Due::Over { winner, .. } = board.state.due {
        return winner.map_or(0.5, |winner| f64::from(winner == Side::First));
    }
    let odds: f64 =
        signs(board.game, board.state).iter().zip(WEIGHTS).map(|(sign, weight)| sign * weight).sum();
    1.0 / (1.0 + libm::exp(-odds))
}

/// The signs of a win, each positive for the first side: strength, numbers, attacks still to come in this go,
/// the other side's next lobs, this side's next lobs, the next Rage token, and numbers as time runs out.
pub fn signs(game: &Hominids, state: &State) -> [f64; SIGNS] {
    let (board, go) = (game.board(state), state.go);
    let judge = Judge::usual(board);
    let (mut worth, mut heads, mut lobs, mut to_come) = ([0.0; 2], [0.0; 2], [0.0; 2], 0.0);
    for side in Side::BOTH {
        for id in
            board.standing(side).chain(board.waiting(side).take(if state.turn == 0 { usize::MAX } else { 0 }))
        {
            worth[side] += judge.worth(&board[id]);
            heads[side] += 1.0;
        }
        for id in board.standing(side) {
            let lob = judge.best_lob(&board[id], state.roster.tribe(!side)).0;
            lobs[side] += lob;
            if side == go {
                to_come += still_to_come(judge, id, lob);
            }
        }
    }
    if let Some((id, harm)) = harm_on_its_way(judge)
        && let Some(side) = board[id].side
    {
        worth[side] -= harm;
        heads[side] -= harm / judge.worth(&board[id]) * 0.7;
    }
    let scale = (worth[0] + worth[1]).max(0.5).sqrt();
    let (mover, turns_left) =
        ([1.0, -1.0][go], f64::from(game.rules().turn_limit.saturating_sub(state.turn)));
    let goes_left = 2.0 * turns_left + [2.0, 1.0][go] - if state.phase == Phase::Scrap { 0.7 } else { 0.0 };
    let lead = heads[0] - heads[1];
    [
        (worth[0] - worth[1]) / scale,
        lead / (heads[0] + heads[1]).max(1.0).sqrt(),
        mover * to_come / scale,
        -mover * lobs[!go] / scale,
        mover * lobs[go] / scale,
        mover * f64::from(game.rules().rage_per_go) * if state.phase == Phase::Enrage { 1.0 } else { -1.0 }
            / scale,
        lead.clamp(-2.0, 2.0) / (goes_left * goes_left.sqrt() + 0.5),
    ]
}

/// What a hominid of the side in play can yet gain in this go.
fn still_to_come(judge: Judge<'_>, id: PieceId, lob: f64) -> f64 {
    let (board, piece, state) = (judge.board, &judge.board[id], judge.board.state);
    let gain = |target: PieceId| judge.scrap_gain(piece, &board[target], 0).max(0.0);
    let scrap_within = |reach: f64| {
        let near =
            state.roster.tribe(!state.go).iter().filter(|&&foe| piece.is_within(reach + 0.01, &board[foe]));
        near.map(|&foe| gain(foe)).fold(0.0, f64::max)
    };
    match (state.phase, board.has_acted(id)) {
        (Phase::Enrage | Phase::Lob, false) => lob + scrap_within(board.allowance(piece).0),
        (Phase::Lob, true) | (Phase::Rush, false) => scrap_within(board.allowance(piece).0),
        (Phase::Rush, true) => scrap_within(0.0),
        _ => board.unfought().filter(|bout| bout.piece == id).map(|bout| gain(bout.target)).sum(),
    }
}

/// Who stands to lose by the dice that are due, and how much on average.
fn harm_on_its_way(judge: Judge<'_>) -> Option<(PieceId, f64)> {
    let board = judge.board;
    match board.state.due {
        Due::LobDie { piece, target } => Some((target, judge.lob_gain(&board[piece], &board[target]))),
        Due::ScrapDie { piece, target, .. } => {
            Some((target, judge.scrap_gain(&board[piece], &board[target], 0)))
        }
        Due::DamageDie { blow, .. } => Some((blow.victim, judge.harm(&board[blow.victim]))),
        _ => None,
    }
}
