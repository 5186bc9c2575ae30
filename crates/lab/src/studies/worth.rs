//! Is a knight worth 3 points? What each thing that an army can buy does for it, between random armies.
//!
//! The first side's score is fitted, by least squares, to how many more of each ware it had than its enemy.
//! The slopes are then scaled so that everything that was bought is worth, in all, what it cost.

use std::sync::Arc;

use engine::{Side, Ware};
use serde_json::{Value, json};

use super::{Conclusion, Study, heading, method};
use crate::{
    Battle, Estimate, Example, LabError, Pending, Plan, Progress, Report, Row, Session,
    report::{
        Figure, Finding, Mark, Plot, Table, Tone, Unit, Warning,
        words::{ANY, count, counted, decimal, figure, listed, or_so, points_or_so},
    },
    round::{Gather, Round},
    series::Entrant,
    stats::{Difference, Regression},
    tally::half_points,
    trial::{Batch, Played},
};

/// A worth within this share of its cost is not called a bargain or overpriced, however well it is known.
const FAIR: f64 = 0.1;

/// Prices are whole numbers, so one that is known to be this near its worth is right.
const RIGHT: f64 = 0.5;

pub struct Worth {
    entrant: Entrant,
    wares: Vec<Ware>,
}

struct Market {
    games: u64,
    regression: Regression,
    bought: Vec<u64>,
    /// For each ware, the game whose winner, and the one whose loser, had most more of it than its enemy.
    examples: Vec<[(i64, u64); 2]>,
}

struct Appraisal {
    /// Of each ware that was ever bought.
    worths: Vec<(usize, Estimate)>,
    /// What one more point adds to a side's score.
    point: Estimate,
}

impl Market {
    fn add(&mut self, played: &Played, [first, second]: &[Vec<u32>; 2]) {
        let mut more: Vec<_> =
            first.iter().zip(second).map(|(&one, &other)| i64::from(one) - i64::from(other)).collect();
        for (ware, &more) in more.iter().enumerate() {
            self.bought[ware] += u64::from(first[ware] + second[ware]);
            if let Some(winner) = played.winner {
                let record = &mut self.examples[ware][usize::from((more > 0) != (winner == Side::First))];
                *record = if more.abs() > record.0 { (more.abs(), played.number) } else { *record };
            }
        }
        // Two more inputs take up what comes of going first, and of being the better player.
        more.extend([1, i64::from(played.swapped)]);
        self.regression.add(&more, half_points(played.winner));
        self.games += 1;
    }
}

impl Worth {
    pub fn new(battle: Arc<dyn Battle>, players: [String; 2]) -> Result<Worth, LabError> {
        let wares = battle.wares();
        if wares.is_empty() {
            let title = &battle.card().about.title;
            return Err(LabError::Asked(format!(
                "armies in {title} are not bought with points: name a key to vary instead"
            )));
        }
        battle.mustered(0, 0)?;
        Ok(Worth { entrant: Entrant::new("Random armies", battle, &players)?, wares })
    }

    fn appraise(&self, market: &Market) -> Option<Appraisal> {
        let in_all = |each: &mut dyn Iterator<Item = f64>| {
            each.zip(&market.bought).map(|(each, &bought)| each * bought as f64).sum::<f64>()
        };
        let spent = in_all(&mut self.wares.iter().map(|ware| f64::from(ware.cost)));
        let mut worths = market.regression.estimates(|slopes| {
            let point = in_all(&mut slopes.iter().copied()) / spent;
            slopes[..self.wares.len()].iter().map(|slope| slope / point).chain([point / 2.0]).collect()
        })?;
        // Until points are known to win games, dividing by their effect gives nonsense.
        let point = worths.pop().filter(|point| point.low > 0.0)?.within(0.0, 1.0);
        Some(Appraisal {
            worths: worths.into_iter().enumerate().filter(|(ware, _)| market.bought[*ware] > 0).collect(),
            point,
        })
    }

    fn report(&self, market: &Market, plan: &Plan) -> Report {
        let Entrant { battle, players, .. } = &self.entrant;
        let mut report = heading(
            "Worth in points",
            battle.card(),
            method(market.games, " between random armies", players, plan),
        );
        report.notes.push("A worth is what one more adds to a mixed army of about this size, on this table, in these players' hands.".to_owned());
        let Some(Appraisal { worths, point }) = self.appraise(market) else {
            let warning = Warning::too_few("what anything is worth", "A fair idea takes a few thousand.");
            let detail =
                "These games do not yet show what a point is worth, which every other worth is measured by.";
            report.findings.push(Finding::new("Too few games to tell", detail).warning([warning]));
            return report;
        };
        let cost = |ware: usize| f64::from(self.wares[ware].cost);
        let is_mispriced = |&&(ware, worth): &&(usize, Estimate)| {
            !worth.best_of(worths.len()).contains(cost(ware))
                && (worth.estimate - cost(ware)).abs() > FAIR * cost(ware)
        };
        let mut mispriced: Vec<_> = worths.iter().filter(is_mispriced).collect();
        let gain = |&(ware, worth): &(usize, Estimate)| (worth.estimate - cost(ware)) / cost(ware).max(1.0);
        mispriced.sort_by(|one, other| gain(other).abs().total_cmp(&gain(one).abs()));
        for (headline, lost) in [("Bargains", false), ("Overpriced", true)] {
            let these: Vec<_> = mispriced.iter().filter(|ware| (gain(ware) < 0.0) == lost).collect();
            let Some(&&&(ware, worth)) = these.first() else { continue };
            let rest = these[1..].iter().map(|(ware, worth)| {
                format!(" {}: {} for {}.", self.wares[*ware].name, figure(*worth), cost(*ware))
            });
            let detail = format!(
                "{}: worth {}, for a cost of {}.",
                self.wares[ware].name,
                or_so(worth, "points", ANY),
                cost(ware)
            );
            let names = listed(these.iter().map(|(ware, _)| self.wares[*ware].name.clone()));
            let (more, number) = market.examples[ware][usize::from(lost)];
            let label = format!(
                "{}: a side with {more} more {}",
                self.wares[ware].name,
                if lost { "loses" } else { "wins" }
            );
            let finding = Finding::new(format!("{headline}: {names}"), detail + &rest.collect::<String>());
            report.findings.push(finding.shown_by([self.example(label, number, plan).filter(|_| more > 0)]));
        }
        let rest: Vec<_> = worths.iter().filter(|ware| !is_mispriced(ware)).copied().collect();
        report.findings.extend(self.other_prices(&rest, mispriced.is_empty(), market, plan));
        let unbought = self.wares.iter().zip(&market.bought).filter(|(_, bought)| **bought == 0);
        let unbought =
            Some(listed(unbought.map(|(ware, _)| ware.name.clone()))).filter(|names| !names.is_empty());
        let unbought = unbought.map(|names| {
            Warning::unused(format!("{names} never came into play, and so got no worth: no army bought any."))
        });
        let detail = format!(
            "One more point, spent as the average army spends it, wins {}.",
            points_or_so(point, "more games in a hundred")
        );
        report.findings.push(
            Finding::new("What a point buys", detail).warning(unbought).shown_by([self.example(
                "Two random armies".to_owned(),
                0,
                plan,
            )]),
        );
        report.figures.push(self.figure(market, &worths));
        report
    }

    /// Of the wares that are neither bargains nor overpriced.
    fn other_prices(
        &self,
        worths: &[(usize, Estimate)],
        is_all: bool,
        market: &Market,
        plan: &Plan,
    ) -> Option<Finding> {
        let errors = worths.iter().map(|&(ware, worth)| {
            let Ware { name, cost } = &self.wares[ware];
            (name, Difference { size: worth.plus(-f64::from(*cost)), margin: RIGHT })
        });
        let (right, open): (Vec<_>, Vec<_>) = errors.partition(|(_, error)| error.is_small());
        let names = |some: &[(&String, _)]| listed(some.iter().map(|(name, _)| (*name).clone()));
        let (prices, margin) = (if is_all { "prices" } else { "other prices" }, "to within half a point");
        let headline = match open.is_empty() {
            true => format!("The {prices} are right, {margin}"),
            false => format!("Too few games to settle the {prices}"),
        };
        let sentences = [
            (!right.is_empty()).then(|| format!("Worth their cost, {margin}: {}.", names(&right))),
            (!open.is_empty()).then(|| format!("Not yet known so well: {}.", names(&open))),
        ];
        let widest =
            open.iter().map(|(_, error)| *error).max_by_key(|error| error.games_to_settle(market.games));
        let too_few = widest.map(|error| {
            Warning::unsettled(&format!("the worth of {} {margin}", names(&open)), error, market.games)
        });
        let detail = sentences.into_iter().flatten().reduce(|one, other| format!("{one} {other}"))?;
        Some(Finding::new(headline, detail).warning(too_few).shown_by([self.example(
            "A game".to_owned(),
            0,
            plan,
        )]))
    }

    fn example(&self, label: String, number: u64, plan: &Plan) -> Option<Example> {
        let battle = self.entrant.battle.mustered(plan.seed, number).ok()?.battle;
        Some(Example {
            label,
            battle,
            players: plan.seating(&self.entrant.players, number),
            seed: plan.seed,
            number,
            tosses: plan.tosses,
        })
    }

    fn figure(&self, market: &Market, worths: &[(usize, Estimate)]) -> Figure {
        let mark = |&(ware, worth): &(usize, Estimate)| {
            let Ware { name, cost } = &self.wares[ware];
            let note = format!("{} for {}", decimal(worth.estimate, 1), counted((*cost).into(), "point"));
            Mark { target: Some((*cost).into()), ..Mark::new(name, worth, Tone::Plain, note) }
        };
        let row = |&(ware, worth): &(usize, Estimate)| {
            let (Ware { name, cost }, interval) =
                (&self.wares[ware], format!("{} to {}", decimal(worth.low, 2), decimal(worth.high, 2)));
            [name.clone(), cost.to_string(), decimal(worth.estimate, 2), interval, count(market.bought[ware])]
        };
        Figure::new(
            "Worth against cost",
            "The dot is what each is worth, in points. The upright stroke is what it costs.",
        )
        .plot(Plot::Intervals {
            marks: worths.iter().map(mark).collect(),
            unit: Unit::Number,
            reference: Some(0.0),
        })
        .table(Table::of(["What", "Cost", "Worth", "95% interval", "Bought"], worths.iter().map(row)))
        .main()
    }
}

impl Study for Worth {
    fn conduct<'a>(&'a self, session: &'a mut Session<'_>) -> Pending<'a, Result<Conclusion, LabError>> {
        Box::pin(async move {
            let tosses = session.plan.tosses.suited_to([&*self.entrant.battle]);
            let (plan, wares) = (&Plan { tosses, ..session.plan.clone() }, self.wares.len());
            let mut market = Market {
                games: 0,
                regression: Regression::new(wares + 2),
                bought: vec![0; wares],
                examples: vec![[(0, 0); 2]; wares],
            };
            let round =
                Round { entrants: vec![self.entrant.clone()], plan: plan.clone(), gather: Gather::Purchases };
            let play = async |session: &mut Session<'_>, stage, planned| {
                let take = |session: &mut Session<'_>, batches: &[Batch]| {
                    for (played, bought) in
                        batches.iter().flat_map(|batch| batch.games.iter().zip(&batch.bought))
                    {
                        market.add(played, bought);
                        session.watcher.game(Row { entrant: &self.entrant, seed: plan.seed, played })?;
                    }
                    let progress = Progress { doing: "Playing", played: market.games, planned };
                    session.watcher.progress(progress, &|| self.report(&market, plan));
                    Ok(())
                };
                round.play(session, stage, take).await?;
                let widest = |appraisal: Appraisal| {
                    appraisal.worths.iter().map(|(_, worth)| worth.margin()).fold(0.0, f64::max)
                };
                Ok(self.appraise(&market).map_or(f64::INFINITY, widest))
            };
            session.in_stages(plan, play).await?;
            let appraisal = self.appraise(&market);
            let ware = |(at, Ware { name, cost }): (usize, &Ware)| {
                let worth =
                    appraisal.iter().flat_map(|appraisal| &appraisal.worths).find(|(ware, _)| *ware == at);
                json!({ "name": name, "cost": cost, "worth": worth.map(|(_, worth)| worth), "bought": market.bought[at] })
            };
            let json = json!({
                "games": market.games,
                "score_per_point": appraisal.as_ref().map(|appraisal| appraisal.point),
                "worths": self.wares.iter().enumerate().map(ware).collect::<Value>(),
            });
            Ok(Conclusion::new(self.report(&market, plan), json))
        })
    }
}
