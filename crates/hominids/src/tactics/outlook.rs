//! The table as one hominid that is about to rush sees it, and how good it would be to end at a place.

use arrayvec::ArrayVec;
use engine::Pick;
use engine::learning::Circumstances;
use geometry::{Gap, Inches, Point, Route};

use super::Judge;
use super::judgement::much;
use super::objective::Lure;
use crate::{Piece, PieceId};

/// Only this many enemies, the nearest, are thought about.
const MINDED: usize = 6;

pub struct Threat<'a> {
    pub id: PieceId,
    pub piece: &'a Piece,
    arm: f64,
    /// What it gains by a scrap with this piece.
    its_scrap: f64,
    harm: f64,
    /// The worth of the best lob that it has at anyone else.
    other_lob: f64,
    rush: Inches,
    /// Friends who already touch it, and those who yet could.
    gang: i32,
    followers: f64,
}

/// The weights of the same names, in this hominid's circumstances.
struct Cares {
    next_lob: f64,
    new_target: f64,
    exposure: f64,
    scrap: f64,
    contact: f64,
    follow_up: f64,
    rushed: f64,
    mobbed: f64,
    next_scrap: f64,
    company: f64,
    advance: f64,
}

pub struct Outlook<'a> {
    pub judge: Judge<'a>,
    pub piece: &'a Piece,
    pub allowance: Inches,
    /// Nearest first.
    pub foes: ArrayVec<Threat<'a>, MINDED>,
    pub lure: Option<Lure>,
    /// The way to the enemy, if rocks are in it.
    pub detour: Option<Route>,
    arm: f64,
    /// Of a lob at it, where it stands.
    harm: f64,
    /// The middle of its friends.
    tribe: Point,
    cares: Cares,
}

/// The greater of two numbers. `f64::max` also allows for NaN, at several times the cost.
#[inline(always)]
fn more(a: f64, b: f64) -> f64 {
    if b > a { b } else { a }
}

impl<'a> Judge<'a> {
    /// The next to rush.
    pub(super) fn next_mover(self) -> Option<PieceId> {
        let (board, foes) = (self.board, self.board.state.roster.foes_of(self.board.state.go));
        let eagerness = |&id: &PieceId| {
            let piece = &board[id];
            let gap = board.nearest(piece, foes).map_or(0.0, |foe| piece.at().distance(board[foe].at()).0);
            let (near, rage) = (much(gap / 4.0), much(piece.rage));
            let reaches = f64::from(gap <= board.rules().rush.0 + 1.0 + f64::from(piece.rage));
            let facts = [near, rage, much(piece.wounds), reaches, rage * near, rage * reaches, 0.0, 0.0];
            self.weights.order.sum(&facts)
        };
        board.ready().filter(|&id| board.can_act(id)).best_by(eagerness)
    }

    fn threats(self, piece: &Piece) -> ArrayVec<Threat<'a>, MINDED> {
        let (board, side) = (self.board, self.board.state.go);
        let mut nearest = [(f64::INFINITY, piece.id); MINDED];
        for &foe in board.state.roster.foes_of(side) {
            let mut next = (piece.at().distance_squared(board[foe].at()), foe);
            for kept in &mut nearest {
                (*kept, next) = if next.0 < kept.0 { (next, *kept) } else { (*kept, next) };
            }
        }
        let own_harm = self.harm(piece, false);
        let threat = |(_, id): (f64, PieceId)| {
            let foe = board.piece(id);
            let wins = |a, b| self.odds.win(board.edge(a, b), board.breaks_ties(a, b));
            let (its_wins, its_harm) = (wins(foe, piece), self.harm(foe, false));
            let harm = if self.odds.damage.is_plain() { its_harm } else { self.lob_harm(foe) };
            let its_scrap = its_wins * own_harm - (1.0 - its_wins) * its_harm;
            let (arm, rush) = (self.arm(foe), board.allowance(foe));
            Threat { id, piece: foe, arm, its_scrap, harm, other_lob: 0.0, rush, gang: 0, followers: 0.0 }
        };
        nearest.into_iter().take_while(|(apart, _)| apart.is_finite()).map(threat).collect()
    }

    pub fn outlook(self, id: PieceId) -> Outlook<'a> {
        let (board, weights, piece) = (self.board, self.weights, self.board.piece(id));
        let (mut foes, allowance) = (self.threats(piece), board.allowance(piece));
        let tribe = board.state.roster.tribe(board.state.go);
        let (mut middle, mut worth, mut top_rage, mut wave) =
            (piece.at(), self.worth(piece), piece.rage, 0.0);
        let own_worth = worth;
        for friend in tribe.iter().filter(|&&friend| friend != id).map(|&friend| board.piece(friend)) {
            let (harm, mut joins) = (self.lob_harm(friend), false);
            let rush = if board.has_acted(friend.id) { Inches(-1.0) } else { board.allowance(friend) };
            for threat in &mut foes {
                let gap = threat.piece.base.clearance(&friend.base);
                threat.other_lob =
                    more(threat.other_lob, self.hit_across(threat.piece, threat.arm, friend, gap) * harm);
                threat.gang += i32::from(gap.is_touching());
                threat.followers += f64::from(gap <= rush);
                joins |= gap.is_touching() || gap <= rush;
            }
            (middle, worth) = (middle + friend.at(), worth + self.worth(friend));
            (top_rage, wave) = (top_rage.max(friend.rage), wave + f64::from(joins));
        }
        let count = (tribe.len() + usize::from(piece.hidden)).max(1) as f64;
        let hominids = || foes.iter().filter(|threat| threat.piece.side.is_some());
        let enemies = board.state.roster.tribe(!board.state.go);
        let their_worth: f64 = enemies.iter().map(|&foe| self.worth(&board[foe])).sum();
        let their_rage = hominids().map(|threat| threat.piece.rage).max().unwrap_or_default();
        let (target, turn) = (hominids().next().map(|threat| threat.piece), f64::from(board.state.turn));
        let facts: Circumstances = [
            (own_worth * count / worth - 1.0).min(1.5),
            2.0 * (worth - their_worth) / (worth + their_worth),
            ((f64::from(top_rage) - f64::from(their_rage)) / 3.0).clamp(-1.0, 1.0),
            2.0 * much(8.0 * foes.iter().map(|threat| threat.other_lob).sum::<f64>()) - 0.7,
            2.0 * wave / count - 0.5,
            2.0 * much(piece.wounds) - 0.3,
            2.0 * much(their_rage) - 1.0,
            target.map_or(0.0, |foe| (piece.base.clearance(&foe.base).0 / 10.0).min(2.0) - 1.0),
        ];
        let lure = self.lure(id);
        let mut urge = (weights.advance.given(&facts) + weights.impatience * turn)
            * lure.as_ref().map_or(1.0, |lure| lure.aggression);
        let mut detour = None;
        if !board.game.landscape.rocks.is_empty() && urge > 0.0 {
            let to = |threat: &Threat<'_>| {
                board.route(id, threat.piece.at(), piece.base.radius + threat.piece.base.radius)
            };
            let route = hominids().find_map(to);
            urge *= f64::from(route.is_some());
            detour = route.filter(|route| !route.is_straight());
        }
        // When whoever shows itself first is hit first, someone has to. Fear fades from the tenth turn on.
        let fear = more(0.0, 1.0 - more(0.0, turn - 9.0) / 8.0);
        let cares = Cares {
            next_lob: weights.next_lob.given(&facts),
            new_target: fear * weights.new_target.given(&facts),
            exposure: fear * weights.exposure.given(&facts),
            scrap: weights.scrap.given(&facts),
            contact: weights.contact.given(&facts),
            follow_up: weights.follow_up.given(&facts),
            rushed: fear * weights.rushed.given(&facts),
            mobbed: fear * weights.mobbed.given(&facts),
            next_scrap: weights.next_scrap.given(&facts),
            // It is never enough to keep the whole tribe from going anywhere.
            company: weights.company.given(&facts).min(0.8 * urge)
                * f64::from(detour.is_none() && lure.is_none()),
            advance: urge,
        };
        let (arm, harm) = (self.arm(piece), self.lob_harm(piece));
        Outlook { judge: self, piece, arm, harm, allowance, foes, lure, detour, tribe: middle / count, cares }
    }
}

impl Outlook<'_> {
    /// How good it is to end the rush at a place.
    pub fn place(&self, at: Point) -> f64 {
        let (judge, board, cares, piece) =
            (self.judge, self.judge.board, &self.cares, self.piece.moved_to(at));
        let harm = if judge.odds.damage.is_plain() { self.harm } else { judge.lob_harm(&piece) };
        let tiring = i32::from(board.rules().extra_scrap_penalty);
        let (mut next_lob, mut next_scrap, mut rushed, mut lobbed, mut mob) = (0.0, 0.0, 0.0, 0.0, 0.0);
        let (arm, mut nearest, mut scrap) = (self.arm, f64::INFINITY, 0.0);
        for threat in &self.foes {
            let (foe, gap) = (threat.piece, piece.base.clearance(&threat.piece.base));
            next_lob = more(next_lob, judge.hit_across(&piece, arm, foe, gap) * threat.harm);
            let their_lob = judge.hit_across(foe, threat.arm, &piece, gap) * harm;
            lobbed += cares.exposure * their_lob + cares.new_target * more(0.0, their_lob - threat.other_lob);
            if gap.is_touching() {
                let gain = cares.scrap * judge.scrap_gain(&piece, foe, threat.gang * tiring);
                scrap = more(scrap, gain + cares.contact + cares.follow_up * threat.followers);
            }
            next_scrap = more(next_scrap, -threat.its_scrap * f64::from(gap <= self.allowance));
            let is_reached = f64::from(gap <= threat.rush);
            if foe.side.is_some() {
                nearest = -more(-nearest, -gap.0);
                (rushed, mob) =
                    (more(rushed, cares.rushed * threat.its_scrap * is_reached), mob + is_reached);
            } else if board.habits(threat.id).is_some_and(|it| it.flees_within.0 == 0.0) {
                rushed = more(rushed, judge.weights.stalked * threat.its_scrap * is_reached);
            }
        }
        let far = match &self.detour {
            Some(route) => route.left_from(&board.going(self.piece), at),
            None if nearest.is_finite() => nearest,
            None => 0.0,
        };
        let errand = self.lure.as_ref().map_or(0.0, |lure| lure.pull(board, &piece));
        let totem =
            if board.game.profile(&piece).keeps_rage_within.0 > 0.0 { self.sheltered(&piece) } else { 0.0 };
        cares.next_lob * next_lob + cares.next_scrap * next_scrap + scrap + errand + totem
            - (rushed + lobbed + cares.mobbed * harm * more(0.0, mob - 1.0))
            - cares.company * at.distance(self.tribe).0
            - cares.advance * far
    }

    /// The worth of the raging friends that a totem would cover.
    fn sheltered(&self, carrier: &Piece) -> f64 {
        let board = self.judge.board;
        let raging = board.standing(board.state.go).filter(|&friend| board[friend].rage > 0);
        raging.filter(|&friend| board.totem_covers(carrier, &board[friend])).count() as f64
            * self.judge.weights.totem
    }
}
