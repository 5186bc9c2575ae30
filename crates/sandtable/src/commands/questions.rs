//! The lab's commands, each of which puts one question to a battle.

use std::{io::Write, path::PathBuf};

use app::RuleSets;
use clap::{Args, Subcommand, value_parser};
use engine::Key;
use files::Setting;
use lab::{CrossCheck, Example, Plan, Study, Vary};

use super::{
    battle::{Battle, Players, find},
    output::{Output, write_save},
    practice::practised,
    replay::tell,
    study::{MOST_GAMES, Options},
};
use crate::failure::Failure;

#[derive(Subcommand)]
pub enum Question {
    /// Play a scenario or a campaign many times between computer players, and say what they show
    Playtest {
        #[command(flatten)]
        games: Games,
        #[command(flatten)]
        checkers: Checkers,
        /// Play only the game with this number, counted from 0, and tell it as a battle report
        #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(..MOST_GAMES))]
        #[arg(conflicts_with_all = ["report", "csv", "examples"])]
        only: Option<u64>,
        /// Save that game, for `sandtable replay`
        #[arg(long, value_name = "FILE", requires = "only")]
        save: Option<Output>,
    },
    /// Playtest two scenarios, or one with and without a change, and measure the difference
    Compare {
        #[command(flatten)]
        games: Games,
        /// A second scenario. --rules and --set apply to both
        other: Option<PathBuf>,
        /// A change to the second battle alone: any key that --set takes, or `figures`. May be repeated
        #[arg(long = "change", value_name = "KEY=VALUE", num_args = 1.., required_unless_present_any = ["other", "with"])]
        changes: Vec<Setting>,
        /// House rules or a special rule, as --rules takes them, for the second battle alone. May be repeated
        #[arg(long, value_name = "RULES")]
        with: Vec<PathBuf>,
        #[command(flatten)]
        checkers: Checkers,
    },
    /// Playtest a scenario with each of several values of one key
    Sweep {
        /// Any key that --set takes, or `figures`, with a list of values or a range such as 3..8
        #[arg(long, value_name = "KEY=A,B,C")]
        vary: Vary,
        #[command(flatten)]
        games: Games,
        #[command(flatten)]
        checkers: Checkers,
    },
    /// Find the value of a key that makes a scenario even, or what each troop type is worth in points
    Balance {
        /// The key, with a range to search or a list to choose from. Without it, random armies fight, and
        /// each thing that an army can buy is priced
        #[arg(long, value_name = "KEY=LOW..HIGH")]
        vary: Option<Vary>,
        #[command(flatten)]
        games: Games,
    },
    /// Play swapped games between all pairs of some computer players, and rate them
    Ladder {
        #[command(flatten)]
        battle: Battle,
        /// Ratings are counted from that of the first
        #[arg(long, value_name = "A,B,C…", value_delimiter = ',', default_value = "random,drill")]
        players: Vec<String>,
        /// A ladder's players always change sides
        #[arg(long, hide = true)]
        swap: bool,
        #[command(flatten)]
        options: Options,
    },
}

#[derive(Args)]
pub struct Games {
    #[command(flatten)]
    battle: Battle,
    /// The players of the first and the second side
    #[arg(long, value_name = "A,B", default_value = "drill,drill")]
    players: Players,
    /// Play in pairs, with the players changing sides
    #[arg(long)]
    swap: bool,
    #[command(flatten)]
    options: Options,
}

#[derive(Args)]
pub struct Checkers {
    /// Play it again with each of these on both sides, and warn of findings that change; or `none`
    /// [default: with --report, a few games by a stronger player]
    #[arg(long, value_name = "A,B…", value_delimiter = ',')]
    cross_check: Vec<String>,
}

impl Question {
    pub fn run(self, rule_sets: &RuleSets, out: &mut dyn Write) -> Result<(), Failure> {
        let (Question::Playtest { games: Games { battle, options, .. }, .. }
        | Question::Compare { games: Games { battle, options, .. }, .. }
        | Question::Sweep { games: Games { battle, options, .. }, .. }
        | Question::Balance { games: Games { battle, options, .. }, .. }
        | Question::Ladder { battle, options, .. }) = &self;
        let ((game, recipe), house_rules) = (battle.recipe(rule_sets)?, &battle.house_rules);
        if let (Question::Playtest { games, checkers, only, .. }, Some(campaigns)) = (&self, game.campaigns())
            && recipe.scenario.is_campaign()
        {
            if only.is_some() || !checkers.cross_check.is_empty() || options.wants_single_games() {
                let why = "a campaign's playtest takes no --only, --csv, --examples or --cross-check";
                return Err(lab::LabError::Asked(why.to_owned()).into());
            }
            let study = lab::Wars::new(campaigns.stage(&recipe)?, games.players())?;
            return options.conduct(&study, games.plan(None), &game, out);
        }
        let battle = game.battle(&practised(rule_sets, recipe)?)?;
        let mut conduct = |study: &dyn Study, plan| options.conduct(study, plan, &game, out);
        match &self {
            Question::Playtest { games, only: Some(number), save, .. } => {
                let (plan, number) = (games.plan(None), *number);
                let players = plan.seating(&games.players.0, number);
                let tosses = plan.tosses.suited_to([&*battle]);
                let example =
                    Example { label: String::new(), battle, players, seed: plan.seed, number, tosses };
                let umpire = example.play(game.opener(), &executor::NEVER)?;
                save.iter().try_for_each(|path| write_save(path, &umpire))?;
                tell(&umpire, options.json, out)
            }
            Question::Playtest { games, checkers, .. } => {
                conduct(&lab::Playtest::new(battle, games.players())?, games.plan(Some(checkers)))
            }
            Question::Compare { games, other, changes, with, checkers } => {
                let other =
                    other.as_ref().or((!with.is_empty()).then_some(&games.battle.scenario)).map(|path| {
                        let mut recipe = house_rules.over(find(path, rule_sets)?, rule_sets)?;
                        for rules in with {
                            recipe.house_rules.push(find(rules, rule_sets)?);
                        }
                        rule_sets.of(&recipe.scenario)?.battle(&practised(rule_sets, recipe)?)
                    });
                let study = lab::Compare::new(battle, other.transpose()?, changes, games.players())?;
                conduct(&study, games.plan(Some(checkers)))
            }
            Question::Sweep { vary, games, checkers } => {
                conduct(&lab::Sweep::new(battle, vary, games.players())?, games.plan(Some(checkers)))
            }
            Question::Balance { vary: Some(vary), games } => {
                conduct(&lab::Balance::new(battle, vary.clone(), games.players())?, games.plan(None))
            }
            Question::Balance { games, .. } => {
                conduct(&lab::Worth::new(battle, games.players())?, games.plan(None))
            }
            Question::Ladder { players, .. } => {
                conduct(&lab::Ladder::new(battle, trimmed(players))?, options.plan())
            }
        }
    }
}

impl Games {
    fn players(&self) -> [String; 2] {
        self.players.0.clone()
    }

    fn plan(&self, checkers: Option<&Checkers>) -> Plan {
        let cross_check = match checkers.map(|checkers| &checkers.cross_check[..]) {
            Some([]) if self.options.report.is_some() => CrossCheck::Quick,
            Some([none]) if &*Key::new(none) == "none" => CrossCheck::Nobody,
            Some([]) | None => CrossCheck::Nobody,
            Some(names) => CrossCheck::Players(trimmed(names)),
        };
        Plan { swap: self.swap, cross_check, ..self.options.plan() }
    }
}

fn trimmed(names: &[String]) -> Vec<String> {
    names.iter().map(|name| name.trim().to_owned()).collect()
}
