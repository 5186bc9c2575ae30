//! Is a campaign fair, and does winning snowball? Many whole wars, with the computer ruling both realms.

use std::{collections::BTreeMap, ops::Range, sync::Arc, sync::atomic::AtomicBool};

use engine::Side;
use serde_json::json;

use super::{Conclusion, Study, fairness::margin};
use crate::{
    Estimate, LabError, Pending, Plan, Progress, Report, Session,
    report::{
        Bar, Figure, Finding, Plot, Table, Tone, Warning,
        words::{count, counted, listed, or_so, percent, share, share_or_so},
    },
    stats::Sample,
    tally::{DRAW, Endings, Tally, ending},
    trial::Played,
};

/// A campaign that is set up, with its game's types out of sight.
pub trait Campaign: Send + Sync {
    fn name(&self) -> String;

    fn realms(&self) -> [String; 2];

    fn check_player(&self, name: &str) -> Result<(), LabError>;

    /// War `number`, whose battles these players fight. It depends on the seed and its number alone.
    fn fight(
        &self,
        seed: u64,
        number: u64,
        players: &[String; 2],
        stop: &AtomicBool,
    ) -> Result<War, LabError>;
}

pub struct War {
    pub winner: Option<Side>,
    /// How it ended, such as "by the fall of a capital".
    pub way: &'static str,
    /// Where each was fought, and who won it.
    pub battles: Vec<(String, Option<Side>)>,
}

pub struct Wars {
    campaign: Arc<dyn Campaign>,
    players: [String; 2],
}

struct Annals {
    /// Its turns are battles.
    tally: Tally,
    ways: BTreeMap<&'static str, u64>,
    places: BTreeMap<String, Endings<u64>>,
    /// Whether the winner of a battle won the next, and whether the winner of the first won the war.
    again: Sample,
    first_blood: Sample,
}

impl Annals {
    fn add(&mut self, plan: &Plan, number: u64, War { winner, way, battles }: War) {
        let (turns, swapped) = (battles.len() as u32, plan.is_swapped(number));
        self.tally.add(&Played { number, winner, way: way.into(), swapped, turns, steps: 0, fingerprint: 0 });
        *self.ways.entry(way).or_default() += 1;
        for pair in battles.windows(2).filter(|pair| pair[0].1.is_some() && pair[1].1.is_some()) {
            self.again.add((pair[0].1 == pair[1].1).into());
        }
        if let Some((first, winner)) = battles.first().and_then(|first| first.1).zip(winner) {
            self.first_blood.add((first == winner).into());
        }
        battles
            .into_iter()
            .for_each(|(place, winner)| self.places.entry(place).or_default()[ending(winner)] += 1);
    }
}

impl Wars {
    pub fn new(campaign: Arc<dyn Campaign>, players: [String; 2]) -> Result<Wars, LabError> {
        players.iter().try_for_each(|player| campaign.check_player(player))?;
        Ok(Wars { campaign, players })
    }

    fn report(&self, annals: &Annals, plan: &Plan) -> Report {
        let (tally, realms, [one, other]) = (&annals.tally, self.campaign.realms(), &self.players);
        let change = if plan.swap { ", who change sides" } else { "" };
        let method = format!(
            "{}, with the computer ruling both realms. The battles are between {one} and {other}{change}. Seed {}.",
            counted(tally.games, "war"),
            plan.seed
        );
        let mut report = Report {
            kicker: "Campaign · Playtest".to_owned(),
            title: self.campaign.name(),
            method,
            ..Report::default()
        };
        if tally.games == 0 {
            return report;
        }
        report.findings = vec![wins(tally, &realms), length(annals), momentum(annals)];
        let bar = |(place, endings): (&String, &Endings<u64>)| {
            let all: u64 = endings.iter().sum();
            let parts = [0, DRAW, 1].map(|end| (Tone::ENDINGS[end], endings[end] as f64 / all as f64));
            Bar { label: place.clone(), parts: parts.into(), note: counted(all, "battle") }
        };
        let row = |(place, endings): (&String, &Endings<u64>)| {
            [place.clone(), count(endings[0]), count(endings[1]), count(endings[DRAW])]
        };
        let figure = Figure::new("Who wins where", "The battles fought in each province.")
            .legend(Tone::ENDINGS.into_iter().zip([realms[0].clone(), realms[1].clone(), "Draws".to_owned()]))
            .plot(Plot::Bars { bars: annals.places.iter().map(bar).collect(), most: 1.0 })
            .table(Table::of(["Province", &realms[0], &realms[1], "Draws"], annals.places.iter().map(row)));
        report.figures.push(figure.main());
        report
    }
}

fn wins(tally: &Tally, realms: &[String; 2]) -> Finding {
    let (edge, [first, second, draws]) = (tally.sides.edge(), tally.sides.shares());
    let headline = match () {
        () if edge.is_clear() && !edge.is_small() => format!("The war favours {}", realms[edge.favoured()]),
        () if edge.is_small() => format!("The war is even, to within {}", margin()),
        () => "Too few wars to say whether it is even".to_owned(),
    };
    let detail = format!(
        "{} wins {}, and {} wins {}. {} are drawn.",
        realms[0],
        share_or_so(first),
        realms[1],
        share_or_so(second),
        share(draws)
    );
    let question = format!("whether a realm has an edge of more than {}", margin());
    Finding::new(headline, detail)
        .warning(edge.is_open().then(|| Warning::unsettled(&question, edge, tally.games)))
}

fn length(Annals { tally, ways, .. }: &Annals) -> Finding {
    let ways =
        ways.iter().map(|(way, &wars)| format!("{} end {way}", percent(wars as f64 / tally.games as f64)));
    Finding::new(
        format!("A war lasts {}", or_so(tally.turns(), "battles", 0.0..=f64::MAX)),
        format!("{}.", listed(ways)),
    )
}

fn momentum(annals: &Annals) -> Finding {
    let [again, first_blood]: [Estimate; 2] = [annals.again, annals.first_blood].map(|sample| sample.share());
    let headline = match () {
        () if again.low > 0.55 => "Winning snowballs",
        () if again.high < 0.55 => "Winning does not snowball",
        () => "Winning may snowball a little",
    };
    let detail = format!(
        "Leaving out draws, the winner of a battle wins the next {}. The winner of the first wins the war {}.",
        share_or_so(again),
        share_or_so(first_blood)
    );
    Finding::new(headline, detail)
}

impl Study for Wars {
    fn conduct<'a>(&'a self, session: &'a mut Session<'_>) -> Pending<'a, Result<Conclusion, LabError>> {
        Box::pin(async move {
            let (plan, sample) = (&session.plan.clone(), Sample::new(false));
            let mut annals = Annals {
                tally: Tally::new(plan.swap),
                ways: BTreeMap::new(),
                places: BTreeMap::new(),
                again: sample,
                first_blood: sample,
            };
            let play = async |session: &mut Session<'_>, stage, planned| {
                let executor = session.executor;
                let fight = |number| {
                    Ok((
                        number,
                        self.campaign.fight(
                            plan.seed,
                            number,
                            &plan.seating(&self.players, number),
                            executor.stop,
                        )?,
                    ))
                };
                let worker = |numbers: Range<u64>| numbers.map(fight).collect::<Result<Vec<_>, LabError>>();
                executor.run(
                    stage,
                    || worker,
                    |wars| {
                        wars?.into_iter().for_each(|(number, war)| annals.add(plan, number, war));
                        let progress = Progress { doing: "Playing", played: annals.tally.games, planned };
                        session.watcher.progress(progress, &|| self.report(&annals, plan));
                        Ok::<_, LabError>(())
                    },
                )?;
                Ok(annals.tally.sides.shares()[..DRAW].iter().map(|share| share.margin()).fold(0.0, f64::max))
            };
            session.in_stages(plan, play).await?;
            let Tally { games, sides, players, .. } = &annals.tally;
            let places = annals
                .places
                .iter()
                .map(|(name, it)| json!({ "name": name, "side_wins": it[..DRAW], "draws": it[DRAW] }));
            let json = json!({
                "games": games,
                "side_wins": sides.counts()[..DRAW],
                "player_wins": players.counts()[..DRAW],
                "draws": sides.counts()[DRAW],
                "score": sides.score(),
                "side_shares": sides.shares()[..DRAW],
                "player_shares": players.shares()[..DRAW],
                "mean_battles": annals.tally.turns().estimate,
                "winner_wins_again": annals.again.share(),
                "provinces": places.collect::<Vec<_>>(),
            });
            Ok(Conclusion::new(self.report(&annals, plan), json))
        })
    }
}
