//! One look into the future.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use engine::{Moment, Next, Player, Side, Stream, Tactics};

use crate::luck::Luck;

/// What cuts a simulation short.
#[derive(Clone, Copy, Debug)]
pub struct Limits<'a> {
    /// Raised when nobody waits for the answer, which is then worthless.
    pub(crate) stop: &'a AtomicBool,
    pub(crate) steps: u32,
}

impl Limits<'_> {
    /// Bounds a simulation however many pieces there are, so that the clock is looked at often enough.
    pub(crate) const MOST_STEPS: u32 = 1500;

    pub fn until(stop: &AtomicBool) -> Limits<'_> {
        Limits { stop, steps: Limits::MOST_STEPS }
    }

    pub(crate) fn is_stopped(self) -> bool {
        self.stop.load(Relaxed)
    }
}

/// Plays short games, with `drill` on both sides.
pub struct Simulator<'a, G: Tactics> {
    game: &'a G,
    drill: Box<dyn Player<G>>,
    limits: Limits<'a>,
}

/// Where a simulation stops: in the next turn, once the other side has had its reply. It is the same
/// point for every candidate, since an evaluation is only comparable with another made at the same point.
#[derive(Clone, Copy)]
pub struct Horizon {
    root: Moment,
    last: Moment,
    goes: u32,
    /// Whether it ends sooner, as soon as anyone is to decide.
    is_the_next_choice: bool,
}

impl Horizon {
    pub fn from(root: Moment) -> Horizon {
        Horizon { root, last: root, goes: 0, is_the_next_choice: false }
    }

    /// So many turns later than that.
    pub fn beyond(root: Moment, turns: u32) -> Horizon {
        Horizon::from(Moment { turn: root.turn + turns, ..root })
    }

    /// The end of the game.
    pub fn far(root: Moment) -> Horizon {
        Horizon::from(Moment { turn: u32::MAX, ..root })
    }

    fn is_reached(&mut self, now: Moment) -> bool {
        self.goes += u32::from((now.turn, now.go) != (self.last.turn, self.last.go));
        self.last = now;
        self.goes >= 2 && now.turn > self.root.turn.max(1)
    }
}

impl<'a, G: Tactics> Simulator<'a, G> {
    pub fn new(game: &'a G, limits: Limits<'a>) -> Self {
        Simulator { game, drill: game.drill(), limits }
    }

    /// The first side's chance after `action`, if one is given, and what follows it as far as the horizon.
    pub fn chance(
        &mut self,
        state: &G::State,
        action: Option<&G::Action>,
        horizon: Horizon,
        seed: u64,
        number: u32,
    ) -> f64 {
        self.game.evaluate(&self.after(state, action, horizon, seed, number))
    }

    /// The position once an action and its dice are over.
    pub fn settled(&mut self, state: &G::State, action: &G::Action, number: u32) -> G::State {
        let horizon = Horizon { is_the_next_choice: true, ..Horizon::far(self.game.moment(state)) };
        self.after(state, Some(action), horizon, 0, number)
    }

    fn after(
        &mut self,
        state: &G::State,
        action: Option<&G::Action>,
        horizon: Horizon,
        seed: u64,
        number: u32,
    ) -> G::State {
        let mut state = state.clone();
        if let Some(Ok(checked)) = action.map(|action| self.game.check(&state, action)) {
            self.game.execute(&mut state, checked, &mut ());
        }
        self.play(&mut state, horizon, seed, number, |_, _, _| {});
        state
    }

    /// The first side's result in a game that is played to its end, and the steps that it took. `amend` may change each of `drill`'s choices.
    pub fn result(
        &mut self,
        mut state: G::State,
        seed: u64,
        number: u32,
        amend: impl FnMut(&G::State, Moment, &mut G::Action),
    ) -> (f64, u32) {
        let horizon = Horizon::far(self.game.moment(&state));
        let steps = self.play(&mut state, horizon, seed, number, amend);
        (self.game.evaluate(&state), steps)
    }

    /// How many steps a simulation from here takes.
    pub fn steps(&mut self, state: &G::State, horizon: Horizon) -> u32 {
        self.play(&mut state.clone(), horizon, 0, 0, |_, _, _| {})
    }

    /// The most decisions that `side` can expect in one go, this one or its next.
    pub fn decisions_in_a_go(&mut self, state: &G::State, side: Side) -> u32 {
        let (game, root) = (self.game, self.game.moment(state));
        let (mut go, mut count, mut most) = ((root.turn, root.go), 0, 1);
        let a_turn_further = Horizon::from(Moment { turn: root.turn.max(1) + 1, ..root });
        self.play(&mut state.clone(), a_turn_further, 0, 0, |state, now, _| {
            if (now.turn, now.go) != go {
                (go, count) = ((now.turn, now.go), 0);
            }
            count += u32::from(matches!(game.next(state), Next::Decide(deciding) if deciding == side));
            most = most.max(count);
        });
        most
    }

    /// Returns the steps that it took.
    fn play(
        &mut self,
        state: &mut G::State,
        mut horizon: Horizon,
        seed: u64,
        number: u32,
        mut decided: impl FnMut(&G::State, Moment, &mut G::Action),
    ) -> u32 {
        let (game, mut luck, mut stream) =
            (self.game, Luck::new(seed, number), Stream::new(seed ^ u64::from(number)));
        for steps in 0..self.limits.steps {
            let now = game.moment(state);
            if horizon.is_reached(now) || self.limits.is_stopped() {
                return steps;
            }
            match game.next(state) {
                Next::Decide(_) if horizon.is_the_next_choice => return steps,
                Next::Decide(side) => {
                    let mut action = self.drill.choose(game.view(state, side.into()), &mut stream);
                    decided(state, now, &mut action);
                    let Ok(checked) = game.check(state, &action) else { return steps };
                    game.execute(state, checked, &mut ());
                }
                Next::Roll(roll) => {
                    let face = luck.roll(now, roll, game.die_owner(state));
                    game.resolve_roll(state, face, &mut ());
                }
                Next::Draw(draw) => {
                    let drawn = game.imagine(state, &draw, &mut luck.draw(now, game.die_owner(state)));
                    if game.resolve_draw(state, &drawn, &mut ()).is_err() {
                        return steps;
                    }
                }
                Next::Over(_) => return steps,
            }
        }
        self.limits.steps
    }
}
