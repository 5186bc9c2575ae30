//! Which of a game's suspect choices were really mistakes, and what sort.
//!
//! The worst of hundreds of rough estimates is mostly noise, and a look as far as the next turn can be wrong in sign. So each
//! suspect is played out to the end of the game, both ways and with the same dice, until its cost is clear of the noise or the budget is spent.

use std::collections::{BTreeMap, BTreeSet};

use engine::{Moment, Next, Pick, Present, Side, Stream, Tactics, Text, named, text};

use super::{Blunder, Cause, Deed, Judged, Reviewer, TurningPoint};
use crate::luck::BLOCK;
use crate::search::for_side;
use crate::simulate::{Limits, Simulator};

/// How many of the choices that seem worst are played out, and how many of the longest spells of idleness.
const CHOICES: usize = 10;
const SPELLS: usize = 4;
/// A piece that does nothing for this many turns is suspected of idling.
const IDLE_TURNS: usize = 3;
/// A cost is clear of the noise when it is this many standard errors from nothing.
const CLEAR: f64 = 3.0;
/// Signs that go together share their weight by chance, so in naming a fault each counts for at least this.
const LEAST_WEIGHT: f64 = 0.6;
const LEAST_COST: f64 = 0.02;
/// The pairs of playouts in the first round, which each later round doubles, and the most for one suspect.
const FIRST_ROUND: u32 = 4 * BLOCK;
const MOST_PLAYOUTS: u32 = 128 * FIRST_ROUND;

enum Charge<'a, G: Tactics> {
    Chose {
        chosen: &'a G::Action,
        better: &'a G::Action,
    },
    /// It could have moved in each turn up to this one, and did nothing.
    Idled {
        piece: u16,
        until: u32,
    },
}

struct Suspect<'a, G: Tactics> {
    charge: Charge<'a, G>,
    side: Side,
    /// Where it began, and the position before that.
    point: &'a TurningPoint,
    before: G::State,
    costs: Costs,
}

#[derive(Clone, Copy, Default)]
struct Costs {
    playouts: u32,
    sum: f64,
    squares: f64,
    steps: u64,
}

impl Costs {
    fn mean(&self) -> f64 {
        self.sum / f64::from(self.playouts.max(1))
    }

    /// One game's worth of doubt is allowed, so that a few playouts which happen to agree prove nothing.
    fn error(&self) -> f64 {
        (self.squares - self.sum * self.mean() + 1.0).sqrt() / f64::from(self.playouts.max(1))
    }

    fn is_a_mistake(&self) -> bool {
        self.mean() >= LEAST_COST.max(CLEAR * self.error())
    }

    /// Whether more playouts could yet show a mistake, or would much sharpen its cost.
    fn is_open(&self) -> bool {
        let is_settled = self.mean() > 2.0 * CLEAR * self.error() || self.playouts >= MOST_PLAYOUTS;
        self.mean() + 1.5 * self.error() > LEAST_COST && !is_settled
    }
}

impl<'a, G: Tactics + Present> Reviewer<'a, G> {
    /// The mistakes that `budget` steps of playouts can prove.
    pub(super) fn mistakes(
        &self,
        judged: &[Judged<'a, G>],
        is_whole: bool,
        budget: u64,
    ) -> Option<Vec<TurningPoint>> {
        let mut choices: Vec<_> = judged.iter().filter(|it| it.point.cost() > 0.0).collect();
        choices.sort_by(|a, b| b.point.cost().total_cmp(&a.point.cost()));
        let choices =
            choices.into_iter().take(CHOICES).filter_map(|it| match (it.episode.deed, &it.better) {
                (Deed::Choice(chosen), Some(better)) => Some((it, Charge::Chose { chosen, better })),
                _ => None,
            });
        let mut suspects = Vec::new();
        for (it, charge) in choices.chain(if is_whole { idle_spells(judged) } else { Vec::new() }) {
            let before = self.state_after(it.episode.before)?;
            if let Next::Decide(side) = self.game.next(&before) {
                suspects.push(Suspect { charge, side, point: &it.point, before, costs: Costs::default() });
            }
        }
        // What a pair of playouts takes, until some have been played.
        let guess = 2 * u64::from(Limits::MOST_STEPS);
        let pairs = |costs: &Costs| costs.playouts.max(FIRST_ROUND);
        let price = |costs: &Costs| {
            costs.steps.checked_div(costs.playouts.into()).unwrap_or(guess) * u64::from(pairs(costs))
        };
        loop {
            let mut left = budget.saturating_sub(suspects.iter().map(|it| it.costs.steps).sum());
            let mut open: Vec<usize> =
                (0..suspects.len()).filter(|&at| suspects[at].costs.is_open()).collect();
            let promise = |at: &usize| suspects[*at].costs.mean() + suspects[*at].costs.error();
            open.sort_by(|a, b| promise(b).total_cmp(&promise(a)));
            open.truncate(4);
            open.retain(|&at| left.checked_sub(price(&suspects[at].costs)).map(|rest| left = rest).is_some());
            if open.is_empty() {
                break;
            }
            let more = self.on_all_cores(&open, |&at| {
                Some(self.played_out(&suspects[at], pairs(&suspects[at].costs)))
            })?;
            open.into_iter().zip(more).for_each(|(at, costs)| suspects[at].costs = costs);
        }
        Some(suspects.iter().filter(|it| it.costs.is_a_mistake()).map(|it| self.named(it)).collect())
    }

    /// Its costs with so many more pairs of playouts, each from only what the player could see.
    fn played_out(&self, suspect: &Suspect<'_, G>, pairs: u32) -> Costs {
        let (game, side, mut costs) = (&**self.game, suspect.side, suspect.costs);
        let (view, seed) =
            (game.view(&suspect.before, side.into()), u64::from(suspect.point.entry + 1) << 32);
        let mut simulator = Simulator::new(game, Limits::until(self.limits.stop));
        for number in costs.playouts..costs.playouts + pairs {
            let world = G::guess(view, &mut Stream::numbered(seed, number.into()));
            let [(guilty, steps), (innocent, more_steps)] = [true, false].map(|is_guilty| {
                let mut is_first = true;
                let amend = |state: &G::State, now: Moment, action: &mut G::Action| match suspect.charge {
                    Charge::Chose { chosen, better } if std::mem::take(&mut is_first) => {
                        action.clone_from(if is_guilty { chosen } else { better });
                    }
                    Charge::Idled { piece, until } if is_guilty && now.turn <= until => {
                        let view = game.view(state, side.into());
                        let is_its_move = matches!(game.next(state), Next::Decide(it) if it == side)
                            && G::actors(view, action) == [piece];
                        is_its_move
                            .then(|| G::resting(view, piece))
                            .flatten()
                            .into_iter()
                            .for_each(|rest| *action = rest);
                    }
                    _ => {}
                };
                simulator.result(world.clone(), !seed, number, amend)
            });
            let cost = for_side(side, innocent) - for_side(side, guilty);
            (costs.sum, costs.squares) = (costs.sum + cost, costs.squares + cost * cost);
            (costs.playouts, costs.steps) =
                (costs.playouts + 1, costs.steps + u64::from(steps + more_steps + 1));
        }
        costs
    }

    fn named(&self, suspect: &Suspect<'_, G>) -> TurningPoint {
        let (side, point) = (suspect.side, suspect.point.clone());
        let view = self.game.view(&suspect.before, side.into());
        let blunder = match suspect.charge {
            Charge::Chose { chosen, better } => {
                let [said, instead] = told_apart::<G>(view, [chosen, better]);
                Blunder {
                    side,
                    fault: text![self.fault(suspect, [chosen, better])],
                    chosen: said,
                    better: instead,
                }
            }
            Charge::Idled { piece, until } => {
                let name = G::roster(view, side)
                    .into_iter()
                    .find(|it| it.id == piece)
                    .map(|it| it.name)
                    .unwrap_or_default();
                let fault = text!["left ", named(&name, side), " idle"];
                let chosen =
                    text![named(&name, side), " did nothing from turn ", point.turn, " to turn ", until, "."];
                Blunder { side, fault, chosen, better: text!["Give it a job."] }
            }
        };
        TurningPoint {
            swing: [-1.0, 1.0][side] * suspect.costs.mean(),
            cause: Cause::Choice(blunder),
            ..point
        }
    }

    /// The fault of the sign that the choice did most to give away, by the time that the next choice is due.
    fn fault(&self, suspect: &Suspect<'_, G>, actions: [&G::Action; 2]) -> &'static str {
        let (game, mut costs) = (&**self.game, BTreeMap::new());
        let mut simulator = Simulator::new(game, Limits::until(self.limits.stop));
        for number in 0..2 * BLOCK {
            let after = |action| game.signs(&simulator.settled(&suspect.before, action, number));
            let [chosen, better] = actions.map(after);
            let pairs = chosen.values.iter().zip(&better.values).zip(game.forecast().weights(&better));
            for (((sign, chosen), (_, better)), weight) in
                pairs.filter(|(((sign, _), _), _)| !sign.fault.is_empty())
            {
                *costs.entry(sign.fault).or_insert(0.0) +=
                    [1.0, -1.0][suspect.side] * (better - chosen) * weight.max(LEAST_WEIGHT);
            }
        }
        costs
            .into_iter()
            .filter(|(_, cost)| *cost > 0.05)
            .best_by(|it| it.1)
            .map_or("missed a better move", |it| it.0)
    }
}

/// The longest runs of turns in which a piece could have moved, and neither did nor fought.
fn idle_spells<'j, 'a, G: Tactics>(judged: &'j [Judged<'a, G>]) -> Vec<(&'j Judged<'a, G>, Charge<'j, G>)> {
    let busy: BTreeSet<(u16, u32)> =
        judged.iter().flat_map(|it| it.acted.iter().map(|&piece| (piece, it.point.turn))).collect();
    let mut idle = BTreeMap::new();
    for it in judged {
        for key in it.could_move.iter().map(|&piece| (piece, it.point.turn)).filter(|key| !busy.contains(key))
        {
            idle.entry(key).or_insert(it);
        }
    }
    let idle: Vec<_> = idle.into_iter().collect();
    let runs = idle.chunk_by(|((piece, turn), _), (next, _)| *next == (*piece, turn + 1));
    let mut spells: Vec<_> = runs.filter(|run| run.len() >= IDLE_TURNS).collect();
    spells.sort_by_key(|run| std::cmp::Reverse(run.len()));
    let charge = |run: &[((u16, u32), &'j Judged<'a, G>)]| {
        let (piece, until) = run[run.len() - 1].0;
        (run[0].1, Charge::Idled { piece, until })
    };
    spells.into_iter().take(SPELLS).map(charge).collect()
}

/// Two actions in words. If a player would call them the same, each is followed by what it achieves.
fn told_apart<G: Present>(view: G::View<'_>, actions: [&G::Action; 2]) -> [Text; 2] {
    let plainly = actions.map(|action| G::describe(view, action));
    if plainly[0] != plainly[1] {
        return plainly;
    }
    let [said, _] = plainly;
    let stop = (!said.to_string().ends_with('.')).then_some(".");
    match actions.map(|action| G::reason(view, action)) {
        [Some(chosen), Some(better)] if chosen != better => {
            [chosen, better].map(|reason| text![said.clone(), stop, " ", reason])
        }
        _ => [said, text!["Much the same, but placed a little differently."]],
    }
}
