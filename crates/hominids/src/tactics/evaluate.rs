//! Who is winning: a logistic model over a few signs, each worked out from the rules in force.

use engine::{Side, forecast};
use geometry::Gap;
use smallvec::SmallVec;

use super::Judge;
use crate::rules::Board;
use crate::state::Due;
use crate::{Goal, Hominids, Phase, Piece, PieceId, State};

/// How many signs there are.
pub const SIGNS: usize = 10;

/// A row for each [`Goal`]. Only the crossing's was fitted as it stands, by `coach calibrate`. The other four share
/// six weights that were fitted to plain clashes, and the rest of each is not known to fit any games.
#[rustfmt::skip]
const WEIGHTS: [[f64; SIGNS]; 5] = [
    [1.86, 0.90, 2.10, 1.42, 0.41, 0.28, 3.00, 0.00, 0.00, 0.00],
    [1.86, 0.90, 2.10, 1.42, 0.41, 0.28, 0.00, 1.00, 0.50, 0.00],
    [1.86, 0.90, 2.10, 1.42, 0.41, 0.28, 3.00, 2.00, 0.50, 0.00],
    [2.03, 1.14, 2.79, 1.46, 0.21, 0.36, 0.00, 0.52, -1.23, 0.24],
    [1.86, 0.90, 2.10, 1.42, 0.41, 0.28, 3.00, 0.00, 0.00, 0.00],
];

pub(super) fn first_sides_chance(board: Board<'_>) -> f64 {
    if let Due::Over { winner, .. } = board.state.due {
        return forecast::result(winner);
    }
    forecast::chance(&WEIGHTS[board.goal() as usize], &signs(board.game, board.state))
}

/// The signs of a win, each positive for the first side: strength, numbers, attacks still to come in this go,
/// the other side's next lobs, this side's next lobs, the next Rage token, numbers as time runs out,
/// and three that depend on the objective.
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
            if Some(side) == board.go() && state.actor.is_none_or(|actor| actor == id) {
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
    // In Bedlam nobody's go is next, so both tribes' lobs count alike, whoever is acting.
    let (mover, turns_left) =
        ([1.0, -1.0][go], f64::from(game.rules().turn_limit.saturating_sub(state.turn)));
    let goes_left = 2.0 * turns_left + [2.0, 1.0][go] - if state.phase == Phase::Scrap { 0.7 } else { 0.0 };
    let tempo = match state.phase {
        _ if game.is_bedlam() => 0.0,
        Phase::Deploy | Phase::Enrage => 1.0,
        _ => -1.0,
    };
    let lead = heads[0] - heads[1];
    let [one, two, three] = objective_signs(judge, heads, turns_left);
    [
        (worth[0] - worth[1]) / scale,
        lead / (heads[0] + heads[1]).max(1.0).sqrt(),
        mover * to_come / scale,
        if game.is_bedlam() { (lobs[0] - lobs[1]) / 2.0 } else { -mover * lobs[!go] } / scale,
        if game.is_bedlam() { (lobs[0] - lobs[1]) / 2.0 } else { mover * lobs[go] } / scale,
        mover * f64::from(game.rules().rage_per_go) * tempo / scale,
        lead.clamp(-2.0, 2.0) / (goes_left * goes_left.sqrt() + 0.5),
        one,
        two,
        three,
    ]
}

fn objective_signs(judge: Judge<'_>, heads: [f64; 2], turns_left: f64) -> [f64; 3] {
    let (board, state, sign) = (judge.board, judge.board.state, |side: Side| [1.0, -1.0][side]);
    let goes = |piece: &Piece, gap: f64| gap / board.allowance(piece).0.max(0.5);
    // How near a tribe is to something: 1 when there, and falling off with the goes that it would take.
    let nearness = |side, gap: &dyn Fn(&Piece) -> f64| {
        board.standing(side).map(|id| 1.0 / (1.0 + goes(&board[id], gap(&board[id])))).fold(0.0, f64::max)
    };
    match (board.goal(), board.crossers()) {
        (_, Some(side)) => {
            let needed = f64::from(board.rules().crossers_needed) - f64::from(board.across(side));
            let mut waits: SmallVec<[f64; 16]> = board
                .standing(side)
                .map(|id| goes(&board[id], board.way_out(&board[id]).unwrap_or_default().0))
                .collect();
            waits.sort_unstable_by(f64::total_cmp);
            let wait =
                waits.get((needed - 1.0).max(0.0) as usize).map_or(5.0, |wait| wait.min(turns_left + 2.0));
            let spare = waits
                .iter()
                .filter(|&&wait| wait <= turns_left + 2.0)
                .count()
                .max(heads[side] as usize * usize::from(state.turn == 0));
            let margin = (spare as f64 - needed + 0.5).clamp(-2.0, 4.0);
            [margin / (1.0 + wait).sqrt(), libm::log(1.0 + wait), 1.0].map(|value| sign(side) * value)
        }
        (Goal::WateringHole, _) => {
            let ahead = Side::margin(|side| state.held_water[side].into());
            let gap = |piece: &Piece| (piece.base.gap(&board.pool()) - board.rules().pool_reach).0.max(0.0);
            let certain = if ahead.abs() > turns_left + 1.0 { ahead.signum() } else { 0.0 };
            [ahead / (turns_left + 1.0), Side::margin(|side| nearness(side, &gap)), certain]
        }
        (Goal::Carcass, _) => match board.carrier().map(|id| board.piece(id)) {
            Some(carrier) => {
                let wait = goes(carrier, board.way_out(carrier).unwrap_or_default().0).ceil();
                let (side, may_rush) = (
                    carrier.side.unwrap_or_default(),
                    matches!(state.phase, Phase::Enrage | Phase::Lob | Phase::Rush),
                );
                let now = wait <= 1.0 && may_rush && board.ready().any(|id| board[id].carrying);
                [sign(side) / wait.max(1.0), 0.0, sign(side) * f64::from(now)]
            }
            None => {
                let carcass = board.carcass();
                let home = 1.0 - 2.0 * carcass.at.y / board.game.table.max.y;
                [home / 4.0, Side::margin(|side| nearness(side, &|piece| piece.base.gap(&carcass).0)), 0.0]
            }
        },
        (Goal::Trophy, _) => {
            let leaders =
                |side| board.leaders(side).filter(|&id| board[id].stands()).map(|id| board.piece(id));
            let aimed_at = |side: Side| {
                let hits = |leader| {
                    board.standing(!side).map(|id| judge.hit(&board[id], leader)).sum::<f64>()
                        * judge.lob_harm(leader)
                };
                leaders(side).map(hits).sum::<f64>()
            };
            let lone = Side::margin(|side| f64::from(leaders(side).next().is_some()));
            [
                Side::margin(|side| leaders(side).map(|leader| judge.worth(leader)).sum())
                    * (1.0 - lone.abs()),
                -Side::margin(aimed_at),
                lone / (turns_left + 1.0),
            ]
        }
        _ => [0.0; 3],
    }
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
        Due::DamageDie { blow, .. } => Some((blow.victim, judge.harm(&board[blow.victim], blow.lobbed))),
        _ => None,
    }
}
