//! The preview of a scroll that has been picked up.

use engine::{Key, text};
use tabletop::{Area, AreaKind, Placement};

use super::preview::{bare_target, barred_target, with_odds};
use super::query::{Preview, Target};
use crate::words::describe::describe;
use crate::{Action, Effect, Refusal, SwapWith, UnitId, View};

pub(super) fn cast(
    view: View<'_>,
    commander: UnitId,
    spell: &Key,
    target: Option<UnitId>,
    swap: Option<SwapWith>,
) -> Result<Preview, Refusal> {
    let board = view.board();
    let reader = board.on_table(commander)?;
    let mut held =
        view.scrolls().filter(|&(holder, held)| holder == commander && board.game.spell_key(held) == spell);
    let id = held.next().ok_or(Refusal::NotHeld)?.1;
    let effect = board.game.spell(id).effect;
    let action = |target, swap| Action::Cast { commander, spell: spell.clone(), target, swap };
    let choice = |from: UnitId, unit: UnitId, target: UnitId, swap: Option<SwapWith>| {
        let reading = action(target, swap);
        match board.check_cast(commander, id, target, swap) {
            Ok(casting) => {
                let target = bare_target(board, from, unit, describe(board, &reading));
                let target = Target { action: view.allowed(reading), ..target };
                casting.fireball.into_iter().fold(target, |target, attack| with_odds(board, attack, target))
            }
            Err(Refusal::SwapNeedsTwo) if swap.is_none() => {
                bare_target(board, from, unit, describe(board, &reading))
            }
            Err(refusal) => barred_target(board, from, unit, &refusal),
        }
    };
    let mut preview = Preview::saying(text![&board.game.spell(id).text]);
    match (target, swap) {
        (None, _) => {
            let side = if effect.targets_enemy() { !commander.side() } else { commander.side() };
            preview.areas.push(Area::around(AreaKind::Spell, &reader.base, board.spell_range(commander, id)));
            preview.targets =
                board.state.standing(side).map(|(unit, _)| choice(commander, unit, unit, None)).collect();
        }
        (Some(friend), None) if effect == Effect::Swap => {
            preview.areas.push(Area::around(
                AreaKind::Spell,
                &board.on_table(friend)?.base,
                board.rules.swap_range,
            ));
            let others = board.state.everyone().filter(|&(other, _)| other != friend);
            let with = |other| Some(SwapWith { other, facing: None, other_facing: None });
            preview.targets = others.map(|(other, _)| choice(friend, other, friend, with(other))).collect();
        }
        (Some(target), swap) => {
            let planned = board.check_cast(commander, id, target, swap)?.swap;
            preview = Preview::aiming_at(choice(commander, target, target, swap));
            if let Some(planned) = planned {
                let ends = [target, planned.other].into_iter().zip(board.swapped(target, planned));
                preview.placements =
                    ends.map(|(piece, base)| Placement { piece, pose: base.into() }).collect();
            }
        }
    }
    Ok(preview)
}
