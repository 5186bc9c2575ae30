//! What the game is waiting for, and how it ended.

use engine::{Side, Text, counted, length, text};

use crate::rules::Strike;
use crate::state::Step;
use crate::{Ending, View};

impl View<'_> {
    pub(crate) fn prompt(self) -> Text {
        let game = self.game;
        let ask = |side: Side, request: Text, doing: &str| match self.viewer.side() {
            Some(viewer) if viewer != side => text![game.side(side), " is ", doing, "."],
            _ => text![game.side(side), ": ", request],
        };
        match self.state.step {
            Step::Deploy(side) => ask(
                side,
                text!["set your units down within ", length(game.rules().deploy_depth), " of your edge."],
                "deploying",
            ),
            Step::Activate(side) => ask(side, text!["choose a unit to move or fire."], "choosing a unit"),
            Step::MayFire(unit) => {
                ask(game[unit].side, text![game.name(unit), " may now fire."], "taking aim")
            }
            Step::Toss(..) => text!["The ball is in the air."],
            Step::Melee(ref melee) => {
                let (n, rolled) = melee.progress();
                let (Strike { dice, needs }, unit) = (melee.strikes[n], game.name(melee.units[n]));
                text!["Melee: die ", rolled + 1, " of ", dice, " for ", unit, ", needing ", needs, "+."]
            }
            Step::Save(figure) => {
                let needs = game.save_needs(self.state, figure);
                text!["A dodgeball save for ", game.figure(figure), ", needing ", needs, "+."]
            }
            Step::Pending(_) => text!["A special rule has its say."],
            Step::Coins(side) => {
                let soldiers = counted(game.rules().soldiers_per_coin, "soldier");
                ask(side, text!["spend a coin to bring back ", soldiers, ", or keep your coins."], "rallying")
            }
            Step::Over(winner, ending) => self.verdict(winner, ending),
        }
    }

    pub(super) fn verdict(self, winner: Option<Side>, ending: Ending) -> Text {
        let View { game, state, .. } = self;
        let share = |side| {
            let (standing, strength) = game.head_count(state, side);
            text![standing, " of ", strength]
        };
        let Some(side) = winner else {
            return match ending {
                Ending::Time => text!["A draw: time is up, and the armies have equal shares standing."],
                Ending::Special => text!["A draw, by a special rule."],
                _ => text!["A draw: both sides won in the same turn."],
            };
        };
        let taken = game
            .goals
            .iter()
            .find(|goal| goal.is_flag == (ending == Ending::Flag) && game.touches(state, side, goal));
        let why = match ending {
            Ending::Special => text!["a special rule says so"],
            Ending::KnockedOver => text![game.side(!side), " has no infantry, cavalry or guns left"],
            Ending::Flag | Ending::Objective => {
                text![taken.map_or("the objective", |goal| &goal.name), " is captured"]
            }
            Ending::Time if game.scenario.sides[side].wins_on_time => {
                text!["time is up, and it has held out"]
            }
            Ending::Time => {
                text!["time is up, with ", share(side), " figures standing against ", share(!side)]
            }
        };
        text![game.side(side), " wins: ", why, "."]
    }
}
