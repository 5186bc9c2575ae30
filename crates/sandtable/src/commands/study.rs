//! What the lab's commands share: their options, the progress bar, and the files that they write.

use std::{
    collections::HashSet,
    fs,
    io::{self, Write},
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use app::{DEFAULT_PORT, RuleSet};
use clap::{
    Args,
    builder::{PossibleValuesParser, TypedValueParser},
    value_parser,
};
use engine::Key;
use executor::{Executor, NEVER};
use indicatif::{ProgressBar, ProgressStyle};
use lab::{Conclusion, Csv, Plan, Progress, Report, Row, Session, Study, Tosses, Watcher};

use super::{
    output::{Output, print_json, unwritable, write_file, write_save},
    site::Site,
};
use crate::failure::Failure;

pub const MOST_GAMES: u64 = 1_000_000_000_000;
const USUAL_GAMES: u64 = 1000;
const BULLETIN_EVERY: Duration = Duration::from_millis(500);

/// Raised by the first Ctrl-C.
static INTERRUPTED: AtomicBool = AtomicBool::new(false);

#[derive(Args)]
pub struct Options {
    /// How many games to play of each battle; with --precision, the most [default: 1000]
    #[arg(long, value_parser = value_parser!(u64).range(1..=MOST_GAMES))]
    games: Option<u64>,
    /// Play until the 95% interval reaches no further than this either way: 0.01 is one point of win rate
    #[arg(long, value_name = "MARGIN", value_parser = precision)]
    precision: Option<f64>,
    /// The same seed gives the same result, on any number of threads
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// In Wooden Wars, `fitted` plays with a quick model of the toss in place of the physics
    #[arg(long, default_value = "physical", value_parser = tosses())]
    tosses: Tosses,
    /// [default: one for each core]
    #[arg(long, value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Write the findings and their plots as one HTML file
    #[arg(long, value_name = "FILE")]
    pub report: Option<Output>,
    #[command(flatten)]
    site: Site,
    /// Write a row for each game
    #[arg(long, value_name = "FILE")]
    csv: Option<Output>,
    /// Save each game that a finding cites in this folder, for `sandtable replay`
    #[arg(long, value_name = "DIR")]
    examples: Option<Output>,
    /// Print one JSON document
    #[arg(long)]
    pub json: bool,
}

fn tosses() -> impl TypedValueParser<Value = Tosses> {
    PossibleValuesParser::new(["physical", "fitted"])
        .map(|name| if name == "fitted" { Tosses::Fitted } else { Tosses::Physical })
}

fn precision(typed: &str) -> Result<f64, lab::LabError> {
    Plan::check_precision(typed.parse().unwrap_or(f64::NAN))
}

impl Options {
    pub fn plan(&self) -> Plan {
        let games = self.games.unwrap_or(if self.precision.is_some() { MOST_GAMES } else { USUAL_GAMES });
        let survey = self.report.is_some() || self.examples.is_some();
        Plan { precision: self.precision, seed: self.seed, survey, tosses: self.tosses, ..Plan::of(games) }
    }

    pub fn wants_single_games(&self) -> bool {
        self.csv.is_some() || self.examples.is_some()
    }

    pub fn conduct(
        &self,
        study: &dyn Study,
        plan: Plan,
        game: &Arc<dyn RuleSet>,
        out: &mut dyn Write,
    ) -> Result<(), Failure> {
        // Better to hear of it now than after an hour's games.
        if let Some(report) = &self.report {
            check_folder_of(report)?;
        }
        if let Some(folder) = &self.examples {
            fs::create_dir_all(&**folder).map_err(|error| unwritable(folder, error))?;
        }
        let csv = self
            .csv
            .as_deref()
            .map(|path| fs::File::create(path).and_then(Csv::new).map_err(|error| unwritable(path, error)));
        let style = ProgressStyle::with_template(
            "{prefix} {wide_bar} {human_pos}/{human_len} games, {eta} left\n{wide_msg}",
        );
        let bar = ProgressBar::new(plan.games).with_style(style.map_err(Failure::other)?);
        let mut terminal = Terminal { bar, csv: csv.transpose()?, bulletin: Instant::now() };
        listen_for_interrupts();

        let executor = Executor::new(self.threads.map(usize::from), &INTERRUPTED);
        let began = Instant::now();
        let conclusion = study.run(&mut Session { plan, executor, crew: None, watcher: &mut terminal });
        terminal.bar.finish_and_clear();
        let (Conclusion { report, json }, seconds) = (conclusion?, began.elapsed().as_secs_f64());
        let was_stopped = INTERRUPTED.load(Relaxed);

        // Neither a full disk nor a closed pipe should cost the other's results.
        let written = self.write_files(&report, terminal.csv, game);
        let printed = if self.json {
            print_json(out, &json)
        } else {
            writeln!(out, "{report}Played in {seconds:.2} s.").map_err(Failure::from)
        };
        written.and(printed)?;
        if was_stopped {
            Err(Failure::other("stopped early: these results are of the games that had been played"))
        } else {
            Ok(())
        }
    }

    fn write_files(
        &self,
        report: &Report,
        csv: Option<Csv<fs::File>>,
        game: &Arc<dyn RuleSet>,
    ) -> Result<(), Failure> {
        if let Some((csv, path)) = csv.zip(self.csv.as_ref()) {
            csv.finish().map_err(|error| unwritable(path, error))?;
        }
        if let Some(path) = &self.report {
            let page = match &self.site.address {
                Some(site) => site.report(&report.html()),
                None => report.html().page(&format!("http://127.0.0.1:{DEFAULT_PORT}")),
            };
            write_file(path, page.as_bytes())?;
        }
        let Some(folder) = &self.examples else { return Ok(()) };
        let mut saved = HashSet::new();
        for example in report.examples() {
            let words = Key::new(&example.label.replace(|letter: char| !letter.is_alphanumeric(), " "))
                .replace('_', "-");
            let path = folder.join(format!(
                "{}-{}.json",
                example.number,
                words.chars().take(50).collect::<String>()
            ));
            if saved.insert(path.clone()) {
                write_save(&path, &example.play(game.opener(), &NEVER)?)?;
            }
        }
        Ok(())
    }
}

fn check_folder_of(file: &Path) -> Result<(), Failure> {
    match file.parent().filter(|folder| !folder.as_os_str().is_empty()) {
        _ if file.is_dir() => Err(unwritable(file, "it is a folder")),
        Some(folder) if !folder.is_dir() => Err(unwritable(file, "there is no such folder")),
        _ => Ok(()),
    }
}

/// The first Ctrl-C ends the study with what it has, and a second ends the program.
fn listen_for_interrupts() {
    std::thread::spawn(|| -> io::Result<()> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build()?;
        loop {
            runtime.block_on(tokio::signal::ctrl_c())?;
            if INTERRUPTED.swap(true, Relaxed) {
                std::process::exit(1);
            }
        }
    });
}

struct Terminal {
    bar: ProgressBar,
    csv: Option<Csv<fs::File>>,
    /// When the first finding was last shown under the bar.
    bulletin: Instant,
}

impl Watcher for Terminal {
    fn progress(&mut self, Progress { doing, played, planned }: Progress<'_>, so_far: &dyn Fn() -> Report) {
        if self.bar.is_hidden() {
            return;
        }
        if self.bar.prefix() != doing {
            self.bar.reset();
            self.bar.set_prefix(doing.to_owned());
        }
        self.bar.set_length(planned);
        self.bar.set_position(played);
        if self.bulletin.elapsed() > BULLETIN_EVERY {
            let finding = so_far().findings.into_iter().next().map(|finding| finding.detail);
            self.bar.set_message(finding.unwrap_or_default().replace(char::is_control, " "));
            self.bulletin = Instant::now();
        }
    }

    fn game(&mut self, row: Row<'_>) -> io::Result<()> {
        self.csv.as_mut().map_or(Ok(()), |csv| csv.write(row))
    }
}
