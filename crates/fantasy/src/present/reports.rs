//! F21: a report from the real table, in prospect.

use super::preview::{bare_target, odds};
use super::query::{Preview, Target};
use crate::words::describe::describe;

use crate::rules::dispatch::Allowed;
use crate::rules::spells::Casting;
use crate::{Action, Refusal, Report, View};

pub(super) fn preview(view: View<'_>, report: &Report) -> Result<Preview, Refusal> {
    let (board, action) = (view.board(), Action::Report { report: report.clone() });
    let mut preview = Preview { text: describe(board, &action), ..Preview::default() };
    if let Allowed::Attack(attack) | Allowed::Cast(Casting { fireball: Some(attack), .. }) =
        view.check(&action)?.0
    {
        preview.text = board.blow(attack);
        let target = bare_target(board, attack.unit, attack.target, preview.text.clone());
        preview.targets.push(Target {
            odds: Some(odds(board, attack)),
            action: Some(action.clone()),
            ..target
        });
    }
    Ok(Preview { action: Some(action), ..preview })
}
