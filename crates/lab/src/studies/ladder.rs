//! Does skill matter? Swapped games between all pairs of some players, with ratings.

use std::sync::Arc;

use serde_json::{Value, json};

use super::{Conclusion, Study, heading, play_and_check, skill};
use crate::{
    Battle, CrossCheck, Estimate, LabError, Pending, Plan, Report, Session,
    report::{
        Figure, Finding, Mark, Plot, Table, Tone, Unit,
        words::{count, counted, interval, percent, plus_minus, signed},
    },
    series::{Arm, Entrant, Series},
    stats::{Pairing, ratings},
};

const MOST_PLAYERS: usize = 12;

pub struct Ladder {
    players: Vec<String>,
    pairs: Vec<[usize; 2]>,
    entrants: Vec<Entrant>,
}

impl Ladder {
    /// Ratings are counted from the first player's.
    pub fn new(battle: Arc<dyn Battle>, players: Vec<String>) -> Result<Ladder, LabError> {
        if !(2..=MOST_PLAYERS).contains(&players.len()) {
            return Err(LabError::Asked(format!(
                "a ladder has from 2 to {MOST_PLAYERS} players, such as random,drill"
            )));
        }
        let pairs: Vec<_> = (0..players.len())
            .flat_map(|one| (one + 1..players.len()).map(move |other| [one, other]))
            .collect();
        let entrant = |pair: &[usize; 2]| match pair.map(|at| players[at].clone()) {
            [one, other] if one == other => Err(LabError::Asked(format!("`{one}` is on the ladder twice"))),
            names => Entrant::new(names.join(" against "), battle.clone(), &names),
        };
        Ok(Ladder { entrants: pairs.iter().map(entrant).collect::<Result<_, _>>()?, players, pairs })
    }

    fn ratings(&self, series: &Series) -> Vec<Estimate> {
        let pairing = |(&players, arm): (_, &Arm)| Pairing {
            players,
            games: arm.tally.games,
            score: arm.tally.players.score(),
        };
        ratings(self.players.len(), &self.pairs.iter().zip(&series.arms).map(pairing).collect::<Vec<_>>())
    }

    fn report(&self, series: &Series) -> Report {
        let (games, seed) = (counted(series.games(), "game"), series.plan.seed);
        let method = format!("{games} for each pair of computer players, who change sides. Seed {seed}.")
            + series.plan.tosses.sentence();
        let mut report = heading("Ladder", self.entrants[0].battle.card(), method);
        if series.games() == 0 {
            return report;
        }
        let ratings = self.ratings(series);
        let mut order: Vec<_> = (0..self.players.len()).collect();
        order.sort_by(|&one, &other| ratings[other].estimate.total_cmp(&ratings[one].estimate));
        let duel = |one: usize, other: usize| {
            let mut arms = self.pairs.iter().zip(&series.arms);
            arms.find(|(pair, _)| pair.contains(&one) && pair.contains(&other))
                .map(|(pair, arm)| Duel { arm, better: usize::from(pair[1] == one) })
        };
        report.findings.extend(duel(order[0], order[order.len() - 1]).map(|duel| duel.verdict()));
        if order.len() > 2 {
            report.findings.extend(
                order.windows(2).filter_map(|rung| duel(rung[0], rung[1])).map(|duel| duel.finding()),
            );
        }
        report.figures = vec![self.ratings_figure(&order, &ratings), pairings_figure(series)];
        report
    }

    fn ratings_figure(&self, order: &[usize], ratings: &[Estimate]) -> Figure {
        let mark = |&at: &usize| {
            let note = if at == 0 { "0".to_owned() } else { plus_minus(ratings[at], 0) };
            Mark::new(&self.players[at], ratings[at], Tone::Plain, note)
        };
        let row = |&at: &usize| {
            let Estimate { estimate, low, high } = ratings[at];
            [
                self.players[at].clone(),
                signed(estimate, 0),
                format!("{} to {}", signed(low, 0), signed(high, 0)),
            ]
        };
        let caption = format!(
            "Elo points above {}. A lead of 100 wins about 64% of games, and one of 400 about 91%.",
            self.players[0]
        );
        Figure::new("Ratings", caption)
            .plot(Plot::Intervals {
                marks: order.iter().map(mark).collect(),
                unit: Unit::Number,
                reference: Some(0.0),
            })
            .table(Table::of(["Player", "Rating", "95% interval"], order.iter().map(row)))
            .main()
    }
}

/// One pairing, seen by the player with the higher rating.
struct Duel<'a> {
    arm: &'a Arm,
    better: usize,
}

impl Duel<'_> {
    fn finding(&self) -> Finding {
        let (edge, finding) = (self.arm.tally.players.edge(), skill::finding(self.arm));
        if edge.is_clear() && edge.favoured() != self.better {
            let [better, worse] = [self.better, 1 - self.better].map(|at| &self.arm.entrant.players[at]);
            let headline = format!("The {better} player rates higher, yet loses to the {worse} player");
            return Finding { headline, ..finding };
        }
        finding
    }

    /// Of the highest and the lowest. How much skill matters goes by the ends of the interval, not by its middle.
    fn verdict(&self) -> Finding {
        let edge = self.arm.tally.players.edge();
        let at_most = edge.size.high.max(-edge.size.low);
        let headline = match edge.at_least() {
            _ if edge.is_open() => "Too few games to say whether skill matters",
            _ if !edge.is_clear() || edge.favoured() != self.better => return self.finding(),
            0.3.. => "Skill matters a great deal",
            _ if at_most <= 0.1 => "Skill matters a little, and luck much more",
            _ if at_most <= 0.4 => "Skill matters, and the weaker player still has a chance",
            _ => "Skill matters",
        };
        Finding { headline: headline.to_owned(), ..self.finding() }
    }
}

fn pairings_figure(series: &Series) -> Figure {
    let mark = |arm: &Arm| {
        let score = arm.tally.players.score();
        Mark::new(&arm.entrant.label, score, Tone::Plain, percent(score.estimate))
    };
    let row = |arm: &Arm| {
        let ([wins, losses, draws], share) =
            (arm.tally.players.counts().map(count), arm.tally.players.shares()[0]);
        [arm.entrant.label.clone(), wins, draws, losses, percent(share.estimate), interval(share)]
    };
    Figure::new(
        "Each pairing",
        "The share of the points that the first-named player took, with a draw as half a win.",
    )
    .plot(Plot::Intervals {
        marks: series.arms.iter().map(mark).collect(),
        unit: Unit::Share,
        reference: Some(0.5),
    })
    .table(Table::of(
        ["Pairing", "Won", "Drawn", "Lost", "Share won", "95% interval"],
        series.arms.iter().map(row),
    ))
    .main()
}

impl Study for Ladder {
    fn conduct<'a>(&'a self, session: &'a mut Session<'_>) -> Pending<'a, Result<Conclusion, LabError>> {
        Box::pin(async move {
            let plan =
                Plan { swap: true, survey: false, cross_check: CrossCheck::Nobody, ..session.plan.clone() };
            let margin = |series: &Series| {
                series.arms.iter().map(|arm| arm.tally.players.score().margin()).fold(0.0, f64::max)
            };
            let (series, report) =
                play_and_check(Series::new(&self.entrants, plan), session, margin, |series, _| {
                    self.report(series)
                })
                .await?;
            let player = |(name, rating)| json!({ "name": name, "rating": rating });
            let pairing = |arm: &Arm| json!({ "players": arm.entrant.players, "score": arm.tally.players.score(), "playtest": series.json(arm) });
            let json = json!({
                "players": self.players.iter().zip(self.ratings(&series)).map(player).collect::<Value>(),
                "pairings": series.arms.iter().map(pairing).collect::<Value>(),
            });
            Ok(Conclusion::new(report, json))
        })
    }
}
