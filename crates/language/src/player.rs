//! The computer under special rules: any player of a game, taught to answer questions and to weigh new actions.

use engine::{Next, Player, Present, Side, Stream, Tactics};

use crate::{Host, Order, odds::is_settled, orders};

/// A game whose computer players can be so taught.
pub trait Coached: Host + Tactics + Present {
    /// The game and its state behind a view. The functions here let nothing depend on what is secret in them.
    fn behind<'a>(view: Self::View<'a>) -> (&'a Self, &'a Self::Public);

    /// The game's own candidates, which take no account of special rules.
    fn usual_candidates(view: Self::View<'_>, actions: &mut Vec<Self::Action>);

    /// Whether the game's own rules, as they have been changed, allow an action.
    fn allows(view: Self::View<'_>, action: &Self::Action) -> bool;
}

/// The ways of taking one action, or of answering one question, that are tried.
const WAYS: usize = 6;
const SAMPLES: u64 = 12;
/// Differences in the chance of winning that are smaller than this are none.
const NOTHING: f64 = 1e-9;

/// Adds the candidates of a game that may have special rules.
#[inline]
pub fn candidates<H: Coached>(view: H::View<'_>, actions: &mut Vec<H::Action>) {
    const MOST_SPECIAL: usize = 12;
    let (game, state) = H::behind(view);
    if H::memory(state).is_none() {
        return H::usual_candidates(view, actions);
    }
    let (start, answers) = (actions.len(), orders::answers(game, state, MOST_SPECIAL));
    if answers.is_empty() {
        H::usual_candidates(view, actions);
        let usual = actions.split_off(start);
        actions.extend(usual.into_iter().filter(|action| H::allows(view, action)));
    }
    actions.extend(answers.into_iter().map(Into::into));
    let special =
        game.ids(state).into_iter().flatten().flat_map(|id| orders::for_piece(game, state, id, WAYS / 2));
    actions.extend(special.take(MOST_SPECIAL).map(|(order, _)| order.into()));
    if actions.len() == start {
        actions.push(H::passing());
    }
}

/// A player that keeps to the rules in force and answers what it must, but never thinks about them.
pub fn dutiful<H: Coached>(game: &H, usual: impl Player<H> + 'static) -> Box<dyn Player<H>> {
    if game.program().is_empty() { Box::new(usual) } else { Box::new(Dutiful(usual)) }
}

/// A player that also tries each special action against its usual choice, and takes it when it pays.
pub fn weighing<H: Coached>(game: &H, usual: impl Player<H> + 'static) -> Box<dyn Player<H>> {
    if game.program().is_empty() { Box::new(usual) } else { Box::new(Weighing(Dutiful(usual))) }
}

struct Dutiful<P>(P);

impl<H: Coached, P: Player<H>> Player<H> for Dutiful<P> {
    fn choose(&mut self, view: H::View<'_>, stream: &mut Stream) -> H::Action {
        let (game, state) = H::behind(view);
        if let Some(answer) = orders::answers(game, state, 2).into_iter().next() {
            return answer.into();
        }
        Some(self.0.choose(view, stream)).filter(|action| H::allows(view, action)).unwrap_or_else(|| {
            let mut allowed = Vec::new();
            candidates::<H>(view, &mut allowed);
            allowed.swap_remove(0)
        })
    }
}

struct Weighing<P>(Dutiful<P>);

impl<H: Coached, P: Player<H>> Player<H> for Weighing<P> {
    fn choose(&mut self, view: H::View<'_>, stream: &mut Stream) -> H::Action {
        let ((game, state), usual) = (H::behind(view), self.0.choose(view, stream));
        let answers = orders::answers(game, state, WAYS + 2);
        // A piece's special actions are weighed when its turn comes, and everyone's before the phase is passed.
        let movers = if game.program().actions.is_empty() { None } else { Some(H::actors(view, &usual)) };
        let is_due =
            |id: &u16| movers.as_ref().is_some_and(|movers| movers.is_empty() || movers.contains(id));
        let special = game
            .ids(state)
            .into_iter()
            .flatten()
            .filter(is_due)
            .flat_map(|id| orders::for_piece(game, state, id, WAYS));
        let rivals: Vec<(Order, bool)> =
            answers.into_iter().skip(1).map(|answer| (answer, true)).chain(special).collect();
        if rivals.is_empty() {
            return usual;
        }
        let start = H::guess(view, stream);
        let Next::Decide(side) = game.next(&start) else { return usual };
        let gives_up_something =
            H::order_in(&usual).is_some() || movers.is_some_and(|movers| !movers.is_empty());
        let mut trial = Trial { game, player: &mut self.0, start, side, seed: stream.bits() };
        let (now, of_usual) = (trial.worth(None, false), trial.worth(Some(&usual), false));
        let mut best = (NOTHING, usual.clone());
        for (order, uses_it_up) in rivals {
            let action = H::Action::from(order);
            let worth = trial.worth(Some(&action), false);
            let gain = match () {
                // It has changed only counters, which are worth whatever comes of them.
                () if (worth - now).abs() < NOTHING => {
                    trial.worth(Some(&action), true) - trial.worth(Some(&usual), true)
                }
                () if uses_it_up && gives_up_something => worth - of_usual,
                () => worth - now,
            };
            if gain > best.0 {
                best = (gain, action);
            }
        }
        best.1
    }
}

/// Actions tried from one position, all with the same dice.
struct Trial<'a, H: Coached, P> {
    game: &'a H,
    player: &'a mut Dutiful<P>,
    start: H::State,
    side: Side,
    seed: u64,
}

impl<H: Coached, P: Player<H>> Trial<'_, H, P> {
    /// The side's chance of winning once the action is settled or, if `is_long`, at the end of the next turn.
    fn worth(&mut self, action: Option<&H::Action>, is_long: bool) -> f64 {
        let (game, mut total) = (self.game, 0.0);
        let last_turn = game.moment(&self.start).turn + 1;
        for sample in 0..SAMPLES {
            let (mut state, mut dice, mut is_sure) =
                (self.start.clone(), Stream::numbered(self.seed, sample), true);
            let mut action = action.cloned();
            if let Some(memory) = H::memory_mut(H::public_mut(&mut state)).filter(|_| !is_long) {
                memory.held = true;
            }
            for _ in 0..if action.is_some() { 2_000 } else { 0 } {
                let is_done = || match is_long {
                    true => game.moment(&state).turn > last_turn,
                    false => {
                        is_settled(game, H::public(&state))
                            || orders::own_phase(&crate::host::Hosted(game, H::public(&state))).is_some()
                    }
                };
                if action.is_none() && is_done() {
                    break;
                }
                match game.next(&state) {
                    Next::Decide(side) => {
                        let chosen = action
                            .take()
                            .unwrap_or_else(|| self.player.choose(game.view(&state, side.into()), &mut dice));
                        let Ok(checked) = game.check(&state, &chosen) else { break };
                        game.execute(&mut state, checked, &mut ());
                        continue;
                    }
                    Next::Roll(roll) => game.resolve_roll(&mut state, dice.roll(roll.faces), &mut ()),
                    Next::Draw(draw) => {
                        let drawn = game.imagine(&state, &draw, &mut dice);
                        if game.resolve_draw(&mut state, &drawn, &mut ()).is_err() {
                            break;
                        }
                    }
                    Next::Over(_) => break,
                }
                is_sure = false;
            }
            let first = game.evaluate(&state);
            let chance = if self.side == Side::First { first } else { 1.0 - first };
            if is_sure && sample == 0 {
                return chance;
            }
            total += chance;
        }
        total / SAMPLES as f64
    }
}
