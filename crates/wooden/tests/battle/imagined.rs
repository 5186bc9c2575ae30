//! Quick games, in which the model of the toss stands in for the physics.

use engine::{Game, Next, Side, Stream, Tactics, Verdict};
use wooden::{Action, State, Wooden};

pub fn play(
    game: &Wooden,
    mut stream: Stream,
    mut choose: impl FnMut(&State, Side, &mut Stream) -> Action,
) -> Verdict {
    let mut state = game.start(&mut ());
    loop {
        match game.next(&state) {
            Next::Decide(side) => {
                let checked = game.check(&state, &choose(&state, side, &mut stream)).unwrap();
                game.execute(&mut state, checked, &mut ());
            }
            Next::Roll(roll) => game.resolve_roll(&mut state, stream.roll(roll.faces), &mut ()),
            Next::Draw(draw) => {
                let landing = game.imagine(&state, &draw, &mut stream);
                game.resolve_draw(&mut state, &landing, &mut ()).unwrap();
            }
            Next::Over(verdict) => return verdict,
        }
    }
}
