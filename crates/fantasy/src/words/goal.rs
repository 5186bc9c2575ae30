//! How the battle is won, in a sentence or two.

use engine::{Side, Text, joined, text};

use crate::rules::Board;
use crate::{Exit, Objective, Scoring};

pub(crate) fn goal(board: Board) -> Text {
    let (scenario, limit) = (&board.game.scenario, board.rules.turn_limit);
    let runner = |side: Side| scenario.sides[side].exit.map(|exit| (side, exit));
    let runners: Vec<(Side, Exit)> = Side::BOTH.into_iter().filter_map(runner).collect();
    let off = |exit: Exit| text![exit.rank, " rank off the ", exit.edge.name(), " edge"];
    if let [(side, exit)] = runners[..] {
        let (runner, other) = (board.side(side), board.side(!side));
        let task = text![" must march ", off(exit), " by turn ", limit];
        return text![runner, task, ", and ", other, " must stop it."];
    }
    let mut goal = Text::default();
    for (side, exit) in runners {
        goal.push(text![board.side(side), " wins by marching ", off(exit), ". "]);
    }
    let mut times: Vec<Text> = Vec::new();
    for time in scenario.objectives.iter().map(when_it_scores) {
        if !times.contains(&time) {
            times.push(time);
        }
    }
    let by = if times.is_empty() { "lose less rank" } else { "score more" };
    let flags = (!times.is_empty()).then(|| {
        text![" A flag scores ", joined(times.into_iter(), " or "), " for a side that is alone in its ring."]
    });
    text![goal, "Rout every enemy unit, or ", by, " by the end of turn ", limit, ".", flags]
}

pub(crate) fn when_it_scores(objective: &Objective) -> Text {
    match objective.scored {
        Scoring::AtEnd => text!["at the end"],
        Scoring::EachTurn if objective.from_turn > 1 => text!["each turn from turn ", objective.from_turn],
        Scoring::EachTurn => text!["each turn"],
    }
}
