//! `sandtable toss`.

use std::{convert::Infallible, io::Write, time::Instant};

use app::RuleSets;
use clap::{
    Args,
    builder::{PossibleValuesParser, TypedValueParser},
    value_parser,
};
use engine::{
    Game,
    typed::{Length, Unit},
};
use executor::{Executor, NEVER};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;
use wooden::{
    Aim, Formation, Wooden,
    range::{RANGES, Range, Tally},
};

use super::{battle::HouseRules, length, output::print_json};
use crate::failure::Failure;

/// A firing range for Wooden Wars: a practised thrower against 20 infantry
#[derive(Args)]
pub struct Toss {
    /// How the target is drawn up
    #[arg(long, ignore_case = true, value_parser = formations())]
    formation: Formation,
    /// From the firing line to the target, such as 48 (inches) or 120cm
    #[arg(long, value_name = "LENGTH", allow_negative_numbers = true, value_parser = length::within(RANGES))]
    range: Length,
    #[arg(long, default_value_t = 400, value_parser = value_parser!(u64).range(1..=1_000_000_000))]
    tosses: u64,
    /// The same seed gives the same result, on any number of threads
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// [default: one for each core]
    #[arg(long, value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    #[command(flatten)]
    house_rules: HouseRules,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

fn formations() -> impl TypedValueParser<Value = Formation> {
    PossibleValuesParser::new(Formation::ALL.map(Formation::name)).map(|typed| {
        Formation::ALL
            .into_iter()
            .find(|formation| typed.eq_ignore_ascii_case(formation.name()))
            .unwrap_or_default()
    })
}

impl Toss {
    pub fn run(self, games: &RuleSets, out: &mut dyn Write) -> Result<(), Failure> {
        let game = games.named(&Wooden::about(&()).key).map_err(Failure::other)?;
        let rules =
            game.house_rules(&self.house_rules.over(games.built_in(&Wooden::about(&()).key)?, games)?)?;
        let rules = serde_json::from_value(rules).map_err(Failure::other)?;
        let range = Range::new(rules, self.formation, self.range.to(Unit::Inches))
            .map_err(|flaw| Failure::Usage(flaw.to_string()))?;

        let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} tosses, {eta} left");
        let bar = ProgressBar::new(self.tosses).with_style(style.map_err(Failure::other)?);
        let (began, mut tally) = (Instant::now(), Tally::default());
        let take = |batch: Tally| {
            bar.inc(batch.tosses);
            tally.merge(batch);
            Ok::<_, Infallible>(())
        };
        let executor = Executor::new(self.threads.map(usize::from), &NEVER);
        let Ok(()) = executor.run(0..self.tosses, || |numbers| range.fire(self.seed, numbers), take);
        bar.finish_and_clear();
        let (aim, seconds) = (range.aim(), began.elapsed().as_secs_f64());
        if !self.json {
            return Ok(self.print(&tally, aim, seconds, out)?);
        }
        let mut report = json!(tally);
        (report["aim"], report["timing"]) = (json!(aim), json!({ "seconds": seconds }));
        print_json(out, &report)
    }

    fn print(&self, tally: &Tally, aim: Aim, seconds: f64, out: &mut dyn Write) -> std::io::Result<()> {
        const BAR: u64 = 40;
        let Tally { tosses, fouls, hits, felled, most, by_number_felled } = tally;
        writeln!(out, "{tosses} tosses at a {} of 20 infantry, {} away", self.formation.name(), self.range)?;
        writeln!(
            out,
            "Thrown from {}\" up, at an elevation of {}° and {} m/s\n",
            aim.height, aim.elevation, aim.speed
        )?;
        writeln!(out, "  Felled  Tosses")?;
        let commonest = by_number_felled.iter().copied().max().unwrap_or(1);
        for (felled, &tosses) in by_number_felled.iter().enumerate() {
            let row = format!(
                "  {felled:>6}  {tosses:>6}  {}",
                "█".repeat((tosses * BAR).div_ceil(commonest) as usize)
            );
            writeln!(out, "{}", row.trim_end())?;
        }
        writeln!(out, "\nHits: {hits}. Fouls: {fouls}. Felled: {felled}, and at most {most} by one toss.")?;
        let [a_toss, a_hit] = [tosses, hits].map(|&count| *felled as f64 / count.max(1) as f64);
        writeln!(out, "That is {a_toss:.2} a toss, and {a_hit:.2} a hit.")?;
        writeln!(out, "Tossed in {seconds:.2} s.")
    }
}
