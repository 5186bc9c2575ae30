//! What each way of spending a point would do for a morale test.

use engine::odds::{Fraction, fraction};

use super::preview::if_legal;
use super::query::Remedy;
use crate::rules::throw::{Stake, Throw};
use crate::rules::{Field, Play};
use crate::state::{Rally, Step};
use crate::{Action, View};

pub(super) fn remedies(view: View<'_>) -> Vec<Remedy> {
    let field = view.field();
    let Some(throw) = field
        .battle
        .throw
        .as_ref()
        .filter(|throw| throw.stake == Stake::Test && field.battle.step == Step::Rolled)
    else {
        return Vec::new();
    };
    let rerolls = throw.free_dice().map(|die| {
        (
            Action::Reroll { die, commander: None },
            field.odds_to_hold(Throw { rerolling: Some(die), ..throw.clone() }),
        )
    });
    let rally = (Action::Rally { unit: throw.unit, commander: None }, after_rally(field, throw));
    let remedy = |(action, hold): (Action, Fraction)| {
        Some(Remedy { action: if_legal(view, action)?, hold: (&hold).into() })
    };
    rerolls.chain([rally]).filter_map(remedy).collect()
}

fn after_rally(field: Field, throw: &Throw) -> Fraction {
    let holds = |die: &u8| {
        let mut battle = field.battle.clone();
        let rally = Rally { commander: throw.unit, unit: throw.unit };
        Play { game: field.game, battle: &mut battle, events: &mut () }.roll_rally(rally, *die);
        field.game.field(&battle).is_holding(throw)
    };
    fraction((1..=field.rules.rally_die).filter(holds).count() as i64, field.rules.rally_die.into())
}
