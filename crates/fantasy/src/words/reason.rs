//! What an action achieves, in one line, for a hint.

use engine::{Text, text};
use geometry::Face;

use super::phrases::{count, face_name};
use crate::rules::Board;
use crate::rules::dispatch::Checked;
use crate::rules::movement::March;
use crate::state::Step;
use crate::{Action, Attack, Ground, Phase, View};

pub(crate) fn reason(view: View<'_>, action: &Action) -> Option<Text> {
    let board = view.board();
    Some(match view.check(action).ok()? {
        Checked::Special(_) => return None,
        Checked::Attack(attack) => text!["It ", prospects(board, attack)],
        Checked::Charge(charge) => {
            let attack = board.strike(charge.unit, charge.squared_up.at, charge.target, charge.face);
            let edge = if charge.face == Face::Front {
                "It strikes first, and "
            } else {
                "It catches them facing away, and "
            };
            text![edge, prospects(board, attack)]
        }
        Checked::Move(march) => march_to(board, march),
        Checked::Stay(unit) if board.may_shoot(unit) => text!["A unit that stays still can shoot."],
        Checked::Stay(_) => text!["It is as well placed here as anywhere that it could go."],
        Checked::Turn { .. } => {
            text!["Facing its attacker, it can strike back and no longer takes extra hits."]
        }
        Checked::Leave(_) => text!["Each unit that gets away brings victory nearer."],
        Checked::Test(unit) if board.tests_owed(unit.side()).any(|other| board.would_panic(unit, other)) => {
            text!["Once it has tested, a friend's rout cannot make it test again."]
        }
        Checked::Test(unit) => {
            text!["Unaided, it holds ", percent(board.chance_to_hold(unit, 0)), " of the time."]
        }
        Checked::Reroll { .. } => {
            text!["A new die is likely to be better, and this is a good use for a point."]
        }
        Checked::Rally(rally) => {
            let hits = count(board[rally.unit].hits, "hit");
            text![board.unit(rally.unit), " would be safer with fewer than ", hits, "."]
        }
        Checked::Cast(casting) => text![&board.game.spell(casting.spell).text],
        Checked::Deploy(_) => {
            text!["Solid troops go in the middle, near the commander, and fast ones on the wings."]
        }
        Checked::Pass if matches!(board.state.step, Step::Window(_) | Step::Rolled) => {
            text!["Points and scrolls may do more later."]
        }
        Checked::Pass if board.state.phase == Phase::Movement => {
            text!["The rest are well enough where they are."]
        }
        Checked::Pass | Checked::Muster(..) | Checked::Give { .. } | Checked::Attach { .. } => return None,
        Checked::Panic(_) | Checked::Hold { .. } | Checked::Moved => return None,
    })
}

fn percent(chance: f64) -> String {
    format!("{:.0}%", chance * 100.0)
}

fn prospects(board: Board, attack: Attack) -> Text {
    let Ok(odds) = board.odds_of(attack) else { return text!["has too many outcomes to give odds for."] };
    let [hits, rout] = odds.each_ref().map(engine::odds::approximate);
    let rout = (rout >= 0.05).then(|| text![", with a ", percent(rout), " chance of a rout"]);
    text![format!("does {hits:.1} hits on average"), rout, "."]
}

fn march_to(board: Board, March { unit, to, .. }: March) -> Text {
    let mut state = board.state.clone();
    state[unit].base = to;
    state.units.iter_mut().flatten().for_each(|unit| unit.this_go = Default::default());
    let then = board.game.board(&state);
    let mut enemy_charges =
        then.state.standing_ids(!unit.side()).flat_map(|enemy| then.obvious_charges(enemy));
    let is_safe = enemy_charges.all(|charge| charge.target != unit);
    let threat = then.obvious_charges(unit).max_by_key(|charge| charge.face != Face::Front);
    let mut objectives = board.game.scenario.objectives.iter();
    let objective = objectives.find(|objective| objective.is_near(&to));
    let mark = then.check_shot_left(unit).ok().and_then(|_| then.marks(unit).next());
    let aim = match (objective, mark, threat) {
        (Some(objective), ..) => text!["From there it contests ", &objective.name],
        (_, Some(mark), _) => text!["From there it can shoot at ", board.unit(mark), " next turn"],
        (.., Some(charge)) => {
            text!["From there it threatens the ", face_name(charge.face), " of ", board.unit(charge.target)]
        }
        _ if board.game.terrain.is_in(to.at, Ground::blocks_sight) => text!["It gains good ground"],
        _ => text!["It gets into position"],
    };
    text![aim, is_safe.then_some(", and no enemy can charge it"), "."]
}
