//! Whether a battle is even, in the words that every study uses for it.

use crate::{
    Example,
    report::{
        Finding, Warning,
        words::{decimal, percent, share, share_or_so},
    },
    series::Arm,
    stats::EVEN,
    tally::DRAW,
};

/// "5 points".
pub fn margin() -> String {
    format!("{} points", decimal(100.0 * EVEN, 0))
}

pub fn is_even(arm: &Arm) -> bool {
    arm.tally.sides.edge().is_small()
}

/// The arm whose score was nearest to a half.
pub fn nearest<T>(among: &[T], arm: impl Fn(&T) -> &Arm) -> Option<&T> {
    let tilt = |each| arm(each).tally.sides.edge().size.estimate.abs();
    among.iter().min_by(|one, other| tilt(one).total_cmp(&tilt(other)))
}

pub fn favoured(arm: &Arm) -> &str {
    &arm.entrant.battle.card().sides[arm.tally.sides.edge().favoured()]
}

/// What follows "It is even". A battle that nobody wins is even too, and that should not pass for a good one.
pub fn qualified(arm: &Arm) -> String {
    let mut words = format!(", to within {}", margin());
    if arm.tally.sides.edge().is_clear() {
        words += &format!(", with a slight edge to {}", favoured(arm));
    }
    if arm.tally.sides.shares()[DRAW].low > 0.5 {
        words += ", but most games are drawn";
    }
    words
}

/// "none is drawn", or the draws and the score that they make.
pub fn drawn(arm: &Arm) -> String {
    let (results, first) = (&arm.tally.sides, &arm.entrant.battle.card().sides[0]);
    match results.shares()[DRAW].estimate {
        0.0 => "none is drawn".to_owned(),
        ..0.001 => "hardly any are drawn".to_owned(),
        draws => format!("{} are drawn. So {first} scores {}", percent(draws), share_or_so(results.score())),
    }
}

pub fn wins(arm: &Arm) -> [Option<Example>; 2] {
    let sides = &arm.entrant.battle.card().sides;
    [0, 1].map(|side| arm.example(format!("A win for {}", sides[side]), arm.tally.sides.examples[side]))
}

pub fn unequal_players(arm: &Arm) -> Option<Warning> {
    let text =
        "The sides had different players, so this measures them too. Have them change sides to part the two.";
    (!arm.plan.swap && arm.entrant.players[0] != arm.entrant.players[1])
        .then(|| Warning::players(text.to_owned()))
}

/// What the value that came nearest to even was found to be. `games` says which games they were.
pub fn of_the_nearest(arm: &Arm, games: &str) -> Finding {
    let (edge, label) = (arm.tally.sides.edge(), &arm.entrant.label);
    let headline = match () {
        () if edge.is_small() => format!("It is even with {label}{}", qualified(arm)),
        () if edge.is_clear() => format!("The nearest is {label}, which still favours {}", favoured(arm)),
        () => format!("Too few games to say which is fair: the nearest so far is {label}"),
    };
    let ([first, second, _], sides) = (arm.tally.sides.shares(), &arm.entrant.battle.card().sides);
    let detail = format!(
        "{games}, {} wins {}. {} wins {}, and {}.",
        sides[0],
        share_or_so(first),
        sides[1],
        share(second),
        drawn(arm)
    );
    let too_few = (!edge.is_small() && edge.at_least() <= EVEN).then(|| {
        Warning::unsettled(&format!("whether {label} is fair to within {}", margin()), edge, arm.tally.games)
    });
    Finding::new(headline, detail).warning(too_few).warning(unequal_players(arm)).shown_by(wins(arm))
}
