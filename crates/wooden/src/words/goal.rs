//! How the battle is won, in a sentence or two.

use engine::{Side, Text, text};

use crate::View;

impl View<'_> {
    /// A player is told their own ways to win, and an onlooker those of both sides.
    pub(crate) fn goal(self) -> Text {
        if let Some(side) = self.viewer.side() {
            let ways = self.other_ways(side).into_iter();
            return ways
                .fold(text!["Knock the other army over"], |goal, way| text![goal, ", or ", way])
                .then(".");
        }
        let mut goal = text!["Knock the other army over."];
        for side in Side::BOTH.into_iter().filter(|&side| !self.game.is_passive(side)) {
            let ways = self.other_ways(side).into_iter().reduce(|ways, way| text![ways, ", or ", way]);
            goal.push(ways.map(|ways| text![" ", self.game.side(side), " may instead ", ways, "."]));
        }
        let by_share = self.game.scenario.sides.iter().all(|force| !force.wins_on_time);
        let limit = self.game.rules().turn_limit;
        goal.then(by_share.then(|| text![" After turn ", limit, ", the greater share standing wins."]))
    }

    fn other_ways(self, side: Side) -> Vec<Text> {
        let prizes = self.game.goals.iter().filter(|goal| goal.is_open_to(side));
        let hold_out = self.game.scenario.sides[side]
            .wins_on_time
            .then(|| text!["hold out to the end of turn ", self.game.rules().turn_limit]);
        let take = if self.game.touch_wins() { "touch " } else { "take and hold " };
        prizes.map(|goal| text![take, &goal.name]).chain(hold_out).collect()
    }
}
