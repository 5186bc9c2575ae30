//! Moving a game on: one step from anywhere, or a whole game between computer players.

use serde::{Deserialize, Serialize};

use crate::{Cited, Game, Next, Player, RuleId, Side, Sink, Stream, Verdict};

/// One answer to a game.
#[derive(Serialize, Deserialize)]
#[serde(bound = "", rename_all = "snake_case")]
pub enum Step<G: Game> {
    Act { side: Side, action: G::Action },
    Roll(u8),
    Draw(G::Drawn),
    Edit(G::Edit),
}

impl<G: Game> Clone for Step<G> {
    fn clone(&self) -> Self {
        match self {
            Step::Act { side, action } => Step::Act { side: *side, action: action.clone() },
            Step::Roll(face) => Step::Roll(*face),
            Step::Draw(drawn) => Step::Draw(drawn.clone()),
            Step::Edit(edit) => Step::Edit(edit.clone()),
        }
    }
}

/// Why a step was not applied.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Misstep<Refusal> {
    #[error("the rules refuse it")]
    Refused(Refusal),
    #[error("the game is over")]
    Over,
    #[error("it is the other side's turn to decide")]
    OtherSide,
    #[error("the game is waiting for {0}")]
    Awaiting(&'static str),
    #[error("a D{faces} cannot show {face}")]
    NoSuchFace { face: u8, faces: u8 },
}

/// Applies a step that may have come from anywhere. If it is not the one due, or is refused, nothing changes.
pub fn apply<G: Game>(
    game: &G,
    state: &mut G::State,
    step: &Step<G>,
    events: &mut impl Sink<G::Event>,
) -> Result<(), Misstep<G::Refusal>> {
    match (game.next(state), step) {
        (Next::Over(_), _) => Err(Misstep::Over),
        (_, Step::Edit(edit)) => game.edit(state, edit, events).map_err(Misstep::Refused),
        (Next::Decide(due), Step::Act { side, .. }) if due != *side => Err(Misstep::OtherSide),
        (Next::Decide(_), Step::Act { action, .. }) => {
            let checked = game.check(state, action).map_err(Misstep::Refused)?;
            game.execute(state, checked, events);
            Ok(())
        }
        (Next::Roll(roll), &Step::Roll(face)) if !(1..=roll.faces).contains(&face) => {
            Err(Misstep::NoSuchFace { face, faces: roll.faces })
        }
        (Next::Roll(_), &Step::Roll(face)) => {
            game.resolve_roll(state, face, events);
            Ok(())
        }
        (Next::Draw(_), Step::Draw(drawn)) => {
            game.resolve_draw(state, drawn, events).map_err(Misstep::Refused)
        }
        (Next::Decide(_), _) => Err(Misstep::Awaiting("a decision")),
        (Next::Roll(_), _) => Err(Misstep::Awaiting("a die")),
        (Next::Draw(_), _) => Err(Misstep::Awaiting("a draw")),
    }
}

/// The random streams of one game between computer players. No player's thinking moves the dice.
#[derive(Clone, Debug)]
pub struct Streams {
    pub dice: Stream,
    pub players: [Stream; 2],
}

impl Streams {
    /// The streams of game number `index`, which depend on `seed` and `index` alone.
    pub fn numbered(seed: u64, index: u64) -> Streams {
        let mut dice = Stream::numbered(seed, index);
        let players = [dice.fork(), dice.fork()];
        Streams { dice, players }
    }
}

/// A fault in a computer player or a game, never in what a user gave.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Misplay {
    #[error("a computer player offered {action}, which rule {rule} refuses: {refusal}")]
    Illegal { action: String, rule: RuleId, refusal: String },
    #[error("the game refused its own draw: {0}")]
    BadDraw(String),
    #[error("the game had not ended after {0} steps")]
    Endless(u64),
}

/// Plays to the end, with no journal. `after` sees each step and the state that it led to.
#[inline]
pub fn play_out<G: Game, S: Sink<G::Event>>(
    game: &G,
    state: &mut G::State,
    players: [&mut dyn Player<G>; 2],
    streams: &mut Streams,
    events: &mut S,
    after: impl FnMut(&G::State, Step<G>, &mut S),
) -> Result<Verdict, Misplay> {
    play_out_drawing(game, G::sample, state, players, streams, events, after)
}

/// How the outcome of a draw is found.
pub type Sampler<G> = fn(&G, &<G as Game>::State, &<G as Game>::Draw, &mut Stream) -> <G as Game>::Drawn;

/// The same, with something else in place of [`Game::sample`].
#[inline]
pub fn play_out_drawing<G: Game, S: Sink<G::Event>>(
    game: &G,
    sample: Sampler<G>,
    state: &mut G::State,
    players: [&mut dyn Player<G>; 2],
    streams: &mut Streams,
    events: &mut S,
    mut after: impl FnMut(&G::State, Step<G>, &mut S),
) -> Result<Verdict, Misplay> {
    const MOST_STEPS: u64 = 20_000_000;
    for _ in 0..MOST_STEPS {
        match game.next(state) {
            Next::Decide(side) => {
                let view = game.view(state, side.into());
                let action = players[side.index()].choose(view, &mut streams.players[side]);
                match game.check(state, &action) {
                    Ok(checked) => game.execute(state, checked, events),
                    Err(refusal) => return Err(illegal::<G>(&action, &refusal)),
                }
                after(state, Step::Act { side, action }, events);
            }
            Next::Roll(roll) => {
                let face = streams.dice.roll(roll.faces);
                game.resolve_roll(state, face, events);
                after(state, Step::Roll(face), events);
            }
            Next::Draw(draw) => {
                let drawn = sample(game, state, &draw, &mut streams.dice);
                game.resolve_draw(state, &drawn, events)
                    .map_err(|why| Misplay::BadDraw(format!("{why:?}")))?;
                after(state, Step::Draw(drawn), events);
            }
            Next::Over(verdict) => return Ok(verdict),
        }
    }
    Err(Misplay::Endless(MOST_STEPS))
}

#[cold]
fn illegal<G: Game>(action: &G::Action, refusal: &G::Refusal) -> Misplay {
    Misplay::Illegal { action: format!("{action:?}"), rule: refusal.rule(), refusal: format!("{refusal:?}") }
}
