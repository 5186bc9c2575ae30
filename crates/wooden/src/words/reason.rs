//! What an action achieves, for a hint.

use engine::{Present, Text, text};

use crate::present::{Manner, OwnQuery, Query};
use crate::{Action, AimHelp, Formation, View, Wooden};

impl View<'_> {
    pub(crate) fn reason(self, action: &Action) -> Option<Text> {
        let query = match *action {
            Action::Special(_) => return None,
            Action::Toss { unit, aim } => {
                Query::Own(OwnQuery::Toss { piece: unit, aim, help: Some(AimHelp::Path) })
            }
            Action::Charge { unit, target, formation } => Query::Aim {
                piece: unit,
                target,
                manner: Manner { formation: Some(formation), ..Manner::default() },
            },
            Action::Move { unit, ref path, facing, formation } => {
                let (&to, via) = path.split_last().unwrap_or((&self.state[unit].stand.at, &[]));
                let manner = Manner { via: via.to_vec(), formation: Some(formation), help: None };
                Query::Drag { piece: unit, to, facing: Some(facing), manner }
            }
            Action::Reinforce { .. } => return Some(text!["A coin is worth nothing once the game is over."]),
            Action::Shelter { .. } => return Some(text!["Inside a square the Commander cannot be charged."]),
            Action::Deploy { .. } | Action::Pass { .. } | Action::Finish => return None,
        };
        let preview = Wooden::preview(self, &query);
        if let Some(shot) = preview.own.shot {
            return Some(text![format!("It should knock over {:.1} on average.", shot.estimate?)]);
        }
        let ghost = preview.drag?.own;
        Some(match (ghost.melee, ghost.formation) {
            _ if ghost.touches.is_some() && self.game.touch_wins() => text!["That touch wins the game."],
            (Some(melee), _) => text![format!(
                "{} dice against {}: it wins {:.0}% of the time.",
                melee.dice[0],
                melee.dice[1],
                100.0 * melee.wins
            )],
            _ if ghost.touches.is_some() => text!["It will be touching a flag or an objective."],
            (_, Formation::Square) => text!["A square is the answer to cavalry."],
            _ if ghost.may_fire => text!["It can still fire from there in this turn."],
            (_, Formation::Column) => text!["A column covers the most ground, and charges hardest."],
            (_, Formation::Line) => text!["It is better placed there for the next turn."],
        })
    }
}
