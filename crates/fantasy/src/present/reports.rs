//! F21: a report from the real table, in prospect.

use super::preview::{bare_target, with_odds};
use super::query::{Preview, Target};
use crate::words::describe::describe;

use crate::rules::dispatch::Checked;
use crate::rules::spells::Casting;
use crate::{Action, Refusal, Report, View};

pub(super) fn preview(view: View<'_>, report: &Report) -> Result<Preview, Refusal> {
    let (board, action) = (view.board(), Action::Report { report: report.clone() });
    let attack = match view.check(&action)? {
        Checked::Attack(attack) | Checked::Cast(Casting { fireball: Some(attack), .. }) => attack,
        _ => {
            return Ok(Preview { action: Some(action.clone()), ..Preview::saying(describe(board, &action)) });
        }
    };
    let target = bare_target(board, attack.unit, attack.target, board.blow(attack));
    Ok(Preview::aiming_at(Target { action: Some(action), ..with_odds(board, attack, target) }))
}
