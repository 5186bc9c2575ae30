//! What a review calls a mistake, in battles where one side makes one on purpose.

use std::sync::Arc;

use engine::{Game, Player, Present, Side, Step, Stream, Streams, play_out};
use fantasy::{Action, Drill, Fantasy, UnitId, View};
use geometry::{Facing, Point};
use players::{Cause, Deed, Played, REVIEW_BUDGET, review};

/// `drill`, but for what it is made to do instead.
struct Wayward<F>(F);

impl<F: FnMut(View<'_>, Action) -> Action + Send> Player<Fantasy> for Wayward<F> {
    fn choose(&mut self, view: View<'_>, stream: &mut Stream) -> Action {
        self.0(view, Drill.choose(view, stream))
    }
}

/// What the review says that the first side did wrong.
fn faults([ours, theirs]: [&str; 2], instead: impl FnMut(View<'_>, Action) -> Action + Send) -> Vec<String> {
    let toml = format!("game = 'fantasy'\nsides = [{{ pieces = [{ours}] }}, {{ pieces = [{theirs}] }}]");
    let game = Arc::new(files::game::<Fantasy>(&toml).unwrap());
    let mut state = game.start(&mut ());
    let (mut line, mut states) = (vec![Played { entry: 0, deed: Deed::Other }], vec![state.clone()]);
    let streams = &mut Streams::numbered(1, 0);
    play_out(&*game, &mut state, [&mut Wayward(instead), &mut Drill], streams, &mut (), |state, step, ()| {
        let deed = if let Step::Act { action, .. } = step { Deed::Choice(action) } else { Deed::Chance };
        line.push(Played { entry: line.len() as u32, deed });
        states.push(state.clone());
    })
    .unwrap();
    let state_after = |entry| states.get(entry as usize).cloned();
    let review = review(&game, &line, &state_after, REVIEW_BUDGET / 40, &false.into()).unwrap();
    let fault = |cause| match cause {
        Cause::Choice(blunder) if blunder.side == Side::First => Some(blunder.fault.to_string()),
        _ => None,
    };
    review.turning_points.into_iter().filter_map(|point| fault(point.cause)).collect()
}

#[test]
fn it_notices_cavalry_that_sits_by_while_its_army_dies() {
    let ours = "{ troop = 'shieldwall', at = [18, 12] }, { name = 'Riders', troop = 'cavalry', at = [6, 6] }";
    let theirs = "{ troop = 'shieldwall', at = [18, 24] }, { troop = 'levies', at = [24, 24] }";
    let riders = UnitId::new(Side::First, 1);
    let faults = faults([ours, theirs], |view, action| match action {
        Action::Move { .. } | Action::Charge { .. } if Fantasy::actors(view, &action) == [1] => {
            Action::Stay { unit: riders }
        }
        action => action,
    });
    assert!(faults.contains(&"left Riders idle".to_owned()), "{faults:?}");
}

#[test]
fn it_says_that_a_unit_which_turned_side_on_showed_a_flank() {
    let sides = ["{ troop = 'shieldwall', at = [18, 12] }", "{ troop = 'warband', at = [18, 22] }"];
    let mut turning = Some(Action::Move {
        unit: UnitId::new(Side::First, 0),
        to: Point::new(18.0, 12.0),
        facing: Facing::RIGHT,
    });
    let faults = faults(sides, |_, action| turning.take().unwrap_or(action));
    assert_eq!(faults.first().map(String::as_str), Some("showed a flank"), "{faults:?}");
}
