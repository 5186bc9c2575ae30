//! Which of two players is the better, from games in which they changed sides.

use super::fairness::margin;
use crate::{
    report::{
        Finding, Warning,
        words::{share, share_or_so},
    },
    series::Arm,
};

pub fn finding(arm: &Arm) -> Finding {
    let (results, names) = (&arm.tally.players, &arm.entrant.players);
    let (edge, margin) = (results.edge(), margin());
    let order = [edge.favoured(), 1 - edge.favoured()];
    let ([better, worse], [wins, losses]) =
        (order.map(|at| &names[at]), order.map(|at| results.shares()[at]));
    let headline = match () {
        () if edge.is_clear() => format!("The {better} player beats the {worse} player"),
        () if edge.is_small() => {
            format!("The {better} and {worse} players are evenly matched, to within {margin}")
        }
        () => format!("Too few games to part {better} and {worse}"),
    };
    let detail =
        format!("Against {worse}, {better} wins {}, and loses {}.", share_or_so(wins), share(losses));
    let too_few = edge.is_open().then(|| {
        let question = format!("whether {better} or {worse} has an edge of more than {margin}");
        Warning::unsettled(&question, edge, arm.tally.games)
    });
    let examples = order.map(|at| arm.example(format!("A win for {}", names[at]), results.examples[at]));
    Finding::new(headline, detail).warning(too_few).shown_by(examples)
}
