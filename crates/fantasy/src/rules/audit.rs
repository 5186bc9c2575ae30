//! What must be true of every state.

use engine::Side;

use crate::state::{Step, Window};
use crate::{Fantasy, State};

pub(crate) fn audit(game: &Fantasy, State { public, secrets }: &State) -> Result<(), String> {
    let board = game.board(public);
    let claim = |holds: bool, otherwise: &str| if holds { Ok(()) } else { Err(otherwise.to_owned()) };
    for (id, unit) in public.everyone() {
        board
            .check_room(id, &unit.base)
            .map_err(|why| format!("{} cannot stand: {why:?}", board.name(id)))?;
        let in_melee = board.check_no_melee(id, &unit.base).is_err();
        claim(unit.in_melee == in_melee, "a unit's melee flag does not match the bases")?;
    }
    for (id, unit) in Side::BOTH.into_iter().flat_map(|side| public.all(side)) {
        claim(usize::from(unit.scrolls()) == secrets.of(id).count(), "a commander's scrolls are miscounted")?;
    }
    claim(usize::from(public.delivered) == secrets.delivered.len(), "the delivered scrolls are miscounted")?;
    let needs_throw = matches!(public.step, Step::Rolling | Step::Rolled | Step::Window(Window::BeforeDice));
    claim(needs_throw == public.throw.is_some(), "the step and the pending dice disagree")?;
    claim(public.step != Step::Opening, "play stopped before a phase had opened")?;
    claim(public.turn <= game.rules.turn_limit, "the battle has outrun its turn limit")
}
