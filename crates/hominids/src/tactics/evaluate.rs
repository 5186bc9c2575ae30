//! The signs of who is winning: those of any game, and a few of this one's. Each is worked out from the rules in force.

use engine::Side;
use engine::forecast::{Sign, Signs};
use geometry::Gap;
use smallvec::SmallVec;
use tabletop::{Fighter, Forces};

use super::Judge;
use crate::rules::Board;
use crate::state::Due;
use crate::{Goal, Phase, Piece, PieceId};

pub(super) fn signs(board: Board<'_>) -> Signs {
    let (game, state, go, judge) = (board.game, board.state, board.state.go, Judge::usual(board));
    let due = harm_on_its_way(judge);
    let (mut fighters, mut heads) = (SmallVec::<[_; 16]>::new(), [0.0; 2]);
    let (mut lobs, mut to_come, mut top_rage) = ([0.0; 2], 0.0, [0; 2]);
    for side in Side::BOTH {
        let coming = board.waiting(side).take(if state.turn == 0 { usize::MAX } else { 0 });
        for id in board.standing(side).chain(coming) {
            let (piece, harm) = (&board[id], due.filter(|due| due.0 == id).map_or(0.0, |due| due.1));
            let (worth, at) = (judge.worth(piece), piece.stands().then(|| piece.at()));
            let acts = Some(side) == board.go() && state.actor.is_none_or(|actor| actor == id);
            let is_ready =
                acts && (state.phase == Phase::Enrage || state.phase == Phase::Lob && !board.has_acted(id));
            fighters.push(Fighter {
                id,
                side,
                at,
                worth: worth - harm,
                pace: board.allowance(piece).0,
                is_ready,
            });
            heads[side] += 1.0 - 0.7 * harm / worth;
            top_rage[side] = piece.rage.max(top_rage[side]);
            if piece.stands() {
                let lob = judge.best_lob(piece, state.roster.tribe(!side)).0;
                lobs[side] += lob;
                to_come += if acts { still_to_come(judge, id, lob) } else { 0.0 };
            }
        }
    }
    let threat = |id: PieceId, target: PieceId| {
        let (piece, target) = (&board[id], &board[target]);
        let reaches = piece.is_within(board.allowance(piece).0, target);
        judge.lob_gain(piece, target)
            + if reaches { judge.scrap_gain(piece, target, 0).max(0.0) } else { 0.0 }
    };
    let turns_left = f64::from(game.rules().turn_limit.saturating_sub(state.turn));
    let [objectives, near, sure] = objective_signs(judge, heads, turns_left);
    let kind = ["clash", "watering hole", "carcass", "crossing", "trophy"][board.goal() as usize];
    let mut signs = Forces { fighters: &fighters, go, objectives, turns_left }.signs(kind, threat);

    let scale = fighters.iter().map(|it| it.worth).sum::<f64>().max(0.5).sqrt();
    // In Bedlam nobody's go is next, so both tribes' lobs count alike, whoever is acting.
    let (mover, in_turn) = ([1.0, -1.0][go], f64::from(!game.is_bedlam()));
    let goes_left = 2.0 * turns_left + [2.0, 1.0][go] - if state.phase == Phase::Scrap { 0.7 } else { 0.0 };
    let tempo = if matches!(state.phase, Phase::Deploy | Phase::Enrage) { mover } else { -mover };
    let (lead, reach) = (heads[0] - heads[1], f64::from(top_rage[0]) - f64::from(top_rage[1]));
    signs.values.extend([
        (&Sign { name: "to_come", fault: "let a good attack go by" }, mover * to_come / scale),
        (&Sign { name: "lobs", fault: "stood where it was outthrown" }, (lobs[0] - lobs[1]) / scale),
        (&Sign { name: "next_lobs", fault: "walked into range" }, -mover * in_turn * lobs[!go] / scale),
        (
            &Sign { name: "next_rage", fault: "" },
            f64::from(game.rules().rage_per_go) * in_turn * tempo / scale,
        ),
        (&Sign { name: "top_rage", fault: "spread its Rage too thin" }, reach / (reach.abs() + 3.0)),
        (
            &Sign { name: "heads", fault: "threw a piece away" },
            lead.clamp(-2.0, 2.0) / (goes_left * goes_left.sqrt() + 0.5),
        ),
        (&Sign { name: "nearness", fault: "lost sight of the objective" }, near),
        (&Sign { name: "certainty", fault: "lost sight of the objective" }, sure),
    ]);
    signs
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
